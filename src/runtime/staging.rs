//! Host memory that uploads pass through: a ring of chunks, each reused once no recording holds it.

use std::collections::VecDeque;
use std::sync::Arc;

use wgt::BufferUses;

use super::Gpu;
use crate::model::Result;
use crate::track::Buffer;

pub const CHUNK_SIZE: u64 = 1 << 20;
/// Idle chunks beyond this are freed.
const MAX_RETAINED: u64 = 256 << 20;

#[derive(Default)]
pub struct Staging {
    /// Oldest first; the last is being filled.
    chunks: VecDeque<Arc<Buffer>>,
    used: u64,
    total: u64,
}

impl Staging {
    /// A chunk and an offset in it with room for `size` bytes. The caller's recording must keep the chunk.
    pub fn allocate(&mut self, gpu: &Gpu, size: u64, alignment: u64) -> Result<(&Arc<Buffer>, u64)> {
        let mut offset = self.used.next_multiple_of(alignment);
        if self.chunks.back().is_none_or(|chunk| offset + size > chunk.info.size) {
            let chunk = self.next_chunk(gpu, size)?;
            self.chunks.push_back(chunk);
            offset = 0;
        }
        self.used = offset + size;
        Ok((&self.chunks[self.chunks.len() - 1], offset))
    }

    fn next_chunk(&mut self, gpu: &Gpu, size: u64) -> Result<Arc<Buffer>> {
        let is_idle = |chunk: &Arc<Buffer>| Arc::strong_count(chunk) == 1;
        let fitting = self.chunks.iter().take_while(|chunk| is_idle(chunk)).position(|chunk| chunk.info.size >= size);
        let reused = fitting.and_then(|position| self.chunks.remove(position));
        while self.total > MAX_RETAINED
            && let Some(chunk) = self.chunks.pop_front_if(|chunk| is_idle(chunk))
        {
            self.total -= chunk.info.size;
        }
        if let Some(chunk) = reused {
            return Ok(chunk);
        }
        let size = size.next_multiple_of(CHUNK_SIZE);
        let chunk =
            Buffer::internal(&gpu.device, &gpu.slots, "staging", size, BufferUses::MAP_WRITE | BufferUses::COPY_SRC)?;
        self.total += size;
        Ok(Arc::new(chunk))
    }
}
