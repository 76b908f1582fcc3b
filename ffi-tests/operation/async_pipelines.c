#include <string.h>

#include "harness.h"

TEST(many_compile_at_once_from_descriptors_that_do_not_last) {
    enum { PIPELINES = 16 };
    Outcome *outcomes = scratch(PIPELINES * sizeof *outcomes);
    WGPUFuture futures[PIPELINES];
    char key[] = "value";
    WGPUConstantEntry constant = {.key = STR(key)};
    WGPUComputePipelineDescriptor *descriptor =
        COMPUTE_OF("override value: u32;" STORE_WGSL(value), .constant_count = 1, .constants = &constant);
    for (uint32_t i = 0; i < PIPELINES; i++) {
        constant.value = i;
        futures[i] = wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&outcomes[i], WAIT));
    }
    key[0] = '?';
    release_now(descriptor->compute.module);
    memset(descriptor, 0xff, sizeof *descriptor);

    for (uint32_t i = PIPELINES; i-- > 0;) {
        wait_for(futures[i]);
        CHECK_EQ(outcomes[i].status, WGPUCreatePipelineAsyncStatus_Success);
        CHECK_BUFFER(run_workgroup(outcomes[i].object, 1), i);
    }
}

TEST(a_render_pipeline_draws) {
    Outcome created = {0};
    WGPURenderPipelineDescriptor *descriptor = RENDER_OF(SOLID_WGSL(0, 0, 1, 1));
    wait_for(wgpuDeviceCreateRenderPipelineAsync(device, descriptor, on_render_pipeline(&created, WAIT)));
    CHECK_EQ(created.status, WGPUCreatePipelineAsyncStatus_Success);
    WGPUTexture target = make_target(1, 1);
    draw(target, created.object, NULL);
    CHECK_TEXTURE(target, BLUE);
}

TEST(a_failure_goes_to_the_callback_alone) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF(INCREMENT_WGSL);
    descriptor->compute.entryPoint = STR("absent");
    Outcome failed = {0};
    EXPECT_OK(wait_for(wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&failed, WAIT))));
    CHECK_EQ(failed.status, WGPUCreatePipelineAsyncStatus_ValidationError);
    CHECK(!failed.object);
    CHECK_CONTAINS(failed.message, "absent");
}

TEST(a_valid_shader_that_is_too_large_is_an_internal_error) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF(WGSL(
        var<private> huge: array<u32, 5000000>;
        @compute @workgroup_size(1) fn main() { huge[0] = 1; }
    ));
    Outcome failed = {0};
    EXPECT_OK(wait_for(wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&failed, WAIT))));
    CHECK_EQ(failed.status, WGPUCreatePipelineAsyncStatus_InternalError);
    CHECK(!failed.object);
    CHECK_RULE(failed.message, "pipeline/compiler");
}

TEST(destroying_the_device_still_delivers_them, .loses_device = true) {
    Outcome created = {0};
    WGPUFuture future =
        wgpuDeviceCreateComputePipelineAsync(device, COMPUTE_OF(INCREMENT_WGSL), on_compute_pipeline(&created, WAIT));
    wgpuDeviceDestroy(device);
    wait_for(future);
    CHECK_EQ(created.status, WGPUCreatePipelineAsyncStatus_Success);
    CHECK(created.object);
}
