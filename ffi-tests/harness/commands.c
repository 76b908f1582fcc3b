#include "commands.h"

#include "fixture.h"
#include "objects.h"
#include "own.h"

WGPUCommandEncoder begin_commands(void) { return OWN(wgpuDeviceCreateCommandEncoder(device, NULL)); }

WGPUCommandBuffer finish(WGPUCommandEncoder encoder) { return OWN(wgpuCommandEncoderFinish(encoder, NULL)); }

void submit(WGPUCommandEncoder encoder) {
    WGPUCommandBuffer commands = finish(encoder);
    wgpuQueueSubmit(queue, 1, &commands);
}

WGPUComputePassEncoder begin_compute(WGPUCommandEncoder encoder) {
    return OWN(wgpuCommandEncoderBeginComputePass(encoder, NULL));
}

void record_dispatch(WGPUCommandEncoder encoder, WGPUComputePipeline pipeline, WGPUBindGroup group,
                     uint32_t count) {
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, count, 1, 1);
    wgpuComputePassEncoderEnd(pass);
}

void dispatch(WGPUComputePipeline pipeline, WGPUBindGroup group, uint32_t count) {
    WGPUCommandEncoder encoder = begin_commands();
    record_dispatch(encoder, pipeline, group, count);
    submit(encoder);
}

WGPURenderPassColorAttachment color_attachment(WGPUTextureView view) {
    WGPURenderPassColorAttachment attachment = WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT;
    attachment.view = view;
    attachment.loadOp = WGPULoadOp_Clear;
    attachment.storeOp = WGPUStoreOp_Store;
    return attachment;
}

WGPURenderPassDepthStencilAttachment depth_attachment(WGPUTexture texture) {
    WGPUTextureFormat format = wgpuTextureGetFormat(texture);
    WGPURenderPassDepthStencilAttachment attachment = WGPU_RENDER_PASS_DEPTH_STENCIL_ATTACHMENT_INIT;
    attachment.view = view_of(texture);
    if (format != WGPUTextureFormat_Stencil8) {
        attachment.depthLoadOp = WGPULoadOp_Clear;
        attachment.depthStoreOp = WGPUStoreOp_Store;
        attachment.depthClearValue = 1;
    }
    if (format == WGPUTextureFormat_Stencil8 || format == WGPUTextureFormat_Depth24PlusStencil8 ||
        format == WGPUTextureFormat_Depth32FloatStencil8) {
        attachment.stencilLoadOp = WGPULoadOp_Clear;
        attachment.stencilStoreOp = WGPUStoreOp_Store;
    }
    return attachment;
}

WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, const WGPURenderPassColorAttachment *color,
                                 const WGPURenderPassDepthStencilAttachment *depth) {
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = color != NULL,
        .colorAttachments = color,
        .depthStencilAttachment = depth,
    };
    return OWN(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
}

WGPURenderPassEncoder begin_render(WGPUCommandEncoder encoder, WGPUTexture target) {
    WGPURenderPassColorAttachment color = color_attachment(view_of(target));
    return begin_pass(encoder, &color, NULL);
}

void draw_cover(WGPURenderPassEncoder pass, WGPURenderPipeline pipeline) {
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
}

void end_and_submit(WGPURenderPassEncoder pass, WGPUCommandEncoder encoder) {
    wgpuRenderPassEncoderEnd(pass);
    submit(encoder);
}

void submit_empty_pass(const WGPURenderPassColorAttachment *color, const WGPURenderPassDepthStencilAttachment *depth) {
    WGPUCommandEncoder encoder = begin_commands();
    end_and_submit(begin_pass(encoder, color, depth), encoder);
}

void draw_into(WGPURenderPassColorAttachment color, WGPURenderPipeline pipeline, WGPUBindGroup group) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_pass(encoder, &color, NULL);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    draw_cover(pass, pipeline);
    end_and_submit(pass, encoder);
}

void draw(WGPUTexture target, WGPURenderPipeline pipeline, WGPUBindGroup group) {
    draw_into(color_attachment(view_of(target)), pipeline, group);
}

WGPURenderBundleEncoder begin_bundle(void) {
    WGPURenderBundleEncoderDescriptor descriptor = {
        .colorFormatCount = 1,
        .colorFormats = (WGPUTextureFormat[]){WGPUTextureFormat_RGBA8Unorm},
        .sampleCount = 1,
    };
    return OWN(wgpuDeviceCreateRenderBundleEncoder(device, &descriptor));
}

WGPURenderBundle finish_bundle(WGPURenderBundleEncoder encoder) {
    return OWN(wgpuRenderBundleEncoderFinish(encoder, NULL));
}
