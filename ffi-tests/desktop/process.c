#define _GNU_SOURCE
#include "process.h"

#include <ftw.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "own.h"

static char folder[] = P_tmpdir "/daybreak-test-XXXXXX";
static pid_t server;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

// A failed test skips this, which leaves its logs and pictures to look at.
static void clean_up(void) {
    if (server && kill(server, SIGTERM) == 0) waitpid(server, NULL, 0);
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *enter_temporary_folder(void) {
    if (!mkdtemp(folder) || chdir(folder) != 0) FAIL("cannot make a folder");
    in_case("files are in %s", folder);
    atexit(clean_up);
    return folder;
}

void stop_at_exit(pid_t program) { server = program; }

const char *sibling(const char *name) {
    char *path = scratch(PATH_MAX + strlen(name));
    if (readlink("/proc/self/exe", path, PATH_MAX) < 0) FAIL("cannot find this program");
    strcpy(strrchr(path, '/') + 1, name);
    return path;
}

pid_t start_program(const char *output, const char *const *argv) {
    pid_t program = fork();
    if (program < 0) FAIL("cannot start %s", argv[0]);
    if (program > 0) return program;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (!output || freopen(output, "w", stdout)) execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(EXIT_FAILURE);
}

void finish_program(pid_t program) {
    int status = -1;
    waitpid(program, &status, 0);
    CHECK_EQ(status, 0);
}

const char *read_text(const char *path) {
    enum { MOST = 4096 };
    char *text = scratch(MOST + 1);
    FILE *file = fopen(path, "r");
    if (!file) return text;
    text[fread(text, 1, MOST, file)] = '\0';
    fclose(file);
    return text;
}

void wait_a_little(Place place, const char *what, int tries) {
    // A minute of sleep: only something that will never happen takes that long.
    if (tries == 600) fail_at(place, "never true: %s", what);
    usleep(100000);
}
