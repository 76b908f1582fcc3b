#include <string.h>
#include <webgpu/daybreak.h>

#include "shorthand.h"
#include "verdict.h"

// Null if the module has none.
static const WGPUCompilationMessage *first_error(WGPUShaderModule module) {
    Outcome info = compilation_info(module);
    for (size_t i = 0; i < info.diagnostic_count; i++) {
        if (info.diagnostics[i].type == WGPUCompilationMessageType_Error) return &info.diagnostics[i];
    }
    return NULL;
}

// The device error and the compilation info go together.
#define COMPILE(verdict, ...)                            \
    do {                                                 \
        WGPUShaderModule module;                         \
        EXPECT(verdict, module = __VA_ARGS__);           \
        CHECK_EQ(!first_error(module), (verdict) == OK); \
    } while (0)

static WGPUShaderModule from_text(WGPUStringView code) {
    return make_module(&(WGPUShaderSourceWGSL){.chain.sType = WGPUSType_ShaderSourceWGSL, .code = code}.chain);
}

static void check_f16(bool has_feature) {
    const char *uses[] = {"var<private> v: f16;", "const v = 1h;", "alias V = vec2h;", "fn f() { let v = f16(1); }"};
    COMPILE(has_feature ? OK : "shader/wgsl", make_shader("enable f16;"));
    for (size_t i = 0; i < COUNT(uses); i++) {
        in_case("%s", uses[i]);
        COMPILE(has_feature ? OK : "shader/wgsl", make_shader(formatted("enable f16; %s", uses[i])));
        COMPILE("shader/wgsl", make_shader(uses[i]));
        COMPILE("shader/wgsl", make_shader(formatted("// enable f16;\n%s", uses[i])));
    }
}

TEST(f16_without_the_feature) { check_f16(false); }

TEST(f16_with_the_feature) {
    USE_FEATURES(FEATURE(ShaderF16));
    check_f16(true);
}

TEST(packing_halves_needs_no_feature) {
    COMPILE(OK, make_shader("fn f(v: vec2f) -> vec2f { return unpack2x16float(pack2x16float(quantizeToF16(v))); }"));
}

TEST(a_clean_module_has_no_messages) {
    CHECK_EQ(compilation_info(make_shader(IDLE_WGSL)).diagnostic_count, 0);
}

TEST(positions_count_bytes) {
    struct {
        // The lines before the one with the error, and the start of that line.
        const char *lines, *start;
        uint64_t line;
    } rows[] = {
        {"", "", 1},
        {"\n\n", "  ", 3},
        {"const a = 1;\r\n\r\n", " ", 3},
        {"\r", "", 2},
        {"\n\r", "", 3},
        {"\t\n", "\t\t", 2},
        {"\v\f", "", 3},
        {"// gr\u00fc\u00df \u65e5\u672c \U0001f305\n", "", 2},
        {"\n", "/* \u00e9 \u65e5 \U0001f305 */ const \u03c0 = 3; ", 2},
        {"/* one\r\ntwo\n", "three */", 3},
        {"\xc2\x85\u2028\u2029", "\u200e", 4},
    };
    // Nothing is wrong but that these names are not declared.
    const char *names[] = {"missing", "gr\u00f6\u00dfe"}, *head = "const c = ";
    for (size_t i = 0; i < COUNT(rows); i++) {
        for (size_t j = 0; j < COUNT(names); j++) {
            in_case("row %zu, name %zu", i, j);
            const char *code = formatted("%s%s%s%s;\n// end", rows[i].lines, rows[i].start, head, names[j]);
            WGPUShaderModule module;
            EXPECT("shader/wgsl", module = make_shader(code));
            const WGPUCompilationMessage *error = first_error(module);
            CHECK(error && error->message.length > 0);
            size_t column = strlen(rows[i].start) + strlen(head);
            CHECK_EQ(error->lineNum, rows[i].line);
            CHECK_EQ(error->linePos, column + 1);
            CHECK_EQ(error->offset, strlen(rows[i].lines) + column);
            CHECK_EQ(error->length, strlen(names[j]));
        }
    }
}

TEST(each_kind_of_error_points_into_its_line) {
    const char *lines[] = {"let a = $;", "let a = 1 +;", "let a: u32 = 1.5;", "let a = vec2f().z;", "let a = 1 / 0;"};
    const char *before = "// \u00e9\r\nfn f() {\r\n";
    for (size_t i = 0; i < COUNT(lines); i++) {
        in_case("%s", lines[i]);
        WGPUShaderModule module;
        EXPECT("shader/wgsl", module = make_shader(formatted("%s%s\r\n}", before, lines[i])));
        const WGPUCompilationMessage *error = first_error(module);
        CHECK(error);
        CHECK_EQ(error->lineNum, 3);
        CHECK_EQ(error->offset, strlen(before) + error->linePos - 1);
        CHECK(error->linePos - 1 + error->length <= strlen(lines[i]));
    }
}

TEST(a_byte_order_mark_is_an_error_at_the_start) {
    COMPILE(OK, make_shader("const a = 1;"));
    WGPUShaderModule module;
    EXPECT("shader/wgsl", module = make_shader("\ufeffconst a = 1;"));
    const WGPUCompilationMessage *error = first_error(module);
    CHECK(error);
    CHECK_EQ(error->lineNum, 1);
    CHECK_EQ(error->linePos, 1);
    CHECK_EQ(error->offset, 0);
}

static WGPUShaderModule with_source_map(const char *code, const char *json) {
    WGPUDaybreakShaderSourceMap map = WGPU_DAYBREAK_SHADER_SOURCE_MAP_INIT;
    map.json = STR(json);
    return make_module(&(WGPUShaderSourceWGSL){{&map.chain, WGPUSType_ShaderSourceWGSL}, STR(code)}.chain);
}

// Column 10 of the second line comes from column 4 of the third.
static const char *const SOURCE_MAP =
    "{\"version\": 3, \"sources\": [\"glow.fx\"], \"sourcesContent\": [\"a: 1\\n\\nb:  typo\\n\"],"
    " \"names\": [], \"mappings\": \"AAAA;AAEA,UAAI\"}";

TEST(a_source_map_leads_to_the_original) {
    WGPUShaderModule module;
    EXPECT("shader/wgsl", module = with_source_map("const a = 1;\nconst b = oops;", SOURCE_MAP));
    CHECK_CONTAINS(last_error(), "b:  typo");
    CHECK_CONTAINS(text_of(first_error(module)->message), "glow.fx:3:5");
    CHECK_EQ(first_error(module)->lineNum, 2);
}

TEST(a_bad_source_map_is_a_warning) {
    WGPUShaderModule module;
    EXPECT(OK, module = with_source_map("const a = 1;", "not a map"));
    Outcome info = compilation_info(module);
    CHECK_EQ(info.diagnostic_count, 1);
    CHECK_EQ(info.diagnostics[0].type, WGPUCompilationMessageType_Warning);
}

TEST(the_source_is_a_string_view) {
    COMPILE(OK, from_text((WGPUStringView){"const a = 1;$", 12}));
    COMPILE("shader/wgsl", from_text((WGPUStringView){"const a = 1;$", 13}));
    COMPILE("shader/wgsl", from_text((WGPUStringView){"const a = 1;\0", 13}));
    COMPILE("shader/wgsl", from_text(STR("const a\xff = 1;")));
    COMPILE(OK, from_text(WGPU_STRING_VIEW_INIT));
}

TEST(a_failed_module_makes_no_pipeline) {
    WGPUComputePipelineDescriptor *compute;
    WGPURenderPipelineDescriptor *render;
    EXPECT("shader/wgsl", compute = COMPUTE_OF("$"); render = RENDER_OF("$"));
    EXPECT_COMPUTE("object/invalid", compute);
    EXPECT_RENDER("object/invalid", render);
}

// A compute shader that measures a 1D texture, or an array of them.
#define MEASURING_SPIRV(arrayed) {                                                    \
    0x07230203, 0x00010000, 0, 13, 0,                                                 \
    0x00020011, 1,                               /* OpCapability Shader */            \
    0x00020011, 43,                              /* OpCapability Sampled1D */         \
    0x00020011, 50,                              /* OpCapability ImageQuery */        \
    0x0003000e, 0, 1,                            /* OpMemoryModel Logical GLSL450 */  \
    0x0004000f, 5, 1, 'f',                       /* OpEntryPoint GLCompute %1 */      \
    0x00060010, 1, 17, 1, 1, 1,                  /* OpExecutionMode LocalSize */      \
    0x00040047, 8, 34, 0,                        /* OpDecorate %8 DescriptorSet 0 */  \
    0x00040047, 8, 33, 0,                        /* OpDecorate %8 Binding 0 */        \
    0x00020013, 2,                               /* %2 = OpTypeVoid */                \
    0x00030021, 3, 2,                            /* %3 = OpTypeFunction %2 */         \
    0x00040015, 5, 32, 0,                        /* %5 = OpTypeInt 32 0 */            \
    0x00090019, 6, 5, 0, 0, arrayed, 0, 1, 0,    /* %6 = OpTypeImage %5 1D */         \
    0x00040020, 7, 0, 6,                         /* %7 = OpTypePointer %6 */          \
    0x0004003b, 7, 8, 0,                         /* %8 = OpVariable %7 */             \
    0x00050036, 2, 1, 0, 3,                      /* %1 = OpFunction %3 */             \
    0x000200f8, 4,                               /* %4 = OpLabel */                   \
    0x0004003d, 6, 9, 8,                         /* %9 = OpLoad %8 */                 \
    0x0004006a, 5, 10, 9,                        /* %10 = OpImageQueryLevels %9 */    \
    0x000100fd, 0x00010038,                      /* OpReturn, OpFunctionEnd */        \
}
static const uint32_t SPIRV[] = MEASURING_SPIRV(0), ARRAYED_SPIRV[] = MEASURING_SPIRV(1);
#define SPIRV_SOURCE(count, words) \
    (&(WGPUShaderSourceSPIRV){.chain.sType = WGPUSType_ShaderSourceSPIRV, .codeSize = count, .code = words}.chain)

TEST(there_is_exactly_one_source) {
    WGPUShaderSourceWGSL wgsl = WGPU_SHADER_SOURCE_WGSL_INIT;
    EXPECT(OK, make_module(&wgsl.chain));
    EXPECT("shader/one-source", make_module(NULL));
    wgsl.chain.next = SPIRV_SOURCE(COUNT(SPIRV), SPIRV);
    EXPECT("shader/one-source", make_module(&wgsl.chain));
}

TEST(spirv_is_well_formed_and_enabled) {
    COMPILE(OK, make_module(SPIRV_SOURCE(COUNT(SPIRV), SPIRV)));
    COMPILE("shader/spirv", make_module(SPIRV_SOURCE(COUNT(SPIRV) - 1, SPIRV)));
    COMPILE("shader/spirv", make_module(SPIRV_SOURCE(COUNT(SPIRV) - 1, SPIRV + 1)));
    COMPILE("shader/spirv", make_module(SPIRV_SOURCE(0, NULL)));
    EXPECT("argument/null", make_module(SPIRV_SOURCE(1, NULL)));

    instance = open_plain_instance();
    use_features(0, NULL);
    EXPECT("shader/spirv-not-enabled", make_module(SPIRV_SOURCE(COUNT(SPIRV), SPIRV)));
}

TEST(spirv_binds_only_what_webgpu_can) {
    EXPECT("shader/unsupported", make_module(SPIRV_SOURCE(COUNT(ARRAYED_SPIRV), ARRAYED_SPIRV)));
}
