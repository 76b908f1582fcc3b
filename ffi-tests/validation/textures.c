// Textures, views and samplers.
#include "shorthand.h"
#include "verdict.h"

#define CREATE(verdict, ...) EXPECT(verdict, TEXTURE(__VA_ARGS__))
#define CREATE_VIEW(verdict, ...) EXPECT(verdict, VIEW(__VA_ARGS__))
// For the zeros that TEXTURE would replace.
#define CHANGED(verdict, change)                                            \
    do {                                                                    \
        WGPUTextureDescriptor descriptor = WGPU_TEXTURE_DESCRIPTOR_INIT;    \
        descriptor.usage = TEXTURE_USE(CopyDst);                            \
        descriptor.format = FORMAT(R8Unorm);                                \
        descriptor.size.width = 1;                                          \
        descriptor.change;                                                  \
        EXPECT(verdict, OWN(wgpuDeviceCreateTexture(device, &descriptor))); \
    } while (0)

TEST(zeros) {
    CHANGED(OK, dimension = DIMENSION(Undefined));
    CHANGED("texture/no-usage", usage = 0);
    CHANGED("format/undefined", format = FORMAT(Undefined));
    CHANGED("texture/empty", size.width = 0);
    CHANGED("texture/empty", size.height = 0);
    CHANGED("texture/empty", size.depthOrArrayLayers = 0);
    CHANGED("texture/mip-count", mipLevelCount = 0);
    CHANGED("multisample/count", sampleCount = 0);
}

TEST(size_limits) {
    uint32_t plane = limits.maxTextureDimension2D, volume = limits.maxTextureDimension3D;
    uint32_t most[][3] = {{limits.maxTextureDimension1D, 1, 1},
                          {plane, plane, limits.maxTextureArrayLayers},
                          {volume, volume, volume}};
    for (uint32_t dimension = 0; dimension < 3; dimension++) {
        for (size_t axis = 0; axis < 3; axis++) {
            for (uint32_t excess = 0; excess < 2; excess++) {
                in_case("%uD, axis %zu", dimension + 1, axis);
                uint32_t size[] = {1, 1, 1};
                size[axis] = most[dimension][axis] + excess;
                CREATE(excess ? "texture/size-limit" : OK, .dimension = DIMENSION(1D) + dimension,
                       .size = {size[0], size[1], size[2]});
            }
        }
    }
}

TEST(mip_counts) {
    CREATE(OK, .size = {1, 8, 1}, .mipLevelCount = 4);
    CREATE("texture/mip-count", .size = {7, 7, 8}, .mipLevelCount = 4);
    CREATE(OK, .size = {7, 7, 8}, .mipLevelCount = 4, .dimension = DIMENSION(3D));
    CREATE("texture/mip-count", .size = {8, 1, 1}, .mipLevelCount = 2, .dimension = DIMENSION(1D));
}

TEST(formats_against_shapes_and_usages) {
    CREATE(OK, .format = FORMAT(Depth16Unorm), RENDERABLE);
    CREATE("texture/dimension-format", .format = FORMAT(Depth16Unorm), .dimension = DIMENSION(1D));
    CREATE("texture/dimension-format", .format = FORMAT(Stencil8), .dimension = DIMENSION(3D));
    CREATE(OK, RENDERABLE, .dimension = DIMENSION(3D));
    CREATE("texture/attachment-dimension", RENDERABLE, .dimension = DIMENSION(1D));
    CREATE("format/not-renderable", RENDERABLE, .format = FORMAT(RGB9E5Ufloat));
    CREATE(OK, .usage = TEXTURE_USE(StorageBinding));
    CREATE("format/not-storable", .usage = TEXTURE_USE(StorageBinding), .format = FORMAT(RGBA8UnormSrgb));
    CREATE(OK, VIEW_FORMAT(RGBA8UnormSrgb));
    CREATE("texture/view-format", VIEW_FORMAT(BGRA8Unorm));
    CREATE("format/undefined", VIEW_FORMAT(Undefined));
}

TEST(compressed_blocks) {
    USE_FEATURES(FEATURE(TextureCompressionASTC));
    CREATE(OK, .format = FORMAT(ASTC8x5Unorm), .size = {8, 5, 1});
    CREATE("texture/block-alignment", .format = FORMAT(ASTC8x5Unorm), .size = {5, 5, 1});
    CREATE("texture/block-alignment", .format = FORMAT(ASTC8x5Unorm), .size = {8, 8, 1});
}

TEST(multisampling) {
    CREATE(OK, RENDERABLE, .sampleCount = 4);
    CREATE("multisample/count", RENDERABLE, .sampleCount = 2);
    CREATE("multisample/count", RENDERABLE, .sampleCount = 8);
    CREATE("multisample/shape", RENDERABLE, .sampleCount = 4, .size = {1, 1, 2});
    CREATE("multisample/shape", RENDERABLE, .sampleCount = 4, .size = {2, 2, 1}, .mipLevelCount = 2);
    CREATE("multisample/shape", RENDERABLE, .sampleCount = 4, .dimension = DIMENSION(3D));
    CREATE("multisample/usage", .sampleCount = 4);
    CREATE("multisample/usage", RENDERABLE | TEXTURE_USE(StorageBinding), .sampleCount = 4);
    CREATE("multisample/format", RENDERABLE, .sampleCount = 4, .format = FORMAT(RGBA32Float));
}

TEST(transient_attachments) {
    CREATE(OK, TRANSIENT);
    CREATE("texture/transient-usage", .usage = TEXTURE_USE(TransientAttachment));
    CREATE("texture/transient-usage", TRANSIENT | TEXTURE_USE(CopySrc));
    CREATE("texture/transient-shape", TRANSIENT, .size = {1, 1, 2});
    CREATE("texture/transient-shape", TRANSIENT, .size = {2, 2, 1}, .mipLevelCount = 2);
    CREATE("texture/transient-shape", TRANSIENT, .dimension = DIMENSION(3D));
    CREATE("texture/transient-shape", TRANSIENT, VIEW_FORMAT(RGBA8UnormSrgb));
    CREATE_VIEW(OK, TEXTURE(TRANSIENT), TRANSIENT);
    CREATE_VIEW("view/usage", TEXTURE(TRANSIENT), RENDERABLE);
}

TEST(view_formats_aspects_and_usages) {
    WGPUTexture both = TEXTURE(.format = FORMAT(Depth24PlusStencil8));
    CREATE_VIEW(OK, both, .aspect = ASPECT(StencilOnly), .format = FORMAT(Stencil8));
    CREATE_VIEW("view/format", both, .aspect = ASPECT(StencilOnly), .format = FORMAT(Depth24PlusStencil8));
    CREATE_VIEW("view/format", both, .format = FORMAT(Depth24Plus));
    CREATE_VIEW("view/aspect", TEXTURE(.format = FORMAT(Depth16Unorm)), .aspect = ASPECT(StencilOnly));
    CREATE_VIEW("view/aspect", TEXTURE(0), .aspect = ASPECT(DepthOnly));

    WGPUTexture texture =
        TEXTURE(VIEW_FORMAT(RGBA8UnormSrgb), .usage = TEXTURE_USE(TextureBinding) | TEXTURE_USE(StorageBinding));
    CREATE_VIEW(OK, texture, .format = FORMAT(RGBA8UnormSrgb), .usage = TEXTURE_USE(TextureBinding));
    CREATE_VIEW("format/not-storable", texture, .format = FORMAT(RGBA8UnormSrgb));
    CREATE_VIEW("view/format", TEXTURE(0), .format = FORMAT(RGBA8UnormSrgb));
    CREATE_VIEW("view/usage", texture, RENDERABLE);
}

TEST(view_ranges) {
    WGPUTexture texture = TEXTURE(.size = {4, 4, 5}, .mipLevelCount = 3);
    CREATE_VIEW(OK, texture, .baseMipLevel = 1, .mipLevelCount = 2, .baseArrayLayer = 2, .arrayLayerCount = 3);
    CREATE_VIEW(OK, texture, .baseMipLevel = 2, .baseArrayLayer = 4);
    CREATE_VIEW("view/mip-range", texture, .baseMipLevel = 1, .mipLevelCount = 3);
    CREATE_VIEW("view/mip-range", texture, .baseMipLevel = 3);
    CREATE_VIEW("view/mip-range", texture, .baseMipLevel = UINT32_MAX, .mipLevelCount = 2);
    CREATE_VIEW("view/layer-range", texture, .baseArrayLayer = 2, .arrayLayerCount = 4);
    CREATE_VIEW("view/layer-range", texture, .baseArrayLayer = 5);
    CREATE_VIEW("view/layer-range", texture, .baseArrayLayer = UINT32_MAX, .arrayLayerCount = 2);
    EXPECT("view/mip-range", OWN(wgpuTextureCreateView(texture, &(WGPUTextureViewDescriptor){.arrayLayerCount = 1})));
    EXPECT("view/layer-range", OWN(wgpuTextureCreateView(texture, &(WGPUTextureViewDescriptor){.mipLevelCount = 1})));
}

TEST(view_dimensions) {
    WGPUTexture layers = TEXTURE(.size = {2, 2, 13});
    CREATE_VIEW(OK, layers, .dimension = VIEW_AS(2D));
    CREATE_VIEW("view/layer-count", layers, .dimension = VIEW_AS(2D), .arrayLayerCount = 2);
    CREATE_VIEW(OK, layers, .dimension = VIEW_AS(Cube));
    CREATE_VIEW("view/layer-count", layers, .dimension = VIEW_AS(Cube), .arrayLayerCount = 12);
    CREATE_VIEW(OK, layers, .dimension = VIEW_AS(CubeArray), .baseArrayLayer = 1);
    CREATE_VIEW("view/layer-count", layers, .dimension = VIEW_AS(CubeArray));
    CREATE_VIEW("view/cube-size", TEXTURE(.size = {2, 1, 6}), .dimension = VIEW_AS(Cube));
    CREATE_VIEW("view/dimension", layers, .dimension = VIEW_AS(1D));
    CREATE_VIEW("view/dimension", layers, .dimension = VIEW_AS(3D));
    CREATE_VIEW("view/dimension", TEXTURE(.dimension = DIMENSION(3D)), .dimension = VIEW_AS(2D));
    CREATE_VIEW("view/dimension", TEXTURE(RENDERABLE, .sampleCount = 4), .dimension = VIEW_AS(2DArray));
}

TEST(samplers) {
    EXPECT(OK, SAMPLER(.lodMinClamp = 2, .lodMaxClamp = 2));
    EXPECT("sampler/lod-range", SAMPLER(.lodMinClamp = 2.001f, .lodMaxClamp = 2));
    EXPECT("sampler/lod-range", SAMPLER(.lodMinClamp = -0.001f));
    EXPECT("sampler/anisotropy", OWN(wgpuDeviceCreateSampler(device, &(WGPUSamplerDescriptor){0})));
    // Filters left Undefined are Nearest.
    for (int linear = 0; linear < 8; linear++) {
        in_case("filters %d", linear);
        EXPECT(linear == 7 ? OK : "sampler/anisotropy-filter",
               SAMPLER(.maxAnisotropy = linear == 7 ? UINT16_MAX : 2,
                       .magFilter = linear & 1 ? WGPUFilterMode_Linear : 0,
                       .minFilter = linear & 2 ? WGPUFilterMode_Linear : 0,
                       .mipmapFilter = linear & 4 ? WGPUMipmapFilterMode_Linear : 0));
    }
}
