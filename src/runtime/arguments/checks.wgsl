// Checks the arguments of indirect commands, and turns timestamps into nanoseconds. One invocation does one of them.

struct Batch {
    // Where the jobs start in `words`. Each is the nine words of a `Job` in scratch.rs.
    table: u32,
    jobs: u32,
    invocations: u32,
    // 3 on DX12, which passes that many words ahead of the arguments to shaders, as built-in values; otherwise 0.
    builtins: u32,
    first_instance_allowed: u32,
}

const JOB_WORDS = 9u;
const DISPATCH = 0u;
const DRAW = 1u;
const DRAW_INDEXED = 2u;

var<immediate> batch: Batch;
@group(0) @binding(0) var<storage, read_write> words: array<u32>;

fn fits(first: u32, count: u32, capacity: u32) -> bool {
    return count <= capacity && first <= capacity - count;
}

// The 64-bit product, low word first.
fn multiply(a: u32, b: u32) -> vec2u {
    let low = (a & 0xffffu) * (b & 0xffffu);
    let middle = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    let other = (a & 0xffffu) * (b >> 16u) + (middle & 0xffffu);
    return vec2u(a * b, (a >> 16u) * (b >> 16u) + (middle >> 16u) + (other >> 16u));
}

fn add(a: vec2u, b: vec2u) -> vec2u {
    let low = a.x + b.x;
    return vec2u(low, a.y + b.y + u32(low < a.x));
}

// Multiplies by a period that is given as a whole part and a fraction of 2^32.
fn nanoseconds(ticks: vec2u, whole: u32, fraction: u32) -> vec2u {
    let by_whole = add(multiply(ticks.x, whole), vec2u(0u, ticks.y * whole));
    let by_fraction = add(multiply(ticks.y, fraction), vec2u(multiply(ticks.x, fraction).y, 0u));
    return add(by_whole, by_fraction);
}

// The start of the last job whose first invocation is not after this one.
fn find_job(invocation: u32) -> u32 {
    var found = 0u;
    for (var step = 1u << firstLeadingBit(batch.jobs); step > 0u; step >>= 1u) {
        if found + step < batch.jobs && words[batch.table + JOB_WORDS * (found + step)] <= invocation {
            found += step;
        }
    }
    return batch.table + JOB_WORDS * found;
}

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= batch.invocations {
        return;
    }
    let job = find_job(id.x);
    let item = id.x - words[job];
    let limit = words[job + 3u];
    let kind = words[job + 5u];
    let a = words[job + 6u];
    let b = words[job + 7u];
    let is_timestamp = kind > DRAW_INDEXED;
    let length = select(3u + kind, 2u, is_timestamp);
    let input = words[job + 1u] + item * length;
    let output = words[job + 2u] + item * (length + select(batch.builtins, 0u, is_timestamp));

    if is_timestamp {
        let time = nanoseconds(vec2u(words[input], words[input + 1u]), a, b);
        words[output] = time.x;
        words[output + 1u] = time.y;
        return;
    }

    var builtins = vec3u(words[input], words[input + 1u], words[input + 2u]);
    // The limit per dimension keeps the first product within 32 bits. A limit of 0 on the total means none.
    let total = multiply(builtins.x * builtins.y, builtins.z);
    var valid = all(builtins <= vec3u(a)) && (b == 0u || (total.y == 0u && total.x <= b));
    if kind != DISPATCH {
        let first_instance = words[input + length - 1u];
        valid = fits(words[input + 2u], words[input], a)
            && fits(first_instance, words[input + 1u], b)
            && (first_instance == 0u || batch.first_instance_allowed != 0u)
            && (limit == 0u || words[job + 4u] + item < words[limit]);
        builtins = vec3u(words[input + length - 2u], first_instance, 0u);
    }
    for (var i = 0u; i < batch.builtins; i++) {
        words[output + i] = builtins[i];
    }
    for (var i = 0u; i < length; i++) {
        words[output + batch.builtins + i] = select(0u, words[input + i], valid);
    }
    words[output + batch.builtins + 2u] += words[job + 8u];
}
