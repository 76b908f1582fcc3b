// This library has the loader's name, so whoever opens the loader gets it instead.
#include "loader.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <vulkan/vulkan.h>

typedef enum {
    FALLIBLE = 1,
    CAN_BE_LOST = 2,
    // The call is made even if it then fails, since a lost device uses nothing any more.
    WAITS = 4,
    CREATES = 8,
    // The object is the first argument, or the second.
    DESTROYS_FIRST = 16,
    DESTROYS = 32,
} Traits;

#define OBJECT(X, Name) X(Create##Name, FALLIBLE | CREATES) X(Destroy##Name, DESTROYS)
#define WAIT (FALLIBLE | CAN_BE_LOST | WAITS)
// clang-format off
#define FUNCTIONS(X) \
    X(EnumerateInstanceVersion, FALLIBLE) X(EnumerateInstanceExtensionProperties, FALLIBLE) \
    X(EnumerateInstanceLayerProperties, FALLIBLE) X(EnumeratePhysicalDevices, FALLIBLE) \
    X(EnumerateDeviceExtensionProperties, FALLIBLE) \
    X(CreateInstance, FALLIBLE | CREATES) X(DestroyInstance, DESTROYS_FIRST) \
    X(CreateDevice, FALLIBLE | CAN_BE_LOST | CREATES) X(DestroyDevice, DESTROYS_FIRST) \
    X(AllocateMemory, FALLIBLE | CREATES) X(FreeMemory, DESTROYS) X(MapMemory, FALLIBLE) \
    X(FlushMappedMemoryRanges, FALLIBLE) X(InvalidateMappedMemoryRanges, FALLIBLE) \
    X(BindBufferMemory, FALLIBLE) X(BindImageMemory, FALLIBLE) \
    OBJECT(X, Buffer) OBJECT(X, Image) OBJECT(X, ImageView) OBJECT(X, Sampler) OBJECT(X, QueryPool) \
    OBJECT(X, ShaderModule) OBJECT(X, DescriptorSetLayout) OBJECT(X, PipelineLayout) OBJECT(X, PipelineCache) \
    OBJECT(X, DescriptorPool) OBJECT(X, RenderPass) OBJECT(X, Framebuffer) OBJECT(X, CommandPool) \
    OBJECT(X, Semaphore) OBJECT(X, Fence) \
    X(CreateComputePipelines, FALLIBLE | CREATES) X(CreateGraphicsPipelines, FALLIBLE | CREATES) \
    X(DestroyPipeline, DESTROYS) X(GetPipelineCacheData, FALLIBLE) X(AllocateDescriptorSets, FALLIBLE) \
    X(AllocateCommandBuffers, FALLIBLE) X(BeginCommandBuffer, FALLIBLE) X(EndCommandBuffer, FALLIBLE) \
    X(ResetCommandPool, FALLIBLE) X(ResetFences, FALLIBLE) X(QueueSubmit, FALLIBLE | CAN_BE_LOST) \
    X(GetSemaphoreCounterValue, FALLIBLE | CAN_BE_LOST) X(GetFenceStatus, FALLIBLE | CAN_BE_LOST) \
    X(WaitSemaphores, WAIT) X(WaitForFences, WAIT) X(QueueWaitIdle, WAIT) X(DeviceWaitIdle, WAIT)
// clang-format on

// Each of those functions takes at most six integers or pointers, which 64-bit ABIs pass alike, in registers.
_Static_assert(sizeof(void *) == 8, "handles must be as wide as pointers");
#define PARAMETERS uintptr_t a, uintptr_t b, uintptr_t c, uintptr_t d, uintptr_t e, uintptr_t f
typedef VkResult (*Call)(PARAMETERS);

static Fault planned;
static unsigned planned_call;
static atomic_uint calls;
static _Atomic(const char *) failed;
static atomic_int objects;

void plan_fault(Fault fault, unsigned call) {
    planned = fault;
    planned_call = call;
    calls = 0;
    failed = NULL;
}

unsigned fallible_calls(void) { return calls; }
const char *failed_function(void) { return failed; }
int live_objects(void) { return objects; }

static VkResult fault_for(const char *name, Traits traits) {
    if (!(traits & FALLIBLE)) return VK_SUCCESS;
    unsigned call = ++calls;
    bool due = planned_call && (planned == OUT_OF_MEMORY_ONCE ? call == planned_call : call >= planned_call);
    if (!due || (planned == DEVICE_LOST && !(traits & CAN_BE_LOST))) return VK_SUCCESS;
    if (!failed) failed = name;
    if (planned == DEVICE_LOST) return VK_ERROR_DEVICE_LOST;
    // The one error that nearly every function may return.
    return strstr(name, "AllocateMemory") || strstr(name, "ResetCommandPool") || strstr(name, "ResetFences")
               ? VK_ERROR_OUT_OF_DEVICE_MEMORY
               : VK_ERROR_OUT_OF_HOST_MEMORY;
}

static VkResult forward(const char *name, Traits traits, Call real, PARAMETERS) {
    VkResult fault = fault_for(name, traits);
    if (fault && !(traits & WAITS)) return fault;
    VkResult result = real(a, b, c, d, e, f);
    objects += traits & CREATES && result == VK_SUCCESS;
    objects -= (traits & DESTROYS_FIRST && a) || (traits & DESTROYS && b);
    return fault ? fault : result;
}

#define DEFINE(Name, traits) \
    static Call real_##Name; \
    static VkResult fallible_##Name(PARAMETERS) { return forward("vk" #Name, traits, real_##Name, a, b, c, d, e, f); }
FUNCTIONS(DEFINE)

static PFN_vkGetDeviceProcAddr real_get_device_proc_addr;
static PFN_vkVoidFunction get_device_proc_addr(VkDevice device, const char *name);

static PFN_vkVoidFunction intercept(const char *name, PFN_vkVoidFunction real) {
    if (!real) return NULL;
    if (!strcmp(name, "vkGetDeviceProcAddr")) {
        real_get_device_proc_addr = (PFN_vkGetDeviceProcAddr)real;
        return (PFN_vkVoidFunction)get_device_proc_addr;
    }
#define MATCH(Name, traits)                                             \
    if (!strcmp(name, "vk" #Name) || !strcmp(name, "vk" #Name "KHR")) { \
        real_##Name = (Call)real;                                       \
        return (PFN_vkVoidFunction)fallible_##Name;                     \
    }
    FUNCTIONS(MATCH)
    return real;
}

static PFN_vkVoidFunction get_device_proc_addr(VkDevice device, const char *name) {
    return intercept(name, real_get_device_proc_addr(device, name));
}

PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char *name) {
    static PFN_vkGetInstanceProcAddr real;
    if (!real) real = (PFN_vkGetInstanceProcAddr)dlsym(dlopen(REAL_LOADER, RTLD_NOW), "vkGetInstanceProcAddr");
    return intercept(name, real(instance, name));
}
