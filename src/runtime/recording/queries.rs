//! Recording queries, and resolving them.

use std::ops::Range;

use crate::backend::{Raw, family};
use crate::model::{Kept, Result};
use crate::runtime::{Check, CheckKind, Gpu, Recording, Step};
use crate::track::Buffer;

/// A query set's hal object, and a buffer with the latest result of each query.
///
/// Resolving a query that was never written hangs on Vulkan, and which ones have been is known only at submit. So each
/// recording moves the results of its own queries to the buffer, and a resolve is a copy from there.
pub struct Queries {
    pub results: Buffer,
    pub raw: Raw<family::QuerySet>,
    /// The bytes of one result.
    pub stride: u64,
}

impl Recording {
    /// Prepares a query to be written, outside any pass.
    pub fn start_query(&mut self, set: Kept<Queries>, index: u32) {
        self.step(Step::ResetQueries(set.map(|set| &set.raw), index..index + 1));
        self.queries.push((set, index));
    }

    /// Outside any pass.
    pub fn write_timestamp(&mut self, set: Kept<Queries>, index: u32) {
        self.start_query(set, index);
        self.step(Step::WriteTimestamp(set.map(|set| &set.raw), index));
    }

    /// Moves the results of the queries written so far to their sets' buffers.
    pub(in crate::runtime) fn collect_queries(&mut self, gpu: &Gpu) -> Result {
        let mut queries = std::mem::take(&mut self.queries);
        for (set, range) in query_runs(&mut queries) {
            let (offset, size) = (u64::from(range.start) * set.stride, range.len() as u64 * set.stride);
            let results = set.map(|set| &set.results);
            // Metal resolves only to such offsets.
            let direct = gpu.device.native_backend() != wgt::Backend::Metal || offset.is_multiple_of(256);
            let (destination, at) = if direct { (results, offset) } else { (self.temporary(gpu, size)?, 0) };
            self.tracker.copy_to(destination, at..at + size, true);
            self.fix();
            self.step(Step::ResolveQueries { set, range, destination, offset: at });
            if !direct {
                self.copy_buffer((destination, 0), (results, offset), size);
            }
        }
        queries.clear();
        self.queries = queries;
        Ok(())
    }

    pub fn resolve_queries(
        &mut self,
        gpu: &Gpu,
        set: Kept<Queries>,
        timestamps: bool,
        range: Range<u32>,
        destination: Kept<Buffer>,
        offset: u64,
    ) -> Result {
        self.collect_queries(gpu)?;
        let (results, size) = (set.map(|set| &set.results), range.len() as u64 * set.stride);
        let start = u64::from(range.start) * set.stride;
        if !timestamps || size == 0 {
            self.copy_buffer((results, start), (destination, offset), size);
            return Ok(());
        }
        self.tracker.copy_from(results);
        self.tracker.copy_to(destination, offset..offset + size, true);
        self.fix();
        let kind = CheckKind::timestamp(gpu.device.timestamp_period());
        self.commands.checks.push(Check { count: range.end - range.start, ..Check::one(results, start, kind) });
        self.check();
        self.step(Step::StoreTimestamps { size, destination, offset });
        Ok(())
    }
}

/// The runs of consecutive queries in a list that may be in any order and have repeats.
pub(super) fn query_runs(queries: &mut [(Kept<Queries>, u32)]) -> impl Iterator<Item = (Kept<Queries>, Range<u32>)> {
    queries.sort_unstable_by_key(|(set, index)| (set.results.slot.index, *index));
    queries.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 <= 1).map(|run| (run[0].0, run[0].1..run[run.len() - 1].1 + 1))
}
