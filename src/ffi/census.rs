//! How many references the program holds to each kind of object, in the whole process.

use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};

use strum::EnumCount;

use crate::abi::{GlobalReport, HubReport, RegistryReport};

#[derive(Clone, Copy, EnumCount)]
pub enum Counted {
    Adapter,
    BindGroup,
    BindGroupLayout,
    Buffer,
    CommandBuffer,
    ComputePipeline,
    Device,
    PipelineLayout,
    QuerySet,
    Queue,
    RenderBundle,
    RenderPipeline,
    Sampler,
    ShaderModule,
    Surface,
    Texture,
    TextureView,
}

#[repr(align(64))]
struct Shard([AtomicIsize; Counted::COUNT]);

/// Threads allocate from separate regions of memory, so a shard for each region keeps them off each other's cache lines.
static SHARDS: [Shard; 31] = [const { Shard([const { AtomicIsize::new(0) }; Counted::COUNT]) }; _];

#[inline]
pub fn add(kind: Counted, address: usize, change: isize) {
    SHARDS[(address >> 20) % SHARDS.len()].0[kind as usize].fetch_add(change, Relaxed);
}

fn held(kind: Counted) -> RegistryReport {
    let count = SHARDS.iter().map(|shard| shard.0[kind as usize].load(Relaxed)).sum::<isize>().max(0) as usize;
    RegistryReport { num_allocated: count, num_kept_from_user: count, ..Default::default() }
}

pub fn report() -> GlobalReport {
    let hub = HubReport {
        adapters: held(Counted::Adapter),
        devices: held(Counted::Device),
        queues: held(Counted::Queue),
        pipeline_layouts: held(Counted::PipelineLayout),
        shader_modules: held(Counted::ShaderModule),
        bind_group_layouts: held(Counted::BindGroupLayout),
        bind_groups: held(Counted::BindGroup),
        command_buffers: held(Counted::CommandBuffer),
        render_bundles: held(Counted::RenderBundle),
        render_pipelines: held(Counted::RenderPipeline),
        compute_pipelines: held(Counted::ComputePipeline),
        pipeline_caches: RegistryReport::default(),
        query_sets: held(Counted::QuerySet),
        buffers: held(Counted::Buffer),
        textures: held(Counted::Texture),
        texture_views: held(Counted::TextureView),
        samplers: held(Counted::Sampler),
    };
    GlobalReport { surfaces: held(Counted::Surface), hub }
}
