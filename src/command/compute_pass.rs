//! Compute passes. Each dispatch is a usage scope of its own.

use std::ops::Range;

use wgt::BufferUses;

use super::bindings::Bindings;
use super::statistics::Statistics;
use super::{CommandEncoder, Encoder, Open, Output};
use crate::model::{Kept, Kind, Ref, Result, TimestampWrites};
use crate::object::{BindGroup, Buffer, Built, Compute, ComputePipeline, QuerySet};
use crate::runtime::{Check, CheckKind, Command, Context, Recording, Step, Timestamps};
use crate::track::BufferUse;
use crate::validate;

pub type ComputePassEncoder = Encoder<ComputePass>;

pub struct ComputePass {
    output: Output,
    bindings: Bindings,
    pipeline: Option<Kept<Built<Compute>>>,
    label: Range<usize>,
    /// Those that are still to be written.
    timestamps: Option<Timestamps>,
    /// The step that began the native pass.
    begin: usize,
    statistics: Statistics,
}

impl Open for ComputePass {
    const KIND: Kind = Kind::ComputePassEncoder;

    fn output(&mut self) -> &mut Output {
        &mut self.output
    }
}

impl ComputePassEncoder {
    /// # Safety
    /// No other thread is using the encoder.
    pub unsafe fn begin(
        encoder: Ref<CommandEncoder>,
        call: &'static str,
        label: &str,
        writes: Result<Option<TimestampWrites<Ref<QuerySet>>>>,
    ) -> Self {
        let begin = |mut output: Output, context: &Context| {
            let timestamps = writes?.map(|writes| {
                validate::query::timestamp_writes(&context.info, &writes)?;
                let (recording, TimestampWrites { beginning, end, .. }) = (&mut output.recording, writes);
                let queries = QuerySet::keep(writes.query_set, &mut recording.tracker);
                [beginning, end].into_iter().flatten().for_each(|index| recording.start_query(queries, index));
                Result::Ok(TimestampWrites { query_set: queries.map(|queries| &queries.raw), beginning, end })
            });
            let (timestamps, label) = (timestamps.transpose()?, output.label(context, label));
            let mut pass = ComputePass {
                output,
                bindings: Bindings::default(),
                pipeline: None,
                label,
                timestamps,
                begin: 0,
                statistics: Statistics::default(),
            };
            pass.begin_native();
            Ok(pass)
        };
        // SAFETY: as promised by the caller.
        unsafe { CommandEncoder::begin_pass(encoder, call, label, begin) }
    }

    /// # Safety
    /// No other thread is using the pass or its encoder.
    pub unsafe fn end(&self, call: &'static str) -> Result {
        let end = |mut pass: ComputePass| {
            pass.statistics.none_active()?;
            pass.output.recording.push(Command::EndComputePass);
            Ok(pass.output)
        };
        // SAFETY: as promised by the caller.
        unsafe { self.end_pass(call, end) }
    }
}

impl ComputePass {
    fn begin_native(&mut self) {
        self.begin = self
            .output
            .recording
            .step(Step::BeginComputePass { label: self.label.clone(), timestamps: self.timestamps });
    }

    /// Ends the native pass for work that cannot be done inside one, and starts another with the same state.
    fn interrupt(&mut self, work: impl FnOnce(&mut Recording)) {
        let recording = &mut self.output.recording;
        if let Step::BeginComputePass { timestamps, .. } = recording.step_mut(self.begin) {
            *timestamps = self
                .timestamps
                .filter(|writes| writes.beginning.is_some())
                .map(|writes| Timestamps { end: None, ..writes });
        }
        self.timestamps = self
            .timestamps
            .filter(|writes| writes.end.is_some())
            .map(|writes| Timestamps { beginning: None, ..writes });
        recording.push(Command::EndComputePass);
        work(recording);
        self.begin_native();
        self.record_pipeline();
        self.bindings.forget_recorded();
    }

    fn record_pipeline(&mut self) {
        let Some(built) = self.pipeline else { return };
        self.output.recording.push(Command::SetComputePipeline(
            built.map(|built| &built.native.raw),
            built.map(|built| built.layout.raw()),
        ));
    }

    pub fn set_pipeline(&mut self, context: &Context, pipeline: Ref<ComputePipeline>) -> Result {
        validate::usable(&context.info, &pipeline.id)?;
        let built = self.output.recording.tracker.keep(pipeline, pipeline.slot.index).0.map(ComputePipeline::built);
        if self.pipeline.replace(built) != Some(built) {
            self.bindings.set_pipeline(built.map(|built| &*built.layout), built.map(|built| &built.bindings));
            self.record_pipeline();
        }
        Ok(())
    }

    #[inline]
    pub fn set_bind_group(
        &mut self,
        context: &Context,
        index: u32,
        group: Option<Ref<BindGroup>>,
        offsets: &[u32],
    ) -> Result {
        let recording = &mut *self.output.recording;
        if let Some(group) = self.bindings.set_group(&context.info, recording, index, group, offsets)? {
            recording.tracker.name(&group.buffers, &group.textures);
        }
        Ok(())
    }

    pub fn set_immediates(&mut self, context: &Context, offset: u32, data: &[u8]) -> Result {
        self.bindings.set_immediates(&context.info, offset, data)
    }

    fn run(&mut self, command: Command) -> Result {
        if self.bindings.has_changed() {
            self.bindings.check()?;
        }
        let recording = &mut self.output.recording;
        self.bindings.used_groups().try_for_each(|group| recording.tracker.use_all(&group.buffers, &group.textures))?;
        recording.tracker.close_scope();
        if matches!(command, Command::DispatchIndirect) || recording.must_zero() {
            self.interrupt(|recording| {
                recording.fix();
                recording.check();
            });
        }
        let recording = &mut self.output.recording;
        recording.fix();
        self.bindings.record(recording);
        if !matches!(command, Command::Dispatch(count) if count.contains(&0)) {
            recording.push(command);
        }
        Ok(())
    }

    pub fn write_timestamp(&mut self, context: &Context, set: Ref<QuerySet>, index: u32) -> Result {
        validate::query::timestamp_in_pass(&context.info, &set, index)?;
        let queries = QuerySet::keep(set, &mut self.output.recording.tracker);
        if self.timestamps.is_some_and(|writes| writes.query_set.is(&queries.raw) && writes.end == Some(index)) {
            return Err(validate::query::repeated(&set.id, index));
        }
        self.interrupt(|recording| recording.write_timestamp(queries, index));
        Ok(())
    }

    pub fn begin_statistics(&mut self, context: &Context, set: Ref<QuerySet>, index: u32) -> Result {
        let (queries, begin) = self.statistics.begin(context, &mut self.output.recording, set, index)?;
        self.interrupt(|recording| recording.start_query(queries, index));
        self.output.recording.push(begin);
        Ok(())
    }

    pub fn end_statistics(&mut self) -> Result {
        self.statistics.end(&mut self.output.recording)
    }

    fn max_workgroups(&self) -> Option<u32> {
        self.pipeline.and_then(|built| built.needs)
    }

    pub fn dispatch(&mut self, context: &Context, count: [u32; 3]) -> Result {
        validate::compute_pipeline::dispatch(&context.info, self.max_workgroups(), count)?;
        self.run(Command::Dispatch(count))
    }

    pub fn dispatch_indirect(&mut self, context: &Context, buffer: Ref<Buffer>, offset: u64) -> Result {
        let kind = CheckKind::Dispatch {
            per_dimension: context.info.limits.max_compute_workgroups_per_dimension,
            in_all: self.max_workgroups(),
        };
        validate::buffer::indirect(&context.info, &buffer, offset, kind.size())?;
        let recording = &mut self.output.recording;
        let buffer = recording.tracker.keep_buffer(buffer);
        recording.tracker.use_buffer(BufferUse::new(buffer, BufferUses::COPY_SRC))?;
        recording.commands.checks.push(Check::one(buffer, offset, kind));
        self.run(Command::DispatchIndirect)
    }
}
