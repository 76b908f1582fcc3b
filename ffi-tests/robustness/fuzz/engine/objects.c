// The references that a case holds.
#include "engine.h"

static Object *held[1 << 16];
static size_t count;
static unsigned last_id;

Object *adopt(const Type *type, void *handle, Object *parent) {
    if (count == COUNT(held)) found("the fuzzer holds too many objects", "");
    Object *object = NEW(Object, .type = type, .handle = handle, .id = ++last_id, .parent = parent);
    object->device = type == &type_WGPUDevice ? object : parent ? parent->device : NULL;
    if (tracing) printf("    = %s%u\n", type->name, object->id);
    return held[count++] = object;
}

Object *object_of(const void *handle) {
    for (size_t i = 0; i < count; i++) {
        if (held[i]->handle == handle) return held[i];
    }
    return NEW(Object, .spent = true);
}

Object *ancestor(Object *object, const Type *type) {
    return object->type == type || !object->parent ? object : ancestor(object->parent, type);
}

// Uses one random number however many objects there are, so that dropping a step disturbs the later ones little.
static Object *choose(Object **candidates, size_t total) {
    uint64_t bits = random_bits();
    // Half the time, one of the newest.
    size_t range = bits & 1 && total > 3 ? 3 : total;
    return total ? candidates[total - 1 - (bits >> 1) % range] : NULL;
}

static Object *candidates[COUNT(held)];

Object *any_object(const Type *type) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        if (!type || (held[i]->type == type && !held[i]->barred)) candidates[total++] = held[i];
    }
    return choose(candidates, total);
}

Object *find_object(const Type *type, const Object *device, bool (*fits)(const Object *, const void *),
                    const void *wish) {
    size_t total = 0;
    for (size_t i = 0; i < count; i++) {
        Object *object = held[i];
        if (object->type != type || object->spent || (device && object->device != device)) continue;
        if (!fits || fits(object, wish)) candidates[total++] = object;
    }
    return choose(candidates, total);
}

void release_object(Object *object) {
    size_t index = count - 1;
    while (held[index] != object) index--;
    memmove(held + index, held + index + 1, (--count - index) * sizeof *held);
    if (tracing) printf("  wgpu%sRelease(%s%u)\n", object->type->name, object->type->name, object->id);
    snprintf(findings->call, sizeof findings->call, "wgpu%sRelease", object->type->name);
    findings->calls++;
    void *handle = object->handle;
    object->handle = NULL;
    object->spent = true;
    object->type->release(handle);
}

void release_objects(void) {
    while (count) release_object(held[below(count)]);
    last_id = 0;
}
