// Attachments, and the state that only a render pass has.
#include <math.h>

#include "pass.h"

#define BEGIN(verdict, ...) ENCODE(verdict, record_render_pass(encoder, PASS_OF(__VA_ARGS__)))
// Statements that change `a`, the pass's one attachment.
#define COLOR(verdict, view, ...)                                                          \
    ENCODE(verdict, WGPURenderPassColorAttachment a = color_attachment(view); __VA_ARGS__; \
           record_render_pass(encoder, PASS_OF(COLORS(a))))
#define DEPTH(verdict, texture, ...)                                                                 \
    ENCODE(verdict, WGPURenderPassDepthStencilAttachment a = depth_attachment(texture); __VA_ARGS__; \
           record_render_pass(encoder, PASS_OF(.depthStencilAttachment = &a)))
#define NEW_COLOR(...) color_attachment(NEW_VIEW(RENDERABLE, __VA_ARGS__))
#define NEW_DEPTH(name, ...) TEXTURE(RENDERABLE, .format = FORMAT(name), __VA_ARGS__)
#define WITH_DEPTH(...) .depthStencilAttachment = (WGPURenderPassDepthStencilAttachment[]){__VA_ARGS__}

TEST(numbers_and_formats) {
    uint32_t most = limits.maxColorAttachments;
    WGPURenderPassColorAttachment *colors = scratch((most + 1) * sizeof *colors);
    BEGIN("attachment/none", .colorAttachments = NULL);
    BEGIN("attachment/none", .colorAttachments = colors, .colorAttachmentCount = most);
    colors[most - 1] = NEW_COLOR();
    BEGIN(OK, .colorAttachments = colors, .colorAttachmentCount = most);
    BEGIN("attachment/count", .colorAttachments = colors, .colorAttachmentCount = most + 1);
    BEGIN("attachment/color-format", COLORS(NEW_COLOR(.format = FORMAT(Depth16Unorm))));
    DEPTH("attachment/depth-stencil-format", NEW_DEPTH(R32Float));
}

TEST(bundle_encoders) {
    WGPUTextureFormat byte = FORMAT(R8Unorm), word = FORMAT(R32Float), pair = FORMAT(RG32Float);
    WGPUTextureFormat wide = FORMAT(RGBA32Float), *holes = scratch((limits.maxColorAttachments + 1) * sizeof *holes);
    EXPECT(OK, BUNDLE_ENCODER(COLOR_FORMATS(wide, pair, word, byte, byte)));
    EXPECT("attachment/bytes-per-sample", BUNDLE_ENCODER(COLOR_FORMATS(byte, word, wide, pair, byte)));
    EXPECT("attachment/count",
           BUNDLE_ENCODER(.colorFormats = holes, .colorFormatCount = limits.maxColorAttachments + 1));
    EXPECT(OK, BUNDLE_ENCODER(COLOR_FORMATS(FORMAT(Undefined)), .depthStencilFormat = FORMAT(Stencil8)));
    EXPECT("attachment/none", BUNDLE_ENCODER(COLOR_FORMATS(FORMAT(Undefined))));
    EXPECT("attachment/color-format", BUNDLE_ENCODER(COLOR_FORMATS(FORMAT(Stencil8))));
    EXPECT("attachment/depth-stencil-format", BUNDLE_ENCODER(.depthStencilFormat = byte));
}

TEST(attachments_agree_and_are_apart) {
    WGPUTexture texture = TEXTURE(RENDERABLE, .size = {2, 2, 2}, .mipLevelCount = 2);
    WGPURenderPassColorAttachment first = color_attachment(VIEW(texture, .baseMipLevel = 1, .arrayLayerCount = 1));
    BEGIN(OK, COLORS(first, NEW_COLOR()), WITH_DEPTH(depth_attachment(NEW_DEPTH(Depth16Unorm))));
    BEGIN("attachment/size", COLORS(first, NEW_COLOR(.size.width = 2)));
    BEGIN("attachment/size", COLORS(first), WITH_DEPTH(depth_attachment(NEW_DEPTH(Depth16Unorm, .size.height = 2))));
    BEGIN("attachment/sample-count", COLORS(first, NEW_COLOR(.sampleCount = 4)));
    BEGIN(OK, COLORS(first, color_attachment(VIEW(texture, .baseMipLevel = 1, .baseArrayLayer = 1))));
    BEGIN("attachment/overlap", COLORS(first, first));
}

TEST(views) {
    COLOR("attachment/usage", NEW_VIEW(0));
    COLOR("attachment/usage", VIEW(make_target(1, 1), .usage = TEXTURE_USE(TextureBinding)));
    COLOR("attachment/subresources", NEW_VIEW(RENDERABLE, .size = {1, 1, 2}));
    COLOR("attachment/subresources", NEW_VIEW(RENDERABLE, .size = {2, 2, 1}, .mipLevelCount = 2));
    WGPUTexture depth = NEW_DEPTH(Depth16Unorm), both = NEW_DEPTH(Depth24PlusStencil8);
    DEPTH(OK, depth, a.view = VIEW(depth, .aspect = ASPECT(DepthOnly)));
    DEPTH("attachment/aspect", both, a.view = VIEW(both, .aspect = ASPECT(DepthOnly)));

    USE_FEATURES(FEATURE(TextureComponentSwizzle));
    COLOR(OK, VIEW(TEXTURE(RENDERABLE), SWIZZLE(.r = WGPUComponentSwizzle_R)));
    COLOR("attachment/swizzle", VIEW(TEXTURE(RENDERABLE), SWIZZLE(.r = WGPUComponentSwizzle_G)));
}

TEST(depth_slices) {
    WGPUTextureView volume =
        VIEW(TEXTURE(RENDERABLE, .dimension = DIMENSION(3D), .size = {1, 1, 4}, .mipLevelCount = 2), .baseMipLevel = 1);
    COLOR(OK, volume, a.depthSlice = 1);
    COLOR("attachment/depth-slice", volume, a.depthSlice = 2);
    COLOR("attachment/depth-slice", volume, a.depthSlice = WGPU_DEPTH_SLICE_UNDEFINED);
    COLOR("attachment/depth-slice", NEW_VIEW(RENDERABLE), a.depthSlice = 0);
    WGPURenderPassColorAttachment near = color_attachment(volume), far = near;
    near.depthSlice = 0;
    far.depthSlice = 1;
    BEGIN(OK, COLORS(near, far));
    BEGIN("attachment/overlap", COLORS(far, far));
}

TEST(operations) {
    COLOR("attachment/missing-ops", NEW_VIEW(RENDERABLE), a.loadOp = WGPULoadOp_Undefined);
    COLOR("attachment/missing-ops", NEW_VIEW(RENDERABLE), a.storeOp = WGPUStoreOp_Undefined);
    COLOR(OK, NEW_VIEW(TRANSIENT), a.storeOp = WGPUStoreOp_Discard);
    COLOR("attachment/transient-ops", NEW_VIEW(TRANSIENT));
    COLOR("attachment/transient-ops", NEW_VIEW(TRANSIENT), a.loadOp = WGPULoadOp_Load, a.storeOp = WGPUStoreOp_Discard);

    WGPUTexture both = NEW_DEPTH(Depth24PlusStencil8);
    DEPTH("attachment/missing-ops", both, a.stencilStoreOp = WGPUStoreOp_Undefined);
    DEPTH("attachment/missing-ops", both, a.depthLoadOp = 0, a.depthStoreOp = 0);
    DEPTH(OK, both, a.depthLoadOp = 0, a.depthStoreOp = 0, a.depthReadOnly = true);
    DEPTH("attachment/unexpected-ops", both, a.depthLoadOp = 0, a.depthReadOnly = true);
    DEPTH("attachment/unexpected-ops", NEW_DEPTH(Depth16Unorm), a.stencilLoadOp = WGPULoadOp_Load);
    DEPTH("attachment/transient-ops", TEXTURE(TRANSIENT, .format = FORMAT(Depth16Unorm)));
}

TEST(clear_values) {
    WGPUTextureView unsigned_view = NEW_VIEW(RENDERABLE, .format = FORMAT(R32Uint));
    WGPUTextureView signed_view = NEW_VIEW(RENDERABLE, .format = FORMAT(R32Sint));
    COLOR(OK, unsigned_view, a.clearValue.r = UINT32_MAX);
    COLOR("attachment/clear-value", unsigned_view, a.clearValue.r = UINT32_MAX + 1.0);
    COLOR("attachment/clear-value", unsigned_view, a.clearValue.r = -1);
    COLOR(OK, signed_view, a.clearValue.r = INT32_MIN);
    COLOR("attachment/clear-value", signed_view, a.clearValue.r = INT32_MIN - 1.0);
    COLOR("argument/not-finite", NEW_VIEW(RENDERABLE), a.clearValue.a = NAN);
    COLOR("argument/not-finite", NEW_VIEW(RENDERABLE), a.clearValue.g = INFINITY);

    WGPUTexture depth = NEW_DEPTH(Depth16Unorm);
    DEPTH(OK, depth, a.depthClearValue = 0);
    DEPTH(OK, depth, a.depthClearValue = 1);
    DEPTH("attachment/depth-clear-value", depth, a.depthClearValue = 1.001f);
    DEPTH("attachment/depth-clear-value", depth, a.depthClearValue = -0.001f);
    DEPTH("attachment/depth-clear-value", depth, a.depthClearValue = WGPU_DEPTH_CLEAR_VALUE_UNDEFINED);
    DEPTH(OK, depth, a.depthClearValue = WGPU_DEPTH_CLEAR_VALUE_UNDEFINED, a.depthLoadOp = WGPULoadOp_Load);
    DEPTH(OK, depth, a.depthClearValue = 2, a.depthLoadOp = WGPULoadOp_Load);
    DEPTH("argument/not-finite", depth, a.depthClearValue = INFINITY, a.depthLoadOp = WGPULoadOp_Load);
}

TEST(resolving) {
    WGPUTextureView samples = NEW_VIEW(RENDERABLE, .sampleCount = 4);
#define RESOLVE(verdict, source, ...) COLOR(verdict, source, a.resolveTarget = NEW_VIEW(__VA_ARGS__))
    RESOLVE(OK, samples, RENDERABLE);
    RESOLVE("resolve/sample-count", NEW_VIEW(RENDERABLE), RENDERABLE);
    RESOLVE("resolve/sample-count", samples, RENDERABLE, .sampleCount = 4);
    RESOLVE("resolve/dimension", samples, RENDERABLE, .dimension = DIMENSION(3D));
    RESOLVE("resolve/format", samples, RENDERABLE, .format = FORMAT(RGBA8UnormSrgb));
    RESOLVE("resolve/transient", samples, TRANSIENT);
    RESOLVE("attachment/size", samples, RENDERABLE, .size.width = 2);
    RESOLVE("attachment/usage", samples, .usage = TEXTURE_USE(CopyDst));
    RESOLVE("resolve/unsupported", NEW_VIEW(RENDERABLE, .sampleCount = 4, .format = FORMAT(R8Uint)), RENDERABLE,
            .format = FORMAT(R8Uint));
}

TEST(viewports) {
    float most = limits.maxTextureDimension2D;
#define VIEWPORT(verdict, ...) IN_RENDER(verdict, wgpuRenderPassEncoderSetViewport(pass.render, __VA_ARGS__))
    VIEWPORT(OK, 0, 0, 0, 0, 0, 1);
    VIEWPORT(OK, -2 * most, most - 1, most, most, 0.5f, 0.5f);
    VIEWPORT("viewport/size", 0, 0, most + 1, 1, 0, 1);
    VIEWPORT("viewport/size", 0, 0, 1, -1, 0, 1);
    VIEWPORT("viewport/bounds", -2 * most - 1, 0, 1, 1, 0, 1);
    VIEWPORT("viewport/bounds", 0, most, 1, most, 0, 1);
    VIEWPORT("viewport/depth-range", 0, 0, 1, 1, -0.001f, 1);
    VIEWPORT("viewport/depth-range", 0, 0, 1, 1, 0, 1.001f);
    VIEWPORT("viewport/depth-range", 0, 0, 1, 1, 0.501f, 0.5f);
    for (size_t i = 0; i < 6; i++) {
        float v[] = {0, 0, 1, 1, 0, 1};
        v[i] = i % 2 ? NAN : INFINITY;
        VIEWPORT("argument/not-finite", v[0], v[1], v[2], v[3], v[4], v[5]);
    }
}

TEST(scissor_rectangles) {
#define SCISSOR(verdict, ...) IN_RENDER(verdict, wgpuRenderPassEncoderSetScissorRect(pass.render, __VA_ARGS__))
    SCISSOR(OK, 1, 2, 3, 2);
    SCISSOR(OK, 4, 4, 0, 0);
    SCISSOR("scissor/bounds", 1, 2, 4, 2);
    SCISSOR("scissor/bounds", 1, 2, 3, 3);
    SCISSOR("scissor/bounds", UINT32_MAX, 0, 2, 1);
}

#define PIPELINE(verdict, descriptor, ...) \
    IN_PASS_OF(verdict, descriptor, run((Program){.render = RENDER(IDLE_WGSL, __VA_ARGS__)}))
#define BUNDLE_OF(verdict, descriptor, ...) \
    IN_PASS_OF(verdict, descriptor, execute(finish_bundle(BUNDLE_ENCODER(__VA_ARGS__))))

TEST(pipelines_and_bundles_fit_the_attachments) {
    WGPURenderPassDescriptor *plain = PASS_OF(ONE_COLOR);
    WGPUTextureFormat color = FORMAT(RGBA8Unorm);
    IN_DRAWING(OK, DRAWING(SetPipeline, RENDER(IDLE_WGSL)));
    IN_DRAWING("targets/layout", DRAWING(SetPipeline, RENDER(IDLE_WGSL, .format = FORMAT(BGRA8Unorm))));
    PIPELINE("targets/layout", plain, .samples = 4);
    PIPELINE("targets/layout", plain, DEPTH_STENCIL(Depth16Unorm));
    BUNDLE_OF(OK, plain, COLOR_FORMATS(color, FORMAT(Undefined)));
    BUNDLE_OF("targets/layout", plain, COLOR_FORMATS(FORMAT(Undefined), color));
    BUNDLE_OF("targets/layout", plain, COLOR_FORMATS(color), .sampleCount = 4);
}

TEST(read_only_aspects_are_not_written) {
    WGPURenderPassDescriptor *reading = PASS_OF(
        ONE_COLOR,
        WITH_DEPTH({.view = view_of(NEW_DEPTH(Depth24PlusStencil8)), .depthReadOnly = true, .stencilReadOnly = true}));
#define MARKS_FRONT(mask) \
    DEPTH_STENCIL(Depth24PlusStencil8, .stencilFront.passOp = WGPUStencilOperation_Zero, .stencilWriteMask = mask)
    PIPELINE(OK, reading, DEPTH_STENCIL(Depth24PlusStencil8, KEEPS_DEPTH));
    PIPELINE("targets/read-only", reading, DEPTH_STENCIL(Depth24PlusStencil8, WRITES_DEPTH));
    PIPELINE("targets/read-only", reading, MARKS_FRONT(1));
    PIPELINE(OK, reading, MARKS_FRONT(0));
    PIPELINE(OK, reading, MARKS_FRONT(1), .primitive.cullMode = WGPUCullMode_Front);
    for (int read_only = 0; read_only < 4; read_only++) {
        in_case("%d", read_only);
        BUNDLE_OF(read_only == 3 ? OK : "targets/read-only", reading, COLOR_FORMATS(FORMAT(RGBA8Unorm)),
                  .depthStencilFormat = FORMAT(Depth24PlusStencil8), .depthReadOnly = read_only & 1,
                  .stencilReadOnly = read_only & 2);
    }
}

TEST(max_draw_count_includes_bundles) {
    Program program = make_program(NULL, "", "");
    open_pass(BUNDLE);
    run(program);
    WGPURenderBundle bundle = finish_bundle(pass.bundle);
    WGPURenderPassMaxDrawCount two = {.chain.sType = WGPUSType_RenderPassMaxDrawCount, .maxDrawCount = 2};
    WGPURenderPassDescriptor *limited = PASS_OF(ONE_COLOR, .nextInChain = &two.chain);
    IN_PASS_OF(OK, limited, run(program); execute(bundle));
    IN_PASS_OF("render-pass/max-draw-count", limited, run(program); launch(); launch());
    IN_PASS_OF("render-pass/max-draw-count", limited, run(program); execute(bundle); execute(bundle));
}
