// A fault at each fallible driver call of a whole program, one run for each.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "census.h"
#include "harness.h"
#include "loader.h"
#include "program.h"

// Shared with the process that makes the runs, which a fault may end.
typedef struct {
    unsigned call, injected, failures;
    bool finished;
} Progress;

static bool failed_in(const char *function) { return failed_function() && !strcmp(failed_function(), function); }

// hal panics on these failures. The library catches that, and fails the request or loses the device.
static bool hal_panics(const Record *record) {
    return (failed_in("vkEnumerateDeviceExtensionProperties") && record->no_device) ||
           ((failed_in("vkCreateRenderPass") || failed_in("vkCreateFramebuffer")) && record->lost);
}

// hal cannot free a device after these: one abandons it half made, and the other leaves it unsafe to destroy.
static bool hal_leaks(const Record *record) {
    return (failed_in("vkCreateDescriptorSetLayout") && record->no_device) ||
           (failed_in("vkCreateSemaphore") && (record->lost || record->no_device));
}

static const char *judge(Fault fault, const Record *record) {
    bool told = record->no_device || record->lost || record->out_of_memory || record->internal;
    if (record->panicked && !hal_panics(record)) return "the library panicked";
    if (record->completed_once != record->futures) return "a future did not complete exactly once";
    if (!failed_function() && !is_clean(record)) return "the program failed with no fault";
    if (!told && !is_clean(record)) return "the program failed without being told of a fault";
    // A loss that shows only while the device is being released need not be reported.
    if (fault == DEVICE_LOST && !record->right && !record->lost && !record->no_device)
        return "the loss was not reported";
    return NULL;
}

// Returns what was wrong, if anything. What is filled once is no leak, so a run that leaves something is repeated.
static const char *run_with(Fault fault, unsigned call, Record *record) {
    for (int round = 0; round < 6; round++) {
        Census before = take_census();
        int objects = live_objects();
        plan_fault(fault, call);
        *record = run_program(FINISH);
        const char *wrong = judge(fault, record);
        if (wrong || hal_leaks(record)) return wrong;
        if (live_objects() != objects) return "a Vulkan object leaked";
        Census after = settled_census(before.threads);
        if (after.threads > before.threads) return "a thread leaked";
        if (after.blocks <= before.blocks) return NULL;
    }
    return "memory leaked";
}

static void run_from(Fault fault, Progress *progress) {
    // This adapter keeps the driver loaded.
    instance = open_instance();
    request_adapter(NULL);
    for (;; progress->call++) {
        alarm(TEST_SECONDS);
        Record record;
        const char *wrong = run_with(fault, progress->call, &record);
        if (wrong)
            printf("  call %u, %s: %s\n    %s\n", progress->call, failed_function(), wrong, record.first_message);
        progress->failures += wrong != NULL;
        progress->injected += failed_function() != NULL;
        // The last run is one that the fault never reaches, and must be clean.
        progress->finished = fallible_calls() < progress->call;
        if (progress->finished || hal_leaks(&record)) return;
    }
}

static void inject(Fault fault) {
    alarm(0);
    setenv("DAYBREAK_LOG", "off", false);
    watch_library_at(wgpuGetProcAddress(STR("wgpuCreateInstance")));
    Progress *progress = mmap(NULL, sizeof *progress, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    for (progress->call = 1; !progress->finished; progress->call++) {
        pid_t child = fork();
        if (child == 0) run_from(fault, progress), _Exit(EXIT_SUCCESS);
        int status;
        CHECK(child > 0 && waitpid(child, &status, 0) == child && (WIFSIGNALED(status) || status == 0));
        if (status) printf("  call %u: %s\n", progress->call, strsignal(WTERMSIG(status)));
        CHECK((progress->failures += status != 0) < 200);
    }
    printf("  %u faults were injected, and %u runs failed.\n", progress->injected, progress->failures);
    CHECK(progress->injected > 50);
    CHECK_EQ(progress->failures, 0);
}

TEST(out_of_memory_once, .bare = true) { inject(OUT_OF_MEMORY_ONCE); }
TEST(out_of_memory_for_good, .bare = true) { inject(OUT_OF_MEMORY_FOR_GOOD); }
TEST(device_lost, .bare = true) { inject(DEVICE_LOST); }
