#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdlib.h>
#include <string.h>
#include <xcb/xcb.h>

#include "desktop.h"
#include "harness.h"

static Display *display;

void start_x11(void) {
    enter_temporary_folder();
    // The server picks a free display number, and prints it once it is ready.
    stop_at_exit(START("display", "Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"));
    EVENTUALLY(strchr(read_text("display"), '\n'));
    const char *name = formatted(":%d", atoi(read_text("display")));
    setenv("DISPLAY", name, true);
    setenv("XDG_SESSION_TYPE", "x11", true);
    unsetenv("WAYLAND_DISPLAY");
    XInitThreads();
    display = XOpenDisplay(name);
    if (!display) FAIL("cannot open display %s", name);
}

static XWindowAttributes attributes_of(Window window) {
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);
    return attributes;
}

static Window showing(void) {
    Window root, parent, *children, found = None;
    unsigned count;
    // Holds the server, so that no window goes between listing it and asking about it.
    XGrabServer(display);
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        if (attributes_of(children[i]).map_state == IsViewable) found = children[i];
    }
    XUngrabServer(display);
    XFlush(display);
    XFree(children);
    return found;
}

bool x11_has_window(void) { return showing() != None; }

Picture x11_capture(void) {
    Window window = showing();
    if (window == None) FAIL("no window is showing");
    XWindowAttributes size = attributes_of(window);
    XImage *image = XGetImage(display, window, 0, 0, size.width, size.height, AllPlanes, ZPixmap);
    Picture picture = {size.width, size.height, scratch(4 * size.width * size.height)};
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++) {
            unsigned long rgb = XGetPixel(image, x, y);
            picture.texels[y * size.width + x] = RGBA(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255, 255);
        }
    }
    XDestroyImage(image);
    return picture;
}

void x11_resize(uint32_t width, uint32_t height) {
    XResizeWindow(display, showing(), width, height);
    XSync(display, False);
}

// What a window manager sends when the close button is pressed.
void x11_ask_to_close(void) {
    XEvent event = {.xclient = {
        .type = ClientMessage,
        .window = showing(),
        .message_type = XInternAtom(display, "WM_PROTOCOLS", False),
        .format = 32,
        .data.l = {(long)XInternAtom(display, "WM_DELETE_WINDOW", False), CurrentTime},
    }};
    XSendEvent(display, event.xclient.window, False, NoEventMask, &event);
    XSync(display, False);
}

// Grey, which no test draws.
static Window open_window(uint32_t width, uint32_t height) {
    Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, width, height, 0, 0, 0x808080);
    XMapWindow(display, window);
    XSync(display, False);
    return window;
}

WGPUChainedStruct *open_xlib_window(uint32_t width, uint32_t height) {
    static WGPUSurfaceSourceXlibWindow source = {.chain.sType = WGPUSType_SurfaceSourceXlibWindow};
    source.display = XOpenDisplay(NULL);
    source.window = open_window(width, height);
    return &source.chain;
}

WGPUChainedStruct *open_xcb_window(uint32_t width, uint32_t height) {
    static WGPUSurfaceSourceXCBWindow source = {.chain.sType = WGPUSType_SurfaceSourceXCBWindow};
    source.connection = xcb_connect(NULL, NULL);
    source.window = (uint32_t)open_window(width, height);
    return &source.chain;
}
