#include "harness.h"

static WGPUTexture make_samples(WGPUTextureUsage usage) {
    return TEXTURE(.sampleCount = 4, .usage = WGPUTextureUsage_RenderAttachment | usage);
}

// Paints the first of four samples white.
static void paint_one_sample(WGPUTexture samples, WGPUTextureView resolved, WGPUStoreOp store) {
    WGPURenderPipelineDescriptor *descriptor = RENDER_OF(SOLID_WGSL(1), .samples = 4);
    descriptor->multisample.mask = 1;
    WGPURenderPassColorAttachment color = color_attachment(view_of(samples));
    color.resolveTarget = resolved;
    color.storeOp = store;
    draw_into(color, make_render(descriptor), NULL);
}

static WGPUBuffer load_samples(WGPUTexture samples) {
    return probe_texture(view_of(samples), NULL, "var t: texture_multisampled_2d<f32>;",
                         "for (var i = 0; i < 4; i++) { out[i] = pack4x8unorm(textureLoad(t, vec2(0), i)); }", 4);
}

static void check_quarter_white(const uint8_t *texel) {
    for (size_t i = 0; i < 4; i++) CHECK_NEAR(texel[i], 63.75, 1);
}

TEST(resolving_averages_and_keeps_the_samples) {
    WGPUTexture samples = make_samples(WGPUTextureUsage_TextureBinding), resolved = make_target(1, 1);
    paint_one_sample(samples, view_of(resolved), WGPUStoreOp_Store);
    check_quarter_white(read_texture(resolved));
    CHECK_BUFFER(load_samples(samples), WHITE, 0, 0, 0);
}

TEST(discarded_samples_still_resolve_and_then_read_as_zero) {
    WGPUTexture samples = make_samples(WGPUTextureUsage_TextureBinding), resolved = make_target(1, 1);
    paint_one_sample(samples, view_of(resolved), WGPUStoreOp_Discard);
    check_quarter_white(read_texture(resolved));
    CHECK_BUFFER(load_samples(samples), 0, 0, 0, 0);
}

TEST(a_transient_attachment_resolves) {
    WGPUTexture resolved = make_target(1, 1);
    paint_one_sample(make_samples(WGPUTextureUsage_TransientAttachment), view_of(resolved), WGPUStoreOp_Discard);
    check_quarter_white(read_texture(resolved));
}

TEST(resolving_into_one_layer_of_one_mip_level) {
    WGPUTexture resolved = TEXTURE(.size = {2, 2, 2}, .mipLevelCount = 2,
                                   .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc);
    WGPUTextureView view =
        VIEW(resolved, .dimension = WGPUTextureViewDimension_2D, .baseMipLevel = 1, .baseArrayLayer = 1);
    paint_one_sample(make_samples(0), view, WGPUStoreOp_Store);
    const uint8_t *layers = read_level(level_of(resolved, 1, WGPUTextureAspect_All));
    CHECK_ZEROS(layers, 4);
    check_quarter_white(layers + 4);
}

TEST(samples_are_copied) {
    WGPUTexture source = make_samples(WGPUTextureUsage_CopySrc);
    WGPUTexture copy = make_samples(WGPUTextureUsage_CopyDst | WGPUTextureUsage_TextureBinding);
    paint_one_sample(source, NULL, WGPUStoreOp_Store);
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyTextureToTexture(encoder, &(WGPUTexelCopyTextureInfo){.texture = source},
                                           &(WGPUTexelCopyTextureInfo){.texture = copy}, &(WGPUExtent3D){1, 1, 1});
    submit(encoder);
    CHECK_BUFFER(load_samples(copy), WHITE, 0, 0, 0);
}

TEST(a_shader_runs_per_sample_and_masks_samples) {
    WGPUTexture samples = make_samples(WGPUTextureUsage_TextureBinding);
    draw(samples, RENDER(COVER_WGSL WGSL(
        struct Out { @location(0) color: vec4f, @builtin(sample_mask) mask: u32 }
        @fragment fn main(@builtin(sample_index) i: u32) -> Out { return Out(unpack4x8unorm(i + 1), 0xb); }
    ), .samples = 4), NULL);
    CHECK_BUFFER(load_samples(samples), 1, 2, 0, 4);
}
