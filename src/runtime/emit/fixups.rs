//! Barriers, and the zeroing of what would otherwise show stale memory.

use hal::CommandEncoder;
use wgt::TextureUses;

use super::{Emitter, steps};
use crate::abi::{Extent3D, Origin3D};
use crate::backend::{Backend, convert};
use crate::model::{Aspects, LinearLayout, Ops, Region, Result};
use crate::track::{FixupMark, Fixups, Texture, TextureBarrier, Zeroing};

impl<A: Backend> Emitter<'_, A> {
    /// Runs the recording's own fixups up to a mark.
    pub(super) unsafe fn fix(&mut self, mark: FixupMark) -> Result {
        let from = std::mem::replace(&mut self.fixed, mark);
        // SAFETY: the module's contract.
        unsafe { self.fixups(self.fixups, from, mark) }
    }

    pub(super) unsafe fn fixups(&mut self, fixups: &Fixups, from: FixupMark, to: FixupMark) -> Result {
        let buffers = &fixups.buffers[from.buffers as usize..to.buffers as usize];
        // SAFETY: the module's contract.
        unsafe {
            for zeroing in &fixups.zeroings[from.zeroings as usize..to.zeroings as usize] {
                match zeroing {
                    Zeroing::Buffer(buffer, range) => {
                        self.encoder.clear_buffer(A::get(buffer.raw.get()), range.clone())
                    }
                    Zeroing::Texture(barrier, aspects) => self.zero_texture(barrier, *aspects)?,
                }
            }
            if !buffers.is_empty() {
                self.encoder.transition_buffers(buffers.iter().map(|barrier| hal::BufferBarrier {
                    buffer: A::get(barrier.buffer.raw.get()),
                    usage: hal::StateTransition { from: barrier.from, to: barrier.to },
                }));
            }
            self.texture_barriers(&fixups.textures[from.textures as usize..to.textures as usize]);
        }
        Ok(())
    }

    unsafe fn texture_barriers(&mut self, barriers: &[TextureBarrier]) {
        if barriers.is_empty() {
            return;
        }
        // SAFETY: the module's contract.
        unsafe {
            self.encoder.transition_textures(barriers.iter().map(|barrier| hal::TextureBarrier {
                texture: barrier.texture.raw::<A>(),
                range: wgt::ImageSubresourceRange {
                    // Newer Vulkan can take a volume's one layer to mean its first slice.
                    array_layer_count: (!barrier.texture.info.desc.is_3d()).then_some(barrier.range.layers.count),
                    ..convert::subresources(barrier.range, Aspects::all())
                },
                usage: hal::StateTransition { from: barrier.from, to: barrier.to },
                queue_family_ownership_transfer: None,
            }));
        }
    }

    unsafe fn zero_texture(&mut self, barrier: &TextureBarrier, aspects: Aspects) -> Result {
        // SAFETY: the module's contract.
        unsafe {
            self.texture_barriers(std::slice::from_ref(barrier));
            for mip in barrier.range.mips.range() {
                for layer in barrier.range.layers.range() {
                    match barrier.to {
                        TextureUses::COPY_DST => self.zero_by_copy(&barrier.texture, mip, layer)?,
                        _ => self.zero_by_pass(&barrier.texture, mip, layer, aspects)?,
                    }
                }
            }
        }
        Ok(())
    }

    unsafe fn zero_by_copy(&mut self, texture: &Texture, mip_level: u32, layer: u32) -> Result {
        let (desc, zeroes) = (&texture.info.desc, self.gpu.zeroes()?);
        let size = desc.physical_size(mip_level);
        let whole = Region { mip_level, origin: Origin3D { x: 0, y: 0, z: 0 }, size, aspects: Aspects::COLOR };
        let layout = LinearLayout { offset: 0, ..whole.packed(desc, 256).0 };
        let band = (zeroes.info.size / u64::from(layout.bytes_per_row)) as u32 * desc.format.info().block_height;
        let images = if desc.is_3d() { 0..size.depth_or_array_layers } else { layer..layer + 1 };
        let bands = images.flat_map(|z| (0..size.height).step_by(band as usize).map(move |y| Origin3D { x: 0, y, z }));
        let regions = bands.flat_map(|origin| {
            let size =
                Extent3D { width: size.width, height: band.min(size.height - origin.y), depth_or_array_layers: 1 };
            steps::texel_regions(desc, Region { origin, size, ..whole }, layout)
        });
        // SAFETY: the module's contract; each band fits in the buffer of zeroes.
        unsafe { self.encoder.copy_buffer_to_texture(A::get(zeroes.raw.get()), texture.raw::<A>(), regions) };
        Ok(())
    }

    unsafe fn zero_by_pass(&mut self, texture: &Texture, mip: u32, layer: u32, aspects: Aspects) -> Result {
        let desc = &texture.info.desc;
        // SAFETY: the module's contract; a texture that is zeroed this way can be an attachment.
        let view = unsafe { texture.view(&self.gpu.device, &desc.attachment(mip, layer)) }?;
        let target = || hal::Attachment { view: A::get(&view), usage: texture.zeroed_by };
        let ops = |aspect| convert::attachment_ops(if aspects.contains(aspect) { Ops::CLEAR } else { Ops::KEEP });
        let is_color = aspects == Aspects::COLOR;
        let color = [Some(hal::ColorAttachment {
            target: target(),
            depth_slice: None,
            resolve_target: None,
            ops: ops(Aspects::COLOR),
            clear_value: wgt::Color::TRANSPARENT,
        })];
        let depth_stencil = hal::DepthStencilAttachment {
            target: target(),
            depth_ops: ops(Aspects::DEPTH),
            stencil_ops: ops(Aspects::STENCIL),
            depth_read_only: false,
            stencil_read_only: false,
            clear_value: (0.0, 0),
        };
        let pass = hal::RenderPassDescriptor {
            label: None,
            extent: convert::extent(Extent3D { depth_or_array_layers: 1, ..desc.mip_size(mip) }),
            sample_count: desc.sample_count,
            color_attachments: if is_color { &color } else { &[] },
            depth_stencil_attachment: (!is_color).then_some(depth_stencil),
            multiview_mask: None,
            timestamp_writes: None,
            occlusion_query_set: None,
        };
        // SAFETY: the module's contract.
        unsafe {
            self.encoder.begin_render_pass(&pass)?;
            self.encoder.end_render_pass();
        }
        Ok(())
    }
}
