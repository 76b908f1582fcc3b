// Damaged shaders in each language. Those that are accepted go on into pipelines, which never run: they might not end.
#include <ctype.h>

#include "steps.h"

// The build makes these from shaders/.
#include "glsl.h"
#include "light.frag.h"
#include "particles.comp.h"
#include "skin.vert.h"

enum { ROOM = 1 << 15 };

static void compile_compute(WGPUShaderModule module) {
    if (object_of(module)->spent) return;
    WGPUComputePipelineDescriptor descriptor = WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT;
    descriptor.compute.module = module;
    object_of(tryDeviceCreateComputePipeline(device, &descriptor))->barred = true;
}

static void compile_render(WGPUShaderModule vertex, WGPUShaderModule fragment) {
    if (object_of(vertex)->spent || object_of(fragment)->spent) return;
    WGPUColorTargetState target = {.format = WGPUTextureFormat_RGBA8Unorm, .writeMask = WGPUColorWriteMask_All};
    WGPUFragmentState state = WGPU_FRAGMENT_STATE_INIT;
    state.module = fragment;
    state.targetCount = 1;
    state.targets = &target;
    WGPURenderPipelineDescriptor descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor.vertex.module = vertex;
    descriptor.fragment = &state;
    object_of(tryDeviceCreateRenderPipeline(device, &descriptor))->barred = true;
}

static WGPUShaderModule barred(WGPUShaderModule module) {
    object_of(module)->barred = true;
    return module;
}

static bool in_word(char letter) { return isalnum((unsigned char)letter) || letter == '_'; }

// A word, or one other character.
static WGPUStringView any_token(const char *text) {
    size_t start = below(strlen(text));
    while (text[start] == ' ') start++;
    size_t end = start + (text[start] != '\0');
    while (in_word(text[start]) && start && in_word(text[start - 1])) start--;
    while (in_word(text[start]) && in_word(text[end])) end++;
    return (WGPUStringView){text + start, end - start};
}

// Mostly one of the same sort, so that the text may still parse.
static WGPUStringView replacement_for(WGPUStringView token, const char *text) {
    if (isdigit((unsigned char)*token.data)) {
        const char *number = ONE_OF(const char *, "0", "1", "2", "3", "7", "32", "1000", "65536", "-1", "2147483647",
                                    "4294967295u", "0x80000000", "1e38", "1e39");
        return (WGPUStringView){number, strlen(number)};
    }
    WGPUStringView other = any_token(text);
    for (int tries = 0; tries < 8 && in_word(*other.data) != in_word(*token.data); tries++) other = any_token(text);
    return other;
}

static const char *damaged_text(const char *text, uint32_t changes) {
    while (changes-- && *text) {
        WGPUStringView token = any_token(text), with = replacement_for(token, text);
        for (int tries = below(2) * 20; tries-- && !isdigit((unsigned char)*token.data);) token = any_token(text);
        if (isdigit((unsigned char)*token.data)) with = replacement_for(token, text);
        if (one_in(8)) with.length = ONE_OF(size_t, 0, below(strlen(with.data)));
        char *changed = allocate(ROOM);
        size_t length = snprintf(changed, ROOM, "%.*s", (int)(token.data - text), text);
        // Many copies of a token make for deep nesting.
        for (uint32_t copies = one_in(30) ? below(3000) : 1; copies-- && length + with.length < ROOM / 2;) {
            length += snprintf(changed + length, ROOM - length, "%.*s", (int)with.length, with.data);
        }
        snprintf(changed + length, ROOM - length, "%s", token.data + token.length);
        text = changed;
    }
    return text;
}

void step_mutate_wgsl(void) {
    Plan plan = {0};
    layout_for(&plan, WGPUShaderStage_Compute);
    const char *text = compute_wgsl(&plan);
    for (uint32_t count = 4; count--;) compile_compute(barred(module_of(damaged_text(text, between(1, 2)))));
}

static void damage_words(uint32_t *words, uint32_t *count) {
    enum { HEADER = 5 };
    uint32_t starts[ROOM / 4], instructions = 0;
    for (uint32_t at = HEADER; at < *count && words[at] >> 16; at += words[at] >> 16) starts[instructions++] = at;
    if (!instructions) return;
    uint32_t at = starts[below(instructions)], other = starts[below(instructions)];
    uint32_t length = words[at] >> 16 < *count - at ? words[at] >> 16 : *count - at;
    uint32_t *operand = &words[at + (length > 1 ? between(1, length - 1) : 0)];
    switch (below(12)) {
    case 0: words[below(*count)] ^= 1u << below(32); break;
    case 1: words[at] = (words[at] & 0xffff0000) | (words[other] & 0xffff); break;
    case 2: memmove(words + at, words + at + length, ((*count -= length) - at) * 4); break;
    case 3:
        // Repeats the instruction.
        if (*count + length > ROOM / 4) break;
        memmove(words + at + length, words + at, (*count - at) * 4);
        *count += length;
        break;
    case 4: *count = one_in(4) ? between(1, *count) : *count; break;
    case 5: *operand = ONE_OF(uint32_t, 0, 0xffff, 0x10000000, 0x7fffffff, 0x80000000, UINT32_MAX); break;
    case 6:
    case 7: *operand += ONE_OF(uint32_t, 1, -1, 2, 4); break;
    case 8: *operand = below(8); break;
    // Another id: the header's fourth word is their bound.
    default: *operand = below(words[3]);
    }
}

static WGPUShaderModule spirv_module(const uint32_t *original, uint32_t count, uint32_t changes) {
    uint32_t *words = memcpy(allocate(ROOM), original, count * 4);
    while (changes--) damage_words(words, &count);
    WGPUShaderModuleDescriptorSpirV native = {.sourceSize = count, .source = words};
    if (one_in(4)) return barred(tryDeviceCreateShaderModuleSpirV(device, &native));
    return barred(module_from(&(WGPUShaderSourceSPIRV){{NULL, WGPUSType_ShaderSourceSPIRV}, count, words}.chain));
}

static WGPUShaderModule damaged_spirv(WGPUShaderStage stage, uint32_t changes) {
    return stage == WGPUShaderStage_Compute  ? spirv_module(particles_comp, COUNT(particles_comp), changes)
           : stage == WGPUShaderStage_Vertex ? spirv_module(skin_vert, COUNT(skin_vert), changes)
                                             : spirv_module(light_frag, COUNT(light_frag), changes);
}

static WGPUShaderModule damaged_glsl(WGPUShaderStage stage, uint32_t changes) {
    const char *text = stage == WGPUShaderStage_Compute  ? particles_comp_glsl
                       : stage == WGPUShaderStage_Vertex ? skin_vert_glsl
                                                         : light_frag_glsl;
    WGPUShaderDefine define = {any_token(text), any_token(text)};
    WGPUShaderSourceGLSL source = WGPU_SHADER_SOURCE_GLSL_INIT;
    source.stage = stage;
    source.code = STR(damaged_text(text, changes));
    source.defineCount = changes && one_in(4);
    source.defines = &define;
    return barred(module_from(&source.chain));
}

// Of a vertex and a fragment shader, one is left whole.
static void compile_damaged(WGPUShaderModule (*damaged)(WGPUShaderStage stage, uint32_t changes)) {
    for (uint32_t count = 4; count--;) {
        uint32_t changes = between(1, 3), victim = below(3);
        if (victim == 2) {
            compile_compute(damaged(WGPUShaderStage_Compute, changes));
        } else {
            WGPUShaderModule vertex = damaged(WGPUShaderStage_Vertex, victim ? 0 : changes);
            compile_render(vertex, damaged(WGPUShaderStage_Fragment, victim ? changes : 0));
        }
    }
}

void step_mutate_spirv(void) { compile_damaged(damaged_spirv); }
void step_mutate_glsl(void) { compile_damaged(damaged_glsl); }
