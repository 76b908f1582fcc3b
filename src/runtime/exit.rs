//! Keeping clear of a driver that is being taken down. A process that exits runs the driver's destructors while our
//! compile threads, or the driver's own, may still be inside it. Windows stops other threads first, so it needs none
//! of this.

use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock};

use super::Context;
use crate::model::{Error, ErrorKind, Result};

/// Read for as long as a job is inside the driver.
static EXITING: RwLock<bool> = RwLock::new(false);
/// With the process that opened each, since the child of a fork has none of the driver's threads to wait for.
static DEVICES: Mutex<Vec<(u32, Weak<Context>)>> = Mutex::new(Vec::new());

/// Runs the part of a job that calls the driver, unless the process has begun to exit.
pub fn unless_exiting<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let exiting = EXITING.read();
    if *exiting {
        Err(Error::new(ErrorKind::Internal, "pipeline/compiler", format_args!("the process is exiting.")))
    } else {
        work()
    }
}

/// Makes the process wait, when it exits, for the work that the device has under way.
pub(super) fn watch(device: &Arc<Context>) {
    let mut devices = DEVICES.lock();
    devices.retain(|(_, device)| device.strong_count() > 0);
    devices.push((std::process::id(), Arc::downgrade(device)));
    #[cfg(unix)]
    {
        static REGISTERED: std::sync::Once = std::sync::Once::new();
        // SAFETY: the handler is a plain function, and is also run and forgotten if this library is unloaded.
        REGISTERED.call_once(|| _ = unsafe { libc::atexit(settle) });
    }
    // Exit handlers run newest first, and a driver adds some as late as its first compile. The destructors of the
    // exiting thread come before them all.
    #[cfg(target_os = "linux")]
    // SAFETY: neither call has preconditions.
    if unsafe { libc::gettid() == libc::getpid() } {
        thread_local!(static MAIN: scopeguard::ScopeGuard<(), fn(())> = scopeguard::guard((), |()| settle()));
        _ = MAIN.try_with(|_| {});
    }
}

#[cfg(unix)]
extern "C" fn settle() {
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(10);
    let Some(devices) = DEVICES.try_lock_for(PATIENCE).map(|devices| devices.clone()) else { return };
    let own = devices.iter().filter(|(process, _)| *process == std::process::id());
    for device in own.filter_map(|(_, device)| device.upgrade()) {
        EXITING.try_write_for(PATIENCE).into_iter().for_each(|mut exiting| *exiting = true);
        _ = device.queue.wait(&device.gpu, u64::MAX, Some(PATIENCE));
    }
}
