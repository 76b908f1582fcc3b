//! Copies to, from and between textures.

use super::{aligned, texture_usable_as, usable_as};
use crate::abi::{BufferUsage, Extent3D, Origin3D, TextureFormat, TextureUsage};
use crate::model::{
    BufferInfo, DataLayout, DeviceInfo, Facts, LinearLayout, Region, Result, TextureInfo, TextureLocation, ensure,
};

fn region(
    device: &DeviceInfo,
    location: &TextureLocation<impl Facts<TextureInfo>>,
    size: Extent3D,
    usage: TextureUsage,
) -> Result<Region> {
    let (TextureInfo { id, desc }, level) = (location.texture.facts(), location.mip_level);
    texture_usable_as(device, id, desc.usage, usage, "copy/texture-usage")?;
    ensure!(
        level < desc.mip_level_count,
        "copy/mip-level",
        "mipLevel is {level}, but {id} has {} levels.",
        desc.mip_level_count
    );
    let aspects = desc.format.select(location.aspect);
    ensure!(
        !aspects.is_empty(),
        "copy/aspect",
        "{id} has format {:?}, which has no {:?} aspect.",
        desc.format,
        location.aspect
    );

    let (Origin3D { x, y, z }, Extent3D { width, height, depth_or_array_layers: depth }) = (location.origin, size);
    let (whole, format) = (desc.physical_size(level), desc.format.info());
    let texels = format_args!("{width} x {height} x {depth} texels at ({x}, {y}, {z})");
    ensure!(
        [(x, width, whole.width), (y, height, whole.height), (z, depth, whole.depth_or_array_layers)]
            .iter()
            .all(|&(start, length, total)| start.checked_add(length).is_some_and(|end| end <= total)),
        "copy/texture-range",
        "{texels} leave mip level {level} of {id}, which is {} x {} x {}.",
        whole.width,
        whole.height,
        whole.depth_or_array_layers
    );
    ensure!(
        [x, width].iter().all(|n| n.is_multiple_of(format.block_width))
            && [y, height].iter().all(|n| n.is_multiple_of(format.block_height)),
        "copy/block-alignment",
        "{texels} are not whole {} x {} blocks of {:?}.",
        format.block_width,
        format.block_height,
        desc.format
    );
    let region = Region { mip_level: level, origin: location.origin, size, aspects };
    ensure!(
        format.is_color() && desc.sample_count == 1 || region.is_whole(desc),
        "copy/whole-subresource",
        "{id} is multisampled or has depth or stencil, so a copy must cover all {} x {} texels, not {texels}.",
        whole.width,
        whole.height
    );
    Ok(region)
}

/// A copy between a texture and `length` bytes of linear data. `usage` is the texture's.
pub fn texture_and_data(
    device: &DeviceInfo,
    location: &TextureLocation<impl Facts<TextureInfo>>,
    usage: TextureUsage,
    layout: DataLayout,
    length: u64,
    size: Extent3D,
) -> Result<(Region, LinearLayout)> {
    let region = region(device, location, size, usage)?;
    let TextureInfo { id, desc } = location.texture.facts();
    ensure!(
        desc.sample_count == 1,
        "copy/multisampled",
        "{id} is multisampled, so it can be copied only to another texture."
    );
    ensure!(
        region.aspects.bits().is_power_of_two(),
        "copy/aspect",
        "{id} has both depth and stencil; choose DepthOnly or StencilOnly."
    );
    let format = desc.format.of_aspects(region.aspects);
    ensure!(
        format.info().block_bytes > 0 && (format, usage) != (TextureFormat::Depth32Float, TextureUsage::COPY_DST),
        "copy/depth-format",
        "the depth of {:?} cannot be the {} of this copy.",
        desc.format,
        if usage == TextureUsage::COPY_DST { "destination" } else { "source" }
    );
    let (row_bytes, rows) = region.rows(desc);
    Ok((region, linear_data(layout, length, row_bytes, rows, size.depth_or_array_layers)?))
}

fn linear_data(layout: DataLayout, length: u64, row_bytes: u32, rows: u32, images: u32) -> Result<LinearLayout> {
    let DataLayout { offset, bytes_per_row, rows_per_image } = layout;
    ensure!(
        bytes_per_row.is_some() || rows <= 1 && images <= 1,
        "copy/bytes-per-row",
        "bytesPerRow is undefined, but the copy has several rows."
    );
    ensure!(
        rows_per_image.is_some() || images <= 1,
        "copy/rows-per-image",
        "rowsPerImage is undefined, but the copy has {images} images."
    );
    let (bytes_per_row, rows_per_image) = (bytes_per_row.unwrap_or(row_bytes), rows_per_image.unwrap_or(rows));
    ensure!(
        bytes_per_row >= row_bytes,
        "copy/bytes-per-row",
        "bytesPerRow is {bytes_per_row}, but a row has {row_bytes} bytes."
    );
    ensure!(
        rows_per_image >= rows,
        "copy/rows-per-image",
        "rowsPerImage is {rows_per_image}, but an image has {rows} rows."
    );

    let linear = LinearLayout { offset, bytes_per_row, rows_per_image };
    let last_image =
        rows.checked_sub(1).map_or(0, |full| u128::from(full) * u128::from(bytes_per_row) + u128::from(row_bytes));
    let needed =
        images.checked_sub(1).map_or(0, |full| u128::from(full) * u128::from(linear.bytes_per_image()) + last_image);
    ensure!(
        u128::from(offset) + needed <= length.into(),
        "copy/data-range",
        "the copy spans {needed} bytes from offset {offset}, but there are only {length} in all."
    );
    Ok(linear)
}

/// A copy between a texture and a buffer. `usage` is the texture's.
pub fn texture_and_buffer(
    device: &DeviceInfo,
    location: &TextureLocation<impl Facts<TextureInfo>>,
    usage: TextureUsage,
    buffer: &BufferInfo,
    layout: DataLayout,
    size: Extent3D,
) -> Result<(Region, LinearLayout)> {
    let buffer_usage = if usage == TextureUsage::COPY_DST { BufferUsage::COPY_SRC } else { BufferUsage::COPY_DST };
    usable_as(device, buffer, buffer_usage, "copy/buffer-usage")?;
    aligned("bytesPerRow", layout.bytes_per_row.unwrap_or(0).into(), 256, "copy/row-alignment")?;
    let checked = texture_and_data(device, location, usage, layout, buffer.size, size)?;
    let format = location.texture.facts().desc.format.info();
    let alignment = if format.is_color() { format.block_bytes } else { 4 };
    aligned("the buffer offset", layout.offset, alignment.into(), "copy/offset-alignment")?;
    Ok(checked)
}

pub fn textures<T: Facts<TextureInfo>>(
    device: &DeviceInfo,
    source: &TextureLocation<T>,
    destination: &TextureLocation<T>,
    size: Extent3D,
) -> Result<[Region; 2]> {
    let regions = [
        region(device, source, size, TextureUsage::COPY_SRC)?,
        region(device, destination, size, TextureUsage::COPY_DST)?,
    ];
    let (from, to) = (source.texture.facts(), destination.texture.facts());
    let (a, b) = (&from.desc, &to.desc);
    ensure!(
        a.sample_count == b.sample_count,
        "copy/sample-count",
        "{} has sample count {}, but {} has {}.",
        from.id,
        a.sample_count,
        to.id,
        b.sample_count
    );
    ensure!(
        a.format.is_compatible_with(b.format),
        "copy/format",
        "{:?} and {:?} differ in more than sRGB encoding.",
        a.format,
        b.format
    );
    ensure!(
        regions.iter().all(|region| region.aspects == a.format.info().aspects),
        "copy/aspect",
        "a copy between {:?} textures must have every aspect.",
        a.format
    );
    ensure!(
        !std::ptr::eq(from, to) || !regions[0].subresources(a).overlaps(regions[1].subresources(b)),
        "copy/overlap",
        "the source and destination share a subresource of {}.",
        from.id
    );
    Ok(regions)
}
