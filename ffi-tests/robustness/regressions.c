// Faults that the fuzzer found, each cut down to its cause. Most show only under the validation layer.
#include <stdio.h>
#include <string.h>
#include <webgpu/wgpu.h>

#include "harness.h"

TEST(an_entry_point_may_have_a_long_name) {
    char name[301] = "", code[512];
    memset(name, 'a', sizeof name - 1);
    snprintf(code, sizeof code, "%s fn %s() { out = 7; }",
             WGSL(@group(0) @binding(0) var<storage, read_write> out: u32; @compute @workgroup_size(1)), name);
    WGPUComputePipeline pipeline = COMPUTE(code);
    WGPUBuffer out = make_storage(4);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 1);
    CHECK_BUFFER(out, 7);
}

static WGPUComputePipeline compute_from_glsl(const char *code) {
    WGPUShaderSourceGLSL source = WGPU_SHADER_SOURCE_GLSL_INIT;
    source.stage = WGPUShaderStage_Compute;
    source.code = STR(code);
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module =
        OWN(wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain}));
    return make_compute(&descriptor);
}

TEST(a_glsl_barrier_needs_no_feature) {
    WGPUComputePipeline pipeline = compute_from_glsl("#version 450\n"
                                                     "layout(local_size_x = 2) in;\n"
                                                     "layout(binding = 0) buffer Data { uint words[2]; };\n"
                                                     "shared uint passed[2];\n"
                                                     "void main() {\n"
                                                     "    uint i = gl_LocalInvocationIndex;\n"
                                                     "    passed[i] = words[i];\n"
                                                     "    barrier();\n"
                                                     "    words[i] = passed[1 - i];\n"
                                                     "}\n");
    WGPUBuffer words = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 1, 2);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = words}), 1);
    CHECK_BUFFER(words, 2, 1);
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
