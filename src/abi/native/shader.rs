//! Further ways to make a shader module.

use crate::abi::macros::{extensions, flags, structs};
use crate::abi::*;

flags! {
    /// The checks that `wgpuDeviceCreateShaderModuleTrusted` must keep in a shader.
    pub struct ShaderRuntimeChecks {
        const BOUNDS_CHECKS = 1 << 0;
        const FORCE_LOOP_BOUNDING = 1 << 1;
        const RAY_QUERY_INITIALIZATION_TRACKING = 1 << 2;
        const TASK_SHADER_DISPATCH_TRACKING = 1 << 3;
        const MESH_SHADER_PRIMITIVE_INDICES_CLAMP = 1 << 4;
    }
}

structs! {
    /// A macro of the GLSL preprocessor.
    pub struct ShaderDefine {
        pub name: StringView,
        pub value: StringView,
    }

    /// Options for `wgpuDeviceCreateShaderModuleSpirV`.
    pub struct ShaderModuleDescriptorSpirV {
        pub label: StringView,
        /// A count of 32-bit words.
        pub source_size: u32,
        pub source: *const u32,
    }
}

extensions! {
    /// Extends `WGPUShaderModuleDescriptor` with the GLSL of one stage.
    pub struct ShaderSourceGLSL {
        pub stage: ShaderStage,
        pub code: StringView,
        pub define_count: u32,
        pub defines: *const ShaderDefine,
    }
}
