//! Creating, mapping, writing, copying and clearing buffers.

use std::ops::Range;

use super::{Checked, aligned, at_most, known_flags, usable, usable_as, within};
use crate::abi::{BufferUsage, FeatureName, MapMode};
use crate::model::{BufferDescriptor, BufferInfo, DeviceInfo, Result, ensure, flag_names};

pub fn create(device: &DeviceInfo, desc: BufferDescriptor) -> Result<Checked<BufferDescriptor>> {
    known_flags("usage", desc.usage)?;
    ensure!(!desc.usage.is_empty(), "buffer/no-usage", "usage is None.");
    for (map, copy) in [(BufferUsage::MAP_READ, BufferUsage::COPY_DST), (BufferUsage::MAP_WRITE, BufferUsage::COPY_SRC)]
    {
        ensure!(
            !desc.usage.contains(map)
                || (map | copy).contains(desc.usage)
                || device.features.has(FeatureName::BufferMapExtendedUsages),
            "buffer/map-usage",
            "usage is {}, but {} combines only with {}.",
            flag_names(desc.usage),
            flag_names(map),
            flag_names(copy)
        );
    }
    at_most("size", desc.size, "maxBufferSize", device.limits.max_buffer_size, "buffer/size-limit")?;
    Ok(Checked(desc))
}

pub fn map_at_creation(size: u64) -> Result {
    aligned("the size of a buffer that is mapped at creation", size, 4, "buffer/mapped-at-creation-size")
}

fn mappable_range(buffer: &BufferInfo, offset: u64, size: Option<u64>) -> Result<Range<u64>> {
    let size = buffer.size_from(offset, size);
    aligned("offset", offset, 8, "map/offset-alignment")?;
    aligned("size", size, 4, "map/size-alignment")?;
    within(buffer, offset, size, "map/range")?;
    Ok(offset..offset + size)
}

pub fn map(
    device: &DeviceInfo,
    buffer: &BufferInfo,
    mode: MapMode,
    offset: u64,
    size: Option<u64>,
) -> Result<Range<u64>> {
    usable(device, &buffer.id)?;
    known_flags("mode", mode)?;
    ensure!(
        mode == MapMode::READ || mode == MapMode::WRITE,
        "map/mode",
        "mode is {}, but must be either Read or Write.",
        flag_names(mode)
    );
    let usage = if mode == MapMode::READ { BufferUsage::MAP_READ } else { BufferUsage::MAP_WRITE };
    usable_as(device, buffer, usage, "map/usage")?;
    mappable_range(buffer, offset, size)
}

/// A part of the current mapping, which spans `mapped`.
pub fn mapped_range(buffer: &BufferInfo, mapped: &Range<u64>, offset: u64, size: Option<u64>) -> Result<Range<u64>> {
    let range = mappable_range(buffer, offset, size)?;
    ensure!(
        mapped.start <= range.start && range.end <= mapped.end,
        "map/outside-mapping",
        "bytes {range:?} of {} are not all inside the mapped {mapped:?}.",
        buffer.id
    );
    Ok(range)
}

/// One end of a copy, clear or write.
fn transfer(device: &DeviceInfo, buffer: &BufferInfo, usage: BufferUsage, offset: u64, size: u64) -> Result {
    usable_as(device, buffer, usage, "copy/buffer-usage")?;
    aligned("size", size, 4, "copy/size-alignment")?;
    aligned("the buffer offset", offset, 4, "copy/offset-alignment")?;
    within(buffer, offset, size, "copy/buffer-range")
}

/// The destination of a write or a clear.
pub fn write(device: &DeviceInfo, buffer: &BufferInfo, offset: u64, size: u64) -> Result {
    transfer(device, buffer, BufferUsage::COPY_DST, offset, size)
}

pub fn copy(device: &DeviceInfo, source: (&BufferInfo, u64), destination: (&BufferInfo, u64), size: u64) -> Result {
    transfer(device, source.0, BufferUsage::COPY_SRC, source.1, size)?;
    write(device, destination.0, destination.1, size)?;
    ensure!(
        !std::ptr::eq(source.0, destination.0),
        "copy/same-buffer",
        "{} is both source and destination.",
        source.0.id
    );
    Ok(())
}

/// The arguments of an indirect draw or dispatch.
pub fn indirect(device: &DeviceInfo, buffer: &BufferInfo, offset: u64, size: u64) -> Result {
    usable_as(device, buffer, BufferUsage::INDIRECT, "indirect/usage")?;
    aligned("indirectOffset", offset, 4, "indirect/offset-alignment")?;
    within(buffer, offset, size, "indirect/range")
}
