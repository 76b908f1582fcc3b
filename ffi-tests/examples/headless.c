// Each example has a twin, NAME-standard, compiled against the standard header in place of ours.
#include <stdio.h>
#include <string.h>

#include "desktop.h"
#include "harness.h"

static const char *output_of(const char *name) {
    finish_program(START("output", sibling(name)));
    return read_text("output");
}

TEST(compute_counts_the_primes, .bare = true) {
    enter_temporary_folder();
    const char *output = output_of("compute");
    CHECK_CONTAINS(output, "78498 primes");
    CHECK(strcmp(output_of("compute-standard"), output) == 0);
}

static int red(uint32_t texel) { return texel & 255; }
static int blue(uint32_t texel) { return texel >> 16 & 255; }

TEST(render_draws_the_knot, .bare = true) {
    enter_temporary_folder();
    const char *output = output_of("render");
    Picture picture = read_png("knot.png");
    CHECK_EQ(picture.width, 1280);
    CHECK_EQ(picture.height, 800);

    // The knot is the only warm thing, and the ground is bluish whether lit, in shadow or far away.
    size_t warm = 0, texels = picture.width * picture.height;
    for (size_t i = 0; i < texels; i++) warm += red(picture.texels[i]) > blue(picture.texels[i]);
    CHECK_NEAR((double)warm / texels, 0.263, 0.01);
    int lit = blue(texel_at(picture, 500, 740)), shaded = blue(texel_at(picture, 1100, 550));
    int far = blue(texel_at(picture, 0, 0));
    CHECK(lit > shaded + 20);
    CHECK(shaded > far + 20 && far > 20);

    CHECK(remove("knot.png") == 0);
    CHECK(strcmp(output_of("render-standard"), output) == 0);
    CHECK(same_picture(read_png("knot.png"), picture));
}
