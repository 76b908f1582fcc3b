//! Samplers.

use crate::abi::macros::{enums, structs};
use crate::abi::*;

enums! {
    /// What a sampler does with coordinates outside the texture.
    pub enum AddressMode {
        Undefined = 0,
        ClampToEdge = 1,
        Repeat = 2,
        MirrorRepeat = 3,
    }

    /// How a sampler combines neighbouring texels.
    pub enum FilterMode {
        Undefined = 0,
        Nearest = 1,
        Linear = 2,
    }

    /// How a sampler combines neighbouring mip levels.
    pub enum MipmapFilterMode {
        Undefined = 0,
        Nearest = 1,
        Linear = 2,
    }

    /// The test applied to a new value and a stored one.
    pub enum CompareFunction {
        Undefined = 0,
        Never = 1,
        Less = 2,
        Equal = 3,
        LessEqual = 4,
        Greater = 5,
        NotEqual = 6,
        GreaterEqual = 7,
        Always = 8,
    }
}

structs! {
    /// Options for `wgpuDeviceCreateSampler`. Undefined address modes clamp to the edge, and undefined filters are
    /// `Nearest`.
    pub struct SamplerDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
        pub address_mode_u: Raw<AddressMode>,
        pub address_mode_v: Raw<AddressMode>,
        pub address_mode_w: Raw<AddressMode>,
        pub mag_filter: Raw<FilterMode>,
        pub min_filter: Raw<FilterMode>,
        pub mipmap_filter: Raw<MipmapFilterMode>,
        pub lod_min_clamp: f32,
        pub lod_max_clamp: f32 = 32.0,
        /// Anything but `Undefined` makes a comparison sampler.
        pub compare: Raw<CompareFunction>,
        /// Above 1, all three filters must be `Linear`.
        pub max_anisotropy: u16 = 1,
    }
}
