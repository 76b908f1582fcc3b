//! Every rule, one file per chapter of the specification. Nothing here touches hal, takes a lock or is unsafe.
//!
//! A creation's validator returns a [`Checked`] descriptor, and constructors accept nothing else.

#![forbid(unsafe_code)]

mod attachment;
pub mod bind_group;
pub mod buffer;
pub mod compute_pipeline;
pub mod copy;
pub mod device;
pub mod draw;
pub mod external_texture;
pub mod layout;
pub mod pass;
pub mod query;
pub mod render_pipeline;
pub mod sampler;
pub mod set_bindings;
pub mod stage;
pub mod texture;

use std::ops::Deref;

use crate::abi::{BufferUsage, FeatureName, TextureFormat, TextureUsage};
use crate::model::{Abilities, BufferInfo, DeviceInfo, Error, Identity, Owner, Result, ensure, flag_names, invalid};

/// A value that has passed its validator.
pub struct Checked<T>(T);

impl<T> Checked<T> {
    pub fn into_inner(self) -> T {
        self.0
    }

    /// The same value in another wrapper, such as an `Arc`.
    pub fn map_into<U: From<T>>(self) -> Checked<U> {
        Checked(self.0.into())
    }
}

impl<T> Deref for Checked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// The object is valid, and belongs to this device.
#[inline]
pub fn usable(device: &DeviceInfo, object: &Identity) -> Result {
    #[cold]
    fn unusable(device: &DeviceInfo, object: &Identity) -> Error {
        match object.owner {
            Owner::NONE => invalid!("object/invalid", "{object} is invalid, because its creation failed."),
            _ => invalid!("object/wrong-device", "{object} was not created on this {}.", device.id),
        }
    }
    if object.owner == device.id.owner { Ok(()) } else { Err(unusable(device, object)) }
}

#[inline]
fn usable_as(device: &DeviceInfo, buffer: &BufferInfo, usage: BufferUsage, rule: &'static str) -> Result {
    #[cold]
    fn lacking(buffer: &BufferInfo, usage: BufferUsage, rule: &'static str) -> Error {
        invalid!(rule, "{} has usage {}, which lacks {}.", buffer.id, flag_names(buffer.usage), flag_names(usage))
    }
    usable(device, &buffer.id)?;
    if buffer.usage.contains(usage) { Ok(()) } else { Err(lacking(buffer, usage, rule)) }
}

/// For a texture or a view whose usage is `has`.
fn texture_usable_as(
    device: &DeviceInfo,
    id: &Identity,
    has: TextureUsage,
    needs: TextureUsage,
    rule: &'static str,
) -> Result {
    usable(device, id)?;
    ensure!(has.contains(needs), rule, "{id} has usage {}, which lacks {}.", flag_names(has), flag_names(needs));
    Ok(())
}

#[inline]
fn within(buffer: &BufferInfo, offset: u64, size: u64, rule: &'static str) -> Result {
    #[cold]
    fn outside(buffer: &BufferInfo, offset: u64, size: u64, rule: &'static str) -> Error {
        invalid!(rule, "{size} bytes at offset {offset} do not fit in {}, whose size is {}.", buffer.id, buffer.size)
    }
    if offset <= buffer.size && size <= buffer.size - offset {
        Ok(())
    } else {
        Err(outside(buffer, offset, size, rule))
    }
}

#[inline]
fn aligned(name: &'static str, value: u64, alignment: u64, rule: &'static str) -> Result {
    #[cold]
    fn misaligned(name: &str, value: u64, alignment: u64, rule: &'static str) -> Error {
        invalid!(rule, "{name} is {value}, which is not a multiple of {alignment}.")
    }
    if value.is_multiple_of(alignment) { Ok(()) } else { Err(misaligned(name, value, alignment, rule)) }
}

fn at_most(
    name: impl std::fmt::Display,
    value: u64,
    limit_name: &str,
    limit: impl Into<u64>,
    rule: &'static str,
) -> Result {
    let limit = limit.into();
    ensure!(value <= limit, rule, "{name} is {value}, which is more than {limit_name} ({limit}).");
    Ok(())
}

pub fn enabled(device: &DeviceInfo, feature: FeatureName, user: impl std::fmt::Display) -> Result {
    ensure!(
        device.features.has(feature),
        "feature/not-enabled",
        "{user} needs the feature {feature:?}, which is not enabled."
    );
    Ok(())
}

/// What this device may do with a format, which must be given and enabled.
fn abilities(device: &DeviceInfo, format: TextureFormat) -> Result<Abilities> {
    ensure!(
        format != TextureFormat::Undefined,
        "format/undefined",
        "a texture format is required, but it is Undefined."
    );
    let info = format.info();
    if let Some(feature) = info.missing_feature(device.features) {
        enabled(device, feature, format_args!("the format {format:?}"))?;
    }
    Ok(info.abilities(device.features))
}

fn finite(name: &str, value: impl Into<f64>) -> Result {
    let value = value.into();
    ensure!(value.is_finite(), "argument/not-finite", "{name} is {value}, which is not finite.");
    Ok(())
}

fn known_flags<F: bitflags::Flags<Bits = u64>>(name: &str, flags: F) -> Result {
    let unknown = flags.bits() & !F::all().bits();
    ensure!(unknown == 0, "argument/unknown-flags", "{name} has the undefined bits {unknown:#x}.");
    Ok(())
}
