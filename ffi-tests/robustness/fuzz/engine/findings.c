// What the library and the validation layer say.
#define _GNU_SOURCE
#include <fcntl.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#include "engine.h"

Findings *findings;

void found(const char *signature, const char *detail) {
    snprintf(findings->signature, sizeof findings->signature, "%.*s", (int)strcspn(signature, "\n"), signature);
    snprintf(findings->detail, sizeof findings->detail, "%s", detail);
    fflush(stdout);
    _Exit(EXIT_FAILURE);
}

// Compile threads deliver messages too.
static pthread_mutex_t rules_lock = PTHREAD_MUTEX_INITIALIZER;

static void note_rule(const char *text) {
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-/");
    if (text[length] != ':' || length >= RULE_SIZE || !memchr(text, '/', length)) return;
    pthread_mutex_lock(&rules_lock);
    size_t index = 0;
    while (index < findings->rule_count &&
           (strncmp(findings->rules[index], text, length) || findings->rules[index][length])) {
        index++;
    }
    if (index == findings->rule_count && index < MAX_RULES)
        memcpy(findings->rules[findings->rule_count++], text, length);
    pthread_mutex_unlock(&rules_lock);
}

// Without its numbers, so that one fault is one finding.
static _Noreturn void found_panic(const char *text) {
    char signature[100] = "";
    for (size_t from = 0, to = 0; text[from] && to < sizeof signature - 1; from++) {
        if (text[from] < '0' || text[from] > '9') signature[to++] = text[from];
    }
    found(signature, text);
}

void read_message(WGPUStringView message) {
    if (message.length == WGPU_STRLEN) found("an output string has no length", "");
    char text[2048];
    snprintf(text, sizeof text, "%.*s", (int)message.length, message.length ? message.data : "");
    if (tracing && *text) printf("    ! %.*s\n", (int)strcspn(text, "\n"), text);
    if (strstr(text, "internal/panic")) found_panic(strstr(text, "internal/panic"));
    note_rule(text);
}

// The layer opens standard error anew, so a file would not do.
static int log_pipe[2];
enum { LOG_SIZE = 1 << 20 };

void start_reading_log(void) {
    if (tracing) setvbuf(stdout, NULL, _IOLBF, 0);
    if (pipe2(log_pipe, O_NONBLOCK) < 0 || fcntl(log_pipe[0], F_SETPIPE_SZ, LOG_SIZE) < 0 ||
        dup2(log_pipe[1], STDERR_FILENO) < 0) {
        found("cannot read the log", "");
    }
}

static void read_line(char *line) {
    if (compressed_mips && strstr(line, "[ SYNC-HAZARD-")) return;
    if (strstr(line, "Validation Error: ") || strstr(line, "Warning: [")) {
        char signature[200];
        const char *id = strchr(strstr(line, "Validation "), '[');
        snprintf(signature, sizeof signature, "the layer reports %.*s]", (int)strcspn(id, "]"), id);
        line[strlen(line)] = '\n';
        found(signature, line);
    }
    const char *message = strstr(line, "] ");
    if (*line == '[' && message) read_message((WGPUStringView){message + 2, strlen(message + 2)});
    if (tracing && strstr(line, "panicked at")) printf("    ! %s\n", line);
}

void read_log(void) {
    static char text[LOG_SIZE + 2];
    ssize_t size = read(log_pipe[0], text, LOG_SIZE);
    if (size <= 0) return;
    // Labels may hold null bytes.
    for (ssize_t i = 0; i < size; i++) text[i] = text[i] ? text[i] : ' ';
    text[size] = text[size + 1] = '\0';
    for (char *rest = text; rest;) read_line(strsep(&rest, "\n"));
}
