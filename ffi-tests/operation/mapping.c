#include <string.h>

#include "harness.h"

static const WGPUBufferUsage READABLE = WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst;
static const WGPUBufferUsage WRITABLE = WGPUBufferUsage_MapWrite | WGPUBufferUsage_CopySrc;

static WGPUBuffer mapped_for(WGPUMapMode mode, size_t offset, size_t size) {
    WGPUBuffer buffer = make_buffer(mode == WGPUMapMode_Read ? READABLE : WRITABLE, 64);
    CHECK_EQ(map_buffer(buffer, mode, offset, size), WGPUMapAsyncStatus_Success);
    return buffer;
}

TEST(a_map_sees_earlier_writes_with_no_submit) {
    WGPUBuffer buffer = make_buffer(READABLE, 12);
    wgpuQueueWriteBuffer(queue, buffer, 0, (uint32_t[]){1, 2}, 8);
    CHECK_BUFFER(buffer, 1, 2, 0);
    wgpuQueueWriteBuffer(queue, buffer, 4, (uint32_t[]){3, 4}, 8);
    CHECK_BUFFER(buffer, 1, 3, 4);
}

TEST(offsets_count_from_the_start_of_the_buffer) {
    WGPUBuffer buffer = make_buffer(READABLE, 64);
    const uint8_t *data = pattern(64, 1);
    wgpuQueueWriteBuffer(queue, buffer, 0, data, 64);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Read, 24, WGPU_WHOLE_MAP_SIZE), WGPUMapAsyncStatus_Success);
    const void *range = wgpuBufferGetConstMappedRange(buffer, 32, WGPU_WHOLE_MAP_SIZE);
    CHECK_BYTES(range, data + 32, 32);
    CHECK_EQ((uintptr_t)range % 16, 0);
}

TEST(written_ranges_reach_the_gpu_and_the_next_map) {
    WGPUBuffer buffer = make_buffer(WRITABLE, 24);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Write, 8, 16), WGPUMapAsyncStatus_Success);
    *(uint32_t *)wgpuBufferGetMappedRange(buffer, 8, 4) = 1;
    CHECK_EQ(wgpuBufferWriteMappedRange(buffer, 16, (uint32_t[]){2, 3}, 8), WGPUStatus_Success);
    wgpuBufferUnmap(buffer);
    CHECK_BUFFER(buffer, 0, 0, 1, 0, 2, 3);

    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Write, 0, 24), WGPUMapAsyncStatus_Success);
    CHECK_BYTES(wgpuBufferGetMappedRange(buffer, 0, 24), ((uint32_t[]){0, 0, 1, 0, 2, 3}), 24);
}

TEST(any_usage_can_be_mapped_at_creation) {
    const WGPUBufferUsage usages[] = {READABLE, WRITABLE, WGPUBufferUsage_Vertex | WGPUBufferUsage_CopySrc};
    for (size_t i = 0; i < COUNT(usages); i++) {
        in_case("usage %zu", i);
        WGPUBuffer buffer = make_mapped(usages[i], 16);
        CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Mapped);
        uint32_t *words = wgpuBufferGetMappedRange(buffer, 8, WGPU_WHOLE_MAP_SIZE);
        CHECK_ZEROS(words, 8);
        words[1] = 5;
        wgpuBufferUnmap(buffer);
        CHECK_BUFFER(buffer, 0, 0, 0, 5);
    }
}

TEST(a_write_map_sees_what_was_written_at_creation) {
    WGPUBuffer buffer = make_mapped(WRITABLE, 4);
    CHECK_EQ(wgpuBufferWriteMappedRange(buffer, 0, "data", 4), WGPUStatus_Success);
    wgpuBufferUnmap(buffer);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Write, 0, 4), WGPUMapAsyncStatus_Success);
    CHECK_BYTES(wgpuBufferGetConstMappedRange(buffer, 0, 4), "data", 4);
}

TEST(empty_buffers_and_ranges_map) {
    CHECK(wgpuBufferGetMappedRange(make_mapped(WGPUBufferUsage_Uniform, 0), 0, 0));
    CHECK_EQ(map_buffer(make_buffer(READABLE, 0), WGPUMapMode_Read, 0, WGPU_WHOLE_MAP_SIZE),
             WGPUMapAsyncStatus_Success);
    CHECK(wgpuBufferGetConstMappedRange(mapped_for(WGPUMapMode_Read, 64, 0), 64, 0));
}

TEST(an_invalid_buffer_still_maps_at_creation) {
    WGPUBuffer buffer;
    EXPECT_INVALID(buffer = make_mapped(WGPUBufferUsage_MapRead | WGPUBufferUsage_MapWrite, 16));
    CHECK_ZEROS(wgpuBufferGetMappedRange(buffer, 0, 16), 16);
}

TEST(an_impossible_mapping_at_creation_gives_null) {
    CHECK(!make_mapped(WGPUBufferUsage_CopySrc, UINT64_C(1) << 62));
    check_device_works();
}

TEST(the_state_follows_the_callback) {
    WGPUBuffer buffer = make_buffer(READABLE, 4);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Unmapped);
    Outcome mapped = {0};
    WGPUFuture future = wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(&mapped, WAIT));
    wait_for_queue();
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Pending);
    CHECK(!wgpuBufferGetConstMappedRange(buffer, 0, 4));
    wait_for(future);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Mapped);
    CHECK_EQ(strlen(mapped.message), 0);
    wgpuBufferUnmap(buffer);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Unmapped);
    CHECK(!wgpuBufferGetConstMappedRange(buffer, 0, 4));
}

TEST(unmapping_aborts_a_pending_map_but_not_the_next) {
    WGPUBuffer buffer = make_buffer(READABLE, 4);
    Outcome first = {0}, second = {0};
    WGPUFuture aborted = wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(&first, WAIT));
    wgpuBufferUnmap(buffer);
    wait_for(wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, 4, on_map(&second, WAIT)));
    wait_for(aborted);
    CHECK_EQ(first.status, WGPUMapAsyncStatus_Aborted);
    CHECK(strlen(first.message) > 0);
    CHECK_EQ(second.status, WGPUMapAsyncStatus_Success);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Mapped);
}

TEST(destroying_aborts_a_pending_map_and_ends_a_finished_one) {
    WGPUBuffer pending = make_buffer(READABLE, 4), mapped = mapped_for(WGPUMapMode_Read, 0, 64);
    Outcome outcome = {0};
    WGPUFuture future = wgpuBufferMapAsync(pending, WGPUMapMode_Read, 0, 4, on_map(&outcome, WAIT));
    wgpuBufferDestroy(pending);
    wgpuBufferDestroy(mapped);
    wait_for(future);
    CHECK_EQ(outcome.status, WGPUMapAsyncStatus_Aborted);
    CHECK_EQ(wgpuBufferGetMapState(mapped), WGPUBufferMapState_Unmapped);
    CHECK(!wgpuBufferGetConstMappedRange(mapped, 0, 4));
}

TEST(a_range_is_aligned_and_inside_the_mapping) {
    WGPUBuffer buffer = mapped_for(WGPUMapMode_Write, 16, 32);
    static const size_t outside[][2] = {{8, 16}, {40, 12}, {56, 0}, {20, 4}, {16, 2}, {24, SIZE_MAX - 7}};
    uint8_t bytes[64] = {0};
    for (size_t i = 0; i < COUNT(outside); i++) {
        size_t offset = outside[i][0], size = outside[i][1];
        in_case("%zu bytes at %zu", size, offset);
        CHECK(!wgpuBufferGetMappedRange(buffer, offset, size));
        CHECK(!wgpuBufferGetConstMappedRange(buffer, offset, size));
        CHECK_EQ(wgpuBufferReadMappedRange(buffer, offset, bytes, size), WGPUStatus_Error);
        CHECK_EQ(wgpuBufferWriteMappedRange(buffer, offset, bytes, size), WGPUStatus_Error);
    }
    CHECK(wgpuBufferGetMappedRange(buffer, 16, 32));
}

TEST(a_read_mapping_cannot_be_written) {
    WGPUBuffer buffer = mapped_for(WGPUMapMode_Read, 0, 64);
    CHECK(!wgpuBufferGetMappedRange(buffer, 0, 4));
    CHECK_EQ(wgpuBufferWriteMappedRange(buffer, 0, "data", 4), WGPUStatus_Error);
    CHECK_ZEROS(wgpuBufferGetConstMappedRange(buffer, 0, 4), 4);
}

TEST(nothing_may_overlap_a_mutable_range) {
    WGPUBuffer buffer = mapped_for(WGPUMapMode_Write, 0, 64);
    uint8_t bytes[16] = {0};
    CHECK(wgpuBufferGetMappedRange(buffer, 16, 16));
    CHECK(!wgpuBufferGetMappedRange(buffer, 24, 16));
    CHECK(!wgpuBufferGetMappedRange(buffer, 0, 64));
    CHECK(!wgpuBufferGetConstMappedRange(buffer, 8, 12));
    CHECK_EQ(wgpuBufferReadMappedRange(buffer, 16, bytes, 4), WGPUStatus_Error);
    CHECK_EQ(wgpuBufferWriteMappedRange(buffer, 24, bytes, 16), WGPUStatus_Error);
    CHECK(wgpuBufferGetMappedRange(buffer, 0, 16));
    CHECK(wgpuBufferGetMappedRange(buffer, 32, 32));
}

TEST(const_ranges_may_overlap_only_each_other) {
    WGPUBuffer buffer = mapped_for(WGPUMapMode_Write, 0, 64);
    uint8_t bytes[16];
    CHECK(wgpuBufferGetConstMappedRange(buffer, 0, 32));
    CHECK(wgpuBufferGetConstMappedRange(buffer, 16, 32));
    CHECK_EQ(wgpuBufferReadMappedRange(buffer, 8, bytes, 16), WGPUStatus_Success);
    CHECK(!wgpuBufferGetMappedRange(buffer, 40, 16));
    CHECK_EQ(wgpuBufferWriteMappedRange(buffer, 0, bytes, 4), WGPUStatus_Error);
    CHECK(wgpuBufferGetMappedRange(buffer, 48, 16));
}

TEST(unmapping_forgets_the_ranges) {
    WGPUBuffer buffer = mapped_for(WGPUMapMode_Write, 0, 64);
    CHECK(wgpuBufferGetMappedRange(buffer, 0, 64));
    wgpuBufferUnmap(buffer);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Write, 0, 64), WGPUMapAsyncStatus_Success);
    CHECK(wgpuBufferGetMappedRange(buffer, 0, 64));
}
