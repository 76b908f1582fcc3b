#include "check.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static atomic_uint checks;
static _Thread_local char current_case[256];

void count_check(void) { checks++; }
unsigned checks_made(void) { return checks; }

void in_case(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(current_case, sizeof current_case, format, arguments);
    va_end(arguments);
}

// Skips the exit handlers: other threads may be inside the driver.
static _Noreturn void end_test(int status, const char *format, va_list arguments) {
    vprintf(format, arguments);
    putchar('\n');
    if (*current_case) printf("  in case: %s\n", current_case);
    fflush(stdout);
    _Exit(status);
}

void skip(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("  skipped: ");
    end_test(EXIT_SKIPPED, format, arguments);
}

void fail_at(Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printf("  %s:%d: ", place.file, place.line);
    end_test(EXIT_FAILURE, format, arguments);
}

void check_true(Place place, const char *what, bool holds) {
    count_check();
    if (!holds) fail_at(place, "not true: %s", what);
}

void check_equal(Place place, const char *what, uint64_t actual, uint64_t expected) {
    count_check();
    if (actual == expected) return;
    fail_at(place, "%s is %" PRId64 " (0x%" PRIx64 "), not %" PRId64 " (0x%" PRIx64 ")", what,
            (int64_t)actual, actual, (int64_t)expected, expected);
}

void check_near(Place place, const char *what, double actual, double expected, double margin) {
    count_check();
    if (fabs(actual - expected) <= margin) return;
    fail_at(place, "%s is %g, not within %g of %g", what, actual, margin, expected);
}

void check_bytes(Place place, const char *what, const void *actual, const void *expected, size_t size) {
    count_check();
    if (!actual) fail_at(place, "%s is null", what);
    for (size_t i = 0; i < size; i++) {
        uint8_t have = ((const uint8_t *)actual)[i];
        uint8_t want = expected ? ((const uint8_t *)expected)[i] : 0;
        if (have != want) fail_at(place, "byte %zu of %s is 0x%02x, not 0x%02x", i, what, have, want);
    }
}

void check_contains(Place place, const char *text, const char *part) {
    count_check();
    if (!strstr(text, part)) fail_at(place, "no \"%s\" in:\n%s", part, text);
}
