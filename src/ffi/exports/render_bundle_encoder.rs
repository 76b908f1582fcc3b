//! The functions of `WGPURenderBundleEncoder`.

use crate::ffi::prelude::*;

/// Draws a run of vertices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderDraw(
    render_bundle_encoder: abi::RenderBundleEncoder,
    vertex_count: u32,
    instance_count: u32,
    first_vertex: u32,
    first_instance: u32,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderDraw", |bundle, _| {
        bundle.draw(vertex_count, instance_count, first_vertex, first_instance)
    })
}

/// Draws the vertices named by a run of the index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderDrawIndexed(
    render_bundle_encoder: abi::RenderBundleEncoder,
    index_count: u32,
    instance_count: u32,
    first_index: u32,
    base_vertex: i32,
    first_instance: u32,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderDrawIndexed", |bundle, _| {
        bundle.draw_indexed(index_count, instance_count, first_index, base_vertex, first_instance)
    })
}

/// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderDrawIndexedIndirect(
    render_bundle_encoder: abi::RenderBundleEncoder,
    indirect_buffer: abi::Buffer,
    indirect_offset: u64,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderDrawIndexedIndirect", |bundle, context| {
        bundle.draw_indirect(context, true, required(indirect_buffer, "indirectBuffer")?, indirect_offset)
    })
}

/// Makes a draw whose four 32-bit arguments are read from a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderDrawIndirect(
    render_bundle_encoder: abi::RenderBundleEncoder,
    indirect_buffer: abi::Buffer,
    indirect_offset: u64,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderDrawIndirect", |bundle, context| {
        bundle.draw_indirect(context, false, required(indirect_buffer, "indirectBuffer")?, indirect_offset)
    })
}

/// Ends recording and returns the bundle, which the caller must release. An error in any command is reported here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderFinish(
    render_bundle_encoder: abi::RenderBundleEncoder,
    descriptor: Nullable<*const abi::RenderBundleDescriptor>,
) -> abi::RenderBundle {
    let call = "wgpuRenderBundleEncoderFinish";
    act(render_bundle_encoder, call, |encoder| {
        let (label, chain) = (read::label(descriptor), read::descriptor(descriptor)?.next_in_chain);
        Ok(give(requests::finish(&*encoder, call, &label, chain, || encoder.finish(&label))))
    })
}

/// Marks this point among the commands, for graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderInsertDebugMarker(
    render_bundle_encoder: abi::RenderBundleEncoder,
    marker_label: abi::StringView,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderInsertDebugMarker", |bundle, context| {
        bundle.output().insert_debug_marker(context, &read::text(marker_label))
    })
}

/// Closes the innermost debug group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderPopDebugGroup(render_bundle_encoder: abi::RenderBundleEncoder) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderPopDebugGroup", |bundle, context| {
        bundle.output().pop_debug_group(context)
    })
}

/// Opens a named group of commands, for error messages and graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderPushDebugGroup(
    render_bundle_encoder: abi::RenderBundleEncoder,
    group_label: abi::StringView,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderPushDebugGroup", |bundle, context| {
        bundle.output().push_debug_group(context, &read::text(group_label))
    })
}

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetBindGroup(
    render_bundle_encoder: abi::RenderBundleEncoder,
    group_index: u32,
    group: Nullable<abi::BindGroup>,
    dynamic_offset_count: usize,
    dynamic_offsets: *const u32,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderSetBindGroup", |bundle, context| {
        let offsets = read::slice(dynamic_offsets, dynamic_offset_count, "dynamicOffsets")?;
        bundle.set_bind_group(context, group_index, optional(group), offsets)
    })
}

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetImmediates(
    render_bundle_encoder: abi::RenderBundleEncoder,
    offset: u32,
    data: *const c_void,
    size: usize,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderSetImmediates", |bundle, context| {
        bundle.set_immediates(context, offset, read::bytes(data, size)?)
    })
}

/// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetIndexBuffer(
    render_bundle_encoder: abi::RenderBundleEncoder,
    buffer: abi::Buffer,
    format: Raw<abi::IndexFormat>,
    offset: u64,
    size: u64,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderSetIndexBuffer", |bundle, context| {
        bundle.set_index_buffer(
            context,
            required(buffer, "buffer")?,
            read::value(format)?,
            offset,
            read::defined_size(size),
        )
    })
}

/// Names the render bundle encoder in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetLabel(
    render_bundle_encoder: abi::RenderBundleEncoder,
    label: abi::StringView,
) {
    set_label(render_bundle_encoder, "wgpuRenderBundleEncoderSetLabel", label)
}

/// Chooses the pipeline for later draws.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetPipeline(
    render_bundle_encoder: abi::RenderBundleEncoder,
    pipeline: abi::RenderPipeline,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderSetPipeline", |bundle, context| {
        bundle.set_pipeline(context, required(pipeline, "pipeline")?)
    })
}

/// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderSetVertexBuffer(
    render_bundle_encoder: abi::RenderBundleEncoder,
    slot: u32,
    buffer: Nullable<abi::Buffer>,
    offset: u64,
    size: u64,
) {
    encode(render_bundle_encoder, "wgpuRenderBundleEncoderSetVertexBuffer", |bundle, context| {
        bundle.set_vertex_buffer(context, slot, optional(buffer), offset, read::defined_size(size))
    })
}

/// Takes one more reference to the render bundle encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderAddRef(render_bundle_encoder: abi::RenderBundleEncoder) {
    add_ref(render_bundle_encoder)
}

/// Gives up one reference to the render bundle encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderBundleEncoderRelease(render_bundle_encoder: abi::RenderBundleEncoder) {
    release(render_bundle_encoder)
}
