//! Writing to buffers and textures, by way of staging memory. Everything here has been validated.

use super::{LockedQueue, Recording, Staged, TexelCopy};
use crate::model::{Kept, LinearLayout, Ref, Region, Result};
use crate::track::{self, State};

/// Large writes go in pieces, so that the GPU copies one while the host fills the next, in chunks that come round again.
const PIECE_SIZE: usize = 8 << 20;
/// The most that goes in one piece where that spares zeroing the buffer first, or is lent to a mapping.
const MAX_UNBROKEN: u64 = 64 << 20;

impl LockedQueue<'_> {
    pub fn write_buffer<T: track::HasBuffer>(&mut self, buffer: Ref<T>, mut offset: u64, data: &[u8]) -> Result {
        let (gpu, memory) = (self.gpu, buffer.get().buffer());
        track::available(&memory.slot, &memory.info.id)?;
        let whole = data.len() as u64 == memory.info.size && memory.slot.state().contains(State::FRESH);
        for piece in data.chunks(if whole { MAX_UNBROKEN as usize } else { PIECE_SIZE }) {
            let ((staging, uploads), size) = (self.staging(), piece.len() as u64);
            let (source, destination) = (staging.copy(gpu, uploads, piece)?, uploads.tracker.keep_buffer(buffer));
            uploads.upload_buffer(source, (destination, offset), size);
            self.uploaded(size)?;
            offset += size;
        }
        Ok(())
    }

    /// Adds a write to a recording other than the queue's own.
    pub fn record_write(
        &mut self,
        recording: &mut Recording,
        buffer: Kept<track::Buffer>,
        offset: u64,
        data: &[u8],
    ) -> Result {
        recording.tracker.name_buffer(buffer);
        for (offset, piece) in (offset..).step_by(PIECE_SIZE).zip(data.chunks(PIECE_SIZE)) {
            let source = self.state.staging.copy(self.gpu, recording, piece)?;
            recording.upload_buffer(source, (buffer, offset), piece.len() as u64);
        }
        Ok(())
    }

    /// Zeroed memory for the program to fill, unless so much should not be kept for staging, or there is none.
    pub fn lend(&mut self, size: u64) -> Option<Staged> {
        (1..=MAX_UNBROKEN).contains(&size).then(|| self.state.staging.lend(self.gpu, size).ok())?
    }

    /// Writes a whole buffer from memory that was lent for it.
    pub fn write_lent<T: track::HasBuffer>(&mut self, buffer: Ref<T>, staged: &Staged) -> Result {
        let (gpu, uploads, size) = (self.gpu, self.uploads(), buffer.buffer().info.size);
        let (source, destination) = (staged.keep(gpu, uploads), uploads.tracker.keep_buffer(buffer));
        uploads.upload_buffer(source, (destination, 0), size);
        self.uploaded(size)
    }

    pub fn write_texture<T: track::HasTexture>(
        &mut self,
        texture: Ref<T>,
        region: Region,
        data: &[u8],
        source: LinearLayout,
    ) -> Result {
        let gpu = self.gpu;
        let (info, alignments) = (&texture.get().texture().info, gpu.device.alignments());
        track::available(&texture.texture().slot, &info.id)?;
        if region.is_empty() {
            return Ok(());
        }
        let (row_bytes, rows) = region.rows(&info.desc);
        let (packed, size) = region.packed(&info.desc, (alignments.buffer_copy_pitch.get() as u32).max(4));
        let fill = |staging: *mut u8| {
            // Rows that are spaced alike on both sides go over as one piece.
            let together = if source.bytes_per_row == packed.bytes_per_row { rows } else { 1 };
            let length = (together - 1) as usize * packed.bytes_per_row as usize + row_bytes as usize;
            for image in 0..u64::from(region.size.depth_or_array_layers) {
                for row in (0..u64::from(rows)).step_by(together as usize) {
                    let at = |layout: LinearLayout| {
                        (layout.offset + image * layout.bytes_per_image() + row * u64::from(layout.bytes_per_row))
                            as usize
                    };
                    // SAFETY: the staging memory has room for every row of the packed layout.
                    unsafe { gpu.copiers.copy(staging.add(at(packed)), &data[at(source)..][..length]) };
                }
            }
        };
        let (staging, uploads) = self.staging();
        let (buffer, offset) = staging.fill(gpu, uploads, size, alignments.buffer_copy_offset.get().max(16), fill)?;
        let texture = uploads.tracker.keep_texture(texture);
        uploads.upload_texture(TexelCopy { buffer, layout: LinearLayout { offset, ..packed }, texture, region })?;
        self.uploaded(size)
    }
}
