// Draws that differ only in which part of one uniform buffer they read.
#include "driver.h"

#include <stdlib.h>

static WGPURenderPipeline pipeline;
static WGPUBindGroupLayout layout;
static WGPUBuffer buffer, arguments;
static WGPUBindGroup *groups;

static void create_groups(uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        groups[i] = create_buffer_group(layout, buffer, i * PLACEMENT_STRIDE, sizeof(Placement));
    }
}

static void prepare(uint32_t count, bool dynamic) {
    prepare_target(count);
    layout = create_uniform_layout(dynamic);
    pipeline = create_render_pipeline(create_module("animometer"), create_pipeline_layout(1, &layout), NULL, NULL);

    void *placements = spaced_placements();
    buffer = create_buffer(WGPUBufferUsage_Uniform, placements, objects * PLACEMENT_STRIDE);
    free(placements);

    uint32_t group_count = dynamic ? 1 : objects;
    groups = allocate(group_count, sizeof *groups);
    create_groups(group_count);
}

static void prepare_one_group(uint32_t count) {
    prepare(count, true);
}

static void prepare_own_groups(uint32_t count) {
    prepare(count, false);
}

static void prepare_indirect(uint32_t count) {
    prepare_one_group(count);
    DrawArguments *culled = culled_arguments();
    arguments = create_buffer(WGPUBufferUsage_Indirect, culled, count * sizeof *culled);
    free(culled);
}

static inline void draw_with_offsets(uint32_t number, bool indirect) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    WGPURenderPassEncoder pass = begin_pass(encoder, number, true);
    wgpu.RenderPassEncoderSetPipeline(pass, pipeline);
    for (uint32_t i = 0; i < objects; i++) {
        wgpu.RenderPassEncoderSetBindGroup(pass, 0, groups[0], 1, &(uint32_t){i * PLACEMENT_STRIDE});
        if (indirect) wgpu.RenderPassEncoderDrawIndirect(pass, arguments, i * sizeof(DrawArguments));
        else wgpu.RenderPassEncoderDraw(pass, 3, 1, 0, 0);
    }
    end_pass(pass);
    finish_and_submit(encoder);
}

static void dynamic_offsets_frame(uint32_t number) {
    draw_with_offsets(number, false);
}

static void indirect_frame(uint32_t number) {
    draw_with_offsets(number, true);
}

static void draw_own_groups(uint32_t number, uint32_t draws_per_pass) {
    WGPUCommandEncoder encoder = wgpu.DeviceCreateCommandEncoder(device, NULL);
    for (uint32_t first = 0; first < objects; first += draws_per_pass) {
        WGPURenderPassEncoder pass = begin_pass(encoder, number, first == 0);
        wgpu.RenderPassEncoderSetPipeline(pass, pipeline);
        for (uint32_t i = first; i < first + draws_per_pass; i++) {
            wgpu.RenderPassEncoderSetBindGroup(pass, 0, groups[i], 0, NULL);
            wgpu.RenderPassEncoderDraw(pass, 3, 1, 0, 0);
        }
        end_pass(pass);
    }
    finish_and_submit(encoder);
}

static void bind_groups_frame(uint32_t number) {
    draw_own_groups(number, objects);
}

static void passes_frame(uint32_t number) {
    draw_own_groups(number, 1);
}

static void create_groups_frame(uint32_t number) {
    (void)number;
    for (uint32_t i = 0; i < objects; i++) wgpu.BindGroupRelease(groups[i]);
    create_groups(objects);
}

static void check_created(uint32_t number) {
    bind_groups_frame(number);
    wait_until_done();
    check_animometer(number);
}

EXPORT const Case case_dynamic_offsets = {prepare_one_group, dynamic_offsets_frame, .check = check_animometer};
EXPORT const Case case_bind_groups = {prepare_own_groups, bind_groups_frame, .check = check_animometer};
EXPORT const Case case_passes = {prepare_own_groups, passes_frame, .check = check_animometer};
EXPORT const Case case_indirect_draws = {prepare_indirect, indirect_frame, .check = check_culled};
EXPORT const Case case_create_bind_groups = {prepare_own_groups, create_groups_frame, .check = check_created};
