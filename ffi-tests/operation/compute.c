#include "harness.h"

TEST(doubles_numbers) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { out[id.x] *= 2; }
    ));
    WGPUBuffer data = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 1, 2, 3, 4);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = data}), 3);
    CHECK_BUFFER(data, 2, 4, 6, 4);
}

TEST(every_invocation_of_a_3d_grid_runs_once) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> visits: array<atomic<u32>>;
        @compute @workgroup_size(2, 3, 2)
        fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
            let size = groups * vec3u(2, 3, 2);
            atomicAdd(&visits[(id.z * size.y + id.y) * size.x + id.x], 1);
        }
    ));
    enum { INVOCATIONS = 12 * 4 * 3 * 2 };
    WGPUBuffer visits = make_storage(4 * (INVOCATIONS + 1));
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = visits}), 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 4, 3, 2);
    wgpuComputePassEncoderDispatchWorkgroups(pass, 4, 0, 2);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);

    const uint32_t *counts = read_buffer(visits);
    for (size_t i = 0; i <= INVOCATIONS; i++) CHECK_EQ(counts[i], i < INVOCATIONS);
}

TEST(a_workgroup_shares_memory_across_a_barrier) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        var<workgroup> cells: array<u32, 64>;
        @compute @workgroup_size(64) fn main(@builtin(local_invocation_index) i: u32) {
            cells[i] = i + 1;
            for (var span = 32u; span > 0; span /= 2) {
                workgroupBarrier();
                if i < span { cells[i] += cells[i + span]; }
            }
            if i == 0 { out[0] = cells[0]; }
        }
    ));
    CHECK_BUFFER(run_workgroup(pipeline, 1), 64 * 65 / 2);
}

TEST(the_named_entry_point_runs) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF(OUT_WGSL WGSL(
        @compute @workgroup_size(1) fn one() { out[0] = 1; }
        @compute @workgroup_size(1) fn one_more() { out[0] = 2; }
    ));
    descriptor->compute.entryPoint = STR("one_more");
    CHECK_BUFFER(run_workgroup(make_compute(descriptor), 1), 2);
    descriptor->compute.entryPoint.length = 3;
    CHECK_BUFFER(run_workgroup(make_compute(descriptor), 1), 1);
}

TEST(storage_textures_are_written) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var image: texture_storage_2d<rgba8unorm, write>;
        @compute @workgroup_size(2, 2) fn main(@builtin(local_invocation_id) id: vec3u) {
            textureStore(image, id.xy, vec4f(vec2f(id.xy), 0, 1));
        }
    ));
    WGPUTexture image =
        TEXTURE(.size = {2, 2, 1}, .usage = WGPUTextureUsage_StorageBinding | WGPUTextureUsage_CopySrc);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.textureView = view_of(image)}), 1);
    CHECK_TEXTURE(image, RGBA(0, 0, 0, 255), RED, GREEN, RED | GREEN);
}

TEST(required_limits_can_be_used, .limits.maxComputeWorkgroupSizeX = 512,
     .limits.maxComputeInvocationsPerWorkgroup = 512) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> count: atomic<u32>;
        @compute @workgroup_size(512) fn main() { atomicAdd(&count, 1); }
    ));
    CHECK_BUFFER(run_workgroup(pipeline, 1), 512);
}
