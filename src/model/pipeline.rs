//! Pipeline descriptors. They own all their parts, so that they can move to a compile thread.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::{MAX_COLOR_ATTACHMENTS, VertexBufferLayout, VertexFetch};
use crate::abi::{
    BlendFactor, BlendOperation, ColorWriteMask, CompareFunction, CullMode, FrontFace, IndexFormat, PolygonMode,
    PrimitiveTopology, StencilOperation, TextureFormat,
};

/// The choice of an entry point in a module, and values for its overrides.
pub struct StageDescriptor<M> {
    pub module: M,
    pub entry_point: Option<String>,
    pub constants: Vec<(String, f64)>,
}

pub struct ComputePipelineDescriptor<L, M> {
    /// `None` asks for a layout derived from the shader.
    pub layout: Option<L>,
    pub compute: StageDescriptor<M>,
}

pub struct RenderPipelineDescriptor<L, M> {
    pub layout: Option<L>,
    pub vertex: StageDescriptor<M>,
    pub fragment: Option<StageDescriptor<M>>,
    pub state: RenderState,
}

/// The fixed-function part of a render pipeline.
#[derive(Hash)]
pub struct RenderState {
    pub buffers: Vec<Option<VertexBufferLayout>>,
    pub primitive: PrimitiveState,
    pub depth_stencil: Option<DepthStencilState>,
    pub sample_count: u32,
    pub sample_mask: u32,
    pub alpha_to_coverage: bool,
    pub targets: Vec<Option<ColorTarget>>,
}

#[derive(Hash)]
pub struct PrimitiveState {
    pub topology: PrimitiveTopology,
    pub strip_index_format: IndexFormat,
    pub front_face: FrontFace,
    pub cull_mode: CullMode,
    pub unclipped_depth: bool,
    pub polygon_mode: PolygonMode,
    pub conservative: bool,
}

impl PrimitiveState {
    pub fn is_triangles(&self) -> bool {
        matches!(self.topology, PrimitiveTopology::TriangleList | PrimitiveTopology::TriangleStrip)
    }

    pub fn is_strip(&self) -> bool {
        matches!(self.topology, PrimitiveTopology::LineStrip | PrimitiveTopology::TriangleStrip)
    }
}

pub struct DepthStencilState {
    pub format: TextureFormat,
    pub depth_write: Option<bool>,
    pub depth_compare: CompareFunction,
    pub front: StencilFace,
    pub back: StencilFace,
    pub read_mask: u32,
    pub write_mask: u32,
    pub bias: i32,
    pub bias_slope_scale: f32,
    pub bias_clamp: f32,
}

impl Hash for DepthStencilState {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self {
            format,
            depth_write,
            depth_compare,
            front,
            back,
            read_mask,
            write_mask,
            bias,
            bias_slope_scale,
            bias_clamp,
        } = self;
        let floats = [*bias_slope_scale, *bias_clamp].map(f32::to_bits);
        (format, depth_write, depth_compare, front, back, read_mask, write_mask, bias, floats).hash(hasher);
    }
}

#[derive(Hash)]
pub struct StencilFace {
    pub compare: CompareFunction,
    pub fail: StencilOperation,
    pub depth_fail: StencilOperation,
    pub pass: StencilOperation,
}

impl StencilFace {
    pub fn writes(&self) -> bool {
        [self.fail, self.depth_fail, self.pass] != [StencilOperation::Keep; 3]
    }
}

#[derive(Hash)]
pub struct ColorTarget {
    pub format: TextureFormat,
    /// Colour, then alpha.
    pub blend: Option<[BlendComponent; 2]>,
    pub write_mask: ColorWriteMask,
}

#[derive(Clone, Copy, Hash)]
pub struct BlendComponent {
    pub operation: BlendOperation,
    pub source: BlendFactor,
    pub destination: BlendFactor,
}

/// What a pass, a bundle and a pipeline must agree on. It is small enough to compare in two instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TargetLayout {
    /// `Undefined` marks an unused slot.
    pub colors: [TextureFormat; MAX_COLOR_ATTACHMENTS],
    pub depth_stencil: TextureFormat,
    pub sample_count: u32,
}

impl TargetLayout {
    pub fn new(
        colors: impl IntoIterator<Item = TextureFormat>,
        depth_stencil: TextureFormat,
        sample_count: u32,
    ) -> Self {
        let mut colors = colors.into_iter();
        let colors = std::array::from_fn(|_| colors.next().unwrap_or(TextureFormat::Undefined));
        Self { colors, depth_stencil, sample_count }
    }
}

impl Default for TargetLayout {
    fn default() -> Self {
        Self::new([], TextureFormat::Undefined, 1)
    }
}

impl std::fmt::Display for TargetLayout {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let used =
            self.colors.iter().rposition(|&format| format != TextureFormat::Undefined).map_or(0, |last| last + 1);
        let (colors, depth, samples) = (&self.colors[..used], self.depth_stencil, self.sample_count);
        write!(f, "colour formats {colors:?}, depth-stencil format {depth:?} and sample count {samples}")
    }
}

/// What a pipeline asks of the bindings, beyond its layout.
#[derive(Default)]
pub struct BindingNeeds {
    /// For each group, the size that the shaders need of each buffer whose `minBindingSize` is 0.
    pub late_sizes: SmallVec<[SmallVec<[u64; 2]>; 4]>,
    /// One bit for each word of immediate data that the shaders can read.
    pub immediate_words: u64,
}

/// What a render pipeline asks of the pass and its buffers.
pub struct DrawNeeds {
    pub targets: TargetLayout,
    pub writes_depth: bool,
    pub writes_stencil: bool,
    /// One bit for each vertex buffer slot that must be set.
    pub slots: u32,
    pub per_vertex: SmallVec<[VertexFetch; 4]>,
    pub per_instance: SmallVec<[VertexFetch; 2]>,
    /// Set for strip topologies, whose indexed draws must use this format.
    pub strip_index_format: Option<IndexFormat>,
    /// Where in the immediate data the backend's shader wants the viewport's depth range, if it does.
    pub depth_range_offset: Option<u32>,
}
