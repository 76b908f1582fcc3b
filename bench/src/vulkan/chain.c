// Dispatches that each read what the one before wrote.
#include "driver.h"

static uint32_t dispatches;
static VkPipelineLayout pipeline_layout;
static VkPipeline pipeline;
static VkBuffer buffer;
static VkDescriptorSet set;

static void prepare(uint32_t count) {
    dispatches = count;
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    Layout layout = create_layout(VK_SHADER_STAGE_COMPUTE_BIT, 1, &type, 1);
    pipeline_layout = create_pipeline_layout(1, &layout.handle);
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = create_stage("chain", "comp.spv", VK_SHADER_STAGE_COMPUTE_BIT),
        .layout = pipeline_layout,
    };
    TRY(vk.CreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));

    VkCommandBuffer upload = begin_commands(0);
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
    buffer = create_buffer(upload, usage, &chain_start, sizeof(Chain));
    run_now(upload);
    set = create_set(&layout, &(Binding){.buffer = {buffer, 0, sizeof(Chain)}});
}

static void frame(uint32_t number) {
    (void)number;
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT;
    const VkMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT,
    };
    VkCommandBuffer commands = begin_commands(0);
    vk.CmdBindPipeline(commands, COMPUTE, pipeline);
    vk.CmdBindDescriptorSets(commands, COMPUTE, pipeline_layout, 0, 1, &set, 0, NULL);
    for (uint32_t i = 0; i < dispatches; i++) {
        vk.CmdPipelineBarrier(commands, stage, stage, 0, 1, &barrier, 0, NULL, 0, NULL);
        vk.CmdDispatch(commands, 1, 1, 1);
    }
    finish_and_submit(commands);
}

static void copy_chain(VkCommandBuffer commands, VkBuffer destination) {
    vk.CmdCopyBuffer(commands, buffer, destination, 1, &(VkBufferCopy){.size = sizeof(Chain)});
}

static void check(uint32_t number) {
    check_chain(read_back(sizeof(Chain), copy_chain), (uint64_t)number * dispatches);
}

EXPORT const Case case_dispatches = {prepare, frame, check, ONE_THREAD};
