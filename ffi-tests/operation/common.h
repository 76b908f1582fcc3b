// Shaders and steps that several of these files use.
#pragma once

#include "harness.h"

#define OUT_WGSL WGSL(@group(0) @binding(0) var<storage, read_write> out: array<u32>;)

// Adds 1 to the word that belongs to each workgroup.
#define INCREMENT_WGSL \
    OUT_WGSL WGSL(@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { out[id.x]++; })

#define SOLID_WGSL(...) COVER_WGSL "@fragment fn solid() -> @location(0) vec4f { return vec4f(" #__VA_ARGS__ "); }"

// Runs one workgroup whose only binding is `words` zeroed words, and returns them.
WGPUBuffer run_workgroup(WGPUComputePipeline pipeline, size_t words);

// Checks that `device` still computes.
void check_device_works(void);

// Runs a compute shader made of a texture declaration (binding 1, named `t`) and a body that writes
// `out`. A sampler, if given, is binding 2.
WGPUBuffer probe_texture(WGPUTextureView view, WGPUSampler sampler, const char *declarations,
                         const char *body, size_t words);

// Draws the first three vertices of a pipeline.
void draw_cover(WGPURenderPassEncoder pass, WGPURenderPipeline pipeline);
void end_and_submit(WGPURenderPassEncoder pass, WGPUCommandEncoder encoder);

// Runs the function on that many threads at once, and gives each its index.
void on_threads(uint32_t count, void (*function)(uint32_t index, void *data), void *data);
