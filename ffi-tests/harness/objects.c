#include "objects.h"

#include "fixture.h"
#include "own.h"

#define DEFAULT(field, value) ((field) = (field) ? (field) : (value))

static const WGPUTextureUsage COPY_AND_SAMPLE =
    WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst | WGPUTextureUsage_TextureBinding;

WGPUBuffer make_buffer(WGPUBufferUsage usage, uint64_t size) {
    return OWN(wgpuDeviceCreateBuffer(device, &(WGPUBufferDescriptor){.usage = usage, .size = size}));
}

WGPUBuffer make_buffer_with(WGPUBufferUsage usage, const void *data, size_t size) {
    WGPUBuffer buffer = make_buffer(usage | WGPUBufferUsage_CopySrc | WGPUBufferUsage_CopyDst, size);
    if (data) wgpuQueueWriteBuffer(queue, buffer, 0, data, size);
    return buffer;
}

WGPUBuffer make_mapped(WGPUBufferUsage usage, uint64_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage, .size = size, .mappedAtCreation = true};
    return OWN(wgpuDeviceCreateBuffer(device, &descriptor));
}

WGPUBuffer make_storage(size_t size) { return make_buffer_with(WGPUBufferUsage_Storage, NULL, size); }

WGPUTexture make_texture(WGPUTextureDescriptor descriptor) {
    DEFAULT(descriptor.usage, COPY_AND_SAMPLE);
    DEFAULT(descriptor.format, WGPUTextureFormat_RGBA8Unorm);
    DEFAULT(descriptor.size.width, 1);
    DEFAULT(descriptor.size.height, 1);
    DEFAULT(descriptor.size.depthOrArrayLayers, 1);
    DEFAULT(descriptor.mipLevelCount, 1);
    DEFAULT(descriptor.sampleCount, 1);
    return OWN(wgpuDeviceCreateTexture(device, &descriptor));
}

WGPUTexture make_target(uint32_t width, uint32_t height) {
    return TEXTURE(.size = {width, height, 1}, .usage = COPY_AND_SAMPLE | WGPUTextureUsage_RenderAttachment);
}

WGPUTextureView make_view(WGPUTexture texture, WGPUTextureViewDescriptor descriptor) {
    DEFAULT(descriptor.mipLevelCount, WGPU_MIP_LEVEL_COUNT_UNDEFINED);
    DEFAULT(descriptor.arrayLayerCount, WGPU_ARRAY_LAYER_COUNT_UNDEFINED);
    return OWN(wgpuTextureCreateView(texture, &descriptor));
}

WGPUTextureView view_of(WGPUTexture texture) { return OWN(wgpuTextureCreateView(texture, NULL)); }

WGPUSampler make_sampler(WGPUSamplerDescriptor descriptor) {
    DEFAULT(descriptor.lodMaxClamp, 32);
    DEFAULT(descriptor.maxAnisotropy, 1);
    return OWN(wgpuDeviceCreateSampler(device, &descriptor));
}

WGPUQuerySet make_query_set(WGPUQueryType type, uint32_t count) {
    return OWN(wgpuDeviceCreateQuerySet(device, &(WGPUQuerySetDescriptor){.type = type, .count = count}));
}

WGPUShaderModule make_module(WGPUChainedStruct *source) {
    return OWN(wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = source}));
}

WGPUShaderModule make_shader(const char *wgsl) {
    WGPUShaderSourceWGSL source = {.chain.sType = WGPUSType_ShaderSourceWGSL, .code = STR(wgsl)};
    return make_module(&source.chain);
}

Outcome compilation_info(WGPUShaderModule module) {
    Outcome info = {0};
    wait_for(wgpuShaderModuleGetCompilationInfo(module, on_compilation_info(&info, WAIT)));
    if (info.status != WGPUCompilationInfoRequestStatus_Success) FAIL("the module gave no compilation info");
    return info;
}

WGPUBindGroupLayout make_group_layout(size_t count, WGPUBindGroupLayoutEntry *entries) {
    for (uint32_t i = 0; i < count; i++) DEFAULT(entries[i].binding, i);
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = count, .entries = entries};
    return OWN(wgpuDeviceCreateBindGroupLayout(device, &descriptor));
}

WGPUBindGroup make_group(WGPUBindGroupLayout layout, size_t count, WGPUBindGroupEntry *entries) {
    for (uint32_t i = 0; i < count; i++) {
        DEFAULT(entries[i].binding, i);
        DEFAULT(entries[i].size, WGPU_WHOLE_SIZE);
    }
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = count, .entries = entries};
    return OWN(wgpuDeviceCreateBindGroup(device, &descriptor));
}

WGPUPipelineLayout make_pipeline_layout(uint32_t immediate_size, size_t count,
                                        const WGPUBindGroupLayout *groups) {
    WGPUPipelineLayoutDescriptor descriptor = {
        .bindGroupLayoutCount = count,
        .bindGroupLayouts = groups,
        .immediateSize = immediate_size,
    };
    return OWN(wgpuDeviceCreatePipelineLayout(device, &descriptor));
}

WGPUBindGroupLayout compute_group_layout(WGPUComputePipeline pipeline, uint32_t index) {
    return OWN(wgpuComputePipelineGetBindGroupLayout(pipeline, index));
}

WGPUBindGroupLayout render_group_layout(WGPURenderPipeline pipeline, uint32_t index) {
    return OWN(wgpuRenderPipelineGetBindGroupLayout(pipeline, index));
}

WGPUComputePipelineDescriptor *describe_compute(PipelineRecipe recipe) {
    WGPUComputePipelineDescriptor *descriptor = scratch(sizeof *descriptor);
    *descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor->layout = recipe.layout;
    descriptor->compute.module = make_shader(recipe.code);
    descriptor->compute.constantCount = recipe.constant_count;
    descriptor->compute.constants = recipe.constants;
    return descriptor;
}

static WGPUFragmentState *describe_fragment(PipelineRecipe recipe, WGPUShaderModule module) {
    WGPUColorTargetState *target = scratch(sizeof *target);
    target->format = DEFAULT(recipe.format, WGPUTextureFormat_RGBA8Unorm);
    target->blend = recipe.blend;
    target->writeMask = WGPUColorWriteMask_All;

    WGPUFragmentState *fragment = scratch(sizeof *fragment);
    *fragment = WGPU_FRAGMENT_STATE_INIT;
    fragment->module = module;
    fragment->constantCount = recipe.constant_count;
    fragment->constants = recipe.constants;
    fragment->targetCount = 1;
    fragment->targets = target;
    return fragment;
}

WGPURenderPipelineDescriptor *describe_render(PipelineRecipe recipe) {
    WGPURenderPipelineDescriptor *descriptor = scratch(sizeof *descriptor);
    *descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor->layout = recipe.layout;
    descriptor->vertex.module = make_shader(recipe.code);
    descriptor->vertex.bufferCount = recipe.buffer_count;
    descriptor->vertex.buffers = recipe.buffers;
    descriptor->primitive = recipe.primitive;
    descriptor->depthStencil = recipe.depth_stencil;
    descriptor->multisample.count = DEFAULT(recipe.samples, 1);
    if (!recipe.no_fragment) descriptor->fragment = describe_fragment(recipe, descriptor->vertex.module);
    return descriptor;
}

WGPUComputePipeline make_compute(const WGPUComputePipelineDescriptor *descriptor) {
    return OWN(wgpuDeviceCreateComputePipeline(device, descriptor));
}

WGPUComputePipeline compute_from(WGPUShaderModule module) {
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = module;
    return make_compute(&descriptor);
}

WGPURenderPipeline make_render(const WGPURenderPipelineDescriptor *descriptor) {
    return OWN(wgpuDeviceCreateRenderPipeline(device, descriptor));
}
