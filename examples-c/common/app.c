#include "app.h"

#include <stdio.h>

static const WGPUColor BACKGROUND = {16 / 255.0, 20 / 255.0, 36 / 255.0, 1};

static _Noreturn void die_of_glfw(void) {
    const char *reason = NULL;
    glfwGetError(&reason);
    die("No window: %s", reason ? reason : "GLFW gave no reason");
}

// The shaders write display values, so a format that would encode them again comes last.
static WGPUTextureFormat choose_format(const App *app) {
    WGPUSurfaceCapabilities offered = WGPU_SURFACE_CAPABILITIES_INIT;
    wgpuSurfaceGetCapabilities(app->surface, app->gpu.adapter, &offered);
    if (offered.formatCount == 0) die("The adapter cannot present to this window");
    WGPUTextureFormat chosen = offered.formats[0];
    for (size_t i = offered.formatCount; i-- > 0;) {
        WGPUTextureFormat format = offered.formats[i];
        if (format == WGPUTextureFormat_BGRA8Unorm || format == WGPUTextureFormat_RGBA8Unorm) chosen = format;
    }
    wgpuSurfaceCapabilitiesFreeMembers(offered);
    return chosen;
}

App app_open(const char *title, char **argv, const Option *options) {
    App app = {.config = WGPU_SURFACE_CONFIGURATION_INIT};
    parse_options(argv, options, (Option[]){
        {"--frames", "close after N frames", &app.frame_limit, NUMBER},
        {"--freeze", "draw the same moment in every frame", &app.frozen, SWITCH},
        {0},
    });

    if (!glfwInit()) die_of_glfw();
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    app.window = glfwCreateWindow(640, 480, title, NULL, NULL);
    if (!app.window) die_of_glfw();

    WGPUInstance instance = create_instance();
    app.surface = create_surface(instance, app.window);
    app.gpu = gpu_open(instance, app.surface);
    app.config.device = app.gpu.device;
    app.config.format = choose_format(&app);
    return app;
}

WGPURenderPipeline app_pipeline(const App *app, const char *wgsl, WGPURenderPipelineDescriptor descriptor) {
    WGPUFragmentState fragment = WGPU_FRAGMENT_STATE_INIT;
    fragment.module = descriptor.vertex.module = gpu_shader(&app->gpu, wgsl);
    fragment.targetCount = 1;
    fragment.targets = &(WGPUColorTargetState){.format = app->config.format, .writeMask = WGPUColorWriteMask_All};
    descriptor.fragment = &fragment;
    WGPURenderPipeline pipeline = wgpuDeviceCreateRenderPipeline(app->gpu.device, &descriptor);
    wgpuShaderModuleRelease(fragment.module);
    return pipeline;
}

// False where this frame has to be skipped.
static bool acquire(App *app, uint32_t width, uint32_t height) {
    if (app->stale || width != app->config.width || height != app->config.height) {
        app->config.width = width;
        app->config.height = height;
        wgpuSurfaceConfigure(app->surface, &app->config);
    }
    WGPUSurfaceTexture frame = WGPU_SURFACE_TEXTURE_INIT;
    wgpuSurfaceGetCurrentTexture(app->surface, &frame);
    if (frame.status == WGPUSurfaceGetCurrentTextureStatus_Error) die("The surface failed");
    if (frame.status == WGPUSurfaceGetCurrentTextureStatus_Lost) {
        wgpuSurfaceRelease(app->surface);
        app->surface = create_surface(app->gpu.instance, app->window);
    }
    app->stale = frame.status != WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal;
    if (!frame.texture) return false;

    app->target = into_view(frame.texture);
    app->aspect = (float)width / (float)height;
    app->seconds = app->frozen ? 1 : (float)glfwGetTime();
    return true;
}

bool app_next_frame(App *app) {
    if (app->frame_limit && app->frames == app->frame_limit) return false;
    for (;;) {
        glfwPollEvents();
        if (glfwWindowShouldClose(app->window) || glfwGetKey(app->window, GLFW_KEY_ESCAPE)) return false;
        int width, height;
        glfwGetFramebufferSize(app->window, &width, &height);
        if (width == 0 || height == 0) {
            // Minimised: a surface cannot have this size.
            glfwWaitEvents();
        } else if (acquire(app, (uint32_t)width, (uint32_t)height)) {
            return true;
        }
    }
}

WGPURenderPassEncoder app_begin_pass(App *app) {
    app->encoder = wgpuDeviceCreateCommandEncoder(app->gpu.device, NULL);
    WGPURenderPassColorAttachment color = clear_to(app->target, BACKGROUND);
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = 1, .colorAttachments = &color};
    return wgpuCommandEncoderBeginRenderPass(app->encoder, &descriptor);
}

void app_submit(App *app, WGPURenderPassEncoder pass) {
    wgpuRenderPassEncoderEnd(pass);
    wgpuRenderPassEncoderRelease(pass);
    gpu_submit(&app->gpu, app->encoder);
}

void app_present(App *app) {
    wgpuSurfacePresent(app->surface);
    wgpuTextureViewRelease(app->target);
    app->frames++;
}

void app_close(App *app) {
    printf("Presented %d frames\n", app->frames);
    // The surface must go before its window.
    wgpuSurfaceRelease(app->surface);
    gpu_close(&app->gpu);
    glfwTerminate();
}
