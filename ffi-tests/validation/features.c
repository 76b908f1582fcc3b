// What needs a feature is a device error without it, where JavaScript would throw before the call.
#include "shorthand.h"
#include "verdict.h"

// Runs the statements without the feature, and then with it.
#define WITH_AND_WITHOUT(feature, rule, ...)                \
    for (size_t enabled = 0; enabled < 2; enabled++) {      \
        use_features(enabled, &(WGPUFeatureName){feature}); \
        const char *verdict = enabled ? OK : rule;          \
        __VA_ARGS__;                                        \
    }
#define UNLOCKS(name, rule, ...) WITH_AND_WITHOUT(FEATURE(name), rule, EXPECT(verdict, __VA_ARGS__))

TEST(every_optional_format) {
    struct {
        WGPUFeatureName feature;
        WGPUTextureFormat first, last;
    } rows[] = {
        {FEATURE(Depth32FloatStencil8), FORMAT(Depth32FloatStencil8), FORMAT(Depth32FloatStencil8)},
        {FEATURE(TextureCompressionBC), FORMAT(BC1RGBAUnorm), FORMAT(BC7RGBAUnormSrgb)},
        {FEATURE(TextureCompressionETC2), FORMAT(ETC2RGB8Unorm), FORMAT(EACRG11Snorm)},
        {FEATURE(TextureCompressionASTC), FORMAT(ASTC4x4Unorm), FORMAT(ASTC12x12UnormSrgb)},
        {FEATURE(TextureFormatsTier1), FORMAT(R16Unorm), FORMAT(R16Snorm)},
        {FEATURE(TextureFormatsTier1), FORMAT(RG16Unorm), FORMAT(RG16Snorm)},
        {FEATURE(TextureFormatsTier1), FORMAT(RGBA16Unorm), FORMAT(RGBA16Snorm)},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        WITH_AND_WITHOUT(rows[i].feature, "feature/not-enabled", {
            for (WGPUTextureFormat format = rows[i].first; format <= rows[i].last; format++) {
                in_case("format 0x%x", format);
                // Every block size divides 120.
                EXPECT(verdict, TEXTURE(.format = format, .size = {120, 120, 1}));
            }
        })
    }
}

TEST(every_place_that_takes_a_format) {
    WITH_AND_WITHOUT(FEATURE(TextureFormatsTier1), "feature/not-enabled", {
        EXPECT(verdict, SLOT(IMAGE(WriteOnly, R16Unorm)));
        EXPECT(verdict, BUNDLE_ENCODER(COLOR_FORMATS(FORMAT(R16Unorm))));
        EXPECT_RENDER(verdict, RENDER_OF(IDLE_WGSL, .format = FORMAT(R16Unorm)));
        EXPECT(verdict ? verdict : "texture/view-format", TEXTURE(VIEW_FORMAT(R16Unorm)));
        EXPECT(verdict ? verdict : "view/format", VIEW(TEXTURE(0), .format = FORMAT(R16Unorm)));
    })
    WITH_AND_WITHOUT(FEATURE(Depth32FloatStencil8), "feature/not-enabled", {
        EXPECT(verdict, BUNDLE_ENCODER(.depthStencilFormat = FORMAT(Depth32FloatStencil8)));
        EXPECT_RENDER(verdict, RENDER_OF(IDLE_WGSL, DEPTH_STENCIL(Depth32FloatStencil8)));
    })
}

TEST(what_a_format_can_do) {
    UNLOCKS(RG11B10UfloatRenderable, "format/not-renderable", TEXTURE(RENDERABLE, .format = FORMAT(RG11B10Ufloat)))
    UNLOCKS(TextureFormatsTier1, "format/not-renderable", TEXTURE(RENDERABLE, .format = FORMAT(RGBA8Snorm)))
    UNLOCKS(BGRA8UnormStorage, "layout/storage-format", SLOT(IMAGE(WriteOnly, BGRA8Unorm)))
    EXPECT("layout/storage-format", SLOT(IMAGE(ReadOnly, BGRA8Unorm)));
    UNLOCKS(TextureFormatsTier1, "layout/storage-format", SLOT(IMAGE(ReadOnly, R8Unorm)))
    UNLOCKS(TextureFormatsTier2, "layout/storage-format", SLOT(IMAGE(ReadWrite, RGBA8Unorm)))
    UNLOCKS(Float32Blendable, "blend/format", RENDER(IDLE_WGSL, .format = FORMAT(R32Float), BLEND()))
    UNLOCKS(Float32Filterable, "bind-group/sample-type",
            GROUP(SLOT(SAMPLED(Float)), {.textureView = NEW_VIEW(.format = FORMAT(RG32Float))}))

    WGPUFeatureName sliced[] = {FEATURE(TextureCompressionBC), FEATURE(TextureCompressionBCSliced3D)};
    for (size_t count = 1; count <= COUNT(sliced); count++) {
        use_features(count, sliced);
        EXPECT(count == 2 ? OK : "texture/dimension-format",
               TEXTURE(.format = FORMAT(BC4RUnorm), .size = {4, 4, 2}, .dimension = DIMENSION(3D)));
    }
}

TEST(queries_clipping_and_swizzles) {
    EXPECT(OK, VIEW(TEXTURE(0), SWIZZLE(.g = WGPUComponentSwizzle_G)));
    UNLOCKS(TimestampQuery, "feature/not-enabled", make_query_set(WGPUQueryType_Timestamp, 1))
    UNLOCKS(DepthClipControl, "feature/not-enabled", RENDER(IDLE_WGSL, .primitive.unclippedDepth = true))
    UNLOCKS(TextureComponentSwizzle, "feature/not-enabled", VIEW(TEXTURE(0), SWIZZLE(.g = WGPUComponentSwizzle_Zero)))
}

TEST(dual_source_blend_factors) {
    for (WGPUBlendFactor factor = WGPUBlendFactor_Zero; factor <= WGPUBlendFactor_OneMinusSrc1Alpha; factor++) {
        for (size_t place = 0; place < 4; place++) {
            in_case("factor %d in place %zu", factor, place);
            WGPUBlendState blend = WGPU_BLEND_STATE_INIT;
            WGPUBlendComponent *component = place & 1 ? &blend.alpha : &blend.color;
            *(place & 2 ? &component->dstFactor : &component->srcFactor) = factor;
            EXPECT(factor < WGPUBlendFactor_Src1 ? OK : "feature/not-enabled", RENDER(IDLE_WGSL, .blend = &blend));
        }
    }
}

TEST(enable_directives) {
    UNLOCKS(ClipDistances, "shader/wgsl", make_shader("enable clip_distances;"))
    UNLOCKS(DualSourceBlending, "shader/wgsl", make_shader("enable dual_source_blending;"))
    UNLOCKS(PrimitiveIndex, "shader/wgsl", make_shader("enable primitive_index;"))
    UNLOCKS(Subgroups, "shader/wgsl", make_shader("enable subgroups;"))
}
