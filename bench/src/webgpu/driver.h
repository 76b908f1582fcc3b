// The device and the building blocks of the webgpu.h cases.
#ifndef WEBGPU_DRIVER_H
#define WEBGPU_DRIVER_H

#include "../bench.h"
#include "../content/content.h"
#include "procs.h"

#define STRING(text) ((WGPUStringView){text, WGPU_STRLEN})
#define ONE ((WGPUExtent3D){1, 1, 1})
#define TARGET_FORMAT WGPUTextureFormat_R32Uint
#define NO_USERDATA void *userdata1 __attribute__((unused)), void *userdata2 __attribute__((unused))
#define CALLBACK(Info, function) ((Info){.mode = WGPUCallbackMode_WaitAnyOnly, .callback = function})

// device.c
extern Procs wgpu;
extern WGPUDevice device;
extern WGPUQueue queue;
void await(WGPUFuture future); // whose callback must call `settle`
void settle(bool success, const char *what, WGPUStringView message);
WGPUCommandBuffer finish(WGPUCommandEncoder encoder);         // releases the encoder
void submit(size_t count, const WGPUCommandBuffer *commands); // releases the command buffers
void finish_and_submit(WGPUCommandEncoder encoder);

// readback.c: record a copy to `buffer` in `encoder`, and finishing gives its bytes. They last until the next readback.
typedef struct {
    WGPUCommandEncoder encoder;
    WGPUBuffer buffer;
    size_t size;
} Readback;

Readback begin_readback(size_t size);
const void *finish_readback(Readback readback);
const void *read_buffer(WGPUBuffer buffer, size_t size);
const void *read_texture(WGPUTexture texture, WGPUExtent3D size); // with texels of 4 bytes, in rows with no padding
const void *map_for_reading(WGPUBuffer buffer, size_t size);

// resources.c: every buffer can be written to.
WGPUBuffer create_empty_buffer(WGPUBufferUsage usage, size_t size);
WGPUBuffer create_buffer(WGPUBufferUsage usage, const void *data, size_t size);
WGPUTexture create_texture(WGPUTextureFormat format, WGPUTextureUsage usage, WGPUExtent3D size);
void write_texture(WGPUTexture texture, const void *texels, WGPUExtent3D size); // of 4 bytes each
WGPUTexture create_picture(const void *texels, WGPUExtent3D size);              // RGBA8Unorm, for sampling
void copy_texels(WGPUCommandEncoder encoder, WGPUTexture texture, WGPUExtent3D size, WGPUBuffer to, uint64_t offset);
WGPUShaderModule create_module_from(Bytes text);
WGPUShaderModule create_module(const char *name);
WGPUBindGroupLayout create_uniform_layout(bool dynamic); // one buffer, for the vertex stage
WGPUBindGroupLayout create_storage_layout(void);         // one buffer, for the compute stage
WGPUBindGroup create_group(WGPUBindGroupLayout layout, size_t count, const WGPUBindGroupEntry *entries);
WGPUBindGroup create_buffer_group(WGPUBindGroupLayout layout, WGPUBuffer buffer, uint64_t offset, uint64_t size);
WGPUPipelineLayout create_pipeline_layout(size_t count, const WGPUBindGroupLayout *groups);

// compute.c: pipelines with one entry point and one bind group.
WGPUComputePipeline create_compute_pipeline(WGPUShaderModule module, WGPUPipelineLayout layout);
WGPUBuffer create_chain(void);
// Records one pass of `times` dispatches.
void dispatch(WGPUCommandEncoder encoder, WGPUComputePipeline pipeline, WGPUBindGroup group, WGPUExtent3D workgroups,
              uint32_t times);

// kernels.c: how often a frame runs its shader, so that the cost of submitting it is lost in the time on the GPU.
uint32_t kernel_runs(void);

// target.c: the one texture that render cases draw to.
extern WGPUTextureView target_view;
// `vertices` and `constant` may be null.
WGPURenderPipeline create_render_pipeline(WGPUShaderModule module, WGPUPipelineLayout layout,
                                          const WGPUVertexBufferLayout *vertices, const WGPUConstantEntry *constant);
// The first pass of a frame clears the target to the frame's number; the others load it.
WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, uint32_t frame, bool first);
WGPURenderPassEncoder begin_pass_on(WGPUCommandEncoder encoder, WGPUTextureView view, WGPULoadOp load, uint32_t clear);
void end_pass(WGPURenderPassEncoder pass); // releases the pass

#endif
