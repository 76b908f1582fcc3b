//! What every object has: a kind, a label, and the device that may use it.

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicU32, Ordering};

use parking_lot::Mutex;

use super::{Checks, Features, Limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    BindGroup,
    BindGroupLayout,
    Buffer,
    CommandBuffer,
    CommandEncoder,
    ComputePassEncoder,
    ComputePipeline,
    Device,
    ExternalTexture,
    PipelineLayout,
    QuerySet,
    Queue,
    RenderBundle,
    RenderBundleEncoder,
    RenderPassEncoder,
    RenderPipeline,
    Sampler,
    ShaderModule,
    Surface,
    Texture,
    TextureView,
}

/// The device an object is valid on. Invalid objects have none, so one comparison answers both questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner(u32);

impl Owner {
    pub const NONE: Self = Self(0);

    pub fn unique() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[repr(C)]
pub struct Identity {
    pub owner: Owner,
    pub kind: Kind,
    label: Mutex<Box<str>>,
}

impl Identity {
    pub fn new(owner: Owner, kind: Kind, label: &str) -> Self {
        Self { owner, kind, label: Mutex::new(label.into()) }
    }

    pub fn invalid(kind: Kind, label: &str) -> Self {
        Self::new(Owner::NONE, kind, label)
    }

    pub fn set_label(&self, label: &str) {
        *self.label.lock() = label.into();
    }
}

impl Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Labelled(format_args!("{:?}", self.kind), &self.label.lock()).fmt(f)
    }
}

/// A name followed by a label, if there is one. Quoting escapes the label, so it cannot forge a line of the log.
pub struct Labelled<'a, T>(pub T, pub &'a str);

impl<T: Display> Display for Labelled<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.1.is_empty() { self.0.fmt(f) } else { write!(f, "{} {:?}", self.0, self.1) }
    }
}

/// All that validation knows about a device.
pub struct DeviceInfo {
    pub id: Identity,
    pub features: Features,
    pub limits: Limits,
    pub checks: Checks,
    /// Whether the program was written for wgpu-native, and so gets its leniency.
    pub lenient: bool,
}

impl DeviceInfo {
    /// The identity of a new, valid object on this device.
    pub fn identity(&self, kind: Kind, label: &str) -> Identity {
        Identity::new(self.id.owner, kind, label)
    }
}
