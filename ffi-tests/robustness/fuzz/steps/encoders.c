// Commands outside passes, queue writes, and submitting.
#include "readback.h"
#include "steps.h"

// An encoder's note is its latest pass.
static WGPUCommandEncoder close_pass(Object *encoder) {
    Object *pass = encoder->note;
    if (pass && !pass->spent && !slip()) end_pass(pass);
    return encoder->handle;
}

WGPUCommandEncoder encoder_for_commands(void) {
    Object *held = find_object(&type_WGPUCommandEncoder, owner, NULL, NULL);
    return held && !one_in(8) ? close_pass(held) : tryDeviceCreateCommandEncoder(device, NULL);
}

void step_submit(void) {
    WGPUCommandBuffer buffers[4];
    size_t count = 0;
    unsigned before = errors;
    for (size_t most = ONE_OF(size_t, 1, 1, 2, 4); count < most;) {
        Object *finished = find_object(&type_WGPUCommandBuffer, owner, NULL, NULL);
        Object *encoder = find_object(&type_WGPUCommandEncoder, owner, NULL, NULL);
        if (!finished && encoder) {
            finished = object_of(tryCommandEncoderFinish(close_pass(encoder), NULL));
            // Let other steps come between the finish and the submit.
            if (one_in(4)) break;
        }
        if (!finished) break;
        if (finished->spent && !slip()) return;
        buffers[count++] = finished->handle;
        finished->spent = true;
    }
    tryQueueSubmit(queue, count, buffers);
    findings->submits += count > 0;
    findings->accepted_submits += count > 0 && errors == before;
}

void step_copy_buffer(void) {
    uint64_t size = one_in(50) ? below(600000) * 4 : below(100) * 4;
    WGPUBuffer to = buffer_for(WGPUBufferUsage_CopyDst, size);
    if (to && one_in(3)) size = wgpuBufferGetSize(to) % DATA_SIZE / 4 * 4;
    uint64_t offset = offset_in(to, size, 4);
    switch (below(5)) {
    case 0: tryQueueWriteBuffer(queue, to, offset, source_data, size); break;
    case 2: tryCommandEncoderWriteBuffer(encoder_for_commands(), to, offset, source_data, size); break;
    case 1: tryCommandEncoderClearBuffer(encoder_for_commands(), to, offset, size); break;
    default: {
        WGPUBuffer from = buffer_for(WGPUBufferUsage_CopySrc, size);
        if (from == to && !slip()) return;
        tryCommandEncoderCopyBufferToBuffer(encoder_for_commands(), from, offset_in(from, size, 4), to, offset, size);
    }
    }
}

// Narrows a range of texels to some whole blocks of it.
static void narrow(uint32_t *origin, uint32_t *size, uint32_t block) {
    uint32_t blocks = *size / block, kept = one_in(2) ? blocks : one_in(20) ? 0 : between(1, blocks);
    *origin = below(blocks - kept + 1) * block;
    *size = kept * block;
}

// A part of a texture, with its layout in a buffer. The texture is null if it is of no use.
static Level part_of(WGPUTexture texture, WGPUTextureAspect aspect, uint32_t alignment) {
    const WGPUTextureDescriptor *of = object_of(texture)->descriptor;
    if (object_of(texture)->spent || of->format > WGPUTextureFormat_ASTC12x12UnormSrgb) return (Level){0};
    Level part = level_of(texture, below(of->mipLevelCount), aspect);
    Block block = block_of(of->format, aspect);
    if ((!has_depth(of->format) && !has_stencil(of->format) && of->sampleCount == 1) || slip()) {
        narrow(&part.where.origin.x, &part.extent.width, block.width);
        narrow(&part.where.origin.y, &part.extent.height, block.height);
    }
    narrow(&part.where.origin.z, &part.extent.depthOrArrayLayers, 1);
    uint32_t row = part.extent.width / block.width * block.bytes, rows = part.extent.height / block.height;
    part.layout = (WGPUTexelCopyBufferLayout){
        .offset = below(3) * (alignment == 1 ? 1 : 16),
        .bytesPerRow = ((row + alignment - 1) / alignment + one_in(3)) * alignment,
        .rowsPerImage = rows + one_in(3),
    };
    uint64_t all_rows = (uint64_t)part.layout.rowsPerImage * part.extent.depthOrArrayLayers;
    if (all_rows) all_rows -= part.layout.rowsPerImage - rows;
    part.size = part.layout.offset + (all_rows ? (all_rows - 1) * part.layout.bytesPerRow + row : 0);
    if (part.extent.depthOrArrayLayers == 1 && one_in(2)) part.layout.rowsPerImage = WGPU_COPY_STRIDE_UNDEFINED;
    return part;
}

static void copy_between_textures(Need need) {
    need.usage = WGPUTextureUsage_CopySrc;
    if (usages_of(need.format) & WGPUTextureUsage_RenderAttachment && can_multisample(need.format) && one_in(6)) {
        need.samples = 4, need.dimension = WGPUTextureViewDimension_2D;
    }
    Level from = part_of(texture_for(need), WGPUTextureAspect_All, 1);
    if (!from.where.texture) return;
    const WGPUTextureDescriptor *of = object_of(from.where.texture)->descriptor;
    need.usage = WGPUTextureUsage_CopyDst;
    if (slip()) need.samples = 5 - need.samples;
    need.width = of->size.width, need.height = of->size.height;
    WGPUTexelCopyTextureInfo to = from.where;
    if (one_in(2)) {
        WGPUTextureDescriptor twin = *of;
        twin.usage |= WGPUTextureUsage_CopyDst;
        to.texture = tryDeviceCreateTexture(device, &twin);
    } else {
        // A level of another texture, or another layer of the same one.
        to.texture = texture_for(need);
        to.mipLevel = 0;
        to.origin.z = below(2) * (to.texture == from.where.texture);
        from.extent.depthOrArrayLayers = 1;
        if (to.texture == from.where.texture && !slip()) return;
    }
    tryCommandEncoderCopyTextureToTexture(encoder_for_commands(), &from.where, &to, &from.extent);
}

void step_copy_texture(void) {
    // Mostly the formats that passes and bindings use.
    Need need = {
        ONE_OF(WGPUTextureFormat, any_format(), any_color_format(), any_targets()->colors[0], any_targets()->depth)
            ?: WGPUTextureFormat_RGBA8Unorm,
        WGPUTextureViewDimension_2D, .samples = 1};
    if (need.format < WGPUTextureFormat_Stencil8 && one_in(3)) {
        need.dimension = one_in(4) ? WGPUTextureViewDimension_1D : WGPUTextureViewDimension_3D;
    }
    uint32_t kind = below(4);
    WGPUTextureAspect aspect = has_stencil(need.format) ? WGPUTextureAspect_StencilOnly : WGPUTextureAspect_All;
    bool opaque_depth =
        aspect == WGPUTextureAspect_All && has_depth(need.format) && need.format != WGPUTextureFormat_Depth16Unorm;
    if (slip() && kind != 3) need.samples = 4;
    if (kind == 3 || (opaque_depth && !slip())) {
        copy_between_textures(need);
        return;
    }
    need.usage = kind == 2 ? WGPUTextureUsage_CopySrc : WGPUTextureUsage_CopyDst;
    Level part = part_of(texture_for(need), aspect, kind == 0 ? 1 : 256);
    if (!part.where.texture || part.size > DATA_SIZE) return;
    if (kind == 1 && has(WGPUNativeFeature_ClearTexture) && one_in(2)) {
        WGPUImageSubresourceRange range = {aspect, part.where.mipLevel, one_in(2) ? 1 : WGPU_MIP_LEVEL_COUNT_UNDEFINED,
                                           0, one_in(2) ? 1 : WGPU_ARRAY_LAYER_COUNT_UNDEFINED};
        tryCommandEncoderClearTexture(encoder_for_commands(), part.where.texture, &range);
        return;
    }
    if (kind == 0) {
        tryQueueWriteTexture(queue, &part.where, source_data, part.size, &part.layout, &part.extent);
        return;
    }
    WGPUBuffer buffer = buffer_for(kind == 1 ? WGPUBufferUsage_CopySrc : WGPUBufferUsage_CopyDst, part.size);
    WGPUTexelCopyBufferInfo linear = {part.layout, buffer};
    WGPUCommandEncoder encoder = encoder_for_commands();
    if (kind == 1) tryCommandEncoderCopyBufferToTexture(encoder, &linear, &part.where, &part.extent);
    if (kind == 2) tryCommandEncoderCopyTextureToBuffer(encoder, &part.where, &linear, &part.extent);
}

void step_query(void) {
    bool timed = has(WGPUFeatureName_TimestampQuery) && one_in(2);
    bool counted = has(WGPUNativeFeature_PipelineStatisticsQuery) && one_in(2);
    WGPUQuerySet set = query_set_for(timed ? WGPUQueryType_Timestamp : counted ? STATISTICS : WGPUQueryType_Occlusion);
    WGPUCommandEncoder encoder = encoder_for_commands();
    uint32_t first = below(8), count = below(9 - first);
    WGPUBuffer to = buffer_for(WGPUBufferUsage_QueryResolve, count * 16);
    if (one_in(3)) tryCommandEncoderPushDebugGroup(encoder, STR("queries")), tryCommandEncoderPopDebugGroup(encoder);
    if (timed && one_in(2)) tryCommandEncoderWriteTimestamp(encoder, set, first);
    tryCommandEncoderResolveQuerySet(encoder, set, first, count, to, offset_in(to, count * 16, 256));
}
