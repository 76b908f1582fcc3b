// The three entry points that measure.py calls, and the services that cases share.
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static const Settings *settings;
static const Case *current;
static uint32_t frames;

void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    // Exit handlers are not safe inside a library's callback or on a worker.
    _Exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) fail("out of memory");
    return memory;
}

Proc find_proc(const char *symbol) {
    Proc proc = settings->lookup(symbol);
    if (!proc) fail("the library has no %s", symbol);
    return proc;
}

Bytes read_shader(const char *name, const char *extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", settings->shader_folder, name, extension);
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) fail("cannot open %s", path);
    Bytes bytes = {.size = (size_t)ftell(file)};
    bytes.data = allocate(bytes.size, 1);
    rewind(file);
    if (fread(bytes.data, 1, bytes.size, file) != bytes.size) fail("cannot read %s", path);
    fclose(file);
    return bytes;
}

static uint64_t nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000u + (uint64_t)now.tv_nsec;
}

// `chosen_settings` must outlive every later call.
EXPORT void bench_prepare(const Case *chosen_case, const Settings *chosen_settings, Adapter *adapter) {
    current = chosen_case;
    settings = chosen_settings;
    bool threaded = current->threading == MANY_THREADS;
    *adapter = open_device(settings, threaded);
    if (threaded) start_threads();
    current->prepare(settings->operations);
}

EXPORT void bench_frame(Timing *timing) {
    uint64_t start = nanoseconds();
    current->frame(++frames);
    timing->calling_thread = nanoseconds() - start;
    wait_until_done();
    timing->until_done = nanoseconds() - start;
}

EXPORT void bench_check(void) {
    current->check(frames);
}
