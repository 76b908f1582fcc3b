//! Compute and render pipelines.

use std::ffi::c_void;

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// How the asynchronous creation of a pipeline ended.
    pub enum CreatePipelineAsyncStatus {
        Success = 1,
        CallbackCancelled = 2,
        ValidationError = 3,
        InternalError = 4,
    }
}

structs! {
    /// A value for one `override` of a shader.
    pub struct ConstantEntry {
        pub next_in_chain: *mut ChainedStruct,
        /// The override's `@id` in decimal if it has one, and otherwise its name.
        pub key: StringView,
        /// Converted to the override's type. It must be finite.
        pub value: f64,
    }

    /// The shader of a compute pipeline.
    pub struct ComputeState {
        pub next_in_chain: *mut ChainedStruct,
        pub module: ShaderModule,
        /// May be the null string if the module has just one compute entry point.
        pub entry_point: StringView,
        pub constant_count: usize,
        pub constants: *const ConstantEntry,
    }

    /// Options for creating a compute pipeline.
    pub struct ComputePipelineDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        /// Null derives a layout from the shader.
        pub layout: Nullable<PipelineLayout>,
        pub compute: ComputeState,
    }

    /// The vertex shader of a render pipeline, and the buffers that feed it.
    pub struct VertexState {
        pub next_in_chain: *mut ChainedStruct,
        pub module: ShaderModule,
        /// May be the null string if the module has just one vertex entry point.
        pub entry_point: StringView,
        pub constant_count: usize,
        pub constants: *const ConstantEntry,
        pub buffer_count: usize,
        pub buffers: *const VertexBufferLayout,
    }

    /// The fragment shader of a render pipeline, and the targets that it writes.
    pub struct FragmentState {
        pub next_in_chain: *mut ChainedStruct,
        pub module: ShaderModule,
        /// May be the null string if the module has just one fragment entry point.
        pub entry_point: StringView,
        pub constant_count: usize,
        pub constants: *const ConstantEntry,
        pub target_count: usize,
        pub targets: *const ColorTargetState,
    }

    /// Options for creating a render pipeline.
    pub struct RenderPipelineDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        /// Null derives a layout from the shaders.
        pub layout: Nullable<PipelineLayout>,
        pub vertex: VertexState,
        pub primitive: PrimitiveState,
        pub depth_stencil: Nullable<*const DepthStencilState>,
        pub multisample: MultisampleState,
        pub fragment: Nullable<*const FragmentState>,
    }

    /// A `WGPUCreateComputePipelineAsyncCallback`, where it may run, and its user data.
    pub struct CreateComputePipelineAsyncCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: CreateComputePipelineAsyncCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }

    /// A `WGPUCreateRenderPipelineAsyncCallback`, where it may run, and its user data.
    pub struct CreateRenderPipelineAsyncCallbackInfo {
        pub next_in_chain: *mut ChainedStruct,
        pub mode: Raw<CallbackMode>,
        pub callback: CreateRenderPipelineAsyncCallback,
        pub userdata1: Nullable<*mut c_void>,
        pub userdata2: Nullable<*mut c_void>,
    }
}

/// Receives the compute pipeline, which the callee must release, or null and the reason.
pub type CreateComputePipelineAsyncCallback = Option<
    unsafe extern "C" fn(
        status: CreatePipelineAsyncStatus,
        pipeline: ComputePipeline,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;

/// Receives the render pipeline, which the callee must release, or null and the reason.
pub type CreateRenderPipelineAsyncCallback = Option<
    unsafe extern "C" fn(
        status: CreatePipelineAsyncStatus,
        pipeline: RenderPipeline,
        message: StringView,
        userdata1: Nullable<*mut c_void>,
        userdata2: Nullable<*mut c_void>,
    ),
>;
