// Handles and memory that last until the test ends. Any thread may add to them.
#pragma once

#include <webgpu/webgpu.h>

// clang-format off
#define HANDLE_TYPES(X) \
    X(Adapter) X(BindGroup) X(BindGroupLayout) X(Buffer) X(CommandBuffer) X(CommandEncoder) \
    X(ComputePassEncoder) X(ComputePipeline) X(Device) X(ExternalTexture) X(Instance) \
    X(PipelineLayout) X(QuerySet) X(Queue) X(RenderBundle) X(RenderBundleEncoder) \
    X(RenderPassEncoder) X(RenderPipeline) X(Sampler) X(ShaderModule) X(Surface) X(Texture) \
    X(TextureView)
// clang-format on

#define DECLARE_OWN(Type) WGPU##Type own_##Type(WGPU##Type handle);
HANDLE_TYPES(DECLARE_OWN)

// Gives one reference to the harness, and returns the handle.
#define SELECT_OWN(Type) , WGPU##Type : own_##Type
#define OWN(...) _Generic((__VA_ARGS__)HANDLE_TYPES(SELECT_OWN))(__VA_ARGS__)

// Releases the harness's reference now.
void release_now(void *handle);

// Zeroed memory.
void *scratch(size_t size);
__attribute__((format(printf, 1, 2))) char *formatted(const char *format, ...);

// Releases everything, newest first.
void release_owned(void);
