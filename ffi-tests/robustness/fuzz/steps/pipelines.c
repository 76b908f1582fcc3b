// Shader modules and pipelines.
#include "steps.h"

static Targets all_targets[3];

void invent_targets(void) {
    for (Targets *targets = all_targets; targets < all_targets + COUNT(all_targets); targets++) {
        *targets = (Targets){.count = ONE_OF(size_t, 0, 1, 1, 1, 2, 3), .samples = one_in(4) ? 4 : 1};
        for (size_t i = 0; i < targets->count; i++) {
            WGPUTextureFormat format = any_color_format();
            bool fits = can_multisample(format) || (targets->samples == 1 && i == 0);
            targets->colors[i] = i == 1 && one_in(4) ? 0 : fits ? format : WGPUTextureFormat_RGBA8Unorm;
        }
        if (!targets->count || one_in(2)) targets->depth = any_depth_format();
        targets->read_only = targets->depth && one_in(4);
    }
}

const Targets *any_targets(void) { return &PICK(all_targets); }

WGPUShaderModule module_from(WGPUChainedStruct *source) {
    WGPUShaderModule module = tryDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = source});
    if (one_in(8)) {
        Ticket *ticket = new_ticket("compilation info");
        expect(ticket, tryShaderModuleGetCompilationInfo(module, when_compiled(ticket)));
    }
    return module;
}

WGPUShaderModule module_of(const char *wgsl) {
    static const char map[] =
        "{\"version\": 3, \"sources\": [\"a\"], \"names\": [], \"mappings\": \"AAAA;AACA,EAAE;AACA\"}";
    WGPUDaybreakShaderSourceMap mapped = {{NULL, WGPUSType_DaybreakShaderSourceMap}, STR(map)};
    WGPUDaybreakCompilationHint hint = {STR(ONE_OF(const char *, "main", "vertex", "fragment")), NULL};
    WGPUDaybreakCompilationHints hints = {{NULL, WGPUSType_DaybreakCompilationHints}, 1, &hint};
    WGPUChainedStruct *extra = one_in(8) ? &mapped.chain : one_in(8) ? &hints.chain : NULL;
    return module_from(&(WGPUShaderSourceWGSL){{extra, WGPUSType_ShaderSourceWGSL}, STR(wgsl)}.chain);
}

static const WGPUConstantEntry constants[] = {{NULL, STR("scale"), 2}, {NULL, STR("size"), 4}};

// Often nobody waits for an asynchronous pipeline, and it compiles while the case goes on.
#define CREATE(Kind, kind, descriptor)                                                                                \
    ({                                                                                                                \
        Ticket *ticket = one_in(5) ? new_ticket("a pipeline") : NULL;                                                 \
        if (ticket)                                                                                                   \
            expect(ticket, tryDeviceCreate##Kind##PipelineAsync(device, descriptor, when_##kind##_pipeline(ticket))); \
        object_of(ticket && one_in(2) ? await(ticket) : tryDeviceCreate##Kind##Pipeline(device, descriptor));         \
    })

static bool is_planned(const Object *object, const void *targets) {
    return object->note && ((const Plan *)object->note)->targets == targets;
}

Object *compute_pipeline(void) {
    Object *pipeline = reuse(&type_WGPUComputePipeline, is_planned, NULL);
    if (pipeline) return pipeline;
    Plan *plan = allocate(sizeof *plan);
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.layout = layout_for(plan, WGPUShaderStage_Compute);
    descriptor.compute.module = module_of(compute_wgsl(plan));
    descriptor.compute.constantCount = below(3);
    descriptor.compute.constants = constants;
    if (one_in(2)) descriptor.compute.entryPoint = STR("main");
    pipeline = CREATE(Compute, compute, &descriptor);
    pipeline->note = plan;
    return pipeline;
}

static void invent_vertex_buffers(WGPUVertexState *vertex) {
    WGPUVertexBufferLayout *buffers = allocate(3 * sizeof *buffers);
    vertex->buffers = buffers;
    vertex->bufferCount = ONE_OF(size_t, 0, 1, 1, 2, 3);
    for (uint32_t slot = 0, location = 0; slot < vertex->bufferCount; slot++) {
        if (one_in(8)) continue;
        WGPUVertexAttribute *attributes = allocate(2 * sizeof *attributes);
        buffers[slot] = (WGPUVertexBufferLayout){
            .stepMode = between(WGPUVertexStepMode_Vertex, WGPUVertexStepMode_Instance),
            .arrayStride = ONE_OF(uint64_t, 0, 32, 32, 36),
            .attributeCount = below(3),
            .attributes = attributes,
        };
        for (size_t i = 0; i < 2; i++) {
            WGPUVertexFormat format = between(WGPUVertexFormat_Uint8, WGPUVertexFormat_Unorm8x4BGRA);
            attributes[i] = (WGPUVertexAttribute){NULL, format, below(5) * 4, location++};
        }
    }
}

static const WGPUDepthStencilState *invent_depth_stencil(const Targets *targets, bool triangles) {
    WGPUDepthStencilState *state = default_of(&type_WGPUDepthStencilState);
    state->format = targets->depth;
    bool writes = !targets->read_only || slip();
    if (has_depth(targets->depth)) {
        state->depthWriteEnabled = writes && one_in(2);
        state->depthCompare = between(WGPUCompareFunction_Never, WGPUCompareFunction_Always);
    }
    if (has_stencil(targets->depth)) {
        state->stencilFront.compare = any_value(&type_WGPUCompareFunction);
        if (writes) state->stencilBack.passOp = any_value(&type_WGPUStencilOperation);
    }
    if (triangles && one_in(4)) state->depthBias = 3, state->depthBiasClamp = 0.5f;
    return state;
}

static const WGPUFragmentState *invent_fragment(const Targets *targets) {
    WGPUColorTargetState *states = allocate(targets->count * sizeof *states);
    for (size_t i = 0; i < targets->count; i++) {
        states[i] = (WGPUColorTargetState){.format = targets->colors[i], .writeMask = one_in(4) ? below(16) : 15};
        if (!targets->colors[i] || !can_blend(targets->colors[i]) || one_in(2)) continue;
        bool dual = (targets->count == 1 || slip()) && has(WGPUFeatureName_DualSourceBlending);
        WGPUBlendFactor last = dual ? WGPUBlendFactor_OneMinusSrc1Alpha : WGPUBlendFactor_OneMinusConstant;
        WGPUBlendComponent color = {below(WGPUBlendOperation_Min), below(last + 1), below(WGPUBlendFactor_Src1)};
        states[i].blend = NEW(WGPUBlendState, .color = color);
    }
    WGPUFragmentState *fragment = default_of(&type_WGPUFragmentState);
    fragment->targetCount = targets->count;
    fragment->targets = states;
    return fragment;
}

Object *render_pipeline(const Targets *targets) {
    Object *pipeline = reuse(&type_WGPURenderPipeline, is_planned, targets);
    if (pipeline) return pipeline;
    WGPURenderPipelineDescriptor *descriptor = default_of(&type_WGPURenderPipelineDescriptor);
    Plan *plan = NEW(Plan, .targets = targets, .render = descriptor);
    bool shaded = targets->count || one_in(2);
    descriptor->layout = layout_for(plan, WGPUShaderStage_Vertex | WGPUShaderStage_Fragment);
    invent_vertex_buffers(&descriptor->vertex);

    WGPUPrimitiveState *primitive = &descriptor->primitive;
    primitive->topology = between(WGPUPrimitiveTopology_PointList, WGPUPrimitiveTopology_TriangleStrip);
    if (strstr(name_of(&type_WGPUPrimitiveTopology, primitive->topology), "Strip")) {
        primitive->stripIndexFormat = between(WGPUIndexFormat_Uint16, WGPUIndexFormat_Uint32);
    }
    primitive->cullMode = any_value(&type_WGPUCullMode);
    primitive->unclippedDepth = one_in(4) && has(WGPUFeatureName_DepthClipControl);
    if (one_in(6) && has(WGPUNativeFeature_PolygonModeLine)) {
        WGPUPrimitiveStateExtras *extras = default_of(&type_WGPUPrimitiveStateExtras);
        extras->polygonMode = below(WGPUPolygonMode_Line + 1);
        extras->conservative = slip();
        primitive->nextInChain = &extras->chain;
    }
    if (targets->depth) {
        descriptor->depthStencil =
            invent_depth_stencil(targets, primitive->topology >= WGPUPrimitiveTopology_TriangleList);
    }
    descriptor->multisample.count = targets->samples;
    descriptor->multisample.alphaToCoverageEnabled =
        targets->samples > 1 && (targets->colors[0] == WGPUTextureFormat_RGBA8Unorm || slip()) && one_in(4);
    // With an automatic layout, only what both stages use would be known.
    if (shaded || !descriptor->layout) descriptor->fragment = invent_fragment(targets);

    descriptor->vertex.module = module_of(render_wgsl(plan, descriptor));
    descriptor->vertex.constantCount = below(2);
    descriptor->vertex.constants = constants;
    if (descriptor->fragment) ((WGPUFragmentState *)descriptor->fragment)->module = descriptor->vertex.module;
    pipeline = CREATE(Render, render, descriptor);
    if (pipeline->descriptor && !pipeline->spent) plan->render = pipeline->descriptor;
    pipeline->note = plan;
    return pipeline;
}
