//! One attachment of a render pass.

use super::{abilities, finite, texture_usable_as};
use crate::abi::{Color, LoadOp, StoreOp, TextureFormat, TextureUsage, TextureViewDimension};
use crate::model::{
    Abilities, Aspects, ColorAttachment, DepthStencilAttachment, DeviceInfo, Facts, NO_SWIZZLE, Numeric, Ops, Result,
    ViewInfo, ensure,
};

pub fn depth_stencil_format(device: &DeviceInfo, format: TextureFormat) -> Result {
    abilities(device, format)?;
    ensure!(
        !format.info().is_color(),
        "attachment/depth-stencil-format",
        "{format:?} is not a depth or stencil format."
    );
    Ok(())
}

pub fn same_size(a: &ViewInfo, b: &ViewInfo) -> Result {
    let ((aw, ah), (bw, bh)) = ((a.size.width, a.size.height), (b.size.width, b.size.height));
    ensure!((aw, ah) == (bw, bh), "attachment/size", "{} is {aw} x {ah}, but {} is {bw} x {bh}.", a.id, b.id);
    Ok(())
}

fn renderable(device: &DeviceInfo, view: &ViewInfo) -> Result {
    let (id, shape) = (&view.id, &view.shape);
    texture_usable_as(device, id, shape.usage, TextureUsage::RENDER_ATTACHMENT, "attachment/usage")?;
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

pub fn color(device: &DeviceInfo, color: &ColorAttachment<impl Facts<ViewInfo>>) -> Result {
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

pub fn depth_stencil(device: &DeviceInfo, attachment: &DepthStencilAttachment<impl Facts<ViewInfo>>) -> Result {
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
