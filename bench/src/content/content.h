// The half of each case that is the same for both drivers: the data that it feeds to the GPU, and the result that it
// must give.
#ifndef CONTENT_H
#define CONTENT_H

#include "../bench.h"

// words.c
enum { STREAM_OBJECT = 1, STREAM_TRIANGLE, STREAM_MATERIAL, STREAM_TEXEL, STREAM_PIPELINE, STREAM_PAYLOAD };
uint32_t noise(uint32_t stream, uint32_t index); // pseudo-random bits, different for each pair
void check_word(const char *what, size_t index, uint32_t actual, uint32_t expected);

// pictures.c: everything that a draw binds carries a pseudo-random tag. Object i covers pixel i of an R32Uint target
// and writes the sum of its tags there, so a draw that is dropped or sees the wrong state leaves a wrong pixel. The
// target is cleared to the frame's number and has pixels to spare, so an earlier frame's picture does not pass either.
enum { TARGET_WIDTH = 256 };
extern uint32_t objects;
void prepare_target(uint32_t count); // sets `objects`

// An object's uniform block.
typedef struct {
    float origin[2];
    float size[2];
    uint32_t tag;
    uint32_t padding[3];
} Placement;

Placement placement(uint32_t object);

// Animometer: all placements lie in one buffer, as far apart as the default offset alignment demands.
enum { PLACEMENT_STRIDE = 256 };
void *spaced_placements(void);
void check_animometer(uint32_t frame);

// Indirect draws: the arguments cull some objects, so that reading another object's shows.
typedef struct {
    uint32_t vertices, instances, first_vertex, first_instance;
} DrawArguments;

DrawArguments *culled_arguments(void);
void check_culled(uint32_t frame);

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
uint32_t material_of(uint32_t object);
uint32_t pipeline_of(uint32_t object);
void prepare_scene(uint32_t count);
void check_scene(uint32_t frame);

// Created textures: each is cleared to a value of its own, and one texel of each is read.
enum { TEXTURE_SIDE = 64 };
uint32_t clear_value(uint32_t frame, uint32_t texture);
void check_cleared(const uint32_t *texels, uint32_t textures, uint32_t frame);

// chain.c: each dispatch takes one step of a full-period generator, so the value counts every dispatch of every frame,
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
void prepare_one_pipeline(uint32_t functions);
void prepare_async_pipelines(uint32_t pipelines);
Bytes read_lighting(const char *extension);
uint32_t new_salt(void);
void expect_lighting(uint32_t salt); // once for each dispatch
void check_lighting(const Chain *chain, uint32_t frame);

// payload.c: the bytes for `buffer_count` buffers of `buffer_size`, one after another.
extern Bytes payload;
extern uint32_t buffer_count;
extern size_t buffer_size;
void create_payload(uint32_t count, size_t size);
void stamp_payload(uint32_t frame); // writes the number to the start of each buffer and each page
void check_payload(const void *read);

// Uploads: into buffers, or into a texture with texels of 4 bytes.
enum { UPLOAD_WIDTH = 2048 };
void prepare_small_writes(uint32_t count);
void prepare_small_buffers(uint32_t count);
void prepare_large_buffer(uint32_t mebibytes);
void prepare_large_texture(uint32_t mebibytes);

// Round trip: the shader triples each word of the payload, and the frame copies the result to `tripled`.
extern uint32_t *tripled;
void prepare_round_trip(uint32_t words);
void check_tripled(uint32_t frame);

// Defined by each driver: its half of the `prepare_` and `check_` functions above.
void create_target(uint32_t height);
const uint32_t *read_target(void);
void create_scene(void);
void create_pipeline_slots(uint32_t count);
void create_upload_buffers(void);
void create_upload_texture(uint32_t height);
void create_round_trip(uint32_t workgroups);

#endif
