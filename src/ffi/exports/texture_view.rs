//! The functions of `WGPUTextureView`.

use crate::ffi::prelude::*;

/// Names the texture view in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureViewSetLabel(texture_view: abi::TextureView, label: abi::StringView) {
    set_label(texture_view, "wgpuTextureViewSetLabel", label)
}

/// Takes one more reference to the texture view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureViewAddRef(texture_view: abi::TextureView) {
    add_ref(texture_view)
}

/// Gives up one reference to the texture view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuTextureViewRelease(texture_view: abi::TextureView) {
    release(texture_view)
}
