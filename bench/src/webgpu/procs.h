// The webgpu.h functions in use, looked up at run time so that one binary drives every library.
#ifndef WEBGPU_PROCS_H
#define WEBGPU_PROCS_H

#include <webgpu.h>

#define PROCS(X) \
    X(AdapterGetInfo) \
    X(AdapterRequestDevice) \
    X(BufferGetConstMappedRange) \
    X(BufferMapAsync) \
    X(BufferRelease) \
    X(CommandBufferRelease) \
    X(CommandEncoderBeginComputePass) \
    X(CommandEncoderBeginRenderPass) \
    X(CommandEncoderCopyBufferToBuffer) \
    X(CommandEncoderCopyTextureToBuffer) \
    X(CommandEncoderFinish) \
    X(CommandEncoderRelease) \
    X(ComputePassEncoderDispatchWorkgroups) \
    X(ComputePassEncoderEnd) \
    X(ComputePassEncoderRelease) \
    X(ComputePassEncoderSetBindGroup) \
    X(ComputePassEncoderSetPipeline) \
    X(CreateInstance) \
    X(DeviceCreateBindGroup) \
    X(DeviceCreateBindGroupLayout) \
    X(DeviceCreateBuffer) \
    X(DeviceCreateCommandEncoder) \
    X(DeviceCreateComputePipeline) \
    X(DeviceCreatePipelineLayout) \
    X(DeviceCreateRenderBundleEncoder) \
    X(DeviceCreateRenderPipeline) \
    X(DeviceCreateSampler) \
    X(DeviceCreateShaderModule) \
    X(DeviceCreateTexture) \
    X(DeviceGetQueue) \
    X(InstanceRequestAdapter) \
    X(InstanceWaitAny) \
    X(QueueOnSubmittedWorkDone) \
    X(QueueSubmit) \
    X(QueueWriteBuffer) \
    X(QueueWriteTexture) \
    X(RenderBundleEncoderDrawIndexed) \
    X(RenderBundleEncoderFinish) \
    X(RenderBundleEncoderSetBindGroup) \
    X(RenderBundleEncoderSetIndexBuffer) \
    X(RenderBundleEncoderSetPipeline) \
    X(RenderBundleEncoderSetVertexBuffer) \
    X(RenderPassEncoderDraw) \
    X(RenderPassEncoderDrawIndexed) \
    X(RenderPassEncoderEnd) \
    X(RenderPassEncoderExecuteBundles) \
    X(RenderPassEncoderRelease) \
    X(RenderPassEncoderSetBindGroup) \
    X(RenderPassEncoderSetIndexBuffer) \
    X(RenderPassEncoderSetPipeline) \
    X(RenderPassEncoderSetVertexBuffer) \
    X(ShaderModuleRelease) \
    X(TextureCreateView)

typedef struct {
#define X(name) WGPUProc##name name;
    PROCS(X)
#undef X
} Procs;

extern Procs wgpu;

#endif
