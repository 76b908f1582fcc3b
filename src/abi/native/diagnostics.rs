//! The log, and counts of objects.

use std::ffi::c_void;

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// How much is logged. Each level includes those before it.
    pub enum LogLevel {
        Off = 0,
        Error = 1,
        Warn = 2,
        Info = 3,
        Debug = 4,
        Trace = 5,
    }
}

structs! {
    /// The counts for one type of object.
    pub struct RegistryReport {
        pub num_allocated: usize,
        /// How many the program holds a handle to.
        pub num_kept_from_user: usize,
        pub num_released_from_user: usize,
        /// The size of one, in bytes.
        pub element_size: usize,
    }

    /// The counts for every type of object but surfaces.
    pub struct HubReport {
        pub adapters: RegistryReport,
        pub devices: RegistryReport,
        pub queues: RegistryReport,
        pub pipeline_layouts: RegistryReport,
        pub shader_modules: RegistryReport,
        pub bind_group_layouts: RegistryReport,
        pub bind_groups: RegistryReport,
        pub command_buffers: RegistryReport,
        pub render_bundles: RegistryReport,
        pub render_pipelines: RegistryReport,
        pub compute_pipelines: RegistryReport,
        pub pipeline_caches: RegistryReport,
        pub query_sets: RegistryReport,
        pub buffers: RegistryReport,
        pub textures: RegistryReport,
        pub texture_views: RegistryReport,
        pub samplers: RegistryReport,
    }

    /// What `wgpuGenerateReport` fills in.
    pub struct GlobalReport {
        pub surfaces: RegistryReport,
        pub hub: HubReport,
    }
}

/// Receives the log of the whole process, on any thread. The message lasts until the callback returns.
pub type LogCallback = Option<unsafe extern "C" fn(level: LogLevel, message: StringView, userdata: *mut c_void)>;
