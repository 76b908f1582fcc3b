#include "shorthand.h"
#include "verdict.h"

typedef WGPUBindGroupLayoutEntry Entry;

// `count` copies of an entry.
static WGPUBindGroupLayout repeated(Entry entry, WGPUShaderStage visibility, uint32_t count) {
    Entry *entries = scratch(count * sizeof *entries);
    entry.visibility = visibility;
    for (uint32_t i = 0; i < count; i++) entries[i] = entry;
    return make_group_layout(count, entries);
}

TEST(an_entry_has_exactly_one_kind) {
    Entry kinds[] = {{UNIFORM}, {SAMPLING(Filtering)}, {SAMPLED(Float)}, {IMAGE(WriteOnly, RGBA8Unorm)}, {EXTERNAL}};
    for (size_t a = 0; a < COUNT(kinds); a++) {
        for (size_t b = a; b < COUNT(kinds); b++) {
            in_case("kinds %zu and %zu", a, b);
            Entry both = kinds[b];
            both.buffer.type |= kinds[a].buffer.type;
            both.sampler.type |= kinds[a].sampler.type;
            both.texture.sampleType |= kinds[a].texture.sampleType;
            if (kinds[a].storageTexture.access) both.storageTexture = kinds[a].storageTexture;
            EXPECT(a == b ? OK : "layout/one-kind", GROUP_LAYOUT(both));
        }
    }
    EXPECT("layout/one-kind", GROUP_LAYOUT(WGPU_BIND_GROUP_LAYOUT_ENTRY_INIT));
    EXPECT("layout/one-kind", SLOT(UNIFORM, SAMPLING(Undefined)));
}

TEST(the_members_of_an_unused_kind_are_ignored) {
    EXPECT(OK, SLOT(SAMPLING(Filtering), DYNAMIC, .texture.multisampled = true,
                    .storageTexture.viewDimension = VIEW_AS(Cube)));
    EXPECT("layout/one-kind", SLOT(DYNAMIC, .storageTexture.format = FORMAT(RGBA8Unorm)));
}

TEST(binding_numbers) {
    uint32_t limit = limits.maxBindingsPerBindGroup;
    EXPECT(OK, make_group_layout(0, NULL));
    EXPECT(OK, GROUP_LAYOUT({.binding = 7, UNIFORM}, {.binding = 2, UNIFORM}, {.binding = 6, UNIFORM}));
    EXPECT("layout/duplicate-binding",
           GROUP_LAYOUT({.binding = 7, UNIFORM}, {.binding = 2, UNIFORM}, {.binding = 7, STORAGE}));
    EXPECT(OK, SLOT(UNIFORM, .binding = limit - 1));
    EXPECT("layout/binding-limit", SLOT(UNIFORM, .binding = limit));
    EXPECT("layout/binding-limit", SLOT(UNIFORM, .binding = UINT32_MAX));
}

TEST(there_are_no_binding_arrays) {
    EXPECT(OK, SLOT(SAMPLED(Float), .bindingArraySize = 1));
    EXPECT("layout/binding-array", SLOT(SAMPLED(Float), .bindingArraySize = 2));
}

TEST(the_vertex_stage_cannot_write) {
    WGPUShaderStage others = STAGE(Fragment) | STAGE(Compute);
    Entry reading[] = {{UNIFORM}, {READ_ONLY}, {IMAGE(ReadOnly, R32Float)}};
    Entry writing[] = {{STORAGE}, {IMAGE(WriteOnly, R32Float)}, {IMAGE(ReadWrite, R32Float)}};
    for (size_t i = 0; i < COUNT(writing); i++) {
        in_case("%zu", i);
        EXPECT(OK, repeated(reading[i], STAGE(Vertex), 1));
        EXPECT(OK, repeated(writing[i], others, 1));
        EXPECT("layout/writable-in-vertex", repeated(writing[i], STAGE(Vertex), 1));
        EXPECT("layout/writable-in-vertex", repeated(writing[i], STAGE(Vertex) | others, 1));
    }
}

TEST(multisampled_textures) {
    EXPECT(OK, SLOT(SAMPLED(UnfilterableFloat), .texture.multisampled = true));
    EXPECT(OK, SLOT(SAMPLED(Depth), .texture.multisampled = true));
    EXPECT("layout/multisampled-float", SLOT(SAMPLED(Float), .texture.multisampled = true));
    EXPECT("layout/multisampled-float", SLOT(SAMPLED(Undefined), .texture.multisampled = true));
    // Any value but zero is true.
    EXPECT("layout/multisampled-float", SLOT(SAMPLED(Float), .texture.multisampled = 256));
    for (WGPUTextureViewDimension view = VIEW_AS(1D); view <= VIEW_AS(3D); view++) {
        in_case("dimension %d", view);
        EXPECT(OK, SLOT(SAMPLED(Uint), .texture.viewDimension = view));
        EXPECT(view == VIEW_AS(2D) ? OK : "layout/multisampled-dimension",
               SLOT(SAMPLED(Uint), .texture.viewDimension = view, .texture.multisampled = true));
    }
}

TEST(storage_textures) {
    EXPECT(OK, SLOT(IMAGE(ReadOnly, RGBA8Unorm)));
    EXPECT(OK, SLOT(IMAGE(ReadWrite, R32Uint)));
    EXPECT("layout/storage-format", SLOT(IMAGE(ReadWrite, RGBA8Unorm)));
    EXPECT("layout/storage-format", SLOT(IMAGE(WriteOnly, RGBA8UnormSrgb)));
    EXPECT("layout/storage-format", SLOT(IMAGE(ReadOnly, Depth32Float)));
    EXPECT("format/undefined", SLOT(IMAGE(WriteOnly, Undefined)));
    for (WGPUTextureViewDimension view = VIEW_AS(1D); view <= VIEW_AS(3D); view++) {
        in_case("dimension %d", view);
        EXPECT(view == VIEW_AS(Cube) || view == VIEW_AS(CubeArray) ? "layout/storage-dimension" : OK,
               SLOT(IMAGE(WriteOnly, RGBA8Unorm), .storageTexture.viewDimension = view));
    }
}

static void check_stage_limits(void) {
    struct {
        Entry entry, other;
        uint32_t limit;
    } rows[] = {
        {{UNIFORM}, {UNIFORM, DYNAMIC}, limits.maxUniformBuffersPerShaderStage},
        {{READ_ONLY}, {STORAGE}, limits.maxStorageBuffersPerShaderStage},
        {{SAMPLING(Filtering)}, {SAMPLING(Comparison)}, limits.maxSamplersPerShaderStage},
        {{SAMPLED(Float)}, {SAMPLED(Depth)}, limits.maxSampledTexturesPerShaderStage},
        {{IMAGE(ReadOnly, R32Uint)}, {IMAGE(WriteOnly, R32Uint)}, limits.maxStorageTexturesPerShaderStage},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        Entry entry = rows[i].entry;
        uint32_t limit = rows[i].limit;
        for (WGPUShaderStage stage = STAGE(Vertex); stage <= STAGE(Compute); stage <<= 1) {
            in_case("row %zu, stage %d", i, (int)stage);
            EXPECT(OK, repeated(entry, stage, limit));
            EXPECT("layout/stage-limit", repeated(entry, stage, limit + 1));
        }
        EXPECT(OK, repeated(entry, STAGE(None), limit + 1));

        WGPUBindGroupLayout one = repeated(rows[i].other, STAGE(Compute), 1);
        EXPECT(OK, PIPELINE_LAYOUT(one, repeated(entry, STAGE(Compute), limit - 1)));
        EXPECT(OK, PIPELINE_LAYOUT(one, repeated(entry, STAGE(Fragment), limit)));
        EXPECT("layout/stage-limit", PIPELINE_LAYOUT(one, repeated(entry, STAGE(Compute), limit)));
    }
}

static void check_dynamic_limits(void) {
    Entry entries[] = {{UNIFORM, DYNAMIC}, {READ_ONLY, DYNAMIC}}, others[] = {{UNIFORM, DYNAMIC}, {STORAGE, DYNAMIC}};
    uint32_t most[] = {limits.maxDynamicUniformBuffersPerPipelineLayout,
                       limits.maxDynamicStorageBuffersPerPipelineLayout};
    for (size_t i = 0; i < COUNT(entries); i++) {
        in_case("%zu", i);
        // These count even where no stage sees them.
        WGPUBindGroupLayout full = repeated(entries[i], STAGE(None), most[i]);
        EXPECT("layout/dynamic-limit", repeated(entries[i], STAGE(None), most[i] + 1));
        EXPECT(OK, PIPELINE_LAYOUT(full, repeated(others[!i], STAGE(Compute), 1)));
        EXPECT("layout/dynamic-limit", PIPELINE_LAYOUT(full, repeated(others[i], STAGE(Compute), 1)));
    }
}

static void check_pipeline_limits(void) {
    WGPUBindGroupLayout *groups = scratch((limits.maxBindGroups + 1) * sizeof *groups);
    EXPECT(OK, make_pipeline_layout(0, limits.maxBindGroups, groups));
    EXPECT("layout/group-limit", make_pipeline_layout(0, limits.maxBindGroups + 1, groups));
    for (uint32_t i = 0; i <= limits.maxBindGroups; i++) groups[i] = SLOT(UNIFORM);
    EXPECT(OK, make_pipeline_layout(0, limits.maxBindGroups, groups));
    EXPECT("layout/group-limit", make_pipeline_layout(0, limits.maxBindGroups + 1, groups));

    EXPECT(OK, make_pipeline_layout(limits.maxImmediateSize, 0, NULL));
    EXPECT("layout/immediate-limit", make_pipeline_layout(limits.maxImmediateSize + 4, 0, NULL));
    EXPECT(OK, make_pipeline_layout(4, 0, NULL));
    EXPECT("layout/immediate-alignment", make_pipeline_layout(6, 0, NULL));
}

TEST(default_stage_limits) { check_stage_limits(); }
TEST(best_stage_limits, .best_limits = true) { check_stage_limits(); }
TEST(default_dynamic_limits) { check_dynamic_limits(); }
TEST(best_dynamic_limits, .best_limits = true) { check_dynamic_limits(); }
TEST(default_pipeline_limits) { check_pipeline_limits(); }
TEST(best_pipeline_limits, .best_limits = true) { check_pipeline_limits(); }

TEST(an_external_texture_takes_four_textures_a_sampler_and_a_uniform_buffer) {
    Entry entries[] = {{SAMPLED(Float)}, {SAMPLING(Filtering)}, {UNIFORM}};
    uint32_t room[] = {limits.maxSampledTexturesPerShaderStage - 4, limits.maxSamplersPerShaderStage - 1,
                       limits.maxUniformBuffersPerShaderStage - 1};
    for (size_t i = 0; i < COUNT(entries); i++) {
        in_case("%zu", i);
        EXPECT(OK, PIPELINE_LAYOUT(SLOT(EXTERNAL), repeated(entries[i], STAGE(Compute), room[i])));
        EXPECT("layout/stage-limit",
               PIPELINE_LAYOUT(SLOT(EXTERNAL), repeated(entries[i], STAGE(Compute), room[i] + 1)));
    }
}
