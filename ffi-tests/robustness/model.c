// Random work on buffers and textures, compared with a model in which every word has a value at all times.
// The library zeroes lazily and places its own barriers; the model does neither.
#include "model/choices.h"
#include "model/work.h"
#include "scale.h"

enum { ENCODERS = 3, STEPS = 60, SEEDS_PER_DEVICE = 40 };

static Recording recordings[ENCODERS];

// Some of the open encoders, in a random order. Now and then one is finished but never submitted.
static void submit_some(uint32_t most) {
    WGPUCommandBuffer buffers[ENCODERS];
    size_t count = 0;
    for (uint32_t first = below(ENCODERS), i = 0; i < most; i++) {
        Recording *recording = &recordings[(first + i) % ENCODERS];
        if (!recording->encoder) continue;
        WGPUCommandBuffer finished = finish(recording->encoder);
        if (!one_in(8)) {
            buffers[count++] = finished;
            apply_effects(recording);
        }
        recording->encoder = NULL;
        recording->count = 0;
    }
    wgpuQueueSubmit(queue, count, buffers);
}

// Frees the memory for the new resource to inherit, unless an encoder may still need it.
static void replace(void) {
    Kind kind = below(KINDS);
    Resource **slot = &PICK(resources[kind]), *old = *slot;
    if (one_in(2)) {
        submit_some(ENCODERS);
        kind == BUFFER ? wgpuBufferDestroy(old->buffer) : wgpuTextureDestroy(old->texture);
        if (one_in(2)) wait_for_queue();
    }
    *slot = create_any(kind);
}

// Now and then many commands, since the library treats long recordings otherwise than short ones.
static void record_some(void) {
    Recording *recording = &PICK(recordings);
    if (!recording->encoder) recording->encoder = begin_commands();
    uint32_t count = one_in(20) ? 25 : 1;
    while (count-- && recording->count < MAX_EFFECTS / 2) record_command(recording);
}

static void step(void) {
    switch (below(16)) {
    case 0: write_buffer(); break;
    case 1: write_box(); break;
    case 2:
    case 3: submit_some(between(1, ENCODERS)); break;
    case 4: replace(); break;
    // Reading zeroes what it reads, so most states are left alone until the end.
    case 5: one_in(3) ? compare(any(below(KINDS))) : replace(); break;
    default: record_some();
    }
}

// Leaves memory behind in which no byte is zero.
static void soil_memory(void) {
    WGPUBuffer buffer = make_buffer_with(0, pattern(1 << 17, 1), 1 << 17);
    WGPUTexture texture = make_target(256, 256);
    write_texture(texture, pattern(256 * 256 * 4, 2));
    wgpuBufferDestroy(buffer);
    wgpuTextureDestroy(texture);
    wait_for_queue();
}

static void run_seed(unsigned seed) {
    in_case("seed %u", seed);
    seed_random(seed, 0);
    soil_memory();
    for (Kind kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < OF_EACH_KIND; i++) resources[kind][i] = create_any(kind);
    }
    for (uint32_t count = between(1, STEPS); count--;) step();
    submit_some(ENCODERS);
    for (Kind kind = 0; kind < KINDS; kind++) {
        for (size_t i = 0; i < OF_EACH_KIND; i++) compare(resources[kind][i]);
    }
}

// A new device now and then, so that what the harness holds is let go.
SCALED_TEST(matches_the_model, 40, 4000, .bare = true) {
    for (unsigned seed = 0; seed < count; seed++) {
        if (seed % SEEDS_PER_DEVICE == 0) {
            release_owned();
            open_fixture(&(Test){.features = {WGPUFeatureName_Depth32FloatStencil8}});
            create_pipelines();
        }
        run_seed(seed);
    }
}
