// A whole small program, from the instance to a checked picture. It carries on through any failure, and keeps a
// record of what it was told. It does not use the harness, so that it can be loaded and unloaded.
#pragma once

#include <stdbool.h>
#include <webgpu/webgpu.h>

typedef struct {
    // Futures that were started, and those whose callback ran exactly once by the end.
    unsigned futures, completed_once;
    // Errors that tell of a fault, from scopes, the uncaptured-error callback and asynchronous pipelines.
    unsigned out_of_memory, internal;
    bool no_device, lost, panicked;
    // Whether the results could be mapped, and were then as they should be.
    bool right;
    char first_message[512];
} Record;

typedef enum { FINISH, LEAVE_WORK_IN_FLIGHT } Ending;

Record run_program(Ending ending);
// Whether nothing at all went wrong.
bool is_clean(const Record *record);
