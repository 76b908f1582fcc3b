#include <dlfcn.h>
#include <string.h>

#include "harness.h"

TEST(instance_features_are_listed_and_can_be_required, .bare = true) {
    WGPUSupportedInstanceFeatures all = WGPU_SUPPORTED_INSTANCE_FEATURES_INIT;
    wgpuGetInstanceFeatures(&all);
    CHECK_EQ(all.featureCount, 3);
    for (size_t i = 0; i < all.featureCount; i++) CHECK(wgpuHasInstanceFeature(all.features[i]));
    WGPUInstanceDescriptor descriptor = {.requiredFeatureCount = all.featureCount, .requiredFeatures = all.features};
    CHECK(OWN(wgpuCreateInstance(&descriptor)));
    wgpuSupportedInstanceFeaturesFreeMembers(all);

    WGPUInstanceFeatureName unknown = 0x1234;
    CHECK(!wgpuHasInstanceFeature(unknown));
    CHECK(!wgpuCreateInstance(&(WGPUInstanceDescriptor){.requiredFeatureCount = 1, .requiredFeatures = &unknown}));
}

TEST(the_instance_limit_can_be_required, .bare = true) {
    WGPUInstanceLimits best = WGPU_INSTANCE_LIMITS_INIT;
    CHECK_EQ(wgpuGetInstanceLimits(&best), WGPUStatus_Success);
    CHECK(best.timedWaitAnyMaxCount >= 64);
    WGPUInstanceFeatureName timed = WGPUInstanceFeatureName_TimedWaitAny;
    CHECK(OWN(wgpuCreateInstance(
        &(WGPUInstanceDescriptor){.requiredFeatureCount = 1, .requiredFeatures = &timed, .requiredLimits = &best})));
}

TEST(wgsl_language_features_are_listed) {
    WGPUSupportedWGSLLanguageFeatures all = WGPU_SUPPORTED_WGSL_LANGUAGE_FEATURES_INIT;
    wgpuInstanceGetWGSLLanguageFeatures(instance, &all);
    CHECK(all.featureCount > 0);
    for (size_t i = 0; i < all.featureCount; i++) CHECK(wgpuInstanceHasWGSLLanguageFeature(instance, all.features[i]));
    wgpuSupportedWGSLLanguageFeaturesFreeMembers(all);
    CHECK(!wgpuInstanceHasWGSLLanguageFeature(instance, 0x1234));

    CHECK(wgpuInstanceHasWGSLLanguageFeature(instance, WGPUWGSLLanguageFeatureName_Packed4x8IntegerDotProduct));
    CHECK_BUFFER(run_workgroup(COMPUTE("requires packed_4x8_integer_dot_product;" OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main() { out[0] = dot4U8Packed(out[0] + 0x0102, 0x0304); }
    )), 1), 1 * 3 + 2 * 4);
}

TEST(get_proc_address_agrees_with_the_linker, .bare = true) {
    static const char *const names[] = {
#include "function_names.h"
    };
    void *program = dlopen(NULL, RTLD_LAZY);
    for (size_t i = 0; i < COUNT(names); i++) {
        in_case("%s", names[i]);
        WGPUProc found = wgpuGetProcAddress(STR(names[i]));
        CHECK(found);
        CHECK((void *)found == dlsym(program, names[i]));
    }
}

TEST(get_proc_address_takes_exact_names) {
    WGPUProcBufferGetSize get_size = (WGPUProcBufferGetSize)wgpuGetProcAddress(
        (WGPUStringView){"wgpuBufferGetSize and more", strlen("wgpuBufferGetSize")});
    CHECK(get_size);
    CHECK_EQ(get_size(make_storage(12)), 12);
    CHECK(!wgpuGetProcAddress(STR("wgpuBufferGet")));
    CHECK(!wgpuGetProcAddress(STR("")));
    CHECK(!wgpuGetProcAddress(WGPU_STRING_VIEW_INIT));
}
