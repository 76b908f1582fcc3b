// A case: a sequence of steps, each with a random stream of its own so that any may be left out.
#include <unistd.h>

#include "steps.h"

// Far longer than any step takes, even on a busy machine.
enum { HANG_SECONDS = 180 };

Object *owner;
static uint32_t reuse_percent;

Object *reuse(const Type *type, bool (*fits)(const Object *, const void *), const void *wish) {
    Object *object = find_object(type, owner, fits, wish);
    return below(100) < reuse_percent ? object : NULL;
}

bool has_note(const Object *object, const void *note) { return object->note == note; }

static void step_release(void) {
    for (uint32_t count = between(1, 6); count--;) {
        Object *object = any_object(NULL);
        // Without these the rest of the case would do little.
        bool vital = object && (object->type == &type_WGPUDevice || object->type == &type_WGPUInstance);
        if (object && (one_in(8) || !vital)) release_object(object);
    }
}

static void step_add_reference(void) {
    Object *object = any_object(NULL);
    if (tracing) printf("  wgpu%sAddRef(%s%u)\n", object->type->name, object->type->name, object->id);
    object->type->add_ref(object->handle);
    Object *copy = adopt(object->type, object->handle, NULL);
    unsigned id = copy->id;
    *copy = *object;
    copy->id = id;
    copy->spent = true;
}

static void step_destroy(void) {
    const Type *type =
        ONE_OF(const Type *, &type_WGPUBuffer, &type_WGPUTexture, &type_WGPUQuerySet, &type_WGPUExternalTexture);
    Object *object = find_object(type, NULL, NULL, NULL);
    if (one_in(40)) tryDeviceDestroy(device);
    if (!object) return;
    if (object->type == &type_WGPUBuffer) tryBufferDestroy(object->handle);
    if (object->type == &type_WGPUTexture) tryTextureDestroy(object->handle);
    if (object->type == &type_WGPUQuerySet) tryQuerySetDestroy(object->handle);
    if (object->type == &type_WGPUExternalTexture)
        (one_in(2) ? tryExternalTextureDestroy : tryExternalTextureExpire)(object->handle);
}

static void step_blind_calls(void) {
    for (uint32_t count = between(1, 4); count--;) blind_call();
}

static const struct {
    void (*run)(void);
    uint32_t weight;
} kinds[] = {
    {step_draw, 30},           {step_dispatch, 12},     {step_pass_state, 8},  {step_bundle, 6},
    {step_copy_buffer, 10},    {step_copy_texture, 20}, {step_query, 4},       {step_submit, 24},
    {step_create_resource, 8}, {step_map, 8},           {step_release, 8},     {step_add_reference, 1},
    {step_destroy, 4},         {step_blind_calls, 6},   {step_wait, 4},        {step_work_done, 2},
    {step_error_scope, 2},     {step_ask, 1},           {step_open_device, 1}, {step_surface, 1},
    {step_mutate_wgsl, 2},     {step_mutate_spirv, 2},  {step_mutate_glsl, 2},
};

void run_case(uint64_t seed, const bool left_out[STEPS]) {
    findings->seed = seed;
    mutations = errors = 0;
    // Each case has a character: how careful it is, how much it shares, and which kinds of step it does without.
    seed_random(seed, STEPS);
    uint32_t mischief_percent = ONE_OF(uint32_t, 0, 3, 10, 10, 30, 60), weights[COUNT(kinds)], total = 0;
    reuse_percent = ONE_OF(uint32_t, 50, 80, 95);
    for (size_t i = 0; i < COUNT(kinds); i++) total += weights[i] = kinds[i].weight * ONE_OF(uint32_t, 0, 1, 1, 1, 3);
    invent_targets();
    compressed_mips = one_in(8) || !real_driver;

    for (unsigned step = 0; step < STEPS && total; step++) {
        if (left_out[step]) continue;
        findings->step = step;
        if (tracing) printf("step %u\n", step);
        alarm(HANG_SECONDS);
        mischief = false;
        // The stream of the device is the case's, so that the device is the same whichever step opens it.
        seed_random(seed, STEPS + 1);
        use_main_device();
        seed_random(seed, step);
        size_t kind = 0;
        for (uint32_t pick = below(total); pick >= weights[kind];) pick -= weights[kind++];
        mischief = below(100) < mischief_percent;
        if (one_in(10)) use_any_device();
        kinds[kind].run();
        read_log();
    }

    findings->step = STEPS;
    if (tracing) puts("the end");
    mischief = false;
    seed_random(seed, STEPS + 2);
    if (one_in(2)) await_all();
    release_objects();
    check_tickets();
    read_log();
    free_allocations();
}
