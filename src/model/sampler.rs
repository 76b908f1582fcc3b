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

impl std::hash::Hash for SamplerDescriptor {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        let Self {
            address_modes,
            mag_filter,
            min_filter,
            mipmap_filter,
            lod_min_clamp,
            lod_max_clamp,
            compare,
            max_anisotropy,
        } = self;
        let floats = [*lod_min_clamp, *lod_max_clamp].map(f32::to_bits);
        (address_modes, mag_filter, min_filter, mipmap_filter, floats, compare, max_anisotropy).hash(hasher);
    }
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
