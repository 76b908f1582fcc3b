// Choosing an adapter, by options and by the environment, and the Null backend.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "harness.h"

typedef struct {
    bool found;
    const char *name;
    WGPUBackendType backend;
    WGPUAdapterType type;
} Choice;

// On a new instance, which reads the environment afresh.
static Choice choose(WGPURequestAdapterOptions options) {
    instance = open_instance();
    Outcome outcome = request_adapter(&options);
    adapter = outcome.object;
    if (!adapter) {
        CHECK_EQ(outcome.status, WGPURequestAdapterStatus_Unavailable);
        CHECK(strlen(outcome.message) > 0);
        return (Choice){0};
    }
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    CHECK_EQ(wgpuAdapterGetInfo(adapter, &info), WGPUStatus_Success);
    Choice choice = {true, text_of(info.device), info.backendType, info.adapterType};
    wgpuAdapterInfoFreeMembers(info);
    return choice;
}
#define CHOOSE(...) choose((WGPURequestAdapterOptions){.nextInChain = NULL, __VA_ARGS__})

#ifdef __APPLE__
static const WGPUBackendType NATIVE = WGPUBackendType_Metal;
static const char NATIVE_NAME[] = "metal";
#else
static const WGPUBackendType NATIVE = WGPUBackendType_Vulkan;
static const char NATIVE_NAME[] = "vulkan";
#endif

TEST(preferences_always_find_a_real_adapter, .bare = true) {
    CHECK_EQ(CHOOSE().backend, NATIVE);
    CHECK_EQ(CHOOSE(.powerPreference = WGPUPowerPreference_LowPower).backend, NATIVE);
    CHECK_EQ(CHOOSE(.powerPreference = WGPUPowerPreference_HighPerformance).backend, NATIVE);
    CHECK_EQ(CHOOSE(.featureLevel = WGPUFeatureLevel_Compatibility).backend, NATIVE);
}

TEST(a_backend_is_a_requirement, .bare = true) {
    CHECK_EQ(CHOOSE(.backendType = NATIVE).backend, NATIVE);
    CHECK(!CHOOSE(.backendType = WGPUBackendType_D3D12).found);
    CHECK(!CHOOSE(.backendType = WGPUBackendType_WebGPU).found);
}

TEST(the_fallback_adapter_is_a_software_one, .bare = true) {
    Choice fallback = CHOOSE(.forceFallbackAdapter = true);
    if (!fallback.found && CHOOSE().type != WGPUAdapterType_CPU) skip("no software driver is installed");
    CHECK_EQ(fallback.type, WGPUAdapterType_CPU);
}

TEST(daybreak_backend_chooses_the_backend, .bare = true) {
    unsetenv("DAYBREAK_ADAPTER");
    setenv("DAYBREAK_BACKEND", "null", true);
    CHECK_EQ(CHOOSE().backend, WGPUBackendType_Null);
    setenv("DAYBREAK_BACKEND", NATIVE_NAME, true);
    CHECK_EQ(CHOOSE().backend, NATIVE);
    setenv("DAYBREAK_BACKEND", "dx12", true);
    CHECK(!CHOOSE().found);
}

TEST(daybreak_adapter_matches_part_of_the_name_in_any_case, .bare = true) {
    Choice usual = CHOOSE();
    CHECK(usual.found);
    char *part = formatted("%s", usual.name + 1);
    for (char *c = part; *c; c++) *c = (char)(isupper(*c) ? tolower(*c) : toupper(*c));
    setenv("DAYBREAK_ADAPTER", part, true);
    Choice named = CHOOSE();
    CHECK(named.found && strcmp(named.name, usual.name) == 0);
    setenv("DAYBREAK_ADAPTER", "no adapter has this name", true);
    CHECK(!CHOOSE().found);
}

static void open_null_device(void) {
    unsetenv("DAYBREAK_ADAPTER");
    unsetenv("DAYBREAK_BACKEND");
    CHECK_EQ(CHOOSE(.backendType = WGPUBackendType_Null).backend, WGPUBackendType_Null);
    use_device(open_device(WGPU_DEVICE_DESCRIPTOR_INIT));
}

TEST(the_null_backend_takes_a_frame_and_runs_no_shader, .bare = true) {
    open_null_device();
    EXPECT_OK(draw(make_target(4, 4), RENDER(SOLID_WGSL(1)), NULL));
    CHECK_BUFFER(run_workgroup(COMPUTE(INCREMENT_WGSL), 1), 0);
    wait_for_queue();
}

TEST(the_null_backend_validates_and_moves_buffers, .bare = true) {
    open_null_device();
    EXPECT_INVALID(TEXTURE(.format = WGPUTextureFormat_RGB9E5Ufloat, .usage = WGPUTextureUsage_RenderAttachment));
    CHECK_BUFFER(BUFFER_OF(0, uint32_t, 1, 2), 1, 2);
}
