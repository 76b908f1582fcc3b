// What the drawing cases bind, and the pixels that they must leave.
#include "content.h"

#include <string.h>

uint32_t objects;

static uint32_t target_height(void) {
    return objects / TARGET_WIDTH + 1;
}

void prepare_target(uint32_t count) {
    objects = count;
    create_target(target_height());
}

Placement placement(uint32_t object) {
    float pixel_width = 2.0f / TARGET_WIDTH, pixel_height = 2.0f / (float)target_height();
    uint32_t column = object % TARGET_WIDTH, row = object / TARGET_WIDTH;
    return (Placement){
        .origin = {(float)column * pixel_width - 1, 1 - (float)row * pixel_height},
        // A right triangle with these legs covers its own pixel's centre and no other.
        .size = {1.5f * pixel_width, -1.5f * pixel_height},
        .tag = noise(STREAM_OBJECT, object),
    };
}

// `drawn` gives 0 for an object that leaves its pixel alone.
static void check_pixels(uint32_t frame, uint32_t (*drawn)(uint32_t object)) {
    const uint32_t *pixels = read_target();
    for (uint32_t i = 0; i < TARGET_WIDTH * target_height(); i++) {
        uint32_t expected = i < objects ? drawn(i) : 0;
        check_word("pixel", i, pixels[i], expected ? expected : frame);
    }
}

void *spaced_placements(void) {
    Placement(*slots)[PLACEMENT_STRIDE / sizeof(Placement)] = allocate(objects, sizeof *slots);
    for (uint32_t i = 0; i < objects; i++) slots[i][0] = placement(i);
    return slots;
}

static uint32_t animometer_pixel(uint32_t object) {
    return placement(object).tag;
}

void check_animometer(uint32_t frame) {
    check_pixels(frame, animometer_pixel);
}

static bool is_visible(uint32_t object) {
    return noise(STREAM_OBJECT, object) % 8 != 0;
}

DrawArguments *culled_arguments(void) {
    DrawArguments *arguments = allocate(objects, sizeof *arguments);
    for (uint32_t i = 0; i < objects; i++) arguments[i] = (DrawArguments){.vertices = 3, .instances = is_visible(i)};
    return arguments;
}

static uint32_t culled_pixel(uint32_t object) {
    return is_visible(object) ? animometer_pixel(object) : 0;
}

void check_culled(uint32_t frame) {
    check_pixels(frame, culled_pixel);
}

Mesh mesh(uint32_t object) {
    Mesh result;
    for (uint32_t i = 0; i < LENGTH(result.vertices); i++) {
        uint32_t tag = noise(STREAM_TRIANGLE, object * MESH_TRIANGLES + i / 3);
        result.vertices[i] = (Vertex){{i % 3 == 1, i % 3 == 2}, tag};
    }
    for (uint32_t i = 0; i < 3; i++) result.indices[i] = object % MESH_TRIANGLES * 3 + i;
    return result;
}

Material material(uint32_t index) {
    Material result = {.uniform = {noise(STREAM_MATERIAL, index)}};
    memcpy(result.texel, &(uint32_t){noise(STREAM_TEXEL, index)}, sizeof result.texel);
    return result;
}

uint32_t pipeline_tag(uint32_t index) {
    return noise(STREAM_PIPELINE, index);
}

uint32_t material_of(uint32_t object) {
    return object * MATERIALS / objects;
}

uint32_t pipeline_of(uint32_t object) {
    return material_of(object) * PIPELINES / MATERIALS;
}

// Consecutive cases of one size draw the same objects.
void prepare_scene(uint32_t count) {
    static uint32_t scene_size;
    prepare_target(count);
    if (count != scene_size) create_scene();
    scene_size = count;
}

static uint32_t scene_pixel(uint32_t object) {
    Mesh own = mesh(object);
    uint32_t index = material_of(object);
    return noise(STREAM_OBJECT, object) + own.vertices[own.indices[0]].tag + noise(STREAM_MATERIAL, index) +
           noise(STREAM_TEXEL, index) + pipeline_tag(pipeline_of(object));
}

void check_scene(uint32_t frame) {
    check_pixels(frame, scene_pixel);
}

// Small enough for a float, through which some libraries pass it.
uint32_t clear_value(uint32_t frame, uint32_t texture) {
    return noise(frame, texture) >> 8;
}

void check_cleared(const uint32_t *texels, uint32_t textures, uint32_t frame) {
    for (uint32_t i = 0; i < textures; i++) check_word("texture", i, texels[i], clear_value(frame, i));
}
