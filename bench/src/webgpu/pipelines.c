// From WGSL text to compute pipelines. Their first dispatch counts towards the time until done, so that work that is
// put off until then shows.
#include "driver.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    uint32_t salt;
    WGPUFuture future;
    WGPUComputePipeline pipeline;
} Slot;

static uint32_t slot_count;
static Slot *slots;
static Bytes text;
static char *salt_digits;
static WGPUPipelineLayout layout;
static WGPUBuffer buffer;
static WGPUBindGroup group;

enum { SALT_DIGITS = 8 };

void create_pipeline_slots(uint32_t count) {
    slot_count = count;
    slots = allocate(count, sizeof *slots);
    text = read_lighting("wgsl");
    char placeholder[SALT_DIGITS + 1];
    snprintf(placeholder, sizeof placeholder, "%08x", SALT_PLACEHOLDER);
    salt_digits = strstr(text.data, placeholder);
    if (!salt_digits) fail("the shader has no salt");

    WGPUBindGroupLayout group_layout = create_storage_layout();
    layout = create_pipeline_layout(1, &group_layout);
    buffer = create_chain();
    group = create_buffer_group(group_layout, buffer, 0, sizeof(Chain));
}

static WGPUShaderModule create_salted_module(uint32_t salt) {
    char digits[SALT_DIGITS + 1];
    snprintf(digits, sizeof digits, "%08x", salt);
    memcpy(salt_digits, digits, SALT_DIGITS);
    return create_module_from(text);
}

static void release_pipelines(uint32_t number) {
    for (uint32_t i = 0; i < slot_count && number > 1; i++) wgpu.ComputePipelineRelease(slots[i].pipeline);
}

static void change_salts(uint32_t number) {
    release_pipelines(number);
    for (uint32_t i = 0; i < slot_count; i++) slots[i].salt = new_salt();
}

static void create_frame(uint32_t number) {
    (void)number;
    WGPUShaderModule module = create_salted_module(slots->salt);
    slots->pipeline = create_compute_pipeline(module, layout);
    wgpu.ShaderModuleRelease(module);
}

static void on_pipeline(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline pipeline, WGPUStringView message,
                        void *slot, void *unused) {
    (void)unused;
    settle(status == WGPUCreatePipelineAsyncStatus_Success, "creating a pipeline", message);
    ((Slot *)slot)->pipeline = pipeline;
}

static void async_frame(uint32_t number) {
    (void)number;
    for (Slot *slot = slots; slot < slots + slot_count; slot++) {
        WGPUComputePipelineDescriptor descriptor = {
            .layout = layout,
            .compute = {.module = create_salted_module(slot->salt), .entryPoint = STRING("main")},
        };
        WGPUCreateComputePipelineAsyncCallbackInfo callback =
            CALLBACK(WGPUCreateComputePipelineAsyncCallbackInfo, on_pipeline);
        callback.userdata1 = slot;
        slot->future = wgpu.DeviceCreateComputePipelineAsync(device, &descriptor, callback);
        wgpu.ShaderModuleRelease(descriptor.compute.module);
    }
    for (uint32_t i = 0; i < slot_count; i++) await(slots[i].future);
}

static void dispatch_each(uint32_t number) {
    (void)number;
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    for (uint32_t i = 0; i < slot_count; i++) {
        dispatch(encoder, slots[i].pipeline, group, ONE, 1);
        expect_lighting(slots[i].salt);
    }
    finish_and_submit(encoder);
}

static void check(uint32_t number) {
    check_lighting(read_buffer(buffer, sizeof(Chain)), number);
}

// This first pipeline stays alive, though its module does not.
static void prepare_repeated(uint32_t function_count) {
    prepare_one_pipeline(function_count);
    slots->salt = new_salt();
    create_frame(0);
}

EXPORT const Case case_pipeline = {prepare_one_pipeline, create_frame, check, change_salts, dispatch_each};
EXPORT const Case case_repeated_pipeline = {prepare_repeated, create_frame, check, release_pipelines, dispatch_each};
EXPORT const Case case_async_pipelines = {prepare_async_pipelines, async_frame, check, change_salts, dispatch_each};
