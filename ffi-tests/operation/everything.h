// One live object of every kind that a device makes, tied together by a recorded frame.
#pragma once

#include "harness.h"

// clang-format off
#define DEVICE_OBJECTS(X) \
    X(BindGroup) X(BindGroupLayout) X(Buffer) X(CommandBuffer) X(CommandEncoder) X(ComputePassEncoder) \
    X(ComputePipeline) X(PipelineLayout) X(QuerySet) X(RenderBundle) X(RenderBundleEncoder) \
    X(RenderPassEncoder) X(RenderPipeline) X(Sampler) X(ShaderModule) X(Texture) X(TextureView)
// clang-format on

typedef struct {
#define FIELD(Type) WGPU##Type Type;
    DEVICE_OBJECTS(FIELD)
#undef FIELD
    // Submitting the command buffer turns this green.
    WGPUTexture target;
} Everything;

Everything make_everything(void);
