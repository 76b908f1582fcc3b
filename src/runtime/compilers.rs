//! The threads that compile pipelines, and how they keep clear of a driver that is being unloaded.

use std::sync::{Arc, OnceLock};

use parking_lot::{Condvar, Mutex, RwLock};

use crate::model::{Error, ErrorKind, Result};

/// One large-stacked thread for each core, started on first use.
#[derive(Default)]
pub struct Compilers(OnceLock<rayon_core::ThreadPool>);

/// The jobs of one device. Releasing the device waits for them, so that the driver is never unloaded by a pool thread
/// while the program is on its way out.
#[derive(Default)]
pub struct Jobs {
    count: Mutex<usize>,
    finished: Condvar,
}

/// Read for as long as a job is inside the driver.
static EXITING: RwLock<bool> = RwLock::new(false);

impl Compilers {
    pub fn spawn(&self, jobs: &Arc<Jobs>, job: impl FnOnce() + Send + 'static) {
        let pool = self.0.get_or_init(start);
        *jobs.count.lock() += 1;
        let done = scopeguard::guard(Arc::clone(jobs), |jobs| {
            *jobs.count.lock() -= 1;
            jobs.finished.notify_all();
        });
        pool.spawn_fifo(move || {
            let _done = done;
            job();
        });
    }

    /// Waits for the jobs, unless this is a thread that they may be waiting for.
    pub fn join(&self, jobs: &Jobs) {
        if self.0.get().is_some_and(|pool| pool.current_thread_index().is_none()) {
            jobs.finished.wait_while(&mut jobs.count.lock(), |count| *count > 0);
        }
    }
}

/// Runs the part of a job that calls the driver, unless the process has begun to exit.
pub fn unless_exiting<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let exiting = EXITING.read();
    if *exiting {
        Err(Error::new(ErrorKind::Internal, "pipeline/compiler", format_args!("the process is exiting.")))
    } else {
        work()
    }
}

fn start() -> rayon_core::ThreadPool {
    // Exit handlers run newest first, so this one runs before those of the driver, which is already loaded. Windows
    // stops other threads before it runs any.
    #[cfg(unix)]
    {
        extern "C" fn on_exit() {
            *EXITING.write() = true;
        }
        static REGISTERED: std::sync::Once = std::sync::Once::new();
        // SAFETY: the handler is a plain function, and is also run and forgotten if this library is unloaded.
        REGISTERED.call_once(|| _ = unsafe { libc::atexit(on_exit) });
    }
    let builder = rayon_core::ThreadPoolBuilder::new().stack_size(crate::shader::STACK_SIZE);
    // Without a handler the pool would abort the process.
    let builder = builder.thread_name(|index| format!("daybreak-{index}")).panic_handler(drop);
    builder.build().expect("the compile threads start")
}
