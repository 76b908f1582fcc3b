#include "picture.h"

#include <png.h>
#include <string.h>

#include "harness.h"

Picture read_png(const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_file(&png, path)) FAIL("%s: %s", path, png.message);
    png.format = PNG_FORMAT_RGBA;
    Picture picture = {png.width, png.height, scratch(PNG_IMAGE_SIZE(png))};
    if (!png_image_finish_read(&png, NULL, picture.texels, 0, NULL)) FAIL("%s: %s", path, png.message);
    return picture;
}

uint32_t texel_at(Picture picture, uint32_t x, uint32_t y) { return picture.texels[y * picture.width + x]; }

bool same_picture(Picture a, Picture b) {
    return a.width == b.width && a.height == b.height && memcmp(a.texels, b.texels, 4 * a.width * a.height) == 0;
}
