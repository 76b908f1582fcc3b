#include "harness.h"

TEST(doubles_numbers) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var<storage, read_write> data: array<u32>;
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { data[id.x] *= 2; }
    ));
    WGPUBuffer data = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 1, 2, 3);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = data}), 3);
    CHECK_BUFFER(data, 2, 4, 6);
}
