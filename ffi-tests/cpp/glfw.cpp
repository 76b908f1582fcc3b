// Surfaces for GLFW windows. These need a display.
#include <webgpu/webgpu_glfw.h>

#include "test.h"

static GLFWwindow* OpenWindow() {
    CHECK(glfwInit());
    glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
    GLFWwindow* window = glfwCreateWindow(64, 48, "test", nullptr, nullptr);
    CHECK(window);
    return window;
}

static void PresentFrames(const Gpu& gpu, const wgpu::Surface& surface) {
    wgpu::SurfaceCapabilities capabilities;
    CHECK(surface.GetCapabilities(gpu.adapter, &capabilities) && capabilities.formatCount > 0);
    wgpu::SurfaceConfiguration configuration;
    configuration.device = gpu.Open();
    configuration.format = capabilities.formats[0];
    configuration.width = 64;
    configuration.height = 48;
    surface.Configure(&configuration);
    wgpu::SurfaceTexture frame;
    for (int count = 0; count < 5; count++) {
        surface.GetCurrentTexture(&frame);
        CHECK(frame.texture && frame.texture.GetWidth() == 64);
        CHECK(surface.Present());
    }
}

TEST(a_window_gives_a_surface) {
    Gpu gpu;
    PresentFrames(gpu, wgpu::glfw::CreateSurfaceForWindow(gpu.instance, OpenWindow()));
}

TEST(a_window_gives_a_descriptor) {
    Gpu gpu;
    auto source = wgpu::glfw::SetupWindowAndGetSurfaceDescriptor(OpenWindow());
    const wgpu::SurfaceDescriptor descriptor{source.get()};
    PresentFrames(gpu, gpu.instance.CreateSurface(&descriptor));
}
