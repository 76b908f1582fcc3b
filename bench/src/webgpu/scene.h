// What scene.c shares with the C++ that records the same frame.
#ifndef WEBGPU_SCENE_H
#define WEBGPU_SCENE_H

#include "procs.h"

typedef struct {
    WGPURenderPipeline pipeline;
    WGPUBindGroup material, placement;
    WGPUBuffer vertices, indices;
} Draw;

#endif
