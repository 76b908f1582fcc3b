// Bytes go into buffers and textures through a staging buffer that lives on, which one thread fills.
#include "driver.h"

#include <string.h>

#define USAGE \
    (VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT)

static VkBuffer *buffers;
static Allocation *places;
static HostBuffer staging;
static VkImage image;
static VkExtent2D extent;
static VkBufferImageCopy region;

static void create_buffers(void) {
    for (uint32_t i = 0; i < buffer_count; i++) buffers[i] = create_buffer_in(&places[i], USAGE, buffer_size);
}

void create_upload_buffers(void) {
    staging = create_host_buffer(payload.size);
    buffers = allocate(buffer_count, sizeof *buffers);
    places = allocate(buffer_count, sizeof *places);
    create_buffers();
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

static void check_buffers(uint32_t number) {
    (void)number;
    Readback readback = begin_readback(payload.size);
    for (uint32_t i = 0; i < buffer_count; i++) {
        VkBufferCopy copy = {0, i * buffer_size, buffer_size};
        vk.CmdCopyBuffer(readback.commands, buffers[i], readback.buffer, 1, &copy);
    }
    check_payload(finish_readback(readback));
}

void create_upload_texture(uint32_t height) {
    staging = create_host_buffer(payload.size);
    extent = (VkExtent2D){UPLOAD_WIDTH, height};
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

static void check_texture(uint32_t number) {
    (void)number;
    check_payload(read_image(image, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, extent));
}

EXPORT const Case case_small_writes = {prepare_small_writes, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_large_writes = {prepare_large_buffer, write_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_mapped_uploads = {prepare_large_buffer, create_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_create_buffers = {prepare_small_buffers, create_frame, check_buffers, .before = stamp_payload};
EXPORT const Case case_texture_writes = {prepare_large_texture, texture_frame, check_texture, .before = stamp_payload};
