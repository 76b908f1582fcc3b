// The bytes that cases upload, and what must come back.
#include "content.h"

#include <stdlib.h>
#include <string.h>

enum { MIB = 1 << 20, PAGE = 4096, SMALL_WRITE = 16, SMALL_BUFFER = 256, TRIPLE_WORKGROUP = 64 };

Bytes payload;
uint32_t buffer_count;
size_t buffer_size;
uint32_t *tripled;

void create_payload(uint32_t count, size_t size) {
    free(payload.data);
    buffer_count = count;
    buffer_size = size;
    uint32_t *words = allocate(count, size);
    payload = (Bytes){words, count * size};
    for (uint32_t i = 0; i < payload.size / sizeof *words; i++) words[i] = noise(STREAM_PAYLOAD, i);
}

void stamp_payload(uint32_t frame) {
    size_t step = buffer_size < PAGE ? buffer_size : PAGE;
    for (size_t at = 0; at < payload.size; at += step) memcpy((char *)payload.data + at, &frame, sizeof frame);
}

static void check_multiple(const uint32_t *read, uint32_t factor) {
    const uint32_t *words = payload.data;
    for (size_t i = 0; i < payload.size / sizeof *words; i++) check_word("word", i, read[i], words[i] * factor);
}

void check_payload(const void *read) {
    check_multiple(read, 1);
}

void prepare_small_writes(uint32_t count) {
    create_payload(count, SMALL_WRITE);
    create_upload_buffers();
}

void prepare_small_buffers(uint32_t count) {
    create_payload(count, SMALL_BUFFER);
    create_upload_buffers();
}

void prepare_large_buffer(uint32_t mebibytes) {
    create_payload(1, (size_t)mebibytes * MIB);
    create_upload_buffers();
}

void prepare_large_texture(uint32_t mebibytes) {
    create_payload(1, (size_t)mebibytes * MIB);
    create_upload_texture((uint32_t)(payload.size / (UPLOAD_WIDTH * sizeof(uint32_t))));
}

void prepare_round_trip(uint32_t words) {
    operations = 1;
    create_payload(1, words * sizeof *tripled);
    tripled = allocate(words, sizeof *tripled);
    create_round_trip((words + TRIPLE_WORKGROUP - 1) / TRIPLE_WORKGROUP);
}

void check_tripled(uint32_t frame) {
    (void)frame;
    check_multiple(tripled, 3);
}
