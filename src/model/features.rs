//! Sets of device features.

use crate::abi::{Enum, FeatureName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Features(u64);

/// The features of Dawn and wgpu-native that a set can hold. Their bits follow the 32 for the standard's.
const EXTENSIONS: &[FeatureName] = {
    use FeatureName::*;
    &[
        ImplicitDeviceSynchronization,
        ChromiumExperimentalTimestampQueryInsidePasses,
        Unorm16TextureFormats,
        BufferMapExtendedUsages,
        Immediates,
        MultiDrawIndirectCount,
        VertexWritableStorage,
        PipelineStatisticsQuery,
        TextureFormat16bitNorm,
        MappablePrimaryBuffers,
        PolygonModeLine,
        PolygonModePoint,
        ConservativeRasterization,
        ClearTexture,
        Subgroup,
        TimestampQueryInsideEncoders,
        TimestampQueryInsidePasses,
    ]
};

#[inline]
fn bit(feature: FeatureName) -> u64 {
    match feature as u32 {
        value @ ..32 => 1 << value,
        _ => EXTENSIONS.iter().position(|&known| known == feature).map_or(0, |position| 1 << (32 + position)),
    }
}

impl Features {
    #[inline]
    pub fn has(self, feature: FeatureName) -> bool {
        self.0 & bit(feature) != 0
    }

    pub fn insert(&mut self, feature: FeatureName) {
        self.0 |= bit(feature);
    }

    pub fn iter(self) -> impl Iterator<Item = FeatureName> {
        let known = (0..32).filter_map(FeatureName::from_u32).chain(EXTENSIONS.iter().copied());
        known.filter(move |&feature| self.has(feature))
    }

    /// Adds what every device has, and what the features already present switch on.
    pub fn with_implied(mut self) -> Self {
        use FeatureName::*;
        self.insert(CoreFeaturesAndLimits);
        for (feature, implied) in [
            (TextureFormatsTier2, TextureFormatsTier1),
            (TextureFormatsTier1, RG11B10UfloatRenderable),
            (TextureCompressionBCSliced3D, TextureCompressionBC),
            (TextureCompressionASTCSliced3D, TextureCompressionASTC),
            (SubgroupSizeControl, Subgroups),
            // wgpu-native's names for features that the rules know by another.
            (Subgroup, Subgroups),
            (MappablePrimaryBuffers, BufferMapExtendedUsages),
            (TimestampQueryInsidePasses, ChromiumExperimentalTimestampQueryInsidePasses),
        ] {
            if self.has(feature) {
                self.insert(implied);
            }
        }
        self
    }
}

impl FromIterator<FeatureName> for Features {
    fn from_iter<I: IntoIterator<Item = FeatureName>>(features: I) -> Self {
        Self(features.into_iter().fold(0, |bits, feature| bits | bit(feature)))
    }
}
