#include "window.h"

WindowKind window_kind;
WGPUChainedStruct *window_source;
WGPUSurface surface;
WGPUSurfaceConfiguration config;

void run_on_window(WindowKind kind, void (*body)(void)) {
    window_kind = kind;
    if (kind == WAYLAND) {
        start_wayland(WIDTH, HEIGHT);
        window_source = open_wayland_window();
    } else {
        start_x11();
        window_source = (kind == XLIB ? open_xlib_window : open_xcb_window)(WIDTH, HEIGHT);
    }
    open_fixture(&(Test){0});
    surface = make_surface(window_source);
    config = WGPU_SURFACE_CONFIGURATION_INIT;
    config.device = device;
    config.format = WGPUTextureFormat_BGRA8Unorm;
    config.width = WIDTH;
    config.height = HEIGHT;
    body();
}

WGPUSurface make_surface(WGPUChainedStruct *source) {
    return OWN(wgpuInstanceCreateSurface(instance, &(WGPUSurfaceDescriptor){.nextInChain = source}));
}

WGPUSurfaceTexture try_acquire(void) {
    WGPUSurfaceTexture frame = WGPU_SURFACE_TEXTURE_INIT;
    wgpuSurfaceGetCurrentTexture(surface, &frame);
    OWN(frame.texture);
    return frame;
}

WGPUTexture acquire(void) {
    WGPUSurfaceTexture frame = try_acquire();
    CHECK_EQ(frame.status, WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal);
    CHECK(frame.texture);
    return frame.texture;
}

void paint(WGPUTexture frame, uint32_t color) {
    WGPURenderPassColorAttachment attachment = color_attachment(view_of(frame));
    attachment.clearValue =
        (WGPUColor){(color & 255) / 255.0, (color >> 8 & 255) / 255.0, (color >> 16 & 255) / 255.0, 1};
    submit_empty_pass(&attachment, NULL);
}

void present(uint32_t color) {
    paint(acquire(), color);
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
}

void show(uint32_t color) {
    present(color);
    EVENTUALLY(window_is(color));
}

bool window_is(uint32_t color) {
    Picture picture = window_kind == WAYLAND ? wayland_capture() : x11_capture();
    uint32_t matching = 0;
    for (uint32_t i = 0; i < picture.width * picture.height; i++) matching += picture.texels[i] == color;
    return matching == config.width * config.height;
}
