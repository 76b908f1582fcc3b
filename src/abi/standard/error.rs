//! Error scopes and uncaptured errors.

use std::ffi::c_void;

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// The class of error that a scope captures.
    pub enum ErrorFilter {
        Validation = 1,
        OutOfMemory = 2,
        Internal = 3,
    }

    /// The class of a reported error.
    pub enum ErrorType {
        NoError = 1,
        Validation = 2,
        OutOfMemory = 3,
        Internal = 4,
        Unknown = 5,
    }

    /// How `wgpuDevicePopErrorScope` ended.
    pub enum PopErrorScopeStatus {
        /// A scope was popped, whether or not it held an error.
        Success = 1,
        CallbackCancelled = 2,
        /// There was no scope to pop.
        Error = 3,
    }
}

structs! {
    /// A `WGPUPopErrorScopeCallback`, where it may run, and its user data.
    pub struct PopErrorScopeCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: PopErrorScopeCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUUncapturedErrorCallback` and its user data. It has no mode: it runs during the call that failed.
    pub struct UncapturedErrorCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub callback: UncapturedErrorCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

/// Receives the error that the scope captured, or `NoError`. The message lasts until the callback returns.
pub type PopErrorScopeCallback = Option<
    unsafe extern "C" fn(
        status: PopErrorScopeStatus,
        r#type: ErrorType,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;

/// Receives each error that no scope captures. The device and the message are borrowed for the call.
pub type UncapturedErrorCallback = Option<
    unsafe extern "C" fn(
        device: *const Device,
        r#type: ErrorType,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
