//! The functions of `WGPUBindGroupLayout`.

use crate::ffi::prelude::*;

/// Names the bind group layout in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupLayoutSetLabel(bind_group_layout: abi::BindGroupLayout, label: abi::StringView) {
    set_label(bind_group_layout, "wgpuBindGroupLayoutSetLabel", label)
}

/// Takes one more reference to the bind group layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupLayoutAddRef(bind_group_layout: abi::BindGroupLayout) {
    add_ref(bind_group_layout)
}

/// Gives up one reference to the bind group layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuBindGroupLayoutRelease(bind_group_layout: abi::BindGroupLayout) {
    release(bind_group_layout)
}
