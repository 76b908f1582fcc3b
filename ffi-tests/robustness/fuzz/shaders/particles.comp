#version 450
layout(local_size_x = 4, local_size_y = 2) in;

#define ROUNDS 3
#define PULL(weight, from) (dot(weight.xyz, from) / \
                            max(length(from), 0.5))
#define JOIN(a, b) a##b
#if defined(ROUNDS) && ROUNDS > 2
const float scales[2] = {1.0, 0.5};
#elif !defined HALF
#error too few rounds
#else
#undef PULL
#endif

struct Particle {
    vec3 position;
    float mass;
    ivec2 cell;
};

layout(set = 0, binding = 0) buffer Particles { uint count; Particle particles[]; };
layout(set = 0, binding = 1) uniform Settings { mat4 field; vec4 weights[3]; };
layout(set = 1, binding = 0, rgba8) uniform writeonly image2D picture;
shared float masses[8];

float pull(vec3 from, inout int hits) {
    float total = 0.0;
    for (int i = 0; i < ROUNDS; i++) {
        if (weights[i].w < 0.0) continue;
        total += PULL(JOIN(weight, s)[i], from) * scales[i & 1];
        hits++;
    }
    return total;
}

void main() {
    uint index = gl_GlobalInvocationID.x % uint(particles.length());
    masses[gl_LocalInvocationIndex] = particles[index].mass;
    barrier();
    int hits = 0;
    vec4 moved = field * vec4(particles[index].position, pull(particles[index].position, hits));
    switch (hits) {
    case 0: moved = -moved; break;
    case 2: moved.xy = moved.yx * masses[index & 7u]; break;
    default: particles[index].cell = ivec2(moved.xy) >> 2;
    }
    imageStore(picture, particles[index].cell, clamp(moved, 0.0, 1.0));
}
