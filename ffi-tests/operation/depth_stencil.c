#include "harness.h"

static const WGPUTextureUsage USAGE =
    WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopySrc;

static WGPUDepthStencilState depth_test(WGPUTextureFormat format, WGPUCompareFunction compare, bool write) {
    WGPUDepthStencilState state = WGPU_DEPTH_STENCIL_STATE_INIT;
    state.format = format;
    state.depthCompare = compare;
    state.depthWriteEnabled = write ? WGPUOptionalBool_True : WGPUOptionalBool_False;
    return state;
}

// Covers the target at depth z, in a colour given as WGSL arguments, or with no fragment stage.
static WGPURenderPipelineDescriptor *describe_plane(double z, const char *color, const WGPUDepthStencilState *state) {
    const char *code = formatted("const z = %f; const color = vec4f(%s); %s", z, color ? color : "", WGSL(
        @vertex fn plane(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f {
            return vec4f(f32(i & 1) * 4 - 1, f32(i & 2) * 2 - 1, z, 1);
        }
        @fragment fn solid() -> @location(0) vec4f { return color; }
    ));
    return RENDER_OF(code, .depth_stencil = state, .no_fragment = !color);
}

static WGPURenderPipeline plane(double z, const char *color, const WGPUDepthStencilState *state) {
    return make_render(describe_plane(z, color, state));
}

static WGPURenderPassEncoder begin_both(WGPUCommandEncoder encoder, WGPUTexture target,
                                        WGPURenderPassDepthStencilAttachment depth) {
    WGPURenderPassColorAttachment color = color_attachment(view_of(target));
    return begin_pass(encoder, &color, &depth);
}

static float draw_depth(WGPURenderPipeline pipeline, float near, float far) {
    WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_Depth32Float, .usage = USAGE);
    WGPURenderPassDepthStencilAttachment depth = depth_attachment(texture);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_pass(encoder, NULL, &depth);
    wgpuRenderPassEncoderSetViewport(pass, 0, 0, 1, 1, near, far);
    draw_cover(pass, pipeline);
    end_and_submit(pass, encoder);
    return *(float *)read_texture(texture);
}

TEST(the_nearest_surface_wins_in_every_depth_format, .all_features = true) {
    for (WGPUTextureFormat format = WGPUTextureFormat_Depth16Unorm;
         format <= WGPUTextureFormat_Depth32FloatStencil8; format++) {
        if (format == WGPUTextureFormat_Depth32FloatStencil8 &&
            !wgpuDeviceHasFeature(device, WGPUFeatureName_Depth32FloatStencil8)) continue;
        in_case("format 0x%x", format);
        WGPUDepthStencilState less = depth_test(format, WGPUCompareFunction_Less, true);
        WGPUTexture target = make_target(1, 1);
        WGPUCommandEncoder encoder = begin_commands();
        WGPURenderPassEncoder pass =
            begin_both(encoder, target, depth_attachment(TEXTURE(.format = format, .usage = USAGE)));
        draw_cover(pass, plane(0.75, "1, 0, 0, 1", &less));
        draw_cover(pass, plane(0.25, "0, 1, 0, 1", &less));
        draw_cover(pass, plane(0.5, "0, 0, 1, 1", &less));
        end_and_submit(pass, encoder);
        CHECK_TEXTURE(target, GREEN);
    }
}

TEST(the_viewport_maps_depth) {
    WGPUDepthStencilState always = depth_test(WGPUTextureFormat_Depth32Float, WGPUCompareFunction_Always, true);
    CHECK_NEAR(draw_depth(plane(0.5, NULL, &always), 0.25f, 0.5f), 0.375, 1e-6);
}

TEST(depth_bias_is_clamped) {
    WGPUDepthStencilState biased = depth_test(WGPUTextureFormat_Depth32Float, WGPUCompareFunction_Always, true);
    biased.depthBias = 1 << 23;
    biased.depthBiasClamp = 0.125f;
    CHECK_NEAR(draw_depth(plane(0.25, NULL, &biased), 0, 1), 0.375, 1e-6);
}

TEST(unclipped_depth_is_clamped, .features = {WGPUFeatureName_DepthClipControl}) {
    WGPUDepthStencilState always = depth_test(WGPUTextureFormat_Depth32Float, WGPUCompareFunction_Always, true);
    WGPURenderPipelineDescriptor *descriptor = describe_plane(-1, NULL, &always);
    CHECK_NEAR(draw_depth(make_render(descriptor), 0.25f, 0.5f), 1, 0);
    descriptor->primitive.unclippedDepth = true;
    CHECK_NEAR(draw_depth(make_render(descriptor), 0.25f, 0.5f), 0.25, 1e-6);
}

TEST(the_stencil_reference_masks_draws_and_starts_at_zero) {
    WGPUTextureFormat format = WGPUTextureFormat_Depth24PlusStencil8;
    WGPUDepthStencilState mark = depth_test(format, WGPUCompareFunction_Always, false), match = mark;
    mark.stencilFront.passOp = mark.stencilBack.passOp = WGPUStencilOperation_Replace;
    match.stencilFront.compare = match.stencilBack.compare = WGPUCompareFunction_Equal;
    WGPUTexture target = make_target(2, 1);
    WGPUTexture stencil = TEXTURE(.size = {2, 1, 1}, .format = format, .usage = USAGE);
    WGPURenderPassDepthStencilAttachment attachment = depth_attachment(stencil);

    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_pass(encoder, NULL, &attachment);
    wgpuRenderPassEncoderSetStencilReference(pass, 7);
    wgpuRenderPassEncoderSetScissorRect(pass, 1, 0, 1, 1);
    draw_cover(pass, plane(0, NULL, &mark));
    wgpuRenderPassEncoderEnd(pass);

    attachment.stencilLoadOp = WGPULoadOp_Load;
    pass = begin_both(encoder, target, attachment);
    draw_cover(pass, plane(0, "1, 0, 0, 1", &match));
    wgpuRenderPassEncoderSetStencilReference(pass, 7);
    draw_cover(pass, plane(0, "0, 1, 0, 1", &match));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, RED, GREEN);
    CHECK_BYTES(read_level(level_of(stencil, 0, WGPUTextureAspect_StencilOnly)), "\0\7", 2);
}

static WGPUTexture cleared_to(WGPUTextureFormat format, float depth, uint32_t stencil) {
    WGPUTexture texture = TEXTURE(.format = format, .usage = USAGE);
    WGPURenderPassDepthStencilAttachment attachment = depth_attachment(texture);
    attachment.depthClearValue = depth;
    attachment.stencilClearValue = stencil;
    submit_empty_pass(NULL, &attachment);
    return texture;
}

TEST(each_aspect_can_be_sampled) {
    WGPUTexture texture = cleared_to(WGPUTextureFormat_Depth24PlusStencil8, 0.25f, 9);
    CHECK_BUFFER(probe_texture(VIEW(texture, .aspect = WGPUTextureAspect_DepthOnly), NULL, "var t: texture_depth_2d;",
                               "out[0] = u32(round(textureLoad(t, vec2(0), 0) * 100));", 1), 25);
    CHECK_BUFFER(probe_texture(VIEW(texture, .aspect = WGPUTextureAspect_StencilOnly), NULL,
                               "var t: texture_2d<u32>;", "out[0] = textureLoad(t, vec2(0), 0).r;", 1), 9);
}

TEST(a_comparison_sampler_compares) {
    WGPUTextureView view = view_of(cleared_to(WGPUTextureFormat_Depth32Float, 0.5f, 0));
    CHECK_BUFFER(probe_texture(view, SAMPLER(.compare = WGPUCompareFunction_Less),
                               "var t: texture_depth_2d; @group(0) @binding(2) var s: sampler_comparison;",
                               "out[0] = u32(textureSampleCompareLevel(t, s, vec2(0.5), 0.25));"
                               "out[1] = u32(textureSampleCompareLevel(t, s, vec2(0.5), 0.75));", 2), 1, 0);
}

TEST(read_only_depth_is_sampled_while_stencil_is_written) {
    WGPUTextureFormat format = WGPUTextureFormat_Depth24PlusStencil8;
    WGPUTexture texture = cleared_to(format, 0.2f, 4);
    WGPUDepthStencilState state = depth_test(format, WGPUCompareFunction_Less, false);
    state.stencilFront.passOp = state.stencilBack.passOp = WGPUStencilOperation_IncrementClamp;
    WGPURenderPipeline pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var depth: texture_depth_2d;
        @fragment fn main() -> @location(0) vec4f { return vec4f(textureLoad(depth, vec2(0), 0), 0, 0, 1); }
    ), .depth_stencil = &state);
    WGPURenderPassDepthStencilAttachment attachment = WGPU_RENDER_PASS_DEPTH_STENCIL_ATTACHMENT_INIT;
    attachment.view = view_of(texture);
    attachment.depthReadOnly = true;
    attachment.stencilLoadOp = WGPULoadOp_Load;
    attachment.stencilStoreOp = WGPUStoreOp_Store;

    WGPUTexture target = make_target(1, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_both(encoder, target, attachment);
    WGPUTextureView depth = VIEW(texture, .aspect = WGPUTextureAspect_DepthOnly);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, GROUP(LAYOUT_OF(pipeline, 0), {.textureView = depth}), 0, NULL);
    draw_cover(pass, pipeline);
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, RGBA(51, 0, 0, 255));
    CHECK_BYTES(read_level(level_of(texture, 0, WGPUTextureAspect_StencilOnly)), "\5", 1);
}

TEST(a_shaders_depth_is_clamped_to_the_viewport) {
    WGPUDepthStencilState state = depth_test(WGPUTextureFormat_Depth32Float, WGPUCompareFunction_Always, true);
    // The second reads immediate data, which shares its block with the depth range on Vulkan.
    const char *shaders[] = {
        COVER_WGSL WGSL(override z: f32; @fragment fn f() -> @builtin(frag_depth) f32 { return z; }),
        COVER_WGSL WGSL(
            override z: f32;
            var<immediate> scale: f32;
            struct Out { @builtin(sample_mask) mask: u32, @builtin(frag_depth) depth: f32 }
            @fragment fn f() -> Out {
                if z > 0.5 { return Out(1, z * scale); }
                return Out(1, z);
            }),
    };
    struct { double written; float stored; } rows[] = {{0.125, 0.25f}, {0.625, 0.625f}, {0.875, 0.75f}};
    for (size_t i = 0; i < COUNT(shaders) * COUNT(rows); i++) {
        in_case("%zu", i);
        WGPUConstantEntry z = {.key = STR("z"), .value = rows[i / 2].written};
        WGPURenderPipelineDescriptor *descriptor =
            RENDER_OF(shaders[i % 2], .depth_stencil = &state, .constant_count = 1, .constants = &z);
        ((WGPUFragmentState *)descriptor->fragment)->targetCount = 0;

        WGPUTexture texture = TEXTURE(.format = WGPUTextureFormat_Depth32Float, .usage = USAGE);
        WGPURenderPassDepthStencilAttachment depth = depth_attachment(texture);
        WGPUCommandEncoder encoder = begin_commands();
        WGPURenderPassEncoder pass = begin_pass(encoder, NULL, &depth);
        wgpuRenderPassEncoderSetPipeline(pass, make_render(descriptor));
        wgpuRenderPassEncoderSetImmediates(pass, 0, &(float){1}, sizeof(float));
        wgpuRenderPassEncoderSetViewport(pass, 0, 0, 1, 1, 0.25f, 0.75f);
        wgpuRenderPassEncoderDraw(pass, 3, 1, 0, 0);
        end_and_submit(pass, encoder);
        CHECK_NEAR(*(float *)read_texture(texture), rows[i / 2].stored, 1e-6);
    }
}

TEST(stencil_values_lose_their_higher_bits) {
    WGPUTextureFormat format = WGPUTextureFormat_Depth24PlusStencil8;
    WGPUDepthStencilState state = depth_test(format, WGPUCompareFunction_Always, false);
    state.stencilFront.compare = state.stencilBack.compare = WGPUCompareFunction_Equal;
    WGPUTexture target = make_target(1, 1);
    WGPURenderPassDepthStencilAttachment depth = depth_attachment(TEXTURE(.format = format, .usage = USAGE));
    depth.stencilClearValue = 0x102;
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_both(encoder, target, depth);
    wgpuRenderPassEncoderSetStencilReference(pass, 0x202);
    draw_cover(pass, plane(0.5, "0, 1, 0, 1", &state));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, GREEN);
}
