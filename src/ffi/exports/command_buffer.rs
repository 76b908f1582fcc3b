//! The functions of `WGPUCommandBuffer`.

use crate::ffi::prelude::*;

/// Names the command buffer in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandBufferSetLabel(command_buffer: abi::CommandBuffer, label: abi::StringView) {
    set_label(command_buffer, "wgpuCommandBufferSetLabel", label)
}

/// Takes one more reference to the command buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandBufferAddRef(command_buffer: abi::CommandBuffer) {
    add_ref(command_buffer)
}

/// Gives up one reference to the command buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandBufferRelease(command_buffer: abi::CommandBuffer) {
    release(command_buffer)
}
