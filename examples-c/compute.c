// Counts primes on the GPU by trial division, and checks the count with a sieve.
#include <stdio.h>

#include "common/gpu.h"

enum { LIMIT = 1000000, WORKGROUP_SIZE = 64 };

static const char *const SHADER = WGSL(
    override limit: u32;
    override workgroup_size: u32;
    @group(0) @binding(0) var<storage, read_write> primes: atomic<u32>;

    @compute @workgroup_size(workgroup_size)
    fn main(@builtin(global_invocation_id) id: vec3u) {
        let n = id.x;
        if n < 2 || n >= limit { return; }
        for (var divisor = 2u; divisor * divisor <= n; divisor++) {
            if n % divisor == 0 { return; }
        }
        atomicAdd(&primes, 1);
    }
);

static WGPUComputePipeline create_pipeline(const Gpu *gpu) {
    WGPUConstantEntry constants[] = {
        {.key = STR("limit"), .value = LIMIT},
        {.key = STR("workgroup_size"), .value = WORKGROUP_SIZE},
    };
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = gpu_shader(gpu, SHADER);
    descriptor.compute.constantCount = COUNT(constants);
    descriptor.compute.constants = constants;
    WGPUComputePipeline pipeline = wgpuDeviceCreateComputePipeline(gpu->device, &descriptor);
    wgpuShaderModuleRelease(descriptor.compute.module);
    return pipeline;
}

static uint32_t count_on_gpu(const Gpu *gpu) {
    WGPUComputePipeline pipeline = create_pipeline(gpu);
    WGPUBuffer counter = gpu_buffer(gpu, WGPUBufferUsage_Storage | WGPUBufferUsage_CopySrc, NULL, 4);
    WGPUBuffer readable = gpu_buffer(gpu, WGPUBufferUsage_MapRead, NULL, 4);
    WGPUBindGroup group = gpu_group(gpu, wgpuComputePipelineGetBindGroupLayout(pipeline, 0), 1,
                                    &(WGPUBindGroupEntry){.buffer = counter});

    WGPUCommandEncoder encoder = wgpuDeviceCreateCommandEncoder(gpu->device, NULL);
    WGPUComputePassEncoder pass = wgpuCommandEncoderBeginComputePass(encoder, NULL);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    wgpuComputePassEncoderDispatchWorkgroups(pass, (LIMIT + WORKGROUP_SIZE - 1) / WORKGROUP_SIZE, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    wgpuComputePassEncoderRelease(pass);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, counter, 0, readable, 0, 4);
    gpu_submit(gpu, encoder);
    uint32_t count = *(const uint32_t *)gpu_read(gpu, readable);

    wgpuBindGroupRelease(group);
    wgpuBufferRelease(readable);
    wgpuBufferRelease(counter);
    wgpuComputePipelineRelease(pipeline);
    return count;
}

static uint32_t count_on_cpu(void) {
    static bool composite[LIMIT];
    uint32_t count = 0;
    for (uint32_t n = 2; n < LIMIT; n++) {
        if (composite[n]) continue;
        count++;
        for (uint32_t multiple = 2 * n; multiple < LIMIT; multiple += n) composite[multiple] = true;
    }
    return count;
}

int main(void) {
    Gpu gpu = gpu_open(create_instance(), NULL);
    uint32_t count = count_on_gpu(&gpu), expected = count_on_cpu();
    gpu_close(&gpu);
    if (count != expected) die("The GPU counted %u primes, but there are %u", count, expected);
    printf("The GPU counted %u primes below %d, and the CPU agrees.\n", count, LIMIT);
    return 0;
}
