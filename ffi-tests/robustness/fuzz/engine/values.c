// Reading and writing values that are known only by their tables.
#include <stdalign.h>

#include "engine.h"

uint32_t source_data[DATA_SIZE / 4];
uint8_t sink_data[DATA_SIZE];

static alignas(16) char arena[256 << 20];
static size_t used;

void *allocate(size_t size) {
    size = (size + 16) & ~(size_t)15;
    if (size > sizeof arena - used) found("the fuzzer's arena is full", "");
    used += size;
    return memset(arena + used - size, 0, size);
}

void free_allocations(void) { used = 0; }

// These two take the machine to be little-endian.
uint64_t load(const void *at, size_t size) {
    uint64_t value = 0;
    memcpy(&value, at, size);
    return value;
}

void store(void *at, size_t size, uint64_t value) { memcpy(at, &value, size); }

void *default_of(const Type *type) {
    void *value = allocate(type->size);
    if (type->reset) type->reset(value);
    return value;
}

const Field *field_named(const Type *type, const char *name) {
    for (size_t i = 0; i < type->count; i++) {
        if (strcmp(type->fields[i].name, name) == 0) return &type->fields[i];
    }
    return NULL;
}

const char *name_of(const Type *type, uint64_t value) {
    for (size_t i = 0; i < type->count; i++) {
        if (type->values[i].value == value) return type->values[i].name;
    }
    return NULL;
}

uint32_t any_value(const Type *type) { return (uint32_t)type->values[below(type->count)].value; }

const Type *extension_of(const WGPUChainedStruct *link) {
    for (size_t i = 0; i < extension_count; i++) {
        union {
            WGPUChainedStruct chain;
            char room[1024];
        } value;
        extensions[i]->reset(&value);
        if (value.chain.sType == link->sType) return extensions[i];
    }
    return &type_WGPUChainedStruct;
}

void **pointer_at(Site site) { return (void **)(site.owner + site.field->offset); }

uint64_t count_at(Site site) { return load(site.owner + site.field->count_offset, site.field->count_size); }

size_t elements_at(Site site) {
    if (!*pointer_at(site)) return 0;
    if (site.field->form == POINTER) return 1;
    return count_at(site) > INT64_MAX ? 0 : count_at(site);
}
