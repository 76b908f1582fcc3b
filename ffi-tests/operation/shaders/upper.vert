#version 450
layout(location = 0) out vec4 color;

// Covers y > 0, which is the upper half of the target in WebGPU.
void main() {
    gl_Position = vec4((gl_VertexIndex & 1) * 8 - 1, (gl_VertexIndex & 2) * 4, 0, 1);
    color = vec4(0, 1, 0, 1);
}
