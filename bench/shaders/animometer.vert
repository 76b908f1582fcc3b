#version 450

layout(set = 0, binding = 0) uniform Object { vec2 origin; vec2 size; uint tag; } object;
layout(location = 0) flat out uint tag;

void main() {
    vec2 corner = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
    gl_Position = vec4(object.origin + corner * object.size, 0.0, 1.0);
    tag = object.tag;
}
