enable f16, subgroups;
requires unrestricted_pointer_parameters, linear_indexing;

struct Particle { position: vec3f, mass: f32, velocity: vec3f, tag: u32 }
struct World { steps: atomic<u32>, particles: array<Particle> }
struct Settings { weights: array<f32, 5>, shear: mat2x3h, turn: mat3x3f }
struct Push { scale: f32, offset: vec3f }

@group(0) @binding(0) var<storage, read_write> world: World;
@group(0) @binding(1) var<uniform> settings: Settings;
@group(1) @binding(0) var density: texture_storage_2d_array<r32float, read_write>;
var<immediate> push: Push;

override width = 32u;
@id(7) override damping: f32 = 1.0 / f32(width);
var<workgroup> tile: array<Particle, width * 2>;
var<workgroup> leader: u32;
var<private> seed = width + 1;

const primes = array(2, 3, 5, 7, 11);
alias Cell = ptr<storage, Particle, read_write>;

fn random() -> u32 {
    seed = (seed * 747796405u) ^ (seed >> (seed & 7));
    return seed;
}

fn nudge(cell: Cell, force: ptr<function, vec3f>) {
    cell.velocity += *force * damping;
    (*force).x = 0;
}

fn first_divisor(n: i32) -> i32 {
    var i = 0;
    loop {
        if i == 5 || n % primes[i] == 0 { return i; }
        continuing { i++; }
    }
}

@compute @workgroup_size(width, 2)
fn simulate(
    @builtin(global_invocation_index) index: u32,
    @builtin(local_invocation_index) local: u32,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    tile[local] = world.particles[min(index, arrayLength(&world.particles) - 1)];
    if local == 0 { leader = random(); }
    let rounds = workgroupUniformLoad(&leader) % 4;
    var forces: array<vec3f, 2>;
    for (var round = 0u; round < rounds; round++) {
        var total: f32;
        total += subgroupAdd(tile[local].mass) * settings.weights[round];
        forces[round & 1] += settings.turn * vec3(total, f32(settings.shear[round & 1].y), push.scale);
        workgroupBarrier();
    }
    let elected = subgroupElect();
    switch first_divisor(i32(lane)) {
        case 0, 1: { nudge(&world.particles[index], &forces[0]); }
        case 2, default { nudge(&world.particles[index + 1], &forces[lane & 1]); }
    }
    if elected && !atomicCompareExchangeWeak(&world.steps, 0, 1).exchanged {
        atomicAdd(&world.steps, u32(frexp(f16(forces[1].x)).exp));
    }
    let at = vec2(index, lane);
    let old = textureLoad(density, at, textureNumLayers(density) - 1);
    textureStore(density, at, 0, smoothstep(vec4(1), vec4(0), old) + modf(push.offset.xyzz).whole);
    world.particles[index] = tile[local];
}
