// Checks the arguments of indirect commands, and turns timestamps into nanoseconds. One invocation does one job.

struct Batch {
    // Where the jobs start in `words`. A job is six words: kind, input, output and three parameters.
    table: u32,
    count: u32,
    first_instance_allowed: u32,
}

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

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= batch.count {
        return;
    }
    let job = batch.table + 6u * id.x;
    let kind = words[job];
    let input = words[job + 1u];
    let output = words[job + 2u];
    let a = words[job + 3u];
    let b = words[job + 4u];

    if kind > DRAW_INDEXED {
        let time = nanoseconds(vec2u(words[input], words[input + 1u]), a, b);
        words[output] = time.x;
        words[output + 1u] = time.y;
        return;
    }

    // The output starts with three words that DX12 passes to shaders as built-in values.
    var builtins = vec3u(words[input], words[input + 1u], words[input + 2u]);
    // The limit per dimension keeps the first product within 32 bits. A limit of 0 on the total means none.
    let total = multiply(builtins.x * builtins.y, builtins.z);
    var valid = all(builtins <= vec3u(a)) && (b == 0u || (total.y == 0u && total.x <= b));
    let length = 3u + kind;
    if kind != DISPATCH {
        let first_instance = words[input + length - 1u];
        valid = fits(words[input + 2u], words[input], a)
            && fits(first_instance, words[input + 1u], b)
            && (first_instance == 0u || batch.first_instance_allowed != 0u);
        builtins = vec3u(words[input + length - 2u], first_instance, 0u);
    }
    words[output] = builtins.x;
    words[output + 1u] = builtins.y;
    words[output + 2u] = builtins.z;
    for (var i = 0u; i < length; i++) {
        words[output + 3u + i] = select(0u, words[input + i], valid);
    }
    words[output + 5u] += words[job + 5u];
}
