enable clip_distances, dual_source_blending;

struct Camera { view: mat4x4f, lights: array<vec4f, 4> }
struct Varyings {
    @builtin(position) @invariant position: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat, either) layer: u32,
}
struct Clipped {
    @builtin(position) position: vec4f,
    @builtin(clip_distances) distances: array<f32, 2>,
}
struct Blended {
    @location(0) @blend_src(0) color: vec4f,
    @location(0) @blend_src(1) factor: vec4f,
    @builtin(sample_mask) mask: u32,
}

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var compare: sampler_comparison;
@group(1) @binding(0) var albedo: texture_2d_array<f32>;
@group(1) @binding(1) var shadow: texture_depth_2d;
@group(1) @binding(2) var video: texture_external;
@group(2) @binding(0) var<storage, read_write> hits: array<u32>;

@vertex
fn place(@location(0) position: vec3f, @location(3) layer: u32, @builtin(vertex_index) index: u32) -> Varyings {
    let corners = array(vec2(0.0, 0), vec2(1, 0), vec2(0, 1));
    return Varyings(camera.view * vec4(position, 1), corners[index % 3], layer);
}

@vertex
fn clip() -> Clipped {
    return Clipped(camera.lights[0], array(1, camera.view[3].w));
}

fn fetch(image: texture_2d_array<f32>, filtering: sampler, input: Varyings) -> vec4f {
    let same = image;
    return textureSampleBias(same, filtering, input.uv, input.layer, input.position.z, vec2(-1, 2));
}

@fragment
fn shade(input: Varyings, @builtin(sample_mask) mask: u32) -> Blended {
    var color = fetch(albedo, linear, input);
    if color.a < 0x1p-4 { discard; }
    color *= textureSampleCompare(shadow, compare, input.uv, input.position.z);
    var i = 0;
    while i < 4 {
        color += camera.lights[i] * fwidth(input.uv.x);
        i += 1;
    }
    hits[input.layer] = pack4x8unorm(color);
    let frame = textureSampleBaseClampToEdge(video, linear, input.uv) + textureLoad(video, vec2u(input.uv));
    return Blended(color, frame + textureGather(1, albedo, linear, input.uv, 0), mask >> 1);
}
