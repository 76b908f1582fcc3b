#include "harness.h"

TEST(destroying_reports_the_loss_once, .loses_device = true) {
    WGPUFuture lost = wgpuDeviceGetLostFuture(device);
    CHECK_EQ(wgpuDeviceGetLostFuture(device).id, lost.id);
    wgpuDeviceDestroy(device);
    wait_for(lost);
    CHECK_EQ(device_lost.status, WGPUDeviceLostReason_Destroyed);
    CHECK(device_lost.object == device);
    wgpuDeviceDestroy(device);
    release_owned();
    CHECK_EQ(device_lost.calls, 1);
}

TEST(the_lost_callback_keeps_to_its_mode_and_gets_no_released_device) {
    Outcome lost = {0};
    WGPUDevice second = open_device((WGPUDeviceDescriptor){.deviceLostCallbackInfo = on_lost(&lost, WAIT)});
    WGPUFuture future = wgpuDeviceGetLostFuture(second);
    release_now(second);
    wgpuInstanceProcessEvents(instance);
    CHECK_EQ(lost.calls, 0);
    wait_for(future);
    CHECK_EQ(lost.status, WGPUDeviceLostReason_Destroyed);
    CHECK(!lost.object);
}

TEST(a_refused_device_is_reported_lost) {
    Outcome lost = {0};
    WGPULimits impossible = WGPU_LIMITS_INIT;
    impossible.maxBindGroups = 1 << 20;
    Outcome refused = request_device(
        (WGPUDeviceDescriptor){.requiredLimits = &impossible, .deviceLostCallbackInfo = on_lost(&lost, PROCESS)});
    CHECK_EQ(refused.status, WGPURequestDeviceStatus_Error);
    CHECK(!refused.object);
    CHECK_CONTAINS(refused.message, "maxBindGroups");
    wgpuInstanceProcessEvents(instance);
    CHECK_EQ(lost.calls, 1);
    CHECK_EQ(lost.status, WGPUDeviceLostReason_FailedCreation);
    CHECK(!lost.object);
}

TEST(releasing_the_instance_cancels_the_lost_callback, .loses_device = true) {
    static Outcome lost;
    open_device((WGPUDeviceDescriptor){.deviceLostCallbackInfo = on_lost(&lost, PROCESS)});
    release_now(instance);
    CHECK_EQ(lost.calls, 1);
    CHECK_EQ(lost.status, WGPUDeviceLostReason_CallbackCancelled);
}

TEST(a_destroyed_device_takes_any_call_quietly, .loses_device = true) {
    WGPUComputePipeline old_pipeline = COMPUTE(INCREMENT_WGSL);
    WGPUBuffer old_buffer = make_storage(4);
    WGPUBindGroup old_group = GROUP(LAYOUT_OF(old_pipeline, 0), {.buffer = old_buffer});
    WGPUCommandEncoder old_encoder = begin_commands();
    WGPURenderPassEncoder open_pass = begin_render(old_encoder, make_target(1, 1));
    dispatch(old_pipeline, old_group, 1);
    wgpuDeviceDestroy(device);
    wait_for(wgpuDeviceGetLostFuture(device));

    EXPECT_OK({
        draw_cover(open_pass, RENDER(SOLID_WGSL(1)));
        end_and_submit(open_pass, old_encoder);
        dispatch(old_pipeline, old_group, 1);
        wgpuQueueWriteBuffer(queue, old_buffer, 0, "data", 4);
        write_texture(make_target(1, 1), "data");
        run_workgroup(COMPUTE(INCREMENT_WGSL), 1);
        finish_bundle(begin_bundle());
        make_query_set(WGPUQueryType_Occlusion, 1);
        SAMPLER(.maxAnisotropy = 1);
        make_shader("not WGSL");
    });
    // An uncaptured error would fail the test.
    CHECK_EQ(wgpuBufferGetSize(make_buffer(WGPUBufferUsage_None, 12)), 12);
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError);
}

TEST(destroying_ends_every_mapping, .loses_device = true) {
    WGPUBuffer mapped = make_buffer(WGPUBufferUsage_MapRead, 4), pending = make_buffer(WGPUBufferUsage_MapRead, 4);
    CHECK_EQ(map_buffer(mapped, WGPUMapMode_Read, 0, 4), WGPUMapAsyncStatus_Success);
    Outcome outcome = {0};
    WGPUFuture future = wgpuBufferMapAsync(pending, WGPUMapMode_Read, 0, 4, on_map(&outcome, WAIT));
    wgpuDeviceDestroy(device);
    wait_for(future);
    CHECK_EQ(outcome.status, WGPUMapAsyncStatus_Aborted);
    CHECK_EQ(wgpuBufferGetMapState(mapped), WGPUBufferMapState_Unmapped);
    CHECK(map_buffer(mapped, WGPUMapMode_Read, 0, 4) != WGPUMapAsyncStatus_Success);
}

TEST(a_destroyed_device_still_maps_at_creation_and_finishes_work, .loses_device = true) {
    Outcome done = {0};
    submit(begin_commands());
    WGPUFuture future = wgpuQueueOnSubmittedWorkDone(queue, on_work_done(&done, WAIT));
    wgpuDeviceDestroy(device);
    wait_for(future);
    CHECK_EQ(done.status, WGPUQueueWorkDoneStatus_Success);
    wait_for_queue();

    CHECK_ZEROS(wgpuBufferGetMappedRange(make_mapped(WGPUBufferUsage_Vertex, 16), 0, 16), 16);
}

TEST(a_bad_async_pipeline_is_no_failure_once_the_device_is_lost, .loses_device = true) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF("");
    Outcome created = {0};
    WGPUFuture future = wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&created, WAIT));
    wgpuDeviceDestroy(device);
    wait_for(future);
    CHECK_EQ(created.status, WGPUCreatePipelineAsyncStatus_Success);
    CHECK(created.object);
}
