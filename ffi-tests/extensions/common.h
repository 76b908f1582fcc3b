// What the tests of Dawn's, wgpu-native's and our own extensions share.
#pragma once

#include "harness.h"

#include <webgpu/daybreak.h>
#include <webgpu/wgpu.h>

#define NATIVE(name) ((WGPUFeatureName)WGPUNativeFeature_##name)

#define OUT_WGSL WGSL(@group(0) @binding(0) var<storage, read_write> out: array<u32>;)
#define STORE_WGSL(value) OUT_WGSL "@compute @workgroup_size(1) fn main() { out[0] = " #value "; }"
#define GREEN_WGSL COVER_WGSL WGSL(@fragment fn green() -> @location(0) vec4f { return vec4f(0, 1, 0, 1); })

// Runs one workgroup whose only binding is a zeroed word, and returns the buffer.
static inline WGPUBuffer run(WGPUComputePipeline pipeline) {
    WGPUBuffer out = make_storage(4);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 1);
    return out;
}

static inline WGPUComputePipeline pipeline_from(WGPUShaderModule module) {
    return make_compute(&(WGPUComputePipelineDescriptor){.compute = {.module = module, .entryPoint = WGPU_STRING_VIEW_INIT}});
}

// Submits, and returns the resolved values of all the queries of a set.
static inline const uint64_t *resolve(WGPUCommandEncoder encoder, WGPUQuerySet set, size_t values) {
    WGPUBuffer results = make_buffer(WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc, 8 * values);
    wgpuCommandEncoderResolveQuerySet(encoder, set, 0, wgpuQuerySetGetCount(set), results, 0);
    submit(encoder);
    return read_buffer(results);
}
