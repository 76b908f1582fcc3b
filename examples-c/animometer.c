// Thousands of triangles with one draw call each, to show what a draw costs the CPU. The keys B and D
// switch the bundle and the dynamic offsets, and the title shows the time to record and submit.
#include <stdio.h>
#include <stdlib.h>

#include "common/app.h"

static const char *const SHADER = WGSL(
    struct Frame { seconds: f32, aspect: f32 }
    struct Triangle { orbit: f32, phase: f32, size: f32, speed: f32 }
    @group(0) @binding(0) var<uniform> frame: Frame;
    @group(1) @binding(0) var<uniform> triangle: Triangle;

    struct Corner { @builtin(position) clip: vec4f, @location(0) color: vec3f }

    fn heading(turns: f32) -> vec2f { return vec2f(cos(6.2831853 * turns), sin(6.2831853 * turns)); }

    @vertex fn corner(@builtin(vertex_index) i: u32) -> Corner {
        let turns = triangle.phase + frame.seconds * (0.02 + 0.08 * triangle.speed);
        let centre = 0.88 * sqrt(triangle.orbit) * heading(turns);
        let point = centre + (0.008 + 0.022 * triangle.size) * heading(7 * turns + f32(i) / 3);
        let fit = min(vec2f(1 / frame.aspect, frame.aspect), vec2f(1));
        let color = mix(vec3f(1, 0.85, 0.35), vec3f(0.55, 0.2, 0.75), triangle.orbit);
        return Corner(vec4f(fit * point, 0, 1), color * (1 - 0.2 * f32(i)));
    }

    @fragment fn paint(corner: Corner) -> @location(0) vec4f { return vec4f(corner.color, 1); }
);

// Triangles lie this far apart in their buffer, which is the default alignment of uniform offsets.
enum { STRIDE = 256, TRIANGLE_BYTES = 16, MOST_TRIANGLES = 1000000 };

static int triangle_count = 4000, use_bundle, use_dynamic_offsets;

// All that depends on the two switches.
typedef struct {
    bool bundled, dynamic;
    WGPURenderPipeline pipeline;
    WGPUBindGroup frame_group;
    // One per triangle, or one for all with dynamic offsets.
    WGPUBindGroup *groups;
    int group_count;
    WGPURenderBundle bundle;
} Plan;

// A pass and a bundle take the same commands under different names.
#define RECORD(Type, encoder, plan)                                                               \
    do {                                                                                          \
        wgpu##Type##SetPipeline(encoder, (plan).pipeline);                                        \
        wgpu##Type##SetBindGroup(encoder, 0, (plan).frame_group, 0, NULL);                        \
        for (int i = 0; i < triangle_count; i++) {                                                \
            WGPUBindGroup group = (plan).groups[(plan).dynamic ? 0 : i];                          \
            wgpu##Type##SetBindGroup(encoder, 1, group, (plan).dynamic, &(uint32_t){i * STRIDE}); \
            wgpu##Type##Draw(encoder, 3, 1, 0, 0);                                                \
        }                                                                                         \
    } while (0)

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) die("Out of memory");
    return memory;
}

static WGPUBuffer create_triangles(const Gpu *gpu) {
    float(*triangles)[STRIDE / sizeof(float)] = allocate(triangle_count, STRIDE);
    for (int i = 0; i < triangle_count; i++) {
        for (int field = 0; field < 4; field++) triangles[i][field] = (float)rand() / (float)RAND_MAX;
    }
    WGPUBuffer buffer = gpu_buffer(gpu, WGPUBufferUsage_Uniform, triangles, (size_t)triangle_count * STRIDE);
    free(triangles);
    return buffer;
}

static WGPUBindGroupLayout uniform_layout(const Gpu *gpu, bool dynamic) {
    WGPUBindGroupLayoutEntry entry = {
        .visibility = WGPUShaderStage_Vertex,
        .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = dynamic},
    };
    return wgpuDeviceCreateBindGroupLayout(gpu->device,
                                           &(WGPUBindGroupLayoutDescriptor){.entryCount = 1, .entries = &entry});
}

static WGPURenderPipeline create_pipeline(const App *app, bool dynamic) {
    WGPUBindGroupLayout groups[] = {uniform_layout(&app->gpu, false), uniform_layout(&app->gpu, dynamic)};
    WGPURenderPipelineDescriptor descriptor = WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT;
    descriptor.layout = wgpuDeviceCreatePipelineLayout(
        app->gpu.device, &(WGPUPipelineLayoutDescriptor){.bindGroupLayoutCount = 2, .bindGroupLayouts = groups});
    WGPURenderPipeline pipeline = app_pipeline(app, SHADER, descriptor);
    wgpuPipelineLayoutRelease(descriptor.layout);
    wgpuBindGroupLayoutRelease(groups[0]);
    wgpuBindGroupLayoutRelease(groups[1]);
    return pipeline;
}

static Plan create_plan(const App *app, WGPUBuffer frame, WGPUBuffer triangles) {
    Plan plan = {.bundled = use_bundle, .dynamic = use_dynamic_offsets};
    plan.pipeline = create_pipeline(app, plan.dynamic);
    plan.frame_group = gpu_group(&app->gpu, wgpuRenderPipelineGetBindGroupLayout(plan.pipeline, 0), 1,
                                 &(WGPUBindGroupEntry){.buffer = frame});
    plan.group_count = plan.dynamic ? 1 : triangle_count;
    plan.groups = allocate(plan.group_count, sizeof *plan.groups);
    for (int i = 0; i < plan.group_count; i++) {
        WGPUBindGroupEntry entry = {.buffer = triangles, .offset = (uint64_t)i * STRIDE, .size = TRIANGLE_BYTES};
        plan.groups[i] = gpu_group(&app->gpu, wgpuRenderPipelineGetBindGroupLayout(plan.pipeline, 1), 1, &entry);
    }
    if (plan.bundled) {
        WGPURenderBundleEncoderDescriptor descriptor = {
            .colorFormatCount = 1, .colorFormats = &app->config.format, .sampleCount = 1};
        WGPURenderBundleEncoder encoder = wgpuDeviceCreateRenderBundleEncoder(app->gpu.device, &descriptor);
        RECORD(RenderBundleEncoder, encoder, plan);
        plan.bundle = wgpuRenderBundleEncoderFinish(encoder, NULL);
        wgpuRenderBundleEncoderRelease(encoder);
    }
    return plan;
}

static void release_plan(Plan plan) {
    if (plan.bundled) wgpuRenderBundleRelease(plan.bundle);
    for (int i = 0; i < plan.group_count; i++) wgpuBindGroupRelease(plan.groups[i]);
    free(plan.groups);
    wgpuBindGroupRelease(plan.frame_group);
    wgpuRenderPipelineRelease(plan.pipeline);
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)window, (void)scancode, (void)modifiers;
    if (action == GLFW_PRESS && key == GLFW_KEY_B) use_bundle = !use_bundle;
    if (action == GLFW_PRESS && key == GLFW_KEY_D) use_dynamic_offsets = !use_dynamic_offsets;
}

static void show_cost(const App *app, double seconds) {
    char title[128];
    snprintf(title, sizeof title, "Animometer: %d draws in %.3f ms, bundle %s (B), dynamic offsets %s (D)",
             triangle_count, 1000 * seconds, use_bundle ? "on" : "off", use_dynamic_offsets ? "on" : "off");
    glfwSetWindowTitle(app->window, title);
}

int main(int argc, char **argv) {
    (void)argc;
    App app = app_open("Animometer", argv, (Option[]){
        {"--triangles", "draw N triangles", &triangle_count, NUMBER},
        {"--bundle", "record the draws once, in a render bundle", &use_bundle, SWITCH},
        {"--dynamic-offsets", "use one bind group for all triangles", &use_dynamic_offsets, SWITCH},
        {0},
    });
    if (triangle_count > MOST_TRIANGLES) die("One buffer holds at most %d triangles", MOST_TRIANGLES);
    glfwSetKeyCallback(app.window, on_key);
    WGPUBuffer frame = gpu_buffer(&app.gpu, WGPUBufferUsage_Uniform, NULL, 8);
    WGPUBuffer triangles = create_triangles(&app.gpu);
    Plan plan = create_plan(&app, frame, triangles);

    while (app_next_frame(&app)) {
        if (plan.bundled != use_bundle || plan.dynamic != use_dynamic_offsets) {
            release_plan(plan);
            plan = create_plan(&app, frame, triangles);
        }
        wgpuQueueWriteBuffer(app.gpu.queue, frame, 0, (float[]){app.seconds, app.aspect}, 8);
        double start = glfwGetTime();
        WGPURenderPassEncoder pass = app_begin_pass(&app);
        if (plan.bundled) {
            wgpuRenderPassEncoderExecuteBundles(pass, 1, &plan.bundle);
        } else {
            RECORD(RenderPassEncoder, pass, plan);
        }
        app_submit(&app, pass);
        if (app.frames % 30 == 0) show_cost(&app, glfwGetTime() - start);
        app_present(&app);
    }

    release_plan(plan);
    wgpuBufferRelease(triangles);
    wgpuBufferRelease(frame);
    app_close(&app);
    return 0;
}
