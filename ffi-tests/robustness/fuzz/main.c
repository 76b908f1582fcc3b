// The supervisor. It runs cases in a worker process, and shrinks and prints each kind of failure that ends one.
#define _GNU_SOURCE
#include <getopt.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "census.h"
#include "steps.h"

static const char usage[] =
    "Usage: fuzz [OPTION]...\n"
    "Runs random cases on the backend that DAYBREAK_BACKEND names, and fails if any of them does.\n"
    "  --seed N       the first case (default 1)\n"
    "  --cases N      how many (default 100)\n"
    "  --seconds N    run for this long instead\n"
    "  --steps A,B    run only these steps of the one case, and print every call\n"
    "  --rules FILE   report which of these rule ids were not reached\n"
    "  --reach N      and fail if fewer than this percentage were\n"
    "  --sabotage X   make a fault on purpose, to show that it is noticed: crash, leak or future\n";

// A worker runs a batch of cases, and no more: the validation layer leaves a file open for each instance.
enum { BATCH = 100, MAX_FAILURES = 30, SHRINK_SECONDS = 60 };

static uint64_t end_seed;
static time_t deadline;
static const char *sabotage = "";

static bool in_time(void) { return !deadline || time(NULL) < deadline; }

// Stands for a faulty library, in one case of several.
static void misbehave(uint64_t seed) {
    if (seed % 4) return;
    if (!strcmp(sabotage, "crash")) raise(SIGSEGV);
    if (!strcmp(sabotage, "leak")) wgpuCreateInstance(NULL);
    if (!strcmp(sabotage, "future")) {
        last_receiver = object_of(NULL);
        expect(new_ticket("a sabotaged future"), (WGPUFuture){1});
        check_tickets();
    }
}

// Caches fill once, so a case leaks only if it leaves more behind every time.
static void run_without_leaks(uint64_t seed, const bool left_out[STEPS]) {
    for (int round = 0;; round++) {
        Census before = take_census();
        run_case(seed, left_out);
        misbehave(seed);
        Census after = settled_census(before.threads);
        if (after.threads > before.threads) found("a thread outlives everything that was released", "");
        if (after.blocks <= before.blocks) break;
        char detail[100];
        snprintf(detail, sizeof detail, "%" PRId64 " blocks and %" PRId64 " bytes each time",
                 after.blocks - before.blocks, after.bytes - before.bytes);
        if (round == 12) found("a leak", detail);
        tracing = false;
    }
    findings->cases++;
}

static _Noreturn void work(uint64_t seed, uint64_t end, const bool left_out[STEPS]) {
    // This adapter is never released, so the driver is loaded only once.
    instance = open_instance();
    Outcome kept = request_adapter(NULL);
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    if (wgpuAdapterGetInfo(kept.object, &info) != WGPUStatus_Success) found("there is no adapter", kept.message);
    real_driver = info.backendType != WGPUBackendType_Null;
    wgpuAdapterInfoFreeMembers(info);
    start_reading_log();
    for (; seed < end && in_time(); seed++) run_without_leaks(seed, left_out);
    fflush(stdout);
    _Exit(EXIT_SUCCESS);
}

// Leaves the reason in the findings.
static bool fails(uint64_t seed, uint64_t end, const bool left_out[STEPS]) {
    findings->signature[0] = findings->detail[0] = '\0';
    fflush(stdout);
    pid_t worker = fork();
    if (worker == 0) work(seed, end, left_out);
    int status;
    if (worker < 0 || waitpid(worker, &status, 0) < 0) perror("cannot run a worker"), exit(EXIT_FAILURE);
    if (status && !findings->signature[0]) {
        const char *how = !WIFSIGNALED(status)          ? "An exit"
                          : WTERMSIG(status) == SIGALRM ? "A hang"
                                                        : strsignal(WTERMSIG(status));
        snprintf(findings->signature, sizeof findings->signature, "%s in %s", how, findings->call);
    }
    return status != 0;
}

// Leaves out ever smaller runs of steps, for as long as the case fails in the same way.
static void shrink(const Findings *failure, bool left_out[STEPS]) {
    for (unsigned step = failure->step + 1; step < STEPS; step++) left_out[step] = true;
    if (strstr(failure->signature, "A hang")) return;
    time_t end = time(NULL) + SHRINK_SECONDS;
    for (unsigned run = STEPS / 2; run; run /= 2) {
        for (unsigned start = 0; start < STEPS && time(NULL) < end; start += run) {
            bool fewer[STEPS];
            memcpy(fewer, left_out, sizeof fewer);
            memset(fewer + start, true, run < STEPS - start ? run : STEPS - start);
            if (!memcmp(fewer, left_out, sizeof fewer) || !fails(failure->seed, failure->seed + 1, fewer)) continue;
            if (!strcmp(findings->signature, failure->signature)) memcpy(left_out, fewer, sizeof fewer);
        }
    }
}

static void report(void) {
    static Findings failure;
    failure = *findings;
    printf("FAIL seed %" PRIu64 ": %s\n%s\n", failure.seed, failure.signature, failure.detail);
    bool left_out[STEPS] = {0};
    time_t saved = deadline;
    deadline = 0;
    shrink(&failure, left_out);
    deadline = saved;
    printf("Replay it with: fuzz --seed %" PRIu64 " --steps ", failure.seed);
    for (unsigned step = 0; step < STEPS; step++) {
        if (!left_out[step]) printf("%u,", step);
    }
    puts("\n");
    // Shrinking counts for nothing.
    *findings = failure;
}

static bool is_new(const char *signature) {
    static char seen[256][sizeof findings->signature];
    for (size_t i = 0; i < COUNT(seen); i++) {
        if (!strcmp(seen[i], signature)) return false;
        if (!seen[i][0]) return strcpy(seen[i], signature);
    }
    return false;
}

static unsigned run_cases(uint64_t seed) {
    unsigned failures = 0;
    for (; seed < end_seed && in_time(); seed = findings->seed + 1) {
        findings->seed = seed;
        if (!fails(seed, end_seed - seed < BATCH ? end_seed : seed + BATCH, (bool[STEPS]){0})) continue;
        if (++failures == MAX_FAILURES) end_seed = 0;
        if (is_new(findings->signature))
            report();
        else
            printf("FAIL seed %" PRIu64 ": %s, again\n", findings->seed, findings->signature);
    }
    return failures;
}

static int replay(uint64_t seed, char *steps) {
    bool left_out[STEPS];
    memset(left_out, true, sizeof left_out);
    for (char *step = strtok(steps, ","); step; step = strtok(NULL, ","))
        left_out[strtoul(step, NULL, 10) % STEPS] = false;
    tracing = true;
    if (!fails(seed, seed + 1, left_out)) return EXIT_SUCCESS;
    printf("FAIL: %s\n%s\n", findings->signature, findings->detail);
    return EXIT_FAILURE;
}

// Returns the percentage that were reached.
static double report_rules(const char *path) {
    FILE *file = fopen(path, "r");
    if (!file) perror(path), exit(EXIT_FAILURE);
    unsigned total = 0, reached = 0;
    printf("Not reached:");
    for (char rule[RULE_SIZE]; fscanf(file, "%63s", rule) == 1; total++) {
        size_t index = 0;
        while (index < findings->rule_count && strcmp(findings->rules[index], rule)) index++;
        index < findings->rule_count ? (void)reached++ : (void)printf(" %s", rule);
    }
    fclose(file);
    double percent = total ? 100.0 * reached / total : 0;
    printf("\nReached %u of %u rule ids, or %.1f%%.\n", reached, total, percent);
    return percent;
}

static void report_totals(unsigned failures, time_t start) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    printf("%" PRIu64 " cases passed and %u failed, in %ld s (%ld s of CPU): %" PRIu64 " calls, and %" PRIu64
           " submits of which %" PRIu64 " were accepted.\n",
           findings->cases, failures, (long)(time(NULL) - start), (long)(used.ru_utime.tv_sec + used.ru_stime.tv_sec),
           findings->calls, findings->submits, findings->accepted_submits);
}

int main(int argc, char **argv) {
    enum { SEED, CASES, SECONDS, ONLY_STEPS, RULES, REACH, SABOTAGE, OPTIONS };
    static const struct option options[OPTIONS + 1] = {
        {"seed", 1, NULL, SEED},         {"cases", 1, NULL, CASES}, {"seconds", 1, NULL, SECONDS},
        {"steps", 1, NULL, ONLY_STEPS},  {"rules", 1, NULL, RULES}, {"reach", 1, NULL, REACH},
        {"sabotage", 1, NULL, SABOTAGE},
    };
    char *given[OPTIONS] = {[SEED] = "1", [CASES] = "100", [REACH] = "0", [SABOTAGE] = ""};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        if (option >= OPTIONS) return fputs(usage, stderr), EXIT_FAILURE;
        given[option] = optarg;
    }
    if (optind < argc) return fputs(usage, stderr), EXIT_FAILURE;

    findings = mmap(NULL, sizeof *findings, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    watch_library_at(wgpuGetProcAddress(STR("wgpuCreateInstance")));
    for (size_t i = 0; i < COUNT(source_data); i++) source_data[i] = below(4);
    sabotage = given[SABOTAGE];
    uint64_t seed = strtoull(given[SEED], NULL, 0);
    if (given[ONLY_STEPS]) return replay(seed, given[ONLY_STEPS]);

    time_t start = time(NULL);
    deadline = given[SECONDS] ? start + atol(given[SECONDS]) : 0;
    end_seed = deadline ? UINT64_MAX : seed + strtoull(given[CASES], NULL, 0);
    unsigned failures = run_cases(seed);
    bool falls_short = given[RULES] && report_rules(given[RULES]) < atof(given[REACH]);
    report_totals(failures, start);
    return failures || falls_short || !findings->cases ? EXIT_FAILURE : EXIT_SUCCESS;
}
