//! Mapping buffers.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use super::Buffer;
use crate::abi::{BufferMapState, MapAsyncStatus, MapMode};
use crate::model::{Error, ErrorKind, Ref, Result, ensure, invalid};
use crate::runtime::{Callback, FutureId, Staged, Trigger};
use crate::track::{self, State};
use crate::validate;

pub type MapOutcome = std::result::Result<(), (MapAsyncStatus, String)>;

#[derive(Default)]
pub struct MapState {
    mapping: Option<Box<Mapping>>,
    /// Counts requests, so that one that was aborted cannot complete a later one.
    requests: u64,
}

#[derive(Default)]
struct Mapping {
    range: Range<u64>,
    writable: bool,
    /// Until the request completes.
    pending: Option<FutureId>,
    /// Stands in for memory that the host cannot see, until it is uploaded at unmap.
    shadow: Option<Shadow>,
    /// Destroying the device ends the mappings that exist, but not those made at creation afterwards.
    after_destroy: bool,
    lent_mutably: Ranges,
    lent: Ranges,
}

enum Shadow {
    Staged(Staged),
    /// For a buffer that is invalid or very large.
    Heap(Vec<u128>),
}

/// How the caller reaches mapped memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Lend,
    LendMutably,
    Read,
    Write,
}

/// Ranges that do not overlap each other.
#[derive(Default)]
struct Ranges(BTreeSet<(u64, u64)>);

impl Ranges {
    fn overlapping(&self, range: &Range<u64>) -> Option<(u64, u64)> {
        self.0.range(..(range.end, 0)).next_back().copied().filter(|&(_, end)| end > range.start)
    }

    fn add(&mut self, mut range: Range<u64>) {
        while let Some(other) = self.overlapping(&range) {
            self.0.remove(&other);
            range = range.start.min(other.0)..range.end.max(other.1);
        }
        self.0.insert((range.start, range.end));
    }
}

impl MapState {
    /// Forgets the mapping, and returns the request that this aborts.
    pub(super) fn abandon(&mut self) -> Option<FutureId> {
        self.mapping.take()?.pending
    }
}

impl Buffer {
    /// Even an invalid buffer can be mapped at creation.
    pub fn map_at_creation(&mut self) -> Result {
        validate::buffer::map_at_creation(self.size)?;
        let shadow = match self.memory.host {
            Some(_) => {
                // SAFETY: the buffer is not shared yet.
                unsafe { self.memory.zero_on_host(&self.context.gpu.device) };
                None
            }
            None if self.id.owner == self.context.info.id.owner
                && let Some(staged) = self.context.lock_queue().ok().and_then(|mut queue| queue.lend(self.size)) =>
            {
                Some(Shadow::Staged(staged))
            }
            None => {
                let words =
                    usize::try_from(self.size.div_ceil(16)).ok().and_then(|words| bytemuck::try_zeroed_vec(words).ok());
                let message = format_args!("the host has no {} bytes to map {} at creation.", self.size, self.id);
                Some(Shadow::Heap(
                    words.ok_or_else(|| Error::new(ErrorKind::OutOfMemory, "map/out-of-memory", message))?,
                ))
            }
        };
        let after_destroy = self.context.is_destroyed();
        self.map.get_mut().mapping = Some(Box::new(Mapping {
            range: 0..self.size,
            writable: true,
            shadow,
            after_destroy,
            ..Default::default()
        }));
        self.memory.slot.set(State::MAPPED, true);
        Ok(())
    }

    fn current<'a>(&self, map: &'a mut MapState) -> Option<&'a mut Mapping> {
        map.mapping.as_deref_mut().filter(|mapping| mapping.after_destroy || !self.context.is_destroyed())
    }

    pub fn map_state(&self) -> BufferMapState {
        match self.current(&mut self.map.lock()) {
            None => BufferMapState::Unmapped,
            Some(Mapping { pending: Some(_), .. }) => BufferMapState::Pending,
            Some(_) => BufferMapState::Mapped,
        }
    }

    pub fn map_async(
        this: Ref<Self>,
        mode: MapMode,
        offset: u64,
        size: Option<u64>,
        callback: Callback<MapOutcome>,
    ) -> FutureId {
        let (context, mut map) = (&this.context, this.map.lock());
        let (range, serial) = match this.withdraw_for_host(mode, offset, size) {
            Ok(started) => started,
            Err(error) => {
                drop(map);
                let error = error.within("wgpuBufferMapAsync");
                let status =
                    if error.kind() == ErrorKind::Lost { MapAsyncStatus::Aborted } else { MapAsyncStatus::Error };
                let message = error.to_string();
                context.report(error);
                return context.events.ready(callback, Err((status, message)));
            }
        };
        map.requests += 1;
        let (buffer, request) = (this.to_arc(), map.requests);
        let future = context.events.add_quietly(
            Trigger::Queue(Arc::clone(context), serial),
            callback.through(move |()| buffer.complete(request)),
        );
        map.mapping = Some(Box::new(Mapping {
            range,
            writable: mode == MapMode::WRITE,
            pending: Some(future),
            ..Default::default()
        }));
        drop(map);
        context.events.fire_if_due(future);
        future
    }

    /// Takes the buffer from the queue, and returns the range and the last submission that uses it.
    fn withdraw_for_host(&self, mode: MapMode, offset: u64, size: Option<u64>) -> Result<(Range<u64>, u64)> {
        let mut queue = self.context.lock_queue()?;
        let range = validate::buffer::map(&self.context.info, self, mode, offset, size)?;
        track::available(&self.memory.slot, &self.id)?;
        queue.withdraw(&self.memory.slot, State::MAPPED)?;
        // SAFETY: the queue is locked, and the buffer is not destroyed.
        unsafe { self.memory.zero_on_host(&self.context.gpu.device) };
        Ok((range, self.memory.last_use.load(Relaxed)))
    }

    fn complete(&self, request: u64) -> MapOutcome {
        let aborted = |reason: &str| {
            Err((MapAsyncStatus::Aborted, format!("map/aborted: {} {reason} before the mapping completed.", self.id)))
        };
        let map = &mut *self.map.lock();
        let Some(mapping) = map.mapping.as_deref_mut().filter(|_| map.requests == request) else {
            return aborted("was unmapped or destroyed");
        };
        if self.context.is_lost() {
            map.abandon();
            return aborted("lost its device");
        }
        mapping.pending = None;
        // SAFETY: a buffer with a mapping is not destroyed.
        unsafe { self.memory.show_to_host(&self.context.gpu.device) };
        Ok(())
    }

    /// Calls `visit` with the address of a mapped range. A lent range stays good until the buffer is unmapped.
    pub fn reach<T>(
        &self,
        reach: Reach,
        offset: u64,
        size: Option<u64>,
        visit: impl FnOnce(*mut u8) -> T,
    ) -> Result<T> {
        let mut map = self.map.lock();
        let mapping = self.current(&mut map).filter(|mapping| mapping.pending.is_none());
        let mapping = mapping.ok_or_else(|| invalid!("map/not-mapped", "{} is not mapped.", self.id))?;
        let range = validate::buffer::mapped_range(self, &mapping.range, offset, size)?;
        // wgpu-native's programs read through the pointer that is meant for writing, and ask for ranges again.
        let reach = if reach == Reach::LendMutably && self.context.info.lenient { Reach::Lend } else { reach };
        let writes = matches!(reach, Reach::LendMutably | Reach::Write);
        ensure!(mapping.writable || !writes, "map/read-only", "{} is mapped for reading only.", self.id);
        if let Some((start, end)) =
            mapping.lent_mutably.overlapping(&range).or_else(|| mapping.lent.overlapping(&range).filter(|_| writes))
        {
            return Err(invalid!(
                "map/overlap",
                "bytes {range:?} of {} overlap {start}..{end}, which were handed out before.",
                self.id
            ));
        }
        match reach {
            Reach::Lend => mapping.lent.add(range),
            Reach::LendMutably => mapping.lent_mutably.add(range),
            Reach::Read | Reach::Write => {}
        }
        let start = match (&mut mapping.shadow, self.memory.host) {
            (Some(Shadow::Staged(staged)), _) => staged.start(),
            (Some(Shadow::Heap(words)), _) => words.as_mut_ptr().cast(),
            (None, host) => host.expect("a mapping has a shadow or host memory").start.as_ptr(),
        };
        Ok(visit(start.wrapping_add(offset as usize)))
    }

    pub fn unmap(this: Ref<Self>) -> Result {
        let mut map = this.map.lock();
        let Some(mapping) = map.mapping.take() else { return Ok(()) };
        let returned = Self::return_to_queue(this, &mapping);
        drop(map);
        mapping.pending.into_iter().for_each(|future| this.context.events.signal(future));
        returned
    }

    fn return_to_queue(this: Ref<Self>, mapping: &Mapping) -> Result {
        let (memory, context) = (&this.memory, &this.context);
        let mut queue = context.lock_queue()?;
        memory.slot.set(State::MAPPED, false);
        match &mapping.shadow {
            _ if this.id.owner != context.info.id.owner => {}
            Some(Shadow::Staged(staged)) => queue.write_lent(this, staged)?,
            Some(Shadow::Heap(words)) => {
                queue.write_buffer(this, 0, &bytemuck::cast_slice(words)[..this.size as usize])?
            }
            // SAFETY: a buffer with a mapping is not destroyed, and the GPU is not using one whose mapping completed.
            None if mapping.writable && mapping.pending.is_none() => unsafe {
                memory.write_on_host(&context.gpu.device, mapping.range.clone(), |_| {})
            },
            None => {}
        }
        Ok(())
    }
}
