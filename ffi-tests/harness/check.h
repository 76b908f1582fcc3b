// Checks. The first that fails, on any thread, ends the test.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <webgpu/webgpu.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define STR(text) ((WGPUStringView){(text), WGPU_STRLEN})

#define CHECK(...) check_true(HERE, #__VA_ARGS__, (__VA_ARGS__))
#define CHECK_EQ(actual, expected) check_equal(HERE, #actual, (actual), (expected))
#define CHECK_NEAR(actual, expected, margin) check_near(HERE, #actual, (actual), (expected), (margin))
#define CHECK_BYTES(actual, expected, size) check_bytes(HERE, #actual, (actual), (expected), (size))
#define CHECK_ZEROS(actual, size) check_bytes(HERE, #actual, (actual), NULL, (size))
#define CHECK_CONTAINS(text, part) check_contains(HERE, (text), (part))
#define FAIL(...) fail_at(HERE, __VA_ARGS__)

typedef struct {
    const char *file;
    int line;
} Place;
#define HERE ((Place){__FILE__, __LINE__})

// The exit status that ctest reads as "skipped".
enum { EXIT_SKIPPED = 77 };

// Names the row of a table that this thread is on; a failure prints it.
__attribute__((format(printf, 1, 2))) void in_case(const char *format, ...);
__attribute__((format(printf, 1, 2))) _Noreturn void skip(const char *format, ...);
__attribute__((format(printf, 2, 3))) _Noreturn void fail_at(Place place, const char *format, ...);

void check_true(Place place, const char *what, bool holds);
void check_equal(Place place, const char *what, uint64_t actual, uint64_t expected);
void check_near(Place place, const char *what, double actual, double expected, double margin);
void check_bytes(Place place, const char *what, const void *actual, const void *expected, size_t size);
void check_contains(Place place, const char *text, const char *part);

// The runner fails a test that made no check.
void count_check(void);
unsigned checks_made(void);
