// What a shader reads through views and samplers.
#include "harness.h"

#define SAMPLED(type) "var t: " type "; @group(0) @binding(2) var s: sampler;"
#define LOAD_FIRST "out[0] = pack4x8unorm(textureLoad(t, vec2(0), 0));"

static WGPUTexture filled(WGPUTexture texture, const uint32_t *texels) {
    write_texture(texture, texels);
    return texture;
}

static WGPUBuffer first_texel(WGPUTextureView view) {
    return probe_texture(view, NULL, "var t: texture_2d<f32>;", LOAD_FIRST, 1);
}

static const uint32_t COUNTING[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};

TEST(one_and_three_dimensions) {
    WGPUTexture line = filled(TEXTURE(.dimension = WGPUTextureDimension_1D, .size = {4, 1, 1}), COUNTING);
    CHECK_BUFFER(probe_texture(view_of(line), NULL, "var t: texture_1d<f32>;",
                               "out[0] = pack4x8unorm(textureLoad(t, 2, 0));", 1), 3);
    WGPUTexture volume = filled(TEXTURE(.dimension = WGPUTextureDimension_3D, .size = {2, 2, 3}), COUNTING);
    CHECK_BUFFER(probe_texture(view_of(volume), NULL, "var t: texture_3d<f32>;",
                               "out[0] = pack4x8unorm(textureLoad(t, vec3(1, 0, 2), 0));", 1), 10);
}

TEST(a_range_of_layers_and_levels) {
    WGPUTexture texture = TEXTURE(.size = {8, 1, 4}, .mipLevelCount = 4);
    write_level(level_of(texture, 2, WGPUTextureAspect_All), COUNTING);
    WGPUTextureView view = VIEW(texture, .baseMipLevel = 1, .mipLevelCount = 2, .baseArrayLayer = 1);
    CHECK_BUFFER(probe_texture(view, NULL, "var t: texture_2d_array<f32>;", WGSL(
        out[0] = textureDimensions(t).x;
        out[1] = textureNumLevels(t);
        out[2] = textureNumLayers(t);
        out[3] = pack4x8unorm(textureLoad(t, vec2(1, 0), 1, 1));
    ), 4), 4, 2, 3, 6);
}

TEST(cubes_and_cube_arrays) {
    WGPUTexture faces = filled(TEXTURE(.size = {1, 1, 12}), COUNTING);
    WGPUSampler sampler = OWN(wgpuDeviceCreateSampler(device, NULL));
    WGPUTextureView cube = VIEW(faces, .dimension = WGPUTextureViewDimension_Cube, .baseArrayLayer = 1);
    CHECK_BUFFER(probe_texture(cube, sampler, SAMPLED("texture_cube<f32>"), WGSL(
        for (var face = 0; face < 6; face++) {
            var direction = vec3f();
            direction[face / 2] = f32(1 - face % 2 * 2);
            out[face] = pack4x8unorm(textureSampleLevel(t, s, direction, 0));
        }
    ), 6), 2, 3, 4, 5, 6, 7);
    WGPUTextureView cubes = VIEW(faces, .dimension = WGPUTextureViewDimension_CubeArray);
    CHECK_BUFFER(probe_texture(cubes, sampler, SAMPLED("texture_cube_array<f32>"),
                               "out[0] = pack4x8unorm(textureSampleLevel(t, s, vec3f(0, 1, 0), 1, 0));", 1), 9);
}

TEST(a_cube_among_layers_that_are_not_a_multiple_of_six) {
    WGPUTexture faces = filled(TEXTURE(.size = {1, 1, 7}), COUNTING);
    WGPUTextureView cube = VIEW(faces, .dimension = WGPUTextureViewDimension_Cube, .baseArrayLayer = 1);
    CHECK_BUFFER(probe_texture(cube, SAMPLER(.maxAnisotropy = 1), SAMPLED("texture_cube<f32>"),
                               "out[0] = pack4x8unorm(textureSampleLevel(t, s, vec3f(0, 0, -1), 0));", 1), 7);
}

TEST(an_srgb_view_of_a_linear_texture_converts_both_ways) {
    WGPUTextureFormat srgb = WGPUTextureFormat_RGBA8UnormSrgb;
    WGPUTexture texture = TEXTURE(.viewFormatCount = 1, .viewFormats = &srgb,
                                  .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding |
                                           WGPUTextureUsage_StorageBinding);
    // An sRGB view cannot be used for storage, so it has to give that usage up.
    WGPUTextureView view = VIEW(texture, .format = srgb,
                                .usage = WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_TextureBinding);
    draw_into(color_attachment(view), RENDER(SOLID_WGSL(0.2), .format = srgb), NULL);

    const uint8_t *encoded = read_buffer(first_texel(view_of(texture)));
    CHECK_NEAR(encoded[0], 123.6, 1);
    CHECK_EQ(encoded[3], 51);
    CHECK_NEAR(*(uint8_t *)read_buffer(first_texel(view)), 51, 1);
}

TEST(swizzle, .features = {WGPUFeatureName_TextureComponentSwizzle}) {
    WGPUTexture texture = filled(TEXTURE(.size.width = 1), &(uint32_t){RGBA(1, 2, 3, 4)});
    WGPUTextureComponentSwizzleDescriptor swizzle = {
        .chain.sType = WGPUSType_TextureComponentSwizzleDescriptor,
        .swizzle = {WGPUComponentSwizzle_A, WGPUComponentSwizzle_Zero, WGPUComponentSwizzle_One,
                    WGPUComponentSwizzle_G},
    };
    CHECK_BUFFER(first_texel(VIEW(texture, .nextInChain = &swizzle.chain)), RGBA(4, 0, 255, 2));
    swizzle.swizzle = (WGPUTextureComponentSwizzle){.g = WGPUComponentSwizzle_R};
    CHECK_BUFFER(first_texel(VIEW(texture, .nextInChain = &swizzle.chain)), RGBA(1, 1, 3, 4));
}

TEST(a_compressed_block_is_decoded, .features = {WGPUFeatureName_TextureCompressionBC}) {
    // Both end points are pure green in 5:6:5.
    WGPUTexture texture = filled(TEXTURE(.format = WGPUTextureFormat_BC1RGBAUnorm, .size = {4, 4, 1}),
                                 (uint32_t[]){0x07e007e0, 0});
    CHECK_BUFFER(first_texel(view_of(texture)), GREEN);
}

// Samples the red of a texture whose level 0 is {40, 80, 120, 160} and whose level 1 is {200, 200}.
static uint8_t sample(WGPUSampler sampler, const char *body) {
    WGPUTexture texture = filled(TEXTURE(.size = {4, 1, 1}, .mipLevelCount = 2), (uint32_t[]){40, 80, 120, 160});
    write_level(level_of(texture, 1, WGPUTextureAspect_All), (uint32_t[]){200, 200});
    return *(uint8_t *)read_buffer(probe_texture(view_of(texture), sampler, SAMPLED("texture_2d<f32>"), body, 1));
}
#define SAMPLE(u, lod, ...) \
    sample(SAMPLER(__VA_ARGS__), "out[0] = pack4x8unorm(textureSampleLevel(t, s, vec2(" #u ", 0.5), " #lod "));")

TEST(address_modes) {
    CHECK_EQ(SAMPLE(1.375, 0, .addressModeU = WGPUAddressMode_ClampToEdge), 160);
    CHECK_EQ(SAMPLE(1.375, 0, .addressModeU = WGPUAddressMode_Repeat), 80);
    CHECK_EQ(SAMPLE(1.375, 0, .addressModeU = WGPUAddressMode_MirrorRepeat), 120);
}

TEST(filters_and_level_clamps) {
    CHECK_NEAR(SAMPLE(0.25, 0, .magFilter = WGPUFilterMode_Linear), 60, 1);
    CHECK_NEAR(SAMPLE(0.125, 0.5, .mipmapFilter = WGPUMipmapFilterMode_Linear), 120, 1);
    CHECK_EQ(SAMPLE(0.125, 0, .lodMinClamp = 1), 200);
    CHECK_EQ(SAMPLE(0.125, 1, .lodMaxClamp = 0.25f), 40);
}
