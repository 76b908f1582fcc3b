#include "content.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_OBJECT = 1, TAG_TRIANGLE, TAG_MATERIAL, TAG_TEXEL, TAG_PIPELINE, TAG_PAYLOAD };

// Not linear in the index, or two wrong bindings could cancel out in the sum.
uint32_t noise(uint32_t stream, uint32_t index) {
    uint64_t bits = (uint64_t)stream << 32 | index;
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15u;
    return (uint32_t)(bits >> 32);
}

void check_word(const char *what, size_t index, uint32_t actual, uint32_t expected) {
    if (actual != expected) fail("%s %zu is %#" PRIx32 " and should be %#" PRIx32, what, index, actual, expected);
}

uint32_t target_height(uint32_t objects) {
    return objects / TARGET_WIDTH + 1;
}

Placement placement(uint32_t object, uint32_t objects) {
    float pixel_width = 2.0f / TARGET_WIDTH, pixel_height = 2.0f / (float)target_height(objects);
    uint32_t column = object % TARGET_WIDTH, row = object / TARGET_WIDTH;
    return (Placement){
        .origin = {(float)column * pixel_width - 1, 1 - (float)row * pixel_height},
        // A right triangle with these legs covers its own pixel's centre and no other.
        .size = {1.5f * pixel_width, -1.5f * pixel_height},
        .tag = noise(TAG_OBJECT, object),
    };
}

// `drawn` gives 0 for an object that leaves its pixel alone.
static void check_pixels(const uint32_t *pixels, uint32_t objects, uint32_t frame,
                         uint32_t (*drawn)(uint32_t object, uint32_t objects)) {
    for (uint32_t i = 0; i < TARGET_WIDTH * target_height(objects); i++) {
        uint32_t expected = i < objects ? drawn(i, objects) : 0;
        check_word("pixel", i, pixels[i], expected ? expected : frame);
    }
}

void *spaced_placements(uint32_t objects) {
    Placement(*slots)[PLACEMENT_STRIDE / sizeof(Placement)] = allocate(objects, sizeof *slots);
    for (uint32_t i = 0; i < objects; i++) slots[i][0] = placement(i, objects);
    return slots;
}

static uint32_t animometer_pixel(uint32_t object, uint32_t objects) {
    return placement(object, objects).tag;
}

void check_animometer(const uint32_t *pixels, uint32_t objects, uint32_t frame) {
    check_pixels(pixels, objects, frame, animometer_pixel);
}

static bool is_visible(uint32_t object) {
    return noise(TAG_OBJECT, object) % 8 != 0;
}

DrawArguments *culled_arguments(uint32_t objects) {
    DrawArguments *arguments = allocate(objects, sizeof *arguments);
    for (uint32_t i = 0; i < objects; i++) arguments[i] = (DrawArguments){.vertices = 3, .instances = is_visible(i)};
    return arguments;
}

static uint32_t culled_pixel(uint32_t object, uint32_t objects) {
    return is_visible(object) ? animometer_pixel(object, objects) : 0;
}

void check_culled(const uint32_t *pixels, uint32_t objects, uint32_t frame) {
    check_pixels(pixels, objects, frame, culled_pixel);
}

Mesh mesh(uint32_t object) {
    Mesh result;
    for (uint32_t i = 0; i < LENGTH(result.vertices); i++) {
        result.vertices[i] = (Vertex){{i % 3 == 1, i % 3 == 2}, noise(TAG_TRIANGLE, object * MESH_TRIANGLES + i / 3)};
    }
    for (uint32_t i = 0; i < 3; i++) result.indices[i] = object % MESH_TRIANGLES * 3 + i;
    return result;
}

Material material(uint32_t index) {
    Material result = {.uniform = {noise(TAG_MATERIAL, index)}};
    memcpy(result.texel, &(uint32_t){noise(TAG_TEXEL, index)}, sizeof result.texel);
    return result;
}

uint32_t pipeline_tag(uint32_t index) {
    return noise(TAG_PIPELINE, index);
}

uint32_t material_of(uint32_t object, uint32_t objects) {
    return object * MATERIALS / objects;
}

uint32_t pipeline_of(uint32_t material_index) {
    return material_index * PIPELINES / MATERIALS;
}

static uint32_t scene_pixel(uint32_t object, uint32_t objects) {
    Mesh own = mesh(object);
    uint32_t index = material_of(object, objects);
    return noise(TAG_OBJECT, object) + own.vertices[own.indices[0]].tag + noise(TAG_MATERIAL, index) +
           noise(TAG_TEXEL, index) + pipeline_tag(pipeline_of(index));
}

void check_scene(const uint32_t *pixels, uint32_t objects, uint32_t frame) {
    check_pixels(pixels, objects, frame, scene_pixel);
}

// The period is 2^32 because the factor is 1 modulo 4 and the increment is odd.
const Chain chain_start = {.value = 1, .factor = 0x2f6b4d35};

static uint32_t advance(uint32_t value, uint64_t steps) {
    for (uint64_t i = 0; i < steps; i++) value = value * chain_start.factor + 1;
    return value;
}

void check_chain(const Chain *chain, uint64_t dispatches) {
    check_word("the chain after step", dispatches, chain->value, advance(chain_start.value, dispatches));
}

uint32_t new_salt(void) {
    static uint32_t salts;
    return noise(settings.seed, salts++);
}

Bytes read_lighting(uint32_t functions, const char *extension) {
    char name[32];
    snprintf(name, sizeof name, "lighting-%" PRIu32, functions);
    return read_shader(name, extension);
}

void expect_lighting(Chain *expected, uint32_t functions, uint32_t salt) {
    expected->value = advance(expected->value, functions) + salt;
}

Bytes payload;
static size_t payload_piece;

void create_payload(size_t size, size_t piece) {
    free(payload.data);
    uint32_t *words = allocate(size, 1);
    for (uint32_t i = 0; i < size / sizeof *words; i++) words[i] = noise(TAG_PAYLOAD, i);
    payload = (Bytes){words, size};
    payload_piece = piece;
}

void stamp_payload(uint32_t frame) {
    for (size_t at = 0; at < payload.size; at += payload_piece) memcpy((char *)payload.data + at, &frame, sizeof frame);
}

static void check_multiple(const uint32_t *read, uint32_t factor) {
    const uint32_t *words = payload.data;
    for (size_t i = 0; i < payload.size / sizeof *words; i++) check_word("word", i, read[i], words[i] * factor);
}

void check_payload(const void *read) {
    check_multiple(read, 1);
}

void check_tripled(const uint32_t *read) {
    check_multiple(read, 3);
}

void check_cleared(const uint32_t *texels, uint32_t textures, uint32_t frame) {
    for (uint32_t i = 0; i < textures; i++) check_word("texture", i, texels[i], clear_value(frame, i));
}

// Small enough for a float, through which some libraries pass it.
uint32_t clear_value(uint32_t frame, uint32_t texture) {
    return noise(frame, texture) >> 8;
}
