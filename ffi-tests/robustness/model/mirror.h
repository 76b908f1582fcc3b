// Buffers and textures, each with a copy on the CPU in which every word has a value at all times.
#pragma once

#include "harness.h"

enum { SIDE = 8, MIPS = 3, LAYERS = 3, WORDS = 1024, MAX_EFFECTS = 1 << 16 };

typedef enum { BUFFER, LAYERED, VOLUME, MULTISAMPLED, DEPTH_STENCIL, KINDS } Kind;

typedef struct {
    Kind kind;
    WGPUBuffer buffer;
    WGPUTexture texture;
    uint32_t words[WORDS];
    // The second plane is for stencil.
    uint32_t texels[2][MIPS][LAYERS][SIDE][SIDE];
} Resource;

// Every command is a list of these: *to = *from + add, where no source counts as 0.
typedef struct {
    uint32_t *to;
    const uint32_t *from;
    uint32_t add;
} Effect;

// Effects take place when their encoder is submitted, if it ever is.
typedef struct {
    WGPUCommandEncoder encoder;
    size_t count;
    Effect effects[MAX_EFFECTS];
} Recording;

void affect(Recording *recording, uint32_t *to, const uint32_t *from, uint32_t add);
void apply_effects(const Recording *recording);

// All zeros, and on the GPU never written.
Resource *create_texture(Kind kind);
Resource *create_buffer(bool mapped);
// Fails the test unless the GPU's contents equal the copy.
void compare(const Resource *resource);

// Part of one mip level.
typedef struct {
    Resource *of;
    WGPUTexelCopyTextureInfo where;
    WGPUExtent3D size;
} Box;

// In the body of EACH_TEXEL, the other two point into the copy of any box of the same size.
#define EACH_TEXEL(box)                                          \
    for (uint32_t z = 0; z < (box).size.depthOrArrayLayers; z++) \
        for (uint32_t y = 0; y < (box).size.height; y++)         \
            for (uint32_t x = 0; x < (box).size.width; x++)
#define PLANE(box, plane)                                                                              \
    &(box).of->texels[plane][(box).where.mipLevel][(box).where.origin.z + z][(box).where.origin.y + y] \
                     [(box).where.origin.x + x]
#define TEXEL(box) PLANE(box, 0)
