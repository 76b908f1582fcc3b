#version 450
layout(set = 0, binding = 0) uniform Scene { mat4 bones[2]; mat3 normals; };
layout(set = 0, binding = 1) readonly buffer Offsets { vec2 offsets[]; };
layout(location = 0) out vec2 uv;
layout(location = 1) flat out int layer;

const vec2 corners[3] = vec2[](vec2(-1, -1), vec2(3, -1), vec2(-1, 3));

void main() {
    uv = corners[gl_VertexIndex % 3] + offsets[gl_InstanceIndex];
    layer = gl_InstanceIndex > 1 ? 1 : 0;
    gl_Position = bones[layer] * vec4(transpose(normals) * vec3(uv, 0.5), 1.0);
}
