// The entry points that measure.py calls, and the services that cases share.
#include "bench.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

Settings settings;
Adapter adapter_in_use;
uint32_t operations;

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
    Proc proc = settings.lookup(symbol);
    if (!proc) fail("the library has no %s", symbol);
    return proc;
}

Bytes read_shader(const char *name, const char *extension) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.%s", settings.shader_folder, name, extension);
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) fail("cannot open %s", path);
    Bytes bytes = {.size = (size_t)ftell(file)};
    bytes.data = allocate(bytes.size + 1, 1);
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

// Returns the nanoseconds from nothing to a device.
EXPORT uint64_t bench_open(const Settings *chosen, Adapter *adapter) {
    settings = *chosen;
    load_procs();
    uint64_t start = nanoseconds();
    *adapter = adapter_in_use = open_device();
    return nanoseconds() - start;
}

// Returns the operations per frame.
EXPORT uint32_t bench_prepare(const Case *chosen, uint32_t size) {
    current = chosen;
    frames = 0;
    operations = size;
    current->prepare(size);
    return operations;
}

EXPORT void bench_frame(Timing *timing) {
    frames++;
    if (current->before) current->before(frames);
    uint64_t start = nanoseconds();
    current->frame(frames);
    timing->calling_thread = nanoseconds() - start;
    if (current->after) current->after(frames);
    wait_until_done();
    timing->until_done = nanoseconds() - start;
}

EXPORT void bench_check(void) {
    current->check(frames);
}

EXPORT void bench_close(void) {
    close_device();
}
