//! Values that only the GPU can see: indirect arguments to check, and timestamps to convert.
//!
//! They are copied to a scratch buffer, where one dispatch deals with a whole pass's worth. The command then reads the
//! result there. A draw or dispatch that is out of bounds becomes an empty one.

use std::sync::Arc;

use hal::CommandEncoder;
use wgt::BufferUses;

use super::Gpu;
use crate::abi::{BufferBindingType, ShaderStage};
use crate::backend::{Backend, Device, Raw, family};
use crate::model::{BindingType, GroupShape, Kept, LayoutEntry, LayoutShape, QUERY_SIZE, Resource, Result};
use crate::shader;
use crate::track::Buffer;

const JOB_SIZE: u64 = 24;
const BUILTINS_SIZE: u64 = 12;
/// Keeps a batch far inside the limits on storage bindings and workgroups.
const MAX_BATCH: usize = 1 << 16;
const MIN_BLOCK_SIZE: u64 = 16 << 10;

#[derive(Clone, Copy)]
pub struct Check {
    pub buffer: Kept<Buffer>,
    pub offset: u64,
    pub kind: CheckKind,
}

#[derive(Clone, Copy)]
pub enum CheckKind {
    Dispatch {
        per_dimension: u32,
        in_all: Option<u32>,
    },
    Draw {
        vertices: u32,
        instances: u32,
    },
    /// `base` is added to the first index once it has been checked.
    DrawIndexed {
        indices: u32,
        instances: u32,
        base: u32,
    },
    Timestamp {
        whole: u32,
        fraction: u32,
    },
}

impl CheckKind {
    pub fn timestamp(period: f32) -> Self {
        Self::Timestamp { whole: period as u32, fraction: (f64::from(period.fract()) * 2f64.powi(32)) as u32 }
    }

    /// The bytes that are read.
    pub fn size(self) -> u64 {
        match self {
            Self::Dispatch { .. } => 12,
            Self::Draw { .. } => 16,
            Self::DrawIndexed { .. } => 20,
            Self::Timestamp { .. } => QUERY_SIZE,
        }
    }

    fn output_size(self) -> u64 {
        if let Self::Timestamp { .. } = self { QUERY_SIZE } else { BUILTINS_SIZE + self.size() }
    }

    /// The kind and parameters, as the shader takes them.
    fn encode(self) -> [u32; 4] {
        match self {
            Self::Dispatch { per_dimension, in_all } => [0, per_dimension, in_all.unwrap_or(0), 0],
            Self::Draw { vertices, instances } => [1, vertices, instances, 0],
            Self::DrawIndexed { indices, instances, base } => [2, indices, instances, base],
            Self::Timestamp { whole, fraction } => [3, whole, fraction, 0],
        }
    }
}

pub struct Checker {
    pipeline: Raw<family::ComputePipeline>,
    layout: Raw<family::PipelineLayout>,
    group_layout: Arc<Raw<family::BindGroupLayout>>,
}

impl Checker {
    pub(super) fn new(device: &Arc<Device>) -> Result<Self> {
        let kind = BindingType::Buffer { kind: BufferBindingType::Storage, dynamic: false, min_size: 0 };
        let entries = vec![LayoutEntry { binding: 0, visibility: ShaderStage::COMPUTE, kind }];
        let group = Arc::new(GroupShape { entries, exclusive_to: None });
        let group_layout = Arc::new(device.create_group_layout(&group)?);
        let shape = LayoutShape { groups: smallvec::smallvec![Some(group)], immediate_size: 12 };
        let layout = device.create_pipeline_layout([Some(&*group_layout)].into_iter(), shape.immediate_size)?;
        let pipeline = shader::on_large_stack(|| {
            let module =
                shader::compile(shader::Source::Wgsl(include_str!("arguments.wgsl")), Default::default()).result?;
            let stage = module.specialize(&module.interface.entry_points[0], &[])?;
            device.create_compute_pipeline("argument checks", (&layout, &shape), stage)
        })?;
        Ok(Self { pipeline, layout, group_layout })
    }
}

struct Block {
    group: Raw<family::BindGroup>,
    _layout: Arc<Raw<family::BindGroupLayout>>,
    /// Where the host writes the jobs, at the offsets that they get in `work`.
    jobs: Buffer,
    work: Buffer,
    state: BufferUses,
    used: u64,
}

impl Block {
    fn new(gpu: &Gpu, size: u64) -> Result<Self> {
        let buffer =
            |uses| Buffer::internal(&gpu.device, &gpu.slots, "argument checks", size, BufferUses::COPY_SRC | uses);
        let jobs = buffer(BufferUses::MAP_WRITE)?;
        let work = buffer(BufferUses::COPY_DST | BufferUses::STORAGE_READ_WRITE | BufferUses::INDIRECT)?;
        let layout = Arc::clone(&gpu.checker()?.group_layout);
        // SAFETY: internal buffers are never destroyed; the binding suits the layout, which the block keeps.
        let group = unsafe {
            let resource = Resource::Buffer { buffer: &**work.raw.get(), offset: 0, size: Some(size) };
            gpu.device.create_bind_group("argument checks", &layout, &[(0, resource)])
        }?;
        Ok(Self { group, _layout: layout, jobs, work, state: BufferUses::empty(), used: 0 })
    }

    unsafe fn transition<A: Backend>(&mut self, encoder: &mut A::CommandEncoder, to: BufferUses) {
        let usage = hal::StateTransition { from: std::mem::replace(&mut self.state, to), to };
        // SAFETY: the encoder is recording, and `state` follows every use of the buffer.
        unsafe {
            encoder.transition_buffers([hal::BufferBarrier { buffer: A::get(self.work.raw.get()), usage }].into_iter())
        }
    }
}

/// The scratch memory of one recording.
#[derive(Default)]
pub struct Scratch {
    blocks: Vec<Block>,
    /// The block and offset of each check's result.
    results: Vec<(usize, u64)>,
    taken: usize,
}

impl Scratch {
    pub(super) fn reset(&mut self) {
        // The newest block is the largest.
        self.blocks.drain(..self.blocks.len().saturating_sub(1));
        self.blocks.iter_mut().for_each(|block| block.used = 0);
        self.results.clear();
        self.taken = 0;
    }

    /// The result of the next check.
    pub(super) fn take<A: Backend>(&mut self) -> (&A::Buffer, u64) {
        let (block, offset) = self.results[self.taken];
        self.taken += 1;
        // SAFETY: internal buffers are never destroyed.
        (A::get(unsafe { self.blocks[block].work.raw.get() }), offset)
    }

    /// The next check's result, as the arguments of an indirect command.
    pub(super) fn take_arguments<A: Backend>(&mut self) -> (&A::Buffer, u64) {
        let (buffer, offset) = self.take::<A>();
        (buffer, if A::VARIANT == wgt::Backend::Dx12 { offset } else { offset + BUILTINS_SIZE })
    }

    /// Runs those of `checks` that have not run yet.
    ///
    /// # Safety
    /// The encoder is recording, outside any pass, and the checks' buffers are intact and ready to be copied from.
    pub(super) unsafe fn run<A: Backend>(
        &mut self,
        gpu: &Gpu,
        encoder: &mut A::CommandEncoder,
        checks: &[Check],
    ) -> Result {
        // SAFETY: as promised by the caller.
        checks[self.results.len()..]
            .chunks(MAX_BATCH)
            .try_for_each(|batch| unsafe { self.run_batch::<A>(gpu, encoder, batch) })
    }

    unsafe fn run_batch<A: Backend>(&mut self, gpu: &Gpu, encoder: &mut A::CommandEncoder, batch: &[Check]) -> Result {
        let table_size = batch.len() as u64 * JOB_SIZE;
        let input_size: u64 = batch.iter().map(|check| check.kind.size()).sum();
        let size = table_size + input_size + batch.iter().map(|check| check.kind.output_size()).sum::<u64>();
        if self.blocks.last().is_none_or(|block| block.used + size > block.work.info.size) {
            let grown = self.blocks.last().map_or(MIN_BLOCK_SIZE, |block| (2 * block.work.info.size).min(8 << 20));
            self.blocks.push(Block::new(gpu, grown.max(size.next_power_of_two()))?);
        }
        let (checker, position) = (gpu.checker()?, self.blocks.len() - 1);
        let block = &mut self.blocks[position];
        let table = block.used;
        block.used += size;

        let (mut input, mut output) = (table + table_size, table + table_size + input_size);
        let mut jobs = Vec::with_capacity(batch.len());
        for check in batch {
            let [kind, a, b, c] = check.kind.encode();
            jobs.push([kind, (input / 4) as u32, (output / 4) as u32, a, b, c]);
            self.results.push((position, output));
            (input, output) = (input + check.kind.size(), output + check.kind.output_size());
        }
        // SAFETY: this part of the block is unused, and everything below lies inside it; the rest is the caller's promise.
        unsafe {
            block.jobs.write_on_host(&gpu.device, table..table + table_size, |start| {
                start.copy_from(jobs.as_ptr().cast(), table_size as usize)
            });
            block.transition::<A>(encoder, BufferUses::COPY_DST);
            let mut at = table;
            let mut gather = |source: &Buffer, src_offset, size| {
                let region =
                    wgt::BufferSize::new(size).map(|size| hal::BufferCopy { src_offset, dst_offset: at, size });
                encoder.copy_buffer_to_buffer(
                    A::get(source.raw.get()),
                    A::get(block.work.raw.get()),
                    region.into_iter(),
                );
                at += size;
            };
            gather(&block.jobs, table, table_size);
            for run in batch.chunk_by(|a, b| a.buffer == b.buffer && a.offset + a.kind.size() == b.offset) {
                gather(&run[0].buffer, run[0].offset, run.iter().map(|check| check.kind.size()).sum());
            }
            block.transition::<A>(encoder, BufferUses::STORAGE_READ_WRITE);

            let (layout, count) = (A::get(&checker.layout), batch.len() as u32);
            encoder.begin_compute_pass(&hal::ComputePassDescriptor { label: None, timestamp_writes: None });
            encoder.set_compute_pipeline(A::get(&checker.pipeline));
            encoder.set_bind_group(layout, 0, A::get(&block.group), &[]);
            encoder.set_immediates(layout, 0, &[(table / 4) as u32, count, gpu.indirect_first_instance.into()]);
            encoder.dispatch_workgroups([count.div_ceil(64), 1, 1]);
            encoder.end_compute_pass();
            block.transition::<A>(encoder, BufferUses::INDIRECT | BufferUses::COPY_SRC);
        }
        Ok(())
    }
}
