// The data that cases feed to the GPU and the results it must give, the same for both drivers.
//
// Everything that a draw binds carries a pseudo-random tag. Object i covers pixel i of an R32Uint target and writes
// the sum of its tags there, so a draw that is dropped or sees the wrong state leaves a wrong pixel. The target is
// cleared to the frame's number and has pixels to spare, so an earlier frame's picture does not pass either.
#ifndef CONTENT_H
#define CONTENT_H

#include "bench.h"

// Pseudo-random bits, different for each pair.
uint32_t noise(uint32_t stream, uint32_t index);

enum { TARGET_WIDTH = 256 };
uint32_t target_height(uint32_t objects);

// An object's uniform block.
typedef struct {
    float origin[2];
    float size[2];
    uint32_t tag;
    uint32_t padding[3];
} Placement;

Placement placement(uint32_t object, uint32_t objects);

// Animometer: all placements lie in one buffer, as far apart as the default offset alignment demands.
enum { PLACEMENT_STRIDE = 256 };
void *spaced_placements(uint32_t objects);
void check_animometer(const uint32_t *pixels, uint32_t objects, uint32_t frame);

// Indirect draws: the arguments cull some objects, so that reading another object's shows.
typedef struct {
    uint32_t vertices, instances, first_vertex, first_instance;
} DrawArguments;

DrawArguments *culled_arguments(uint32_t objects);
void check_culled(const uint32_t *pixels, uint32_t objects, uint32_t frame);

// Scene: objects are sorted by pipeline and then by material, as an engine sorts them.
enum { PIPELINES = 12, MATERIALS = 200, MESH_TRIANGLES = 7 };

typedef struct {
    float corner[2];
    uint32_t tag;
} Vertex;

// The indices choose one triangle, and another for the next object, so that a stale index buffer shows.
typedef struct {
    Vertex vertices[MESH_TRIANGLES * 3];
    uint32_t indices[3];
} Mesh;

typedef struct {
    uint32_t uniform[4];
    uint8_t texel[4];
} Material;

Mesh mesh(uint32_t object);
Material material(uint32_t index);
uint32_t pipeline_tag(uint32_t index);
uint32_t material_of(uint32_t object, uint32_t objects);
uint32_t pipeline_of(uint32_t material_index);
void check_scene(const uint32_t *pixels, uint32_t objects, uint32_t frame);

// Chain: each dispatch takes one step of a full-period generator, so the value counts every dispatch of every frame,
// and two that overlap lose a step.
typedef struct {
    uint32_t value;
    uint32_t factor;
} Chain;

extern const Chain chain_start;
void check_chain(const Chain *chain, uint64_t dispatches);

// Pipelines: lighting-N takes N steps of the chain and adds a salt, which is written into its code so that no cache
// has seen that code before. These two mirror lighting.py.
enum { SALT_PLACEHOLDER = 0x5a175a17, ASYNC_FUNCTIONS = 8 };
uint32_t new_salt(void);
Bytes read_lighting(uint32_t functions, const char *extension);
void expect_lighting(Chain *expected, uint32_t functions, uint32_t salt);

// Uploads: bytes of which every `piece` starts with the frame's number.
enum { MIB = 1 << 20, PAGE = 4096, SMALL_WRITE = 16, SMALL_BUFFER = 256, UPLOAD_WIDTH = 2048, UPLOAD_ROW = 4 * 2048 };
extern Bytes payload;
void create_payload(size_t size, size_t piece);
void stamp_payload(uint32_t frame);
void check_payload(const void *read);

// Round trip: the shader triples each word of the payload.
enum { TRIPLE_WORKGROUP = 64 };
void check_tripled(const uint32_t *read);

// Created textures: each is cleared to a value of its own, and one texel of each is read.
enum { TEXTURE_SIDE = 64 };
uint32_t clear_value(uint32_t frame, uint32_t texture);
void check_cleared(const uint32_t *texels, uint32_t textures, uint32_t frame);

void check_word(const char *what, size_t index, uint32_t actual, uint32_t expected);

#endif
