// Draws that differ only in which part of one uniform buffer they read.
#include "driver.h"

#include <stdlib.h>

static VkPipelineLayout pipeline_layout;
static VkPipeline pipeline;
static Layout layout;
static VkBuffer buffer, arguments;
static VkDescriptorSet *sets;

static void create_sets(uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        sets[i] = create_set(&layout, &(Binding){.buffer = {buffer, i * PLACEMENT_STRIDE, sizeof(Placement)}});
    }
}

static void prepare(uint32_t count, VkDescriptorType type, uint32_t set_count) {
    prepare_target(count);
    layout = create_layout(VK_SHADER_STAGE_VERTEX_BIT, 1, &type, set_count);
    pipeline_layout = create_pipeline_layout(1, &layout.handle);
    pipeline = create_render_pipeline("animometer", pipeline_layout, NULL, NULL);

    VkCommandBuffer upload = begin_commands(0);
    void *placements = spaced_placements();
    buffer = create_buffer(upload, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, placements, objects * PLACEMENT_STRIDE);
    free(placements);
    run_now(upload);

    sets = allocate(set_count, sizeof *sets);
    create_sets(set_count);
}

static void prepare_one_set(uint32_t count) {
    prepare(count, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER_DYNAMIC, 1);
}

static void prepare_own_sets(uint32_t count) {
    prepare(count, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, count);
}

static void prepare_indirect(uint32_t count) {
    prepare_one_set(count);
    VkCommandBuffer upload = begin_commands(0);
    DrawArguments *culled = culled_arguments();
    arguments = create_buffer(upload, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, culled, count * sizeof *culled);
    free(culled);
    run_now(upload);
}

static inline void draw_with_offsets(uint32_t number, bool indirect) {
    VkCommandBuffer commands = begin_commands(0);
    begin_pass(commands, number, true);
    vk.CmdBindPipeline(commands, GRAPHICS, pipeline);
    for (uint32_t i = 0; i < objects; i++) {
        vk.CmdBindDescriptorSets(commands, GRAPHICS, pipeline_layout, 0, 1, sets, 1, &(uint32_t){i * PLACEMENT_STRIDE});
        if (indirect) vk.CmdDrawIndirect(commands, arguments, i * sizeof(DrawArguments), 1, 0);
        else vk.CmdDraw(commands, 3, 1, 0, 0);
    }
    vk.CmdEndRenderPass(commands);
    finish_and_submit(commands);
}

static void dynamic_offsets_frame(uint32_t number) {
    draw_with_offsets(number, false);
}

static void indirect_frame(uint32_t number) {
    draw_with_offsets(number, true);
}

static void draw_own_sets(uint32_t number, uint32_t draws_per_pass) {
    VkCommandBuffer commands = begin_commands(0);
    for (uint32_t first = 0; first < objects; first += draws_per_pass) {
        begin_pass(commands, number, first == 0);
        vk.CmdBindPipeline(commands, GRAPHICS, pipeline);
        for (uint32_t i = first; i < first + draws_per_pass; i++) {
            vk.CmdBindDescriptorSets(commands, GRAPHICS, pipeline_layout, 0, 1, &sets[i], 0, NULL);
            vk.CmdDraw(commands, 3, 1, 0, 0);
        }
        vk.CmdEndRenderPass(commands);
    }
    finish_and_submit(commands);
}

static void bind_groups_frame(uint32_t number) {
    draw_own_sets(number, objects);
}

static void passes_frame(uint32_t number) {
    draw_own_sets(number, 1);
}

static void create_groups_frame(uint32_t number) {
    (void)number;
    TRY(vk.ResetDescriptorPool(device, layout.pool, 0));
    create_sets(objects);
}

static void check_created(uint32_t number) {
    bind_groups_frame(number);
    wait_until_done();
    check_animometer(number);
}

EXPORT const Case case_dynamic_offsets = {prepare_one_set, dynamic_offsets_frame, .check = check_animometer};
EXPORT const Case case_bind_groups = {prepare_own_sets, bind_groups_frame, .check = check_animometer};
EXPORT const Case case_passes = {prepare_own_sets, passes_frame, .check = check_animometer};
EXPORT const Case case_indirect_draws = {prepare_indirect, indirect_frame, .check = check_culled};
EXPORT const Case case_create_bind_groups = {prepare_own_sets, create_groups_frame, .check = check_created};
