#include <webgpu/wgpu.h>

#include "harness.h"

// `lines` start at line 2, and `statement` may set `n`. The program defines GIVEN as 40 + 2.
static WGPUShaderModule compile(const char *lines, const char *statement) {
    const char *code = formatted("#version 450\n%s\n"
                                 "layout(local_size_x = 1) in; layout(binding = 0) buffer Data { int n; };\n"
                                 "void main() { %s; }",
                                 lines, statement);
    WGPUShaderSourceGLSL source = WGPU_SHADER_SOURCE_GLSL_INIT;
    source.stage = WGPUShaderStage_Compute;
    source.code = STR(code);
    source.defineCount = 1;
    source.defines = &(WGPUShaderDefine){STR("GIVEN"), STR("40 + 2")};
    return make_module(&source.chain);
}

TEST(macros_and_conditions_work_as_in_c) {
    static const struct {
        const char *lines, *statement;
        uint32_t value;
    } rows[] = {
        {"", "n = GIVEN", 42},
        {"#define SUM(a, b) ((a) + (b))", "n = SUM(SUM(1, 2),\n max(3, 4))", 7},
        {"#define SEVEN() 7\n#define NOTHING(x)", "n = SEVEN() NOTHING() NOTHING(+ 1)", 7},
        {"#define PLAIN (1) + 2", "n = PLAIN", 3},
        {"#define TWICE(x) 2 * x\n#define ALIAS TWICE", "int TWICE = 1; n = ALIAS(4) + TWICE", 9},
        {"#define APPLY(f, x) f(x)\n#define NEXT(x) x + 1", "n = APPLY(NEXT, APPLY(NEXT, 1))", 3},
        {"const int a = 5;\n#define a a + 1\n#define SAME(x) x", "n = SAME(SAME(a))", 6},
        {"const int a = 5, b = 7;\n#define a b\n#define b a", "n = 10 * a + b", 57},
        {"#define MINUS -\n#define NEGATE(x) -x", "n = 3 MINUS-1 -NEGATE(-2) -MINUS 4", 6},
        {"#define SCALE(f) int(2.f * f + 1e+1)", "n = SCALE(3)", 16},
        {"#define JOIN(a, b) a ## b\n#define x 9", "int x1 = 3; n JOIN(+, =) JOIN(x, 1) + JOIN(, 4) + JOIN(5, )", 12},
        {"#define A 1\nconst int a = A;\n#undef A\n#define A 2\n#define A  2", "n = 10 * a + A", 12},
        {"#define LONG 1 + \\\r\n\t2 /* ünï\r\n */ + 4 // + 8\r", "n = LO\\\nNG + __LINE__ * 10", 67},
        {"#line 50 + 50\n#if __LINE__ == 100\n#define R __LINE__\n#endif", "n = R", 104},
        {"#define EMPTY\n#if defined EMPTY && !defined(OTHER) && EMPTY GIVEN == 42\n#define R 1\n#endif", "n = R", 1},
        {"#define HAS (defined(GIVEN) || defined OTHER)\n#if HAS && HAS\n#define R 5\n#endif", "n = R", 5},
        {"#if 0\n#if ] é\n#error\n#else\n#endif\n#elif UNKNOWN\n#elif 2 > 1\n#define R 2\n#elif 1\n#else\n#endif",
         "n = R", 2},
        {" # ifndef GIVEN\n#define R 1\n#else\n#define R 3\n#endif\n#\n#pragma optimize(on)", "n = R", 3},
        {"#define FIRST(a, b) a", "n = FIRST(\n#ifdef GIVEN\n4\n#else\n5\n#endif\n, 6)", 4},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        in_case("%s", rows[i].statement);
        CHECK_BUFFER(run_workgroup(compute_from(compile(rows[i].lines, rows[i].statement)), 1), rows[i].value);
    }
}

TEST(a_mistake_is_named_with_its_line) {
    static const char *const rows[][2] = {
        {"#define A 1\n#define A 2", "line 3: the macro A is already defined"},
        {"#define F(a, a) a", "line 2: a macro's parameters"},
        {"#define F(a", "line 2: a macro's parameters"},
        {"#define F(a) a\nF(1, 2)", "line 3: the macro F takes 1 arguments, not 2"},
        {"#define F(a) a\nF((", "line 3: the arguments of the macro F do not end"},
        {"#define HASH #\nHASH define A", "line 3: \"#\" does not belong here"},
        {"\n#ifdef A", "line 3: #ifdef has no #endif"},
        {"#if 1\n#else\n#else\n#endif", "line 4: #else has no #if"},
        {"#endif", "line 2: #endif has no #if"},
        {"#if 1 / 0\n#endif", "line 2: #if cannot be worked out"},
        {"#if defined\n#endif", "line 2: defined needs a name"},
        {"#error not today", "line 2: #error \"not today\""},
        {"#include <a>", "line 2: \"#include <a>\" is not a directive"},
        {"/* and so on", "line 2: a comment does not end"},
        {"#define A \\\n 1\n/*\n*/ int a =  unknown;", ":5:13"},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        in_case("%s", rows[i][0]);
        EXPECT_RULE("shader/glsl", compile(rows[i][0], ""));
        CHECK_CONTAINS(last_error(), rows[i][1]);
    }
}
