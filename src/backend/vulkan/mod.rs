//! Where Vulkan needs more than hal does for it.

pub mod cube_images;
pub mod depth_clamp;
pub mod spirv;
