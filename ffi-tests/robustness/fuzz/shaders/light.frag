#version 450
layout(set = 1, binding = 0) uniform texture2DArray layers;
layout(set = 1, binding = 1) uniform sampler smooth_sampler;
layout(set = 1, binding = 2) uniform texture2D shadows;
layout(set = 1, binding = 3) uniform samplerShadow shadow_sampler;
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int layer;
layout(location = 0) out vec4 color;

void main() {
    vec4 albedo = texture(sampler2DArray(layers, smooth_sampler), vec3(uv, layer));
    float lit = texture(sampler2DShadow(shadows, shadow_sampler), vec3(uv, gl_FragCoord.z));
    int steps = 0;
    do {
        lit = mix(lit, fwidth(uv.x), 0.25);
    } while (++steps < 3 && gl_FrontFacing);
    if (albedo.a < 0.1) discard;
    color = vec4(pow(albedo.rgb, vec3(2.2)) * lit, 1.0);
}
