#define _GNU_SOURCE
#include "census.h"

#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const void *library_start, *library_end;
static _Atomic int64_t blocks, bytes;

void watch_library_at(const void *address) {
    struct dl_find_object found;
    if (_dl_find_object((void *)address, &found) != 0) return;
    library_start = found.dlfo_map_start;
    library_end = found.dlfo_map_end;
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t), __libc_free(void *);

// Every block has one more word, at its very end, which marks it if it is the library's.
static const uint64_t MARK = 0xdb5eed0fb10c4b1d;

static size_t padded(size_t size) { return size > SIZE_MAX - sizeof MARK ? SIZE_MAX : size + sizeof MARK; }

static uint64_t *last_word(void *block) { return (uint64_t *)((char *)block + malloc_usable_size(block)) - 1; }

static void *mark(void *block, bool ours) {
    if (!block) return NULL;
    *last_word(block) = ours ? MARK : 0;
    if (!ours) return block;
    blocks++;
    bytes += malloc_usable_size(block);
    return block;
}

static bool unmark(void *block) {
    if (!block || *last_word(block) != MARK) return false;
    *last_word(block) = 0;
    blocks--;
    bytes -= malloc_usable_size(block);
    return true;
}

#define CALLED_BY_LIBRARY (__builtin_return_address(0) >= library_start && __builtin_return_address(0) < library_end)

void *malloc(size_t size) { return mark(__libc_malloc(padded(size)), CALLED_BY_LIBRARY); }

void *calloc(size_t count, size_t size) {
    if (__builtin_mul_overflow(count, size, &size)) size = SIZE_MAX;
    return mark(__libc_calloc(padded(size), 1), CALLED_BY_LIBRARY);
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    *block = mark(__libc_memalign(alignment, padded(size)), CALLED_BY_LIBRARY);
    return *block ? 0 : ENOMEM;
}

void *realloc(void *block, size_t size) {
    bool ours = unmark(block);
    void *moved = __libc_realloc(block, padded(size));
    mark(moved ? moved : block, ours);
    return moved;
}

// Scribbling makes a use after free crash. Objects are small, and the rest of a large block would only cost time.
void free(void *block) {
    if (unmark(block)) {
        size_t size = malloc_usable_size(block);
        memset(block, 0xa5, size < 4096 ? size : 4096);
    }
    __libc_free(block);
}
#endif

static int64_t open_files(void) {
    DIR *folder = opendir("/proc/self/fd");
    int64_t count = 0;
    for (struct dirent *entry; (entry = readdir(folder));) count += entry->d_name[0] != '.';
    closedir(folder);
    return count;
}

// A listing of /proc/self/task would not do: it can stop short at a thread that is ending.
static int64_t thread_count(void) {
    long count = 0;
    FILE *file = fopen("/proc/self/status", "r");
    for (char line[256]; fgets(line, sizeof line, file) && sscanf(line, "Threads: %ld", &count) != 1;) continue;
    fclose(file);
    return count;
}

static int64_t resident_bytes(void) {
    long pages = 0;
    FILE *file = fopen("/proc/self/statm", "r");
    if (fscanf(file, "%*d %ld", &pages) != 1) pages = 0;
    fclose(file);
    return pages * sysconf(_SC_PAGESIZE);
}

Census take_census(void) {
    return (Census){blocks, bytes, resident_bytes(), thread_count(), open_files()};
}

Census settled_census(int64_t threads) {
    for (int tries = 0; tries < 20000 && thread_count() > threads; tries++) usleep(1000);
    return take_census();
}

bool is_flat(Census early, Census late) {
    return late.blocks <= early.blocks + early.blocks / 4 + 8 && late.bytes <= early.bytes + early.bytes / 4 + 16384 &&
           late.threads <= early.threads && late.files <= early.files;
}

void print_growth(Census early, Census late) {
    const Census *both[] = {&early, &late};
    for (int i = 0; i < 2; i++) {
        printf("  %s: the library holds %" PRId64 " bytes in %" PRId64 " blocks; the process has %" PRId64
               " KiB, %" PRId64 " threads and %" PRId64 " files\n",
               i ? "late " : "early", both[i]->bytes, both[i]->blocks, both[i]->resident_bytes >> 10, both[i]->threads,
               both[i]->files);
    }
}
