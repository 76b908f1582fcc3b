// Released objects are kept for the next ones like them. Nothing of their past may show.
#include <string.h>

#include "harness.h"

static void release_when_idle(void *handle) {
    wait_for_queue();
    release_now(handle);
}

TEST(a_buffer_like_a_released_one_is_zero) {
    const WGPUBufferUsage usages[] = {WGPUBufferUsage_CopySrc, WGPUBufferUsage_MapRead};
    for (size_t i = 0; i < 2 * COUNT(usages); i++) {
        WGPUBuffer buffer = make_buffer(usages[i / 2] | WGPUBufferUsage_CopyDst, 8);
        wgpuQueueWriteBuffer(queue, buffer, 0, (uint32_t[]){1, 2}, 8);
        wait_for_queue();
        if (i % 2) wgpuBufferDestroy(buffer);
        release_when_idle(buffer);
        CHECK_BUFFER(make_buffer(usages[i / 2] | WGPUBufferUsage_CopyDst, 8), 0, 0);
    }
}

TEST(a_texture_like_a_released_one_is_zero) {
    for (int destroy = 0; destroy < 2; destroy++) {
        WGPUTexture texture = TEXTURE(.size = {2, 1, 1});
        write_texture(texture, (uint32_t[]){RED, BLUE});
        if (destroy) wgpuTextureDestroy(texture);
        release_when_idle(texture);
        CHECK_TEXTURE(TEXTURE(.size = {2, 1, 1}), 0, 0);
    }
}

TEST(a_buffer_mapped_at_creation_is_zero_whatever_was_uploaded_before) {
    const size_t size = 3 << 20;
    for (uint32_t round = 0; round < 4; round++) {
        WGPUBuffer buffer = make_mapped(WGPUBufferUsage_CopySrc, size);
        uint8_t *mapped = wgpuBufferGetMappedRange(buffer, 0, size), *data = pattern(size, round);
        CHECK_ZEROS(mapped, size);
        memcpy(mapped, data, size);
        wgpuBufferUnmap(buffer);
        CHECK_BYTES(read_buffer(buffer), data, size);
    }
}

TEST(a_group_like_a_released_one_binds_what_it_is_given) {
    WGPUComputePipeline pipeline = COMPUTE(INCREMENT_WGSL);
    WGPUBindGroupLayout layout = LAYOUT_OF(pipeline, 0);
    WGPUBuffer buffers[] = {make_storage(260), make_storage(260)};
    for (uint32_t i = 0; i < 7; i++) {
        WGPUBindGroup group = GROUP(layout, {.buffer = buffers[i % 2], .offset = 256 * (i / 2 % 2), .size = 4});
        dispatch(pipeline, group, 1);
        release_when_idle(group);
    }
    const uint32_t *first = read_buffer(buffers[0]), *second = read_buffer(buffers[1]);
    CHECK(first[0] == 2 && first[64] == 2 && second[0] == 2 && second[64] == 1);
}
