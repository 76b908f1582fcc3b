// Opening a device, submitting and waiting.
#include "driver.h"

#include <stdio.h>

Procs vk;
VkDevice device;
VkPhysicalDeviceMemoryProperties memory_properties;

static VkQueue queue;
static uint32_t queue_family;
static VkFence fence;
static bool fence_pending;
static VkCommandPool pools[THREADS];
static VkCommandBuffer command_buffers[THREADS];
static PFN_vkGetInstanceProcAddr get_proc;

void load_procs(void) {
    get_proc = (PFN_vkGetInstanceProcAddr)find_proc("vkGetInstanceProcAddr");
}

static VkInstance create_instance(void) {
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

VkCommandPool create_commands(uint32_t count, VkCommandBuffer *commands) {
    VkCommandPoolCreateInfo pool_info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
        .flags = VK_COMMAND_POOL_CREATE_TRANSIENT_BIT,
        .queueFamilyIndex = queue_family,
    };
    VkCommandPool pool;
    TRY(vk.CreateCommandPool(device, &pool_info, NULL, &pool));
    VkCommandBufferAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
        .commandPool = pool,
        .commandBufferCount = count,
    };
    TRY(vk.AllocateCommandBuffers(device, &info, commands));
    return pool;
}

Adapter open_device(void) {
    VkPhysicalDevice adapter = choose_adapter(create_instance());
    queue_family = choose_queue_family(adapter);
    create_device(adapter, queue_family);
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

// The twins keep nothing for a later process, and the device cannot be destroyed before their objects.
void close_device(void) {}

void wait_until_done(void) {
    if (!fence_pending) return;
    fence_pending = false;
    TRY(vk.WaitForFences(device, 1, &fence, VK_TRUE, UINT64_MAX));
    TRY(vk.ResetFences(device, 1, &fence));
}

VkCommandBuffer begin(VkCommandBuffer commands) {
    VkCommandBufferBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
        .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT,
    };
    TRY(vk.BeginCommandBuffer(commands, &info));
    return commands;
}

VkCommandBuffer begin_commands(uint32_t thread) {
    if (!pools[thread]) pools[thread] = create_commands(1, &command_buffers[thread]);
    TRY(vk.ResetCommandPool(device, pools[thread], 0));
    return begin(command_buffers[thread]);
}

VkCommandBuffer finish(VkCommandBuffer commands) {
    TRY(vk.EndCommandBuffer(commands));
    return commands;
}

static void submit_with(VkFence signalled, uint32_t count, const VkCommandBuffer *commands) {
    VkSubmitInfo info = {
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
        .commandBufferCount = count,
        .pCommandBuffers = commands,
    };
    TRY(vk.QueueSubmit(queue, 1, &info, signalled));
}

void submit_ahead(VkCommandBuffer commands) {
    submit_with(VK_NULL_HANDLE, 1, &commands);
}

void submit(uint32_t count, const VkCommandBuffer *commands) {
    submit_with(fence, count, commands);
    fence_pending = true;
}

void finish_and_submit(VkCommandBuffer commands) {
    submit(1, &(VkCommandBuffer){finish(commands)});
}

void barrier(VkCommandBuffer commands, Access before, Access after) {
    VkMemoryBarrier memory = {VK_STRUCTURE_TYPE_MEMORY_BARRIER, NULL, before.kinds, after.kinds};
    vk.CmdPipelineBarrier(commands, before.stages, after.stages, 0, 1, &memory, 0, NULL, 0, NULL);
}

void full_barrier(VkCommandBuffer commands) {
    VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    VkAccessFlags any = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT | VK_ACCESS_HOST_READ_BIT;
    barrier(commands, (Access){all, VK_ACCESS_MEMORY_WRITE_BIT}, (Access){all | VK_PIPELINE_STAGE_HOST_BIT, any});
}

void run_now(VkCommandBuffer commands) {
    full_barrier(commands);
    finish_and_submit(commands);
    wait_until_done();
}
