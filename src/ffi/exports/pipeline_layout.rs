//! The functions of `WGPUPipelineLayout`.

use crate::ffi::prelude::*;

/// Names the pipeline layout in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuPipelineLayoutSetLabel(pipeline_layout: abi::PipelineLayout, label: abi::StringView) {
    set_label(pipeline_layout, "wgpuPipelineLayoutSetLabel", label)
}

/// Takes one more reference to the pipeline layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuPipelineLayoutAddRef(pipeline_layout: abi::PipelineLayout) {
    add_ref(pipeline_layout)
}

/// Gives up one reference to the pipeline layout.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuPipelineLayoutRelease(pipeline_layout: abi::PipelineLayout) {
    release(pipeline_layout)
}
