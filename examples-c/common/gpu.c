#include "gpu.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

// The arguments of "%.*s".
#define PRINT(view) (int)(view).length, (view).data

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fflush(stdout);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    // A callback may be running inside the library, so exit handlers are not safe.
    _Exit(EXIT_FAILURE);
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message,
                       void *gpu, void *unused) {
    (void)unused;
    if (status != WGPURequestAdapterStatus_Success) die("No adapter: %.*s", PRINT(message));
    ((Gpu *)gpu)->adapter = adapter;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void *gpu,
                      void *unused) {
    (void)unused;
    if (status != WGPURequestDeviceStatus_Success) die("No device: %.*s", PRINT(message));
    ((Gpu *)gpu)->device = device;
}

static void on_map(WGPUMapAsyncStatus status, WGPUStringView message, void *unused1, void *unused2) {
    (void)unused1, (void)unused2;
    if (status != WGPUMapAsyncStatus_Success) die("Cannot map: %.*s", PRINT(message));
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message, void *unused1,
                     void *unused2) {
    (void)device, (void)type, (void)unused1, (void)unused2;
    die("%.*s", PRINT(message));
}

static void on_lost(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *unused1, void *unused2) {
    (void)device, (void)unused1, (void)unused2;
    if (reason == WGPUDeviceLostReason_Unknown) die("The device was lost: %.*s", PRINT(message));
}

static void wait_for(const Gpu *gpu, WGPUFuture future) {
    WGPUFutureWaitInfo wait = {.future = future};
    if (wgpuInstanceWaitAny(gpu->instance, 1, &wait, UINT64_MAX) != WGPUWaitStatus_Success) die("Cannot wait");
}

WGPUInstance create_instance(void) {
    WGPUInstanceFeatureName blocking = WGPUInstanceFeatureName_TimedWaitAny;
    WGPUInstanceDescriptor descriptor = {.requiredFeatureCount = 1, .requiredFeatures = &blocking};
    WGPUInstance instance = wgpuCreateInstance(&descriptor);
    if (!instance) die("No instance");
    return instance;
}

Gpu gpu_open(WGPUInstance instance, WGPUSurface surface) {
    Gpu gpu = {.instance = instance};
    WGPURequestAdapterOptions options = {.compatibleSurface = surface};
    WGPURequestAdapterCallbackInfo keep_adapter = {
        .mode = WGPUCallbackMode_WaitAnyOnly, .callback = on_adapter, .userdata1 = &gpu};
    wait_for(&gpu, wgpuInstanceRequestAdapter(instance, &options, keep_adapter));

    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    wgpuAdapterGetInfo(gpu.adapter, &info);
    printf("Adapter: %.*s\n", PRINT(info.device));
    wgpuAdapterInfoFreeMembers(info);

    WGPUDeviceDescriptor descriptor = {
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_lost},
        .uncapturedErrorCallbackInfo = {.callback = on_error},
    };
    WGPURequestDeviceCallbackInfo keep_device = {
        .mode = WGPUCallbackMode_WaitAnyOnly, .callback = on_device, .userdata1 = &gpu};
    wait_for(&gpu, wgpuAdapterRequestDevice(gpu.adapter, &descriptor, keep_device));
    gpu.queue = wgpuDeviceGetQueue(gpu.device);
    return gpu;
}

void gpu_close(const Gpu *gpu) {
    wgpuQueueRelease(gpu->queue);
    wgpuDeviceRelease(gpu->device);
    wgpuAdapterRelease(gpu->adapter);
    wgpuInstanceRelease(gpu->instance);
}

WGPUShaderModule gpu_shader(const Gpu *gpu, const char *wgsl) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = STR(wgsl)};
    return wgpuDeviceCreateShaderModule(gpu->device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

WGPUBuffer gpu_buffer(const Gpu *gpu, WGPUBufferUsage usage, const void *data, size_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(gpu->device, &descriptor);
    if (data) wgpuQueueWriteBuffer(gpu->queue, buffer, 0, data, size);
    return buffer;
}

WGPUTexture gpu_texture(const Gpu *gpu, WGPUTextureUsage usage, WGPUTextureFormat format, uint32_t width,
                        uint32_t height, uint32_t samples) {
    WGPUTextureDescriptor descriptor = WGPU_TEXTURE_DESCRIPTOR_INIT;
    descriptor.usage = usage;
    descriptor.format = format;
    descriptor.size.width = width;
    descriptor.size.height = height;
    descriptor.sampleCount = samples;
    return wgpuDeviceCreateTexture(gpu->device, &descriptor);
}

WGPUTextureView into_view(WGPUTexture texture) {
    WGPUTextureView view = wgpuTextureCreateView(texture, NULL);
    wgpuTextureRelease(texture);
    return view;
}

WGPUBindGroup gpu_group(const Gpu *gpu, WGPUBindGroupLayout layout, size_t count, WGPUBindGroupEntry *entries) {
    for (uint32_t i = 0; i < count; i++) {
        entries[i].binding = i;
        if (entries[i].size == 0) entries[i].size = WGPU_WHOLE_SIZE;
    }
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = count, .entries = entries};
    WGPUBindGroup group = wgpuDeviceCreateBindGroup(gpu->device, &descriptor);
    wgpuBindGroupLayoutRelease(layout);
    return group;
}

WGPURenderPassColorAttachment clear_to(WGPUTextureView view, WGPUColor color) {
    WGPURenderPassColorAttachment attachment = WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT;
    attachment.view = view;
    attachment.loadOp = WGPULoadOp_Clear;
    attachment.storeOp = WGPUStoreOp_Store;
    attachment.clearValue = color;
    return attachment;
}

void gpu_submit(const Gpu *gpu, WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpuCommandEncoderFinish(encoder, NULL);
    wgpuQueueSubmit(gpu->queue, 1, &commands);
    wgpuCommandBufferRelease(commands);
    wgpuCommandEncoderRelease(encoder);
}

const void *gpu_read(const Gpu *gpu, WGPUBuffer buffer) {
    WGPUBufferMapCallbackInfo check = {.mode = WGPUCallbackMode_WaitAnyOnly, .callback = on_map};
    size_t size = wgpuBufferGetSize(buffer);
    wait_for(gpu, wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, size, check));
    return wgpuBufferGetConstMappedRange(buffer, 0, size);
}
