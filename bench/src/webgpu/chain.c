// Dispatches that each read what the one before wrote.
#include "driver.h"

static uint32_t dispatches;
static WGPUBindGroupLayout layout;
static WGPUComputePipeline pipeline;
static WGPUBuffer buffer;
static WGPUBindGroup group;

static void prepare(uint32_t count) {
    dispatches = count;
    layout = create_storage_layout();
    pipeline = create_compute_pipeline(create_module("chain"), create_pipeline_layout(1, &layout));
    buffer = create_chain();
    group = create_buffer_group(layout, buffer, 0, sizeof(Chain));
}

static void submit_dispatches(uint32_t count) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    dispatch(encoder, pipeline, group, ONE, count);
    finish_and_submit(encoder);
}

static void dispatches_frame(uint32_t number) {
    (void)number;
    submit_dispatches(dispatches);
}

static void submits_frame(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < dispatches; i++) submit_dispatches(1);
}

static void new_groups_frame(uint32_t number) {
    (void)number;
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPUComputePassEncoder pass = wgpu.CommandEncoderBeginComputePass(encoder, NULL);
    wgpu.ComputePassEncoderSetPipeline(pass, pipeline);
    for (uint32_t i = 0; i < dispatches; i++) {
        WGPUBindGroup new_group = create_buffer_group(layout, buffer, 0, sizeof(Chain));
        wgpu.ComputePassEncoderSetBindGroup(pass, 0, new_group, 0, NULL);
        wgpu.ComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
        wgpu.BindGroupRelease(new_group);
    }
    wgpu.ComputePassEncoderEnd(pass);
    wgpu.ComputePassEncoderRelease(pass);
    finish_and_submit(encoder);
}

static void check(uint32_t number) {
    check_chain(read_buffer(buffer, sizeof(Chain)), (uint64_t)number * dispatches);
}

EXPORT const Case case_dispatches = {prepare, dispatches_frame, .check = check};
EXPORT const Case case_dispatches_new_groups = {prepare, new_groups_frame, .check = check};
EXPORT const Case case_submits = {prepare, submits_frame, .check = check};
