// The data that cases feed to the GPU and the results it must give, the same for both drivers.
//
// Everything that a draw binds carries a pseudo-random tag. Object i covers pixel i of an R32Uint target and writes
// the sum of its tags there, so a draw that is dropped or sees the wrong state leaves a wrong pixel. The target is
// cleared to the frame's number and has pixels to spare, so an earlier frame's picture does not pass either.
#ifndef CONTENT_H
#define CONTENT_H

#include <stdint.h>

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

#endif
