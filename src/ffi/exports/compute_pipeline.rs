//! The functions of `WGPUComputePipeline`.

use crate::ffi::prelude::*;

/// Returns the layout of one of the pipeline's bind groups, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePipelineGetBindGroupLayout(
    compute_pipeline: abi::ComputePipeline,
    group_index: u32,
) -> abi::BindGroupLayout {
    let call = "wgpuComputePipelineGetBindGroupLayout";
    act(compute_pipeline, call, |pipeline| Ok(requests::group_layout(&pipeline, call, group_index)))
}

/// Names the compute pipeline in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePipelineSetLabel(compute_pipeline: abi::ComputePipeline, label: abi::StringView) {
    set_label(compute_pipeline, "wgpuComputePipelineSetLabel", label)
}

/// Takes one more reference to the compute pipeline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePipelineAddRef(compute_pipeline: abi::ComputePipeline) {
    add_ref(compute_pipeline)
}

/// Gives up one reference to the compute pipeline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePipelineRelease(compute_pipeline: abi::ComputePipeline) {
    release(compute_pipeline)
}
