// Making test words, and comparing them.
#include "content.h"

#include <inttypes.h>

// Not linear in the index, or two wrong bindings could cancel out in the sum.
uint32_t noise(uint32_t stream, uint32_t index) {
    uint64_t bits = (uint64_t)stream << 32 | index;
    for (int round = 0; round < 3; round++) bits = (bits ^ bits >> 29) * 0x9e3779b97f4a7c15u;
    return (uint32_t)(bits >> 32);
}

void check_word(const char *what, size_t index, uint32_t actual, uint32_t expected) {
    if (actual != expected) fail("%s %zu is %#" PRIx32 " and should be %#" PRIx32, what, index, actual, expected);
}
