// A steady-state frame records its draws without touching the heap. This program replaces glibc's
// allocation functions to count the calls, which is why it is a program of its own.
#include <errno.h>
#include <stdlib.h>

#include "harness.h"

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *old, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

// The driver's own threads may allocate as they like.
static _Thread_local size_t allocations;

static void *counted(void *memory) {
    allocations++;
    return memory;
}

void *malloc(size_t size) { return counted(__libc_malloc(size)); }
void *calloc(size_t count, size_t size) { return counted(__libc_calloc(count, size)); }
void *realloc(void *old, size_t size) { return counted(__libc_realloc(old, size)); }
void *memalign(size_t alignment, size_t size) { return counted(__libc_memalign(alignment, size)); }
void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **memory, size_t alignment, size_t size) {
    *memory = memalign(alignment, size);
    return *memory ? 0 : ENOMEM;
}

enum { OBJECTS = 64, DRAWS = 1000, WARM_UP_FRAMES = 4, FRAMES = 8 };

typedef struct {
    WGPUTexture target;
    WGPURenderPipeline pipelines[2];
    WGPUBindGroup groups[OBJECTS];
    WGPUBuffer meshes[OBJECTS];
    WGPUBuffer arguments;
} Scene;

static Scene make_scene(void) {
    WGPUBindGroupLayout layout = GROUP_LAYOUT({
        .visibility = WGPUShaderStage_Fragment,
        .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = true},
    });
    WGPUVertexBufferLayout vertex = {
        .arrayStride = 4,
        .attributeCount = 1,
        .attributes = &(WGPUVertexAttribute){.format = WGPUVertexFormat_Float32},
    };
    Scene scene = {
        .target = make_target(1, 1),
        .arguments = BUFFER_OF(WGPUBufferUsage_Indirect, uint32_t, 1, 1, 0, 0, 0),
    };
    for (size_t i = 0; i < 2; i++) {
        scene.pipelines[i] = RENDER(WGSL(
            @group(0) @binding(0) var<uniform> color: u32;
            @vertex fn place(@location(0) x: f32) -> @builtin(position) vec4f { return vec4f(x, 0, 0, 1); }
            @fragment fn paint() -> @location(0) vec4f { return unpack4x8unorm(color); }
        ), .layout = PIPELINE_LAYOUT(layout), .buffer_count = 1, .buffers = &vertex,
           .primitive = {.topology = WGPUPrimitiveTopology_PointList, .cullMode = WGPUCullMode_None + i});
    }
    uint32_t colors[128] = {[0] = RED, [64] = GREEN};
    for (size_t i = 0; i < OBJECTS; i++) {
        WGPUBuffer uniforms = make_buffer_with(WGPUBufferUsage_Uniform, colors, sizeof colors);
        scene.groups[i] = GROUP(layout, {.buffer = uniforms, .size = 4});
        scene.meshes[i] = make_buffer(WGPUBufferUsage_Vertex | WGPUBufferUsage_Index, 4);
    }
    return scene;
}

// Returns the number of allocations between the beginning and the end of the pass.
static size_t run_frame(const Scene *scene) {
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, scene->target);
    size_t before = allocations;
    for (uint32_t i = 0; i < DRAWS; i++) {
        WGPUBuffer mesh = scene->meshes[i % OBJECTS];
        wgpuRenderPassEncoderSetPipeline(pass, scene->pipelines[i % 2]);
        wgpuRenderPassEncoderSetBindGroup(pass, 0, scene->groups[i % OBJECTS], ARRAY(uint32_t, i % 2 * 256));
        wgpuRenderPassEncoderSetVertexBuffer(pass, 0, mesh, 0, 4);
        wgpuRenderPassEncoderSetIndexBuffer(pass, mesh, WGPUIndexFormat_Uint32, 0, 4);
        wgpuRenderPassEncoderDraw(pass, 1, 1, 0, 0);
        wgpuRenderPassEncoderDrawIndexed(pass, 1, 1, 0, 0, 0);
        wgpuRenderPassEncoderDrawIndirect(pass, scene->arguments, 0);
        wgpuRenderPassEncoderDrawIndexedIndirect(pass, scene->arguments, 0);
    }
    size_t made = allocations - before;
    wgpuRenderPassEncoderEnd(pass);
    WGPUCommandBuffer commands = finish(encoder);
    wgpuQueueSubmit(queue, 1, &commands);
    release_now(pass);
    release_now(encoder);
    release_now(commands);
    wait_for_queue();
    return made;
}

TEST(the_count_sees_the_library) {
    WGPUBufferDescriptor descriptor = {.usage = WGPUBufferUsage_Vertex, .size = 4};
    size_t before = allocations;
    WGPUBuffer buffer = wgpuDeviceCreateBuffer(device, &descriptor);
    CHECK(allocations > before);
    wgpuBufferRelease(buffer);
}

TEST(steady_state_draws_do_not_allocate) {
    Scene scene = make_scene();
    for (size_t frame = 0; frame < WARM_UP_FRAMES; frame++) run_frame(&scene);
    for (size_t frame = 0; frame < FRAMES; frame++) {
        in_case("frame %zu", frame);
        CHECK_EQ(run_frame(&scene), 0);
    }
    CHECK_TEXTURE(scene.target, GREEN);
}
