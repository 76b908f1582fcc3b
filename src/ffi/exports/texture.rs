//! The functions of `WGPUTexture`.

use crate::ffi::prelude::*;

/// Creates a view, which the caller must release. A null descriptor views the whole texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureCreateView(
    texture: abi::Texture,
    descriptor: Nullable<*const abi::TextureViewDescriptor>,
) -> abi::TextureView {
    create(texture, "wgpuTextureCreateView", descriptor, |texture, label, desc| {
        object::TextureView::create(texture, label, &read::view(desc)?)
    })
}

/// Frees the texture's memory once submitted work is done with it. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureDestroy(texture: abi::Texture) {
    act(texture, "wgpuTextureDestroy", object::Texture::destroy)
}

/// Returns the depth of a 3D texture, or the layer count of any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetDepthOrArrayLayers(texture: abi::Texture) -> u32 {
    query(texture, "wgpuTextureGetDepthOrArrayLayers", |texture| Ok(texture.desc.size.depth_or_array_layers))
}

/// Returns whether the texture is 1D, 2D or 3D.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetDimension(texture: abi::Texture) -> abi::TextureDimension {
    query(texture, "wgpuTextureGetDimension", |texture| Ok(texture.desc.dimension))
}

/// Returns the format with which the texture was created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetFormat(texture: abi::Texture) -> abi::TextureFormat {
    query(texture, "wgpuTextureGetFormat", |texture| Ok(texture.desc.format))
}

/// Returns the height of mip level 0, in texels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetHeight(texture: abi::Texture) -> u32 {
    query(texture, "wgpuTextureGetHeight", |texture| Ok(texture.desc.size.height))
}

/// Returns the number of mip levels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetMipLevelCount(texture: abi::Texture) -> u32 {
    query(texture, "wgpuTextureGetMipLevelCount", |texture| Ok(texture.desc.mip_level_count))
}

/// Returns the number of samples in each texel.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetSampleCount(texture: abi::Texture) -> u32 {
    query(texture, "wgpuTextureGetSampleCount", |texture| Ok(texture.desc.sample_count))
}

/// Returns the one shape in which a compatibility-mode device can bind the texture; on a core device, `Undefined`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetTextureBindingViewDimension(texture: abi::Texture) -> abi::TextureViewDimension {
    query(texture, "wgpuTextureGetTextureBindingViewDimension", |_| Ok(abi::TextureViewDimension::Undefined))
}

/// Returns the usage with which the texture was created.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetUsage(texture: abi::Texture) -> abi::TextureUsage {
    query(texture, "wgpuTextureGetUsage", |texture| Ok(texture.desc.usage))
}

/// Returns the width of mip level 0, in texels.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureGetWidth(texture: abi::Texture) -> u32 {
    query(texture, "wgpuTextureGetWidth", |texture| Ok(texture.desc.size.width))
}

/// Names the texture in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureSetLabel(texture: abi::Texture, label: abi::StringView) {
    set_label(texture, "wgpuTextureSetLabel", label)
}

/// Takes one more reference to the texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureAddRef(texture: abi::Texture) {
    add_ref(texture)
}

/// Gives up one reference to the texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureRelease(texture: abi::Texture) {
    release(texture)
}
