// Direct draws, and how they fetch vertices and indices.
#include "harness.h"
#include "tally.h"

TEST(first_vertex_and_first_instance) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderDraw(tally.pass, 3, 2, 4, 1);
    CHECK_BUFFER(end_tally(&tally), 6, 0x70, 0x6, 2 * (104 + 105 + 106));
}

TEST(empty_draws_draw_nothing) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderDraw(tally.pass, 0, 1, 0, 0);
    wgpuRenderPassEncoderDraw(tally.pass, 1, 0, 0, 0);
    // Empty ranges at the very end, and empty buffers, are valid here but not in Vulkan.
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 64, 0);
    wgpuRenderPassEncoderSetIndexBuffer(tally.pass, make_buffer(WGPUBufferUsage_Index, 0), WGPUIndexFormat_Uint16,
                                        0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDrawIndexed(tally.pass, 0, 1, 0, 0, 0);
    CHECK_BUFFER(end_tally(&tally), 0, 0, 0, 0);
}

TEST(the_same_vertex_buffer_at_another_offset) {
    Tally tally = begin_tally();
    wgpuRenderPassEncoderDraw(tally.pass, 1, 1, 0, 0);
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, tally.vertices, 40, 4);
    wgpuRenderPassEncoderDraw(tally.pass, 1, 1, 0, 0);
    CHECK_BUFFER(end_tally(&tally), 2, 1, 1, 100 + 110);
}

TEST(first_index_and_a_negative_base_vertex) {
    Tally tally = begin_tally();
    WGPUBuffer indices = BUFFER_OF(WGPUBufferUsage_Index, uint32_t, 15, 15, 5, 9, 15);
    wgpuRenderPassEncoderSetIndexBuffer(tally.pass, indices, WGPUIndexFormat_Uint32, 4, 12);
    wgpuRenderPassEncoderDrawIndexed(tally.pass, 2, 1, 1, -2, 3);
    CHECK_BUFFER(end_tally(&tally), 2, 1 << 3 | 1 << 7, 1 << 3, 103 + 107);
}

TEST(the_same_index_buffer_in_another_format) {
    Tally tally = begin_tally();
    WGPUBuffer indices = BUFFER_OF(WGPUBufferUsage_Index, uint16_t, 1, 0, 2, 0);
    wgpuRenderPassEncoderSetIndexBuffer(tally.pass, indices, WGPUIndexFormat_Uint16, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDrawIndexed(tally.pass, 1, 1, 1, 0, 0);
    wgpuRenderPassEncoderSetIndexBuffer(tally.pass, indices, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDrawIndexed(tally.pass, 1, 1, 1, 0, 0);
    CHECK_BUFFER(end_tally(&tally), 2, 0x5, 1, 100 + 102);
}

TEST(a_strip_restarts_at_the_largest_index) {
    WGPURenderPipeline pipeline = RENDER(WGSL(
        @vertex fn ladder(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
            return vec4f(f32(i / 2) * 2 / 3 - 1, f32(i % 2) * 2 - 1, 0, 1);
        }
        @fragment fn white() -> @location(0) vec4f { return vec4f(1); }
    ), .primitive = {.topology = WGPUPrimitiveTopology_TriangleStrip, .stripIndexFormat = WGPUIndexFormat_Uint16});
    WGPUBuffer indices = BUFFER_OF(WGPUBufferUsage_Index, uint16_t, 0, 1, 2, 3, 0xffff, 4, 5, 6, 7, 0);
    WGPUTexture target = make_target(3, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetPipeline(pass, pipeline);
    wgpuRenderPassEncoderSetIndexBuffer(pass, indices, WGPUIndexFormat_Uint16, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDrawIndexed(pass, 9, 1, 0, 0, 0);
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, WHITE, 0, WHITE);
}

// Draws one point with the given buffers, and returns its attribute at location 0 as four floats.
static const float *fetch(const char *scalar, size_t count, const WGPUVertexBufferLayout *layouts,
                          WGPUBuffer buffer, uint32_t vertex, uint32_t instance) {
    const char *code = formatted("alias Scalar = %s; %s", scalar, WGSL(
        struct Point { @builtin(position) position: vec4f, @location(0) @interpolate(flat) value: vec4f }
        @vertex fn point(@location(0) value: vec4<Scalar>) -> Point { return Point(vec4f(0, 0, 0, 1), vec4f(value)); }
        @fragment fn show(point: Point) -> @location(0) vec4f { return point.value; }
    ));
    WGPUTexture target = TEXTURE(.format = WGPUTextureFormat_RGBA32Float,
                                 .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetPipeline(pass, RENDER(code, .buffer_count = count, .buffers = layouts,
                                                  .format = WGPUTextureFormat_RGBA32Float,
                                                  .primitive.topology = WGPUPrimitiveTopology_PointList));
    wgpuRenderPassEncoderSetVertexBuffer(pass, (uint32_t)count - 1, buffer, 0, WGPU_WHOLE_SIZE);
    wgpuRenderPassEncoderDraw(pass, 1, 1, vertex, instance);
    end_and_submit(pass, encoder);
    return read_texture(target);
}

TEST(step_modes_strides_and_unused_slots) {
    WGPUBuffer buffer = BUFFER_OF(WGPUBufferUsage_Vertex, float, 0, 1, 2, 3, 4, 5, 6, 7);
    WGPUVertexAttribute attribute = {.format = WGPUVertexFormat_Float32, .offset = 4};
    WGPUVertexBufferLayout layouts[] = {
        WGPU_VERTEX_BUFFER_LAYOUT_INIT,
        {.stepMode = WGPUVertexStepMode_Vertex, .arrayStride = 8, .attributeCount = 1, .attributes = &attribute},
    };
    CHECK_NEAR(fetch("f32", 2, layouts, buffer, 1, 3)[0], 3, 0);
    layouts[1].stepMode = WGPUVertexStepMode_Instance;
    CHECK_NEAR(fetch("f32", 2, layouts, buffer, 1, 3)[0], 7, 0);
    layouts[1].arrayStride = 0;
    CHECK_NEAR(fetch("f32", 2, layouts, buffer, 1, 3)[0], 1, 0);
}

TEST(every_vertex_format) {
#define FORMAT(name) WGPUVertexFormat_##name
#define WIDTHS(name) {FORMAT(name), FORMAT(name##x2), 0, FORMAT(name##x4)}
#define ALL_WIDTHS(name) {FORMAT(name), FORMAT(name##x2), FORMAT(name##x3), FORMAT(name##x4)}
    static const struct {
        // By number of components.
        WGPUVertexFormat formats[4];
        const char *scalar;
        uint32_t data[4];
        float values[4];
    } cases[] = {
        {WIDTHS(Uint8), "u32", {0x0403ff01}, {1, 255, 3, 4}},
        {WIDTHS(Sint8), "i32", {0x040302ff}, {-1, 2, 3, 4}},
        {WIDTHS(Unorm8), "f32", {0xcc66ff33}, {0.2f, 1, 0.4f, 0.8f}},
        {WIDTHS(Snorm8), "f32", {0x007f7f81}, {-1, 1, 1, 0}},
        {WIDTHS(Uint16), "u32", {0xffff0001, 0x00040003}, {1, 65535, 3, 4}},
        {WIDTHS(Sint16), "i32", {0x0002ffff, 0x00040003}, {-1, 2, 3, 4}},
        {WIDTHS(Unorm16), "f32", {0xffff3333, 0xcccc6666}, {0.2f, 1, 0.4f, 0.8f}},
        {WIDTHS(Snorm16), "f32", {0x7fff8001, 0x00007fff}, {-1, 1, 1, 0}},
        {WIDTHS(Float16), "f32", {0xc0003c00, 0x44004200}, {1, -2, 3, 4}},
        {ALL_WIDTHS(Float32), "f32", {0x3f800000, 0xc0000000, 0x40400000, 0x40800000}, {1, -2, 3, 4}},
        {ALL_WIDTHS(Uint32), "u32", {0x80000000, 2, 3, 4}, {2147483648.0f, 2, 3, 4}},
        {ALL_WIDTHS(Sint32), "i32", {0xffffffff, 2, 3, 4}, {-1, 2, 3, 4}},
        {{[3] = FORMAT(Unorm10_10_10_2)}, "f32", {0x400ffc00}, {0, 1, 0, 1 / 3.0f}},
        {{[3] = FORMAT(Unorm8x4BGRA)}, "f32", {0xcc66ff33}, {0.4f, 1, 0.2f, 0.8f}},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        WGPUBuffer buffer = make_buffer_with(WGPUBufferUsage_Vertex, cases[i].data, 16);
        for (size_t last = 0; last < 4; last++) {
            WGPUVertexAttribute attribute = {.format = cases[i].formats[last]};
            if (!attribute.format) continue;
            in_case("format 0x%x", attribute.format);
            WGPUVertexBufferLayout layout = {.arrayStride = 16, .attributeCount = 1, .attributes = &attribute};
            const float *value = fetch(cases[i].scalar, 1, &layout, buffer, 0, 0);
            for (size_t c = 0; c < 4; c++) CHECK_NEAR(value[c], c <= last ? cases[i].values[c] : c == 3, 1e-4);
        }
    }
}

TEST(a_pass_may_use_up_its_max_draw_count) {
    WGPURenderPassMaxDrawCount limit = {.chain.sType = WGPUSType_RenderPassMaxDrawCount, .maxDrawCount = 1};
    WGPUTexture target = make_target(1, 1);
    WGPURenderPassColorAttachment color = color_attachment(view_of(target));
    WGPURenderPassDescriptor descriptor = {
        .nextInChain = &limit.chain, .colorAttachmentCount = 1, .colorAttachments = &color};
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = OWN(wgpuCommandEncoderBeginRenderPass(encoder, &descriptor));
    draw_cover(pass, RENDER(SOLID_WGSL(1)));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, WHITE);
}
