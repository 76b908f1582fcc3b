// A stand-in for the Vulkan loader. It passes calls on to the real one, but can fail them.
#pragma once

#include <stdbool.h>

typedef enum {
    // One call is out of memory.
    OUT_OF_MEMORY_ONCE,
    // That call is, and so is every later one.
    OUT_OF_MEMORY_FOR_GOOD,
    // From that call on, each that can report a lost device does.
    DEVICE_LOST,
} Fault;

// Counts fallible calls from 1 again, and sets the fault for one of them, or for none if that is 0.
void plan_fault(Fault fault, unsigned call);
unsigned fallible_calls(void);
// The first function that was made to fail, or null.
const char *failed_function(void);
// How many Vulkan objects have been created and not destroyed.
int live_objects(void);
