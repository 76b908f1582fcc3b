//! A render pipeline's vertex buffers, against its vertex shader's inputs.

use crate::model::{DeviceInfo, Result, VertexBufferLayout, ensure, invalid};
use crate::shader::Varyings;
use crate::validate::{aligned, at_most};

pub fn buffers(device: &DeviceInfo, buffers: &[Option<VertexBufferLayout>], inputs: &Varyings) -> Result {
    let limits = &device.limits;
    at_most("bufferCount", buffers.len() as u64, "maxVertexBuffers", limits.max_vertex_buffers, "vertex/buffer-limit")?;
    for (slot, buffer) in buffers.iter().enumerate() {
        let checked = buffer.as_ref().map_or(Ok(()), |buffer| vertex_buffer(device, buffer));
        checked.map_err(|error| error.within(format_args!("vertex.buffers[{slot}]")))?;
    }
    let attributes = buffers.iter().flatten().flat_map(|buffer| &buffer.attributes);
    let count = attributes.clone().count() as u64;
    at_most(
        "the number of attributes",
        count,
        "maxVertexAttributes",
        limits.max_vertex_attributes,
        "vertex/attribute-limit",
    )?;
    let mut taken = 0u64;
    for location in attributes.clone().map(|attribute| attribute.location) {
        ensure!(
            taken & 1 << location == 0,
            "vertex/duplicate-location",
            "two attributes have shaderLocation {location}."
        );
        taken |= 1 << location;
    }
    for input in &inputs.user {
        let (location, scalar) = (input.location, input.scalar);
        let attribute = attributes.clone().find(|attribute| attribute.location == location);
        let format = attribute
            .ok_or_else(|| {
                invalid!(
                    "vertex/missing-attribute",
                    "the shader reads location {location}, which no attribute provides."
                )
            })?
            .format;
        ensure!(
            format.info().0 == scalar.into(),
            "vertex/attribute-type",
            "the shader reads location {location} as {scalar:?}, which {format:?} does not provide."
        );
    }
    Ok(())
}

fn vertex_buffer(device: &DeviceInfo, buffer: &VertexBufferLayout) -> Result {
    let (max_stride, max_attributes) =
        (device.limits.max_vertex_buffer_array_stride, device.limits.max_vertex_attributes);
    at_most("arrayStride", buffer.stride, "maxVertexBufferArrayStride", max_stride, "vertex/stride-limit")?;
    aligned("arrayStride", buffer.stride, 4, "vertex/stride-alignment")?;
    let (room_name, room) = if buffer.stride == 0 {
        ("maxVertexBufferArrayStride", max_stride.into())
    } else {
        ("arrayStride", buffer.stride)
    };
    for attribute in &buffer.attributes {
        let (location, size) = (attribute.location, attribute.format.info().1);
        let end = attribute.offset.saturating_add(size);
        at_most(
            format_args!("the end of the attribute for location {location}"),
            end,
            room_name,
            room,
            "vertex/attribute-range",
        )?;
        aligned("an attribute's offset", attribute.offset, size.min(4), "vertex/attribute-alignment")?;
        ensure!(
            location < max_attributes,
            "vertex/location-limit",
            "shaderLocation is {location}, which is not below maxVertexAttributes ({max_attributes})."
        );
    }
    Ok(())
}
