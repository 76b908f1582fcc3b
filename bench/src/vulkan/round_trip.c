// Data goes to the GPU, through a shader, and back.
#include "driver.h"

#include <string.h>

static Storage storage;
static VkPipeline pipeline;
static HostBuffer staging, readable;
static uint32_t workgroups;

void create_round_trip(uint32_t workgroup_count) {
    workgroups = workgroup_count;
    storage = create_storage(tripled, payload.size);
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
    memcpy(tripled, readable.mapped, payload.size);
}

EXPORT const Case case_round_trip = {prepare_round_trip, frame, check_tripled, .before = stamp_payload};
