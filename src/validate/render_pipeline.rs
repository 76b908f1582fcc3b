//! Creating render pipelines.

use std::sync::Arc;

use super::stage::{self, Layout, ModuleInfo};
use super::{Checked, abilities, aligned, at_most, enabled, finite, known_flags, pass, texture};
use crate::abi::{
    BlendFactor, BlendOperation, CompareFunction, CullMode, FeatureName, IndexFormat, PolygonMode, PrimitiveTopology,
    ShaderStage, StencilOperation, TextureFormat, VertexStepMode,
};
use crate::model::{
    Abilities, Aspects, BindingNeeds, BlendComponent, ColorTarget, DepthStencilState, DeviceInfo, DrawNeeds, Facts,
    PipelineLayoutInfo, RenderPipelineDescriptor, RenderState, Result, TargetLayout, VertexBufferLayout, VertexFetch,
    ensure, invalid,
};
use crate::shader::{self, EntryPoint, Varyings};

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

    vertex_buffers(device, &state.buffers, &vertex.entry.inputs)?;
    primitive(device, &state)?;
    if let Some(depth_stencil) = &state.depth_stencil {
        depth_and_stencil(device, depth_stencil, state.primitive.topology)?;
    }
    let colors =
        state.targets.iter().map(|target| target.as_ref().map_or(TextureFormat::Undefined, |target| target.format));
    let depth_format = state.depth_stencil.as_ref().map_or(TextureFormat::Undefined, |state| state.format);
    let targets = pass::target_layout(device, colors, depth_format, state.sample_count)?;
    multisample(device, &state)?;
    if let Some(fragment) = &fragment {
        fragment_outputs(device, &state, &fragment.entry.outputs)?;
    }
    inter_stage(device, &state, vertex.entry, fragment.as_ref().map(|stage| stage.entry))?;

    let draws = draw_needs(&state, targets);
    let (vertex, fragment) = (vertex.specialize()?, fragment.map(|stage| stage.specialize()).transpose()?);
    Ok(Checked(RenderPipeline { layout, bindings, draws, vertex, fragment, state }))
}

fn vertex_buffers(device: &DeviceInfo, buffers: &[Option<VertexBufferLayout>], inputs: &Varyings) -> Result {
    let limits = &device.limits;
    at_most("bufferCount", buffers.len() as u64, "maxVertexBuffers", limits.max_vertex_buffers, "vertex/buffer-limit")?;
    for (slot, buffer) in buffers.iter().enumerate() {
        let checked = buffer.as_ref().map_or(Ok(()), |buffer| vertex_buffer(device, buffer));
        checked.map_err(|error| error.within(format_args!("vertex.buffers[{slot}]")))?;
    }
    let attributes = buffers.iter().flatten().flat_map(|buffer| &buffer.attributes);
    let count = attributes.clone().count() as u64;
    at_most(
        "the number of attributes",
        count,
        "maxVertexAttributes",
        limits.max_vertex_attributes,
        "vertex/attribute-limit",
    )?;
    let mut taken = 0u64;
    for location in attributes.clone().map(|attribute| attribute.location) {
        ensure!(
            taken & 1 << location == 0,
            "vertex/duplicate-location",
            "two attributes have shaderLocation {location}."
        );
        taken |= 1 << location;
    }
    for input in &inputs.user {
        let (location, scalar) = (input.location, input.scalar);
        let attribute = attributes.clone().find(|attribute| attribute.location == location);
        let format = attribute
            .ok_or_else(|| {
                invalid!(
                    "vertex/missing-attribute",
                    "the shader reads location {location}, which no attribute provides."
                )
            })?
            .format;
        ensure!(
            format.info().0 == scalar.into(),
            "vertex/attribute-type",
            "the shader reads location {location} as {scalar:?}, which {format:?} does not provide."
        );
    }
    Ok(())
}

fn vertex_buffer(device: &DeviceInfo, buffer: &VertexBufferLayout) -> Result {
    let (max_stride, max_attributes) =
        (device.limits.max_vertex_buffer_array_stride, device.limits.max_vertex_attributes);
    at_most("arrayStride", buffer.stride, "maxVertexBufferArrayStride", max_stride, "vertex/stride-limit")?;
    aligned("arrayStride", buffer.stride, 4, "vertex/stride-alignment")?;
    let (room_name, room) = if buffer.stride == 0 {
        ("maxVertexBufferArrayStride", max_stride.into())
    } else {
        ("arrayStride", buffer.stride)
    };
    for attribute in &buffer.attributes {
        let (location, size) = (attribute.location, attribute.format.info().1);
        let end = attribute.offset.saturating_add(size);
        at_most(
            format_args!("the end of the attribute for location {location}"),
            end,
            room_name,
            room,
            "vertex/attribute-range",
        )?;
        aligned("an attribute's offset", attribute.offset, size.min(4), "vertex/attribute-alignment")?;
        ensure!(
            location < max_attributes,
            "vertex/location-limit",
            "shaderLocation is {location}, which is not below maxVertexAttributes ({max_attributes})."
        );
    }
    Ok(())
}

fn primitive(device: &DeviceInfo, state: &RenderState) -> Result {
    let primitive = &state.primitive;
    ensure!(
        primitive.is_strip() || primitive.strip_index_format == IndexFormat::Undefined,
        "primitive/strip-index-format",
        "stripIndexFormat is set, but the topology {:?} is not a strip.",
        primitive.topology
    );
    let triangles = matches!(primitive.topology, PrimitiveTopology::TriangleList | PrimitiveTopology::TriangleStrip);
    ensure!(
        !primitive.conservative || (triangles && primitive.polygon_mode == PolygonMode::Fill),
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

fn depth_and_stencil(device: &DeviceInfo, state: &DepthStencilState, topology: PrimitiveTopology) -> Result {
    pass::depth_stencil_format(device, state.format)?;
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
        matches!(topology, PrimitiveTopology::TriangleList | PrimitiveTopology::TriangleStrip)
            || (state.bias, state.bias_slope_scale, state.bias_clamp) == (0, 0.0, 0.0),
        "depth-stencil/bias-topology",
        "depth bias applies only to triangles, but the topology is {topology:?}."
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

fn fragment_outputs(device: &DeviceInfo, state: &RenderState, outputs: &Varyings) -> Result {
    let limit = device.limits.max_color_attachments;
    for location in outputs.user.iter().map(|output| output.location) {
        ensure!(
            location < limit,
            "fragment/location-limit",
            "the shader writes location {location}, which is not below maxColorAttachments ({limit})."
        );
    }
    for (index, target) in state.targets.iter().enumerate() {
        let checked =
            target.as_ref().map_or(Ok(()), |target| color_target(device, state, index as u32, target, outputs));
        checked.map_err(|error| error.within(format_args!("fragment.targets[{index}]")))?;
    }
    ensure!(
        !(state.alpha_to_coverage && outputs.builtins.contains(&naga::BuiltIn::SampleMask)),
        "fragment/sample-mask",
        "a shader that writes sample_mask cannot be used with alphaToCoverageEnabled."
    );
    ensure!(
        !outputs.builtins.contains(&naga::BuiltIn::FragDepth)
            || state.depth_stencil.as_ref().is_some_and(|state| state.format.info().aspects.contains(Aspects::DEPTH)),
        "fragment/frag-depth",
        "the shader writes frag_depth, but the pipeline has no depth attachment."
    );
    Ok(())
}

fn color_target(
    device: &DeviceInfo,
    state: &RenderState,
    index: u32,
    target: &ColorTarget,
    outputs: &Varyings,
) -> Result {
    use BlendFactor::*;
    let (format, info) = (target.format, target.format.info());
    known_flags("writeMask", target.write_mask)?;
    let mut reads_alpha = false;
    if let Some(blend @ [color, _]) = target.blend {
        ensure!(abilities(device, format)?.contains(Abilities::BLEND), "blend/format", "{format:?} is not blendable.");
        blend.iter().try_for_each(blend_component)?;
        let mut factors = blend.iter().flat_map(|component| [component.source, component.destination]);
        if let Some(factor) =
            factors.find(|factor| matches!(factor, Src1 | OneMinusSrc1 | Src1Alpha | OneMinusSrc1Alpha))
        {
            enabled(device, FeatureName::DualSourceBlending, format_args!("the blend factor {factor:?}"))?;
            ensure!(
                state.targets.len() == 1,
                "blend/dual-source-targets",
                "the blend factor {factor:?} allows only one target."
            );
            ensure!(
                outputs.user.iter().any(|output| output.blend_src == Some(1)),
                "blend/dual-source-output",
                "the blend factor {factor:?} needs a shader output with @blend_src(1)."
            );
        }
        let of_alpha =
            |factor| matches!(factor, SrcAlpha | OneMinusSrcAlpha | SrcAlphaSaturated | Src1Alpha | OneMinusSrc1Alpha);
        reads_alpha = of_alpha(color.source) || of_alpha(color.destination);
    }
    let Some(output) = outputs.user.iter().find(|output| output.location == index) else {
        ensure!(
            target.write_mask.is_empty(),
            "fragment/missing-output",
            "the shader does not write location {index}, so writeMask must be None."
        );
        return Ok(());
    };
    let (scalar, components) = (output.scalar, output.components);
    ensure!(
        info.numeric == scalar.into() && components >= info.components,
        "fragment/output-type",
        "the shader writes {components} components of {scalar:?}, which cannot fill {format:?}."
    );
    ensure!(
        !reads_alpha || components == 4,
        "blend/missing-alpha",
        "blending reads the source's alpha, but the shader writes {components} components."
    );
    Ok(())
}

fn blend_component(&BlendComponent { operation, source, destination }: &BlendComponent) -> Result {
    ensure!(
        !matches!(operation, BlendOperation::Min | BlendOperation::Max)
            || [source, destination] == [BlendFactor::One; 2],
        "blend/min-max-factors",
        "the operation {operation:?} needs both factors to be One, not {source:?} and {destination:?}."
    );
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
            "the vertex shader writes location {location}, which is not below {name} ({limit}) less {clip_slots} for clip distances."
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
