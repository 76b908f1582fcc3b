#include "common.h"

#include <pthread.h>
#include <stdio.h>

WGPUBuffer run_workgroup(WGPUComputePipeline pipeline, size_t words) {
    WGPUBuffer out = make_storage(4 * words);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 1);
    return out;
}

void check_device_works(void) { CHECK_BUFFER(run_workgroup(COMPUTE(INCREMENT_WGSL), 2), 1, 0); }

WGPUBuffer probe_texture(WGPUTextureView view, WGPUSampler sampler, const char *declarations,
                         const char *body, size_t words) {
    char code[2048];
    snprintf(code, sizeof code, "%s @group(0) @binding(1) %s @compute @workgroup_size(1) fn main() { %s }",
             OUT_WGSL, declarations, body);
    WGPUComputePipeline pipeline = COMPUTE(code);
    WGPUBuffer out = make_storage(4 * words);
    WGPUBindGroupEntry entries[] = {{.buffer = out}, {.textureView = view}, {.sampler = sampler}};
    dispatch(pipeline, make_group(LAYOUT_OF(pipeline, 0), sampler ? 3 : 2, entries), 1);
    return out;
}

void draw_cover(WGPURenderPassEncoder pass, WGPURenderPipeline pipeline) {
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
}

void end_and_submit(WGPURenderPassEncoder pass, WGPUCommandEncoder encoder) {
    wgpuRenderPassEncoderEnd(pass);
    submit(encoder);
}

typedef struct {
    pthread_t thread;
    uint32_t index;
    void (*function)(uint32_t, void *);
    void *data;
} Worker;

static void *work(void *argument) {
    Worker *worker = argument;
    in_case("thread %u", worker->index);
    worker->function(worker->index, worker->data);
    return NULL;
}

void on_threads(uint32_t count, void (*function)(uint32_t, void *), void *data) {
    Worker *workers = scratch(count * sizeof *workers);
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (Worker){.index = i, .function = function, .data = data};
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i])) FAIL("cannot start a thread");
    }
    for (uint32_t i = 0; i < count; i++) pthread_join(workers[i].thread, NULL);
}
