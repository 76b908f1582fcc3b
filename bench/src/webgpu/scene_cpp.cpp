// The scene's frame, recorded through webgpu_cpp.h.
#include "scene.h"

#include <new>

static Procs procs;

// The wrapper's calls go through the same table as those made from C.
#define wgpuBindGroupAddRef procs.BindGroupAddRef
#define wgpuBufferAddRef procs.BufferAddRef
#define wgpuCommandBufferRelease procs.CommandBufferRelease
#define wgpuCommandEncoderBeginRenderPass procs.CommandEncoderBeginRenderPass
#define wgpuCommandEncoderFinish procs.CommandEncoderFinish
#define wgpuCommandEncoderRelease procs.CommandEncoderRelease
#define wgpuDeviceAddRef procs.DeviceAddRef
#define wgpuDeviceCreateCommandEncoder procs.DeviceCreateCommandEncoder
#define wgpuQuerySetRelease procs.QuerySetRelease
#define wgpuQueueAddRef procs.QueueAddRef
#define wgpuQueueSubmit procs.QueueSubmit
#define wgpuRenderPassEncoderDrawIndexed procs.RenderPassEncoderDrawIndexed
#define wgpuRenderPassEncoderEnd procs.RenderPassEncoderEnd
#define wgpuRenderPassEncoderRelease procs.RenderPassEncoderRelease
#define wgpuRenderPassEncoderSetBindGroup procs.RenderPassEncoderSetBindGroup
#define wgpuRenderPassEncoderSetIndexBuffer procs.RenderPassEncoderSetIndexBuffer
#define wgpuRenderPassEncoderSetPipeline procs.RenderPassEncoderSetPipeline
#define wgpuRenderPassEncoderSetVertexBuffer procs.RenderPassEncoderSetVertexBuffer
#define wgpuRenderPipelineAddRef procs.RenderPipelineAddRef
#define wgpuTextureViewAddRef procs.TextureViewAddRef
#define wgpuTextureViewRelease procs.TextureViewRelease
#include <webgpu_cpp.h>

namespace {

struct WrappedDraw {
    wgpu::RenderPipeline pipeline;
    wgpu::BindGroup material, placement;
    wgpu::Buffer vertices, indices;
};

void record(const wgpu::RenderPassEncoder &pass, const WrappedDraw *first, const WrappedDraw *end) {
    for (const WrappedDraw *draw = first; draw < end; draw++) {
        if (draw == first || draw->pipeline != draw[-1].pipeline) pass.SetPipeline(draw->pipeline);
        if (draw == first || draw->material != draw[-1].material) pass.SetBindGroup(0, draw->material);
        pass.SetBindGroup(1, draw->placement);
        pass.SetVertexBuffer(0, draw->vertices);
        pass.SetIndexBuffer(draw->indices, wgpu::IndexFormat::Uint32);
        pass.DrawIndexed(3);
    }
}

struct WrappedScene {
    wgpu::Device device;
    wgpu::Queue queue;
    wgpu::TextureView target;
    WrappedDraw *draws;
    uint32_t objects;
} *scene;

} // namespace

void wrap_scene(const Scene *from) {
    procs = *from->procs;
    auto *draws = static_cast<WrappedDraw *>(allocate(from->objects, sizeof(WrappedDraw)));
    for (uint32_t i = 0; i < from->objects; i++) {
        const Draw &draw = from->draws[i];
        new (draws + i) WrappedDraw{draw.pipeline, draw.material, draw.placement, draw.vertices, draw.indices};
    }
    void *memory = allocate(1, sizeof *scene);
    scene = new (memory) WrappedScene{from->device, from->queue, from->target, draws, from->objects};
}

void wrapped_scene_frame(uint32_t number) {
    wgpu::RenderPassColorAttachment attachment;
    attachment.view = scene->target;
    attachment.loadOp = wgpu::LoadOp::Clear;
    attachment.storeOp = wgpu::StoreOp::Store;
    attachment.clearValue = {static_cast<double>(number), 0, 0, 0};
    wgpu::RenderPassDescriptor descriptor;
    descriptor.colorAttachmentCount = 1;
    descriptor.colorAttachments = &attachment;

    wgpu::CommandEncoder encoder = scene->device.CreateCommandEncoder();
    wgpu::RenderPassEncoder pass = encoder.BeginRenderPass(&descriptor);
    record(pass, scene->draws, scene->draws + scene->objects);
    pass.End();
    wgpu::CommandBuffer commands = encoder.Finish();
    scene->queue.Submit(1, &commands);
}
