#version 450

layout(local_size_x = 64) in;
layout(set = 0, binding = 0) buffer Words { uint words[]; };

void main() {
    if (gl_GlobalInvocationID.x < words.length()) words[gl_GlobalInvocationID.x] *= 3u;
}
