// Objects whose creation failed, and objects from another device, in every place that takes one.
#include "pass.h"

typedef struct {
    WGPUBuffer buffer;
    WGPUTexture texture;
    WGPUTextureView view;
    WGPUSampler sampler;
    WGPUQuerySet queries;
    WGPUShaderModule module;
    WGPUBindGroupLayout group_layout;
    WGPUBindGroup group;
    WGPUPipelineLayout layout;
    Program program;
    WGPURenderBundle bundle;
    WGPUCommandBuffer commands;
} Objects;

static Objects make_objects(bool valid) {
    WGPUBufferUsage usage = BUFFER_USE(Uniform) | BUFFER_USE(Vertex) | BUFFER_USE(Index) | BUFFER_USE(Indirect) |
                            BUFFER_USE(QueryResolve) | (valid ? 0 : BUFFER_USE(MapRead));
    Objects made = {
        .buffer = make_buffer_with(usage, NULL, 32),
        .texture = make_target(valid ? 1 : UINT32_MAX, 1),
        .sampler = SAMPLER(.lodMinClamp = valid ? 0 : -1),
        .queries = make_query_set(WGPUQueryType_Occlusion, valid ? 1 : UINT32_MAX),
        .module = make_shader(valid ? IDLE_WGSL : "$"),
        .group_layout = valid ? SLOT(UNIFORM) : SLOT(),
        .program = make_program(NULL, valid ? "" : "$", ""),
        .bundle = finish_bundle(BUNDLE_ENCODER(COLOR_FORMATS(valid ? FORMAT(RGBA8Unorm) : FORMAT(Undefined)))),
    };
    made.view = view_of(made.texture);
    made.group = GROUP(made.group_layout, {.buffer = made.buffer});
    made.layout = PIPELINE_LAYOUT(made.group_layout);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderClearBuffer(encoder, made.buffer, 0, 4);
    made.commands = finish(encoder);
    return made;
}

static void check_uses(const char *verdict, Objects given) {
    Objects own = make_objects(true);
    EXPECT(verdict, GROUP(given.group_layout, {.buffer = own.buffer}));
    EXPECT(verdict, GROUP(own.group_layout, {.buffer = given.buffer}));
    EXPECT(verdict, GROUP(SLOT(SAMPLED(Float)), {.textureView = given.view}));
    EXPECT(verdict, GROUP(SLOT(SAMPLING(Filtering)), {.sampler = given.sampler}));
    EXPECT(verdict, PIPELINE_LAYOUT(own.group_layout, given.group_layout));

    EXPECT_COMPUTE(verdict, COMPUTE_OF(IDLE_WGSL, .layout = given.layout));
    EXPECT_RENDER(verdict, RENDER_OF(IDLE_WGSL, .layout = given.layout));
    EXPECT_COMPUTE(verdict,
                   &(WGPUComputePipelineDescriptor){.compute = {.module = given.module, .entryPoint = STR("main")}});
    WGPURenderPipelineDescriptor *render = RENDER_OF(IDLE_WGSL);
    render->vertex.module = given.module;
    EXPECT_RENDER(verdict, render);

    EXPECT(verdict, wgpuQueueWriteBuffer(queue, given.buffer, 0, "abc", 4));
    EXPECT(verdict, wgpuQueueWriteTexture(queue, TEXELS(given.texture), "abc", 4, &WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT,
                                          EXTENT(1, 1, 1)));
    EXPECT(verdict, wgpuQueueSubmit(queue, 1, &given.commands));

    ENCODE(verdict, wgpuCommandEncoderClearBuffer(encoder, given.buffer, 0, 4));
    ENCODE(verdict, wgpuCommandEncoderCopyBufferToBuffer(encoder, given.buffer, 0, own.buffer, 0, 4));
    ENCODE(verdict, wgpuCommandEncoderCopyTextureToTexture(encoder, TEXELS(given.texture), TEXELS(own.texture),
                                                           EXTENT(1, 1, 1)));
    ENCODE(verdict, wgpuCommandEncoderResolveQuerySet(encoder, given.queries, 0, 1, own.buffer, 0));
    ENCODE(verdict, wgpuCommandEncoderResolveQuerySet(encoder, own.queries, 0, 1, given.buffer, 0));
    ENCODE(verdict, record_render_pass(encoder, PASS_OF(COLORS(color_attachment(given.view)))));
    ENCODE(verdict, record_render_pass(encoder, PASS_OF(ONE_COLOR, .occlusionQuerySet = given.queries)));

    IN_ANY_PASS(verdict, set_group(0, given.group));
    IN_ANY_PASS(verdict, set_program(given.program));
    IN_COMPUTE(verdict, set_program(own.program);
               wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass.compute, given.buffer, 0));
    IN_DRAWING(verdict, DRAWING(SetVertexBuffer, 0, given.buffer, 0, 4));
    IN_DRAWING(verdict, DRAWING(SetIndexBuffer, given.buffer, WGPUIndexFormat_Uint16, 0, 4));
    IN_DRAWING(verdict, set_program(own.program); DRAWING(DrawIndirect, given.buffer, 0));
    IN_RENDER(verdict, execute(given.bundle));
}

TEST(valid_ones) { check_uses(OK, make_objects(true)); }

TEST(invalid_ones) {
    Objects invalid;
    EXPECT_INVALID(invalid = make_objects(false));
    check_uses("object/invalid", invalid);
    EXPECT("object/invalid", view_of(invalid.texture));
    EXPECT("object/invalid", LAYOUT_OF(invalid.program.compute, 0));
    EXPECT("object/invalid", LAYOUT_OF(invalid.program.render, 0));
    EXPECT_MAP("object/invalid", invalid.buffer, WGPUMapMode_Read, 0, 4);
    EXPECT(OK, wgpuBufferUnmap(invalid.buffer); wgpuBufferDestroy(invalid.buffer); wgpuTextureDestroy(invalid.texture);
           wgpuQuerySetDestroy(invalid.queries));
    CHECK_EQ(wgpuBufferGetSize(invalid.buffer), 32);
    CHECK_EQ(wgpuTextureGetWidth(invalid.texture), UINT32_MAX);
    CHECK_EQ(wgpuQuerySetGetCount(invalid.queries), UINT32_MAX);
}

TEST(foreign_ones) {
    Objects foreign = make_objects(true);
    use_device(open_device((WGPUDeviceDescriptor){0}));
    check_uses("object/wrong-device", foreign);
}
