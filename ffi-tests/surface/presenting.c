#include "window.h"

static WGPUSurfaceCapabilities capabilities(void) {
    WGPUSurfaceCapabilities offered = WGPU_SURFACE_CAPABILITIES_INIT;
    CHECK_EQ(wgpuSurfaceGetCapabilities(surface, adapter, &offered), WGPUStatus_Success);
    return offered;
}

SURFACE_TEST(a_compatible_adapter_has_the_promised_capabilities) {
    adapter = request_adapter(&(WGPURequestAdapterOptions){.compatibleSurface = surface}).object;
    CHECK(adapter);
    WGPUSurfaceCapabilities offered = capabilities();
    CHECK(offered.usages & WGPUTextureUsage_RenderAttachment);
    CHECK(offered.formatCount > 0 && offered.alphaModeCount > 0);
    bool fifo = false;
    for (size_t i = 0; i < offered.presentModeCount; i++) fifo |= offered.presentModes[i] == WGPUPresentMode_Fifo;
    CHECK(fifo);
    for (size_t i = 0; i < offered.alphaModeCount; i++) CHECK(offered.alphaModes[i] != WGPUCompositeAlphaMode_Auto);
    wgpuSurfaceCapabilitiesFreeMembers(offered);
}

SURFACE_TEST(frames_reach_the_window) {
    wgpuSurfaceSetLabel(surface, STR("window"));
    wgpuSurfaceConfigure(surface, &config);
    // More frames than there are images. The harness keeps every old texture until the end.
    for (uint32_t i = 1; i <= 8; i++) show(RGBA(30 * i, 10, 200, 255));
}

// Each call shows another colour than the last.
static void show_with(WGPUSurfaceConfiguration varied) {
    static size_t shown;
    in_case("present mode %d, alpha mode %d, format 0x%x", varied.presentMode, varied.alphaMode, varied.format);
    wgpuSurfaceConfigure(surface, &varied);
    bool eight_bit = WGPUTextureFormat_RGBA8Unorm <= varied.format && varied.format <= WGPUTextureFormat_BGRA8UnormSrgb;
    if (window_kind == WAYLAND && !eight_bit) {
        // Weston's software renderer accepts deeper formats, but does not draw them all.
        present(WHITE);
    } else {
        show(shown++ % 2 ? RED : BLUE);
    }
}

SURFACE_TEST(every_offered_mode_and_format_presents) {
    WGPUSurfaceCapabilities offered = capabilities();
#define TRY_EACH(field)                                 \
    for (size_t i = 0; i < offered.field##Count; i++) { \
        WGPUSurfaceConfiguration varied = config;       \
        varied.field = offered.field##s[i];             \
        show_with(varied);                              \
    }
    TRY_EACH(presentMode)
    TRY_EACH(alphaMode)
    TRY_EACH(format)
    wgpuSurfaceCapabilitiesFreeMembers(offered);
}

SURFACE_TEST(the_texture_is_as_configured) {
    WGPUTextureFormat srgb = WGPUTextureFormat_BGRA8UnormSrgb;
    config.usage |= WGPUTextureUsage_CopySrc;
    config.viewFormatCount = 1;
    config.viewFormats = &srgb;
    wgpuSurfaceConfigure(surface, &config);
    WGPUTexture frame = acquire();
    CHECK_EQ(wgpuTextureGetWidth(frame), WIDTH);
    CHECK_EQ(wgpuTextureGetHeight(frame), HEIGHT);
    CHECK_EQ(wgpuTextureGetFormat(frame), config.format);
    CHECK_EQ(wgpuTextureGetUsage(frame), config.usage);
    EXPECT_OK(VIEW(frame, .format = srgb));
    CHECK_ZEROS(read_texture(frame), 4 * WIDTH * HEIGHT);
    paint(frame, RED);
    CHECK_EQ(*(uint32_t *)read_texture(frame), 0xffff0000);
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    EVENTUALLY(window_is(RED));
}

SURFACE_TEST(a_frame_that_was_never_drawn_to_is_black) {
    config.alphaMode = WGPUCompositeAlphaMode_Opaque;
    wgpuSurfaceConfigure(surface, &config);
    // Leaves colour in every image.
    for (size_t i = 0; i < 5; i++) show(i % 2 ? RED : GREEN);
    acquire();
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    // On Wayland, lavapipe 22 hands the compositor the zero alpha too, although the mode is Opaque.
    EVENTUALLY(window_is(RGBA(0, 0, 0, 255)) || window_is(RGBA(0, 0, 0, 0)));
}

SURFACE_TEST(reconfiguring_follows_a_resize) {
    wgpuSurfaceConfigure(surface, &config);
    show(RED);
    config.width /= 2;
    config.height /= 3;
    if (window_kind != WAYLAND) x11_resize(config.width, config.height);

    // The old configuration may or may not go on working, but it is no error to try.
    WGPUSurfaceTexture stale = try_acquire();
    CHECK(stale.status != WGPUSurfaceGetCurrentTextureStatus_Error);
    if (stale.texture) wgpuSurfacePresent(surface);
    wgpuSurfaceConfigure(surface, &config);
    show(GREEN);
}

SURFACE_TEST(the_configured_size_need_not_be_the_windows) {
    config.width /= 2;
    config.height /= 3;
    wgpuSurfaceConfigure(surface, &config);
    WGPUTexture frame = try_acquire().texture;
    CHECK_EQ(wgpuTextureGetWidth(frame), config.width);
    CHECK_EQ(wgpuTextureGetUsage(frame), config.usage);
    paint(frame, RED);
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    EXPECT_RULE("queue/destroyed", paint(frame, RED));
    EVENTUALLY(window_is(RED));
}

SURFACE_TEST(reconfiguring_drops_an_unpresented_frame) {
    // More often than there are images to lose.
    for (size_t i = 0; i < 8; i++) {
        wgpuSurfaceConfigure(surface, &config);
        WGPUTexture frame = acquire();
        if (i % 2) paint(frame, RED);
        wgpuSurfaceConfigure(surface, &config);
        EXPECT_INVALID(paint(frame, RED));
    }
    show(GREEN);
}

SURFACE_TEST(another_device_takes_over) {
    wgpuSurfaceConfigure(surface, &config);
    show(RED);
    use_device(open_device(WGPU_DEVICE_DESCRIPTOR_INIT));
    config.device = device;
    wgpuSurfaceConfigure(surface, &config);
    show(GREEN);
}
