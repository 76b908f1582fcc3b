#include "fixture.h"

#include <string.h>

#include "own.h"

WGPUInstance instance;
WGPUAdapter adapter;
WGPUDevice device;
WGPUQueue queue;
WGPULimits limits;
Outcome device_lost;

static _Thread_local Outcome last_scope;

static WGPUInstance instance_with(size_t count, const WGPUInstanceFeatureName *features) {
    WGPUInstanceDescriptor descriptor = {.requiredFeatureCount = count, .requiredFeatures = features};
    WGPUInstance opened = OWN(wgpuCreateInstance(&descriptor));
    if (!opened) FAIL("no instance");
    return opened;
}

WGPUInstance open_instance(void) {
    static const WGPUInstanceFeatureName features[] = {
        WGPUInstanceFeatureName_TimedWaitAny,
        WGPUInstanceFeatureName_ShaderSourceSPIRV,
        WGPUInstanceFeatureName_MultipleDevicesPerAdapter,
    };
    return instance_with(COUNT(features), features);
}

WGPUInstance open_plain_instance(void) {
    return instance_with(1, &(WGPUInstanceFeatureName){WGPUInstanceFeatureName_TimedWaitAny});
}

void wait_for(WGPUFuture future) {
    WGPUFutureWaitInfo wait = {.future = future};
    WGPUWaitStatus status = wgpuInstanceWaitAny(instance, 1, &wait, UINT64_MAX);
    if (status != WGPUWaitStatus_Success || !wait.completed) FAIL("WaitAny gave status %d", status);
}

void wait_for_queue(void) {
    Outcome done = {0};
    wait_for(wgpuQueueOnSubmittedWorkDone(queue, on_work_done(&done, WAIT)));
    if (done.status != WGPUQueueWorkDoneStatus_Success) FAIL("the queue failed: %s", done.message);
}

Outcome request_adapter(const WGPURequestAdapterOptions *options) {
    Outcome outcome = {0};
    wait_for(wgpuInstanceRequestAdapter(instance, options, on_adapter(&outcome, WAIT)));
    return outcome;
}

static void fail_on_error(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message,
                          void *userdata1, void *userdata2) {
    (void)source, (void)userdata1, (void)userdata2;
    FAIL("uncaptured error of type %d: %s", type, text_of(message));
}

static void fail_on_loss(const WGPUDevice *source, WGPUDeviceLostReason reason, WGPUStringView message,
                         void *outcome, void *userdata2) {
    if (reason == WGPUDeviceLostReason_Unknown) FAIL("the device was lost: %s", text_of(message));
    if (outcome) on_lost(outcome, SPONTANEOUS).callback(source, reason, message, outcome, userdata2);
}

static WGPUDeviceLostCallbackInfo watch_for_loss(Outcome *outcome) {
    return (WGPUDeviceLostCallbackInfo){.mode = SPONTANEOUS, .callback = fail_on_loss, .userdata1 = outcome};
}

Outcome request_device(WGPUDeviceDescriptor descriptor) {
    if (!descriptor.uncapturedErrorCallbackInfo.callback) {
        descriptor.uncapturedErrorCallbackInfo.callback = fail_on_error;
    }
    if (!descriptor.deviceLostCallbackInfo.callback) descriptor.deviceLostCallbackInfo = watch_for_loss(NULL);
    Outcome outcome = {0};
    wait_for(wgpuAdapterRequestDevice(adapter, &descriptor, on_device(&outcome, WAIT)));
    return outcome;
}

WGPUDevice open_device(WGPUDeviceDescriptor descriptor) {
    Outcome outcome = request_device(descriptor);
    if (!outcome.object) FAIL("no device: %s", outcome.message);
    return outcome.object;
}

void use_device(WGPUDevice chosen) {
    device = chosen;
    queue = OWN(wgpuDeviceGetQueue(device));
    if (wgpuDeviceGetLimits(device, &limits) != WGPUStatus_Success) FAIL("the device has no limits");
}

static WGPULimits required_limits(const Test *test) {
    WGPULimits best = WGPU_LIMITS_INIT;
    if (wgpuAdapterGetLimits(adapter, &best) != WGPUStatus_Success) FAIL("the adapter has no limits");
    WGPULimits required = WGPU_LIMITS_INIT;
    if (test->best_limits) required = best;
#define REQUIRE(name, better)                                                              \
    if (test->limits.name) {                                                               \
        if (test->limits.name better best.name) skip("the adapter falls short in " #name); \
        required.name = test->limits.name;                                                 \
    }
    LIMITS(REQUIRE)
    return required;
}

void open_fixture(const Test *test) {
    device_lost = (Outcome){0};
    instance = open_instance();
    Outcome found = request_adapter(NULL);
    if (!found.object) FAIL("no adapter: %s", found.message);
    adapter = found.object;

    size_t count = 0;
    for (; count < COUNT(test->features) && test->features[count]; count++) {
        WGPUFeatureName feature = test->features[count];
        if (!wgpuAdapterHasFeature(adapter, feature)) skip("the adapter lacks feature 0x%x", feature);
    }
    WGPUSupportedFeatures all = WGPU_SUPPORTED_FEATURES_INIT;
    wgpuAdapterGetFeatures(adapter, &all);
    WGPULimits required = required_limits(test);
    use_device(open_device((WGPUDeviceDescriptor){
        .requiredFeatureCount = test->all_features ? all.featureCount : count,
        .requiredFeatures = test->all_features ? all.features : test->features,
        .requiredLimits = &required,
        .deviceLostCallbackInfo = watch_for_loss(&device_lost),
    }));
    wgpuSupportedFeaturesFreeMembers(all);
}

void close_fixture(const Test *test) {
    if (device_lost.calls && !test->loses_device) FAIL("the device was lost: %s", device_lost.message);
    release_owned();
}

Outcome pop_error_scope(void) {
    last_scope = (Outcome){0};
    wait_for(wgpuDevicePopErrorScope(device, on_pop(&last_scope, WAIT)));
    return last_scope;
}

const char *last_error(void) { return last_scope.message; }

void expect_no_error(Place place) {
    check_equal(place, "the scope's status", pop_error_scope().status, WGPUPopErrorScopeStatus_Success);
    if (last_scope.error != WGPUErrorType_NoError) fail_at(place, "unexpected error: %s", last_error());
}

void expect_error(Place place, const char *rule) {
    count_check();
    if (pop_error_scope().error != WGPUErrorType_Validation) {
        fail_at(place, "no error, where %s was due", rule ? rule : "one");
    }
    if (rule) check_rule(place, last_error(), rule);
}

void check_rule(Place place, const char *message, const char *rule) {
    count_check();
    size_t length = strlen(rule);
    if (strncmp(message, rule, length) != 0 || message[length] != ':') {
        fail_at(place, "expected %s, but got:\n%s", rule, message);
    }
}
