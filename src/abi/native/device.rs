//! Options of devices, pipelines and queries.

use crate::abi::macros::{enums, extensions};
use crate::abi::*;

/// Names one submission to a queue, so that `wgpuDevicePoll` can wait for it.
pub type SubmissionIndex = u64;

enums! {
    /// What is drawn of a triangle.
    pub enum PolygonMode {
        Fill = 0,
        Line = 1,
        Point = 2,
    }

    /// A counter that a pipeline statistics query can read.
    pub enum PipelineStatisticName {
        VertexShaderInvocations = 0,
        ClipperInvocations = 1,
        ClipperPrimitivesOut = 2,
        FragmentShaderInvocations = 3,
        ComputeShaderInvocations = 4,
    }
}

extensions! {
    /// Extends `WGPUDeviceDescriptor`, and marks the program as one written for wgpu-native.
    pub struct DeviceExtras {
        pub trace_path: StringView,
    }

    /// Extends `WGPULimits`.
    pub struct NativeLimits {
        pub max_non_sampler_bindings: u32 = LIMIT_U32_UNDEFINED,
        pub max_binding_array_elements_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_binding_array_sampler_elements_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_multiview_view_count: u32 = LIMIT_U32_UNDEFINED,
    }

    /// Extends `WGPUPrimitiveState`. Each value but the default needs a feature.
    pub struct PrimitiveStateExtras {
        pub polygon_mode: Raw<PolygonMode>,
        /// Shade every pixel that a triangle touches.
        pub conservative: Bool,
    }

    /// Extends `WGPUQuerySetDescriptor` with the counters that each query reads.
    pub struct QuerySetDescriptorExtras {
        pub pipeline_statistics: *const Raw<PipelineStatisticName>,
        pub pipeline_statistic_count: usize,
    }
}
