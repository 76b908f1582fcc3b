// Short spellings of descriptors, objects and passes, so that a case fits on its line.
#pragma once

#include "harness.h"

// Moves the test to a device with just these features, on the Null backend, which offers them all.
#define USE_FEATURES(...) use_features(ARRAY(WGPUFeatureName, __VA_ARGS__))
void use_features(size_t count, const WGPUFeatureName *features);

#define FEATURE(name) WGPUFeatureName_##name
#define FORMAT(name) WGPUTextureFormat_##name
#define STAGE(name) WGPUShaderStage_##name
#define BUFFER_USE(name) WGPUBufferUsage_##name
#define TEXTURE_USE(name) WGPUTextureUsage_##name
#define DIMENSION(name) WGPUTextureDimension_##name
#define VIEW_AS(name) WGPUTextureViewDimension_##name
#define ASPECT(name) WGPUTextureAspect_##name

// Members of a layout entry.
#define UNIFORM .buffer.type = WGPUBufferBindingType_Uniform
#define STORAGE .buffer.type = WGPUBufferBindingType_Storage
#define READ_ONLY .buffer.type = WGPUBufferBindingType_ReadOnlyStorage
#define DYNAMIC .buffer.hasDynamicOffset = true
#define SAMPLING(kind) .sampler.type = WGPUSamplerBindingType_##kind
#define SAMPLED(kind) .texture.sampleType = WGPUTextureSampleType_##kind
#define IMAGE(mode, texel) \
    .storageTexture.access = WGPUStorageTextureAccess_##mode, .storageTexture.format = FORMAT(texel)
#define EXTERNAL .nextInChain = &(WGPUChainedStruct){.sType = WGPUSType_ExternalTextureBindingLayout}
#define VISIBLE .visibility = STAGE(Fragment) | STAGE(Compute)
// A layout with one entry, which both pipelines of a Program can see.
#define SLOT(...) GROUP_LAYOUT({VISIBLE, __VA_ARGS__})

// Members of a texture descriptor.
#define RENDERABLE .usage = TEXTURE_USE(RenderAttachment)
#define TRANSIENT .usage = TEXTURE_USE(RenderAttachment) | TEXTURE_USE(TransientAttachment)
#define VIEW_FORMAT(name) .viewFormatCount = 1, .viewFormats = &(WGPUTextureFormat){FORMAT(name)}
// A member of a view descriptor.
#define SWIZZLE(...)                                                                                \
    .nextInChain = &(WGPUTextureComponentSwizzleDescriptor){                                        \
        .chain.sType = WGPUSType_TextureComponentSwizzleDescriptor, .swizzle = {__VA_ARGS__}}.chain
// A view of the whole of a new texture.
#define NEW_VIEW(...) view_of(TEXTURE(__VA_ARGS__))

// Members of a recipe.
#define CONSTANT(name, number) {.key = STR(name), .value = (number)}
#define CONSTANTS(...) \
    .constant_count = COUNT(((WGPUConstantEntry[]){__VA_ARGS__})), .constants = (WGPUConstantEntry[]){__VA_ARGS__}
#define BUFFERS(...)                                                  \
    .buffer_count = COUNT(((WGPUVertexBufferLayout[]){__VA_ARGS__})), \
    .buffers = (WGPUVertexBufferLayout[]){__VA_ARGS__}
#define DEPTH_STENCIL(name, ...) .depth_stencil = &(WGPUDepthStencilState){.format = FORMAT(name), __VA_ARGS__}
#define BLEND(...) .blend = &(WGPUBlendState){__VA_ARGS__}
// Members of a vertex buffer layout and of a depth-stencil state.
#define ATTRIBUTE(name, ...) \
    .attributeCount = 1, .attributes = &(WGPUVertexAttribute){.format = WGPUVertexFormat_##name, __VA_ARGS__}
#define KEEPS_DEPTH .depthWriteEnabled = WGPUOptionalBool_False
#define WRITES_DEPTH .depthWriteEnabled = WGPUOptionalBool_True, .depthCompare = WGPUCompareFunction_Less

// A module with an entry point for each stage. The compute and fragment ones run `body`.
const char *program_wgsl(const char *declarations, const char *body);
#define IDLE_WGSL program_wgsl("", "")

// Arguments and descriptors that last to the end of the block.
#define EXTENT(width, height, depth) (&(WGPUExtent3D){width, height, depth})
#define TEXELS(...) (&(WGPUTexelCopyTextureInfo){.texture = __VA_ARGS__})
#define PASS_OF(...) (&(WGPURenderPassDescriptor){__VA_ARGS__})
#define COLORS(...)                                                                  \
    .colorAttachmentCount = COUNT(((WGPURenderPassColorAttachment[]){__VA_ARGS__})), \
    .colorAttachments = (WGPURenderPassColorAttachment[]){__VA_ARGS__}
#define ONE_COLOR COLORS(color_attachment(NEW_VIEW(RENDERABLE)))
#define COLOR_FORMATS(...)                                           \
    .colorFormatCount = COUNT(((WGPUTextureFormat[]){__VA_ARGS__})), \
    .colorFormats = (WGPUTextureFormat[]){__VA_ARGS__}

// Begins a pass and ends it.
void record_render_pass(WGPUCommandEncoder encoder, const WGPURenderPassDescriptor *descriptor);
void record_compute_pass(WGPUCommandEncoder encoder, const WGPUComputePassDescriptor *descriptor);

// A sample count left zero is 1.
WGPURenderBundleEncoder make_bundle_encoder(WGPURenderBundleEncoderDescriptor descriptor);
#define BUNDLE_ENCODER(...) make_bundle_encoder((WGPURenderBundleEncoderDescriptor){__VA_ARGS__})
// Serves every type of buffer binding.
WGPUBuffer make_bindable(uint64_t size);
