//! Pass and bundle descriptors.

use smallvec::SmallVec;

use super::TargetLayout;
use crate::abi::{Color, LoadOp, StoreOp, TextureFormat};

pub struct RenderPassDescriptor<V, Q> {
    pub colors: SmallVec<[Option<ColorAttachment<V>>; 4]>,
    pub depth_stencil: Option<DepthStencilAttachment<V>>,
    pub occlusion_query_set: Option<Q>,
    pub timestamp_writes: Option<TimestampWrites<Q>>,
    pub max_draw_count: u64,
}

pub struct ColorAttachment<V> {
    pub view: V,
    pub depth_slice: Option<u32>,
    pub resolve_target: Option<V>,
    pub ops: Ops,
    pub clear_value: Color,
}

pub struct DepthStencilAttachment<V> {
    pub view: V,
    pub depth: Ops,
    pub stencil: Ops,
    /// NaN when absent.
    pub depth_clear_value: f32,
    pub stencil_clear_value: u32,
    pub read_only: ReadOnly,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ops {
    pub load: LoadOp,
    pub store: StoreOp,
}

impl Ops {
    pub const ABSENT: Self = Self { load: LoadOp::Undefined, store: StoreOp::Undefined };
    pub const KEEP: Self = Self { load: LoadOp::Load, store: StoreOp::Store };
    pub const CLEAR: Self = Self { load: LoadOp::Clear, store: StoreOp::Store };
}

#[derive(Clone, Copy, Default)]
pub struct ReadOnly {
    pub depth: bool,
    pub stencil: bool,
}

#[derive(Clone, Copy)]
pub struct TimestampWrites<Q> {
    pub query_set: Q,
    pub beginning: Option<u32>,
    pub end: Option<u32>,
}

pub struct BundleDescriptor {
    pub colors: SmallVec<[TextureFormat; 4]>,
    pub depth_stencil: TextureFormat,
    pub sample_count: u32,
    pub read_only: ReadOnly,
}

/// What draws go to, in a pass or a bundle.
#[derive(Clone, Copy, Default)]
pub struct Targets {
    pub layout: TargetLayout,
    pub read_only: ReadOnly,
}

#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
    pub min_depth: f32,
    pub max_depth: f32,
}
