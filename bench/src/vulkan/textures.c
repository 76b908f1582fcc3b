// Creating images with their views, in the memory of the last frame's.
#include "driver.h"

#define FORMAT VK_FORMAT_R32_UINT

typedef struct {
    Allocation place;
    VkImage image;
    VkImageView view;
} Slot;

static uint32_t slot_count;
static Slot *slots;

static void prepare(uint32_t count) {
    slot_count = count;
    slots = allocate(count, sizeof *slots);
}

static void frame(uint32_t number) {
    for (uint32_t i = 0; i < slot_count && number > 1; i++) {
        vk.DestroyImageView(device, slots[i].view, NULL);
        vk.DestroyImage(device, slots[i].image, NULL);
    }
    VkImageUsageFlags usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT |
                              VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    for (uint32_t i = 0; i < slot_count; i++) {
        slots[i].image = create_image_in(&slots[i].place, FORMAT, usage, (VkExtent2D){TEXTURE_SIDE, TEXTURE_SIDE});
        slots[i].view = create_view(slots[i].image, FORMAT);
    }
}

// All are cleared before any is read, so two that share memory show.
static void check(uint32_t number) {
    Readback readback = begin_readback(slot_count * sizeof(uint32_t));
    VkImageLayout layout = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    for (uint32_t i = 0; i < slot_count; i++) {
        VkClearColorValue colour = {.uint32 = {clear_value(number, i)}};
        clear_image(readback.commands, slots[i].image, colour, layout);
    }
    for (uint32_t i = 0; i < slot_count; i++) {
        VkBufferImageCopy region = texel_region((VkExtent2D){1, 1}, i * sizeof(uint32_t));
        vk.CmdCopyImageToBuffer(readback.commands, slots[i].image, layout, readback.buffer, 1, &region);
    }
    check_cleared(finish_readback(readback), slot_count, number);
}

EXPORT const Case case_create_textures = {prepare, frame, .check = check};
