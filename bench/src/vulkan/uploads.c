// Bytes go into buffers and textures through a staging buffer that lives on, which one thread fills.
#include "driver.h"

#include <string.h>

#define USAGE \
    (VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT)

// The payload is spread evenly over the buffers.
static uint32_t buffer_count;
static size_t buffer_size;
static VkBuffer *buffers;
static Allocation *places;
static HostBuffer staging;
static VkImage image;
static VkBufferImageCopy region;

static void create_buffers(void) {
    for (uint32_t i = 0; i < buffer_count; i++) buffers[i] = create_buffer_in(&places[i], USAGE, buffer_size);
}

static void prepare_buffers(uint32_t count, size_t size) {
    buffer_count = count;
    buffer_size = size;
    create_payload(count * size, size < PAGE ? size : PAGE);
    staging = create_host_buffer(payload.size);
    buffers = allocate(count, sizeof *buffers);
    places = allocate(count, sizeof *places);
    create_buffers();
}

static void prepare_small_writes(uint32_t count) {
    prepare_buffers(count, SMALL_WRITE);
}

static void prepare_small_buffers(uint32_t count) {
    prepare_buffers(count, SMALL_BUFFER);
}

static void prepare_large_buffer(uint32_t mebibytes) {
    prepare_buffers(1, (size_t)mebibytes * MIB);
}

static void write_frame(uint32_t number) {
    (void)number;
    VkCommandBuffer commands = begin_commands(0);
    barrier(commands, IN_COPY, IN_COPY);
    for (uint32_t i = 0; i < buffer_count; i++) {
        size_t offset = i * buffer_size;
        memcpy((char *)staging.mapped + offset, (const char *)payload.data + offset, buffer_size);
        vk.CmdCopyBuffer(commands, staging.handle, buffers[i], 1, &(VkBufferCopy){offset, 0, buffer_size});
    }
    finish_and_submit(commands);
}

static void create_frame(uint32_t number) {
    for (uint32_t i = 0; i < buffer_count; i++) vk.DestroyBuffer(device, buffers[i], NULL);
    create_buffers();
    write_frame(number);
}

static void copy_buffers(VkCommandBuffer commands, VkBuffer destination) {
    for (uint32_t i = 0; i < buffer_count; i++) {
        vk.CmdCopyBuffer(commands, buffers[i], destination, 1, &(VkBufferCopy){0, i * buffer_size, buffer_size});
    }
}

static void check_buffers(uint32_t number) {
    (void)number;
    check_payload(read_back(payload.size, copy_buffers));
}

static void prepare_texture(uint32_t mebibytes) {
    create_payload((size_t)mebibytes * MIB, PAGE);
    staging = create_host_buffer(payload.size);
    VkExtent2D extent = {UPLOAD_WIDTH, (uint32_t)(payload.size / UPLOAD_ROW)};
    VkImageUsageFlags usage =
        VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
    image = create_image_in(&(Allocation){0}, VK_FORMAT_R8G8B8A8_UNORM, usage, extent);
    region = texel_region(extent, 0);
}

static void texture_frame(uint32_t number) {
    (void)number;
    memcpy(staging.mapped, payload.data, payload.size);
    VkCommandBuffer commands = begin_commands(0);
    change_layout(commands, image, VK_IMAGE_LAYOUT_UNDEFINED, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
    vk.CmdCopyBufferToImage(commands, staging.handle, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
    finish_and_submit(commands);
}

static void copy_texture(VkCommandBuffer commands, VkBuffer destination) {
    change_layout(commands, image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
    vk.CmdCopyImageToBuffer(commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, destination, 1, &region);
}

static void check_texture(uint32_t number) {
    (void)number;
    check_payload(read_back(payload.size, copy_texture));
}

EXPORT const Case case_small_writes = {prepare_small_writes, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_large_writes = {prepare_large_buffer, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_mapped_uploads = {prepare_large_buffer, create_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_create_buffers = {prepare_small_buffers, create_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_texture_writes = {prepare_texture, texture_frame, check_texture, .before = stamp_payload};
