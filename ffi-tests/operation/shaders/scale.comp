#version 450
layout(local_size_x = 4) in;
layout(set = 0, binding = 0) buffer Data { uint words[]; };
layout(set = 0, binding = 3) uniform Settings { uint factor; };

void main() { words[gl_GlobalInvocationID.x] *= factor; }
