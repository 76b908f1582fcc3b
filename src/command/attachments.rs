//! Adding a render pass's attachments to its usage scope, and what some of them need once it has ended.

use std::sync::Arc;

use smallvec::smallvec;
use wgt::TextureUses;

use crate::abi::{Color, Extent3D, Origin3D, StoreOp, TextureUsage};
use crate::backend::family;
use crate::model::{
    Aspects, ColorAttachment, DepthStencilAttachment, Kept, Ops, Ref, Region, Result, TextureDescriptor,
};
use crate::object::{Object, Texture, TextureView};
use crate::runtime::{self, Gpu, Optional, Recording, Step};
use crate::track::{self, Access, HasTexture, TextureUse};

/// WebGPU drops the higher bits of a stencil value, where some drivers would clamp it.
pub(super) const STENCIL_BITS: u32 = 0xff;

type RawView = Optional<family::TextureView>;

pub(super) enum FollowUp {
    /// A discarded slice of a 3D texture. It is only part of a subresource, so it cannot wait to be zeroed.
    ClearSlice { used: TextureUse, view: RawView, slice: u32, size: Extent3D },
    /// A resolve that went to a stand-in, because the driver would have missed its target.
    Copy { source: (Kept<track::Texture>, Region), destination: (Kept<track::Texture>, Region) },
}

impl FollowUp {
    pub fn record(self, gpu: &Gpu, recording: &mut Recording) -> Result {
        match self {
            Self::Copy { source, destination } => recording.copy_texture(gpu, source, destination),
            Self::ClearSlice { used, view, slice, size } => {
                let (mut pass, clear_value) =
                    (runtime::RenderPass::new(Extent3D { depth_or_array_layers: 1, ..size }, 1), Color::default());
                pass.colors = smallvec![Some(ColorAttachment {
                    view,
                    depth_slice: Some(slice),
                    resolve_target: None,
                    ops: Ops::CLEAR,
                    clear_value
                })];
                recording.tracker.use_texture(&used)?;
                let begin = recording.step(Step::BeginRenderPass(Box::new(pass)));
                recording.end_render_pass(begin, &mut []);
                Ok(())
            }
        }
    }
}

fn attach(recording: &mut Recording, view: &TextureView, access: Access) -> Result<TextureUse> {
    let used = TextureUse::new(recording.tracker.keep_texture(Ref::new(view.texture())), view.shape.range, access);
    recording.tracker.use_texture(&used).map(|()| used)
}

pub(super) fn color(
    recording: &mut Recording,
    color: &ColorAttachment<Ref<TextureView>>,
    follow_ups: &mut Vec<FollowUp>,
) -> Result<ColorAttachment<RawView>> {
    let ColorAttachment { view, depth_slice, resolve_target, ops, clear_value } = *color;
    let tracked_as = if depth_slice.is_some() { Ops::KEEP } else { ops };
    let used = attach(recording, &view, Access::attachment(TextureUses::COLOR_TARGET, Aspects::COLOR, tracked_as))?;
    if let (Some(slice), StoreOp::Discard) = (depth_slice, ops.store) {
        follow_ups.push(FollowUp::ClearSlice { used, view: view.raw, slice, size: view.size });
    }
    let resolve_target = resolve_target.map(|target| resolve(recording, &target, follow_ups)).transpose()?;
    Ok(ColorAttachment { view: view.raw, depth_slice, resolve_target, ops, clear_value })
}

fn resolve(recording: &mut Recording, target: &TextureView, follow_ups: &mut Vec<FollowUp>) -> Result<RawView> {
    let (context, access) = (target.context(), Access::overwrite(TextureUses::COLOR_TARGET, Aspects::COLOR));
    let used = attach(recording, target, access)?;
    let (mip_level, layer) = (used.range.mips.start, used.range.layers.start);
    if (mip_level, layer) == (0, 0) || !context.gpu.device.adapter.workarounds.resolves_to_first_subresource {
        return Ok(target.raw);
    }
    let (usage, size) = (
        TextureUsage::RENDER_ATTACHMENT | TextureUsage::COPY_SRC,
        Extent3D { depth_or_array_layers: 1, ..target.size },
    );
    let desc = TextureDescriptor {
        usage,
        size,
        format: target.shape.format,
        mip_level_count: 1,
        ..used.texture.info.desc.clone()
    };
    let stand_in = Arc::new(Texture::create(context, "", desc)?);
    let (shape, kept) = (stand_in.desc.attachment(0, 0), recording.tracker.keep_texture(Ref::new(&stand_in)));
    recording.tracker.use_texture(&TextureUse::new(kept, shape.range, access))?;
    let region = |mip_level, z| Region { mip_level, origin: Origin3D { x: 0, y: 0, z }, size, aspects: Aspects::COLOR };
    follow_ups
        .push(FollowUp::Copy { source: (kept, region(0, 0)), destination: (used.texture, region(mip_level, layer)) });
    // SAFETY: nobody else has the stand-in, so nobody can destroy it.
    unsafe { stand_in.texture().view(&context.gpu.device, &shape) }.map(Some)
}

pub(super) fn depth_stencil(
    recording: &mut Recording,
    attachment: &DepthStencilAttachment<Ref<TextureView>>,
) -> Result<(DepthStencilAttachment<RawView>, TextureUses)> {
    let DepthStencilAttachment { view, depth, stencil, depth_clear_value, stencil_clear_value, read_only } =
        *attachment;
    let aspects = view.shape.aspects;
    // Backends have no layouts for one aspect alone, so an aspect that is missing follows the other.
    let writes = |aspect, ops: Ops, other: Ops| (if aspects.contains(aspect) { ops } else { other }) != Ops::ABSENT;
    let depth_use =
        if writes(Aspects::DEPTH, depth, stencil) { TextureUses::DEPTH_WRITE } else { TextureUses::DEPTH_READ };
    let stencil_use =
        if writes(Aspects::STENCIL, stencil, depth) { TextureUses::STENCIL_WRITE } else { TextureUses::STENCIL_READ };
    let access = Access::attachment(depth_use, aspects & Aspects::DEPTH, depth).with(Access::attachment(
        stencil_use,
        aspects & Aspects::STENCIL,
        stencil,
    ));
    attach(recording, &view, access)?;
    let stencil_clear_value = stencil_clear_value & STENCIL_BITS;
    let depth_clear_value = if depth_clear_value.is_nan() { 0.0 } else { depth_clear_value.clamp(0.0, 1.0) };
    Ok((
        DepthStencilAttachment { view: view.raw, depth, stencil, depth_clear_value, stencil_clear_value, read_only },
        access.uses,
    ))
}
