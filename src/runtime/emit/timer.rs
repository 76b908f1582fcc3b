//! The GPU times of passes, for the trace.

use std::sync::Arc;

use hal::CommandEncoder;
use parking_lot::Mutex;
use wgt::BufferUses;

use crate::abi::{FeatureName, QueryType};
use crate::backend::{Backend, Device, Raw, family};
use crate::model::{QUERY_SIZE, QuerySetDescriptor, Result};
use crate::runtime::Gpu;
use crate::runtime::trace::{self, Trace};
use crate::track::Buffer;

/// Two for each pass. Later passes of the same command buffer go untimed.
const MAX_QUERIES: u32 = 4096;

/// A device's row of the trace.
pub struct Timeline {
    trace: &'static Trace,
    track: u32,
    microseconds_per_tick: f64,
    /// What takes the GPU's clock to the trace's: the least that has no pass start before it was submitted.
    offset: Mutex<f64>,
}

impl Timeline {
    pub fn new(device: &Device) -> Option<Arc<Self>> {
        let trace =
            trace::active().filter(|_| device.adapter.features.has(FeatureName::TimestampQueryInsideEncoders))?;
        let (track, period) = (trace.track(&format!("GPU: {}", device.adapter.info.name)), device.timestamp_period());
        Some(Arc::new(Self {
            trace,
            track,
            microseconds_per_tick: f64::from(period) / 1e3,
            offset: Mutex::new(f64::MIN),
        }))
    }
}

/// The timestamps of one recording.
pub struct Timer {
    timeline: Arc<Timeline>,
    set: Raw<family::QuerySet>,
    results: Buffer,
    /// The kind and the label of each pass.
    passes: Vec<(&'static str, String)>,
    written: u32,
    submitted: Option<f64>,
}

impl Timer {
    pub fn new(gpu: &Gpu, timeline: &Arc<Timeline>) -> Result<Self> {
        let desc = QuerySetDescriptor { kind: QueryType::Timestamp, count: MAX_QUERIES, statistics: 0 };
        let uses = BufferUses::MAP_READ | BufferUses::COPY_DST | BufferUses::QUERY_RESOLVE;
        Ok(Self {
            timeline: Arc::clone(timeline),
            set: gpu.device.create_query_set("trace", &desc)?,
            results: Buffer::internal(&gpu.device, &gpu.slots, "trace", u64::from(MAX_QUERIES) * QUERY_SIZE, uses)?,
            passes: Vec::new(),
            written: 0,
            submitted: None,
        })
    }

    /// Marks the start of a pass of this kind and label, or else the end of the last one.
    pub unsafe fn mark<A: Backend>(&mut self, encoder: &mut A::CommandEncoder, pass: Option<(&'static str, &str)>) {
        if self.written < MAX_QUERIES {
            // SAFETY: the module's contract; this is outside any pass.
            unsafe {
                encoder.reset_queries(A::get(&self.set), self.written..self.written + 1);
                encoder.write_timestamp(A::get(&self.set), self.written);
            }
            self.passes.extend(pass.map(|(kind, label)| (kind, label.to_owned())));
            self.written += 1;
        }
    }

    pub unsafe fn resolve<A: Backend>(&mut self, encoder: &mut A::CommandEncoder) {
        if self.written > 0 {
            let usage = hal::StateTransition { from: BufferUses::COPY_DST, to: BufferUses::MAP_READ };
            // SAFETY: the module's contract; these queries have been written, and internal buffers are never destroyed.
            unsafe {
                let (buffer, stride) =
                    (A::get(self.results.raw.get()), const { wgt::BufferSize::new(QUERY_SIZE).unwrap() });
                encoder.copy_query_results(A::get(&self.set), 0..self.written, buffer, 0, stride);
                encoder.transition_buffers([hal::BufferBarrier { buffer, usage }].into_iter());
            }
        }
    }

    pub fn note_submission(&mut self) {
        self.submitted = Some(self.timeline.trace.now());
    }

    /// Writes the passes to the trace, if they ran. The GPU is done with them.
    pub fn report(&mut self, device: &Device) {
        let (passes, timeline) = (std::mem::take(&mut self.passes), &*self.timeline);
        self.written = 0;
        let (Some(submitted), Some(host)) = (self.submitted.take(), self.results.host) else { return };
        // SAFETY: internal buffers are never destroyed, and the GPU is done with this one.
        unsafe { self.results.show_to_host(device) };
        let mut offset = timeline.offset.lock();
        for (index, (kind, label)) in passes.iter().enumerate() {
            // SAFETY: the buffer has two results for each pass.
            let ticks = unsafe { host.start.cast::<[u64; 2]>().add(index).read_unaligned() };
            let [start, end] = ticks.map(|ticks| ticks as f64 * timeline.microseconds_per_tick);
            *offset = offset.max(submitted - start);
            timeline.trace.event(timeline.track, kind, label, start + *offset, end.max(start) + *offset);
        }
    }
}
