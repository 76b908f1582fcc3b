#include "harness.h"
#include "tally.h"

#define ARGUMENTS(...) BUFFER_OF(WGPUBufferUsage_Indirect, uint32_t, __VA_ARGS__)

// Adds up the workgroups that ran, and keeps the grid that they saw.
static const char *const COUNT_WORKGROUPS = WGSL(
    @group(0) @binding(0) var<storage, read_write> out: array<atomic<u32>, 4>;
    @compute @workgroup_size(1) fn main(@builtin(num_workgroups) grid: vec3u, @builtin(workgroup_index) index: u32) {
        atomicAdd(&out[0], 1);
        for (var i = 0; i < 3; i++) { atomicMax(&out[i + 1], grid[i]); }
    }
);

// Dispatches each triple of words in turn, from the given word on.
static WGPUBuffer dispatch_each(WGPUCommandEncoder encoder, WGPUBuffer arguments, uint64_t first_word) {
    WGPUComputePipeline pipeline = COMPUTE(COUNT_WORKGROUPS);
    WGPUBuffer out = make_storage(16);
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 0, NULL);
    for (uint64_t offset = 4 * first_word; offset < wgpuBufferGetSize(arguments); offset += 12) {
        wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, arguments, offset);
    }
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    return out;
}

TEST(a_dispatch_at_an_unaligned_offset) {
    CHECK_BUFFER(dispatch_each(begin_commands(), ARGUMENTS(9, 2, 3, 4), 1), 24, 2, 3, 4);
}

TEST(dispatches_beyond_the_limit_are_dropped) {
    uint32_t most = limits.maxComputeWorkgroupsPerDimension;
    WGPUBuffer arguments = ARGUMENTS(most + 1, 1, 1, 1, most + 1, 1, most, 1, 1, 1, 1, UINT32_MAX);
    CHECK_BUFFER(dispatch_each(begin_commands(), arguments, 0), most, most, 1, 1);
    // Dropping must leave the caller's buffer alone.
    CHECK_BUFFER(arguments, most + 1, 1, 1, 1, most + 1, 1, most, 1, 1, 1, 1, UINT32_MAX);
}

TEST(dispatches_that_overflow_a_linear_index_are_dropped) {
    CHECK_BUFFER(dispatch_each(begin_commands(), ARGUMENTS(32768, 32768, 4, 2, 3, 4), 0), 24, 2, 3, 4);
}

static WGPUBuffer compute_arguments(WGPUCommandEncoder encoder, const char *code, size_t words) {
    WGPUComputePipeline pipeline = COMPUTE(code);
    WGPUBuffer arguments = make_buffer(WGPUBufferUsage_Indirect | WGPUBufferUsage_Storage, 4 * words);
    record_dispatch(encoder, pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = arguments}), 1);
    return arguments;
}

TEST(a_dispatch_whose_arguments_were_just_computed) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPUBuffer arguments = compute_arguments(encoder, OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main() { out[0] = 5; out[1] = 1; out[2] = 2; }
    ), 3);
    CHECK_BUFFER(dispatch_each(encoder, arguments, 0), 10, 5, 1, 2);
}

TEST(a_draw_whose_arguments_are_computed_after_it_is_recorded) {
    Tally tally = begin_tally();
    WGPUCommandEncoder earlier = begin_commands();
    WGPUBuffer arguments = compute_arguments(earlier, OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main() { out[0] = 2; out[1] = 1; }
    ), 4);
    wgpuRenderPassEncoderDrawIndirect(tally.pass, arguments, 0);
    wgpuRenderPassEncoderEnd(tally.pass);
    WGPUCommandBuffer drawing = finish(tally.encoder);
    wgpuQueueSubmit(queue, ARRAY(WGPUCommandBuffer, finish(earlier), drawing));
    CHECK_BUFFER(tally.result, 2, 0x3, 1, 100 + 101);
}

TEST(a_draw_at_an_unaligned_offset) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderDrawIndirect(tally.pass, ARGUMENTS(9, 3, 2, 4, 0), 4);
    CHECK_BUFFER(end_tally(&tally), 6, 0x70, 0x3, 2 * (104 + 105 + 106));
}

TEST(unwritten_arguments_draw_nothing) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderDrawIndirect(tally.pass, make_buffer(WGPUBufferUsage_Indirect, 16), 0);
    CHECK_BUFFER(end_tally(&tally), 0, 0, 0, 0);
}

// Binds the indices 1, 2 and 3, out of a longer buffer.
static Tally begin_indexed_tally(void) {
    Tally tally = begin_tally();
    WGPUBuffer indices = BUFFER_OF(WGPUBufferUsage_Index, uint32_t, 0, 1, 2, 3, 4, 5);
    wgpuRenderPassEncoderSetIndexBuffer(tally.pass, indices, WGPUIndexFormat_Uint32, 4, 12);
    return tally;
}

TEST(an_indexed_draw) {
    Tally tally = begin_indexed_tally();
    wgpuRenderPassEncoderDrawIndexedIndirect(tally.pass, ARGUMENTS(2, 1, 1, 5, 0), 0);
    CHECK_BUFFER(end_tally(&tally), 2, 1 << 7 | 1 << 8, 1, 107 + 108);
}

TEST(draws_beyond_the_index_binding_are_dropped) {
    Tally tally = begin_indexed_tally();
    WGPUBuffer arguments = ARGUMENTS(4, 1, 0, 0, 0,
                                     1, 1, 3, 0, 0,
                                     1, 1, 2, 0, 0,
                                     2, 1, UINT32_MAX, 0, 0);
    for (uint64_t i = 0; i < 4; i++) wgpuRenderPassEncoderDrawIndexedIndirect(tally.pass, arguments, 20 * i);
    CHECK_BUFFER(end_tally(&tally), 1, 1 << 3, 1, 103);
}

TEST(draws_beyond_the_vertex_binding_are_dropped) {
    Tally tally = begin_tally();
    WGPUBuffer arguments = ARGUMENTS(3, 1, 0, 0);
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 0, 8);
    wgpuRenderPassEncoderDrawIndirect(tally.pass, arguments, 0);
    wgpuRenderPassEncoderDrawIndirect(tally.pass, ARGUMENTS(2, 1, UINT32_MAX, 0), 0);
    // The same arguments fit a longer binding.
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 0, 12);
    wgpuRenderPassEncoderDrawIndirect(tally.pass, arguments, 0);
    CHECK_BUFFER(end_tally(&tally), 3, 0x7, 1, 100 + 101 + 102);
}

static WGPUBuffer draw_from_later_instances(void) {
    Tally tally = begin_indexed_tally();
    wgpuRenderPassEncoderDrawIndirect(tally.pass, ARGUMENTS(1, 1, 0, 2), 0);
    wgpuRenderPassEncoderDrawIndexedIndirect(tally.pass, ARGUMENTS(1, 1, 0, 0, 3), 0);
    return end_tally(&tally);
}

TEST(a_first_instance_is_dropped_without_the_feature) { CHECK_BUFFER(draw_from_later_instances(), 0, 0, 0, 0); }

TEST(a_first_instance_counts_with_the_feature, .features = {WGPUFeatureName_IndirectFirstInstance}) {
    CHECK_BUFFER(draw_from_later_instances(), 2, 0x3, 0xc, 100 + 101);
}

TEST(thousands_of_draws_in_one_pass) {
    enum { DRAWS = 5000 };
    uint32_t(*rows)[4] = scratch(DRAWS * sizeof *rows);
    for (size_t i = 0; i < DRAWS; i++) {
        rows[i][0] = rows[i][1] = 1;
        // Every other draw is dropped.
        rows[i][3] = i % 2;
    }
    WGPUBuffer arguments = make_buffer_with(WGPUBufferUsage_Indirect, rows, DRAWS * sizeof *rows);
    Tally tally = begin_tally();
    for (size_t i = 0; i < DRAWS; i++) wgpuRenderPassEncoderDrawIndirect(tally.pass, arguments, i * sizeof *rows);
    CHECK_BUFFER(end_tally(&tally), DRAWS / 2, 1, 1, DRAWS / 2 * 100);
}

TEST(draws_in_a_bundle_are_checked_at_each_execution) {
    Tally tally = begin_tally();
    WGPUBuffer plain = ARGUMENTS(1, 1, 0, 0), indexed = ARGUMENTS(1, 1, 1, 0, 0);
    WGPURenderBundleEncoder recorder = begin_tally_bundle(&tally);
    wgpuRenderBundleEncoderSetIndexBuffer(recorder, BUFFER_OF(WGPUBufferUsage_Index, uint32_t, 4, 5, 6),
                                          WGPUIndexFormat_Uint32, 0, 8);
    wgpuRenderBundleEncoderDrawIndirect(recorder, plain, 0);
    wgpuRenderBundleEncoderDrawIndexedIndirect(recorder, indexed, 0);
    WGPURenderBundle bundle = finish_bundle(recorder);
    wgpuRenderPassEncoderExecuteBundles(tally.pass, 1, &bundle);
    CHECK_BUFFER(end_tally(&tally), 2, 1 | 1 << 5, 1, 100 + 105);

    wgpuQueueWriteBuffer(queue, indexed, 8, &(uint32_t){2}, 4);
    Tally again = begin_tally();
    wgpuRenderPassEncoderExecuteBundles(again.pass, 1, &bundle);
    end_tally(&again);
    CHECK_BUFFER(tally.result, 3, 1 | 1 << 5, 1, 100 + 105 + 100);
}
