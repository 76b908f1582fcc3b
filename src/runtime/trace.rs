//! The profile that `DAYBREAK_TRACE` asks for, in the JSON format of trace events that Perfetto opens.
//!
//! Each event is written as it ends. The format lets the list stay open, so the file is good however the process ends.

use std::cell::OnceCell;
use std::fs::File;
use std::io::Write;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Instant;

use parking_lot::Mutex;
use serde_json::{Value, json};

pub struct Trace {
    file: Mutex<File>,
    start: Instant,
    tracks: AtomicU32,
}

pub fn active() -> Option<&'static Trace> {
    static TRACE: LazyLock<Option<Trace>> = LazyLock::new(|| {
        let path = std::env::var_os("DAYBREAK_TRACE").filter(|path| !path.is_empty())?;
        let opening = json!({"ph": "M", "name": "process_name", "pid": 1, "args": {"name": "Daybreak"}});
        let file = File::create(&path).and_then(|mut file| write!(file, "[{opening}").map(|()| file));
        let file =
            file.inspect_err(|error| log::warn!("DAYBREAK_TRACE, which is {path:?}, cannot be written to: {error}"));
        Some(Trace { file: Mutex::new(file.ok()?), start: Instant::now(), tracks: AtomicU32::new(1) })
    });
    TRACE.as_ref()
}

impl Trace {
    /// In microseconds, as all times here are.
    pub fn now(&self) -> f64 {
        self.start.elapsed().as_secs_f64() * 1e6
    }

    /// Starts a row of the timeline.
    pub fn track(&self, name: &str) -> u32 {
        let track = self.tracks.fetch_add(1, Relaxed);
        self.write(json!({"ph": "M", "name": "thread_name", "pid": 1, "tid": track, "args": {"name": name}}));
        track
    }

    fn own_track(&self) -> u32 {
        TRACK.with(|track| *track.get_or_init(|| self.track(std::thread::current().name().unwrap_or("CPU"))))
    }

    /// The event goes by its label, or by its kind if it has none.
    pub fn event(&self, track: u32, kind: &str, label: &str, start: f64, end: f64) {
        let name = if label.is_empty() { kind } else { label };
        self.write(
            json!({"ph": "X", "cat": kind, "name": name, "pid": 1, "tid": track, "ts": start, "dur": end - start}),
        );
    }

    fn write(&self, event: Value) {
        // A full disk is no reason to disturb the program.
        _ = self.file.lock().write_all(format!(",\n{event}").as_bytes());
    }
}

thread_local!(static TRACK: OnceCell<u32> = const { OnceCell::new() });

/// Times the calling thread until the result is dropped.
#[inline]
pub fn span<'a>(kind: &'static str, label: &'a str) -> Option<impl Sized + 'a> {
    let trace = active()?;
    let track = trace.own_track();
    Some(scopeguard::guard(trace.now(), move |start| trace.event(track, kind, label, start, trace.now())))
}

/// Wraps work that a new thread does while this one waits, so that it shows in this thread's row.
pub fn on_this_track<T>(work: impl FnOnce() -> T) -> impl FnOnce() -> T {
    let track = active().map(Trace::own_track);
    move || {
        track.inspect(|&track| TRACK.with(|own| _ = own.set(track)));
        work()
    }
}
