//! A texture's memory and views, as tracking sees them.

use std::borrow::Borrow;
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use wgt::TextureUses;

use super::runs::Runs;
use super::{Reclaimable, Slot, Slots, State};
use crate::abi::{LoadOp, StoreOp, TextureDimension, TextureUsage};
use crate::backend::{Any, Backend, Device, Raw, convert, family, with_backend};
use crate::model::{Aspects, Kept, Ops, Result, Subresources, TextureDescriptor, TextureInfo, ViewShape};

pub enum Image {
    Owned(Raw<family::Texture>),
    /// Lent by a surface, which takes it back to present it.
    Surface(Any<family::SurfaceTexture>),
}

type Views = FxHashMap<ViewShape, Box<Raw<family::TextureView>>>;

/// An image that belongs to no texture, with its views and the uses that it was left in.
pub struct SpareTexture {
    views: Views,
    image: Image,
    settled: Runs<Settled>,
}

pub struct Texture {
    pub slot: Slot,
    pub info: TextureInfo,
    /// Equal views share one hal object. They belong to the texture because they pin its memory on Metal and DX12.
    views: Mutex<Views>,
    pub image: Reclaimable<Image>,
    pub is_from_surface: bool,
    /// The use that samples this texture.
    pub sampled: TextureUses,
    /// The use that zeroes it: a render pass if that is possible, and otherwise a copy.
    pub zeroed_by: TextureUses,
    /// The state after all submitted work.
    pub(super) settled: Mutex<Runs<Settled>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Settled {
    pub uses: TextureUses,
    /// The aspects that hold what the program wrote, or zeroes.
    pub valid: Aspects,
}

/// An object that owns a tracked texture.
pub trait HasTexture: Send + Sync + 'static {
    fn texture(&self) -> &Texture;
}

impl Texture {
    /// The descriptor has been validated.
    pub fn allocate(device: &Arc<Device>, label: &str, desc: &TextureDescriptor) -> Result<Image> {
        let mut uses = Self::uses(desc);
        if device.adapter.workarounds.resolves_to_first_subresource && desc.mip_level_count * desc.layer_count() > 1 {
            uses |= TextureUses::COPY_DST;
        }
        device.create_texture(label, desc, uses).map(Image::Owned)
    }

    /// The uses to create a texture with: its own, and the one that zeroes it.
    fn uses(desc: &TextureDescriptor) -> TextureUses {
        let zeroing = if Self::zeroed_by(desc) == TextureUses::COPY_DST {
            TextureUsage::COPY_DST
        } else {
            TextureUsage::RENDER_ATTACHMENT
        };
        convert::texture_uses(desc.usage | zeroing, desc.format)
    }

    fn zeroed_by(desc: &TextureDescriptor) -> TextureUses {
        if !desc.format.info().is_color() {
            TextureUses::DEPTH_WRITE | TextureUses::STENCIL_WRITE
        } else if desc.usage.contains(TextureUsage::RENDER_ATTACHMENT) && desc.dimension == TextureDimension::D2 {
            TextureUses::COLOR_TARGET
        } else {
            TextureUses::COPY_DST
        }
    }

    /// An invalid texture has no image.
    pub fn new(device: &Device, slots: &Arc<Slots>, info: TextureInfo, image: Option<Image>) -> Self {
        let desc = &info.desc;
        let is_from_surface = matches!(image, Some(Image::Surface(_)));
        // One scope may both sample a texture and read it as storage. Vulkan then needs the general layout, and
        // a descriptor names its layout in advance, so such a texture is always sampled in that one.
        let general =
            desc.usage.contains(TextureUsage::STORAGE_BINDING) && device.native_backend() == wgt::Backend::Vulkan;
        let all = if image.is_some() { desc.all_subresources() } else { Subresources::default() };
        Self {
            slot: slots.take(State::empty()),
            views: Default::default(),
            image: Reclaimable::new(image),
            is_from_surface,
            sampled: if general {
                TextureUses::RESOURCE | TextureUses::STORAGE_READ_ONLY
            } else {
                TextureUses::RESOURCE
            },
            zeroed_by: if is_from_surface { TextureUses::COLOR_TARGET } else { Self::zeroed_by(desc) },
            settled: Mutex::new(Runs::new(all, Settled { uses: TextureUses::UNINITIALIZED, valid: Aspects::empty() })),
            info,
        }
    }

    /// The image came from a texture with the same descriptor. What it holds is never seen.
    pub fn from_spare(device: &Device, slots: &Arc<Slots>, info: TextureInfo, spare: SpareTexture) -> Self {
        let SpareTexture { views, image, mut settled } = spare;
        settled.update_all(|_, state| state.valid = Aspects::empty());
        Self { views: Mutex::new(views), settled: Mutex::new(settled), ..Self::new(device, slots, info, Some(image)) }
    }

    /// Gives up the views, and the image unless it is a surface's, which takes it back itself.
    ///
    /// # Safety
    /// As for [`Reclaimable::take`], and the GPU is done with the texture.
    pub unsafe fn take_memory(&self) -> Option<SpareTexture> {
        let views = std::mem::take(&mut *self.views.lock());
        // SAFETY: as promised by the caller.
        let image = if self.is_from_surface { None } else { unsafe { self.image.take() } }?;
        Some(SpareTexture { views, image, settled: self.settled.lock().clone() })
    }

    /// # Safety
    /// As for [`Reclaimable::get`].
    pub unsafe fn raw<A: Backend>(&self) -> &A::Texture {
        // SAFETY: as promised by the caller.
        match unsafe { self.image.get() } {
            Image::Owned(raw) => A::get(raw),
            Image::Surface(raw) => A::get(raw).borrow(),
        }
    }

    /// The hal view with this shape, which is good for as long as the image is.
    ///
    /// # Safety
    /// As for [`Reclaimable::get`]; the shape fits the texture and has some use.
    pub unsafe fn view(&self, device: &Arc<Device>, shape: &ViewShape) -> Result<Kept<Raw<family::TextureView>>> {
        let mut views = self.views.lock();
        if !views.contains_key(shape) {
            // SAFETY: as promised by the caller.
            let raw = with_backend!(device.backend(), |A| unsafe {
                device.create_view::<A>(self.raw::<A>(), self.info.desc.format, shape)
            })?;
            views.insert(*shape, Box::new(raw));
        }
        // SAFETY: the box is given up only by `take_memory`, which readers exclude.
        Ok(unsafe { Kept::new(&views[shape]) })
    }
}

/// How a scope or a copy touches some subresources.
#[derive(Clone, Copy, PartialEq)]
pub struct Access {
    pub uses: TextureUses,
    /// The aspects whose earlier contents can show afterwards.
    pub reads: Aspects,
    /// The aspects that are written in full.
    pub overwrites: Aspects,
    /// The aspects that must read as zero afterwards, though nothing zeroes them yet.
    pub discards: Aspects,
}

impl Access {
    pub const NONE: Self = Self::read(TextureUses::empty(), Aspects::empty());

    pub const fn read(uses: TextureUses, aspects: Aspects) -> Self {
        Self { uses, reads: aspects, overwrites: Aspects::empty(), discards: Aspects::empty() }
    }

    pub fn overwrite(uses: TextureUses, aspects: Aspects) -> Self {
        Self { uses, overwrites: aspects, ..Self::NONE }
    }

    pub fn attachment(uses: TextureUses, aspect: Aspects, ops: Ops) -> Self {
        let loaded = if ops.load == LoadOp::Clear { Self::overwrite(uses, aspect) } else { Self::read(uses, aspect) };
        Self { discards: if ops.store == StoreOp::Discard { aspect } else { Aspects::empty() }, ..loaded }
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            uses: self.uses | other.uses,
            reads: self.reads | other.reads,
            overwrites: self.overwrites | other.overwrites,
            discards: self.discards | other.discards,
        }
    }

    /// Whether one scope may hold all these uses of a subresource.
    pub(super) fn is_consistent(self) -> bool {
        let uses = self.uses;
        (!uses.intersects(TextureUses::EXCLUSIVE) || uses.bits().is_power_of_two())
            && !uses.contains(TextureUses::DEPTH_WRITE | TextureUses::DEPTH_SAMPLED)
            && !uses.contains(TextureUses::STENCIL_WRITE | TextureUses::STENCIL_SAMPLED)
    }

    /// The uses without the marks that tell which aspect is sampled, which hal has no meaning for.
    pub(super) fn native_uses(self) -> TextureUses {
        self.uses - TextureUses::DEPTH_SAMPLED - TextureUses::STENCIL_SAMPLED
    }
}

#[derive(Clone, Copy)]
pub struct TextureUse {
    pub texture: Kept<Texture>,
    pub index: u32,
    pub range: Subresources,
    pub access: Access,
}

impl TextureUse {
    pub fn new(texture: Kept<Texture>, range: Subresources, access: Access) -> Self {
        Self { texture, index: texture.slot.index, range, access }
    }
}
