//! Creating textures and views.

use super::{Checked, abilities, at_most, enabled, known_flags, usable};
use crate::abi::{FeatureName, TextureAspect, TextureDimension, TextureFormat, TextureUsage, TextureViewDimension};
use crate::model::{
    Abilities, Aspects, DeviceInfo, NO_SWIZZLE, Result, Span, Subresources, TextureDescriptor, TextureInfo,
    ViewDescriptor, ViewShape, dimension_name, ensure, flag_names,
};

pub fn create(device: &DeviceInfo, desc: TextureDescriptor) -> Result<Checked<TextureDescriptor>> {
    let (format, can) = (desc.format, abilities(device, desc.format)?);
    known_flags("usage", desc.usage)?;
    ensure!(!desc.usage.is_empty(), "texture/no-usage", "usage is None.");
    size(device, &desc)?;
    ensure!(
        desc.dimension == TextureDimension::D2
            || can.contains(Abilities::VOLUME) && (desc.is_3d() || !format.info().is_compressed()),
        "texture/dimension-format",
        "a {} texture cannot have the format {format:?}.",
        dimension_name(desc.dimension)
    );
    samples(&desc, can)?;
    format_usage(format, can, desc.usage)?;
    ensure!(
        !desc.usage.contains(TextureUsage::RENDER_ATTACHMENT) || desc.dimension != TextureDimension::D1,
        "texture/attachment-dimension",
        "a 1D texture cannot be a RenderAttachment."
    );
    if desc.usage.contains(TextureUsage::TRANSIENT_ATTACHMENT) {
        transient(&desc)?;
    }
    for &view_format in &desc.view_formats {
        abilities(device, view_format)?;
        ensure!(
            format.is_compatible_with(view_format),
            "texture/view-format",
            "the view format {view_format:?} differs from {format:?} in more than sRGB encoding."
        );
    }
    Ok(Checked(desc))
}

fn size(device: &DeviceInfo, desc: &TextureDescriptor) -> Result {
    let (limits, format) = (&device.limits, desc.format.info());
    let size @ [width, height, depth] = [desc.size.width, desc.size.height, desc.size.depth_or_array_layers];
    ensure!(!size.contains(&0), "texture/empty", "the size {width} x {height} x {depth} is empty.");
    let flat = ("a 1D texture allows", 1);
    let plane = ("maxTextureDimension2D", limits.max_texture_dimension_2d);
    let (bounds, longest) = match desc.dimension {
        TextureDimension::D1 => ([("maxTextureDimension1D", limits.max_texture_dimension_1d), flat, flat], 1),
        TextureDimension::D3 => {
            ([("maxTextureDimension3D", limits.max_texture_dimension_3d); 3], width.max(height).max(depth))
        }
        _ => ([plane, plane, ("maxTextureArrayLayers", limits.max_texture_array_layers)], width.max(height)),
    };
    for ((name, value), (limit_name, limit)) in
        ["width", "height", "depthOrArrayLayers"].into_iter().zip(size).zip(bounds)
    {
        at_most(name, value.into(), limit_name, limit, "texture/size-limit")?;
    }
    ensure!(
        width.is_multiple_of(format.block_width) && height.is_multiple_of(format.block_height),
        "texture/block-alignment",
        "the size {width} x {height} is not made of whole {} x {} blocks of {:?}.",
        format.block_width,
        format.block_height,
        desc.format
    );
    let (levels, most) = (desc.mip_level_count, longest.ilog2() + 1);
    ensure!(
        (1..=most).contains(&levels),
        "texture/mip-count",
        "mipLevelCount is {levels}, but must be from 1 to {most}."
    );
    Ok(())
}

pub(super) fn sample_count(count: u32) -> Result {
    ensure!(count == 1 || count == 4, "multisample/count", "the sample count is {count}, but must be 1 or 4.");
    Ok(())
}

fn is_single_image(desc: &TextureDescriptor) -> bool {
    desc.dimension == TextureDimension::D2 && desc.mip_level_count == 1 && desc.size.depth_or_array_layers == 1
}

fn samples(desc: &TextureDescriptor, can: Abilities) -> Result {
    sample_count(desc.sample_count)?;
    if desc.sample_count > 1 {
        ensure!(
            is_single_image(desc),
            "multisample/shape",
            "a multisampled texture must be 2D, with one mip level and one layer."
        );
        ensure!(
            desc.usage.contains(TextureUsage::RENDER_ATTACHMENT) && !desc.usage.contains(TextureUsage::STORAGE_BINDING),
            "multisample/usage",
            "usage is {}, but a multisampled texture needs RenderAttachment and cannot have StorageBinding.",
            flag_names(desc.usage)
        );
        ensure!(
            can.contains(Abilities::MULTISAMPLE),
            "multisample/format",
            "{:?} cannot be multisampled.",
            desc.format
        );
    }
    Ok(())
}

fn format_usage(format: TextureFormat, can: Abilities, usage: TextureUsage) -> Result {
    ensure!(
        !usage.contains(TextureUsage::RENDER_ATTACHMENT) || can.contains(Abilities::RENDER),
        "format/not-renderable",
        "{format:?} cannot have the usage RenderAttachment."
    );
    ensure!(
        !usage.contains(TextureUsage::STORAGE_BINDING) || can.contains(Abilities::STORAGE_WRITE),
        "format/not-storable",
        "{format:?} cannot have the usage StorageBinding."
    );
    Ok(())
}

fn transient(desc: &TextureDescriptor) -> Result {
    ensure!(
        desc.usage == TextureUsage::TRANSIENT_ATTACHMENT | TextureUsage::RENDER_ATTACHMENT,
        "texture/transient-usage",
        "usage is {}, but TransientAttachment goes with RenderAttachment and nothing else.",
        flag_names(desc.usage)
    );
    ensure!(
        is_single_image(desc) && desc.view_formats.is_empty(),
        "texture/transient-shape",
        "a transient texture must be 2D, with one mip level, one layer and no view formats."
    );
    Ok(())
}

pub fn create_view(device: &DeviceInfo, texture: &TextureInfo, view: &ViewDescriptor) -> Result<Checked<ViewShape>> {
    usable(device, &texture.id)?;
    let mut shape = select(texture, view)?;
    // wgpu-native lets any view be sampled if its texture can be.
    if device.lenient {
        shape.usage |= texture.desc.usage & TextureUsage::TEXTURE_BINDING;
    }
    let (id, desc, format) = (&texture.id, &texture.desc, shape.format);
    let can = abilities(device, format)?;
    ensure!(
        match view.aspect {
            TextureAspect::All => format == desc.format || desc.view_formats.contains(&format),
            _ => format == desc.format.of_aspects(shape.aspects),
        },
        "view/format",
        "aspect {:?} of {id}, with format {:?} and view formats {:?}, cannot be viewed as {format:?}.",
        view.aspect,
        desc.format,
        desc.view_formats
    );
    if shape.swizzle != NO_SWIZZLE {
        enabled(device, FeatureName::TextureComponentSwizzle, "a swizzled view")?;
    }
    known_flags("usage", shape.usage)?;
    ensure!(
        if desc.usage.contains(TextureUsage::TRANSIENT_ATTACHMENT) {
            shape.usage == desc.usage
        } else {
            desc.usage.contains(shape.usage)
        },
        "view/usage",
        "a view of {id}, whose usage is {}, cannot have the usage {}.",
        flag_names(desc.usage),
        flag_names(shape.usage)
    );
    format_usage(format, can, shape.usage)?;
    subresources(texture, shape.range)?;
    view_dimension(texture, &shape)?;
    Ok(Checked(shape))
}

/// The subresources and aspects that a clear covers. Of the descriptor only the range and the aspect count.
pub fn clear(device: &DeviceInfo, texture: &TextureInfo, range: &ViewDescriptor) -> Result<(Subresources, Aspects)> {
    enabled(device, FeatureName::ClearTexture, "clearing a texture")?;
    usable(device, &texture.id)?;
    let shape = select(texture, range)?;
    subresources(texture, shape.range).map(|()| (shape.range, shape.aspects))
}

fn select(texture: &TextureInfo, view: &ViewDescriptor) -> Result<ViewShape> {
    let shape = resolve(&texture.desc, view);
    ensure!(
        !shape.aspects.is_empty(),
        "view/aspect",
        "{} has format {:?}, which has no {:?} aspect.",
        texture.id,
        texture.desc.format,
        view.aspect
    );
    Ok(shape)
}

fn subresources(TextureInfo { id, desc }: &TextureInfo, range: Subresources) -> Result {
    for (name, span, total, rule) in [
        ("mip levels", range.mips, desc.mip_level_count, "view/mip-range"),
        ("array layers", range.layers, desc.layer_count(), "view/layer-range"),
    ] {
        let Span { start, count } = span;
        ensure!(
            count > 0 && count <= total.saturating_sub(start),
            rule,
            "{count} {name} from {start} must be at least one and lie within the {total} of {id}."
        );
    }
    Ok(())
}

fn resolve(texture: &TextureDescriptor, view: &ViewDescriptor) -> ViewShape {
    use TextureViewDimension::*;
    let aspects = texture.format.select(view.aspect);
    let dimension = match (view.dimension, texture.dimension) {
        (Undefined, TextureDimension::D1) => D1,
        (Undefined, TextureDimension::D3) => D3,
        (Undefined, _) if texture.layer_count() == 1 => D2,
        (Undefined, _) => D2Array,
        (given, _) => given,
    };
    let mips = view.mip_level_count.unwrap_or(texture.mip_level_count.saturating_sub(view.base_mip_level));
    let layers = view.array_layer_count.unwrap_or(match dimension {
        Cube => 6,
        D2Array | CubeArray => texture.layer_count().saturating_sub(view.base_array_layer),
        _ => 1,
    });
    ViewShape {
        format: if view.format == TextureFormat::Undefined { texture.format.of_aspects(aspects) } else { view.format },
        dimension,
        range: Subresources {
            mips: Span::new(view.base_mip_level, mips),
            layers: Span::new(view.base_array_layer, layers),
        },
        aspects,
        usage: if view.usage.is_empty() { texture.usage } else { view.usage },
        swizzle: view.swizzle,
    }
}

fn view_dimension(texture: &TextureInfo, shape: &ViewShape) -> Result {
    use TextureViewDimension::*;
    let (id, desc, layers) = (&texture.id, &texture.desc, shape.range.layers.count);
    let (needed, layers_fit) = match shape.dimension {
        D1 => (TextureDimension::D1, layers == 1),
        D3 => (TextureDimension::D3, layers == 1),
        D2 | Undefined => (TextureDimension::D2, layers == 1),
        D2Array => (TextureDimension::D2, true),
        Cube => (TextureDimension::D2, layers == 6),
        CubeArray => (TextureDimension::D2, layers.is_multiple_of(6)),
    };
    let name = || dimension_name(shape.dimension);
    ensure!(
        desc.dimension == needed && (desc.sample_count == 1 || shape.dimension == D2),
        "view/dimension",
        "{id}, which is {} with sample count {}, cannot have a {} view.",
        dimension_name(desc.dimension),
        desc.sample_count,
        name()
    );
    ensure!(layers_fit, "view/layer-count", "a {} view cannot have {layers} array layers.", name());
    ensure!(
        !matches!(shape.dimension, Cube | CubeArray) || desc.size.width == desc.size.height,
        "view/cube-size",
        "a {} view needs square faces, but {id} is {} x {}.",
        name(),
        desc.size.width,
        desc.size.height
    );
    Ok(())
}
