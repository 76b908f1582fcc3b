//! Textures and their views.

use std::sync::Arc;

use super::{Invalid, object};
use crate::abi::{Extent3D, TextureFormat, TextureUsage, TextureViewDimension};
use crate::backend::{convert, family};
use crate::model::{
    Aspects, Identity, Kind, NO_SWIZZLE, Ref, Result, TextureDescriptor, TextureInfo, ViewDescriptor, ViewInfo,
    ViewShape,
};
use crate::runtime::{Context, Optional, Reclaim, TextureKey};
use crate::track::{self, HasTexture, Image, Slot, State};
use crate::validate::{self, Checked};

pub struct Texture {
    memory: track::Texture,
    context: Arc<Context>,
}

object!(Texture, TextureInfo, memory.info);

impl Texture {
    pub fn create(context: &Arc<Context>, label: &str, desc: TextureDescriptor) -> Result<Self> {
        let desc = validate::texture::create(&context.info, desc)?;
        let gpu = &context.gpu;
        let Some(spare) = gpu.spares.textures.take(&TextureKey::new(&desc), desc.bytes()) else {
            return Ok(Self::with_image(context, label, &desc, track::Texture::allocate(&gpu.device, label, &desc)?));
        };
        let info = TextureInfo { id: context.info.identity(Kind::Texture, label), desc: desc.into_inner() };
        Ok(Self {
            memory: track::Texture::from_spare(&gpu.device, &gpu.slots, info, spare),
            context: Arc::clone(context),
        })
    }

    pub fn with_image(context: &Arc<Context>, label: &str, desc: &Checked<TextureDescriptor>, image: Image) -> Self {
        Self::new(context, context.info.identity(Kind::Texture, label), TextureDescriptor::clone(desc), Some(image))
    }

    pub fn invalid(context: &Arc<Context>, label: &str, desc: TextureDescriptor) -> Self {
        Self::new(context, Identity::invalid(Kind::Texture, label), desc, None)
    }

    fn new(context: &Arc<Context>, id: Identity, desc: TextureDescriptor, image: Option<Image>) -> Self {
        let memory = track::Texture::new(&context.gpu.device, &context.gpu.slots, TextureInfo { id, desc }, image);
        Self { memory, context: Arc::clone(context) }
    }

    /// Null unless the backend is Metal, and the texture is valid, not destroyed and not a surface's.
    pub fn metal_texture(&self) -> *mut std::ffi::c_void {
        let _hold = self.context.gpu.hold();
        let intact = validate::usable(&self.context.info, &self.id).and(track::available(&self.memory.slot, &self.id));
        // SAFETY: the texture was just seen intact, under the hold.
        match intact.map(|()| unsafe { self.memory.image.get() }) {
            Ok(Image::Owned(raw)) => crate::backend::metal_texture(raw),
            _ => std::ptr::null_mut(),
        }
    }

    pub fn destroy(this: Ref<Self>) -> Result {
        this.context.lock_queue()?.destroy(this.to_arc())?;
        this.context.collect();
        Ok(())
    }
}

impl HasTexture for Texture {
    fn texture(&self) -> &track::Texture {
        &self.memory
    }
}

impl Reclaim for Texture {
    fn slot(&self) -> &Slot {
        &self.memory.slot
    }

    unsafe fn reclaim(&self) {
        // SAFETY: as promised by the caller.
        if let Some(spare) = unsafe { self.memory.take_memory() } {
            self.context.gpu.spares.textures.put(TextureKey::new(&self.desc), self.desc.bytes(), spare);
        }
    }
}

impl Drop for Texture {
    fn drop(&mut self) {
        // SAFETY: nothing else has the texture, and so no submission that is still running.
        unsafe { self.reclaim() }
    }
}

pub struct TextureView {
    info: ViewInfo,
    /// Owned by the texture. Absent too if nothing can be done with a view of this shape.
    pub raw: Optional<family::TextureView>,
    texture: Option<Arc<Texture>>,
    context: Arc<Context>,
}

object!(TextureView, ViewInfo, info);

impl TextureView {
    pub fn create(texture: Ref<Texture>, label: &str, desc: &ViewDescriptor) -> Result<Self> {
        Self::build(texture, label, validate::texture::create_view(&texture.context.info, &texture, desc)?)
    }

    fn build(texture: Ref<Texture>, label: &str, shape: Checked<ViewShape>) -> Result<Self> {
        let (context, desc) = (&texture.context, &texture.desc);
        let _hold = context.gpu.hold();
        let usable = !texture.memory.slot.state().contains(State::DESTROYED) && !convert::view_uses(&shape).is_empty();
        // SAFETY: the texture was just seen intact, under the hold.
        let raw = usable.then(|| unsafe { texture.memory.view(&context.gpu.device, &shape) }).transpose()?;
        let info = ViewInfo {
            id: context.info.identity(Kind::TextureView, label),
            shape: *shape,
            texture_key: texture.memory.slot.index as usize,
            texture_format: desc.format,
            sample_count: desc.sample_count,
            size: desc.mip_size(shape.range.mips.start),
        };
        Ok(Self { info, raw, texture: Some(texture.to_arc()), context: Arc::clone(context) })
    }

    /// The view has been validated.
    pub fn texture(&self) -> &Arc<Texture> {
        self.texture.as_ref().expect("a valid view has a texture")
    }
}

impl Invalid for TextureView {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let shape = ViewShape {
            format: TextureFormat::Undefined,
            dimension: TextureViewDimension::Undefined,
            range: Default::default(),
            aspects: Aspects::empty(),
            usage: TextureUsage::empty(),
            swizzle: NO_SWIZZLE,
        };
        let id = Identity::invalid(Kind::TextureView, label);
        let info = ViewInfo {
            id,
            shape,
            texture_key: 0,
            texture_format: shape.format,
            sample_count: 0,
            size: Extent3D::default(),
        };
        Self { info, raw: None, texture: None, context: Arc::clone(context) }
    }
}
