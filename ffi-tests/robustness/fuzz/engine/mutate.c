// Changes to a call's arguments. They keep to what a caller must: pointers are live or null, and counts match arrays.
#include <float.h>
#include <math.h>

#include "engine.h"

// A place to change: a field, or one element of a list.
typedef struct {
    Site site;
    void *element;
} Target;

// One pass picks a target by reservoir sampling.
typedef struct {
    Target chosen;
    uint32_t weight;
} Draw;

static void offer(Draw *draw, Site site, void *element, uint32_t weight) {
    draw->weight += weight;
    if (below(draw->weight) < weight) draw->chosen = (Target){site, element};
}

static void *duplicate(const void *value, size_t size) { return memcpy(allocate(size), value, size); }

static void copy_fields(const Type *type, char *value, Draw *draw);

static void copy_value(Site site, char *value, Draw *draw) {
    const Type *type = site.field->type;
    if (type->kind == STRUCT) {
        copy_fields(type, value, draw);
    } else {
        // A mistake in a handle, a label or the shape of a descriptor is caught early, and teaches little.
        bool receiver = type->kind == HANDLE && site.field->offset == 0;
        offer(draw, site, value, receiver || type->kind == STRING ? 3 : type->kind == HANDLE ? 30 : 20);
    }
}

// Replaces everything that the struct points to by a copy.
static void copy_fields(const Type *type, char *value, Draw *draw) {
    for (const Field *field = type->fields; field < type->fields + type->count; field++) {
        Site site = {field, value};
        void **pointer = pointer_at(site);
        if (field->form == VALUE) {
            copy_value(site, value + field->offset, draw);
        } else if (field->form != FIXED) {
            offer(draw, site, NULL, field->form == LIST || field->form == BYTES ? 20 : 2);
        }
        if (field->form == CHAIN && *pointer) {
            const Type *extension = extension_of(*pointer);
            *pointer = duplicate(*pointer, extension->size);
            if (extension != &type_WGPUChainedStruct) copy_fields(extension, *pointer, draw);
        } else if ((field->form == POINTER || field->form == LIST) && elements_at(site)) {
            size_t count = elements_at(site), size = field->type->size;
            *pointer = duplicate(*pointer, count * size);
            for (size_t i = 0; i < count; i++) copy_value(site, (char *)*pointer + i * size, draw);
        }
    }
}

static uint64_t other_integer(uint64_t value, size_t size) {
    uint64_t power = (uint64_t)1 << below(one_in(2) ? 17 : 8 * size), step = ONE_OF(uint64_t, 1, 1, 2, 4, 8, 256);
    return ONE_OF(uint64_t, 0, 1, below(9), below(9), value + step, value + step, value - step, value * 2, value / 2,
                  power, power, power - step, power + step, value + power, -step, -power, -value, random_bits());
}

static double other_real(double value) {
    return ONE_OF(double, 0, -0.0, 1, -1, 0.5, 2, value + 1, -value, 1e-40, 65536, 1e10, -1e10, FLT_MAX, DBL_MAX,
                  INFINITY, -INFINITY, NAN);
}

static WGPUStringView other_string(WGPUStringView text) {
    size_t length = !text.data ? 0 : text.length == WGPU_STRLEN ? strlen(text.data) : text.length;
    return ONE_OF(WGPUStringView, {NULL, WGPU_STRLEN}, {NULL, 0}, {NULL, 5}, {"", WGPU_STRLEN}, STR("main"),
                  STR("\xff\xc0 \xed\xa0\x80 \xf0\x9f\x8c"), {"a\0b", 3}, STR("%s%n{}"), {text.data, below(length)},
                  {(const char *)source_data, 70000});
}

static void change_value(const Type *type, void *at) {
    uint64_t bits = type->kind == STRING ? 0 : load(at, type->size);
    const Object *other;
    switch (type->kind) {
    case INTEGER: bits = other_integer(bits, type->size); break;
    case BOOLEAN: bits = one_in(10) ? random_bits() : !bits; break;
    case ENUM: bits = one_in(10) ? other_integer(bits, type->size) : any_value(type); break;
    case FLAGS: bits = one_in(6) ? other_integer(bits, type->size) : bits ^ any_value(type); break;
    case HANDLE: bits = !one_in(10) && (other = any_object(type)) ? (uintptr_t)other->handle : 0; break;
    case STRING: *(WGPUStringView *)at = other_string(*(WGPUStringView *)at); return;
    case REAL:
        if (type->size == sizeof(float)) *(float *)at = (float)other_real(*(float *)at);
        if (type->size == sizeof(double)) *(double *)at = other_real(*(double *)at);
        return;
    case STRUCT: return;
    }
    store(at, type->size, bits);
}

static void set_count(Site site, uint64_t count) {
    store(site.owner + site.field->count_offset, site.field->count_size, count);
}

// Shortens the list, or lengthens it with its own elements or default ones.
static void resize_list(Site site) {
    const Type *type = site.field->type;
    size_t old = elements_at(site), count = ONE_OF(size_t, 0, below(old), old + 1, old + 1, old + below(40));
    char *list = allocate(count * type->size), *from = *pointer_at(site);
    bool repeat = old && !one_in(4);
    for (size_t i = 0; i < count; i++) {
        const void *element = i < old || repeat ? from + i % old * type->size : default_of(type);
        memcpy(list + i * type->size, element, type->size);
    }
    *pointer_at(site) = list;
    set_count(site, count);
}

static void change_chain(WGPUChainedStruct **first) {
    if (*first && one_in(4)) {
        *first = (*first)->next;
        return;
    }
    const Type *type = *first && one_in(2) ? extension_of(*first) : extensions[below(extension_count)];
    WGPUChainedStruct *link = one_in(10) ? NEW(WGPUChainedStruct, .sType = 0x7000) : default_of(type);
    link->next = *first;
    *first = link;
}

static void change(Target target) {
    Site site = target.site;
    void **pointer = pointer_at(site);
    Form form = site.field->form;
    if (target.element) {
        change_value(site.field->type, target.element);
    } else if (form == CHAIN) {
        change_chain((WGPUChainedStruct **)pointer);
    } else if (form == POINTER) {
        *pointer = *pointer ? NULL : default_of(site.field->type);
    } else if (form == ADDRESS || one_in(12)) {
        *pointer = NULL;
    } else if (one_in(20) && site.field->count_size == sizeof(size_t)) {
        // No array is this long, so the library can tell.
        set_count(site, SIZE_MAX - below(8));
    } else if (form == BYTES) {
        set_count(site, other_integer(count_at(site), 4) % DATA_SIZE);
    } else {
        resize_list(site);
    }
}

void *mutated_copy(const Type *type, const void *value, unsigned changes) {
    void *copy = duplicate(value, type->size);
    for (unsigned made = 0;; made++) {
        // Copying must not use up random numbers, or a change of one call would change all later ones.
        uint64_t state = random_state;
        Draw draw = {0};
        copy_fields(type, copy, &draw);
        random_state = state;
        if (made == changes || !draw.weight) return copy;
        seed_random(random_bits(), made);
        change(draw.chosen);
    }
}
