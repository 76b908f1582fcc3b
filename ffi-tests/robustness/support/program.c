#include "program.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#define WGSL(...) #__VA_ARGS__
#define WAIT WGPUCallbackMode_WaitAnyOnly
#define USERDATA void *slot, __attribute__((unused)) void *unused

// Where a callback leaves what it was given.
typedef struct {
    atomic_uint calls;
    bool succeeded;
    void *object;
} Slot;

static Record record;
static Slot slots[16];
static WGPUInstance instance;
static WGPUDevice device;
static WGPUQueue queue;

static struct {
    void *handle;
    void (*release)(void *);
} held[64];
static size_t held_count;

static void *hold(void *handle, void (*release)(void *)) {
    held[held_count].handle = handle;
    held[held_count].release = release;
    held_count += handle != NULL;
    return handle;
}

#define HOLD(Type, ...) ((WGPU##Type)hold((__VA_ARGS__), (void (*)(void *))wgpu##Type##Release))
#define CREATE(Type, ...) HOLD(Type, wgpuDeviceCreate##Type(device, &(WGPU##Type##Descriptor){__VA_ARGS__}))

static void note(WGPUStringView message) {
    char text[sizeof record.first_message];
    snprintf(text, sizeof text, "%.*s", (int)message.length, message.length ? message.data : "");
    bool panicked = strstr(text, "internal/panic");
    if (!record.first_message[0] || (panicked && !record.panicked)) strcpy(record.first_message, text);
    record.panicked |= panicked;
}

static void fill(Slot *slot, bool succeeded, void *object, WGPUStringView message) {
    if (!succeeded) note(message);
    slot->succeeded = succeeded;
    slot->object = object;
    slot->calls++;
}

static void count_error(WGPUErrorType type, WGPUStringView message) {
    record.out_of_memory += type == WGPUErrorType_OutOfMemory;
    record.internal += type == WGPUErrorType_Internal;
    note(message);
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message, USERDATA) {
    fill(slot, status == WGPURequestAdapterStatus_Success, adapter, message);
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice opened, WGPUStringView message, USERDATA) {
    fill(slot, status == WGPURequestDeviceStatus_Success, opened, message);
}

static void on_pipeline(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline made, WGPUStringView text, USERDATA) {
    record.internal += status == WGPUCreatePipelineAsyncStatus_InternalError;
    fill(slot, status == WGPUCreatePipelineAsyncStatus_Success, made, text);
}

static void on_map(WGPUMapAsyncStatus status, WGPUStringView message, USERDATA) {
    fill(slot, status == WGPUMapAsyncStatus_Success, NULL, message);
}

static void on_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, USERDATA) {
    fill(slot, status == WGPUQueueWorkDoneStatus_Success, NULL, message);
}

static void on_pop(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, USERDATA) {
    count_error(type, message);
    fill(slot, status == WGPUPopErrorScopeStatus_Success, NULL, message);
}

static void on_lost(const WGPUDevice *source, WGPUDeviceLostReason reason, WGPUStringView message, USERDATA) {
    (void)source;
    record.lost = reason == WGPUDeviceLostReason_Unknown;
    fill(slot, !record.lost, NULL, message);
}

static void on_error(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message, USERDATA) {
    (void)source, (void)slot;
    count_error(type, message);
}

#define CALLBACK(Name, when, function) \
    ((WGPU##Name##CallbackInfo){.mode = when, .callback = function, .userdata1 = &slots[record.futures++]})

// Of the future that was started last.
static Slot *wait_for(WGPUFuture future) {
    wgpuInstanceWaitAny(instance, 1, &(WGPUFutureWaitInfo){.future = future}, UINT64_MAX);
    return &slots[record.futures - 1];
}

static bool open_device(void) {
    WGPUInstanceFeatureName timed = WGPUInstanceFeatureName_TimedWaitAny;
    WGPUInstanceDescriptor wanted = {.requiredFeatureCount = 1, .requiredFeatures = &timed};
    instance = HOLD(Instance, wgpuCreateInstance(&wanted));
    WGPUFuture future = wgpuInstanceRequestAdapter(instance, NULL, CALLBACK(RequestAdapter, WAIT, on_adapter));
    WGPUAdapter adapter = HOLD(Adapter, wait_for(future)->object);
    if (!adapter) return false;
    WGPUDeviceDescriptor descriptor = {
        .deviceLostCallbackInfo = CALLBACK(DeviceLost, WGPUCallbackMode_AllowSpontaneous, on_lost),
        .uncapturedErrorCallbackInfo.callback = on_error,
    };
    future = wgpuAdapterRequestDevice(adapter, &descriptor, CALLBACK(RequestDevice, WAIT, on_device));
    device = HOLD(Device, wait_for(future)->object);
    if (device) queue = HOLD(Queue, wgpuDeviceGetQueue(device));
    return device;
}

// The compute pass makes the arguments of the draw, which shows the sum of a texel, an unwritten texel and a uniform.
static const char code[] = WGSL(
    @group(0) @binding(0) var<storage, read_write> arguments: vec4u;
    @compute @workgroup_size(1) fn prepare() { arguments += vec4(3, 1, 0, 0); }

    @group(0) @binding(1) var picture: texture_2d_array<f32>;
    @group(0) @binding(2) var nearest: sampler;
    @group(0) @binding(3) var<uniform> tint: vec4f;
    @vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
        return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);
    }
    @fragment fn shade() -> @location(0) vec4f {
        return textureSample(picture, nearest, vec2(0), 0) + textureSample(picture, nearest, vec2(0), 1) + tint;
    }
);

static WGPUTexture create_texture(WGPUTextureUsage usage, uint32_t layers, uint32_t samples) {
    return CREATE(Texture, .usage = usage, .size = {1, 1, layers}, .format = WGPUTextureFormat_RGBA8Unorm,
                  .mipLevelCount = 1, .sampleCount = samples);
}

static WGPUTextureView view_of(WGPUTexture texture) { return HOLD(TextureView, wgpuTextureCreateView(texture, NULL)); }

static WGPUFuture start_compute_pipeline(WGPUShaderModule module) {
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = module;
    return wgpuDeviceCreateComputePipelineAsync(device, &descriptor,
                                                CALLBACK(CreateComputePipelineAsync, WAIT, on_pipeline));
}

static void record_compute(WGPUCommandEncoder encoder, WGPUShaderModule module, WGPUBuffer arguments) {
    WGPUComputePipeline pipeline = HOLD(ComputePipeline, wait_for(start_compute_pipeline(module))->object);
    if (!pipeline) return;
    WGPUBindGroupLayout layout = HOLD(BindGroupLayout, wgpuComputePipelineGetBindGroupLayout(pipeline, 0));
    WGPUBindGroup group = CREATE(BindGroup, .layout = layout, .entryCount = 1,
                                 .entries = &(WGPUBindGroupEntry){.buffer = arguments, .size = 16});
    WGPUComputePassEncoder pass = HOLD(ComputePassEncoder, wgpuCommandEncoderBeginComputePass(encoder, NULL));
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);
}

static WGPUBindGroup create_material(WGPURenderPipeline pipeline) {
    WGPUTexture picture = create_texture(WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst, 2, 1);
    wgpuQueueWriteTexture(queue, &(WGPUTexelCopyTextureInfo){.texture = picture}, (uint8_t[]){255, 0, 0, 0}, 4,
                          &WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT, &(WGPUExtent3D){1, 1, 1});
    WGPUBuffer tint = CREATE(Buffer, .usage = WGPUBufferUsage_Uniform, .size = 16, .mappedAtCreation = true);
    if (tint) {
        wgpuBufferWriteMappedRange(tint, 0, (float[]){0, 0, 1, 1}, 16);
        wgpuBufferUnmap(tint);
    }
    WGPUBindGroupEntry entries[] = {
        {.binding = 1, .textureView = view_of(picture)},
        {.binding = 2, .sampler = HOLD(Sampler, wgpuDeviceCreateSampler(device, NULL))},
        {.binding = 3, .buffer = tint, .size = 16},
    };
    WGPUBindGroupLayout layout = HOLD(BindGroupLayout, wgpuRenderPipelineGetBindGroupLayout(pipeline, 0));
    return CREATE(BindGroup, .layout = layout, .entryCount = 3, .entries = entries);
}

static WGPURenderBundle record_bundle(WGPUShaderModule module, WGPUBuffer arguments) {
    WGPUColorTargetState target = {.format = WGPUTextureFormat_RGBA8Unorm, .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState fragment = {
        .module = module, .entryPoint = WGPU_STRING_VIEW_INIT, .targetCount = 1, .targets = &target};
    WGPURenderPipeline pipeline =
        CREATE(RenderPipeline, .vertex = {.module = module, .entryPoint = WGPU_STRING_VIEW_INIT},
               .multisample = {.count = 4, .mask = ~0u}, .fragment = &fragment);
    WGPURenderBundleEncoder encoder =
        CREATE(RenderBundleEncoder, .colorFormatCount = 1, .colorFormats = &target.format, .sampleCount = 4);
    wgpuRenderBundleEncoderSetPipeline(encoder, pipeline);
    wgpuRenderBundleEncoderSetBindGroup(encoder, 0, create_material(pipeline), 0, NULL);
    wgpuRenderBundleEncoderDrawIndirect(encoder, arguments, 0);
    return HOLD(RenderBundle, wgpuRenderBundleEncoderFinish(encoder, NULL));
}

// Leaves the texel at offset 0 of the results, and the count of samples at offset 8.
static void record_render(WGPUCommandEncoder encoder, WGPURenderBundle bundle, WGPUBuffer results) {
    WGPUTexture target = create_texture(WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc, 1, 1);
    WGPURenderPassColorAttachment color = WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT;
    color.view = view_of(create_texture(WGPUTextureUsage_RenderAttachment, 1, 4));
    color.resolveTarget = view_of(target);
    color.loadOp = WGPULoadOp_Load;
    color.storeOp = WGPUStoreOp_Discard;
    WGPUQuerySet queries = CREATE(QuerySet, .type = WGPUQueryType_Occlusion, .count = 1);
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .occlusionQuerySet = queries};
    WGPURenderPassEncoder pass = HOLD(RenderPassEncoder, wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    wgpuRenderPassEncoderExecuteBundles(pass, 1, &bundle);
    // The query is empty, because lavapipe 22 crashes on an indirect draw inside one.
    wgpuRenderPassEncoderBeginOcclusionQuery(pass, 0);
    wgpuRenderPassEncoderEndOcclusionQuery(pass);
    wgpuRenderPassEncoderEnd(pass);

    WGPUBuffer counts = CREATE(Buffer, .usage = WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc, .size = 8);
    wgpuCommandEncoderResolveQuerySet(encoder, queries, 0, 1, counts, 0);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, counts, 0, results, 8, 8);
    WGPUTexelCopyBufferInfo to = {WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT, results};
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &(WGPUTexelCopyTextureInfo){.texture = target}, &to,
                                          &(WGPUExtent3D){1, 1, 1});
}

static void submit(WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = HOLD(CommandBuffer, wgpuCommandEncoderFinish(encoder, NULL));
    wgpuQueueSubmit(queue, 1, &commands);
}

static void run_frame(Ending ending) {
    WGPUShaderSourceWGSL source = {{NULL, WGPUSType_ShaderSourceWGSL}, {code, WGPU_STRLEN}};
    WGPUShaderModule module = CREATE(ShaderModule, .nextInChain = &source.chain);
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_OutOfMemory);
    WGPUBuffer arguments = CREATE(Buffer, .usage = WGPUBufferUsage_Storage | WGPUBufferUsage_Indirect, .size = 16);
    WGPUBuffer results = CREATE(Buffer, .usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, .size = 16);
    wait_for(wgpuDevicePopErrorScope(device, CALLBACK(PopErrorScope, WAIT, on_pop)));

    // A short recording reaches the driver at submit, and one with a bundle when it is finished.
    WGPUCommandEncoder first = CREATE(CommandEncoder, 0), second = CREATE(CommandEncoder, 0);
    record_compute(first, module, arguments);
    submit(first);
    record_render(second, record_bundle(module, arguments), results);
    submit(second);
    wgpuBufferDestroy(arguments);

    wgpuQueueOnSubmittedWorkDone(queue, CALLBACK(QueueWorkDone, WGPUCallbackMode_AllowProcessEvents, on_done));
    WGPUFuture mapping = wgpuBufferMapAsync(results, WGPUMapMode_Read, 0, 16, CALLBACK(BufferMap, WAIT, on_map));
    if (ending == LEAVE_WORK_IN_FLIGHT) {
        for (int i = 0; i < 4; i++) start_compute_pipeline(module);
        return;
    }
    uint32_t words[4];
    bool read = wait_for(mapping)->succeeded && wgpuBufferReadMappedRange(results, 0, words, 16) == WGPUStatus_Success;
    record.right = read && words[0] == 0xffff00ff && words[1] == 0 && words[2] == 0;
    wgpuInstanceProcessEvents(instance);
}

Record run_program(Ending ending) {
    record = (Record){0};
    memset(slots, 0, sizeof slots);
    record.no_device = !open_device();
    if (!record.no_device) run_frame(ending);
    if (ending == LEAVE_WORK_IN_FLIGHT) return record;
    for (; held_count; held_count--) held[held_count - 1].release(held[held_count - 1].handle);
    for (unsigned i = 0; i < record.futures; i++) record.completed_once += slots[i].calls == 1;
    return record;
}

bool is_clean(const Record *clean) {
    return clean->right && clean->completed_once == clean->futures && !clean->first_message[0] && !clean->lost;
}
