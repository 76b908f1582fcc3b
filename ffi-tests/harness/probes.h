// Small shaders, and ways to run one and see what it wrote.
#pragma once

#include "objects.h"

#define OUT_WGSL WGSL(@group(0) @binding(0) var<storage, read_write> out: array<u32>;)

// Adds 1 to the word that belongs to each workgroup.
#define INCREMENT_WGSL \
    OUT_WGSL WGSL(@compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) { out[id.x]++; })

// Writes a WGSL expression to the first word.
#define STORE_WGSL(value) OUT_WGSL "@compute @workgroup_size(1) fn main() { out[0] = " #value "; }"

// Covers the target with the colour that these arguments of vec4f make.
#define SOLID_WGSL(...) COVER_WGSL "@fragment fn solid() -> @location(0) vec4f { return vec4f(" #__VA_ARGS__ "); }"

// Runs one workgroup whose only binding is `words` zeroed words, and returns them.
WGPUBuffer run_workgroup(WGPUComputePipeline pipeline, size_t words);

// Checks that `device` still computes.
void check_device_works(void);

// Runs a compute shader made of a texture declaration (binding 1, named `t`) and a body that writes
// `out`. A sampler, if given, is binding 2.
WGPUBuffer probe_texture(WGPUTextureView view, WGPUSampler sampler, const char *declarations,
                         const char *body, size_t words);
