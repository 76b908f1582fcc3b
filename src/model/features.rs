//! Sets of device features.

use crate::abi::{Enum, FeatureName};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features(u64);

impl Features {
    pub fn has(self, feature: FeatureName) -> bool {
        self.0 & (1 << feature as u32) != 0
    }

    pub fn insert(&mut self, feature: FeatureName) {
        self.0 |= 1 << feature as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = FeatureName> {
        (0..u64::BITS).filter_map(FeatureName::from_u32).filter(move |&feature| self.has(feature))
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
        Self(features.into_iter().fold(0, |bits, feature| bits | 1 << feature as u32))
    }
}
