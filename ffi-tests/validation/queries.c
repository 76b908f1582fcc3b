#include "pass.h"

#define OCCLUSION WGPUQueryType_Occlusion
#define TIMESTAMP WGPUQueryType_Timestamp
#define NONE WGPU_QUERY_SET_INDEX_UNDEFINED

TEST(counts) {
    EXPECT(OK, make_query_set(OCCLUSION, 0));
    EXPECT(OK, make_query_set(OCCLUSION, 4096));
    EXPECT("query/count", make_query_set(OCCLUSION, 4097));
}

static void begin(uint32_t index) { wgpuRenderPassEncoderBeginOcclusionQuery(pass.render, index); }
static void end(void) { wgpuRenderPassEncoderEndOcclusionQuery(pass.render); }

TEST(occlusion_queries) {
    WGPURenderPassDescriptor *counting = PASS_OF(ONE_COLOR, .occlusionQuerySet = make_query_set(OCCLUSION, 2));
    IN_PASS_OF(OK, counting, begin(1); end(); begin(0); end());
    IN_PASS_OF("query/index", counting, begin(2); end());
    IN_PASS_OF("occlusion/repeated", counting, begin(1); end(); begin(1); end());
    IN_PASS_OF("occlusion/active", counting, begin(0); begin(1); end(); end());
    IN_PASS_OF("occlusion/active", counting, begin(0));
    IN_PASS_OF("occlusion/not-active", counting, begin(0); end(); end());
    IN_RENDER("occlusion/no-query-set", begin(0); end());
}

#define WRITES(verdict, set, first, last)                                                                        \
    do {                                                                                                         \
        WGPUPassTimestampWrites writes = {NULL, set, first, last};                                               \
        ENCODE(verdict, record_render_pass(encoder, PASS_OF(ONE_COLOR, .timestampWrites = &writes)));            \
        ENCODE(verdict, record_compute_pass(encoder, &(WGPUComputePassDescriptor){.timestampWrites = &writes})); \
    } while (0)

TEST(timestamps, .features = {FEATURE(TimestampQuery)}) {
    WGPUQuerySet times = make_query_set(TIMESTAMP, 2), counts = make_query_set(OCCLUSION, 2);
    WRITES(OK, times, 1, 0);
    WRITES(OK, times, NONE, 1);
    WRITES(OK, times, 1, NONE);
    WRITES("query/timestamp-indices", times, NONE, NONE);
    WRITES("query/timestamp-indices", times, 1, 1);
    WRITES("query/index", times, 2, 0);
    WRITES("query/index", times, 0, 2);
    WRITES("query/type", counts, 0, 1);
    WRITES("argument/null", NULL, 0, 1);
    ENCODE(OK, wgpuCommandEncoderWriteTimestamp(encoder, times, 1));
    ENCODE("query/index", wgpuCommandEncoderWriteTimestamp(encoder, times, 2));
    ENCODE("query/type", wgpuCommandEncoderWriteTimestamp(encoder, counts, 0));
    ENCODE("query/type", record_render_pass(encoder, PASS_OF(ONE_COLOR, .occlusionQuerySet = times)));
}

TEST(resolving) {
    WGPUQuerySet set = make_query_set(OCCLUSION, 4);
    WGPUBuffer buffer = make_buffer(BUFFER_USE(QueryResolve), 256 + 24);
#define RESOLVE(verdict, ...) ENCODE(verdict, wgpuCommandEncoderResolveQuerySet(encoder, set, __VA_ARGS__))
    RESOLVE(OK, 1, 3, buffer, 256);
    RESOLVE(OK, 3, 0, buffer, 0);
    RESOLVE("query/index", 4, 0, buffer, 0);
    RESOLVE("query/resolve-count", 1, 4, buffer, 0);
    RESOLVE("query/resolve-count", 1, UINT32_MAX, buffer, 0);
    RESOLVE("query/resolve-range", 0, 4, buffer, 256);
    RESOLVE("query/resolve-alignment", 0, 1, buffer, 128);
    RESOLVE("query/resolve-usage", 0, 1, make_storage(8), 0);
}
