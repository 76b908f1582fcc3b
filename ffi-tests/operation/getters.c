// Getters repeat the descriptor, even for an invalid or destroyed object.
#include "harness.h"

TEST(buffers) {
    WGPUBufferUsage usage = WGPUBufferUsage_Indirect | WGPUBufferUsage_QueryResolve;
    WGPUBuffer buffer = make_buffer(usage, 13);
    wgpuBufferDestroy(buffer);
    // Neither padding nor the usages that the library adds for itself may show.
    CHECK_EQ(wgpuBufferGetSize(buffer), 13);
    CHECK_EQ(wgpuBufferGetUsage(buffer), usage);

    EXPECT_INVALID(buffer = make_buffer(usage, UINT64_C(1) << 50));
    CHECK_EQ(wgpuBufferGetSize(buffer), UINT64_C(1) << 50);
    CHECK_EQ(wgpuBufferGetUsage(buffer), usage);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Unmapped);
}

static void check_texture_getters(WGPUTexture texture, WGPUTextureDescriptor descriptor) {
    CHECK_EQ(wgpuTextureGetWidth(texture), descriptor.size.width);
    CHECK_EQ(wgpuTextureGetHeight(texture), descriptor.size.height);
    CHECK_EQ(wgpuTextureGetDepthOrArrayLayers(texture), descriptor.size.depthOrArrayLayers);
    CHECK_EQ(wgpuTextureGetMipLevelCount(texture), descriptor.mipLevelCount);
    CHECK_EQ(wgpuTextureGetSampleCount(texture), descriptor.sampleCount);
    CHECK_EQ(wgpuTextureGetDimension(texture), descriptor.dimension);
    CHECK_EQ(wgpuTextureGetFormat(texture), descriptor.format);
    CHECK_EQ(wgpuTextureGetUsage(texture), descriptor.usage);
}

TEST(textures) {
    WGPUTextureDescriptor descriptor = {
        .usage = WGPUTextureUsage_TextureBinding,
        .dimension = WGPUTextureDimension_3D,
        .size = {9, 5, 3},
        .format = WGPUTextureFormat_RG16Float,
        .mipLevelCount = 2,
        .sampleCount = 1,
    };
    WGPUTexture texture = make_texture(descriptor);
    wgpuTextureDestroy(texture);
    check_texture_getters(texture, descriptor);
    // Only compatibility devices fix this.
    CHECK_EQ(wgpuTextureGetTextureBindingViewDimension(texture), WGPUTextureViewDimension_Undefined);

    descriptor.sampleCount = 7;
    EXPECT_INVALID(texture = make_texture(descriptor));
    check_texture_getters(texture, descriptor);
    CHECK_EQ(wgpuTextureGetDimension(make_target(1, 1)), WGPUTextureDimension_2D);
}

TEST(query_sets) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 0);
    wgpuQuerySetDestroy(set);
    CHECK_EQ(wgpuQuerySetGetType(set), WGPUQueryType_Occlusion);
    CHECK_EQ(wgpuQuerySetGetCount(set), 0);

    EXPECT_INVALID(set = make_query_set(WGPUQueryType_Timestamp, 5000));
    CHECK_EQ(wgpuQuerySetGetType(set), WGPUQueryType_Timestamp);
    CHECK_EQ(wgpuQuerySetGetCount(set), 5000);
}
