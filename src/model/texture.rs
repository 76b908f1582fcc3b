//! Textures, views and ranges of subresources.

use smallvec::SmallVec;

use super::{Aspects, Identity};
use crate::abi::{
    ComponentSwizzle, Extent3D, TextureAspect, TextureDimension, TextureFormat, TextureUsage, TextureViewDimension,
};

#[derive(Clone)]
pub struct TextureDescriptor {
    pub usage: TextureUsage,
    pub dimension: TextureDimension,
    pub size: Extent3D,
    pub format: TextureFormat,
    pub mip_level_count: u32,
    pub sample_count: u32,
    pub view_formats: SmallVec<[TextureFormat; 2]>,
}

impl TextureDescriptor {
    pub fn is_3d(&self) -> bool {
        self.dimension == TextureDimension::D3
    }

    pub fn layer_count(&self) -> u32 {
        if self.dimension == TextureDimension::D2 { self.size.depth_or_array_layers } else { 1 }
    }

    /// Roughly how much memory the texture takes. The descriptor has been validated.
    pub fn bytes(&self) -> u64 {
        let (format, Extent3D { width, height, depth_or_array_layers: depth }) = (self.format.info(), self.size);
        let blocks = u64::from(width / format.block_width) * u64::from(height / format.block_height) * u64::from(depth);
        let block_bytes = if format.block_bytes == 0 { 8 } else { format.block_bytes };
        blocks * u64::from(block_bytes * self.sample_count * self.mip_level_count.min(2))
    }

    /// The size of a mip level in texels.
    pub fn mip_size(&self, level: u32) -> Extent3D {
        let shrink = |size: u32| size.checked_shr(level).unwrap_or(0).max(1);
        let depth = self.size.depth_or_array_layers;
        Extent3D {
            width: shrink(self.size.width),
            height: shrink(self.size.height),
            depth_or_array_layers: if self.is_3d() { shrink(depth) } else { depth },
        }
    }

    /// The size of a mip level, rounded up to whole blocks.
    pub fn physical_size(&self, level: u32) -> Extent3D {
        let (size, format) = (self.mip_size(level), self.format.info());
        Extent3D {
            width: size.width.next_multiple_of(format.block_width),
            height: size.height.next_multiple_of(format.block_height),
            ..size
        }
    }

    /// The view that renders to one subresource.
    pub fn attachment(&self, mip: u32, layer: u32) -> ViewShape {
        ViewShape {
            format: self.format,
            dimension: TextureViewDimension::D2,
            range: Subresources { mips: Span::new(mip, 1), layers: Span::new(layer, 1) },
            aspects: self.format.info().aspects,
            usage: TextureUsage::RENDER_ATTACHMENT,
            swizzle: NO_SWIZZLE,
        }
    }

    pub fn all_subresources(&self) -> Subresources {
        Subresources { mips: Span::new(0, self.mip_level_count), layers: Span::new(0, self.layer_count()) }
    }
}

pub struct TextureInfo {
    pub id: Identity,
    pub desc: TextureDescriptor,
}

/// A run of mip levels or array layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: u32,
    pub count: u32,
}

impl Span {
    pub fn new(start: u32, count: u32) -> Self {
        Self { start, count }
    }

    pub fn end(self) -> u32 {
        self.start + self.count
    }

    pub fn range(self) -> std::ops::Range<u32> {
        self.start..self.end()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.start.max(other.start) < self.end().min(other.end())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Subresources {
    pub mips: Span,
    pub layers: Span,
}

impl Subresources {
    pub fn overlaps(self, other: Self) -> bool {
        self.mips.overlaps(other.mips) && self.layers.overlaps(other.layers)
    }
}

pub type Swizzle = [ComponentSwizzle; 4];

pub const NO_SWIZZLE: Swizzle = [ComponentSwizzle::R, ComponentSwizzle::G, ComponentSwizzle::B, ComponentSwizzle::A];

/// A view as requested; what is absent depends on the texture.
pub struct ViewDescriptor {
    pub format: TextureFormat,
    pub dimension: TextureViewDimension,
    pub base_mip_level: u32,
    pub mip_level_count: Option<u32>,
    pub base_array_layer: u32,
    pub array_layer_count: Option<u32>,
    pub aspect: TextureAspect,
    pub usage: TextureUsage,
    pub swizzle: Swizzle,
}

impl Default for ViewDescriptor {
    fn default() -> Self {
        Self {
            format: TextureFormat::Undefined,
            dimension: TextureViewDimension::Undefined,
            base_mip_level: 0,
            mip_level_count: None,
            base_array_layer: 0,
            array_layer_count: None,
            aspect: TextureAspect::All,
            usage: TextureUsage::empty(),
            swizzle: NO_SWIZZLE,
        }
    }
}

/// A view with nothing left to default.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ViewShape {
    pub format: TextureFormat,
    pub dimension: TextureViewDimension,
    pub range: Subresources,
    pub aspects: Aspects,
    pub usage: TextureUsage,
    pub swizzle: Swizzle,
}

pub struct ViewInfo {
    pub id: Identity,
    pub shape: ViewShape,
    /// Equal for views of the same texture.
    pub texture_key: usize,
    pub texture_format: TextureFormat,
    pub sample_count: u32,
    /// The size of the view's first mip level.
    pub size: Extent3D,
}
