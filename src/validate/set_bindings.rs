//! Setting bind groups and immediate data, and what must hold of them at a draw or dispatch.

use super::{aligned, at_most};
use crate::model::{
    DeviceInfo, DynamicBinding, Error, GroupShape, Identity, Result, WritableBinding, WritableRegion, ensure, invalid,
};

#[inline]
pub fn group_index(device: &DeviceInfo, index: u32) -> Result {
    let limit = device.limits.max_bind_groups;
    ensure!(
        index < limit,
        "set-bind-group/index",
        "groupIndex is {}, which is not below maxBindGroups ({}).",
        { index },
        { limit }
    );
    Ok(())
}

/// `bindings` is empty for a null group.
#[inline(always)]
pub fn dynamic_offsets(bindings: &[DynamicBinding], offsets: &[u32]) -> Result {
    ensure!(
        offsets.len() == bindings.len(),
        "set-bind-group/offset-count",
        "dynamicOffsetCount is {}, but the group has {} dynamic bindings.",
        offsets.len(),
        bindings.len()
    );
    for (binding, offset) in bindings.iter().zip(offsets) {
        ensure!(
            offset & (binding.alignment - 1) == 0,
            "set-bind-group/offset-alignment",
            "the dynamic offset for binding {} is {offset}, which is not a multiple of the offset alignment limit ({}).",
            binding.binding,
            binding.alignment
        );
        ensure!(
            u64::from(*offset) <= binding.max_offset,
            "set-bind-group/offset-range",
            "the dynamic offset for binding {} is {offset}, but past {} the binding leaves its buffer.",
            binding.binding,
            binding.max_offset
        );
    }
    Ok(())
}

pub fn immediates(device: &DeviceInfo, offset: u32, size: usize) -> Result {
    aligned("offset", offset.into(), 4, "immediates/alignment")?;
    aligned("size", size as u64, 4, "immediates/alignment")?;
    let end = (size as u64).saturating_add(offset.into());
    at_most(
        "the end of the immediate data",
        end,
        "maxImmediateSize",
        device.limits.max_immediate_size,
        "immediates/range",
    )
}

#[inline]
pub fn immediates_set(set: u64, needed: u64) -> Result {
    let missing = needed & !set;
    ensure!(
        missing == 0,
        "immediates/unset",
        "the pipeline reads immediate data at byte {}, which is not set.",
        missing.trailing_zeros() * 4
    );
    Ok(())
}

#[cold]
pub fn no_pipeline() -> Error {
    invalid!("pipeline/not-set", "no pipeline is set.")
}

/// Explains why the group at `index` does not serve a pipeline. Layouts are interned, so the test is the caller's
/// pointer comparison.
#[cold]
pub fn group_mismatch(index: usize, expected: &GroupShape, given: Option<(&Identity, &GroupShape)>) -> Error {
    let Some((id, given)) = given else {
        return invalid!(
            "bindings/missing-group",
            "the pipeline needs a bind group at index {index}, but none is set."
        );
    };
    let describe = |shape: &GroupShape, binding| match shape.entry(binding) {
        Some(entry) => format!("{} ({})", entry.kind.describe(), crate::model::flag_names(entry.visibility)),
        None => "nothing".to_owned(),
    };
    let mut bindings = expected.entries.iter().chain(&given.entries).map(|entry| entry.binding);
    let reason = match bindings.find(|&binding| expected.entry(binding) != given.entry(binding)) {
        _ if expected.exclusive_to != given.exclusive_to => {
            "an automatic layout serves only the pipeline that it came from".to_owned()
        }
        Some(binding) => match (describe(given, binding), describe(expected, binding)) {
            (has, wants) if has == wants => format!("binding {binding} differs in hasDynamicOffset or minBindingSize"),
            (has, wants) => format!("binding {binding} is {has}, where the pipeline has {wants}"),
        },
        None => "they differ".to_owned(),
    };
    invalid!("bindings/incompatible-group", "the layout of {id} at index {index} is not the pipeline's: {reason}.")
}

/// The buffers of a group whose layout left `minBindingSize` at 0, against what the shaders need.
#[inline]
pub fn late_sizes(group: &Identity, shape: &GroupShape, bound: &[u64], needed: &[u64]) -> Result {
    for (position, (bound, needed)) in bound.iter().zip(needed).enumerate() {
        ensure!(
            bound >= needed,
            "bindings/min-binding-size",
            "binding {} of {group} has {bound} bytes, but the shader needs {needed}.",
            shape
                .entries
                .iter()
                .filter(|entry| entry.kind.is_late_sized())
                .nth(position)
                .map_or(0, |entry| entry.binding)
        );
    }
    Ok(())
}

/// No two writable bindings that one stage sees overlap. Each comes with its group's index and dynamic offsets.
/// A writable binding that overlaps a read-only one already breaks the rules of usage scopes.
pub fn no_aliasing<'a>(mut bindings: impl Iterator<Item = (usize, &'a WritableBinding, &'a [u32])> + Clone) -> Result {
    while let Some((a_group, a, a_offsets)) = bindings.next() {
        for (b_group, b, b_offsets) in bindings.clone() {
            ensure!(
                a.resource_key != b.resource_key
                    || !a.visibility.intersects(b.visibility)
                    || !overlap((a.region, a_offsets), (b.region, b_offsets)),
                "bindings/aliasing",
                "group {a_group} binding {} and group {b_group} binding {} are writable and overlap.",
                a.binding,
                b.binding
            );
        }
    }
    Ok(())
}

fn overlap(a: (WritableRegion, &[u32]), b: (WritableRegion, &[u32])) -> bool {
    let bytes = |(region, offsets): (WritableRegion, &[u32])| match region {
        WritableRegion::Buffer { offset, size, dynamic } => {
            let start = offset + dynamic.map_or(0, |position| u64::from(offsets[position]));
            start..start + size
        }
        WritableRegion::Texture(_) => 0..0,
    };
    match (a.0, b.0) {
        (WritableRegion::Texture(a), WritableRegion::Texture(b)) => a.overlaps(b),
        _ => bytes(a).start < bytes(b).end && bytes(b).start < bytes(a).end,
    }
}
