//! The functions of `WGPURenderBundle`.

use crate::ffi::prelude::*;

/// Names the render bundle in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleSetLabel(render_bundle: abi::RenderBundle, label: abi::StringView) {
    set_label(render_bundle, "wgpuRenderBundleSetLabel", label)
}

/// Takes one more reference to the render bundle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleAddRef(render_bundle: abi::RenderBundle) {
    add_ref(render_bundle)
}

/// Gives up one reference to the render bundle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleRelease(render_bundle: abi::RenderBundle) {
    release(render_bundle)
}
