//! Vertex and index formats, and the layout of vertex buffers.

use super::Numeric;
use crate::abi::{IndexFormat, VertexFormat, VertexStepMode};

impl VertexFormat {
    /// The kind of number that the shader sees, and the size in bytes.
    pub fn info(self) -> (Numeric, u64) {
        use Numeric::*;
        use VertexFormat::*;
        match self {
            Uint8 => (Uint, 1),
            Uint8x2 | Uint16 => (Uint, 2),
            Uint8x4 | Uint16x2 | Uint32 => (Uint, 4),
            Uint16x4 | Uint32x2 => (Uint, 8),
            Uint32x3 => (Uint, 12),
            Uint32x4 => (Uint, 16),
            Sint8 => (Sint, 1),
            Sint8x2 | Sint16 => (Sint, 2),
            Sint8x4 | Sint16x2 | Sint32 => (Sint, 4),
            Sint16x4 | Sint32x2 => (Sint, 8),
            Sint32x3 => (Sint, 12),
            Sint32x4 => (Sint, 16),
            Unorm8 | Snorm8 => (Float, 1),
            Unorm8x2 | Snorm8x2 | Unorm16 | Snorm16 | Float16 => (Float, 2),
            Unorm8x4 | Snorm8x4 | Unorm16x2 | Snorm16x2 | Float16x2 | Float32 => (Float, 4),
            Unorm10_10_10_2 | Unorm8x4BGRA => (Float, 4),
            Unorm16x4 | Snorm16x4 | Float16x4 | Float32x2 => (Float, 8),
            Float32x3 => (Float, 12),
            Float32x4 => (Float, 16),
        }
    }
}

impl IndexFormat {
    /// The base-two logarithm of an index's size.
    pub fn shift(self) -> u32 {
        if self == Self::Uint16 { 1 } else { 2 }
    }
}

#[derive(Hash)]
pub struct VertexAttribute {
    pub format: VertexFormat,
    pub offset: u64,
    pub location: u32,
}

#[derive(Hash)]
pub struct VertexBufferLayout {
    pub step_mode: VertexStepMode,
    pub stride: u64,
    pub attributes: Vec<VertexAttribute>,
}

/// How much of a vertex buffer a pipeline reads.
#[derive(Clone, Copy)]
pub struct VertexFetch {
    pub slot: u32,
    pub stride: u32,
    /// The bytes read from the last element.
    pub last: u32,
}

impl VertexFetch {
    /// How many elements `size` bytes hold.
    pub fn capacity(self, size: u64) -> u32 {
        match size.checked_sub(self.last.into()) {
            None => 0,
            Some(rest) => {
                rest.checked_div(self.stride.into()).and_then(|n| u32::try_from(n + 1).ok()).unwrap_or(u32::MAX)
            }
        }
    }
}
