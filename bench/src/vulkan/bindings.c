// Descriptor sets, layouts and shader stages.
#include "driver.h"

#include <stdlib.h>

Layout create_layout(VkShaderStageFlags stage, uint32_t count, const VkDescriptorType *types, uint32_t sets) {
    Layout layout = {.count = count};
    VkDescriptorSetLayoutBinding bindings[MAX_BINDINGS];
    VkDescriptorPoolSize sizes[MAX_BINDINGS];
    for (uint32_t i = 0; i < count; i++) {
        layout.types[i] = types[i];
        bindings[i] = (VkDescriptorSetLayoutBinding){i, types[i], 1, stage, NULL};
        sizes[i] = (VkDescriptorPoolSize){types[i], sets};
    }
    VkDescriptorSetLayoutCreateInfo layout_info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = count,
        .pBindings = bindings,
    };
    TRY(vk.CreateDescriptorSetLayout(device, &layout_info, NULL, &layout.handle));
    VkDescriptorPoolCreateInfo pool_info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
        .maxSets = sets,
        .poolSizeCount = count,
        .pPoolSizes = sizes,
    };
    TRY(vk.CreateDescriptorPool(device, &pool_info, NULL, &layout.pool));
    return layout;
}

VkDescriptorSet create_set(const Layout *layout, const Binding *bindings) {
    VkDescriptorSetAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
        .descriptorPool = layout->pool,
        .descriptorSetCount = 1,
        .pSetLayouts = &layout->handle,
    };
    VkDescriptorSet set;
    TRY(vk.AllocateDescriptorSets(device, &info, &set));
    VkWriteDescriptorSet writes[MAX_BINDINGS];
    for (uint32_t i = 0; i < layout->count; i++) {
        writes[i] = (VkWriteDescriptorSet){
            .sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
            .dstSet = set,
            .dstBinding = i,
            .descriptorCount = 1,
            .descriptorType = layout->types[i],
            .pImageInfo = &bindings[i].image,
            .pBufferInfo = &bindings[i].buffer,
        };
    }
    vk.UpdateDescriptorSets(device, layout->count, writes, 0, NULL);
    return set;
}

VkPipelineLayout create_pipeline_layout(uint32_t count, const VkDescriptorSetLayout *sets) {
    VkPipelineLayoutCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
        .setLayoutCount = count,
        .pSetLayouts = sets,
    };
    VkPipelineLayout layout;
    TRY(vk.CreatePipelineLayout(device, &info, NULL, &layout));
    return layout;
}

VkPipelineShaderStageCreateInfo create_stage_from(Bytes code, VkShaderStageFlagBits stage) {
    VkShaderModuleCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
        .codeSize = code.size,
        .pCode = code.data,
    };
    VkPipelineShaderStageCreateInfo result = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
        .stage = stage,
        .pName = "main",
    };
    TRY(vk.CreateShaderModule(device, &info, NULL, &result.module));
    return result;
}

VkPipelineShaderStageCreateInfo create_stage(const char *name, const char *extension, VkShaderStageFlagBits stage) {
    Bytes code = read_shader(name, extension);
    VkPipelineShaderStageCreateInfo result = create_stage_from(code, stage);
    free(code.data);
    return result;
}
