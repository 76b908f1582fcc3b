// What the tests of Dawn's, wgpu-native's and our own extensions share.
#pragma once

#include <webgpu/daybreak.h>
#include <webgpu/wgpu.h>

#include "harness.h"

#define NATIVE(name) ((WGPUFeatureName)WGPUNativeFeature_##name)

#define GREEN_WGSL SOLID_WGSL(0, 1, 0, 1)

// Runs one workgroup on a zeroed word, and returns what it leaves there.
static inline uint32_t first_word(WGPUComputePipeline pipeline) {
    return *(uint32_t *)read_buffer(run_workgroup(pipeline, 1));
}

// Submits, and returns the resolved values of all the queries of a set.
static inline const uint64_t *resolve(WGPUCommandEncoder encoder, WGPUQuerySet set, size_t values) {
    WGPUBuffer results = make_buffer(WGPUBufferUsage_QueryResolve | WGPUBufferUsage_CopySrc, 8 * values);
    wgpuCommandEncoderResolveQuerySet(encoder, set, 0, wgpuQuerySetGetCount(set), results, 0);
    submit(encoder);
    return read_buffer(results);
}
