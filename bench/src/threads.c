// Workers that live as long as the process and sleep between jobs. The caller is thread 0.
#include "bench.h"

#include <pthread.h>

static pthread_barrier_t started, finished;
static void (*current_job)(uint32_t frame, uint32_t thread);
static uint32_t current_frame;

static void take_part(uint32_t thread) {
    pthread_barrier_wait(&started);
    current_job(current_frame, thread);
    pthread_barrier_wait(&finished);
}

static void *work(void *thread) {
    for (;;) take_part((uint32_t)(uintptr_t)thread);
    return NULL;
}

static void start_threads(void) {
    pthread_barrier_init(&started, NULL, THREADS);
    pthread_barrier_init(&finished, NULL, THREADS);
    for (uintptr_t thread = 1; thread < THREADS; thread++) {
        pthread_t handle;
        if (pthread_create(&handle, NULL, work, (void *)thread)) fail("cannot start a thread");
    }
}

void on_all_threads(void (*job)(uint32_t frame, uint32_t thread), uint32_t frame) {
    if (!current_job) start_threads();
    current_job = job;
    current_frame = frame;
    take_part(0);
}
