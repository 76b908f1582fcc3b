//! Toggles, logging and the cache that a program supplies.

use std::ffi::{c_char, c_void};

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// How much a logged message matters.
    pub enum LoggingType {
        Verbose = 1,
        Info = 2,
        Warning = 3,
        Error = 4,
    }
}

structs! {
    /// A `WGPULoggingCallback` and its user data.
    pub struct LoggingCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub callback: LoggingCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUDawnLoadCacheDataCallback` and its user data.
    pub struct DawnLoadCacheDataCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub callback: DawnLoadCacheDataCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUDawnStoreCacheDataCallback` and its user data.
    pub struct DawnStoreCacheDataCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub callback: DawnStoreCacheDataCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

extensions! {
    /// Extends `WGPUInstanceDescriptor`, `WGPURequestAdapterOptions` or `WGPUDeviceDescriptor` with switches, each
    /// named by a string that ends in a null byte. An unknown name is ignored.
    pub struct DawnTogglesDescriptor {
        pub enabled_toggle_count: usize,
        pub enabled_toggles: *const *const c_char,
        pub disabled_toggle_count: usize,
        pub disabled_toggles: *const *const c_char,
    }

    /// Extends `WGPUDeviceDescriptor` with a store in which compiled shaders can outlive the process.
    pub struct DawnCacheDeviceDescriptor {
        /// Devices share entries only if they have the same key.
        pub isolation_key: StringView,
        pub dawn_load_cache_data_callback_info: DawnLoadCacheDataCallbackInfo,
        pub dawn_store_cache_data_callback_info: DawnStoreCacheDataCallbackInfo,
    }
}

/// Receives a device's messages that are not errors. The message lasts until the callback returns.
pub type LoggingCallback = Option<
    unsafe extern "C" fn(
        r#type: LoggingType,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;

/// Returns the size of the entry under a key, or 0 if there is none, and copies it to `value` unless that is null.
pub type DawnLoadCacheDataCallback = Option<
    unsafe extern "C" fn(
        key_size: usize,
        key: *const u8,
        value_size: usize,
        value: Nullable<*mut u8>,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ) -> usize,
>;

/// Offers an entry to the store, which copies it if it wants it.
pub type DawnStoreCacheDataCallback = Option<
    unsafe extern "C" fn(
        key_size: usize,
        key: *const u8,
        value_size: usize,
        value: *const u8,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
