// Faults that were found, each cut down to its cause. Some show only under the validation layer.
#include <string.h>
#include <webgpu/wgpu.h>

#include "harness.h"

TEST(an_entry_point_may_have_a_long_name) {
    char name[301] = "";
    memset(name, 'a', sizeof name - 1);
    const char *code = formatted(OUT_WGSL "@compute @workgroup_size(1) fn %s() { out[0] = 7; }", name);
    CHECK_BUFFER(run_workgroup(COMPUTE(code), 1), 7);
}

// The pass writes query 1 at its end.
static void write_timestamp_in_timed_pass(uint32_t query) {
    WGPUPassTimestampWrites writes = {NULL, make_query_set(WGPUQueryType_Timestamp, 3), 0, 1};
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass =
        OWN(wgpuCommandEncoderBeginComputePass(encoder, &(WGPUComputePassDescriptor){.timestampWrites = &writes}));
    wgpuComputePassEncoderWriteTimestamp(pass, writes.querySet, query);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
}

TEST(a_timestamp_in_a_pass_keeps_clear_of_the_passes_own,
     .features = {WGPUFeatureName_TimestampQuery, WGPUFeatureName_ChromiumExperimentalTimestampQueryInsidePasses}) {
    EXPECT_OK(write_timestamp_in_timed_pass(2));
    EXPECT_RULE("query/repeated", write_timestamp_in_timed_pass(1));
}

// Checking the draw's arguments sets immediate data, after which lavapipe 22 looks for a render pipeline.
TEST(a_query_may_begin_before_the_pipeline_of_an_indirect_draw) {
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassColorAttachment color = color_attachment(view_of(make_target(1, 1)));
    WGPURenderPassDescriptor descriptor = {
        .colorAttachmentCount = 1, .colorAttachments = &color, .occlusionQuerySet = set};
    WGPURenderPassEncoder pass = OWN(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    wgpuRenderPassEncoderBeginOcclusionQuery(pass, 0);
    wgpuRenderPassEncoderSetPipeline(pass, RENDER(SOLID_WGSL(1)));
    wgpuRenderPassEncoderDrawIndirect(pass, BUFFER_OF(WGPUBufferUsage_Indirect, uint32_t, 3, 1, 0, 0), 0);
    wgpuRenderPassEncoderEndOcclusionQuery(pass);
    wgpuRenderPassEncoderEnd(pass);
    WGPUBuffer result = make_buffer_with(WGPUBufferUsage_QueryResolve, NULL, 8);
    wgpuCommandEncoderResolveQuerySet(encoder, set, 0, 1, result, 0);
    submit(encoder);
    CHECK(*(const uint64_t *)read_buffer(result) > 0);
}

// The same, the other way round.
TEST(compute_invocations_may_be_counted_after_a_draw_with_immediates,
     .features = {(WGPUFeatureName)WGPUNativeFeature_PipelineStatisticsQuery}) {
    WGPUQuerySetDescriptorExtras extras = WGPU_QUERY_SET_DESCRIPTOR_EXTRAS_INIT;
    extras.pipelineStatisticCount = 1;
    extras.pipelineStatistics = &(WGPUPipelineStatisticName){WGPUPipelineStatisticName_ComputeShaderInvocations};
    WGPUQuerySetDescriptor descriptor = {
        .nextInChain = &extras.chain, .type = (WGPUQueryType)WGPUNativeQueryType_PipelineStatistics, .count = 1};
    WGPUQuerySet set = OWN(wgpuDeviceCreateQuerySet(device, &descriptor));
    WGPUTexture target = make_target(1, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetImmediates(pass, 0, &(float){1}, 4);
    draw_cover(pass, RENDER("var<immediate> shade: f32;" SOLID_WGSL(shade)));
    wgpuRenderPassEncoderBeginPipelineStatisticsQuery(pass, set, 0);
    wgpuRenderPassEncoderEndPipelineStatisticsQuery(pass);
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, WHITE);
}

static WGPUComputePipelineDescriptor *table_of(size_t count) {
    char *code = scratch(256 + 2 * count), *end = stpcpy(code, "const table = array(");
    for (size_t i = 0; i < count; i++) end = stpcpy(end, "1,");
    strcpy(end, "); @group(0) @binding(0) var<storage, read_write> n: i32;"
                "@compute @workgroup_size(1) fn main() { n = table[n]; }");
    return COMPUTE_OF(code);
}

TEST(an_array_too_long_for_spirv_is_named) {
    Outcome built = {0};
    wait_for(wgpuDeviceCreateComputePipelineAsync(device, table_of(65533), on_compute_pipeline(&built, WAIT)));
    CHECK_EQ(built.status, WGPUCreatePipelineAsyncStatus_InternalError);
    CHECK_CONTAINS(built.message, "an array lists 65533 elements");
}

TEST(texels_are_copied_between_all_dimensions) {
    for (int pair = 0; pair < 9; pair++) {
        in_case("%dD to %dD", pair / 3 + 1, pair % 3 + 1);
        WGPUTexture from = TEXTURE(.dimension = WGPUTextureDimension_1D + pair / 3, .size = {3});
        WGPUTexture to = TEXTURE(.dimension = WGPUTextureDimension_1D + pair % 3, .size = {4});
        write_texture(from, (uint32_t[]){RED, GREEN, BLUE});
        WGPUCommandEncoder encoder = begin_commands();
        wgpuCommandEncoderCopyTextureToTexture(encoder, &(WGPUTexelCopyTextureInfo){.texture = from, .origin.x = 1},
                                               &(WGPUTexelCopyTextureInfo){.texture = to, .origin.x = 2},
                                               &(WGPUExtent3D){2, 1, 1});
        submit(encoder);
        CHECK_TEXTURE(to, 0, 0, GREEN, BLUE);
    }
}
