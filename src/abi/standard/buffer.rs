//! Buffers and mapping.

use std::ffi::c_void;

use crate::abi::macros::{enums, flags, structs};
use crate::abi::*;

flags! {
    /// The ways in which a buffer may be used.
    pub struct BufferUsage {
        const MAP_READ = 1 << 0;
        const MAP_WRITE = 1 << 1;
        const COPY_SRC = 1 << 2;
        const COPY_DST = 1 << 3;
        const INDEX = 1 << 4;
        const VERTEX = 1 << 5;
        const UNIFORM = 1 << 6;
        const STORAGE = 1 << 7;
        const INDIRECT = 1 << 8;
        const QUERY_RESOLVE = 1 << 9;
    }

    /// The direction in which a buffer is mapped.
    pub struct MapMode {
        const READ = 1 << 0;
        const WRITE = 1 << 1;
    }
}

enums! {
    /// Whether the CPU has access to a buffer.
    pub enum BufferMapState {
        Unmapped = 1,
        /// A `wgpuBufferMapAsync` has yet to complete.
        Pending = 2,
        Mapped = 3,
    }

    /// How `wgpuBufferMapAsync` ended.
    pub enum MapAsyncStatus {
        Success = 1,
        CallbackCancelled = 2,
        Error = 3,
        /// The buffer was unmapped or destroyed first, or its device was lost.
        Aborted = 4,
    }
}

structs! {
    /// Options for `wgpuDeviceCreateBuffer`.
    pub struct BufferDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub usage: BufferUsage,
        pub size: u64,
        /// Start mapped for writing, whatever the usage. The size must then be a multiple of 4.
        pub mapped_at_creation: Bool,
    }

    /// A `WGPUBufferMapCallback`, where it may run, and its user data.
    pub struct BufferMapCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: BufferMapCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

/// Runs when a buffer has been mapped, or cannot be.
pub type BufferMapCallback = Option<
    unsafe extern "C" fn(
        status: MapAsyncStatus,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
