//! Beginning render passes and bundles, and the state that only a pass can set.

use smallvec::SmallVec;

use super::{Checked, abilities, at_most, attachment, finite, query, texture};
use crate::abi::{Color, Extent3D, QueryType, TextureFormat};
use crate::model::{
    Abilities, BundleDescriptor, DeviceInfo, Facts, Identity, QuerySetInfo, RenderPassDescriptor, Result, TargetLayout,
    Targets, ViewInfo, Viewport, ensure,
};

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
        attachment::depth_stencil_format(device, depth_stencil)?;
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
        let checked = color.as_ref().map_or(Ok(()), |color| attachment::color(device, color));
        checked.map_err(|error| error.within(format_args!("colorAttachments[{index}]")))?;
    }
    if let Some(attachment) = &desc.depth_stencil {
        attachment::depth_stencil(device, attachment).map_err(|error| error.within("depthStencilAttachment"))?;
    }
    let format = |view: Option<&V>| view.map_or(TextureFormat::Undefined, |view| view.facts().shape.format);
    let colors = desc.colors.iter().map(|color| color.as_ref().map(|color| &color.view));
    let depth_stencil = desc.depth_stencil.as_ref().map(|attachment| &attachment.view);
    let mut layout = target_layout(device, colors.clone().map(format), format(depth_stencil), 1)?;

    let mut views = colors.flatten().chain(depth_stencil).map(Facts::facts);
    let first = views.next().expect("a pass has an attachment");
    for view in views {
        attachment::same_size(first, view)?;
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
