//! Additions to textures, samplers and bindings.

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// Video formats, to be cast to `WGPUTextureFormat`. Daybreak does not offer their features.
    pub enum NativeTextureFormat {
        NV12 = 0x0003_0007,
        P010 = 0x0003_0008,
    }

    /// To be cast to `WGPUAddressMode`. It needs the feature of the same name.
    pub enum NativeAddressMode {
        ClampToBorder = 4,
    }

    /// What a sampler reads beyond the edge with `ClampToBorder`.
    pub enum SamplerBorderColor {
        Undefined = 0,
        TransparentBlack = 1,
        OpaqueBlack = 2,
        OpaqueWhite = 3,
        Zero = 4,
    }
}

structs! {
    /// The part of a texture that `wgpuCommandEncoderClearTexture` clears.
    pub struct ImageSubresourceRange {
        pub aspect: Raw<TextureAspect>,
        pub base_mip_level: u32,
        pub mip_level_count: u32 = MIP_LEVEL_COUNT_UNDEFINED,
        pub base_array_layer: u32,
        pub array_layer_count: u32 = ARRAY_LAYER_COUNT_UNDEFINED,
    }
}

extensions! {
    /// Extends `WGPUSamplerDescriptor`.
    pub struct SamplerDescriptorExtras {
        pub sampler_border_color: Raw<SamplerBorderColor>,
    }

    /// Extends `WGPUBindGroupLayoutEntry` to make the binding an array.
    pub struct BindGroupLayoutEntryExtras {
        pub count: u32,
    }

    /// Extends `WGPUBindGroupEntry` with the elements of a binding array.
    pub struct BindGroupEntryExtras {
        pub buffers: *const Buffer,
        pub buffer_count: usize,
        pub samplers: *const Sampler,
        pub sampler_count: usize,
        pub texture_views: *const TextureView,
        pub texture_view_count: usize,
    }
}
