// Short forms of the creation calls.
#include "driver.h"

#include <stdlib.h>

WGPUBuffer create_empty_buffer(WGPUBufferUsage usage, size_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
    return wgpu.DeviceCreateBuffer(device, &descriptor);
}

WGPUBuffer create_buffer(WGPUBufferUsage usage, const void *data, size_t size) {
    WGPUBuffer buffer = create_empty_buffer(usage, size);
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

void write_texture(WGPUTexture texture, const void *texels, WGPUExtent3D size) {
    WGPUTexelCopyTextureInfo destination = {.texture = texture, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyBufferLayout rows = {.bytesPerRow = 4 * size.width, .rowsPerImage = size.height};
    wgpu.QueueWriteTexture(queue, &destination, texels, (size_t)rows.bytesPerRow * size.height, &rows, &size);
}

WGPUTexture create_picture(const void *texels, WGPUExtent3D size) {
    WGPUTextureUsage usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst;
    WGPUTexture texture = create_texture(WGPUTextureFormat_RGBA8Unorm, usage, size);
    write_texture(texture, texels, size);
    return texture;
}

void copy_texels(WGPUCommandEncoder encoder, WGPUTexture texture, WGPUExtent3D size, WGPUBuffer to, uint64_t offset) {
    WGPUTexelCopyTextureInfo source = {.texture = texture, .aspect = WGPUTextureAspect_All};
    WGPUTexelCopyBufferInfo destination = {
        .layout = {.offset = offset, .bytesPerRow = (4 * size.width + 255) / 256 * 256, .rowsPerImage = size.height},
        .buffer = to,
    };
    wgpu.CommandEncoderCopyTextureToBuffer(encoder, &source, &destination, &size);
}

WGPUShaderModule create_module_from(Bytes text) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = {text.data, text.size}};
    return wgpu.DeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

WGPUShaderModule create_module(const char *name) {
    Bytes text = read_shader(name, "wgsl");
    WGPUShaderModule module = create_module_from(text);
    free(text.data);
    return module;
}

static WGPUBindGroupLayout create_buffer_layout(WGPUShaderStage stage, WGPUBufferBindingLayout buffer) {
    WGPUBindGroupLayoutEntry entry = {.visibility = stage, .buffer = buffer};
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = 1, .entries = &entry};
    return wgpu.DeviceCreateBindGroupLayout(device, &descriptor);
}

WGPUBindGroupLayout create_uniform_layout(bool dynamic) {
    WGPUBufferBindingLayout uniform = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = dynamic};
    return create_buffer_layout(WGPUShaderStage_Vertex, uniform);
}

WGPUBindGroupLayout create_storage_layout(void) {
    WGPUBufferBindingLayout storage = {.type = WGPUBufferBindingType_Storage};
    return create_buffer_layout(WGPUShaderStage_Compute, storage);
}

WGPUBindGroup create_group(WGPUBindGroupLayout layout, size_t count, const WGPUBindGroupEntry *entries) {
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = count, .entries = entries};
    return wgpu.DeviceCreateBindGroup(device, &descriptor);
}

WGPUBindGroup create_buffer_group(WGPUBindGroupLayout layout, WGPUBuffer buffer, uint64_t offset, uint64_t size) {
    return create_group(layout, 1, &(WGPUBindGroupEntry){.buffer = buffer, .offset = offset, .size = size});
}

WGPUPipelineLayout create_pipeline_layout(size_t count, const WGPUBindGroupLayout *groups) {
    WGPUPipelineLayoutDescriptor descriptor = {.bindGroupLayoutCount = count, .bindGroupLayouts = groups};
    return wgpu.DeviceCreatePipelineLayout(device, &descriptor);
}
