//! Descriptors of buffers, textures, views, samplers and query sets.

use super::*;
use crate::abi::{
    AddressMode, ComponentSwizzle, FilterMode, MipmapFilterMode, QueryType, TextureAspect, TextureDimension,
};
use crate::model::{
    BufferDescriptor, NO_SWIZZLE, QuerySetDescriptor, SamplerDescriptor, TextureDescriptor, ViewDescriptor,
};

/// Reading gives a descriptor even when it fails, because an invalid object's getters return what it was asked for.
pub type Lenient<T> = (T, Result);

pub unsafe fn buffer(pointer: *const abi::BufferDescriptor) -> Lenient<BufferDescriptor> {
    let desc = descriptor(pointer);
    let facts = desc.as_ref().map(|desc| BufferDescriptor { usage: desc.usage, size: desc.size }).unwrap_or_default();
    (facts, desc.and_then(|desc| no_chain(desc.next_in_chain)))
}

pub unsafe fn query_set(pointer: *const abi::QuerySetDescriptor) -> Lenient<QuerySetDescriptor> {
    let desc = pointer.as_ref().copied().unwrap_or_default();
    let statistics = chain(desc.next_in_chain, &[SType::QuerySetDescriptorExtras]).and_then(|chain| {
        let extras = chain.get::<abi::QuerySetDescriptorExtras>().copied().unwrap_or_default();
        let names = slice(extras.pipeline_statistics, extras.pipeline_statistic_count, "pipelineStatistics")?;
        names.iter().try_fold(0, |bits, &name| Ok(bits | 1 << value(name)? as u8))
    });
    let kind = desc.r#type.get().unwrap_or(QueryType::Occlusion);
    let facts = QuerySetDescriptor { kind, count: desc.count, statistics: statistics.clone().unwrap_or(0) };
    (facts, descriptor(pointer).and(statistics).and(value(desc.r#type)).map(drop))
}

pub unsafe fn subresource_range(pointer: *const abi::ImageSubresourceRange) -> Result<ViewDescriptor> {
    let range = pointer.as_ref().copied().unwrap_or_default();
    Ok(ViewDescriptor {
        // This one's layer count defaults to all the rest.
        dimension: abi::TextureViewDimension::D2Array,
        base_mip_level: range.base_mip_level,
        mip_level_count: defined_u32(range.mip_level_count),
        base_array_layer: range.base_array_layer,
        array_layer_count: defined_u32(range.array_layer_count),
        aspect: value_or(range.aspect, TextureAspect::All)?,
        ..Default::default()
    })
}

pub unsafe fn texture(pointer: *const abi::TextureDescriptor) -> Lenient<TextureDescriptor> {
    let desc = pointer.as_ref().copied().unwrap_or_default();
    let (dimension, format) = (value_or(desc.dimension, TextureDimension::D2), value(desc.format));
    let view_formats = values(desc.view_formats, desc.view_format_count, "viewFormats");
    let facts = TextureDescriptor {
        usage: desc.usage,
        dimension: dimension.clone().unwrap_or(TextureDimension::Undefined),
        size: desc.size,
        format: format.clone().unwrap_or(abi::TextureFormat::Undefined),
        mip_level_count: desc.mip_level_count,
        sample_count: desc.sample_count,
        view_formats: view_formats.clone().unwrap_or_default(),
    };
    // The binding view dimension matters only in compatibility mode, and every device here is a core one.
    let chained = chain(desc.next_in_chain, &[SType::TextureBindingViewDimension]).and_then(|chain| {
        chain
            .get::<abi::TextureBindingViewDimension>()
            .map(|given| value(given.texture_binding_view_dimension))
            .transpose()
    });
    (facts, descriptor(pointer).and(chained).and(dimension).and(format).and(view_formats).map(drop))
}

pub unsafe fn view(desc: &abi::TextureViewDescriptor) -> Result<ViewDescriptor> {
    let chain = chain(desc.next_in_chain, &[SType::TextureComponentSwizzleDescriptor])?;
    let swizzle = match chain.get::<abi::TextureComponentSwizzleDescriptor>() {
        None => NO_SWIZZLE,
        Some(abi::TextureComponentSwizzleDescriptor { swizzle, .. }) => [
            value_or(swizzle.r, ComponentSwizzle::R)?,
            value_or(swizzle.g, ComponentSwizzle::G)?,
            value_or(swizzle.b, ComponentSwizzle::B)?,
            value_or(swizzle.a, ComponentSwizzle::A)?,
        ],
    };
    Ok(ViewDescriptor {
        format: value(desc.format)?,
        dimension: value(desc.dimension)?,
        base_mip_level: desc.base_mip_level,
        mip_level_count: defined_u32(desc.mip_level_count),
        base_array_layer: desc.base_array_layer,
        array_layer_count: defined_u32(desc.array_layer_count),
        aspect: value_or(desc.aspect, TextureAspect::All)?,
        usage: desc.usage,
        swizzle,
    })
}

pub unsafe fn sampler(desc: &abi::SamplerDescriptor) -> Result<SamplerDescriptor> {
    no_chain(desc.next_in_chain)?;
    let address_mode = |raw| value_or(raw, AddressMode::ClampToEdge);
    Ok(SamplerDescriptor {
        address_modes: [
            address_mode(desc.address_mode_u)?,
            address_mode(desc.address_mode_v)?,
            address_mode(desc.address_mode_w)?,
        ],
        mag_filter: value_or(desc.mag_filter, FilterMode::Nearest)?,
        min_filter: value_or(desc.min_filter, FilterMode::Nearest)?,
        mipmap_filter: value_or(desc.mipmap_filter, MipmapFilterMode::Nearest)?,
        lod_min_clamp: desc.lod_min_clamp,
        lod_max_clamp: desc.lod_max_clamp,
        compare: value(desc.compare)?,
        max_anisotropy: desc.max_anisotropy,
    })
}
