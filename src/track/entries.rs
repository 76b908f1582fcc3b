//! What one recording has done to one resource so far.

use wgt::{BufferUses, TextureUses};

use super::runs::Runs;
use super::{Access, Buffer, BufferBarrier, Fixups, Texture, buffer_transition};
use crate::model::{Aspects, Kept, Subresources};

pub(super) struct BufferEntry {
    pub buffer: Kept<Buffer>,
    pub index: u32,
    /// The uses in the open scope.
    pub scoped: BufferUses,
    /// Both are empty for a buffer that is only named, in a bind group that no dispatch uses.
    pub first: BufferUses,
    pub last: BufferUses,
    pub writes: bool,
    /// Whether the first use writes every byte, so that zeroing is needless.
    pub overwritten: bool,
    /// The span of the words that were copied to since the last barrier.
    pub copied: (u32, u32),
}

pub(super) struct TextureEntry {
    pub texture: Kept<Texture>,
    pub index: u32,
    pub in_scope: bool,
    pub histories: Runs<History>,
}

/// What a recording has done to one subresource.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct History {
    pub scoped: Access,
    pub first: TextureUses,
    pub last: TextureUses,
    /// The aspects that must be valid when the recording starts.
    pub needed: Aspects,
    /// The aspects that it leaves valid, and those that it leaves discarded.
    pub valid: Aspects,
    pub discarded: Aspects,
}

impl BufferEntry {
    #[inline(always)]
    pub fn new(buffer: Kept<Buffer>, index: u32) -> Self {
        let none = BufferUses::empty();
        Self { buffer, index, scoped: none, first: none, last: none, writes: false, overwritten: false, copied: (0, 0) }
    }

    /// Lists a mappable buffer at its first write.
    #[inline(always)]
    pub fn note_readback(&self, uses: BufferUses, position: u32, readbacks: &mut Vec<u32>) {
        if !BufferUses::INCLUSIVE.contains(uses) && !self.writes && self.buffer.host.is_some() {
            readbacks.push(position);
        }
    }

    /// Adds the next use, and the barrier before it.
    #[inline(always)]
    pub fn advance(&mut self, uses: BufferUses, fixups: &mut Fixups) {
        if self.first.is_empty() || !self.writes && BufferUses::INCLUSIVE.contains(uses) {
            // Until something writes, each new kind of read simply joins the first use.
            self.first |= uses;
            self.last = self.first;
        } else if let Some(to) = buffer_transition(self.last, uses) {
            fixups.buffers.push(BufferBarrier { buffer: self.buffer, from: self.last, to });
            self.last = to;
        }
        self.writes |= !BufferUses::INCLUSIVE.contains(uses);
    }
}

impl TextureEntry {
    pub fn new(texture: Kept<Texture>, index: u32) -> Self {
        let (none, unused) = (Aspects::empty(), TextureUses::empty());
        let history =
            History { scoped: Access::NONE, first: unused, last: unused, needed: none, valid: none, discarded: none };
        Self { texture, index, in_scope: false, histories: Runs::new(texture.info.desc.all_subresources(), history) }
    }
}

impl History {
    /// Adds the uses of the scope that is ending, and the barrier and zeroing before them.
    pub fn advance(&mut self, texture: Kept<Texture>, range: Subresources, fixups: &mut Fixups) {
        let access = std::mem::replace(&mut self.scoped, Access::NONE);
        if access == Access::NONE {
            return;
        }
        let (uses, stale) = (access.native_uses(), access.reads & self.discarded);
        if self.first.is_empty() {
            self.first = uses;
        } else {
            fixups.move_texture(texture, range, self.last, uses, stale);
        }
        self.last = uses;
        self.needed |= access.reads - self.valid - stale;
        let filled = access.reads | access.overwrites;
        self.valid = (self.valid | filled) - access.discards;
        self.discarded = (self.discarded - filled) | access.discards;
    }
}
