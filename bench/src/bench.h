// What the harness and a driver (webgpu/ or vulkan/) expect of each other.
//
// A process runs one case and then exits, so cases keep their objects in statics and never release them.
#ifndef BENCH_H
#define BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define EXPORT __attribute__((visibility("default")))
#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

typedef void (*Proc)(void);

// Settings, Adapter and Timing are mirrored in measure.py.
typedef struct {
    Proc (*lookup)(const char *symbol);
    const char *shader_folder;
    uint32_t operations;     // per frame
    uint32_t thread_feature; // the WGPUFeatureName without which the library is not thread-safe, or 0
    bool polls;              // the library has wgpuDevicePoll in place of wgpuInstanceWaitAny
} Settings;

typedef struct {
    char name[256];
    uint32_t vendor_id;
    uint32_t device_id;
    bool is_cpu;
} Adapter;

// Nanoseconds from the start of a frame.
typedef struct {
    uint64_t calling_thread;
    uint64_t until_done;
} Timing;

typedef enum { ONE_THREAD, MANY_THREADS } Threading;

// The case that cases.py calls "some-name" is the exported constant `case_some_name`.
typedef struct {
    void (*prepare)(uint32_t operations);
    // The timed part. Frames are numbered from 1.
    void (*frame)(uint32_t number);
    // Reads the result back, and fails unless it is what frames 1 to `number` must leave.
    void (*check)(uint32_t number);
    Threading threading;
} Case;

// Defined by each driver.
Adapter open_device(const Settings *settings, bool threaded);
void wait_until_done(void);

// Defined by the harness. None of them returns on failure.
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
void *allocate(size_t count, size_t size); // zeroed
Proc find_proc(const char *symbol);

typedef struct {
    void *data;
    size_t size;
} Bytes;

Bytes read_shader(const char *name, const char *extension);

// A case with MANY_THREADS may call `on_all_threads`, which returns once `job` has run for each of 0 to THREADS - 1.
enum { THREADS = 8 };
void start_threads(void);
void on_all_threads(void (*job)(uint32_t thread));

#endif
