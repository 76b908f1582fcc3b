#include "readback.h"

#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "fixture.h"
#include "own.h"

static const WGPUBufferUsage STAGING = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst;

WGPUMapAsyncStatus map_buffer(WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size) {
    Outcome mapped = {0};
    wait_for(wgpuBufferMapAsync(buffer, mode, offset, size, on_map(&mapped, WAIT)));
    return mapped.status;
}

void *read_buffer(WGPUBuffer buffer) {
    size_t size = wgpuBufferGetSize(buffer);
    if (!(wgpuBufferGetUsage(buffer) & WGPUBufferUsage_MapRead)) {
        WGPUBuffer staging = make_buffer(STAGING, size);
        WGPUCommandEncoder encoder = begin_commands();
        wgpuCommandEncoderCopyBufferToBuffer(encoder, buffer, 0, staging, 0, size);
        submit(encoder);
        buffer = staging;
    }
    void *data = scratch(size);
    if (map_buffer(buffer, WGPUMapMode_Read, 0, size) != WGPUMapAsyncStatus_Success ||
        wgpuBufferReadMappedRange(buffer, 0, data, size) != WGPUStatus_Success) {
        FAIL("cannot read the buffer back");
    }
    wgpuBufferUnmap(buffer);
    return data;
}

Block block_of(WGPUTextureFormat format, WGPUTextureAspect aspect) {
    // Each row covers the formats after the row above, up to and including its own.
    static const struct {
        WGPUTextureFormat last;
        Block block;
    } rows[] = {
#define UP_TO(last, ...) {WGPUTextureFormat_##last, {__VA_ARGS__}}
#define ASTC(width, height) UP_TO(ASTC##width##x##height##UnormSrgb, width, height, 16)
        // clang-format off
        UP_TO(R8Sint, 1, 1, 1), UP_TO(RG8Sint, 1, 1, 2), UP_TO(RGB9E5Ufloat, 1, 1, 4),
        UP_TO(RGBA16Float, 1, 1, 8), UP_TO(RGBA32Sint, 1, 1, 16),
        UP_TO(Stencil8, 1, 1, 1), UP_TO(Depth16Unorm, 1, 1, 2), UP_TO(Depth24PlusStencil8, 1, 1, 0),
        UP_TO(Depth32FloatStencil8, 1, 1, 4),
        UP_TO(BC1RGBAUnormSrgb, 4, 4, 8), UP_TO(BC3RGBAUnormSrgb, 4, 4, 16), UP_TO(BC4RSnorm, 4, 4, 8),
        UP_TO(BC7RGBAUnormSrgb, 4, 4, 16),
        UP_TO(ETC2RGB8A1UnormSrgb, 4, 4, 8), UP_TO(ETC2RGBA8UnormSrgb, 4, 4, 16),
        UP_TO(EACR11Snorm, 4, 4, 8), UP_TO(EACRG11Snorm, 4, 4, 16),
        ASTC(4, 4), ASTC(5, 4), ASTC(5, 5), ASTC(6, 5), ASTC(6, 6), ASTC(8, 5), ASTC(8, 6), ASTC(8, 8),
        ASTC(10, 5), ASTC(10, 6), ASTC(10, 8), ASTC(10, 10), ASTC(12, 10), ASTC(12, 12),
        // clang-format on
    };
    if (aspect == WGPUTextureAspect_StencilOnly) return (Block){1, 1, 1};
    for (size_t i = 0; i < COUNT(rows); i++) {
        if (format <= rows[i].last) return rows[i].block;
    }
    FAIL("unknown format 0x%x", format);
}

static uint32_t at_mip(uint32_t size, uint32_t mip) { return size >> mip ? size >> mip : 1; }

static uint32_t divide_up(uint32_t value, uint32_t unit) { return (value + unit - 1) / unit; }

Level level_of(WGPUTexture texture, uint32_t mip, WGPUTextureAspect aspect) {
    Block block = block_of(wgpuTextureGetFormat(texture), aspect);
    uint32_t columns = divide_up(at_mip(wgpuTextureGetWidth(texture), mip), block.width);
    uint32_t rows = divide_up(at_mip(wgpuTextureGetHeight(texture), mip), block.height);
    uint32_t images = wgpuTextureGetDepthOrArrayLayers(texture);
    if (wgpuTextureGetDimension(texture) == WGPUTextureDimension_3D) images = at_mip(images, mip);
    return (Level){
        .where = {.texture = texture, .mipLevel = mip, .aspect = aspect},
        .extent = {columns * block.width, rows * block.height, images},
        .layout = {.bytesPerRow = columns * block.bytes, .rowsPerImage = rows},
        .size = (size_t)columns * block.bytes * rows * images,
    };
}

void *read_level(Level level) {
    size_t row_size = level.layout.bytesPerRow;
    size_t rows = level.size / row_size;
    uint32_t pitch = divide_up(level.layout.bytesPerRow, 256) * 256;
    WGPUTexelCopyBufferInfo staging = {
        .layout = {.bytesPerRow = pitch, .rowsPerImage = level.layout.rowsPerImage},
        .buffer = make_buffer(STAGING, rows * pitch),
    };
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &level.where, &staging, &level.extent);
    submit(encoder);

    uint8_t *data = read_buffer(staging.buffer);
    for (size_t row = 1; row < rows; row++) memmove(data + row * row_size, data + row * pitch, row_size);
    return data;
}

void write_level(Level level, const void *data) {
    wgpuQueueWriteTexture(queue, &level.where, data, level.size, &level.layout, &level.extent);
}

void *read_texture(WGPUTexture texture) { return read_level(level_of(texture, 0, WGPUTextureAspect_All)); }

void write_texture(WGPUTexture texture, const void *data) {
    write_level(level_of(texture, 0, WGPUTextureAspect_All), data);
}

uint8_t *pattern(size_t size, uint32_t seed) {
    uint8_t *bytes = scratch(size);
    for (size_t i = 0; i < size; i++) {
        seed = seed * 0x2c9277b5 + 0x3d;
        bytes[i] = (uint8_t)((seed >> 16) % 255 + 1);
    }
    return bytes;
}

static void check_words(Place place, const uint32_t *actual, size_t size, size_t count,
                        const uint32_t *expected) {
    check_equal(place, "the size", size, count * sizeof *expected);
    for (size_t i = 0; i < count; i++) {
        char what[32];
        snprintf(what, sizeof what, "word %zu", i);
        check_equal(place, what, actual[i], expected[i]);
    }
}

void check_buffer(Place place, WGPUBuffer buffer, size_t count, const uint32_t *expected) {
    check_words(place, read_buffer(buffer), wgpuBufferGetSize(buffer), count, expected);
}

void check_texture(Place place, WGPUTexture texture, size_t count, const uint32_t *expected) {
    Level level = level_of(texture, 0, WGPUTextureAspect_All);
    check_words(place, read_level(level), level.size, count, expected);
}
