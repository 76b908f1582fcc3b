//! The one table of texture formats.

use bitflags::bitflags;

use super::Features;
use crate::abi::{FeatureName, TextureAspect, TextureFormat};

bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Aspects: u8 {
        const COLOR = 1;
        const DEPTH = 2;
        const STENCIL = 4;
    }

    /// What a format may be used for, beyond copying and unfiltered sampling.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Abilities: u16 {
        const FILTER = 1 << 0;
        const RENDER = 1 << 1;
        const BLEND = 1 << 2;
        const MULTISAMPLE = 1 << 3;
        const RESOLVE = 1 << 4;
        const STORAGE_WRITE = 1 << 5;
        const STORAGE_READ = 1 << 6;
        const STORAGE_READ_WRITE = 1 << 7;
        const VOLUME = 1 << 8;
    }
}

/// The kind of number that a shader sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numeric {
    Float,
    Sint,
    Uint,
}

#[derive(Clone, Copy)]
pub struct FormatInfo {
    pub aspects: Aspects,
    pub numeric: Numeric,
    pub components: u8,
    pub block_width: u32,
    pub block_height: u32,
    /// Bytes per block in a copy; 0 where there is no linear form.
    pub block_bytes: u32,
    /// Bytes and alignment counted against `maxColorAttachmentBytesPerSample`.
    pub target_cost: (u32, u32),
    pub feature: Option<FeatureName>,
    base: Abilities,
    optional: &'static [(FeatureName, Abilities)],
}

impl FormatInfo {
    pub fn abilities(&self, features: Features) -> Abilities {
        self.optional.iter().filter(|(feature, _)| features.has(*feature)).fold(self.base, |all, (_, more)| all | *more)
    }

    /// The feature that the format needs and lacks. Any feature that adds to a format also brings it.
    pub fn missing_feature(&self, features: Features) -> Option<FeatureName> {
        self.feature.filter(|&needed| !features.has(needed) && !self.optional.iter().any(|more| features.has(more.0)))
    }

    pub fn is_compressed(&self) -> bool {
        self.block_width > 1
    }

    pub fn is_color(&self) -> bool {
        self.aspects == Aspects::COLOR
    }

    const fn needs(self, feature: FeatureName) -> Self {
        Self { feature: Some(feature), ..self }
    }

    const fn costs(self, bytes: u32, alignment: u32) -> Self {
        Self { target_cost: (bytes, alignment), ..self }
    }
}

impl TextureFormat {
    /// The aspects of this format that `aspect` selects; empty if it has none of them.
    pub fn select(self, aspect: TextureAspect) -> Aspects {
        self.info().aspects
            & match aspect {
                TextureAspect::DepthOnly => Aspects::DEPTH,
                TextureAspect::StencilOnly => Aspects::STENCIL,
                TextureAspect::All | TextureAspect::Undefined => Aspects::all(),
            }
    }

    /// The format of some of this format's aspects on their own.
    pub fn of_aspects(self, aspects: Aspects) -> Self {
        match (self, aspects) {
            (_, Aspects::STENCIL) => Self::Stencil8,
            (Self::Depth24PlusStencil8, Aspects::DEPTH) => Self::Depth24Plus,
            (Self::Depth32FloatStencil8, Aspects::DEPTH) => Self::Depth32Float,
            _ => self,
        }
    }

    /// Whether two formats differ in nothing but the sRGB transfer function.
    pub fn is_compatible_with(self, other: Self) -> bool {
        // The header numbers each sRGB format one above its linear twin.
        let linear = |format: Self| format as u32 - u32::from(format.is_srgb());
        linear(self) == linear(other)
    }

    #[rustfmt::skip]
    fn is_srgb(self) -> bool {
        use TextureFormat::*;
        matches!(self,
            RGBA8UnormSrgb | BGRA8UnormSrgb | BC1RGBAUnormSrgb | BC2RGBAUnormSrgb | BC3RGBAUnormSrgb | BC7RGBAUnormSrgb
            | ETC2RGB8UnormSrgb | ETC2RGB8A1UnormSrgb | ETC2RGBA8UnormSrgb | ASTC4x4UnormSrgb | ASTC5x4UnormSrgb
            | ASTC5x5UnormSrgb | ASTC6x5UnormSrgb | ASTC6x6UnormSrgb | ASTC8x5UnormSrgb | ASTC8x6UnormSrgb
            | ASTC8x8UnormSrgb | ASTC10x5UnormSrgb | ASTC10x6UnormSrgb | ASTC10x8UnormSrgb | ASTC10x10UnormSrgb
            | ASTC12x10UnormSrgb | ASTC12x12UnormSrgb)
    }

    #[rustfmt::skip]
    pub fn info(self) -> &'static FormatInfo {
        use FeatureName::*;
        use Numeric::*;
        use TextureFormat::*;
        macro_rules! table {
            ($($format:pat => $info:expr,)*) => { match self { $($format => const { &$info },)* } };
        }
        table! {
            Undefined => FormatInfo { aspects: Aspects::empty(), ..color(Float, 0, 0, NONE, &[]) },
            R8Unorm => color(Float, 1, 1, FULL, &[TIER1_STORAGE, TIER2_STORAGE]),
            R8Snorm => color(Float, 1, 1, FILTER, &[TIER1_TARGET, TIER1_STORAGE]),
            R8Uint => color(Uint, 1, 1, INTEGER, &[TIER1_STORAGE, TIER2_STORAGE]),
            R8Sint => color(Sint, 1, 1, INTEGER, &[TIER1_STORAGE, TIER2_STORAGE]),
            RG8Unorm => color(Float, 2, 2, FULL, &[TIER1_STORAGE]),
            RG8Snorm => color(Float, 2, 2, FILTER, &[TIER1_TARGET, TIER1_STORAGE]),
            RG8Uint => color(Uint, 2, 2, INTEGER, &[TIER1_STORAGE]),
            RG8Sint => color(Sint, 2, 2, INTEGER, &[TIER1_STORAGE]),
            RGBA8Unorm => color(Float, 4, 4, FULL.union(STORAGE), &[TIER2_STORAGE]).costs(8, 1),
            RGBA8UnormSrgb | BGRA8UnormSrgb => color(Float, 4, 4, FULL, &[]).costs(8, 1),
            RGBA8Snorm => color(Float, 4, 4, FILTER.union(STORAGE), &[TIER1_TARGET]).costs(8, 1),
            RGBA8Uint => color(Uint, 4, 4, INTEGER.union(STORAGE), &[TIER2_STORAGE]),
            RGBA8Sint => color(Sint, 4, 4, INTEGER.union(STORAGE), &[TIER2_STORAGE]),
            BGRA8Unorm => color(Float, 4, 4, FULL, &[(BGRA8UnormStorage, Abilities::STORAGE_WRITE)]).costs(8, 1),
            R16Unorm => color(Float, 1, 2, NONE, UNORM16).needs(TextureFormatsTier1),
            R16Snorm => color(Float, 1, 2, NONE, SNORM16).needs(TextureFormatsTier1),
            R16Uint => color(Uint, 1, 2, INTEGER, &[TIER1_STORAGE, TIER2_STORAGE]),
            R16Sint => color(Sint, 1, 2, INTEGER, &[TIER1_STORAGE, TIER2_STORAGE]),
            R16Float => color(Float, 1, 2, FULL, &[TIER1_STORAGE, TIER2_STORAGE]),
            RG16Unorm => color(Float, 2, 4, NONE, UNORM16).needs(TextureFormatsTier1),
            RG16Snorm => color(Float, 2, 4, NONE, SNORM16).needs(TextureFormatsTier1),
            RG16Uint => color(Uint, 2, 4, INTEGER, &[TIER1_STORAGE]),
            RG16Sint => color(Sint, 2, 4, INTEGER, &[TIER1_STORAGE]),
            RG16Float => color(Float, 2, 4, FULL, &[TIER1_STORAGE]),
            RGBA16Unorm => color(Float, 4, 8, NONE, UNORM16).needs(TextureFormatsTier1),
            RGBA16Snorm => color(Float, 4, 8, NONE, SNORM16).needs(TextureFormatsTier1),
            RGBA16Uint => color(Uint, 4, 8, INTEGER.union(STORAGE), &[TIER2_STORAGE]),
            RGBA16Sint => color(Sint, 4, 8, INTEGER.union(STORAGE), &[TIER2_STORAGE]),
            RGBA16Float => color(Float, 4, 8, FULL.union(STORAGE), &[TIER2_STORAGE]),
            R32Uint => color(Uint, 1, 4, WIDE.union(READ_WRITE), &[]),
            R32Sint => color(Sint, 1, 4, WIDE.union(READ_WRITE), &[]),
            R32Float => color(Float, 1, 4, WIDE.union(READ_WRITE).union(INTEGER), &[F32_FILTER, F32_BLEND]),
            RG32Uint => color(Uint, 2, 8, WIDE, &[]),
            RG32Sint => color(Sint, 2, 8, WIDE, &[]),
            RG32Float => color(Float, 2, 8, WIDE, &[F32_FILTER, F32_BLEND]),
            RGBA32Uint => color(Uint, 4, 16, WIDE, &[TIER2_STORAGE]),
            RGBA32Sint => color(Sint, 4, 16, WIDE, &[TIER2_STORAGE]),
            RGBA32Float => color(Float, 4, 16, WIDE, &[F32_FILTER, F32_BLEND, TIER2_STORAGE]),
            RGB10A2Uint => color(Uint, 4, 4, INTEGER, &[TIER1_STORAGE]).costs(8, 4),
            RGB10A2Unorm => color(Float, 4, 4, FULL, &[TIER1_STORAGE]).costs(8, 4),
            RG11B10Ufloat => color(Float, 3, 4, FILTER, &[(RG11B10UfloatRenderable, FULL), TIER1_STORAGE]).costs(8, 4),
            RGB9E5Ufloat => color(Float, 3, 4, FILTER, &[]),
            Stencil8 => FormatInfo { numeric: Uint, ..depth_stencil(Aspects::STENCIL, 1) },
            Depth16Unorm => depth_stencil(Aspects::DEPTH, 2),
            Depth24Plus => depth_stencil(Aspects::DEPTH, 0),
            Depth24PlusStencil8 => depth_stencil(BOTH, 0),
            Depth32Float => depth_stencil(Aspects::DEPTH, 4),
            TextureFormat::Depth32FloatStencil8 => depth_stencil(BOTH, 0).needs(FeatureName::Depth32FloatStencil8),
            BC1RGBAUnorm | BC1RGBAUnormSrgb | BC4RUnorm | BC4RSnorm => bc(8),
            BC2RGBAUnorm | BC2RGBAUnormSrgb | BC3RGBAUnorm | BC3RGBAUnormSrgb | BC5RGUnorm | BC5RGSnorm
                | BC6HRGBUfloat | BC6HRGBFloat | BC7RGBAUnorm | BC7RGBAUnormSrgb => bc(16),
            ETC2RGB8Unorm | ETC2RGB8UnormSrgb | ETC2RGB8A1Unorm | ETC2RGB8A1UnormSrgb | EACR11Unorm
                | EACR11Snorm => etc2(8),
            ETC2RGBA8Unorm | ETC2RGBA8UnormSrgb | EACRG11Unorm | EACRG11Snorm => etc2(16),
            ASTC4x4Unorm | ASTC4x4UnormSrgb => astc(4, 4),
            ASTC5x4Unorm | ASTC5x4UnormSrgb => astc(5, 4),
            ASTC5x5Unorm | ASTC5x5UnormSrgb => astc(5, 5),
            ASTC6x5Unorm | ASTC6x5UnormSrgb => astc(6, 5),
            ASTC6x6Unorm | ASTC6x6UnormSrgb => astc(6, 6),
            ASTC8x5Unorm | ASTC8x5UnormSrgb => astc(8, 5),
            ASTC8x6Unorm | ASTC8x6UnormSrgb => astc(8, 6),
            ASTC8x8Unorm | ASTC8x8UnormSrgb => astc(8, 8),
            ASTC10x5Unorm | ASTC10x5UnormSrgb => astc(10, 5),
            ASTC10x6Unorm | ASTC10x6UnormSrgb => astc(10, 6),
            ASTC10x8Unorm | ASTC10x8UnormSrgb => astc(10, 8),
            ASTC10x10Unorm | ASTC10x10UnormSrgb => astc(10, 10),
            ASTC12x10Unorm | ASTC12x10UnormSrgb => astc(12, 10),
            ASTC12x12Unorm | ASTC12x12UnormSrgb => astc(12, 12),
        }
    }
}

type Optional = (FeatureName, Abilities);

const BOTH: Aspects = Aspects::DEPTH.union(Aspects::STENCIL);
const NONE: Abilities = Abilities::empty();
const FILTER: Abilities = Abilities::FILTER;
const INTEGER: Abilities = Abilities::RENDER.union(Abilities::MULTISAMPLE);
const FULL: Abilities = INTEGER.union(FILTER).union(Abilities::BLEND).union(Abilities::RESOLVE);
const STORAGE: Abilities = Abilities::STORAGE_WRITE.union(Abilities::STORAGE_READ);
const READ_WRITE: Abilities = Abilities::STORAGE_READ_WRITE;
const WIDE: Abilities = Abilities::RENDER.union(STORAGE);
const TIER1_TARGET: Optional = (FeatureName::TextureFormatsTier1, FULL);
const TIER1_STORAGE: Optional = (FeatureName::TextureFormatsTier1, STORAGE);
const SNORM16: &[Optional] = &[
    (FeatureName::TextureFormatsTier1, INTEGER.union(Abilities::BLEND).union(STORAGE)),
    (FeatureName::TextureFormat16bitNorm, FILTER.union(STORAGE)),
];
const UNORM16: &[Optional] = &[SNORM16[0], SNORM16[1], (FeatureName::Unorm16TextureFormats, FULL)];
const TIER2_STORAGE: Optional = (FeatureName::TextureFormatsTier2, READ_WRITE);
const F32_FILTER: Optional = (FeatureName::Float32Filterable, FILTER);
const F32_BLEND: Optional = (FeatureName::Float32Blendable, Abilities::BLEND);

const fn color(
    numeric: Numeric,
    components: u8,
    bytes: u32,
    base: Abilities,
    optional: &'static [Optional],
) -> FormatInfo {
    FormatInfo {
        aspects: Aspects::COLOR,
        numeric,
        components,
        block_width: 1,
        block_height: 1,
        block_bytes: bytes,
        target_cost: (bytes, if components == 0 { 1 } else { bytes / components as u32 }),
        feature: None,
        base: base.union(Abilities::VOLUME),
        optional,
    }
}

const fn depth_stencil(aspects: Aspects, bytes: u32) -> FormatInfo {
    FormatInfo { aspects, base: INTEGER, ..color(Numeric::Float, 1, bytes, NONE, &[]) }
}

const fn compressed(width: u32, height: u32, bytes: u32, optional: &'static [Optional]) -> FormatInfo {
    FormatInfo {
        block_width: width,
        block_height: height,
        base: FILTER,
        ..color(Numeric::Float, 4, bytes, NONE, optional)
    }
}

const fn bc(bytes: u32) -> FormatInfo {
    compressed(4, 4, bytes, &[(FeatureName::TextureCompressionBCSliced3D, Abilities::VOLUME)])
        .needs(FeatureName::TextureCompressionBC)
}

const fn etc2(bytes: u32) -> FormatInfo {
    compressed(4, 4, bytes, &[]).needs(FeatureName::TextureCompressionETC2)
}

const fn astc(width: u32, height: u32) -> FormatInfo {
    compressed(width, height, 16, &[(FeatureName::TextureCompressionASTCSliced3D, Abilities::VOLUME)])
        .needs(FeatureName::TextureCompressionASTC)
}
