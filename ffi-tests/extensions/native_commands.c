// The commands that wgpu.h adds to passes: lists of draws, and pipeline statistics.
#include "extensions.h"

typedef struct {
    WGPUCommandEncoder encoder;
    WGPURenderPassEncoder pass;
    // The number of vertices drawn, and the sum of their indices.
    WGPUBuffer seen;
} Points;

// The vertex shader itself counts, which needs writable storage there.
static Points begin_points(void) {
    WGPURenderPipeline pipeline = RENDER(WGSL(
        @group(0) @binding(0) var<storage, read_write> seen: array<atomic<u32>, 2>;
        @vertex fn count(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
            atomicAdd(&seen[0], 1);
            atomicAdd(&seen[1], i);
            return vec4f(9, 9, 0, 1);
        }
        @fragment fn none() -> @location(0) vec4f { return vec4f(); }
    ), .primitive.topology = WGPUPrimitiveTopology_PointList);
    Points points = {.encoder = begin_commands(), .seen = make_storage(8)};
    points.pass = begin_render(points.encoder, make_target(1, 1));
    wgpuRenderPassEncoderSetPipeline(points.pass, pipeline);
    wgpuRenderPassEncoderSetBindGroup(points.pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = points.seen}), 0, NULL);
    WGPUBuffer indices = BUFFER_OF(WGPUBufferUsage_Index, uint32_t, 1, 10, 100, 1000);
    wgpuRenderPassEncoderSetIndexBuffer(points.pass, indices, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    return points;
}

static WGPUBuffer end_points(Points points) {
    end_and_submit(points.pass, points.encoder);
    return points.seen;
}

#define WORDS(...) BUFFER_OF(WGPUBufferUsage_Indirect, uint32_t, __VA_ARGS__)
#define DRAW_POINTS(call, ...) \
    (points = begin_points(), wgpuRenderPassEncoder##call(points.pass, __VA_ARGS__), end_points(points))

TEST(lists_of_draws, .features = {NATIVE(VertexWritableStorage), NATIVE(MultiDrawIndirectCount)}) {
    // The third of each is dropped: one has a first instance, and the other too many indices.
    WGPUBuffer plain = WORDS(0, 1, 1, 1, 0, 1, 1, 10, 0, 1, 1, 100, 5, 1, 1, 1000, 0);
    WGPUBuffer indexed = WORDS(1, 1, 0, 0, 0, 1, 1, 1, 0, 0, 3, 1, 2, 0, 0, 1, 1, 3, 0, 0), counts = WORDS(9, 2, 0);
    Points points;
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndirect, plain, 4, 4), 3, 1011);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndirect, plain, 4, 0), 0, 0);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndexedIndirect, indexed, 20, 3), 2, 1010);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndirectCount, plain, 4, counts, 4, 4), 2, 11);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndirectCount, plain, 4, counts, 0, 1), 1, 1);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndexedIndirectCount, indexed, 0, counts, 0, 4), 3, 1011);
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndexedIndirectCount, indexed, 0, counts, 8, 4), 0, 0);
    EXPECT_RULE("indirect/range", DRAW_POINTS(MultiDrawIndirect, plain, 8, 4));
    EXPECT_RULE("indirect/range", DRAW_POINTS(MultiDrawIndirectCount, plain, 4, counts, 12, 4));
}

TEST(a_list_longer_than_one_native_call, .features = {NATIVE(VertexWritableStorage), NATIVE(MultiDrawIndirectCount)}) {
    enum { DRAWS = 300000, WANTED = 280000 };
    uint32_t(*arguments)[4] = scratch(DRAWS * sizeof *arguments);
    for (uint32_t i = 0; i < DRAWS; i += 10000) arguments[i][0] = arguments[i][1] = 1, arguments[i][2] = i / 10000;
    WGPUBuffer list = make_buffer_with(WGPUBufferUsage_Indirect, arguments, DRAWS * sizeof *arguments);
    Points points;
    CHECK_BUFFER(DRAW_POINTS(MultiDrawIndirectCount, list, 0, WORDS(WANTED), 0, DRAWS), 28, 27 * 28 / 2);
}

static WGPUQuerySet make_statistics(WGPUQueryType type, size_t count, const WGPUPipelineStatisticName *names) {
    WGPUQuerySetDescriptorExtras extras = {{NULL, (WGPUSType)WGPUSType_QuerySetDescriptorExtras}, names, count};
    return OWN(wgpuDeviceCreateQuerySet(device, &(WGPUQuerySetDescriptor){&extras.chain, STR(""), type, 3}));
}

#define STATISTICS ((WGPUQueryType)WGPUNativeQueryType_PipelineStatistics)
#define INVOCATIONS                                                                     \
    ARRAY(WGPUPipelineStatisticName, WGPUPipelineStatisticName_VertexShaderInvocations, \
          WGPUPipelineStatisticName_ComputeShaderInvocations)

TEST(pipeline_statistics, .features = {NATIVE(PipelineStatisticsQuery), NATIVE(VertexWritableStorage)}) {
    WGPUQuerySet set = make_statistics(STATISTICS, INVOCATIONS);
    Points points = begin_points();
    wgpuRenderPassEncoderBeginPipelineStatisticsQuery(points.pass, set, 0);
    wgpuRenderPassEncoderDraw(points.pass, 5, 1, 0, 0);
    wgpuRenderPassEncoderEndPipelineStatisticsQuery(points.pass);
    wgpuRenderPassEncoderEnd(points.pass);
    WGPUComputePassEncoder pass = begin_compute(points.encoder);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(WGSL(@compute @workgroup_size(4) fn main() {})));
    wgpuComputePassEncoderBeginPipelineStatisticsQuery(pass, set, 2);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 3, 1, 1);
    wgpuComputePassEncoderEndPipelineStatisticsQuery(pass);
    wgpuComputePassEncoderEnd(pass);
    const uint64_t expected[] = {5, 0, 0, 0, 0, 12};
    CHECK_BYTES(resolve(points.encoder, set, 6), expected, sizeof expected);
}

static void count_in_pass(int begins, int ends) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    while (begins--) {
        wgpuComputePassEncoderBeginPipelineStatisticsQuery(pass, make_statistics(STATISTICS, INVOCATIONS), 0);
    }
    while (ends--) wgpuComputePassEncoderEndPipelineStatisticsQuery(pass);
    wgpuComputePassEncoderEnd(pass);
    finish(encoder);
}

TEST(misused_pipeline_statistics, .features = {NATIVE(PipelineStatisticsQuery)}) {
    EXPECT_RULE("query/statistics", make_statistics(STATISTICS, 0, NULL));
    EXPECT_RULE("query/statistics", make_statistics(WGPUQueryType_Occlusion, INVOCATIONS));
    EXPECT_OK(count_in_pass(1, 1));
    EXPECT_RULE("statistics/active", count_in_pass(1, 0));
    EXPECT_RULE("statistics/active", count_in_pass(2, 2));
    EXPECT_RULE("statistics/not-active", count_in_pass(0, 1));
}
