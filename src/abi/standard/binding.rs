//! Bind groups and layouts.

use crate::abi::macros::{enums, extensions, flags, structs};
use crate::abi::*;

flags! {
    /// A set of shader stages.
    pub struct ShaderStage {
        const VERTEX = 1 << 0;
        const FRAGMENT = 1 << 1;
        const COMPUTE = 1 << 2;
    }
}

enums! {
    /// How a shader accesses a bound buffer.
    pub enum BufferBindingType {
        /// The entry is not a buffer.
        BindingNotUsed = 0,
        /// Means `Uniform`.
        Undefined = 1,
        Uniform = 2,
        Storage = 3,
        ReadOnlyStorage = 4,
    }

    /// The kind of sampler that a binding takes.
    pub enum SamplerBindingType {
        /// The entry is not a sampler.
        BindingNotUsed = 0,
        /// Means `Filtering`.
        Undefined = 1,
        Filtering = 2,
        NonFiltering = 3,
        Comparison = 4,
    }

    /// What a shader gets when it samples a bound texture.
    pub enum TextureSampleType {
        /// The entry is not a sampled texture.
        BindingNotUsed = 0,
        /// Means `Float`.
        Undefined = 1,
        Float = 2,
        UnfilterableFloat = 3,
        Depth = 4,
        Sint = 5,
        Uint = 6,
    }

    /// How a shader accesses a storage texture.
    pub enum StorageTextureAccess {
        /// The entry is not a storage texture.
        BindingNotUsed = 0,
        /// Means `WriteOnly`.
        Undefined = 1,
        WriteOnly = 2,
        ReadOnly = 3,
        ReadWrite = 4,
    }
}

structs! {
    /// The layout of a buffer binding.
    pub struct BufferBindingLayout {
        pub next_in_chain: *mut ChainedStruct,
        pub r#type: Raw<BufferBindingType> = BufferBindingType::Undefined.into(),
        pub has_dynamic_offset: Bool,
        /// With 0, the size is checked against the pipeline at each draw or dispatch.
        pub min_binding_size: u64,
    }

    /// The layout of a sampler binding.
    pub struct SamplerBindingLayout {
        pub next_in_chain: *mut ChainedStruct,
        pub r#type: Raw<SamplerBindingType> = SamplerBindingType::Undefined.into(),
    }

    /// The layout of a sampled texture binding.
    pub struct TextureBindingLayout {
        pub next_in_chain: *mut ChainedStruct,
        pub sample_type: Raw<TextureSampleType> = TextureSampleType::Undefined.into(),
        /// `Undefined` means `2D`.
        pub view_dimension: Raw<TextureViewDimension>,
        pub multisampled: Bool,
    }

    /// The layout of a storage texture binding.
    pub struct StorageTextureBindingLayout {
        pub next_in_chain: *mut ChainedStruct,
        pub access: Raw<StorageTextureAccess> = StorageTextureAccess::Undefined.into(),
        pub format: Raw<TextureFormat>,
        /// `Undefined` means `2D`.
        pub view_dimension: Raw<TextureViewDimension>,
    }

    /// One binding of a layout. Fill in exactly one kind of resource, and leave the others zeroed.
    pub struct BindGroupLayoutEntry {
        pub next_in_chain: *mut ChainedStruct,
        pub binding: u32,
        pub visibility: ShaderStage,
        /// The length of a binding array, or 0 for a single resource.
        pub binding_array_size: u32,
        pub buffer: BufferBindingLayout = BufferBindingLayout::ZEROED,
        pub sampler: SamplerBindingLayout = SamplerBindingLayout::ZEROED,
        pub texture: TextureBindingLayout = TextureBindingLayout::ZEROED,
        pub storage_texture: StorageTextureBindingLayout = StorageTextureBindingLayout::ZEROED,
    }

    /// Options for `wgpuDeviceCreateBindGroupLayout`.
    pub struct BindGroupLayoutDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub entry_count: usize,
        pub entries: *const BindGroupLayoutEntry,
    }

    /// The resource for one binding: exactly one of a buffer range, a sampler and a texture view.
    pub struct BindGroupEntry {
        pub next_in_chain: *mut ChainedStruct,
        pub binding: u32,
        pub buffer: Nullable<Buffer>,
        pub offset: u64,
        pub size: u64 = WHOLE_SIZE,
        pub sampler: Nullable<Sampler>,
        pub texture_view: Nullable<TextureView>,
    }

    /// Options for `wgpuDeviceCreateBindGroup`.
    pub struct BindGroupDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub layout: BindGroupLayout,
        pub entry_count: usize,
        pub entries: *const BindGroupEntry,
    }

    /// Options for `wgpuDeviceCreatePipelineLayout`.
    pub struct PipelineLayoutDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub bind_group_layout_count: usize,
        pub bind_group_layouts: *const BindGroupLayout,
        /// How many bytes of immediate data the shaders may read.
        pub immediate_size: u32,
    }
}

extensions! {
    /// Extends `WGPUBindGroupLayoutEntry` to make the binding an external texture.
    pub struct ExternalTextureBindingLayout {}

    /// Extends `WGPUBindGroupEntry` to supply an external texture.
    pub struct ExternalTextureBindingEntry {
        pub external_texture: ExternalTexture,
    }
}
