//! The functions of `WGPUCommandEncoder`.

use crate::ffi::prelude::*;

/// Begins a compute pass, which the caller must end and release. The encoder is locked until the pass ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderBeginComputePass(
    command_encoder: abi::CommandEncoder,
    descriptor: Nullable<*const abi::ComputePassDescriptor>,
) -> abi::ComputePassEncoder {
    let call = "wgpuCommandEncoderBeginComputePass";
    act_unheld(command_encoder, call, |encoder| {
        Ok(give(command::ComputePassEncoder::begin(
            encoder,
            call,
            &read::label(descriptor),
            read::compute_pass(descriptor),
        )))
    })
}

/// Begins a render pass, which the caller must end and release. The encoder is locked until the pass ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderBeginRenderPass(
    command_encoder: abi::CommandEncoder,
    descriptor: *const abi::RenderPassDescriptor,
) -> abi::RenderPassEncoder {
    let call = "wgpuCommandEncoderBeginRenderPass";
    act_unheld(command_encoder, call, |encoder| {
        Ok(give(command::RenderPassEncoder::begin(
            encoder,
            call,
            &read::label(descriptor),
            read::render_pass(descriptor),
        )))
    })
}

/// Fills a range of a buffer with zeros. `size` may be `WGPU_WHOLE_SIZE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderClearBuffer(
    command_encoder: abi::CommandEncoder,
    buffer: abi::Buffer,
    offset: u64,
    size: u64,
) {
    encode(command_encoder, "wgpuCommandEncoderClearBuffer", |encoder, context| {
        encoder.clear_buffer(context, required(buffer, "buffer")?, offset, read::defined_size(size))
    })
}

/// Copies bytes from one buffer to another. The offsets and the size must be multiples of 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderCopyBufferToBuffer(
    command_encoder: abi::CommandEncoder,
    source: abi::Buffer,
    source_offset: u64,
    destination: abi::Buffer,
    destination_offset: u64,
    size: u64,
) {
    encode(command_encoder, "wgpuCommandEncoderCopyBufferToBuffer", |encoder, context| {
        let (source, destination) = (required(source, "source")?, required(destination, "destination")?);
        encoder.copy_buffer(
            context,
            (source, source_offset),
            (destination, destination_offset),
            read::defined_size(size),
        )
    })
}

/// Copies texels from a buffer to a texture. `bytesPerRow` must be a multiple of 256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderCopyBufferToTexture(
    command_encoder: abi::CommandEncoder,
    source: *const abi::TexelCopyBufferInfo,
    destination: *const abi::TexelCopyTextureInfo,
    copy_size: *const abi::Extent3D,
) {
    encode(command_encoder, "wgpuCommandEncoderCopyBufferToTexture", |encoder, context| {
        let (buffer, texture) = (read::buffer_end(source, "source")?, read::texture_end(destination, "destination")?);
        encoder.copy_texels(
            context,
            buffer,
            texture,
            abi::TextureUsage::COPY_DST,
            *read::pointee(copy_size, "copySize")?,
        )
    })
}

/// Copies texels from a texture to a buffer. `bytesPerRow` must be a multiple of 256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderCopyTextureToBuffer(
    command_encoder: abi::CommandEncoder,
    source: *const abi::TexelCopyTextureInfo,
    destination: *const abi::TexelCopyBufferInfo,
    copy_size: *const abi::Extent3D,
) {
    encode(command_encoder, "wgpuCommandEncoderCopyTextureToBuffer", |encoder, context| {
        let (texture, buffer) = (read::texture_end(source, "source")?, read::buffer_end(destination, "destination")?);
        encoder.copy_texels(
            context,
            buffer,
            texture,
            abi::TextureUsage::COPY_SRC,
            *read::pointee(copy_size, "copySize")?,
        )
    })
}

/// Copies texels between textures whose formats differ at most in being sRGB.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderCopyTextureToTexture(
    command_encoder: abi::CommandEncoder,
    source: *const abi::TexelCopyTextureInfo,
    destination: *const abi::TexelCopyTextureInfo,
    copy_size: *const abi::Extent3D,
) {
    encode(command_encoder, "wgpuCommandEncoderCopyTextureToTexture", |encoder, context| {
        let (source, destination) =
            (read::texture_end(source, "source")?, read::texture_end(destination, "destination")?);
        encoder.copy_texture(context, source, destination, *read::pointee(copy_size, "copySize")?)
    })
}

/// Ends recording and returns the commands, which the caller must release. An error in any command is reported here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderFinish(
    command_encoder: abi::CommandEncoder,
    descriptor: Nullable<*const abi::CommandBufferDescriptor>,
) -> abi::CommandBuffer {
    let call = "wgpuCommandEncoderFinish";
    act_unheld(command_encoder, call, |encoder| {
        let (label, chain) = (read::label(descriptor), read::descriptor(descriptor)?.next_in_chain);
        Ok(give(requests::finish(&*encoder, call, &label, chain, || encoder.finish(&label))))
    })
}

/// Marks this point among the commands, for graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderInsertDebugMarker(
    command_encoder: abi::CommandEncoder,
    marker_label: abi::StringView,
) {
    encode(command_encoder, "wgpuCommandEncoderInsertDebugMarker", |encoder, context| {
        encoder.insert_debug_marker(context, &read::text(marker_label))
    })
}

/// Closes the innermost debug group.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderPopDebugGroup(command_encoder: abi::CommandEncoder) {
    encode(command_encoder, "wgpuCommandEncoderPopDebugGroup", |encoder, context| encoder.pop_debug_group(context))
}

/// Opens a named group of commands, for error messages and graphics debuggers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderPushDebugGroup(
    command_encoder: abi::CommandEncoder,
    group_label: abi::StringView,
) {
    encode(command_encoder, "wgpuCommandEncoderPushDebugGroup", |encoder, context| {
        encoder.push_debug_group(context, &read::text(group_label))
    })
}

/// Writes the results of queries to a buffer, as 64-bit integers. `destinationOffset` must be a multiple of 256.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderResolveQuerySet(
    command_encoder: abi::CommandEncoder,
    query_set: abi::QuerySet,
    first_query: u32,
    query_count: u32,
    destination: abi::Buffer,
    destination_offset: u64,
) {
    encode(command_encoder, "wgpuCommandEncoderResolveQuerySet", |encoder, context| {
        let (set, destination) = (required(query_set, "querySet")?, required(destination, "destination")?);
        encoder.resolve_queries(context, set, first_query, query_count, destination, destination_offset)
    })
}

/// Names the command encoder in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderSetLabel(command_encoder: abi::CommandEncoder, label: abi::StringView) {
    set_label(command_encoder, "wgpuCommandEncoderSetLabel", label)
}

/// Writes the GPU's clock to a query when execution gets here.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderWriteTimestamp(
    command_encoder: abi::CommandEncoder,
    query_set: abi::QuerySet,
    query_index: u32,
) {
    encode(command_encoder, "wgpuCommandEncoderWriteTimestamp", |encoder, context| {
        encoder.write_timestamp(context, required(query_set, "querySet")?, query_index)
    })
}

/// Takes one more reference to the command encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderAddRef(command_encoder: abi::CommandEncoder) {
    add_ref(command_encoder)
}

/// Gives up one reference to the command encoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderRelease(command_encoder: abi::CommandEncoder) {
    release(command_encoder)
}
