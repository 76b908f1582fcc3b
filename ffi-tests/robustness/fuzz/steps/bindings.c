// Layouts, and bind groups that fit them.
#include "steps.h"

static WGPUTextureViewDimension any_dimension(void) {
    return one_in(2) ? WGPUTextureViewDimension_2D : between(WGPUTextureViewDimension_1D, WGPUTextureViewDimension_3D);
}

static WGPUTextureBindingLayout invent_texture(void) {
    WGPUTextureBindingLayout texture = {
        .sampleType = between(WGPUTextureSampleType_Float, WGPUTextureSampleType_Uint),
        .viewDimension = any_dimension(),
    };
    bool flat =
        texture.viewDimension != WGPUTextureViewDimension_1D && texture.viewDimension != WGPUTextureViewDimension_3D;
    if (texture.sampleType == WGPUTextureSampleType_Depth && !flat) texture.viewDimension = WGPUTextureViewDimension_2D;
    texture.multisampled = texture.viewDimension == WGPUTextureViewDimension_2D &&
                           texture.sampleType != WGPUTextureSampleType_Float && one_in(4);
    return texture;
}

static WGPUStorageTextureBindingLayout invent_storage_texture(void) {
    WGPUStorageTextureBindingLayout texture = {
        .access = between(WGPUStorageTextureAccess_WriteOnly, WGPUStorageTextureAccess_ReadWrite),
        .format = any_storage_format(),
        .viewDimension = ONE_OF(WGPUTextureViewDimension, WGPUTextureViewDimension_1D, WGPUTextureViewDimension_2D,
                                WGPUTextureViewDimension_2DArray, WGPUTextureViewDimension_3D),
    };
    if (texture.access == WGPUStorageTextureAccess_ReadWrite) texture.format = WGPUTextureFormat_R32Uint;
    return texture;
}

bool is_writable(const WGPUBindGroupLayoutEntry *entry) {
    WGPUStorageTextureAccess access = entry->storageTexture.access;
    return entry->buffer.type == WGPUBufferBindingType_Storage ||
           (access && access != WGPUStorageTextureAccess_ReadOnly);
}

static WGPUBindGroupLayoutEntry invent_entry(WGPUShaderStage stages, bool automatic) {
    WGPUBindGroupLayoutEntry entry = {.visibility = stages};
    switch (below(9)) {
    case 0: entry.sampler.type = between(WGPUSamplerBindingType_Filtering, WGPUSamplerBindingType_Comparison); break;
    case 1:
    case 2: entry.texture = invent_texture(); break;
    case 3: entry.storageTexture = invent_storage_texture(); break;
    case 4:
        if (one_in(2)) {
            entry.nextInChain = default_of(&type_WGPUExternalTextureBindingLayout);
            break;
        }
        // fall through
    default:
        entry.buffer.type = between(WGPUBufferBindingType_Uniform, WGPUBufferBindingType_ReadOnlyStorage);
        entry.buffer.hasDynamicOffset = one_in(3) && !automatic;
        entry.buffer.minBindingSize = one_in(2) * BINDING_SIZE;
    }
    if (is_writable(&entry) && !has(WGPUNativeFeature_VertexWritableStorage))
        entry.visibility &= ~WGPUShaderStage_Vertex;
    return entry;
}

static const WGPUBindGroupLayoutDescriptor *invent_group(WGPUShaderStage stages, bool automatic) {
    size_t count = slip() ? below(14) : between(automatic, 3);
    WGPUBindGroupLayoutEntry *entries = allocate(count * sizeof *entries);
    for (uint32_t i = 0, binding = 0; i < count; i++) {
        entries[i] = i && count > 3 ? entries[0] : invent_entry(stages, automatic);
        entries[i].binding = binding += (i > 0) + one_in(4) * below(60);
    }
    return NEW(WGPUBindGroupLayoutDescriptor, .entryCount = count, .entries = entries);
}

static bool was_described(const Object *object, const void *wish) {
    (void)wish;
    return object->descriptor;
}

WGPUPipelineLayout layout_for(Plan *plan, WGPUShaderStage stages) {
    bool automatic = one_in(3);
    plan->group_count = ONE_OF(size_t, 0, 1, 1, 1, 2, 2, MAX_GROUPS);
    plan->immediates = one_in(4) && limits.maxImmediateSize >= IMMEDIATE_SIZE;
    WGPUBindGroupLayout layouts[MAX_GROUPS] = {0};
    for (size_t i = 0; i < plan->group_count; i++) {
        if (one_in(10)) continue;
        plan->groups[i] = invent_group(automatic ? stages : stages | below(8), automatic);
        if (automatic) continue;
        Object *held = one_in(2) ? reuse(&type_WGPUBindGroupLayout, was_described, NULL) : NULL;
        layouts[i] = held ? held->handle : tryDeviceCreateBindGroupLayout(device, plan->groups[i]);
        // Follow whatever a mutation made of the layout, or now and then keep to what was meant.
        Object *made = object_of(layouts[i]);
        if (!made->spent && !slip()) plan->groups[i] = made->descriptor;
    }
    WGPUPipelineLayoutDescriptor descriptor = {
        .bindGroupLayoutCount = plan->group_count,
        .bindGroupLayouts = layouts,
        .immediateSize = plan->immediates * IMMEDIATE_SIZE,
    };
    return automatic ? NULL : tryDeviceCreatePipelineLayout(device, &descriptor);
}

static Need need_of_texture(WGPUTextureBindingLayout layout) {
    Need need = {
        .dimension = layout.viewDimension ? layout.viewDimension : WGPUTextureViewDimension_2D,
        .usage = WGPUTextureUsage_TextureBinding,
        .samples = layout.multisampled ? 4 : 1,
    };
    switch (layout.sampleType) {
    case WGPUTextureSampleType_Sint: need.format = WGPUTextureFormat_RGBA8Sint; break;
    case WGPUTextureSampleType_Uint: need.format = WGPUTextureFormat_RGBA8Uint; break;
    case WGPUTextureSampleType_Depth:
        need.format = between(WGPUTextureFormat_Depth16Unorm, WGPUTextureFormat_Depth32Float);
        need.aspect = WGPUTextureAspect_DepthOnly;
        break;
    default: need.format = one_in(2) ? WGPUTextureFormat_RGBA8Unorm : WGPUTextureFormat_RGBA16Float;
    }
    if (need.format == WGPUTextureFormat_RGBA8Uint && need.dimension == WGPUTextureViewDimension_2D && one_in(2)) {
        need.format = WGPUTextureFormat_Depth24PlusStencil8;
        need.aspect = WGPUTextureAspect_StencilOnly;
    }
    if (slip()) need.format = any_format();
    if (slip()) need.samples = 5 - need.samples;
    return need;
}

static WGPUBindGroupEntry entry_for(const WGPUBindGroupLayoutEntry *layout) {
    WGPUBindGroupEntry entry = {.binding = layout->binding, .size = WGPU_WHOLE_SIZE};
    const WGPUStorageTextureBindingLayout *storage = &layout->storageTexture;
    if (layout->buffer.type) {
        bool uniform = layout->buffer.type <= WGPUBufferBindingType_Uniform;
        uint64_t size = slip() ? ONE_OF(uint64_t, 4, 70000) : BINDING_SIZE;
        uint64_t room = size + layout->buffer.hasDynamicOffset % 2 * 256;
        entry.buffer = buffer_for(uniform ? WGPUBufferUsage_Uniform : WGPUBufferUsage_Storage, room);
        entry.offset = offset_in(entry.buffer, room, 256);
        entry.size = slip() ? WGPU_WHOLE_SIZE : size;
    } else if (layout->sampler.type) {
        entry.sampler = sampler_for(layout->sampler.type);
    } else if (layout->texture.sampleType) {
        Need need = need_of_texture(layout->texture);
        if (need.dimension == WGPUTextureViewDimension_3D && one_in(2)) {
            WGPUDaybreakTextureBindingEntry *whole = default_of(&type_WGPUDaybreakTextureBindingEntry);
            whole->texture = texture_for(need);
            entry.nextInChain = &whole->chain;
        } else {
            entry.textureView = view_for(need);
        }
    } else if (storage->access) {
        entry.textureView = view_for((Need){
            slip() ? any_storage_format() : storage->format,
            storage->viewDimension ? storage->viewDimension : WGPUTextureViewDimension_2D,
            WGPUTextureUsage_StorageBinding,
            .samples = 1,
            .single = true,
        });
    } else if (!one_in(4)) {
        WGPUExternalTextureBindingEntry *external = default_of(&type_WGPUExternalTextureBindingEntry);
        external->externalTexture = external_texture();
        entry.nextInChain = &external->chain;
    } else {
        Need need = need_of_texture((WGPUTextureBindingLayout){0});
        need.single = true;
        entry.textureView = view_for(need);
    }
    return entry;
}

Binding binding_for(const Object *pipeline, uint32_t index) {
    const WGPUBindGroupLayoutDescriptor *layout = ((const Plan *)pipeline->note)->groups[index];
    if (!layout) return (Binding){0};
    uint32_t *offsets = allocate(layout->entryCount * sizeof *offsets);
    Binding binding = {.offsets = offsets};
    for (size_t i = 0; i < layout->entryCount; i++) {
        const WGPUBufferBindingLayout *buffer = &layout->entries[i].buffer;
        if (buffer->type && buffer->hasDynamicOffset) offsets[binding.count++] = one_in(2) * 256;
    }
    Object *held = reuse(&type_WGPUBindGroup, has_note, layout);
    if (held) {
        binding.group = held->handle;
        return binding;
    }
    WGPUBindGroupEntry *entries = allocate(layout->entryCount * sizeof *entries);
    for (size_t i = 0; i < layout->entryCount; i++) entries[i] = entry_for(&layout->entries[i]);
    WGPUBindGroupDescriptor descriptor = {
        .layout = pipeline->type == &type_WGPUComputePipeline
                      ? tryComputePipelineGetBindGroupLayout(pipeline->handle, index)
                      : tryRenderPipelineGetBindGroupLayout(pipeline->handle, index),
        .entryCount = layout->entryCount,
        .entries = entries,
    };
    binding.group = tryDeviceCreateBindGroup(device, &descriptor);
    object_of(binding.group)->note = (void *)layout;
    return binding;
}
