// Tests with a short form, for ctest, and a full form.
#pragma once

#include <unistd.h>

#include "runner.h"

// Declares the tests short_NAME and full_NAME, whose body sees `count`. A full test has no time limit.
// Options follow the counts, as they do a name in TEST.
#define SCALED_TEST(...) DEFINE_SCALED_TEST(__VA_ARGS__, )
#define DEFINE_SCALED_TEST(name, short_count, full_count, ...)            \
    static void name(unsigned count);                                     \
    DEFINE_TEST(short_##name, __VA_ARGS__) { name(short_count); }         \
    DEFINE_TEST(full_##name, __VA_ARGS__) { alarm(0), name(full_count); } \
    static void name(unsigned count)
