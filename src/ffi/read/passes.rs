//! Descriptors of passes, bundles and copies.

use super::*;
use crate::command::{Location, PassDescriptor};
use crate::ffi::handle::{optional, required};
use crate::model::{
    BundleDescriptor, ColorAttachment, DataLayout, DepthStencilAttachment, Ops, ReadOnly, Ref, TimestampWrites,
};
use crate::object::{Buffer, QuerySet, TextureView};

/// The specification's default.
const MAX_DRAW_COUNT: u64 = 50_000_000;

unsafe fn timestamp_writes<'a>(
    pointer: *const abi::PassTimestampWrites,
) -> Result<Option<TimestampWrites<Ref<'a, QuerySet>>>> {
    let Some(writes) = pointer.as_ref() else { return Ok(None) };
    no_chain(writes.next_in_chain)?;
    Ok(Some(TimestampWrites {
        query_set: required(writes.query_set, "timestampWrites.querySet")?,
        beginning: defined_u32(writes.beginning_of_pass_write_index),
        end: defined_u32(writes.end_of_pass_write_index),
    }))
}

pub unsafe fn compute_pass<'a>(
    pointer: *const abi::ComputePassDescriptor,
) -> Result<Option<TimestampWrites<Ref<'a, QuerySet>>>> {
    let desc = descriptor(pointer)?;
    no_chain(desc.next_in_chain)?;
    timestamp_writes(desc.timestamp_writes)
}

pub unsafe fn render_pass<'a>(pointer: *const abi::RenderPassDescriptor) -> Result<PassDescriptor<'a>> {
    let desc = descriptor(pointer)?;
    let limit = chain(desc.next_in_chain, &[SType::RenderPassMaxDrawCount])?.get::<abi::RenderPassMaxDrawCount>();
    let colors = slice(desc.color_attachments, desc.color_attachment_count, "colorAttachments")?;
    Ok(PassDescriptor {
        colors: colors.iter().map(|color| color_attachment(color)).collect::<Result<_>>()?,
        depth_stencil: desc
            .depth_stencil_attachment
            .as_ref()
            .map(|attachment| depth_stencil_attachment(attachment))
            .transpose()?,
        occlusion_query_set: optional(desc.occlusion_query_set),
        timestamp_writes: timestamp_writes(desc.timestamp_writes)?,
        max_draw_count: limit.map_or(MAX_DRAW_COUNT, |limit| limit.max_draw_count),
    })
}

fn ops(load: Raw<abi::LoadOp>, store: Raw<abi::StoreOp>) -> Result<Ops> {
    Ok(Ops { load: value(load)?, store: value(store)? })
}

unsafe fn color_attachment<'a>(
    color: &abi::RenderPassColorAttachment,
) -> Result<Option<ColorAttachment<Ref<'a, TextureView>>>> {
    no_chain(color.next_in_chain)?;
    let Some(view) = optional(color.view) else { return Ok(None) };
    Ok(Some(ColorAttachment {
        view,
        depth_slice: defined_u32(color.depth_slice),
        resolve_target: optional(color.resolve_target),
        ops: ops(color.load_op, color.store_op)?,
        clear_value: color.clear_value,
    }))
}

unsafe fn depth_stencil_attachment<'a>(
    attachment: &abi::RenderPassDepthStencilAttachment,
) -> Result<DepthStencilAttachment<Ref<'a, TextureView>>> {
    no_chain(attachment.next_in_chain)?;
    Ok(DepthStencilAttachment {
        view: required(attachment.view, "depthStencilAttachment.view")?,
        depth: ops(attachment.depth_load_op, attachment.depth_store_op)?,
        stencil: ops(attachment.stencil_load_op, attachment.stencil_store_op)?,
        depth_clear_value: attachment.depth_clear_value,
        stencil_clear_value: attachment.stencil_clear_value,
        read_only: ReadOnly { depth: attachment.depth_read_only != 0, stencil: attachment.stencil_read_only != 0 },
    })
}

pub unsafe fn bundle_encoder(desc: &abi::RenderBundleEncoderDescriptor) -> Result<BundleDescriptor> {
    no_chain(desc.next_in_chain)?;
    Ok(BundleDescriptor {
        colors: values(desc.color_formats, desc.color_format_count, "colorFormats")?,
        depth_stencil: value(desc.depth_stencil_format)?,
        sample_count: desc.sample_count,
        read_only: ReadOnly { depth: desc.depth_read_only != 0, stencil: desc.stencil_read_only != 0 },
    })
}

pub fn data_layout(layout: &abi::TexelCopyBufferLayout) -> DataLayout {
    DataLayout {
        offset: layout.offset,
        bytes_per_row: defined_u32(layout.bytes_per_row),
        rows_per_image: defined_u32(layout.rows_per_image),
    }
}

pub unsafe fn buffer_end<'a>(
    pointer: *const abi::TexelCopyBufferInfo,
    name: &str,
) -> Result<(Ref<'a, Buffer>, DataLayout)> {
    let end = pointee(pointer, name)?;
    Ok((required(end.buffer, "buffer")?, data_layout(&end.layout)))
}

pub unsafe fn texture_end<'a>(pointer: *const abi::TexelCopyTextureInfo, name: &str) -> Result<Location<'a>> {
    let end = pointee(pointer, name)?;
    let aspect = value_or(end.aspect, abi::TextureAspect::All)?;
    Ok(Location { texture: required(end.texture, "texture")?, mip_level: end.mip_level, origin: end.origin, aspect })
}
