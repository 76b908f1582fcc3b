// Dispatches that each read what the one before wrote.
#include "driver.h"

static uint32_t dispatches;
static Storage storage;
static VkPipeline pipeline;
static Layout frame_sets;
static VkCommandPool pool;
static VkCommandBuffer *submitted;

static void prepare(uint32_t count) {
    dispatches = count;
    storage = create_storage(&chain_start, sizeof(Chain));
    pipeline = create_compute_pipeline(read_shader("chain", "comp.spv"), &storage);
}

static void dispatches_frame(uint32_t number) {
    (void)number;
    VkCommandBuffer commands = begin_commands(0);
    bind_storage(commands, pipeline, &storage);
    for (uint32_t i = 0; i < dispatches; i++) dispatch_after_last(commands);
    finish_and_submit(commands);
}

static void prepare_new_sets(uint32_t count) {
    prepare(count);
    frame_sets = create_layout(VK_SHADER_STAGE_COMPUTE_BIT, 1, storage.layout.types, count);
}

static void new_sets_frame(uint32_t number) {
    (void)number;
    VkCommandBuffer commands = begin_commands(0);
    TRY(vk.ResetDescriptorPool(device, frame_sets.pool, 0));
    vk.CmdBindPipeline(commands, COMPUTE, pipeline);
    for (uint32_t i = 0; i < dispatches; i++) {
        VkDescriptorSet set = create_set(&frame_sets, &(Binding){.buffer = {storage.buffer, 0, sizeof(Chain)}});
        vk.CmdBindDescriptorSets(commands, COMPUTE, storage.pipeline_layout, 0, 1, &set, 0, NULL);
        dispatch_after_last(commands);
    }
    finish_and_submit(commands);
}

static void prepare_submits(uint32_t count) {
    prepare(count);
    submitted = allocate(count, sizeof *submitted);
    pool = create_commands(count, submitted);
}

static void submits_frame(uint32_t number) {
    (void)number;
    TRY(vk.ResetCommandPool(device, pool, 0));
    for (uint32_t i = 0; i < dispatches; i++) {
        VkCommandBuffer commands = begin(submitted[i]);
        bind_storage(commands, pipeline, &storage);
        dispatch_after_last(commands);
        if (i + 1 < dispatches) submit_ahead(finish(commands));
        else finish_and_submit(commands);
    }
}

static void check(uint32_t number) {
    check_chain(read_buffer(storage.buffer, sizeof(Chain)), (uint64_t)number * dispatches);
}

EXPORT const Case case_dispatches = {prepare, dispatches_frame, .check = check};
EXPORT const Case case_dispatches_new_groups = {prepare_new_sets, new_sets_frame, .check = check};
EXPORT const Case case_submits = {prepare_submits, submits_frame, .check = check};
