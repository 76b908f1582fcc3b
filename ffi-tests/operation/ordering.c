// Work sees the results of all earlier work. A software driver forgives a missing barrier; the
// validation layer, under which these tests also run, does not.
#include "harness.h"
#include "tally.h"

enum { STEPS = 8 };

TEST(dispatches_passes_command_buffers_and_submits) {
    WGPUComputePipeline pipeline = COMPUTE(INCREMENT_WGSL);
    WGPUBuffer counter = make_storage(4);
    WGPUBindGroup group = GROUP(LAYOUT_OF(pipeline, 0), {.buffer = counter});
    for (size_t submits = 0; submits < 2; submits++) {
        WGPUCommandBuffer commands[2];
        for (size_t i = 0; i < 2; i++) {
            WGPUCommandEncoder encoder = begin_commands();
            record_dispatch(encoder, pipeline, group, 1);
            WGPUComputePassEncoder pass = begin_compute(encoder);
            wgpuComputePassEncoderSetPipeline(pass, pipeline);
            wgpuComputePassEncoderSetBindGroup(pass, 0, group, 0, NULL);
            for (size_t step = 0; step < STEPS; step++) wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
            wgpuComputePassEncoderEnd(pass);
            commands[i] = finish(encoder);
        }
        wgpuQueueSubmit(queue, 2, commands);
    }
    CHECK_BUFFER(counter, 4 * (STEPS + 1));
}

// Alternates between two groups within one pass.
static void ping_pong(WGPUComputePipeline pipeline, WGPUBindGroupEntry a, WGPUBindGroupEntry b) {
    WGPUBindGroup groups[] = {GROUP(LAYOUT_OF(pipeline, 0), a, b), GROUP(LAYOUT_OF(pipeline, 0), b, a)};
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, pipeline);
    for (size_t step = 0; step < STEPS; step++) {
        wgpuComputePassEncoderSetBindGroup(pass, 0, groups[step % 2], 0, NULL);
        wgpuComputePassEncoderDispatchWorkgroups(pass, 1, 1, 1);
    }
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
}

TEST(buffers_swap_roles_within_a_pass) {
    WGPUBufferUsage usage = WGPUBufferUsage_Storage | WGPUBufferUsage_Uniform;
    WGPUBuffer a = make_buffer_with(usage, NULL, 4), b = make_buffer_with(usage, NULL, 4);
    ping_pong(COMPUTE(WGSL(
        @group(0) @binding(0) var<uniform> before: u32;
        @group(0) @binding(1) var<storage, read_write> after: u32;
        @compute @workgroup_size(1) fn main() { after = before + 1; }
    )), (WGPUBindGroupEntry){.buffer = a}, (WGPUBindGroupEntry){.buffer = b});
    CHECK_BUFFER(a, STEPS);
}

TEST(layers_of_one_texture_swap_roles_within_a_pass) {
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_R32Uint, .size = {1, 1, 2},
                                  .usage = WGPUTextureUsage_StorageBinding | WGPUTextureUsage_TextureBinding |
                                           WGPUTextureUsage_CopySrc);
    WGPUBindGroupEntry layers[2] = {0};
    for (uint32_t i = 0; i < 2; i++) {
        layers[i].textureView = VIEW(texture, .dimension = WGPUTextureViewDimension_2D, .baseArrayLayer = i);
    }
    ping_pong(COMPUTE(WGSL(
        @group(0) @binding(0) var before: texture_2d<u32>;
        @group(0) @binding(1) var after: texture_storage_2d<r32uint, write>;
        @compute @workgroup_size(1) fn main() { textureStore(after, vec2(0), textureLoad(before, vec2(0), 0) + 1); }
    )), layers[0], layers[1]);
    CHECK_TEXTURE(texture, STEPS, STEPS - 1);
}

TEST(a_storage_texture_is_updated_in_place) {
    WGPUComputePipeline pipeline = COMPUTE(WGSL(
        @group(0) @binding(0) var t: texture_storage_2d<r32uint, read_write>;
        @compute @workgroup_size(1) fn main() { textureStore(t, vec2(0), textureLoad(t, vec2(0)) + 1); }
    ));
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_R32Uint,
                                  .usage = WGPUTextureUsage_StorageBinding | WGPUTextureUsage_CopySrc);
    WGPUBindGroup group = GROUP(LAYOUT_OF(pipeline, 0), {.textureView = view_of(texture)});
    WGPUCommandEncoder encoder = begin_commands();
    for (size_t step = 0; step < STEPS; step++) record_dispatch(encoder, pipeline, group, 1);
    submit(encoder);
    dispatch(pipeline, group, 1);
    CHECK_TEXTURE(texture, STEPS + 1);
}

TEST(each_mip_level_is_drawn_from_the_one_above) {
    WGPURenderPipeline pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var above: texture_2d<f32>;
        @fragment fn main() -> @location(0) vec4f { return textureLoad(above, vec2(0), 0) + vec4f(0.2, 0, 0, 0); }
    ));
    WGPUTexture texture = TEXTURE(.size = {16, 16, 1}, .mipLevelCount = 5,
                                  .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding |
                                           WGPUTextureUsage_CopySrc);
    WGPUCommandEncoder encoder = begin_commands();
    for (uint32_t mip = 1; mip < 5; mip++) {
        WGPUTextureView above = VIEW(texture, .baseMipLevel = mip - 1, .mipLevelCount = 1);
        WGPURenderPassColorAttachment color = color_attachment(VIEW(texture, .baseMipLevel = mip, .mipLevelCount = 1));
        WGPURenderPassEncoder pass = begin_pass(encoder, &color, NULL);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.textureView = above}), 0, NULL);
        draw_cover(pass, pipeline);
        wgpuRenderPassEncoderEnd(pass);
    }
    submit(encoder);
    CHECK_BYTES(read_level(level_of(texture, 4, WGPUTextureAspect_All)), &(uint32_t){204}, 4);
}

TEST(passes_accumulate_in_one_attachment) {
    WGPUBlendComponent add = {WGPUBlendOperation_Add, WGPUBlendFactor_One, WGPUBlendFactor_One};
    WGPURenderPipeline pipeline = RENDER(SOLID_WGSL(1.0 / 255, 0, 0, 0), .blend = &(WGPUBlendState){add, add});
    WGPUTexture target = make_target(1, 1);
    WGPURenderPassColorAttachment color = color_attachment(view_of(target));
    color.loadOp = WGPULoadOp_Load;
    for (size_t submits = 0; submits < 2; submits++) {
        WGPUCommandEncoder encoder = begin_commands();
        for (size_t step = 0; step < STEPS; step++) {
            WGPURenderPassEncoder pass = begin_pass(encoder, &color, NULL);
            draw_cover(pass, pipeline);
            wgpuRenderPassEncoderEnd(pass);
        }
        submit(encoder);
    }
    CHECK_TEXTURE(target, 2 * STEPS);
}

TEST(a_draw_fetches_vertices_that_were_just_computed) {
    WGPUComputePipeline increment = COMPUTE(INCREMENT_WGSL);
    WGPUBuffer vertices = BUFFER_OF(WGPUBufferUsage_Vertex | WGPUBufferUsage_Storage, uint32_t, 10, 20);
    WGPUBindGroup group = GROUP(LAYOUT_OF(increment, 0), {.buffer = vertices});
    Tally tally = begin_tally();
    wgpuRenderPassEncoderSetVertexBuffer(tally.pass, 0, vertices, 0, 8);
    wgpuRenderPassEncoderDraw(tally.pass, 2, 1, 0, 0);
    wgpuRenderPassEncoderEnd(tally.pass);
    record_dispatch(tally.encoder, increment, group, 2);
    dispatch(increment, group, 2);
    submit(tally.encoder);
    CHECK_BUFFER(tally.result, 2, 0x3, 1, 11 + 21);
    CHECK_BUFFER(vertices, 12, 22);
}

TEST(copies_overwrite_each_other_in_order) {
    WGPUBuffer a = BUFFER_OF(0, uint32_t, 1, 2), b = BUFFER_OF(0, uint32_t, 3, 4), c = make_storage(8);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToBuffer(encoder, a, 0, c, 0, 8);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, b, 0, c, 4, 4);
    wgpuCommandEncoderClearBuffer(encoder, b, 0, 8);
    wgpuCommandEncoderCopyBufferToBuffer(encoder, c, 4, a, 0, 4);
    submit(encoder);
    CHECK_BUFFER(a, 3, 2);
    CHECK_BUFFER(c, 1, 3);
}

TEST(queue_writes_fall_between_submits) {
    WGPUBuffer source = make_storage(4), history = make_storage(16);
    for (uint32_t i = 0; i < 4; i++) {
        WGPUCommandEncoder encoder = begin_commands();
        wgpuCommandEncoderCopyBufferToBuffer(encoder, source, 0, history, 4 * i, 4);
        WGPUCommandBuffer commands = finish(encoder);
        wgpuQueueWriteBuffer(queue, source, 0, &(uint32_t){i + 1}, 4);
        wgpuQueueSubmit(queue, 1, &commands);
    }
    CHECK_BUFFER(history, 1, 2, 3, 4);
}

// Each link of the chain needs the last one's result, and the links are recorded backwards.
TEST(submission_order_counts_not_recording_order) {
    for (size_t per_submit = 1; per_submit <= 3; per_submit += 2) {
        in_case("%zu per submit", per_submit);
        WGPUTexelCopyTextureInfo texture = {.texture = make_target(1, 1)};
        WGPUTexelCopyBufferInfo buffer = {{0, 256, 1}, make_storage(4)};
        WGPUCommandEncoder encoders[] = {begin_commands(), begin_commands(), begin_commands()};
        WGPUCommandBuffer commands[3];

        WGPUComputePipeline increment = COMPUTE(INCREMENT_WGSL);
        record_dispatch(encoders[2], increment, GROUP(LAYOUT_OF(increment, 0), {.buffer = buffer.buffer}), 1);
        commands[2] = finish(encoders[2]);
        wgpuCommandEncoderCopyTextureToBuffer(encoders[1], &texture, &buffer, &(WGPUExtent3D){1, 1, 1});
        commands[1] = finish(encoders[1]);
        WGPURenderPassEncoder pass = begin_render(encoders[0], texture.texture);
        draw_cover(pass, RENDER(SOLID_WGSL(0, 1, 0, 1)));
        wgpuRenderPassEncoderEnd(pass);
        commands[0] = finish(encoders[0]);

        for (size_t i = 0; i < 3; i += per_submit) wgpuQueueSubmit(queue, per_submit, commands + i);
        CHECK_BUFFER(buffer.buffer, GREEN + 1);
    }
}
