#version 450

layout(local_size_x = 1) in;
layout(set = 0, binding = 0) buffer Chain { uint value; uint factor; } chain;

void main() {
    chain.value = chain.value * chain.factor + 1u;
}
