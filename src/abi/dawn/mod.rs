//! Dawn's extensions, with Dawn's names, values and layouts. Its programs look for them in `webgpu.h` itself.
//!
//! The members that Dawn adds to standard enums stand with those enums, in the block `0x0005_xxxx`.

mod adapter;
mod device;
mod external_texture;

pub use adapter::*;
pub use device::*;
pub use external_texture::*;
