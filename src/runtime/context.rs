//! The core of a device, which each of its objects holds.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::*};
use std::time::Duration;

use parking_lot::Mutex;

use super::{Callback, ErrorScopes, Events, FutureId, Gpu, Jobs, LockedQueue, Promise, Queue, Recordings};
use crate::abi::{DeviceLostReason, FeatureName};
use crate::backend::{Adapter, CacheDescriptor, Device};
use crate::model::{DeviceInfo, Error, ErrorKind, Result};
use crate::shader::Compiler;

pub type Loss = (DeviceLostReason, String);
pub type ErrorHandler = Box<dyn Fn(&Error) + Send + Sync>;
pub type LogHandler = Arc<dyn Fn(log::Level, &str) + Send + Sync>;

pub struct Context {
    pub info: DeviceInfo,
    pub queue: Queue,
    pub gpu: Gpu,
    pub events: Arc<Events>,
    pub scopes: ErrorScopes,
    pub jobs: Arc<Jobs>,
    pub compiler: Compiler,
    pub lost_future: FutureId,
    on_lost: Mutex<Option<Promise<Loss>>>,
    on_error: Option<ErrorHandler>,
    pub on_log: Mutex<Option<LogHandler>>,
    lost: AtomicBool,
    /// Set by an explicit destroy, which unlike other losses unmaps every buffer.
    destroyed: AtomicBool,
}

impl Context {
    /// On failure the callback comes back, still to be called.
    pub fn open(
        adapter: &Arc<Adapter>,
        events: &Arc<Events>,
        info: DeviceInfo,
        cache: Option<CacheDescriptor>,
        on_lost: &mut Option<Callback<Loss>>,
        on_error: Option<ErrorHandler>,
    ) -> Result<Arc<Self>> {
        let gpu = Gpu::new(
            Device::open(adapter, info.features, cache)?,
            info.features.has(FeatureName::IndirectFirstInstance),
        );
        let queue = Queue::new(&gpu)?;
        let on_lost = events.promise(on_lost.take().expect("a device has one lost callback"));
        let context = Arc::new(Self {
            info,
            queue,
            gpu,
            events: Arc::clone(events),
            scopes: Default::default(),
            jobs: Default::default(),
            compiler: Default::default(),
            lost_future: on_lost.id,
            on_lost: Mutex::new(Some(on_lost)),
            on_error,
            on_log: Default::default(),
            lost: false.into(),
            destroyed: false.into(),
        });
        events.register(&context);
        super::exit::watch(&context);
        Ok(context)
    }

    pub fn is_lost(&self) -> bool {
        self.lost.load(Acquire)
    }

    pub fn is_destroyed(&self) -> bool {
        self.destroyed.load(Acquire)
    }

    pub fn alive(&self) -> Result {
        if self.is_lost() { Err(Error::lost()) } else { Ok(()) }
    }

    pub fn lock_queue(&self) -> Result<LockedQueue<'_>> {
        self.queue.lock(&self.gpu)
    }

    /// Sends an error to the innermost scope that wants it, or else to the program's handler or the log.
    #[cold]
    pub fn report(self: &Arc<Self>, error: Error) {
        // The handler may release whatever the caller reached the device through.
        let this = Arc::clone(self);
        this.report_loss(&error);
        if !this.is_lost()
            && let Some(error) = this.scopes.capture(error)
        {
            match &this.on_error {
                Some(handler) => handler(&error),
                None => log::error!("{error}"),
            }
        }
    }

    /// Sends what is worth saying, but is no error, to the program's handler or else to the log.
    pub fn log(&self, level: log::Level, text: &str) {
        let handler = self.on_log.lock().clone();
        handler.map_or_else(|| log::log!(level, "{text}"), |handler| handler(level, text));
    }

    /// Loses the device if that is what the error means.
    pub fn report_loss(&self, error: &Error) {
        if error.kind() == ErrorKind::Lost {
            self.give_up(error);
        }
    }

    fn give_up(&self, error: &Error) {
        self.lose(DeviceLostReason::Unknown, error.to_string());
    }

    pub fn destroy(&self) {
        self.destroyed.store(true, Release);
        self.lose(DeviceLostReason::Destroyed, "the device was destroyed.".to_owned());
    }

    #[cold]
    pub fn lose(&self, reason: DeviceLostReason, message: String) {
        if self.lost.swap(true, AcqRel) {
            return;
        }
        if reason != DeviceLostReason::Destroyed {
            log::error!("{} is lost: {message}", self.info.id);
        }
        self.queue.close(&self.gpu);
        self.gpu.spares.close();
        self.events.fire_spontaneous();
        let promise = self.on_lost.lock().take();
        match promise {
            // wgpu-native does not call this a loss, and its programs treat any loss as a failure.
            Some(promise) if self.info.lenient && reason == DeviceLostReason::Destroyed => promise.abandon(),
            Some(promise) => promise.fulfil((reason, message)),
            None => {}
        }
    }

    /// Submitting also frees what earlier submissions held, so a program that never polls stays flat.
    /// Returns the number of the submission.
    pub fn submit(&self, recordings: Recordings) -> Result<u64> {
        let _span = super::span("submit", "");
        let serial = self.lock_queue().and_then(|mut queue| queue.submit(recordings).map(|()| queue.submitted()))?;
        self.queue.collect(&self.gpu)?;
        self.events.fire_spontaneous();
        Ok(serial)
    }

    /// Submits the pending uploads, waits for a submission if one is given, and runs the callbacks that are ready.
    /// Tells whether the queue is idle.
    pub fn poll(self: &Arc<Self>, serial: Option<u64>) -> bool {
        self.lock_queue().and_then(|mut queue| queue.flush()).map(drop).unwrap_or_else(|error| self.report(error));
        serial.into_iter().for_each(|serial| self.wait(serial, None));
        self.collect();
        self.events.process_for_device();
        self.queue.completed() >= self.queue.submitted()
    }

    pub fn collect(&self) {
        self.queue.collect(&self.gpu).unwrap_or_else(|error| self.give_up(&error));
    }

    pub fn wait(&self, serial: u64, timeout: Option<Duration>) {
        self.queue.wait(&self.gpu, serial, timeout).unwrap_or_else(|error| self.give_up(&error));
    }
}
