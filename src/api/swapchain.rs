//! A configured surface, which lends its textures one at a time.

use std::sync::Arc;

use wgt::TextureUses;

use crate::abi::{Extent3D, Origin3D, SurfaceGetCurrentTextureStatus as Status, TextureUsage};
use crate::backend::{self, Any, SurfaceCapabilities, SurfaceConfiguration, convert, family};
use crate::model::{Aspects, Error, Ref, Region, Result, TextureDescriptor};
use crate::object::Texture;
use crate::runtime::{Context, LockedQueue, Reclaim};
use crate::track::{self, Access, HasTexture, Image, State, TextureUse};
use crate::validate::{self, Checked};

pub(super) struct Swapchain {
    pub context: Arc<Context>,
    native: Arc<backend::Surface>,
    texture: Checked<TextureDescriptor>,
    /// What the window's images are, if they cannot have the size that the program asked for. It then draws to a
    /// stand-in, which is copied to the window's corner.
    mismatched: Option<Checked<TextureDescriptor>>,
    /// Set if the window had changed or gone by the time it was configured.
    failure: Option<Status>,
    current: Option<Frame>,
}

struct Frame {
    image: Arc<Texture>,
    stand_in: Option<Arc<Texture>>,
}

/// What the program is told of a failure that it can recover from.
fn status(error: hal::SurfaceError) -> Result<Status> {
    match error {
        hal::SurfaceError::Timeout | hal::SurfaceError::Occluded => Ok(Status::Timeout),
        hal::SurfaceError::Outdated => Ok(Status::Outdated),
        hal::SurfaceError::Lost => Ok(Status::Lost),
        hal::SurfaceError::Device(error @ (hal::DeviceError::Lost | hal::DeviceError::OutOfMemory)) => {
            Err(Error::from(error))
        }
        // Drivers report a window that is gone in many ways, and the device is none the worse for it.
        other => {
            log::warn!("a surface is lost: {other}");
            Ok(Status::Lost)
        }
    }
}

impl Swapchain {
    /// The configuration is within the capabilities.
    pub fn new(
        context: &Arc<Context>,
        native: Arc<backend::Surface>,
        capabilities: &SurfaceCapabilities,
        mut config: SurfaceConfiguration,
    ) -> Result<Self> {
        let texture = validate::texture::create(&context.info, config.texture.clone())?;
        let other_size = capabilities.fixed_size.filter(|&size| size != (texture.size.width, texture.size.height));
        let mismatched =
            other_size.filter(|_| capabilities.usages.contains(TextureUsage::COPY_DST)).map(|(width, height)| {
                (config.texture.size.width, config.texture.size.height, config.texture.usage) =
                    (width, height, TextureUsage::COPY_DST);
                validate::texture::create(&context.info, config.texture.clone()).ok()
            });
        // A texture that is never drawn to is cleared by a render pass.
        let uses = convert::texture_uses(config.texture.usage | TextureUsage::RENDER_ATTACHMENT, texture.format);
        let mut queue = context.lock_queue()?;
        queue.drain()?;
        let failure = match mismatched {
            // No texture can have the window's size, as when it is minimised.
            Some(None) => Some(Status::Outdated),
            // SAFETY: the configuration fits, nothing is acquired, and the queue is idle and locked.
            _ => unsafe { native.configure(&context.gpu.device, capabilities, &config, uses) }
                .err()
                .map(status)
                .transpose()?,
        };
        Ok(Self {
            context: Arc::clone(context),
            native,
            texture,
            mismatched: mismatched.flatten(),
            failure,
            current: None,
        })
    }

    pub fn has_frame(&self) -> bool {
        self.current.is_some()
    }

    pub fn acquire(&mut self) -> Result<(Status, Option<Arc<Texture>>)> {
        let (status, frame) = self.next_frame()?;
        self.current = frame;
        Ok((status, self.current.as_ref().map(|frame| Arc::clone(frame.stand_in.as_ref().unwrap_or(&frame.image)))))
    }

    fn next_frame(&self) -> Result<(Status, Option<Frame>)> {
        let context = &self.context;
        if context.is_lost() {
            let image = Arc::new(Texture::invalid(context, "", self.texture.clone()));
            return Ok((Status::SuccessOptimal, Some(Frame { image, stand_in: None })));
        }
        if let Some(failure) = self.failure {
            return Ok((failure, None));
        }
        let stand_in = self.mismatched.as_ref().map(|_| {
            let copyable =
                TextureDescriptor { usage: self.texture.usage | TextureUsage::COPY_SRC, ..self.texture.clone() };
            let image = track::Texture::allocate(&context.gpu.device, "", &copyable)?;
            Result::Ok(Arc::new(Texture::with_image(context, "", &self.texture, image)))
        });
        let stand_in = stand_in.transpose()?;
        // SAFETY: the surface is configured for this device, and has no current texture.
        match unsafe { self.native.acquire(&context.queue.fence) } {
            Ok((image, suboptimal)) => {
                let image = Arc::new(Texture::with_image(
                    context,
                    "",
                    self.mismatched.as_ref().unwrap_or(&self.texture),
                    Image::Surface(image),
                ));
                let status =
                    if suboptimal || stand_in.is_some() { Status::SuccessSuboptimal } else { Status::SuccessOptimal };
                Ok((status, Some(Frame { image, stand_in })))
            }
            Err(error) => Ok((status(error)?, None)),
        }
    }

    pub fn present(&mut self) -> Result {
        let Some(Frame { image, stand_in }) = self.current.take() else { return Ok(()) };
        let Ok(mut queue) = self.context.lock_queue() else {
            self.discard(&image, None);
            return Ok(());
        };
        let uploads = queue.uploads();
        let kept = uploads.tracker.keep_texture(Ref::new(&image));
        if let Some(drawn) = stand_in.as_ref().filter(|drawn| !drawn.slot().state().contains(State::DESTROYED)) {
            let (a, b) = (drawn.desc.size, image.desc.size);
            let size = Extent3D { width: a.width.min(b.width), height: a.height.min(b.height), ..a };
            let region = Region { mip_level: 0, origin: Origin3D::default(), size, aspects: Aspects::COLOR };
            let drawn = uploads.tracker.keep_texture(Ref::new(drawn));
            uploads.copy_texture(&self.context.gpu, (drawn, region), (kept, region))?;
        }
        uploads.tracker.use_texture(&TextureUse::new(
            kept,
            image.desc.all_subresources(),
            Access::read(TextureUses::PRESENT, Aspects::COLOR),
        ))?;
        uploads.close_scope();
        queue.withdraw(image.slot(), State::DESTROYED)?;
        let taken = self.take_image(&image);
        queue.reclaim_later(image);
        stand_in.map_or(Ok(()), |drawn| queue.destroy(drawn))?;
        // SAFETY: withdrawing the texture submitted the change to its presentable state, and the queue is locked.
        let presented = taken.map_or(Ok(()), |image| unsafe { self.native.present(&self.context.gpu.device, image) });
        // A window that has changed or gone shows in the status of the next texture.
        presented.or_else(|error| status(error).map(drop))
    }

    /// The texture is marked destroyed.
    fn take_image(&self, texture: &Texture) -> Option<Any<family::SurfaceTexture>> {
        self.context.gpu.wait_for_readers();
        // SAFETY: the texture is marked destroyed, and earlier readers have finished.
        match unsafe { texture.texture().image.take() }? {
            Image::Surface(image) => Some(image),
            Image::Owned(_) => None,
        }
    }

    /// Gives a texture back without presenting it. There is no queue once the device is lost, and no work either.
    fn discard(&self, texture: &Texture, queue: Option<&mut LockedQueue>) {
        if let Some(queue) = queue {
            _ = queue.withdraw(texture.slot(), State::DESTROYED).and_then(|()| queue.drain());
        }
        texture.slot().withdraw(State::DESTROYED);
        let image = self.take_image(texture);
        // SAFETY: the texture is destroyed, no reader remains, and the GPU is done with it.
        unsafe {
            texture.reclaim();
            image.into_iter().for_each(|image| self.native.discard(image));
        }
    }
}

impl Drop for Swapchain {
    fn drop(&mut self) {
        let mut queue = self.context.lock_queue().ok();
        if let Some(Frame { image, stand_in }) = self.current.take() {
            self.discard(&image, queue.as_mut());
            _ = queue.as_mut().zip(stand_in).map(|(queue, drawn)| queue.destroy(drawn));
        }
        // The views of presented textures must go before their swapchain.
        _ = queue.as_mut().map(LockedQueue::drain);
        if self.failure.is_none() {
            // SAFETY: the surface is configured for this device, nothing is acquired, and the queue is idle.
            unsafe { self.native.unconfigure(&self.context.gpu.device) };
        }
    }
}
