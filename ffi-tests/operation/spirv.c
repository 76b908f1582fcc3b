#include "harness.h"

// The build compiles these from shaders/.
#include "scale.comp.h"
#include "upper.vert.h"
#include "varying.frag.h"

static WGPUShaderModule make_spirv(const uint32_t *code, uint32_t words) {
    WGPUShaderSourceSPIRV source = {.chain.sType = WGPUSType_ShaderSourceSPIRV, .codeSize = words, .code = code};
    return make_module(&source.chain);
}

TEST(computes_with_a_reflected_layout) {
    WGPUComputePipeline pipeline = compute_from(make_spirv(scale_comp, COUNT(scale_comp)));
    WGPUBuffer data = BUFFER_OF(WGPUBufferUsage_Storage, uint32_t, 1, 2, 3, 4);
    WGPUBuffer factor = BUFFER_OF(WGPUBufferUsage_Uniform, uint32_t, 3, 0, 0, 0);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = data}, {.binding = 3, .buffer = factor}), 1);
    CHECK_BUFFER(data, 3, 6, 9, 12);
}

TEST(renders_with_y_up_and_mixes_with_wgsl) {
    WGPURenderPipelineDescriptor *descriptor = RENDER_OF(WGSL(
        @fragment fn main(@location(0) color: vec4f) -> @location(0) vec4f { return color.grba; }
    ));
    descriptor->vertex.module = make_spirv(upper_vert, COUNT(upper_vert));
    WGPUTexture target = make_target(1, 2);
    draw(target, make_render(descriptor), NULL);
    CHECK_TEXTURE(target, RED, 0);

    WGPUFragmentState fragment = *descriptor->fragment;
    fragment.module = make_spirv(varying_frag, COUNT(varying_frag));
    descriptor->fragment = &fragment;
    draw(target, make_render(descriptor), NULL);
    CHECK_TEXTURE(target, GREEN, 0);
}

TEST(a_truncated_module_is_an_error) {
    EXPECT_INVALID(make_spirv(scale_comp, COUNT(scale_comp) / 2));
    check_device_works();
}
