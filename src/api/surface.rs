//! Surfaces: a window, what it offers, and the rules for configuring it.

use std::sync::Arc;

use parking_lot::Mutex;

use super::swapchain::Swapchain;
use super::{Device, InstanceCore};
use crate::abi::{CompositeAlphaMode, PresentMode, SurfaceGetCurrentTextureStatus as Status};
use crate::backend::{self, ColorManagement, SurfaceCapabilities, SurfaceConfiguration, Window};
use crate::model::{Identity, Kind, Result, TextureDescriptor, ensure, flag_names, invalid};
use crate::object::{Object, Texture};

pub struct Surface {
    pub id: Identity,
    /// An invalid surface has the reason instead.
    source: Result<(Window, ColorManagement)>,
    configured: Mutex<Option<Swapchain>>,
    /// The window as each backend that was asked sees it.
    natives: Mutex<Vec<Arc<backend::Surface>>>,
    instance: Arc<InstanceCore>,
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
        device: &Device,
        texture: TextureDescriptor,
        alpha_mode: CompositeAlphaMode,
        present_mode: PresentMode,
    ) -> Result {
        let context = device.context();
        let (gpu, colors) = (&context.gpu.device, self.colors()?);
        let native = self.native(&device.adapter.instance, &gpu.adapter)?;
        let capabilities = native.capabilities(&gpu.adapter)?;
        let config = fit(SurfaceConfiguration { texture, alpha_mode, present_mode, colors }, &capabilities)?;
        let mut configured = self.configured.lock();
        *configured = None;
        *configured = Some(Swapchain::new(context, native, &capabilities, config)?);
        Ok(())
    }

    /// Runs `work` on the configuration. If it loses the device, that is reported once the surface is unlocked.
    fn with_swapchain<T>(&self, work: impl FnOnce(&mut Swapchain) -> Result<T>) -> Result<T> {
        let mut guard = self.configured.lock();
        let configured =
            guard.as_mut().ok_or_else(|| invalid!("surface/unconfigured", "{} is not configured.", self.id))?;
        let (context, result) = (Arc::clone(&configured.context), work(configured));
        drop(guard);
        result.inspect_err(|error| context.report_loss(error))
    }

    pub fn current_texture(&self) -> Result<(Status, Option<Arc<Texture>>)> {
        self.with_swapchain(|configured| {
            ensure!(
                !configured.has_frame(),
                "surface/already-acquired",
                "{} has a texture that has not been presented.",
                self.id
            );
            configured.acquire()
        })
    }

    pub fn present(&self) -> Result {
        self.with_swapchain(|configured| {
            ensure!(configured.has_frame(), "surface/nothing-to-present", "{} has no current texture.", self.id);
            configured.present()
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
