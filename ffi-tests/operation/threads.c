// Many threads on one device, with no feature to ask for.
#include "everything.h"
#include "harness.h"
#include "tally.h"

enum { THREADS = 8, ROUNDS = 25 };

static void whole_frames(uint32_t index, void *data) {
    (void)index, (void)data;
    for (size_t round = 0; round < 3; round++) {
        Everything all = make_everything();
        wgpuQueueSubmit(queue, 1, &all.CommandBuffer);
        wgpuTextureDestroy(all.Texture);
        CHECK_TEXTURE(all.target, GREEN);
    }
}

TEST(each_creates_records_submits_and_maps) { on_threads(THREADS, whole_frames, NULL); }

typedef struct {
    WGPUComputePipeline pipeline;
    WGPUBindGroup group;
    WGPUBuffer buffer;
} Counter;

static void count_and_sign(uint32_t index, void *data) {
    const Counter *counter = data;
    for (uint32_t round = 1; round <= ROUNDS; round++) {
        dispatch(counter->pipeline, counter->group, 1);
        wgpuQueueWriteBuffer(queue, counter->buffer, 4 * (index + 1), &round, 4);
        wgpuBufferSetLabel(counter->buffer, STR("shared"));
        wgpuInstanceProcessEvents(instance);
    }
}

TEST(all_submit_to_one_buffer) {
    Counter counter = {.pipeline = COMPUTE(INCREMENT_WGSL), .buffer = make_storage(4 * (THREADS + 1))};
    counter.group = GROUP(LAYOUT_OF(counter.pipeline, 0), {.buffer = counter.buffer});
    on_threads(THREADS, count_and_sign, &counter);
    const uint32_t *words = read_buffer(counter.buffer);
    CHECK_EQ(words[0], THREADS * ROUNDS);
    for (size_t i = 1; i <= THREADS; i++) CHECK_EQ(words[i], ROUNDS);
}

typedef struct {
    Tally tally;
    WGPUTexture target;
    WGPUCommandBuffer commands[THREADS];
} Scene;

static void record_part(uint32_t index, void *data) {
    Scene *scene = data;
    WGPURenderBundleEncoder bundle = begin_tally_bundle(&scene->tally);
    for (size_t round = 0; round < ROUNDS; round++) wgpuRenderBundleEncoderDraw(bundle, 1, 1, 0, index);
    WGPUCommandEncoder encoder = begin_commands();
    WGPURenderPassEncoder pass = begin_render(encoder, scene->target);
    wgpuRenderPassEncoderExecuteBundles(pass, ARRAY(WGPURenderBundle, finish_bundle(bundle)));
    wgpuRenderPassEncoderEnd(pass);
    scene->commands[index] = finish(encoder);
}

TEST(all_record_with_the_same_objects_for_one_submit) {
    Scene scene = {.tally = begin_tally(), .target = make_target(1, 1)};
    on_threads(THREADS, record_part, &scene);
    wgpuQueueSubmit(queue, THREADS, scene.commands);
    CHECK_BUFFER(scene.tally.result, THREADS * ROUNDS, 1, (1 << THREADS) - 1, THREADS * ROUNDS * 100);
}

static void wait_on(uint32_t index, void *future) {
    (void)index;
    wait_for(*(WGPUFuture *)future);
}

TEST(all_wait_for_one_future_whose_callback_fires_once) {
    for (size_t round = 0; round < ROUNDS; round++) {
        Outcome done = {0};
        submit(begin_commands());
        WGPUFuture future = wgpuQueueOnSubmittedWorkDone(queue, on_work_done(&done, WAIT));
        on_threads(THREADS, wait_on, &future);
        CHECK_EQ(done.calls, 1);
    }
}

// Interned layouts are the one thing that unrelated threads create and drop together.
static void churn_equal_layouts(uint32_t index, void *data) {
    (void)index, (void)data;
    WGPUBuffer buffer = make_storage(4);
    WGPUBindGroupLayoutEntry entry = {.visibility = WGPUShaderStage_Compute,
                                      .buffer.type = WGPUBufferBindingType_Storage};
    EXPECT_OK(for (size_t round = 0; round < 20 * ROUNDS; round++) {
        WGPUBindGroupLayout layout = make_group_layout(1, &entry);
        WGPUBindGroup group = GROUP(layout, {.buffer = buffer});
        release_now(PIPELINE_LAYOUT(layout));
        release_now(layout);
        release_now(group);
    });
}

TEST(all_create_and_release_equal_layouts) { on_threads(THREADS, churn_equal_layouts, NULL); }

// Thread 0 sleeps until the loss, thread 1 causes it midway, and the rest work through it.
static void work_through_destruction(uint32_t index, void *data) {
    const Counter *counter = data;
    if (index == 0) wait_for(wgpuDeviceGetLostFuture(device));
    // A call that races with the destruction may still report what it finds destroyed.
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
    for (size_t round = 0; round < ROUNDS; round++) {
        dispatch(counter->pipeline, counter->group, 1);
        map_buffer(make_buffer(WGPUBufferUsage_MapRead, 4), WGPUMapMode_Read, 0, 4);
        if (index == 1 && round == ROUNDS / 2) wgpuDeviceDestroy(device);
    }
    pop_error_scope();
}

TEST(one_destroys_the_device_under_the_others, .loses_device = true) {
    Counter counter = {.pipeline = COMPUTE(INCREMENT_WGSL)};
    counter.group = GROUP(LAYOUT_OF(counter.pipeline, 0), {.buffer = make_storage(4)});
    on_threads(THREADS, work_through_destruction, &counter);
    CHECK_EQ(device_lost.calls, 1);
    CHECK_EQ(device_lost.status, WGPUDeviceLostReason_Destroyed);
}
