//! Shader modules and their diagnostics.

use std::ffi::c_void;

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// Additions to WGSL that a shader can name in a `requires` directive.
    pub enum WGSLLanguageFeatureName {
        ReadonlyAndReadwriteStorageTextures = 1,
        Packed4x8IntegerDotProduct = 2,
        UnrestrictedPointerParameters = 3,
        PointerCompositeAccess = 4,
        UniformBufferStandardLayout = 5,
        SubgroupId = 6,
        TextureAndSamplerLet = 7,
        SubgroupUniformity = 8,
        TextureFormatsTier1 = 9,
        LinearIndexing = 10,
        ImmediateAddressSpace = 11,
    }

    /// How `wgpuShaderModuleGetCompilationInfo` ended.
    pub enum CompilationInfoRequestStatus {
        Success = 1,
        CallbackCancelled = 2,
    }

    /// The severity of a diagnostic.
    pub enum CompilationMessageType {
        Error = 1,
        Warning = 2,
        Info = 3,
    }
}

structs! {
    /// A list of language features. Free it with `wgpuSupportedWGSLLanguageFeaturesFreeMembers`.
    pub struct SupportedWGSLLanguageFeatures {
        pub feature_count: usize,
        pub features: *const Raw<WGSLLanguageFeatureName>,
    }

    /// Options for `wgpuDeviceCreateShaderModule`. The code goes in the chain, as one `WGPUShaderSource...` struct.
    pub struct ShaderModuleDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }

    /// One diagnostic. Positions count bytes of UTF-8, and are all 0 if it points at no code.
    pub struct CompilationMessage {
        pub next_in_chain: *mut ChainedStruct,
        pub message: StringView,
        pub r#type: Raw<CompilationMessageType>,
        /// The first line is 1.
        pub line_num: u64,
        /// The first byte of a line is 1.
        pub line_pos: u64,
        /// The first byte of the source is 0.
        pub offset: u64,
        pub length: u64,
    }

    /// Every diagnostic for a shader module.
    pub struct CompilationInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub message_count: usize,
        pub messages: *const CompilationMessage,
    }

    /// A `WGPUCompilationInfoCallback`, where it may run, and its user data.
    pub struct CompilationInfoCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: CompilationInfoCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

extensions! {
    /// Extends `WGPUShaderModuleDescriptor` with WGSL text.
    pub struct ShaderSourceWGSL {
        pub code: StringView,
    }

    /// Extends `WGPUShaderModuleDescriptor` with a SPIR-V binary. It needs the instance feature of the same name.
    pub struct ShaderSourceSPIRV {
        /// A count of 32-bit words.
        pub code_size: u32,
        pub code: *const u32,
    }
}

/// Receives a module's diagnostics, which last until the callback returns.
pub type CompilationInfoCallback = Option<
    unsafe extern "C" fn(
        status: CompilationInfoRequestStatus,
        compilation_info: *const CompilationInfo,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
