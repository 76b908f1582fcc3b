struct Object { origin: vec2f, size: vec2f, tag: u32 }
struct Varyings { @builtin(position) position: vec4f, @location(0) @interpolate(flat) tag: u32 }

@group(0) @binding(0) var<uniform> object: Object;

@vertex fn vertex(@builtin(vertex_index) index: u32) -> Varyings {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u));
    return Varyings(vec4f(object.origin + corner * object.size, 0.0, 1.0), object.tag);
}

@fragment fn fragment(varyings: Varyings) -> @location(0) u32 {
    return varyings.tag;
}
