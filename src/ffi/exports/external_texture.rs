//! The functions of `WGPUExternalTexture`.

use crate::ffi::prelude::*;

/// Names the external texture in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureSetLabel(external_texture: abi::ExternalTexture, label: abi::StringView) {
    set_label(external_texture, "wgpuExternalTextureSetLabel", label)
}

/// Takes one more reference to the external texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureAddRef(external_texture: abi::ExternalTexture) {
    add_ref(external_texture)
}

/// Gives up one reference to the external texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureRelease(external_texture: abi::ExternalTexture) {
    release(external_texture)
}
