#pragma once

#include <stdbool.h>
#include <stdint.h>

// Opaque RGBA texels, which last until the test ends.
typedef struct {
    uint32_t width, height;
    uint32_t *texels;
} Picture;

Picture read_png(const char *path);
uint32_t texel_at(Picture picture, uint32_t x, uint32_t y);
bool same_picture(Picture a, Picture b);
