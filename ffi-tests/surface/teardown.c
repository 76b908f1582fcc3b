#include "window.h"

SURFACE_TEST(a_frame_is_presented_after_its_handles_are_released) {
    wgpuSurfaceAddRef(surface);
    release_now(surface);
    OWN(surface);
    wgpuSurfaceConfigure(surface, &config);
    WGPUTexture frame = acquire();
    paint(frame, GREEN);
    release_now(frame);
    CHECK_EQ(wgpuSurfacePresent(surface), WGPUStatus_Success);
    EVENTUALLY(window_is(GREEN));
}

SURFACE_TEST(a_destroyed_frame_does_not_stop_the_next) {
    wgpuSurfaceConfigure(surface, &config);
    for (size_t i = 0; i < 8; i++) {
        wgpuTextureDestroy(acquire());
        IN_ERROR_SCOPE(pop_error_scope(), wgpuSurfacePresent(surface));
    }
    show(GREEN);
}

SURFACE_TEST(a_destroyed_device_gives_quiet_frames) {
    wgpuSurfaceConfigure(surface, &config);
    paint(acquire(), RED);
    wgpuDeviceDestroy(device);
    wgpuSurfacePresent(surface);
    EXPECT_OK(paint(acquire(), RED));
    wgpuSurfacePresent(surface);
}

// A window takes one swapchain at a time, so each round also shows that the last one let go.
SURFACE_TEST(handles_are_released_in_any_order) {
    static const char *const orders[] = {"tsdi", "stid", "dsti", "idts", "dits", "sdit"};
    for (size_t i = 0; i < COUNT(orders); i++) {
        in_case("order %s", orders[i]);
        config.device = device;
        wgpuSurfaceConfigure(surface, &config);
        show(i % 2 ? RED : GREEN);
        WGPUTexture frame = acquire();
        if (i % 2) paint(frame, BLUE);
        for (const char *c = orders[i]; *c; c++) {
            if (*c == 't') release_now(frame);
            if (*c == 's') release_now(surface);
            if (*c == 'd') release_now(device);
            if (*c == 'i') release_now(instance);
        }
        release_owned();
        open_fixture(&(Test){0});
        surface = make_surface(window_source);
    }
}
