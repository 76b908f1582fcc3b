//! The two ends of a texel copy.

use super::{Aspects, Span, Subresources, TextureDescriptor};
use crate::abi::{Extent3D, Origin3D, TextureAspect};

/// Texel data in a buffer or in the caller's memory, as requested.
#[derive(Clone, Copy)]
pub struct DataLayout {
    pub offset: u64,
    pub bytes_per_row: Option<u32>,
    pub rows_per_image: Option<u32>,
}

/// The same with both strides known. A stride that the copy never steps by is the tight one.
#[derive(Clone, Copy)]
pub struct LinearLayout {
    pub offset: u64,
    pub bytes_per_row: u32,
    pub rows_per_image: u32,
}

impl LinearLayout {
    pub fn bytes_per_image(&self) -> u64 {
        u64::from(self.bytes_per_row) * u64::from(self.rows_per_image)
    }
}

#[derive(Clone, Copy)]
pub struct TextureLocation<T> {
    pub texture: T,
    pub mip_level: u32,
    pub origin: Origin3D,
    pub aspect: TextureAspect,
}

/// A box of texels in one mip level.
#[derive(Clone, Copy)]
pub struct Region {
    pub mip_level: u32,
    pub origin: Origin3D,
    pub size: Extent3D,
    pub aspects: Aspects,
}

impl Region {
    pub fn is_empty(&self) -> bool {
        self.size.width == 0 || self.size.height == 0 || self.size.depth_or_array_layers == 0
    }

    pub fn subresources(&self, texture: &TextureDescriptor) -> Subresources {
        let layers =
            if texture.is_3d() { Span::new(0, 1) } else { Span::new(self.origin.z, self.size.depth_or_array_layers) };
        Subresources { mips: Span::new(self.mip_level, 1), layers }
    }

    /// Whether the box fills every subresource that it touches.
    pub fn is_whole(&self, texture: &TextureDescriptor) -> bool {
        let whole = texture.physical_size(self.mip_level);
        (self.size.width, self.size.height) == (whole.width, whole.height)
            && (!texture.is_3d() || self.size.depth_or_array_layers == whole.depth_or_array_layers)
    }

    /// The bytes in one row of blocks, and the number of such rows.
    pub fn rows(&self, texture: &TextureDescriptor) -> (u32, u32) {
        let format = texture.format.of_aspects(self.aspects).info();
        (self.size.width / format.block_width * format.block_bytes, self.size.height / format.block_height)
    }

    /// A layout for this box with rows padded to `pitch`, and the bytes that it takes.
    pub fn packed(&self, texture: &TextureDescriptor, pitch: u32) -> (LinearLayout, u64) {
        let (row_bytes, rows) = self.rows(texture);
        let layout = LinearLayout { offset: 0, bytes_per_row: row_bytes.next_multiple_of(pitch), rows_per_image: rows };
        (layout, layout.bytes_per_image() * u64::from(self.size.depth_or_array_layers))
    }
}
