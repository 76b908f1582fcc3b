//! A buffer's memory, as tracking sees it.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use wgt::BufferUses;

use super::{Reclaimable, Slot, Slots, State};
use crate::abi::BufferUsage;
use crate::backend::{BufferToken, Device, HostMemory, Raw, convert, family};
use crate::model::{BufferInfo, Identity, Kept, Kind, Result};

/// The fields that setting a vertex or index buffer reads come first.
#[repr(C)]
pub struct Buffer {
    pub slot: Slot,
    pub token: BufferToken,
    pub info: BufferInfo,
    /// Boxed so that the token stays good, and the buffer small.
    pub raw: Reclaimable<Box<Raw<family::Buffer>>>,
    /// The size with padding, all of which gets zeroed.
    pub allocated: u64,
    pub host: Option<HostMemory>,
    /// Of a mappable buffer: the last submission that used it.
    pub last_use: AtomicU64,
}

/// Memory that belongs to no buffer.
pub struct SpareBuffer {
    raw: Box<Raw<family::Buffer>>,
    allocated: u64,
    host: Option<HostMemory>,
}

/// An object that owns a tracked buffer.
pub trait HasBuffer: Send + Sync + 'static {
    fn buffer(&self) -> &Buffer;
}

impl Buffer {
    pub fn new(device: &Arc<Device>, slots: &Arc<Slots>, info: BufferInfo, label: &str) -> Result<Self> {
        let mut uses = convert::buffer_uses(info.usage);
        if !uses.contains(BufferUses::MAP_WRITE) {
            uses |= BufferUses::COPY_DST;
        }
        Self::with_uses(device, slots, info, label, uses)
    }

    /// A buffer of the library's own, which nobody tracks or zeroes unless it is named in a use.
    pub fn internal(
        device: &Arc<Device>,
        slots: &Arc<Slots>,
        label: &str,
        size: u64,
        uses: BufferUses,
    ) -> Result<Self> {
        let info = BufferInfo { size, usage: BufferUsage::empty(), id: Identity::invalid(Kind::Buffer, label) };
        Self::with_uses(device, slots, info, label, uses)
    }

    pub fn with_uses(
        device: &Arc<Device>,
        slots: &Arc<Slots>,
        info: BufferInfo,
        label: &str,
        uses: BufferUses,
    ) -> Result<Self> {
        // Drivers bound uniform reads only to this granularity, so a read may stray that far past the end.
        let granularity = if uses.contains(BufferUses::UNIFORM) {
            device.alignments().uniform_bounds_check_alignment.get()
        } else {
            1
        };
        let allocated = info.size.max(1).next_multiple_of(granularity.max(4));
        let (raw, host) = device.create_buffer(label, allocated, uses)?;
        Ok(Self::from_spare(slots, info, SpareBuffer { raw: Box::new(raw), allocated, host }))
    }

    /// The memory came from a buffer of the same size and usage. What it holds is never seen.
    pub fn from_spare(slots: &Arc<Slots>, info: BufferInfo, SpareBuffer { raw, allocated, host }: SpareBuffer) -> Self {
        Self {
            slot: slots.take(if host.is_some() { State::FRESH | State::MAPPABLE } else { State::FRESH }),
            token: BufferToken::new(&raw),
            info,
            raw: Reclaimable::new(Some(raw)),
            allocated,
            host,
            last_use: AtomicU64::new(0),
        }
    }

    /// # Safety
    /// As for [`Reclaimable::take`].
    pub unsafe fn take_memory(&self) -> Option<SpareBuffer> {
        // SAFETY: as promised by the caller.
        unsafe { self.raw.take() }.map(|raw| SpareBuffer { raw, allocated: self.allocated, host: self.host })
    }

    pub fn invalid(slots: &Arc<Slots>, info: BufferInfo) -> Self {
        let slot = slots.take(State::empty());
        Self {
            slot,
            token: BufferToken::default(),
            info,
            raw: Reclaimable::new(None),
            allocated: 0,
            host: None,
            last_use: AtomicU64::new(0),
        }
    }

    /// Lets the host write part of a mappable buffer, and shows the result to the GPU.
    ///
    /// # Safety
    /// The buffer is not destroyed and contains the range, which nothing else is using.
    pub unsafe fn write_on_host(&self, device: &Device, range: Range<u64>, write: impl FnOnce(*mut u8)) {
        let host = self.host.expect("the buffer is mappable");
        // SAFETY: as promised by the caller.
        unsafe {
            write(host.start.as_ptr().add(range.start as usize));
            if !host.coherent && !range.is_empty() {
                device.flush(self.raw.get(), 0..self.allocated);
            }
        }
    }

    /// Makes the GPU's writes to a mappable buffer visible to the host.
    ///
    /// # Safety
    /// The buffer is not destroyed.
    pub unsafe fn show_to_host(&self, device: &Device) {
        if self.host.is_some_and(|host| !host.coherent) {
            // SAFETY: as promised by the caller.
            unsafe { device.invalidate(self.raw.get(), 0..self.allocated) };
        }
    }

    /// Zeroes a mappable buffer that nothing has used yet.
    ///
    /// # Safety
    /// The buffer is not destroyed, and is either not shared yet or under the queue's lock.
    pub unsafe fn zero_on_host(&self, device: &Device) {
        if self.slot.state().contains(State::FRESH) {
            // SAFETY: a fresh buffer is unused, and the range is its whole allocation.
            unsafe {
                self.write_on_host(device, 0..self.allocated, |start| start.write_bytes(0, self.allocated as usize))
            };
            self.slot.set(State::FRESH, false);
        }
    }
}

/// One use of a buffer. It repeats the index so that tracking need not touch the buffer.
#[derive(Clone, Copy)]
pub struct BufferUse {
    pub buffer: Kept<Buffer>,
    pub index: u32,
    pub uses: BufferUses,
}

impl BufferUse {
    #[inline]
    pub fn new(buffer: Kept<Buffer>, uses: BufferUses) -> Self {
        Self { buffer, index: buffer.slot.index, uses }
    }
}

/// The state that a buffer last used as `from` must be put in for `to`, unless it can stay as it is. Reads add up, so
/// that alternating between kinds of reading needs one barrier and not many.
#[inline]
pub(super) fn buffer_transition(from: BufferUses, to: BufferUses) -> Option<BufferUses> {
    if BufferUses::INCLUSIVE.contains(from | to) { (!from.contains(to)).then_some(from | to) } else { Some(to) }
}
