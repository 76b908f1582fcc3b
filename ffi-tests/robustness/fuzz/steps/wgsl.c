// Shaders that fit a layout and a pipeline, and use all that they declare. Whatever they store in a buffer is small.
#include <ctype.h>
#include <stdarg.h>

#include "steps.h"

enum { MAX_TEXT = 1 << 15 };

static char *text;
static size_t length;

__attribute__((format(printf, 1, 2))) static void put(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int added = vsnprintf(text + length, MAX_TEXT - length, format, arguments);
    va_end(arguments);
    if (length + added < MAX_TEXT) length += added;
}

static const char *lower_case(const char *name) {
    char *lower = allocate(32);
    for (size_t i = 0; name && name[i] && i < 31; i++) lower[i] = (char)tolower(name[i]);
    return lower;
}

// The suffix of a texture's type, and arguments that address one texel.
static const struct {
    const char *suffix, *texel;
} dimensions[] = {
    {"2d", "vec2(1)"}, {"1d", "1"},          {"2d", "vec2(1)"}, {"2d_array", "vec2(1), 1"},
    {"cube", NULL},    {"cube_array", NULL}, {"3d", "vec3(1)"},
};
#define DIMENSION(layout) dimensions[(layout).viewDimension % COUNT(dimensions)]

static const char *storage_scalar(const WGPUBindGroupLayoutEntry *entry) {
    return scalar_of(name_of(&type_WGPUTextureFormat, entry->storageTexture.format));
}

static void declare(const WGPUBindGroupLayoutEntry *entry, const char *name) {
    WGPUTextureSampleType sampled = entry->texture.sampleType;
    const char *multisampled = entry->texture.multisampled ? "multisampled_" : "";
    if (entry->buffer.type) {
        static const char *const spaces[] = {"uniform", "uniform", "uniform", "storage, read_write", "storage"};
        bool sized = entry->buffer.type <= WGPUBufferBindingType_Uniform || one_in(2);
        put("var<%s> %s: array<vec4u%s>;\n", spaces[entry->buffer.type % 5], name, sized ? ", 4" : "");
    } else if (entry->sampler.type) {
        put("var %s: sampler%s;\n", name,
            entry->sampler.type == WGPUSamplerBindingType_Comparison ? "_comparison" : "");
    } else if (sampled == WGPUTextureSampleType_Depth) {
        put("var %s: texture_depth_%s%s;\n", name, multisampled, DIMENSION(entry->texture).suffix);
    } else if (sampled) {
        put("var %s: texture_%s%s<%s>;\n", name, multisampled, DIMENSION(entry->texture).suffix,
            scalar_of(name_of(&type_WGPUTextureSampleType, sampled)));
    } else if (entry->storageTexture.access) {
        static const char *const accesses[] = {"write", "write", "write", "read", "read_write"};
        put("var %s: texture_storage_%s<%s, %s>;\n", name, DIMENSION(entry->storageTexture).suffix,
            lower_case(name_of(&type_WGPUTextureFormat, entry->storageTexture.format)),
            accesses[entry->storageTexture.access % 5]);
    } else {
        put("var %s: texture_external;\n", name);
    }
}

// `sampler` is the last one that the stage has seen and that does not compare.
static void use(const WGPUBindGroupLayoutEntry *entry, const char *name, char *sampler) {
    const WGPUTextureBindingLayout *texture = &entry->texture;
    WGPUStorageTextureAccess access = entry->storageTexture.access;
    bool plain = texture->viewDimension == WGPUTextureViewDimension_2D && !texture->multisampled;
    bool samples = texture->sampleType == WGPUTextureSampleType_Float ||
                   (texture->sampleType == WGPUTextureSampleType_UnfilterableFloat && one_in(2));
    if (entry->buffer.type) {
        put("  n += %s[n].x;\n", name);
        if (entry->buffer.type == WGPUBufferBindingType_Storage) put("  %s[n & 7].y = n & 3;\n", name);
    } else if (entry->sampler.type) {
        put("  _ = %s;\n", name);
        if (entry->sampler.type != WGPUSamplerBindingType_Comparison) strcpy(sampler, name);
    } else if (*sampler && plain && samples) {
        put("  n += u32(textureSampleLevel(%s, %s, vec2(0.5), 0).x);\n", name, sampler);
    } else if (texture->sampleType && DIMENSION(*texture).texel) {
        put("  n += u32(textureLoad(%s, %s, n)%s);\n", name, DIMENSION(*texture).texel,
            texture->sampleType == WGPUTextureSampleType_Depth ? "" : ".x");
    } else if (texture->sampleType) {
        put("  n += textureDimensions(%s).x;\n", name);
    } else if (access == WGPUStorageTextureAccess_ReadOnly) {
        put("  n += u32(textureLoad(%s, %s).x);\n", name, DIMENSION(entry->storageTexture).texel ?: "0");
    } else if (access) {
        put("  textureStore(%s, %s, vec4(%s(n)));\n", name, DIMENSION(entry->storageTexture).texel ?: "0",
            storage_scalar(entry));
    } else {
        put("  n += u32(textureLoad(%s, vec2(1)).x);\n", name);
    }
}

// Declares the bindings, or with a stage, adds those that it sees to the variable n.
static void each_binding(const Plan *plan, WGPUShaderStage stage) {
    char name[32], sampler[32] = "";
    for (size_t group = 0; group < plan->group_count; group++) {
        for (size_t i = 0; plan->groups[group] && i < plan->groups[group]->entryCount; i++) {
            const WGPUBindGroupLayoutEntry *entry = &plan->groups[group]->entries[i];
            snprintf(name, sizeof name, "r%zu_%zu", group, i);
            if (!stage) put("@group(%zu) @binding(%u) ", group, entry->binding), declare(entry, name);
            // WebGPU lets a pass's draws race in what they write, and between stages the layer would report that.
            bool races = stage == WGPUShaderStage_Vertex && is_writable(entry);
            if (entry->visibility & stage && !races) use(entry, name, sampler);
        }
    }
    if (plan->immediates) put(stage ? "  n += immediates.w;\n" : "var<immediate> immediates: vec4u;\n");
}

static void begin(const Plan *plan, const char *enables) {
    text = allocate(MAX_TEXT);
    length = 0;
    put("%soverride scale: u32 = 1;\n", enables);
    each_binding(plan, 0);
}

const char *compute_wgsl(const Plan *plan) {
    begin(plan, "");
    put("override size: u32 = 2;\nvar<workgroup> shared_words: array<u32, size * %d>;\n", slip() ? 9000 : 1);
    put("@compute @workgroup_size(size, %d) fn main(@builtin(%s_invocation_index) index: u32) {\n", slip() ? 200 : 1,
        one_in(4) ? "global" : "local");
    put("  var n = index * scale + shared_words[index];\n");
    each_binding(plan, WGPUShaderStage_Compute);
    put("}\n");
    if (slip()) put("@compute @workgroup_size(1) fn other() {}\n");
    return text;
}

// The stages each make a list from the same random stream, so they agree unless one slips.
static void put_varyings(uint64_t seed) {
    uint64_t state = random_state;
    bool differs = slip();
    seed_random(seed, differs);
    for (uint32_t i = 0, count = one_in(20) ? between(14, 17) : below(3); i < count; i++) {
        put("  @location(%u) %s v%u: %s,\n", i + one_in(40) * 20, ONE_OF(const char *, "", "@interpolate(flat)"), i,
            ONE_OF(const char *, "f32", "vec4f"));
    }
    seed_random(state, 0);
}

static void put_vertex_stage(const Plan *plan, const WGPUVertexState *vertex, uint64_t varyings) {
    put("struct Outputs {\n  @builtin(position) position: vec4f,\n");
    put_varyings(varyings);
    put("}\n@vertex fn vertex(@builtin(vertex_index) index: u32");
    for (const WGPUVertexBufferLayout *buffer = vertex->buffers; buffer < vertex->buffers + vertex->bufferCount;
         buffer++) {
        for (size_t i = 0; i < buffer->attributeCount; i++) {
            const WGPUVertexAttribute *attribute = &buffer->attributes[i];
            put(", @location(%u) a%u: %s", attribute->shaderLocation, attribute->shaderLocation,
                scalar_of(name_of(&type_WGPUVertexFormat, attribute->format)));
        }
    }
    put(") -> Outputs {\n  var n = index * scale;\n");
    each_binding(plan, WGPUShaderStage_Vertex);
    put("  var out: Outputs;\n  out.position = vec4(f32(index & 1) * 4 - 1, f32(index & 2) * 2 - 1, f32(n & 1), 1);\n");
    put("  return out;\n}\n");
}

static void put_fragment_stage(const Plan *plan, bool dual, uint64_t varyings) {
    const Targets *targets = plan->targets;
    put("struct Inputs {\n  @builtin(position) position: vec4f,\n");
    put_varyings(varyings);
    put("}\nstruct Colors {\n");
    size_t before = length;
    for (size_t i = 0; i < targets->count; i++) {
        const char *scalar = scalar_of(name_of(&type_WGPUTextureFormat, targets->colors[i]));
        if (!targets->colors[i] || slip()) continue;
        put("  @location(%zu) %s c%zu: vec%d<%s>,\n", i, dual ? "@blend_src(0)" : "", i, slip() ? 2 : 4, scalar);
        if (dual) put("  @location(0) @blend_src(1) second: vec4<%s>,\n", scalar);
    }
    if (slip()) put("  @location(%u) far: f32,\n", between(6, 9));
    if ((has_depth(targets->depth) && one_in(4)) || slip()) put("  @builtin(frag_depth) depth: f32,\n");
    if (length == before || one_in(8)) put("  @builtin(sample_mask) mask: u32,\n");
    put("}\n@fragment fn fragment(in: Inputs) -> Colors {\n  var n = u32(in.position.x);\n");
    each_binding(plan, WGPUShaderStage_Fragment);
    put("  if n == 3 { discard; }\n  return Colors();\n}\n");
}

const char *render_wgsl(const Plan *plan, const WGPURenderPipelineDescriptor *descriptor) {
    const WGPUFragmentState *fragment = descriptor->fragment;
    const WGPUBlendState *blend = fragment && fragment->targetCount ? fragment->targets[0].blend : NULL;
    bool dual = blend && blend->color.srcFactor >= WGPUBlendFactor_Src1 && !slip();
    uint64_t varyings = random_bits();
    begin(plan, dual ? "enable dual_source_blending;\n" : "");
    put_vertex_stage(plan, &descriptor->vertex, varyings);
    put_fragment_stage(plan, dual, varyings);
    return text;
}
