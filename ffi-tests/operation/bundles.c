#include "harness.h"
#include "tally.h"

TEST(draws_and_indexed_draws) {
    Tally tally = begin_tally();
    WGPURenderBundleEncoder recorder = begin_tally_bundle(&tally);
    wgpuRenderBundleEncoderDraw(recorder, 2, 1, 1, 2);
    wgpuRenderBundleEncoderSetIndexBuffer(recorder, BUFFER_OF(WGPUBufferUsage_Index, uint16_t, 0, 0, 0, 8),
                                          WGPUIndexFormat_Uint16, 4, WGPU_WHOLE_SIZE);
    wgpuRenderBundleEncoderDrawIndexed(recorder, 1, 1, 1, 1, 0);
    wgpuRenderPassEncoderExecuteBundles(tally.pass, ARRAY(WGPURenderBundle, finish_bundle(recorder)));
    CHECK_BUFFER(end_tally(&tally), 3, 0x206, 0x5, 101 + 102 + 109);
}

static WGPURenderBundle bundle_of_vertex(const Tally *tally, uint64_t vertex) {
    WGPURenderBundleEncoder recorder = begin_tally_bundle(tally);
    wgpuRenderBundleEncoderSetVertexBuffer(recorder, 0, tally->vertices, 4 * vertex, 4);
    wgpuRenderBundleEncoderDraw(recorder, 1, 1, 0, 0);
    return finish_bundle(recorder);
}

TEST(a_bundle_runs_any_number_of_times) {
    Tally tally = begin_tally();
    WGPURenderBundle one = bundle_of_vertex(&tally, 1), two = bundle_of_vertex(&tally, 2);
    wgpuRenderPassEncoderExecuteBundles(tally.pass,
                                        ARRAY(WGPURenderBundle, one, two, finish_bundle(begin_bundle()), one));
    wgpuRenderPassEncoderExecuteBundles(tally.pass, 0, NULL);
    CHECK_BUFFER(end_tally(&tally), 3, 1, 1, 101 + 102 + 101);

    Tally later = begin_tally();
    wgpuRenderPassEncoderExecuteBundles(later.pass, 1, &two);
    end_tally(&later);
    CHECK_BUFFER(tally.result, 4, 1, 1, 101 + 102 + 101 + 102);
}

// The repeated state looks redundant, but the bundle has replaced it in between.
TEST(a_pass_sets_the_same_state_again_after_a_bundle) {
    Tally tally = begin_tally(), other = begin_tally();
    wgpuRenderPassEncoderDraw(tally.pass, 1, 1, 0, 0);
    wgpuRenderPassEncoderExecuteBundles(tally.pass, ARRAY(WGPURenderBundle, bundle_of_vertex(&other, 5)));
    wgpuRenderPassEncoderSetPipeline(tally.pass, tally.pipeline);
    wgpuRenderPassEncoderSetBindGroup(tally.pass, 0, tally.group, 0, NULL);
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDraw(tally.pass, 1, 1, 0, 0);
    CHECK_BUFFER(end_tally(&tally), 2, 1, 1, 200);
    CHECK_BUFFER(other.result, 1, 1, 1, 105);
}

TEST(a_bundle_sees_later_writes_to_its_buffers) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderExecuteBundles(tally.pass, ARRAY(WGPURenderBundle, bundle_of_vertex(&tally, 0)));
    wgpuQueueWriteBuffer(queue, tally.vertices, 0, &(uint32_t){7}, 4);
    CHECK_BUFFER(end_tally(&tally), 1, 1, 1, 7);
}

TEST(a_bundle_inherits_the_scissor) {
    WGPURenderBundleEncoder recorder = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(recorder, RENDER(SOLID_WGSL(1)));
    wgpuRenderBundleEncoderDraw(recorder, 3, 1, 0, 0);
    WGPUTexture target = make_target(2, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetScissorRect(pass, 1, 0, 1, 1);
    wgpuRenderPassEncoderExecuteBundles(pass, ARRAY(WGPURenderBundle, finish_bundle(recorder)));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, 0, WHITE);
}
