//! The loop over commands, and the start of a render pass.

use hal::CommandEncoder;
use smallvec::SmallVec;
use wgt::TextureUses;

use super::Emitter;
use crate::backend::{Backend, BufferToken, Destroy, Raw, convert, family};
use crate::model::{Result, prefetch_value};
use crate::runtime::{Command, Commands, Gpu, Optional, RenderPass, Timestamps};

/// How many commands ahead an object is fetched, so that it has arrived when its turn comes.
const LOOKAHEAD: usize = 16;

impl<A: Backend> Emitter<'_, A> {
    pub(super) unsafe fn commands(&mut self, commands: &Commands) -> Result {
        let (mut words, mut layout) = (commands.words.as_slice(), None);
        let mut take_words =
            |count: u32| words.split_off(..count as usize).expect("a command's words were recorded with it");
        let bound = |layout: Option<_>| layout.expect("bindings are recorded after a pipeline");
        for (position, command) in commands.list.iter().enumerate() {
            match commands.list.get(position + LOOKAHEAD) {
                Some(Command::SetBindGroup { group, .. }) => prefetch_value(&**group),
                Some(Command::SetVertexBuffer { buffer, .. } | Command::SetIndexBuffer { buffer, .. }) => {
                    buffer.prefetch()
                }
                _ => {}
            }
            let encoder = &mut *self.encoder;
            // SAFETY: the module's contract.
            unsafe {
                match *command {
                    Command::SetRenderPipeline(ref pipeline, ref its_layout, offset) => {
                        layout = Some(A::get(its_layout));
                        encoder.set_render_pipeline(A::get(pipeline));
                        self.depth_range_place = offset.map(|offset| (*its_layout, offset));
                        self.pass_depth_range();
                    }
                    Command::SetComputePipeline(ref pipeline, ref its_layout) => {
                        layout = Some(A::get(its_layout));
                        encoder.set_compute_pipeline(A::get(pipeline));
                    }
                    Command::SetBindGroup { index, offsets, ref group } => {
                        encoder.set_bind_group(
                            bound(layout),
                            index,
                            present::<A, _>(group.as_ref()),
                            take_words(offsets),
                        );
                    }
                    Command::SetImmediates { words } => encoder.set_immediates(bound(layout), 0, take_words(words)),
                    Command::SetVertexBuffer { slot, buffer, offset, size } => {
                        bind::<A>(self.gpu, buffer, offset, size, |binding| encoder.set_vertex_buffer(slot, binding))?;
                    }
                    Command::SetIndexBuffer { format, buffer, offset, size } => {
                        bind::<A>(self.gpu, buffer, offset, size, |binding| {
                            encoder.set_index_buffer(binding, convert::index_format(format))
                        })?;
                    }
                    Command::Draw { vertices, instances, first_vertex, first_instance } => {
                        encoder.draw(first_vertex, vertices, first_instance, instances);
                    }
                    Command::DrawIndexed { indices, instances, first_index, base_vertex, first_instance } => {
                        encoder.draw_indexed(first_index, indices, base_vertex, first_instance, instances);
                    }
                    Command::Dispatch(count) => encoder.dispatch_workgroups(count),
                    _ => self.uncommon(command, commands)?,
                }
            }
        }
        Ok(())
    }

    unsafe fn pass_depth_range(&mut self) {
        if let Some((layout, offset)) = self.depth_range_place {
            // SAFETY: the layout is the current pipeline's, and has room there.
            unsafe { self.encoder.set_immediates(A::get(&layout), offset, &self.depth_range.map(f32::to_bits)) };
        }
    }

    /// Kept apart so that the loop above stays small.
    #[inline(never)]
    unsafe fn uncommon(&mut self, command: &Command, commands: &Commands) -> Result {
        let encoder = &mut *self.encoder;
        // SAFETY: the module's contract.
        unsafe {
            match *command {
                Command::DrawIndirect { indexed, count } => match self.scratch.take::<A>() {
                    (buffer, offset) if indexed => encoder.draw_indexed_indirect(buffer, offset, count),
                    (buffer, offset) => encoder.draw_indirect(buffer, offset, count),
                },
                Command::DispatchIndirect => {
                    let (buffer, offset) = self.scratch.take::<A>();
                    encoder.dispatch_workgroups_indirect(buffer, offset);
                }
                Command::ExecuteBundle(bundle) => self.commands(&bundle)?,
                Command::SetViewport(view) => {
                    encoder.set_viewport(
                        &hal::Rect { x: view.x, y: view.y, w: view.width, h: view.height },
                        view.min_depth..view.max_depth,
                    );
                    self.depth_range = [view.min_depth, view.max_depth];
                    self.pass_depth_range();
                }
                Command::SetScissor([x, y, w, h]) => encoder.set_scissor_rect(&hal::Rect { x, y, w, h }),
                Command::SetBlendConstant(ref color) => {
                    encoder.set_blend_constants(color);
                    self.constants_are_zero = false;
                }
                Command::SetStencilReference(value) => {
                    encoder.set_stencil_reference(value);
                    self.constants_are_zero = false;
                }
                Command::BeginQuery(set, index) => encoder.begin_query(A::get(&set), index),
                Command::EndQuery(set, index) => encoder.end_query(A::get(&set), index),
                Command::PushDebugGroup(ref name) => encoder.begin_debug_marker(&commands.text[name.clone()]),
                Command::PopDebugGroup => encoder.end_debug_marker(),
                Command::InsertDebugMarker(ref name) => encoder.insert_debug_marker(&commands.text[name.clone()]),
                Command::Fix(mark) => self.fix(mark)?,
                Command::Step => self.step(commands)?,
                Command::EndRenderPass => {
                    encoder.end_render_pass();
                    self.mark_time(None);
                }
                Command::EndComputePass => {
                    encoder.end_compute_pass();
                    self.mark_time(None);
                }
                _ => unreachable!("the loop handles the other commands"),
            }
        }
        Ok(())
    }

    pub(super) unsafe fn begin_render_pass(&mut self, pass: &RenderPass, commands: &Commands) -> Result {
        fn attach<A: Backend>(
            view: &Optional<family::TextureView>,
            usage: TextureUses,
        ) -> hal::Attachment<'_, A::TextureView> {
            hal::Attachment { view: present::<A, _>(view.as_deref()), usage }
        }
        let colors = pass.colors.iter().map(|color| {
            let color = color.as_ref()?;
            // hal keeps a view of each slice for as long as the encoder lives.
            *self.reusable &= color.depth_slice.is_none();
            Some(hal::ColorAttachment {
                target: attach::<A>(&color.view, TextureUses::COLOR_TARGET),
                depth_slice: color.depth_slice,
                resolve_target: color.resolve_target.as_ref().map(|view| attach::<A>(view, TextureUses::COLOR_TARGET)),
                ops: convert::attachment_ops(color.ops),
                clear_value: convert::color(color.clear_value),
            })
        });
        let colors: SmallVec<[_; 8]> = colors.collect();
        let depth_stencil = pass.depth_stencil.as_ref().map(|(attachment, uses)| hal::DepthStencilAttachment {
            target: attach::<A>(&attachment.view, *uses),
            depth_ops: convert::attachment_ops(attachment.depth),
            stencil_ops: convert::attachment_ops(attachment.stencil),
            depth_read_only: !uses.contains(TextureUses::DEPTH_WRITE),
            stencil_read_only: !uses.contains(TextureUses::STENCIL_WRITE),
            clear_value: (attachment.depth_clear_value, attachment.stencil_clear_value),
        });
        (self.depth_range, self.depth_range_place) = ([0.0, 1.0], None);
        let desc = hal::RenderPassDescriptor {
            label: self.gpu.device.label(&commands.text[pass.label.clone()]),
            extent: convert::extent(pass.size),
            sample_count: pass.sample_count,
            color_attachments: &colors,
            depth_stencil_attachment: depth_stencil,
            multiview_mask: None,
            timestamp_writes: pass.timestamps.as_ref().map(timestamps::<A>),
            occlusion_query_set: pass.occlusion_query_set.as_ref().map(|set| A::get(set)),
        };
        // SAFETY: the module's contract.
        unsafe {
            self.fix(pass.fixups)?;
            self.scratch.run::<A>(self.gpu, self.encoder, &commands.checks[..pass.checks])?;
            for (set, range) in &pass.resets {
                self.encoder.reset_queries(A::get(set), range.clone());
            }
            self.mark_time(Some(("render pass", &commands.text[pass.label.clone()])));
            self.encoder.begin_render_pass(&desc)?;
            // hal leaves these as the last pass had them.
            if !std::mem::replace(&mut self.constants_are_zero, true) {
                self.encoder.set_stencil_reference(0);
                self.encoder.set_blend_constants(&[0.0; 4]);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn present<A: Backend, F: Destroy>(object: Option<&Raw<F>>) -> &F::Of<A> {
    A::get(object.expect("a recording with a destroyed resource is not emitted"))
}

#[inline(always)]
unsafe fn bind<A: Backend>(
    gpu: &Gpu,
    buffer: BufferToken,
    offset: u64,
    size: u64,
    set: impl FnOnce(hal::BufferBinding<A::Buffer, u64>),
) -> Result {
    let (buffer, offset, size) = if size == 0 { (gpu.zeroes()?.token, 0, 4) } else { (buffer, offset, size) };
    // SAFETY: the module's contract.
    unsafe { buffer.with::<A>(|buffer| set(hal::BufferBinding::new_unchecked(buffer, offset, size))) };
    Ok(())
}

pub(super) fn timestamps<A: Backend>(writes: &Timestamps) -> hal::PassTimestampWrites<'_, A::QuerySet> {
    hal::PassTimestampWrites {
        query_set: A::get(&writes.query_set),
        beginning_of_pass_write_index: writes.beginning,
        end_of_pass_write_index: writes.end,
    }
}
