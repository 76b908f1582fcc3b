// Programs that a test starts. None outlives the test.
#pragma once

#include <sys/types.h>

#include "check.h"

// Makes a folder that goes when the test does, and works in it from then on.
const char *enter_temporary_folder(void);
// The path of a program in the same folder as this one.
const char *sibling(const char *name);

// The program's standard output goes to the named file, if any.
pid_t start_program(const char *output, const char *const *argv);
#define START(output, ...) start_program(output, (const char *[]){__VA_ARGS__, NULL})
// Fails the test unless the program exits with status 0.
void finish_program(pid_t program);
// For a server: stops it when the test ends.
void stop_at_exit(pid_t program);

// A text file's contents, or "" if it is missing.
const char *read_text(const char *path);

// Waits for another process to make the condition true.
#define EVENTUALLY(...)                                                                        \
    do {                                                                                       \
        for (int tries = 0; !(__VA_ARGS__); tries++) wait_a_little(HERE, #__VA_ARGS__, tries); \
        count_check();                                                                         \
    } while (0)
void wait_a_little(Place place, const char *what, int tries);
