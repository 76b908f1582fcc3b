//! Results that are written to the caller's structs. Their arrays and strings are the caller's until `FreeMembers`.

use std::ffi::c_char;

use super::handle::null;
use super::read;
use crate::abi::{self, Enum, Raw, SType, Status};
use crate::backend::{Adapter, ColorManagement, MAX_NON_SAMPLER_BINDINGS, SurfaceCapabilities};
use crate::model::{Features, Limits, Result, for_each_limit};

pub unsafe fn target<'a, T>(pointer: *mut T) -> Result<&'a mut T> {
    pointer.as_mut().ok_or_else(|| null("the output"))
}

/// Borrows a string for the length of a callback.
pub fn view(text: &str) -> abi::StringView {
    abi::StringView { data: if text.is_empty() { std::ptr::null() } else { text.as_ptr().cast() }, length: text.len() }
}

/// The count and the pointer, which is null for an empty list.
pub fn list<E: Enum>(values: impl IntoIterator<Item = E>) -> (usize, *const Raw<E>) {
    let values: Box<[Raw<E>]> = values.into_iter().map(Raw::from).collect();
    if values.is_empty() { (0, std::ptr::null()) } else { (values.len(), Box::into_raw(values).cast_const().cast()) }
}

pub unsafe fn free_list<T>(pointer: *const T, count: usize) {
    if !pointer.is_null() {
        drop(Box::from_raw(std::ptr::slice_from_raw_parts_mut(pointer.cast_mut(), count)));
    }
}

/// It ends in a NUL that is not counted, as some programs print it with `%s`.
fn string(text: &str) -> abi::StringView {
    let bytes: Box<[u8]> = text.bytes().chain([0]).collect();
    abi::StringView { data: Box::into_raw(bytes).cast::<c_char>(), length: text.len() }
}

pub unsafe fn free_adapter_info(info: abi::AdapterInfo) {
    for text in [info.vendor, info.architecture, info.device, info.description] {
        free_list(text.data, text.length.wrapping_add(1));
    }
}

pub unsafe fn adapter_info(pointer: *mut abi::AdapterInfo, adapter: &Adapter) -> Result<Status> {
    let (out, info) = (target(pointer)?, &adapter.info);
    read::no_chain(out.next_in_chain)?;
    *out = abi::AdapterInfo {
        next_in_chain: out.next_in_chain,
        vendor: string(adapter.vendor()),
        architecture: string(""),
        device: string(&info.name),
        description: string(format!("{} {}", info.driver, info.driver_info).trim()),
        backend_type: adapter.backend().to_abi().into(),
        adapter_type: adapter.kind().into(),
        vendor_id: info.vendor,
        device_id: info.device,
        subgroup_min_size: info.subgroup_min_size,
        subgroup_max_size: info.subgroup_max_size,
    };
    Ok(Status::Success)
}

pub unsafe fn features(pointer: *mut abi::SupportedFeatures, features: Features) -> Result {
    let out = target(pointer)?;
    (out.feature_count, out.features) = list(features.iter());
    Ok(())
}

pub unsafe fn limits(pointer: *mut abi::Limits, limits: &Limits) -> Result<Status> {
    let out = target(pointer)?;
    let chain = read::chain(out.next_in_chain, &[SType::CompatibilityModeLimits, SType::NativeLimits])?;
    if let Some(native) = chain.pointer::<abi::NativeLimits>().as_mut() {
        let (chain, max_non_sampler_bindings) = (native.chain, MAX_NON_SAMPLER_BINDINGS);
        *native = abi::NativeLimits { chain, max_non_sampler_bindings, ..abi::NativeLimits::ZEROED };
    }
    if let Some(stages) = chain.pointer::<abi::CompatibilityModeLimits>().as_mut() {
        stages.max_storage_buffers_in_vertex_stage = limits.max_storage_buffers_per_shader_stage;
        stages.max_storage_buffers_in_fragment_stage = limits.max_storage_buffers_per_shader_stage;
        stages.max_storage_textures_in_vertex_stage = limits.max_storage_textures_per_shader_stage;
        stages.max_storage_textures_in_fragment_stage = limits.max_storage_textures_per_shader_stage;
    }
    macro_rules! copy {
        ($($field:ident: $type:ty, $name:literal, $class:ident, $default:expr, $best:expr;)*) => {
            $(out.$field = limits.$field;)*
        };
    }
    for_each_limit!(copy);
    Ok(Status::Success)
}

pub unsafe fn surface_capabilities(
    pointer: *mut abi::SurfaceCapabilities,
    capabilities: SurfaceCapabilities,
    colors: ColorManagement,
) -> Result<Status> {
    let out = target(pointer)?;
    read::no_chain(out.next_in_chain)?;
    out.usages = capabilities.usages;
    (out.format_count, out.formats) = list(capabilities.formats(colors));
    (out.present_mode_count, out.present_modes) = list(capabilities.present_modes);
    (out.alpha_mode_count, out.alpha_modes) = list(capabilities.alpha_modes);
    Ok(Status::Success)
}
