//! The functions of `WGPUExternalTexture`.

use crate::ffi::prelude::*;

/// Names the external texture in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureSetLabel(external_texture: abi::ExternalTexture, _label: abi::StringView) {
    refuse(external_texture, "wgpuExternalTextureSetLabel")
}

/// Takes one more reference to the external texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureAddRef(external_texture: abi::ExternalTexture) {
    refuse(external_texture, "wgpuExternalTextureAddRef")
}

/// Gives up one reference to the external texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuExternalTextureRelease(external_texture: abi::ExternalTexture) {
    refuse(external_texture, "wgpuExternalTextureRelease")
}

/// The standard header has no way to create an external texture, so a handle to one is not ours.
fn refuse(handle: abi::ExternalTexture, call: &'static str) {
    if !handle.is_null() {
        log(call, crate::model::invalid!("object/invalid", "this external texture was not created by this library."));
    }
}
