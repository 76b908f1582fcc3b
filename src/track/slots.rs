//! Dense indices for a device's objects, each with one word of state.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::*};
use std::sync::{Arc, OnceLock};

use bitflags::bitflags;
use parking_lot::Mutex;

bitflags! {
    /// The low half holds a buffer's last use on the queue.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct State: u32 {
        const USES = 0xffff;
        const READS = wgt::BufferUses::INCLUSIVE.bits() as u32;
        /// A buffer whose memory is yet to be zeroed.
        const FRESH = 1 << 16;
        /// A buffer that the host can see, and so must know its last submission.
        const MAPPABLE = 1 << 17;
        /// Mapped, or waiting to be.
        const MAPPED = 1 << 18;
        const DESTROYED = 1 << 19;
        /// The parameters of an external texture whose frame has gone, until it is refreshed.
        const EXPIRED = 1 << 20;
        const WITHDRAWN = Self::MAPPED.bits() | Self::DESTROYED.bits() | Self::EXPIRED.bits();
    }
}

/// States are kept in pages, which never move, so that reading one takes no lock.
const PAGE: usize = 1 << 16;
const PAGES: usize = 1 << 10;

pub struct Slots {
    pages: [OnceLock<Box<[AtomicU32; PAGE]>>; PAGES],
    /// The indices that have been given back, and how many have ever been given out.
    free: Mutex<(Vec<u32>, u32)>,
    /// How many times a resource in use has been mapped or destroyed.
    withdrawals: AtomicU64,
}

impl Default for Slots {
    fn default() -> Self {
        Self { pages: [const { OnceLock::new() }; PAGES], free: Default::default(), withdrawals: AtomicU64::new(0) }
    }
}

impl Slots {
    /// Panics, and so loses the device, past 67 million objects.
    pub fn take(self: &Arc<Self>, state: State) -> Slot {
        let (free, count) = &mut *self.free.lock();
        let index = free.pop().unwrap_or_else(|| {
            self.pages[*count as usize / PAGE].get_or_init(bytemuck::zeroed_box);
            std::mem::replace(count, *count + 1)
        });
        self.set(index, state);
        Slot { index, slots: Arc::clone(self) }
    }

    #[inline(always)]
    fn word(&self, index: u32) -> &AtomicU32 {
        &self.pages[index as usize / PAGE % PAGES].get().expect("the index has been given out")[index as usize % PAGE]
    }

    pub fn withdrawals(&self) -> u64 {
        self.withdrawals.load(Acquire)
    }

    #[inline]
    pub fn get(&self, index: u32) -> State {
        State::from_bits_retain(self.word(index).load(Relaxed))
    }

    /// Once an object is shared, its state changes only under the queue's lock.
    #[inline]
    pub fn set(&self, index: u32, state: State) {
        self.word(index).store(state.bits(), Relaxed);
    }
}

pub struct Slot {
    pub index: u32,
    slots: Arc<Slots>,
}

impl Slot {
    pub fn state(&self) -> State {
        self.slots.get(self.index)
    }

    /// Needs the queue's lock.
    pub fn set(&self, flags: State, on: bool) {
        self.slots.set(self.index, if on { self.state() | flags } else { self.state() - flags });
    }

    /// Marks a resource that recordings may already use as mapped or destroyed. Needs the queue's lock.
    pub fn withdraw(&self, reason: State) {
        self.set(reason, true);
        self.slots.withdrawals.fetch_add(1, Release);
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.slots.free.lock().0.push(self.index);
    }
}

/// A hal object that `Destroy` frees while handles to it remain.
///
/// Reading it takes no lock of its own. A reader must have seen the resource not `DESTROYED`, either under the queue's
/// lock or under the queue's hold on reclaiming, and still have that lock or hold.
pub struct Reclaimable<T>(UnsafeCell<Option<T>>);

// SAFETY: the one mutation, `take`, excludes all readers.
unsafe impl<T: Send + Sync> Sync for Reclaimable<T> {}

impl<T> Reclaimable<T> {
    pub fn new(value: Option<T>) -> Self {
        Self(UnsafeCell::new(value))
    }

    /// # Safety
    /// The caller is a reader as described above.
    #[inline(always)]
    pub unsafe fn get(&self) -> &T {
        // SAFETY: as promised by the caller.
        unsafe { &*self.0.get() }.as_ref().expect("a resource in use is valid and not reclaimed")
    }

    /// # Safety
    /// The resource is marked `DESTROYED`, and every reader from before that has finished; or it is being dropped.
    pub unsafe fn take(&self) -> Option<T> {
        // SAFETY: as promised by the caller.
        unsafe { &mut *self.0.get() }.take()
    }
}
