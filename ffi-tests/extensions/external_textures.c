#include "extensions.h"

// BT.709 with limited range, by rows.
static const float BT709[12] = {1.164384f, 0, 1.792741f, -0.972945f, 1.164384f, -0.213249f, -0.532909f, 0.301483f,
                                1.164384f, 2.112402f, 0, -1.133402f};
static const float IDENTITY[9] = {1, 0, 0, 0, 1, 0, 0, 0, 1};
static const float LINEAR[7] = {1, 1, 0, 0, 0, 0, 0};

static WGPUTextureView plane(WGPUTextureFormat format, uint32_t width, uint32_t height, const void *texels) {
    WGPUTexture texture = TEXTURE(.format = format, .size = {width, height, 1});
    if (texels) write_texture(texture, texels);
    return view_of(texture);
}

static WGPUExternalTextureDescriptor describe(WGPUTextureView first, uint32_t width, uint32_t height) {
    WGPUExternalTextureDescriptor descriptor = WGPU_EXTERNAL_TEXTURE_DESCRIPTOR_INIT;
    descriptor.plane0 = first;
    descriptor.cropSize = descriptor.apparentSize = (WGPUExtent2D){width, height};
    descriptor.doYuvToRgbConversionOnly = true;
    return descriptor;
}

static WGPUExternalTextureDescriptor describe_rgba(uint32_t width, uint32_t height, const uint32_t *texels) {
    return describe(plane(WGPUTextureFormat_RGBA8Unorm, width, height, texels), width, height);
}

static WGPUExternalTexture create(WGPUExternalTextureDescriptor descriptor) {
    return OWN(wgpuDeviceCreateExternalTexture(device, &descriptor));
}

#define BIND(texture)                                                                       \
    ((WGPUBindGroupEntry){.nextInChain = &((WGPUExternalTextureBindingEntry){               \
                              {.sType = WGPUSType_ExternalTextureBindingEntry}, texture}).chain})

// Returns the size that a shader sees, as 10 * width + height, then each texel loaded, then each texel sampled.
static WGPUBuffer read_in_shader(WGPUBindGroupEntry texture, uint32_t texels) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        @group(0) @binding(1) var frame: texture_external;
        @group(0) @binding(2) var nearest: sampler;
        fn load(source: texture_external, at: vec2u) -> vec4f { return textureLoad(source, at); }
        @compute @workgroup_size(1) fn main(@builtin(workgroup_id) id: vec3u) {
            let size = textureDimensions(frame);
            let at = vec2u(id.x % size.x, id.x / size.x);
            let centre = (vec2f(at) + 0.5) / vec2f(size);
            if id.x == 0 { out[0] = 10 * size.x + size.y; }
            out[1 + id.x] = pack4x8unorm(load(frame, at));
            out[1 + size.x * size.y + id.x] = pack4x8unorm(textureSampleBaseClampToEdge(frame, nearest, centre));
        }
    ));
    WGPUBuffer out = make_storage(4 + 8 * texels);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}, texture, {.sampler = SAMPLER(0)}), texels);
    return out;
}

static void check_seen(WGPUBindGroupEntry texture, uint32_t size, int tolerance, size_t count, const uint32_t *texels) {
    const uint32_t *seen = read_buffer(read_in_shader(texture, (uint32_t)count));
    CHECK_EQ(seen[0], size);
    for (size_t i = 0; i < 8 * count; i++) {
        CHECK_NEAR(((const uint8_t *)(seen + 1))[i], ((const uint8_t *)texels)[i % (4 * count)], tolerance);
    }
}
#define CHECK_SEEN(descriptor, size, tolerance, ...) \
    check_seen(BIND(create(descriptor)), size, tolerance, ARRAY(uint32_t, __VA_ARGS__))

TEST(two_planes_become_rgb) {
    // Red, green, blue and grey, each over two texels of luma and one of chroma.
    const uint8_t luma[] = {63, 63, 173, 173, 32, 32, 16, 235}, chroma[] = {102, 240, 42, 26, 240, 118, 128, 128};
    WGPUExternalTextureDescriptor descriptor = describe(plane(WGPUTextureFormat_R8Unorm, 4, 2, luma), 4, 2);
    descriptor.plane1 = plane(WGPUTextureFormat_RG8Unorm, 2, 2, chroma);
    descriptor.yuvToRgbConversionMatrix = BT709;
    CHECK_SEEN(descriptor, 42, 2, RED, RED, GREEN, GREEN, BLUE, BLUE, RGBA(0, 0, 0, 255), WHITE);
}

TEST(colours_pass_through_both_transfer_functions_and_the_gamut) {
    const float from_srgb[7] = {2.4f, 1 / 1.055f, 0.055f / 1.055f, 1 / 12.92f, 0.04045f, 0, 0};
    // By columns: red goes to green, green to blue, and blue to red.
    const float turn[9] = {0, 1, 0, 0, 0, 1, 1, 0, 0}, doubled[7] = {1, 2, 0, 0, 0, 0, 0};
    WGPUExternalTextureDescriptor descriptor = describe_rgba(1, 1, (uint32_t[]){RGBA(128, 10, 64, 77)});
    descriptor.doYuvToRgbConversionOnly = false;
    descriptor.srcTransferFunctionParameters = from_srgb;
    descriptor.gamutConversionMatrix = turn;
    descriptor.dstTransferFunctionParameters = doubled;
    CHECK_SEEN(descriptor, 11, 0, RGBA(26, 110, 2, 77));
}

TEST(frames_are_cropped_scaled_rotated_and_mirrored) {
    WGPUExternalTextureDescriptor descriptor = describe_rgba(4, 3, (uint32_t[]){9, 9, 9, 9, 9, 1, 2, 3, 9, 4, 5, 6});
    descriptor.cropOrigin = (WGPUOrigin2D){1, 1};
    descriptor.cropSize = descriptor.apparentSize = (WGPUExtent2D){3, 2};
    CHECK_SEEN(descriptor, 32, 0, 1, 2, 3, 4, 5, 6);
    descriptor.rotation = WGPUExternalTextureRotation_Rotate90Degrees;
    CHECK_SEEN(descriptor, 23, 0, 4, 1, 5, 2, 6, 3);
    descriptor.rotation = WGPUExternalTextureRotation_Rotate180Degrees;
    CHECK_SEEN(descriptor, 32, 0, 6, 5, 4, 3, 2, 1);
    descriptor.rotation = WGPUExternalTextureRotation_Rotate270Degrees;
    CHECK_SEEN(descriptor, 23, 0, 3, 6, 2, 5, 1, 4);
    descriptor.mirrored = true;
    CHECK_SEEN(descriptor, 23, 0, 6, 3, 5, 2, 4, 1);
    descriptor.rotation = WGPUExternalTextureRotation_Rotate0Degrees;
    descriptor.apparentSize.width = 6;
    CHECK_SEEN(descriptor, 62, 0, 3, 3, 2, 2, 1, 1, 6, 6, 5, 5, 4, 4);
}

TEST(positions_may_be_constants) {
    WGPUComputePipeline pipeline = COMPUTE(OUT_WGSL WGSL(
        @group(0) @binding(1) var frame: texture_external;
        @group(0) @binding(2) var nearest: sampler;
        @compute @workgroup_size(1) fn main() {
            out[0] = pack4x8unorm(textureSampleBaseClampToEdge(frame, nearest, vec2f(0.75, 0.25)));
            out[1] = pack4x8unorm(textureSampleBaseClampToEdge(frame, nearest, vec2f()));
            out[2] = pack4x8unorm(textureLoad(frame, vec2(0, 1)));
        }
    ));
    WGPUExternalTexture frame = create(describe_rgba(2, 2, (uint32_t[]){RED, GREEN, BLUE, WHITE}));
    WGPUBuffer out = make_storage(12);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}, BIND(frame), {.sampler = SAMPLER(0)}), 1);
    CHECK_BUFFER(out, GREEN, RED, BLUE);
}

TEST(a_plain_view_reads_as_it_is) {
    WGPUTextureView view = plane(WGPUTextureFormat_RGBA8Unorm, 3, 1, (uint32_t[]){RED, 7, BLUE});
    check_seen((WGPUBindGroupEntry){.textureView = view}, 31, 0, ARRAY(uint32_t, RED, 7, BLUE));
}

TEST(a_whole_texture_binds_as_its_default_view) {
    WGPUTexture texture = TEXTURE(.size = {2, 1, 1});
    write_texture(texture, (uint32_t[]){RED, GREEN});
    WGPUDaybreakTextureBindingEntry whole = WGPU_DAYBREAK_TEXTURE_BINDING_ENTRY_INIT;
    whole.texture = texture;
    check_seen((WGPUBindGroupEntry){.nextInChain = &whole.chain}, 21, 0, ARRAY(uint32_t, RED, GREEN));

    WGPUBindGroupLayout layout = GROUP_LAYOUT({.texture = {.sampleType = WGPUTextureSampleType_Float}});
    EXPECT_OK(GROUP(layout, {.nextInChain = &whole.chain}));
    WGPUTextureView view = view_of(texture);
    EXPECT_RULE("bind-group/one-resource", GROUP(layout, {.nextInChain = &whole.chain, .textureView = view}));
    whole.texture = TEXTURE(.size = {1, 1, 2});
    EXPECT_RULE("bind-group/view-dimension", GROUP(layout, {.nextInChain = &whole.chain}));
}

static void submit_reads(WGPUExternalTexture texture) { read_in_shader(BIND(texture), 1); }

TEST(expiring_lasts_until_a_refresh_and_destroying_for_ever) {
    WGPUExternalTexture texture = create(describe_rgba(1, 1, NULL));
    wgpuExternalTextureSetLabel(texture, STR("video"));
    wgpuExternalTextureAddRef(texture);
    wgpuExternalTextureRelease(texture);
    EXPECT_OK(submit_reads(texture), wgpuExternalTextureExpire(texture));
    EXPECT_RULE("queue/expired", submit_reads(texture));
    EXPECT_RULE("queue/expired", wgpuExternalTextureExpire(texture));
    EXPECT_OK(wgpuExternalTextureRefresh(texture), submit_reads(texture), wgpuExternalTextureDestroy(texture));
    EXPECT_RULE("queue/destroyed", submit_reads(texture));
    EXPECT_RULE("queue/destroyed", wgpuExternalTextureRefresh(texture));

    WGPUTexture source = TEXTURE(0);
    texture = create(describe(view_of(source), 1, 1));
    wgpuTextureDestroy(source);
    EXPECT_RULE("queue/destroyed", submit_reads(texture));
    EXPECT_RULE("object/invalid", submit_reads(OWN(wgpuDeviceCreateErrorExternalTexture(device))));
}

// Statements that change `d`, a valid descriptor.
#define CREATE_WITH(rule, ...)                                       \
    do {                                                             \
        WGPUExternalTextureDescriptor d = describe_rgba(4, 4, NULL); \
        __VA_ARGS__;                                                 \
        EXPECT_RULE(rule, create(d));                                \
    } while (0)

TEST(descriptors_are_checked) {
    WGPUTextureView luma = plane(WGPUTextureFormat_R8Unorm, 4, 4, NULL);
    CREATE_WITH("argument/null", d.plane0 = NULL);
    CREATE_WITH("argument/null", d.plane1 = luma);
    CREATE_WITH("argument/null", d.doYuvToRgbConversionOnly = false);
    CREATE_WITH("external-texture/format", d.plane0 = luma);
    CREATE_WITH("external-texture/format", d.plane0 = d.plane1 = luma, d.yuvToRgbConversionMatrix = BT709);
    CREATE_WITH("external-texture/format", d.plane0 = plane(WGPUTextureFormat_RGBA8Uint, 4, 4, NULL));
    CREATE_WITH("external-texture/crop", d.cropOrigin.y = 1);
    CREATE_WITH("external-texture/crop", d.cropSize.width = 0);
    CREATE_WITH("external-texture/apparent-size", d.apparentSize.height = 0);
    CREATE_WITH("external-texture/apparent-size", d.apparentSize.width = limits.maxTextureDimension2D + 1);
    const float coded[7] = {-1};
    CREATE_WITH("external-texture/transfer-function", d.doYuvToRgbConversionOnly = false,
                d.gamutConversionMatrix = IDENTITY, d.srcTransferFunctionParameters = coded,
                d.dstTransferFunctionParameters = LINEAR);
}
