// Data goes to the GPU, through a shader, and back.
#include "driver.h"

#include <string.h>

static WGPUComputePipeline pipeline;
static WGPUBuffer storage, readable;
static WGPUBindGroup group;
static WGPUExtent3D workgroups;
static uint32_t *result;

static void prepare(uint32_t words) {
    operations = 1;
    create_payload(words * sizeof *result, PAGE);
    result = allocate(words, sizeof *result);
    workgroups = (WGPUExtent3D){(words + TRIPLE_WORKGROUP - 1) / TRIPLE_WORKGROUP, 1, 1};
    WGPUBindGroupLayout layout = create_storage_layout();
    pipeline = create_compute_pipeline(create_module("triple"), create_pipeline_layout(1, &layout));
    storage = create_empty_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, payload.size);
    readable = create_empty_buffer(WGPUBufferUsage_MapRead, payload.size);
    group = create_buffer_group(layout, storage, 0, payload.size);
}

static void frame(uint32_t number) {
    (void)number;
    wgpu.QueueWriteBuffer(queue, storage, 0, payload.data, payload.size);
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    dispatch(encoder, pipeline, group, workgroups, 1);
    wgpu.CommandEncoderCopyBufferToBuffer(encoder, storage, 0, readable, 0, payload.size);
    finish_and_submit(encoder);
    memcpy(result, map_for_reading(readable, payload.size), payload.size);
    wgpu.BufferUnmap(readable);
}

static void check(uint32_t number) {
    (void)number;
    check_tripled(result);
}

EXPORT const Case case_round_trip = {prepare, frame, check, .before = stamp_payload};
