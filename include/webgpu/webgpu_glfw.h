// A surface for a GLFW window, from C or C++, under the names that Dawn uses. It is all inline: link GLFW 3.3 or later,
// and on macOS also the frameworks Cocoa and QuartzCore. Create the window with GLFW_CLIENT_API set to GLFW_NO_API.

#ifndef WEBGPU_GLFW_H_
#define WEBGPU_GLFW_H_

#include <GLFW/glfw3.h>

#include "webgpu.h"

#if defined(_WIN32)
#ifndef GLFW_EXPOSE_NATIVE_WIN32
#define GLFW_EXPOSE_NATIVE_WIN32
#endif
#include <GLFW/glfw3native.h>
#elif defined(__APPLE__)
#include <objc/message.h>
#include <objc/runtime.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

/// The extension of `WGPUSurfaceDescriptor` for one window system or another.
typedef union DaybreakGlfwSource {
    WGPUChainedStruct chain;
    WGPUSurfaceSourceMetalLayer metal;
    WGPUSurfaceSourceWaylandSurface wayland;
    WGPUSurfaceSourceWindowsHWND windows;
    WGPUSurfaceSourceXlibWindow xlib;
} DaybreakGlfwSource;

#if defined(_WIN32)

static inline void daybreakGlfwDescribe(GLFWwindow *window, DaybreakGlfwSource *source) {
    source->windows = WGPU_SURFACE_SOURCE_WINDOWS_HWND_INIT;
    source->windows.hinstance = GetModuleHandleW(NULL);
    source->windows.hwnd = glfwGetWin32Window(window);
}

#elif defined(__APPLE__)

id glfwGetCocoaWindow(GLFWwindow *window);

// The runtime's functions spare the program from being compiled as Objective-C.
static inline void daybreakGlfwDescribe(GLFWwindow *window, DaybreakGlfwSource *source) {
    typedef id (*Get)(id, SEL);
    id cocoa = glfwGetCocoaWindow(window);
    id view = ((Get)objc_msgSend)(cocoa, sel_registerName("contentView"));
    id layer = ((Get)objc_msgSend)((id)objc_getClass("CAMetalLayer"), sel_registerName("layer"));
    double scale = ((double (*)(id, SEL))objc_msgSend)(cocoa, sel_registerName("backingScaleFactor"));
    ((void (*)(id, SEL, double))objc_msgSend)(layer, sel_registerName("setContentsScale:"), scale);
    ((void (*)(id, SEL, id))objc_msgSend)(view, sel_registerName("setLayer:"), layer);
    ((void (*)(id, SEL, BOOL))objc_msgSend)(view, sel_registerName("setWantsLayer:"), YES);
    source->metal = WGPU_SURFACE_SOURCE_METAL_LAYER_INIT;
#ifdef __OBJC__
    source->metal.layer = (__bridge void *)layer;
#else
    source->metal.layer = layer;
#endif
}

#else

// glfw3native.h would bring in Xlib's macros, such as None and Status, which break webgpu_cpp.h's names. The symbols
// are weak because a build of GLFW may have either window system or both.
__attribute__((weak)) struct _XDisplay *glfwGetX11Display(void);
__attribute__((weak)) unsigned long glfwGetX11Window(GLFWwindow *window);
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);

static inline void daybreakGlfwDescribe(GLFWwindow *window, DaybreakGlfwSource *source) {
#ifdef GLFW_PLATFORM_WAYLAND
    int on_wayland = glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
    int on_wayland = glfwGetWaylandDisplay != NULL;
#endif
    if (on_wayland) {
        source->wayland = WGPU_SURFACE_SOURCE_WAYLAND_SURFACE_INIT;
        source->wayland.display = glfwGetWaylandDisplay();
        source->wayland.surface = glfwGetWaylandWindow(window);
    } else {
        // With neither, as on GLFW's null platform, creating the surface reports the missing display.
        source->xlib = WGPU_SURFACE_SOURCE_XLIB_WINDOW_INIT;
        source->xlib.display = glfwGetX11Display ? glfwGetX11Display() : NULL;
        source->xlib.window = glfwGetX11Window ? glfwGetX11Window(window) : 0;
    }
}

#endif

/// Gives a surface that the caller must release.
static inline WGPUSurface wgpuGlfwCreateSurfaceForWindow(WGPUInstance instance, GLFWwindow *window) {
    DaybreakGlfwSource source;
    daybreakGlfwDescribe(window, &source);
    WGPUSurfaceDescriptor descriptor = WGPU_SURFACE_DESCRIPTOR_INIT;
    descriptor.nextInChain = &source.chain;
    return wgpuInstanceCreateSurface(instance, &descriptor);
}

#ifdef __cplusplus
}

#include <memory>

#include "webgpu_cpp.h"

namespace wgpu::glfw {

static inline Surface CreateSurfaceForWindow(const Instance &instance, GLFWwindow *window) {
    return Surface::Acquire(wgpuGlfwCreateSurfaceForWindow(instance.Get(), window));
}

/// What to chain to a `SurfaceDescriptor`, for a program that creates the surface itself.
static inline std::unique_ptr<ChainedStruct, void (*)(ChainedStruct *)> SetupWindowAndGetSurfaceDescriptor(
    GLFWwindow *window) {
    auto *source = new DaybreakGlfwSource;
    daybreakGlfwDescribe(window, source);
    return {reinterpret_cast<ChainedStruct *>(source),
            [](ChainedStruct *chain) { delete reinterpret_cast<DaybreakGlfwSource *>(chain); }};
}

}  // namespace wgpu::glfw

#endif  // __cplusplus

#endif  // WEBGPU_GLFW_H_
