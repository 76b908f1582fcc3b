// The Vulkan functions in use. Those of the device come from the driver itself, past the loader's trampolines.
#ifndef VULKAN_PROCS_H
#define VULKAN_PROCS_H

#define VK_NO_PROTOTYPES
#include <vulkan/vulkan_core.h>

#define INSTANCE_PROCS(X) \
    X(CreateDevice) \
    X(EnumeratePhysicalDevices) \
    X(GetDeviceProcAddr) \
    X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceProperties) \
    X(GetPhysicalDeviceQueueFamilyProperties)

#define DEVICE_PROCS(X) \
    X(AllocateCommandBuffers) \
    X(AllocateDescriptorSets) \
    X(AllocateMemory) \
    X(BeginCommandBuffer) \
    X(BindBufferMemory) \
    X(BindImageMemory) \
    X(CmdBeginRenderPass) \
    X(CmdBindDescriptorSets) \
    X(CmdBindIndexBuffer) \
    X(CmdBindPipeline) \
    X(CmdBindVertexBuffers) \
    X(CmdClearColorImage) \
    X(CmdCopyBuffer) \
    X(CmdCopyBufferToImage) \
    X(CmdCopyImageToBuffer) \
    X(CmdDispatch) \
    X(CmdDraw) \
    X(CmdDrawIndexed) \
    X(CmdDrawIndirect) \
    X(CmdEndRenderPass) \
    X(CmdPipelineBarrier) \
    X(CmdUpdateBuffer) \
    X(CreateBuffer) \
    X(CreateCommandPool) \
    X(CreateComputePipelines) \
    X(CreateDescriptorPool) \
    X(CreateDescriptorSetLayout) \
    X(CreateFence) \
    X(CreateFramebuffer) \
    X(CreateGraphicsPipelines) \
    X(CreateImage) \
    X(CreateImageView) \
    X(CreatePipelineLayout) \
    X(CreateRenderPass) \
    X(CreateSampler) \
    X(CreateShaderModule) \
    X(DestroyBuffer) \
    X(DestroyImage) \
    X(DestroyImageView) \
    X(DestroyPipeline) \
    X(DestroyShaderModule) \
    X(EndCommandBuffer) \
    X(GetBufferMemoryRequirements) \
    X(GetDeviceQueue) \
    X(GetImageMemoryRequirements) \
    X(MapMemory) \
    X(QueueSubmit) \
    X(ResetCommandPool) \
    X(ResetDescriptorPool) \
    X(ResetFences) \
    X(UpdateDescriptorSets) \
    X(WaitForFences)

typedef struct {
#define X(name) PFN_vk##name name;
    INSTANCE_PROCS(X)
    DEVICE_PROCS(X)
#undef X
} Procs;

extern Procs vk;

#endif
