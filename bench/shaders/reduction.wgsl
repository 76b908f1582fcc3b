// Adds the sum of all values to the total: first along a stride, then up a tree that a workgroup shares.
const WIDTH = 256u;

@group(0) @binding(0) var<storage> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;

var<workgroup> sums: array<u32, WIDTH>;

@compute @workgroup_size(WIDTH)
fn main(
    @builtin(global_invocation_id) id: vec3u,
    @builtin(local_invocation_index) lane: u32,
    @builtin(num_workgroups) workgroups: vec3u,
) {
    var sum = 0u;
    for (var i = id.x; i < arrayLength(&values); i += workgroups.x * WIDTH) {
        sum += values[i];
    }
    sums[lane] = sum;
    for (var half = WIDTH / 2u; half > 0u; half /= 2u) {
        workgroupBarrier();
        if lane < half { sums[lane] += sums[lane + half]; }
    }
    if lane == 0u { atomicAdd(&total, sums[0]); }
}
