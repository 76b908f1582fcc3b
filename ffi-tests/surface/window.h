// Runs one test body on each kind of window.
#pragma once

#include "desktop.h"
#include "harness.h"

enum { WIDTH = 64, HEIGHT = 48 };

typedef enum { XLIB, XCB, WAYLAND } WindowKind;

// The body starts with these, and with the usual fixture.
extern WindowKind window_kind;
extern WGPUChainedStruct *window_source;
extern WGPUSurface surface;
// Valid for the window, but not yet applied.
extern WGPUSurfaceConfiguration config;

// The display server has to be there before the instance is, so these tests open the fixture themselves.
#define SURFACE_TEST(name)                                                                        \
    static void name(void);                                                                       \
    TEST(name##_on_xlib, .bare = true, .loses_device = true) { run_on_window(XLIB, name); }       \
    TEST(name##_on_xcb, .bare = true, .loses_device = true) { run_on_window(XCB, name); }         \
    TEST(name##_on_wayland, .bare = true, .loses_device = true) { run_on_window(WAYLAND, name); } \
    static void name(void)
void run_on_window(WindowKind kind, void (*body)(void));

WGPUSurface make_surface(WGPUChainedStruct *source);
WGPUSurfaceTexture try_acquire(void);
WGPUTexture acquire(void);
void paint(WGPUTexture frame, uint32_t color);
// Acquires, paints and presents a frame.
void present(uint32_t color);
// The same, and waits to see it.
void show(uint32_t color);
// Whether the window holds the colour over the configured size.
bool window_is(uint32_t color);
