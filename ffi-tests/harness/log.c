#include <stdio.h>
#include <unistd.h>

#include "harness.h"

static FILE *log_file;
static int real_stderr;
static char log_text[4096];

void capture_log(void) {
    log_file = tmpfile();
    real_stderr = dup(STDERR_FILENO);
    if (!log_file || real_stderr < 0 || dup2(fileno(log_file), STDERR_FILENO) < 0) FAIL("cannot capture the log");
}

void expect_log(Place place, const char *rule) {
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    rewind(log_file);
    log_text[fread(log_text, 1, sizeof log_text - 1, log_file)] = '\0';
    fclose(log_file);
    if (rule) {
        check_contains(place, log_text, formatted("%s:", rule));
    } else if (*log_text) {
        fail_at(place, "unexpected log: %s", log_text);
    }
}

const char *last_log(void) { return log_text; }
