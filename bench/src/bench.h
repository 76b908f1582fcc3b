// What the harness and a driver (webgpu/ or vulkan/) expect of each other.
//
// A process prepares and runs a few cases, one after another, and exits. So cases keep their objects in statics, and
// release only those that their frames create.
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
    uint32_t seed;           // makes compiled shaders differ from those of any other process
    uint32_t thread_feature; // a WGPUFeatureName that the library needs to be thread-safe, or 0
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

// The case that cases.py calls "some-name" is the exported constant `case_some_name`.
typedef struct {
    void (*prepare)(uint32_t size);
    // The timed part. Frames are numbered from 1.
    void (*frame)(uint32_t number);
    // Reads the result back, and fails unless it is what frames 1 to `number` must leave.
    void (*check)(uint32_t number);
    // Optional: `before` is not timed, and `after` counts only towards the time until done.
    void (*before)(uint32_t number);
    void (*after)(uint32_t number);
} Case;

// Defined by each driver.
void load_procs(void);
Adapter open_device(void);
void close_device(void);
void wait_until_done(void);

// Defined by the harness.
extern Settings settings;
extern Adapter adapter_in_use;
// What a frame's time is divided by: the size, unless `prepare` sets another number.
extern uint32_t operations;

// None of these returns on failure.
void fail(const char *format, ...) __attribute__((noreturn, format(printf, 1, 2)));
void *allocate(size_t count, size_t size); // zeroed
Proc find_proc(const char *symbol);

typedef struct {
    void *data;
    size_t size;
} Bytes;

Bytes read_shader(const char *name, const char *extension); // with a null after its end

// Returns once `job` has run for each of 0 to THREADS - 1.
enum { THREADS = 8 };
void on_all_threads(void (*job)(uint32_t frame, uint32_t thread), uint32_t frame);

#endif
