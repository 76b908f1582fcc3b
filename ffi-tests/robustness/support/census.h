// What the process holds. Linking this replaces malloc, to tell the library's blocks from the driver's.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    // Allocated by the library's own code, and not yet freed. Zero under a sanitizer, which has its own malloc.
    int64_t blocks, bytes;
    int64_t resident_bytes, threads, files;
} Census;

// Counts the blocks of the shared library that holds this address.
void watch_library_at(const void *address);
Census take_census(void);
// The same, once the process is down to this many threads, or has had ample time to be.
Census settled_census(int64_t threads);

// Whether the library holds no more than it did, give or take what its pools and queues keep from time to time.
bool is_flat(Census early, Census late);
void print_growth(Census early, Census late);
