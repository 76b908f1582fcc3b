// Whatever was never written reads as zero, by every route. Fresh memory from the driver is often zero
// anyway, so each test first fills memory and gives it back.
#include <string.h>

#include "harness.h"
#include "tally.h"

enum { SIZE = 4096 };

static const WGPUTextureUsage COPYABLE = WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst;

static void retire(void) {
    wgpuQueueSubmit(queue, 0, NULL);
    wait_for_queue();
}

static WGPUBuffer recycled_buffer(WGPUBufferUsage usage) {
    usage |= WGPUBufferUsage_CopyDst | (usage & WGPUBufferUsage_MapRead ? 0 : WGPUBufferUsage_CopySrc);
    // A neighbour keeps the allocator from returning the whole block to the driver.
    make_buffer(usage, SIZE);
    WGPUBuffer dirty = make_buffer(usage, SIZE);
    wgpuQueueWriteBuffer(queue, dirty, 0, pattern(SIZE, 1), SIZE);
    retire();
    wgpuBufferDestroy(dirty);
    retire();
    return make_buffer(usage, SIZE);
}

static WGPUTexture recycled_texture(WGPUTextureDescriptor descriptor, WGPUTextureAspect aspect) {
    descriptor.usage |= COPYABLE;
    make_texture(descriptor);
    WGPUTexture dirty = make_texture(descriptor);
    for (uint32_t mip = 0; mip < wgpuTextureGetMipLevelCount(dirty); mip++) {
        Level level = level_of(dirty, mip, aspect);
        write_level(level, pattern(level.size, mip));
    }
    retire();
    wgpuTextureDestroy(dirty);
    retire();
    return make_texture(descriptor);
}
#define RECYCLED(...) recycled_texture((WGPUTextureDescriptor){__VA_ARGS__}, WGPUTextureAspect_All)

TEST(a_buffer_that_is_mapped_or_copied) {
    CHECK_ZEROS(read_buffer(recycled_buffer(WGPUBufferUsage_MapRead)), SIZE);
    CHECK_ZEROS(read_buffer(recycled_buffer(0)), SIZE);
}

TEST(a_buffer_that_is_mapped_piece_by_piece) {
    WGPUBuffer buffer = recycled_buffer(WGPUBufferUsage_MapRead);
    CHECK_EQ(map_buffer(buffer, WGPUMapMode_Read, 64, 64), WGPUMapAsyncStatus_Success);
    CHECK_ZEROS(wgpuBufferGetConstMappedRange(buffer, 64, 64), 64);
    wgpuBufferUnmap(buffer);
    CHECK_ZEROS(read_buffer(buffer), SIZE);
}

TEST(a_buffer_that_is_mapped_at_creation) {
    const WGPUBufferUsage usages[] = {WGPUBufferUsage_MapWrite, WGPUBufferUsage_Storage};
    for (size_t i = 0; i < 8; i++) {
        WGPUBuffer buffer = make_mapped(usages[i % 2] | WGPUBufferUsage_CopySrc, SIZE);
        void *range = wgpuBufferGetMappedRange(buffer, 0, SIZE);
        CHECK_ZEROS(range, SIZE);
        memset(range, 0xff, SIZE);
        wgpuBufferUnmap(buffer);
        retire();
        release_now(buffer);
    }
}

TEST(the_rest_of_a_buffer_that_is_partly_written) {
    WGPUBuffer buffer = recycled_buffer(0);
    wgpuQueueWriteBuffer(queue, buffer, 4, &(uint32_t){1}, 4);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToBuffer(encoder, BUFFER_OF(0, uint32_t, 2), 0, buffer, 400, 4);
    wgpuCommandEncoderClearBuffer(encoder, buffer, 800, 8);
    submit(encoder);
    CHECK_BYTES(read_buffer(buffer), ((uint32_t[SIZE / 4]){[1] = 1, [100] = 2}), SIZE);
}

TEST(the_gaps_between_rows_copied_into_a_buffer) {
    WGPUTexture texture = TEXTURE(.size = {1, 16, 1});
    const uint8_t *texels = pattern(64, 1);
    write_texture(texture, texels);
    WGPUTexelCopyBufferInfo rows = {{0, 256, 16}, recycled_buffer(0)};
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &(WGPUTexelCopyTextureInfo){.texture = texture}, &rows,
                                          &(WGPUExtent3D){1, 16, 1});
    submit(encoder);
    uint8_t expected[16][256] = {0};
    for (size_t row = 0; row < 16; row++) memcpy(expected[row], texels + 4 * row, 4);
    CHECK_BYTES(read_buffer(rows.buffer), expected, SIZE);
}

TEST(the_padding_of_an_odd_sized_buffer_that_is_wholly_overwritten) {
    WGPUTexture texture = TEXTURE(.size = {7, 1, 1}, .format = WGPUTextureFormat_R8Unorm);
    const uint8_t *texels = pattern(7, 1);
    write_texture(texture, texels);
    WGPUTexelCopyBufferInfo row = {{0, 256, 1}, make_buffer(WGPUBufferUsage_CopyDst | WGPUBufferUsage_MapRead, 7)};
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &(WGPUTexelCopyTextureInfo){.texture = texture}, &row,
                                          &(WGPUExtent3D){7, 1, 1});
    submit(encoder);
    CHECK_EQ(map_buffer(row.buffer, WGPUMapMode_Read, 0, 4), WGPUMapAsyncStatus_Success);
    CHECK_BYTES(wgpuBufferGetConstMappedRange(row.buffer, 0, 4), texels, 4);
}

TEST(a_storage_buffer_at_a_dynamic_offset) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({
        .visibility = WGPUShaderStage_Compute,
        .buffer = {.type = WGPUBufferBindingType_Storage, .hasDynamicOffset = true},
    });
    WGPUBuffer buffer = recycled_buffer(WGPUBufferUsage_Storage);
    WGPUCommandEncoder encoder = begin_commands();
    WGPUComputePassEncoder pass = begin_compute(encoder);
    wgpuComputePassEncoderSetPipeline(pass, COMPUTE(INCREMENT_WGSL, .layout = PIPELINE_LAYOUT(layout)));
    wgpuComputePassEncoderSetBindGroup(pass, 0, GROUP(layout, {.buffer = buffer, .size = 8}), ARRAY(uint32_t, 1024));
    wgpuComputePassEncoderDispatchWorkgroups(pass, 2, 1, 1);
    wgpuComputePassEncoderEnd(pass);
    submit(encoder);
    CHECK_BYTES(read_buffer(buffer), ((uint32_t[SIZE / 4]){[256] = 1, 1}), SIZE);
}

TEST(vertex_and_index_buffers_in_a_bundle) {
    Tally tally = begin_tally();
    WGPURenderBundleEncoder bundle = begin_tally_bundle(&tally);
    wgpuRenderBundleEncoderSetVertexBuffer(bundle, 0, recycled_buffer(WGPUBufferUsage_Vertex), 0, SIZE);
    wgpuRenderBundleEncoderSetIndexBuffer(bundle, recycled_buffer(WGPUBufferUsage_Index), WGPUIndexFormat_Uint16, 0,
                                          SIZE);
    wgpuRenderBundleEncoderDrawIndexed(bundle, 8, 1, 0, 0, 0);
    wgpuRenderPassEncoderExecuteBundles(tally.pass, ARRAY(WGPURenderBundle, finish_bundle(bundle)));
    CHECK_BUFFER(end_tally(&tally), 8, 1, 1, 0);
}

TEST(a_write_that_is_never_submitted_does_not_count) {
    WGPUBuffer buffer = recycled_buffer(0);
    WGPUTexture texture = RECYCLED(.size = {8, 8, 1}, .usage = WGPUTextureUsage_RenderAttachment);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderClearBuffer(encoder, buffer, 0, SIZE);
    wgpuRenderPassEncoderEnd(begin_render(encoder, texture));
    finish(encoder);
    CHECK_ZEROS(read_buffer(buffer), SIZE);
    CHECK_ZEROS(read_texture(texture), 8 * 8 * 4);
}

static void check_recycled(WGPUTextureDescriptor descriptor, WGPUTextureAspect aspect) {
    in_case("format 0x%x, dimension %d", descriptor.format, descriptor.dimension);
    WGPUTexture texture = recycled_texture(descriptor, aspect);
    for (uint32_t mip = 0; mip < wgpuTextureGetMipLevelCount(texture); mip++) {
        Level level = level_of(texture, mip, aspect);
        CHECK_ZEROS(read_level(level), level.size);
    }
}
#define CHECK_RECYCLED(aspect, ...) check_recycled((WGPUTextureDescriptor){__VA_ARGS__}, WGPUTextureAspect_##aspect)

TEST(textures_of_every_kind) {
    CHECK_RECYCLED(All, .size = {33, 1, 1}, .dimension = WGPUTextureDimension_1D);
    CHECK_RECYCLED(All, .size = {9, 5, 3}, .mipLevelCount = 3, .format = WGPUTextureFormat_RGB9E5Ufloat);
    CHECK_RECYCLED(All, .size = {9, 5, 3}, .mipLevelCount = 3, .usage = WGPUTextureUsage_RenderAttachment);
    CHECK_RECYCLED(All, .size = {9, 5, 6}, .mipLevelCount = 3, .dimension = WGPUTextureDimension_3D);
    CHECK_RECYCLED(All, .size = {1500, 1100, 1});
    CHECK_RECYCLED(All, .size = {9, 5, 2}, .mipLevelCount = 2, .format = WGPUTextureFormat_Depth16Unorm);
    CHECK_RECYCLED(StencilOnly, .size = {9, 5, 2}, .format = WGPUTextureFormat_Depth24PlusStencil8);
}

TEST(compressed_textures, .features = {WGPUFeatureName_TextureCompressionBC}) {
    CHECK_RECYCLED(All, .size = {20, 12, 2}, .mipLevelCount = 5, .format = WGPUTextureFormat_BC7RGBAUnorm);
}

TEST(the_rest_of_a_texture_that_is_partly_written) {
    WGPUTexture texture = RECYCLED(.size = {2, 1, 4});
    WGPUTexelCopyBufferInfo buffer = {{0, 256, 1}, BUFFER_OF(0, uint32_t, 2)};
    WGPUTexelCopyTextureInfo texels[3];
    for (uint32_t i = 0; i < 3; i++) texels[i] = (WGPUTexelCopyTextureInfo){.texture = texture, .origin = {1, 0, i}};
    WGPUExtent3D one = {1, 1, 1};
    wgpuQueueWriteTexture(queue, &texels[0], &(uint32_t){1}, 4, &buffer.layout, &one);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToTexture(encoder, &buffer, &texels[1], &one);
    wgpuCommandEncoderCopyTextureToTexture(encoder, &texels[0], &texels[2], &one);
    submit(encoder);
    CHECK_TEXTURE(texture, 0, 1, 0, 2, 0, 1, 0, 0);
}

TEST(the_other_slices_of_a_3d_texture) {
    WGPUTexture texture = RECYCLED(.size = {1, 1, 3}, .dimension = WGPUTextureDimension_3D,
                                   .usage = WGPUTextureUsage_RenderAttachment);
    WGPURenderPassColorAttachment color = color_attachment(view_of(texture));
    color.depthSlice = 1;
    color.clearValue = (WGPUColor){1, 1, 1, 1};
    submit_empty_pass(&color, NULL);
    CHECK_TEXTURE(texture, 0, WHITE, 0);
}

TEST(a_texture_that_is_sampled_stored_to_or_loaded) {
    WGPUTexture sampled = RECYCLED(.usage = WGPUTextureUsage_TextureBinding);
    CHECK_BUFFER(probe_texture(view_of(sampled), NULL, "var t: texture_2d<f32>;",
                               "out[0] = pack4x8unorm(textureLoad(t, vec2(0), 0)) + 1;", 1), 1);

    WGPUTexture stored = RECYCLED(.size = {2, 1, 1}, .usage = WGPUTextureUsage_StorageBinding);
    probe_texture(view_of(stored), NULL, "var t: texture_storage_2d<rgba8unorm, write>;",
                  "textureStore(t, vec2(0), vec4f(1)); out[0] = 0;", 1);
    CHECK_TEXTURE(stored, WHITE, 0);

    WGPUTexture loaded = RECYCLED(.usage = WGPUTextureUsage_RenderAttachment);
    WGPURenderPassColorAttachment color = color_attachment(view_of(loaded));
    color.loadOp = WGPULoadOp_Load;
    color.clearValue = (WGPUColor){1, 1, 1, 1};
    submit_empty_pass(&color, NULL);
    CHECK_TEXTURE(loaded, 0);
}

static void paint_and_discard(WGPUCommandEncoder encoder, WGPUTexture texture) {
    WGPURenderPassColorAttachment color = color_attachment(view_of(texture));
    color.storeOp = WGPUStoreOp_Discard;
    WGPURenderPassEncoder pass = begin_pass(encoder, &color, NULL);
    draw_cover(pass, RENDER(SOLID_WGSL(1)));
    wgpuRenderPassEncoderEnd(pass);
}

TEST(a_discarded_attachment_in_the_same_encoder) {
    WGPUTexture discarded = make_target(1, 1), copy = make_target(1, 1);
    write_texture(discarded, &(uint32_t){RED});
    WGPUCommandEncoder encoder = begin_commands();
    paint_and_discard(encoder, discarded);
    wgpuCommandEncoderCopyTextureToTexture(encoder, &(WGPUTexelCopyTextureInfo){.texture = discarded},
                                           &(WGPUTexelCopyTextureInfo){.texture = copy}, &(WGPUExtent3D){1, 1, 1});
    submit(encoder);
    CHECK_TEXTURE(copy, 0);
}

// The group and the bundle have both seen the texture written, and must not remember that.
TEST(a_discarded_attachment_through_a_bundle_used_before) {
    WGPURenderPipeline pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var t: texture_2d<f32>;
        @fragment fn main() -> @location(0) vec4f { return textureLoad(t, vec2(0), 0) + vec4f(0, 1, 0, 1); }
    ));
    WGPUTexture source = make_target(1, 1), target = make_target(1, 1);
    write_texture(source, &(uint32_t){RED});
    retire();
    WGPURenderBundleEncoder recorder = begin_bundle();
    wgpuRenderBundleEncoderSetPipeline(recorder, pipeline);
    wgpuRenderBundleEncoderSetBindGroup(recorder, 0, GROUP(LAYOUT_OF(pipeline, 0), {.textureView = view_of(source)}), 0,
                                        NULL);
    wgpuRenderBundleEncoderDraw(recorder, 3, 1, 0, 0);
    WGPURenderBundle bundle = finish_bundle(recorder);

    WGPUCommandBuffer frames[2];
    for (size_t i = 0; i < 2; i++) {
        WGPUCommandEncoder encoder = begin_commands();
        WGPURenderPassEncoder pass = begin_render(encoder, target);
        wgpuRenderPassEncoderExecuteBundles(pass, 1, &bundle);
        wgpuRenderPassEncoderEnd(pass);
        frames[i] = finish(encoder);
    }
    wgpuQueueSubmit(queue, 1, &frames[0]);
    CHECK_TEXTURE(target, RED | GREEN);
    WGPUCommandEncoder discarding = begin_commands();
    paint_and_discard(discarding, source);
    wgpuQueueSubmit(queue, ARRAY(WGPUCommandBuffer, finish(discarding), frames[1]));
    CHECK_TEXTURE(target, GREEN);
}

TEST(a_discarded_aspect_leaves_the_other, .features = {WGPUFeatureName_Depth32FloatStencil8}) {
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_Depth32FloatStencil8,
                                  .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc);
    for (int keep_depth = 0; keep_depth < 2; keep_depth++) {
        in_case("keeping %s", keep_depth ? "depth" : "stencil");
        WGPURenderPassDepthStencilAttachment attachment = depth_attachment(texture);
        attachment.stencilClearValue = 1;
        *(keep_depth ? &attachment.stencilStoreOp : &attachment.depthStoreOp) = WGPUStoreOp_Discard;
        submit_empty_pass(NULL, &attachment);
        CHECK_NEAR(*(float *)read_level(level_of(texture, 0, WGPUTextureAspect_DepthOnly)), keep_depth, 0);
        CHECK_EQ(*(uint8_t *)read_level(level_of(texture, 0, WGPUTextureAspect_StencilOnly)), !keep_depth);
    }
}
