//! Reads an [`Interface`] off naga IR, by way of what the WGSL front end would say about it.

use daybreak_wgsl::reflect::{EntryPoint, Override, Resource, ResourceKind, Varying, Varyings};
use daybreak_wgsl::{Scalar, Texture};
use naga::valid::{FunctionInfo, ModuleInfo};
use naga::{
    AddressSpace, BuiltIn, Handle, Interpolation, Module, Sampling, ScalarKind, StorageAccess, Type, TypeInner,
};

use crate::model::{MAX_IMMEDIATE_WORDS, Result};
use crate::shader::interface::{Interface, unbindable};

pub fn interface(module: &Module, info: &ModuleInfo) -> Result<Interface> {
    let overrides = module.overrides.iter().filter_map(|(_, constant)| {
        let key = constant.id.map(|id| id.to_string()).or_else(|| constant.name.clone())?;
        Some(Override {
            key,
            scalar: scalar(module.types[constant.ty].inner.scalar()?),
            has_default: constant.init.is_some(),
        })
    });
    let entry_points = module
        .entry_points
        .iter()
        .enumerate()
        .map(|(index, entry)| entry_point(module, entry, info.get_entry_point(index)));
    Interface::new(overrides.collect(), entry_points.collect::<Result<_>>()?)
}

pub fn workgroup_bytes(module: &Module, uses: &FunctionInfo) -> u64 {
    let variables = module.global_variables.iter();
    let used =
        variables.filter(|&(handle, global)| global.space == AddressSpace::WorkGroup && !uses[handle].is_empty());
    used.map(|(_, global)| u64::from(size_of(module, global.ty)).next_multiple_of(16)).sum()
}

fn entry_point(module: &Module, entry: &naga::EntryPoint, uses: &FunctionInfo) -> Result<EntryPoint> {
    let (mut resources, mut handles, mut immediate_size, mut immediate_words) = (Vec::new(), Vec::new(), 0, 0);
    for (handle, global) in module.global_variables.iter().filter(|&(handle, _)| !uses[handle].is_empty()) {
        if global.space == AddressSpace::Immediate {
            immediate_size = size_of(module, global.ty);
            immediate_words = occupied_words(module, global.ty, 0);
        }
        let Some(naga::ResourceBinding { group, binding }) = global.binding else { continue };
        let name = global.name.clone().unwrap_or_default();
        let kind = resource_kind(module, global).ok_or_else(|| unbindable(&name))?;
        resources.push(Resource { name, group, binding, kind });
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
    // naga does not say which overrides an entry point uses, so all count.
    let (name, stage, overrides) = (entry.name.clone(), entry.stage, (0..module.overrides.len()).collect());
    Ok(EntryPoint {
        name,
        stage,
        overrides,
        resources,
        sampled_pairs,
        inputs,
        outputs,
        immediate_size,
        immediate_words,
    })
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
        (Some(naga::Binding::BuiltIn(builtin)), _) => varyings.builtins.push(*builtin),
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

fn resource_kind(module: &Module, global: &naga::GlobalVariable) -> Option<ResourceKind> {
    let min_size = size_of(module, global.ty);
    Some(match (global.space, &module.types[global.ty].inner) {
        (_, TypeInner::BindingArray { .. }) => return None,
        (AddressSpace::Uniform, _) => ResourceKind::Uniform { min_size },
        (AddressSpace::Storage { access }, _) => {
            ResourceKind::Storage { writable: access.contains(StorageAccess::STORE), min_size }
        }
        (_, &TypeInner::Sampler { comparison }) => ResourceKind::Sampler { comparison },
        (_, &TypeInner::Image { dim, arrayed, class }) => {
            ResourceKind::Texture(Texture { dimension: dim, arrayed, class })
        }
        _ => return None,
    })
}
