// Faults that were found, each cut down to its cause. Some show only under the validation layer.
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

static WGPUShaderModule module_from(WGPUChainedStruct *source) {
    return OWN(wgpuDeviceCreateShaderModule(device, &(WGPUShaderModuleDescriptor){.nextInChain = source}));
}

static WGPUShaderModule make_glsl(const char *code) {
    WGPUShaderSourceGLSL source = WGPU_SHADER_SOURCE_GLSL_INIT;
    source.stage = WGPUShaderStage_Compute;
    source.code = STR(code);
    return module_from(&source.chain);
}

static WGPUComputePipeline compute_from_glsl(const char *code) {
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = make_glsl(code);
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

#define GLSL_START "#version 450\nlayout(local_size_x = 1) in;\nlayout(binding = 0) buffer Data { int n; };\n"

typedef struct {
    const char *before, *open, *middle, *close, *after;
} Nest;

static const char *nested_glsl(Nest nest, size_t depth) {
    char *code = scratch(256 + depth * (strlen(nest.open) + strlen(nest.close)));
    char *end = stpcpy(stpcpy(code, GLSL_START), nest.before);
    for (size_t i = 0; i < depth; i++) end = stpcpy(end, nest.open);
    end = stpcpy(end, nest.middle);
    for (size_t i = 0; i < depth; i++) end = stpcpy(end, nest.close);
    strcpy(end, nest.after);
    return code;
}

TEST(deep_glsl_does_not_overflow_the_stack) {
    static const Nest nests[] = {
        {"void main() { n = ", "(", "1", ")", "; }"},
        {"void main() ", "{", "", "}", ""},
        {"void main() { n = ", "- ", "n", "", "; }"},
        {"void main() { n = ", "n + ", "n", "", "; }"},
        {"void main() { ", "if (n > 0) ", "n = 1;", "", " }"},
        {"void main() { ", "if (n > 0) n = 1; else ", "n = 2;", "", " }"},
        {"#if ", "(", "1", ")", "\n#endif\nvoid main() {}"},
    };
    for (size_t i = 0; i < COUNT(nests); i++) {
        in_case("%s%s", nests[i].before, nests[i].open);
        EXPECT_OK(compute_from_glsl(nested_glsl(nests[i], 50)));
        EXPECT_RULE("shader/glsl", make_glsl(nested_glsl(nests[i], 200000)));
    }
}

// One SPIR-V instruction, and the appending of words at `end`.
#define OP(code, ...) (uint32_t)(1 + COUNT(((uint32_t[]){__VA_ARGS__}))) << 16 | (code), __VA_ARGS__
#define PUT(...)                                                                                   \
    (end = (uint32_t *)memcpy(end, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__})) + \
           COUNT(((uint32_t[]){__VA_ARGS__})))

// A compute shader of nothing but selections, one inside the other.
static WGPUShaderModule nested_spirv(uint32_t depth) {
    enum { VOID = 1, SIGNATURE, BOOL, TRUE, MAIN, ENTRY, LABELS };
    uint32_t *words = scratch((64 + depth * 13) * sizeof *words), *end = words;
    // The header; then the capability, memory model, entry point "m" and its workgroup size; then types and the
    // function.
    PUT(0x07230203, 0x10000, 0, LABELS + 2 * depth, 0);
    PUT(OP(17, 1), OP(14, 0, 1), OP(15, 5, MAIN, 'm'), OP(16, MAIN, 17, 1, 1, 1));
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(20, BOOL), OP(41, BOOL, TRUE), OP(54, VOID, MAIN, 0, SIGNATURE));
    enum { SELECTION_MERGE = 247, LABEL, BRANCH, BRANCH_CONDITIONAL, RETURN = 253, FUNCTION_END = 56 };
    PUT(OP(LABEL, ENTRY));
    for (uint32_t inner = LABELS; inner < LABELS + 2 * depth; inner += 2) {
        PUT(OP(SELECTION_MERGE, inner + 1, 0), OP(BRANCH_CONDITIONAL, TRUE, inner, inner + 1), OP(LABEL, inner));
    }
    for (uint32_t merge = LABELS + 2 * depth - 1; merge > LABELS; merge -= 2) PUT(OP(BRANCH, merge), OP(LABEL, merge));
    PUT(1 << 16 | RETURN, 1 << 16 | FUNCTION_END);
    return module_from(&(WGPUShaderSourceSPIRV){{NULL, WGPUSType_ShaderSourceSPIRV}, end - words, words}.chain);
}

TEST(deep_spirv_does_not_overflow_the_stack) {
    EXPECT_OK(nested_spirv(50));
    EXPECT_RULE("shader/spirv", nested_spirv(30000));
}

TEST(a_huge_variable_does_not_reach_the_driver) {
    EXPECT_OK(compute_from_glsl(GLSL_START "void main() { int a[50]; a[n] = 1; n = a[n + 1]; }"));
    EXPECT_INVALID(compute_from_glsl(GLSL_START "void main() { int a[500000000]; a[n] = 1; n = a[n + 1]; }"));
    EXPECT_INVALID(compute_from_glsl(GLSL_START "int a[500000000]; void main() { a[n] = 1; n = a[n + 1]; }"));
}

// A compute shader with a storage buffer of arrays that are 32 bytes long and this far apart.
static WGPUShaderModule strided_spirv(uint32_t stride) {
    enum { VOID = 1, SIGNATURE, UINT, EIGHT, ROW, ROWS, BLOCK, POINTER, VARIABLE, MAIN, ENTRY, BOUND };
    enum { DECORATE = 71, BUFFER_BLOCK = 3, ARRAY_STRIDE = 6, BINDING = 33, SET = 34, OFFSET = 35, UNIFORM = 2 };
    uint32_t words[128], *end = words;
    PUT(0x07230203, 0x10000, 0, BOUND, 0);
    PUT(OP(17, 1), OP(14, 0, 1), OP(15, 5, MAIN, 'm'), OP(16, MAIN, 17, 1, 1, 1));
    PUT(OP(DECORATE, ROW, ARRAY_STRIDE, 4), OP(DECORATE, ROWS, ARRAY_STRIDE, stride), OP(72, BLOCK, 0, OFFSET, 0));
    PUT(OP(DECORATE, BLOCK, BUFFER_BLOCK), OP(DECORATE, VARIABLE, SET, 0), OP(DECORATE, VARIABLE, BINDING, 0));
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(21, UINT, 32, 0), OP(43, UINT, EIGHT, 8), OP(28, ROW, UINT, EIGHT));
    PUT(OP(29, ROWS, ROW), OP(30, BLOCK, ROWS), OP(32, POINTER, UNIFORM, BLOCK), OP(59, POINTER, VARIABLE, UNIFORM));
    PUT(OP(54, VOID, MAIN, 0, SIGNATURE), OP(248, ENTRY), 1 << 16 | 253, 1 << 16 | 56);
    return module_from(&(WGPUShaderSourceSPIRV){{NULL, WGPUSType_ShaderSourceSPIRV}, end - words, words}.chain);
}

TEST(the_elements_of_a_spirv_array_may_not_overlap) {
    EXPECT_OK(strided_spirv(32));
    EXPECT_RULE("shader/spirv", strided_spirv(16));
    EXPECT_RULE("shader/spirv", strided_spirv(34));
}
