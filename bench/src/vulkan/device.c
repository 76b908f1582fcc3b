// Opening a device, submitting and waiting.
#include "driver.h"

#include <stdio.h>

Procs vk;
VkDevice device;
VkPhysicalDeviceMemoryProperties memory_properties;

static VkQueue queue;
static VkFence fence;
static VkCommandPool pools[THREADS];
static VkCommandBuffer command_buffers[THREADS];

static VkInstance create_instance(void) {
    PFN_vkGetInstanceProcAddr get_proc = (PFN_vkGetInstanceProcAddr)find_proc("vkGetInstanceProcAddr");
    PFN_vkCreateInstance create = (PFN_vkCreateInstance)get_proc(NULL, "vkCreateInstance");
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO, .apiVersion = VK_API_VERSION_1_1};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO, .pApplicationInfo = &application};
    VkInstance instance;
    TRY(create(&info, NULL, &instance));
#define X(name) vk.name = (PFN_vk##name)get_proc(instance, "vk" #name);
    INSTANCE_PROCS(X)
#undef X
    return instance;
}

// The order that WGPUPowerPreference_HighPerformance asks for.
static VkPhysicalDevice choose_adapter(VkInstance instance) {
    static const VkPhysicalDeviceType preferred[] = {
        VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, VK_PHYSICAL_DEVICE_TYPE_OTHER,
        VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU,  VK_PHYSICAL_DEVICE_TYPE_CPU,
    };
    VkPhysicalDevice adapters[64];
    uint32_t count = LENGTH(adapters);
    TRY(vk.EnumeratePhysicalDevices(instance, &count, adapters));
    for (size_t rank = 0; rank < LENGTH(preferred); rank++) {
        for (uint32_t i = 0; i < count; i++) {
            VkPhysicalDeviceProperties properties;
            vk.GetPhysicalDeviceProperties(adapters[i], &properties);
            if (properties.deviceType == preferred[rank]) return adapters[i];
        }
    }
    fail("there is no Vulkan adapter");
}

static uint32_t choose_queue_family(VkPhysicalDevice adapter) {
    const VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    VkQueueFamilyProperties families[16];
    uint32_t count = LENGTH(families);
    vk.GetPhysicalDeviceQueueFamilyProperties(adapter, &count, families);
    for (uint32_t i = 0; i < count; i++) {
        if ((families[i].queueFlags & needed) == needed) return i;
    }
    fail("the adapter has no queue for both graphics and compute");
}

static void create_device(VkPhysicalDevice adapter, uint32_t family) {
    VkDeviceQueueCreateInfo queue_info = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
        .queueFamilyIndex = family,
        .queueCount = 1,
        .pQueuePriorities = &(float){1},
    };
    VkDeviceCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
        .queueCreateInfoCount = 1,
        .pQueueCreateInfos = &queue_info,
        // No WebGPU library may go without it.
        .pEnabledFeatures = &(VkPhysicalDeviceFeatures){.robustBufferAccess = VK_TRUE},
    };
    TRY(vk.CreateDevice(adapter, &info, NULL, &device));
#define X(name) vk.name = (PFN_vk##name)vk.GetDeviceProcAddr(device, "vk" #name);
    DEVICE_PROCS(X)
#undef X
    vk.GetDeviceQueue(device, family, 0, &queue);
    TRY(vk.CreateFence(device, &(VkFenceCreateInfo){.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO}, NULL, &fence));
}

static void create_command_buffer(uint32_t family, uint32_t thread) {
    VkCommandPoolCreateInfo pool_info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
        .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
        .queueFamilyIndex = family,
    };
    TRY(vk.CreateCommandPool(device, &pool_info, NULL, &pools[thread]));
    VkCommandBufferAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = pools[thread],
        .commandBufferCount = 1,
    };
    TRY(vk.AllocateCommandBuffers(device, &info, &command_buffers[thread]));
}

Adapter open_device(const Settings *settings, bool threaded) {
    (void)settings;
    VkPhysicalDevice adapter = choose_adapter(create_instance());
    uint32_t family = choose_queue_family(adapter);
    create_device(adapter, family);
    for (uint32_t thread = 0; thread < (threaded ? THREADS : 1); thread++) create_command_buffer(family, thread);
    vk.GetPhysicalDeviceMemoryProperties(adapter, &memory_properties);

    VkPhysicalDeviceProperties properties;
    vk.GetPhysicalDeviceProperties(adapter, &properties);
    Adapter result = {
        .vendor_id = properties.vendorID,
        .device_id = properties.deviceID,
        .is_cpu = properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU,
    };
    snprintf(result.name, sizeof result.name, "%s", properties.deviceName);
    return result;
}

void wait_until_done(void) {
    TRY(vk.WaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX));
    TRY(vk.ResetFences(device, 1, &fence));
}

VkCommandBuffer begin_commands(uint32_t thread) {
    VkCommandBufferBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
    };
    TRY(vk.ResetCommandPool(device, pools[thread], 0));
    TRY(vk.BeginCommandBuffer(command_buffers[thread], &info));
    return command_buffers[thread];
}

VkCommandBuffer finish(VkCommandBuffer commands) {
    TRY(vk.EndCommandBuffer(commands));
    return commands;
}

void submit(uint32_t count, const VkCommandBuffer *commands) {
    VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .commandBufferCount = count,
        .pCommandBuffers = commands,
    };
    TRY(vk.QueueSubmit(queue, 1, &info, fence));
}

void finish_and_submit(VkCommandBuffer commands) {
    submit(1, &(VkCommandBuffer){finish(commands)});
}

void full_barrier(VkCommandBuffer commands) {
    VkMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT,
    };
    VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    vk.CmdPipelineBarrier(commands, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0, NULL, 0, NULL);
}

void run_now(VkCommandBuffer commands) {
    full_barrier(commands);
    finish_and_submit(commands);
    wait_until_done();
}
