//! Setting vertex and index buffers, and drawing from them. Messages copy their values in braces, so that the
//! passing case keeps them in registers.

use super::{aligned, usable_as, within};
use crate::abi::{BufferUsage, IndexFormat};
use crate::model::{BufferInfo, DeviceInfo, DrawNeeds, MAX_VERTEX_BUFFERS, Result, VertexFetch, ensure};

#[inline]
pub fn vertex_buffer(device: &DeviceInfo, slot: u32, buffer: Option<&BufferInfo>, offset: u64, size: u64) -> Result {
    let limit = &device.limits.max_vertex_buffers;
    ensure!(slot < *limit, "vertex-buffer/slot", "slot is {}, which is not below maxVertexBuffers ({limit}).", {
        slot
    });
    let Some(buffer) = buffer else {
        ensure!(
            offset == 0 && size == 0,
            "vertex-buffer/range",
            "a null buffer has no {} bytes at offset {}.",
            { size },
            { offset }
        );
        return Ok(());
    };
    usable_as(device, buffer, BufferUsage::VERTEX, "vertex-buffer/usage")?;
    aligned("offset", offset, 4, "vertex-buffer/alignment")?;
    within(buffer, offset, size, "vertex-buffer/range")
}

#[inline]
pub fn index_buffer(device: &DeviceInfo, buffer: &BufferInfo, format: IndexFormat, offset: u64, size: u64) -> Result {
    usable_as(device, buffer, BufferUsage::INDEX, "index-buffer/usage")?;
    ensure!(format != IndexFormat::Undefined, "index-buffer/format", "the index format is Undefined.");
    aligned("offset", offset, 1 << format.shift(), "index-buffer/alignment")?;
    within(buffer, offset, size, "index-buffer/range")
}

#[inline]
pub fn slots_set(needs: &DrawNeeds, set: u32) -> Result {
    let missing = needs.slots & !set;
    ensure!(
        missing == 0,
        "draw/missing-vertex-buffer",
        "the pipeline needs a vertex buffer in slot {}, but none is set.",
        missing.trailing_zeros()
    );
    Ok(())
}

/// `count` vertices or instances from `first` lie inside the bound buffers.
#[inline]
pub fn elements(
    rule: &'static str,
    fetches: &[VertexFetch],
    sizes: &[u64; MAX_VERTEX_BUFFERS],
    first: u32,
    count: u32,
) -> Result {
    let Some(last_element) = (u64::from(first) + u64::from(count)).checked_sub(1) else { return Ok(()) };
    for fetch in fetches {
        let (needed, size) = (
            last_element * u64::from(fetch.stride) + u64::from(fetch.last),
            &sizes[fetch.slot as usize % MAX_VERTEX_BUFFERS],
        );
        ensure!(
            needed <= *size,
            rule,
            "{} elements from {} need {} bytes in vertex buffer slot {}, but {size} are bound.",
            { count },
            { first },
            { needed },
            fetch.slot
        );
    }
    Ok(())
}

/// `format` is `Undefined` while no index buffer is set.
#[inline]
pub fn indexed(needs: &DrawNeeds, format: IndexFormat) -> Result {
    ensure!(format != IndexFormat::Undefined, "draw/missing-index-buffer", "no index buffer is set.");
    if let Some(strip) = &needs.strip_index_format {
        ensure!(
            *strip == format,
            "draw/strip-index-format",
            "the index format is {:?}, but the pipeline's stripIndexFormat is {strip:?}.",
            { format }
        );
    }
    Ok(())
}

#[inline]
pub fn indices(capacity: u64, first: u32, count: u32) -> Result {
    ensure!(
        u64::from(first) + u64::from(count) <= capacity,
        "draw/index-range",
        "{} indices from {} do not fit in the {} that are bound.",
        { count },
        { first },
        { capacity }
    );
    Ok(())
}
