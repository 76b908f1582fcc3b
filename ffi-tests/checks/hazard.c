// Records two writes to one buffer with no barrier between them, in plain Vulkan, and exits with 0.
// Only synchronisation validation objects to this, so it shows that under-layer.sh can fail.
#include <stdlib.h>
#include <vulkan/vulkan.h>

#define INFO(Type, name, ...) &(Vk##Type##Info){.sType = VK_STRUCTURE_TYPE_##name##_INFO, __VA_ARGS__}

static void check(VkResult result) {
    if (result < 0) abort();
}

int main(void) {
    VkInstance instance;
    check(vkCreateInstance(INFO(InstanceCreate, INSTANCE_CREATE, ), NULL, &instance));
    VkPhysicalDevice physical;
    check(vkEnumeratePhysicalDevices(instance, &(uint32_t){1}, &physical));
    VkDeviceQueueCreateInfo *queue =
        INFO(DeviceQueueCreate, DEVICE_QUEUE_CREATE, .queueCount = 1, .pQueuePriorities = &(float){1});
    VkDevice device;
    check(vkCreateDevice(physical,
                         INFO(DeviceCreate, DEVICE_CREATE, .queueCreateInfoCount = 1, .pQueueCreateInfos = queue), NULL,
                         &device));

    VkBuffer buffer;
    check(vkCreateBuffer(device,
                         INFO(BufferCreate, BUFFER_CREATE, .size = 4, .usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT), NULL,
                         &buffer));
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device, buffer, &needs);
    VkDeviceMemory memory;
    check(vkAllocateMemory(device, INFO(MemoryAllocate, MEMORY_ALLOCATE, .allocationSize = needs.size,
                                        .memoryTypeIndex = __builtin_ctz(needs.memoryTypeBits)), NULL, &memory));
    check(vkBindBufferMemory(device, buffer, memory, 0));

    VkCommandPool pool;
    check(vkCreateCommandPool(device, INFO(CommandPoolCreate, COMMAND_POOL_CREATE, ), NULL, &pool));
    VkCommandBuffer commands;
    check(vkAllocateCommandBuffers(
        device, INFO(CommandBufferAllocate, COMMAND_BUFFER_ALLOCATE, .commandPool = pool, .commandBufferCount = 1),
        &commands));
    check(vkBeginCommandBuffer(commands, INFO(CommandBufferBegin, COMMAND_BUFFER_BEGIN, )));
    vkCmdFillBuffer(commands, buffer, 0, 4, 1);
    vkCmdFillBuffer(commands, buffer, 0, 4, 2);
    return 0;
}
