#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "desktop.h"
#include "harness.h"

static const uint32_t BACKGROUND = RGBA(16, 20, 36, 255);

// Whether the picture is a warm figure in the middle of the background, sized to the window: it covers
// the given share of the largest square that fits.
static bool shows_figure(Picture picture, double least, double most) {
    double covered = 0, warm = 0, x_sum = 0, y_sum = 0;
    for (uint32_t y = 0; y < picture.height; y++) {
        for (uint32_t x = 0; x < picture.width; x++) {
            uint32_t texel = texel_at(picture, x, y);
            if (texel == BACKGROUND) continue;
            if (x == 0 || y == 0 || x == picture.width - 1 || y == picture.height - 1) return false;
            covered++;
            warm += (texel & 255) > (texel >> 16 & 255);
            x_sum += (double)x / picture.width - 0.5;
            y_sum += (double)y / picture.height - 0.5;
        }
    }
    double side = picture.width < picture.height ? picture.width : picture.height;
    double share = covered / (side * side);
    return least < share && share < most && warm > covered / 4 && fabs(x_sum) + fabs(y_sum) < covered / 16;
}

static bool shows_cube(Picture picture) { return shows_figure(picture, 0.3, 0.5); }
static bool shows_triangles(Picture picture) { return shows_figure(picture, 0.15, 0.3); }

static void close_window(pid_t program) {
    x11_ask_to_close();
    finish_program(program);
    CHECK_CONTAINS(read_text("output"), "Presented");
}

TEST(the_cube_turns_and_survives_resizing_and_closing, .bare = true) {
    start_x11();
    pid_t cube = START("output", sibling("cube"));
    EVENTUALLY(x11_has_window());
    Picture first, later;
    EVENTUALLY(shows_cube(first = x11_capture()));
    EVENTUALLY(shows_cube(later = x11_capture()) && !same_picture(first, later));

    x11_resize(1000, 700);
    EVENTUALLY(shows_cube(x11_capture()));
    // Faster than the program can follow.
    for (uint32_t size = 1; size < 300; size += 7) x11_resize(size, 2 * size);
    EVENTUALLY(shows_cube(x11_capture()));
    close_window(cube);
}

// Runs each command line in turn, and expects the same picture from all.
static void check_alike(bool (*shows)(Picture), size_t count, const char *commands[][7]) {
    start_x11();
    Picture first;
    for (size_t i = 0; i < count; i++) {
        commands[i][0] = sibling(commands[i][0]);
        pid_t program = start_program("output", commands[i]);
        EVENTUALLY(x11_has_window());
        if (i == 0) EVENTUALLY(shows(first = x11_capture()));
        EVENTUALLY(same_picture(x11_capture(), first));
        close_window(program);
    }
}

TEST(the_cube_is_the_same_with_the_standard_header, .bare = true) {
    const char *commands[][7] = {{"cube", "--freeze"}, {"cube-standard", "--freeze"}};
    check_alike(shows_cube, COUNT(commands), commands);
}

TEST(animometer_is_the_same_in_every_mode, .bare = true) {
#define FROZEN "--freeze", "--triangles", "1500"
    const char *commands[][7] = {
        {"animometer", FROZEN},
        {"animometer", FROZEN, "--bundle"},
        {"animometer", FROZEN, "--dynamic-offsets"},
        {"animometer", FROZEN, "--bundle", "--dynamic-offsets"},
        {"animometer-standard", FROZEN},
    };
    check_alike(shows_triangles, COUNT(commands), commands);
}

TEST(the_cube_presents_on_wayland, .bare = true) {
    start_wayland(640, 480);
    // GLFW 3.3 speaks one window system per build.
    const char *glfw = getenv("DAYBREAK_TEST_WAYLAND_GLFW");
    if (glfw && *glfw) setenv("LD_PRELOAD", glfw, true);
    finish_program(START("output", sibling("cube"), "--frames", "20"));
    CHECK_CONTAINS(read_text("output"), "Presented 20 frames");

    pid_t cube = START("output", sibling("cube"), "--freeze");
    EVENTUALLY(shows_cube(wayland_capture()));
    kill(cube, SIGTERM);
    waitpid(cube, NULL, 0);
}
