// A display server of the test's own, with no screen, and windows on it. Starting one enters a
// temporary folder, and points this process and its children at that server alone.
#pragma once

#include <webgpu/webgpu.h>

#include "picture.h"
#include "process.h"

void start_x11(void);
// These act on the one window that is showing, whichever program made it.
bool x11_has_window(void);
Picture x11_capture(void);
void x11_resize(uint32_t width, uint32_t height);
void x11_ask_to_close(void);

// A window as large as the screen covers it. Skips the test if the driver lacks Wayland support.
void start_wayland(uint32_t width, uint32_t height);
Picture wayland_capture(void);

// Each opens a window, and returns the surface source for it.
WGPUChainedStruct *open_xlib_window(uint32_t width, uint32_t height);
WGPUChainedStruct *open_xcb_window(uint32_t width, uint32_t height);
WGPUChainedStruct *open_wayland_window(void);
