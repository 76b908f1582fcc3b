// Objects with buffers of their own, drawn on one thread or on several.
#include "driver.h"

typedef struct {
    VkPipeline pipeline;
    VkDescriptorSet material, placement;
    VkBuffer vertices, indices;
} Draw;

static Draw *draws;
static VkPipelineLayout pipeline_layout;
static VkCommandBuffer threaded_commands[THREADS];

static VkDescriptorSet create_material(VkCommandBuffer upload, const Layout *layout, VkSampler sampler, Material data) {
    VkBuffer uniform = create_buffer(upload, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, data.uniform, sizeof data.uniform);
    VkImageView view = create_texel(upload, data.texel);
    Binding bindings[] = {
        {.buffer = {uniform, 0, sizeof data.uniform}},
        {.image = {.imageView = view, .imageLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL}},
        {.image = {.sampler = sampler}},
    };
    return create_set(layout, bindings);
}

static void create_pipelines(VkPipeline pipelines[PIPELINES]) {
    VkVertexInputAttributeDescription attributes[] = {
        {.location = 0, .format = VK_FORMAT_R32G32_SFLOAT, .offset = offsetof(Vertex, corner)},
        {.location = 1, .format = VK_FORMAT_R32_UINT, .offset = offsetof(Vertex, tag)},
    };
    VkPipelineVertexInputStateCreateInfo vertices = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
        .vertexBindingDescriptionCount = 1,
        .pVertexBindingDescriptions = &(VkVertexInputBindingDescription){.stride = sizeof(Vertex)},
        .vertexAttributeDescriptionCount = LENGTH(attributes),
        .pVertexAttributeDescriptions = attributes,
    };
    for (uint32_t i = 0; i < PIPELINES; i++) {
        pipelines[i] = create_render_pipeline("scene", pipeline_layout, &vertices, &(uint32_t){pipeline_tag(i)});
    }
}

void create_scene(void) {
    VkDescriptorType uniform_type = VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
    VkDescriptorType types[] = {uniform_type, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_SAMPLER};
    Layout material_layout = create_layout(VK_SHADER_STAGE_FRAGMENT_BIT, LENGTH(types), types, MATERIALS);
    Layout placement_layout = create_layout(VK_SHADER_STAGE_VERTEX_BIT, 1, &uniform_type, objects);
    VkDescriptorSetLayout layouts[] = {material_layout.handle, placement_layout.handle};
    pipeline_layout = create_pipeline_layout(LENGTH(layouts), layouts);

    VkPipeline pipelines[PIPELINES];
    create_pipelines(pipelines);

    VkCommandBuffer upload = begin_commands(0);
    VkSamplerCreateInfo sampler_info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO};
    VkSampler sampler;
    TRY(vk.CreateSampler(device, &sampler_info, NULL, &sampler));
    VkDescriptorSet materials[MATERIALS];
    for (uint32_t i = 0; i < MATERIALS; i++) {
        materials[i] = create_material(upload, &material_layout, sampler, material(i));
    }

    draws = allocate(objects, sizeof *draws);
    for (uint32_t i = 0; i < objects; i++) {
        Placement place = placement(i);
        Mesh own = mesh(i);
        VkBuffer uniform = create_buffer(upload, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, &place, sizeof place);
        draws[i] = (Draw){
            .pipeline = pipelines[pipeline_of(i)],
            .material = materials[material_of(i)],
            .placement = create_set(&placement_layout, &(Binding){.buffer = {uniform, 0, sizeof place}}),
            .vertices = create_buffer(upload, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT, own.vertices, sizeof own.vertices),
            .indices = create_buffer(upload, VK_BUFFER_USAGE_INDEX_BUFFER_BIT, own.indices, sizeof own.indices),
        };
    }
    run_now(upload);
}

static void record(VkCommandBuffer commands, const Draw *first, const Draw *end) {
    for (const Draw *draw = first; draw < end; draw++) {
        if (draw == first || draw->pipeline != draw[-1].pipeline) {
            vk.CmdBindPipeline(commands, GRAPHICS, draw->pipeline);
        }
        if (draw == first || draw->material != draw[-1].material) {
            vk.CmdBindDescriptorSets(commands, GRAPHICS, pipeline_layout, 0, 1, &draw->material, 0, NULL);
        }
        vk.CmdBindDescriptorSets(commands, GRAPHICS, pipeline_layout, 1, 1, &draw->placement, 0, NULL);
        vk.CmdBindVertexBuffers(commands, 0, 1, &draw->vertices, &(VkDeviceSize){0});
        vk.CmdBindIndexBuffer(commands, draw->indices, 0, VK_INDEX_TYPE_UINT32);
        vk.CmdDrawIndexed(commands, 3, 1, 0, 0, 0);
    }
}

static VkCommandBuffer encode_part(uint32_t number, uint32_t part, uint32_t parts) {
    VkCommandBuffer commands = begin_commands(part);
    begin_pass(commands, number, part == 0);
    record(commands, draws + objects * part / parts, draws + objects * (part + 1) / parts);
    vk.CmdEndRenderPass(commands);
    return finish(commands);
}

static void scene_frame(uint32_t number) {
    submit(1, &(VkCommandBuffer){encode_part(number, 0, 1)});
}

static void encode_on_thread(uint32_t number, uint32_t thread) {
    threaded_commands[thread] = encode_part(number, thread, THREADS);
}

static void threaded_frame(uint32_t number) {
    on_all_threads(encode_on_thread, number);
    submit(THREADS, threaded_commands);
}

EXPORT const Case case_scene = {prepare_scene, scene_frame, .check = check_scene};
EXPORT const Case case_threaded_scene = {prepare_scene, threaded_frame, .check = check_scene};
// Inline, not a secondary command buffer: the libraries replay a bundle by recording its commands again.
EXPORT const Case case_bundle = {prepare_scene, scene_frame, .check = check_scene};
