// The one step that differs by platform: making a surface for a GLFW window.
#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <webgpu/webgpu.h>

WGPUSurface create_surface(WGPUInstance instance, GLFWwindow *window);
