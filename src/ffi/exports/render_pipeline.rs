//! The functions of `WGPURenderPipeline`.

use crate::ffi::prelude::*;

/// Returns the layout of one of the pipeline's bind groups, which the caller must release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPipelineGetBindGroupLayout(
    render_pipeline: abi::RenderPipeline,
    group_index: u32,
) -> abi::BindGroupLayout {
    let call = "wgpuRenderPipelineGetBindGroupLayout";
    act(render_pipeline, call, |pipeline| Ok(requests::group_layout(&pipeline, call, group_index)))
}

/// Names the render pipeline in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPipelineSetLabel(render_pipeline: abi::RenderPipeline, label: abi::StringView) {
    set_label(render_pipeline, "wgpuRenderPipelineSetLabel", label)
}

/// Takes one more reference to the render pipeline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPipelineAddRef(render_pipeline: abi::RenderPipeline) {
    add_ref(render_pipeline)
}

/// Gives up one reference to the render pipeline.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPipelineRelease(render_pipeline: abi::RenderPipeline) {
    release(render_pipeline)
}
