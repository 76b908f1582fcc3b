//! Pipelines that never run, for a driver that needs one of each kind to be set before a query begins.

use std::sync::Arc;

use crate::abi::{CullMode, FrontFace, IndexFormat, PolygonMode, PrimitiveTopology};
use crate::backend::{Device, Raw, family};
use crate::model::{LayoutShape, PrimitiveState, RenderState, Result};
use crate::shader;

pub struct Placeholder {
    pub render: Raw<family::RenderPipeline>,
    pub compute: Raw<family::ComputePipeline>,
    _layout: Raw<family::PipelineLayout>,
}

impl Placeholder {
    pub fn new(device: &Arc<Device>) -> Result<Self> {
        let primitive = PrimitiveState {
            topology: PrimitiveTopology::TriangleList,
            strip_index_format: IndexFormat::Undefined,
            front_face: FrontFace::CCW,
            cull_mode: CullMode::None,
            unclipped_depth: false,
            polygon_mode: PolygonMode::Fill,
            conservative: false,
        };
        let state = RenderState {
            buffers: Vec::new(),
            primitive,
            depth_stencil: None,
            sample_count: 1,
            sample_mask: 0,
            alpha_to_coverage: false,
            targets: Vec::new(),
        };
        let (layout, shape) = (device.create_pipeline_layout(std::iter::empty(), 0)?, LayoutShape::default());
        let render =
            shader::with_own_stage("@vertex fn main() -> @builtin(position) vec4f { return vec4f(); }", |stage| {
                device.create_render_pipeline(("placeholder", stage.digest), (&layout, &shape), stage, None, &state)
            })?;
        let compute = shader::with_own_stage("@compute @workgroup_size(1) fn main() {}", |stage| {
            device.create_compute_pipeline(("placeholder", stage.digest), (&layout, &shape), stage)
        })?;
        Ok(Self { render, compute, _layout: layout })
    }
}
