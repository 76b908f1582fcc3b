// Asking for instances, adapters and devices, and waiting for futures.
#include <stdlib.h>

#include "shorthand.h"
#include "verdict.h"

static WGPUInstance instance_with(size_t timed, size_t wait_count) {
    return OWN(wgpuCreateInstance(&(WGPUInstanceDescriptor){
        .requiredFeatureCount = timed,
        .requiredFeatures = &(WGPUInstanceFeatureName){WGPUInstanceFeatureName_TimedWaitAny},
        .requiredLimits = &(WGPUInstanceLimits){.timedWaitAnyMaxCount = wait_count},
    }));
}

TEST(instances) {
    WGPUInstanceLimits best = WGPU_INSTANCE_LIMITS_INIT;
    CHECK_EQ(wgpuGetInstanceLimits(&best), WGPUStatus_Success);
    EXPECT_LOG(OK, CHECK(instance_with(true, best.timedWaitAnyMaxCount)));
    EXPECT_LOG("instance/unsupported-limit", CHECK(!instance_with(true, best.timedWaitAnyMaxCount + 1)));
    EXPECT_LOG("instance/unsupported-limit", CHECK(!instance_with(false, 1)));
#define REFUSED(rule, ...) EXPECT_LOG(rule, CHECK(!wgpuCreateInstance(&(WGPUInstanceDescriptor){__VA_ARGS__})))
    REFUSED("argument/enum", .requiredFeatureCount = 1, .requiredFeatures = &(WGPUInstanceFeatureName){0});
    REFUSED("argument/null", .requiredFeatureCount = 1);
    REFUSED("chain/unexpected", .nextInChain = &(WGPUChainedStruct){0});
}

#define ADAPTER(verdict, failure, ...)                                                        \
    check_delivery(HERE, verdict, request_adapter(&(WGPURequestAdapterOptions){__VA_ARGS__}), \
                   WGPURequestAdapterStatus_Success, WGPURequestAdapterStatus_##failure)
#define DEVICE(verdict, ...)                                                           \
    check_delivery(HERE, verdict, request_device((WGPUDeviceDescriptor){__VA_ARGS__}), \
                   WGPURequestDeviceStatus_Success, WGPURequestDeviceStatus_Error)

TEST(adapters) {
    ADAPTER(OK, Success, .backendType = WGPUBackendType_Null);
    ADAPTER("adapter/unavailable", Unavailable, .backendType = WGPUBackendType_OpenGLES);
    ADAPTER("argument/enum", Error, .backendType = 0x1000);
    ADAPTER("argument/enum", Error, .powerPreference = 0x1000);
    ADAPTER("argument/enum", Error, .featureLevel = 0x1000);
    ADAPTER("chain/unexpected", Error, .nextInChain = &(WGPUChainedStruct){0});
    setenv("DAYBREAK_BACKEND", "null", true);
    ADAPTER(OK, Success, 0);
    setenv("DAYBREAK_BACKEND", "nul", true);
    ADAPTER("adapter/environment", Unavailable, 0);
}

TEST(an_adapter_gives_one_device_unless_the_instance_allows_more) {
    DEVICE(OK, 0);
    instance = instance_with(true, 0);
    adapter = request_adapter(NULL).object;
    DEVICE("argument/null", .requiredFeatureCount = 1);
    DEVICE(OK, 0);
    DEVICE("adapter/consumed", 0);
}

TEST(required_features) {
    size_t lacking = 0;
    for (WGPUFeatureName feature = FEATURE(CoreFeaturesAndLimits); feature <= FEATURE(SubgroupSizeControl); feature++) {
        if (wgpuAdapterHasFeature(adapter, feature)) continue;
        in_case("feature 0x%x", feature);
        DEVICE("device/unsupported-feature", .requiredFeatureCount = 1, .requiredFeatures = &feature);
        lacking++;
    }
    DEVICE(OK, .requiredFeatureCount = 1, .requiredFeatures = &(WGPUFeatureName){FEATURE(CoreFeaturesAndLimits)});
    DEVICE("argument/enum", .requiredFeatureCount = 1, .requiredFeatures = &(WGPUFeatureName){0x1000});
    if (!lacking) skip("the adapter has every feature");
}

TEST(required_limits) {
    WGPULimits best = WGPU_LIMITS_INIT, required;
    CHECK_EQ(wgpuAdapterGetLimits(adapter, &best), WGPUStatus_Success);
    DEVICE(OK, .requiredLimits = &best);
#define BEYOND(name, better)                                         \
    in_case(#name);                                                  \
    required = WGPU_LIMITS_INIT;                                     \
    required.name = 1 better 0 ? best.name + 1 : best.name / 2;      \
    DEVICE("device/unsupported-limit", .requiredLimits = &required);
    LIMITS(BEYOND)

    required = WGPU_LIMITS_INIT;
    required.minUniformBufferOffsetAlignment = 512;
    DEVICE(OK, .requiredLimits = &required);
    required.minUniformBufferOffsetAlignment = 384;
    DEVICE("device/alignment-limit", .requiredLimits = &required);
    required = best;
    required.nextInChain = &(WGPUChainedStruct){0};
    DEVICE("chain/unexpected", .requiredLimits = &required);
    DEVICE("chain/unexpected", .nextInChain = &(WGPUChainedStruct){0});
    DEVICE("chain/unexpected", .defaultQueue.nextInChain = &(WGPUChainedStruct){0});
}

#define WAIT_ANY(verdict, ...)                                                                     \
    EXPECT_LOG(verdict, CHECK_EQ(wgpuInstanceWaitAny(__VA_ARGS__),                                 \
                                 (verdict) == OK ? WGPUWaitStatus_Success : WGPUWaitStatus_Error))

// Copies of a future that is ready.
static WGPUFutureWaitInfo *ready_futures(WGPUInstance source, size_t count) {
    WGPURequestAdapterOptions options = {.backendType = WGPUBackendType_Null};
    WGPUFuture future = wgpuInstanceRequestAdapter(source, &options, WGPU_REQUEST_ADAPTER_CALLBACK_INFO_INIT);
    WGPUFutureWaitInfo *waits = scratch(count * sizeof *waits);
    for (size_t i = 0; i < count; i++) waits[i].future = future;
    return waits;
}

TEST(timed_waits_are_enabled_and_counted) {
    WGPUInstance untimed = instance_with(false, 0), timed = instance_with(true, 100);
    WAIT_ANY(OK, untimed, 1, ready_futures(untimed, 1), 0);
    WAIT_ANY("wait/timed-not-enabled", untimed, 1, ready_futures(untimed, 1), 1);
    WAIT_ANY(OK, timed, 100, ready_futures(timed, 100), UINT64_MAX);
    WAIT_ANY("wait/count", timed, 101, ready_futures(timed, 101), UINT64_MAX);
    WAIT_ANY(OK, timed, 101, ready_futures(timed, 101), 0);
    WAIT_ANY("wait/unknown-future", timed, 1, &(WGPUFutureWaitInfo){.future.id = 0}, 0);
    WAIT_ANY("wait/unknown-future", timed, 1, &(WGPUFutureWaitInfo){.future.id = UINT64_MAX}, 0);
}

static WGPUFutureWaitInfo work_done(WGPUQueue source) {
    Outcome *outcome = scratch(sizeof *outcome);
    return (WGPUFutureWaitInfo){.future = wgpuQueueOnSubmittedWorkDone(source, on_work_done(outcome, WAIT))};
}

TEST(a_timed_wait_has_one_source) {
    WGPUQueue other = OWN(wgpuDeviceGetQueue(open_device((WGPUDeviceDescriptor){0})));
    WGPUFutureWaitInfo waits[] = {work_done(other), work_done(queue), work_done(queue),
                                  {wgpuDeviceGetLostFuture(device), 0}};
    WAIT_ANY("wait/mixed-sources", instance, 2, waits, UINT64_MAX);
    WAIT_ANY("wait/mixed-sources", instance, 2, waits + 2, UINT64_MAX);
    WAIT_ANY(OK, instance, 2, waits + 1, UINT64_MAX);
    for (size_t i = 0; i < 3; i++) wait_for(waits[i].future);
}

TEST(releasing_the_instance_cancels) {
    WGPUInstance brief = instance_with(false, 0);
    Outcome outcome = {0};
    wgpuInstanceRequestAdapter(brief, &(WGPURequestAdapterOptions){.backendType = WGPUBackendType_Null},
                               on_adapter(&outcome, WAIT));
    release_now(brief);
    CHECK_EQ(outcome.status, WGPURequestAdapterStatus_CallbackCancelled);
    CHECK_RULE(outcome.message, "future/cancelled");
}

TEST(popping_needs_a_scope) {
    EXPECT(OK, (void)0);
    CHECK_RULE(pop_error_scope().message, "error-scope/empty");
}
