//! Instances, adapters, devices, queues and surfaces.
//!
//! Only the program holds an [`Instance`] or a [`Device`]; everything else holds their cores. So dropping one is the
//! release of the last outside reference, to which the header attaches effects.

mod adapter;
mod device;
mod instance;
mod log;
mod surface;
mod swapchain;

pub use adapter::*;
pub use device::*;
pub use instance::*;
pub use log::*;
pub use surface::*;
