//! Host memory that uploads pass through: rings of chunks, each reused once no recording holds it.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use wgt::BufferUses;

use super::{Gpu, Recording};
use crate::model::{Kept, Ref, Result};
use crate::track::Buffer;

const CHUNK_SIZE: u64 = 1 << 20;
/// Idle chunks beyond this are freed.
const MAX_RETAINED: u64 = 128 << 20;
/// Smaller writes go to the host's cached memory.
const LEAST_DIRECT: u64 = 64 << 10;

pub struct Staging {
    /// Memory that the host only writes, which may be the GPU's own. It is the quickest for large writes, but each lock
    /// that follows one waits for it to cross the bus, and it is very slow to read.
    direct: Ring,
    cached: Ring,
}

struct Ring {
    uses: BufferUses,
    /// Oldest first; the last is being filled.
    chunks: VecDeque<Arc<Buffer>>,
    used: u64,
    total: u64,
}

/// Part of a chunk, lent to a buffer that is mapped at creation.
pub struct Staged {
    chunk: Arc<Buffer>,
    range: Range<u64>,
}

impl Staged {
    pub fn start(&self) -> *mut u8 {
        self.chunk.host.expect("a chunk is mappable").start.as_ptr().wrapping_add(self.range.start as usize)
    }

    /// Shows the contents to the GPU, and has a recording keep them.
    pub(super) fn keep(&self, gpu: &Gpu, recording: &mut Recording) -> (Kept<Buffer>, u64) {
        // SAFETY: chunks are never destroyed, and the range is this loan's.
        unsafe { self.chunk.write_on_host(&gpu.device, self.range.clone(), |_| {}) };
        (recording.tracker.keep(Ref::new(&self.chunk), self.chunk.slot.index).0, self.range.start)
    }
}

impl Ring {
    fn new(mapping: BufferUses) -> Self {
        Self { uses: mapping | BufferUses::COPY_SRC, chunks: VecDeque::new(), used: 0, total: 0 }
    }

    /// Lets `write` fill `size` bytes, and returns their chunk and their offset in it.
    fn write(
        &mut self,
        gpu: &Gpu,
        size: u64,
        alignment: u64,
        write: impl FnOnce(*mut u8),
    ) -> Result<(&Arc<Buffer>, u64)> {
        let mut offset = self.used.next_multiple_of(alignment);
        if self.chunks.back().is_none_or(|chunk| offset + size > chunk.info.size) {
            let chunk = self.next_chunk(gpu, size)?;
            self.chunks.push_back(chunk);
            offset = 0;
        }
        self.used = offset + size;
        let chunk = &self.chunks[self.chunks.len() - 1];
        // SAFETY: nothing else has that part of the chunk.
        unsafe { chunk.write_on_host(&gpu.device, offset..offset + size, write) };
        Ok((chunk, offset))
    }

    fn next_chunk(&mut self, gpu: &Gpu, size: u64) -> Result<Arc<Buffer>> {
        let is_idle = |chunk: &Arc<Buffer>| Arc::strong_count(chunk) == 1;
        let fitting = self.chunks.iter().position(|chunk| is_idle(chunk) && chunk.info.size >= size);
        let reused = fitting.and_then(|position| self.chunks.remove(position));
        while self.total > MAX_RETAINED
            && let Some(chunk) = self.chunks.iter().position(is_idle).and_then(|idle| self.chunks.remove(idle))
        {
            self.total -= chunk.info.size;
        }
        if let Some(chunk) = reused {
            return Ok(chunk);
        }
        let size = size.next_multiple_of(CHUNK_SIZE);
        let chunk = Buffer::internal(&gpu.device, &gpu.slots, "staging", size, self.uses)?;
        self.total += size;
        Ok(Arc::new(chunk))
    }
}

impl Default for Staging {
    fn default() -> Self {
        Self { direct: Ring::new(BufferUses::MAP_WRITE), cached: Ring::new(BufferUses::MAP_READ) }
    }
}

impl Staging {
    /// DX12 cannot copy from cached memory, and Metal's memory is all shared.
    fn ring(&mut self, gpu: &Gpu, cached: bool) -> &mut Ring {
        if cached && gpu.device.native_backend() == wgt::Backend::Vulkan { &mut self.cached } else { &mut self.direct }
    }

    /// As [`Ring::write`], and has a recording keep the chunk.
    pub fn fill(
        &mut self,
        gpu: &Gpu,
        recording: &mut Recording,
        size: u64,
        alignment: u64,
        write: impl FnOnce(*mut u8),
    ) -> Result<(Kept<Buffer>, u64)> {
        let (chunk, offset) = self.ring(gpu, size < LEAST_DIRECT).write(gpu, size, alignment, write)?;
        Ok((recording.tracker.keep(Ref::new(chunk), chunk.slot.index).0, offset))
    }

    pub fn copy(&mut self, gpu: &Gpu, recording: &mut Recording, data: &[u8]) -> Result<(Kept<Buffer>, u64)> {
        // SAFETY: there is room for the data.
        self.fill(gpu, recording, data.len() as u64, 4, |start| unsafe { gpu.copiers.copy(start, data) })
    }

    pub fn lend(&mut self, gpu: &Gpu, size: u64) -> Result<Staged> {
        // SAFETY: there is room for that many bytes.
        let (chunk, offset) =
            self.ring(gpu, true).write(gpu, size, 16, |start| unsafe { gpu.copiers.zero(start, size as usize) })?;
        Ok(Staged { chunk: Arc::clone(chunk), range: offset..offset + size })
    }
}
