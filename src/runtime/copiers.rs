//! The threads that share out large copies, since one core cannot fill the bus to memory or to a GPU.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Less than this is done before another thread would have woken.
const LEAST_SHARED_COPY: usize = 1 << 20;
const LEAST_SHARED_ZEROING: usize = 4 << 20;
const PIECE: usize = 128 << 10;
const MAX_THREADS: usize = 8;

/// Started on first use. They are not the compile threads, which a copy would have to wait for.
#[derive(Default)]
pub struct Copiers(OnceLock<Option<rayon_core::ThreadPool>>);

impl Copiers {
    /// # Safety
    /// `destination` has room for the data, and nothing else is using it.
    pub unsafe fn copy(&self, destination: *mut u8, data: &[u8]) {
        // SAFETY: as promised by the caller; each piece is a part of both.
        self.share(destination, data.len(), LEAST_SHARED_COPY, |at, start, length| unsafe {
            at.copy_from_nonoverlapping(data[start..].as_ptr(), length)
        });
    }

    /// # Safety
    /// `destination` has room for `size` bytes, and nothing else is using it.
    pub unsafe fn zero(&self, destination: *mut u8, size: usize) {
        // SAFETY: as promised by the caller.
        self.share(destination, size, LEAST_SHARED_ZEROING, |at, _, length| unsafe { at.write_bytes(0, length) });
    }

    /// Calls `fill` with the address, the offset and the length of each piece.
    #[inline]
    fn share(&self, destination: *mut u8, size: usize, least: usize, fill: impl Fn(*mut u8, usize, usize) + Sync) {
        let pool = if size >= least { self.0.get_or_init(start).as_ref() } else { None };
        let Some(pool) = pool else { return fill(destination, 0, size) };
        let (address, next) = (destination.expose_provenance(), AtomicUsize::new(0));
        let work = || {
            for start in std::iter::repeat_with(|| next.fetch_add(PIECE, Relaxed)).take_while(|&start| start < size) {
                fill(std::ptr::with_exposed_provenance_mut(address + start), start, PIECE.min(size - start));
            }
        };
        pool.in_place_scope(|scope| {
            (0..pool.current_num_threads().min(size / (2 * PIECE) - 1)).for_each(|_| scope.spawn(|_| work()));
            work();
        });
    }
}

/// Half the cores are left to the program and the driver, and the caller is one of those that copy.
fn start() -> Option<rayon_core::ThreadPool> {
    let threads = (std::thread::available_parallelism().ok()?.get() / 2).min(MAX_THREADS);
    let builder =
        rayon_core::ThreadPoolBuilder::new().num_threads(threads.checked_sub(1).filter(|&helpers| helpers > 0)?);
    builder.thread_name(|index| format!("daybreak-copy-{index}")).build().ok()
}
