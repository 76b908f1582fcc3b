// Vertex, index and indirect buffers, in passes and in bundles.
#include "pass.h"

#define REST WGPU_WHOLE_SIZE
#define UINT16 WGPUIndexFormat_Uint16
#define UINT32 WGPUIndexFormat_Uint32

static WGPUBuffer vertices(uint64_t size) { return make_buffer(BUFFER_USE(Vertex), size); }
static WGPUBuffer indices(uint64_t size) { return make_buffer(BUFFER_USE(Index), size); }
static WGPUBuffer arguments(uint64_t size) { return make_buffer(BUFFER_USE(Indirect), size); }

TEST(setting_vertex_buffers) {
#define SET_VERTICES(verdict, ...) IN_DRAWING(verdict, DRAWING(SetVertexBuffer, __VA_ARGS__))
    SET_VERTICES(OK, limits.maxVertexBuffers - 1, vertices(16), 4, 12);
    SET_VERTICES("vertex-buffer/slot", limits.maxVertexBuffers, vertices(16), 0, REST);
    SET_VERTICES("vertex-buffer/slot", limits.maxVertexBuffers, NULL, 0, REST);
    SET_VERTICES("vertex-buffer/usage", 0, indices(16), 0, REST);
    SET_VERTICES("vertex-buffer/alignment", 0, vertices(16), 2, 4);
    SET_VERTICES("vertex-buffer/range", 0, vertices(16), 4, 13);
    SET_VERTICES(OK, 0, vertices(16), 16, REST);
    SET_VERTICES("vertex-buffer/range", 0, vertices(16), 20, REST);
    SET_VERTICES(OK, 0, NULL, 0, REST);
    SET_VERTICES("vertex-buffer/range", 0, NULL, 0, 4);
}

TEST(setting_index_buffers) {
#define SET_INDICES(verdict, ...) IN_DRAWING(verdict, DRAWING(SetIndexBuffer, __VA_ARGS__))
    SET_INDICES(OK, indices(16), UINT16, 2, 14);
    SET_INDICES("index-buffer/range", indices(16), UINT16, 2, 15);
    SET_INDICES(OK, indices(16), UINT16, 16, REST);
    SET_INDICES("index-buffer/range", indices(16), UINT16, 18, REST);
    SET_INDICES("index-buffer/alignment", indices(16), UINT16, 1, 4);
    SET_INDICES("index-buffer/alignment", indices(16), UINT32, 2, 4);
    SET_INDICES("index-buffer/usage", vertices(16), UINT16, 0, REST);
    SET_INDICES("index-buffer/format", indices(16), WGPUIndexFormat_Undefined, 0, REST);
}

TEST(a_pipeline_is_set_and_bundles_unset_it) {
    Program program = make_program(NULL, "", "");
    IN_ANY_PASS(OK, run(program));
    IN_ANY_PASS("pipeline/not-set", launch());
    IN_RENDER("pipeline/not-set", run(program); execute(finish_bundle(begin_bundle())); launch());
    IN_RENDER("pipeline/not-set", run(program); wgpuRenderPassEncoderExecuteBundles(pass.render, 0, NULL); launch());
}

// Slot 0 is a hole. Slot 1 has room for three vertices, and slot 2 for two instances.
static void prepare(WGPURenderPipeline pipeline) {
    DRAWING(SetPipeline, pipeline);
    DRAWING(SetVertexBuffer, 1, vertices(64), 8, 2 * 16 + 8);
    DRAWING(SetVertexBuffer, 2, vertices(8), 0, REST);
    DRAWING(SetIndexBuffer, indices(64), UINT16, 4, 13);
}

TEST(draws_stay_in_their_buffers) {
    WGPURenderPipeline pipeline = RENDER(
        IDLE_WGSL, BUFFERS({.stepMode = WGPUVertexStepMode_Undefined},
                           {.arrayStride = 16, ATTRIBUTE(Float32, .offset = 4)},
                           {.arrayStride = 4, .stepMode = WGPUVertexStepMode_Instance,
                            ATTRIBUTE(Float32, .shaderLocation = 1)}));
#define DRAW(verdict, ...) IN_DRAWING(verdict, prepare(pipeline); DRAWING(__VA_ARGS__))
    DRAW(OK, Draw, 3, 2, 0, 0);
    DRAW("draw/vertex-range", Draw, 3, 2, 1, 0);
    DRAW("draw/vertex-range", Draw, 2, 1, UINT32_MAX, 0);
    DRAW("draw/instance-range", Draw, 3, 2, 0, 1);
    DRAW(OK, DrawIndexed, 5, 2, 1, 0, 0);
    DRAW("draw/index-range", DrawIndexed, 5, 2, 2, 0, 0);
    DRAW("draw/index-range", DrawIndexed, 2, 1, UINT32_MAX, 0, 0);
    DRAW("draw/instance-range", DrawIndexed, 3, 3, 0, 0, 0);
    IN_DRAWING("draw/missing-vertex-buffer", DRAWING(SetPipeline, pipeline); launch());
    IN_DRAWING("draw/missing-vertex-buffer", prepare(pipeline); launch(); DRAWING(SetVertexBuffer, 2, NULL, 0, 0);
               launch());
}

TEST(indexed_draws_need_indices_of_the_strips_format) {
    WGPURenderPipeline list = RENDER(IDLE_WGSL);
    IN_DRAWING("draw/missing-index-buffer", DRAWING(SetPipeline, list); DRAWING(DrawIndexed, 0, 0, 0, 0, 0));
    IN_DRAWING("draw/missing-index-buffer", DRAWING(SetPipeline, list); DRAWING(DrawIndexedIndirect, arguments(20), 0));
    for (WGPUIndexFormat format = WGPUIndexFormat_Undefined; format <= UINT32; format++) {
        WGPURenderPipeline pipeline =
            RENDER(IDLE_WGSL,
                   .primitive = {.topology = WGPUPrimitiveTopology_TriangleStrip, .stripIndexFormat = format});
        DRAW(OK, Draw, 3, 1, 0, 0);
        DRAW(format == UINT16 ? OK : "draw/strip-index-format", DrawIndexed, 3, 1, 0, 0, 0);
    }
}

TEST(indirect_arguments) {
    Program program = make_program(NULL, "", "");
    WGPURenderPipeline pipeline = program.render;
    // The buffer is `spare` bytes longer than the arguments.
    struct {
        const char *verdict;
        WGPUBuffer (*make)(uint64_t);
        uint64_t spare, offset;
    } rows[] = {
        {OK, arguments, 4, 4},
        {"indirect/range", arguments, 3, 4},
        {"indirect/range", arguments, 4, UINT64_MAX - 3},
        {"indirect/offset-alignment", arguments, 4, 2},
        {"indirect/usage", vertices, 4, 4},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        uint64_t spare = rows[i].spare, offset = rows[i].offset;
        IN_COMPUTE(rows[i].verdict, set_program(program);
                   wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass.compute, rows[i].make(12 + spare), offset));
        DRAW(rows[i].verdict, DrawIndirect, rows[i].make(16 + spare), offset);
        DRAW(rows[i].verdict, DrawIndexedIndirect, rows[i].make(20 + spare), offset);
    }
}
