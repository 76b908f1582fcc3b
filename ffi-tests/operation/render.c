// Colour attachments and the fixed-function state that reaches them.
#include "harness.h"

static const WGPUTextureUsage READABLE_TARGET = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc;

static void clear(WGPUTexture texture, WGPUColor color) {
    WGPURenderPassColorAttachment attachment = color_attachment(view_of(texture));
    attachment.clearValue = color;
    submit_empty_pass(&attachment, NULL);
}

TEST(a_clear_value_is_converted_to_the_format) {
    static const struct {
        WGPUTextureFormat format;
        WGPUColor color;
        uint32_t texel;
    } cases[] = {
        {WGPUTextureFormat_RGBA8Unorm, {1, 0.2, 0, 0.8}, RGBA(255, 51, 0, 204)},
        {WGPUTextureFormat_BGRA8Unorm, {1, 0.2, 0, 0.8}, RGBA(0, 51, 255, 204)},
        {WGPUTextureFormat_RGBA8Uint, {1, 2, 3, 250}, RGBA(1, 2, 3, 250)},
        {WGPUTextureFormat_RG16Sint, {-2, 3, 0, 0}, 0x0003fffe},
        {WGPUTextureFormat_RG16Float, {1, -2, 0, 0}, 0xc0003c00},
        {WGPUTextureFormat_R32Uint, {0xf0000000, 0, 0, 0}, 0xf0000000},
        {WGPUTextureFormat_R32Float, {1.5, 0, 0, 0}, 0x3fc00000},
        {WGPUTextureFormat_RGB10A2Unorm, {1, 0, 0, 1}, 0xc00003ff},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        in_case("format 0x%x", cases[i].format);
        WGPUTexture texture = TEXTURE(.format = cases[i].format, .usage = READABLE_TARGET);
        clear(texture, cases[i].color);
        CHECK_TEXTURE(texture, cases[i].texel);
    }
}

// Counter-clockwise, and over the upper left quarter of a 2 by 2 target.
#define CORNER_WGSL                                                                     \
    WGSL(@vertex fn corner(@builtin(vertex_index) i: u32) -> @builtin(position) vec4f { \
        return vec4f(array(vec2f(-1, 1), vec2f(-1, -0.5), vec2f(0.5, 1))[i], 0, 1);     \
    }                                                                                   \
    @fragment fn side(@builtin(front_facing) front: bool) -> @location(0) vec4f {       \
        return vec4f(f32(!front), f32(front), 0, 1);                                    \
    })

TEST(y_points_up_and_faces_follow_the_winding) {
    static const struct {
        WGPUFrontFace front;
        WGPUCullMode cull;
        uint32_t texel;
    } cases[] = {
        {WGPUFrontFace_CCW, WGPUCullMode_None, GREEN}, {WGPUFrontFace_CW, WGPUCullMode_None, RED},
        {WGPUFrontFace_CCW, WGPUCullMode_Back, GREEN}, {WGPUFrontFace_CW, WGPUCullMode_Back, 0},
        {WGPUFrontFace_CCW, WGPUCullMode_Front, 0},    {WGPUFrontFace_CW, WGPUCullMode_Front, RED},
    };
    WGPUTexture target = make_target(2, 2);
    for (size_t i = 0; i < COUNT(cases); i++) {
        in_case("%zu", i);
        draw(target, RENDER(CORNER_WGSL, .primitive = {.frontFace = cases[i].front, .cullMode = cases[i].cull}), NULL);
        CHECK_TEXTURE(target, cases[i].texel, 0, 0, 0);
    }
}

TEST(load_keeps_what_is_not_drawn_over) {
    WGPUTexture target = make_target(2, 2);
    write_texture(target, (uint32_t[]){1, 2, 3, 4});
    WGPURenderPassColorAttachment color = color_attachment(view_of(target));
    color.loadOp = WGPULoadOp_Load;
    draw_into(color, RENDER(CORNER_WGSL), NULL);
    CHECK_TEXTURE(target, GREEN, 2, 3, 4);
}

TEST(viewport_and_scissor_last_for_one_pass) {
    WGPURenderPipeline red = RENDER(SOLID_WGSL(1, 0, 0, 1));
    WGPUTexture limited = make_target(4, 2), whole = make_target(4, 2);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, limited);
    wgpuRenderPassEncoderSetViewport(pass, 1, 0, 2, 1, 0, 1);
    draw_cover(pass, red);
    wgpuRenderPassEncoderSetViewport(pass, 0, 0, 4, 2, 0, 1);
    wgpuRenderPassEncoderSetScissorRect(pass, 3, 1, 1, 1);
    draw_cover(pass, RENDER(SOLID_WGSL(0, 1, 0, 1)));
    wgpuRenderPassEncoderSetScissorRect(pass, 0, 0, 0, 0);
    draw_cover(pass, red);
    wgpuRenderPassEncoderEnd(pass);
    pass = begin_render(encoder, whole);
    draw_cover(pass, red);
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(limited, 0, RED, RED, 0, 0, 0, 0, GREEN);
    CHECK_TEXTURE(whole, RED, RED, RED, RED, RED, RED, RED, RED);
}

TEST(an_empty_viewport_draws_nothing) {
    WGPUTexture target = make_target(1, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, target);
    wgpuRenderPassEncoderSetViewport(pass, 0, 0, 0, 0, 0, 1);
    draw_cover(pass, RENDER(SOLID_WGSL(1)));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(target, 0);
}

TEST(the_blend_constant_starts_at_zero_in_each_pass) {
    WGPUBlendComponent scaled = {WGPUBlendOperation_Add, WGPUBlendFactor_Constant, WGPUBlendFactor_One};
    WGPURenderPipeline pipeline = RENDER(SOLID_WGSL(1), .blend = &(WGPUBlendState){scaled, scaled});
    WGPUTexture with_constant = make_target(1, 1), without = make_target(1, 1);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, with_constant);
    wgpuRenderPassEncoderSetBlendConstant(pass, &(WGPUColor){0.2, 0.4, 0, 1});
    draw_cover(pass, pipeline);
    draw_cover(pass, pipeline);
    wgpuRenderPassEncoderEnd(pass);
    pass = begin_render(encoder, without);
    draw_cover(pass, pipeline);
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(with_constant, RGBA(102, 204, 0, 255));
    CHECK_TEXTURE(without, 0);
}

TEST(dual_source_blending, .features = {WGPUFeatureName_DualSourceBlending}) {
    WGPUBlendComponent scaled = {WGPUBlendOperation_Add, WGPUBlendFactor_Src1, WGPUBlendFactor_Zero};
    WGPURenderPipeline pipeline = RENDER("enable dual_source_blending;" COVER_WGSL WGSL(
        struct Out { @location(0) @blend_src(0) color: vec4f, @location(0) @blend_src(1) factor: vec4f }
        @fragment fn main() -> Out { return Out(vec4f(1, 1, 0, 1), vec4f(0, 1, 1, 1)); }
    ), .blend = &(WGPUBlendState){scaled, scaled});
    WGPUTexture target = make_target(1, 1);
    draw(target, pipeline, NULL);
    CHECK_TEXTURE(target, GREEN);
}

TEST(several_targets_with_a_gap_and_a_write_mask) {
    WGPURenderPipelineDescriptor *descriptor = RENDER_OF(COVER_WGSL WGSL(
        struct Out { @location(0) color: vec4f, @location(2) id: u32 }
        @fragment fn main() -> Out { return Out(vec4f(1), 42); }
    ));
    WGPUFragmentState fragment = *descriptor->fragment;
    fragment.targetCount = 3;
    fragment.targets = (WGPUColorTargetState[]){
        {.format = WGPUTextureFormat_RGBA8Unorm, .writeMask = WGPUColorWriteMask_Blue | WGPUColorWriteMask_Alpha},
        {.format = WGPUTextureFormat_Undefined},
        {.format = WGPUTextureFormat_R32Uint, .writeMask = WGPUColorWriteMask_All},
    };
    descriptor->fragment = &fragment;

    WGPUTexture color = make_target(1, 1);
    WGPUTexture id = TEXTURE(.format = WGPUTextureFormat_R32Uint, .usage = READABLE_TARGET);
    WGPURenderPassColorAttachment attachments[] = {
        color_attachment(view_of(color)), WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT, color_attachment(view_of(id))};
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = OWN(wgpuCommandEncoderBeginRenderPass(
        encoder, &(WGPURenderPassDescriptor){.colorAttachmentCount = 3, .colorAttachments = attachments}));
    draw_cover(pass, make_render(descriptor));
    end_and_submit(pass, encoder);
    CHECK_TEXTURE(color, BLUE);
    CHECK_TEXTURE(id, 42);
}

static void draw_green(WGPURenderPassColorAttachment color) { draw_into(color, RENDER(SOLID_WGSL(0, 1, 0, 1)), NULL); }

TEST(into_one_layer_of_one_mip_level) {
    WGPUTexture texture = TEXTURE(.size = {2, 2, 3}, .mipLevelCount = 2, .usage = READABLE_TARGET);
    draw_green(color_attachment(
        VIEW(texture, .dimension = WGPUTextureViewDimension_2D, .baseMipLevel = 1, .baseArrayLayer = 1)));
    CHECK_BYTES(read_level(level_of(texture, 1, WGPUTextureAspect_All)), ((uint32_t[]){0, GREEN, 0}), 12);
    CHECK_ZEROS(read_texture(texture), 2 * 2 * 3 * 4);
}

TEST(into_slices_of_a_3d_texture) {
    WGPUTexture texture = TEXTURE(.dimension = WGPUTextureDimension_3D, .size = {1, 1, 4}, .usage = READABLE_TARGET);
    WGPURenderPassColorAttachment color = color_attachment(view_of(texture));
    color.depthSlice = 2;
    draw_green(color);
    color.depthSlice = 0;
    draw_green(color);
    CHECK_TEXTURE(texture, GREEN, 0, GREEN, 0);
}

TEST(clip_distances, .features = {WGPUFeatureName_ClipDistances}) {
    WGPUTexture target = make_target(2, 1);
    draw(target, RENDER(WGSL(
        enable clip_distances;
        struct Vertex { @builtin(position) position: vec4f, @builtin(clip_distances) clip: array<f32, 1> }
        @vertex fn vertex(@builtin(vertex_index) i: u32) -> Vertex {
            let x = f32(i & 1) * 4 - 1;
            return Vertex(vec4f(x, f32(i & 2) * 2 - 1, 0, 1), array(x));
        }
        @fragment fn fragment() -> @location(0) vec4f { return vec4f(1); }
    )), NULL);
    CHECK_TEXTURE(target, 0, WHITE);
}
