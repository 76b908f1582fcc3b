// The building blocks of compute cases.
#include "driver.h"

Storage create_storage(const void *data, size_t size) {
    VkDescriptorType type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
    Storage storage = {.layout = create_layout(VK_SHADER_STAGE_COMPUTE_BIT, 1, &type, 1)};
    storage.pipeline_layout = create_pipeline_layout(1, &storage.layout.handle);
    VkCommandBuffer upload = begin_commands(0);
    VkBufferUsageFlags usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
    storage.buffer = create_buffer(upload, usage, data, size);
    run_now(upload);
    storage.set = create_set(&storage.layout, &(Binding){.buffer = {storage.buffer, 0, size}});
    return storage;
}

VkPipeline create_compute_pipeline(Bytes code, const Storage *storage) {
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = create_stage_from(code, VK_SHADER_STAGE_COMPUTE_BIT),
        .layout = storage->pipeline_layout,
    };
    VkPipeline pipeline;
    TRY(vk.CreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    vk.DestroyShaderModule(device, info.stage.module, NULL);
    return pipeline;
}

void bind_storage(VkCommandBuffer commands, VkPipeline pipeline, const Storage *storage) {
    vk.CmdBindPipeline(commands, COMPUTE, pipeline);
    vk.CmdBindDescriptorSets(commands, COMPUTE, storage->pipeline_layout, 0, 1, &storage->set, 0, NULL);
}

void dispatch_after_last(VkCommandBuffer commands) {
    barrier(commands, (Access){VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_WRITE_BIT}, IN_SHADER);
    vk.CmdDispatch(commands, 1, 1, 1);
}
