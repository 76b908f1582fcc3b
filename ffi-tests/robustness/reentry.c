// A callback may release every handle, even the one that the call around it was made on. The census scribbles on what
// the library frees, so a call that goes on to use any of it crashes.
#include <webgpu/wgpu.h>

#include "census.h"
#include "harness.h"

static WGPUBuffer buffer;
static WGPUTexture texture;
static WGPUCommandEncoder encoder;
static WGPUComputePassEncoder pass;
static WGPUShaderModule module;
static bool released;

static void release_everything(void) {
    if (released) return;
    released = true;
    wgpuShaderModuleRelease(module);
    wgpuComputePassEncoderRelease(pass);
    wgpuCommandEncoderRelease(encoder);
    wgpuTextureRelease(texture);
    wgpuBufferRelease(buffer);
    wgpuQueueRelease(queue);
    // The queue lets go of what was destroyed.
    wgpuDevicePoll(device, true, NULL);
    wgpuDeviceRelease(device);
    wgpuAdapterRelease(adapter);
    wgpuInstanceRelease(instance);
}

#define IGNORED __attribute__((unused))
#define USERDATA IGNORED void *first, IGNORED void *second
#define RELEASER(name, ...) \
    static void name(__VA_ARGS__, USERDATA) { release_everything(); }
RELEASER(failed, IGNORED const WGPUDevice *of, IGNORED WGPUErrorType type, IGNORED WGPUStringView text)
RELEASER(lost, IGNORED const WGPUDevice *of, IGNORED WGPUDeviceLostReason reason, IGNORED WGPUStringView text)
RELEASER(logged, IGNORED WGPULoggingType type, IGNORED WGPUStringView text)
RELEASER(mapped, IGNORED WGPUMapAsyncStatus status, IGNORED WGPUStringView text)
RELEASER(done, IGNORED WGPUQueueWorkDoneStatus status, IGNORED WGPUStringView text)
RELEASER(popped, IGNORED WGPUPopErrorScopeStatus status, IGNORED WGPUErrorType type, IGNORED WGPUStringView text)
RELEASER(compiled, IGNORED WGPUCompilationInfoRequestStatus status, IGNORED const WGPUCompilationInfo *info)

static void got_adapter(IGNORED WGPURequestAdapterStatus status, WGPUAdapter made, IGNORED WGPUStringView text,
                        USERDATA) {
    if (adapter) {
        wgpuAdapterRelease(made);
        release_everything();
    } else {
        adapter = made;
    }
}

static void request(void) {
    wgpuInstanceRequestAdapter(instance, NULL, (WGPURequestAdapterCallbackInfo){NULL, SPONTANEOUS, got_adapter, 0, 0});
}

static WGPUShaderModule compile(const char *code) {
    WGPUShaderSourceWGSL source = {{NULL, WGPUSType_ShaderSourceWGSL}, STR(code)};
    return wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

// The harness owns none of these.
static void open_everything(void) {
    released = false;
    adapter = NULL;
    instance = wgpuCreateInstance(NULL);
    request();
    WGPUDeviceDescriptor descriptor = {
        .deviceLostCallbackInfo = {.mode = SPONTANEOUS, .callback = lost},
        .uncapturedErrorCallbackInfo = {.callback = failed},
    };
    device = wgpuAdapterCreateDevice(adapter, &descriptor);
    CHECK(device);
    wgpuDeviceSetLoggingCallback(device, (WGPULoggingCallbackInfo){.callback = logged});
    queue = wgpuDeviceGetQueue(device);
    WGPUBufferDescriptor memory = {.usage = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, .size = 4};
    buffer = wgpuDeviceCreateBuffer(device, &memory);
    WGPUTextureDescriptor image = WGPU_TEXTURE_DESCRIPTOR_INIT;
    image.usage = WGPUTextureUsage_TextureBinding;
    image.format = WGPUTextureFormat_R8Unorm;
    image.size = (WGPUExtent3D){1, 1, 1};
    texture = wgpuDeviceCreateTexture(device, &image);
    encoder = wgpuDeviceCreateCommandEncoder(device, NULL);
    pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    module = compile("");
}

// Leaves a mapping pending behind a write.
static WGPUFuture map(WGPUMapMode mode, WGPUCallbackMode when) {
    wgpuQueueWriteBuffer(queue, buffer, 0, &(uint32_t){1}, 4);
    return wgpuBufferMapAsync(buffer, mode, 0, 4, (WGPUBufferMapCallbackInfo){.mode = when, .callback = mapped});
}

static void end_encoder(void) {
    wgpuComputePassEncoderEnd(pass);
    wgpuCommandBufferRelease(wgpuCommandEncoderFinish(encoder, NULL));
}

static Census start(const char *call) {
    in_case("%s", call);
    Census before = take_census();
    open_everything();
    return before;
}

// The first round fills the library's caches.
#define RELEASES_IN(...)                                                             \
    for (int round = 0; round < 2; round++) {                                        \
        Census before = start(#__VA_ARGS__);                                         \
        __VA_ARGS__;                                                                 \
        CHECK(released);                                                             \
        if (round) CHECK_EQ(settled_census(before.threads).blocks, before.blocks);   \
    }

static void watch(void) { watch_library_at(wgpuGetProcAddress(STR("wgpuCreateInstance"))); }

TEST(the_callback_of_an_error_releases_everything, .bare = true) {
    watch();
    RELEASES_IN(wgpuSamplerRelease(wgpuDeviceCreateSampler(device, &(WGPUSamplerDescriptor){0})));
    RELEASES_IN(wgpuBufferRelease(wgpuDeviceCreateBuffer(device, NULL)));
    RELEASES_IN(wgpuTextureRelease(wgpuDeviceCreateTexture(device, NULL)));
    RELEASES_IN(wgpuTextureViewRelease(wgpuTextureCreateView(texture, &(WGPUTextureViewDescriptor){0})));
    RELEASES_IN(wgpuShaderModuleRelease(compile("}")));
    RELEASES_IN(wgpuShaderModuleRelease(compile("diagnostic(off, unheard_of);")));
    RELEASES_IN(wgpuShaderModuleRelease(
        wgpuDeviceCreateErrorShaderModule(device, &WGPU_SHADER_MODULE_DESCRIPTOR_INIT, STR(""))));
    RELEASES_IN(wgpuCommandBufferRelease(wgpuCommandEncoderFinish(encoder, NULL)));
    RELEASES_IN(end_encoder(), wgpuComputePassEncoderRelease(wgpuCommandEncoderBeginComputePass(encoder, NULL)));
    RELEASES_IN(end_encoder(), wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1));
    RELEASES_IN(end_encoder(), wgpuComputePassEncoderEnd(pass));
    RELEASES_IN(wgpuQueueWriteBuffer(queue, buffer, 1, "four", 4));
    RELEASES_IN(wgpuQueueSubmit(queue, 1, NULL));
    RELEASES_IN(map(WGPUMapMode_Write, SPONTANEOUS));
}

TEST(the_callback_of_a_future_releases_everything, .bare = true) {
    watch();
    RELEASES_IN(map(WGPUMapMode_Read, SPONTANEOUS), wgpuBufferUnmap(buffer));
    RELEASES_IN(map(WGPUMapMode_Read, SPONTANEOUS), wgpuBufferDestroy(buffer));
    RELEASES_IN(map(WGPUMapMode_Read, SPONTANEOUS), wgpuDevicePoll(device, true, NULL));
    RELEASES_IN(map(WGPUMapMode_Read, SPONTANEOUS), wgpuDeviceDestroy(device));
    RELEASES_IN(map(WGPUMapMode_Read, SPONTANEOUS); while (!released) wgpuQueueSubmit(queue, 0, NULL));
    RELEASES_IN(map(WGPUMapMode_Read, PROCESS); while (!released) wgpuInstanceProcessEvents(instance));
    RELEASES_IN(WGPUFutureWaitInfo wait = {map(WGPUMapMode_Read, WAIT), false};
                while (!released) wgpuInstanceWaitAny(instance, 1, &wait, 0));
    RELEASES_IN(wgpuQueueOnSubmittedWorkDone(queue, (WGPUQueueWorkDoneCallbackInfo){NULL, SPONTANEOUS, done, 0, 0});
                while (!released) wgpuQueueSubmit(queue, 0, NULL));
    RELEASES_IN(wgpuDevicePopErrorScope(device, (WGPUPopErrorScopeCallbackInfo){NULL, SPONTANEOUS, popped, 0, 0}));
    RELEASES_IN(
        wgpuShaderModuleGetCompilationInfo(module, (WGPUCompilationInfoCallbackInfo){0, SPONTANEOUS, compiled, 0, 0}));
    RELEASES_IN(wgpuDeviceForceLoss(device, WGPUDeviceLostReason_Destroyed, STR("")));
    RELEASES_IN(request());
}
