#include "content.h"

#include "bench.h"

#include <inttypes.h>
#include <string.h>

typedef enum { TAG_OBJECT = 1, TAG_TRIANGLE, TAG_MATERIAL, TAG_TEXEL, TAG_PIPELINE } TagKind;

// Not linear in the index, or two wrong bindings could cancel out in the sum.
static uint32_t tag(TagKind kind, uint32_t index) {
    uint64_t bits = (uint64_t)kind << 32 | index;
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15u;
    return (uint32_t)(bits >> 32);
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
        .tag = tag(TAG_OBJECT, object),
    };
}

static void check_pixels(const uint32_t *pixels, uint32_t objects, uint32_t frame,
                         uint32_t (*drawn)(uint32_t object, uint32_t objects)) {
    for (uint32_t i = 0; i < TARGET_WIDTH * target_height(objects); i++) {
        uint32_t expected = i < objects ? drawn(i, objects) : frame;
        if (pixels[i] != expected) {
            fail("after frame %" PRIu32 ", pixel %" PRIu32 " is %#" PRIx32 " and should be %#" PRIx32, frame, i,
                 pixels[i], expected);
        }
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

Mesh mesh(uint32_t object) {
    Mesh result;
    for (uint32_t i = 0; i < LENGTH(result.vertices); i++) {
        result.vertices[i] = (Vertex){{i % 3 == 1, i % 3 == 2}, tag(TAG_TRIANGLE, object * MESH_TRIANGLES + i / 3)};
    }
    for (uint32_t i = 0; i < 3; i++) result.indices[i] = object % MESH_TRIANGLES * 3 + i;
    return result;
}

Material material(uint32_t index) {
    Material result = {.uniform = {tag(TAG_MATERIAL, index)}};
    memcpy(result.texel, &(uint32_t){tag(TAG_TEXEL, index)}, sizeof result.texel);
    return result;
}

uint32_t pipeline_tag(uint32_t index) {
    return tag(TAG_PIPELINE, index);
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
    return tag(TAG_OBJECT, object) + own.vertices[own.indices[0]].tag + tag(TAG_MATERIAL, index) +
           tag(TAG_TEXEL, index) + pipeline_tag(pipeline_of(index));
}

void check_scene(const uint32_t *pixels, uint32_t objects, uint32_t frame) {
    check_pixels(pixels, objects, frame, scene_pixel);
}

// The period is 2^32 because the factor is 1 modulo 4 and the increment is odd.
const Chain chain_start = {.value = 1, .factor = 0x2f6b4d35};

void check_chain(const Chain *chain, uint64_t dispatches) {
    uint32_t expected = chain_start.value;
    for (uint64_t i = 0; i < dispatches; i++) expected = expected * chain_start.factor + 1;
    if (chain->value != expected) {
        fail("after %" PRIu64 " dispatches, the value is %#" PRIx32 " and should be %#" PRIx32, dispatches,
             chain->value, expected);
    }
}
