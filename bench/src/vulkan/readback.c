// Bringing results back to the CPU.
#include "driver.h"

Readback begin_readback(size_t size) {
    HostBuffer host = create_host_buffer(size);
    VkCommandBuffer commands = begin_commands(0);
    full_barrier(commands);
    return (Readback){commands, host.handle, host.mapped};
}

const void *finish_readback(Readback readback) {
    run_now(readback.commands);
    return readback.mapped;
}

const void *read_buffer(VkBuffer buffer, size_t size) {
    Readback readback = begin_readback(size);
    vk.CmdCopyBuffer(readback.commands, buffer, readback.buffer, 1, &(VkBufferCopy){.size = size});
    return finish_readback(readback);
}

const void *read_image(VkImage image, VkImageLayout layout, VkExtent2D size) {
    Readback readback = begin_readback(sizeof(uint32_t) * size.width * size.height);
    VkBufferImageCopy region = texel_region(size, 0);
    VkImageLayout readable = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
    change_layout(readback.commands, image, layout, readable);
    vk.CmdCopyImageToBuffer(readback.commands, image, readable, readback.buffer, 1, &region);
    return finish_readback(readback);
}
