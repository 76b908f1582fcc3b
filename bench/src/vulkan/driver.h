// The device and the building blocks of the raw-Vulkan cases.
#ifndef VULKAN_DRIVER_H
#define VULKAN_DRIVER_H

#include "../bench.h"
#include "../content.h"
#include "procs.h"

#define GRAPHICS VK_PIPELINE_BIND_POINT_GRAPHICS
#define COMPUTE VK_PIPELINE_BIND_POINT_COMPUTE

#define TRY(call) \
    do { \
        VkResult status = (call); \
        if (status != VK_SUCCESS) fail("%s gave VkResult %d", #call, (int)status); \
    } while (0)

// device.c
extern VkDevice device;
extern VkPhysicalDeviceMemoryProperties memory_properties;
// Each thread has one pool with one command buffer, recycled here: its last submission must be done.
VkCommandBuffer begin_commands(uint32_t thread);
VkCommandBuffer finish(VkCommandBuffer commands);
void submit(uint32_t count, const VkCommandBuffer *commands); // once before each wait_until_done
void finish_and_submit(VkCommandBuffer commands);
// Finishes, submits and waits, leaving all that `commands` wrote visible to the host and to later work.
void run_now(VkCommandBuffer commands);
// Makes everything before it visible to everything after it. Too heavy for a timed frame.
void full_barrier(VkCommandBuffer commands);

// resources.c: `upload` receives the commands that fill the resource.
VkBuffer create_buffer(VkCommandBuffer upload, VkBufferUsageFlags usage, const void *data, size_t size);
VkImage create_image(VkFormat format, VkImageUsageFlags usage, VkExtent2D size);
VkImageView create_view(VkImage image, VkFormat format);
void change_layout(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to);
VkImageView create_texel(VkCommandBuffer upload, const uint8_t rgba[4]);
// Runs the copy that `record` encodes and returns its bytes. `size` must be the same in every call.
const void *read_back(size_t size, void (*record)(VkCommandBuffer commands, VkBuffer destination));

// bindings.c
enum { MAX_BINDINGS = 3 };

// A set layout with a pool for its sets.
typedef struct {
    VkDescriptorSetLayout handle;
    VkDescriptorPool pool;
    uint32_t count;
    VkDescriptorType types[MAX_BINDINGS];
} Layout;

typedef struct {
    VkDescriptorBufferInfo buffer;
    VkDescriptorImageInfo image;
} Binding;

Layout create_layout(VkShaderStageFlags stage, uint32_t count, const VkDescriptorType *types, uint32_t sets);
VkDescriptorSet create_set(const Layout *layout, const Binding *bindings);
VkPipelineLayout create_pipeline_layout(uint32_t count, const VkDescriptorSetLayout *sets);
VkPipelineShaderStageCreateInfo create_stage(const char *name, const char *extension, VkShaderStageFlagBits stage);

// target.c: the one image that render cases draw to.
void create_target(uint32_t objects);
// `vertices` and `constant` may be null.
VkPipeline create_render_pipeline(const char *shader, VkPipelineLayout layout,
                                  const VkPipelineVertexInputStateCreateInfo *vertices, const uint32_t *constant);
// The first pass of a frame clears the target to the frame's number; the others load it.
void begin_pass(VkCommandBuffer commands, uint32_t frame, bool first);
const uint32_t *read_target(void);

#endif
