// Finds out what a draw really drew: every vertex is a point on the same pixel, which signs a buffer.
#pragma once

#include "harness.h"

typedef struct {
    WGPURenderPipeline pipeline;
    WGPUBindGroup group;
    // Sixteen vertices; the attribute of vertex N is 100 + N.
    WGPUBuffer vertices;
    // Four words: the number of points, a bit for each vertex index, a bit for each instance index, and
    // the sum of the attributes.
    WGPUBuffer result;
    WGPUCommandEncoder encoder;
    WGPURenderPassEncoder pass;
} Tally;

// Begins a pass with the pipeline, the group and the vertices set.
Tally begin_tally(void);
// The same in a bundle.
WGPURenderBundleEncoder begin_tally_bundle(const Tally *tally);
// Submits, and returns the result buffer.
WGPUBuffer end_tally(const Tally *tally);
