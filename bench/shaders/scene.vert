#version 450

layout(set = 1, binding = 0) uniform Object { vec2 origin; vec2 size; uint tag; } object;
layout(location = 0) in vec2 corner;
layout(location = 1) in uint vertex_tag;
layout(location = 0) flat out uint tag;

void main() {
    gl_Position = vec4(object.origin + corner * object.size, 0.0, 1.0);
    tag = object.tag + vertex_tag;
}
