//! Command encoders and command buffers.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{Encoder, Open, Output};
use crate::abi::{Extent3D, QueryType, TextureUsage};
use crate::model::{DataLayout, Identity, Kind, Ref, Result, TextureLocation, ViewDescriptor, invalid};
use crate::object::{Buffer, Invalid, Object, QuerySet, Texture, object};
use crate::runtime::{Context, Recording, TexelCopy};
use crate::validate;

pub type CommandEncoder = Encoder<Output>;
pub type Location<'a> = TextureLocation<Ref<'a, Texture>>;

impl Open for Output {
    const KIND: Kind = Kind::CommandEncoder;

    fn output(&mut self) -> &mut Output {
        self
    }
}

impl CommandEncoder {
    pub fn create(context: &Arc<Context>, label: &str) -> Self {
        Self::new(context, label, Ok(Output::new(context)), None)
    }

    /// # Safety
    /// No other thread is using the encoder.
    pub unsafe fn finish(&self, label: &str) -> Result<CommandBuffer> {
        // SAFETY: as promised by the caller.
        let (context, mut recording) = (self.context(), unsafe { self.close() }?.recording);
        context.gpu.finish(&mut recording)?;
        Ok(CommandBuffer {
            id: context.info.identity(Kind::CommandBuffer, label),
            recording: Mutex::new(Some(recording)),
            context: Arc::clone(context),
        })
    }
}

impl<S: Open> Invalid for Encoder<S> {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        let error = invalid!(
            "object/invalid",
            "{} is invalid, because its creation failed.",
            Identity::invalid(S::KIND, label)
        );
        Self::new(context, label, Err(error), None)
    }
}

impl Output {
    pub fn clear_buffer(&mut self, context: &Context, buffer: Ref<Buffer>, offset: u64, size: Option<u64>) -> Result {
        let size = buffer.size_from(offset, size);
        validate::buffer::write(&context.info, &buffer, offset, size)?;
        let buffer = self.recording.tracker.keep_buffer(buffer);
        self.recording.clear_buffer(buffer, offset..offset + size);
        Ok(())
    }

    pub fn write_buffer(&mut self, context: &Context, buffer: Ref<Buffer>, offset: u64, data: &[u8]) -> Result {
        validate::buffer::write(&context.info, &buffer, offset, data.len() as u64)?;
        let buffer = self.recording.tracker.keep_buffer(buffer);
        context.lock_queue()?.record_write(&mut self.recording, buffer, offset, data)
    }

    pub fn clear_texture(&mut self, context: &Context, texture: Ref<Texture>, range: &ViewDescriptor) -> Result {
        let (range, aspects) = validate::texture::clear(&context.info, &texture, range)?;
        let texture = self.recording.tracker.keep_texture(texture);
        self.recording.clear_texture(texture, range, aspects)
    }

    pub fn copy_buffer(
        &mut self,
        context: &Context,
        source: (Ref<Buffer>, u64),
        destination: (Ref<Buffer>, u64),
        size: Option<u64>,
    ) -> Result {
        let size = source.0.size_from(source.1, size);
        validate::buffer::copy(&context.info, (&source.0, source.1), (&destination.0, destination.1), size)?;
        let [source, destination] =
            [source, destination].map(|(buffer, offset)| (self.recording.tracker.keep_buffer(buffer), offset));
        self.recording.copy_buffer(source, destination, size);
        Ok(())
    }

    /// A copy between a buffer and a texture. `usage` is the texture's, and so gives the direction.
    pub fn copy_texels(
        &mut self,
        context: &Context,
        (buffer, layout): (Ref<Buffer>, DataLayout),
        location: Location,
        usage: TextureUsage,
        size: Extent3D,
    ) -> Result {
        let (region, layout) =
            validate::copy::texture_and_buffer(&context.info, &location, usage, &buffer, layout, size)?;
        let tracker = &mut self.recording.tracker;
        let copy = TexelCopy {
            buffer: tracker.keep_buffer(buffer),
            layout,
            texture: tracker.keep_texture(location.texture),
            region,
        };
        if usage == TextureUsage::COPY_DST {
            self.recording.copy_to_texture(copy)
        } else {
            self.recording.copy_from_texture(copy)
        }
    }

    pub fn copy_texture(
        &mut self,
        context: &Context,
        source: Location,
        destination: Location,
        size: Extent3D,
    ) -> Result {
        let [from, to] = validate::copy::textures(&context.info, &source, &destination, size)?;
        let [source, destination] =
            [source, destination].map(|location| self.recording.tracker.keep_texture(location.texture));
        self.recording.copy_texture(&context.gpu, (source, from), (destination, to))
    }

    pub fn write_timestamp(&mut self, context: &Context, set: Ref<QuerySet>, index: u32) -> Result {
        validate::query::write(&context.info, &set, QueryType::Timestamp, index)?;
        let queries = QuerySet::keep(set, &mut self.recording.tracker);
        self.recording.write_timestamp(queries, index);
        Ok(())
    }

    pub fn resolve_queries(
        &mut self,
        context: &Context,
        set: Ref<QuerySet>,
        first: u32,
        count: u32,
        destination: Ref<Buffer>,
        offset: u64,
    ) -> Result {
        validate::query::resolve(&context.info, &set, first, count, &destination, offset)?;
        let tracker = &mut self.recording.tracker;
        let (queries, destination) = (QuerySet::keep(set, tracker), tracker.keep_buffer(destination));
        self.recording.resolve_queries(
            &context.gpu,
            queries,
            set.kind == QueryType::Timestamp,
            first..first + count,
            destination,
            offset,
        )
    }
}

pub struct CommandBuffer {
    id: Identity,
    recording: Mutex<Option<Box<Recording>>>,
    context: Arc<Context>,
}

object!(CommandBuffer);

impl CommandBuffer {
    /// Uses the command buffer up, whether or not it can be submitted on this device.
    pub fn take(&self, context: &Context) -> Result<Box<Recording>> {
        let recording = self.recording.lock().take();
        validate::usable(&context.info, &self.id)?;
        recording.ok_or_else(|| invalid!("queue/already-submitted", "{} has already been passed to a submit.", self.id))
    }
}

impl Invalid for CommandBuffer {
    fn invalid(context: &Arc<Context>, label: &str) -> Self {
        Self {
            id: Identity::invalid(Kind::CommandBuffer, label),
            recording: Mutex::new(None),
            context: Arc::clone(context),
        }
    }
}

impl Drop for CommandBuffer {
    fn drop(&mut self) {
        self.recording.get_mut().take().into_iter().for_each(|recording| self.context.gpu.recycle(recording));
    }
}
