//! What `wgpu.h` declares: the extensions of wgpu-native 29, with its names, values and layouts.
//!
//! The members that it adds to standard enums stand with those enums, in the block `0x0003_xxxx`.

mod device;
mod diagnostics;
mod instance;
mod resource;
mod shader;

pub use device::*;
pub use diagnostics::*;
pub use instance::*;
pub use resource::*;
pub use shader::*;
