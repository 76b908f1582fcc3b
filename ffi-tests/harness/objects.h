// Short ways to make objects on `device`. The harness owns all of them. None checks for errors, so
// each may stand inside EXPECT_RULE.
#pragma once

#include "check.h"
#include "outcome.h"

// Quotes shader code. Line breaks and comments are dropped.
#define WGSL(...) #__VA_ARGS__

// A vertex shader whose first three vertices cover the target, to be joined to a fragment shader.
#define COVER_WGSL                                                                     \
    WGSL(@vertex fn cover(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { \
        return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, 0, 1);                    \
    })

// ARRAY(T, a, b) stands for two arguments: a count and a pointer.
#define ARRAY(Type, ...) COUNT(((Type[]){__VA_ARGS__})), (Type[]){__VA_ARGS__}

WGPUBuffer make_buffer(WGPUBufferUsage usage, uint64_t size);
// Adds CopySrc and CopyDst, so that the buffer can be read back. Null data leaves it unwritten.
WGPUBuffer make_buffer_with(WGPUBufferUsage usage, const void *data, size_t size);
#define BUFFER_OF(usage, Type, ...) \
    make_buffer_with(usage, (Type[]){__VA_ARGS__}, sizeof((Type[]){__VA_ARGS__}))
WGPUBuffer make_storage(size_t size);
// Mapped at creation.
WGPUBuffer make_mapped(WGPUBufferUsage usage, uint64_t size);

// Where left zero: RGBA8Unorm, 1 for each size and count, and CopySrc | CopyDst | TextureBinding.
WGPUTexture make_texture(WGPUTextureDescriptor descriptor);
#define TEXTURE(...) make_texture((WGPUTextureDescriptor){__VA_ARGS__})
// An RGBA8Unorm attachment that can also be copied and sampled.
WGPUTexture make_target(uint32_t width, uint32_t height);

// A count left zero takes all that remain.
WGPUTextureView make_view(WGPUTexture texture, WGPUTextureViewDescriptor descriptor);
#define VIEW(texture, ...) make_view(texture, (WGPUTextureViewDescriptor){__VA_ARGS__})
WGPUTextureView view_of(WGPUTexture texture);

// Where left zero: lodMaxClamp 32, maxAnisotropy 1.
WGPUSampler make_sampler(WGPUSamplerDescriptor descriptor);
#define SAMPLER(...) make_sampler((WGPUSamplerDescriptor){__VA_ARGS__})

WGPUQuerySet make_query_set(WGPUQueryType type, uint32_t count);

WGPUShaderModule make_module(WGPUChainedStruct *source);
WGPUShaderModule make_shader(const char *wgsl);
// Waits for the module's messages.
Outcome compilation_info(WGPUShaderModule module);

// In both of these, an entry whose binding is zero takes its position in the list.
WGPUBindGroupLayout make_group_layout(size_t count, WGPUBindGroupLayoutEntry *entries);
#define GROUP_LAYOUT(...) make_group_layout(ARRAY(WGPUBindGroupLayoutEntry, __VA_ARGS__))
// A size left zero binds the rest of the buffer.
WGPUBindGroup make_group(WGPUBindGroupLayout layout, size_t count, WGPUBindGroupEntry *entries);
#define GROUP(layout, ...) make_group(layout, ARRAY(WGPUBindGroupEntry, __VA_ARGS__))

WGPUPipelineLayout make_pipeline_layout(uint32_t immediate_size, size_t count,
                                        const WGPUBindGroupLayout *groups);
#define PIPELINE_LAYOUT(...) make_pipeline_layout(0, ARRAY(WGPUBindGroupLayout, __VA_ARGS__))

#define LAYOUT_OF(pipeline, index)                 \
    _Generic((pipeline),                           \
        WGPUComputePipeline: compute_group_layout, \
        WGPURenderPipeline: render_group_layout)(pipeline, index)
WGPUBindGroupLayout compute_group_layout(WGPUComputePipeline pipeline, uint32_t index);
WGPUBindGroupLayout render_group_layout(WGPURenderPipeline pipeline, uint32_t index);

// One module with one entry point per stage. A null layout is `auto`.
typedef struct {
    const char *code;
    WGPUPipelineLayout layout;
    // For the compute or the fragment stage.
    size_t constant_count;
    const WGPUConstantEntry *constants;

    size_t buffer_count;
    const WGPUVertexBufferLayout *buffers;
    WGPUPrimitiveState primitive;
    const WGPUDepthStencilState *depth_stencil;
    // Where left zero: one sample, and one RGBA8Unorm target with no blending.
    uint32_t samples;
    WGPUTextureFormat format;
    const WGPUBlendState *blend;
    bool no_fragment;
} PipelineRecipe;

// A descriptor lasts until the test ends, and may be changed before use.
WGPUComputePipelineDescriptor *describe_compute(PipelineRecipe recipe);
WGPURenderPipelineDescriptor *describe_render(PipelineRecipe recipe);
#define COMPUTE_OF(...) describe_compute((PipelineRecipe){.code = __VA_ARGS__})
#define RENDER_OF(...) describe_render((PipelineRecipe){.code = __VA_ARGS__})

WGPUComputePipeline make_compute(const WGPUComputePipelineDescriptor *descriptor);
WGPURenderPipeline make_render(const WGPURenderPipelineDescriptor *descriptor);
#define COMPUTE(...) make_compute(COMPUTE_OF(__VA_ARGS__))
#define RENDER(...) make_render(RENDER_OF(__VA_ARGS__))
// From the module's only entry point, with an automatic layout.
WGPUComputePipeline compute_from(WGPUShaderModule module);
