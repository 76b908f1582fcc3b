// The image that render cases draw to, with the pipelines and passes that fit it.
#include "driver.h"

#define FORMAT VK_FORMAT_R32_UINT
#define LAYOUT VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL

static VkRect2D area;
static VkImage image;
static VkRenderPass clearing_pass, loading_pass;
static VkFramebuffer framebuffer;

static VkRenderPass create_pass(VkAttachmentLoadOp load, VkImageLayout initial_layout) {
    VkAttachmentDescription attachment = {
        .format = FORMAT,
        .samples = VK_SAMPLE_COUNT_1_BIT,
        .loadOp = load,
        .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
        .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
        .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
        .initialLayout = initial_layout,
        .finalLayout = LAYOUT,
    };
    VkSubpassDescription subpass = {
        .colorAttachmentCount = 1,
        .pColorAttachments = &(VkAttachmentReference){0, LAYOUT},
    };
    VkSubpassDependency after_last_pass = {
        .srcSubpass = VK_SUBPASS_EXTERNAL,
        .srcStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
        .dstStageMask = VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
        .srcAccessMask = VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
        .dstAccessMask = VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT,
    };
    VkRenderPassCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &attachment,
        .subpassCount = 1,
        .pSubpasses = &subpass,
        .dependencyCount = 1,
        .pDependencies = &after_last_pass,
    };
    VkRenderPass pass;
    TRY(vk.CreateRenderPass(device, &info, NULL, &pass));
    return pass;
}

void create_target(uint32_t height) {
    area.extent = (VkExtent2D){TARGET_WIDTH, height};
    VkImageUsageFlags usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
    image = create_image_in(&(Allocation){0}, FORMAT, usage, area.extent);
    clearing_pass = create_pass(VK_ATTACHMENT_LOAD_OP_CLEAR, VK_IMAGE_LAYOUT_UNDEFINED);
    loading_pass = create_pass(VK_ATTACHMENT_LOAD_OP_LOAD, LAYOUT);
    VkFramebufferCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
        .renderPass = clearing_pass,
        .attachmentCount = 1,
        .pAttachments = &(VkImageView){create_view(image, FORMAT)},
        .width = area.extent.width,
        .height = area.extent.height,
        .layers = 1,
    };
    TRY(vk.CreateFramebuffer(device, &info, NULL, &framebuffer));
}

VkPipeline create_render_pipeline(const char *shader, VkPipelineLayout layout,
                                  const VkPipelineVertexInputStateCreateInfo *vertices, const uint32_t *constant) {
    VkPipelineShaderStageCreateInfo stages[] = {
        create_stage(shader, "vert.spv", VK_SHADER_STAGE_VERTEX_BIT),
        create_stage(shader, "frag.spv", VK_SHADER_STAGE_FRAGMENT_BIT),
    };
    VkSpecializationMapEntry entry = {.size = sizeof *constant};
    VkSpecializationInfo specialization = {1, &entry, sizeof *constant, constant};
    if (constant) stages[1].pSpecializationInfo = &specialization;

    VkPipelineVertexInputStateCreateInfo no_vertices = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
    };
    VkPipelineInputAssemblyStateCreateInfo assembly = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
    };
    float width = (float)area.extent.width, height = (float)area.extent.height;
    VkPipelineViewportStateCreateInfo viewport = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        // Upside down, because y points up in WebGPU's clip space.
        .pViewports = &(VkViewport){.y = height, .width = width, .height = -height, .maxDepth = 1},
        .scissorCount = 1,
        .pScissors = &area,
    };
    VkPipelineRasterizationStateCreateInfo rasterization = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .lineWidth = 1,
    };
    VkPipelineMultisampleStateCreateInfo multisample = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT,
    };
    VkPipelineColorBlendStateCreateInfo blend = {
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &(VkPipelineColorBlendAttachmentState){.colorWriteMask = VK_COLOR_COMPONENT_R_BIT},
    };
    VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .stageCount = LENGTH(stages),
        .pStages = stages,
        .pVertexInputState = vertices ? vertices : &no_vertices,
        .pInputAssemblyState = &assembly,
        .pViewportState = &viewport,
        .pRasterizationState = &rasterization,
        .pMultisampleState = &multisample,
        .pColorBlendState = &blend,
        .layout = layout,
        .renderPass = clearing_pass,
    };
    VkPipeline pipeline;
    TRY(vk.CreateGraphicsPipelines(device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

void begin_pass(VkCommandBuffer commands, uint32_t frame, bool first) {
    VkRenderPassBeginInfo info = {
        .sType = VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
        .renderPass = first ? clearing_pass : loading_pass,
        .framebuffer = framebuffer,
        .renderArea = area,
        .clearValueCount = first,
        .pClearValues = &(VkClearValue){.color.uint32 = {frame}},
    };
    vk.CmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
}

// The layout need not change back: the next frame's first pass discards the contents.
const uint32_t *read_target(void) {
    return read_image(image, LAYOUT, area.extent);
}
