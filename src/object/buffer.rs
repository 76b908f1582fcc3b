//! Buffers.

use std::sync::Arc;

use parking_lot::Mutex;

use super::{MapState, object};
use crate::model::{BufferDescriptor, BufferInfo, Identity, Kind, Ref, Result};
use crate::runtime::{Context, Reclaim};
use crate::track::{self, HasBuffer, Slot};
use crate::validate::{self, Checked};

#[repr(C)]
pub struct Buffer {
    pub(super) memory: track::Buffer,
    pub(super) map: Mutex<MapState>,
    pub(super) context: Arc<Context>,
}

object!(Buffer, BufferInfo, memory.info);

impl Buffer {
    pub fn create(context: &Arc<Context>, label: &str, desc: BufferDescriptor) -> Result<Self> {
        Self::build(context, label, validate::buffer::create(&context.info, desc)?)
    }

    fn build(context: &Arc<Context>, label: &str, desc: Checked<BufferDescriptor>) -> Result<Self> {
        let info = BufferInfo { size: desc.size, usage: desc.usage, id: context.info.identity(Kind::Buffer, label) };
        let gpu = &context.gpu;
        let memory = match gpu.spares.buffers.take(&(desc.size, desc.usage), desc.size) {
            Some(spare) => track::Buffer::from_spare(&gpu.slots, info, spare),
            None => track::Buffer::new(&gpu.device, &gpu.slots, info, label)?,
        };
        Ok(Self::new(context, memory))
    }

    pub fn invalid(context: &Arc<Context>, label: &str, desc: BufferDescriptor) -> Self {
        let info = BufferInfo { size: desc.size, usage: desc.usage, id: Identity::invalid(Kind::Buffer, label) };
        Self::new(context, track::Buffer::invalid(&context.gpu.slots, info))
    }

    fn new(context: &Arc<Context>, memory: track::Buffer) -> Self {
        Self { memory, map: Default::default(), context: Arc::clone(context) }
    }

    pub fn destroy(this: Ref<Self>) -> Result {
        // The lock keeps another thread from mapping the buffer in between.
        let mut map = this.map.lock();
        let aborted = map.abandon();
        let destroyed = this.context.lock_queue().and_then(|mut queue| queue.destroy(this.to_arc()));
        drop(map);
        aborted.into_iter().for_each(|future| this.context.events.signal(future));
        destroyed.map(|()| this.context.collect())
    }
}

impl HasBuffer for Buffer {
    #[inline(always)]
    fn buffer(&self) -> &track::Buffer {
        &self.memory
    }
}

impl Reclaim for Buffer {
    fn slot(&self) -> &Slot {
        &self.memory.slot
    }

    unsafe fn reclaim(&self) {
        // SAFETY: as promised by the caller.
        if let Some(spare) = unsafe { self.memory.take_memory() } {
            self.context.gpu.spares.buffers.put((self.size, self.usage), self.size, spare);
        }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: nothing else has the buffer, and so no submission that is still running.
        unsafe { self.reclaim() }
    }
}
