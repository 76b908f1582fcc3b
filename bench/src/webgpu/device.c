// Opening a device, submitting and waiting. Any error or device loss ends the process.
#include "driver.h"

#include <stdio.h>

Procs wgpu;
WGPUDevice device;
WGPUQueue queue;

static WGPUInstance instance;
static WGPUAdapter adapter;
// Null unless the library lacks wgpuInstanceWaitAny.
static WGPUBool (*poll_device)(WGPUDevice device, WGPUBool wait, const uint64_t *submission);
// A callback runs only while its future is awaited; it sets this and `await` clears it.
static bool settled;
static bool closing;

// Arguments for "%.*s". WGPU_STRLEN becomes -1, which printf takes as "up to the terminator".
#define PRINTED(view) (int)(view).length, (view).data ? (view).data : ""

void settle(bool success, const char *what, WGPUStringView message) {
    if (!success) fail("%s failed: %.*s", what, PRINTED(message));
    settled = true;
}

void await(WGPUFuture future) {
    if (!poll_device) {
        WGPUFutureWaitInfo wait = {.future = future};
        if (wgpu.InstanceWaitAny(instance, 1, &wait, UINT64_MAX) != WGPUWaitStatus_Success) fail("a wait failed");
    } else if (device) {
        poll_device(device, true, NULL);
    }
    if (!settled) fail("a wait returned before its callback ran");
    settled = false;
}

static void on_adapter(WGPURequestAdapterStatus status, WGPUAdapter result, WGPUStringView message, NO_USERDATA) {
    settle(status == WGPURequestAdapterStatus_Success, "requesting a Vulkan adapter", message);
    adapter = result;
}

static void on_device(WGPURequestDeviceStatus status, WGPUDevice result, WGPUStringView message, NO_USERDATA) {
    settle(status == WGPURequestDeviceStatus_Success, "requesting a device", message);
    device = result;
}

static void on_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, NO_USERDATA) {
    settle(status == WGPUQueueWorkDoneStatus_Success, "submitted work", message);
}

static void on_error(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message, NO_USERDATA) {
    (void)source;
    fail("error of type %d: %.*s", (int)type, PRINTED(message));
}

static void on_lost(const WGPUDevice *source, WGPUDeviceLostReason reason, WGPUStringView message, NO_USERDATA) {
    (void)source;
    if (!closing) fail("device lost for reason %d: %.*s", (int)reason, PRINTED(message));
}

static Adapter describe_adapter(void) {
    WGPUAdapterInfo info = {0};
    if (wgpu.AdapterGetInfo(adapter, &info) != WGPUStatus_Success) fail("the adapter does not describe itself");
    Adapter result = {
        .vendor_id = info.vendorID,
        .device_id = info.deviceID,
        .is_cpu = info.adapterType == WGPUAdapterType_CPU,
    };
    snprintf(result.name, sizeof result.name, "%.*s", PRINTED(info.device));
    return result;
}

void load_procs(void) {
#define X(name) wgpu.name = (WGPUProc##name)find_proc("wgpu" #name);
    PROCS(X)
#undef X
    if (settings.polls) poll_device = (WGPUBool(*)(WGPUDevice, WGPUBool, const uint64_t *))find_proc("wgpuDevicePoll");
}

Adapter open_device(void) {
    instance = wgpu.CreateInstance(&(WGPUInstanceDescriptor){
        .requiredFeatureCount = !settings.polls,
        .requiredFeatures = &(WGPUInstanceFeatureName){WGPUInstanceFeatureName_TimedWaitAny},
    });
    if (!instance) fail("creating an instance failed");

    WGPURequestAdapterOptions options = {
        .powerPreference = WGPUPowerPreference_HighPerformance,
        .backendType = WGPUBackendType_Vulkan,
    };
    await(wgpu.InstanceRequestAdapter(instance, &options, CALLBACK(WGPURequestAdapterCallbackInfo, on_adapter)));

    WGPUDeviceDescriptor descriptor = {
        .requiredFeatureCount = settings.thread_feature != 0,
        .requiredFeatures = &(WGPUFeatureName){(WGPUFeatureName)settings.thread_feature},
        .deviceLostCallbackInfo = {.mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_lost},
        .uncapturedErrorCallbackInfo = {.callback = on_error},
    };
    await(wgpu.AdapterRequestDevice(adapter, &descriptor, CALLBACK(WGPURequestDeviceCallbackInfo, on_device)));
    queue = wgpu.DeviceGetQueue(device);
    return describe_adapter();
}

void close_device(void) {
    closing = true;
    wgpu.DeviceDestroy(device);
    wgpu.QueueRelease(queue);
    wgpu.DeviceRelease(device);
    wgpu.AdapterRelease(adapter);
    wgpu.InstanceRelease(instance);
}

void wait_until_done(void) {
    await(wgpu.QueueOnSubmittedWorkDone(queue, CALLBACK(WGPUQueueWorkDoneCallbackInfo, on_done)));
}

WGPUCommandBuffer finish(WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = wgpu.CommandEncoderFinish(encoder, NULL);
    wgpu.CommandEncoderRelease(encoder);
    return commands;
}

void submit(size_t count, const WGPUCommandBuffer *commands) {
    wgpu.QueueSubmit(queue, count, commands);
    for (size_t i = 0; i < count; i++) wgpu.CommandBufferRelease(commands[i]);
}

void finish_and_submit(WGPUCommandEncoder encoder) {
    submit(1, &(WGPUCommandBuffer){finish(encoder)});
}
