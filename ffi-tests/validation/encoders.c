// The states of encoders, debug groups, and what must hold at a submit.
#include "pass.h"

static void mark(WGPUCommandEncoder encoder) { wgpuCommandEncoderInsertDebugMarker(encoder, STR("mark")); }

TEST(the_first_error_waits_for_finish_and_spoils_the_result) {
    WGPUCommandEncoder encoder = begin_commands();
    EXPECT(OK, wgpuCommandEncoderPopDebugGroup(encoder); wgpuCommandEncoderClearBuffer(encoder, NULL, 0, 0));
    WGPUCommandBuffer commands;
    EXPECT("debug-group/none-open", commands = finish(encoder));
    EXPECT("object/invalid", wgpuQueueSubmit(queue, 1, &commands));

    for (PassKind kind = COMPUTE_PASS; kind < BUNDLE; kind++) {
        EXPECT(OK, open_pass(kind); launch();
               pass.compute ? wgpuComputePassEncoderEnd(pass.compute) : wgpuRenderPassEncoderEnd(pass.render));
        EXPECT("pipeline/not-set", finish(pass.encoder));
    }
    EXPECT(OK, open_pass(BUNDLE); launch());
    EXPECT("pipeline/not-set", finish_bundle(pass.bundle));
}

TEST(a_pass_locks_its_encoder) {
    IN_KINDS(COMPUTE_PASS, RENDER_PASS, "encoder/locked", mark(pass.encoder));
    IN_KINDS(COMPUTE_PASS, RENDER_PASS, "encoder/locked", begin_compute(pass.encoder));
    ENCODE(OK, record_compute_pass(encoder, NULL); mark(encoder));
    ENCODE("encoder/locked", begin_compute(encoder));
    ENCODE("encoder/pass-not-current", begin_compute(encoder); record_compute_pass(encoder, NULL));

    open_pass(RENDER_PASS);
    EXPECT("encoder/locked", finish(pass.encoder));
    EXPECT("encoder/pass-not-current", wgpuRenderPassEncoderEnd(pass.render));
}

TEST(an_ended_encoder_objects_at_once) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder compute = begin_compute(encoder);
    wgpuComputePassEncoderEnd(compute);
    EXPECT("encoder/ended", wgpuComputePassEncoderEnd(compute));
    EXPECT("encoder/ended", wgpuComputePassEncoderPopDebugGroup(compute));
    WGPURenderPassEncoder render = begin_render(encoder, make_target(1, 1));
    wgpuRenderPassEncoderEnd(render);
    EXPECT("encoder/ended", wgpuRenderPassEncoderEnd(render));
    EXPECT("encoder/ended", wgpuRenderPassEncoderDraw(render, 3, 1, 0, 0));
    EXPECT(OK, submit(encoder));
    EXPECT("encoder/ended", mark(encoder));
    EXPECT("encoder/ended", begin_compute(encoder));
    EXPECT("encoder/ended", finish(encoder));

    WGPURenderBundleEncoder bundle = begin_bundle();
    EXPECT(OK, finish_bundle(bundle));
    EXPECT("encoder/ended", wgpuRenderBundleEncoderDraw(bundle, 3, 1, 0, 0));
    EXPECT("encoder/ended", finish_bundle(bundle));
}

static void push(void) { ANY_PASS(PushDebugGroup, STR("group")); }

static void pop(void) {
    if (pass.compute) wgpuComputePassEncoderPopDebugGroup(pass.compute);
    if (pass.render) wgpuRenderPassEncoderPopDebugGroup(pass.render);
    if (pass.bundle) wgpuRenderBundleEncoderPopDebugGroup(pass.bundle);
}

TEST(debug_groups_balance_within_each_encoder) {
    IN_ANY_PASS(OK, push(); push(); pop(); pop());
    IN_ANY_PASS("debug-group/unbalanced", push(); push(); pop());
    IN_ANY_PASS("debug-group/none-open", push(); pop(); pop());
#define OUTER wgpuCommandEncoderPushDebugGroup(encoder, STR("outer"))
    ENCODE(OK, OUTER; record_compute_pass(encoder, NULL); wgpuCommandEncoderPopDebugGroup(encoder));
    ENCODE("debug-group/unbalanced", OUTER);
    ENCODE("debug-group/none-open", OUTER; pass = (Pass){.compute = begin_compute(encoder)}; pop();
           wgpuComputePassEncoderEnd(pass.compute));
}

TEST(a_command_buffer_is_submitted_once) {
    WGPUCommandBuffer a = finish(begin_commands()), b = finish(begin_commands()), c = finish(begin_commands());
    EXPECT(OK, wgpuQueueSubmit(queue, 0, NULL); wgpuQueueSubmit(queue, 1, &a));
    EXPECT("queue/already-submitted", wgpuQueueSubmit(queue, 1, &a));
    EXPECT("queue/already-submitted", wgpuQueueSubmit(queue, ARRAY(WGPUCommandBuffer, b, b, c)));
    EXPECT("queue/already-submitted", wgpuQueueSubmit(queue, 1, &c));
}

TEST(the_queue_takes_no_mapped_buffer) {
    WGPUBuffer buffer = make_mapped(BUFFER_USE(CopyDst) | BUFFER_USE(Uniform), 16);
    WGPUBindGroup group = GROUP(SLOT(UNIFORM), {.buffer = buffer});
    EXPECT("queue/mapped", wgpuQueueWriteBuffer(queue, buffer, 0, "abc", 4));
    IN_ANY_PASS("queue/mapped", set_group(0, group));
    ENCODE("queue/mapped", wgpuCommandEncoderClearBuffer(encoder, buffer, 0, 0));
    ENCODE(OK, wgpuCommandEncoderClearBuffer(encoder, buffer, 0, 16); wgpuBufferUnmap(buffer));
}

TEST(a_destroyed_object_is_an_error_only_on_the_queue) {
    WGPUBuffer buffer = make_storage(16);
    WGPUTexture texture = make_target(1, 1);
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 1);
    wgpuBufferDestroy(buffer);
    wgpuTextureDestroy(texture);
    wgpuQuerySetDestroy(set);
    WGPUBindGroup groups[] = {GROUP(SLOT(STORAGE), {.buffer = buffer}),
                              GROUP(SLOT(SAMPLED(Float)), {.textureView = view_of(texture)})};
    for (size_t i = 0; i < COUNT(groups); i++) {
        EXPECT(OK, open_pass(BUNDLE); set_group(0, groups[i]); finish_bundle(pass.bundle));
        IN_ANY_PASS("queue/destroyed", set_group(0, groups[i]); set_group(0, NULL));
    }
    IN_PASS_OF("queue/destroyed", PASS_OF(COLORS(color_attachment(view_of(texture)))), (void)0);
    IN_PASS_OF("queue/destroyed", PASS_OF(ONE_COLOR, .occlusionQuerySet = set), (void)0);
    EXPECT("queue/destroyed", wgpuQueueWriteBuffer(queue, buffer, 0, NULL, 0));
    EXPECT("queue/destroyed", write_texture(texture, "abc"));
}
