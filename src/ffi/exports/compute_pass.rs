//! The functions of `WGPUComputePassEncoder`.

use crate::ffi::prelude::*;

/// Runs the current pipeline over a grid of workgroups.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderDispatchWorkgroups(
    compute_pass_encoder: abi::ComputePassEncoder,
    workgroup_count_x: u32,
    workgroup_count_y: u32,
    workgroup_count_z: u32,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderDispatchWorkgroups", |pass, context| {
        pass.dispatch(context, [workgroup_count_x, workgroup_count_y, workgroup_count_z])
    })
}

/// Runs the current pipeline over a grid whose size is read from a buffer, as three 32-bit counts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderDispatchWorkgroupsIndirect(
    compute_pass_encoder: abi::ComputePassEncoder,
    indirect_buffer: abi::Buffer,
    indirect_offset: u64,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderDispatchWorkgroupsIndirect", |pass, context| {
        pass.dispatch_indirect(context, required(indirect_buffer, "indirectBuffer")?, indirect_offset)
    })
}

/// Ends the pass and unlocks its command encoder. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderEnd(compute_pass_encoder: abi::ComputePassEncoder) {
    let call = "wgpuComputePassEncoderEnd";
    act_unheld(compute_pass_encoder, call, |pass| pass.end(call))
}

/// Marks this point among the commands, for graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderInsertDebugMarker(
    compute_pass_encoder: abi::ComputePassEncoder,
    marker_label: abi::StringView,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderInsertDebugMarker", |pass, context| {
        pass.output().insert_debug_marker(context, &read::text(marker_label))
    })
}

/// Closes the innermost debug group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderPopDebugGroup(compute_pass_encoder: abi::ComputePassEncoder) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderPopDebugGroup", |pass, context| {
        pass.output().pop_debug_group(context)
    })
}

/// Opens a named group of commands, for error messages and graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderPushDebugGroup(
    compute_pass_encoder: abi::ComputePassEncoder,
    group_label: abi::StringView,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderPushDebugGroup", |pass, context| {
        pass.output().push_debug_group(context, &read::text(group_label))
    })
}

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderSetBindGroup(
    compute_pass_encoder: abi::ComputePassEncoder,
    group_index: u32,
    group: Nullable<abi::BindGroup>,
    dynamic_offset_count: usize,
    dynamic_offsets: *const u32,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderSetBindGroup", |pass, context| {
        let offsets = read::slice(dynamic_offsets, dynamic_offset_count, "dynamicOffsets")?;
        pass.set_bind_group(context, group_index, optional(group), offsets)
    })
}

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderSetImmediates(
    compute_pass_encoder: abi::ComputePassEncoder,
    offset: u32,
    data: *const c_void,
    size: usize,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderSetImmediates", |pass, context| {
        pass.set_immediates(context, offset, read::bytes(data, size)?)
    })
}

/// Names the compute pass encoder in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderSetLabel(
    compute_pass_encoder: abi::ComputePassEncoder,
    label: abi::StringView,
) {
    set_label(compute_pass_encoder, "wgpuComputePassEncoderSetLabel", label)
}

/// Chooses the pipeline for later dispatches.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderSetPipeline(
    compute_pass_encoder: abi::ComputePassEncoder,
    pipeline: abi::ComputePipeline,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderSetPipeline", |pass, context| {
        pass.set_pipeline(context, required(pipeline, "pipeline")?)
    })
}

/// Takes one more reference to the compute pass encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderAddRef(compute_pass_encoder: abi::ComputePassEncoder) {
    add_ref(compute_pass_encoder)
}

/// Gives up one reference to the compute pass encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderRelease(compute_pass_encoder: abi::ComputePassEncoder) {
    release(compute_pass_encoder)
}
