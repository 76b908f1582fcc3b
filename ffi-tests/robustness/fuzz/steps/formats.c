// Just enough about formats to choose valid ones most of the time. Mutations bring in the rest.
#include "steps.h"

#define F(name) WGPUTextureFormat_##name

static const WGPUTextureFormat storable[] = {F(RGBA8Unorm), F(RGBA8Uint), F(RGBA8Sint), F(RGBA16Float), F(R32Float),
                                             F(R32Uint),    F(R32Sint),   F(RG32Float), F(RGBA32Uint)};
static const WGPUTextureFormat only_renderable[] = {F(R8Unorm),        F(R8Uint),     F(RG8Unorm),
                                                    F(R16Float),       F(R16Sint),    F(RG16Float),
                                                    F(RGBA8UnormSrgb), F(BGRA8Unorm), F(RGB10A2Unorm)};

WGPUTextureFormat any_storage_format(void) { return one_in(3) ? F(RGBA8Unorm) : PICK(storable); }

WGPUTextureFormat any_color_format(void) { return one_in(2) ? any_storage_format() : PICK(only_renderable); }

WGPUTextureFormat any_depth_format(void) { return between(F(Stencil8), F(Depth32Float)); }

WGPUTextureFormat any_format(void) {
    WGPUTextureFormat format = between(F(R8Unorm), F(ASTC12x12UnormSrgb));
    if (format >= F(ASTC4x4Unorm) && !has(WGPUFeatureName_TextureCompressionASTC)) format = any_color_format();
    if (format >= F(ETC2RGB8Unorm) && !has(WGPUFeatureName_TextureCompressionETC2)) format = any_depth_format();
    if (format >= F(BC1RGBAUnorm) && !has(WGPUFeatureName_TextureCompressionBC)) format = F(RGBA8Unorm);
    return format;
}

bool format_has(WGPUTextureFormat format, const char *part) {
    const char *name = name_of(&type_WGPUTextureFormat, format);
    return name && strstr(name, part);
}

bool has_depth(WGPUTextureFormat format) { return format_has(format, "Depth"); }
bool has_stencil(WGPUTextureFormat format) { return format_has(format, "Stencil"); }
bool can_blend(WGPUTextureFormat format) { return !format_has(format, "int") && !format_has(format, "32"); }
bool can_multisample(WGPUTextureFormat format) { return has_depth(format) || !format_has(format, "32"); }

const char *scalar_of(const char *name) {
    return !name ? "f32" : strstr(name, "Uint") ? "u32" : strstr(name, "Sint") ? "i32" : "f32";
}

WGPUTextureUsage usages_of(WGPUTextureFormat format) {
    WGPUTextureUsage usage = WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst | WGPUTextureUsage_TextureBinding;
    if (has_depth(format) || has_stencil(format)) usage |= WGPUTextureUsage_RenderAttachment;
    for (size_t i = 0; i < COUNT(only_renderable); i++) {
        if (format == only_renderable[i]) usage |= WGPUTextureUsage_RenderAttachment;
    }
    for (size_t i = 0; i < COUNT(storable); i++) {
        if (format == storable[i]) usage |= WGPUTextureUsage_RenderAttachment | WGPUTextureUsage_StorageBinding;
    }
    return usage;
}
