//! Devices, their queues and their loss.

use std::ffi::c_void;

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// How `wgpuAdapterRequestDevice` ended.
    pub enum RequestDeviceStatus {
        Success = 1,
        CallbackCancelled = 2,
        Error = 3,
    }

    /// Why a device stopped working.
    pub enum DeviceLostReason {
        Unknown = 1,
        /// The program destroyed it, or released its last reference.
        Destroyed = 2,
        CallbackCancelled = 3,
        /// The request for it failed, so it never existed.
        FailedCreation = 4,
    }

    /// How `wgpuQueueOnSubmittedWorkDone` ended.
    pub enum QueueWorkDoneStatus {
        Success = 1,
        CallbackCancelled = 2,
        Error = 3,
    }
}

structs! {
    /// Options for `wgpuAdapterRequestDevice`.
    pub struct DeviceDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub required_feature_count: usize,
        pub required_features: *const Raw<FeatureName>,
        /// Null asks for the default limits.
        pub required_limits: Nullable<*const Limits>,
        pub default_queue: QueueDescriptor,
        pub device_lost_callback_info: DeviceLostCallbackInfo,
        pub uncaptured_error_callback_info: UncapturedErrorCallbackInfo,
    }

    /// Options for the queue of a new device.
    pub struct QueueDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }

    /// A `WGPURequestDeviceCallback`, where it may run, and its user data.
    pub struct RequestDeviceCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: RequestDeviceCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUDeviceLostCallback`, where it may run, and its user data.
    pub struct DeviceLostCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: DeviceLostCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUQueueWorkDoneCallback`, where it may run, and its user data.
    pub struct QueueWorkDoneCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: QueueWorkDoneCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

/// Receives the device, which the callee must release, or null and the reason.
pub type RequestDeviceCallback = Option<
    unsafe extern "C" fn(
        status: RequestDeviceStatus,
        device: Device,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;

/// Runs once, when the device is lost. `*device` is borrowed, and is null if the program holds no reference to it.
pub type DeviceLostCallback = Option<
    unsafe extern "C" fn(
        device: *const Device,
        reason: DeviceLostReason,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;

/// Runs when the GPU has finished the work submitted before it was registered.
pub type QueueWorkDoneCallback = Option<
    unsafe extern "C" fn(
        status: QueueWorkDoneStatus,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
