#include "parallel.h"

#include <pthread.h>

#include "check.h"
#include "own.h"

typedef struct {
    pthread_t thread;
    uint32_t index;
    void (*function)(uint32_t, void *);
    void *data;
} Worker;

static void *work(void *argument) {
    Worker *worker = argument;
    in_case("thread %u", worker->index);
    worker->function(worker->index, worker->data);
    return NULL;
}

void on_threads(uint32_t count, void (*function)(uint32_t, void *), void *data) {
    Worker *workers = scratch(count * sizeof *workers);
    for (uint32_t i = 0; i < count; i++) {
        workers[i] = (Worker){.index = i, .function = function, .data = data};
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i])) FAIL("cannot start a thread");
    }
    for (uint32_t i = 0; i < count; i++) pthread_join(workers[i].thread, NULL);
}
