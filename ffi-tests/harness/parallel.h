// Running part of a test on many threads.
#pragma once

#include <stdint.h>

// Runs the function on that many threads at once, gives each its index, and waits for them all.
void on_threads(uint32_t count, void (*function)(uint32_t index, void *data), void *data);
