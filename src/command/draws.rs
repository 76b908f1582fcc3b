//! The commands that render passes and bundles share.

use wgt::BufferUses;

use super::Output;
use super::bindings::Bindings;
use crate::abi::{FeatureName, IndexFormat};
use crate::model::{DrawNeeds, Kept, Limits, MAX_VERTEX_BUFFERS, Ref, Result, Targets, VertexFetch};
use crate::object::{BindGroup, Buffer, Built, Render, RenderPipeline};
use crate::runtime::{Check, CheckKind, Command, Context, Limit};
use crate::track::{self, BufferUse, HasBuffer};
use crate::validate::{self, draw};

const _: () = assert!(
    Limits::BEST.max_bind_groups + Limits::BEST.max_vertex_buffers
        <= Limits::DEFAULT.max_bind_groups_plus_vertex_buffers,
    "no device can exceed maxBindGroupsPlusVertexBuffers, so nothing checks it"
);

pub struct Draws {
    pub(super) output: Output,
    pub(super) targets: Targets,
    pub(super) count: u64,
    state: State,
}

/// What executing a bundle resets.
#[derive(Default)]
struct State {
    pipeline: Option<Kept<Built<Render>>>,
    bindings: Bindings,
    vertex_slots_set: u32,
    vertex_buffers: [Option<(Kept<track::Buffer>, u64)>; MAX_VERTEX_BUFFERS],
    vertex_sizes: [u64; MAX_VERTEX_BUFFERS],
    index_buffer: Option<IndexBuffer>,
}

#[derive(Clone, Copy, PartialEq)]
struct IndexBuffer {
    buffer: Kept<track::Buffer>,
    format: IndexFormat,
    offset: u64,
    size: u64,
}

impl IndexBuffer {
    #[inline(always)]
    fn command(self) -> Command {
        Command::SetIndexBuffer { format: self.format, buffer: self.buffer.token, offset: self.offset, size: self.size }
    }
}

impl Draws {
    pub(super) fn new(output: Output, targets: Targets) -> Self {
        Self { output, targets, count: 0, state: State::default() }
    }

    pub(super) fn reset(&mut self) {
        self.state = State::default();
    }

    #[inline(always)]
    pub fn set_pipeline(&mut self, context: &Context, pipeline: Ref<RenderPipeline>) -> Result {
        validate::usable(&context.info, &pipeline.id)?;
        if self.state.pipeline.is_some_and(|current| current.is(pipeline.built())) {
            return Ok(());
        }
        let needs = &pipeline.built().needs;
        validate::pass::fits_targets(
            &self.targets,
            &pipeline.id,
            &needs.targets,
            needs.writes_depth,
            needs.writes_stencil,
        )?;
        let recording = &mut self.output.recording;
        let built = recording.tracker.keep(pipeline, pipeline.slot.index).0.map(RenderPipeline::built);
        self.state.pipeline = Some(built);
        self.state.bindings.set_pipeline(built.map(|built| &*built.layout), built.map(|built| &built.bindings));
        recording.push(Command::SetRenderPipeline(
            built.map(|built| &built.native.raw),
            built.map(|built| built.layout.raw()),
            needs.depth_range_offset,
        ));
        Ok(())
    }

    #[inline(always)]
    pub fn set_bind_group(
        &mut self,
        context: &Context,
        index: u32,
        group: Option<Ref<BindGroup>>,
        offsets: &[u32],
    ) -> Result {
        let recording = &mut *self.output.recording;
        match self.state.bindings.set_group(&context.info, recording, index, group, offsets)? {
            Some(group) => recording.tracker.use_all(&group.buffers, &group.textures),
            None => Ok(()),
        }
    }

    pub fn set_immediates(&mut self, context: &Context, offset: u32, data: &[u8]) -> Result {
        self.state.bindings.set_immediates(&context.info, offset, data)
    }

    #[inline(always)]
    fn use_buffer(&mut self, buffer: Ref<Buffer>, uses: BufferUses) -> Result<Kept<track::Buffer>> {
        let tracker = &mut self.output.recording.tracker;
        let kept = tracker.keep_buffer(buffer);
        tracker.use_buffer(BufferUse::new(kept, uses)).map(|()| kept)
    }

    #[inline(always)]
    pub fn set_vertex_buffer(
        &mut self,
        context: &Context,
        slot: u32,
        buffer: Option<Ref<Buffer>>,
        offset: u64,
        size: Option<u64>,
    ) -> Result {
        let size = buffer.map_or(size.unwrap_or(0), |buffer| buffer.size_from(offset, size));
        draw::vertex_buffer(&context.info, slot, buffer.map(|buffer| &**buffer.get()), offset, size)?;
        let (index, state) = (slot as usize % MAX_VERTEX_BUFFERS, &mut self.state);
        let Some(buffer) = buffer else {
            state.vertex_slots_set &= !(1 << slot);
            state.vertex_buffers[index] = None;
            return Ok(());
        };
        let same_start =
            state.vertex_buffers[index].is_some_and(|(bound, at)| bound.is(buffer.buffer()) && at == offset);
        if same_start && state.vertex_sizes[index] == size {
            return Ok(());
        }
        let buffer = self.use_buffer(buffer, BufferUses::VERTEX)?;
        let state = &mut self.state;
        state.vertex_slots_set |= 1 << slot;
        (state.vertex_buffers[index], state.vertex_sizes[index]) = (Some((buffer, offset)), size);
        self.output.recording.push(Command::SetVertexBuffer { slot, buffer: buffer.token, offset, size });
        Ok(())
    }

    #[inline(always)]
    pub fn set_index_buffer(
        &mut self,
        context: &Context,
        buffer: Ref<Buffer>,
        format: IndexFormat,
        offset: u64,
        size: Option<u64>,
    ) -> Result {
        let size = buffer.size_from(offset, size);
        draw::index_buffer(&context.info, &buffer, format, offset, size)?;
        let same = |bound: IndexBuffer| {
            bound.buffer.is(buffer.buffer()) && (bound.format, bound.offset, bound.size) == (format, offset, size)
        };
        if !self.state.index_buffer.is_some_and(same) {
            let buffer = self.use_buffer(buffer, BufferUses::INDEX)?;
            let bound = self.state.index_buffer.insert(IndexBuffer { buffer, format, offset, size });
            self.output.recording.push(bound.command());
        }
        Ok(())
    }

    /// What every draw does first.
    #[inline(always)]
    fn prepare(&mut self) -> Result<Kept<DrawNeeds>> {
        let state = &mut self.state;
        let needs = state.pipeline.ok_or_else(validate::set_bindings::no_pipeline)?.map(|built| &built.needs);
        if state.bindings.has_changed() {
            state.bindings.check_and_record(&mut self.output.recording)?;
        }
        draw::slots_set(&needs, state.vertex_slots_set)?;
        self.count += 1;
        Ok(needs)
    }

    /// How many indices are bound, if an indexed draw is possible.
    #[inline(always)]
    fn index_capacity(&self, needs: &DrawNeeds) -> Result<u64> {
        let (format, size) =
            self.state.index_buffer.map_or((IndexFormat::Undefined, 0), |bound| (bound.format, bound.size));
        draw::indexed(needs, format).map(|()| size >> format.shift())
    }

    #[inline(always)]
    fn instances_fit(&self, needs: &DrawNeeds, first: u32, count: u32) -> Result {
        draw::elements("draw/instance-range", &needs.per_instance, &self.state.vertex_sizes, first, count)
    }

    #[inline(always)]
    pub fn draw(&mut self, vertices: u32, instances: u32, first_vertex: u32, first_instance: u32) -> Result {
        let needs = self.prepare()?;
        draw::elements("draw/vertex-range", &needs.per_vertex, &self.state.vertex_sizes, first_vertex, vertices)?;
        self.instances_fit(&needs, first_instance, instances)?;
        if vertices > 0 && instances > 0 {
            self.output.recording.push(Command::Draw { vertices, instances, first_vertex, first_instance });
        }
        Ok(())
    }

    #[inline(always)]
    pub fn draw_indexed(
        &mut self,
        indices: u32,
        instances: u32,
        first_index: u32,
        base_vertex: i32,
        first_instance: u32,
    ) -> Result {
        let needs = self.prepare()?;
        draw::indices(self.index_capacity(&needs)?, first_index, indices)?;
        self.instances_fit(&needs, first_instance, instances)?;
        if indices > 0 && instances > 0 {
            self.output.recording.push(Command::DrawIndexed {
                indices,
                instances,
                first_index,
                base_vertex,
                first_instance,
            });
        }
        Ok(())
    }

    pub fn draw_indirect(&mut self, context: &Context, indexed: bool, buffer: Ref<Buffer>, offset: u64) -> Result {
        self.draw_list(context, indexed, (buffer, offset), 1, None)
    }

    /// Up to `count` indirect draws, whose arguments lie side by side: as many as the word at `limit` says, or all.
    pub fn draw_list(
        &mut self,
        context: &Context,
        indexed: bool,
        (buffer, offset): (Ref<Buffer>, u64),
        count: u32,
        limit: Option<(Ref<Buffer>, u64)>,
    ) -> Result {
        let needs = self.prepare()?;
        self.count = self.count - 1 + u64::from(count);
        let capacity = |fetches: &[VertexFetch]| {
            fetches
                .iter()
                .map(|fetch| fetch.capacity(self.state.vertex_sizes[fetch.slot as usize]))
                .min()
                .unwrap_or(u32::MAX)
        };
        let instances = capacity(&needs.per_instance);
        // Where the driver would ignore the index buffer's offset, it goes into the arguments instead.
        let ignores_offset = indexed && context.gpu.device.adapter.workarounds.indirect_ignores_index_offset;
        let rebased = self.state.index_buffer.filter(|bound| ignores_offset && bound.offset > 0 && bound.size > 0);
        let kind = match indexed {
            true => CheckKind::DrawIndexed {
                indices: self.index_capacity(&needs)?.try_into().unwrap_or(u32::MAX),
                instances,
                base: rebased.map_or(0, |bound| (bound.offset >> bound.format.shift()) as u32),
            },
            false => CheckKind::Draw { vertices: capacity(&needs.per_vertex), instances },
        };
        validate::buffer::indirect(&context.info, &buffer, offset, u64::from(count) * kind.size())?;
        let buffer = self.use_buffer(buffer, BufferUses::COPY_SRC)?;
        let limit = limit.map(|(buffer, offset)| {
            validate::enabled(&context.info, FeatureName::MultiDrawIndirectCount, "a count buffer")?;
            validate::buffer::indirect(&context.info, &buffer, offset, 4)?;
            Result::Ok((self.use_buffer(buffer, BufferUses::COPY_SRC)?, offset))
        });
        let limit = limit.transpose()?;
        let commands = &mut self.output.recording.commands;
        commands
            .list
            .extend(rebased.map(|bound| IndexBuffer { offset: 0, size: bound.offset + bound.size, ..bound }.command()));
        for skipped in (0..count).step_by(Check::MAX_COUNT as usize) {
            commands.draw_indirect(Check {
                buffer,
                offset: offset + u64::from(skipped) * kind.size(),
                kind,
                count: (count - skipped).min(Check::MAX_COUNT),
                limit: limit.map(|(buffer, offset)| Limit { buffer, offset, skipped }),
            });
        }
        commands.list.extend(rebased.map(IndexBuffer::command));
        Ok(())
    }
}
