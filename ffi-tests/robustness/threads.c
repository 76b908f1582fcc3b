// Sixteen threads on one device, each doing a random mix of everything, and getting in each other's way.
#include <stdlib.h>
#include <string.h>

#include "harness.h"
#include "random.h"
#include "scale.h"

enum { THREADS = 16, WORDS = 64, SIZE = WORDS * 4 };

static WGPUComputePipeline shared_pipeline;
// Every thread adds to this buffer, and counts its additions.
static WGPUBuffer tally;
static atomic_uint additions;
// Any thread may map, unmap, destroy or replace these at any time.
static _Atomic(WGPUBuffer) contested[4];
static atomic_uint started, called;
// Once this is set, results count for nothing: only that every call returns and every callback runs.
static atomic_bool doomed;

static void increment_words(WGPUComputePipeline pipeline, WGPUBuffer buffer, uint32_t dispatches) {
    WGPUBindGroup group = GROUP(LAYOUT_OF(pipeline, 0), {.buffer = buffer});
    WGPUCommandEncoder encoder = begin_commands();
    while (dispatches--) record_dispatch(encoder, pipeline, group, WORDS);
    submit(encoder);
    release_now(group);
}

static void expect_words(WGPUBuffer staging, uint32_t expected) {
    uint32_t words[WORDS];
    bool read = map_buffer(staging, WGPUMapMode_Read, 0, SIZE) == WGPUMapAsyncStatus_Success &&
                wgpuBufferReadMappedRange(staging, 0, words, SIZE) == WGPUStatus_Success;
    if (doomed) return;
    CHECK(read);
    for (size_t i = 0; i < WORDS; i++) CHECK_EQ(words[i], expected);
}

static WGPUBuffer make_staging(void) { return make_buffer(WGPUBufferUsage_MapRead | WGPUBufferUsage_CopyDst, SIZE); }

static const uint32_t *filled(uint32_t value) {
    static _Thread_local uint32_t words[WORDS];
    for (size_t i = 0; i < WORDS; i++) words[i] = value;
    return words;
}

static void compute_alone(WGPUComputePipeline pipeline) {
    // A long recording reaches the driver when it is finished, and a short one at submit.
    uint32_t start = one_in(2) * below(1000), dispatches = ONE_OF(uint32_t, 1, 2, 20);
    WGPUBuffer buffer = make_buffer_with(WGPUBufferUsage_Storage, start ? filled(start) : NULL, SIZE);
    increment_words(pipeline, buffer, dispatches);
    WGPUBuffer staging = make_staging();
    WGPUCommandEncoder encoder = begin_commands();
    wgpuCommandEncoderCopyBufferToBuffer(encoder, buffer, 0, staging, 0, SIZE);
    submit(encoder);
    if (one_in(2)) wgpuBufferDestroy(buffer);
    release_now(buffer);
    expect_words(staging, start + dispatches);
    release_now(staging);
}

static void compute_with_shared_pipeline(void) { compute_alone(shared_pipeline); }

static void compute_with_own_pipeline(void) {
    WGPUComputePipelineDescriptor *descriptor = COMPUTE_OF(INCREMENT_WGSL);
    Outcome made = {0};
    if (one_in(2)) {
        WGPUCallbackMode mode = ONE_OF(WGPUCallbackMode, WAIT, PROCESS, SPONTANEOUS);
        wait_for(wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&made, mode)));
    }
    compute_alone(made.object ? made.object : make_compute(descriptor));
}

static void draw_alone(void) {
    uint32_t value = (uint32_t)random_bits();
    WGPUTexture texture = make_target(WORDS, 1);
    write_texture(texture, filled(value));
    WGPURenderPassColorAttachment color = color_attachment(view_of(texture));
    color.loadOp = WGPULoadOp_Load;
    color.storeOp = one_in(2) ? WGPUStoreOp_Store : WGPUStoreOp_Discard;
    WGPUCommandEncoder encoder = begin_commands();
    wgpuRenderPassEncoderEnd(begin_pass(encoder, &color, NULL));
    WGPUTexelCopyBufferInfo to = {{0, SIZE, 1}, make_staging()};
    wgpuCommandEncoderCopyTextureToBuffer(encoder, &(WGPUTexelCopyTextureInfo){.texture = texture}, &to,
                                          &(WGPUExtent3D){WORDS, 1, 1});
    submit(encoder);
    wgpuTextureDestroy(texture);
    expect_words(to.buffer, color.storeOp == WGPUStoreOp_Store ? value : 0);
}

static void add_to_tally(void) {
    uint32_t dispatches = ONE_OF(uint32_t, 1, 20);
    increment_words(shared_pipeline, tally, dispatches);
    additions += dispatches;
}

// A mode whose callback runs even if nobody waits for it.
static WGPUCallbackMode unwaited(void) { return ONE_OF(WGPUCallbackMode, PROCESS, SPONTANEOUS); }

static void count_mapping(WGPUMapAsyncStatus status, WGPUStringView message, void *unused, void *also_unused) {
    (void)status, (void)message, (void)unused, (void)also_unused;
    called++;
}

static void count_work(WGPUQueueWorkDoneStatus status, WGPUStringView message, void *unused, void *also_unused) {
    (void)status, (void)message, (void)unused, (void)also_unused;
    called++;
}

static void leave_a_future(void) {
    started++;
    wgpuQueueOnSubmittedWorkDone(queue, (WGPUQueueWorkDoneCallbackInfo){.mode = unwaited(), .callback = count_work});
    wgpuInstanceProcessEvents(instance);
}

// Whoever loses a race gets one of the two errors that say so. Whoever reads sees one whole write.
static void contend(void) {
    _Atomic(WGPUBuffer) *slot = &PICK(contested);
    WGPUBuffer buffer = *slot;
    uint32_t words[WORDS];
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
    switch (below(8)) {
    case 0: wgpuBufferDestroy(buffer), *slot = make_staging(); break;
    case 1:
    case 2: wgpuBufferUnmap(buffer); break;
    case 3: wgpuQueueWriteBuffer(queue, buffer, 0, filled(below(1000)), SIZE); break;
    case 4:
    case 5: {
        WGPUCommandEncoder encoder = begin_commands();
        for (uint32_t count = ONE_OF(uint32_t, 1, 40); count--;) {
            wgpuCommandEncoderCopyBufferToBuffer(encoder, tally, 0, buffer, 0, SIZE);
        }
        submit(encoder);
        break;
    }
    default:
        started++;
        WGPUBufferMapCallbackInfo info = {.mode = unwaited(), .callback = count_mapping};
        WGPUFuture future = wgpuBufferMapAsync(buffer, WGPUMapMode_Read, 0, SIZE, info);
        if (one_in(2)) wait_for(future);
        if (wgpuBufferReadMappedRange(buffer, 0, words, SIZE) == WGPUStatus_Success)
            CHECK_BYTES(words, filled(words[0]), SIZE);
    }
    if (pop_error_scope().error == WGPUErrorType_NoError) return;
    CHECK_RULE(last_error(), strstr(last_error(), "queue/mapped") ? "queue/mapped" : "queue/destroyed");
}

typedef struct {
    unsigned seed, rounds;
    // The first thread destroys the device in this round, unless it is 0.
    unsigned destroy_at;
} Plan;

static void work(uint32_t index, void *data) {
    static void (*const jobs[])(void) = {
        compute_with_shared_pipeline, draw_alone, add_to_tally, leave_a_future, contend, contend, contend};
    const Plan *plan = data;
    seed_random(plan->seed, index);
    for (unsigned round = 1; round <= plan->rounds; round++) {
        in_case("seed %u, thread %u, round %u", plan->seed, index, round);
        if (index == 0 && round == plan->destroy_at) {
            doomed = true;
            wgpuDeviceDestroy(device);
        }
        one_in(40) ? compute_with_own_pipeline() : PICK(jobs)();
    }
}

static void run_threads(Plan plan) {
    // Failed reads of mapped ranges would fill the log.
    setenv("DAYBREAK_LOG", "off", false);
    started = called = additions = doomed = 0;
    open_fixture(&(Test){0});
    shared_pipeline = COMPUTE(INCREMENT_WGSL);
    tally = make_storage(SIZE);
    for (size_t i = 0; i < COUNT(contested); i++) contested[i] = make_staging();

    on_threads(THREADS, work, &plan);

    if (!plan.destroy_at) {
        CHECK_BYTES(read_buffer(tally), filled(additions), SIZE);
        wait_for_queue();
    }
    wgpuInstanceProcessEvents(instance);
    CHECK_EQ(called, started);
    CHECK_EQ(device_lost.calls, plan.destroy_at != 0);
    release_owned();
}

SCALED_TEST(share_a_device, 2, 200, .bare = true, .loses_device = true) {
    for (unsigned seed = 0; seed < count; seed++) run_threads((Plan){.seed = seed, .rounds = 80});
}

SCALED_TEST(outlive_their_device, 5, 500, .bare = true, .loses_device = true) {
    for (unsigned seed = 0; seed < count; seed++) {
        run_threads((Plan){.seed = seed, .rounds = 20, .destroy_at = 1 + seed % 15});
    }
}
