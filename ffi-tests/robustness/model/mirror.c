#include "mirror.h"

#include <string.h>

void affect(Recording *recording, uint32_t *to, const uint32_t *from, uint32_t add) {
    if (recording->count == MAX_EFFECTS) FAIL("too many effects");
    recording->effects[recording->count++] = (Effect){to, from, add};
}

void apply_effects(const Recording *recording) {
    for (size_t i = 0; i < recording->count; i++) {
        Effect effect = recording->effects[i];
        *effect.to = (effect.from ? *effect.from : 0) + effect.add;
    }
}

Resource *create_texture(Kind kind) {
    WGPUTextureUsage usage = WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst | WGPUTextureUsage_TextureBinding |
                             WGPUTextureUsage_RenderAttachment;
    WGPUTextureDescriptor texture = {.usage = usage, .size = {SIDE, SIDE, LAYERS}, .mipLevelCount = MIPS};
    if (kind == LAYERED) texture.usage |= WGPUTextureUsage_StorageBinding;
    if (kind == VOLUME) texture.dimension = WGPUTextureDimension_3D;
    if (kind == DEPTH_STENCIL) texture.format = WGPUTextureFormat_Depth32FloatStencil8;
    if (kind == MULTISAMPLED) {
        texture = (WGPUTextureDescriptor){.usage = usage, .size = {SIDE, SIDE, 1}, .sampleCount = 4};
    }
    Resource *made = scratch(sizeof *made);
    made->kind = kind;
    made->texture = make_texture(texture);
    return made;
}

Resource *create_buffer(bool mapped) {
    WGPUBufferUsage usage = WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst | WGPUBufferUsage_Storage;
    Resource *made = scratch(sizeof *made);
    made->kind = BUFFER;
    made->buffer = (mapped ? make_mapped : make_buffer)(usage, sizeof made->words);
    return made;
}

static void compare_level(const Resource *resource, uint32_t mip, int plane) {
    WGPUTextureAspect aspect = plane ? WGPUTextureAspect_StencilOnly : WGPUTextureAspect_DepthOnly;
    Level level = level_of(resource->texture, mip, resource->kind == DEPTH_STENCIL ? aspect : WGPUTextureAspect_All);
    const uint8_t *next = read_level(level);
    Box whole = {.size = level.extent};
    EACH_TEXEL(whole) {
        uint32_t actual = 0, expected = resource->texels[plane][mip][z][y][x];
        memcpy(&actual, next, plane ? 1 : 4);
        next += plane ? 1 : 4;
        if (actual == expected) continue;
        FAIL("kind %d, plane %d, level %u, texel (%u, %u, %u) is 0x%x, not 0x%x", resource->kind, plane, mip, x, y, z,
             actual, expected);
    }
}

// A multisampled texture shows only in what is resolved from it.
void compare(const Resource *resource) {
    if (resource->kind == BUFFER) CHECK_BYTES(read_buffer(resource->buffer), resource->words, sizeof resource->words);
    if (resource->kind == BUFFER || resource->kind == MULTISAMPLED) return;
    for (uint32_t mip = 0; mip < MIPS; mip++) {
        for (int plane = 0; plane <= (resource->kind == DEPTH_STENCIL); plane++) compare_level(resource, mip, plane);
    }
}
