#include "shorthand.h"
#include "verdict.h"

#define BIND_VIEW(verdict, layout, ...) EXPECT(verdict, GROUP(layout, {.textureView = __VA_ARGS__}))
#define BIND_BUFFER(verdict, layout, ...) EXPECT(verdict, GROUP(layout, {.buffer = __VA_ARGS__}))
#define STORABLE .usage = TEXTURE_USE(StorageBinding)
#define MULTISAMPLED .sampleCount = 4, .usage = TEXTURE_USE(TextureBinding) | TEXTURE_USE(RenderAttachment)

TEST(entries_match_the_layout_one_for_one) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({.binding = 2, UNIFORM}, {.binding = 5, UNIFORM});
    WGPUBuffer buffer = make_bindable(16);
    WGPUBindGroupEntry two = {.binding = 2, .buffer = buffer}, four = {.binding = 4, .buffer = buffer},
                       five = {.binding = 5, .buffer = buffer};
    EXPECT(OK, GROUP(layout, two, five));
    EXPECT(OK, GROUP(layout, five, two));
    EXPECT("bind-group/entry-count", make_group(layout, 0, NULL));
    EXPECT("bind-group/entry-count", GROUP(layout, two));
    EXPECT("bind-group/entry-count", GROUP(layout, two, four, five));
    EXPECT("bind-group/unknown-binding", GROUP(layout, two, four));
    EXPECT("bind-group/duplicate-binding", GROUP(layout, five, five));
    EXPECT(OK, make_group(make_group_layout(0, NULL), 0, NULL));
    EXPECT("bind-group/entry-count", GROUP(make_group_layout(0, NULL), two));
}

TEST(an_entry_has_one_resource_of_the_layouts_kind) {
    enum { BUFFER = 1, SAMPLER = 2, VIEW = 4 };
    WGPUBuffer buffer = make_bindable(16);
    WGPUSampler sampler = SAMPLER(0);
    WGPUTextureView view = NEW_VIEW(.usage = TEXTURE_USE(TextureBinding) | TEXTURE_USE(StorageBinding));
    struct {
        WGPUBindGroupLayout layout;
        int takes;
    } rows[] = {
        {SLOT(UNIFORM), BUFFER},      {SLOT(STORAGE), BUFFER},
        {SLOT(READ_ONLY), BUFFER},    {SLOT(SAMPLING(Filtering)), SAMPLER},
        {SLOT(SAMPLED(Float)), VIEW}, {SLOT(IMAGE(WriteOnly, RGBA8Unorm)), VIEW},
        {SLOT(EXTERNAL), VIEW},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        for (int given = 0; given <= (BUFFER | SAMPLER | VIEW); given++) {
            in_case("row %zu, resources %d", i, given);
            bool single = given == BUFFER || given == SAMPLER || given == VIEW;
            EXPECT(given == rows[i].takes ? OK : single ? "bind-group/resource-kind" : "bind-group/one-resource",
                   GROUP(rows[i].layout, {.buffer = given & BUFFER ? buffer : NULL,
                                          .sampler = given & SAMPLER ? sampler : NULL,
                                          .textureView = given & VIEW ? view : NULL}));
        }
    }
}

TEST(buffer_usage) {
    WGPUBufferUsage rest = BUFFER_USE(CopySrc) | BUFFER_USE(CopyDst) | BUFFER_USE(Vertex) | BUFFER_USE(Index);
    WGPUBuffer uniform = make_buffer(rest | BUFFER_USE(Uniform), 16);
    WGPUBuffer storage = make_buffer(rest | BUFFER_USE(Storage), 16);
    BIND_BUFFER(OK, SLOT(UNIFORM), uniform);
    BIND_BUFFER(OK, SLOT(STORAGE), storage);
    BIND_BUFFER(OK, SLOT(READ_ONLY), storage);
    BIND_BUFFER("bind-group/buffer-usage", SLOT(UNIFORM), storage);
    BIND_BUFFER("bind-group/buffer-usage", SLOT(STORAGE), uniform);
    BIND_BUFFER("bind-group/buffer-usage", SLOT(READ_ONLY), uniform);
}

TEST(buffer_range) {
    WGPUBindGroupLayout layout = SLOT(UNIFORM);
    WGPUBuffer buffer = make_bindable(512);
    BIND_BUFFER(OK, layout, buffer, .size = 512);
    BIND_BUFFER("bind-group/buffer-range", layout, buffer, .size = 513);
    BIND_BUFFER(OK, layout, buffer, .offset = 256, .size = 256);
    BIND_BUFFER("bind-group/buffer-range", layout, buffer, .offset = 256, .size = 257);
    BIND_BUFFER("bind-group/buffer-range", layout, buffer, .offset = 768);
    BIND_BUFFER("bind-group/buffer-range", layout, buffer, .offset = UINT64_MAX - 255, .size = 512);
    BIND_BUFFER("bind-group/buffer-range", layout, buffer, .offset = 256, .size = UINT64_MAX - 1);

    BIND_BUFFER(OK, layout, buffer, .size = 1);
    BIND_BUFFER(OK, layout, make_bindable(513), .offset = 512);
    BIND_BUFFER("bind-group/empty-binding", layout, buffer, .offset = 512);
    BIND_BUFFER("bind-group/empty-binding", layout, make_bindable(0));
    WGPUBindGroupDescriptor zero = {.layout = layout, .entryCount = 1,
                                    .entries = &(WGPUBindGroupEntry){.buffer = buffer}};
    EXPECT("bind-group/empty-binding", OWN(wgpuDeviceCreateBindGroup(device, &zero)));
}

static void check_offset_alignment(void) {
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM), SLOT(STORAGE), SLOT(READ_ONLY)};
    WGPUBuffer buffer = make_bindable(1024);
    for (size_t i = 0; i < COUNT(layouts); i++) {
        in_case("%zu", i);
        uint32_t step = i ? limits.minStorageBufferOffsetAlignment : limits.minUniformBufferOffsetAlignment;
        BIND_BUFFER(OK, layouts[i], buffer, .offset = step, .size = 4);
        BIND_BUFFER(OK, layouts[i], buffer, .offset = 3 * step, .size = 4);
        BIND_BUFFER("bind-group/offset-alignment", layouts[i], buffer, .offset = step / 2, .size = 4);
        BIND_BUFFER("bind-group/offset-alignment", layouts[i], buffer, .offset = step + 1, .size = 4);
    }
}

TEST(default_offset_alignment) { check_offset_alignment(); }
TEST(finer_uniform_alignment, .limits.minUniformBufferOffsetAlignment = 64) { check_offset_alignment(); }
TEST(finer_storage_alignment, .limits.minStorageBufferOffsetAlignment = 64) { check_offset_alignment(); }

TEST(storage_bindings_are_whole_words) {
    WGPUBuffer buffer = make_bindable(262);
    BIND_BUFFER(OK, SLOT(UNIFORM), buffer, .size = 6);
    BIND_BUFFER(OK, SLOT(STORAGE), buffer, .size = 4);
    BIND_BUFFER("bind-group/size-alignment", SLOT(STORAGE), buffer, .size = 6);
    BIND_BUFFER("bind-group/size-alignment", SLOT(READ_ONLY), buffer, .size = 6);
    BIND_BUFFER("bind-group/size-alignment", SLOT(STORAGE), buffer, .offset = 256);
}

TEST(binding_size_limits) {
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM), SLOT(STORAGE), SLOT(READ_ONLY)};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        in_case("%zu", i);
        uint64_t limit = i ? limits.maxStorageBufferBindingSize : limits.maxUniformBufferBindingSize;
        WGPUBuffer buffer = make_bindable(limit + 256);
        BIND_BUFFER(OK, layouts[i], buffer, .size = limit);
        BIND_BUFFER("bind-group/size-limit", layouts[i], buffer, .size = limit + (i ? 4 : 1));
        BIND_BUFFER(OK, layouts[i], buffer, .offset = 256);
        BIND_BUFFER("bind-group/size-limit", layouts[i], buffer);
    }
}

TEST(min_binding_size) {
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM, .buffer.minBindingSize = 32),
                                     SLOT(STORAGE, .buffer.minBindingSize = 32),
                                     SLOT(READ_ONLY, DYNAMIC, .buffer.minBindingSize = 29)};
    for (size_t i = 0; i < COUNT(layouts); i++) {
        in_case("%zu", i);
        BIND_BUFFER(OK, layouts[i], make_bindable(512), .size = 32);
        BIND_BUFFER("bind-group/min-binding-size", layouts[i], make_bindable(512), .size = 28);
        BIND_BUFFER(OK, layouts[i], make_bindable(288), .offset = 256);
        BIND_BUFFER("bind-group/min-binding-size", layouts[i], make_bindable(284), .offset = 256);
    }
}

TEST(sampler_types) {
    WGPUBindGroupLayout layouts[] = {SLOT(SAMPLING(Filtering)), SLOT(SAMPLING(Undefined)), SLOT(SAMPLING(NonFiltering)),
                                     SLOT(SAMPLING(Comparison))};
    struct {
        WGPUSamplerDescriptor sampler;
        bool fits[4];
    } rows[] = {
        {{.compare = WGPUCompareFunction_Undefined}, {1, 1, 1, 0}},
        {{.magFilter = WGPUFilterMode_Linear}, {1, 1, 0, 0}},
        {{.minFilter = WGPUFilterMode_Linear}, {1, 1, 0, 0}},
        {{.mipmapFilter = WGPUMipmapFilterMode_Linear}, {1, 1, 0, 0}},
        {{.compare = WGPUCompareFunction_Always}, {0, 0, 0, 1}},
        {{.compare = WGPUCompareFunction_Less, .magFilter = WGPUFilterMode_Linear}, {0, 0, 0, 1}},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        for (size_t j = 0; j < COUNT(layouts); j++) {
            in_case("sampler %zu, layout %zu", i, j);
            EXPECT(rows[i].fits[j] ? OK : "bind-group/sampler-type",
                   GROUP(layouts[j], {.sampler = make_sampler(rows[i].sampler)}));
        }
    }
}

TEST(sample_types) {
    WGPUBindGroupLayout layouts[] = {SLOT(SAMPLED(Float)), SLOT(SAMPLED(Undefined)), SLOT(SAMPLED(UnfilterableFloat)),
                                     SLOT(SAMPLED(Depth)), SLOT(SAMPLED(Sint)),      SLOT(SAMPLED(Uint))};
    struct {
        WGPUTextureFormat format;
        WGPUTextureAspect aspect;
        bool fits[6];
    } rows[] = {
        {FORMAT(RGBA8Unorm), ASPECT(All), {1, 1, 1, 0, 0, 0}},
        {FORMAT(RG16Float), ASPECT(All), {1, 1, 1, 0, 0, 0}},
        {FORMAT(R32Float), ASPECT(All), {0, 0, 1, 0, 0, 0}},
        {FORMAT(R8Sint), ASPECT(All), {0, 0, 0, 0, 1, 0}},
        {FORMAT(RGB10A2Uint), ASPECT(All), {0, 0, 0, 0, 0, 1}},
        {FORMAT(Depth16Unorm), ASPECT(All), {0, 0, 1, 1, 0, 0}},
        {FORMAT(Stencil8), ASPECT(All), {0, 0, 0, 0, 0, 1}},
        {FORMAT(Depth24PlusStencil8), ASPECT(DepthOnly), {0, 0, 1, 1, 0, 0}},
        {FORMAT(Depth24PlusStencil8), ASPECT(StencilOnly), {0, 0, 0, 0, 0, 1}},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        WGPUTextureView view = VIEW(TEXTURE(.format = rows[i].format), .aspect = rows[i].aspect);
        for (size_t j = 0; j < COUNT(layouts); j++) {
            in_case("view %zu, layout %zu", i, j);
            BIND_VIEW(rows[i].fits[j] ? OK : "bind-group/sample-type", layouts[j], view);
        }
    }
    BIND_VIEW("bind-group/aspect", SLOT(SAMPLED(Depth)), NEW_VIEW(.format = FORMAT(Depth24PlusStencil8)));
}

TEST(the_views_usage_counts_and_not_its_textures) {
    WGPUBindGroupLayout sampled = SLOT(SAMPLED(Float)), storage = SLOT(IMAGE(WriteOnly, RGBA8Unorm));
    WGPUTexture both = TEXTURE(.usage = TEXTURE_USE(TextureBinding) | TEXTURE_USE(StorageBinding));
    BIND_VIEW(OK, sampled, VIEW(both, .usage = TEXTURE_USE(TextureBinding)));
    BIND_VIEW(OK, storage, VIEW(both, STORABLE));
    BIND_VIEW("bind-group/texture-usage", sampled, VIEW(both, STORABLE));
    BIND_VIEW("bind-group/texture-usage", storage, VIEW(both, .usage = TEXTURE_USE(TextureBinding)));
    BIND_VIEW("bind-group/texture-usage", sampled, NEW_VIEW(STORABLE));
    BIND_VIEW("bind-group/texture-usage", storage, NEW_VIEW(0));
}

TEST(view_dimensions) {
    WGPUTextureUsage usage = TEXTURE_USE(TextureBinding) | TEXTURE_USE(StorageBinding);
    for (WGPUTextureViewDimension given = VIEW_AS(1D); given <= VIEW_AS(3D); given++) {
        WGPUTexture texture = given == VIEW_AS(1D)   ? TEXTURE(.usage = usage, .dimension = DIMENSION(1D))
                              : given == VIEW_AS(3D) ? TEXTURE(.usage = usage, .dimension = DIMENSION(3D))
                                                     : TEXTURE(.usage = usage, .size = {1, 1, 6});
        WGPUTextureView view = VIEW(texture, .dimension = given);
        for (WGPUTextureViewDimension wanted = VIEW_AS(Undefined); wanted <= VIEW_AS(3D); wanted++) {
            in_case("%d for %d", given, wanted);
            const char *verdict = given == (wanted ? wanted : VIEW_AS(2D)) ? OK : "bind-group/view-dimension";
            BIND_VIEW(verdict, SLOT(SAMPLED(Float), .texture.viewDimension = wanted), view);
            if (wanted == VIEW_AS(Cube) || wanted == VIEW_AS(CubeArray)) continue;
            BIND_VIEW(verdict, SLOT(IMAGE(WriteOnly, RGBA8Unorm), .storageTexture.viewDimension = wanted), view);
        }
    }
}

TEST(sample_counts) {
    WGPUBindGroupLayout single = SLOT(SAMPLED(UnfilterableFloat));
    WGPUBindGroupLayout several = SLOT(SAMPLED(UnfilterableFloat), .texture.multisampled = true);
    BIND_VIEW(OK, several, NEW_VIEW(MULTISAMPLED));
    BIND_VIEW("bind-group/multisampled", several, NEW_VIEW(0));
    BIND_VIEW("bind-group/multisampled", single, NEW_VIEW(MULTISAMPLED));
}

TEST(storage_textures) {
    WGPUBindGroupLayout layout = SLOT(IMAGE(WriteOnly, RGBA8Unorm));
    WGPUTexture levels = TEXTURE(STORABLE, .size = {2, 2, 1}, .mipLevelCount = 2);
    BIND_VIEW(OK, layout, VIEW(levels, .baseMipLevel = 1));
    BIND_VIEW("bind-group/mip-count", layout, view_of(levels));
    BIND_VIEW("bind-group/storage-format", layout, NEW_VIEW(STORABLE, .format = FORMAT(RGBA8Snorm)));

    USE_FEATURES(FEATURE(TextureComponentSwizzle));
    layout = SLOT(IMAGE(WriteOnly, RGBA8Unorm));
    BIND_VIEW(OK, layout, VIEW(TEXTURE(STORABLE), SWIZZLE(.a = WGPUComponentSwizzle_A)));
    BIND_VIEW("bind-group/storage-swizzle", layout, VIEW(TEXTURE(STORABLE), SWIZZLE(.a = WGPUComponentSwizzle_One)));
    BIND_VIEW(OK, SLOT(SAMPLED(Float)), VIEW(TEXTURE(0), SWIZZLE(.a = WGPUComponentSwizzle_One)));
}

TEST(a_view_may_stand_for_an_external_texture) {
    WGPUBindGroupLayout layout = SLOT(EXTERNAL);
    BIND_VIEW(OK, layout, NEW_VIEW(.format = FORMAT(BGRA8Unorm)));
    BIND_VIEW(OK, layout, NEW_VIEW(.format = FORMAT(RGBA16Float)));
    BIND_VIEW("bind-group/external-format", layout, NEW_VIEW(.format = FORMAT(RGBA8UnormSrgb)));
    BIND_VIEW("bind-group/texture-usage", layout, NEW_VIEW(STORABLE));
    BIND_VIEW("bind-group/view-dimension", layout, NEW_VIEW(.size = {1, 1, 2}));
    BIND_VIEW("bind-group/mip-count", layout, NEW_VIEW(.size = {2, 2, 1}, .mipLevelCount = 2));
    BIND_VIEW("bind-group/multisampled", layout, NEW_VIEW(MULTISAMPLED));
    WGPUExternalTextureBindingEntry external = WGPU_EXTERNAL_TEXTURE_BINDING_ENTRY_INIT;
    EXPECT("bind-group/one-resource", GROUP(layout, {.nextInChain = &external.chain}));
}
