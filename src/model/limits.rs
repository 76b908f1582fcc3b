//! Device limits, stated once.

pub const MAX_BIND_GROUPS: usize = 8;
pub const MAX_VERTEX_BUFFERS: usize = 16;
pub const MAX_COLOR_ATTACHMENTS: usize = 8;
/// Immediate data is tracked with one bit per word in a `u64`.
pub const MAX_IMMEDIATE_WORDS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LimitClass {
    /// Higher is better.
    Maximum,
    /// Lower is better, and the value is a power of two.
    Alignment,
}

impl LimitClass {
    pub fn better<T: Ord>(self, a: T, b: T) -> T {
        if self == Self::Maximum { a.max(b) } else { a.min(b) }
    }

    pub fn worse<T: Ord>(self, a: T, b: T) -> T {
        if self == Self::Maximum { a.min(b) } else { a.max(b) }
    }
}

/// Hands the table to a macro. A row is the field (named alike in the C and hal structs), its type, C name and
/// class, the specification's default, and the best value that we offer whatever the driver claims.
macro_rules! for_each_limit {
    ($receiver:ident) => {
        $receiver! {
            max_texture_dimension_1d: u32, "maxTextureDimension1D", Maximum, 8192, 16384;
            max_texture_dimension_2d: u32, "maxTextureDimension2D", Maximum, 8192, 16384;
            max_texture_dimension_3d: u32, "maxTextureDimension3D", Maximum, 2048, 2048;
            max_texture_array_layers: u32, "maxTextureArrayLayers", Maximum, 256, 2048;
            max_bind_groups: u32, "maxBindGroups", Maximum, 4, 8;
            max_bind_groups_plus_vertex_buffers: u32, "maxBindGroupsPlusVertexBuffers", Maximum, 24, 24;
            max_bindings_per_bind_group: u32, "maxBindingsPerBindGroup", Maximum, 1000, 1000;
            max_dynamic_uniform_buffers_per_pipeline_layout: u32,
                "maxDynamicUniformBuffersPerPipelineLayout", Maximum, 8, 12;
            max_dynamic_storage_buffers_per_pipeline_layout: u32,
                "maxDynamicStorageBuffersPerPipelineLayout", Maximum, 4, 8;
            max_sampled_textures_per_shader_stage: u32, "maxSampledTexturesPerShaderStage", Maximum, 16, 64;
            max_samplers_per_shader_stage: u32, "maxSamplersPerShaderStage", Maximum, 16, 16;
            max_storage_buffers_per_shader_stage: u32, "maxStorageBuffersPerShaderStage", Maximum, 8, 16;
            max_storage_textures_per_shader_stage: u32, "maxStorageTexturesPerShaderStage", Maximum, 4, 8;
            max_uniform_buffers_per_shader_stage: u32, "maxUniformBuffersPerShaderStage", Maximum, 12, 12;
            max_uniform_buffer_binding_size: u64, "maxUniformBufferBindingSize", Maximum, 65536, 65536;
            max_storage_buffer_binding_size: u64, "maxStorageBufferBindingSize", Maximum, 1 << 27, (1 << 32) - 4;
            min_uniform_buffer_offset_alignment: u32, "minUniformBufferOffsetAlignment", Alignment, 256, 32;
            min_storage_buffer_offset_alignment: u32, "minStorageBufferOffsetAlignment", Alignment, 256, 32;
            max_vertex_buffers: u32, "maxVertexBuffers", Maximum, 8, 16;
            max_buffer_size: u64, "maxBufferSize", Maximum, 1 << 28, 1 << 34;
            max_vertex_attributes: u32, "maxVertexAttributes", Maximum, 16, 32;
            max_vertex_buffer_array_stride: u32, "maxVertexBufferArrayStride", Maximum, 2048, 2048;
            max_inter_stage_shader_variables: u32, "maxInterStageShaderVariables", Maximum, 16, 28;
            max_color_attachments: u32, "maxColorAttachments", Maximum, 8, 8;
            max_color_attachment_bytes_per_sample: u32, "maxColorAttachmentBytesPerSample", Maximum, 32, 128;
            max_compute_workgroup_storage_size: u32, "maxComputeWorkgroupStorageSize", Maximum, 16384, 65536;
            max_compute_invocations_per_workgroup: u32, "maxComputeInvocationsPerWorkgroup", Maximum, 256, 1024;
            max_compute_workgroup_size_x: u32, "maxComputeWorkgroupSizeX", Maximum, 256, 1024;
            max_compute_workgroup_size_y: u32, "maxComputeWorkgroupSizeY", Maximum, 256, 1024;
            max_compute_workgroup_size_z: u32, "maxComputeWorkgroupSizeZ", Maximum, 64, 64;
            max_compute_workgroups_per_dimension: u32, "maxComputeWorkgroupsPerDimension", Maximum, 65535, 65535;
            max_immediate_size: u32, "maxImmediateSize", Maximum, 64, 256;
        }
    };
}

pub(crate) use for_each_limit;

macro_rules! define_limits {
    ($($field:ident: $type:ty, $name:literal, $class:ident, $default:expr, $best:expr;)*) => {
        #[derive(Clone, Copy, Debug)]
        pub struct Limits {
            $(pub $field: $type,)*
        }

        impl Limits {
            pub const DEFAULT: Self = Self { $($field: $default,)* };
            pub const BEST: Self = Self { $($field: $best,)* };

            /// The name, class and value of each limit.
            pub fn iter(&self) -> impl Iterator<Item = (&'static str, LimitClass, u64)> + use<> {
                [$(($name, LimitClass::$class, u64::from(self.$field)),)*].into_iter()
            }

            /// The better value of each limit.
            pub fn union(&self, other: &Self) -> Self {
                Self { $($field: LimitClass::$class.better(self.$field, other.$field),)* }
            }

            /// The worse value of each limit.
            pub fn intersection(&self, other: &Self) -> Self {
                Self { $($field: LimitClass::$class.worse(self.$field, other.$field),)* }
            }
        }
    };
}

for_each_limit!(define_limits);
