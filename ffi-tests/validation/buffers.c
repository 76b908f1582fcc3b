#include "shorthand.h"
#include "verdict.h"

#define READ WGPUMapMode_Read
#define WRITE WGPUMapMode_Write
#define REST WGPU_WHOLE_MAP_SIZE

TEST(usage) {
    EXPECT("buffer/no-usage", make_buffer(BUFFER_USE(None), 4));
    for (WGPUBufferUsage other = BUFFER_USE(MapRead); other <= BUFFER_USE(QueryResolve); other <<= 1) {
        in_case("usage 0x%x", (int)other);
        EXPECT(other & (BUFFER_USE(MapRead) | BUFFER_USE(CopyDst)) ? OK : "buffer/map-usage",
               make_buffer(BUFFER_USE(MapRead) | other, 4));
        EXPECT(other & (BUFFER_USE(MapWrite) | BUFFER_USE(CopySrc)) ? OK : "buffer/map-usage",
               make_buffer(BUFFER_USE(MapWrite) | other, 4));
    }
}

TEST(size) {
    EXPECT(OK, make_buffer(BUFFER_USE(Vertex), 0));
    EXPECT(OK, make_buffer(BUFFER_USE(Vertex), limits.maxBufferSize));
    EXPECT("buffer/size-limit", make_buffer(BUFFER_USE(Vertex), limits.maxBufferSize + 1));
    EXPECT("buffer/size-limit", make_buffer(BUFFER_USE(Vertex), WGPU_WHOLE_SIZE));
}

TEST(failing_to_map_at_creation_returns_null) {
    EXPECT_LOG(OK, CHECK(make_mapped(BUFFER_USE(Vertex), 4)));
    EXPECT_LOG("buffer/mapped-at-creation-size", CHECK(!make_mapped(BUFFER_USE(Vertex), 6)));
    EXPECT_LOG("map/out-of-memory", CHECK(!make_mapped(BUFFER_USE(Vertex), 1ull << 62)));
}

TEST(an_invalid_buffer_can_still_be_mapped_at_creation) {
    WGPUBuffer buffer;
    EXPECT("buffer/no-usage", buffer = make_mapped(BUFFER_USE(None), 16));
    CHECK_ZEROS(wgpuBufferGetMappedRange(buffer, 0, REST), 16);
    EXPECT(OK, wgpuBufferUnmap(buffer));
}

TEST(map_modes) {
    WGPUBuffer readable = make_buffer(BUFFER_USE(MapRead), 16), writable = make_buffer(BUFFER_USE(MapWrite), 16);
    EXPECT_MAP(OK, readable, READ, 0, 16);
    EXPECT_MAP(OK, writable, WRITE, 0, 16);
    EXPECT_MAP("map/usage", readable, WRITE, 0, 16);
    EXPECT_MAP("map/usage", writable, READ, 0, 16);
    EXPECT_MAP("map/mode", readable, WGPUMapMode_None, 0, 16);
    EXPECT_MAP("map/mode", readable, READ | WRITE, 0, 16);
}

TEST(map_ranges) {
    WGPUBuffer buffer = make_buffer(BUFFER_USE(MapRead), 32);
    EXPECT_MAP(OK, buffer, READ, 8, 4);
    EXPECT_MAP("map/offset-alignment", buffer, READ, 4, 4);
    EXPECT_MAP("map/size-alignment", buffer, READ, 8, 2);
    EXPECT_MAP("map/size-alignment", make_buffer(BUFFER_USE(MapRead), 30), READ, 0, REST);
    EXPECT_MAP(OK, buffer, READ, 8, 24);
    EXPECT_MAP("map/range", buffer, READ, 8, 28);
    EXPECT_MAP(OK, buffer, READ, 32, REST);
    EXPECT_MAP("map/range", buffer, READ, 40, REST);
    EXPECT_MAP("map/range", buffer, READ, SIZE_MAX - 7, 16);
    EXPECT_MAP("map/range", buffer, READ, 8, SIZE_MAX - 3);
}

TEST(only_an_available_buffer_can_be_mapped) {
    WGPUBuffer buffer = make_mapped(BUFFER_USE(MapRead), 16);
    EXPECT_MAP("queue/mapped", buffer, READ, 0, 16);
    CHECK_EQ(wgpuBufferGetMapState(buffer), WGPUBufferMapState_Mapped);
    wgpuBufferUnmap(buffer);
    EXPECT_MAP(OK, buffer, READ, 0, 16);
    wgpuBufferDestroy(buffer);
    EXPECT_MAP("queue/destroyed", buffer, READ, 0, 16);
}

TEST(a_pending_map_gives_no_range_and_can_be_aborted) {
    WGPUBuffer buffer = make_buffer(BUFFER_USE(MapWrite), 16);
    Outcome outcome = {0};
    WGPUFuture future = wgpuBufferMapAsync(buffer, WRITE, 0, 16, on_map(&outcome, WAIT));
    EXPECT_LOG("map/not-mapped", CHECK(!wgpuBufferGetMappedRange(buffer, 0, 16)));
    wgpuBufferUnmap(buffer);
    wait_for(future);
    CHECK_EQ(outcome.status, WGPUMapAsyncStatus_Aborted);
    CHECK_RULE(outcome.message, "map/aborted");
}

TEST(mapping_on_a_lost_device_is_aborted, .loses_device = true) {
    WGPUBuffer buffer = make_buffer(BUFFER_USE(MapRead), 16);
    wgpuDeviceDestroy(device);
    Outcome outcome = {0};
    wait_for(wgpuBufferMapAsync(buffer, READ, 0, 16, on_map(&outcome, WAIT)));
    CHECK_EQ(outcome.status, WGPUMapAsyncStatus_Aborted);
    CHECK_RULE(outcome.message, "device/lost");
}

typedef enum { GET, WRITE_RANGE, GET_CONST, READ_RANGE, WAYS } Way;

static bool reaches(Way way, WGPUBuffer buffer, size_t offset, size_t size) {
    char data[64] = {0};
    switch (way) {
    case GET: return wgpuBufferGetMappedRange(buffer, offset, size);
    case GET_CONST: return wgpuBufferGetConstMappedRange(buffer, offset, size);
    case READ_RANGE: return wgpuBufferReadMappedRange(buffer, offset, data, size) == WGPUStatus_Success;
    default: return wgpuBufferWriteMappedRange(buffer, offset, data, size) == WGPUStatus_Success;
    }
}
#define REACH(verdict, ...) EXPECT_LOG(verdict, CHECK_EQ(reaches(__VA_ARGS__), (verdict) == OK))

// 64 bytes, of which 16 to 48 are mapped.
static WGPUBuffer partly_mapped(WGPUMapMode mode) {
    WGPUBuffer buffer = make_buffer(mode == READ ? BUFFER_USE(MapRead) : BUFFER_USE(MapWrite), 64);
    CHECK_EQ(map_buffer(buffer, mode, 16, 32), WGPUMapAsyncStatus_Success);
    return buffer;
}

TEST(a_range_lies_in_the_mapping) {
    for (Way way = 0; way < WAYS; way++) {
        in_case("way %d", way);
        WGPUBuffer buffer = partly_mapped(WRITE);
        REACH("map/offset-alignment", way, buffer, 20, 4);
        REACH("map/size-alignment", way, buffer, 16, 2);
        REACH("map/outside-mapping", way, buffer, 8, 12);
        REACH("map/outside-mapping", way, buffer, 16, 36);
        REACH("map/range", way, buffer, SIZE_MAX - 7, 32);
        if (way == GET || way == GET_CONST) {
            // The rest of the buffer, and not of the mapping.
            REACH("map/outside-mapping", way, buffer, 16, REST);
        } else {
            REACH("argument/count", way, buffer, 16, REST);
        }
        REACH(OK, way, buffer, 16, 32);
        wgpuBufferUnmap(buffer);
        REACH("map/not-mapped", way, buffer, 16, 32);
        REACH(way < GET_CONST ? "map/read-only" : OK, way, partly_mapped(READ), 16, 32);
    }
}

TEST(only_reading_may_overlap) {
    for (Way way = 0; way < WAYS; way++) {
        for (Way first = GET; first <= GET_CONST; first += GET_CONST) {
            in_case("way %d after %d", way, first);
            WGPUBuffer buffer = partly_mapped(WRITE);
            REACH(OK, first, buffer, 24, 8);
            REACH(first == GET || way < GET_CONST ? "map/overlap" : OK, way, buffer, 16, 12);
            REACH(OK, way, buffer, 16, 8);
            REACH(OK, way, buffer, 32, 8);
        }
    }
}

TEST(failing_to_map_at_creation_comes_before_any_device_error) {
    // The size is over the limit too, and EXPECT_LOG admits no device error.
    EXPECT_LOG("map/out-of-memory", CHECK(!make_mapped(BUFFER_USE(CopySrc), 1ull << 62)));
}
