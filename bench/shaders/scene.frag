#version 450

layout(constant_id = 0) const uint pipeline_tag = 0;

layout(set = 0, binding = 0) uniform Material { uint tag; } material;
layout(set = 0, binding = 1) uniform texture2D albedo;
layout(set = 0, binding = 2) uniform sampler nearest;
layout(location = 0) flat in uint tag;
layout(location = 0) out uint pixel;

void main() {
    uint texel_tag = packUnorm4x8(texture(sampler2D(albedo, nearest), vec2(0.5)));
    pixel = tag + material.tag + texel_tag + pipeline_tag;
}
