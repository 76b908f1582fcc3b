// Values that C can express and JavaScript cannot: stray enums and flags, non-finite floats and unsound chains.
#include <math.h>

#include "pass.h"

// No enum has these values.
static const uint32_t STRAYS[] = {0x1000, 0x7fffffff, UINT32_MAX};

// A valid descriptor of each kind, with every optional part present.
typedef struct {
    WGPUBufferDescriptor buffer;
    WGPUTextureDescriptor texture;
    WGPUTextureFormat view_format;
    WGPUTextureViewDescriptor view;
    WGPUTextureComponentSwizzleDescriptor swizzle;
    WGPUSamplerDescriptor sampler;
    WGPUQuerySetDescriptor query_set;
    WGPUShaderSourceWGSL wgsl;
    WGPUBindGroupLayoutDescriptor group_layout;
    WGPUBindGroupLayoutEntry slots[4];
    WGPUBindGroupDescriptor group;
    WGPUBindGroupEntry entry;
    WGPUPipelineLayoutDescriptor layout;
    WGPUComputePipelineDescriptor compute;
    WGPUConstantEntry constant;
    WGPURenderPipelineDescriptor render;
    WGPUVertexBufferLayout vertices;
    WGPUVertexAttribute attribute;
    WGPUDepthStencilState depth;
    WGPUFragmentState fragment;
    WGPUColorTargetState target;
    WGPUBlendState blend;
    WGPURenderBundleEncoderDescriptor bundle_encoder;
    WGPUTextureFormat color_format;
    WGPURenderBundleDescriptor bundle;
    WGPUCommandEncoderDescriptor encoder;
    WGPUComputePassDescriptor compute_pass;
    WGPURenderPassDescriptor render_pass;
    WGPURenderPassColorAttachment color_attachment;
    WGPURenderPassDepthStencilAttachment depth_attachment;
    WGPUPassTimestampWrites timestamps;
    WGPUTexelCopyTextureInfo source;
    WGPUCommandBufferDescriptor commands;
} Descriptors;
static Descriptors d;

static void describe_all(void) {
    USE_FEATURES(FEATURE(TimestampQuery));
    WGPUShaderModule module = make_shader(program_wgsl("override a = 1;", ""));
    d = (Descriptors){
        .buffer = {.usage = BUFFER_USE(Vertex)},
        .texture = {RENDERABLE, .size = {1, 1, 1}, .format = FORMAT(R8Unorm), .mipLevelCount = 1, .sampleCount = 1,
                    .viewFormatCount = 1, .viewFormats = &d.view_format},
        .view_format = FORMAT(R8Unorm),
        .view = {.nextInChain = &d.swizzle.chain, .mipLevelCount = 1, .arrayLayerCount = 1},
        .swizzle = WGPU_TEXTURE_COMPONENT_SWIZZLE_DESCRIPTOR_INIT,
        .sampler = WGPU_SAMPLER_DESCRIPTOR_INIT,
        .query_set = {.type = WGPUQueryType_Occlusion},
        .wgsl = WGPU_SHADER_SOURCE_WGSL_INIT,
        .group_layout = {.entryCount = COUNT(d.slots), .entries = d.slots},
        .slots = {{UNIFORM}, {.binding = 1, SAMPLING(Filtering)}, {.binding = 2, SAMPLED(Float)},
                  {.binding = 3, IMAGE(WriteOnly, R32Uint)}},
        .group = {.layout = SLOT(STORAGE), .entryCount = 1, .entries = &d.entry},
        .entry = {.buffer = make_storage(4), .size = 4},
        .layout = {.bindGroupLayoutCount = 1, .bindGroupLayouts = scratch(sizeof(WGPUBindGroupLayout))},
        .compute.compute = {.module = module, .entryPoint = STR("main"), .constantCount = 1, .constants = &d.constant},
        .constant = CONSTANT("a", 2),
        .render = {.vertex = {.module = module, .entryPoint = STR("cover"), .bufferCount = 1, .buffers = &d.vertices},
                   .depthStencil = &d.depth, .multisample.count = 1, .fragment = &d.fragment},
        .vertices = {.attributeCount = 1, .attributes = &d.attribute},
        .attribute = {.format = WGPUVertexFormat_Float32},
        .depth = {.format = FORMAT(Depth24PlusStencil8)},
        .fragment = {.module = module, .entryPoint = STR("shade"), .targetCount = 1, .targets = &d.target},
        .target = {.format = FORMAT(R8Unorm), .blend = &d.blend},
        .bundle_encoder = {.colorFormatCount = 1, .colorFormats = &d.color_format, .sampleCount = 1},
        .color_format = FORMAT(R8Unorm),
        .compute_pass = {.timestampWrites = &d.timestamps},
        .render_pass = {.colorAttachmentCount = 1, .colorAttachments = &d.color_attachment,
                        .depthStencilAttachment = &d.depth_attachment},
        .color_attachment = color_attachment(NEW_VIEW(RENDERABLE)),
        .depth_attachment = depth_attachment(TEXTURE(RENDERABLE, .format = FORMAT(Depth24PlusStencil8))),
        .timestamps = {.querySet = make_query_set(WGPUQueryType_Timestamp, 2), .endOfPassWriteIndex = 1},
        .source = {.texture = TEXTURE(0)},
    };
}

static void use_all(void) {
    OWN(wgpuDeviceCreateBuffer(device, &d.buffer));
    OWN(wgpuTextureCreateView(OWN(wgpuDeviceCreateTexture(device, &d.texture)), &d.view));
    OWN(wgpuDeviceCreateSampler(device, &d.sampler));
    OWN(wgpuDeviceCreateQuerySet(device, &d.query_set));
    make_module(&d.wgsl.chain);
    OWN(wgpuDeviceCreateBindGroupLayout(device, &d.group_layout));
    OWN(wgpuDeviceCreateBindGroup(device, &d.group));
    OWN(wgpuDeviceCreatePipelineLayout(device, &d.layout));
    make_compute(&d.compute);
    make_render(&d.render);
    OWN(wgpuRenderBundleEncoderFinish(make_bundle_encoder(d.bundle_encoder), &d.bundle));
    WGPUCommandEncoder encoder = OWN(wgpuDeviceCreateCommandEncoder(device, &d.encoder));
    record_compute_pass(encoder, &d.compute_pass);
    record_render_pass(encoder, &d.render_pass);
    wgpuCommandEncoderCopyTextureToTexture(encoder, &d.source, TEXELS(TEXTURE(0)), EXTENT(1, 1, 1));
    OWN(wgpuCommandEncoderFinish(encoder, &d.commands));
}

// Changes one member, for one use.
#define SPOIL(verdict, member, value) \
    do {                              \
        Descriptors sound = d;        \
        in_case("%s", #member);       \
        d.member = value;             \
        EXPECT(verdict, use_all());   \
        d = sound;                    \
    } while (0)

TEST(the_unspoilt_descriptors_are_valid) {
    describe_all();
    EXPECT(OK, use_all());
}

// clang-format off
#define ENUMS(X) \
    X(texture.dimension) X(texture.format) X(view_format) X(view.format) X(view.dimension) X(view.aspect) \
    X(swizzle.swizzle.r) X(swizzle.swizzle.g) X(swizzle.swizzle.b) X(swizzle.swizzle.a) \
    X(sampler.addressModeU) X(sampler.addressModeV) X(sampler.addressModeW) X(sampler.magFilter) \
    X(sampler.minFilter) X(sampler.mipmapFilter) X(sampler.compare) X(query_set.type) \
    X(slots[0].buffer.type) X(slots[1].sampler.type) X(slots[2].texture.sampleType) X(slots[2].texture.viewDimension) \
    X(slots[3].storageTexture.access) X(slots[3].storageTexture.format) X(slots[3].storageTexture.viewDimension) \
    X(vertices.stepMode) X(attribute.format) X(render.primitive.topology) X(render.primitive.stripIndexFormat) \
    X(render.primitive.frontFace) X(render.primitive.cullMode) X(depth.format) X(depth.depthWriteEnabled) \
    X(depth.depthCompare) X(depth.stencilFront.compare) X(depth.stencilFront.failOp) X(depth.stencilBack.depthFailOp) \
    X(depth.stencilBack.passOp) X(target.format) X(blend.color.operation) X(blend.color.srcFactor) \
    X(blend.alpha.dstFactor) X(color_format) X(bundle_encoder.depthStencilFormat) X(color_attachment.loadOp) \
    X(color_attachment.storeOp) X(depth_attachment.depthLoadOp) X(depth_attachment.depthStoreOp) \
    X(depth_attachment.stencilLoadOp) X(depth_attachment.stencilStoreOp) X(source.aspect)
#define FLAGS(X) X(buffer.usage) X(texture.usage) X(view.usage) X(slots[0].visibility) X(target.writeMask)
#define FLOATS(X) \
    X(sampler.lodMinClamp) X(sampler.lodMaxClamp) X(constant.value) X(depth.depthBiasSlopeScale) \
    X(depth.depthBiasClamp) X(color_attachment.clearValue.r) X(color_attachment.clearValue.a)
#define CHAIN_ROOTS(X) \
    X(buffer) X(texture) X(view) X(sampler) X(query_set) X(group_layout) X(slots[0]) X(slots[0].buffer) \
    X(slots[1].sampler) X(slots[2].texture) X(slots[3].storageTexture) X(group) X(entry) X(layout) X(compute) \
    X(compute.compute) X(render) X(render.vertex) X(render.primitive) X(render.multisample) \
    X(depth) X(fragment) X(target) X(bundle_encoder) X(bundle) X(encoder) X(compute_pass) X(render_pass) \
    X(color_attachment) X(depth_attachment) X(timestamps) X(commands)
#define ARRAYS(X) \
    X(texture.viewFormats, texture.viewFormatCount) X(group_layout.entries, group_layout.entryCount) \
    X(group.entries, group.entryCount) X(layout.bindGroupLayouts, layout.bindGroupLayoutCount) \
    X(compute.compute.constants, compute.compute.constantCount) X(render.vertex.buffers, render.vertex.bufferCount) \
    X(vertices.attributes, vertices.attributeCount) X(fragment.targets, fragment.targetCount) \
    X(bundle_encoder.colorFormats, bundle_encoder.colorFormatCount) \
    X(render_pass.colorAttachments, render_pass.colorAttachmentCount)
#define REQUIRED_HANDLES(X) \
    X(group.layout) X(compute.compute.module) X(render.vertex.module) X(fragment.module) X(depth_attachment.view) \
    X(timestamps.querySet) X(source.texture)
// clang-format on

TEST(stray_enums) {
    describe_all();
    for (size_t i = 0; i < COUNT(STRAYS); i++) {
#define STRAY(member) SPOIL("argument/enum", member, STRAYS[i]);
        ENUMS(STRAY)
        IN_DRAWING("argument/enum", DRAWING(SetIndexBuffer, make_buffer(BUFFER_USE(Index), 4), STRAYS[i], 0, 4));
        CHECK(!wgpuDeviceHasFeature(device, STRAYS[i]));
        CHECK(!wgpuAdapterHasFeature(adapter, STRAYS[i]));
        CHECK(!wgpuHasInstanceFeature(STRAYS[i]));
        CHECK(!wgpuInstanceHasWGSLLanguageFeature(instance, STRAYS[i]));
    }
    SPOIL(OK, sampler.compare, WGPUCompareFunction_Always);
    SPOIL("argument/enum", sampler.compare, WGPUCompareFunction_Always + 1);
    SPOIL("argument/enum", texture.format, FORMAT(ASTC12x12UnormSrgb) + 1);
    // These two have no Undefined.
    SPOIL("argument/enum", query_set.type, 0);
    SPOIL("argument/enum", attribute.format, 0);
}

TEST(a_scope_with_a_stray_filter_can_still_be_popped) {
    EXPECT("argument/enum", wgpuDevicePushErrorScope(device, 0);
           CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError));
}

TEST(stray_flags) {
    describe_all();
    for (int bit = 15; bit < 64; bit += 24) {
#define STRAY_BIT(member) SPOIL("argument/unknown-flags", member, d.member | 1ull << bit);
        FLAGS(STRAY_BIT)
        EXPECT_MAP("argument/unknown-flags", make_buffer(BUFFER_USE(MapRead), 4), WGPUMapMode_Read | 1ull << bit, 0, 4);
    }
    SPOIL("argument/unknown-flags", buffer.usage, BUFFER_USE(QueryResolve) << 1);
    SPOIL("argument/unknown-flags", slots[0].visibility, STAGE(Compute) << 1);
    SPOIL("argument/unknown-flags", target.writeMask, WGPUColorWriteMask_Alpha << 1);
}

TEST(non_finite_floats) {
    describe_all();
    double values[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT(values); i++) {
#define NON_FINITE(member) SPOIL("argument/not-finite", member, values[i]);
        FLOATS(NON_FINITE)
        IN_RENDER("argument/not-finite",
                  wgpuRenderPassEncoderSetBlendConstant(pass.render, &(WGPUColor){.b = values[i]}));
    }
    IN_RENDER(OK, wgpuRenderPassEncoderSetBlendConstant(pass.render, &(WGPUColor){.b = -1e30}));
}

TEST(unexpected_chained_structs) {
    describe_all();
    // One that nobody knows, and one that belongs elsewhere.
    WGPUChainedStruct links[] = {{.sType = STRAYS[0]}, {.sType = WGPUSType_SurfaceSourceMetalLayer}, {.sType = 0}};
    for (size_t i = 0; i < COUNT(links); i++) {
#define UNEXPECTED(root) SPOIL("chain/unexpected", root.nextInChain, &links[i]);
        CHAIN_ROOTS(UNEXPECTED)
        SPOIL("chain/unexpected", wgsl.chain.next, &links[i]);
        SPOIL("chain/unexpected", swizzle.chain.next, &links[i]);
    }
}

TEST(repeated_chained_structs) {
    describe_all();
    SPOIL("chain/repeated", wgsl.chain.next, &WGPU_SHADER_SOURCE_WGSL_INIT.chain);
    SPOIL("chain/repeated", swizzle.chain.next, &d.swizzle.chain);
    WGPURenderPassMaxDrawCount first = WGPU_RENDER_PASS_MAX_DRAW_COUNT_INIT, second = first;
    SPOIL(OK, render_pass.nextInChain, &first.chain);
    first.chain.next = &second.chain;
    SPOIL("chain/repeated", render_pass.nextInChain, &first.chain);
}

TEST(null_members_and_impossible_counts) {
    describe_all();
#define NULL_MEMBER(member) SPOIL("argument/null", member, NULL);
#define BAD_ARRAY(pointer, count) NULL_MEMBER(pointer) SPOIL("argument/count", count, SIZE_MAX);
    REQUIRED_HANDLES(NULL_MEMBER)
    ARRAYS(BAD_ARRAY)
}

TEST(an_unsound_output_chain_leaves_the_output_alone) {
    WGPUCompatibilityModeLimits stages = WGPU_COMPATIBILITY_MODE_LIMITS_INIT;
    WGPULimits out = {.nextInChain = &stages.chain, .maxBindGroups = 77};
    WGPUChainedStruct stray = {.sType = STRAYS[0]};
    stages.chain.next = &stray;
    EXPECT_LOG("chain/unexpected", CHECK_EQ(wgpuDeviceGetLimits(device, &out), WGPUStatus_Error));
    stages.chain.next = &stages.chain;
    EXPECT_LOG("chain/repeated", CHECK_EQ(wgpuAdapterGetLimits(adapter, &out), WGPUStatus_Error));
    CHECK_EQ(out.maxBindGroups, 77);
    CHECK_EQ(stages.maxStorageBuffersInVertexStage, WGPU_LIMIT_U32_UNDEFINED);
    stages.chain.next = NULL;
    EXPECT_LOG(OK, CHECK_EQ(wgpuDeviceGetLimits(device, &out), WGPUStatus_Success));
    CHECK_EQ(out.maxBindGroups, limits.maxBindGroups);

    WGPUAdapterInfo info = {.nextInChain = &stray, .vendorID = 77};
    EXPECT_LOG("chain/unexpected", CHECK_EQ(wgpuAdapterGetInfo(adapter, &info), WGPUStatus_Error));
    EXPECT_LOG("chain/unexpected", CHECK_EQ(wgpuDeviceGetAdapterInfo(device, &info), WGPUStatus_Error));
    CHECK_EQ(info.vendorID, 77);
    WGPUInstanceLimits waits = {.nextInChain = &stray, .timedWaitAnyMaxCount = 77};
    EXPECT_LOG("chain/unexpected", CHECK_EQ(wgpuGetInstanceLimits(&waits), WGPUStatus_Error));
    CHECK_EQ(waits.timedWaitAnyMaxCount, 77);
}

TEST(unsound_callback_info_starts_nothing) {
    Outcome outcome = {0};
    WGPUQueueWorkDoneCallbackInfo info = on_work_done(&outcome, 0);
    EXPECT("argument/enum", CHECK_EQ(wgpuQueueOnSubmittedWorkDone(queue, info).id, 0));
    info.mode = SPONTANEOUS;
    info.nextInChain = &(WGPUChainedStruct){.sType = STRAYS[0]};
    EXPECT("chain/unexpected", CHECK_EQ(wgpuQueueOnSubmittedWorkDone(queue, info).id, 0));
    wait_for_queue();
    CHECK_EQ(outcome.calls, 0);
}
