// Data goes to the GPU, through a shader, and back.
#include "driver.h"

#include <string.h>

static Storage storage;
static VkPipeline pipeline;
static HostBuffer staging, readable;
static uint32_t workgroups;
static uint32_t *result;

static void prepare(uint32_t words) {
    operations = 1;
    create_payload(words * sizeof *result, PAGE);
    result = allocate(words, sizeof *result);
    workgroups = (words + TRIPLE_WORKGROUP - 1) / TRIPLE_WORKGROUP;
    storage = create_storage(result, payload.size);
    pipeline = create_compute_pipeline(read_shader("triple", "comp.spv"), &storage);
    staging = create_host_buffer(payload.size);
    readable = create_host_buffer(payload.size);
}

static void frame(uint32_t number) {
    (void)number;
    VkBufferCopy whole = {.size = payload.size};
    memcpy(staging.mapped, payload.data, payload.size);
    VkCommandBuffer commands = begin_commands(0);
    vk.CmdCopyBuffer(commands, staging.handle, storage.buffer, 1, &whole);
    barrier(commands, IN_COPY, IN_SHADER);
    bind_storage(commands, pipeline, &storage);
    vk.CmdDispatch(commands, workgroups, 1, 1);
    barrier(commands, IN_SHADER, IN_COPY);
    vk.CmdCopyBuffer(commands, storage.buffer, readable.handle, 1, &whole);
    barrier(commands, IN_COPY, ON_HOST);
    finish_and_submit(commands);
    wait_until_done();
    memcpy(result, readable.mapped, payload.size);
}

static void check(uint32_t number) {
    (void)number;
    check_tripled(result);
}

EXPORT const Case case_round_trip = {prepare, frame, check, .before = stamp_payload};
