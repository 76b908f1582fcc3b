// What every programmable stage has: an entry point, and values for overrides.
#include <math.h>

#include "shorthand.h"
#include "verdict.h"

static WGPUComputePipelineDescriptor *entering(const char *code, WGPUStringView name) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF(code);
    descriptor->compute.entryPoint = name;
    return descriptor;
}

TEST(compute_entry_points) {
    const char *two = program_wgsl("@compute @workgroup_size(1) fn second() {}", "");
    EXPECT_COMPUTE(OK, entering(IDLE_WGSL, WGPU_STRING_VIEW_INIT));
    EXPECT_COMPUTE("pipeline/default-entry-point", entering(two, WGPU_STRING_VIEW_INIT));
    EXPECT_COMPUTE("pipeline/default-entry-point", entering(COVER_WGSL, WGPU_STRING_VIEW_INIT));
    EXPECT_COMPUTE(OK, entering(two, STR("second")));
    EXPECT_COMPUTE(OK, entering(two, (WGPUStringView){"secondary", 6}));
    EXPECT_COMPUTE("pipeline/entry-point", entering(two, (WGPUStringView){"second\0", 7}));
    EXPECT_COMPUTE("pipeline/entry-point", entering(two, STR("Second")));
    EXPECT_COMPUTE("pipeline/entry-point", entering(two, STR("shade")));
    EXPECT_COMPUTE("pipeline/entry-point", entering(two, STR("work")));
    // The empty string is not the null one.
    EXPECT_COMPUTE("pipeline/entry-point", entering(IDLE_WGSL, STR("")));
    EXPECT_COMPUTE("pipeline/entry-point", entering(IDLE_WGSL, (WGPUStringView){NULL, 0}));
}

TEST(render_entry_points) {
    WGPURenderPipelineDescriptor *descriptor =
        RENDER_OF(program_wgsl("@vertex fn second() -> @builtin(position) vec4f { return vec4f(); }", ""));
    EXPECT_RENDER("pipeline/default-entry-point", descriptor);
    descriptor->vertex.entryPoint = STR("second");
    EXPECT_RENDER(OK, descriptor);
    descriptor->vertex.entryPoint = STR("shade");
    EXPECT_RENDER("pipeline/entry-point", descriptor);

    EXPECT_RENDER("pipeline/default-entry-point", RENDER_OF(COVER_WGSL));
    descriptor = RENDER_OF(program_wgsl("@fragment fn second() {}", ""));
    EXPECT_RENDER("pipeline/default-entry-point", descriptor);
    ((WGPUFragmentState *)descriptor->fragment)->entryPoint = STR("shade");
    EXPECT_RENDER(OK, descriptor);
}

#define OVERRIDE(verdict, code, ...)                                       \
    do {                                                                   \
        EXPECT_COMPUTE(verdict, COMPUTE_OF(code, CONSTANTS(__VA_ARGS__))); \
        EXPECT_RENDER(verdict, RENDER_OF(code, CONSTANTS(__VA_ARGS__)));   \
    } while (0)

TEST(constant_keys) {
    const char *code = program_wgsl("override a = 1; @id(7) override b = 1; override unused: f32;", "var v = a + b;");
    OVERRIDE(OK, code, CONSTANT("a", 2), CONSTANT("7", 2), CONSTANT("unused", 2));
    OVERRIDE("pipeline/constant-key", code, CONSTANT("b", 2));
    OVERRIDE("pipeline/constant-key", code, CONSTANT("07", 2));
    OVERRIDE("pipeline/constant-key", code, CONSTANT(NULL, 2));
    OVERRIDE("pipeline/duplicate-constant", code, CONSTANT("a", 2), CONSTANT("7", 2), CONSTANT("a", 2));
}

TEST(a_used_override_needs_a_value) {
    const char *code = program_wgsl("override a: i32; override b = 6 / a; override unused: i32;", "var v = b;");
    OVERRIDE(OK, code, CONSTANT("a", 2));
    OVERRIDE("pipeline/overrides", code, CONSTANT("unused", 2));
    OVERRIDE("pipeline/overrides", code, CONSTANT("a", 0));
}

TEST(constant_values) {
    USE_FEATURES(FEATURE(ShaderF16));
    struct {
        const char *type;
        double inside, outside;
    } rows[] = {
        {"i32", INT32_MAX, INT32_MAX + 1.0}, {"i32", INT32_MIN, INT32_MIN - 1.0}, {"u32", UINT32_MAX, UINT32_MAX + 1.0},
        {"u32", 0, -1}, {"f32", 0x1.fffffep127, 0x1p128}, {"f16", -65504, -65536},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        in_case("%s, %g", rows[i].type, rows[i].inside);
        const char *code = program_wgsl(formatted("enable f16; override a: %s;", rows[i].type), "var v = a;");
        OVERRIDE(OK, code, CONSTANT("a", rows[i].inside));
        OVERRIDE("pipeline/constant-range", code, CONSTANT("a", rows[i].outside));
    }
    const char *code = program_wgsl("override a: bool;", "var v = a;");
    OVERRIDE(OK, code, CONSTANT("a", -1e300));
    OVERRIDE("argument/not-finite", code, CONSTANT("a", NAN));
    OVERRIDE("argument/not-finite", code, CONSTANT("a", INFINITY));
}
