struct Material { tag: u32 }
struct Object { origin: vec2f, size: vec2f, tag: u32 }
struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) tag: u32 }

override pipeline_tag: u32;

@group(0) @binding(0) var<uniform> material: Material;
@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;
@group(1) @binding(0) var<uniform> object: Object;

@vertex fn vertex(@location(0) corner: vec2f, @location(1) vertex_tag: u32) -> Varyings {
    return Varyings(vec4f(object.origin + corner * object.size, 0.0, 1.0), object.tag + vertex_tag);
}

@fragment fn fragment(varyings: Varyings) -> @location(0) u32 {
    let texel_tag = pack4x8unorm(textureSample(albedo, nearest, vec2f(0.5)));
    return varyings.tag + material.tag + texel_tag + pipeline_tag;
}
