//! wgpu-native's functions of encoders.

use crate::ffi::prelude::*;

/// Makes `count` indirect draws, whose arguments lie side by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderMultiDrawIndirect(
    encoder: abi::RenderPassEncoder,
    buffer: abi::Buffer,
    offset: u64,
    count: u32,
) {
    encode(encoder, "wgpuRenderPassEncoderMultiDrawIndirect", |pass, context| {
        pass.draws.draw_list(context, false, (required(buffer, "buffer")?, offset), count, None)
    })
}

/// Makes as many indirect draws as a 32-bit word in a buffer says, up to `maxCount`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderMultiDrawIndirectCount(
    encoder: abi::RenderPassEncoder,
    buffer: abi::Buffer,
    offset: u64,
    count_buffer: abi::Buffer,
    count_buffer_offset: u64,
    max_count: u32,
) {
    encode(encoder, "wgpuRenderPassEncoderMultiDrawIndirectCount", |pass, context| {
        let limit = (required(count_buffer, "countBuffer")?, count_buffer_offset);
        pass.draws.draw_list(context, false, (required(buffer, "buffer")?, offset), max_count, Some(limit))
    })
}

/// Makes `count` indexed indirect draws, whose arguments lie side by side.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderMultiDrawIndexedIndirect(
    encoder: abi::RenderPassEncoder,
    buffer: abi::Buffer,
    offset: u64,
    count: u32,
) {
    encode(encoder, "wgpuRenderPassEncoderMultiDrawIndexedIndirect", |pass, context| {
        pass.draws.draw_list(context, true, (required(buffer, "buffer")?, offset), count, None)
    })
}

/// Makes as many indexed indirect draws as a 32-bit word in a buffer says, up to `maxCount`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderMultiDrawIndexedIndirectCount(
    encoder: abi::RenderPassEncoder,
    buffer: abi::Buffer,
    offset: u64,
    count_buffer: abi::Buffer,
    count_buffer_offset: u64,
    max_count: u32,
) {
    encode(encoder, "wgpuRenderPassEncoderMultiDrawIndexedIndirectCount", |pass, context| {
        let limit = (required(count_buffer, "countBuffer")?, count_buffer_offset);
        pass.draws.draw_list(context, true, (required(buffer, "buffer")?, offset), max_count, Some(limit))
    })
}

/// Starts counting into a query of a pipeline statistics set. One can be active at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderBeginPipelineStatisticsQuery(
    compute_pass_encoder: abi::ComputePassEncoder,
    query_set: abi::QuerySet,
    query_index: u32,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderBeginPipelineStatisticsQuery", |pass, context| {
        pass.begin_statistics(context, required(query_set, "querySet")?, query_index)
    })
}

/// Ends the active pipeline statistics query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuComputePassEncoderEndPipelineStatisticsQuery(
    compute_pass_encoder: abi::ComputePassEncoder,
) {
    encode(compute_pass_encoder, "wgpuComputePassEncoderEndPipelineStatisticsQuery", |pass, _| pass.end_statistics())
}

/// Starts counting into a query of a pipeline statistics set. One can be active at a time.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderBeginPipelineStatisticsQuery(
    render_pass_encoder: abi::RenderPassEncoder,
    query_set: abi::QuerySet,
    query_index: u32,
) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderBeginPipelineStatisticsQuery", |pass, context| {
        pass.begin_statistics(context, required(query_set, "querySet")?, query_index)
    })
}

/// Ends the active pipeline statistics query.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuRenderPassEncoderEndPipelineStatisticsQuery(render_pass_encoder: abi::RenderPassEncoder) {
    encode(render_pass_encoder, "wgpuRenderPassEncoderEndPipelineStatisticsQuery", |pass, _| pass.end_statistics())
}

/// Fills subresources of a texture with zeros. A null range is the whole texture.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuCommandEncoderClearTexture(
    command_encoder: abi::CommandEncoder,
    texture: abi::Texture,
    range: *const abi::ImageSubresourceRange,
) {
    encode(command_encoder, "wgpuCommandEncoderClearTexture", |encoder, context| {
        encoder.clear_texture(context, required(texture, "texture")?, &read::subresource_range(range)?)
    })
}
