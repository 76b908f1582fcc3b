//! Creating bind groups.

use super::{Checked, abilities, aligned, at_most, texture_usable_as, usable, usable_as, within};
use crate::abi::{
    BufferBindingType, BufferUsage, SamplerBindingType, TextureFormat, TextureSampleType, TextureUsage,
    TextureViewDimension,
};
use crate::model::{
    Abilities, Aspects, BindingType, BufferInfo, DeviceInfo, ExternalTextureInfo, Facts, GroupEntries, GroupLayoutInfo,
    Limits, NO_SWIZZLE, Numeric, Resource, Result, SamplerInfo, ViewInfo, dimension_name, ensure, invalid,
};

/// The checked entries are in the layout's order.
pub fn create<B: Facts<BufferInfo>, S: Facts<SamplerInfo>, V: Facts<ViewInfo>, X: Facts<ExternalTextureInfo>>(
    device: &DeviceInfo,
    layout: &GroupLayoutInfo,
    mut entries: GroupEntries<B, S, V, X>,
) -> Result<Checked<GroupEntries<B, S, V, X>>> {
    usable(device, &layout.id)?;
    let (id, expected) = (&layout.id, &layout.shape.entries);
    ensure!(
        entries.len() == expected.len(),
        "bind-group/entry-count",
        "there are {} entries, but {id} has {}.",
        entries.len(),
        expected.len()
    );
    for (index, entry) in entries.iter().enumerate() {
        let binding = entry.binding;
        let slot = layout.shape.entry(binding);
        let slot = slot.ok_or_else(|| invalid!("bind-group/unknown-binding", "{id} has no binding {binding}."))?;
        resource(device, slot.kind, &entry.resource)
            .map_err(|error| error.within(format_args!("entries[{index}], for binding {binding}")))?;
    }
    entries.sort_unstable_by_key(|entry| entry.binding);
    for pair in entries.windows(2) {
        ensure!(
            pair[0].binding != pair[1].binding,
            "bind-group/duplicate-binding",
            "binding {} appears twice.",
            pair[0].binding
        );
    }
    Ok(Checked(entries))
}

fn resource(
    device: &DeviceInfo,
    slot: BindingType,
    resource: &Resource<
        impl Facts<BufferInfo>,
        impl Facts<SamplerInfo>,
        impl Facts<ViewInfo>,
        impl Facts<ExternalTextureInfo>,
    >,
) -> Result {
    match (slot, resource) {
        (BindingType::Buffer { kind, min_size, .. }, Resource::Buffer { buffer: given, offset, size }) => {
            buffer(device, kind, min_size, given.facts(), *offset, *size)
        }
        (BindingType::Sampler(kind), Resource::Sampler(given)) => sampler(device, kind, given.facts()),
        (BindingType::Texture { sample_type, dimension, multisampled }, Resource::View(given)) => {
            view(device, given.facts(), TextureUsage::TEXTURE_BINDING, dimension, multisampled)?;
            sampled_texture(device, sample_type, given.facts())
        }
        (BindingType::StorageTexture { format, dimension, .. }, Resource::View(given)) => {
            view(device, given.facts(), TextureUsage::STORAGE_BINDING, dimension, false)?;
            storage_texture(format, given.facts())
        }
        (BindingType::ExternalTexture, Resource::View(given)) => {
            plane(device, given.facts())?;
            external_texture(given.facts())
        }
        (BindingType::ExternalTexture, Resource::External(given)) => usable(device, &given.facts().id),
        _ => {
            let given = match resource {
                Resource::Buffer { buffer, .. } => &buffer.facts().id,
                Resource::Sampler(sampler) => &sampler.facts().id,
                Resource::View(view) => &view.facts().id,
                Resource::External(texture) => &texture.facts().id,
            };
            Err(invalid!(
                "bind-group/resource-kind",
                "the layout expects {}, but the entry has {given}.",
                slot.describe()
            ))
        }
    }
}

/// The name and value of the limit that offsets into this kind of buffer binding are multiples of.
pub fn offset_alignment(limits: &Limits, kind: BufferBindingType) -> (&'static str, u32) {
    match kind {
        BufferBindingType::Uniform => ("minUniformBufferOffsetAlignment", limits.min_uniform_buffer_offset_alignment),
        _ => ("minStorageBufferOffsetAlignment", limits.min_storage_buffer_offset_alignment),
    }
}

fn buffer(
    device: &DeviceInfo,
    kind: BufferBindingType,
    min_size: u64,
    buffer: &BufferInfo,
    offset: u64,
    size: Option<u64>,
) -> Result {
    let (limits, id, size) = (&device.limits, &buffer.id, buffer.size_from(offset, size));
    let (usage, limit_name, limit) = match kind {
        BufferBindingType::Uniform => {
            (BufferUsage::UNIFORM, "maxUniformBufferBindingSize", limits.max_uniform_buffer_binding_size)
        }
        _ => (BufferUsage::STORAGE, "maxStorageBufferBindingSize", limits.max_storage_buffer_binding_size),
    };
    usable_as(device, buffer, usage, "bind-group/buffer-usage")?;
    within(buffer, offset, size, "bind-group/buffer-range")?;
    ensure!(size > 0, "bind-group/empty-binding", "the bound part of {id} is empty.");
    let (name, alignment) = offset_alignment(limits, kind);
    ensure!(
        offset.is_multiple_of(alignment.into()),
        "bind-group/offset-alignment",
        "the offset into {id} is {offset}, which is not a multiple of {name} ({alignment})."
    );
    ensure!(
        size >= min_size,
        "bind-group/min-binding-size",
        "{size} bytes of {id} are bound, which is less than the layout's minBindingSize ({min_size})."
    );
    at_most(format_args!("the bound size of {id}"), size, limit_name, limit, "bind-group/size-limit")?;
    if usage == BufferUsage::STORAGE {
        aligned("the size of a storage binding", size, 4, "bind-group/size-alignment")?;
    }
    Ok(())
}

fn sampler(device: &DeviceInfo, kind: SamplerBindingType, sampler: &SamplerInfo) -> Result {
    usable(device, &sampler.id)?;
    let actual = match (sampler.comparison, sampler.filtering) {
        (true, _) => SamplerBindingType::Comparison,
        (false, true) => SamplerBindingType::Filtering,
        (false, false) => SamplerBindingType::NonFiltering,
    };
    ensure!(
        actual == kind || (actual, kind) == (SamplerBindingType::NonFiltering, SamplerBindingType::Filtering),
        "bind-group/sampler-type",
        "{} is a {actual:?} sampler, but the layout expects {kind:?}.",
        sampler.id
    );
    Ok(())
}

fn view(
    device: &DeviceInfo,
    view: &ViewInfo,
    usage: TextureUsage,
    dimension: TextureViewDimension,
    multisampled: bool,
) -> Result {
    let (id, shape) = (&view.id, &view.shape);
    texture_usable_as(device, id, shape.usage, usage, "bind-group/texture-usage")?;
    ensure!(
        shape.dimension == dimension,
        "bind-group/view-dimension",
        "{id} is {}, but the layout expects {}.",
        dimension_name(shape.dimension),
        dimension_name(dimension)
    );
    ensure!(
        (view.sample_count > 1) == multisampled,
        "bind-group/multisampled",
        "{id} has sample count {}, but the layout's multisampled is {multisampled}.",
        view.sample_count
    );
    Ok(())
}

fn sampled_texture(device: &DeviceInfo, sample_type: TextureSampleType, view: &ViewInfo) -> Result {
    let (id, format) = (&view.id, view.shape.format);
    ensure!(
        view.shape.aspects.bits().is_power_of_two(),
        "bind-group/aspect",
        "{id} has both aspects of {format:?}; choose DepthOnly or StencilOnly."
    );
    let fits = match sample_type {
        TextureSampleType::Float => abilities(device, format)?.contains(Abilities::FILTER),
        TextureSampleType::Depth => view.shape.aspects == Aspects::DEPTH,
        TextureSampleType::Sint => format.info().numeric == Numeric::Sint,
        TextureSampleType::Uint => format.info().numeric == Numeric::Uint,
        _ => format.info().numeric == Numeric::Float,
    };
    ensure!(fits, "bind-group/sample-type", "{id} has format {format:?}, which cannot be sampled as {sample_type:?}.");
    Ok(())
}

fn one_mip_level(view: &ViewInfo) -> Result {
    let count = view.shape.range.mips.count;
    ensure!(count == 1, "bind-group/mip-count", "{} has {count} mip levels, but this binding takes one.", view.id);
    Ok(())
}

fn storage_texture(format: TextureFormat, view: &ViewInfo) -> Result {
    let (id, actual) = (&view.id, view.shape.format);
    ensure!(
        actual == format,
        "bind-group/storage-format",
        "{id} has format {actual:?}, but the layout expects {format:?}."
    );
    ensure!(
        view.shape.swizzle == NO_SWIZZLE,
        "bind-group/storage-swizzle",
        "{id} is swizzled, so it cannot be a storage texture."
    );
    one_mip_level(view)
}

fn external_texture(view: &ViewInfo) -> Result {
    use TextureFormat::*;
    let (id, format) = (&view.id, view.shape.format);
    ensure!(
        matches!(format, RGBA8Unorm | BGRA8Unorm | RGBA16Float),
        "bind-group/external-format",
        "{id} has format {format:?}, but an external texture must be RGBA8Unorm, BGRA8Unorm or RGBA16Float."
    );
    Ok(())
}

/// A view that a shader can read as a plane of an external texture.
pub(super) fn plane(device: &DeviceInfo, plane: &ViewInfo) -> Result {
    view(device, plane, TextureUsage::TEXTURE_BINDING, TextureViewDimension::D2, false)?;
    one_mip_level(plane)
}
