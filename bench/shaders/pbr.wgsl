// A bumpy, textured plane under point lights, with the GGX microfacet model. src/webgpu/pbr.c does the same on the CPU.
struct Light { position: vec4f, color: vec4f }

const PI = 3.14159265;
const TILE = 64.0;

@group(0) @binding(0) var<storage> lights: array<Light>;
@group(0) @binding(1) var material: texture_2d<f32>;
@group(0) @binding(2) var nearest: sampler;

@vertex fn vertex(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

fn masking(cosine: f32, alpha: f32) -> f32 {
    return cosine / mix(cosine, 1.0, alpha / 2.0);
}

fn reflected(normal: vec3f, to_eye: vec3f, to_light: vec3f, albedo: vec3f, roughness: f32) -> vec3f {
    let halfway = normalize(to_eye + to_light);
    let n_l = max(dot(normal, to_light), 0.0);
    let n_v = max(dot(normal, to_eye), 0.001);
    let n_h = max(dot(normal, halfway), 0.0);
    let alpha = roughness * roughness;
    let spread = n_h * n_h * (alpha * alpha - 1.0) + 1.0;
    let distribution = alpha * alpha / (PI * spread * spread);
    let base = mix(vec3f(0.04), albedo, 0.3);
    let fresnel = base + (1.0 - base) * pow(max(1.0 - dot(halfway, to_eye), 0.001), 5.0);
    let specular = distribution * masking(n_l, alpha) * masking(n_v, alpha) / (4.0 * n_l * n_v + 0.001);
    return ((1.0 - fresnel) * albedo / PI + fresnel * specular) * n_l;
}

@fragment fn fragment(@builtin(position) pixel: vec4f) -> @location(0) u32 {
    let uv = fract(pixel.xy / TILE);
    let texel = textureSample(material, nearest, uv);
    let position = vec3f(uv, 0.0);
    let normal = normalize(vec3f(texel.xy - 0.5, 2.0));
    let to_eye = normalize(vec3f(0.5, 0.5, 2.0) - position);
    var color = vec3f();
    for (var i = 0u; i < arrayLength(&lights); i++) {
        let offset = lights[i].position.xyz - position;
        let radiance = lights[i].color.rgb / dot(offset, offset);
        color += radiance * reflected(normal, to_eye, normalize(offset), texel.rgb, 0.4 + 0.6 * texel.a);
    }
    return pack4x8unorm(vec4f(color / (color + 1.0), 1.0));
}
