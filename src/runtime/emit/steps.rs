//! The commands between passes: copies, clears and queries.

use hal::CommandEncoder;
use wgt::TextureUses;

use super::{Emitter, passes};
use crate::backend::{Backend, convert};
use crate::model::{LinearLayout, Region, Result, TextureDescriptor};
use crate::runtime::{Commands, Step, TexelCopy};

impl<A: Backend> Emitter<'_, A> {
    pub(super) unsafe fn step(&mut self, commands: &Commands) -> Result {
        let encoder = &mut *self.encoder;
        let region = |src_offset, dst_offset, size| {
            wgt::BufferSize::new(size).map(|size| hal::BufferCopy { src_offset, dst_offset, size }).into_iter()
        };
        // SAFETY: the module's contract.
        unsafe {
            match self.steps.next().expect("a step was recorded with its command") {
                Step::BeginRenderPass(pass) => self.begin_render_pass(pass, commands)?,
                Step::BeginComputePass { label, timestamps } => {
                    self.mark_time(Some(("compute pass", &commands.text[label.clone()])));
                    self.encoder.begin_compute_pass(&hal::ComputePassDescriptor {
                        label: self.gpu.device.label(&commands.text[label.clone()]),
                        timestamp_writes: timestamps.as_ref().map(passes::timestamps::<A>),
                    })
                }
                &Step::Check(count) => self.scratch.run::<A>(self.gpu, encoder, &commands.checks[..count])?,
                &Step::StoreTimestamps { size, destination, offset } => {
                    let (source, start) = self.scratch.take::<A>();
                    encoder.copy_buffer_to_buffer(source, A::get(destination.raw.get()), region(start, offset, size));
                }
                Step::WriteTimestamp(set, index) => encoder.write_timestamp(A::get(set), *index),
                Step::ResetQueries(set, range) => encoder.reset_queries(A::get(set), range.clone()),
                Step::ResolveQueries { set, range, destination, offset } => {
                    let stride = wgt::BufferSize::new(set.stride).expect("a query has a value");
                    encoder.copy_query_results(
                        A::get(&set.raw),
                        range.clone(),
                        A::get(destination.raw.get()),
                        *offset,
                        stride,
                    );
                }
                Step::ClearBuffer(buffer, range) => encoder.clear_buffer(A::get(buffer.raw.get()), range.clone()),
                Step::CopyBuffer { source, destination, size } => {
                    let regions = region(source.1, destination.1, *size);
                    encoder.copy_buffer_to_buffer(A::get(source.0.raw.get()), A::get(destination.0.raw.get()), regions);
                }
                Step::CopyToTexture(TexelCopy { buffer, layout, texture, region }) => {
                    let regions = texel_regions(&texture.info.desc, *region, *layout);
                    encoder.copy_buffer_to_texture(A::get(buffer.raw.get()), texture.raw::<A>(), regions);
                }
                Step::CopyFromTexture(TexelCopy { buffer, layout, texture, region }) => {
                    let regions = texel_regions(&texture.info.desc, *region, *layout);
                    encoder.copy_texture_to_buffer(
                        texture.raw::<A>(),
                        TextureUses::COPY_SRC,
                        A::get(buffer.raw.get()),
                        regions,
                    );
                }
                Step::CopyTexture { source: (from, from_region), destination: (to, to_region) } => {
                    let (a, b) = (&from.info.desc, &to.info.desc);
                    let (images, size) = images(from_region, a.is_3d() && b.is_3d());
                    let regions = images.map(|image| hal::TextureCopy {
                        src_base: base(a, from_region, image),
                        dst_base: base(b, to_region, image),
                        size,
                    });
                    encoder.copy_texture_to_texture(from.raw::<A>(), TextureUses::COPY_SRC, to.raw::<A>(), regions);
                }
            }
        }
        Ok(())
    }
}

/// hal takes a volume as one region, but array layers as one each.
fn images(region: &Region, volume: bool) -> (std::ops::Range<u32>, hal::CopyExtent) {
    let depth = region.size.depth_or_array_layers;
    let (count, depth) = if volume { (1, depth) } else { (depth, 1) };
    (0..count, hal::CopyExtent { width: region.size.width, height: region.size.height, depth })
}

fn base(desc: &TextureDescriptor, region: &Region, image: u32) -> hal::TextureCopyBase {
    let (z, array_layer) = if desc.is_3d() { (region.origin.z + image, 0) } else { (0, region.origin.z + image) };
    let origin = wgt::Origin3d { x: region.origin.x, y: region.origin.y, z };
    hal::TextureCopyBase { mip_level: region.mip_level, array_layer, origin, aspect: convert::aspects(region.aspects) }
}

pub(super) fn texel_regions(
    desc: &TextureDescriptor,
    region: Region,
    layout: LinearLayout,
) -> impl Iterator<Item = hal::BufferTextureCopy> {
    let ((images, size), (row_bytes, rows)) = (images(&region, desc.is_3d()), region.rows(desc));
    // A stride that is never stepped by may be absent or absurd; backends want a sound one all the same.
    let bytes_per_row =
        if rows == 1 && size.depth == 1 { row_bytes.next_multiple_of(256) } else { layout.bytes_per_row };
    let rows_per_image = if size.depth == 1 { rows } else { layout.rows_per_image };
    images.map(move |image| hal::BufferTextureCopy {
        buffer_layout: wgt::TexelCopyBufferLayout {
            offset: layout.offset + u64::from(image) * layout.bytes_per_image(),
            bytes_per_row: Some(bytes_per_row),
            rows_per_image: Some(rows_per_image),
        },
        texture_base: base(desc, &region, image),
        size,
    })
}
