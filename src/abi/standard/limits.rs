//! Features and limits of adapters and devices.

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// Optional abilities of an adapter. A device has only those that were asked for.
    pub enum FeatureName {
        CoreFeaturesAndLimits = 1,
        DepthClipControl = 2,
        Depth32FloatStencil8 = 3,
        TextureCompressionBC = 4,
        TextureCompressionBCSliced3D = 5,
        TextureCompressionETC2 = 6,
        TextureCompressionASTC = 7,
        TextureCompressionASTCSliced3D = 8,
        TimestampQuery = 9,
        IndirectFirstInstance = 10,
        ShaderF16 = 11,
        RG11B10UfloatRenderable = 12,
        BGRA8UnormStorage = 13,
        Float32Filterable = 14,
        Float32Blendable = 15,
        ClipDistances = 16,
        DualSourceBlending = 17,
        Subgroups = 18,
        TextureFormatsTier1 = 19,
        TextureFormatsTier2 = 20,
        PrimitiveIndex = 21,
        TextureComponentSwizzle = 22,
        SubgroupSizeControl = 23,
    }
}

structs! {
    /// A list of features. Free it with `wgpuSupportedFeaturesFreeMembers`.
    pub struct SupportedFeatures {
        pub feature_count: usize,
        pub features: *const Raw<FeatureName>,
    }

    /// Numeric limits of an adapter or a device. In a request, a field left undefined takes the WebGPU default.
    pub struct Limits {
        pub next_in_chain: *mut ChainedStruct,
        pub max_texture_dimension_1d: u32 = LIMIT_U32_UNDEFINED,
        pub max_texture_dimension_2d: u32 = LIMIT_U32_UNDEFINED,
        pub max_texture_dimension_3d: u32 = LIMIT_U32_UNDEFINED,
        pub max_texture_array_layers: u32 = LIMIT_U32_UNDEFINED,
        pub max_bind_groups: u32 = LIMIT_U32_UNDEFINED,
        pub max_bind_groups_plus_vertex_buffers: u32 = LIMIT_U32_UNDEFINED,
        pub max_bindings_per_bind_group: u32 = LIMIT_U32_UNDEFINED,
        pub max_dynamic_uniform_buffers_per_pipeline_layout: u32 = LIMIT_U32_UNDEFINED,
        pub max_dynamic_storage_buffers_per_pipeline_layout: u32 = LIMIT_U32_UNDEFINED,
        pub max_sampled_textures_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_samplers_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_storage_buffers_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_storage_textures_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_uniform_buffers_per_shader_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_uniform_buffer_binding_size: u64 = LIMIT_U64_UNDEFINED,
        pub max_storage_buffer_binding_size: u64 = LIMIT_U64_UNDEFINED,
        pub min_uniform_buffer_offset_alignment: u32 = LIMIT_U32_UNDEFINED,
        pub min_storage_buffer_offset_alignment: u32 = LIMIT_U32_UNDEFINED,
        pub max_vertex_buffers: u32 = LIMIT_U32_UNDEFINED,
        pub max_buffer_size: u64 = LIMIT_U64_UNDEFINED,
        pub max_vertex_attributes: u32 = LIMIT_U32_UNDEFINED,
        pub max_vertex_buffer_array_stride: u32 = LIMIT_U32_UNDEFINED,
        pub max_inter_stage_shader_variables: u32 = LIMIT_U32_UNDEFINED,
        pub max_color_attachments: u32 = LIMIT_U32_UNDEFINED,
        pub max_color_attachment_bytes_per_sample: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_workgroup_storage_size: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_invocations_per_workgroup: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_workgroup_size_x: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_workgroup_size_y: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_workgroup_size_z: u32 = LIMIT_U32_UNDEFINED,
        pub max_compute_workgroups_per_dimension: u32 = LIMIT_U32_UNDEFINED,
        pub max_immediate_size: u32 = LIMIT_U32_UNDEFINED,
    }
}

extensions! {
    /// Extends `WGPULimits` with per-stage limits on storage bindings.
    pub struct CompatibilityModeLimits {
        pub max_storage_buffers_in_vertex_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_storage_textures_in_vertex_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_storage_buffers_in_fragment_stage: u32 = LIMIT_U32_UNDEFINED,
        pub max_storage_textures_in_fragment_stage: u32 = LIMIT_U32_UNDEFINED,
    }
}
