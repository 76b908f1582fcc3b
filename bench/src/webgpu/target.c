// The texture that render cases draw to, with the pipelines and passes that fit it.
#include "driver.h"

static WGPUExtent3D extent;
static WGPUTexture texture;
WGPUTextureView target_view;

void create_target(uint32_t height) {
    extent = (WGPUExtent3D){TARGET_WIDTH, height, 1};
    texture = create_texture(TARGET_FORMAT, WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_CopySrc, extent);
    target_view = wgpu.TextureCreateView(texture, NULL);
}

WGPURenderPipeline create_render_pipeline(WGPUShaderModule module, WGPUPipelineLayout layout,
                                          const WGPUVertexBufferLayout *vertices, const WGPUConstantEntry *constant) {
    WGPUFragmentState fragment = {
        .module = module,
        .entryPoint = STRING("fragment"),
        .constantCount = constant != NULL,
        .constants = constant,
        .targetCount = 1,
        .targets = &(WGPUColorTargetState){.format = TARGET_FORMAT, .writeMask = WGPUColorWriteMask_All},
    };
    WGPURenderPipelineDescriptor descriptor = {
        .layout = layout,
        .vertex.module = module,
        .vertex.entryPoint = STRING("vertex"),
        .vertex.bufferCount = vertices != NULL,
        .vertex.buffers = vertices,
        .primitive.topology = WGPUPrimitiveTopology_TriangleList,
        .multisample = {.count = 1, .mask = UINT32_MAX},
        .fragment = &fragment,
    };
    return wgpu.DeviceCreateRenderPipeline(device, &descriptor);
}

WGPURenderPassEncoder begin_pass_on(WGPUCommandEncoder encoder, WGPUTextureView view, WGPULoadOp load, uint32_t clear) {
    WGPURenderPassColorAttachment attachment = {
        .view = view,
        .depthSlice = WGPU_DEPTH_SLICE_UNDEFINED,
        .loadOp = load,
        .storeOp = WGPUStoreOp_Store,
        .clearValue.r = clear,
    };
    WGPURenderPassDescriptor descriptor = {.colorAttachmentCount = 1, .colorAttachments = &attachment};
    return wgpu.CommandEncoderBeginRenderPass(encoder, &descriptor);
}

WGPURenderPassEncoder begin_pass(WGPUCommandEncoder encoder, uint32_t frame, bool first) {
    return begin_pass_on(encoder, target_view, first ? WGPULoadOp_Clear : WGPULoadOp_Load, frame);
}

void end_pass(WGPURenderPassEncoder pass) {
    wgpu.RenderPassEncoderEnd(pass);
    wgpu.RenderPassEncoderRelease(pass);
}

const uint32_t *read_target(void) {
    return read_texture(texture, extent);
}
