//! The functions of `WGPUAdapter`.

use crate::ffi::prelude::*;

/// Lists the features that a device can ask for. Free the list with `wgpuSupportedFeaturesFreeMembers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterGetFeatures(adapter: abi::Adapter, features: *mut abi::SupportedFeatures) {
    query(adapter, "wgpuAdapterGetFeatures", |adapter| write::features(features, adapter.native.features))
}

/// Describes the adapter. Free the result with `wgpuAdapterInfoFreeMembers`. Fails if the chain of `info` is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterGetInfo(adapter: abi::Adapter, info: *mut abi::AdapterInfo) -> abi::Status {
    query(adapter, "wgpuAdapterGetInfo", |adapter| write::adapter_info(info, &adapter.native))
}

/// Writes the best limits that a device can ask for. Fails if the chain of `limits` is invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterGetLimits(adapter: abi::Adapter, limits: *mut abi::Limits) -> abi::Status {
    query(adapter, "wgpuAdapterGetLimits", |adapter| write::limits(limits, &adapter.native.limits))
}

/// Tells whether a device can ask for `feature`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterHasFeature(adapter: abi::Adapter, feature: Raw<abi::FeatureName>) -> abi::Bool {
    query(adapter, "wgpuAdapterHasFeature", |adapter| {
        Ok(feature.get().is_some_and(|feature| adapter.native.features.has(feature)).into())
    })
}

/// Opens a device and passes it to the callback.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterRequestDevice(
    adapter: abi::Adapter,
    descriptor: Nullable<*const abi::DeviceDescriptor>,
    callback_info: abi::RequestDeviceCallbackInfo,
) -> abi::Future {
    query(adapter, "wgpuAdapterRequestDevice", |adapter| requests::device(adapter.to_arc(), descriptor, callback_info))
}

/// Takes one more reference to the adapter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterAddRef(adapter: abi::Adapter) {
    add_ref(adapter)
}

/// Gives up one reference to the adapter.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterRelease(adapter: abi::Adapter) {
    release(adapter)
}

/// Frees the strings that the library wrote into a `WGPUAdapterInfo`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuAdapterInfoFreeMembers(adapter_info: abi::AdapterInfo) {
    write::free_adapter_info(adapter_info)
}

/// Frees the array that the library wrote into a `WGPUSupportedFeatures`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSupportedFeaturesFreeMembers(supported_features: abi::SupportedFeatures) {
    write::free_list(supported_features.features, supported_features.feature_count)
}
