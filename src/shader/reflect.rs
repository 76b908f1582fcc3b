//! Reads an [`Interface`] off naga IR.

use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{AddressSpace, BuiltIn, Handle, ImageClass, ImageDimension, Interpolation, Module, Sampling, ScalarKind};
use naga::{StorageAccess, StorageFormat, Type, TypeInner};

use super::interface::*;
use crate::abi::{
    BufferBindingType, SamplerBindingType, ShaderStage, StorageTextureAccess, TextureFormat, TextureSampleType,
    TextureViewDimension,
};
use crate::model::{BindingType, MAX_IMMEDIATE_WORDS, Result, invalid};

pub fn interface(module: &Module, info: &ModuleInfo) -> Result<Interface> {
    let overrides = module.overrides.iter().filter_map(|(_, constant)| {
        let key = constant.id.map(|id| id.to_string()).or_else(|| constant.name.clone())?;
        Some(Override { key, scalar: scalar(module.types[constant.ty].inner.scalar()?) })
    });
    let entry_points = module
        .entry_points
        .iter()
        .enumerate()
        .map(|(index, entry)| entry_point(module, entry, info.get_entry_point(index)));
    Ok(Interface { overrides: overrides.collect(), entry_points: entry_points.collect::<Result<_>>()? })
}

pub fn workgroup_bytes(module: &Module, uses: &FunctionInfo) -> u64 {
    let variables = module.global_variables.iter();
    let used =
        variables.filter(|&(handle, global)| global.space == AddressSpace::WorkGroup && !uses[handle].is_empty());
    used.map(|(_, global)| u64::from(size_of(module, global.ty)).next_multiple_of(16)).sum()
}

fn entry_point(module: &Module, entry: &naga::EntryPoint, uses: &FunctionInfo) -> Result<EntryPoint> {
    let stage = match entry.stage {
        naga::ShaderStage::Vertex => ShaderStage::VERTEX,
        naga::ShaderStage::Fragment => ShaderStage::FRAGMENT,
        naga::ShaderStage::Compute => ShaderStage::COMPUTE,
        other => return Err(invalid!("shader/unsupported", "WebGPU has no {other:?} stage.")),
    };
    let (mut resources, mut handles, mut immediate_size, mut immediate_words) = (Vec::new(), Vec::new(), 0, 0);
    for (handle, global) in module.global_variables.iter().filter(|&(handle, _)| !uses[handle].is_empty()) {
        if global.space == AddressSpace::Immediate {
            immediate_size = size_of(module, global.ty);
            immediate_words = occupied_words(module, global.ty, 0);
        }
        let Some(naga::ResourceBinding { group, binding }) = global.binding else { continue };
        let name = global.name.clone().unwrap_or_default();
        let sampled = uses.sampling_set.iter().any(|pair| pair.image == handle);
        let kind = binding_type(module, global, sampled)
            .ok_or_else(|| invalid!("shader/unsupported", "WebGPU cannot bind the type of {name:?}."))?;
        resources.push(ShaderResource { name, group, binding, kind });
        handles.push(handle);
    }
    let position = |handle| handles.binary_search(&handle).ok();
    let sampled_pairs =
        uses.sampling_set.iter().filter_map(|pair| Some((position(pair.image)?, position(pair.sampler)?))).collect();

    let (mut inputs, mut outputs) = (Varyings::default(), Varyings::default());
    for argument in &entry.function.arguments {
        add_varying(module, argument.ty, argument.binding.as_ref(), &mut inputs);
    }
    if let Some(result) = &entry.function.result {
        add_varying(module, result.ty, result.binding.as_ref(), &mut outputs);
    }
    let name = entry.name.clone();
    Ok(EntryPoint { name, stage, resources, sampled_pairs, inputs, outputs, immediate_size, immediate_words })
}

fn size_of(module: &Module, ty: Handle<Type>) -> u32 {
    module.types[ty].inner.size(module.to_ctx())
}

fn scalar(scalar: naga::Scalar) -> Scalar {
    match (scalar.kind, scalar.width) {
        (ScalarKind::Bool, _) => Scalar::Bool,
        (ScalarKind::Sint, _) => Scalar::I32,
        (ScalarKind::Uint, _) => Scalar::U32,
        (_, 2) => Scalar::F16,
        _ => Scalar::F32,
    }
}

fn occupied_words(module: &Module, ty: Handle<Type>, offset: u32) -> u64 {
    let words = |start: u32, bytes: u32| {
        (start / 4..(start + bytes).div_ceil(4).min(MAX_IMMEDIATE_WORDS as u32)).fold(0, |bits, word| bits | 1 << word)
    };
    match module.types[ty].inner {
        TypeInner::Struct { ref members, .. } => {
            members.iter().fold(0, |bits, member| bits | occupied_words(module, member.ty, offset + member.offset))
        }
        TypeInner::Matrix { columns, rows, scalar } => {
            let (stride, bytes) = (size_of(module, ty) / columns as u32, rows as u32 * u32::from(scalar.width));
            (0..columns as u32).fold(0, |bits, column| bits | words(offset + column * stride, bytes))
        }
        _ => words(offset, size_of(module, ty)),
    }
}

fn add_varying(module: &Module, ty: Handle<Type>, binding: Option<&naga::Binding>, varyings: &mut Varyings) {
    let inner = &module.types[ty].inner;
    match (binding, inner) {
        (None, TypeInner::Struct { members, .. }) => {
            members.iter().for_each(|member| add_varying(module, member.ty, member.binding.as_ref(), varyings));
        }
        (None, _) => {}
        (Some(naga::Binding::BuiltIn(BuiltIn::ClipDistances)), _) => varyings.clip_distances = size_of(module, ty) / 4,
        (Some(naga::Binding::BuiltIn(builtin)), _) => {
            varyings.builtins |= match builtin {
                BuiltIn::FragDepth => Builtins::FRAG_DEPTH,
                BuiltIn::SampleMask => Builtins::SAMPLE_MASK,
                BuiltIn::SampleIndex => Builtins::SAMPLE_INDEX,
                BuiltIn::FrontFacing => Builtins::FRONT_FACING,
                BuiltIn::PrimitiveIndex => Builtins::PRIMITIVE_INDEX,
                BuiltIn::SubgroupInvocationId => Builtins::SUBGROUP_INVOCATION_ID,
                BuiltIn::SubgroupSize => Builtins::SUBGROUP_SIZE,
                _ => Builtins::empty(),
            }
        }
        (Some(&naga::Binding::Location { location, interpolation, sampling, blend_src, .. }), _) => {
            let Some((size, element)) = inner.vector_size_and_scalar() else { return };
            let usual =
                if element.kind == ScalarKind::Float { Interpolation::Perspective } else { Interpolation::Flat };
            let interpolation = interpolation.unwrap_or(usual);
            let usual = if interpolation == Interpolation::Flat { Sampling::First } else { Sampling::Center };
            varyings.user.push(Varying {
                location,
                blend_src,
                scalar: scalar(element),
                components: size.map_or(1, |size| size as u8),
                interpolation: (interpolation, sampling.unwrap_or(usual)),
            });
        }
    }
}

fn binding_type(module: &Module, global: &naga::GlobalVariable, sampled: bool) -> Option<BindingType> {
    let buffer = |kind| BindingType::Buffer { kind, dynamic: false, min_size: size_of(module, global.ty).into() };
    Some(match (global.space, &module.types[global.ty].inner) {
        (_, TypeInner::BindingArray { .. }) => return None,
        (AddressSpace::Uniform, _) => buffer(BufferBindingType::Uniform),
        (AddressSpace::Storage { access }, _) if access.contains(StorageAccess::STORE) => {
            buffer(BufferBindingType::Storage)
        }
        (AddressSpace::Storage { .. }, _) => buffer(BufferBindingType::ReadOnlyStorage),
        (_, TypeInner::Sampler { comparison: true }) => BindingType::Sampler(SamplerBindingType::Comparison),
        (_, TypeInner::Sampler { comparison: false }) => BindingType::Sampler(SamplerBindingType::Filtering),
        (_, &TypeInner::Image { dim, arrayed, class }) => image_type(view_dimension(dim, arrayed)?, class, sampled)?,
        _ => return None,
    })
}

fn view_dimension(dimension: ImageDimension, arrayed: bool) -> Option<TextureViewDimension> {
    Some(match (dimension, arrayed) {
        (ImageDimension::D1, false) => TextureViewDimension::D1,
        (ImageDimension::D2, false) => TextureViewDimension::D2,
        (ImageDimension::D2, true) => TextureViewDimension::D2Array,
        (ImageDimension::D3, false) => TextureViewDimension::D3,
        (ImageDimension::Cube, false) => TextureViewDimension::Cube,
        (ImageDimension::Cube, true) => TextureViewDimension::CubeArray,
        _ => return None,
    })
}

fn image_type(dimension: TextureViewDimension, class: ImageClass, sampled: bool) -> Option<BindingType> {
    let texture = |sample_type, multisampled| BindingType::Texture { sample_type, dimension, multisampled };
    Some(match class {
        ImageClass::Sampled { kind: ScalarKind::Sint, multi } => texture(TextureSampleType::Sint, multi),
        ImageClass::Sampled { kind: ScalarKind::Uint, multi } => texture(TextureSampleType::Uint, multi),
        ImageClass::Sampled { multi, .. } if sampled => texture(TextureSampleType::Float, multi),
        ImageClass::Sampled { multi, .. } => texture(TextureSampleType::UnfilterableFloat, multi),
        ImageClass::Depth { multi } => texture(TextureSampleType::Depth, multi),
        ImageClass::External => BindingType::ExternalTexture,
        ImageClass::Storage { format, access } => {
            let access = match (access.contains(StorageAccess::LOAD), access.contains(StorageAccess::STORE)) {
                (true, true) => StorageTextureAccess::ReadWrite,
                (true, false) => StorageTextureAccess::ReadOnly,
                (false, _) => StorageTextureAccess::WriteOnly,
            };
            BindingType::StorageTexture { access, format: storage_format(format)?, dimension }
        }
    })
}

#[rustfmt::skip]
fn storage_format(format: StorageFormat) -> Option<TextureFormat> {
    use {StorageFormat as S, TextureFormat::*};
    Some(match format {
        S::R8Unorm => R8Unorm, S::R8Snorm => R8Snorm, S::R8Uint => R8Uint, S::R8Sint => R8Sint,
        S::Rg8Unorm => RG8Unorm, S::Rg8Snorm => RG8Snorm, S::Rg8Uint => RG8Uint, S::Rg8Sint => RG8Sint,
        S::Rgba8Unorm => RGBA8Unorm, S::Rgba8Snorm => RGBA8Snorm, S::Rgba8Uint => RGBA8Uint, S::Rgba8Sint => RGBA8Sint,
        S::R16Unorm => R16Unorm, S::R16Snorm => R16Snorm, S::R16Uint => R16Uint, S::R16Sint => R16Sint,
        S::Rg16Unorm => RG16Unorm, S::Rg16Snorm => RG16Snorm, S::Rg16Uint => RG16Uint, S::Rg16Sint => RG16Sint,
        S::Rgba16Unorm => RGBA16Unorm, S::Rgba16Snorm => RGBA16Snorm, S::Rgba16Uint => RGBA16Uint,
        S::Rgba16Sint => RGBA16Sint, S::R16Float => R16Float, S::Rg16Float => RG16Float, S::Rgba16Float => RGBA16Float,
        S::R32Uint => R32Uint, S::R32Sint => R32Sint, S::R32Float => R32Float,
        S::Rg32Uint => RG32Uint, S::Rg32Sint => RG32Sint, S::Rg32Float => RG32Float,
        S::Rgba32Uint => RGBA32Uint, S::Rgba32Sint => RGBA32Sint, S::Rgba32Float => RGBA32Float,
        S::Bgra8Unorm => BGRA8Unorm, S::Rgb10a2Uint => RGB10A2Uint, S::Rgb10a2Unorm => RGB10A2Unorm,
        S::Rg11b10Ufloat => RG11B10Ufloat,
        S::R64Uint => return None,
    })
}
