//! Creating external textures.

use super::{Checked, abilities, at_most, bind_group, finite};
use crate::model::{Abilities, DeviceInfo, ExternalTextureDescriptor, Facts, Frame, Result, ViewInfo, ensure};

pub fn create<V: Facts<ViewInfo>>(
    device: &DeviceInfo,
    desc: ExternalTextureDescriptor<V>,
) -> Result<Checked<ExternalTextureDescriptor<V>>> {
    plane(device, desc.first.facts(), if desc.chroma.is_some() { 1 } else { 4 })
        .map_err(|error| error.within("plane0"))?;
    if let Some((chroma, matrix)) = &desc.chroma {
        plane(device, chroma.facts(), 2).map_err(|error| error.within("plane1"))?;
        matrix.as_flattened().iter().try_for_each(|&value| finite("a value of yuvToRgbConversionMatrix", value))?;
    }
    if let Some(conversion) = &desc.conversion {
        let mut values = conversion.transfer.as_flattened().iter().chain(conversion.gamut.as_flattened());
        values.try_for_each(|&value| finite("a value of the colour conversion", value))?;
        for [exponent, ..] in conversion.transfer {
            ensure!(
                exponent >= 0.0,
                "external-texture/transfer-function",
                "a transfer function's exponent is {exponent}; Dawn's negative codes for HLG and PQ are not supported."
            );
        }
    }
    frame(device, desc.first.facts(), &desc.frame)?;
    Ok(Checked(desc))
}

fn plane(device: &DeviceInfo, view: &ViewInfo, components: u8) -> Result {
    bind_group::plane(device, view)?;
    let format = view.shape.format;
    ensure!(
        format.info().components == components && abilities(device, format)?.contains(Abilities::FILTER),
        "external-texture/format",
        "{} has format {format:?}, but this plane needs a filterable one with {components} components.",
        view.id
    );
    Ok(())
}

fn frame(device: &DeviceInfo, plane: &ViewInfo, Frame { origin, size, apparent_size, .. }: &Frame) -> Result {
    for (axis, start, length, total, apparent) in [
        ("width", origin.x, size.width, plane.size.width, apparent_size.width),
        ("height", origin.y, size.height, plane.size.height, apparent_size.height),
    ] {
        ensure!(
            length > 0 && length <= total.saturating_sub(start),
            "external-texture/crop",
            "cropSize.{axis} is {length} from {start}, but must be at least 1 and lie within the {total} of {}.",
            plane.id
        );
        let (name, rule) = (format_args!("apparentSize.{axis}"), "external-texture/apparent-size");
        ensure!(apparent > 0, rule, "{name} is 0.");
        at_most(name, apparent.into(), "maxTextureDimension2D", device.limits.max_texture_dimension_2d, rule)?;
    }
    Ok(())
}
