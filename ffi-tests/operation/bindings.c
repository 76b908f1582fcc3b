// Which resource a shader sees, across dynamic offsets and changes of layout.
#include "harness.h"

#define ENTRY(stage, kind, dynamic)        \
    .visibility = WGPUShaderStage_##stage, \
    .buffer = {.type = WGPUBufferBindingType_##kind, .hasDynamicOffset = (dynamic)}

// Four slots, 256 bytes apart, that begin with the given words.
static WGPUBuffer make_slots(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    uint32_t words[256] = {[0] = a, [64] = b, [128] = c, [192] = d};
    return make_buffer_with(WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage, words, sizeof words);
}

TEST(dynamic_offsets_follow_binding_order_not_entry_order) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({.binding = 9, ENTRY(Compute, Storage, true)},
                                              {.binding = 5, ENTRY(Compute, Uniform, false)},
                                              {.binding = 1, ENTRY(Compute, Uniform, true)});
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(1) var<uniform> moving: u32;
        @group(0) @binding(5) var<uniform> fixed: u32;
        @group(0) @binding(9) var<storage, read_write> out: array<u32>;
        @compute @workgroup_size(1) fn main() { out[0] = moving + fixed; out[1] = arrayLength(&out); }
    ), .layout = PIPELINE_LAYOUT(layout));
    WGPUBuffer in = make_slots(10, 20, 30, 1), out = make_storage(1024);
    WGPUBindGroup group = GROUP(layout, {.binding = 5, .buffer = in, .offset = 768},
                                {.binding = 9, .buffer = out, .size = 12},
                                {.binding = 1, .buffer = in, .offset = 256, .size = 4});

    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, ARRAY(uint32_t, 0, 768));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, ARRAY(uint32_t, 256, 0));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BYTES(read_buffer(out), ((uint32_t[256]){[0] = 31, 3, [192] = 21, 3}), 1024);
}

TEST(dynamic_offsets_in_a_render_pass_and_a_bundle) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({ENTRY(Fragment, Uniform, true)});
    WGPUBlendComponent add = {WGPUBlendOperation_Add, WGPUBlendFactor_One, WGPUBlendFactor_One};
    WGPURenderPipeline pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var<uniform> color: u32;
        @fragment fn main() -> @location(0) vec4f { return unpack4x8unorm(color); }
    ), .layout = PIPELINE_LAYOUT(layout), .blend = &(WGPUBlendState){add, add});
    WGPUBindGroup group = GROUP(layout, {.buffer = make_slots(1, 2 << 8, 3 << 16, 4 << 24), .size = 4});

    WGPURenderBundleEncoder bundle = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(bundle, pipeline);
    WGPUTexture target = make_target(1, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    for (uint32_t offset = 0; offset < 512; offset += 256) {
        wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 1, &offset);
        draw_cover(pass, pipeline);
        wgpuRenderBundleEncoderSetBindGroup(bundle, 0, group, ARRAY(uint32_t, offset + 512));
        wgpuRenderBundleEncoderDraw(bundle, 3, 1, 0, 0);
    }
    wgpuRenderPassEncoderExecuteBundles(pass, ARRAY(WGPURenderBundle, finish_bundle(bundle)));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, RGBA(1, 2, 3, 4));
}

static const char *const ADD_INTO_GROUP_1 = WGSL(
    @group(0) @binding(0) var<uniform> amount: u32;
    @group(1) @binding(0) var<storage, read_write> total: u32;
    @compute @workgroup_size(1) fn main() { total += amount; }
);

// Vulkan forgets group 1 when the layout of group 0 changes. WebGPU does not.
TEST(a_group_outlives_a_change_of_layout_below_it) {
    WGPUBindGroupLayout fixed = GROUP_LAYOUT({ENTRY(Compute, Uniform, false)});
    WGPUBindGroupLayout moving = GROUP_LAYOUT({ENTRY(Compute, Uniform, true)});
    WGPUBindGroupLayout sum = GROUP_LAYOUT({ENTRY(Compute, Storage, true)});
    WGPUBuffer amounts = make_slots(1, 20, 0, 0), totals = make_storage(512);

    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetBindGroup(pass, 1, GROUP(sum, {.buffer = totals, .size = 4}), ARRAY(uint32_t, 256));
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(fixed, {.buffer = amounts}), 0, NULL);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(ADD_INTO_GROUP_1, .layout = PIPELINE_LAYOUT(fixed, sum)));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(ADD_INTO_GROUP_1, .layout = PIPELINE_LAYOUT(moving, sum)));
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(moving, {.buffer = amounts, .size = 4}), ARRAY(uint32_t, 256));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BYTES(read_buffer(totals), ((uint32_t[128]){[64] = 21}), 512);
}

TEST(equal_layouts_made_apart_are_interchangeable) {
    WGPUComputePipeline pipeline =
        COMPUTE(INCREMENT_WGSL, .layout = PIPELINE_LAYOUT(GROUP_LAYOUT({ENTRY(Compute, Storage, false)})));
    WGPUBuffer out = make_storage(4);
    dispatch(pipeline, GROUP(GROUP_LAYOUT({ENTRY(Compute, Storage, false)}), {.buffer = out}), 1);
    CHECK_BUFFER(out, 1);
}

TEST(empty_group_slots_need_no_group) {
    const char *code = WGSL(
        @group(2) @binding(999) var<storage, read_write> out: u32;
        @compute @workgroup_size(1) fn main() { out++; }
    );
    WGPUBindGroupLayout last = GROUP_LAYOUT({.binding = 999, ENTRY(Compute, Storage, false)});
    WGPUComputePipeline pipelines[] = {
        COMPUTE(code),
        COMPUTE(code, .layout = PIPELINE_LAYOUT(NULL, make_group_layout(0, NULL), last)),
    };
    WGPUBuffer out = make_storage(4);
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    for (size_t i = 0; i < COUNT(pipelines); i++) {
        wgpuComputePassEncoderSetPipeline(pass, pipelines[i]);
        wgpuComputePassEncoderSetBindGroup(pass, 2, GROUP(LAYOUT_OF(pipelines[i], 2), {.binding = 999, .buffer = out}),
                                           0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BUFFER(out, 2);
}

TEST(array_length_is_that_of_the_binding) {
    WGPUComputePipeline pipeline = COMPUTE(STORE_WGSL(arrayLength(&out)));
    WGPUBuffer out = make_storage(276);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out, .size = 8}), 1);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out, .offset = 256}), 1);
    CHECK_BYTES(read_buffer(out), ((uint32_t[69]){[0] = 2, [64] = 5}), 276);
}
