//! Descriptors of layouts and bind groups.

use std::ptr::NonNull;
use std::sync::Arc;

use super::*;
use crate::abi::{
    BufferBindingType, SamplerBindingType, StorageTextureAccess, TextureSampleType, TextureViewDimension,
};
use crate::ffi::handle::optional;
use crate::model::{BindingType, GroupEntry, GroupShape, LayoutEntry, PipelineLayoutDescriptor, Ref, Resource};
use crate::object::{BindGroupLayout, Entries, TextureView};

pub unsafe fn group_layout(desc: &abi::BindGroupLayoutDescriptor) -> Result<GroupShape> {
    no_chain(desc.next_in_chain)?;
    let entries = slice(desc.entries, desc.entry_count, "entries")?.iter().enumerate();
    let entries = entries
        .map(|(index, entry)| layout_entry(entry).map_err(|error| error.within(format_args!("entries[{index}]"))));
    Ok(GroupShape { entries: entries.collect::<Result<_>>()?, exclusive_to: None })
}

/// In these four enums 0 is `BindingNotUsed`, and 1 is `Undefined`.
fn used<E: Enum>(raw: Raw<E>, default: E) -> Result<Option<E>> {
    match raw.bits() {
        0 => Ok(None),
        1 => Ok(Some(default)),
        _ => value(raw).map(Some),
    }
}

unsafe fn layout_entry(entry: &abi::BindGroupLayoutEntry) -> Result<LayoutEntry> {
    let abi::BindGroupLayoutEntry { buffer, sampler, texture, storage_texture: storage, .. } = entry;
    let external =
        chain(entry.next_in_chain, &[SType::ExternalTextureBindingLayout])?.get::<abi::ExternalTextureBindingLayout>();
    [buffer.next_in_chain, sampler.next_in_chain, texture.next_in_chain, storage.next_in_chain]
        .into_iter()
        .try_for_each(|next| no_chain(next))?;
    let count = entry.binding_array_size;
    ensure!(count <= 1, "layout/binding-array", "bindingArraySize is {count}, but binding arrays are not supported.");

    let mut kinds = arrayvec::ArrayVec::<_, 5>::new();
    kinds.extend(external.map(|_| BindingType::ExternalTexture));
    kinds.extend(used(sampler.r#type, SamplerBindingType::Filtering)?.map(BindingType::Sampler));
    if let Some(kind) = used(buffer.r#type, BufferBindingType::Uniform)? {
        kinds.push(BindingType::Buffer {
            kind,
            dynamic: buffer.has_dynamic_offset != 0,
            min_size: buffer.min_binding_size,
        });
    }
    if let Some(sample_type) = used(texture.sample_type, TextureSampleType::Float)? {
        let dimension = value_or(texture.view_dimension, TextureViewDimension::D2)?;
        kinds.push(BindingType::Texture { sample_type, dimension, multisampled: texture.multisampled != 0 });
    }
    if let Some(access) = used(storage.access, StorageTextureAccess::WriteOnly)? {
        let dimension = value_or(storage.view_dimension, TextureViewDimension::D2)?;
        kinds.push(BindingType::StorageTexture { access, format: value(storage.format)?, dimension });
    }
    ensure!(
        kinds.len() == 1,
        "layout/one-kind",
        "{} of buffer, sampler, texture, storageTexture and the external texture are set, but exactly one must be.",
        kinds.len()
    );
    Ok(LayoutEntry { binding: entry.binding, visibility: entry.visibility, kind: kinds[0] })
}

pub unsafe fn pipeline_layout<'a>(
    desc: &abi::PipelineLayoutDescriptor,
) -> Result<PipelineLayoutDescriptor<Ref<'a, BindGroupLayout>>> {
    no_chain(desc.next_in_chain)?;
    let groups = slice(desc.bind_group_layouts, desc.bind_group_layout_count, "bindGroupLayouts")?;
    Ok(PipelineLayoutDescriptor {
        groups: groups.iter().map(|&group| optional(group)).collect(),
        immediate_size: desc.immediate_size,
    })
}

/// `views` keeps the default views of the entries that name a whole texture.
pub unsafe fn group_entries<'a>(
    desc: &abi::BindGroupDescriptor,
    views: &'a mut Vec<Arc<TextureView>>,
) -> Result<Entries<'a>> {
    no_chain(desc.next_in_chain)?;
    let mut entries = Entries::new();
    for (index, entry) in slice(desc.entries, desc.entry_count, "entries")?.iter().enumerate() {
        let chain =
            chain(entry.next_in_chain, &[SType::ExternalTextureBindingEntry, SType::DaybreakTextureBindingEntry])?;
        let external =
            chain.get::<abi::ExternalTextureBindingEntry>().and_then(|entry| optional(entry.external_texture));
        let texture = chain.get::<abi::DaybreakTextureBindingEntry>().and_then(|entry| optional(entry.texture));
        let resource =
            match (optional(entry.buffer), optional(entry.sampler), optional(entry.texture_view), external, texture) {
                (Some(buffer), None, None, None, None) => {
                    Resource::Buffer { buffer, offset: entry.offset, size: defined_size(entry.size) }
                }
                (None, Some(sampler), None, None, None) => Resource::Sampler(sampler),
                (None, None, Some(view), None, None) => Resource::View(view),
                (None, None, None, Some(external), None) => Resource::External(external),
                (None, None, None, None, Some(texture)) => {
                    let view = TextureView::create(texture, "", &Default::default());
                    let view =
                        views.push_mut(Arc::new(view.map_err(|error| error.within(format_args!("entries[{index}]")))?));
                    Resource::View(Ref::from_raw(NonNull::new_unchecked(Arc::as_ptr(view).cast_mut())))
                }
                _ => {
                    return Err(invalid!(
                        "bind-group/one-resource",
                        "entries[{index}] must have exactly one of buffer, sampler, textureView and a chained texture."
                    ));
                }
            };
        entries.push(GroupEntry { binding: entry.binding, resource });
    }
    Ok(entries)
}
