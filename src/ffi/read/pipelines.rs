//! Descriptors of shader modules and pipelines.

use std::sync::Arc;

use super::*;
use crate::abi::{
    BlendFactor, BlendOperation, CompareFunction, CullMode, FrontFace, OptionalBool, PrimitiveTopology,
    StencilOperation, TextureFormat, VertexStepMode,
};
use crate::ffi::handle::{optional, required};
use crate::model::{
    BlendComponent, ColorTarget, DepthStencilState, PrimitiveState, Ref, RenderState, StageDescriptor, StencilFace,
    VertexAttribute, VertexBufferLayout,
};
use crate::object::{Compute, Hint, PipelineKind, Render, ShaderModule};
use crate::shader::Source;

pub unsafe fn shader_chain(desc: &abi::ShaderModuleDescriptor) -> Result<Chain> {
    use SType::*;
    let expected =
        [ShaderSourceWGSL, ShaderSourceSPIRV, ShaderSourceGLSL, DaybreakShaderSourceMap, DaybreakCompilationHints];
    chain(desc.next_in_chain, &expected)
}

pub unsafe fn hints(chain: Chain) -> Result<Vec<Hint>> {
    let Some(list) = chain.get::<abi::DaybreakCompilationHints>() else { return Ok(Vec::new()) };
    let hint = |hint: &abi::DaybreakCompilationHint| Hint {
        entry_point: optional_text(hint.entry_point).map(Cow::into_owned),
        layout: optional(hint.layout).map(Ref::to_arc),
    };
    Ok(slice(list.hints, list.hint_count, "hints")?.iter().map(hint).collect())
}

/// Calls `compile` with the module's source, and its source map if it has one.
pub unsafe fn shader_source<T>(
    chain: Chain,
    spirv_enabled: bool,
    compile: impl FnOnce(Source, Option<&str>) -> T,
) -> Result<T> {
    let (wgsl, map) = (chain.get::<abi::ShaderSourceWGSL>(), chain.get::<abi::DaybreakShaderSourceMap>());
    ensure!(map.is_none() || wgsl.is_some(), "chain/unexpected", "a source map goes only with WGSL.");
    match (wgsl, chain.get::<abi::ShaderSourceSPIRV>(), chain.get::<abi::ShaderSourceGLSL>()) {
        (Some(wgsl), None, None) => {
            Ok(compile(Source::Wgsl(&text(wgsl.code)), map.map(|map| text(map.json)).as_deref()))
        }
        (None, Some(spirv), None) => {
            ensure!(spirv_enabled, "shader/spirv-not-enabled", "SPIR-V needs the instance feature ShaderSourceSPIRV.");
            Ok(compile(Source::SpirV(slice(spirv.code, spirv.code_size as usize, "code")?), None))
        }
        (None, None, Some(glsl)) => {
            let defines = slice(glsl.defines, glsl.define_count as usize, "defines")?.iter();
            let defines: Vec<_> = defines.map(|define| (text(define.name).into(), text(define.value).into())).collect();
            Ok(compile(Source::Glsl(&text(glsl.code), glsl.stage, &defines), None))
        }
        _ => Err(invalid!(
            "shader/one-source",
            "the chain must have exactly one of WGPUShaderSourceWGSL, WGPUShaderSourceSPIRV and WGPUShaderSourceGLSL."
        )),
    }
}

/// The three stage structs start with the same fields.
macro_rules! stage {
    ($state:expr) => {
        no_chain($state.next_in_chain).and_then(|()| {
            stage($state.module, $state.entry_point, slice($state.constants, $state.constant_count, "constants")?)
        })
    };
}

unsafe fn stage(
    module: abi::ShaderModule,
    entry_point: abi::StringView,
    constants: &[abi::ConstantEntry],
) -> Result<StageDescriptor<Arc<ShaderModule>>> {
    let constants = constants.iter().map(|entry| (text(entry.key).into_owned(), entry.value));
    Ok(StageDescriptor {
        module: required(module, "module")?.to_arc(),
        entry_point: optional_text(entry_point).map(Cow::into_owned),
        constants: constants.collect(),
    })
}

pub unsafe fn compute_pipeline(desc: &abi::ComputePipelineDescriptor) -> Result<<Compute as PipelineKind>::Descriptor> {
    no_chain(desc.next_in_chain)?;
    Ok(crate::model::ComputePipelineDescriptor {
        layout: optional(desc.layout).map(Ref::to_arc),
        compute: stage!(desc.compute)?,
    })
}

pub unsafe fn render_pipeline(desc: &abi::RenderPipelineDescriptor) -> Result<<Render as PipelineKind>::Descriptor> {
    let (vertex, fragment, multisample) = (&desc.vertex, desc.fragment.as_ref(), &desc.multisample);
    no_chain(desc.next_in_chain)?;
    no_chain(multisample.next_in_chain)?;
    let targets = fragment.map_or(Ok(&[][..]), |fragment| slice(fragment.targets, fragment.target_count, "targets"))?;
    let state = RenderState {
        buffers: slice(vertex.buffers, vertex.buffer_count, "buffers")?
            .iter()
            .map(|buffer| vertex_buffer(buffer))
            .collect::<Result<_>>()?,
        primitive: primitive(&desc.primitive)?,
        depth_stencil: desc.depth_stencil.as_ref().map(|state| depth_stencil(state)).transpose()?,
        sample_count: multisample.count,
        sample_mask: multisample.mask,
        alpha_to_coverage: multisample.alpha_to_coverage_enabled != 0,
        targets: targets.iter().map(|target| color_target(target)).collect::<Result<_>>()?,
    };
    Ok(crate::model::RenderPipelineDescriptor {
        layout: optional(desc.layout).map(Ref::to_arc),
        vertex: stage!(vertex)?,
        fragment: fragment.map(|fragment| stage!(fragment)).transpose()?,
        state,
    })
}

unsafe fn vertex_buffer(buffer: &abi::VertexBufferLayout) -> Result<Option<VertexBufferLayout>> {
    if buffer.attribute_count == 0 && value(buffer.step_mode)? == VertexStepMode::Undefined {
        return Ok(None);
    }
    let attributes = slice(buffer.attributes, buffer.attribute_count, "attributes")?.iter().map(|attribute| {
        Ok(VertexAttribute {
            format: value(attribute.format)?,
            offset: attribute.offset,
            location: attribute.shader_location,
        })
    });
    let step_mode = value_or(buffer.step_mode, VertexStepMode::Vertex)?;
    Ok(Some(VertexBufferLayout {
        step_mode,
        stride: buffer.array_stride,
        attributes: attributes.collect::<Result<_>>()?,
    }))
}

unsafe fn primitive(state: &abi::PrimitiveState) -> Result<PrimitiveState> {
    let extras = chain(state.next_in_chain, &[SType::PrimitiveStateExtras])?.get::<abi::PrimitiveStateExtras>();
    let extras = extras.copied().unwrap_or_default();
    Ok(PrimitiveState {
        polygon_mode: value(extras.polygon_mode)?,
        conservative: extras.conservative != 0,
        topology: value_or(state.topology, PrimitiveTopology::TriangleList)?,
        strip_index_format: value(state.strip_index_format)?,
        front_face: value_or(state.front_face, FrontFace::CCW)?,
        cull_mode: value_or(state.cull_mode, CullMode::None)?,
        unclipped_depth: state.unclipped_depth != 0,
    })
}

unsafe fn depth_stencil(state: &abi::DepthStencilState) -> Result<DepthStencilState> {
    no_chain(state.next_in_chain)?;
    let operation = |raw| value_or(raw, StencilOperation::Keep);
    let face = |face: &abi::StencilFaceState| -> Result<_> {
        let compare = value_or(face.compare, CompareFunction::Always)?;
        Ok(StencilFace {
            compare,
            fail: operation(face.fail_op)?,
            depth_fail: operation(face.depth_fail_op)?,
            pass: operation(face.pass_op)?,
        })
    };
    let write = value(state.depth_write_enabled)?;
    Ok(DepthStencilState {
        format: value(state.format)?,
        depth_write: (write != OptionalBool::Undefined).then_some(write == OptionalBool::True),
        depth_compare: value(state.depth_compare)?,
        front: face(&state.stencil_front)?,
        back: face(&state.stencil_back)?,
        read_mask: state.stencil_read_mask,
        write_mask: state.stencil_write_mask,
        bias: state.depth_bias,
        bias_slope_scale: state.depth_bias_slope_scale,
        bias_clamp: state.depth_bias_clamp,
    })
}

unsafe fn color_target(target: &abi::ColorTargetState) -> Result<Option<ColorTarget>> {
    no_chain(target.next_in_chain)?;
    let format = value(target.format)?;
    if format == TextureFormat::Undefined {
        return Ok(None);
    }
    let component = |component: &abi::BlendComponent| -> Result<_> {
        Ok(BlendComponent {
            operation: value_or(component.operation, BlendOperation::Add)?,
            source: value_or(component.src_factor, BlendFactor::One)?,
            destination: value_or(component.dst_factor, BlendFactor::Zero)?,
        })
    };
    let blend = target.blend.as_ref().map(|blend| Result::Ok([component(&blend.color)?, component(&blend.alpha)?]));
    Ok(Some(ColorTarget { format, blend: blend.transpose()?, write_mask: target.write_mask }))
}
