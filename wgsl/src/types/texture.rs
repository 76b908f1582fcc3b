//! Texture types and texel formats.

use naga::{ImageClass, ImageDimension, ScalarKind, StorageFormat};

use super::{Scalar, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Texture {
    pub dimension: ImageDimension,
    pub arrayed: bool,
    pub class: ImageClass,
}

impl Texture {
    /// The number of components in a coordinate.
    pub(crate) fn coordinates(self) -> u8 {
        match self.dimension {
            ImageDimension::D1 => 1,
            ImageDimension::D2 => 2,
            ImageDimension::D3 | ImageDimension::Cube => 3,
        }
    }

    pub(crate) fn channel(self) -> Scalar {
        let kind = match self.class {
            ImageClass::Sampled { kind, .. } => kind,
            ImageClass::Storage { format, .. } => naga::Scalar::from(format).kind,
            ImageClass::Depth { .. } | ImageClass::External => ScalarKind::Float,
        };
        match kind {
            ScalarKind::Sint => Scalar::I32,
            ScalarKind::Uint => Scalar::U32,
            _ => Scalar::F32,
        }
    }

    pub(crate) fn texel(self) -> Type {
        Type::of_width(if self.class.is_depth() { 1 } else { 4 }, self.channel())
    }

    pub(crate) fn allows(self, wanted: naga::StorageAccess) -> bool {
        matches!(self.class, ImageClass::Storage { access, .. } if access.contains(wanted))
    }
}

pub fn texel_format(name: &str) -> Option<StorageFormat> {
    use StorageFormat::*;
    Some(match name {
        "r8unorm" => R8Unorm,
        "r8snorm" => R8Snorm,
        "r8uint" => R8Uint,
        "r8sint" => R8Sint,
        "r16unorm" => R16Unorm,
        "r16snorm" => R16Snorm,
        "r16uint" => R16Uint,
        "r16sint" => R16Sint,
        "r16float" => R16Float,
        "r32uint" => R32Uint,
        "r32sint" => R32Sint,
        "r32float" => R32Float,
        "rg8unorm" => Rg8Unorm,
        "rg8snorm" => Rg8Snorm,
        "rg8uint" => Rg8Uint,
        "rg8sint" => Rg8Sint,
        "rg16unorm" => Rg16Unorm,
        "rg16snorm" => Rg16Snorm,
        "rg16uint" => Rg16Uint,
        "rg16sint" => Rg16Sint,
        "rg16float" => Rg16Float,
        "rg32uint" => Rg32Uint,
        "rg32sint" => Rg32Sint,
        "rg32float" => Rg32Float,
        "rgba8unorm" => Rgba8Unorm,
        "rgba8snorm" => Rgba8Snorm,
        "rgba8uint" => Rgba8Uint,
        "rgba8sint" => Rgba8Sint,
        "rgba16unorm" => Rgba16Unorm,
        "rgba16snorm" => Rgba16Snorm,
        "rgba16uint" => Rgba16Uint,
        "rgba16sint" => Rgba16Sint,
        "rgba16float" => Rgba16Float,
        "rgba32uint" => Rgba32Uint,
        "rgba32sint" => Rgba32Sint,
        "rgba32float" => Rgba32Float,
        "bgra8unorm" => Bgra8Unorm,
        "rgb10a2uint" => Rgb10a2Uint,
        "rgb10a2unorm" => Rgb10a2Unorm,
        "rg11b10ufloat" => Rg11b10Ufloat,
        _ => return None,
    })
}
