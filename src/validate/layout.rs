//! Creating bind group layouts and pipeline layouts.

use std::sync::Arc;

use super::{Checked, abilities, aligned, at_most, known_flags, usable};
use crate::abi::{
    BufferBindingType, FeatureName, ShaderStage, StorageTextureAccess, TextureSampleType, TextureViewDimension,
};
use crate::model::{
    Abilities, BindingType, DeviceInfo, Facts, GroupLayoutInfo, GroupShape, LayoutEntry, LayoutShape, Limits,
    PipelineLayoutDescriptor, PipelineLayoutInfo, Result, dimension_name, ensure, flag_names,
};

pub fn group(device: &DeviceInfo, mut shape: GroupShape) -> Result<Checked<GroupShape>> {
    shape.entries.sort_unstable_by_key(|entry| entry.binding);
    for pair in shape.entries.windows(2) {
        ensure!(
            pair[0].binding != pair[1].binding,
            "layout/duplicate-binding",
            "binding {} appears twice.",
            pair[0].binding
        );
    }
    for entry in &shape.entries {
        group_entry(device, entry)
            .map_err(|error| error.within(format_args!("the entry for binding {}", entry.binding)))?;
    }
    slot_limits(&device.limits, shape.entries.iter())?;
    Ok(Checked(shape))
}

fn group_entry(device: &DeviceInfo, entry: &LayoutEntry) -> Result {
    let (binding, limit) = (entry.binding, device.limits.max_bindings_per_bind_group);
    ensure!(
        binding < limit,
        "layout/binding-limit",
        "binding is {binding}, which is not below maxBindingsPerBindGroup ({limit})."
    );
    known_flags("visibility", entry.visibility)?;
    ensure!(
        !(entry.visibility.contains(ShaderStage::VERTEX) && entry.kind.is_writable())
            || device.features.has(FeatureName::VertexWritableStorage),
        "layout/writable-in-vertex",
        "{} cannot be visible to the Vertex stage.",
        entry.kind.describe()
    );
    match entry.kind {
        BindingType::Texture { sample_type, dimension, multisampled: true } => {
            ensure!(
                dimension == TextureViewDimension::D2,
                "layout/multisampled-dimension",
                "a multisampled texture must be 2D, not {}.",
                dimension_name(dimension)
            );
            ensure!(
                sample_type != TextureSampleType::Float,
                "layout/multisampled-float",
                "a multisampled texture cannot be filtered: use UnfilterableFloat in place of Float."
            );
        }
        BindingType::StorageTexture { access, format, dimension } => {
            ensure!(
                !matches!(dimension, TextureViewDimension::Cube | TextureViewDimension::CubeArray),
                "layout/storage-dimension",
                "a storage texture cannot be a {dimension:?}."
            );
            let needed = match access {
                StorageTextureAccess::ReadOnly => Abilities::STORAGE_READ,
                StorageTextureAccess::ReadWrite => Abilities::STORAGE_READ_WRITE,
                _ => Abilities::STORAGE_WRITE,
            };
            ensure!(
                abilities(device, format)?.contains(needed),
                "layout/storage-format",
                "{format:?} does not allow {access:?} storage access."
            );
        }
        _ => {}
    }
    Ok(())
}

fn slot_limits<'a>(limits: &Limits, entries: impl Iterator<Item = &'a LayoutEntry> + Clone) -> Result {
    let (mut dynamic_uniform, mut dynamic_storage) = (0, 0);
    for entry in entries.clone() {
        match entry.kind {
            BindingType::Buffer { dynamic: true, kind: BufferBindingType::Uniform, .. } => dynamic_uniform += 1,
            BindingType::Buffer { dynamic: true, .. } => dynamic_storage += 1,
            _ => {}
        }
    }
    for (what, count, name, limit) in [
        (
            "uniform",
            dynamic_uniform,
            "maxDynamicUniformBuffersPerPipelineLayout",
            limits.max_dynamic_uniform_buffers_per_pipeline_layout,
        ),
        (
            "storage",
            dynamic_storage,
            "maxDynamicStorageBuffersPerPipelineLayout",
            limits.max_dynamic_storage_buffers_per_pipeline_layout,
        ),
    ] {
        at_most(format_args!("the number of dynamic {what} buffers"), count, name, limit, "layout/dynamic-limit")?;
    }
    for stage in ShaderStage::all().iter() {
        let [mut uniform, mut storage, mut samplers, mut textures, mut images] = [0u64; 5];
        for entry in entries.clone().filter(|entry| entry.visibility.contains(stage)) {
            match entry.kind {
                BindingType::Buffer { kind: BufferBindingType::Uniform, .. } => uniform += 1,
                BindingType::Buffer { .. } => storage += 1,
                BindingType::Sampler(_) => samplers += 1,
                BindingType::Texture { .. } => textures += 1,
                BindingType::StorageTexture { .. } => images += 1,
                BindingType::ExternalTexture => {
                    (textures, samplers, uniform) = (textures + 4, samplers + 1, uniform + 1)
                }
            }
        }
        for (what, count, name, limit) in [
            (
                "uniform buffers",
                uniform,
                "maxUniformBuffersPerShaderStage",
                limits.max_uniform_buffers_per_shader_stage,
            ),
            (
                "storage buffers",
                storage,
                "maxStorageBuffersPerShaderStage",
                limits.max_storage_buffers_per_shader_stage,
            ),
            ("samplers", samplers, "maxSamplersPerShaderStage", limits.max_samplers_per_shader_stage),
            (
                "sampled textures",
                textures,
                "maxSampledTexturesPerShaderStage",
                limits.max_sampled_textures_per_shader_stage,
            ),
            (
                "storage textures",
                images,
                "maxStorageTexturesPerShaderStage",
                limits.max_storage_textures_per_shader_stage,
            ),
        ] {
            ensure!(
                count <= limit.into(),
                "layout/stage-limit",
                "the {} stage sees {count} {what}, which is more than {name} ({limit}).",
                flag_names(stage)
            );
        }
    }
    Ok(())
}

pub fn pipeline(
    device: &DeviceInfo,
    desc: &PipelineLayoutDescriptor<impl Facts<GroupLayoutInfo>>,
) -> Result<Checked<LayoutShape>> {
    let mut shape = LayoutShape { groups: Default::default(), immediate_size: desc.immediate_size };
    for group in desc.groups.iter().map(|group| group.as_ref().map(Facts::facts)) {
        group.map_or(Ok(()), |group| usable(device, &group.id))?;
        let group = group.filter(|group| !group.shape.entries.is_empty());
        if let Some(GroupLayoutInfo { id, shape }) = group {
            ensure!(
                shape.exclusive_to.is_none(),
                "layout/exclusive",
                "{id} comes from a pipeline's automatic layout, so it cannot be part of another layout."
            );
        }
        shape.groups.push(group.map(|group| Arc::clone(&group.shape)));
    }
    pipeline_shape(device, shape)
}

pub(super) fn pipeline_shape(device: &DeviceInfo, shape: LayoutShape) -> Result<Checked<LayoutShape>> {
    let (limits, immediates) = (&device.limits, shape.immediate_size.into());
    at_most(
        "the number of bind groups",
        shape.groups.len() as u64,
        "maxBindGroups",
        limits.max_bind_groups,
        "layout/group-limit",
    )?;
    slot_limits(limits, shape.entries())?;
    at_most("immediateSize", immediates, "maxImmediateSize", limits.max_immediate_size, "layout/immediate-limit")?;
    aligned("immediateSize", immediates, 4, "layout/immediate-alignment")?;
    Ok(Checked(shape))
}

/// The layout of one group of a pipeline.
pub fn of_pipeline_group(
    device: &DeviceInfo,
    layout: &PipelineLayoutInfo,
    index: u32,
) -> Result<Checked<Arc<GroupShape>>> {
    super::set_bindings::group_index(device, index)?;
    Ok(Checked(layout.shape.groups.get(index as usize).cloned().flatten().unwrap_or_default()))
}
