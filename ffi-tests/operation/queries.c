#include "harness.h"

// Resolves into a buffer of non-zero bytes, submits, and returns the values.
static const uint64_t *resolve(WGPUCommandEncoder encoder, WGPUQuerySet set, uint32_t first, uint32_t count) {
    size_t size = 256 + 8 * (count + 1);
    const uint8_t *before = pattern(size, 1);
    WGPUBuffer buffer = make_buffer_with(WGPUBufferUsage_QueryResolve, before, size);
    wgpuCommandEncoderResolveQuerySet(encoder, set, first, count, buffer, 256);
    submit(encoder);
    const uint8_t *after = read_buffer(buffer);
    CHECK_BYTES(after, before, 256);
    CHECK_BYTES(after + size - 8, before + size - 8, 8);
    return (const uint64_t *)(after + 256);
}

// One letter per query: Visible, Hidden by the scissor, Empty, or a dot to leave it alone.
static void record_occlusion(WGPUCommandEncoder encoder, WGPUQuerySet set, const char *plan) {
    WGPURenderPassColorAttachment color = color_attachment(view_of(make_target(2, 2)));
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .occlusionQuerySet = set};
    WGPURenderPassEncoder pass = OWN(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    WGPURenderPipeline pipeline = RENDER(SOLID_WGSL(1));
    for (uint32_t i = 0; plan[i]; i++) {
        if (plan[i] == '.') continue;
        wgpuRenderPassEncoderSetScissorRect(pass, 0, 0, plan[i] == 'H' ? 0 : 2, 2);
        wgpuRenderPassEncoderBeginOcclusionQuery(pass, i);
        if (plan[i] != 'E') draw_cover(pass, pipeline);
        wgpuRenderPassEncoderEndOcclusionQuery(pass);
    }
    wgpuRenderPassEncoderEnd(pass);
}

// A 1 for each value that is not zero.
static const char *signs(const uint64_t *values, size_t count) {
    char *text = scratch(count + 1);
    for (size_t i = 0; i < count; i++) text[i] = values[i] ? '1' : '0';
    return text;
}

TEST(occlusion_counts_only_visible_samples) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 6);
    WGPUCommandEncoder encoder = begin_commands();
    record_occlusion(encoder, set, "VHE.V.");
    CHECK_CONTAINS(signs(resolve(encoder, set, 0, 6), 6), "100010");
    CHECK_CONTAINS(signs(resolve(begin_commands(), set, 3, 2), 2), "01");
    resolve(begin_commands(), set, 5, 0);
}

TEST(an_unused_set_resolves_to_zero) {
    CHECK_ZEROS(resolve(begin_commands(), make_query_set(WGPUQueryType_Occlusion, 4096), 0, 4096), 8 * 4096);
}

TEST(a_query_keeps_its_value_until_it_is_written_again) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 3);
    WGPUCommandEncoder encoder = begin_commands();
    record_occlusion(encoder, set, "VVH");
    record_occlusion(encoder, set, "H..");
    submit(encoder);
    encoder = begin_commands();
    record_occlusion(encoder, set, "..V");
    CHECK_CONTAINS(signs(resolve(encoder, set, 0, 3), 3), "011");
}

TEST(only_submitted_queries_count_as_written) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 2);
    WGPUCommandEncoder abandoned = begin_commands();
    record_occlusion(abandoned, set, "V.");
    finish(abandoned);

    WGPUBuffer results = make_buffer_with(WGPUBufferUsage_QueryResolve, pattern(16, 1), 16);
    WGPUCommandEncoder resolving = begin_commands(), writing = begin_commands();
    wgpuCommandEncoderResolveQuerySet(resolving, set, 0, 2, results, 0);
    WGPUCommandBuffer recorded_first = finish(resolving);
    record_occlusion(writing, set, ".V");
    wgpuQueueSubmit(queue, ARRAY(WGPUCommandBuffer, finish(writing), recorded_first));
    CHECK_CONTAINS(signs(read_buffer(results), 2), "01");
}

static WGPUPassTimestampWrites writes(WGPUQuerySet set, uint32_t beginning, uint32_t end) {
    return (WGPUPassTimestampWrites){
        .querySet = set, .beginningOfPassWriteIndex = beginning, .endOfPassWriteIndex = end};
}

static void record_timed_compute(WGPUCommandEncoder encoder, WGPUPassTimestampWrites timestamps) {
    WGPUComputePassDescriptor descriptor = {.timestampWrites = &timestamps};
    wgpuComputePassEncoderEnd(OWN(wgpuCommandEncoderBeginComputePass(encoder, &descriptor)));
}

TEST(passes_write_timestamps_in_order, .features = {WGPUFeatureName_TimestampQuery}) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Timestamp, 7);
    WGPUCommandEncoder encoder = begin_commands();
    record_timed_compute(encoder, writes(set, 0, 1));
    WGPUPassTimestampWrites timestamps = writes(set, 3, 4);
    WGPURenderPassColorAttachment color = color_attachment(view_of(make_target(4, 4)));
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .timestampWrites = &timestamps};
    WGPURenderPassEncoder pass = OWN(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    draw_cover(pass, RENDER(SOLID_WGSL(1)));
    wgpuRenderPassEncoderEnd(pass);
    record_timed_compute(encoder, writes(set, WGPU_QUERY_SET_INDEX_UNDEFINED, 6));

    const uint64_t *times = resolve(encoder, set, 0, 7);
    CHECK_CONTAINS(signs(times, 7), "1101101");
    CHECK(times[0] <= times[1]);
    CHECK(times[3] <= times[4]);
    // Converting to nanoseconds must not change the stored values.
    CHECK_BYTES(resolve(begin_commands(), set, 0, 7), times, 7 * 8);
}

TEST(an_encoder_writes_a_timestamp_again, .features = {WGPUFeatureName_TimestampQuery}) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Timestamp, 2);
    uint64_t last = 0;
    for (size_t i = 0; i < 2; i++) {
        WGPUCommandEncoder encoder = begin_commands();
        wgpuCommandEncoderWriteTimestamp(encoder, set, 1);
        const uint64_t *times = resolve(encoder, set, 0, 2);
        CHECK_EQ(times[0], 0);
        CHECK(times[1] > last);
        last = times[1];
    }
}
