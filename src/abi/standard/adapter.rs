//! Choosing and describing adapters.

use std::ffi::c_void;

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// The kind of hardware behind an adapter.
    pub enum AdapterType {
        DiscreteGPU = 1,
        IntegratedGPU = 2,
        CPU = 3,
        Unknown = 4,
    }

    /// The graphics API behind an adapter.
    pub enum BackendType {
        Undefined = 0,
        /// Validates every call and executes nothing.
        Null = 1,
        WebGPU = 2,
        D3D11 = 3,
        D3D12 = 4,
        Metal = 5,
        Vulkan = 6,
        OpenGL = 7,
        OpenGLES = 8,
    }

    /// The baseline of features and limits that an adapter must meet.
    pub enum FeatureLevel {
        Undefined = 0,
        Compatibility = 1,
        Core = 2,
    }

    /// Which GPU to favour on a machine that has several.
    pub enum PowerPreference {
        Undefined = 0,
        LowPower = 1,
        HighPerformance = 2,
    }

    /// How `wgpuInstanceRequestAdapter` ended.
    pub enum RequestAdapterStatus {
        Success = 1,
        CallbackCancelled = 2,
        /// No adapter fits the options.
        Unavailable = 3,
        Error = 4,
    }
}

structs! {
    /// What `wgpuInstanceRequestAdapter` should look for.
    pub struct RequestAdapterOptions {
        pub next_in_chain: *mut ChainedStruct,
        /// `Undefined` means `Core`.
        pub feature_level: Raw<FeatureLevel>,
        pub power_preference: Raw<PowerPreference>,
        /// Accept only a software adapter.
        pub force_fallback_adapter: Bool,
        /// `Undefined` accepts any backend.
        pub backend_type: Raw<BackendType>,
        /// Accept only an adapter that can present to this surface.
        pub compatible_surface: Nullable<Surface>,
    }

    /// The identity of an adapter. Free its strings with `wgpuAdapterInfoFreeMembers`.
    pub struct AdapterInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub vendor: StringView,
        pub architecture: StringView,
        pub device: StringView,
        pub description: StringView,
        pub backend_type: Raw<BackendType>,
        pub adapter_type: Raw<AdapterType>,
        pub vendor_id: u32,
        pub device_id: u32,
        pub subgroup_min_size: u32,
        pub subgroup_max_size: u32,
    }

    /// A `WGPURequestAdapterCallback`, where it may run, and its user data.
    pub struct RequestAdapterCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: RequestAdapterCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

extensions! {
    /// Extends `WGPURequestAdapterOptions` to ask for an adapter that suits WebXR. It matters only in a browser.
    pub struct RequestAdapterWebXROptions {
        pub xr_compatible: Bool,
    }
}

/// Receives the adapter, which the callee must release, or null and the reason.
pub type RequestAdapterCallback = Option<
    unsafe extern "C" fn(
        status: RequestAdapterStatus,
        adapter: Adapter,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
