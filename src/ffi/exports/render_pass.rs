//! The functions of `WGPURenderPassEncoder`.

use crate::ffi::prelude::*;

/// Starts noting, in one query of the pass's occlusion set, whether any sample passes the fragment tests.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderBeginOcclusionQuery(
    render_pass_encoder: abi::RenderPassEncoder,
    query_index: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderBeginOcclusionQuery", |pass, _| {
        pass.begin_occlusion_query(query_index)
    })
}

/// Draws a run of vertices.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderDraw(
    render_pass_encoder: abi::RenderPassEncoder,
    vertex_count: u32,
    instance_count: u32,
    first_vertex: u32,
    first_instance: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderDraw", |pass, _| {
        pass.draws.draw(vertex_count, instance_count, first_vertex, first_instance)
    })
}

/// Draws the vertices named by a run of the index buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderDrawIndexed(
    render_pass_encoder: abi::RenderPassEncoder,
    index_count: u32,
    instance_count: u32,
    first_index: u32,
    base_vertex: i32,
    first_instance: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderDrawIndexed", |pass, _| {
        pass.draws.draw_indexed(index_count, instance_count, first_index, base_vertex, first_instance)
    })
}

/// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderDrawIndexedIndirect(
    render_pass_encoder: abi::RenderPassEncoder,
    indirect_buffer: abi::Buffer,
    indirect_offset: u64,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderDrawIndexedIndirect", |pass, context| {
        pass.draws.draw_indirect(context, true, required(indirect_buffer, "indirectBuffer")?, indirect_offset)
    })
}

/// Makes a draw whose four 32-bit arguments are read from a buffer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderDrawIndirect(
    render_pass_encoder: abi::RenderPassEncoder,
    indirect_buffer: abi::Buffer,
    indirect_offset: u64,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderDrawIndirect", |pass, context| {
        pass.draws.draw_indirect(context, false, required(indirect_buffer, "indirectBuffer")?, indirect_offset)
    })
}

/// Ends the pass and unlocks its command encoder. The handle still needs a release.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderEnd(render_pass_encoder: abi::RenderPassEncoder) {
    let call = "wgpuRenderPassEncoderEnd";
    act_unheld(render_pass_encoder, call, |pass| pass.end(call))
}

/// Ends the open occlusion query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderEndOcclusionQuery(render_pass_encoder: abi::RenderPassEncoder) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderEndOcclusionQuery", |pass, _| pass.end_occlusion_query())
}

/// Replays bundles in order. Afterwards the pass has no pipeline, bind groups, vertex buffers or index buffer set.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderExecuteBundles(
    render_pass_encoder: abi::RenderPassEncoder,
    bundle_count: usize,
    bundles: *const abi::RenderBundle,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderExecuteBundles", |pass, context| {
        let bundles = read::slice(bundles, bundle_count, "bundles")?;
        pass.execute_bundles(context, bundles.iter().map(|&bundle| required(bundle, "a bundle")))
    })
}

/// Marks this point among the commands, for graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderInsertDebugMarker(
    render_pass_encoder: abi::RenderPassEncoder,
    marker_label: abi::StringView,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderInsertDebugMarker", |pass, context| {
        pass.output().insert_debug_marker(context, &read::text(marker_label))
    })
}

/// Closes the innermost debug group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderPopDebugGroup(render_pass_encoder: abi::RenderPassEncoder) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderPopDebugGroup", |pass, context| {
        pass.output().pop_debug_group(context)
    })
}

/// Opens a named group of commands, for error messages and graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderPushDebugGroup(
    render_pass_encoder: abi::RenderPassEncoder,
    group_label: abi::StringView,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderPushDebugGroup", |pass, context| {
        pass.output().push_debug_group(context, &read::text(group_label))
    })
}

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetBindGroup(
    render_pass_encoder: abi::RenderPassEncoder,
    group_index: u32,
    group: Nullable<abi::BindGroup>,
    dynamic_offset_count: usize,
    dynamic_offsets: *const u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetBindGroup", |pass, context| {
        let offsets = read::slice(dynamic_offsets, dynamic_offset_count, "dynamicOffsets")?;
        pass.draws.set_bind_group(context, group_index, optional(group), offsets)
    })
}

/// Sets the color behind the `Constant` and `OneMinusConstant` blend factors.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetBlendConstant(
    render_pass_encoder: abi::RenderPassEncoder,
    color: *const abi::Color,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetBlendConstant", |pass, _| {
        pass.set_blend_constant(read::pointee(color, "color")?)
    })
}

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetImmediates(
    render_pass_encoder: abi::RenderPassEncoder,
    offset: u32,
    data: *const c_void,
    size: usize,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetImmediates", |pass, context| {
        pass.draws.set_immediates(context, offset, read::bytes(data, size)?)
    })
}

/// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetIndexBuffer(
    render_pass_encoder: abi::RenderPassEncoder,
    buffer: abi::Buffer,
    format: Raw<abi::IndexFormat>,
    offset: u64,
    size: u64,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetIndexBuffer", |pass, context| {
        pass.draws.set_index_buffer(
            context,
            required(buffer, "buffer")?,
            read::value(format)?,
            offset,
            read::defined_size(size),
        )
    })
}

/// Names the render pass encoder in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetLabel(
    render_pass_encoder: abi::RenderPassEncoder,
    label: abi::StringView,
) {
    set_label(render_pass_encoder, "wgpuRenderPassEncoderSetLabel", label)
}

/// Chooses the pipeline for later draws.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetPipeline(
    render_pass_encoder: abi::RenderPassEncoder,
    pipeline: abi::RenderPipeline,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetPipeline", |pass, context| {
        pass.draws.set_pipeline(context, required(pipeline, "pipeline")?)
    })
}

/// Confines later draws to a rectangle of pixels, which must lie inside the attachments.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetScissorRect(
    render_pass_encoder: abi::RenderPassEncoder,
    x: u32,
    y: u32,
    width: u32,
    height: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetScissorRect", |pass, _| {
        pass.set_scissor([x, y, width, height])
    })
}

/// Sets the value that stencil tests compare with and that `Replace` writes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetStencilReference(
    render_pass_encoder: abi::RenderPassEncoder,
    reference: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetStencilReference", |pass, _| {
        pass.set_stencil_reference(reference)
    })
}

/// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetVertexBuffer(
    render_pass_encoder: abi::RenderPassEncoder,
    slot: u32,
    buffer: Nullable<abi::Buffer>,
    offset: u64,
    size: u64,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetVertexBuffer", |pass, context| {
        pass.draws.set_vertex_buffer(context, slot, optional(buffer), offset, read::defined_size(size))
    })
}

/// Sets the rectangle and the depth range onto which later draws are projected.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderSetViewport(
    render_pass_encoder: abi::RenderPassEncoder,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    min_depth: f32,
    max_depth: f32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderSetViewport", |pass, context| {
        pass.set_viewport(context, crate::model::Viewport { x, y, width, height, min_depth, max_depth })
    })
}

/// Takes one more reference to the render pass encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderAddRef(render_pass_encoder: abi::RenderPassEncoder) {
    add_ref(render_pass_encoder)
}

/// Gives up one reference to the render pass encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderRelease(render_pass_encoder: abi::RenderPassEncoder) {
    release(render_pass_encoder)
}
