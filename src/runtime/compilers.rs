//! The threads that compile pipelines.

use std::sync::{Arc, OnceLock};

use parking_lot::{Condvar, Mutex};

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

fn start() -> rayon_core::ThreadPool {
    let builder = rayon_core::ThreadPoolBuilder::new().stack_size(crate::shader::STACK_SIZE);
    // Without a handler the pool would abort the process.
    let builder = builder.thread_name(|index| format!("daybreak-{index}")).panic_handler(drop);
    builder.build().expect("the compile threads start")
}
