#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "check.h"
#include "fixture.h"

typedef enum { PASSED, FAILED, SKIPPED } Verdict;

static Test *first;
static Test **last = &first;

void register_test(Test *test) {
    *last = test;
    last = &test->next;
}

// "operation/compute/adds" for TEST(adds) in .../operation/compute.c.
static void full_name(const Test *test, char *name, size_t size) {
    const char *end = strrchr(test->file, '.');
    const char *start = end;
    for (int slashes = 0; start > test->file; start--) {
        if (start[-1] == '/' && ++slashes == 2) break;
    }
    snprintf(name, size, "%.*s/%s", (int)(end - start), start, test->name);
}

static bool matches(const char *name, char **filters) {
    if (!*filters) return true;
    while (*filters && !strstr(name, *filters)) filters++;
    return *filters != NULL;
}

static _Noreturn void run_here(const Test *test) {
    alarm(TEST_SECONDS);
    if (!test->bare) open_fixture(test);
    unsigned before = checks_made();
    test->run();
    if (checks_made() == before) FAIL("the test checked nothing");
    close_fixture(test);
    exit(EXIT_SUCCESS);
}

static Verdict run_in_child(const Test *test) {
    pid_t child = fork();
    if (child == 0) run_here(test);
    int status;
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("cannot run the test");
        return FAILED;
    }
    if (WIFSIGNALED(status)) {
        printf("  killed: %s\n", strsignal(WTERMSIG(status)));
        return FAILED;
    }
    if (WEXITSTATUS(status) == EXIT_SKIPPED) return SKIPPED;
    return WEXITSTATUS(status) == EXIT_SUCCESS ? PASSED : FAILED;
}

int main(int argc, char **argv) {
    static const char *const words[] = {"ok  ", "FAIL", "skip"};
    // Line by line, so that no child inherits unwritten output.
    setvbuf(stdout, NULL, _IOLBF, 0);
    bool list = argc > 1 && strcmp(argv[1], "--list") == 0;
    char **filters = argv + 1 + list;

    int counts[3] = {0};
    for (const Test *test = first; test; test = test->next) {
        char name[256];
        full_name(test, name, sizeof name);
        if (!matches(name, filters)) continue;
        if (list) {
            puts(name);
            continue;
        }
        Verdict verdict = run_in_child(test);
        counts[verdict]++;
        printf("%s %s\n", words[verdict], name);
    }
    if (list) return EXIT_SUCCESS;

    printf("%d passed, %d failed, %d skipped\n", counts[PASSED], counts[FAILED], counts[SKIPPED]);
    if (counts[FAILED] || counts[PASSED] + counts[SKIPPED] == 0) return EXIT_FAILURE;
    return counts[PASSED] ? EXIT_SUCCESS : EXIT_SKIPPED;
}
