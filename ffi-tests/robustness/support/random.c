#include "random.h"

_Thread_local uint64_t random_state;

// SplitMix64.
uint64_t random_bits(void) {
    uint64_t bits = random_state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

void seed_random(uint64_t seed, uint64_t stream) {
    random_state = seed;
    random_state = random_bits() ^ stream;
    random_state = random_bits();
}

uint32_t below(uint64_t bound) { return bound ? (uint32_t)(random_bits() % bound) : 0; }
uint32_t between(uint32_t least, uint32_t most) { return least + below(most - least + 1); }
bool one_in(uint32_t count) { return below(count) == 0; }
