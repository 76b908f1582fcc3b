#include "everything.h"

static const char *const CODE = COVER_WGSL WGSL(
    @group(0) @binding(0) var<storage, read_write> color: vec4f;
    @group(0) @binding(1) var t: texture_2d<f32>;
    @group(0) @binding(2) var s: sampler;
    @compute @workgroup_size(1) fn sample() { color = textureSampleLevel(t, s, vec2(0.5), 0); }
    @fragment fn show() -> @location(0) vec4f { return color; }
);

static void make_pipelines(Everything *all) {
    WGPUShaderStage stages = WGPUShaderStage_Compute | WGPUShaderStage_Fragment;
    all->BindGroupLayout = GROUP_LAYOUT({.visibility = stages, .buffer.type = WGPUBufferBindingType_Storage},
                                        {.visibility = stages, .texture.sampleType = WGPUTextureSampleType_Float},
                                        {.visibility = stages, .sampler.type = WGPUSamplerBindingType_Filtering});
    all->PipelineLayout = PIPELINE_LAYOUT(all->BindGroupLayout);
    WGPURenderPipelineDescriptor *render = RENDER_OF(CODE, .layout = all->PipelineLayout);
    all->ShaderModule = render->vertex.module;
    all->RenderPipeline = make_render(render);
    all->ComputePipeline = make_compute(&(WGPUComputePipelineDescriptor){
        .layout = all->PipelineLayout,
        .compute = {.module = all->ShaderModule, .entryPoint = STR("sample")},
    });
}

static void record_frame(Everything *all) {
    all->RenderBundleEncoder = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(all->RenderBundleEncoder, all->RenderPipeline);
    wgpuRenderBundleEncoderSetBindGroup(all->RenderBundleEncoder, 0, all->BindGroup, 0, NULL);
    wgpuRenderBundleEncoderDraw(all->RenderBundleEncoder, 3, 1, 0, 0);
    all->RenderBundle = finish_bundle(all->RenderBundleEncoder);

    all->CommandEncoder = begin_commands();
    all->ComputePassEncoder = begin_compute(all->CommandEncoder);
    wgpuComputePassEncoderSetPipeline(all->ComputePassEncoder, all->ComputePipeline);
    wgpuComputePassEncoderSetBindGroup(all->ComputePassEncoder, 0, all->BindGroup, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(all->ComputePassEncoder, 1, 1, 1);
    wgpuComputePassEncoderEnd(all->ComputePassEncoder);

    WGPURenderPassColorAttachment color = color_attachment(view_of(all->target));
    WGPURenderPassDescriptor pass = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .occlusionQuerySet = all->QuerySet};
    all->RenderPassEncoder = OWN(wgpuCommandEncoderBeginRenderPass(all->CommandEncoder, &pass));
    release_now(color.view);
    wgpuRenderPassEncoderBeginOcclusionQuery(all->RenderPassEncoder, 0);
    wgpuRenderPassEncoderExecuteBundles(all->RenderPassEncoder, 1, &all->RenderBundle);
    wgpuRenderPassEncoderEndOcclusionQuery(all->RenderPassEncoder);
    wgpuRenderPassEncoderEnd(all->RenderPassEncoder);
    all->CommandBuffer = finish(all->CommandEncoder);
}

Everything make_everything(void) {
    Everything all = {
        .Buffer = make_storage(16),
        .Texture = make_target(1, 1),
        .Sampler = SAMPLER(.maxAnisotropy = 1),
        .QuerySet = make_query_set(WGPUQueryType_Occlusion, 1),
        .target = make_target(1, 1),
    };
    write_texture(all.Texture, &(uint32_t){GREEN});
    all.TextureView = view_of(all.Texture);
    make_pipelines(&all);
    all.BindGroup = GROUP(all.BindGroupLayout, {.buffer = all.Buffer}, {.textureView = all.TextureView},
                          {.sampler = all.Sampler});
    record_frame(&all);
    return all;
}
