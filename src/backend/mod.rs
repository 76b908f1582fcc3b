//! The only layer that names a particular hal backend. It turns checked descriptors into hal objects.
//!
//! A hal object is stored inline, in an enum over the platform's backends ([`Any`]). Code that issues many calls picks
//! the backend once with [`with_backend!`], and is statically dispatched from there on.

mod adapter;
mod binding;
mod cache;
pub mod convert;
mod device;
mod dispatch;
mod instance;
mod metal;
mod pipeline;
mod submit;
mod surface;
mod token;
#[cfg(not(target_vendor = "apple"))]
mod vulkan;
mod workarounds;

pub use adapter::*;
pub use binding::*;
pub use cache::*;
pub use device::*;
pub use dispatch::*;
pub use instance::*;
pub use metal::*;
pub use submit::*;
pub use surface::*;
pub use token::*;
pub use workarounds::*;

use crate::model::{Error, ErrorKind};

impl From<hal::DeviceError> for Error {
    fn from(error: hal::DeviceError) -> Self {
        match error {
            hal::DeviceError::OutOfMemory => {
                Self::new(ErrorKind::OutOfMemory, "device/out-of-memory", format_args!("the driver is out of memory."))
            }
            _ => Self::new(ErrorKind::Lost, "device/lost", format_args!("the driver reported: {error}.")),
        }
    }
}
