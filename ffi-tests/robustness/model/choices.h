// The resources in play, and random choices of them and of their parts.
#pragma once

#include "mirror.h"
#include "random.h"

enum { OF_EACH_KIND = 3 };
extern Resource *resources[KINDS][OF_EACH_KIND];

// A buffer is sometimes mapped at creation, and given one word.
Resource *create_any(Kind kind);

Resource *any(Kind kind);
// Of the same kind.
Resource *other_than(const Resource *taken);
// A texture that buffers can be copied to.
Resource *any_color(void);

typedef struct {
    uint32_t start, count;
} Span;

// Often all of it, since a whole write spares the zeroing.
Span any_span(uint32_t total);
Box any_box(Resource *of, uint32_t mip);
// One whole layer or slice.
Box any_image(Resource *of, uint32_t mip);
