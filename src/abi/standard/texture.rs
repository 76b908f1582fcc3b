//! Textures and their views.

use crate::abi::macros::{enums, extensions, flags, structs};
use crate::abi::*;

flags! {
    /// The ways in which a texture or a view may be used.
    pub struct TextureUsage {
        const COPY_SRC = 1 << 0;
        const COPY_DST = 1 << 1;
        const TEXTURE_BINDING = 1 << 2;
        const STORAGE_BINDING = 1 << 3;
        const RENDER_ATTACHMENT = 1 << 4;
        /// The contents never outlive a render pass, so they may need no memory.
        const TRANSIENT_ATTACHMENT = 1 << 5;
    }
}

enums! {
    /// How many axes a texture has.
    pub enum TextureDimension {
        Undefined = 0,
        D1 = 1,
        D2 = 2,
        D3 = 3,
    }

    /// The shape in which a shader sees a texture.
    pub enum TextureViewDimension {
        Undefined = 0,
        D1 = 1,
        D2 = 2,
        D2Array = 3,
        Cube = 4,
        CubeArray = 5,
        D3 = 6,
    }

    /// Which part of a depth-stencil texture is meant.
    pub enum TextureAspect {
        Undefined = 0,
        All = 1,
        StencilOnly = 2,
        DepthOnly = 3,
    }

    /// The source of one channel of a swizzled view.
    pub enum ComponentSwizzle {
        Undefined = 0,
        Zero = 1,
        One = 2,
        R = 3,
        G = 4,
        B = 5,
        A = 6,
    }
}

structs! {
    /// A size in texels. The third axis is depth for a 3D texture and layers otherwise.
    #[derive(Debug, PartialEq)]
    pub struct Extent3D {
        pub width: u32,
        pub height: u32 = 1,
        pub depth_or_array_layers: u32 = 1,
    }

    /// A position in texels. `z` is the layer unless the texture is 3D.
    #[derive(Debug, PartialEq)]
    pub struct Origin3D {
        pub x: u32,
        pub y: u32,
        pub z: u32,
    }

    /// Options for `wgpuDeviceCreateTexture`.
    pub struct TextureDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub usage: TextureUsage,
        /// `Undefined` means `2D`.
        pub dimension: Raw<TextureDimension>,
        pub size: Extent3D,
        pub format: Raw<TextureFormat>,
        pub mip_level_count: u32 = 1,
        pub sample_count: u32 = 1,
        pub view_format_count: usize,
        /// The formats, beside the texture's own, that its views may have.
        pub view_formats: *const Raw<TextureFormat>,
    }

    /// Options for `wgpuTextureCreateView`. Whatever is left undefined follows from the texture.
    pub struct TextureViewDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub format: Raw<TextureFormat>,
        pub dimension: Raw<TextureViewDimension>,
        pub base_mip_level: u32,
        pub mip_level_count: u32 = MIP_LEVEL_COUNT_UNDEFINED,
        pub base_array_layer: u32,
        pub array_layer_count: u32 = ARRAY_LAYER_COUNT_UNDEFINED,
        pub aspect: Raw<TextureAspect>,
        /// `None` inherits the texture's usage.
        pub usage: TextureUsage,
    }

    /// Where each channel that a shader reads comes from. `Undefined` leaves a channel as it is.
    pub struct TextureComponentSwizzle {
        pub r: Raw<ComponentSwizzle>,
        pub g: Raw<ComponentSwizzle>,
        pub b: Raw<ComponentSwizzle>,
        pub a: Raw<ComponentSwizzle>,
    }
}

extensions! {
    /// Extends `WGPUTextureDescriptor` with the one shape in which a compatibility-mode device may bind the texture.
    pub struct TextureBindingViewDimension {
        pub texture_binding_view_dimension: Raw<TextureViewDimension>,
    }

    /// Extends `WGPUTextureViewDescriptor` to rearrange the view's channels.
    pub struct TextureComponentSwizzleDescriptor {
        pub swizzle: TextureComponentSwizzle,
    }
}
