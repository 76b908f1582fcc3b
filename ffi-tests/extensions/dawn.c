// Dawn's extensions, but for external textures and the cache.
#include <string.h>

#include "extensions.h"

TEST(objects_lead_back_to_their_makers) {
    CHECK(OWN(wgpuDeviceGetAdapter(device)) == adapter);
    CHECK(OWN(wgpuAdapterGetInstance(adapter)) == instance);
}

TEST(a_device_opens_at_once) {
    WGPUFeatureName wanted = WGPUFeatureName_ImplicitDeviceSynchronization;
    WGPUDeviceDescriptor descriptor = {.requiredFeatureCount = 1, .requiredFeatures = &wanted};
    use_device(OWN(wgpuAdapterCreateDevice(adapter, &descriptor)));
    CHECK(wgpuDeviceHasFeature(device, wanted));
    CHECK_EQ(first_word(COMPUTE(STORE_WGSL(5))), 5);

    wanted = WGPUFeatureName_MultiDrawIndirect;
    CHECK(!wgpuAdapterHasFeature(adapter, wanted));
    EXPECT_LOG("device/unsupported-feature", CHECK(!wgpuAdapterCreateDevice(adapter, &descriptor)));
}

TEST(ticking_runs_callbacks) {
    Outcome done = {0}, waited = {0};
    wgpuQueueOnSubmittedWorkDone(queue, on_work_done(&done, PROCESS));
    WGPUFuture future = wgpuQueueOnSubmittedWorkDone(queue, on_work_done(&waited, WAIT));
    while (!done.calls) wgpuDeviceTick(device);
    CHECK_EQ(waited.calls, 0);
    wait_for(future);
}

static void keep_warning(WGPULoggingType type, WGPUStringView message, void *text, void *unused) {
    (void)unused;
    if (type == WGPULoggingType_Warning) *(const char **)text = text_of(message);
}

TEST(warnings_go_to_the_logging_callback) {
    const char *warning = "";
    wgpuDeviceSetLoggingCallback(device, (WGPULoggingCallbackInfo){.callback = keep_warning, .userdata1 = &warning});
    EXPECT_LOG(NULL, make_shader("diagnostic(off, no_such_rule);"));
    CHECK_CONTAINS(warning, "no_such_rule");
}

// Counts only the entries that hold SPIR-V, which starts after a checksum of 32 bytes.
static void add_size(size_t key_size, const uint8_t *key, size_t size, const uint8_t *value, void *total,
                     void *unused) {
    (void)key_size, (void)key, (void)unused;
    const uint8_t spirv[] = {0x03, 0x02, 0x23, 0x07};
    if (size > 36 && memcmp(value + 32, spirv, 4) == 0) *(size_t *)total += size;
}

// The size of the shaders that a device with these toggles compiles, as its cache sees them.
static size_t compiled_size(const char *enabled, const char *disabled) {
    size_t total = 0;
    WGPUDawnCacheDeviceDescriptor cache = WGPU_DAWN_CACHE_DEVICE_DESCRIPTOR_INIT;
    cache.dawnStoreCacheDataCallbackInfo =
        (WGPUDawnStoreCacheDataCallbackInfo){.callback = add_size, .userdata1 = &total};
    WGPUDawnTogglesDescriptor toggles = {{&cache.chain, WGPUSType_DawnTogglesDescriptor}, 1, &enabled, 1, &disabled};
    use_device(open_device((WGPUDeviceDescriptor){.nextInChain = &toggles.chain}));
    CHECK_EQ(first_word(COMPUTE(OUT_WGSL WGSL(
        var<private> table = array(4u, 6u, 8u);
        @compute @workgroup_size(1) fn main() { out[0] = table[out[0] + 1] / (out[0] + 2); }
    ))), 3);
    return total;
}

TEST(toggles_drop_checks_only_when_asked) {
    size_t checked = compiled_size("no_such_toggle", "use_dxc");
    CHECK(compiled_size("disable_robustness", "") < checked);
    CHECK(compiled_size("disable_polyfills_on_integer_div_and_mod", "") < checked);
    CHECK_EQ(compiled_size("skip_validation", ""), checked);
    EXPECT_RULE("buffer/no-usage", make_buffer(WGPUBufferUsage_None, 4));

    const char *name = "disable_robustness";
    WGPUDawnTogglesDescriptor toggles = {{NULL, WGPUSType_DawnTogglesDescriptor}, 1, &name, 0, NULL};
    adapter = request_adapter(&(WGPURequestAdapterOptions){.nextInChain = &toggles.chain}).object;
    CHECK(compiled_size("", "") < checked);
    CHECK_EQ(compiled_size("", name), checked);
}

TEST(errors_can_be_injected) {
    EXPECT_RULE("program/injected", wgpuDeviceInjectError(device, WGPUErrorType_Validation, STR("two\nlines")));
    CHECK_CONTAINS(last_error(), "\"two\\nlines\"");
    EXPECT_RULE("argument/enum", wgpuDeviceInjectError(device, WGPUErrorType_NoError, STR("")));
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_OutOfMemory);
    wgpuDeviceInjectError(device, WGPUErrorType_OutOfMemory, STR("full"));
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_OutOfMemory);

    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderInjectValidationError(encoder, STR("late"));
    EXPECT_RULE("program/injected", finish(encoder));
}

TEST(a_loss_can_be_forced, .loses_device = true) {
    Outcome lost = {0};
    WGPUDevice doomed = open_device((WGPUDeviceDescriptor){.deviceLostCallbackInfo = on_lost(&lost, SPONTANEOUS)});
    wgpuDeviceForceLoss(doomed, WGPUDeviceLostReason_Destroyed, STR("on purpose"));
    CHECK_EQ(lost.status, WGPUDeviceLostReason_Destroyed);
    CHECK_CONTAINS(lost.message, "on purpose");
}

TEST(error_objects_are_invalid_but_quiet) {
    WGPUBufferDescriptor mapped = {.size = 8, .mappedAtCreation = true};
    WGPUBuffer buffer = OWN(wgpuDeviceCreateErrorBuffer(device, &mapped));
    CHECK(wgpuBufferGetMappedRange(buffer, 0, 8));
    wgpuBufferUnmap(buffer);
    EXPECT_RULE("object/invalid", wgpuQueueWriteBuffer(queue, buffer, 0, "1234", 4));

    WGPUTexture texture = OWN(wgpuDeviceCreateErrorTexture(device, &(WGPUTextureDescriptor){.size = {7, 1, 1}}));
    CHECK_EQ(wgpuTextureGetWidth(texture), 7);
    EXPECT_RULE("object/invalid", view_of(texture));

    WGPUTextureView view = OWN(wgpuTextureCreateErrorView(TEXTURE(0), NULL));
    WGPUBindGroupLayout layout = GROUP_LAYOUT({.texture.sampleType = WGPUTextureSampleType_Float});
    EXPECT_RULE("object/invalid", GROUP(layout, {.textureView = view}));

    WGPUComputePipeline compute = OWN(wgpuDeviceCreateErrorComputePipeline(device, STR("broken")));
    EXPECT_RULE("object/invalid", LAYOUT_OF(compute, 0));
    CHECK_CONTAINS(last_error(), "broken");
    WGPURenderPipeline render = OWN(wgpuDeviceCreateErrorRenderPipeline(device, STR("")));
    EXPECT_RULE("object/invalid", LAYOUT_OF(render, 0));
}

TEST(an_error_module_carries_its_message) {
    WGPUShaderModule module;
    WGPUShaderModuleDescriptor descriptor = {0};
    EXPECT_RULE("program/injected", module = OWN(wgpuDeviceCreateErrorShaderModule(device, &descriptor, STR("why"))));
    Outcome info = compilation_info(module);
    CHECK_EQ(info.diagnostic_count, 1);
    CHECK_CONTAINS(text_of(info.diagnostics[0].message), "why");
}

TEST(an_encoder_writes_in_order_with_its_other_commands) {
    WGPUBuffer source = BUFFER_OF(0, uint32_t, 1, 2), copy = BUFFER_OF(0, uint32_t, 0, 0);
    WGPUCommandEncoder encoder = begin_commands();
    uint32_t word = 7;
    wgpuCommandEncoderWriteBuffer(encoder, source, 4, &word, 4);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 0, copy, 0, 8);
    word = 8;
    wgpuCommandEncoderWriteBuffer(encoder, source, 4, &word, 4);
    // The data must outlast other uploads, however many come before the submit.
    for (int i = 0; i < 4; i++) read_buffer(make_buffer_with(0, pattern(1 << 20, i), 1 << 20));
    CHECK_BUFFER(source, 1, 2);
    submit(encoder);
    CHECK_BUFFER(copy, 1, 7);
    CHECK_BUFFER(source, 1, 8);

    encoder = begin_commands();
    wgpuCommandEncoderWriteBuffer(encoder, source, 8, &word, 4);
    EXPECT_RULE("copy/buffer-range", finish(encoder));
}

TEST(timestamps_inside_passes,
     .features = {WGPUFeatureName_TimestampQuery, WGPUFeatureName_ChromiumExperimentalTimestampQueryInsidePasses}) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Timestamp, 4);
    WGPUComputePipeline pipeline = COMPUTE(STORE_WGSL(out[0] + 1));
    WGPUBuffer out = make_storage(4);
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder compute = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(compute, pipeline);
    wgpuComputePassEncoderSetBindGroup(compute, 0, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 0, NULL);
    for (uint32_t i = 0; i < 3; i++) {
        wgpuComputePassEncoderDispatchWorkgroups(compute, 1, 1, 1);
        wgpuComputePassEncoderWriteTimestamp(compute, set, i > 0);
    }
    wgpuComputePassEncoderEnd(compute);
    WGPURenderPassEncoder render = begin_render(encoder, make_target(1, 1));
    wgpuRenderPassEncoderWriteTimestamp(render, set, 2);
    wgpuRenderPassEncoderEnd(render);
    const uint64_t *times = resolve(encoder, set, 4);
    CHECK(0 < times[0] && times[0] < times[1] && times[1] <= times[2]);
    CHECK_EQ(times[3], 0);
    CHECK_BUFFER(out, 3);

    encoder = begin_commands();
    render = begin_render(encoder, make_target(1, 1));
    for (int i = 0; i < 2; i++) wgpuRenderPassEncoderWriteTimestamp(render, set, 2);
    wgpuRenderPassEncoderEnd(render);
    EXPECT_RULE("query/repeated", finish(encoder));

    WGPUPassTimestampWrites writes = {NULL, set, 0, 1};
    WGPUComputePassDescriptor timed = {.timestampWrites = &writes};
    encoder = begin_commands();
    compute = OWN(wgpuCommandEncoderBeginComputePass(encoder, &timed));
    wgpuComputePassEncoderWriteTimestamp(compute, set, 1);
    wgpuComputePassEncoderEnd(compute);
    EXPECT_RULE("query/repeated", finish(encoder));
}

TEST(timestamps_inside_passes_need_their_feature, .features = {WGPUFeatureName_TimestampQuery}) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderWriteTimestamp(pass, make_query_set(WGPUQueryType_Timestamp, 1), 0);
    wgpuComputePassEncoderEnd(pass);
    EXPECT_RULE("feature/not-enabled", finish(encoder));
}

TEST(a_storage_buffer_can_be_mapped, .features = {WGPUFeatureName_BufferMapExtendedUsages}) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_MapWrite | WGPUBufferUsage_Storage, 4);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Write, 0, 4), WGPUMapAsyncStatus_Success);
    *(uint32_t *)wgpuBufferGetMappedRange(buffer, 0, 4) = 20;
    wgpuBufferUnmap(buffer);
    WGPUComputePipeline pipeline = COMPUTE(STORE_WGSL(out[0] + 1));
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = buffer}), 1);
    CHECK_BUFFER(buffer, 21);
}

TEST(unorm16_formats_render, .features = {WGPUFeatureName_Unorm16TextureFormats}) {
    WGPUTextureFormat format = WGPUTextureFormat_RG16Unorm;
    WGPUTexture target =
        TEXTURE(.format = format, .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc);
    draw(target, RENDER(GREEN_WGSL, .format = format), NULL);
    CHECK_TEXTURE(target, 0xffff0000);
    EXPECT_RULE("feature/not-enabled", TEXTURE(.format = WGPUTextureFormat_RG16Snorm));
}

TEST(chains_that_dawn_never_reads_may_be_garbage) {
    WGPUChainedStruct *garbage = (WGPUChainedStruct *)1;
    WGPUVertexAttribute attribute = {garbage, WGPUVertexFormat_Float32, 0, 0};
    WGPUVertexBufferLayout layout = {garbage, WGPUVertexStepMode_Vertex, 4, 1, &attribute};
    WGPUConstantEntry constant = {garbage, STR("unused"), 1};
    EXPECT_OK(RENDER("override unused: f32;" GREEN_WGSL, .buffer_count = 1, .buffers = &layout, .constant_count = 1,
                     .constants = &constant));
}
