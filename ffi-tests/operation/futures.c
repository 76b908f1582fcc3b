#include <sched.h>
#include <string.h>

#include "harness.h"

// Each of these starts one asynchronous operation that will succeed.
typedef WGPUFuture (*Start)(Outcome *, WGPUCallbackMode);

static WGPUFuture start_adapter(Outcome *outcome, WGPUCallbackMode mode) {
    return wgpuInstanceRequestAdapter(instance, NULL, on_adapter(outcome, mode));
}

static WGPUFuture start_device(Outcome *outcome, WGPUCallbackMode mode) {
    return wgpuAdapterRequestDevice(adapter, NULL, on_device(outcome, mode));
}

static WGPUFuture start_compilation_info(Outcome *outcome, WGPUCallbackMode mode) {
    return wgpuShaderModuleGetCompilationInfo(make_shader(INCREMENT_WGSL), on_compilation_info(outcome, mode));
}

static WGPUFuture start_compute_pipeline(Outcome *outcome, WGPUCallbackMode mode) {
    return wgpuDeviceCreateComputePipelineAsync(device, COMPUTE_OF(INCREMENT_WGSL), on_compute_pipeline(outcome, mode));
}

static WGPUFuture start_render_pipeline(Outcome *outcome, WGPUCallbackMode mode) {
    return wgpuDeviceCreateRenderPipelineAsync(device, RENDER_OF(SOLID_WGSL(1)), on_render_pipeline(outcome, mode));
}

static WGPUFuture start_pop(Outcome *outcome, WGPUCallbackMode mode) {
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
    return wgpuDevicePopErrorScope(device, on_pop(outcome, mode));
}

static WGPUFuture start_map(Outcome *outcome, WGPUCallbackMode mode) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, 4);
    wgpuQueueWriteBuffer(queue, buffer, 0, "data", 4);
    return wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(outcome, mode));
}

static WGPUFuture start_work_done(Outcome *outcome, WGPUCallbackMode mode) {
    submit(begin_commands());
    return wgpuQueueOnSubmittedWorkDone(queue, on_work_done(outcome, mode));
}

static const Start STARTS[] = {start_adapter,         start_device, start_compilation_info, start_compute_pipeline,
                               start_render_pipeline, start_pop,    start_map,              start_work_done};

// Every status enum gives these two the same values.
enum { SUCCESS = WGPUMapAsyncStatus_Success, CANCELLED = WGPUMapAsyncStatus_CallbackCancelled };

static void check_succeeded_once(const Outcome *outcome) {
    CHECK_EQ(outcome->calls, 1);
    CHECK_EQ(outcome->status, SUCCESS);
    CHECK_EQ(strlen(outcome->message), 0);
}

static void process_until(const Outcome *outcome) {
    while (!outcome->calls) {
        wgpuInstanceProcessEvents(instance);
        sched_yield();
    }
}

TEST(wait_any_fires_every_mode_once) {
    for (WGPUCallbackMode mode = WAIT; mode <= SPONTANEOUS; mode++) {
        for (size_t i = 0; i < COUNT(STARTS); i++) {
            in_case("operation %zu in mode %d", i, mode);
            Outcome outcome = {0};
            WGPUFuture future = STARTS[i](&outcome, mode);
            CHECK(future.id != 0);
            if (mode != SPONTANEOUS) CHECK_EQ(outcome.calls, 0);
            wait_for(future);
            check_succeeded_once(&outcome);
            wait_for(future);
            wgpuInstanceProcessEvents(instance);
            CHECK_EQ(outcome.calls, 1);
        }
    }
}

TEST(process_events_leaves_wait_any_only_callbacks) {
    for (size_t i = 0; i < COUNT(STARTS); i++) {
        in_case("operation %zu", i);
        Outcome waited = {0}, processed = {0}, spontaneous = {0};
        WGPUFuture future = STARTS[i](&waited, WAIT);
        STARTS[i](&processed, PROCESS);
        STARTS[i](&spontaneous, SPONTANEOUS);
        process_until(&processed);
        process_until(&spontaneous);
        check_succeeded_once(&processed);
        check_succeeded_once(&spontaneous);
        CHECK_EQ(waited.calls, 0);
        wait_for(future);
        check_succeeded_once(&waited);
    }
}

TEST(wait_any_fires_only_the_futures_it_is_given) {
    Outcome other = {0};
    start_pop(&other, PROCESS);
    wait_for_queue();
    CHECK_EQ(other.calls, 0);
    process_until(&other);
}

TEST(polling_needs_no_instance_feature, .bare = true) {
    instance = OWN(wgpuCreateInstance(NULL));
    Outcome found = {0};
    WGPUFutureWaitInfo wait = {.future = start_adapter(&found, WAIT)};
    CHECK_EQ(wgpuInstanceWaitAny(instance, 1, &wait, 1), WGPUWaitStatus_Error);
    CHECK_EQ(found.calls, 0);
    while (wgpuInstanceWaitAny(instance, 1, &wait, 0) == WGPUWaitStatus_TimedOut) sched_yield();
    CHECK(wait.completed);
    check_succeeded_once(&found);
}

TEST(polling_alone_finishes_gpu_work) {
    Outcome mapped = {0};
    WGPUFutureWaitInfo wait = {.future = start_map(&mapped, WAIT)};
    while (wgpuInstanceWaitAny(instance, 1, &wait, 0) == WGPUWaitStatus_TimedOut) sched_yield();
    check_succeeded_once(&mapped);
}

TEST(a_wait_times_out_or_marks_what_completed) {
    Outcome popped = {0};
    WGPUFutureWaitInfo waits[] = {{.future = wgpuDeviceGetLostFuture(device)}, {.future = start_pop(&popped, WAIT)}};
    CHECK_EQ(wgpuInstanceWaitAny(instance, 1, waits, 0), WGPUWaitStatus_TimedOut);
    CHECK_EQ(wgpuInstanceWaitAny(instance, 1, waits, 1000000), WGPUWaitStatus_TimedOut);
    CHECK_EQ(wgpuInstanceWaitAny(instance, 2, waits, UINT64_MAX), WGPUWaitStatus_Success);
    CHECK(!waits[0].completed);
    CHECK(waits[1].completed);
    check_succeeded_once(&popped);
}

TEST(a_timed_wait_takes_the_promised_number_of_futures) {
    Outcome outcomes[64] = {0};
    WGPUFutureWaitInfo waits[64];
    for (size_t i = 0; i < 64; i++) waits[i] = (WGPUFutureWaitInfo){.future = start_work_done(&outcomes[i], WAIT)};
    wait_for_queue();
    CHECK_EQ(wgpuInstanceWaitAny(instance, 64, waits, UINT64_MAX), WGPUWaitStatus_Success);
    for (size_t i = 0; i < 64; i++) {
        CHECK(waits[i].completed);
        check_succeeded_once(&outcomes[i]);
    }
}

static void note_work_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, void *earlier, void *own) {
    CHECK_EQ(((Outcome *)earlier)->calls, 1);
    on_work_done(own, PROCESS).callback(status, message, own, NULL);
}

TEST(queue_callbacks_fire_in_the_order_of_their_requests) {
    Outcome outcomes[6] = {0};
    start_map(&outcomes[0], PROCESS);
    for (size_t i = 1; i < COUNT(outcomes); i++) {
        if (i % 2) submit(begin_commands());
        wgpuQueueOnSubmittedWorkDone(queue, (WGPUQueueWorkDoneCallbackInfo){
            .mode = PROCESS, .callback = note_work_done, .userdata1 = &outcomes[i - 1], .userdata2 = &outcomes[i]});
    }
    process_until(&outcomes[5]);
}

static void reenter(WGPUMapAsyncStatus status, WGPUStringView message, void *buffer, void *depth) {
    (void)message;
    CHECK_EQ(status, WGPUMapAsyncStatus_Success);
    uint32_t *level = depth;
    CHECK_BYTES(wgpuBufferGetConstMappedRange(buffer, 0, 4), level, 4);
    wgpuBufferUnmap(buffer);
    check_device_works();
    wgpuInstanceProcessEvents(instance);
    if (++*level == 3) return;
    wgpuQueueWriteBuffer(queue, buffer, 0, level, 4);
    wait_for(wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, (WGPUBufferMapCallbackInfo){
        .mode = WAIT, .callback = reenter, .userdata1 = buffer, .userdata2 = depth}));
}

TEST(a_callback_may_map_submit_and_wait) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, 4);
    uint32_t depth = 0;
    wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, (WGPUBufferMapCallbackInfo){
        .mode = PROCESS, .callback = reenter, .userdata1 = buffer, .userdata2 = &depth});
    while (!depth) wgpuInstanceProcessEvents(instance);
    CHECK_EQ(depth, 3);
}

static void release_everything(WGPUQueueWorkDoneStatus status, WGPUStringView message, void *outcome, void *unused) {
    release_now(queue);
    release_now(device);
    release_now(adapter);
    on_work_done(outcome, WAIT).callback(status, message, outcome, unused);
}

TEST(a_callback_may_release_its_device, .loses_device = true) {
    Outcome done = {0};
    wait_for(wgpuQueueOnSubmittedWorkDone(
        queue, (WGPUQueueWorkDoneCallbackInfo){.mode = WAIT, .callback = release_everything, .userdata1 = &done}));
    check_succeeded_once(&done);
    CHECK_EQ(device_lost.status, WGPUDeviceLostReason_Destroyed);
}

TEST(releasing_the_instance_cancels_callbacks, .loses_device = true) {
    static Outcome outcomes[2 * COUNT(STARTS)];
    for (size_t i = 0; i < COUNT(outcomes); i++) STARTS[i / 2](&outcomes[i], i % 2 ? WAIT : PROCESS);
    release_now(instance);
    for (size_t i = 0; i < COUNT(outcomes); i++) {
        in_case("operation %zu", i / 2);
        CHECK_EQ(outcomes[i].calls, 1);
        CHECK_EQ(outcomes[i].status, CANCELLED);
        CHECK(!outcomes[i].object);
    }
}

TEST(a_future_needs_no_callback) {
    WGPUBuffer buffer = make_buffer(WGPUBufferUsage_MapRead, 4);
    wait_for(wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, (WGPUBufferMapCallbackInfo){.mode = WAIT}));
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Mapped);
}
