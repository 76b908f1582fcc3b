#include "window.h"

static void check_has_no_frame(void) {
    WGPUSurfaceTexture frame = try_acquire();
    CHECK_EQ(frame.status, WGPUSurfaceGetCurrentTextureStatus_Error);
    CHECK(!frame.texture);
}

// The header leaves open whether these statuses come with a device error too.
#define IGNORING_ERRORS(...) IN_ERROR_SCOPE(pop_error_scope(), __VA_ARGS__)

SURFACE_TEST(frames_come_one_at_a_time_from_a_configured_surface) {
    check_has_no_frame();
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Error);
    wgpuSurfaceUnconfigure(surface);

    wgpuSurfaceConfigure(surface, &config);
    IGNORING_ERRORS(CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Error));
    WGPUTexture frame = acquire();
    IGNORING_ERRORS(check_has_no_frame());
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    EXPECT_INVALID(paint(frame, RED));
    show(GREEN);

    wgpuSurfaceUnconfigure(surface);
    IGNORING_ERRORS(check_has_no_frame());
}

SURFACE_TEST(a_bad_configuration_leaves_the_surface_unconfigured) {
    WGPUSurfaceConfiguration bad[] = {config, config, config, config, config, config};
    bad[0].width = 0;
    bad[1].height = limits.maxTextureDimension2D + 1;
    bad[2].format = WGPUTextureFormat_Depth32Float;
    bad[3].usage = WGPUTextureUsage_None;
    bad[4].presentMode = 99;
    bad[5].viewFormatCount = 1;
    bad[5].viewFormats = (WGPUTextureFormat[]){WGPUTextureFormat_R8Unorm};
    for (size_t i = 0; i < COUNT(bad); i++) {
        in_case("%zu", i);
        wgpuSurfaceConfigure(surface, &config);
        EXPECT_INVALID(wgpuSurfaceConfigure(surface, &bad[i]));
        IGNORING_ERRORS(check_has_no_frame());
    }
    wgpuSurfaceConfigure(surface, &config);
    show(GREEN);
}

TEST(a_surface_without_a_window_is_an_error_object) {
    WGPUSurfaceSourceXlibWindow xlib = WGPU_SURFACE_SOURCE_XLIB_WINDOW_INIT;
    WGPUSurfaceSourceXCBWindow xcb = WGPU_SURFACE_SOURCE_XCB_WINDOW_INIT;
    WGPUSurfaceSourceWaylandSurface wayland = WGPU_SURFACE_SOURCE_WAYLAND_SURFACE_INIT;
    WGPUSurfaceSourceWindowsHWND windows = WGPU_SURFACE_SOURCE_WINDOWS_HWND_INIT;
    WGPUSurfaceSourceMetalLayer metal = WGPU_SURFACE_SOURCE_METAL_LAYER_INIT;
    WGPUSurfaceSourceAndroidNativeWindow android = WGPU_SURFACE_SOURCE_ANDROID_NATIVE_WINDOW_INIT;
    WGPUChainedStruct *sources[] = {NULL,           &xlib.chain,  &xcb.chain,    &wayland.chain,
                                    &windows.chain, &metal.chain, &android.chain};
    config = (WGPUSurfaceConfiguration){.device = device, .format = WGPUTextureFormat_BGRA8Unorm,
                                        .usage = WGPUTextureUsage_RenderAttachment, .width = 1, .height = 1};
    for (size_t i = 0; i < COUNT(sources); i++) {
        in_case("%zu", i);
        surface = make_surface(sources[i]);
        CHECK(surface);
        EXPECT_INVALID(wgpuSurfaceConfigure(surface, &config));
        IGNORING_ERRORS(check_has_no_frame());
    }
}
