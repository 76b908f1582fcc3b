// The building blocks of compute cases.
#include "driver.h"

WGPUComputePipeline create_compute_pipeline(WGPUShaderModule module, WGPUPipelineLayout layout) {
    WGPUComputePipelineDescriptor descriptor = {
        .layout = layout,
        .compute = {.module = module, .entryPoint = STRING("main")},
    };
    return wgpu.DeviceCreateComputePipeline(device, &descriptor);
}

WGPUBuffer create_chain(void) {
    return create_buffer(WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, &chain_start, sizeof(Chain));
}

void dispatch(WGPUCommandEncoder encoder, WGPUComputePipeline pipeline, WGPUBindGroup group, WGPUExtent3D workgroups,
              uint32_t times) {
    WGPUComputePassEncoder pass = wgpu.CommandEncoderBeginComputePass(encoder, NULL);
    wgpu.ComputePassEncoderSetPipeline(pass, pipeline);
    wgpu.ComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    for (uint32_t i = 0; i < times; i++) {
        wgpu.ComputePassEncoderDispatchWorkgroups(pass, workgroups.width, workgroups.height, 1);
    }
    wgpu.ComputePassEncoderEnd(pass);
    wgpu.ComputePassEncoderRelease(pass);
}
