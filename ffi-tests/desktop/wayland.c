#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <vulkan/vulkan.h>
#include <wayland-client.h>

#include "desktop.h"
#include "harness.h"
#include "xdg-shell.h"

static struct wl_display *display;
static struct wl_compositor *compositor;
static struct xdg_wm_base *shell;

// Asks Vulkan itself, so that a fault in the library cannot pass for a missing feature.
static bool driver_has_wayland(void) {
    VkExtensionProperties extensions[128];
    uint32_t count = COUNT(extensions);
    if (vkEnumerateInstanceExtensionProperties(NULL, &count, extensions) < 0) FAIL("Vulkan does not answer");
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(extensions[i].extensionName, "VK_KHR_wayland_surface") == 0) return true;
    }
    return false;
}

// A bare grey desktop, on which a window shows at once.
static void write_settings(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) FAIL("cannot write %s", path);
    fputs("[core]\nidle-time=0\n[input-method]\npath=\n"
          "[shell]\npanel-position=none\nbackground-color=0xff808080\nstartup-animation=none\nclose-animation=none\n",
          file);
    fclose(file);
}

void start_wayland(uint32_t width, uint32_t height) {
    if (!driver_has_wayland()) skip("the Vulkan driver cannot present to Wayland");
    const char *folder = enter_temporary_folder();
    setenv("XDG_RUNTIME_DIR", folder, true);
    setenv("XDG_CONFIG_HOME", folder, true);
    setenv("XDG_PICTURES_DIR", folder, true);
    setenv("WAYLAND_DISPLAY", "wayland-test", true);
    setenv("XDG_SESSION_TYPE", "wayland", true);
    unsetenv("DISPLAY");
    write_settings("weston.ini");
    // --debug allows screenshots.
    stop_at_exit(START(NULL, "weston", "--backend=headless-backend.so", "--use-pixman", "--socket=wayland-test",
                       "--log=weston.log", "--debug", formatted("--width=%u", width),
                       formatted("--height=%u", height)));
    EVENTUALLY((display = wl_display_connect(NULL)));
}

Picture wayland_capture(void) {
    finish_program(START(NULL, "weston-screenshooter"));
    glob_t found;
    if (glob("wayland-screenshot*.png", 0, NULL, &found) != 0) FAIL("weston took no screenshot");
    rename(found.gl_pathv[0], "screenshot.png");
    globfree(&found);
    return read_png("screenshot.png");
}

static void on_global(void *data, struct wl_registry *registry, uint32_t name, const char *interface,
                      uint32_t version) {
    (void)data, (void)version;
    if (strcmp(interface, wl_compositor_interface.name) == 0) {
        compositor = wl_registry_bind(registry, name, &wl_compositor_interface, 4);
    } else if (strcmp(interface, xdg_wm_base_interface.name) == 0) {
        shell = wl_registry_bind(registry, name, &xdg_wm_base_interface, 1);
    }
}

static void on_configure(void *configured, struct xdg_surface *window, uint32_t serial) {
    xdg_surface_ack_configure(window, serial);
    *(bool *)configured = true;
}

WGPUChainedStruct *open_wayland_window(void) {
    static const struct wl_registry_listener globals = {.global = on_global};
    static const struct xdg_surface_listener changes = {.configure = on_configure};
    static WGPUSurfaceSourceWaylandSurface source = {.chain.sType = WGPUSType_SurfaceSourceWaylandSurface};
    static bool configured;

    wl_registry_add_listener(wl_display_get_registry(display), &globals, NULL);
    wl_display_roundtrip(display);
    source.display = display;
    source.surface = wl_compositor_create_surface(compositor);
    struct xdg_surface *window = xdg_wm_base_get_xdg_surface(shell, source.surface);
    xdg_surface_add_listener(window, &changes, &configured);
    xdg_surface_get_toplevel(window);
    wl_surface_commit(source.surface);
    while (!configured) {
        if (wl_display_dispatch(display) < 0) FAIL("the compositor hung up");
    }
    return &source.chain;
}
