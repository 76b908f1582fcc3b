//! Making external textures, for which the standard has no call.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// How far the planes are turned, clockwise, before a shader sees them.
    pub enum ExternalTextureRotation {
        Rotate0Degrees = 1,
        Rotate90Degrees = 2,
        Rotate180Degrees = 3,
        Rotate270Degrees = 4,
    }
}

structs! {
    /// A position in a plane, in texels.
    pub struct Origin2D {
        pub x: u32,
        pub y: u32,
    }

    /// A size in a plane, in texels.
    pub struct Extent2D {
        pub width: u32,
        pub height: u32,
    }

    /// Options for `wgpuDeviceCreateExternalTexture`.
    pub struct ExternalTextureDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        /// The RGBA image, or the Y plane if there are two.
        pub plane0: TextureView,
        /// The plane of U and V.
        pub plane1: Nullable<TextureView>,
        pub crop_origin: Origin2D,
        pub crop_size: Extent2D,
        /// The size that `textureDimensions` gives and `textureLoad` spans, before rotation.
        pub apparent_size: Extent2D,
        /// Leave out the transfer functions and the gamut conversion.
        pub do_yuv_to_rgb_conversion_only: Bool,
        /// Three rows of four floats, which give R, G and B from (Y, U, V, 1). Needed with two planes.
        pub yuv_to_rgb_conversion_matrix: Nullable<*const f32>,
        /// G, A, B, C, D, E and F of the curve to linear light: `C * x + F` below D, else `pow(A * x + B, G) + E`.
        pub src_transfer_function_parameters: *const f32,
        /// The same seven for the curve from linear light.
        pub dst_transfer_function_parameters: *const f32,
        /// Three columns of three floats, applied between the two curves.
        pub gamut_conversion_matrix: *const f32,
        /// Swap left and right, after the rotation.
        pub mirrored: Bool,
        pub rotation: Raw<ExternalTextureRotation> = ExternalTextureRotation::Rotate0Degrees.into(),
    }
}
