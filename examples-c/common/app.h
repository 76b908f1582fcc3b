// A window and its frame loop:
//
//     while (app_next_frame(&app)) {
//         WGPURenderPassEncoder pass = app_begin_pass(&app);
//         ...
//         app_submit(&app, pass);
//         app_present(&app);
//     }
#pragma once

#include "gpu.h"
#include "options.h"
#include "surface.h"

typedef struct {
    Gpu gpu;
    GLFWwindow *window;
    WGPUSurface surface;
    WGPUSurfaceConfiguration config;
    bool stale;
    int frames, frame_limit, frozen;

    // Of the current frame.
    WGPUTextureView target;
    WGPUCommandEncoder encoder;
    float seconds, aspect;
} App;

// `options` are the example's own, beside --frames and --freeze.
App app_open(const char *title, char **argv, const Option *options);
// A pipeline that draws to the window with the only two entry points of the shader.
WGPURenderPipeline app_pipeline(const App *app, const char *wgsl, WGPURenderPipelineDescriptor descriptor);
// Handles events until there is something to draw to. False once the window is closed.
bool app_next_frame(App *app);
WGPURenderPassEncoder app_begin_pass(App *app);
// Ends and releases the pass.
void app_submit(App *app, WGPURenderPassEncoder pass);
void app_present(App *app);
void app_close(App *app);
