//! The device's one queue: submissions, and freeing what the GPU is done with.
//!
//! Submissions are numbered from 1. A recording keeps its objects alive until its number has completed, so an object
//! that is dropped is one that the GPU no longer uses. Only `Destroy` frees memory earlier than that.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::*};
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use smallvec::SmallVec;

use super::staging::Staging;
use super::{Gpu, Recording};
use crate::backend::{Backend, Raw, family, with_backend};
use crate::model::{Error, ErrorKind, Result};
use crate::track::{Fixups, Image, Slot, State};

/// Uploads are submitted on their own once they are this large or this many, so that a program which never submits
/// does not grow without bound.
const MAX_PENDING_BYTES: u64 = 32 << 20;
const MAX_PENDING_COMMANDS: usize = 1 << 16;
/// How often freeing destroyed resources gives way to threads that are emitting, before it waits for them.
const MAX_POSTPONED: u32 = 8;

pub type Recordings = SmallVec<[Box<Recording>; 4]>;

/// A resource with memory that can be freed before its last handle is released.
pub trait Reclaim: Send + Sync {
    fn slot(&self) -> &Slot;

    /// # Safety
    /// The resource is marked destroyed or being dropped, the GPU is done with it, and nothing reads its hal objects.
    unsafe fn reclaim(&self);
}

pub struct Queue {
    state: Mutex<QueueState>,
    submitted: AtomicU64,
    completed: AtomicU64,
    pub fence: Raw<family::Fence>,
}

#[derive(Default)]
pub(super) struct QueueState {
    in_flight: VecDeque<(u64, Box<Recording>)>,
    destroyed: VecDeque<(u64, Arc<dyn Reclaim>)>,
    postponed: u32,
    /// The writes since the last submission.
    uploads: Option<Box<Recording>>,
    upload_bytes: u64,
    pub staging: Staging,
    prologue: Fixups,
    closed: bool,
}

/// The queue, locked. Resources change state only through this.
pub struct LockedQueue<'a> {
    queue: &'a Queue,
    pub(super) gpu: &'a Gpu,
    pub(super) state: MutexGuard<'a, QueueState>,
}

impl Queue {
    pub fn new(gpu: &Gpu) -> Result<Self> {
        Ok(Self {
            state: Default::default(),
            submitted: 0.into(),
            completed: 0.into(),
            fence: gpu.device.create_fence()?,
        })
    }

    /// Fails once the device is lost.
    pub fn lock<'a>(&'a self, gpu: &'a Gpu) -> Result<LockedQueue<'a>> {
        let state = self.state.lock();
        if state.closed { Err(Error::lost()) } else { Ok(LockedQueue { queue: self, gpu, state }) }
    }

    pub fn submitted(&self) -> u64 {
        self.submitted.load(Acquire)
    }

    /// The last submission known to have completed.
    pub fn completed(&self) -> u64 {
        self.completed.load(Acquire)
    }

    pub fn wait(&self, gpu: &Gpu, serial: u64, timeout: Option<Duration>) -> Result {
        let serial = serial.min(self.submitted());
        // SAFETY: the value has been submitted.
        if serial > self.completed() && unsafe { gpu.device.wait(&self.fence, serial, timeout) }? {
            self.completed.fetch_max(serial, Release);
        }
        Ok(())
    }

    /// Asks the GPU for the last submission that has completed.
    fn progress(&self, gpu: &Gpu) -> Result<u64> {
        if self.completed() < self.submitted() {
            self.completed.fetch_max(gpu.device.fence_value(&self.fence)?, Release);
        }
        Ok(self.completed())
    }

    /// Frees what the GPU is done with.
    pub fn collect(&self, gpu: &Gpu) -> Result {
        let (completed, mut state) = (self.progress(gpu)?, self.state.lock());
        let retired: SmallVec<[_; 8]> = state.retire(completed).collect();
        let reclaimed = state.reclaim(gpu, completed, false);
        // Dropping objects takes time, and needs no lock.
        drop(state);
        retired.into_iter().for_each(|recording| gpu.recycle(recording));
        drop(reclaimed);
        Ok(())
    }

    /// Refuses further work, waits for what was submitted, and lets go of every object.
    pub fn close(&self, gpu: &Gpu) {
        let mut state = self.state.lock();
        // If this fails the driver has lost the device, and uses nothing any more.
        _ = self.wait(gpu, u64::MAX, None);
        self.completed.store(u64::MAX, Release);
        let reclaimed = state.reclaim(gpu, u64::MAX, true);
        let rest = std::mem::replace(&mut *state, QueueState { closed: true, ..Default::default() });
        drop(state);
        drop((rest, reclaimed));
    }
}

impl QueueState {
    fn retire(&mut self, completed: u64) -> impl Iterator<Item = Box<Recording>> {
        let done = self.in_flight.partition_point(|&(serial, _)| serial <= completed);
        self.in_flight.drain(..done).map(|(_, recording)| recording)
    }

    fn reclaim(&mut self, gpu: &Gpu, completed: u64, insist: bool) -> Vec<Arc<dyn Reclaim>> {
        let due = self.destroyed.partition_point(|&(serial, _)| serial <= completed);
        if due == 0 {
            return Vec::new();
        }
        self.postponed += 1;
        let exclusive = if insist || self.postponed > MAX_POSTPONED {
            Some(gpu.reclaiming.write())
        } else {
            gpu.reclaiming.try_write()
        };
        // Readers that start from now on see the resources destroyed, so it is enough that there were none for a moment.
        if exclusive.is_none() {
            return Vec::new();
        }
        drop(exclusive);
        self.postponed = 0;
        let resources: Vec<_> = self.destroyed.drain(..due).map(|(_, resource)| resource).collect();
        // SAFETY: they are marked destroyed, their last submission has completed, and earlier readers have finished.
        resources.iter().for_each(|resource| unsafe { resource.reclaim() });
        resources
    }
}

impl LockedQueue<'_> {
    pub fn submitted(&self) -> u64 {
        self.queue.submitted.load(Relaxed)
    }

    /// Submits the pending uploads and then the recordings, or nothing if one uses a resource that is unavailable.
    pub fn submit(&mut self, mut recordings: Recordings) -> Result {
        for recording in &mut recordings {
            recording.tracker.uses.check(&self.gpu.slots)?;
        }
        if let Some(mut uploads) = self.state.uploads.take() {
            self.state.upload_bytes = 0;
            self.gpu.end(&mut uploads)?;
            recordings.insert(0, uploads);
        }
        if recordings.is_empty() {
            return Ok(());
        }
        let serial = self.submitted() + 1;
        // SAFETY: the queue is locked. Uploads are submitted before a resource of theirs becomes unavailable.
        let sent = with_backend!(self.gpu.device.backend(), |A| unsafe { self.send::<A>(&mut recordings, serial) });
        // The resources' states have moved on, so there is no way back from a failure.
        sent.map_err(|error| Error::new(ErrorKind::Lost, "device/lost", format_args!("a submission failed: {error}")))?;
        self.state.in_flight.extend(recordings.into_iter().map(|recording| (serial, recording)));
        self.queue.submitted.store(serial, Release);
        Ok(())
    }

    /// # Safety
    /// The recordings have ended, and all their resources are available.
    unsafe fn send<A: Backend>(&mut self, recordings: &mut Recordings, serial: u64) -> Result {
        let (gpu, prologue) = (self.gpu, &mut self.state.prologue);
        let mut surfaces = SmallVec::<[_; 2]>::new();
        // SAFETY: as promised by the caller, under the queue's lock.
        unsafe {
            for recording in &mut *recordings {
                prologue.clear();
                recording.tracker.uses.settle(&gpu.device, &gpu.slots, serial, prologue);
                recording.emit_for_submit(gpu, prologue)?;
                for texture in recording.tracker.uses.surface_textures() {
                    if !surfaces.contains(&texture) {
                        surfaces.push(texture);
                    }
                }
            }
            let surfaces = surfaces.iter().filter_map(|texture| match texture.image.get() {
                Image::Surface(image) => Some(A::get(image)),
                Image::Owned(_) => None,
            });
            let buffers = recordings.iter().flat_map(|recording| recording.native_buffers());
            gpu.device.submit::<A>(buffers, &SmallVec::<[_; 2]>::from_iter(surfaces), (&self.queue.fence, serial))
        }
    }

    /// Submits the pending uploads, and returns the number of the last submission.
    pub fn flush(&mut self) -> Result<u64> {
        self.submit(Recordings::new()).map(|()| self.submitted())
    }

    /// Marks a resource mapped or destroyed, after submitting any upload to it.
    pub fn withdraw(&mut self, slot: &Slot, reason: State) -> Result {
        if self.state.uploads.as_ref().is_some_and(|uploads| uploads.tracker.keeps(slot.index)) {
            self.flush()?;
        }
        slot.withdraw(reason);
        Ok(())
    }

    /// Bars a resource from further work, and frees its memory once the work so far is done.
    pub fn destroy(&mut self, resource: Arc<dyn Reclaim>) -> Result {
        if !resource.slot().state().contains(State::DESTROYED) {
            self.withdraw(resource.slot(), State::DESTROYED)?;
            self.reclaim_later(resource);
        }
        Ok(())
    }

    /// Frees the memory of a resource that is marked destroyed, once the work so far is done.
    pub fn reclaim_later(&mut self, resource: Arc<dyn Reclaim>) {
        let serial = self.submitted();
        self.state.destroyed.push_back((serial, resource));
    }

    /// Waits for all submitted work, and frees every destroyed resource.
    pub fn drain(&mut self) -> Result {
        self.queue.wait(self.gpu, u64::MAX, None)?;
        self.state.reclaim(self.gpu, u64::MAX, true);
        Ok(())
    }

    /// The recording that is submitted ahead of the next command buffers.
    pub fn uploads(&mut self) -> &mut Recording {
        self.state.uploads.get_or_insert_with(|| self.gpu.begin())
    }

    pub(super) fn staging(&mut self) -> (&mut Staging, &mut Recording) {
        let state = &mut *self.state;
        (&mut state.staging, state.uploads.get_or_insert_with(|| self.gpu.begin()))
    }

    /// Counts an upload, and submits those that are pending if they have grown too many.
    pub(super) fn uploaded(&mut self, size: u64) -> Result {
        self.state.upload_bytes += size;
        if self.state.upload_bytes >= MAX_PENDING_BYTES || self.uploads().commands.list.len() > MAX_PENDING_COMMANDS {
            self.flush()?;
            // Chunks come back only from retired recordings.
            self.state.retire(self.queue.progress(self.gpu)?).for_each(|recording| self.gpu.recycle(recording));
        }
        Ok(())
    }
}
