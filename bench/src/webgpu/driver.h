// The device and the building blocks of the webgpu.h cases.
#ifndef WEBGPU_DRIVER_H
#define WEBGPU_DRIVER_H

#include "../bench.h"
#include "../content.h"
#include "procs.h"

#define STRING(text) ((WGPUStringView){text, WGPU_STRLEN})
#define TARGET_FORMAT WGPUTextureFormat_R32Uint

// device.c
extern WGPUDevice device;
extern WGPUQueue queue;
WGPUCommandBuffer finish(WGPUCommandEncoder encoder);         // releases the encoder
void submit(size_t count, const WGPUCommandBuffer *commands); // releases the command buffers
void finish_and_submit(WGPUCommandEncoder encoder);
// Runs the copy that `record` encodes and returns its `size` bytes, which stay valid until the next call.
const void *read_back(size_t size, void (*record)(WGPUCommandEncoder encoder, WGPUBuffer destination));

// resources.c
WGPUBuffer create_buffer(WGPUBufferUsage usage, const void *data, size_t size);
WGPUTexture create_texture(WGPUTextureFormat format, WGPUTextureUsage usage, WGPUExtent3D size);
WGPUShaderModule create_module(const char *name);
WGPUBindGroupLayout create_buffer_layout(WGPUShaderStage stage, WGPUBufferBindingLayout buffer);
WGPUBindGroup create_buffer_group(WGPUBindGroupLayout layout, WGPUBuffer buffer, uint64_t offset, uint64_t size);
WGPUPipelineLayout create_pipeline_layout(size_t count, const WGPUBindGroupLayout *groups);

// target.c: the one texture that render cases draw to.
void create_target(uint32_t objects);
// `vertices` and `constant` may be null.
WGPURenderPipeline create_render_pipeline(WGPUShaderModule module, WGPUPipelineLayout layout,
                                          const WGPUVertexBufferLayout *vertices, const WGPUConstantEntry *constant);
// The first pass of a frame clears the target to the frame's number; the others load it.
WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, uint32_t frame, bool first);
void end_pass(WGPURenderPassEncoder pass); // releases the pass
const uint32_t *read_target(void);

#endif
