// On macOS this file is compiled as Objective-C.
#include "surface.h"

#if defined(_WIN32)
#define GLFW_EXPOSE_NATIVE_WIN32
#elif defined(__APPLE__)
#define GLFW_EXPOSE_NATIVE_COCOA
#import <QuartzCore/CAMetalLayer.h>
#else
#define GLFW_EXPOSE_NATIVE_X11
#define GLFW_EXPOSE_NATIVE_WAYLAND
#endif
#include <GLFW/glfw3native.h>

static WGPUSurface from_source(WGPUInstance instance, WGPUChainedStruct *source) {
    return wgpuInstanceCreateSurface(instance, &(WGPUSurfaceDescriptor){.nextInChain = source});
}

#if defined(_WIN32)

WGPUSurface create_surface(WGPUInstance instance, GLFWwindow *window) {
    WGPUSurfaceSourceWindowsHWND source = WGPU_SURFACE_SOURCE_WINDOWS_HWND_INIT;
    source.hinstance = GetModuleHandleW(NULL);
    source.hwnd = glfwGetWin32Window(window);
    return from_source(instance, &source.chain);
}

#elif defined(__APPLE__)

WGPUSurface create_surface(WGPUInstance instance, GLFWwindow *window) {
    NSWindow *cocoa = glfwGetCocoaWindow(window);
    CAMetalLayer *layer = [CAMetalLayer layer];
    layer.contentsScale = cocoa.backingScaleFactor;
    cocoa.contentView.layer = layer;
    cocoa.contentView.wantsLayer = YES;
    WGPUSurfaceSourceMetalLayer source = WGPU_SURFACE_SOURCE_METAL_LAYER_INIT;
    source.layer = layer;
    return from_source(instance, &source.chain);
}

#else

// A build of GLFW may have either window system or both. Weak symbols let one program run on any.
#pragma weak glfwGetWaylandDisplay
#pragma weak glfwGetWaylandWindow
#pragma weak glfwGetX11Display
#pragma weak glfwGetX11Window

WGPUSurface create_surface(WGPUInstance instance, GLFWwindow *window) {
    if (glfwGetWaylandDisplay && glfwGetWaylandDisplay()) {
        WGPUSurfaceSourceWaylandSurface source = WGPU_SURFACE_SOURCE_WAYLAND_SURFACE_INIT;
        source.display = glfwGetWaylandDisplay();
        source.surface = glfwGetWaylandWindow(window);
        return from_source(instance, &source.chain);
    }
    WGPUSurfaceSourceXlibWindow source = WGPU_SURFACE_SOURCE_XLIB_WINDOW_INIT;
    source.display = glfwGetX11Display();
    source.window = glfwGetX11Window(window);
    return from_source(instance, &source.chain);
}

#endif
