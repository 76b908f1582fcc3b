#include "harness.h"

static const char *const STORE_IMMEDIATE = WGSL(
    struct Store { index: u32, value: u32 }
    var<immediate> store: Store;
) OUT_WGSL WGSL(@compute @workgroup_size(1) fn main() { out[store.index] = store.value; });

TEST(a_partial_update_keeps_the_rest) {
    WGPUComputePipeline pipeline = COMPUTE(STORE_IMMEDIATE);
    WGPUBuffer out = make_storage(12);
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetImmediates(pass, 0, (uint32_t[]){0, 7}, 8);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderSetImmediates(pass, 0, &(uint32_t){2}, 4);
    // Checking indirect arguments takes a dispatch of the library's own, which must not disturb ours.
    wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass, BUFFER_OF(WGPUBufferUsage_Indirect, uint32_t, 1, 1, 1), 0);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BUFFER(out, 7, 0, 7);
}

TEST(values_and_groups_outlive_a_change_of_immediate_size) {
    WGPUBindGroupLayout layout =
        GROUP_LAYOUT({.visibility = WGPUShaderStage_Compute, .buffer.type = WGPUBufferBindingType_Storage});
    WGPUBuffer out = make_storage(8);
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(layout, {.buffer = out}), 0, NULL);
    wgpuComputePassEncoderSetImmediates(pass, 0, (uint32_t[]){1, 9}, 8);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(INCREMENT_WGSL, .layout = PIPELINE_LAYOUT(layout)));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(STORE_IMMEDIATE, .layout = make_pipeline_layout(16, 1, &layout)));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BUFFER(out, 1, 9);
}

TEST(both_stages_read_them_in_a_pass_and_a_bundle) {
    WGPURenderPipeline pipeline = RENDER(WGSL(
        struct Dot { column: u32, color: u32 }
        var<immediate> spot: Dot;
        @vertex fn place() -> @builtin(position) vec4f { return vec4f(f32(spot.column) / 2 - 0.75, 0, 0, 1); }
        @fragment fn paint() -> @location(0) vec4f { return unpack4x8unorm(spot.color); }
    ), .primitive.topology = WGPUPrimitiveTopology_PointList);
    WGPURenderBundleEncoder bundle = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(bundle, pipeline);
    wgpuRenderBundleEncoderSetImmediates(bundle, 0, (uint32_t[]){2, GREEN}, 8);
    wgpuRenderBundleEncoderDraw(bundle, 1, 1, 0, 0);
    wgpuRenderBundleEncoderSetImmediates(bundle, 0, &(uint32_t){3}, 4);
    wgpuRenderBundleEncoderDraw(bundle, 1, 1, 0, 0);

    WGPUTexture target = make_target(4, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetImmediates(pass, 0, (uint32_t[]){0, RED}, 8);
    wgpuRenderPassEncoderDraw(pass, 1, 1, 0, 0);
    wgpuRenderPassEncoderExecuteBundles(pass, ARRAY(WGPURenderBundle, finish_bundle(bundle)));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, RED, 0, GREEN, GREEN);
}
