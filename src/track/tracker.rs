//! Following resources through one recording, scope by scope.

use std::ops::Range;
use std::sync::Arc;

use wgt::{BufferUses, TextureUses};

use super::entries::{BufferEntry, TextureEntry};
use super::{Access, Buffer, BufferUse, Fixups, HasBuffer, HasTexture, Texture, TextureUse, Uses};
use crate::model::{Error, Kept, Ref, Result, Subresources, invalid, prefetch_object};

/// What a tracker knows of the object with some index. Nothing here is cleared between recordings.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// The last scope that named the object.
    scope: u32,
    /// Its place in the list of buffers or textures, if the entry there has its index.
    position: u32,
    /// The address of the object that was kept a little after this one, the last time. Frames resemble each other, so
    /// fetching it now usually hides the one cache miss that setting it would cost.
    follower: usize,
}

/// The part of a tracker that grows with the device and not with the recording. It is needed only while recording,
/// so a finished command buffer does not hold one.
#[derive(Default)]
pub struct Lookup {
    marks: Vec<Mark>,
    scope: u32,
    first_scope: u32,
    /// The indices of the objects that were kept last.
    recent: [u32; 8],
    scoped_buffers: Vec<u32>,
    scoped_textures: Vec<u32>,
}

#[derive(Default)]
pub struct Tracker {
    lookup: Lookup,
    pub uses: Uses,
    pub fixups: Fixups,
    /// The buffers that the host may read after this recording.
    readbacks: Vec<u32>,
}

impl Tracker {
    pub fn begin(&mut self, mut lookup: Lookup) {
        if lookup.scope > u32::MAX / 2 {
            lookup = Lookup::default();
        }
        lookup.scope += 1;
        lookup.first_scope = lookup.scope;
        lookup.scoped_buffers.clear();
        lookup.scoped_textures.clear();
        self.lookup = lookup;
    }

    pub fn end(&mut self) -> Option<Lookup> {
        Some(std::mem::take(&mut self.lookup)).filter(|lookup| lookup.scope > 0)
    }

    pub fn clear(&mut self) {
        self.uses.clear();
        self.fixups.clear();
        self.readbacks.clear();
    }

    #[inline(always)]
    fn mark(&mut self, index: u32) -> &mut Mark {
        #[cold]
        fn grow(marks: &mut Vec<Mark>, index: usize) {
            marks.resize((index + 1).next_power_of_two(), Mark::default());
        }
        let (marks, index) = (&mut self.lookup.marks, index as usize);
        if index >= marks.len() {
            grow(marks, index);
        }
        &mut marks[index]
    }

    /// Keeps the object with this index alive as long as the recording, and tells whether the open scope has not
    /// named it before. This is the only place where recording touches a reference count: once per object.
    #[inline(always)]
    pub fn keep<T: Send + Sync + 'static>(&mut self, object: Ref<T>, index: u32) -> (Kept<T>, bool) {
        let (scope, first_scope) = (self.lookup.scope, self.lookup.first_scope);
        let named_in = std::mem::replace(&mut self.mark(index).scope, scope);
        if named_in < first_scope {
            self.predict(index, object.address());
            self.uses.owners.push(object.to_arc());
        }
        // SAFETY: `owners` holds the object until the recording, and every pointer in it, is cleared.
        (unsafe { Kept::new(object.get()) }, named_in != scope)
    }

    #[inline(always)]
    fn predict(&mut self, index: u32, address: usize) {
        let Lookup { marks, recent, .. } = &mut self.lookup;
        prefetch_object(marks[index as usize].follower);
        let earlier = std::mem::replace(&mut recent[self.uses.owners.len() % recent.len()], index);
        marks[earlier as usize].follower = address;
    }

    #[inline(always)]
    pub fn keep_buffer<T: HasBuffer>(&mut self, owner: Ref<T>) -> Kept<Buffer> {
        self.keep(owner, owner.buffer().slot.index).0.map(T::buffer)
    }

    pub fn keep_texture<T: HasTexture>(&mut self, owner: Ref<T>) -> Kept<Texture> {
        self.keep(owner, owner.texture().slot.index).0.map(T::texture)
    }

    /// Keeps an object that has no index.
    pub fn keep_owned<T: Send + Sync + 'static>(&mut self, object: Arc<T>) -> Kept<T> {
        // SAFETY: as in `keep`.
        let kept = unsafe { Kept::new(&*object) };
        self.uses.owners.push(object);
        kept
    }

    /// Whether this recording keeps the object with this index.
    pub fn keeps(&self, index: u32) -> bool {
        self.lookup.marks.get(index as usize).is_some_and(|mark| mark.scope >= self.lookup.first_scope)
    }

    #[inline(always)]
    fn buffer_position(&mut self, buffer: Kept<Buffer>, index: u32) -> usize {
        let (position, next) = (self.mark(index).position as usize, self.uses.buffers.len());
        if self.uses.buffers.get(position).is_some_and(|entry| entry.index == index) {
            return position;
        }
        self.mark(index).position = next as u32;
        self.uses.buffers.push(BufferEntry::new(buffer, index));
        next
    }

    fn texture_position(&mut self, texture: Kept<Texture>, index: u32) -> usize {
        let (position, next) = (self.mark(index).position as usize, self.uses.textures.len());
        if self.uses.textures.get(position).is_some_and(|entry| entry.index == index) {
            return position;
        }
        self.mark(index).position = next as u32;
        self.uses.textures.push(TextureEntry::new(texture, index));
        next
    }

    /// Makes resources count at submit, where they must be available, without using them.
    pub fn name(&mut self, buffers: &[BufferUse], textures: &[TextureUse]) {
        for used in buffers {
            self.buffer_position(used.buffer, used.index);
        }
        for used in textures {
            self.texture_position(used.texture, used.index);
        }
    }

    pub fn name_buffer(&mut self, buffer: Kept<Buffer>) {
        self.buffer_position(buffer, buffer.slot.index);
    }

    pub fn name_texture(&mut self, texture: Kept<Texture>) {
        self.texture_position(texture, texture.slot.index);
    }

    /// Adds uses to the open scope.
    #[inline(always)]
    pub fn use_all(&mut self, buffers: &[BufferUse], textures: &[TextureUse]) -> Result {
        // Plain loops are inlined, where `try_for_each` is not.
        for &used in buffers {
            self.use_buffer(used)?;
        }
        for used in textures {
            self.use_texture(used)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn use_buffer(&mut self, used: BufferUse) -> Result {
        let position = self.buffer_position(used.buffer, used.index);
        let scoped = &mut self.uses.buffers[position].scoped;
        let before = *scoped;
        *scoped |= used.uses;
        if before.is_empty() {
            self.lookup.scoped_buffers.push(position as u32);
        } else if before != used.uses && scoped.intersects(BufferUses::EXCLUSIVE) {
            return Err(buffer_conflict(&used.buffer, *scoped));
        }
        Ok(())
    }

    pub fn use_texture(&mut self, used: &TextureUse) -> Result {
        let position = self.texture_position(used.texture, used.index);
        let entry = &mut self.uses.textures[position];
        if !std::mem::replace(&mut entry.in_scope, true) {
            self.lookup.scoped_textures.push(position as u32);
        }
        let mut conflict = None;
        entry.histories.update(used.range, |range, history| {
            history.scoped = history.scoped.with(used.access);
            if !history.scoped.is_consistent() {
                conflict = Some((range, history.scoped.uses));
            }
        });
        conflict.map_or(Ok(()), |(range, uses)| Err(texture_conflict(&used.texture, range, uses)))
    }

    /// The uses in the open scope, for a bundle to add to the scopes that execute it.
    pub fn scope(&self) -> (Vec<BufferUse>, Vec<TextureUse>) {
        let buffers = self.uses.buffers.iter().map(|entry| BufferUse {
            buffer: entry.buffer,
            index: entry.index,
            uses: entry.scoped,
        });
        let mut textures = Vec::new();
        for TextureEntry { texture, histories, .. } in &self.uses.textures {
            histories.for_each(|range, history| {
                textures
                    .extend((history.scoped != Access::NONE).then(|| TextureUse::new(*texture, range, history.scoped)));
            });
        }
        (buffers.collect(), textures)
    }

    /// Ends the open scope, adding to `fixups` what must run before its commands.
    pub fn close_scope(&mut self) {
        self.lookup.scope += 1;
        for position in self.lookup.scoped_buffers.drain(..) {
            let entry = &mut self.uses.buffers[position as usize];
            let uses = std::mem::replace(&mut entry.scoped, BufferUses::empty());
            entry.note_readback(uses, position, &mut self.readbacks);
            entry.advance(uses, &mut self.fixups);
        }
        for position in self.lookup.scoped_textures.drain(..) {
            let TextureEntry { texture, in_scope, histories, .. } = &mut self.uses.textures[position as usize];
            *in_scope = false;
            histories.update_all(|range, history| history.advance(*texture, range, &mut self.fixups));
        }
    }

    /// A copy from a buffer, outside any scope.
    pub fn copy_from(&mut self, buffer: Kept<Buffer>) {
        let position = self.buffer_position(buffer, buffer.slot.index);
        self.uses.buffers[position].advance(BufferUses::COPY_SRC, &mut self.fixups);
    }

    /// A copy to a buffer, outside any scope, that writes within `range`, and all of it if `solid`.
    pub fn copy_to(&mut self, buffer: Kept<Buffer>, range: Range<u64>, solid: bool) {
        let position = self.buffer_position(buffer, buffer.slot.index);
        let entry = &mut self.uses.buffers[position];
        if entry.first.is_empty() {
            entry.overwritten = solid && range == (0..buffer.info.size);
        }
        entry.note_readback(BufferUses::COPY_DST, position as u32, &mut self.readbacks);
        // Copies to separate parts need no barrier between them.
        let words = |bytes: u64| u32::try_from(bytes).unwrap_or(u32::MAX);
        let (start, end) = (words(range.start / 4), words(range.end.div_ceil(4)));
        let (low, high) = entry.copied;
        if entry.last == BufferUses::COPY_DST && (end <= low || high <= start) && end.max(high) < u32::MAX {
            entry.copied = (low.min(start), high.max(end));
        } else {
            entry.advance(BufferUses::COPY_DST, &mut self.fixups);
            entry.copied = (start, end);
        }
    }

    /// Adds the barriers that show this recording's writes to the host.
    pub fn release_to_host(&mut self) {
        for position in self.readbacks.drain(..) {
            self.uses.buffers[position as usize].advance(BufferUses::MAP_READ, &mut self.fixups);
        }
    }
}

#[cold]
fn buffer_conflict(buffer: &Buffer, uses: BufferUses) -> Error {
    let others = [
        (BufferUses::UNIFORM, "a uniform buffer"),
        (BufferUses::STORAGE_READ_ONLY, "read-only storage"),
        (BufferUses::VERTEX, "a vertex buffer"),
        (BufferUses::INDEX, "an index buffer"),
    ];
    let other = others.iter().find(|(other, _)| uses.contains(*other)).map_or("indirect arguments", |(_, name)| name);
    invalid!(
        "usage-scope/buffer",
        "{} is used as writable storage and as {other} in one render pass or dispatch.",
        buffer.info.id
    )
}

#[cold]
fn texture_conflict(texture: &Texture, range: Subresources, uses: TextureUses) -> Error {
    let attachment = TextureUses::COLOR_TARGET | TextureUses::DEPTH_WRITE | TextureUses::STENCIL_WRITE;
    let writer = if uses.intersects(attachment) { "an attachment" } else { "writable storage" };
    invalid!(
        "usage-scope/texture",
        "mip level {}, layer {} of {} is written as {writer} and also bound otherwise in one render pass or dispatch.",
        range.mips.start,
        range.layers.start,
        texture.info.id
    )
}
