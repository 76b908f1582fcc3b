// Data goes to the GPU, through a shader, and back.
#include "driver.h"

#include <string.h>

static WGPUComputePipeline pipeline;
static WGPUBuffer storage, readable;
static WGPUBindGroup group;
static WGPUExtent3D workgroups;

void create_round_trip(uint32_t workgroup_count) {
    workgroups = (WGPUExtent3D){workgroup_count, 1, 1};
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
    memcpy(tripled, map_for_reading(readable, payload.size), payload.size);
    wgpu.BufferUnmap(readable);
}

EXPORT const Case case_round_trip = {prepare_round_trip, frame, check_tripled, .before = stamp_payload};
