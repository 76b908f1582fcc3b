#include <string.h>

#include "harness.h"

#define WORDS(...) BUFFER_OF(0, uint32_t, __VA_ARGS__)

TEST(between_offsets) {
    WGPUBuffer source = WORDS(1, 2, 3, 4), destination = WORDS(5, 6, 7, 8, 9);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 4, destination, 0, 4);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 8, destination, 8, 8);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 16, destination, 20, 0);
    submit(encoder);
    CHECK_BUFFER(destination, 2, 6, 3, 4, 9);
}

TEST(clearing_ranges) {
    WGPUBuffer buffer = WORDS(1, 2, 3, 4, 5);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderClearBuffer(encoder, buffer, 0, 0);
    wgpuCommandEncoderClearBuffer(encoder, buffer, 4, 4);
    wgpuCommandEncoderClearBuffer(encoder, buffer, 12, WGPU_WHOLE_SIZE);
    submit(encoder);
    CHECK_BUFFER(buffer, 1, 0, 3, 0, 0);
}

TEST(overlapping_writes_land_in_order) {
    WGPUBuffer buffer = WORDS(1, 1, 1, 1);
    uint32_t words[] = {2, 2};
    wgpuQueueWriteBuffer(queue, buffer, 4, words, 8);
    // The data is taken during the call.
    words[0] = words[1] = 3;
    wgpuQueueWriteBuffer(queue, buffer, 8, words, 8);
    wgpuQueueWriteBuffer(queue, buffer, 16, words, 0);
    CHECK_BUFFER(buffer, 1, 2, 3, 3);
}

TEST(one_large_write) {
    size_t size = (24 << 20) + 4;
    const uint8_t *data = pattern(size, 1);
    CHECK_BYTES(read_buffer(make_buffer_with(0, data, size)), data, size);
}

TEST(many_writes_of_mixed_sizes_across_submits) {
    enum { SIZE = 1 << 20, WRITES = 600 };
    const uint8_t *data = pattern(SIZE, 2);
    uint8_t *expected = scratch(SIZE);
    WGPUBuffer buffer = make_storage(SIZE);
    for (size_t i = 0; i < WRITES; i++) {
        size_t size = (size_t)4 << i % 17, offset = i * 7919 * 4 % (SIZE - size);
        wgpuQueueWriteBuffer(queue, buffer, offset, data + i, size);
        memcpy(expected + offset, data + i, size);
        if (i % 50 == 0) wgpuQueueSubmit(queue, 0, NULL);
    }
    CHECK_BYTES(read_buffer(buffer), expected, SIZE);
}
