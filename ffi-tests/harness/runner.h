// Declaring tests. Each runs in a process of its own, so a crash fails only that test.
#pragma once

#include <stdbool.h>
#include <webgpu/webgpu.h>

// Turns a deadlock into a failure of one test. It is far too long to measure anything.
enum { TEST_SECONDS = 120 };

typedef struct Test {
    const char *file;
    const char *name;
    void (*run)(void);
    struct Test *next;

    // The test is skipped where the adapter lacks one of these.
    WGPUFeatureName features[8];
    // Likewise. A limit left at zero keeps its default.
    WGPULimits limits;
    // Ask for everything the adapter has.
    bool all_features;
    bool best_limits;
    // The test loses or destroys `device` on purpose.
    bool loses_device;
    // No fixture: the test opens its own instance, adapter and device.
    bool bare;
} Test;

void register_test(Test *test);

// TEST(name) { ... } or TEST(name, .features = {WGPUFeatureName_ShaderF16}) { ... }
#define TEST(...) DEFINE_TEST(__VA_ARGS__, )
#define DEFINE_TEST(id, ...)                                                               \
    static void test_##id(void);                                                           \
    __attribute__((constructor)) static void register_##id(void) {                         \
        static Test test = {.file = __FILE__, .name = #id, .run = test_##id, __VA_ARGS__}; \
        register_test(&test);                                                              \
    }                                                                                      \
    static void test_##id(void)
