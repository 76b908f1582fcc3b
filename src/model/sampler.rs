//! Samplers.

use super::Identity;
use crate::abi::{AddressMode, CompareFunction, FilterMode, MipmapFilterMode};

pub struct SamplerDescriptor {
    pub address_modes: [AddressMode; 3],
    pub mag_filter: FilterMode,
    pub min_filter: FilterMode,
    pub mipmap_filter: MipmapFilterMode,
    pub lod_min_clamp: f32,
    pub lod_max_clamp: f32,
    pub compare: CompareFunction,
    pub max_anisotropy: u16,
}

impl SamplerDescriptor {
    /// Whether each of the three filters is linear.
    pub fn linear_filters(&self) -> [bool; 3] {
        [
            self.mag_filter == FilterMode::Linear,
            self.min_filter == FilterMode::Linear,
            self.mipmap_filter == MipmapFilterMode::Linear,
        ]
    }
}

pub struct SamplerInfo {
    pub id: Identity,
    pub filtering: bool,
    pub comparison: bool,
}
