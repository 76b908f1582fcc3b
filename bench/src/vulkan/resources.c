// Buffers, images and their memory. All but host buffers are device-local, as a WebGPU library's are.
#include "driver.h"

enum { BLOCK_SIZE = 32 << 20, MAX_UPDATE_SIZE = 65536 };

static const VkImageSubresourceRange whole_image = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

// The unused end of a block of memory.
typedef struct {
    Allocation next;
    VkDeviceSize size;
} Arena;

// Apart, so that bufferImageGranularity never applies.
static Arena buffer_arenas[VK_MAX_MEMORY_TYPES], image_arenas[VK_MAX_MEMORY_TYPES];

static uint32_t memory_type(uint32_t allowed, VkMemoryPropertyFlags needed, VkMemoryPropertyFlags preferred) {
    VkMemoryPropertyFlags flags = needed | preferred;
    for (uint32_t i = 0; i < memory_properties.memoryTypeCount; i++) {
        if (allowed >> i & 1 && (memory_properties.memoryTypes[i].propertyFlags & flags) == flags) return i;
    }
    if (preferred) return memory_type(allowed, needed, 0);
    fail("no memory type has the flags %#x", (unsigned)flags);
}

static VkDeviceMemory allocate_memory(uint32_t type, VkDeviceSize size) {
    VkMemoryAllocateInfo info = {
        .sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
        .allocationSize = size,
        .memoryTypeIndex = type,
    };
    VkDeviceMemory memory;
    TRY(vk.AllocateMemory(device, &info, NULL, &memory));
    return memory;
}

static Allocation take(Arena *arenas, VkMemoryRequirements needs) {
    uint32_t type = memory_type(needs.memoryTypeBits, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT, 0);
    Arena *arena = &arenas[type];
    arena->next.offset = (arena->next.offset + needs.alignment - 1) / needs.alignment * needs.alignment;
    if (arena->next.offset + needs.size > arena->size) {
        VkDeviceSize size = needs.size > BLOCK_SIZE ? needs.size : BLOCK_SIZE;
        *arena = (Arena){.next.memory = allocate_memory(type, size), .size = size};
    }
    Allocation taken = arena->next;
    arena->next.offset += needs.size;
    return taken;
}

static VkBuffer create_unbound_buffer(VkBufferUsageFlags usage, size_t size, VkMemoryRequirements *needs) {
    VkBufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size,
        .usage = usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
    };
    VkBuffer buffer;
    TRY(vk.CreateBuffer(device, &info, NULL, &buffer));
    vk.GetBufferMemoryRequirements(device, buffer, needs);
    return buffer;
}

VkBuffer create_buffer_in(Allocation *place, VkBufferUsageFlags usage, size_t size) {
    VkMemoryRequirements needs;
    VkBuffer buffer = create_unbound_buffer(usage, size, &needs);
    if (!place->memory) *place = take(buffer_arenas, needs);
    TRY(vk.BindBufferMemory(device, buffer, place->memory, place->offset));
    return buffer;
}

HostBuffer create_host_buffer(size_t size) {
    VkMemoryRequirements needs;
    HostBuffer buffer = {.handle = create_unbound_buffer(VK_BUFFER_USAGE_TRANSFER_SRC_BIT, size, &needs)};
    VkMemoryPropertyFlags flags = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    uint32_t type = memory_type(needs.memoryTypeBits, flags, VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
    VkDeviceMemory memory = allocate_memory(type, needs.size);
    TRY(vk.BindBufferMemory(device, buffer.handle, memory, 0));
    TRY(vk.MapMemory(device, memory, 0, VK_WHOLE_SIZE, 0, &buffer.mapped));
    return buffer;
}

VkBuffer create_buffer(VkCommandBuffer upload, VkBufferUsageFlags usage, const void *data, size_t size) {
    VkBuffer buffer = create_buffer_in(&(Allocation){0}, usage, size);
    for (size_t offset = 0; offset < size; offset += MAX_UPDATE_SIZE) {
        size_t piece = size - offset < MAX_UPDATE_SIZE ? size - offset : MAX_UPDATE_SIZE;
        vk.CmdUpdateBuffer(upload, buffer, offset, piece, (const char *)data + offset);
    }
    return buffer;
}

VkImage create_image_in(Allocation *place, VkFormat format, VkImageUsageFlags usage, VkExtent2D size) {
    VkImageCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
        .imageType = VK_IMAGE_TYPE_2D,
        .format = format,
        .extent = {size.width, size.height, 1},
        .mipLevels = 1,
        .arrayLayers = 1,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .usage = usage,
    };
    VkImage image;
    TRY(vk.CreateImage(device, &info, NULL, &image));
    VkMemoryRequirements needs;
    vk.GetImageMemoryRequirements(device, image, &needs);
    if (!place->memory) *place = take(image_arenas, needs);
    TRY(vk.BindImageMemory(device, image, place->memory, place->offset));
    return image;
}

VkImageView create_view(VkImage image, VkFormat format) {
    VkImageViewCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image,
        .viewType = VK_IMAGE_VIEW_TYPE_2D,
        .format = format,
        .subresourceRange = whole_image,
    };
    VkImageView view;
    TRY(vk.CreateImageView(device, &info, NULL, &view));
    return view;
}

void change_layout(VkCommandBuffer commands, VkImage image, VkImageLayout from, VkImageLayout to) {
    VkImageMemoryBarrier barrier = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
        .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
        .oldLayout = from,
        .newLayout = to,
        .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
        .image = image,
        .subresourceRange = whole_image,
    };
    VkPipelineStageFlags all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    vk.CmdPipelineBarrier(commands, all, all, 0, 0, NULL, 0, NULL, 1, &barrier);
}

void clear_image(VkCommandBuffer commands, VkImage image, VkClearColorValue colour, VkImageLayout final_layout) {
    change_layout(commands, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vk.CmdClearColorImage(commands, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, &colour, 1, &whole_image);
    change_layout(commands, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, final_layout);
}

VkBufferImageCopy texel_region(VkExtent2D size, VkDeviceSize offset) {
    return (VkBufferImageCopy){
        .bufferOffset = offset,
        .imageSubresource = {.aspectMask = VK_IMAGE_ASPECT_COLOR_BIT, .layerCount = 1},
        .imageExtent = {size.width, size.height, 1},
    };
}

VkImageView create_texel(VkCommandBuffer upload, const uint8_t rgba[4]) {
    VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
    VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    VkImage image = create_image_in(&(Allocation){0}, format, usage, (VkExtent2D){1, 1});
    VkClearColorValue colour;
    for (int i = 0; i < 4; i++) colour.float32[i] = rgba[i] / 255.0f;
    clear_image(upload, image, colour, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    return create_view(image, format);
}
