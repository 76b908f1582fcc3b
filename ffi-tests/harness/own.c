#include "own.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "check.h"

typedef struct Owned {
    void *handle;
    void (*release)(void *);
    struct Owned *older;
} Owned;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Owned *newest;

static void *own(void *handle, void (*release)(void *)) {
    if (!handle) return NULL;
    Owned *owned = malloc(sizeof *owned);
    pthread_mutex_lock(&lock);
    *owned = (Owned){handle, release, newest};
    newest = owned;
    pthread_mutex_unlock(&lock);
    return handle;
}

#define DEFINE_OWN(Type)                                                      \
    static void release_##Type(void *handle) { wgpu##Type##Release(handle); } \
    WGPU##Type own_##Type(WGPU##Type handle) { return own(handle, release_##Type); }
HANDLE_TYPES(DEFINE_OWN)

void release_now(void *handle) {
    pthread_mutex_lock(&lock);
    Owned **link = &newest;
    while (*link && (*link)->handle != handle) link = &(*link)->older;
    Owned *owned = *link;
    if (!owned) FAIL("the harness does not own %p", handle);
    *link = owned->older;
    pthread_mutex_unlock(&lock);
    owned->release(handle);
    free(owned);
}

void *scratch(size_t size) { return own(calloc(size + 1, 1), free); }

char *formatted(const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = scratch(size);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}

void release_owned(void) {
    while (newest) release_now(newest->handle);
}
