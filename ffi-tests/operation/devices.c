#include <string.h>

#include "harness.h"

TEST(one_adapter_serves_independent_devices) {
    WGPUDevice first = device, second = open_device(WGPU_DEVICE_DESCRIPTOR_INIT);
    WGPUBuffer on_first = BUFFER_OF(0, uint32_t, 1);
    use_device(second);
    CHECK_BUFFER(BUFFER_OF(0, uint32_t, 2), 2);
    EXPECT_INVALID(wgpuQueueWriteBuffer(queue, on_first, 0, "data", 4));
    wgpuDeviceDestroy(second);
    use_device(first);
    CHECK_BUFFER(on_first, 1);
}

TEST(devices_come_and_go_without_limit) {
    for (uint32_t i = 0; i < 70; i++) {
        use_device(open_device(WGPU_DEVICE_DESCRIPTOR_INIT));
        WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, 4);
        wgpuQueueWriteBuffer(queue, buffer, 0, &i, 4);
        CHECK_BUFFER(buffer, i);
        release_now(buffer);
        release_now(queue);
        release_now(device);
    }
}

TEST(without_the_instance_feature_an_adapter_gives_one_device, .bare = true) {
    instance = open_plain_instance();
    adapter = request_adapter(NULL).object;
    CHECK_EQ(request_device(WGPU_DEVICE_DESCRIPTOR_INIT).status, WGPURequestDeviceStatus_Success);
    CHECK_EQ(request_device(WGPU_DEVICE_DESCRIPTOR_INIT).status, WGPURequestDeviceStatus_Error);
}

TEST(a_device_has_the_default_limits_and_only_the_core_feature) {
    CHECK_EQ(limits.maxTextureDimension2D, 8192);
    CHECK_EQ(limits.maxBindGroups, 4);
    CHECK_EQ(limits.maxBufferSize, 256 << 20);
    CHECK_EQ(limits.maxComputeInvocationsPerWorkgroup, 256);
    CHECK_EQ(limits.minUniformBufferOffsetAlignment, 256);
    CHECK_EQ(limits.maxImmediateSize, 64);

    WGPUSupportedFeatures features = WGPU_SUPPORTED_FEATURES_INIT;
    wgpuDeviceGetFeatures(device, &features);
    CHECK_EQ(features.featureCount, 1);
    CHECK_EQ(features.features[0], WGPUFeatureName_CoreFeaturesAndLimits);
    wgpuSupportedFeaturesFreeMembers(features);
    CHECK(!wgpuDeviceHasFeature(device, WGPUFeatureName_TimestampQuery));
}

TEST(a_limit_below_the_default_is_raised_to_it, .limits.maxBindGroups = 1) { CHECK_EQ(limits.maxBindGroups, 4); }

TEST(a_device_can_have_all_that_the_adapter_has, .all_features = true, .best_limits = true) {
    WGPULimits best = WGPU_LIMITS_INIT;
    CHECK_EQ(wgpuAdapterGetLimits(adapter, &best), WGPUStatus_Success);
#define CHECK_GRANTED(name, better) CHECK_EQ(limits.name, best.name);
    LIMITS(CHECK_GRANTED)

    WGPUSupportedFeatures offered = WGPU_SUPPORTED_FEATURES_INIT, granted = WGPU_SUPPORTED_FEATURES_INIT;
    wgpuAdapterGetFeatures(adapter, &offered);
    wgpuDeviceGetFeatures(device, &granted);
    CHECK_EQ(granted.featureCount, offered.featureCount);
    for (size_t i = 0; i < offered.featureCount; i++) {
        CHECK(wgpuAdapterHasFeature(adapter, granted.features[i]));
        CHECK(wgpuDeviceHasFeature(device, offered.features[i]));
    }
    wgpuSupportedFeaturesFreeMembers(offered);
    wgpuSupportedFeaturesFreeMembers(granted);
    check_device_works();
}

TEST(a_feature_brings_those_it_implies, .features = {WGPUFeatureName_TextureFormatsTier2}) {
    CHECK(wgpuDeviceHasFeature(device, WGPUFeatureName_TextureFormatsTier1));
    CHECK(wgpuDeviceHasFeature(device, WGPUFeatureName_RG11B10UfloatRenderable));
}

TEST(the_device_describes_its_adapter) {
    WGPUAdapterInfo direct = WGPU_ADAPTER_INFO_INIT, through_device = WGPU_ADAPTER_INFO_INIT;
    CHECK_EQ(wgpuAdapterGetInfo(adapter, &direct), WGPUStatus_Success);
    CHECK_EQ(wgpuDeviceGetAdapterInfo(device, &through_device), WGPUStatus_Success);
    const char *name = text_of(direct.device);
    CHECK(strlen(name) > 0);
    CHECK(4 <= direct.subgroupMinSize && direct.subgroupMinSize <= direct.subgroupMaxSize);
    CHECK_EQ(through_device.backendType, direct.backendType);
    CHECK_EQ(through_device.vendorID, direct.vendorID);
    // Each answer owns its strings.
    wgpuAdapterInfoFreeMembers(direct);
    CHECK(strcmp(text_of(through_device.device), name) == 0);
    wgpuAdapterInfoFreeMembers(through_device);
    wgpuAdapterInfoFreeMembers(WGPU_ADAPTER_INFO_INIT);
}
