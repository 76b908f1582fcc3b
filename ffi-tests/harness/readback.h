// Moving whole buffers and mip levels to and from the CPU. Results last until the test ends.
#pragma once

#include "check.h"
#include "objects.h"

// Waits for the request to finish.
WGPUMapAsyncStatus map_buffer(WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size);
// The buffer needs MapRead or CopySrc.
void *read_buffer(WGPUBuffer buffer);

typedef struct {
    uint32_t width, height, bytes;
} Block;
// Zero bytes where the aspect cannot be copied to a buffer.
Block block_of(WGPUTextureFormat format, WGPUTextureAspect aspect);

// One aspect of one mip level, with all its layers and no padding between rows.
typedef struct {
    WGPUTexelCopyTextureInfo where;
    WGPUExtent3D extent;
    WGPUTexelCopyBufferLayout layout;
    size_t size;
} Level;
Level level_of(WGPUTexture texture, uint32_t mip, WGPUTextureAspect aspect);
void *read_level(Level level);
void write_level(Level level, const void *data);
// The same for level 0 of a texture with one aspect.
void *read_texture(WGPUTexture texture);
void write_texture(WGPUTexture texture, const void *data);

// Bytes with no zero among them and no short period, which differ with the seed.
uint8_t *pattern(size_t size, uint32_t seed);

// An RGBA8 texel as it lies in memory.
#define RGBA(r, g, b, a) ((uint32_t)(r) | (uint32_t)(g) << 8 | (uint32_t)(b) << 16 | (uint32_t)(a) << 24)
#define RED RGBA(255, 0, 0, 255)
#define GREEN RGBA(0, 255, 0, 255)
#define BLUE RGBA(0, 0, 255, 255)
#define WHITE RGBA(255, 255, 255, 255)

// Compare the whole contents, as 32-bit words.
#define CHECK_BUFFER(buffer, ...) check_buffer(HERE, (buffer), ARRAY(uint32_t, __VA_ARGS__))
#define CHECK_TEXTURE(texture, ...) check_texture(HERE, (texture), ARRAY(uint32_t, __VA_ARGS__))
void check_buffer(Place place, WGPUBuffer buffer, size_t count, const uint32_t *expected);
void check_texture(Place place, WGPUTexture texture, size_t count, const uint32_t *expected);
