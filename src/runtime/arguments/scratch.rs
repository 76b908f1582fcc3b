//! Running checks: the pipeline that does it, and the memory that it works in.

use std::sync::Arc;

use hal::CommandEncoder;
use wgt::BufferUses;

use super::Check;
use crate::abi::{BufferBindingType, ShaderStage};
use crate::backend::{Backend, Device, Raw, family};
use crate::model::{BindingType, GroupShape, Kept, LayoutEntry, LayoutShape, Resource, Result};
use crate::runtime::Gpu;
use crate::shader;
use crate::track::Buffer;

/// On DX12 three words, which shaders get as built-in values, come ahead of each command's arguments.
const BUILTINS_SIZE: u64 = 12;
/// Keeps a batch far inside the limits on storage bindings and workgroups.
const MAX_BATCH: usize = 1 << 18;
const MIN_BLOCK_SIZE: u64 = 16 << 10;

/// A [`Check`] as the shader takes it. Places are in words, from the start of the scratch buffer.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
struct Job {
    first_invocation: u32,
    input: u32,
    output: u32,
    /// 0 if there is none.
    limit: u32,
    skipped: u32,
    kind: [u32; 4],
}

pub struct Checker {
    pipeline: Raw<family::ComputePipeline>,
    layout: Raw<family::PipelineLayout>,
    group_layout: Arc<Raw<family::BindGroupLayout>>,
}

impl Checker {
    pub fn new(device: &Arc<Device>) -> Result<Self> {
        let kind = BindingType::Buffer { kind: BufferBindingType::Storage, dynamic: false, min_size: 0 };
        let entries = vec![LayoutEntry { binding: 0, visibility: ShaderStage::COMPUTE, kind }];
        let group = Arc::new(GroupShape { entries, exclusive_to: None });
        let group_layout = Arc::new(device.create_group_layout(&group)?);
        let shape = LayoutShape { groups: smallvec::smallvec![Some(group)], immediate_size: 20 };
        let layout = device.create_pipeline_layout([Some(&*group_layout)].into_iter(), shape.immediate_size)?;
        let pipeline = shader::with_own_stage(include_str!("checks.wgsl"), |stage| {
            device.create_compute_pipeline(("argument checks", stage.digest), (&layout, &shape), stage)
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
    pub fn reset(&mut self) {
        // The newest block is the largest.
        self.blocks.drain(..self.blocks.len().saturating_sub(1));
        self.blocks.iter_mut().for_each(|block| block.used = 0);
        self.results.clear();
        self.taken = 0;
    }

    /// The result of the next check.
    pub fn take<A: Backend>(&mut self) -> (&A::Buffer, u64) {
        let (block, offset) = self.results[self.taken];
        self.taken += 1;
        // SAFETY: internal buffers are never destroyed.
        (A::get(unsafe { self.blocks[block].work.raw.get() }), offset)
    }

    /// Runs those of `checks` that have not run yet.
    ///
    /// # Safety
    /// The encoder is recording, outside any pass, and the checks' buffers are intact and ready to be copied from.
    pub unsafe fn run<A: Backend>(&mut self, gpu: &Gpu, encoder: &mut A::CommandEncoder, checks: &[Check]) -> Result {
        while let waiting @ [_, ..] = &checks[self.results.len()..] {
            let totals = waiting.iter().scan(0, |total, check| {
                *total += check.count as usize;
                Some(*total)
            });
            let batch = &waiting[..totals.take_while(|&total| total <= MAX_BATCH).count()];
            // SAFETY: as promised by the caller.
            unsafe { self.run_batch::<A>(gpu, encoder, batch) }?;
        }
        Ok(())
    }

    /// Returns the position of a block, and the offset of `size` unused bytes in it.
    fn reserve(&mut self, gpu: &Gpu, size: u64) -> Result<(usize, u64)> {
        if self.blocks.last().is_none_or(|block| block.used + size > block.work.info.size) {
            let grown = self.blocks.last().map_or(MIN_BLOCK_SIZE, |block| (2 * block.work.info.size).min(8 << 20));
            self.blocks.push(Block::new(gpu, grown.max(size.next_power_of_two()))?);
        }
        let position = self.blocks.len() - 1;
        self.blocks[position].used += size;
        Ok((position, self.blocks[position].used - size))
    }

    unsafe fn run_batch<A: Backend>(&mut self, gpu: &Gpu, encoder: &mut A::CommandEncoder, batch: &[Check]) -> Result {
        let builtins_size = if A::VARIANT == wgt::Backend::Dx12 { BUILTINS_SIZE } else { 0 };
        let output_size = |check: &Check| u64::from(check.count) * check.kind.output_size(builtins_size);
        let table_size = (batch.len() * size_of::<Job>()) as u64;
        let input_size: u64 = batch.iter().map(|check| check.input_size() + check.limit.map_or(0, |_| 4)).sum();
        let (position, table) =
            self.reserve(gpu, table_size + input_size + batch.iter().map(output_size).sum::<u64>())?;
        let (checker, block) = (gpu.checker()?, &mut self.blocks[position]);

        let mut inputs = Gather { next: table, copies: Vec::new() };
        // SAFETY: the block outlives the list.
        inputs.add(unsafe { Kept::new(&block.jobs) }, table, table_size);
        let (mut invocations, mut output) = (0, table + table_size + input_size);
        let jobs = batch.iter().map(|check| {
            let job = Job {
                first_invocation: invocations,
                input: inputs.add(check.buffer, check.offset, check.input_size()),
                output: (output / 4) as u32,
                limit: check.limit.map_or(0, |limit| inputs.add(limit.buffer, limit.offset, 4)),
                skipped: check.limit.map_or(0, |limit| limit.skipped),
                kind: check.kind.encode(),
            };
            self.results.push((position, output));
            (invocations, output) = (invocations + check.count, output + output_size(check));
            job
        });
        let jobs: Vec<_> = jobs.collect();
        let first_instance = gpu.indirect_first_instance.into();
        let header = [(table / 4) as u32, batch.len() as u32, invocations, (builtins_size / 4) as u32, first_instance];
        // SAFETY: this part of the block is unused and holds all that follows; the rest is the caller's promise.
        unsafe {
            block.jobs.write_on_host(&gpu.device, table..table + table_size, |start| {
                start.copy_from(jobs.as_ptr().cast(), table_size as usize)
            });
            block.transition::<A>(encoder, BufferUses::COPY_DST);
            for run in inputs.copies.chunk_by(|a, b| a.0 == b.0) {
                let (source, regions) = (A::get(run[0].0.raw.get()), run.iter().map(|(_, region)| *region));
                encoder.copy_buffer_to_buffer(source, A::get(block.work.raw.get()), regions);
            }
            block.transition::<A>(encoder, BufferUses::STORAGE_READ_WRITE);

            let layout = A::get(&checker.layout);
            encoder.begin_compute_pass(&hal::ComputePassDescriptor { label: None, timestamp_writes: None });
            encoder.set_compute_pipeline(A::get(&checker.pipeline));
            encoder.set_bind_group(layout, 0, A::get(&block.group), &[]);
            encoder.set_immediates(layout, 0, &header);
            encoder.dispatch_workgroups([invocations.div_ceil(64), 1, 1]);
            encoder.end_compute_pass();
            block.transition::<A>(encoder, BufferUses::INDIRECT | BufferUses::COPY_SRC);
        }
        Ok(())
    }
}

/// The copies that lay a batch's inputs end to end in a block.
struct Gather {
    next: u64,
    copies: Vec<(Kept<Buffer>, hal::BufferCopy)>,
}

impl Gather {
    /// Returns the word at which these bytes, which are not none, will be.
    fn add(&mut self, source: Kept<Buffer>, src_offset: u64, size: u64) -> u32 {
        let dst_offset = self.next;
        self.next += size;
        match self.copies.last_mut() {
            Some((buffer, last)) if (*buffer, last.src_offset + last.size.get()) == (source, src_offset) => {
                last.size = last.size.saturating_add(size);
            }
            _ => self.copies.extend(
                wgt::BufferSize::new(size).map(|size| (source, hal::BufferCopy { src_offset, dst_offset, size })),
            ),
        }
        (dst_offset / 4) as u32
    }
}
