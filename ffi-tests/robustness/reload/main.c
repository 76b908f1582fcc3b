// Usage: reload PLUGIN COUNT
// Loads a plugin that uses the library, runs it and unloads it, over and over. This program does not link the library.
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

#include "census.h"
#include "program.h"

static _Noreturn void fail(int round, const char *reason) {
    printf("FAIL in round %d: %s\n", round, reason);
    exit(EXIT_FAILURE);
}

static void load_and_run(const char *path, int round) {
    void *plugin = dlopen(path, RTLD_NOW);
    if (!plugin) fail(round, dlerror());
    watch_library_at(dlsym(plugin, "wgpuCreateInstance"));
    Record record = ((Record (*)(Ending))dlsym(plugin, "run_program"))(FINISH);
    if (!((bool (*)(const Record *))dlsym(plugin, "is_clean"))(&record)) fail(round, record.first_message);
    // At once, with no time for the library's threads to end.
    if (dlclose(plugin)) fail(round, dlerror());
}

int main(int argc, char **argv) {
    int count = argc == 3 ? atoi(argv[2]) : 0;
    if (count < 4) return fputs("Usage: reload PLUGIN COUNT, with a count of at least 4\n", stderr), EXIT_FAILURE;
    Census start = take_census(), early = {0};
    for (int round = 1; round <= count; round++) {
        load_and_run(argv[1], round);
        if (round == count / 4) early = settled_census(start.threads);
    }
    Census end = settled_census(start.threads);
    print_growth(early, end);
    if (end.threads != start.threads || end.files > early.files) fail(count, "threads or files were left behind");
    if (!is_flat(early, end)) fail(count, "the library's memory grew");
    return EXIT_SUCCESS;
}
