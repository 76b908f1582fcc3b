// c = a × b + frame, for square matrices, in tiles that a workgroup shares.
struct Parameters { size: u32, frame: u32 }

const TILE = 16u;

@group(0) @binding(0) var<uniform> parameters: Parameters;
@group(0) @binding(1) var<storage> a: array<f32>;
@group(0) @binding(2) var<storage> b: array<f32>;
@group(0) @binding(3) var<storage, read_write> c: array<f32>;

var<workgroup> tile_a: array<array<f32, TILE>, TILE>;
var<workgroup> tile_b: array<array<f32, TILE>, TILE>;

@compute @workgroup_size(TILE, TILE)
fn main(@builtin(global_invocation_id) cell: vec3u, @builtin(local_invocation_id) local: vec3u) {
    let size = parameters.size;
    var sum = f32(parameters.frame);
    for (var start = 0u; start < size; start += TILE) {
        tile_a[local.y][local.x] = a[cell.y * size + start + local.x];
        tile_b[local.y][local.x] = b[(start + local.y) * size + cell.x];
        workgroupBarrier();
        for (var k = 0u; k < TILE; k++) {
            sum += tile_a[local.y][k] * tile_b[k][local.x];
        }
        workgroupBarrier();
    }
    c[cell.y * size + cell.x] = sum;
}
