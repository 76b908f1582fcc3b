// The generator that dispatches advance, and where it must stand.
#include "content.h"

#include <inttypes.h>
#include <stdio.h>

// The period is 2^32 because the factor is 1 modulo 4 and the increment is odd.
const Chain chain_start = {.value = 1, .factor = 0x2f6b4d35};

static uint32_t lighting_functions, lighting_value;

static uint32_t advance(uint32_t value, uint64_t steps) {
    for (uint64_t i = 0; i < steps; i++) value = value * chain_start.factor + 1;
    return value;
}

void check_chain(const Chain *chain, uint64_t dispatches) {
    check_word("the chain after step", dispatches, chain->value, advance(chain_start.value, dispatches));
}

static void prepare_lighting(uint32_t functions, uint32_t pipelines) {
    lighting_functions = functions;
    lighting_value = chain_start.value;
    operations = pipelines;
    create_pipeline_slots(pipelines);
}

void prepare_one_pipeline(uint32_t functions) {
    prepare_lighting(functions, 1);
}

void prepare_async_pipelines(uint32_t pipelines) {
    prepare_lighting(ASYNC_FUNCTIONS, pipelines);
}

Bytes read_lighting(const char *extension) {
    char name[32];
    snprintf(name, sizeof name, "lighting-%" PRIu32, lighting_functions);
    return read_shader(name, extension);
}

uint32_t new_salt(void) {
    static uint32_t salts;
    return noise(settings.seed, salts++);
}

void expect_lighting(uint32_t salt) {
    lighting_value = advance(lighting_value, lighting_functions) + salt;
}

void check_lighting(const Chain *chain, uint32_t frame) {
    check_word("the chain after frame", frame, chain->value, lighting_value);
}
