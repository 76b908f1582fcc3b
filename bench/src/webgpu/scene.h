// What scene.c shares with the C++ that records the same frame.
#ifndef WEBGPU_SCENE_H
#define WEBGPU_SCENE_H

#include "procs.h"

#ifdef __cplusplus
extern "C" {
#endif

#include "../bench.h"

typedef struct {
    WGPURenderPipeline pipeline;
    WGPUBindGroup material, placement;
    WGPUBuffer vertices, indices;
} Draw;

typedef struct {
    const Procs *procs;
    WGPUDevice device;
    WGPUQueue queue;
    WGPUTextureView target;
    const Draw *draws;
    uint32_t objects;
} Scene;

void wrap_scene(const Scene *scene);
void wrapped_scene_frame(uint32_t number);

#ifdef __cplusplus
}
#endif

#endif
