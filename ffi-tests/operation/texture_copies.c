#include <string.h>

#include "harness.h"

static const WGPUTextureAspect ALL = WGPUTextureAspect_All;

static void copy_level(Level from, Level to) {
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToTexture(encoder, &from.where, &to.where, &from.extent);
    submit(encoder);
}

// Writes every mip level, copies each to a twin texture, and reads the twin.
static void round_trip(WGPUTextureDescriptor descriptor, WGPUTextureAspect aspect) {
    WGPUTexture source = make_texture(descriptor), twin = make_texture(descriptor);
    uint32_t mips = wgpuTextureGetMipLevelCount(source);
    uint8_t **written = scratch(mips * sizeof *written);
    for (uint32_t mip = 0; mip < mips; mip++) {
        Level level = level_of(source, mip, aspect);
        written[mip] = pattern(level.size, mip);
        // Keeps clear of the bits that a copy may change: NaN, and the most negative snorm.
        for (size_t i = 0; i < level.size; i++) written[mip][i] &= 0x3b;
        write_level(level, written[mip]);
        copy_level(level_of(source, mip, ALL), level_of(twin, mip, ALL));
    }
    for (uint32_t mip = 0; mip < mips; mip++) {
        Level level = level_of(twin, mip, aspect);
        CHECK_BYTES(read_level(level), written[mip], level.size);
    }
}

// Five blocks wide, so that smaller levels of a compressed texture end inside a block.
static void round_trip_formats(WGPUTextureFormat first, WGPUTextureFormat last, WGPUTextureDimension dimension) {
    for (WGPUTextureFormat format = first; format <= last; format++) {
        in_case("format 0x%x", format);
        Block block = block_of(format, ALL);
        round_trip((WGPUTextureDescriptor){.format = format, .dimension = dimension, .mipLevelCount = 3,
                                           .size = {5 * block.width, 3 * block.height, 2}}, ALL);
    }
}

#define FORMATS(first, last, dimension) \
    round_trip_formats(WGPUTextureFormat_##first, WGPUTextureFormat_##last, WGPUTextureDimension_##dimension)

TEST(core_color_formats) {
    FORMATS(R8Unorm, R8Sint, 2D);
    FORMATS(R16Uint, R32Sint, 2D);
    FORMATS(RG16Uint, RG32Sint, 2D);
    FORMATS(RGBA16Uint, RGBA32Sint, 2D);
}

TEST(normalised_16_bit_formats, .features = {WGPUFeatureName_TextureFormatsTier1}) {
    FORMATS(R16Unorm, R16Snorm, 2D);
    FORMATS(RG16Unorm, RG16Snorm, 2D);
    FORMATS(RGBA16Unorm, RGBA16Snorm, 2D);
}

TEST(bc_formats, .features = {WGPUFeatureName_TextureCompressionBC}) { FORMATS(BC1RGBAUnorm, BC7RGBAUnormSrgb, 2D); }

TEST(bc_volumes, .features = {WGPUFeatureName_TextureCompressionBC, WGPUFeatureName_TextureCompressionBCSliced3D}) {
    FORMATS(BC1RGBAUnorm, BC7RGBAUnormSrgb, 3D);
}

TEST(etc2_formats, .features = {WGPUFeatureName_TextureCompressionETC2}) { FORMATS(ETC2RGB8Unorm, EACRG11Snorm, 2D); }

TEST(astc_formats, .features = {WGPUFeatureName_TextureCompressionASTC}) {
    FORMATS(ASTC4x4Unorm, ASTC12x12UnormSrgb, 2D);
}

TEST(every_shape) {
    round_trip((WGPUTextureDescriptor){.dimension = WGPUTextureDimension_1D, .size = {77, 1, 1}}, ALL);
    round_trip((WGPUTextureDescriptor){.size = {8, 8, 12}, .mipLevelCount = 4}, ALL);
    round_trip((WGPUTextureDescriptor){.dimension = WGPUTextureDimension_3D, .size = {5, 3, 9}, .mipLevelCount = 4},
               ALL);
    round_trip((WGPUTextureDescriptor){.size = {2049, 1025, 1}}, ALL);
}

TEST(depth_and_stencil_aspects) {
    FORMATS(Stencil8, Depth16Unorm, 2D);
    round_trip((WGPUTextureDescriptor){.format = WGPUTextureFormat_Depth24PlusStencil8, .size = {5, 3, 2},
                                       .mipLevelCount = 2}, WGPUTextureAspect_StencilOnly);
}

TEST(writing_stencil_keeps_depth, .features = {WGPUFeatureName_Depth32FloatStencil8}) {
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_Depth32FloatStencil8,
                                  .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc |
                                           WGPUTextureUsage_CopyDst);
    WGPURenderPassDepthStencilAttachment attachment = depth_attachment(texture);
    submit_empty_pass(NULL, &attachment);
    Level stencil = level_of(texture, 0, WGPUTextureAspect_StencilOnly);
    write_level(stencil, "\x2a");
    CHECK_BYTES(read_level(stencil), "\x2a", 1);
    CHECK_NEAR(*(float *)read_level(level_of(texture, 0, WGPUTextureAspect_DepthOnly)), 1, 0);
}

TEST(a_box_is_written_from_padded_unaligned_memory) {
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_R8Uint, .size = {4, 3, 3});
    const char data[] = "_ab_cd____ef_gh";
    wgpuQueueWriteTexture(queue, &(WGPUTexelCopyTextureInfo){.texture = texture, .origin = {1, 1, 1}}, data,
                          strlen(data), &(WGPUTexelCopyBufferLayout){1, 3, 3}, &(WGPUExtent3D){2, 2, 2});
    const char expected[3][3][4] = {[1] = {[1] = "\0ab", "\0cd"}, {[1] = "\0ef", "\0gh"}};
    CHECK_BYTES(read_texture(texture), expected, sizeof expected);
}

TEST(a_box_passes_through_buffers_and_leaves_their_padding) {
    static const WGPUTextureDimension dimensions[] = {WGPUTextureDimension_2D, WGPUTextureDimension_3D};
    enum { OFFSET = 12, PITCH = 512, ROWS = 3, SIZE = 4096 };
    for (size_t i = 0; i < COUNT(dimensions); i++) {
        in_case("dimension %d", dimensions[i]);
        const uint8_t *data = pattern(SIZE, 1);
        uint8_t *expected = pattern(SIZE, 2);
        WGPUTexelCopyBufferInfo from = {{OFFSET, PITCH, ROWS}, make_buffer_with(0, data, SIZE)};
        WGPUTexelCopyBufferInfo to = {{OFFSET, PITCH, ROWS}, make_buffer_with(0, expected, SIZE)};
        WGPUTexelCopyTextureInfo box = {.texture = TEXTURE(.dimension = dimensions[i], .size = {4, 4, 4}),
                                        .origin = {1, 2, 1}};
        WGPUExtent3D extent = {3, 2, 2};
        WGPUCommandEncoder encoder = begin_commands();
        wgpuCommandEncoderCopyBufferToTexture(encoder, &from, &box, &extent);
        wgpuCommandEncoderCopyTextureToBuffer(encoder, &box, &to, &extent);
        submit(encoder);

        uint32_t texels[4][4][4] = {0};
        for (size_t z = 0; z < 2; z++) {
            for (size_t y = 0; y < 2; y++) {
                size_t row = OFFSET + (z * ROWS + y) * PITCH;
                memcpy(expected + row, data + row, 12);
                memcpy(&texels[z + 1][y + 2][1], data + row, 12);
            }
        }
        CHECK_BYTES(read_buffer(to.buffer), expected, SIZE);
        CHECK_BYTES(read_texture(box.texture), texels, sizeof texels);
    }
}

TEST(one_row_needs_no_strides_and_an_empty_copy_does_nothing) {
    WGPUTexelCopyTextureInfo texture = {.texture = TEXTURE(.size = {2, 1, 1})};
    WGPUTexelCopyBufferInfo from = {{0, WGPU_COPY_STRIDE_UNDEFINED, WGPU_COPY_STRIDE_UNDEFINED},
                                    BUFFER_OF(0, uint32_t, 1, 2)};
    WGPUTexelCopyBufferInfo to = {from.layout, BUFFER_OF(0, uint32_t, 3, 4)};
    WGPUExtent3D empty = {0, 1, 1};
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToTexture(encoder, &from, &texture, &(WGPUExtent3D){2, 1, 1});
    wgpuCommandEncoderCopyBufferToTexture(encoder, &to, &texture, &empty);
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &texture, &to, &empty);
    submit(encoder);
    wgpuQueueWriteTexture(queue, &texture, "", 0, &from.layout, &empty);
    CHECK_TEXTURE(texture.texture, 1, 2);
    CHECK_BUFFER(to.buffer, 3, 4);
}

TEST(between_layers_and_levels_of_one_texture) {
    WGPUTexture texture = TEXTURE(.size = {2, 1, 2}, .mipLevelCount = 2);
    write_texture(texture, (uint32_t[]){1, 2, 3, 4});
    WGPUTexelCopyTextureInfo first = {.texture = texture}, second = {.texture = texture, .origin = {1, 0, 1}};
    WGPUTexelCopyTextureInfo small = {.texture = texture, .mipLevel = 1};
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToTexture(encoder, &second, &first, &(WGPUExtent3D){1, 1, 1});
    wgpuCommandEncoderCopyTextureToTexture(encoder, &first, &small, &(WGPUExtent3D){1, 1, 2});
    submit(encoder);
    CHECK_TEXTURE(texture, 4, 2, 3, 4);
    CHECK_BYTES(read_level(level_of(texture, 1, ALL)), ((uint32_t[]){4, 3}), 8);
}

TEST(from_layers_to_slices_and_back_in_srgb) {
    WGPUTexture layers = TEXTURE(.size = {1, 1, 3});
    WGPUTexture slices = TEXTURE(.size = {1, 1, 3}, .dimension = WGPUTextureDimension_3D);
    WGPUTexture srgb = TEXTURE(.size = {1, 1, 3}, .format = WGPUTextureFormat_RGBA8UnormSrgb);
    write_texture(layers, (uint32_t[]){0x10203040, 0x50607080, 0x90a0b0c0});
    copy_level(level_of(layers, 0, ALL), level_of(slices, 0, ALL));
    copy_level(level_of(slices, 0, ALL), level_of(srgb, 0, ALL));
    CHECK_TEXTURE(srgb, 0x10203040, 0x50607080, 0x90a0b0c0);
}
