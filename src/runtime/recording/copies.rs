//! Recording copies and clears. An empty one does nothing, but its resources must still be available at submit.

use std::ops::Range;

use wgt::TextureUses;

use crate::abi::TextureDimension;
use crate::model::{Aspects, Kept, Region, Result, Subresources};
use crate::runtime::{Command, Gpu, Recording, Step, TexelCopy};
use crate::track::{Access, Buffer, Texture, TextureUse};

impl Recording {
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
        self.close_scope();
        Ok(())
    }

    /// A copy whose source needs no tracking.
    pub(in crate::runtime) fn upload_buffer(
        &mut self,
        source: (Kept<Buffer>, u64),
        destination: (Kept<Buffer>, u64),
        size: u64,
    ) {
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
    pub(in crate::runtime) fn upload_texture(&mut self, copy: TexelCopy) -> Result {
        self.copy_texels(copy.texture, copy.region, TextureUses::COPY_DST)?;
        self.close_scope();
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
            self.close_scope();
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
        // So does one between a 1D texture and another kind, which Vulkan does not have.
        let is_1d = |(texture, _): &(Kept<Texture>, Region)| texture.info.desc.dimension == TextureDimension::D1;
        if inside(&source) != inside(&destination) || is_1d(&source) != is_1d(&destination) {
            let (layout, size) = source.1.packed(&source.0.info.desc, 256);
            let buffer = self.temporary(gpu, size)?;
            self.copy_from_texture(TexelCopy { buffer, layout, texture: source.0, region: source.1 })?;
            return self.copy_to_texture(TexelCopy { buffer, layout, texture: destination.0, region: destination.1 });
        }
        self.copy_texels(source.0, source.1, TextureUses::COPY_SRC)?;
        self.copy_texels(destination.0, destination.1, TextureUses::COPY_DST)?;
        self.close_scope();
        self.step(Step::CopyTexture { source, destination });
        Ok(())
    }
}
