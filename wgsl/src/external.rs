//! How a `texture_external` reaches a lowered stage: as two planes and a uniform buffer of [`Parameters`].

/// What is added to the variable's binding number for its second plane. The first plane has the number itself.
pub const SECOND_PLANE: u32 = 1 << 16;
/// What is added to it for the parameters.
pub const PARAMETERS: u32 = 2 << 16;

/// The contents of the uniform buffer.
#[derive(Clone, Copy, Debug, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Parameters {
    /// The width and height that the shader sees.
    pub size: [f32; 2],
    /// Not zero if the planes hold Y and UV, and not RGBA in the first alone.
    pub is_yuv: f32,
    /// Not zero if the transfer functions and the gamut matrix apply.
    pub converts: f32,
    /// The rows of the matrix from the shader's `(u, v, 0, 1)` to the planes' coordinates.
    pub transform: [[f32; 4]; 2],
    /// For each plane, the least `u` and `v` that are read, and the greatest.
    pub bounds: [[f32; 4]; 2],
    /// The rows of the matrix from `(y, u, v, 1)` to RGB.
    pub yuv_to_rgb: [[f32; 4]; 3],
    /// The rows of the matrix between the linear colours. The last column is zero.
    pub gamut: [[f32; 4]; 3],
    /// The functions to linear colour and from it, each `g, a, b, c, d, e, f` and a spare: `cx + f` below `d`, and
    /// `(ax + b)^g + e` from there on.
    pub transfer: [[f32; 8]; 2],
}
