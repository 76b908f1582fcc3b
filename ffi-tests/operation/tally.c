#include "tally.h"

static const char *const CODE = WGSL(
    struct Point {
        @builtin(position) position: vec4f,
        @location(0) @interpolate(flat) signature: vec3u,
    }
    @group(0) @binding(0) var<storage, read_write> result: array<atomic<u32>, 4>;
    @vertex fn point(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32,
                     @location(0) value: u32) -> Point {
        return Point(vec4f(0, 0, 0, 1), vec3u(vertex, instance, value));
    }
    @fragment fn record(point: Point) -> @location(0) vec4f {
        atomicAdd(&result[0], 1);
        atomicOr(&result[1], 1u << point.signature.x);
        atomicOr(&result[2], 1u << point.signature.y);
        atomicAdd(&result[3], point.signature.z);
        return vec4f(1);
    }
);

Tally begin_tally(void) {
    uint32_t values[16];
    for (uint32_t i = 0; i < COUNT(values); i++) values[i] = 100 + i;
    WGPUVertexBufferLayout layout = {
        .stepMode = WGPUVertexStepMode_Vertex,
        .arrayStride = 4,
        .attributeCount = 1,
        .attributes = &(WGPUVertexAttribute){.format = WGPUVertexFormat_Uint32},
    };
    Tally tally = {
        .pipeline = RENDER(CODE, .buffer_count = 1, .buffers = &layout,
                           .primitive.topology = WGPUPrimitiveTopology_PointList),
        .vertices = make_buffer_with(WGPUBufferUsage_Vertex, values, sizeof values),
        .result = make_storage(16),
        .encoder = begin_commands(),
    };
    tally.group = GROUP(LAYOUT_OF(tally.pipeline, 0), {.buffer = tally.result});
    tally.pass = begin_render(tally.encoder, make_target(1, 1));
    wgpuRenderPassEncoderSetPipeline(tally.pass, tally.pipeline);
    wgpuRenderPassEncoderSetBindGroup(tally.pass, 0, tally.group, 0, NULL);
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 0, WGPU_WHOLE_SIZE);
    return tally;
}

WGPURenderBundleEncoder begin_tally_bundle(const Tally *tally) {
    WGPURenderBundleEncoder bundle = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(bundle, tally->pipeline);
    wgpuRenderBundleEncoderSetBindGroup(bundle, 0, tally->group, 0, NULL);
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, 0, tally->vertices, 0, WGPU_WHOLE_SIZE);
    return bundle;
}

WGPUBuffer end_tally(const Tally *tally) {
    end_and_submit(tally->pass, tally->encoder);
    return tally->result;
}
