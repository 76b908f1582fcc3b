// GLSL and SPIR-V: what naga or a driver would not survive is refused, and what is just short of that works.
#include <stdio.h>
#include <string.h>
#include <webgpu/wgpu.h>

#include "harness.h"

static WGPUShaderModule make_stage(WGPUShaderStage stage, const char *code) {
    WGPUShaderSourceGLSL source = WGPU_SHADER_SOURCE_GLSL_INIT;
    source.stage = stage;
    source.code = STR(code);
    return make_module(&source.chain);
}

static WGPUShaderModule make_glsl(const char *code) { return make_stage(WGPUShaderStage_Compute, code); }

static WGPUComputePipeline compute_from_glsl(const char *code) { return compute_from(make_glsl(code)); }

TEST(a_glsl_barrier_needs_no_feature) {
    WGPUComputePipeline pipeline = compute_from_glsl("#version 450\n"
                                                     "layout(local_size_x = 2) in;\n"
                                                     "layout(binding = 0) buffer Data { uint words[2]; };\n"
                                                     "shared uint passed[2];\n"
                                                     "void main() {\n"
                                                     "    uint i = gl_LocalInvocationIndex;\n"
                                                     "    passed[i] = words[i];\n"
                                                     "    barrier();\n"
                                                     "    words[i] = passed[1 - i];\n"
                                                     "}\n");
    WGPUBuffer words = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 1, 2);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = words}), 1);
    CHECK_BUFFER(words, 2, 1);
}

#define GLSL_START "#version 450\nlayout(local_size_x = 1) in;\nlayout(binding = 0) buffer Data { int n; };\n"

typedef struct {
    const char *before, *open, *middle, *close, *after;
} Nest;

static const char *nested_glsl(Nest nest, size_t depth) {
    char *code = scratch(256 + depth * (strlen(nest.open) + strlen(nest.close)));
    char *end = stpcpy(stpcpy(code, GLSL_START), nest.before);
    for (size_t i = 0; i < depth; i++) end = stpcpy(end, nest.open);
    end = stpcpy(end, nest.middle);
    for (size_t i = 0; i < depth; i++) end = stpcpy(end, nest.close);
    strcpy(end, nest.after);
    return code;
}

TEST(deep_glsl_does_not_overflow_the_stack) {
    static const Nest nests[] = {
        {"void main() { n = ", "(", "1", ")", "; }"},
        {"void main() ", "{", "", "}", ""},
        {"void main() { n = ", "- ", "n", "", "; }"},
        {"void main() { n = ", "n + ", "n", "", "; }"},
        {"void main() { ", "if (n > 0) ", "n = 1;", "", " }"},
        {"void main() { ", "if (n > 0) n = 1; else ", "n = 2;", "", " }"},
        {"#if ", "(", "1", ")", "\n#endif\nvoid main() {}"},
    };
    for (size_t i = 0; i < COUNT(nests); i++) {
        in_case("%s%s", nests[i].before, nests[i].open);
        EXPECT_OK(compute_from_glsl(nested_glsl(nests[i], 50)));
        EXPECT_RULE("shader/glsl", make_glsl(nested_glsl(nests[i], 200000)));
    }
}

// Line N is `link` with N for each $ and N - 1 for each @.
static const char *chained_glsl(const char *first, const char *link, const char *last, int length) {
    char *code = scratch(512 + 2 * length * (strlen(link) + 16)), *end = stpcpy(stpcpy(code, GLSL_START), first);
    for (int n = 1; n <= length + 1; n++) {
        *end++ = '\n';
        for (const char *at = n <= length ? link : last; *at; at++) {
            end += *at == '$' || *at == '@' ? sprintf(end, "%d", n - (*at == '@')) : sprintf(end, "%c", *at);
        }
    }
    return code;
}

TEST(glsl_that_multiplies_itself_is_refused) {
    static const struct {
        const char *first, *link, *last;
        int too_long;
        const char *cause;
    } chains[] = {
        {"#define A0", "#define A$ A@ A@", "void main() { A@ }", 60, "macros expand"},
        {"#define A0 1", "#define A$ A@ + A@", "#if A@\n#endif\nvoid main() {}", 60, "macros expand"},
        {"#define A0(x) x x", "#define A$(x) A0(A@(x))", "void main() { A@(;) }", 60, "macros expand"},
        {"#define A0(x) x##x\n#define C(x) A0(x)", "#define A$(x) C(A@(x))", "void main() { int A@(a); }", 60,
         "macros expand"},
        {"#define A0(x) x", "#define A$(x) A0(A@(x))", "void main() { n = A@(1); }", 300, "macro calls nest"},
        {"#define A0 -", "#define A$ A@ A@", "void main() { n = A@ n; }", 16, "nest more than 2048"},
        {"void main() { n =", "- \n#pragma ;", "n; }", 100000, "nest more than 2048"},
        {"struct S0 { int a; };", "struct S$ { S@ a; };", "S@ s; void main() {}", 100000, "nest more than 255"},
        {"struct S0 { int a; };", "struct S$ { S@ a, b; };", "layout(binding = 1) buffer B { S@ s; }; void main() {}",
         28, "when written out"},
        {"struct S0 { int a; }; const S0 a0 = S0(1);", "struct S$ { S@ a; S@ b; }; const S$ a$ = S$(a@, a@);",
         "void main() {}", 28, "when written out"},
        {"#define D0 [2]\nconst int a0 D0 = {1, 2};", "#define D$ D@ [2]\nconst int a$ D$ = {a@, a@};",
         "void main() { a@[0]; }", 28, "when written out"},
        {"const vec2 a0 = vec2(1);", "const vec2 a$ = vec2(a@);", "void main() { n = int(a@.x); }", 100000,
         "nest more than 255"},
    };
    for (size_t i = 0; i < COUNT(chains); i++) {
        in_case("%s", chains[i].link);
        EXPECT_OK(compute_from_glsl(chained_glsl(chains[i].first, chains[i].link, chains[i].last, 4)));
        EXPECT_RULE("shader/glsl",
                    make_glsl(chained_glsl(chains[i].first, chains[i].link, chains[i].last, chains[i].too_long)));
        CHECK_CONTAINS(last_error(), chains[i].cause);
    }
    in_case("scalars, which are folded");
    EXPECT_OK(make_glsl(chained_glsl("const int a0 = 1;", "const int a$ = a@ * a@;", "void main() { n = a@; }", 1000)));
}

// One SPIR-V instruction, and the appending of words at `end`.
#define OP(code, ...) (uint32_t)(1 + COUNT(((uint32_t[]){__VA_ARGS__}))) << 16 | (code), __VA_ARGS__
#define PUT(...)                                                                                   \
    (end = (uint32_t *)memcpy(end, (uint32_t[]){__VA_ARGS__}, sizeof((uint32_t[]){__VA_ARGS__})) + \
           COUNT(((uint32_t[]){__VA_ARGS__})))

// The header; then the capability, the memory model, the entry point "m" and its workgroup size.
#define PUT_START(bound, main) \
    PUT(0x07230203, 0x10000, 0, bound, 0, OP(17, 1), OP(14, 0, 1), OP(15, 5, main, 'm'), OP(16, main, 17, 1, 1, 1))

static WGPUShaderModule make_spirv(const uint32_t *words, const uint32_t *end) {
    return make_module(&(WGPUShaderSourceSPIRV){{NULL, WGPUSType_ShaderSourceSPIRV}, end - words, words}.chain);
}

// A compute shader of nothing but selections, one inside the other.
static WGPUShaderModule nested_spirv(uint32_t depth) {
    enum { VOID = 1, SIGNATURE, BOOL, TRUE, MAIN, ENTRY, LABELS };
    uint32_t *words = scratch((64 + depth * 13) * sizeof *words), *end = words;
    PUT_START(LABELS + 2 * depth, MAIN);
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(20, BOOL), OP(41, BOOL, TRUE), OP(54, VOID, MAIN, 0, SIGNATURE));
    enum { SELECTION_MERGE = 247, LABEL, BRANCH, BRANCH_CONDITIONAL, RETURN = 253, FUNCTION_END = 56 };
    PUT(OP(LABEL, ENTRY));
    for (uint32_t inner = LABELS; inner < LABELS + 2 * depth; inner += 2) {
        PUT(OP(SELECTION_MERGE, inner + 1, 0), OP(BRANCH_CONDITIONAL, TRUE, inner, inner + 1), OP(LABEL, inner));
    }
    for (uint32_t merge = LABELS + 2 * depth - 1; merge > LABELS; merge -= 2) PUT(OP(BRANCH, merge), OP(LABEL, merge));
    PUT(1 << 16 | RETURN, 1 << 16 | FUNCTION_END);
    return make_spirv(words, end);
}

TEST(deep_spirv_does_not_overflow_the_stack) {
    EXPECT_OK(nested_spirv(50));
    EXPECT_RULE("shader/spirv", nested_spirv(30000));
}

// A compute shader with a private structure, each level of which has two of the next, or one and a number.
static WGPUShaderModule layered_spirv(uint32_t depth, bool doubles) {
    enum { VOID = 1, SIGNATURE, POINTER, VARIABLE, MAIN, ENTRY, UINT };
    enum { STRUCT = 30, PRIVATE = 6 };
    uint32_t *words = scratch((64 + depth * 4) * sizeof *words), *end = words;
    PUT_START(UINT + depth + 1, MAIN);
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(21, UINT, 32, 0));
    for (uint32_t inner = UINT; inner < UINT + depth; inner++) PUT(OP(STRUCT, inner + 1, inner, doubles ? inner : UINT));
    PUT(OP(32, POINTER, PRIVATE, UINT + depth), OP(59, POINTER, VARIABLE, PRIVATE));
    PUT(OP(54, VOID, MAIN, 0, SIGNATURE), OP(248, ENTRY), 1 << 16 | 253, 1 << 16 | 56);
    return make_spirv(words, end);
}

TEST(spirv_types_are_bounded) {
    EXPECT_OK(layered_spirv(255, false));
    EXPECT_RULE("shader/spirv", layered_spirv(256, false));
    CHECK_CONTAINS(last_error(), "nest more than 255");
    EXPECT_OK(layered_spirv(10, true));
    EXPECT_RULE("shader/spirv", layered_spirv(22, true));
    CHECK_CONTAINS(last_error(), "when written out");
}

// The validation layer sees what becomes of it.
TEST(a_spirv_barrier_may_name_no_memory) {
    enum { VOID = 1, SIGNATURE, UINT, WORKGROUP, NONE, MAIN, ENTRY, BOUND };
    enum { CONSTANT = 43, CONTROL_BARRIER = 224, MEMORY_BARRIER };
    uint32_t words[64], *end = words;
    PUT_START(BOUND, MAIN);
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(21, UINT, 32, 0));
    PUT(OP(CONSTANT, UINT, WORKGROUP, 2), OP(CONSTANT, UINT, NONE, 0), OP(54, VOID, MAIN, 0, SIGNATURE), OP(248, ENTRY));
    PUT(OP(CONTROL_BARRIER, WORKGROUP, WORKGROUP, NONE), OP(MEMORY_BARRIER, WORKGROUP, NONE));
    PUT(1 << 16 | 253, 1 << 16 | 56);
    EXPECT_OK(compute_from(make_spirv(words, end)));
}

static WGPUShaderModule image_spirv(uint32_t dimension, bool depth, bool multisampled) {
    enum { VOID = 1, SIGNATURE, FLOAT, IMAGE, MAIN, ENTRY, BOUND };
    uint32_t words[64], *end = words;
    PUT_START(BOUND, MAIN);
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(22, FLOAT, 32));
    PUT(OP(25, IMAGE, FLOAT, dimension, depth, 0, multisampled, 1, 0));
    PUT(OP(54, VOID, MAIN, 0, SIGNATURE), OP(248, ENTRY), 1 << 16 | 253, 1 << 16 | 56);
    return make_spirv(words, end);
}

TEST(a_spirv_image_has_a_shape_that_exists) {
    enum { LINE, PLANE, VOLUME, CUBE };
    for (uint32_t dimension = LINE; dimension <= CUBE; dimension++) {
        in_case("dimension %u", dimension);
        EXPECT_OK(image_spirv(dimension, false, false));
        EXPECT_OK(image_spirv(PLANE, dimension & 1, true), image_spirv(dimension | 1, true, false));
        if (dimension != PLANE) EXPECT_RULE("shader/spirv", image_spirv(dimension, false, true));
        if (dimension == LINE || dimension == VOLUME) EXPECT_RULE("shader/spirv", image_spirv(dimension, true, false));
    }
}

// A fragment shader with a loop that discards in its body, or else in its continue block.
static WGPUShaderModule discarding_spirv(bool in_body) {
    enum { VOID = 1, SIGNATURE, BOOL, TRUE, MAIN, ENTRY, HEAD, BODY, NEXT, KILL, REST, MERGE, BOUND };
    enum { LOOP_MERGE = 246, SELECTION_MERGE, LABEL, BRANCH, BRANCH_CONDITIONAL };
    uint32_t words[128], *end = words;
    PUT(0x07230203, 0x10000, 0, BOUND, 0, OP(17, 1), OP(14, 0, 1), OP(15, 4, MAIN, 'm'), OP(16, MAIN, 7));
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(20, BOOL), OP(41, BOOL, TRUE), OP(54, VOID, MAIN, 0, SIGNATURE));
    PUT(OP(LABEL, ENTRY), OP(BRANCH, HEAD), OP(LABEL, HEAD), OP(LOOP_MERGE, MERGE, NEXT, 0));
    PUT(OP(BRANCH_CONDITIONAL, TRUE, BODY, MERGE), OP(LABEL, BODY));
    if (!in_body) PUT(OP(BRANCH, NEXT), OP(LABEL, NEXT));
    PUT(OP(SELECTION_MERGE, REST, 0), OP(BRANCH_CONDITIONAL, TRUE, KILL, REST), OP(LABEL, KILL), 1 << 16 | 252);
    PUT(OP(LABEL, REST));
    if (in_body) PUT(OP(BRANCH, NEXT), OP(LABEL, NEXT));
    PUT(OP(BRANCH, HEAD), OP(LABEL, MERGE), 1 << 16 | 253, 1 << 16 | 56);
    return make_spirv(words, end);
}

TEST(a_spirv_continue_block_does_not_discard) {
    EXPECT_OK(discarding_spirv(true));
    EXPECT_RULE("shader/spirv", discarding_spirv(false));
    CHECK_CONTAINS(last_error(), "between the turns");
}

TEST(only_a_compute_shader_has_workgroup_memory) {
    const char *start = "#version 450\nshared float shade; layout(location = 0) out vec4 color; void main() { color = ";
    EXPECT_OK(make_stage(WGPUShaderStage_Fragment, formatted("%s vec4(1); }", start)));
    EXPECT_RULE("shader/glsl", make_stage(WGPUShaderStage_Fragment, formatted("%s vec4(shade); }", start)));
    CHECK_CONTAINS(last_error(), "workgroup memory");
}

TEST(a_huge_variable_does_not_reach_the_driver) {
    EXPECT_OK(compute_from_glsl(GLSL_START "void main() { int a[50]; a[n] = 1; n = a[n + 1]; }"));
    EXPECT_INVALID(compute_from_glsl(GLSL_START "void main() { int a[500000000]; a[n] = 1; n = a[n + 1]; }"));
    EXPECT_INVALID(compute_from_glsl(GLSL_START "int a[500000000]; void main() { a[n] = 1; n = a[n + 1]; }"));
}

// A compute shader with a storage buffer of arrays that are 32 bytes long and this far apart.
static WGPUShaderModule strided_spirv(uint32_t stride) {
    enum { VOID = 1, SIGNATURE, UINT, EIGHT, ROW, ROWS, BLOCK, POINTER, VARIABLE, MAIN, ENTRY, BOUND };
    enum { DECORATE = 71, BUFFER_BLOCK = 3, ARRAY_STRIDE = 6, BINDING = 33, SET = 34, OFFSET = 35, UNIFORM = 2 };
    uint32_t words[128], *end = words;
    PUT_START(BOUND, MAIN);
    PUT(OP(DECORATE, ROW, ARRAY_STRIDE, 4), OP(DECORATE, ROWS, ARRAY_STRIDE, stride), OP(72, BLOCK, 0, OFFSET, 0));
    PUT(OP(DECORATE, BLOCK, BUFFER_BLOCK), OP(DECORATE, VARIABLE, SET, 0), OP(DECORATE, VARIABLE, BINDING, 0));
    PUT(OP(19, VOID), OP(33, SIGNATURE, VOID), OP(21, UINT, 32, 0), OP(43, UINT, EIGHT, 8), OP(28, ROW, UINT, EIGHT));
    PUT(OP(29, ROWS, ROW), OP(30, BLOCK, ROWS), OP(32, POINTER, UNIFORM, BLOCK), OP(59, POINTER, VARIABLE, UNIFORM));
    PUT(OP(54, VOID, MAIN, 0, SIGNATURE), OP(248, ENTRY), 1 << 16 | 253, 1 << 16 | 56);
    return make_spirv(words, end);
}

TEST(the_elements_of_a_spirv_array_may_not_overlap) {
    EXPECT_OK(strided_spirv(32));
    EXPECT_RULE("shader/spirv", strided_spirv(16));
    EXPECT_RULE("shader/spirv", strided_spirv(34));
}
