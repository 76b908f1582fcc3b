//! An instance's futures.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Weak};
use std::thread::ThreadId;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};
use smallvec::SmallVec;

use super::{Compilers, Context};
use crate::abi::CallbackMode;
use crate::model::{Result, invalid};

pub type FutureId = u64;

/// What to do when a future completes. The function gets `None` if the instance was released first.
pub struct Callback<T> {
    pub mode: CallbackMode,
    /// Whether it answers a request for an adapter or a device. Polling a device leaves those to the instance, since
    /// their callers may expect them on their own thread.
    pub is_request: bool,
    pub function: Box<dyn FnOnce(Option<T>) + Send>,
}

impl<T: 'static> Callback<T> {
    /// Works the result out at the moment of delivery.
    pub fn through<U>(self, result: impl FnOnce(U) -> T + Send + 'static) -> Callback<U> {
        let Self { mode, is_request, function } = self;
        Callback { mode, is_request, function: Box::new(move |value| function(value.map(result))) }
    }
}

pub enum Trigger {
    Ready,
    /// A call of [`Events::signal`].
    Signal,
    /// The completion of a submission.
    Queue(Arc<Context>, u64),
}

type Submissions = SmallVec<[(Arc<Context>, u64); 1]>;

enum Event {
    Waiting(Trigger, Callback<()>),
    /// Its callback is running. Other threads must not see it complete before that has returned.
    Running(ThreadId),
}

#[derive(Default)]
struct Table {
    events: BTreeMap<FutureId, Event>,
    last_id: FutureId,
    closed: bool,
    devices: Vec<Weak<Context>>,
}

#[derive(Default)]
pub struct Events {
    table: Mutex<Table>,
    changed: Condvar,
    /// Whether a spontaneous callback may be waiting for a queue, so that submitting should look.
    watching_queues: AtomicBool,
    pub compilers: Compilers,
}

/// The means to complete a future with a value that comes later.
pub struct Promise<T> {
    pub id: FutureId,
    value: Arc<Mutex<Option<T>>>,
    events: Arc<Events>,
}

impl<T> Promise<T> {
    pub fn fulfil(self, value: T) {
        *self.value.lock() = Some(value);
        self.events.signal(self.id);
    }

    /// Completes the future without running its callback.
    pub fn abandon(self) {
        let event = self.events.table.lock().events.remove(&self.id);
        drop(event);
        self.events.changed.notify_all();
    }
}

impl Events {
    pub fn add(&self, trigger: Trigger, callback: Callback<()>) -> FutureId {
        let id = self.add_quietly(trigger, callback);
        self.fire_if_due(id);
        id
    }

    /// Adds a future without running its callback, for a caller that holds a lock. [`Self::fire_if_due`] must follow.
    pub fn add_quietly(&self, trigger: Trigger, callback: Callback<()>) -> FutureId {
        let mut table = self.table.lock();
        if callback.mode == CallbackMode::AllowSpontaneous && matches!(trigger, Trigger::Queue(..)) {
            self.watching_queues.store(true, Relaxed);
        }
        table.last_id += 1;
        let id = table.last_id;
        table.events.insert(id, Event::Waiting(trigger, callback));
        id
    }

    /// Runs a callback that need not wait to be asked for.
    pub fn fire_if_due(&self, id: FutureId) {
        let table = self.table.lock();
        if matches!(table.events.get(&id).and_then(Event::spontaneous), Some(Trigger::Ready)) || table.closed {
            self.fire(table, id);
        }
    }

    pub fn ready<T: Send + 'static>(&self, callback: Callback<T>, value: T) -> FutureId {
        self.add(Trigger::Ready, callback.through(|()| value))
    }

    pub fn promise<T: Send + 'static>(self: &Arc<Self>, callback: Callback<T>) -> Promise<T> {
        let value = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&value);
        let id = self.add(
            Trigger::Signal,
            callback.through(move |()| slot.lock().take().expect("a signalled promise has its value")),
        );
        Promise { id, value, events: Arc::clone(self) }
    }

    /// Makes a future ready, whatever it was waiting for.
    pub fn signal(&self, id: FutureId) {
        let replaced = match self.table.lock().events.get_mut(&id) {
            Some(Event::Waiting(trigger, _)) => std::mem::replace(trigger, Trigger::Ready),
            _ => return,
        };
        drop(replaced);
        self.changed.notify_all();
        self.fire_if_due(id);
    }

    /// Runs the callback, unless another thread has taken it.
    fn fire(&self, mut table: MutexGuard<Table>, id: FutureId) {
        let closed = table.closed;
        let Some(event @ Event::Waiting(..)) = table.events.get_mut(&id) else { return };
        let Event::Waiting(_trigger, callback) = std::mem::replace(event, Event::Running(std::thread::current().id()))
        else {
            return;
        };
        drop(table);
        let _done = scopeguard::guard((), |()| {
            self.table.lock().events.remove(&id);
            self.changed.notify_all();
        });
        (callback.function)((!closed).then_some(()));
    }

    /// Runs the ready callbacks that `wanted` picks, oldest first.
    fn fire_ready(&self, wanted: impl Fn(&Callback<()>) -> bool) {
        let table = self.table.lock();
        let waiting = table.events.iter().filter_map(|(&id, event)| match event {
            Event::Waiting(trigger, callback) if wanted(callback) => Some((id, trigger)),
            _ => None,
        });
        // Newest first: a queue only moves forward, so no future is found ready while an older one is not.
        let ready: SmallVec<[_; 8]> =
            waiting.rev().filter(|(_, trigger)| trigger.is_ready()).map(|(id, _)| id).collect();
        drop(table);
        ready.into_iter().rev().for_each(|id| self.fire(self.table.lock(), id));
    }

    pub(super) fn fire_spontaneous(&self) {
        if self.watching_queues.load(Relaxed) {
            self.fire_ready(|callback| callback.mode == CallbackMode::AllowSpontaneous);
            let table = self.table.lock();
            let watches = |event: &Event| matches!(event.spontaneous(), Some(Trigger::Queue(..)));
            self.watching_queues.store(table.events.values().any(watches), Relaxed);
        }
    }

    pub(super) fn register(&self, device: &Arc<Context>) {
        let devices = &mut self.table.lock().devices;
        devices.retain(|device| device.strong_count() > 0);
        devices.push(Arc::downgrade(device));
    }

    pub fn process(&self) {
        let devices: SmallVec<[_; 2]> = self.table.lock().devices.iter().filter_map(Weak::upgrade).collect();
        devices.iter().for_each(|device| device.collect());
        self.fire_ready(|callback| callback.mode != CallbackMode::WaitAnyOnly);
    }

    pub(super) fn process_for_device(&self) {
        self.fire_ready(|callback| callback.mode != CallbackMode::WaitAnyOnly && !callback.is_request);
    }

    /// Waits until one of the futures is complete or the time is up, and tells which are.
    pub fn wait_any(&self, ids: &[FutureId], timeout: Duration) -> Result<SmallVec<[bool; 8]>> {
        // Drivers overflow on very long timeouts, which callers mean as "forever".
        let deadline = (timeout < Duration::from_secs(1 << 30)).then(|| Instant::now() + timeout);
        let left = || deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let mut timed = !timeout.is_zero();
        loop {
            let queues = self.table.lock().queues_behind(ids, timed)?;
            queues.iter().for_each(|(device, _)| device.collect());

            let mut table = self.table.lock();
            let mut ready: SmallVec<[_; 8]> = ids.iter().copied().filter(|&id| table.is_ready(id)).collect();
            if !ready.is_empty() {
                ready.sort_unstable();
                drop(table);
                ready.iter().for_each(|&id| self.fire(self.table.lock(), id));
                table = self.table.lock();
            }
            let complete: SmallVec<[_; 8]> = ids.iter().map(|&id| table.is_complete(id)).collect();
            if complete.contains(&true) || !timed {
                drop(table);
                self.fire_spontaneous();
                return Ok(complete);
            }
            match (queues.first(), deadline) {
                _ if ids.iter().any(|&id| table.is_ready(id)) => {}
                (Some((device, serial)), _) => MutexGuard::unlocked(&mut table, || device.wait(*serial, left())),
                (None, Some(deadline)) => _ = self.changed.wait_until(&mut table, deadline),
                (None, None) => self.changed.wait(&mut table),
            }
            timed = left().is_none_or(|left| !left.is_zero());
        }
    }

    /// Cancels every future, now and from now on.
    pub fn close(&self) {
        let mut table = self.table.lock();
        table.closed = true;
        let ids: Vec<_> = table.events.keys().copied().collect();
        drop(table);
        ids.into_iter().for_each(|id| self.fire(self.table.lock(), id));
    }
}

impl Event {
    /// What a callback that need not be asked for is waiting for.
    fn spontaneous(&self) -> Option<&Trigger> {
        match self {
            Self::Waiting(trigger, Callback { mode: CallbackMode::AllowSpontaneous, .. }) => Some(trigger),
            _ => None,
        }
    }
}

impl Trigger {
    fn is_ready(&self) -> bool {
        match self {
            Self::Ready => true,
            Self::Signal => false,
            Self::Queue(device, serial) => device.queue.completed() >= *serial,
        }
    }
}

impl Table {
    fn is_ready(&self, id: FutureId) -> bool {
        matches!(self.events.get(&id), Some(Event::Waiting(trigger, _)) if trigger.is_ready())
    }

    fn is_complete(&self, id: FutureId) -> bool {
        match self.events.get(&id) {
            None => true,
            // A callback that waits for its own future would otherwise never return.
            Some(Event::Running(thread)) => *thread == std::thread::current().id(),
            Some(Event::Waiting(..)) => false,
        }
    }

    /// The queues that these futures wait for, each with the earliest submission that matters.
    fn queues_behind(&self, ids: &[FutureId], timed: bool) -> Result<Submissions> {
        let (mut queues, mut on_cpu) = (Submissions::new(), false);
        for id in ids {
            match self.events.get(id) {
                None if !(1..=self.last_id).contains(id) => {
                    return Err(invalid!("wait/unknown-future", "this instance has no future with id {id}."));
                }
                Some(Event::Waiting(Trigger::Queue(device, serial), _)) => {
                    match queues.iter_mut().find(|(known, _)| Arc::ptr_eq(known, device)) {
                        Some((_, earliest)) => *earliest = (*earliest).min(*serial),
                        None => queues.push((Arc::clone(device), *serial)),
                    }
                }
                Some(Event::Waiting(..)) => on_cpu = true,
                _ => {}
            }
        }
        if timed && queues.len() + usize::from(on_cpu) > 1 {
            return Err(invalid!(
                "wait/mixed-sources",
                "a timed wait takes the futures of one queue, or ones that need no queue, but not both."
            ));
        }
        Ok(queues)
    }
}
