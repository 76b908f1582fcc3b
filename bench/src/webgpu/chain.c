// Dispatches that each read what the one before wrote.
#include "driver.h"

static uint32_t dispatches;
static WGPUComputePipeline pipeline;
static WGPUBuffer buffer;
static WGPUBindGroup group;

static void prepare(uint32_t count) {
    dispatches = count;
    WGPUBindGroupLayout layout =
        create_buffer_layout(WGPUShaderStage_Compute, (WGPUBufferBindingLayout){.type = WGPUBufferBindingType_Storage});
    WGPUComputePipelineDescriptor descriptor = {
        .layout = create_pipeline_layout(1, &layout),
        .compute = {.module = create_module("chain"), .entryPoint = STRING("advance")},
    };
    pipeline = wgpu.DeviceCreateComputePipeline(device, &descriptor);
    buffer = create_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, &chain_start, sizeof(Chain));
    group = create_buffer_group(layout, buffer, 0, sizeof(Chain));
}

static void frame(uint32_t number) {
    (void)number;
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPUComputePassEncoder pass = wgpu.CommandEncoderBeginComputePass(encoder, NULL);
    wgpu.ComputePassEncoderSetPipeline(pass, pipeline);
    wgpu.ComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    for (uint32_t i = 0; i < dispatches; i++) wgpu.ComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpu.ComputePassEncoderEnd(pass);
    wgpu.ComputePassEncoderRelease(pass);
    finish_and_submit(encoder);
}

static void copy_chain(WGPUCommandEncoder encoder, WGPUBuffer destination) {
    wgpu.CommandEncoderCopyBufferToBuffer(encoder, buffer, 0, destination, 0, sizeof(Chain));
}

static void check(uint32_t number) {
    check_chain(read_back(sizeof(Chain), copy_chain), (uint64_t)number * dispatches);
}

EXPORT const Case case_dispatches = {prepare, frame, check, ONE_THREAD};
