// Defaults for Undefined that show only in results. Those that decide a verdict stand with their rules.
#include "shorthand.h"

static WGPUTexture drawn(WGPURenderPipeline pipeline, WGPUBindGroup group) {
    WGPUTexture target = make_target(1, 1);
    draw(target, pipeline, group);
    return target;
}

TEST(nothing_is_culled_and_the_front_is_counter_clockwise) {
    // The triangle is counter-clockwise.
    CHECK_TEXTURE(drawn(RENDER(IDLE_WGSL, .primitive.frontFace = WGPUFrontFace_CW), NULL), GREEN);
    CHECK_TEXTURE(drawn(RENDER(IDLE_WGSL, .primitive.frontFace = WGPUFrontFace_CCW), NULL), GREEN);
    CHECK_TEXTURE(drawn(RENDER(IDLE_WGSL, .primitive.cullMode = WGPUCullMode_Back), NULL), GREEN);
    CHECK_TEXTURE(drawn(RENDER(IDLE_WGSL, .primitive.cullMode = WGPUCullMode_Front), NULL), 0);
}

TEST(blending_replaces) {
    WGPUTexture target = make_target(1, 1);
    WGPURenderPassColorAttachment red = color_attachment(view_of(target));
    red.clearValue = (WGPUColor){1, 0, 0, 1};
    draw_into(red, RENDER(IDLE_WGSL, BLEND()), NULL);
    CHECK_TEXTURE(target, GREEN);
}

TEST(a_sampler_clamps) {
    WGPUTexture texture = TEXTURE(.size = {2, 2, 1});
    write_texture(texture, (uint32_t[]){RED, RED, RED, BLUE});
    // Repeating and mirroring would both read the first texel.
    WGPURenderPipeline pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var t: texture_2d<f32>;
        @group(0) @binding(1) var s: sampler;
        @fragment fn shade() -> @location(0) vec4f { return textureSample(t, s, vec2(2.25)); }
    ));
    WGPUBindGroup group = GROUP(LAYOUT_OF(pipeline, 0), {.textureView = view_of(texture)}, {.sampler = SAMPLER(0)});
    CHECK_TEXTURE(drawn(pipeline, group), BLUE);
}
