//! Beginning render passes and bundles, and the state that only a pass can set.

use smallvec::SmallVec;

use super::{Checked, abilities, at_most, finite, query, texture, usable};
use crate::abi::{Color, Extent3D, LoadOp, QueryType, StoreOp, TextureFormat, TextureUsage, TextureViewDimension};
use crate::model::{
    Abilities, Aspects, BundleDescriptor, ColorAttachment, DepthStencilAttachment, DeviceInfo, Facts, Identity,
    NO_SWIZZLE, Numeric, Ops, QuerySetInfo, RenderPassDescriptor, Result, TargetLayout, Targets, ViewInfo, Viewport,
    ensure, flag_names,
};

pub(super) fn depth_stencil_format(device: &DeviceInfo, format: TextureFormat) -> Result {
    abilities(device, format)?;
    ensure!(
        !format.info().is_color(),
        "attachment/depth-stencil-format",
        "{format:?} is not a depth or stencil format."
    );
    Ok(())
}

/// The rules that passes, bundles and pipelines share. `Undefined` marks what is absent.
pub(super) fn target_layout(
    device: &DeviceInfo,
    colors: impl ExactSizeIterator<Item = TextureFormat> + Clone,
    depth_stencil: TextureFormat,
    sample_count: u32,
) -> Result<TargetLayout> {
    let limits = &device.limits;
    at_most(
        "the number of colour attachments",
        colors.len() as u64,
        "maxColorAttachments",
        limits.max_color_attachments,
        "attachment/count",
    )?;
    let mut bytes = 0u32;
    for format in colors.clone().filter(|&format| format != TextureFormat::Undefined) {
        let renderable = abilities(device, format)?.contains(Abilities::RENDER) && format.info().is_color();
        ensure!(renderable, "attachment/color-format", "{format:?} is not a renderable colour format.");
        let (cost, alignment) = format.info().target_cost;
        bytes = bytes.next_multiple_of(alignment) + cost;
    }
    at_most(
        "the colour attachments' size per sample",
        bytes.into(),
        "maxColorAttachmentBytesPerSample",
        limits.max_color_attachment_bytes_per_sample,
        "attachment/bytes-per-sample",
    )?;
    if depth_stencil == TextureFormat::Undefined {
        ensure!(bytes > 0, "attachment/none", "there is neither a colour nor a depth-stencil attachment.");
    } else {
        depth_stencil_format(device, depth_stencil)?;
    }
    Ok(TargetLayout::new(colors, depth_stencil, sample_count))
}

pub fn create_bundle_encoder(device: &DeviceInfo, desc: &BundleDescriptor) -> Result<Checked<Targets>> {
    texture::sample_count(desc.sample_count)?;
    // wgpu-native allows a bundle that fits no pass.
    let layout = match device.lenient && desc.colors.is_empty() && desc.depth_stencil == TextureFormat::Undefined {
        true => TargetLayout::default(),
        false => target_layout(device, desc.colors.iter().copied(), desc.depth_stencil, desc.sample_count)?,
    };
    Ok(Checked(Targets { layout, read_only: desc.read_only }))
}

/// The pass's targets and their size.
pub fn begin<V: Facts<ViewInfo>>(
    device: &DeviceInfo,
    desc: &RenderPassDescriptor<V, impl Facts<QuerySetInfo>>,
) -> Result<Checked<(Targets, Extent3D)>> {
    for (index, color) in desc.colors.iter().enumerate() {
        let checked = color.as_ref().map_or(Ok(()), |color| color_attachment(device, color));
        checked.map_err(|error| error.within(format_args!("colorAttachments[{index}]")))?;
    }
    if let Some(attachment) = &desc.depth_stencil {
        depth_stencil_attachment(device, attachment).map_err(|error| error.within("depthStencilAttachment"))?;
    }
    let format = |view: Option<&V>| view.map_or(TextureFormat::Undefined, |view| view.facts().shape.format);
    let colors = desc.colors.iter().map(|color| color.as_ref().map(|color| &color.view));
    let depth_stencil = desc.depth_stencil.as_ref().map(|attachment| &attachment.view);
    let mut layout = target_layout(device, colors.clone().map(format), format(depth_stencil), 1)?;

    let mut views = colors.flatten().chain(depth_stencil).map(Facts::facts);
    let first = views.next().expect("a pass has an attachment");
    for view in views {
        same_size(first, view)?;
        let (a, b) = (first.sample_count, view.sample_count);
        ensure!(a == b, "attachment/sample-count", "{} has sample count {a}, but {} has {b}.", first.id, view.id);
    }
    layout.sample_count = first.sample_count;
    disjoint(desc)?;
    if let Some(set) = &desc.occlusion_query_set {
        query::of_kind(device, set.facts(), QueryType::Occlusion)?;
    }
    if let Some(writes) = &desc.timestamp_writes {
        query::timestamp_writes(device, writes)?;
    }
    let read_only = desc.depth_stencil.as_ref().map(|attachment| attachment.read_only).unwrap_or_default();
    Ok(Checked((Targets { layout, read_only }, Extent3D { depth_or_array_layers: 1, ..first.size })))
}

fn same_size(a: &ViewInfo, b: &ViewInfo) -> Result {
    let ((aw, ah), (bw, bh)) = ((a.size.width, a.size.height), (b.size.width, b.size.height));
    ensure!((aw, ah) == (bw, bh), "attachment/size", "{} is {aw} x {ah}, but {} is {bw} x {bh}.", a.id, b.id);
    Ok(())
}

fn disjoint(desc: &RenderPassDescriptor<impl Facts<ViewInfo>, impl Sized>) -> Result {
    let mut regions = SmallVec::<[_; 8]>::new();
    for color in desc.colors.iter().flatten() {
        for (view, slice) in [(Some(&color.view), color.depth_slice), (color.resolve_target.as_ref(), None)] {
            let Some(view) = view.map(Facts::facts) else { continue };
            let region = (view.texture_key, view.shape.range, slice);
            ensure!(!regions.contains(&region), "attachment/overlap", "the texels of {} are attached twice.", view.id);
            regions.push(region);
        }
    }
    Ok(())
}

fn renderable(device: &DeviceInfo, view: &ViewInfo) -> Result {
    let (id, shape) = (&view.id, &view.shape);
    usable(device, id)?;
    ensure!(
        shape.usage.contains(TextureUsage::RENDER_ATTACHMENT),
        "attachment/usage",
        "{id} has usage {}, which lacks RenderAttachment.",
        flag_names(shape.usage)
    );
    let (mips, layers) = (shape.range.mips.count, shape.range.layers.count);
    ensure!(
        (mips, layers) == (1, 1),
        "attachment/subresources",
        "{id} has {mips} mip levels and {layers} layers, but must have one of each."
    );
    ensure!(
        shape.aspects == view.texture_format.info().aspects,
        "attachment/aspect",
        "{id} must have every aspect of its texture."
    );
    ensure!(shape.swizzle == NO_SWIZZLE, "attachment/swizzle", "{id} is swizzled, so it cannot be an attachment.");
    Ok(())
}

fn operations(view: &ViewInfo, what: &str, Ops { load, store }: Ops) -> Result {
    ensure!(
        load != LoadOp::Undefined && store != StoreOp::Undefined,
        "attachment/missing-ops",
        "the {what} load and store operations are {load:?} and {store:?}, but both must be given."
    );
    ensure!(
        !view.shape.usage.contains(TextureUsage::TRANSIENT_ATTACHMENT)
            || (load, store) == (LoadOp::Clear, StoreOp::Discard),
        "attachment/transient-ops",
        "{} is transient, so its {what} operations must be Clear and Discard, not {load:?} and {store:?}.",
        view.id
    );
    Ok(())
}

fn color_attachment(device: &DeviceInfo, color: &ColorAttachment<impl Facts<ViewInfo>>) -> Result {
    let view = color.view.facts();
    let (id, depth) = (&view.id, view.size.depth_or_array_layers);
    renderable(device, view)?;
    if view.shape.dimension == TextureViewDimension::D3 {
        let inside = color.depth_slice.is_some_and(|slice| slice < depth);
        ensure!(
            inside,
            "attachment/depth-slice",
            "{id} is 3D, so depthSlice must be given and be below its depth ({depth})."
        );
    } else {
        ensure!(
            color.depth_slice.is_none(),
            "attachment/depth-slice",
            "{id} is not 3D, so depthSlice must be undefined."
        );
    }
    operations(view, "colour", color.ops)?;
    if color.ops.load == LoadOp::Clear {
        clear_value(view.shape.format, &color.clear_value)?;
    }
    color.resolve_target.as_ref().map_or(Ok(()), |target| resolve_target(device, view, target.facts()))
}

fn clear_value(format: TextureFormat, color: &Color) -> Result {
    let range = match format.info().numeric {
        Numeric::Float => f64::MIN..=f64::MAX,
        Numeric::Sint => i32::MIN.into()..=i32::MAX.into(),
        Numeric::Uint => 0.0..=u32::MAX.into(),
    };
    for (index, value) in (0..).zip([color.r, color.g, color.b, color.a]) {
        finite("a component of clearValue", value)?;
        ensure!(
            index >= format.info().components || range.contains(&value.trunc()),
            "attachment/clear-value",
            "a component of clearValue is {value}, which is outside the range of {format:?}'s scalar type."
        );
    }
    Ok(())
}

fn resolve_target(device: &DeviceInfo, source: &ViewInfo, target: &ViewInfo) -> Result {
    let (id, format) = (&target.id, target.shape.format);
    renderable(device, target)?;
    ensure!(
        source.sample_count > 1 && target.sample_count == 1,
        "resolve/sample-count",
        "a resolve goes from several samples to one, but {} has {} and {id} has {}.",
        source.id,
        source.sample_count,
        target.sample_count
    );
    ensure!(
        target.shape.dimension != TextureViewDimension::D3,
        "resolve/dimension",
        "{id} is 3D, so it cannot be a resolve target."
    );
    same_size(source, target)?;
    ensure!(
        format == source.shape.format,
        "resolve/format",
        "{id} has format {format:?}, but {} has {:?}.",
        source.id,
        source.shape.format
    );
    ensure!(
        abilities(device, format)?.contains(Abilities::RESOLVE),
        "resolve/unsupported",
        "{format:?} cannot be resolved."
    );
    ensure!(
        !target.shape.usage.contains(TextureUsage::TRANSIENT_ATTACHMENT),
        "resolve/transient",
        "{id} is transient, so it cannot be a resolve target."
    );
    Ok(())
}

fn depth_stencil_attachment(device: &DeviceInfo, attachment: &DepthStencilAttachment<impl Facts<ViewInfo>>) -> Result {
    let view = attachment.view.facts();
    renderable(device, view)?;
    depth_stencil_format(device, view.shape.format)?;
    let transient = view.shape.usage.contains(TextureUsage::TRANSIENT_ATTACHMENT);
    for (what, aspect, ops, read_only) in [
        ("depth", Aspects::DEPTH, attachment.depth, attachment.read_only.depth),
        ("stencil", Aspects::STENCIL, attachment.stencil, attachment.read_only.stencil),
    ] {
        let present = view.shape.aspects.contains(aspect);
        if !present || read_only {
            ensure!(
                ops == Ops::ABSENT,
                "attachment/unexpected-ops",
                "{} has no writable {what}, so the {what} load and store operations must be Undefined.",
                view.id
            );
        }
        if present && (transient || !read_only) {
            operations(view, what, ops)?;
        }
    }
    let value = attachment.depth_clear_value;
    if !value.is_nan() {
        finite("depthClearValue", value)?;
    }
    ensure!(
        attachment.depth.load != LoadOp::Clear || (0.0..=1.0).contains(&value),
        "attachment/depth-clear-value",
        "depthClearValue is {value}, but clearing needs a value from 0 to 1."
    );
    Ok(())
}

pub fn viewport(device: &DeviceInfo, viewport: &Viewport) -> Result {
    let Viewport { x, y, width, height, min_depth, max_depth } = *viewport;
    [x, y, width, height, min_depth, max_depth]
        .into_iter()
        .try_for_each(|value| finite("a viewport argument", value))?;
    let longest = f64::from(device.limits.max_texture_dimension_2d);
    for (start, length) in [(x, width), (y, height)].map(|(start, length)| (f64::from(start), f64::from(length))) {
        ensure!(
            (0.0..=longest).contains(&length),
            "viewport/size",
            "the viewport is {width} x {height}, but each side must be from 0 to maxTextureDimension2D ({longest})."
        );
        let (low, high) = (-2.0 * longest, 2.0 * longest - 1.0);
        ensure!(
            start >= low && start + length <= high,
            "viewport/bounds",
            "the viewport of {width} x {height} at ({x}, {y}) must lie between {low} and {high}."
        );
    }
    ensure!(
        0.0 <= min_depth && min_depth <= max_depth && max_depth <= 1.0,
        "viewport/depth-range",
        "minDepth ({min_depth}) and maxDepth ({max_depth}) must be in order, from 0 to 1."
    );
    Ok(())
}

pub fn scissor(size: Extent3D, [x, y, width, height]: [u32; 4]) -> Result {
    let fits = |start: u32, length, total| start.checked_add(length).is_some_and(|end| end <= total);
    ensure!(
        fits(x, width, size.width) && fits(y, height, size.height),
        "scissor/bounds",
        "the rectangle of {width} x {height} at ({x}, {y}) leaves the {} x {} attachments.",
        size.width,
        size.height
    );
    Ok(())
}

pub fn blend_constant(color: &Color) -> Result {
    [color.r, color.g, color.b, color.a]
        .into_iter()
        .try_for_each(|value| finite("a component of the blend constant", value))
}

/// A pipeline or bundle, which draws to `layout` and may write depth or stencil, fits the pass or bundle.
#[inline]
pub fn fits_targets(
    targets: &Targets,
    id: &Identity,
    layout: &TargetLayout,
    writes_depth: bool,
    writes_stencil: bool,
) -> Result {
    ensure!(*layout == targets.layout, "targets/layout", "{id} has {layout}, but is used with {}.", targets.layout);
    ensure!(
        !(writes_depth && targets.read_only.depth),
        "targets/read-only",
        "{id} may write depth, which is read-only here."
    );
    ensure!(
        !(writes_stencil && targets.read_only.stencil),
        "targets/read-only",
        "{id} may write stencil, which is read-only here."
    );
    Ok(())
}
