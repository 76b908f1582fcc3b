//! External textures.

use std::sync::Arc;

use wgt::BufferUses;

use super::{Invalid, TextureView, object};
use crate::abi::BufferUsage;
use crate::model::{
    BufferInfo, ExternalTextureDescriptor, ExternalTextureInfo, Identity, Kind, PlaneParameters, Ref, Result, ensure,
};
use crate::runtime::Context;
use crate::track::{self, State};
use crate::validate::{self, Checked};

pub struct ExternalTexture {
    info: ExternalTextureInfo,
    parts: Option<Planes>,
    context: Arc<Context>,
}

object!(ExternalTexture, ExternalTextureInfo, info);

pub(super) struct Planes {
    pub views: [Arc<TextureView>; 2],
    /// It also stands for the external texture at submit, so it has its name and its state.
    pub parameters: Arc<track::Buffer>,
}

/// A uniform buffer that never changes, and is freed only when it is dropped.
pub(super) fn parameter_buffer(context: &Context, id: Identity, values: PlaneParameters) -> Result<Arc<track::Buffer>> {
    let (gpu, size) = (&context.gpu, size_of::<PlaneParameters>() as u64);
    let (info, uses) =
        (BufferInfo { size, usage: BufferUsage::empty(), id }, BufferUses::MAP_WRITE | BufferUses::UNIFORM);
    let buffer = track::Buffer::with_uses(&gpu.device, &gpu.slots, info, "external texture", uses)?;
    // SAFETY: the buffer is not shared yet, and has room for the values.
    unsafe {
        buffer.zero_on_host(&gpu.device);
        buffer.write_on_host(&gpu.device, 0..size, |start| start.cast::<PlaneParameters>().write_unaligned(values));
    }
    Ok(Arc::new(buffer))
}

type Descriptor<'a> = ExternalTextureDescriptor<Ref<'a, TextureView>>;

impl ExternalTexture {
    pub fn create(context: &Arc<Context>, label: &str, desc: Descriptor) -> Result<Self> {
        Self::build(context, label, validate::external_texture::create(&context.info, desc)?)
    }

    fn build(context: &Arc<Context>, label: &str, desc: Checked<Descriptor>) -> Result<Self> {
        let (id, views) = (|| context.info.identity(Kind::ExternalTexture, label), desc.planes());
        let parameters = parameter_buffer(context, id(), desc.parameters(views.map(|view| view.size)))?;
        let parts = Some(Planes { views: views.map(|view| view.to_arc()), parameters });
        Ok(Self { info: ExternalTextureInfo { id: id() }, parts, context: Arc::clone(context) })
    }

    /// The texture has been validated.
    pub(super) fn planes(&self) -> &Planes {
        self.parts.as_ref().expect("a valid external texture has planes")
    }

    fn slot(&self) -> Result<&track::Slot> {
        validate::usable(&self.context.info, &self.id).map(|()| &self.planes().parameters.slot)
    }

    /// The planes are the program's, and stay as they are.
    pub fn destroy(&self) -> Result {
        self.context.lock_queue()?.withdraw(self.slot()?, State::DESTROYED)
    }

    pub fn expire(&self) -> Result {
        let (mut queue, slot) = (self.context.lock_queue()?, self.slot()?);
        track::available(slot, &self.id)?;
        queue.withdraw(slot, State::EXPIRED)
    }

    pub fn refresh(&self) -> Result {
        let (_queue, slot) = (self.context.lock_queue()?, self.slot()?);
        ensure!(!slot.state().contains(State::DESTROYED), "queue/destroyed", "{} has been destroyed.", self.id);
        slot.set(State::EXPIRED, false);
        Ok(())
    }
}

impl Invalid for ExternalTexture {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let info = ExternalTextureInfo { id: Identity::invalid(Kind::ExternalTexture, label) };
        Self { info, parts: None, context: Arc::clone(context) }
    }
}
