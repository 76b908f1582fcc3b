//! What all of a device's recordings share.

use std::sync::{Arc, OnceLock};

use parking_lot::{Mutex, RwLock, RwLockReadGuard};
use wgt::BufferUses;

use super::copiers::Copiers;
use super::emit::Timeline;
use super::placeholder::Placeholder;
use super::{Checker, Recording, Shared, Spares};
use crate::backend::Device;
use crate::model::Result;
use crate::track::{Buffer, Lookup, Slots};

/// Enough for the widest row of any texture.
const ZEROES_SIZE: u64 = 512 << 10;
/// How many recordings and lookups are kept for reuse.
const POOL_SIZE: usize = 128;
/// A recording this short is emitted at submit, where its first barriers can go in the same native command buffer.
const SHORT_RECORDING: usize = 32;
/// Metal loses the device at 4,096 command buffers that are not committed. Past this many, emitting waits for submit.
const MAX_EMITTED_EARLY: usize = 1024;

pub struct Gpu {
    #[expect(clippy::vec_box, reason = "recordings move between owners as one pointer")]
    recordings: Mutex<Vec<Box<Recording>>>,
    lookups: Mutex<Vec<Lookup>>,
    zeroes: OnceLock<Buffer>,
    checker: OnceLock<Checker>,
    placeholder: OnceLock<Placeholder>,
    /// Each recording that is emitted and not submitted holds a clone.
    emitted_early: Arc<()>,
    /// Read by those who use hal objects outside the queue's lock, and written to free those of destroyed resources.
    pub(super) reclaiming: RwLock<()>,
    /// Whether indirect draws may have a first instance other than 0.
    pub(super) indirect_first_instance: bool,
    /// Whether the native API or the trace shows the labels of passes.
    pub shows_labels: bool,
    pub(super) timeline: Option<Arc<Timeline>>,
    pub(super) copiers: Copiers,
    pub spares: Spares,
    pub shared: Shared,
    pub slots: Arc<Slots>,
    pub device: Arc<Device>,
}

impl Gpu {
    pub fn new(device: Arc<Device>, indirect_first_instance: bool) -> Self {
        let timeline = Timeline::new(&device);
        Self {
            recordings: Default::default(),
            lookups: Default::default(),
            zeroes: OnceLock::new(),
            checker: OnceLock::new(),
            placeholder: OnceLock::new(),
            emitted_early: Arc::new(()),
            reclaiming: RwLock::new(()),
            indirect_first_instance,
            shows_labels: device.wants_labels() || timeline.is_some(),
            timeline,
            copiers: Copiers::default(),
            // A native object keeps the label that it was created with.
            spares: Spares::new(!device.wants_labels()),
            shared: Shared::new(&device),
            slots: Default::default(),
            device,
        }
    }

    /// While this is held, a resource that is seen not to be destroyed keeps its hal object.
    pub fn hold(&self) -> RwLockReadGuard<'_, ()> {
        self.reclaiming.read()
    }

    /// Returns once every hold that was taken before the call has ended.
    pub fn wait_for_readers(&self) {
        drop(self.reclaiming.write());
    }

    pub fn begin(&self) -> Box<Recording> {
        let recycled = self.recordings.lock().pop();
        self.start(recycled.unwrap_or_default())
    }

    pub fn start(&self, mut recording: Box<Recording>) -> Box<Recording> {
        recording.tracker.begin(self.lookups.lock().pop().unwrap_or_default());
        recording
    }

    /// Takes back the part of a recording that only recording needs.
    pub fn stop(&self, recording: &mut Recording) {
        let lookup = recording.tracker.end();
        let mut lookups = self.lookups.lock();
        if lookups.len() < POOL_SIZE {
            lookups.extend(lookup);
        }
    }

    pub(super) fn end(&self, recording: &mut Recording) -> Result {
        recording.collect_queries(self)?;
        recording.tracker.release_to_host();
        recording.fix();
        self.stop(recording);
        Ok(())
    }

    /// Ends a recording and hands its commands to hal on this thread, so that threads which record scale.
    pub fn finish(&self, recording: &mut Recording) -> Result {
        self.end(recording)?;
        let short = recording.commands.list.len() <= SHORT_RECORDING && !recording.has_bundles;
        if short || Arc::strong_count(&self.emitted_early) > MAX_EMITTED_EARLY {
            return Ok(());
        }
        let _hold = self.hold();
        // An unavailable resource is an error only if it still is at submit, so emitting waits until then.
        if recording.tracker.uses.check(&self.slots).is_ok() {
            // SAFETY: every resource was just seen intact, under the hold.
            unsafe { recording.emit_early(self, Arc::clone(&self.emitted_early)) }?;
        }
        Ok(())
    }

    /// The GPU is done with the recording, or never had it.
    pub fn recycle(&self, mut recording: Box<Recording>) {
        self.stop(&mut recording);
        recording.clear();
        let mut recordings = self.recordings.lock();
        if recordings.len() < POOL_SIZE {
            recordings.push(recording);
        }
    }

    /// Zeroes to copy into textures, and to stand for empty vertex and index bindings, which Vulkan does not allow.
    pub(super) fn zeroes(&self) -> Result<&Buffer> {
        get_or_try(&self.zeroes, || {
            let uses = BufferUses::MAP_WRITE | BufferUses::COPY_SRC | BufferUses::VERTEX | BufferUses::INDEX;
            let buffer = Buffer::internal(&self.device, &self.slots, "zeroes", ZEROES_SIZE, uses)?;
            // SAFETY: the buffer is not shared yet.
            unsafe { buffer.zero_on_host(&self.device) };
            Ok(buffer)
        })
    }

    pub(super) fn checker(&self) -> Result<&Checker> {
        get_or_try(&self.checker, || Checker::new(&self.device))
    }

    pub(super) fn placeholder(&self) -> Result<&Placeholder> {
        get_or_try(&self.placeholder, || Placeholder::new(&self.device))
    }
}

/// Threads that race may each build a value; one is kept.
fn get_or_try<T>(cell: &OnceLock<T>, build: impl FnOnce() -> Result<T>) -> Result<&T> {
    match cell.get() {
        Some(value) => Ok(value),
        None => build().map(|value| cell.get_or_init(|| value)),
    }
}
