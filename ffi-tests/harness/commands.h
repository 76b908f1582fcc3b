// Short ways to record and submit. The harness owns every encoder and command buffer.
#pragma once

#include <webgpu/webgpu.h>

WGPUCommandEncoder begin_commands(void);
WGPUCommandBuffer finish(WGPUCommandEncoder encoder);
// Finishes the encoder too.
void submit(WGPUCommandEncoder encoder);

WGPUComputePassEncoder begin_compute(WGPUCommandEncoder encoder);
// One dispatch of `count` workgroups, in a pass of its own.
void record_dispatch(WGPUCommandEncoder encoder, WGPUComputePipeline pipeline, WGPUBindGroup group,
                     uint32_t count);
// The same, in a submit of its own.
void dispatch(WGPUComputePipeline pipeline, WGPUBindGroup group, uint32_t count);

// Clears to transparent black, and stores.
WGPURenderPassColorAttachment color_attachment(WGPUTextureView view);
// Clears whichever aspects the texture has, depth to 1 and stencil to 0, and stores.
WGPURenderPassDepthStencilAttachment depth_attachment(WGPUTexture texture);
// Either attachment may be null.
WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, const WGPURenderPassColorAttachment *color,
                                 const WGPURenderPassDepthStencilAttachment *depth);
// A pass on the color_attachment of the whole texture.
WGPURenderPassEncoder begin_render(WGPUCommandEncoder encoder, WGPUTexture target);
// Clears the target and draws three vertices, in a submit of its own. The group may be null.
void draw(WGPUTexture target, WGPURenderPipeline pipeline, WGPUBindGroup group);

// For passes with one RGBA8Unorm attachment.
WGPURenderBundleEncoder begin_bundle(void);
WGPURenderBundle finish_bundle(WGPURenderBundleEncoder encoder);
