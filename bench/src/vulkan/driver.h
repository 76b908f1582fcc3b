// The device and the building blocks of the raw-Vulkan cases.
#ifndef VULKAN_DRIVER_H
#define VULKAN_DRIVER_H

#include "../bench.h"
#include "../content/content.h"
#include "procs.h"

#define GRAPHICS VK_PIPELINE_BIND_POINT_GRAPHICS
#define COMPUTE VK_PIPELINE_BIND_POINT_COMPUTE

#define TRY(call) \
    do { \
        VkResult status = (call); \
        if (status != VK_SUCCESS) fail("%s gave VkResult %d", #call, (int)status); \
    } while (0)

typedef struct {
    VkPipelineStageFlags stages;
    VkAccessFlags kinds;
} Access;

#define IN_SHADER \
    ((Access){VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT})
#define IN_COPY ((Access){VK_PIPELINE_STAGE_TRANSFER_BIT, VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT})
#define ON_HOST ((Access){VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT})

// device.c
extern VkDevice device;
extern VkPhysicalDeviceMemoryProperties memory_properties;
VkCommandPool create_commands(uint32_t count, VkCommandBuffer *commands);
VkCommandBuffer begin(VkCommandBuffer commands);
// Each thread has one pool with one command buffer, recycled here: its last submission must be done.
VkCommandBuffer begin_commands(uint32_t thread);
VkCommandBuffer finish(VkCommandBuffer commands);
void submit(uint32_t count, const VkCommandBuffer *commands); // once before each wait_until_done
void submit_ahead(VkCommandBuffer commands);                  // any number of times before `submit`
void finish_and_submit(VkCommandBuffer commands);
// Finishes, submits and waits, leaving all that `commands` wrote visible to the host and to later work.
void run_now(VkCommandBuffer commands);
void barrier(VkCommandBuffer commands, Access before, Access after);
// Makes everything before it visible to everything after it. Too heavy for a timed frame.
void full_barrier(VkCommandBuffer commands);

// resources.c
typedef struct {
    VkDeviceMemory memory;
    VkDeviceSize offset;
} Allocation;

typedef struct {
    VkBuffer handle;
    void *mapped;
} HostBuffer;

// An empty `place` is filled in. Any other is that of a destroyed resource just like this one, and is used again.
VkBuffer create_buffer_in(Allocation *place, VkBufferUsageFlags usage, size_t size);
VkImage create_image_in(Allocation *place, VkFormat format, VkImageUsageFlags usage, VkExtent2D size);
HostBuffer create_host_buffer(size_t size);
// `upload` receives the commands that fill the resource.
VkBuffer create_buffer(VkCommandBuffer upload, VkBufferUsageFlags usage, const void *data, size_t size);
VkImageView create_view(VkImage image, VkFormat format);
void change_layout(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to);
void clear_image(VkCommandBuffer commands, VkImage image, VkClearColorValue colour, VkImageLayout final_layout);
VkBufferImageCopy texel_region(VkExtent2D size, VkDeviceSize offset);
VkImageView create_texel(VkCommandBuffer upload, const uint8_t rgba[4]);

// readback.c: record a copy to `buffer` in `commands`, and finishing gives its bytes.
typedef struct {
    VkCommandBuffer commands;
    VkBuffer buffer;
    const void *mapped;
} Readback;

Readback begin_readback(size_t size);
const void *finish_readback(Readback readback);
const void *read_buffer(VkBuffer buffer, size_t size);
// The texels have 4 bytes. The image leaves `layout` for that of a copy's source.
const void *read_image(VkImage image, VkImageLayout layout, VkExtent2D size);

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
VkPipelineShaderStageCreateInfo create_stage_from(Bytes code, VkShaderStageFlagBits stage);
VkPipelineShaderStageCreateInfo create_stage(const char *name, const char *extension, VkShaderStageFlagBits stage);

// compute.c: a storage buffer, and what binds it to a compute pipeline.
typedef struct {
    Layout layout;
    VkPipelineLayout pipeline_layout;
    VkBuffer buffer;
    VkDescriptorSet set;
} Storage;

Storage create_storage(const void *data, size_t size);
VkPipeline create_compute_pipeline(Bytes code, const Storage *storage);
void bind_storage(VkCommandBuffer commands, VkPipeline pipeline, const Storage *storage);
void dispatch_after_last(VkCommandBuffer commands); // one workgroup, which sees what earlier dispatches wrote

// target.c: the one image that render cases draw to.
// `vertices` and `constant` may be null.
VkPipeline create_render_pipeline(const char *shader, VkPipelineLayout layout,
                                  const VkPipelineVertexInputStateCreateInfo *vertices, const uint32_t *constant);
// The first pass of a frame clears the target to the frame's number; the others load it.
void begin_pass(VkCommandBuffer commands, uint32_t frame, bool first);

#endif
