// From SPIR-V to compute pipelines, and their first dispatch.
#include "driver.h"

#include <pthread.h>

typedef struct {
    Bytes code;
    uint32_t *salt; // within the code
    pthread_t thread;
    VkPipeline pipeline;
} Slot;

static uint32_t slot_count;
static Slot *slots;
static Storage storage;

static uint32_t *find_salt(Bytes code) {
    uint32_t *words = code.data;
    for (size_t i = 0; i < code.size / sizeof *words; i++) {
        if (words[i] == SALT_PLACEHOLDER) return &words[i];
    }
    fail("the shader has no salt");
}

void create_pipeline_slots(uint32_t count) {
    slot_count = count;
    slots = allocate(count, sizeof *slots);
    for (uint32_t i = 0; i < count; i++) {
        slots[i].code = read_lighting("comp.spv");
        slots[i].salt = find_salt(slots[i].code);
    }
    storage = create_storage(&chain_start, sizeof(Chain));
}

static void change_salts(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < slot_count; i++) {
        vk.DestroyPipeline(device, slots[i].pipeline, NULL);
        *slots[i].salt = new_salt();
    }
}

static void *compile(void *pointer) {
    Slot *slot = pointer;
    slot->pipeline = create_compute_pipeline(slot->code, &storage);
    return NULL;
}

static void create_frame(uint32_t number) {
    (void)number;
    compile(slots);
}

// A thread for each shows how much of its work the driver can do at once.
static void async_frame(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < slot_count; i++) {
        if (pthread_create(&slots[i].thread, NULL, compile, &slots[i])) fail("cannot start a thread");
    }
    for (uint32_t i = 0; i < slot_count; i++) pthread_join(slots[i].thread, NULL);
}

static void dispatch_each(uint32_t number) {
    (void)number;
    VkCommandBuffer commands = begin_commands(0);
    for (uint32_t i = 0; i < slot_count; i++) {
        bind_storage(commands, slots[i].pipeline, &storage);
        dispatch_after_last(commands);
        expect_lighting(*slots[i].salt);
    }
    finish_and_submit(commands);
}

static void check(uint32_t number) {
    check_lighting(read_buffer(storage.buffer, sizeof(Chain)), number);
}

EXPORT const Case case_pipeline = {prepare_one_pipeline, create_frame, check, change_salts, dispatch_each};
EXPORT const Case case_async_pipelines = {prepare_async_pipelines, async_frame, check, change_salts, dispatch_each};
