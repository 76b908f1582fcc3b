// The sizes of workgroups, of their memory and of dispatches.
#include "pass.h"

static const char *const SIZED = WGSL(
    override x = 1u; override y = 1u; override z = 1u;
    @compute @workgroup_size(x, y, z) fn main() {}
);

// The size as literals, and then as overrides.
#define WORKGROUP(verdict, x, y, z)                                                                                  \
    do {                                                                                                             \
        EXPECT_COMPUTE(verdict, COMPUTE_OF(formatted("@compute @workgroup_size(%u, %u, %u) fn f() {}", x, y, z)));   \
        EXPECT_COMPUTE(verdict, COMPUTE_OF(SIZED, CONSTANTS(CONSTANT("x", x), CONSTANT("y", y), CONSTANT("z", z)))); \
    } while (0)

static void check_workgroup_sizes(void) {
    uint32_t x = limits.maxComputeWorkgroupSizeX, y = limits.maxComputeWorkgroupSizeY;
    uint32_t z = limits.maxComputeWorkgroupSizeZ, all = limits.maxComputeInvocationsPerWorkgroup;
    WORKGROUP(OK, x, 1, 1);
    WORKGROUP("compute-pipeline/workgroup-size", x + 1, 1, 1);
    WORKGROUP(OK, 1, y, 1);
    WORKGROUP("compute-pipeline/workgroup-size", 1, y + 1, 1);
    WORKGROUP(OK, 1, 1, z);
    WORKGROUP("compute-pipeline/workgroup-size", 1, 1, z + 1);
    WORKGROUP(OK, all / 4, 2, 2);
    WORKGROUP("compute-pipeline/invocations", all / 4 + 1, 2, 2);
}

TEST(default_workgroup_sizes) { check_workgroup_sizes(); }
TEST(best_workgroup_sizes, .best_limits = true) { check_workgroup_sizes(); }

TEST(a_size_whose_product_wraps_is_the_pipelines_error) {
    EXPECT_COMPUTE("compute-pipeline/workgroup-size", COMPUTE_OF("@compute @workgroup_size(65536, 65536) fn f() {}"));
    EXPECT_COMPUTE("compute-pipeline/workgroup-size",
                   COMPUTE_OF(SIZED, CONSTANTS(CONSTANT("x", 65536), CONSTANT("y", 65536))));
}

TEST(only_the_size_after_overrides_counts) {
    const char *code = WGSL(override n = 500; @compute @workgroup_size(n * 2) fn main() {});
    EXPECT_COMPUTE("compute-pipeline/workgroup-size", COMPUTE_OF(code));
    EXPECT_COMPUTE(OK, COMPUTE_OF(code, CONSTANTS(CONSTANT("n", 128))));
    EXPECT_COMPUTE("compute-pipeline/workgroup-size", COMPUTE_OF(code, CONSTANTS(CONSTANT("n", 129))));
    EXPECT_COMPUTE("pipeline/overrides", COMPUTE_OF(code, CONSTANTS(CONSTANT("n", 0))));
    EXPECT_COMPUTE("pipeline/overrides", COMPUTE_OF(code, CONSTANTS(CONSTANT("n", -1))));
}

static void check_workgroup_storage(void) {
    const char *rule = "compute-pipeline/workgroup-storage";
    uint32_t words = limits.maxComputeWorkgroupStorageSize / 4;
    const char *fixed = "var<workgroup> a: array<u32, %u>; @compute @workgroup_size(1) fn main() { a[0] = 1; }";
    EXPECT_COMPUTE(OK, COMPUTE_OF(formatted(fixed, words)));
    EXPECT_COMPUTE(rule, COMPUTE_OF(formatted(fixed, words + 1)));

    // Each variable is rounded up to 16 bytes, and one that the entry point leaves alone is free.
    const char *code = WGSL(
        override n: u32;
        var<workgroup> a: array<u32, n>;
        var<workgroup> b: u32;
        var<workgroup> unused: array<u32, 64>;
        @compute @workgroup_size(1) fn main() { a[0] = b; }
    );
    EXPECT_COMPUTE(OK, COMPUTE_OF(code, CONSTANTS(CONSTANT("n", words - 4))));
    EXPECT_COMPUTE(rule, COMPUTE_OF(code, CONSTANTS(CONSTANT("n", words - 3))));
    EXPECT_COMPUTE("pipeline/overrides", COMPUTE_OF(code, CONSTANTS(CONSTANT("n", 0))));
}

TEST(default_workgroup_storage) { check_workgroup_storage(); }
TEST(best_workgroup_storage, .best_limits = true) { check_workgroup_storage(); }

// There is no error scope here, so a device error would be uncaptured and fail the test.
TEST(many_at_once_each_get_their_own_verdict) {
    enum { EACH = 32 };
    WGPUCallbackMode modes[] = {WAIT, PROCESS, SPONTANEOUS};
    Outcome *outcomes = scratch(2 * EACH * sizeof *outcomes);
    WGPUFuture futures[2 * EACH];
    for (uint32_t i = 0; i < EACH; i++) {
        WGPUCallbackMode mode = modes[i % COUNT(modes)];
        uint32_t x = i % 2 ? 1000 + i : 1 + i, samples = i % 2 ? 1000 + i : 1;
        futures[i] = wgpuDeviceCreateComputePipelineAsync(device, COMPUTE_OF(SIZED, CONSTANTS(CONSTANT("x", x))),
                                                          on_compute_pipeline(&outcomes[i], mode));
        futures[EACH + i] = wgpuDeviceCreateRenderPipelineAsync(device, RENDER_OF(IDLE_WGSL, .samples = samples),
                                                                on_render_pipeline(&outcomes[EACH + i], mode));
    }
    for (uint32_t i = 2 * EACH; i-- > 0;) {
        in_case("%u", i);
        wait_for(futures[i]);
        CHECK_EQ(outcomes[i].calls, 1);
        CHECK_EQ(outcomes[i].status,
                 i % 2 ? WGPUCreatePipelineAsyncStatus_ValidationError : WGPUCreatePipelineAsyncStatus_Success);
        if (i % 2 == 0) continue;
        CHECK_RULE(outcomes[i].message, i < EACH ? "compute-pipeline/workgroup-size" : "multisample/count");
        CHECK_CONTAINS(outcomes[i].message, formatted("%u", 1000 + i % EACH));
    }
    for (uint32_t i = 0; i < EACH; i += 2) {
        IN_ANY_PASS(OK, run((Program){outcomes[i].object, outcomes[EACH + i].object}));
    }
}

TEST(workgroup_counts) {
    Program program = make_program(NULL, "", "");
    uint32_t limit = limits.maxComputeWorkgroupsPerDimension;
#define DISPATCH(verdict, ...) \
    IN_COMPUTE(verdict, set_program(program); wgpuComputePassEncoderDispatchWorkgroups(pass.compute, __VA_ARGS__))
    DISPATCH(OK, limit, 1, 1);
    DISPATCH(OK, 0, limit, limit);
    DISPATCH("dispatch/workgroup-count", limit + 1, 1, 1);
    DISPATCH("dispatch/workgroup-count", 1, limit + 1, 1);
    DISPATCH("dispatch/workgroup-count", 0, 1, limit + 1);
}

// Never submitted, since these would run for minutes.
static void record_grid(WGPUComputePipeline pipeline, uint32_t x, uint32_t y, uint32_t z) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder compute = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(compute, pipeline);
    wgpuComputePassEncoderDispatchWorkgroups(compute, x, y, z);
    wgpuComputePassEncoderEnd(compute);
    finish(encoder);
}

TEST(linear_indices_fit_32_bits) {
    WGPUComputePipeline pipeline = COMPUTE("@compute @workgroup_size(4) fn f(@builtin(workgroup_index) i: u32) {}");
    EXPECT(OK, record_grid(pipeline, 65535, 32768, 2));
    EXPECT("dispatch/linear-index", record_grid(pipeline, 32768, 32768, 4));
    pipeline = COMPUTE("@compute @workgroup_size(2, 2) fn f(@builtin(global_invocation_index) i: u32) {}");
    EXPECT(OK, record_grid(pipeline, 32767, 32769, 1));
    EXPECT("dispatch/linear-index", record_grid(pipeline, 32768, 32768, 1));
    EXPECT(OK, record_grid(COMPUTE("@compute @workgroup_size(4) fn f() {}"), 65535, 65535, 65535));
}
