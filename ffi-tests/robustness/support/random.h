// Seeded random choices. Each thread has a stream of its own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

extern _Thread_local uint64_t random_state;

// Starts the stream that belongs to this pair of numbers.
void seed_random(uint64_t seed, uint64_t stream);
uint64_t random_bits(void);
// From 0 to just under the bound, or 0 if that is 0.
uint32_t below(uint64_t bound);
uint32_t between(uint32_t least, uint32_t most);
bool one_in(uint32_t count);

#define PICK(array) ((array)[below(sizeof(array) / sizeof *(array))])
#define ONE_OF(Type, ...) PICK(((Type[]){__VA_ARGS__}))
