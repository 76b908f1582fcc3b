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
// Sets the pipeline, and draws its first three vertices.
void draw_cover(WGPURenderPassEncoder pass, WGPURenderPipeline pipeline);
void end_and_submit(WGPURenderPassEncoder pass, WGPUCommandEncoder encoder);

// Each of these is one pass, in a submit of its own. The first only loads and stores.
void submit_empty_pass(const WGPURenderPassColorAttachment *color, const WGPURenderPassDepthStencilAttachment *depth);
// A draw_cover. The group may be null.
void draw_into(WGPURenderPassColorAttachment color, WGPURenderPipeline pipeline, WGPUBindGroup group);
// The same into the color_attachment of the whole texture.
void draw(WGPUTexture target, WGPURenderPipeline pipeline, WGPUBindGroup group);

// For passes with one RGBA8Unorm attachment.
WGPURenderBundleEncoder begin_bundle(void);
WGPURenderBundle finish_bundle(WGPURenderBundleEncoder encoder);
