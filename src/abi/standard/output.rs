//! The fixed stages after the fragment shader: depth, stencil, multisampling and blending.

use crate::abi::macros::{enums, flags, structs};
use crate::abi::*;

flags! {
    /// The channels of a color target that a pipeline writes.
    pub struct ColorWriteMask {
        const RED = 1 << 0;
        const GREEN = 1 << 1;
        const BLUE = 1 << 2;
        const ALPHA = 1 << 3;
        const ALL = 0xF;
    }
}

enums! {
    /// What one side of a blend is multiplied by.
    pub enum BlendFactor {
        Undefined = 0,
        Zero = 1,
        One = 2,
        Src = 3,
        OneMinusSrc = 4,
        SrcAlpha = 5,
        OneMinusSrcAlpha = 6,
        Dst = 7,
        OneMinusDst = 8,
        DstAlpha = 9,
        OneMinusDstAlpha = 10,
        SrcAlphaSaturated = 11,
        Constant = 12,
        OneMinusConstant = 13,
        Src1 = 14,
        OneMinusSrc1 = 15,
        Src1Alpha = 16,
        OneMinusSrc1Alpha = 17,
    }

    /// How the two sides of a blend are combined.
    pub enum BlendOperation {
        Undefined = 0,
        Add = 1,
        Subtract = 2,
        ReverseSubtract = 3,
        Min = 4,
        Max = 5,
    }

    /// What happens to a stored stencil value.
    pub enum StencilOperation {
        Undefined = 0,
        Keep = 1,
        Zero = 2,
        Replace = 3,
        Invert = 4,
        IncrementClamp = 5,
        DecrementClamp = 6,
        IncrementWrap = 7,
        DecrementWrap = 8,
    }
}

structs! {
    /// A blend equation. What is left undefined adds one times the source to zero times the destination.
    pub struct BlendComponent {
        pub operation: Raw<BlendOperation>,
        pub src_factor: Raw<BlendFactor>,
        pub dst_factor: Raw<BlendFactor>,
    }

    /// The blend equations of a color target.
    pub struct BlendState {
        pub color: BlendComponent,
        pub alpha: BlendComponent,
    }

    /// One color output of a render pipeline.
    pub struct ColorTargetState {
        pub next_in_chain: *mut ChainedStruct,
        /// `Undefined` leaves this location without a target.
        pub format: Raw<TextureFormat>,
        /// Null turns blending off.
        pub blend: Nullable<*const BlendState>,
        pub write_mask: ColorWriteMask = ColorWriteMask::ALL,
    }

    /// The stencil test for triangles of one facing. What is left undefined always passes and keeps the stored value.
    pub struct StencilFaceState {
        pub compare: Raw<CompareFunction>,
        pub fail_op: Raw<StencilOperation>,
        pub depth_fail_op: Raw<StencilOperation>,
        pub pass_op: Raw<StencilOperation>,
    }

    /// The depth and stencil tests of a render pipeline.
    pub struct DepthStencilState {
        pub next_in_chain: *mut ChainedStruct,
        pub format: Raw<TextureFormat>,
        pub depth_write_enabled: Raw<OptionalBool> = OptionalBool::Undefined.into(),
        pub depth_compare: Raw<CompareFunction>,
        pub stencil_front: StencilFaceState,
        pub stencil_back: StencilFaceState,
        pub stencil_read_mask: u32 = u32::MAX,
        pub stencil_write_mask: u32 = u32::MAX,
        pub depth_bias: i32,
        pub depth_bias_slope_scale: f32,
        pub depth_bias_clamp: f32,
    }

    /// How a render pipeline treats the samples of a pixel.
    pub struct MultisampleState {
        pub next_in_chain: *mut ChainedStruct,
        pub count: u32 = 1,
        pub mask: u32 = u32::MAX,
        pub alpha_to_coverage_enabled: Bool,
    }
}
