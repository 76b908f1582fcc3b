//! Ending command buffers, and submitting them.

use std::sync::Arc;

use hal::{CommandEncoder as _, Queue as _};
use smallvec::SmallVec;

use super::{Any, Backend, Device, Raw, family, with_backend};
use crate::model::Result;

/// A hal command buffer that has been recorded.
pub struct Finished {
    pub raw: Any<family::CommandBuffer>,
    /// hal shows its Vulkan handle only while it is being recorded.
    #[cfg(not(target_vendor = "apple"))]
    handle: ash::vk::CommandBuffer,
}

impl Finished {
    /// # Safety
    /// The encoder is recording, outside any pass.
    pub unsafe fn end(encoder: &mut Any<family::CommandEncoder>) -> Result<Self> {
        // SAFETY: as promised by the caller; the handle is not destroyed through this.
        unsafe {
            Ok(Self {
                #[cfg(not(target_vendor = "apple"))]
                handle: if let Any::Vulkan(encoder) = encoder { encoder.raw_handle() } else { Default::default() },
                raw: with_backend!(encoder.backend(), |A| A::wrap(A::get_mut(encoder).end_encoding()?)),
            })
        }
    }
}

impl Device {
    /// # Safety
    /// The runtime's queue is locked, the command buffers are new to it and carry all the barriers that they need, and
    /// `surfaces` has each surface texture that they use, once.
    pub unsafe fn submit<'a, A: Backend>(
        self: &Arc<Self>,
        buffers: impl Iterator<Item = &'a Finished>,
        surfaces: &[&A::SurfaceTexture],
        (fence, serial): (&Raw<family::Fence>, u64),
    ) -> Result {
        // hal makes each submission wait for a semaphore from the last, which costs more than the submission does.
        #[cfg(not(target_vendor = "apple"))]
        if let (Any::Vulkan(queue), &Any::Vulkan(hal::vulkan::Fence::TimelineSemaphore(timeline)), []) =
            (&self.queue, &**fence, surfaces)
        {
            use ash::vk;
            let (buffers, semaphores, values) =
                (SmallVec::<[_; 8]>::from_iter(buffers.map(|buffer| buffer.handle)), [timeline], [serial]);
            let mut signal = vk::TimelineSemaphoreSubmitInfo::default().signal_semaphore_values(&values);
            let info = vk::SubmitInfo::default()
                .command_buffers(&buffers)
                .signal_semaphores(&semaphores)
                .push_next(&mut signal);
            // SAFETY: as promised by the caller.
            let submitted = unsafe { queue.raw_device().queue_submit(queue.as_raw(), &[info], vk::Fence::null()) };
            return submitted.map_err(|error| match error {
                vk::Result::ERROR_DEVICE_LOST => hal::DeviceError::Lost.into(),
                _ => hal::DeviceError::OutOfMemory.into(),
            });
        }
        let buffers: SmallVec<[_; 8]> = buffers.map(|buffer| A::get(&buffer.raw)).collect();
        // SAFETY: as promised by the caller.
        let submitted = unsafe { self.queue::<A>().submit(&buffers, surfaces, (A::get(fence), serial)) };
        if submitted == Err(hal::DeviceError::OutOfMemory) && A::VARIANT == wgt::Backend::Vulkan {
            // If that was for want of its second semaphore, hal's queue would destroy the first one twice.
            std::mem::forget(Arc::clone(self));
        }
        Ok(submitted?)
    }
}
