//! The work that tracking finds must be done before some commands can run.

use std::ops::Range;

use wgt::{BufferUses, TextureUses};

use super::{Buffer, Texture};
use crate::model::{Aspects, Kept, Subresources};

pub struct BufferBarrier {
    pub buffer: Kept<Buffer>,
    pub from: BufferUses,
    pub to: BufferUses,
}

pub struct TextureBarrier {
    pub texture: Kept<Texture>,
    pub range: Subresources,
    pub from: TextureUses,
    pub to: TextureUses,
}

pub enum Zeroing {
    /// Of a buffer that nothing has used yet.
    Buffer(Kept<Buffer>, Range<u64>),
    /// Of some aspects, after a barrier to the use that zeroes.
    Texture(TextureBarrier, Aspects),
}

/// Zeroing runs before the barriers that are listed with it.
#[derive(Default)]
pub struct Fixups {
    pub zeroings: Vec<Zeroing>,
    pub buffers: Vec<BufferBarrier>,
    pub textures: Vec<TextureBarrier>,
}

/// A position in each list of [`Fixups`].
#[derive(Clone, Copy, Default, PartialEq)]
pub struct FixupMark {
    pub zeroings: u32,
    pub buffers: u32,
    pub textures: u32,
}

impl Fixups {
    #[inline]
    pub fn mark(&self) -> FixupMark {
        FixupMark {
            zeroings: self.zeroings.len() as u32,
            buffers: self.buffers.len() as u32,
            textures: self.textures.len() as u32,
        }
    }

    pub fn clear(&mut self) {
        self.zeroings.clear();
        self.buffers.clear();
        self.textures.clear();
    }

    /// Takes subresources from one use to another, zeroing the `stale` aspects on the way.
    pub(super) fn move_texture(
        &mut self,
        texture: Kept<Texture>,
        range: Subresources,
        mut from: TextureUses,
        to: TextureUses,
        stale: Aspects,
    ) {
        if !stale.is_empty() {
            self.zeroings.push(Zeroing::Texture(TextureBarrier { texture, range, from, to: texture.zeroed_by }, stale));
            from = texture.zeroed_by;
        }
        // Read-only attachments count as writes: without a store operation of "none", that is how drivers treat them.
        let reading = TextureUses::COPY_SRC | TextureUses::RESOURCE | TextureUses::STORAGE_READ_ONLY;
        if from != to || !reading.contains(to) {
            self.textures.push(TextureBarrier { texture, range, from, to });
        }
    }
}
