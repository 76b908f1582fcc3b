// The webgpu.h functions in use, looked up at run time so that one binary drives every library.
#ifndef WEBGPU_PROCS_H
#define WEBGPU_PROCS_H

#include <webgpu.h>

#define PROCS(X) \
    X(AdapterGetInfo) \
    X(AdapterRelease) \
    X(AdapterRequestDevice) \
    X(BindGroupAddRef) \
    X(BindGroupRelease) \
    X(BufferAddRef) \
    X(BufferGetConstMappedRange) \
    X(BufferGetMappedRange) \
    X(BufferMapAsync) \
    X(BufferRelease) \
    X(BufferUnmap) \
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
    X(ComputePipelineGetBindGroupLayout) \
    X(ComputePipelineRelease) \
    X(CreateInstance) \
    X(DeviceAddRef) \
    X(DeviceCreateBindGroup) \
    X(DeviceCreateBindGroupLayout) \
    X(DeviceCreateBuffer) \
    X(DeviceCreateCommandEncoder) \
    X(DeviceCreateComputePipeline) \
    X(DeviceCreateComputePipelineAsync) \
    X(DeviceCreatePipelineLayout) \
    X(DeviceCreateRenderBundleEncoder) \
    X(DeviceCreateRenderPipeline) \
    X(DeviceCreateSampler) \
    X(DeviceCreateShaderModule) \
    X(DeviceCreateTexture) \
    X(DeviceDestroy) \
    X(DeviceGetQueue) \
    X(DeviceRelease) \
    X(InstanceRelease) \
    X(InstanceRequestAdapter) \
    X(InstanceWaitAny) \
    X(QuerySetRelease) \
    X(QueueAddRef) \
    X(QueueOnSubmittedWorkDone) \
    X(QueueRelease) \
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
    X(RenderPassEncoderDrawIndirect) \
    X(RenderPassEncoderEnd) \
    X(RenderPassEncoderExecuteBundles) \
    X(RenderPassEncoderRelease) \
    X(RenderPassEncoderSetBindGroup) \
    X(RenderPassEncoderSetIndexBuffer) \
    X(RenderPassEncoderSetPipeline) \
    X(RenderPassEncoderSetVertexBuffer) \
    X(RenderPipelineAddRef) \
    X(RenderPipelineGetBindGroupLayout) \
    X(ShaderModuleRelease) \
    X(TextureCreateView) \
    X(TextureRelease) \
    X(TextureViewAddRef) \
    X(TextureViewRelease)

typedef struct {
#define X(name) WGPUProc##name name;
    PROCS(X)
#undef X
} Procs;

#endif
