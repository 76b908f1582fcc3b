//! All that a recording does to each resource, and how that joins the work submitted before it.

use std::any::Any;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use wgt::BufferUses;

use super::entries::{BufferEntry, TextureEntry};
use super::{BufferBarrier, Fixups, Slot, Slots, State, Texture, Zeroing, buffer_transition};
use crate::backend::Device;
use crate::model::{Error, Identity, Kept, Result, invalid, prefetch_counts};

#[derive(Default)]
pub struct Uses {
    pub(super) buffers: Vec<BufferEntry>,
    pub(super) textures: Vec<TextureEntry>,
    /// The owners of everything that a `Kept` in this recording points to.
    pub(super) owners: Vec<Arc<dyn Any + Send + Sync>>,
    /// The count of withdrawals when every resource was last seen to be available.
    checked_at: Option<u64>,
}

impl Uses {
    pub fn clear(&mut self) {
        self.buffers.clear();
        self.textures.clear();
        self.checked_at = None;
        // Each release is an atomic operation, which waits for its cache line and lets no later load start.
        let mut owners = self.owners.drain(..);
        while let Some(owner) = owners.next() {
            owners.as_slice().get(16).inspect(|ahead| prefetch_counts(Arc::as_ptr(ahead).addr()));
            drop(owner);
        }
    }

    /// No resource is mapped or destroyed. Asking again is free until some resource of the device has become so.
    pub fn check(&mut self, slots: &Slots) -> Result {
        let withdrawals = slots.withdrawals();
        if self.checked_at != Some(withdrawals) {
            let is_withdrawn = |index| slots.get(index).intersects(State::WITHDRAWN);
            if let Some(entry) = self.buffers.iter().find(|entry| is_withdrawn(entry.index)) {
                return Err(unavailable(&entry.buffer.info.id, slots.get(entry.index)));
            }
            if let Some(entry) = self.textures.iter().find(|entry| is_withdrawn(entry.index)) {
                return Err(unavailable(&entry.texture.info.id, State::DESTROYED));
            }
            self.checked_at = Some(withdrawals);
        }
        Ok(())
    }

    pub fn surface_textures(&self) -> impl Iterator<Item = Kept<Texture>> {
        self.textures.iter().map(|entry| entry.texture).filter(|texture| texture.is_from_surface)
    }

    /// Moves the resources' states on the queue past this recording, and lists what must run before it.
    ///
    /// # Safety
    /// The queue is locked, and has just checked that every resource is available.
    pub unsafe fn settle(&self, device: &Device, slots: &Slots, serial: u64, fixups: &mut Fixups) {
        for entry in &self.buffers {
            let state = slots.get(entry.index);
            let ready = State::READS.contains(state) && last_use(state).contains(entry.first);
            if (entry.writes || !ready) && !entry.first.is_empty() {
                // SAFETY: as promised by the caller.
                slots.set(entry.index, unsafe { entry.settle(device, state, serial, fixups) });
            }
        }
        for TextureEntry { texture, histories, .. } in &self.textures {
            let mut settled = texture.settled.lock();
            histories.for_each(|range, history| {
                if !history.first.is_empty() {
                    settled.update(range, |range, state| {
                        fixups.move_texture(*texture, range, state.uses, history.first, history.needed - state.valid);
                        state.uses = history.last;
                        state.valid = (state.valid | history.valid) - history.discarded;
                    });
                }
            });
        }
    }
}

fn last_use(state: State) -> BufferUses {
    BufferUses::from_bits_retain(state.bits() as u16)
}

impl BufferEntry {
    #[inline(never)]
    unsafe fn settle(&self, device: &Device, state: State, serial: u64, fixups: &mut Fixups) -> State {
        let (buffer, mut from) = (self.buffer, last_use(state));
        if state.contains(State::MAPPABLE) {
            buffer.last_use.store(serial, Relaxed);
        }
        if state.contains(State::FRESH) {
            let start = if self.overwritten { buffer.info.size & !3 } else { 0 };
            if start < buffer.allocated && state.contains(State::MAPPABLE) {
                // SAFETY: the queue is locked, and the buffer is available.
                unsafe { buffer.zero_on_host(device) };
            } else if start < buffer.allocated {
                fixups.zeroings.push(Zeroing::Buffer(buffer, start..buffer.allocated));
                from = BufferUses::COPY_DST;
            }
        }
        // The recording's own barriers start from exactly its first use; if it has none, reads can add up.
        let to = if self.writes { Some(self.first) } else { buffer_transition(from, self.first) };
        // A buffer that nothing has used needs no barrier; DX12 promotes it from the common state by itself.
        if let Some(to) = to.filter(|_| !from.is_empty()) {
            fixups.buffers.push(BufferBarrier { buffer, from, to });
        }
        let last = if self.writes { self.last } else { to.unwrap_or(from) };
        state & State::MAPPABLE | State::from_bits_retain(last.bits().into())
    }
}

/// The queue may use this resource. The answer holds for as long as the queue is locked.
pub fn available(slot: &Slot, id: &Identity) -> Result {
    if slot.state().intersects(State::WITHDRAWN) { Err(unavailable(id, slot.state())) } else { Ok(()) }
}

#[cold]
fn unavailable(id: &Identity, state: State) -> Error {
    if state.contains(State::DESTROYED) {
        invalid!("queue/destroyed", "{id} has been destroyed.")
    } else if state.contains(State::EXPIRED) {
        invalid!("queue/expired", "{id} has expired.")
    } else {
        invalid!("queue/mapped", "{id} is mapped, or waiting to be.")
    }
}
