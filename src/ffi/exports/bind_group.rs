//! The functions of `WGPUBindGroup`.

use crate::ffi::prelude::*;

/// Names the bind group in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupSetLabel(bind_group: abi::BindGroup, label: abi::StringView) {
    set_label(bind_group, "wgpuBindGroupSetLabel", label)
}

/// Takes one more reference to the bind group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupAddRef(bind_group: abi::BindGroup) {
    add_ref(bind_group)
}

/// Gives up one reference to the bind group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupRelease(bind_group: abi::BindGroup) {
    release(bind_group)
}
