#include "shorthand.h"
#include "verdict.h"

#define PIPELINE(verdict, ...) EXPECT_RENDER(verdict, RENDER_OF(__VA_ARGS__))
#define STATE(verdict, ...) PIPELINE(verdict, IDLE_WGSL, __VA_ARGS__)
#define FACTOR(name) WGPUBlendFactor_##name
#define TOPOLOGY(name) .primitive.topology = WGPUPrimitiveTopology_##name

// A vertex shader with these inputs and outputs, and a fragment shader with those.
static const char *stages(const char *enables, const char *attributes, const char *outputs, const char *inputs,
                          const char *results) {
    return formatted("%s struct V { @builtin(position) p: vec4f, %s } struct F { %s }"
                     "@vertex fn place(%s) -> V { return V(); } @fragment fn shade(%s) -> F { return F(); }",
                     enables, outputs, results, attributes, inputs);
}
#define COLOR "@location(0) color: vec4f,"
#define READING(attributes) stages("", attributes, "", "", COLOR)
#define PASSING(outputs, inputs) stages("", "", outputs, inputs, COLOR)
#define WRITING(results) stages("", "", "", "", results)

TEST(vertex_buffers) {
    uint32_t most = limits.maxVertexBuffers, stride = limits.maxVertexBufferArrayStride;
    WGPUVertexBufferLayout *holes = scratch((most + 1) * sizeof *holes);
    STATE(OK, .buffers = holes, .buffer_count = most);
    STATE("vertex/buffer-limit", .buffers = holes, .buffer_count = most + 1);
    STATE(OK, BUFFERS({.arrayStride = stride, ATTRIBUTE(Float32)}));
    STATE("vertex/stride-limit", BUFFERS({.arrayStride = stride + 4, ATTRIBUTE(Float32)}));
    STATE("vertex/stride-alignment", BUFFERS({.arrayStride = 6, ATTRIBUTE(Float32)}));
    // With neither attributes nor a step mode, the entry is a hole.
    STATE(OK, BUFFERS({.arrayStride = 6}));
    STATE("vertex/stride-alignment", BUFFERS({.arrayStride = 6, .stepMode = WGPUVertexStepMode_Vertex}));
}

TEST(vertex_attributes) {
    uint32_t most = limits.maxVertexAttributes, stride = limits.maxVertexBufferArrayStride;
    STATE(OK, BUFFERS({.arrayStride = 16, ATTRIBUTE(Float32x3, .offset = 4)}));
    STATE("vertex/attribute-range", BUFFERS({.arrayStride = 16, ATTRIBUTE(Float32x3, .offset = 8)}));
    STATE(OK, BUFFERS({ATTRIBUTE(Float32, .offset = stride - 4)}));
    STATE("vertex/attribute-range", BUFFERS({ATTRIBUTE(Float32, .offset = stride)}));
    STATE("vertex/attribute-range", BUFFERS({ATTRIBUTE(Float32, .offset = UINT64_MAX - 3)}));
    STATE(OK, BUFFERS({ATTRIBUTE(Uint8x2, .offset = 2)}));
    STATE("vertex/attribute-alignment", BUFFERS({ATTRIBUTE(Uint8x2, .offset = 1)}));
    STATE("vertex/attribute-alignment", BUFFERS({ATTRIBUTE(Uint8x4, .offset = 2)}));
    STATE(OK, BUFFERS({ATTRIBUTE(Float32)}, {ATTRIBUTE(Float32, .shaderLocation = most - 1)}));
    STATE("vertex/location-limit", BUFFERS({ATTRIBUTE(Float32, .shaderLocation = most)}));
    STATE("vertex/duplicate-location", BUFFERS({ATTRIBUTE(Float32)}, {ATTRIBUTE(Float32)}));

    WGPUVertexAttribute *attributes = scratch((most + 1) * sizeof *attributes);
    for (uint32_t i = 0; i <= most; i++) {
        attributes[i] = (WGPUVertexAttribute){.format = WGPUVertexFormat_Float32, .shaderLocation = i % most};
    }
    STATE(OK, BUFFERS({.attributeCount = most, .attributes = attributes}));
    STATE("vertex/attribute-limit", BUFFERS({.attributeCount = most + 1, .attributes = attributes}));

    const char *code = READING("@location(1) a: vec4f");
    PIPELINE(OK, code, BUFFERS({ATTRIBUTE(Unorm8x2, .shaderLocation = 1)}));
    PIPELINE("vertex/attribute-type", code, BUFFERS({ATTRIBUTE(Uint8x2, .shaderLocation = 1)}));
    PIPELINE("vertex/missing-attribute", code, BUFFERS({ATTRIBUTE(Unorm8x2)}));
}

TEST(only_strips_have_an_index_format) {
    STATE(OK, TOPOLOGY(LineStrip), .primitive.stripIndexFormat = WGPUIndexFormat_Uint16);
    STATE("primitive/strip-index-format", TOPOLOGY(LineList), .primitive.stripIndexFormat = WGPUIndexFormat_Uint16);
    STATE("primitive/strip-index-format", TOPOLOGY(Undefined), .primitive.stripIndexFormat = WGPUIndexFormat_Uint32);
}

TEST(depth_and_stencil) {
    WGPUStencilOperation zero = WGPUStencilOperation_Zero;
    STATE(OK, DEPTH_STENCIL(Depth16Unorm, KEEPS_DEPTH));
    STATE("depth-stencil/write-undefined",
          DEPTH_STENCIL(Depth16Unorm, .depthWriteEnabled = WGPUOptionalBool_Undefined));
    STATE(OK, DEPTH_STENCIL(Stencil8, .depthWriteEnabled = WGPUOptionalBool_Undefined));
    STATE(OK, DEPTH_STENCIL(Depth16Unorm, WRITES_DEPTH));
    STATE("depth-stencil/compare-undefined", DEPTH_STENCIL(Depth16Unorm, .depthWriteEnabled = WGPUOptionalBool_True));
    STATE(OK, DEPTH_STENCIL(Depth24PlusStencil8, KEEPS_DEPTH, .stencilBack.failOp = zero));
    STATE("depth-stencil/compare-undefined",
          DEPTH_STENCIL(Depth24PlusStencil8, KEEPS_DEPTH, .stencilBack.depthFailOp = zero));
    STATE(OK, DEPTH_STENCIL(Stencil8, .depthCompare = WGPUCompareFunction_Always));
    STATE("depth-stencil/no-depth", DEPTH_STENCIL(Stencil8, .depthCompare = WGPUCompareFunction_Less));
    STATE("depth-stencil/no-depth", DEPTH_STENCIL(Stencil8, .depthWriteEnabled = WGPUOptionalBool_True));
    STATE("depth-stencil/no-stencil", DEPTH_STENCIL(Depth16Unorm, .stencilFront.passOp = zero));
    STATE("depth-stencil/no-stencil", DEPTH_STENCIL(Depth16Unorm, .stencilBack.compare = WGPUCompareFunction_Never));
    STATE("attachment/depth-stencil-format", DEPTH_STENCIL(R32Float));
    STATE("format/undefined", DEPTH_STENCIL(Undefined));

    STATE(OK, DEPTH_STENCIL(Depth16Unorm, .depthBias = 1, .depthBiasSlopeScale = 1, .depthBiasClamp = 1));
    STATE(OK, TOPOLOGY(LineList), DEPTH_STENCIL(Depth16Unorm));
    STATE("depth-stencil/bias-topology", TOPOLOGY(LineList), DEPTH_STENCIL(Depth16Unorm, .depthBias = 1));
    STATE("depth-stencil/bias-topology", TOPOLOGY(PointList), DEPTH_STENCIL(Depth16Unorm, .depthBiasClamp = 1));
    STATE("depth-stencil/bias-topology", TOPOLOGY(LineStrip), DEPTH_STENCIL(Depth16Unorm, .depthBiasSlopeScale = 1));

    const char *code = WRITING(COLOR "@builtin(frag_depth) depth: f32");
    PIPELINE(OK, code, DEPTH_STENCIL(Depth16Unorm));
    PIPELINE("fragment/frag-depth", code, DEPTH_STENCIL(Stencil8));
    PIPELINE("fragment/frag-depth", code);
}

static WGPURenderPipelineDescriptor *covering(WGPURenderPipelineDescriptor *descriptor) {
    descriptor->multisample.alphaToCoverageEnabled = true;
    return descriptor;
}

TEST(multisampling) {
    STATE("multisample/count", .samples = 2);
    EXPECT_RENDER(OK, covering(RENDER_OF(IDLE_WGSL, .samples = 4)));
    EXPECT_RENDER("multisample/alpha-to-coverage", covering(RENDER_OF(IDLE_WGSL)));
    EXPECT_RENDER("multisample/alpha-to-coverage-target",
                  covering(RENDER_OF(IDLE_WGSL, .samples = 4, .format = FORMAT(RG8Unorm))));
    const char *code = WRITING(COLOR "@builtin(sample_mask) mask: u32");
    PIPELINE(OK, code, .samples = 4);
    EXPECT_RENDER("fragment/sample-mask", covering(RENDER_OF(code, .samples = 4)));
}

static WGPURenderPipelineDescriptor *with_targets(const char *code, size_t count, const WGPUColorTargetState *targets) {
    WGPURenderPipelineDescriptor *descriptor = RENDER_OF(code);
    WGPUFragmentState *fragment = (WGPUFragmentState *)descriptor->fragment;
    fragment->targetCount = count;
    fragment->targets = targets;
    return descriptor;
}
#define TARGETS(verdict, code, ...) EXPECT_RENDER(verdict, with_targets(code, ARRAY(WGPUColorTargetState, __VA_ARGS__)))

TEST(color_targets) {
    uint32_t most = limits.maxColorAttachments;
    WGPUColorTargetState *targets = scratch((most + 1) * sizeof *targets);
    targets[0].format = FORMAT(R8Unorm);
    EXPECT_RENDER(OK, with_targets(IDLE_WGSL, most, targets));
    EXPECT_RENDER("attachment/count", with_targets(IDLE_WGSL, most + 1, targets));
    WGPUColorTargetState wide = {.format = FORMAT(RGBA32Float)};
    TARGETS(OK, IDLE_WGSL, wide, wide);
    TARGETS("attachment/bytes-per-sample", IDLE_WGSL, wide, wide, {.format = FORMAT(R8Unorm)});
    STATE("attachment/color-format", .format = FORMAT(RGB9E5Ufloat));
    STATE("attachment/color-format", .format = FORMAT(Depth16Unorm));
    STATE(OK, .no_fragment = true, DEPTH_STENCIL(Depth16Unorm));
    STATE("attachment/none", .no_fragment = true);
}

TEST(fragment_outputs) {
    WGPUColorTargetState unwritten = {.format = FORMAT(R8Unorm)};
    TARGETS(OK, IDLE_WGSL, unwritten, unwritten);
    TARGETS("fragment/missing-output", IDLE_WGSL, unwritten,
            {.format = FORMAT(R8Unorm), .writeMask = WGPUColorWriteMask_Alpha});
    TARGETS(OK, IDLE_WGSL, unwritten, {.format = FORMAT(Undefined), .writeMask = WGPUColorWriteMask_All});
    const char *further = COLOR "@location(%u) other: f32";
    PIPELINE(OK, WRITING(formatted(further, limits.maxColorAttachments - 1)));
    PIPELINE("fragment/location-limit", WRITING(formatted(further, limits.maxColorAttachments)));
    const char *pair = WRITING("@location(0) color: vec2u");
    PIPELINE(OK, pair, .format = FORMAT(RG8Uint));
    PIPELINE("fragment/output-type", pair, .format = FORMAT(RGBA8Uint));
    PIPELINE("fragment/output-type", pair, .format = FORMAT(RG8Sint));
}

TEST(blending) {
    STATE(OK, BLEND());
    STATE("blend/format", BLEND(), .format = FORMAT(R32Float));
    STATE(OK, BLEND(.color = {.operation = WGPUBlendOperation_Min, .dstFactor = FACTOR(One)}));
    STATE("blend/min-max-factors", BLEND(.color.operation = WGPUBlendOperation_Min));
    STATE("blend/min-max-factors", BLEND(.alpha = {WGPUBlendOperation_Max, FACTOR(Src), FACTOR(One)}));
    const char *red = WRITING("@location(0) color: f32");
    PIPELINE(OK, red, .format = FORMAT(R8Unorm), BLEND(.color.srcFactor = FACTOR(DstAlpha)));
    PIPELINE("blend/missing-alpha", red, .format = FORMAT(R8Unorm), BLEND(.color.dstFactor = FACTOR(SrcAlpha)));
}

TEST(dual_source_blending) {
    USE_FEATURES(FEATURE(DualSourceBlending));
    const char *code = stages("enable dual_source_blending;", "", "", "",
                              "@location(0) @blend_src(0) a: vec4f, @location(0) @blend_src(1) b: vec4f");
    WGPUColorTargetState dual = {.format = FORMAT(RGBA8Unorm), BLEND(.color.dstFactor = FACTOR(Src1))};
    TARGETS(OK, code, dual);
    TARGETS("blend/dual-source-targets", code, dual, {.format = FORMAT(R8Unorm)});
    TARGETS("blend/dual-source-output", IDLE_WGSL, dual);
}

TEST(stages_agree) {
    const char *output = "@location(2) a: vec2f";
    PIPELINE(OK, PASSING(output, "@location(2) @interpolate(perspective, center) b: vec2f"));
    PIPELINE(OK, PASSING(output, ""));
    PIPELINE("inter-stage/missing-output", PASSING(output, "@location(1) a: vec2f"));
    PIPELINE("inter-stage/type", PASSING(output, "@location(2) a: f32"));
    PIPELINE("inter-stage/interpolation", PASSING(output, "@location(2) @interpolate(linear) a: vec2f"));
    PIPELINE("inter-stage/interpolation", PASSING(output, "@location(2) @interpolate(perspective, centroid) a: vec2f"));
}

static const char *varyings(uint32_t first, uint32_t end) {
    const char *text = "";
    for (uint32_t i = first; i < end; i++) text = formatted("%s @location(%u) v%u: f32,", text, i, i);
    return text;
}

TEST(inter_stage_limits) {
    uint32_t most = limits.maxInterStageShaderVariables;
    const char *all = varyings(0, most), *fewer = varyings(1, most), *facing = "%s @builtin(front_facing) f: bool";
    PIPELINE(OK, PASSING(all, all));
    PIPELINE("inter-stage/count", PASSING(varyings(0, most + 1), ""));
    PIPELINE("inter-stage/location", PASSING(varyings(most, most + 1), ""));
    PIPELINE(OK, PASSING(fewer, ""), TOPOLOGY(PointList));
    PIPELINE("inter-stage/count", PASSING(all, ""), TOPOLOGY(PointList));
    PIPELINE(OK, PASSING(all, formatted(facing, fewer)));
    PIPELINE("inter-stage/count", PASSING(all, formatted(facing, all)));

    USE_FEATURES(FEATURE(ClipDistances));
    const char *enable = "enable clip_distances;", *clipped = "%s @builtin(clip_distances) c: array<f32, 5>";
    PIPELINE(OK, stages(enable, "", formatted(clipped, varyings(0, most - 2)), "", COLOR));
    PIPELINE("inter-stage/count", stages(enable, "", formatted(clipped, varyings(0, most - 1)), "", COLOR));
    PIPELINE("inter-stage/location", stages(enable, "", formatted(clipped, varyings(most - 2, most - 1)), "", COLOR));
}
