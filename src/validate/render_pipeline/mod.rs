//! Creating render pipelines.

mod fragment;
mod vertex;

use std::sync::Arc;

use super::stage::{self, Layout, ModuleInfo};
use super::{Checked, at_most, attachment, enabled, finite, pass, texture};
use crate::abi::{
    CompareFunction, CullMode, FeatureName, IndexFormat, PolygonMode, PrimitiveTopology, ShaderStage, StencilOperation,
    TextureFormat, VertexStepMode,
};
use crate::model::{
    Abilities, Aspects, BindingNeeds, DepthStencilState, DeviceInfo, DrawNeeds, Facts, PipelineLayoutInfo,
    PrimitiveState, RenderPipelineDescriptor, RenderState, Result, TargetLayout, VertexFetch, ensure, invalid,
};
use crate::shader::{self, EntryPoint};

pub struct RenderPipeline<L> {
    pub layout: Layout<L>,
    pub bindings: BindingNeeds,
    pub draws: DrawNeeds,
    pub vertex: Arc<shader::Stage>,
    pub fragment: Option<Arc<shader::Stage>>,
    pub state: RenderState,
}

/// Needs a large stack.
pub fn create<L: Facts<PipelineLayoutInfo>>(
    device: &DeviceInfo,
    desc: RenderPipelineDescriptor<L, impl Facts<ModuleInfo>>,
) -> Result<Checked<RenderPipeline<L>>> {
    let state = desc.state;
    let vertex = stage::select(device, ShaderStage::VERTEX, &desc.vertex)?;
    let fragment = desc.fragment.as_ref().map(|desc| stage::select(device, ShaderStage::FRAGMENT, desc)).transpose()?;
    let stages: Vec<_> = [Some(&vertex), fragment.as_ref()].into_iter().flatten().collect();
    let (layout, bindings) = stage::bind(device, desc.layout, &stages)?;

    vertex::buffers(device, &state.buffers, &vertex.entry.inputs)?;
    primitive(device, &state.primitive)?;
    if let Some(depth_stencil) = &state.depth_stencil {
        depth_and_stencil(device, depth_stencil, &state.primitive)?;
    }
    let colors =
        state.targets.iter().map(|target| target.as_ref().map_or(TextureFormat::Undefined, |target| target.format));
    let depth_format = state.depth_stencil.as_ref().map_or(TextureFormat::Undefined, |state| state.format);
    let targets = pass::target_layout(device, colors, depth_format, state.sample_count)?;
    multisample(device, &state)?;
    if let Some(fragment) = &fragment {
        fragment::outputs(device, &state, &fragment.entry.outputs)?;
    }
    inter_stage(device, &state, vertex.entry, fragment.as_ref().map(|stage| stage.entry))?;

    let draws = draw_needs(&state, targets);
    let (vertex, fragment) = (vertex.specialize()?, fragment.map(|stage| stage.specialize()).transpose()?);
    Ok(Checked(RenderPipeline { layout, bindings, draws, vertex, fragment, state }))
}

fn primitive(device: &DeviceInfo, primitive: &PrimitiveState) -> Result {
    ensure!(
        primitive.is_strip() || primitive.strip_index_format == IndexFormat::Undefined,
        "primitive/strip-index-format",
        "stripIndexFormat is set, but the topology {:?} is not a strip.",
        primitive.topology
    );
    ensure!(
        !primitive.conservative || (primitive.is_triangles() && primitive.polygon_mode == PolygonMode::Fill),
        "primitive/conservative",
        "only filled triangles can be rasterized conservatively."
    );
    [
        (primitive.unclipped_depth, FeatureName::DepthClipControl, "unclippedDepth"),
        (primitive.polygon_mode == PolygonMode::Line, FeatureName::PolygonModeLine, "this polygonMode"),
        (primitive.polygon_mode == PolygonMode::Point, FeatureName::PolygonModePoint, "this polygonMode"),
        (primitive.conservative, FeatureName::ConservativeRasterization, "conservative"),
    ]
    .into_iter()
    .try_for_each(|(used, feature, name)| if used { enabled(device, feature, name) } else { Ok(()) })
}

fn depth_and_stencil(device: &DeviceInfo, state: &DepthStencilState, primitive: &PrimitiveState) -> Result {
    attachment::depth_stencil_format(device, state.format)?;
    let (format, aspects, faces) = (state.format, state.format.info().aspects, [&state.front, &state.back]);
    let (writes, compares) = (state.depth_write == Some(true), state.depth_compare != CompareFunction::Undefined);
    if aspects.contains(Aspects::DEPTH) {
        ensure!(
            state.depth_write.is_some(),
            "depth-stencil/write-undefined",
            "{format:?} has depth, so depthWriteEnabled must be given."
        );
        ensure!(
            compares || !writes && faces.iter().all(|face| face.depth_fail == StencilOperation::Keep),
            "depth-stencil/compare-undefined",
            "depthCompare must be given when depth is written or a depthFailOp is used."
        );
    } else {
        ensure!(
            !writes && (!compares || state.depth_compare == CompareFunction::Always),
            "depth-stencil/no-depth",
            "{format:?} has no depth to test or write."
        );
    }
    ensure!(
        aspects.contains(Aspects::STENCIL)
            || faces.iter().all(|face| !face.writes() && face.compare == CompareFunction::Always),
        "depth-stencil/no-stencil",
        "{format:?} has no stencil to test or write."
    );
    finite("depthBiasSlopeScale", state.bias_slope_scale)?;
    finite("depthBiasClamp", state.bias_clamp)?;
    ensure!(
        primitive.is_triangles() || (state.bias, state.bias_slope_scale, state.bias_clamp) == (0, 0.0, 0.0),
        "depth-stencil/bias-topology",
        "depth bias applies only to triangles, but the topology is {:?}.",
        primitive.topology
    );
    Ok(())
}

fn multisample(device: &DeviceInfo, state: &RenderState) -> Result {
    texture::sample_count(state.sample_count)?;
    if state.alpha_to_coverage {
        ensure!(
            state.sample_count > 1,
            "multisample/alpha-to-coverage",
            "alphaToCoverageEnabled needs more than one sample."
        );
        let has_alpha = |format: TextureFormat| {
            format.info().components == 4 && format.info().abilities(device.features).contains(Abilities::BLEND)
        };
        ensure!(
            matches!(state.targets.first(), Some(Some(target)) if has_alpha(target.format)),
            "multisample/alpha-to-coverage-target",
            "alphaToCoverageEnabled needs targets[0] to be blendable and have alpha."
        );
    }
    Ok(())
}

fn inter_stage(device: &DeviceInfo, state: &RenderState, vertex: &EntryPoint, fragment: Option<&EntryPoint>) -> Result {
    let (name, limit, outputs) =
        ("maxInterStageShaderVariables", device.limits.max_inter_stage_shader_variables, &vertex.outputs);
    let clip_slots = outputs.clip_distances.div_ceil(4);
    let slots = outputs.user.len() as u64
        + u64::from(clip_slots)
        + u64::from(state.primitive.topology == PrimitiveTopology::PointList);
    at_most(
        "the number of vertex outputs, with clip distances and point size,",
        slots,
        name,
        limit,
        "inter-stage/count",
    )?;
    for location in outputs.user.iter().map(|output| output.location) {
        ensure!(
            location < limit - clip_slots,
            "inter-stage/location",
            "the vertex shader writes location {location}, which is not below {name} ({limit}) less {clip_slots} \
             for clip distances."
        );
    }
    let Some(EntryPoint { inputs, .. }) = fragment else { return Ok(()) };
    let builtins = inputs.builtins.iter().filter(|builtin| !matches!(builtin, naga::BuiltIn::Position { .. }));
    let slots = (inputs.user.len() + builtins.count()) as u64;
    at_most("the number of fragment inputs, with built-in ones,", slots, name, limit, "inter-stage/count")?;
    for input in &inputs.user {
        let location = input.location;
        let output = outputs.user.iter().find(|output| output.location == location).ok_or_else(|| {
            invalid!(
                "inter-stage/missing-output",
                "the fragment shader reads location {location}, which the vertex shader does not write."
            )
        })?;
        ensure!(
            (output.components, output.scalar) == (input.components, input.scalar),
            "inter-stage/type",
            "location {location} is written as {} x {:?}, but read as {} x {:?}.",
            output.components,
            output.scalar,
            input.components,
            input.scalar
        );
        let (written, read) = (output.interpolation, input.interpolation);
        ensure!(
            written == read,
            "inter-stage/interpolation",
            "location {location} is written with interpolation {written:?}, but read with {read:?}."
        );
    }
    Ok(())
}

fn draw_needs(state: &RenderState, targets: TargetLayout) -> DrawNeeds {
    let (primitive, depth_stencil) = (&state.primitive, state.depth_stencil.as_ref());
    let mut needs = DrawNeeds {
        targets,
        writes_depth: depth_stencil.is_some_and(|state| state.depth_write == Some(true)),
        writes_stencil: depth_stencil.is_some_and(|state| {
            let front = primitive.cull_mode != CullMode::Front && state.front.writes();
            let back = primitive.cull_mode != CullMode::Back && state.back.writes();
            state.write_mask != 0 && (front || back)
        }),
        depth_range_offset: None,
        slots: 0,
        per_vertex: Default::default(),
        per_instance: Default::default(),
        strip_index_format: primitive.is_strip().then_some(primitive.strip_index_format),
    };
    for (slot, buffer) in (0..).zip(&state.buffers) {
        let Some(buffer) = buffer else { continue };
        let last = buffer.attributes.iter().map(|attribute| attribute.offset + attribute.format.info().1).max();
        let fetch = VertexFetch { slot, stride: buffer.stride as u32, last: last.unwrap_or(0) as u32 };
        needs.slots |= 1 << slot;
        if buffer.step_mode == VertexStepMode::Instance {
            needs.per_instance.push(fetch)
        } else {
            needs.per_vertex.push(fetch)
        }
    }
    needs
}
