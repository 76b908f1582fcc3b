//! Devices and their queues.

use std::sync::Arc;

use super::Adapter;
use crate::abi::{Extent3D, TextureUsage};
use crate::command::{CommandBuffer, Location};
use crate::model::{DataLayout, Identity, Kind, Ref, Result};
use crate::object::{Buffer, Object, object};
use crate::runtime::{Callback, Context, FutureId, Recordings, Trigger};
use crate::validate;

pub struct Device {
    pub adapter: Arc<Adapter>,
    pub queue: Arc<Queue>,
    context: Arc<Context>,
}

impl Device {
    pub(super) fn new(adapter: Arc<Adapter>, context: Arc<Context>, queue_label: &str) -> Self {
        let queue = Queue { id: context.info.identity(Kind::Queue, queue_label), context: Arc::clone(&context) };
        Self { adapter, queue: Arc::new(queue), context }
    }
}

impl Object for Device {
    fn id(&self) -> &Identity {
        &self.context.info.id
    }

    fn context(&self) -> &Arc<Context> {
        &self.context
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.context.destroy();
        self.context.events.compilers.join(&self.context.jobs);
    }
}

pub struct Queue {
    id: Identity,
    context: Arc<Context>,
}

object!(Queue);

impl Queue {
    /// Every command buffer is used up, even if the submit fails. Returns the number of the submission.
    pub fn submit<'a>(&self, buffers: impl Iterator<Item = Result<Ref<'a, CommandBuffer>>>) -> Result<u64> {
        let (mut recordings, mut outcome) = (Recordings::new(), Ok(()));
        for buffer in buffers {
            outcome = outcome
                .and(buffer.and_then(|buffer| buffer.take(&self.context)).map(|recording| recordings.push(recording)));
        }
        outcome.and_then(|()| self.context.submit(recordings))
    }

    pub fn write_buffer(&self, buffer: Ref<Buffer>, offset: u64, data: &[u8]) -> Result {
        validate::buffer::write(&self.context.info, &buffer, offset, data.len() as u64)?;
        self.context.lock_queue()?.write_buffer(buffer, offset, data)
    }

    pub fn write_texture(&self, location: Location, data: &[u8], layout: DataLayout, size: Extent3D) -> Result {
        let (region, layout) = validate::copy::texture_and_data(
            &self.context.info,
            &location,
            TextureUsage::COPY_DST,
            layout,
            data.len() as u64,
            size,
        )?;
        self.context.lock_queue()?.write_texture(location.texture, region, data, layout)
    }

    /// A lost device has no work left, so its futures complete too.
    pub fn on_submitted_work_done(&self, callback: Callback<()>) -> FutureId {
        let flushed = self.context.lock_queue().and_then(|mut queue| queue.flush());
        let serial = flushed.map_err(|error| self.context.report(error)).unwrap_or(0);
        self.context.events.add(Trigger::Queue(Arc::clone(&self.context), serial), callback)
    }
}
