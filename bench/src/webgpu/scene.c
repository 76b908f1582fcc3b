// Objects with buffers of their own, drawn directly, on several threads, or from a bundle.
#include "scene.h"

#include "driver.h"

static Draw *draws;
static WGPURenderBundle bundle;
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
    WGPUTexture texture = create_picture(data.texel, ONE);
    WGPUBuffer uniform = create_buffer(WGPUBufferUsage_Uniform, data.uniform, sizeof data.uniform);
    WGPUBindGroupEntry entries[] = {
        {.binding = 0, .buffer = uniform, .size = sizeof data.uniform},
        {.binding = 1, .textureView = wgpu.TextureCreateView(texture, NULL)},
        {.binding = 2, .sampler = sampler},
    };
    return create_group(layout, LENGTH(entries), entries);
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

void create_scene(void) {
    WGPUBindGroupLayout material_layout = create_material_layout();
    WGPUBindGroupLayout placement_layout = create_uniform_layout(false);

    WGPURenderPipeline pipelines[PIPELINES];
    create_pipelines(create_pipeline_layout(2, (WGPUBindGroupLayout[]){material_layout, placement_layout}), pipelines);

    WGPUSampler sampler = wgpu.DeviceCreateSampler(device, NULL);
    WGPUBindGroup materials[MATERIALS];
    for (uint32_t i = 0; i < MATERIALS; i++) materials[i] = create_material(material_layout, sampler, material(i));

    draws = allocate(objects, sizeof *draws);
    for (uint32_t i = 0; i < objects; i++) {
        Placement place = placement(i);
        Mesh own = mesh(i);
        WGPUBuffer uniform = create_buffer(WGPUBufferUsage_Uniform, &place, sizeof place);
        draws[i] = (Draw){
            .pipeline = pipelines[pipeline_of(i)],
            .material = materials[material_of(i)],
            .placement = create_buffer_group(placement_layout, uniform, 0, sizeof place),
            .vertices = create_buffer(WGPUBufferUsage_Vertex, own.vertices, sizeof own.vertices),
            .indices = create_buffer(WGPUBufferUsage_Index, own.indices, sizeof own.indices),
        };
    }
}

// Six in ten are buffers, three are bind groups and one is a texture. All were written once, as loaded assets are.
static void create_idle_resources(uint32_t count) {
    WGPUBindGroupLayout layout = create_uniform_layout(false);
    Material data = material(0);
    WGPUBuffer buffer = NULL;
    for (uint32_t i = 0; i < count; i++) {
        if (i % 10 == 9) create_picture(data.texel, ONE);
        else if (i % 10 % 3 == 2) create_buffer_group(layout, buffer, 0, sizeof data.uniform);
        else buffer = create_buffer(WGPUBufferUsage_Uniform, data.uniform, sizeof data.uniform);
    }
    submit(0, NULL);
}

// The scene comes last, so that its objects have the highest of whatever indices a library gives them.
static void prepare_beside_idle(uint32_t idle) {
    enum { SMALL_SCENE = 400 };
    create_idle_resources(idle);
    prepare_target(SMALL_SCENE);
    create_scene();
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

static void encode_on_thread(uint32_t number, uint32_t thread) {
    threaded_commands[thread] = encode_part(number, thread, THREADS);
}

static void threaded_frame(uint32_t number) {
    on_all_threads(encode_on_thread, number);
    submit(THREADS, threaded_commands);
}

static void prepare_bundle(uint32_t count) {
    prepare_scene(count);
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
    prepare_scene(count);
    wrap_scene(&(Scene){&wgpu, device, queue, target_view, draws, objects});
}

EXPORT const Case case_scene = {prepare_scene, scene_frame, .check = check_scene};
EXPORT const Case case_scene_cpp = {prepare_wrapped, wrapped_scene_frame, .check = check_scene};
EXPORT const Case case_threaded_scene = {prepare_scene, threaded_frame, .check = check_scene};
EXPORT const Case case_bundle = {prepare_bundle, bundle_frame, .check = check_scene};
EXPORT const Case case_idle_resources = {prepare_beside_idle, scene_frame, .check = check_scene};
