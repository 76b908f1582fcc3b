//! External textures: one RGBA plane or two YUV planes, and the way from their texels to what a shader sees.

pub use daybreak_wgsl::external::Parameters as PlaneParameters;

use super::Identity;
use crate::abi::{Extent2D, Extent3D, ExternalTextureRotation, Origin2D};

pub struct ExternalTextureInfo {
    pub id: Identity,
}

pub struct ExternalTextureDescriptor<V> {
    pub first: V,
    /// The UV plane, with the rows of the matrix from YUV to RGB.
    pub chroma: Option<(V, [[f32; 4]; 3])>,
    pub conversion: Option<ColorConversion>,
    pub frame: Frame,
}

#[derive(Clone, Copy)]
pub struct ColorConversion {
    /// To linear colour, and from it: `g, a, b, c, d, e, f`.
    pub transfer: [[f32; 7]; 2],
    /// By columns.
    pub gamut: [[f32; 3]; 3],
}

/// The part of the first plane that is seen, and how. It is rotated clockwise and then mirrored.
#[derive(Clone, Copy)]
pub struct Frame {
    pub origin: Origin2D,
    pub size: Extent2D,
    /// The size that a shader sees, before rotation.
    pub apparent_size: Extent2D,
    pub rotation: ExternalTextureRotation,
    pub mirrored: bool,
}

impl Frame {
    pub fn whole(Extent3D { width, height, .. }: Extent3D) -> Self {
        let (size, rotation) = (Extent2D { width, height }, ExternalTextureRotation::Rotate0Degrees);
        Self { origin: Origin2D { x: 0, y: 0 }, size, apparent_size: size, rotation, mirrored: false }
    }

    /// The parameters that read planes of these sizes, with no change of colour.
    pub fn parameters(&self, planes: [Extent3D; 2]) -> PlaneParameters {
        use ExternalTextureRotation::*;
        let floats = |x: u32, y: u32| [x as f32, y as f32];
        let planes = planes.map(|plane| floats(plane.width, plane.height));
        let relative = |[x, y]: [f32; 2]| [x / planes[0][0], y / planes[0][1]];
        let start = relative(floats(self.origin.x, self.origin.y));
        let extent = relative(floats(self.size.width, self.size.height));
        let (width, height) = (self.apparent_size.width, self.apparent_size.height);
        // The rows that undo the rotation, about the centre.
        let (rows, size) = match self.rotation {
            Rotate0Degrees => ([[1.0, 0.0], [0.0, 1.0]], floats(width, height)),
            Rotate90Degrees => ([[0.0, 1.0], [-1.0, 0.0]], floats(height, width)),
            Rotate180Degrees => ([[-1.0, 0.0], [0.0, -1.0]], floats(width, height)),
            Rotate270Degrees => ([[0.0, -1.0], [1.0, 0.0]], floats(height, width)),
        };
        let transform = std::array::from_fn(|axis| {
            let ([u, v], scale) = (rows[axis], extent[axis]);
            let u = if self.mirrored { -u } else { u };
            [u * scale, v * scale, 0.0, start[axis] + (1.0 - u - v) / 2.0 * scale]
        });
        // Staying half a texel inside keeps a filter from reaching what is cropped away.
        let bounds = planes.map(|plane| {
            let [x, y] = [0, 1].map(|axis| (0.5 / plane[axis]).min(extent[axis] / 2.0));
            [start[0] + x, start[1] + y, start[0] + extent[0] - x, start[1] + extent[1] - y]
        });
        PlaneParameters { size, transform, bounds, ..Default::default() }
    }
}

impl<V> ExternalTextureDescriptor<V> {
    /// An RGBA plane stands in for the second too.
    pub fn planes(&self) -> [&V; 2] {
        [&self.first, self.chroma.as_ref().map_or(&self.first, |(plane, _)| plane)]
    }

    pub fn parameters(&self, planes: [Extent3D; 2]) -> PlaneParameters {
        let mut parameters = self.frame.parameters(planes);
        if let Some((_, matrix)) = self.chroma {
            (parameters.is_yuv, parameters.yuv_to_rgb) = (1.0, matrix);
        }
        if let Some(ColorConversion { transfer, gamut }) = self.conversion {
            parameters.converts = 1.0;
            parameters.gamut = std::array::from_fn(|row| [gamut[0][row], gamut[1][row], gamut[2][row], 0.0]);
            parameters.transfer = transfer.map(|[g, a, b, c, d, e, f]| [g, a, b, c, d, e, f, 0.0]);
        }
        parameters
    }
}
