//! Surfaces: configuring a window, and lending its textures one at a time.

use std::sync::Arc;

use parking_lot::Mutex;
use wgt::TextureUses;

use super::InstanceCore;
use crate::abi::{CompositeAlphaMode, PresentMode, SurfaceGetCurrentTextureStatus as Status, TextureUsage};
use crate::backend::{self, Any, ColorManagement, SurfaceCapabilities, SurfaceConfiguration, Window, convert, family};
use crate::model::{Aspects, Error, Identity, Kind, Ref, Result, TextureDescriptor, ensure, flag_names, invalid};
use crate::object::Texture;
use crate::runtime::{Context, LockedQueue, Reclaim};
use crate::track::{Access, HasTexture, Image, State, TextureUse};
use crate::validate::{self, Checked};

pub struct Surface {
    pub id: Identity,
    /// An invalid surface has the reason instead.
    source: Result<(Window, ColorManagement)>,
    configured: Mutex<Option<Configured>>,
    /// The window as each backend that was asked sees it.
    natives: Mutex<Vec<Arc<backend::Surface>>>,
    instance: Arc<InstanceCore>,
}

struct Configured {
    context: Arc<Context>,
    native: Arc<backend::Surface>,
    texture: Checked<TextureDescriptor>,
    /// Set if the window had changed or gone by the time it was configured.
    failure: Option<Status>,
    current: Option<Arc<Texture>>,
}

impl Surface {
    pub fn new(instance: &Arc<InstanceCore>, label: &str, source: Result<(Window, ColorManagement)>) -> Self {
        let id = Identity::invalid(Kind::Surface, label);
        Self { id, source, configured: Mutex::new(None), natives: Default::default(), instance: Arc::clone(instance) }
    }

    pub fn colors(&self) -> Result<ColorManagement> {
        self.source.clone().map(|(_, colors)| colors)
    }

    fn native(&self, instance: &Arc<InstanceCore>, adapter: &backend::Adapter) -> Result<Arc<backend::Surface>> {
        let (window, _) = self.source.clone()?;
        ensure!(
            Arc::ptr_eq(instance, &self.instance),
            "surface/wrong-instance",
            "{} comes from another instance.",
            self.id
        );
        let mut natives = self.natives.lock();
        if let Some(native) = natives.iter().find(|native| native.serves(adapter)) {
            return Ok(Arc::clone(native));
        }
        // SAFETY: the header has the program keep the window alive.
        let native = Arc::new(unsafe { backend::Surface::new(adapter, window) }?);
        natives.push(Arc::clone(&native));
        Ok(native)
    }

    pub fn native_capabilities(
        &self,
        instance: &Arc<InstanceCore>,
        adapter: &backend::Adapter,
    ) -> Result<SurfaceCapabilities> {
        self.native(instance, adapter)?.capabilities(adapter)
    }

    pub fn unconfigure(&self) {
        *self.configured.lock() = None;
    }

    /// The surface has just been unconfigured.
    pub fn configure(
        &self,
        device: &super::Device,
        texture: TextureDescriptor,
        alpha_mode: CompositeAlphaMode,
        present_mode: PresentMode,
    ) -> Result {
        let context = crate::object::Object::context(device);
        let (gpu, colors) = (&context.gpu.device, self.colors()?);
        let native = self.native(&device.instance, &gpu.adapter)?;
        let capabilities = native.capabilities(&gpu.adapter)?;
        let config = fit(SurfaceConfiguration { texture, alpha_mode, present_mode, colors }, &capabilities)?;
        let texture = validate::texture::create(&context.info, config.texture.clone())?;
        // A texture that is never drawn to is cleared by a render pass.
        let uses = convert::texture_uses(texture.usage | TextureUsage::RENDER_ATTACHMENT, texture.format);

        let mut configured = self.configured.lock();
        *configured = None;
        let mut queue = context.lock_queue()?;
        queue.drain()?;
        // SAFETY: the configuration fits, nothing is acquired, and the queue is idle and locked.
        let failure = unsafe { native.configure(gpu, &capabilities, &config, uses) }.err().map(status).transpose()?;
        *configured = Some(Configured { context: Arc::clone(context), native, texture, failure, current: None });
        Ok(())
    }

    /// Runs `work` on the configuration. If it loses the device, that is reported once the surface is unlocked.
    fn with_configured<T>(&self, work: impl FnOnce(&mut Configured) -> Result<T>) -> Result<T> {
        let mut guard = self.configured.lock();
        let configured =
            guard.as_mut().ok_or_else(|| invalid!("surface/unconfigured", "{} is not configured.", self.id))?;
        let (context, result) = (Arc::clone(&configured.context), work(configured));
        drop(guard);
        result.inspect_err(|error| context.report_loss(error))
    }

    pub fn current_texture(&self) -> Result<(Status, Option<Arc<Texture>>)> {
        self.with_configured(|configured| {
            ensure!(
                configured.current.is_none(),
                "surface/already-acquired",
                "{} has a texture that has not been presented.",
                self.id
            );
            let (status, texture) = configured.acquire()?;
            configured.current = texture.map(Arc::new);
            Ok((status, configured.current.clone()))
        })
    }

    pub fn present(&self) -> Result {
        self.with_configured(|configured| {
            let texture = configured.current.take();
            configured.present(
                texture.ok_or_else(|| invalid!("surface/nothing-to-present", "{} has no current texture.", self.id))?,
            )
        })
    }
}

/// Checks a configuration against what the window offers, and settles the automatic alpha mode.
fn fit(mut config: SurfaceConfiguration, offered: &SurfaceCapabilities) -> Result<SurfaceConfiguration> {
    let (format, formats) = (config.texture.format, offered.formats(config.colors));
    ensure!(
        formats.contains(&format),
        "surface/format",
        "the format is {format:?}, but the surface offers {formats:?}."
    );
    ensure!(
        offered.usages.contains(config.texture.usage),
        "surface/usage",
        "usage is {}, but the surface offers {}.",
        flag_names(config.texture.usage),
        flag_names(offered.usages)
    );
    let (mode, modes) = (config.present_mode, &offered.present_modes);
    ensure!(
        modes.contains(&mode),
        "surface/present-mode",
        "presentMode is {mode:?}, but the surface offers {modes:?}."
    );
    let modes = &offered.alpha_modes;
    if config.alpha_mode == CompositeAlphaMode::Auto {
        let preferred =
            [CompositeAlphaMode::Inherit, CompositeAlphaMode::Opaque].into_iter().chain(modes.iter().copied());
        config.alpha_mode =
            preferred.into_iter().find(|mode| modes.contains(mode)).unwrap_or(CompositeAlphaMode::Opaque);
    }
    let mode = config.alpha_mode;
    ensure!(modes.contains(&mode), "surface/alpha-mode", "alphaMode is {mode:?}, but the surface offers {modes:?}.");
    Ok(config)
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

impl Configured {
    fn acquire(&self) -> Result<(Status, Option<Texture>)> {
        if self.context.is_lost() {
            return Ok((Status::SuccessOptimal, Some(Texture::invalid(&self.context, "", self.texture.clone()))));
        }
        if let Some(failure) = self.failure {
            return Ok((failure, None));
        }
        // SAFETY: the surface is configured for this device, and has no current texture.
        match unsafe { self.native.acquire(&self.context.queue.fence) } {
            Ok((image, suboptimal)) => {
                let texture = Texture::with_image(&self.context, "", &self.texture, Image::Surface(image));
                Ok((if suboptimal { Status::SuccessSuboptimal } else { Status::SuccessOptimal }, Some(texture)))
            }
            Err(error) => Ok((status(error)?, None)),
        }
    }

    fn present(&self, texture: Arc<Texture>) -> Result {
        let Ok(mut queue) = self.context.lock_queue() else {
            self.discard(&texture, None);
            return Ok(());
        };
        let uploads = queue.uploads();
        let kept = uploads.tracker.keep_texture(Ref::new(&texture));
        uploads.tracker.use_texture(&TextureUse::new(
            kept,
            texture.desc.all_subresources(),
            Access::read(TextureUses::PRESENT, Aspects::COLOR),
        ))?;
        uploads.tracker.close_scope();
        uploads.fix();
        queue.withdraw(texture.slot(), State::DESTROYED)?;
        let image = self.take_image(&texture);
        queue.reclaim_later(texture);
        // SAFETY: withdrawing the texture submitted the change to its presentable state, and the queue is locked.
        let presented = image.map_or(Ok(()), |image| unsafe { self.native.present(&self.context.gpu.device, image) });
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

impl Drop for Configured {
    fn drop(&mut self) {
        let mut queue = self.context.lock_queue().ok();
        if let Some(texture) = &self.current {
            self.discard(texture, queue.as_mut());
        }
        // The views of presented textures must go before their swapchain.
        _ = queue.as_mut().map(LockedQueue::drain);
        if self.failure.is_none() {
            // SAFETY: the surface is configured for this device, nothing is acquired, and the queue is idle.
            unsafe { self.native.unconfigure(&self.context.gpu.device) };
        }
    }
}
