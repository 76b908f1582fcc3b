// wgpu-native's wgpu.h, but for the commands in passes.
#include <stdlib.h>

#include "extensions.h"

static void use_lenient_device(Outcome *lost) {
    WGPUDeviceExtras extras = WGPU_DEVICE_EXTRAS_INIT;
    WGPULimits required = WGPU_LIMITS_INIT;
    WGPUNativeLimits native = WGPU_NATIVE_LIMITS_INIT;
    required.nextInChain = &native.chain;
    required.maxBindingsPerBindGroup = 100;
    use_device(open_device((WGPUDeviceDescriptor){
        .nextInChain = &extras.chain,
        .requiredLimits = &required,
        .deviceLostCallbackInfo = on_lost(lost, SPONTANEOUS),
    }));
}

TEST(leniency_is_for_programs_that_chain_device_extras) {
    const char *mixed = STORE_WGSL(8 | 7 % 4);
    EXPECT_RULE("shader/wgsl", make_shader(mixed));

    static Outcome lost;
    use_lenient_device(&lost);
    CHECK_EQ(limits.maxBindingsPerBindGroup, 100);
    CHECK_EQ(first_word(COMPUTE(mixed)), 11);
    EXPECT_OK(OWN(wgpuDeviceCreateRenderBundleEncoder(device, &(WGPURenderBundleEncoderDescriptor){.sampleCount = 1})));
    WGPUTextureView view = VIEW(TEXTURE(0), .usage = WGPUTextureUsage_CopySrc);
    EXPECT_OK(GROUP(GROUP_LAYOUT({.texture.sampleType = WGPUTextureSampleType_Float}), {.textureView = view}));
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead, 8);
    map_buffer(buffer, WGPUMapMode_Read, 0, 8);
    CHECK(wgpuBufferGetMappedRange(buffer, 0, 8) && wgpuBufferGetMappedRange(buffer, 0, 4));
    wgpuDeviceDestroy(device);
    CHECK_EQ(lost.calls, 0);
}

TEST(constants_and_metal_objects) {
    CHECK_EQ(wgpuGetVersion(), 0x1d000101);
    CHECK(wgpuQueueGetTimestampPeriod(queue) == 1);
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    wgpuAdapterGetInfo(adapter, &info);
    bool metal = info.backendType == WGPUBackendType_Metal;
    wgpuAdapterInfoFreeMembers(info);
    CHECK_EQ(wgpuDeviceGetNativeMetalDevice(device) != NULL, metal);
    CHECK_EQ(wgpuQueueGetNativeMetalCommandQueue(queue) != NULL, metal);
    CHECK_EQ(wgpuTextureGetNativeMetalTexture(TEXTURE(0)) != NULL, metal);
    CHECK_EQ(wgpuDeviceStartGraphicsDebuggerCapture(device), metal);
    wgpuDeviceStopGraphicsDebuggerCapture(device);
}

TEST(adapters_are_listed_by_backend) {
    size_t count = wgpuInstanceEnumerateAdapters(instance, NULL, NULL);
    CHECK(count > 0);
    WGPUAdapter *adapters = scratch(count * sizeof *adapters);
    CHECK_EQ(wgpuInstanceEnumerateAdapters(instance, NULL, adapters), count);
    for (size_t i = 0; i < count; i++) CHECK(wgpuAdapterHasFeature(OWN(adapters[i]), NATIVE(Immediates)));
    WGPUInstanceEnumerateAdapterOptions options = {.backends = WGPUInstanceBackend_GL};
    CHECK_EQ(wgpuInstanceEnumerateAdapters(instance, &options, NULL), 0);

    setenv("DAYBREAK_ADAPTER", "no such adapter", true);
    CHECK_EQ(wgpuInstanceEnumerateAdapters(instance, NULL, NULL), 0);
    unsetenv("DAYBREAK_ADAPTER");

    WGPUInstanceExtras extras = {
        .chain.sType = (WGPUSType)WGPUSType_InstanceExtras, .backends = WGPUInstanceBackend_GL};
    WGPUInstance narrow = OWN(wgpuCreateInstance(&(WGPUInstanceDescriptor){.nextInChain = &extras.chain}));
    CHECK_EQ(wgpuInstanceEnumerateAdapters(narrow, NULL, NULL), 0);
}

static size_t buffers_held(void) {
    WGPUGlobalReport report;
    wgpuGenerateReport(instance, &report);
    return report.hub.buffers.numKeptFromUser;
}

TEST(the_report_counts_what_the_program_holds) {
    WGPUBuffer buffer = make_storage(4);
    GROUP(GROUP_LAYOUT({.buffer.type = WGPUBufferBindingType_Storage}), {.buffer = buffer});
    CHECK_EQ(buffers_held(), 1);
    release_now(buffer);
    CHECK_EQ(buffers_held(), 0);
}

TEST(polling_runs_callbacks_but_not_those_of_requests) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, 4);
    WGPUCommandBuffer commands = finish(begin_commands());
    WGPUSubmissionIndex first = wgpuQueueSubmitForIndex(queue, 1, &commands);
    wgpuQueueWriteBuffer(queue, buffer, 0, "abcd", 4);
    CHECK(wgpuQueueSubmitForIndex(queue, 0, NULL) > first);
    wgpuDevicePoll(device, true, &first);

    Outcome mapped = {0}, requested = {0};
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(&mapped, PROCESS));
    WGPUFuture request = wgpuInstanceRequestAdapter(instance, NULL, on_adapter(&requested, PROCESS));
    CHECK(wgpuDevicePoll(device, true, NULL));
    CHECK_EQ(mapped.status, WGPUMapAsyncStatus_Success);
    CHECK_EQ(requested.calls, 0);
    wait_for(request);
}

static void keep_error(WGPULogLevel level, WGPUStringView message, void *text) {
    if (level == WGPULogLevel_Error) *(const char **)text = text_of(message);
}

TEST(the_log_goes_to_a_callback) {
    const char *text = NULL;
    wgpuSetLogCallback(keep_error, &text);
    wgpuSetLogLevel(WGPULogLevel_Off);
    wgpuBufferGetSize(NULL);
    CHECK(!text);
    wgpuSetLogLevel(WGPULogLevel_Error);
    EXPECT_LOG(NULL, wgpuBufferGetSize(NULL));
    CHECK_RULE(text, "argument/null");
    wgpuSetLogCallback(NULL, NULL);
    EXPECT_LOG("argument/null", wgpuBufferGetSize(NULL));
}

static WGPUShaderModule glsl(WGPUShaderStage stage, const char *code) {
    WGPUShaderDefine define = {STR("VALUE"), STR("42u")};
    WGPUShaderSourceGLSL source = {{NULL, (WGPUSType)WGPUSType_ShaderSourceGLSL}, stage, STR(code), 1, &define};
    return make_module(&source.chain);
}

// With these bytes before the first line, and after each.
#define GLSL(start, end)                                    \
    start "#version 450" end                                \
    "layout(local_size_x = 1) in; // größe" end             \
    "layout(binding = 0) buffer Out { uint words[]; };" end \
    "void main() {\twords[0] = uvec2(uvec2(words[0], VALUE)).y; barrier(); }" end

TEST(glsl_with_macros_however_it_is_saved) {
    CHECK_EQ(first_word(compute_from(glsl(WGPUShaderStage_Compute, GLSL("", "\n")))), 42);
    CHECK_EQ(first_word(compute_from(glsl(WGPUShaderStage_Compute, GLSL("\xef\xbb\xbf", "\r\n")))), 42);
    EXPECT_RULE("shader/glsl", glsl(WGPUShaderStage_Compute, "#version 450\nvoid main() { missing(); }"));
    CHECK_CONTAINS(last_error(), "missing");
    EXPECT_RULE("shader/glsl", glsl(WGPUShaderStage_None, GLSL("", "\n")));
}

TEST(further_ways_to_make_a_module) {
    const uint32_t words[] = {0x07230203, 0x10000, 0, 1, 0};
    WGPUShaderModuleDescriptorSpirV spirv = {STR("empty"), COUNT(words), words};
    EXPECT_RULE("shader/spirv", OWN(wgpuDeviceCreateShaderModuleSpirV(device, &spirv)));

    WGPUShaderSourceWGSL source = {{NULL, WGPUSType_ShaderSourceWGSL}, STR(STORE_WGSL(9))};
    WGPUShaderModuleDescriptor descriptor = {.nextInChain = &source.chain};
    WGPUShaderModule trusted =
        OWN(wgpuDeviceCreateShaderModuleTrusted(device, &descriptor, WGPUShaderRuntimeChecks_None));
    CHECK_EQ(first_word(compute_from(trusted)), 9);
}

TEST(textures_are_cleared_in_part, .features = {NATIVE(ClearTexture)}) {
    WGPUTexture texture = TEXTURE(.size = {1, 1, 3});
    write_texture(texture, (uint32_t[]){RED, GREEN, BLUE});
    WGPUImageSubresourceRange range = {WGPUTextureAspect_All, 0, 1, 1, 1};
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderClearTexture(encoder, texture, &range);
    submit(encoder);
    CHECK_TEXTURE(texture, RED, 0, BLUE);
    wgpuCommandEncoderClearTexture(encoder = begin_commands(), texture, NULL);
    submit(encoder);
    CHECK_TEXTURE(texture, 0, 0, 0);
    range.arrayLayerCount = 3;
    wgpuCommandEncoderClearTexture(encoder = begin_commands(), texture, &range);
    EXPECT_RULE("view/layer-range", finish(encoder));
}

static WGPUTexture draw_edges(WGPUPolygonMode mode, bool conservative) {
    WGPUPrimitiveStateExtras extras = {{NULL, (WGPUSType)WGPUSType_PrimitiveStateExtras}, mode, conservative};
    WGPURenderPipeline pipeline = RENDER(GREEN_WGSL, .primitive.nextInChain = &extras.chain);
    WGPUTexture target = make_target(3, 3);
    if (!conservative) draw(target, pipeline, NULL);
    return target;
}

TEST(polygons_as_lines, .features = {NATIVE(PolygonModeLine)}) {
    CHECK_EQ(((uint32_t *)read_texture(draw_edges(WGPUPolygonMode_Fill, false)))[4], GREEN);
    CHECK_EQ(((uint32_t *)read_texture(draw_edges(WGPUPolygonMode_Line, false)))[4], 0);
    EXPECT_RULE("primitive/conservative", draw_edges(WGPUPolygonMode_Line, true));
    EXPECT_RULE("feature/not-enabled", draw_edges(WGPUPolygonMode_Point, false));
}
