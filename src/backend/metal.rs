//! The Metal objects behind ours, for programs that share them. Each is null on any other backend.

use std::ffi::c_void;

use super::{Any, Device, family};

#[cfg(target_vendor = "apple")]
macro_rules! address {
    ($any:expr, $raw:ident => $object:expr) => {
        if let Any::Metal($raw) = $any { std::ptr::from_ref($object).cast_mut().cast() } else { std::ptr::null_mut() }
    };
}

#[cfg(not(target_vendor = "apple"))]
macro_rules! address {
    ($any:expr, $raw:ident => $object:expr) => {{
        _ = $any;
        std::ptr::null_mut()
    }};
}

impl Device {
    pub fn metal_device(&self) -> *mut c_void {
        address!(&self.raw, device => &**device.raw_device())
    }

    pub fn metal_queue(&self) -> *mut c_void {
        address!(&self.queue, queue => queue.as_raw())
    }
}

pub fn metal_texture(texture: &Any<family::Texture>) -> *mut c_void {
    address!(texture, texture => texture.raw_handle())
}
