// Compute passes, render passes and bundles. A pass stays open from step to step.
#include "steps.h"

// The note of a pass or a bundle encoder.
typedef struct {
    const Targets *targets;
    // The one that is set, with all that it needs.
    const Object *pipeline;
    uint32_t size, debug_groups, next_query;
    bool has_queries, querying, counting;
} State;

// A command that render passes and bundles share.
#define ON(encoder, Command, ...)                                          \
    ((encoder)->type == &type_WGPURenderBundleEncoder                      \
         ? tryRenderBundleEncoder##Command((encoder)->handle, __VA_ARGS__) \
         : tryRenderPassEncoder##Command((encoder)->handle, __VA_ARGS__))

void end_pass(Object *pass) {
    State *state = pass->note;
    if (pass->type == &type_WGPUComputePassEncoder) {
        tryComputePassEncoderEnd(pass->handle);
        return;
    }
    if (state->querying && !slip()) tryRenderPassEncoderEndOcclusionQuery(pass->handle);
    if (state->counting && !slip()) tryRenderPassEncoderEndPipelineStatisticsQuery(pass->handle);
    for (; state->debug_groups && !slip(); state->debug_groups--) tryRenderPassEncoderPopDebugGroup(pass->handle);
    tryRenderPassEncoderEnd(pass->handle);
}

static const WGPUPassTimestampWrites *timestamp_writes(void) {
    if (!one_in(6) || !has(WGPUFeatureName_TimestampQuery)) return NULL;
    return NEW(WGPUPassTimestampWrites, NULL, query_set_for(WGPUQueryType_Timestamp),
               one_in(4) ? WGPU_QUERY_SET_INDEX_UNDEFINED : below(4), between(4, 7));
}

static bool is_open(const Object *object, const void *wish) {
    (void)wish;
    return object->note && !object->parent->spent;
}

static Object *opened(void *handle, State state) {
    Object *pass = object_of(handle);
    pass->note = memcpy(allocate(sizeof state), &state, sizeof state);
    if (pass->parent && pass->parent->type == &type_WGPUCommandEncoder) pass->parent->note = pass;
    return pass;
}

void step_dispatch(void) {
    Object *pass = find_object(&type_WGPUComputePassEncoder, owner, is_open, NULL), *pipeline = compute_pipeline();
    if (pipeline->spent && !slip()) return;
    if (!pass || one_in(4)) {
        WGPUComputePassDescriptor descriptor = {.timestampWrites = timestamp_writes()};
        pass = opened(tryCommandEncoderBeginComputePass(encoder_for_commands(), &descriptor), (State){0});
    }
    WGPUComputePassEncoder encoder = pass->handle;
    const Plan *plan = pipeline->note;
    if (!slip()) tryComputePassEncoderSetPipeline(encoder, pipeline->handle);
    for (uint32_t i = 0; i < plan->group_count; i++) {
        Binding binding = binding_for(pipeline, i);
        if (!slip()) tryComputePassEncoderSetBindGroup(encoder, i, binding.group, binding.count, binding.offsets);
    }
    if (plan->immediates && !slip()) tryComputePassEncoderSetImmediates(encoder, 0, source_data, IMMEDIATE_SIZE);
    bool counting = one_in(6) && has(WGPUNativeFeature_PipelineStatisticsQuery);
    if (counting) tryComputePassEncoderBeginPipelineStatisticsQuery(encoder, query_set_for(STATISTICS), below(8));
    if (one_in(6) && has(WGPUNativeFeature_TimestampQueryInsidePasses) && has(WGPUFeatureName_TimestampQuery)) {
        tryComputePassEncoderWriteTimestamp(encoder, query_set_for(WGPUQueryType_Timestamp), below(8));
    }
    for (uint32_t count = one_in(10) ? 20 : between(1, 2); count--;) {
        WGPUBuffer arguments = one_in(3) ? buffer_for(WGPUBufferUsage_Indirect, 12) : NULL;
        uint32_t side = slip() ? 65535 : below(3);
        arguments ? tryComputePassEncoderDispatchWorkgroupsIndirect(encoder, arguments, offset_in(arguments, 12, 4))
                  : tryComputePassEncoderDispatchWorkgroups(encoder, side, side, 1 + one_in(4));
    }
    if (counting && !slip()) tryComputePassEncoderEndPipelineStatisticsQuery(encoder);
}

static void choose_operations(WGPULoadOp *load, WGPUStoreOp *store, bool transient) {
    *load = transient || one_in(2) ? WGPULoadOp_Clear : WGPULoadOp_Load;
    *store = transient || one_in(4) ? WGPUStoreOp_Discard : WGPUStoreOp_Store;
}

static Need attachment(WGPUTextureFormat format, const State *state, bool may_be_transient) {
    WGPUTextureUsage transient = may_be_transient && one_in(10) ? WGPUTextureUsage_TransientAttachment : 0;
    return (Need){format,
                  WGPUTextureViewDimension_2D,
                  WGPUTextureUsage_RenderAttachment | transient,
                  state->targets->samples,
                  state->size,
                  state->size,
                  .single = true};
}

static WGPURenderPassColorAttachment color_attachment(WGPUTextureFormat format, const State *state) {
    WGPURenderPassColorAttachment color = WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT;
    if (!format) return color;
    Need need = attachment(slip() ? any_format() : format, state, true);
    bool transient = need.usage & WGPUTextureUsage_TransientAttachment;
    if (slip()) need.samples = 5 - need.samples;
    if (need.samples == 1 && !transient && one_in(6))
        need.dimension = WGPUTextureViewDimension_3D, color.depthSlice = 0;
    color.view = view_for(need);
    choose_operations(&color.loadOp, &color.storeOp, transient);
    color.clearValue = (WGPUColor){1, 0, below(2), 1};
    if ((need.samples > 1 && (can_blend(format) || slip()) && one_in(2)) || slip()) {
        need = attachment(format, state, slip());
        need.samples = 1;
        if (slip()) need.dimension = WGPUTextureViewDimension_3D;
        color.resolveTarget = view_for(need);
    }
    return color;
}

static const WGPURenderPassDepthStencilAttachment *depth_attachment(const State *state) {
    const Targets *targets = state->targets;
    Need need = attachment(targets->depth, state, !targets->read_only);
    if (slip()) need.aspect = any_value(&type_WGPUTextureAspect);
    bool transient = need.usage & WGPUTextureUsage_TransientAttachment;
    WGPURenderPassDepthStencilAttachment *depth = NEW(WGPURenderPassDepthStencilAttachment, .view = view_for(need));
    // A pass may be more writable than its pipelines need.
    if (targets->read_only && one_in(2)) depth->depthReadOnly = true;
    if (targets->read_only && one_in(2)) depth->stencilReadOnly = true;
    if (has_depth(targets->depth) && !depth->depthReadOnly) {
        choose_operations(&depth->depthLoadOp, &depth->depthStoreOp, transient);
    }
    if (has_stencil(targets->depth) && !depth->stencilReadOnly) {
        choose_operations(&depth->stencilLoadOp, &depth->stencilStoreOp, transient);
    }
    return depth;
}

static Object *render_pass(void) {
    Object *pass = find_object(&type_WGPURenderPassEncoder, owner, is_open, NULL);
    if (pass && !one_in(4)) return pass;
    State state = {.targets = any_targets(), .size = ONE_OF(uint32_t, 4, 4, 5), .has_queries = one_in(3)};
    WGPURenderPassColorAttachment colors[3];
    for (size_t i = 0; i < state.targets->count; i++) colors[i] = color_attachment(state.targets->colors[i], &state);
    WGPURenderPassMaxDrawCount most = {{NULL, WGPUSType_RenderPassMaxDrawCount}, slip() ? 1 : 1000};
    WGPURenderPassDescriptor descriptor = {
        .nextInChain = one_in(6) ? &most.chain : NULL,
        .colorAttachmentCount = state.targets->count,
        .colorAttachments = colors,
    };
    if (state.targets->depth) descriptor.depthStencilAttachment = depth_attachment(&state);
    if (state.has_queries) descriptor.occlusionQuerySet = query_set_for(WGPUQueryType_Occlusion);
    descriptor.timestampWrites = timestamp_writes();
    return opened(tryCommandEncoderBeginRenderPass(encoder_for_commands(), &descriptor), state);
}

// Enough for every draw below: 8 vertices at the widest stride, and 8 indices.
enum { VERTEX_BYTES = 8 * 36, INDEX_BYTES = 8 * 4 };

// Sets what the pipeline needs: all of it, or some of it again.
static void bind(const Object *encoder, const Object *pipeline, bool all) {
    const Plan *plan = pipeline->note;
    for (uint32_t i = 0; i < plan->group_count; i++) {
        if (all ? slip() : !one_in(4)) continue;
        Binding binding = binding_for(pipeline, i);
        ON(encoder, SetBindGroup, i, binding.group, binding.count, binding.offsets);
    }
    for (uint32_t slot = 0; slot < plan->render->vertex.bufferCount; slot++) {
        if (all ? slip() : !one_in(4)) continue;
        WGPUBuffer buffer = buffer_for(WGPUBufferUsage_Vertex, VERTEX_BYTES);
        uint64_t offset = offset_in(buffer, VERTEX_BYTES, 4);
        ON(encoder, SetVertexBuffer, slot, buffer, offset, slip() ? 0 : one_in(2) ? VERTEX_BYTES : WGPU_WHOLE_SIZE);
    }
    if (all ? !slip() : one_in(4)) {
        WGPUBuffer buffer = buffer_for(WGPUBufferUsage_Index, INDEX_BYTES);
        WGPUIndexFormat strip = plan->render->primitive.stripIndexFormat,
                        format = strip && !slip() ? strip : between(1, 2);
        ON(encoder, SetIndexBuffer, buffer, format, offset_in(buffer, INDEX_BYTES, 4), slip() ? 0 : INDEX_BYTES);
    }
    if (plan->immediates && !slip()) ON(encoder, SetImmediates, 0, source_data, IMMEDIATE_SIZE);
}

static void draw(const Object *encoder) {
    State *state = encoder->note;
    bool changes = !state->pipeline || !state->pipeline->handle || one_in(3);
    if (changes) {
        const Object *pipeline = render_pipeline(state->targets);
        if (pipeline->spent && !slip()) return;
        state->pipeline = pipeline;
        if (!slip()) ON(encoder, SetPipeline, pipeline->handle);
    }
    bind(encoder, state->pipeline, changes);
    for (uint32_t count = one_in(10) ? 20 : between(1, 2); count--;) {
        WGPUBuffer arguments = one_in(3) ? buffer_for(WGPUBufferUsage_Indirect, 20) : NULL;
        uint64_t offset = offset_in(arguments, 20, 4);
        uint32_t vertices = below(7), instances = below(4), first = below(3);
        if (arguments) {
            one_in(2) ? ON(encoder, DrawIndirect, arguments, offset)
                      : ON(encoder, DrawIndexedIndirect, arguments, offset);
        } else {
            one_in(2) ? ON(encoder, Draw, vertices, instances, first, first)
                      : ON(encoder, DrawIndexed, vertices, instances, first, (int32_t)first - 1, first);
        }
    }
}

static void multi_draw(WGPURenderPassEncoder pass) {
    uint32_t count = one_in(8) ? below(200) : below(5);
    WGPUBuffer arguments = buffer_for(WGPUBufferUsage_Indirect, count * 20);
    uint64_t offset = offset_in(arguments, count * 20, 4);
    if (one_in(2) || !has(WGPUNativeFeature_MultiDrawIndirectCount)) {
        (one_in(2) ? tryRenderPassEncoderMultiDrawIndirect
                   : tryRenderPassEncoderMultiDrawIndexedIndirect)(pass, arguments, offset, count);
        return;
    }
    WGPUBuffer counts = buffer_for(WGPUBufferUsage_Indirect, 4);
    (one_in(2) ? tryRenderPassEncoderMultiDrawIndirectCount : tryRenderPassEncoderMultiDrawIndexedIndirectCount)(
        pass, arguments, offset, counts, offset_in(counts, 4, 4), count);
}

void step_draw(void) {
    Object *pass = render_pass();
    if (pass->handle) draw(pass);
    if (((State *)pass->note)->pipeline && one_in(5)) multi_draw(pass->handle);
}

static WGPURenderBundle bundle_for(const Targets *targets) {
    Object *held = reuse(&type_WGPURenderBundle, has_note, targets);
    if (held) return held->handle;
    WGPURenderBundleEncoderDescriptor descriptor = {
        .colorFormatCount = targets->count,
        .colorFormats = targets->colors,
        .depthStencilFormat = targets->depth,
        .sampleCount = targets->samples,
        .depthReadOnly = targets->read_only,
        .stencilReadOnly = targets->read_only,
    };
    Object *encoder = opened(tryDeviceCreateRenderBundleEncoder(device, &descriptor), (State){.targets = targets});
    for (uint32_t count = below(3); count-- && encoder->handle;) draw(encoder);
    WGPURenderBundle bundle = tryRenderBundleEncoderFinish(encoder->handle, NULL);
    object_of(bundle)->note = (void *)targets;
    return bundle;
}

void step_bundle(void) {
    Object *pass = render_pass();
    State *state = pass->note;
    WGPURenderBundle bundles[3];
    size_t count = 0;
    for (uint32_t tries = below(4); tries--;) {
        bundles[count] = bundle_for(state->targets);
        count += !object_of(bundles[count])->spent || slip();
    }
    tryRenderPassEncoderExecuteBundles(pass->handle, count, bundles);
    if (!slip()) state->pipeline = NULL;
}

void step_pass_state(void) {
    Object *pass = render_pass();
    State *state = pass->note;
    WGPURenderPassEncoder encoder = pass->handle;
    uint32_t corner = below(state->size), side = below(state->size - corner + 1);
    switch (below(9)) {
    case 0: tryRenderPassEncoderSetViewport(encoder, corner, corner, side, side, 0.25f, 1); break;
    case 1: tryRenderPassEncoderSetScissorRect(encoder, corner, corner, side, side); break;
    case 2: tryRenderPassEncoderSetBlendConstant(encoder, &(WGPUColor){1, 0.5, 0, 1}); break;
    case 3: tryRenderPassEncoderSetStencilReference(encoder, below(300)); break;
    case 4: tryRenderPassEncoderPushDebugGroup(encoder, STR("group")), state->debug_groups++; break;
    case 5:
        if (!has(WGPUNativeFeature_TimestampQueryInsidePasses) || !has(WGPUFeatureName_TimestampQuery)) break;
        tryRenderPassEncoderWriteTimestamp(encoder, query_set_for(WGPUQueryType_Timestamp), below(8));
        break;
    case 6:
        if (!has(WGPUNativeFeature_PipelineStatisticsQuery)) break;
        if (state->counting && !slip()) tryRenderPassEncoderEndPipelineStatisticsQuery(encoder);
        tryRenderPassEncoderBeginPipelineStatisticsQuery(encoder, query_set_for(STATISTICS), below(8));
        state->counting = true;
        break;
    default:
        if ((!state->has_queries || state->next_query == 8) && !slip()) break;
        if (state->querying && !slip()) tryRenderPassEncoderEndOcclusionQuery(encoder);
        tryRenderPassEncoderBeginOcclusionQuery(encoder, state->next_query);
        state->next_query += !(mischief && one_in(2));
        state->querying = true;
    }
}
