// Objects with buffers of their own, drawn directly, on several threads, or from a bundle.
#include "scene.h"

#include "driver.h"

static uint32_t objects;
static Draw *draws;
static WGPURenderBundle bundle;
static uint32_t threaded_frame_number;
static WGPUCommandBuffer threaded_commands[THREADS];

static WGPUBindGroupLayout create_material_layout(void) {
    WGPUShaderStage stage = WGPUShaderStage_Fragment;
    WGPUTextureBindingLayout texture = {
        .sampleType = WGPUTextureSampleType_Float,
        .viewDimension = WGPUTextureViewDimension_2D,
    };
    WGPUBindGroupLayoutEntry entries[] = {
        {.binding = 0, .visibility = stage, .buffer.type = WGPUBufferBindingType_Uniform},
        {.binding = 1, .visibility = stage, .texture = texture},
        {.binding = 2, .visibility = stage, .sampler.type = WGPUSamplerBindingType_Filtering},
    };
    WGPUBindGroupLayoutDescriptor descriptor = {.entryCount = LENGTH(entries), .entries = entries};
    return wgpu.DeviceCreateBindGroupLayout(device, &descriptor);
}

static WGPUBindGroup create_material(WGPUBindGroupLayout layout, WGPUSampler sampler, Material data) {
    WGPUTextureUsage usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst;
    WGPUTexture texture = create_texture(WGPUTextureFormat_RGBA8Unorm, usage, ONE);
    write_texture(texture, data.texel, ONE);

    WGPUBuffer uniform = create_buffer(WGPUBufferUsage_Uniform, data.uniform, sizeof data.uniform);
    WGPUBindGroupEntry entries[] = {
        {.binding = 0, .buffer = uniform, .size = sizeof data.uniform},
        {.binding = 1, .textureView = wgpu.TextureCreateView(texture, NULL)},
        {.binding = 2, .sampler = sampler},
    };
    WGPUBindGroupDescriptor descriptor = {.layout = layout, .entryCount = LENGTH(entries), .entries = entries};
    return wgpu.DeviceCreateBindGroup(device, &descriptor);
}

static void create_pipelines(WGPUPipelineLayout layout, WGPURenderPipeline pipelines[PIPELINES]) {
    WGPUShaderModule module = create_module("scene");
    WGPUVertexAttribute attributes[] = {
        {.shaderLocation = 0, .format = WGPUVertexFormat_Float32x2, .offset = offsetof(Vertex, corner)},
        {.shaderLocation = 1, .format = WGPUVertexFormat_Uint32, .offset = offsetof(Vertex, tag)},
    };
    WGPUVertexBufferLayout vertices = {
        .stepMode = WGPUVertexStepMode_Vertex,
        .arrayStride = sizeof(Vertex),
        .attributeCount = LENGTH(attributes),
        .attributes = attributes,
    };
    for (uint32_t i = 0; i < PIPELINES; i++) {
        WGPUConstantEntry constant = {.key = STRING("pipeline_tag"), .value = pipeline_tag(i)};
        pipelines[i] = create_render_pipeline(module, layout, &vertices, &constant);
    }
}

static void create_scene(uint32_t count) {
    objects = count;
    WGPUBindGroupLayout material_layout = create_material_layout();
    WGPUBindGroupLayout placement_layout =
        create_buffer_layout(WGPUShaderStage_Vertex, (WGPUBufferBindingLayout){.type = WGPUBufferBindingType_Uniform});

    WGPURenderPipeline pipelines[PIPELINES];
    create_pipelines(create_pipeline_layout(2, (WGPUBindGroupLayout[]){material_layout, placement_layout}), pipelines);

    WGPUSampler sampler = wgpu.DeviceCreateSampler(device, NULL);
    WGPUBindGroup materials[MATERIALS];
    for (uint32_t i = 0; i < MATERIALS; i++) materials[i] = create_material(material_layout, sampler, material(i));

    draws = allocate(objects, sizeof *draws);
    for (uint32_t i = 0; i < objects; i++) {
        Placement place = placement(i, objects);
        Mesh own = mesh(i);
        uint32_t material_index = material_of(i, objects);
        WGPUBuffer uniform = create_buffer(WGPUBufferUsage_Uniform, &place, sizeof place);
        draws[i] = (Draw){
            .pipeline = pipelines[pipeline_of(material_index)],
            .material = materials[material_index],
            .placement = create_buffer_group(placement_layout, uniform, 0, sizeof place),
            .vertices = create_buffer(WGPUBufferUsage_Vertex, own.vertices, sizeof own.vertices),
            .indices = create_buffer(WGPUBufferUsage_Index, own.indices, sizeof own.indices),
        };
    }
}

// Consecutive cases of one size draw the same objects.
static void prepare(uint32_t count) {
    create_target(count);
    if (count != objects) create_scene(count);
}

// Six in ten are buffers, three are bind groups and one is a texture. All were written once, as loaded assets are.
static void create_idle_resources(uint32_t count) {
    WGPUBindGroupLayout layout =
        create_buffer_layout(WGPUShaderStage_Vertex, (WGPUBufferBindingLayout){.type = WGPUBufferBindingType_Uniform});
    WGPUTextureUsage usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_CopyDst;
    Material data = material(0);
    WGPUBuffer buffer = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (i % 10 == 9) write_texture(create_texture(WGPUTextureFormat_RGBA8Unorm, usage, ONE), data.texel, ONE);
        else if (i % 10 % 3 == 2) create_buffer_group(layout, buffer, 0, sizeof data.uniform);
        else buffer = create_buffer(WGPUBufferUsage_Uniform, data.uniform, sizeof data.uniform);
    }
    submit(0, NULL);
}

// The scene comes last, so that its objects have the highest of whatever indices a library gives them.
static void prepare_beside_idle(uint32_t idle) {
    enum { SMALL_SCENE = 400 };
    create_idle_resources(idle);
    create_target(SMALL_SCENE);
    create_scene(SMALL_SCENE);
    operations = SMALL_SCENE;
}

// A macro because passes and bundles take the same calls under different names and types.
#define DEFINE_RECORD(function, Encoder) \
    static void function(WGPU##Encoder encoder, const Draw *first, const Draw *end) { \
        for (const Draw *draw = first; draw < end; draw++) { \
            if (draw == first || draw->pipeline != draw[-1].pipeline) { \
                wgpu.Encoder##SetPipeline(encoder, draw->pipeline); \
            } \
            if (draw == first || draw->material != draw[-1].material) { \
                wgpu.Encoder##SetBindGroup(encoder, 0, draw->material, 0, NULL); \
            } \
            wgpu.Encoder##SetBindGroup(encoder, 1, draw->placement, 0, NULL); \
            wgpu.Encoder##SetVertexBuffer(encoder, 0, draw->vertices, 0, WGPU_WHOLE_SIZE); \
            wgpu.Encoder##SetIndexBuffer(encoder, draw->indices, WGPUIndexFormat_Uint32, 0, WGPU_WHOLE_SIZE); \
            wgpu.Encoder##DrawIndexed(encoder, 3, 1, 0, 0, 0); \
        } \
    }

DEFINE_RECORD(record_in_pass, RenderPassEncoder)
DEFINE_RECORD(record_in_bundle, RenderBundleEncoder)

static WGPUCommandBuffer encode_part(uint32_t number, uint32_t part, uint32_t parts) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPURenderPassEncoder pass = begin_pass(encoder, number, part == 0);
    record_in_pass(pass, draws + objects * part / parts, draws + objects * (part + 1) / parts);
    end_pass(pass);
    return finish(encoder);
}

static void scene_frame(uint32_t number) {
    submit(1, &(WGPUCommandBuffer){encode_part(number, 0, 1)});
}

static void encode_on_thread(uint32_t thread) {
    threaded_commands[thread] = encode_part(threaded_frame_number, thread, THREADS);
}

static void threaded_frame(uint32_t number) {
    threaded_frame_number = number;
    on_all_threads(encode_on_thread);
    submit(THREADS, threaded_commands);
}

static void prepare_bundle(uint32_t count) {
    prepare(count);
    WGPURenderBundleEncoderDescriptor descriptor = {
        .colorFormatCount = 1,
        .colorFormats = &(WGPUTextureFormat){TARGET_FORMAT},
        .sampleCount = 1,
    };
    WGPURenderBundleEncoder encoder = wgpu.DeviceCreateRenderBundleEncoder(device, &descriptor);
    record_in_bundle(encoder, draws, draws + objects);
    bundle = wgpu.RenderBundleEncoderFinish(encoder, NULL);
}

static void bundle_frame(uint32_t number) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPURenderPassEncoder pass = begin_pass(encoder, number, true);
    wgpu.RenderPassEncoderExecuteBundles(pass, 1, &bundle);
    end_pass(pass);
    finish_and_submit(encoder);
}

static void prepare_wrapped(uint32_t count) {
    prepare(count);
    wrap_scene(&(Scene){&wgpu, device, queue, target_view, draws, objects});
}

static void check(uint32_t number) {
    check_scene(read_target(), objects, number);
}

EXPORT const Case case_scene = {prepare, scene_frame, .check = check};
EXPORT const Case case_scene_cpp = {prepare_wrapped, wrapped_scene_frame, .check = check};
EXPORT const Case case_threaded_scene = {prepare, threaded_frame, .check = check};
EXPORT const Case case_bundle = {prepare_bundle, bundle_frame, .check = check};
EXPORT const Case case_idle_resources = {prepare_beside_idle, scene_frame, .check = check};
