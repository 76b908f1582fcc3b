//! A command buffer from its first command until the GPU is done with it. Recordings are recycled, so that in a steady
//! state recording allocates nothing.

use std::ops::Range;
use std::sync::Arc;

use wgt::{BufferUses, TextureUses};

use super::emit::Native;
use super::{Check, CheckKind, Command, Commands, Gpu, RenderPass, Step, TexelCopy};
use crate::backend::{Raw, family};
use crate::model::{Aspects, Kept, Region, Result, Subresources};
use crate::track::{Access, Buffer, FixupMark, Texture, TextureUse, Tracker};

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

#[derive(Default)]
pub struct Recording {
    // Goes first, as it refers to what the tracker keeps alive.
    pub(super) native: Option<Native>,
    pub commands: Commands,
    pub(super) steps: Vec<Step>,
    pub tracker: Tracker,
    /// The fixups that already have a command.
    fixed: FixupMark,
    /// Queries whose results are not yet in their set's buffer.
    queries: Vec<(Kept<Queries>, u32)>,
    /// Whether there is enough to emit that it should not be left to the submitting thread.
    pub has_bundles: bool,
}

impl Recording {
    pub(super) fn clear(&mut self) {
        self.native.take_if(|native| !native.reset());
        self.commands.clear();
        self.steps.clear();
        self.tracker.clear();
        self.queries.clear();
        (self.fixed, self.has_bundles) = Default::default();
    }

    #[inline(always)]
    pub fn push(&mut self, command: Command) {
        self.commands.list.push(command);
    }

    /// Returns the step's position.
    pub fn step(&mut self, step: Step) -> usize {
        self.push(Command::Step);
        self.steps.push(step);
        self.steps.len() - 1
    }

    pub fn step_mut(&mut self, position: usize) -> &mut Step {
        &mut self.steps[position]
    }

    /// Whether the fixups that have no command yet include zeroing, which cannot be done inside a pass.
    pub fn must_zero(&self) -> bool {
        self.tracker.fixups.mark().zeroings != self.fixed.zeroings
    }

    /// Runs the fixups that tracking has found since the last time.
    #[inline]
    pub fn fix(&mut self) {
        let mark = self.tracker.fixups.mark();
        if std::mem::replace(&mut self.fixed, mark) != mark {
            self.push(Command::Fix(mark));
        }
    }

    /// Checks the arguments that have been listed since the last time. This cannot be done inside a pass.
    pub fn check(&mut self) {
        self.step(Step::Check(self.commands.checks.len()));
    }

    /// Ends the render pass that began at step `begin`, and moves ahead of it what it turned out to need.
    pub fn end_render_pass(&mut self, begin: usize, queries: &mut [(Kept<Queries>, u32)]) {
        self.push(Command::EndRenderPass);
        self.tracker.close_scope();
        self.fixed = self.tracker.fixups.mark();
        self.queries.extend_from_slice(queries);
        let Step::BeginRenderPass(pass) = &mut self.steps[begin] else { unreachable!("a render pass began there") };
        let RenderPass { fixups, checks, resets, .. } = &mut **pass;
        (*fixups, *checks) = (self.fixed, self.commands.checks.len());
        resets.extend(query_runs(queries).map(|(set, range)| (set.map(|set| &set.raw), range)));
    }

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
    pub(super) fn collect_queries(&mut self, gpu: &Gpu) -> Result {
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

    fn temporary(&mut self, gpu: &Gpu, size: u64) -> Result<Kept<Buffer>> {
        let uses = BufferUses::COPY_SRC | BufferUses::COPY_DST | BufferUses::QUERY_RESOLVE;
        Ok(self.tracker.keep_owned(Arc::new(Buffer::internal(&gpu.device, &gpu.slots, "temporary", size, uses)?)))
    }

    pub fn clear_buffer(&mut self, buffer: Kept<Buffer>, range: Range<u64>) {
        self.tracker.name_buffer(buffer);
        if !range.is_empty() {
            self.tracker.copy_to(buffer, range.clone(), true);
            self.fix();
            self.step(Step::ClearBuffer(buffer, range));
        }
    }

    pub fn copy_buffer(&mut self, source: (Kept<Buffer>, u64), destination: (Kept<Buffer>, u64), size: u64) {
        self.tracker.name_buffer(source.0);
        self.tracker.name_buffer(destination.0);
        if size > 0 {
            self.tracker.copy_from(source.0);
            self.upload_buffer(source, destination, size);
        }
    }

    /// Makes subresources read as zero. Tracking does the work, and only if something does read them.
    pub fn clear_texture(&mut self, texture: Kept<Texture>, range: Subresources, aspects: Aspects) -> Result {
        let access = Access { uses: texture.zeroed_by, discards: aspects, ..Access::NONE };
        self.tracker.use_texture(&TextureUse::new(texture, range, access))?;
        self.tracker.close_scope();
        self.fix();
        Ok(())
    }

    /// A copy whose source needs no tracking.
    pub(super) fn upload_buffer(&mut self, source: (Kept<Buffer>, u64), destination: (Kept<Buffer>, u64), size: u64) {
        self.tracker.copy_to(destination.0, destination.1..destination.1 + size, true);
        self.fix();
        // Consecutive writes to one buffer usually come from consecutive staging memory, and make one copy.
        if let (Some(Command::Step), Some(Step::CopyBuffer { source: from, destination: to, size: so_far })) =
            (self.commands.list.last(), self.steps.last_mut())
            && (from.0, from.1 + *so_far) == source
            && (to.0, to.1 + *so_far) == destination
        {
            *so_far += size;
        } else {
            self.step(Step::CopyBuffer { source, destination, size });
        }
    }

    fn copy_texels(&mut self, texture: Kept<Texture>, region: Region, uses: TextureUses) -> Result {
        let desc = &texture.info.desc;
        let whole = uses == TextureUses::COPY_DST && region.is_whole(desc);
        let access = if whole { Access::overwrite(uses, region.aspects) } else { Access::read(uses, region.aspects) };
        self.tracker.use_texture(&TextureUse::new(texture, region.subresources(desc), access))
    }

    /// Names both ends of a copy, and tells whether there is anything to do.
    fn name_ends(&mut self, copy: &TexelCopy) -> bool {
        self.tracker.name_buffer(copy.buffer);
        self.tracker.name_texture(copy.texture);
        !copy.region.is_empty()
    }

    pub fn copy_to_texture(&mut self, copy: TexelCopy) -> Result {
        if self.name_ends(&copy) {
            self.tracker.copy_from(copy.buffer);
            self.upload_texture(copy)?;
        }
        Ok(())
    }

    /// A copy whose source needs no tracking.
    pub(super) fn upload_texture(&mut self, copy: TexelCopy) -> Result {
        self.copy_texels(copy.texture, copy.region, TextureUses::COPY_DST)?;
        self.tracker.close_scope();
        self.fix();
        self.step(Step::CopyToTexture(copy));
        Ok(())
    }

    pub fn copy_from_texture(&mut self, copy: TexelCopy) -> Result {
        if self.name_ends(&copy) {
            let (TexelCopy { layout, region, .. }, desc) = (&copy, &copy.texture.info.desc);
            let ((row_bytes, rows), images) = (region.rows(desc), u64::from(region.size.depth_or_array_layers));
            let span = (images - 1) * layout.bytes_per_image()
                + u64::from(rows - 1) * u64::from(layout.bytes_per_row)
                + u64::from(row_bytes);
            let solid = span == images * u64::from(rows) * u64::from(row_bytes);
            self.tracker.copy_to(copy.buffer, layout.offset..layout.offset + span, solid);
            self.copy_texels(copy.texture, *region, TextureUses::COPY_SRC)?;
            self.tracker.close_scope();
            self.fix();
            self.step(Step::CopyFromTexture(copy));
        }
        Ok(())
    }

    pub fn copy_texture(
        &mut self,
        gpu: &Gpu,
        source: (Kept<Texture>, Region),
        destination: (Kept<Texture>, Region),
    ) -> Result {
        self.tracker.name_texture(source.0);
        self.tracker.name_texture(destination.0);
        if source.1.is_empty() {
            return Ok(());
        }
        // A block at the edge of a mip level may be partly outside it. Vulkan counts only the texels inside, and has
        // one extent for both ends, so a copy whose ends are cut differently goes by way of a buffer.
        let inside = |(texture, region): &(Kept<Texture>, Region)| {
            let size = texture.info.desc.mip_size(region.mip_level);
            (region.size.width.min(size.width - region.origin.x), region.size.height.min(size.height - region.origin.y))
        };
        if inside(&source) != inside(&destination) {
            let (layout, size) = source.1.packed(&source.0.info.desc, 256);
            let buffer = self.temporary(gpu, size)?;
            self.copy_from_texture(TexelCopy { buffer, layout, texture: source.0, region: source.1 })?;
            return self.copy_to_texture(TexelCopy { buffer, layout, texture: destination.0, region: destination.1 });
        }
        self.copy_texels(source.0, source.1, TextureUses::COPY_SRC)?;
        self.copy_texels(destination.0, destination.1, TextureUses::COPY_DST)?;
        self.tracker.close_scope();
        self.fix();
        self.step(Step::CopyTexture { source, destination });
        Ok(())
    }
}

/// The runs of consecutive queries in a list that may be in any order and have repeats.
fn query_runs(queries: &mut [(Kept<Queries>, u32)]) -> impl Iterator<Item = (Kept<Queries>, Range<u32>)> {
    queries.sort_unstable_by_key(|(set, index)| (set.results.slot.index, *index));
    queries.chunk_by(|a, b| a.0 == b.0 && b.1 - a.1 <= 1).map(|run| (run[0].0, run[0].1..run[run.len() - 1].1 + 1))
}
