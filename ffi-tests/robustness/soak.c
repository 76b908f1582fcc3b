// Long runs, in which memory and threads must stay flat.
#include <stdlib.h>
#include <sys/wait.h>

#include "census.h"
#include "harness.h"
#include "program.h"
#include "scale.h"

// The driver's share of the process is not ours to promise, so the bound on the whole is loose.
static const int64_t RESIDENT_MARGIN = 48 << 20;

static void check_flat(Census early, Census late) {
    print_growth(early, late);
    CHECK(is_flat(early, late));
    CHECK(late.resident_bytes <= early.resident_bytes + RESIDENT_MARGIN);
}

__attribute__((constructor)) static void watch(void) {
    watch_library_at(wgpuGetProcAddress(STR("wgpuCreateInstance")));
}

// A census that counted nothing would be flat too.
TEST(the_census_sees_a_leak) {
    Census before = take_census();
    for (int i = 0; i < 1000; i++) make_storage(4);
    CHECK(!is_flat(before, take_census()));
}

typedef struct {
    WGPURenderPipeline pipeline;
    WGPUBindGroupLayout layout;
    WGPUBuffer total;
    WGPUTexture target;
} Scene;

// Creates, uses and lets go of what a careless program would in each frame. It adds 1 to the total.
static void frame(const Scene *scene, unsigned index) {
    WGPUBufferDescriptor descriptor = {.usage = WGPUBufferUsage_Uniform | WGPUBufferUsage_CopyDst, .size = 16};
    WGPUBuffer step = wgpuDeviceCreateBuffer(device, &descriptor);
    wgpuQueueWriteBuffer(queue, step, 0, &(uint32_t){1}, 4);
    WGPUBindGroupEntry entries[] = {{.buffer = scene->total, .size = 4}, {.binding = 1, .buffer = step, .size = 16}};
    WGPUBindGroup group = wgpuDeviceCreateBindGroup(
        device, &(WGPUBindGroupDescriptor){.layout = scene->layout, .entryCount = 2, .entries = entries});
    WGPUCommandEncoder encoder = begin_commands();
    WGPUTextureView view = view_of(scene->target);
    WGPURenderPassColorAttachment color = color_attachment(view);
    WGPURenderPassEncoder pass = begin_pass(encoder, &color, NULL);
    wgpuRenderPassEncoderSetBindGroup(pass, 0, group, 0, NULL);
    draw_cover(pass, scene->pipeline);
    wgpuRenderPassEncoderEnd(pass);
    WGPUCommandBuffer commands = finish(encoder);
    wgpuQueueSubmit(queue, 1, &commands);
    if (index % 2) wgpuBufferDestroy(step);
    release_now(commands);
    release_now(pass);
    release_now(view);
    release_now(encoder);
    wgpuBindGroupRelease(group);
    wgpuBufferRelease(step);
}

static void count_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, void *done, void *unused) {
    (void)message, (void)unused;
    *(unsigned *)done += status == WGPUQueueWorkDoneStatus_Success;
}

// Keeps the census with the fewest bytes, since what is in flight comes and goes.
static void keep_least(Census *least, Census now) {
    if (!least->threads || now.bytes < least->bytes) *least = now;
}

static void run_frames(unsigned count, bool polling) {
    Scene scene = {.total = make_storage(4), .target = make_target(1, 1)};
    scene.pipeline = RENDER(COVER_WGSL WGSL(
        @group(0) @binding(0) var<storage, read_write> total: atomic<u32>;
        @group(0) @binding(1) var<uniform> step: u32;
        @fragment fn main() -> @location(0) vec4f { atomicAdd(&total, step); return vec4(1); }
    ));
    scene.layout = LAYOUT_OF(scene.pipeline, 0);
    Census early = {0}, late = {0};
    unsigned done = 0;
    for (unsigned index = 0; index < count; index++) {
        frame(&scene, index);
        // Like a swapchain, this keeps the program at most three frames ahead. One that never polls learns how far the
        // GPU is from its own submits, which are empty while it waits.
        WGPUQueueWorkDoneCallbackInfo info = {NULL, polling ? PROCESS : SPONTANEOUS, count_done, &done, NULL};
        wgpuQueueOnSubmittedWorkDone(queue, info);
        while (done + 3 <= index) {
            polling ? wgpuInstanceProcessEvents(instance) : wgpuQueueSubmit(queue, 0, NULL);
            if (done + 3 <= index) usleep(50);
        }
        // Twenty samples once the pools have filled, and twenty at the end.
        unsigned tenth = index / (count / 10);
        if (index % (count / 200) == 0 && (tenth == 2 || tenth == 9))
            keep_least(tenth == 2 ? &early : &late, take_census());
    }
    CHECK_BUFFER(scene.total, count);
    wgpuInstanceProcessEvents(instance);
    CHECK_EQ(done, count);
    check_flat(early, late);
}

SCALED_TEST(frames_with_polling, 4000, 1000000) { run_frames(count, true); }
SCALED_TEST(frames_without_polling, 4000, 1000000) { run_frames(count, false); }

// The fixture's adapter keeps the driver loaded.
SCALED_TEST(devices_in_turn, 20, 1000) {
    Census start = take_census(), early = {0};
    for (unsigned round = 1; round <= count; round++) {
        Record record = run_program(FINISH);
        if (!is_clean(&record)) FAIL("round %u: %s", round, record.first_message);
        if (round == count / 4) early = settled_census(start.threads);
    }
    check_flat(early, settled_census(start.threads));
}

// With a submission, a mapping and pipelines pending, and nothing released.
SCALED_TEST(exits_with_work_in_flight, 10, 200, .bare = true) {
    for (unsigned round = 0; round < count; round++) {
        pid_t child = fork();
        if (child == 0) {
            alarm(TEST_SECONDS);
            Record record = run_program(LEAVE_WORK_IN_FLIGHT);
            usleep(round % 10 * 300);
            exit(record.first_message[0] ? EXIT_FAILURE : EXIT_SUCCESS);
        }
        int status;
        in_case("round %u", round);
        CHECK(child > 0 && waitpid(child, &status, 0) == child);
        CHECK_EQ(status, 0);
    }
}
