//! What a vertex or index binding holds in place of its buffer, so that emitting it need not load the buffer again.

use super::{Backend, Raw, family, with_backend};

/// The native handle on Vulkan, and elsewhere the address of the hal object.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct BufferToken(u64);

impl BufferToken {
    /// The token is good for as long as `raw` lives, and stays where it is.
    pub fn new(raw: &Raw<family::Buffer>) -> Self {
        #[cfg(not(target_vendor = "apple"))]
        if let super::Any::Vulkan(buffer) = &**raw {
            // SAFETY: the handle is not destroyed through the token.
            return Self(ash::vk::Handle::as_raw(unsafe { buffer.raw_handle() }));
        }
        with_backend!(raw.backend(), |A| Self(std::ptr::from_ref(A::get(raw)).expose_provenance() as u64))
    }

    /// Most drivers' handles are addresses, which they read when the buffer is bound.
    #[inline(always)]
    pub fn prefetch(self) {
        crate::model::prefetch(self.0 as usize);
    }

    /// # Safety
    /// The token is still good, and of this backend.
    #[inline(always)]
    pub unsafe fn with<A: Backend>(self, bind: impl FnOnce(&A::Buffer)) {
        #[cfg(not(target_vendor = "apple"))]
        if A::VARIANT == wgt::Backend::Vulkan {
            // SAFETY: as promised by the caller; a buffer made from a bare handle owns nothing.
            let buffer = unsafe { hal::vulkan::Buffer::from_raw(ash::vk::Handle::from_raw(self.0)) };
            return bind(A::get(&std::mem::ManuallyDrop::new(super::Any::<family::Buffer>::Vulkan(buffer))));
        }
        // SAFETY: as promised by the caller.
        bind(unsafe { &*std::ptr::with_exposed_provenance(self.0 as usize) })
    }
}
