#include "window.h"

static void check_has_no_frame(const char *rule) {
    WGPUSurfaceTexture frame;
    EXPECT_LOG(rule, frame = try_acquire());
    CHECK_EQ(frame.status, WGPUSurfaceGetCurrentTextureStatus_Error);
    CHECK(!frame.texture);
}

SURFACE_TEST(frames_come_one_at_a_time_from_a_configured_surface) {
    check_has_no_frame("surface/unconfigured");
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Error);
    wgpuSurfaceUnconfigure(surface);

    wgpuSurfaceConfigure(surface, &config);
    WGPUStatus presented;
    EXPECT_LOG("surface/nothing-to-present", presented = wgpuSurfacePresent(surface));
    CHECK_EQ(presented, WGPUStatus_Error);
    WGPUTexture frame = acquire();
    check_has_no_frame("surface/already-acquired");
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    EXPECT_RULE("queue/destroyed", paint(frame, RED));
    show(GREEN);

    wgpuSurfaceUnconfigure(surface);
    check_has_no_frame("surface/unconfigured");
}

static void check_refused(const char *rule, WGPUSurfaceConfiguration bad) {
    in_case("%s", rule);
    wgpuSurfaceConfigure(surface, &config);
    EXPECT_RULE(rule, wgpuSurfaceConfigure(surface, &bad));
    check_has_no_frame("surface/unconfigured");
}

#define CHECK_REFUSED(rule, ...)               \
    do {                                       \
        WGPUSurfaceConfiguration bad = config; \
        __VA_ARGS__;                           \
        check_refused(rule, bad);              \
    } while (0)

SURFACE_TEST(a_bad_configuration_leaves_the_surface_unconfigured) {
    WGPUTextureFormat unrelated = WGPUTextureFormat_R8Unorm;
    CHECK_REFUSED("texture/empty", bad.width = 0);
    CHECK_REFUSED("texture/size-limit", bad.height = limits.maxTextureDimension2D + 1);
    CHECK_REFUSED("texture/no-usage", bad.usage = WGPUTextureUsage_None);
    CHECK_REFUSED("texture/view-format", bad.viewFormatCount = 1, bad.viewFormats = &unrelated);
    CHECK_REFUSED("surface/format", bad.format = WGPUTextureFormat_Depth32Float);
    CHECK_REFUSED("surface/usage", bad.usage |= WGPUTextureUsage_TransientAttachment);
    CHECK_REFUSED("argument/enum", bad.presentMode = 99);
    wgpuSurfaceConfigure(surface, &config);
    show(GREEN);
}

SURFACE_TEST(only_the_modes_on_offer_are_accepted) {
    WGPUSurfaceCapabilities offer = WGPU_SURFACE_CAPABILITIES_INIT;
    CHECK_EQ(wgpuSurfaceGetCapabilities(surface, adapter, &offer), WGPUStatus_Success);
    uint32_t present_modes = 0, alpha_modes = 0;
    for (size_t i = 0; i < offer.presentModeCount; i++) present_modes |= 1u << offer.presentModes[i];
    for (size_t i = 0; i < offer.alphaModeCount; i++) alpha_modes |= 1u << offer.alphaModes[i];
    wgpuSurfaceCapabilitiesFreeMembers(offer);

    for (uint32_t mode = 1; mode <= 4; mode++) {
        WGPUSurfaceConfiguration presented = config, blended = config;
        presented.presentMode = mode;
        blended.alphaMode = mode;
        if (present_modes >> mode & 1) EXPECT_OK(wgpuSurfaceConfigure(surface, &presented));
        else check_refused("surface/present-mode", presented);
        if (alpha_modes >> mode & 1) EXPECT_OK(wgpuSurfaceConfigure(surface, &blended));
        else check_refused("surface/alpha-mode", blended);
    }
}

SURFACE_TEST(a_surface_serves_only_its_own_instance) {
    open_fixture(&(Test){0});
    config.device = device;
    EXPECT_RULE("surface/wrong-instance", wgpuSurfaceConfigure(surface, &config));
}

TEST(another_platforms_window_cannot_be_used) {
    WGPUSurfaceSourceMetalLayer metal = WGPU_SURFACE_SOURCE_METAL_LAYER_INIT;
    metal.layer = &metal;
    surface = make_surface(&metal.chain);
    WGPUSurfaceCapabilities offer = WGPU_SURFACE_CAPABILITIES_INIT;
    WGPUStatus status;
    EXPECT_LOG("surface/unsupported", status = wgpuSurfaceGetCapabilities(surface, adapter, &offer));
    CHECK_EQ(status, WGPUStatus_Error);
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
        EXPECT_RULE(sources[i] ? "argument/null" : "surface/one-source", wgpuSurfaceConfigure(surface, &config));
        check_has_no_frame("surface/unconfigured");
    }
}
