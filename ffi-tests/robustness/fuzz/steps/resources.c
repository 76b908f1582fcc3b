// Buffers, textures, views, samplers and query sets.
#include "readback.h"
#include "steps.h"

#define VIEW_AS(name) WGPUTextureViewDimension_##name

static const WGPUBufferUsage MAPPABLE = WGPUBufferUsage_MapRead | WGPUBufferUsage_MapWrite;

static bool buffer_fits(const Object *object, const void *wish) {
    const WGPUBufferDescriptor *have = object->descriptor, *want = wish;
    bool available = wgpuBufferGetMapState(object->handle) == WGPUBufferMapState_Unmapped;
    return have && available && (have->usage & want->usage) == want->usage && have->size >= want->size;
}

static void touch_mapping(WGPUBuffer buffer, size_t offset, size_t size, bool writable) {
    for (uint32_t count = below(4); count--;) {
        size_t start = offset + below(size / 8) * 8, length = below((offset + size - start) / 4 + 1) * 4;
        unsigned before = mutations;
        if (one_in(2)) {
            writable ? tryBufferWriteMappedRange(buffer, start, source_data, length % DATA_SIZE)
                     : tryBufferReadMappedRange(buffer, start, sink_data, length % DATA_SIZE);
        } else if (writable && one_in(2)) {
            void *range = tryBufferGetMappedRange(buffer, start, length);
            if (range && mutations == before) memcpy(range, source_data, length % DATA_SIZE);
        } else {
            const void *range = tryBufferGetConstMappedRange(buffer, start, length);
            if (range && mutations == before) memcpy(sink_data, range, length % DATA_SIZE);
        }
    }
}

WGPUBuffer buffer_for(WGPUBufferUsage usage, uint64_t size) {
    WGPUBufferDescriptor descriptor = {.usage = usage, .size = size};
    Object *held = reuse(&type_WGPUBuffer, buffer_fits, &descriptor);
    if (held) return held->handle;

    if (usage == WGPUBufferUsage_CopyDst && one_in(4)) descriptor.usage |= WGPUBufferUsage_MapRead;
    if (usage == WGPUBufferUsage_CopySrc && one_in(4)) descriptor.usage |= WGPUBufferUsage_MapWrite;
    if (descriptor.usage & WGPUBufferUsage_MapRead) descriptor.usage |= WGPUBufferUsage_CopyDst;
    if (descriptor.usage & WGPUBufferUsage_MapWrite) descriptor.usage |= WGPUBufferUsage_CopySrc;
    bool extended = has(WGPUFeatureName_BufferMapExtendedUsages) && one_in(2);
    if (extended && !(descriptor.usage & MAPPABLE) && one_in(2)) descriptor.usage |= between(1, MAPPABLE);
    if (extended || !(descriptor.usage & MAPPABLE)) descriptor.usage |= (below(0x400) | below(0x400)) & ~MAPPABLE;
    descriptor.size += ONE_OF(uint64_t, 0, below(16), 1024, below(1024) * 4, one_in(10) * 100000);
    descriptor.mappedAtCreation = descriptor.size % 4 == 0 && one_in(4);
    WGPUBuffer buffer = tryDeviceCreateBuffer(device, &descriptor);
    if (descriptor.mappedAtCreation) {
        touch_mapping(buffer, 0, descriptor.size, true);
        if (!slip()) tryBufferUnmap(buffer);
    } else if (descriptor.usage & WGPUBufferUsage_CopyDst && one_in(2)) {
        tryQueueWriteBuffer(queue, buffer, 0, source_data + below(64), descriptor.size % DATA_SIZE / 8 * 4);
    }
    return buffer;
}

uint64_t offset_in(WGPUBuffer buffer, uint64_t size, uint32_t alignment) {
    uint64_t total = buffer ? wgpuBufferGetSize(buffer) : 0, steps = total > size ? (total - size) / alignment : 0;
    return ONE_OF(uint64_t, 0, steps, below(steps + 1)) * alignment;
}

static bool is_not_unmapped(const Object *object, const void *wish) {
    (void)wish;
    return wgpuBufferGetMapState(object->handle) != WGPUBufferMapState_Unmapped;
}

void step_map(void) {
    Object *left = find_object(&type_WGPUBuffer, NULL, is_not_unmapped, NULL);
    if (left && one_in(2)) tryBufferUnmap(left->handle);

    bool writable = one_in(2);
    size_t size = below(64) * 4;
    WGPUBuffer buffer = buffer_for(writable ? WGPUBufferUsage_MapWrite : WGPUBufferUsage_MapRead, size);
    size_t offset = offset_in(buffer, size, 8);
    Ticket *ticket = new_ticket("a mapping");
    WGPUMapMode mode = writable ? WGPUMapMode_Write : WGPUMapMode_Read;
    expect(ticket,
           tryBufferMapAsync(buffer, mode, offset, one_in(4) ? WGPU_WHOLE_MAP_SIZE : size, when_mapped(ticket)));
    if (!one_in(4)) await(ticket);
    touch_mapping(buffer, offset, size, writable);
    if (!one_in(6)) tryBufferUnmap(buffer);
}

static WGPUTextureDimension dimension_under(WGPUTextureViewDimension view) {
    return view == VIEW_AS(1D)   ? WGPUTextureDimension_1D
           : view == VIEW_AS(3D) ? WGPUTextureDimension_3D
                                 : WGPUTextureDimension_2D;
}

static bool is_cube(WGPUTextureViewDimension view) { return view == VIEW_AS(Cube) || view == VIEW_AS(CubeArray); }

// The mip level that has the size, or the count of levels if none has.
static uint32_t level_for(const WGPUTextureDescriptor *texture, const Need *need) {
    uint32_t level = 0;
    while (level < texture->mipLevelCount && level < 32 &&
           (texture->size.width >> level != need->width || texture->size.height >> level != need->height)) {
        level++;
    }
    return level;
}

static bool texture_fits(const Object *object, const void *wish) {
    const WGPUTextureDescriptor *have = object->descriptor;
    const Need *need = wish;
    if (!have || have->format != need->format || have->sampleCount != need->samples) return false;
    if (have->usage & WGPUTextureUsage_TransientAttachment && !(need->usage & WGPUTextureUsage_TransientAttachment)) {
        return false;
    }
    if (is_cube(need->dimension) && (have->size.width != have->size.height || have->size.depthOrArrayLayers < 6)) {
        return false;
    }
    return (have->usage & need->usage) == need->usage && have->dimension == dimension_under(need->dimension) &&
           (!need->width || level_for(have, need) < have->mipLevelCount);
}

static void choose_shape(WGPUTextureDescriptor *texture, const Need *need) {
    Block block =
        block_of(need->format > WGPUTextureFormat_ASTC12x12UnormSrgb ? 1 : need->format, WGPUTextureAspect_All);
    bool single = need->samples > 1 || need->usage & WGPUTextureUsage_TransientAttachment;
    bool line = need->dimension == VIEW_AS(1D);
    uint32_t level = single || line || !need->width ? 0 : below(3);
    uint32_t width = need->width ? need->width << level : between(1, one_in(8) ? 80 : 9) * block.width;
    uint32_t height = need->width ? need->height << level : line ? 1 : between(1, 9) * block.height;
    uint32_t depth = single || line ? 1 : ONE_OF(uint32_t, 1, 1, 2, 3, 7);
    if (is_cube(need->dimension)) height = width = width % 32 + block.width, depth = ONE_OF(uint32_t, 6, 7, 12);
    texture->size = (WGPUExtent3D){width, height, depth};
    uint32_t most = 32 - __builtin_clz(width | height);
    texture->mipLevelCount = single || line ? 1 : between(level + 1, most);
    if (block.width > 1 && !compressed_mips) texture->mipLevelCount = 1;
}

WGPUTexture texture_for(Need need) {
    Object *held = reuse(&type_WGPUTexture, texture_fits, &need);
    if (held) return held->handle;

    WGPUTextureUsage extra = usages_of(need.format) & (below(32) | below(32));
    if (need.samples > 1) extra = (extra & ~WGPUTextureUsage_StorageBinding) | WGPUTextureUsage_RenderAttachment;
    if (need.dimension == VIEW_AS(1D)) extra &= ~WGPUTextureUsage_RenderAttachment;
    bool transient = need.usage & WGPUTextureUsage_TransientAttachment;
    WGPUTextureFormat other = format_has(need.format, "Srgb") ? need.format - 1 : need.format + 1;
    WGPUTextureDescriptor descriptor = {
        .usage = need.usage | (transient ? 0 : extra),
        .dimension = dimension_under(need.dimension),
        .format = need.format,
        .sampleCount = need.samples,
        .viewFormatCount = !transient && (format_has(need.format, "Srgb") || format_has(other, "Srgb")) && one_in(2),
        .viewFormats = &other,
    };
    choose_shape(&descriptor, &need);
    return tryDeviceCreateTexture(device, &descriptor);
}

static bool view_fits(const Object *object, const void *need) {
    return object->note && !memcmp(object->note, need, sizeof(Need)) && !object->parent->spent;
}

WGPUTextureView view_for(Need need) {
    Object *held = reuse(&type_WGPUTextureView, view_fits, &need);
    if (held && one_in(2)) return held->handle;

    WGPUTexture texture = texture_for(need);
    const WGPUTextureDescriptor *of = object_of(texture)->descriptor;
    if (!of) return NULL;
    uint32_t layers = need.dimension == VIEW_AS(3D) ? 1 : of->size.depthOrArrayLayers;
    WGPUTextureViewDescriptor descriptor = WGPU_TEXTURE_VIEW_DESCRIPTOR_INIT;
    descriptor.dimension = need.dimension;
    descriptor.aspect = need.aspect;
    descriptor.usage = one_in(2) ? need.usage : 0;
    descriptor.baseMipLevel = need.width ? level_for(of, &need) : below(of->mipLevelCount);
    if (need.single || one_in(2)) descriptor.mipLevelCount = 1;
    uint32_t count = is_cube(need.dimension) ? 6 : need.dimension == VIEW_AS(2DArray) ? between(1, layers) : 1;
    descriptor.baseArrayLayer = below(layers - count + 1);
    if (need.dimension == VIEW_AS(CubeArray) || one_in(2)) descriptor.arrayLayerCount = count;
    WGPUTextureComponentSwizzleDescriptor swizzle = WGPU_TEXTURE_COMPONENT_SWIZZLE_DESCRIPTOR_INIT;
    swizzle.swizzle.g = any_value(&type_WGPUComponentSwizzle);
    bool sampled = need.usage == WGPUTextureUsage_TextureBinding && has(WGPUFeatureName_TextureComponentSwizzle);
    if (one_in(3) && (sampled || slip())) descriptor.nextInChain = &swizzle.chain;

    WGPUTextureView view = tryTextureCreateView(texture, &descriptor);
    object_of(view)->note = memcpy(allocate(sizeof need), &need, sizeof need);
    return view;
}

WGPUSampler sampler_for(WGPUSamplerBindingType type) {
    void *note = (void *)(uintptr_t)type;
    Object *held = reuse(&type_WGPUSampler, has_note, note);
    if (held) return held->handle;
    WGPUSamplerDescriptor descriptor = WGPU_SAMPLER_DESCRIPTOR_INIT;
    descriptor.addressModeU = below(WGPUAddressMode_MirrorRepeat + 1);
    if (type == WGPUSamplerBindingType_Comparison) descriptor.compare = between(1, WGPUCompareFunction_Always);
    if (type != WGPUSamplerBindingType_NonFiltering && one_in(2)) {
        descriptor.magFilter = descriptor.minFilter = WGPUFilterMode_Linear;
        descriptor.mipmapFilter = WGPUMipmapFilterMode_Linear;
        descriptor.maxAnisotropy = between(1, 20);
    }
    WGPUSampler sampler = tryDeviceCreateSampler(device, &descriptor);
    object_of(sampler)->note = note;
    return sampler;
}

static bool query_set_fits(const Object *object, const void *type) {
    return wgpuQuerySetGetType(object->handle) == *(const WGPUQueryType *)type &&
           wgpuQuerySetGetCount(object->handle) >= 8;
}

WGPUQuerySet query_set_for(WGPUQueryType type) {
    Object *held = reuse(&type_WGPUQuerySet, query_set_fits, &type);
    WGPUQuerySetDescriptor descriptor = {.type = type, .count = ONE_OF(uint32_t, 8, 9, 70, 4096)};
    WGPUPipelineStatisticName names[] = {below(2), between(2, 4)};
    WGPUQuerySetDescriptorExtras extras = WGPU_QUERY_SET_DESCRIPTOR_EXTRAS_INIT;
    extras.pipelineStatistics = names;
    extras.pipelineStatisticCount = between(1, 2);
    if (type == STATISTICS) descriptor.nextInChain = &extras.chain;
    return held ? held->handle : tryDeviceCreateQuerySet(device, &descriptor);
}

WGPUExternalTexture external_texture(void) {
    Object *held = reuse(&type_WGPUExternalTexture, NULL, NULL);
    if (held) return held->handle;
    static const float numbers[12] = {1, 1, 0.5f}, unsupported[12] = {-1};
    Need need = {WGPUTextureFormat_RGBA8Unorm, VIEW_AS(2D), WGPUTextureUsage_TextureBinding, 1, 4, 4, .single = true};
    WGPUExternalTextureDescriptor descriptor = {
        .cropOrigin = {below(2), below(2)},
        .cropSize = {between(1, 3), between(1, 3)},
        .apparentSize = {between(1, 9), between(1, 9)},
        .doYuvToRgbConversionOnly = one_in(2),
        .yuvToRgbConversionMatrix = numbers,
        .srcTransferFunctionParameters = slip() ? unsupported : numbers,
        .dstTransferFunctionParameters = numbers,
        .gamutConversionMatrix = numbers,
        .mirrored = one_in(2),
        .rotation = any_value(&type_WGPUExternalTextureRotation),
    };
    if (one_in(2)) {
        need.format = WGPUTextureFormat_RG8Unorm;
        descriptor.plane1 = view_for(need);
        need.format = WGPUTextureFormat_R8Unorm;
    }
    descriptor.plane0 = view_for(need);
    return tryDeviceCreateExternalTexture(device, &descriptor);
}

// Resources that nothing asked for, for mutations to bring in.
void step_create_resource(void) {
    Need need = {any_format(), between(VIEW_AS(1D), VIEW_AS(3D)), WGPUTextureUsage_TextureBinding, .samples = 1};
    if (one_in(4)) need = (Need){any_format(), VIEW_AS(2D), WGPUTextureUsage_RenderAttachment, .samples = 4};
    view_for(need);
    buffer_for(any_value(&type_WGPUBufferUsage), below(300));
    sampler_for(between(WGPUSamplerBindingType_Filtering, WGPUSamplerBindingType_Comparison));
}
