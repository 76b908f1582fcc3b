// Short forms of the creation calls that cases make while they prepare.
#include "driver.h"

#include <stdlib.h>

WGPUBuffer create_buffer(WGPUBufferUsage usage, const void *data, size_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
    WGPUBuffer buffer = wgpu.DeviceCreateBuffer(device, &descriptor);
    wgpu.QueueWriteBuffer(queue, buffer, 0, data, size);
    return buffer;
}

WGPUTexture create_texture(WGPUTextureFormat format, WGPUTextureUsage usage, WGPUExtent3D size) {
    WGPUTextureDescriptor descriptor = {
        .usage = usage,
        .dimension = WGPUTextureDimension_2D,
        .size = size,
        .format = format,
        .mipLevelCount = 1,
        .sampleCount = 1,
    };
    return wgpu.DeviceCreateTexture(device, &descriptor);
}

WGPUShaderModule create_module(const char *name) {
    Bytes text = read_shader(name, "wgsl");
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = {text.data, text.size}};
    WGPUShaderModuleDescriptor descriptor = {.nextInChain = &source.chain};
    WGPUShaderModule module = wgpu.DeviceCreateShaderModule(device, &descriptor);
    free(text.data);
    return module;
}

WGPUBindGroupLayout create_buffer_layout(WGPUShaderStage stage, WGPUBufferBindingLayout buffer) {
    WGPUBindGroupLayoutEntry entry = {.visibility = stage, .buffer = buffer};
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = 1, .entries = &entry};
    return wgpu.DeviceCreateBindGroupLayout(device, &descriptor);
}

WGPUBindGroup create_buffer_group(WGPUBindGroupLayout layout, WGPUBuffer buffer, uint64_t offset, uint64_t size) {
    WGPUBindGroupEntry entry = {.buffer = buffer, .offset = offset, .size = size};
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = 1, .entries = &entry};
    return wgpu.DeviceCreateBindGroup(device, &descriptor);
}

WGPUPipelineLayout create_pipeline_layout(size_t count, const WGPUBindGroupLayout *groups) {
    WGPUPipelineLayoutDescriptor descriptor = {.bindGroupLayoutCount = count, .bindGroupLayouts = groups};
    return wgpu.DeviceCreatePipelineLayout(device, &descriptor);
}
