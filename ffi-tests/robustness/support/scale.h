// Tests with a short form, for ctest, and a full form.
#pragma once

#include <unistd.h>

#include "runner.h"

// Declares the tests short_NAME and full_NAME, whose body sees `count`. A full test has no time limit.
#define SCALED_TEST(name, short_count, full_count, ...)                   \
    static void name(unsigned count);                                     \
    DEFINE_TEST(short_##name, __VA_ARGS__) { name(short_count); }         \
    DEFINE_TEST(full_##name, __VA_ARGS__) { alarm(0), name(full_count); } \
    static void name(unsigned count)
