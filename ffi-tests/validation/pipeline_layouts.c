// Shaders against the layouts that they are given, and the layouts that are derived from them.
#include "pass.h"

#define AT_0 "@group(0) @binding(0) "
#define AT_1 "@group(0) @binding(1) "
#define MEASURE "_ = textureDimensions(v);"
#define SAMPLE "_ = textureSampleLevel(v, s, vec2f(), 0);"

#define BOTH(verdict, given, declarations, body)                                                \
    do {                                                                                        \
        EXPECT_COMPUTE(verdict, COMPUTE_OF(program_wgsl(declarations, body), .layout = given)); \
        EXPECT_RENDER(verdict, RENDER_OF(program_wgsl(declarations, body), .layout = given));   \
    } while (0)
// The variable `v` against one layout entry.
#define VARIABLE(verdict, declaration, body, ...) \
    BOTH(verdict, PIPELINE_LAYOUT(SLOT(__VA_ARGS__)), AT_0 declaration ";", body)
#define BUFFER_VAR(verdict, declaration, ...) VARIABLE(verdict, declaration, "_ = v[0];", __VA_ARGS__)
#define TEXTURE_VAR(verdict, type, ...) VARIABLE(verdict, "var v: " type, MEASURE, __VA_ARGS__)

TEST(a_used_variable_is_in_the_layout_and_visible) {
    const char *uniform = "@group(1) @binding(3) var<uniform> v: vec4f;";
    WGPUBindGroupLayout right = SLOT(UNIFORM, .binding = 3);
    BOTH(OK, PIPELINE_LAYOUT(NULL, right), uniform, "_ = v.x;");
    BOTH("pipeline/missing-binding", PIPELINE_LAYOUT(right), uniform, "_ = v.x;");
    BOTH("pipeline/missing-binding", PIPELINE_LAYOUT(right, NULL, right), uniform, "_ = v.x;");
    BOTH("pipeline/missing-binding", PIPELINE_LAYOUT(NULL, SLOT(UNIFORM, .binding = 2)), uniform, "_ = v.x;");
    BOTH(OK, PIPELINE_LAYOUT(NULL), uniform, "");
    BOTH("pipeline/missing-binding", PIPELINE_LAYOUT(NULL), uniform, "if false { _ = v.x; }");
    WGPUBindGroupLayout hidden = GROUP_LAYOUT({.binding = 3, .visibility = STAGE(Vertex), UNIFORM});
    BOTH("pipeline/visibility", PIPELINE_LAYOUT(NULL, hidden), uniform, "_ = v.x;");
}

TEST(a_phony_assignment_is_a_use) {
    VARIABLE(OK, "var v: sampler", "_ = v;", SAMPLING(Filtering));
    VARIABLE("pipeline/binding-type", "var v: sampler", "_ = v;", UNIFORM);
    VARIABLE("pipeline/binding-type", "var<storage> v: array<u32>", "_ = &v;", UNIFORM);
}

TEST(buffer_types) {
    const char *spaces[] = {"uniform", "storage, read_write", "storage, read"};
    WGPUBindGroupLayout layouts[] = {SLOT(UNIFORM), SLOT(STORAGE), SLOT(READ_ONLY),
                                     SLOT(.buffer.type = WGPUBufferBindingType_Undefined)};
    for (size_t i = 0; i < COUNT(spaces); i++) {
        for (size_t j = 0; j < COUNT(layouts); j++) {
            in_case("%s, layout %zu", spaces[i], j);
            BOTH(i == j % COUNT(spaces) ? OK : "pipeline/binding-type", PIPELINE_LAYOUT(layouts[j]),
                 formatted(AT_0 "var<%s> v: vec4f;", spaces[i]), "_ = v.x;");
        }
    }
}

TEST(sampled_texture_types) {
    TEXTURE_VAR(OK, "texture_2d<f32>", SAMPLED(Float));
    TEXTURE_VAR(OK, "texture_2d<f32>", SAMPLED(UnfilterableFloat));
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<f32>", SAMPLED(Uint));
    TEXTURE_VAR(OK, "texture_2d<u32>", SAMPLED(Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<u32>", SAMPLED(Sint));
    TEXTURE_VAR(OK, "texture_depth_2d", SAMPLED(Depth));
    TEXTURE_VAR("pipeline/binding-type", "texture_depth_2d", SAMPLED(UnfilterableFloat));
    TEXTURE_VAR(OK, "texture_cube<i32>", SAMPLED(Sint), .texture.viewDimension = VIEW_AS(Cube));
    TEXTURE_VAR("pipeline/binding-type", "texture_cube<i32>", SAMPLED(Sint), .texture.viewDimension = VIEW_AS(2DArray));
    TEXTURE_VAR(OK, "texture_multisampled_2d<u32>", SAMPLED(Uint), .texture.multisampled = true);
    TEXTURE_VAR("pipeline/binding-type", "texture_multisampled_2d<u32>", SAMPLED(Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<u32>", SAMPLED(Uint), .texture.multisampled = true);
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<f32>", IMAGE(ReadOnly, R32Float));
}

TEST(a_depth_entry_serves_only_a_depth_variable) {
    TEXTURE_VAR(OK, "texture_depth_2d", SAMPLED(Depth));
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<f32>", SAMPLED(Depth));
}

TEST(a_depth_entry_serves_no_1d_or_3d_variable) {
    TEXTURE_VAR(OK, "texture_depth_cube", SAMPLED(Depth), .texture.viewDimension = VIEW_AS(Cube));
    TEXTURE_VAR("pipeline/binding-type", "texture_1d<f32>", SAMPLED(Depth), .texture.viewDimension = VIEW_AS(1D));
    TEXTURE_VAR("pipeline/binding-type", "texture_3d<f32>", SAMPLED(Depth), .texture.viewDimension = VIEW_AS(3D));
}

TEST(external_textures) {
    TEXTURE_VAR(OK, "texture_external", EXTERNAL);
    TEXTURE_VAR("pipeline/binding-type", "texture_external", SAMPLED(Float));
    TEXTURE_VAR("pipeline/binding-type", "texture_2d<f32>", EXTERNAL);
}

TEST(storage_texture_types) {
    TEXTURE_VAR(OK, "texture_storage_2d<r32uint, write>", IMAGE(WriteOnly, R32Uint));
    TEXTURE_VAR(OK, "texture_storage_2d<r32uint, write>", IMAGE(Undefined, R32Uint));
    TEXTURE_VAR(OK, "texture_storage_2d<r32uint, write>", IMAGE(ReadWrite, R32Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_storage_2d<r32uint, write>", IMAGE(ReadOnly, R32Uint));
    TEXTURE_VAR(OK, "texture_storage_2d<r32uint, read>", IMAGE(ReadOnly, R32Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_storage_2d<r32uint, read>", IMAGE(ReadWrite, R32Uint));
    TEXTURE_VAR(OK, "texture_storage_2d<r32uint, read_write>", IMAGE(ReadWrite, R32Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_storage_2d<r32uint, read_write>", IMAGE(Undefined, R32Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_storage_2d<r32uint, write>", IMAGE(WriteOnly, RG32Uint));
    TEXTURE_VAR("pipeline/binding-type", "texture_storage_3d<r32uint, write>", IMAGE(WriteOnly, R32Uint));
}

#define PAIR(texture, sampler) PIPELINE_LAYOUT(GROUP_LAYOUT({VISIBLE, SAMPLED(texture)}, {VISIBLE, SAMPLING(sampler)}))

TEST(samplers_and_their_textures) {
    const char *plain = AT_0 "var v: texture_2d<f32>;" AT_1 "var s: sampler;";
    BOTH(OK, PAIR(Float, Filtering), plain, SAMPLE);
    BOTH(OK, PAIR(UnfilterableFloat, NonFiltering), plain, SAMPLE);
    BOTH("pipeline/filtering", PAIR(UnfilterableFloat, Filtering), plain, SAMPLE);
    BOTH(OK, PAIR(UnfilterableFloat, Filtering), plain, MEASURE "_ = s;");
    BOTH("pipeline/binding-type", PAIR(Float, Comparison), plain, SAMPLE);
    BOTH("pipeline/filtering", PAIR(UnfilterableFloat, Filtering),
         formatted("%s fn indirect(v: texture_2d<f32>, s: sampler) { " SAMPLE " }", plain), "indirect(v, s);");

    const char *depth = AT_0 "var v: texture_depth_2d;" AT_1 "var s: sampler;";
    BOTH(OK, PAIR(Depth, NonFiltering), depth, SAMPLE);
    BOTH("pipeline/filtering", PAIR(Depth, Filtering), depth, SAMPLE);
    const char *shadow = AT_0 "var v: texture_depth_2d;" AT_1 "var s: sampler_comparison;";
    const char *compare = "_ = textureSampleCompareLevel(v, s, vec2f(), 0);";
    BOTH(OK, PAIR(Depth, Comparison), shadow, compare);
    BOTH("pipeline/binding-type", PAIR(Depth, NonFiltering), shadow, compare);
}

TEST(min_binding_size_covers_the_variable) {
    BUFFER_VAR(OK, "var<uniform> v: vec3f", UNIFORM, .buffer.minBindingSize = 12);
    BUFFER_VAR(OK, "var<uniform> v: vec3f", UNIFORM, .buffer.minBindingSize = 0);
    BUFFER_VAR("pipeline/min-binding-size", "var<uniform> v: vec3f", UNIFORM, .buffer.minBindingSize = 11);
    BUFFER_VAR(OK, "var<storage> v: array<vec3f>", READ_ONLY, .buffer.minBindingSize = 16);
    BUFFER_VAR("pipeline/min-binding-size", "var<storage> v: array<vec3f>", READ_ONLY, .buffer.minBindingSize = 15);
}

TEST(immediate_size_covers_the_variable) {
    BOTH(OK, make_pipeline_layout(12, 0, NULL), "var<immediate> v: vec3u;", "_ = v.x;");
    BOTH("pipeline/immediate-size", make_pipeline_layout(8, 0, NULL), "var<immediate> v: vec3u;", "_ = v.x;");
    BOTH(OK, make_pipeline_layout(0, 0, NULL), "var<immediate> v: vec3u;", "");
}

static WGPUBindGroupLayout derived(const char *declarations, const char *body) {
    return LAYOUT_OF(COMPUTE(program_wgsl(declarations, body)), 0);
}

TEST(an_automatic_layout_has_the_used_variables_alone) {
    WGPUBindGroupLayout layout = derived(AT_0 "var<storage> v: u32;" AT_1 "var<storage> unused: u32;", "_ = v + 1;");
    EXPECT(OK, GROUP(layout, {.buffer = make_storage(4)}));
    EXPECT("bind-group/entry-count", GROUP(layout, {.buffer = make_storage(4)}, {.buffer = make_storage(4)}));
}

TEST(an_automatic_layout_takes_sizes_from_the_shader) {
    struct {
        const char *type;
        size_t size;
    } rows[] = {
        {"vec3f", 12},
        {"mat3x3f", 48},
        {"array<vec3f>", 16},
        {"S; struct S { a: vec4f, b: u32 }", 32},
        {"S; struct S { a: u32, b: array<vec2f> }", 16},
        {"S; struct S { a: vec4f, b: array<u32> }", 32},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        in_case("%s", rows[i].type);
        const char *use = rows[i].type[0] == 'S' ? "_ = v.a;" : "_ = v[0];";
        WGPUBindGroupLayout layout = derived(formatted(AT_0 "var<storage> v: %s;", rows[i].type), use);
        EXPECT(OK, GROUP(layout, {.buffer = make_storage(rows[i].size)}));
        EXPECT("bind-group/min-binding-size", GROUP(layout, {.buffer = make_storage(rows[i].size - 4)}));
    }
}

TEST(an_automatic_layout_filters_only_what_is_sampled) {
    const char *declarations = AT_0 "var v: texture_2d<f32>;" AT_1 "var s: sampler;";
    WGPUBindGroupEntry unfilterable = {.textureView = NEW_VIEW(.format = FORMAT(R32Float))};
    WGPUBindGroupEntry linear = {.sampler = SAMPLER(.magFilter = WGPUFilterMode_Linear)};
    EXPECT(OK, GROUP(derived(declarations, MEASURE), unfilterable));
    EXPECT(OK, GROUP(derived(declarations, SAMPLE), {.textureView = NEW_VIEW(0)}, linear));
    EXPECT("bind-group/sample-type", GROUP(derived(declarations, SAMPLE), unfilterable, linear));
}

static WGPURenderPipelineDescriptor *two_stages(const char *declarations, const char *vertex, const char *fragment) {
    return RENDER_OF(formatted("%s @vertex fn place() -> @builtin(position) vec4f { %s return vec4f(); }"
                               "@fragment fn shade() -> @location(0) vec4f { %s return vec4f(); }",
                               declarations, vertex, fragment));
}

TEST(an_automatic_layout_merges_the_stages) {
    const char *sizes = AT_0 "var<storage> small: vec2f;" AT_0 "var<storage> large: vec4f;";
    const char *textures = AT_0 "var v: texture_2d<f32>;" AT_1 "var s: sampler;";
    for (int swap = 0; swap < 2; swap++) {
        in_case("order %d", swap);
        const char *reads[] = {"_ = small.x;", "_ = large.x;"}, *looks[] = {MEASURE, SAMPLE};
        WGPUBindGroupLayout layout = LAYOUT_OF(make_render(two_stages(sizes, reads[swap], reads[!swap])), 0);
        EXPECT(OK, GROUP(layout, {.buffer = make_storage(16)}));
        EXPECT("bind-group/min-binding-size", GROUP(layout, {.buffer = make_storage(12)}));

        layout = LAYOUT_OF(make_render(two_stages(textures, looks[swap], looks[!swap])), 0);
        EXPECT(OK, GROUP(layout, {.textureView = NEW_VIEW(0)}, {.sampler = SAMPLER(0)}));
        EXPECT("bind-group/sample-type",
               GROUP(layout, {.textureView = NEW_VIEW(.format = FORMAT(R32Float))}, {.sampler = SAMPLER(0)}));
    }
    EXPECT_RENDER("layout/stage-conflict",
                  two_stages(AT_0 "var<storage> a: vec4f;" AT_0 "var<uniform> b: vec4f;", "_ = a.x;", "_ = b.x;"));
}

TEST(an_automatic_layout_keeps_to_the_limits) {
    const char *at = "@group(%u) @binding(%u) var<uniform> v: vec4f;";
    uint32_t groups = limits.maxBindGroups, bindings = limits.maxBindingsPerBindGroup;
    BOTH(OK, NULL, formatted(at, groups - 1, bindings - 1), "_ = v.x;");
    BOTH("layout/group-limit", NULL, formatted(at, groups, 0), "_ = v.x;");
    BOTH("layout/binding-limit", NULL, formatted(at, 0, bindings), "_ = v.x;");

    const char *declarations = "", *body = "";
    for (uint32_t i = 0; i <= limits.maxStorageBuffersPerShaderStage; i++) {
        if (i == limits.maxStorageBuffersPerShaderStage) BOTH(OK, NULL, declarations, body);
        declarations = formatted("%s @group(%u) @binding(%u) var<storage> v%u: vec2u;", declarations, i % 2, i, i);
        body = formatted("%s _ = v%u.x;", body, i);
    }
    BOTH("layout/stage-limit", NULL, declarations, body);
}

TEST(get_bind_group_layout_takes_any_index_below_the_limit) {
    Program program = make_program(NULL, "@group(1) @binding(0) var<storage> v: vec2u;", "_ = v.x;");
    for (uint32_t index = 0; index <= limits.maxBindGroups; index++) {
        in_case("%u", index);
        WGPUBindGroupLayout layouts[2];
        const char *verdict = index < limits.maxBindGroups ? OK : "set-bind-group/index";
        EXPECT(verdict, layouts[0] = LAYOUT_OF(program.compute, index));
        EXPECT(verdict, layouts[1] = LAYOUT_OF(program.render, index));
        for (size_t i = 0; i < COUNT(layouts); i++) {
            EXPECT(verdict ? "object/invalid" : index == 1 ? "bind-group/entry-count" : OK,
                   make_group(layouts[i], 0, NULL));
        }
    }
}

static WGPUBindGroup group_for(Program program) {
    return GROUP(pass.compute ? LAYOUT_OF(program.compute, 0) : LAYOUT_OF(program.render, 0),
                 {.buffer = make_storage(8)});
}

TEST(an_automatic_layout_serves_its_own_pipeline_alone) {
    const char *declaration = AT_0 "var<storage> v: vec2u;";
    WGPUPipelineLayout layout = PIPELINE_LAYOUT(SLOT(READ_ONLY, .buffer.minBindingSize = 8));
    Program automatic = make_program(NULL, declaration, "_ = v.x;"), twin = make_program(NULL, declaration, "_ = v.x;");
    Program given = make_program(layout, declaration, "_ = v.x;"), other = make_program(layout, "", "");
    IN_ANY_PASS(OK, set_group(0, group_for(automatic)); run(automatic));
    IN_ANY_PASS("bindings/incompatible-group", set_group(0, group_for(automatic)); run(twin));
    IN_ANY_PASS("bindings/incompatible-group", set_group(0, group_for(automatic)); run(given));
    IN_ANY_PASS("bindings/incompatible-group", set_group(0, group_for(given)); run(automatic));
    IN_ANY_PASS(OK, set_group(0, group_for(given)); run(other));

    EXPECT(OK, PIPELINE_LAYOUT(LAYOUT_OF(given.compute, 0), LAYOUT_OF(given.render, 0)));
    EXPECT("layout/exclusive", PIPELINE_LAYOUT(LAYOUT_OF(automatic.compute, 0)));
    EXPECT("layout/exclusive", PIPELINE_LAYOUT(NULL, LAYOUT_OF(automatic.render, 0)));
}
