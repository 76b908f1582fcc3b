//! Native windows, and their swapchains.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;
use std::time::Duration;

use hal::{Adapter as _, Instance as _, Queue as _, Surface as _};
use raw_window_handle::{RawDisplayHandle, RawWindowHandle};

use super::{Adapter, Any, Backend, BackendKind, Device, Instance, Raw, convert, family, with_backend};
use crate::abi::{
    CompositeAlphaMode, Enum, PredefinedColorSpace, PresentMode, TextureFormat, TextureUsage, ToneMappingMode,
};
use crate::model::{Result, TextureDescriptor, invalid};

#[derive(Clone, Copy)]
pub enum Window {
    Handles(RawDisplayHandle, RawWindowHandle),
    MetalLayer(#[cfg_attr(not(target_vendor = "apple"), expect(dead_code))] NonNull<c_void>),
}

// SAFETY: the handles go only to the native API, which takes them on any thread.
unsafe impl Send for Window {}
// SAFETY: as above.
unsafe impl Sync for Window {}

pub type ColorManagement = (PredefinedColorSpace, ToneMappingMode);

pub struct SurfaceCapabilities {
    pub usages: TextureUsage,
    /// In order of preference, each with the colour spaces that it can be shown in.
    formats: Vec<(TextureFormat, wgt::SurfaceColorSpaces)>,
    pub present_modes: Vec<PresentMode>,
    pub alpha_modes: Vec<CompositeAlphaMode>,
    /// The window's size, where a swapchain can have no other.
    pub fixed_size: Option<(u32, u32)>,
    latency: std::ops::RangeInclusive<u32>,
}

impl SurfaceCapabilities {
    pub fn formats(&self, colors: ColorManagement) -> Vec<TextureFormat> {
        let space = color_space(colors).1;
        self.formats.iter().filter(|(_, spaces)| spaces.contains(space)).map(|&(format, _)| format).collect()
    }
}

fn color_space(colors: ColorManagement) -> (wgt::SurfaceColorSpace, wgt::SurfaceColorSpaces) {
    use wgt::{SurfaceColorSpace as One, SurfaceColorSpaces as Set};
    match colors {
        (PredefinedColorSpace::SRGB, ToneMappingMode::Standard) => (One::Srgb, Set::SRGB),
        (PredefinedColorSpace::SRGB, ToneMappingMode::Extended) => (One::ExtendedSrgb, Set::EXTENDED_SRGB),
        (PredefinedColorSpace::DisplayP3, ToneMappingMode::Standard) => (One::DisplayP3, Set::DISPLAY_P3),
        (PredefinedColorSpace::DisplayP3, ToneMappingMode::Extended) => {
            (One::ExtendedDisplayP3, Set::EXTENDED_DISPLAY_P3)
        }
    }
}

pub struct SurfaceConfiguration {
    pub texture: TextureDescriptor,
    pub alpha_mode: CompositeAlphaMode,
    pub present_mode: PresentMode,
    pub colors: ColorManagement,
}

/// A window as one backend sees it. It must be unconfigured before it is dropped.
pub struct Surface {
    raw: Any<family::Surface>,
    instance: Arc<Instance>,
}

impl Surface {
    /// # Safety
    /// The window is alive, and outlives the surface's use.
    pub unsafe fn new(adapter: &Adapter, window: Window) -> Result<Self> {
        let (instance, kind) = (Arc::clone(&adapter.instance), adapter.backend());
        let raw = match window {
            _ if kind == BackendKind::Null => Err("it presents nothing".to_owned()),
            Window::Handles(display, window) => with_backend!(kind, |A| {
                // SAFETY: as promised by the caller.
                let raw = unsafe { A::get(&instance.raw).create_surface(display, window) };
                raw.map(A::wrap::<family::Surface>).map_err(|error| error.to_string())
            }),
            #[cfg(target_vendor = "apple")]
            Window::MetalLayer(layer) => {
                // SAFETY: the caller's pointer is a CAMetalLayer, which hal retains.
                Ok(Any::Metal(hal::metal::Surface::from_layer(unsafe { layer.cast().as_ref() })))
            }
            #[cfg(not(target_vendor = "apple"))]
            Window::MetalLayer(_) => Err("Metal layers exist only on Apple's platforms".to_owned()),
        };
        let raw = raw.map_err(|reason| {
            invalid!("surface/unsupported", "the {kind:?} backend cannot use this window: {reason}.")
        })?;
        Ok(Self { raw, instance })
    }

    pub fn serves(&self, adapter: &Adapter) -> bool {
        Arc::ptr_eq(&self.instance, &adapter.instance)
    }

    pub fn capabilities(&self, adapter: &Adapter) -> Result<SurfaceCapabilities> {
        // SAFETY: both come from one instance.
        let native = with_backend!(adapter.backend(), |A| unsafe {
            A::get(&adapter.raw).surface_capabilities(A::get(&self.raw))
        });
        let native = native
            .ok_or_else(|| invalid!("surface/unsupported", "{} cannot present to this window.", adapter.info.name))?;
        let known =
            |native| (1..).map_while(TextureFormat::from_u32).find(|&format| convert::texture_format(format) == native);
        let mut formats: Vec<_> =
            native.formats.iter().filter_map(|entry| Some((known(entry.format)?, entry.color_spaces))).collect();
        formats.retain(|(format, _)| format.info().feature.is_none());
        // Programs take the first format and expect what the web gives them, which does no sRGB encoding.
        formats.sort_by_key(|(format, _)| !matches!(format, TextureFormat::BGRA8Unorm | TextureFormat::RGBA8Unorm));
        let usages = [
            (TextureUsage::COPY_SRC, wgt::TextureUses::COPY_SRC),
            (TextureUsage::COPY_DST, wgt::TextureUses::COPY_DST),
            (TextureUsage::TEXTURE_BINDING, wgt::TextureUses::RESOURCE),
            (TextureUsage::STORAGE_BINDING, wgt::TextureUses::STORAGE_WRITE_ONLY),
            (TextureUsage::RENDER_ATTACHMENT, wgt::TextureUses::COLOR_TARGET),
        ];
        let present_modes = (1..).map_while(PresentMode::from_u32);
        let alpha_modes = (1..).map_while(CompositeAlphaMode::from_u32);
        Ok(SurfaceCapabilities {
            usages: usages
                .into_iter()
                .filter(|&(_, uses)| native.usage.contains(uses))
                .map(|(usage, _)| usage)
                .collect(),
            formats,
            present_modes: present_modes
                .filter(|&mode| native.present_modes.contains(&convert::present_mode(mode)))
                .collect(),
            alpha_modes: alpha_modes
                .filter(|&mode| native.composite_alpha_modes.contains(&convert::alpha_mode(mode)))
                .collect(),
            fixed_size: native
                .current_extent
                .filter(|_| adapter.info.backend == wgt::Backend::Vulkan)
                .map(|size| (size.width, size.height)),
            latency: native.maximum_frame_latency,
        })
    }

    /// # Safety
    /// The configuration is within `capabilities`; no texture is acquired; the queue is idle, and locked.
    pub unsafe fn configure(
        &self,
        device: &Device,
        capabilities: &SurfaceCapabilities,
        config: &SurfaceConfiguration,
        usage: wgt::TextureUses,
    ) -> std::result::Result<(), hal::SurfaceError> {
        let config = hal::SurfaceConfiguration {
            maximum_frame_latency: 2.clamp(*capabilities.latency.start(), *capabilities.latency.end()),
            present_mode: convert::present_mode(config.present_mode),
            composite_alpha_mode: convert::alpha_mode(config.alpha_mode),
            format: convert::texture_format(config.texture.format),
            color_space: color_space(config.colors).0,
            extent: convert::extent(config.texture.size),
            usage,
            view_formats: convert::other_view_formats(&config.texture),
        };
        // SAFETY: as promised by the caller.
        with_backend!(device.backend(), |A| unsafe { A::get(&self.raw).configure(device.raw::<A>(), &config) })
    }

    /// # Safety
    /// The surface is configured for this device; no texture is acquired; the queue is idle, and locked.
    pub unsafe fn unconfigure(&self, device: &Device) {
        // SAFETY: as promised by the caller.
        with_backend!(device.backend(), |A| unsafe { A::get(&self.raw).unconfigure(device.raw::<A>()) })
    }

    /// The next texture, and whether the configuration has become suboptimal.
    ///
    /// # Safety
    /// The surface is configured for the device whose fence this is, and no texture is acquired.
    pub unsafe fn acquire(
        &self,
        fence: &Raw<family::Fence>,
    ) -> std::result::Result<(Any<family::SurfaceTexture>, bool), hal::SurfaceError> {
        // A hidden window may never give a texture back; the caller gets Timeout and keeps control.
        let timeout = Some(Duration::from_secs(1));
        with_backend!(self.raw.backend(), |A| {
            // SAFETY: as promised by the caller.
            let acquired = unsafe { A::get(&self.raw).acquire_texture(timeout, A::get(fence)) }?;
            Ok((A::wrap(acquired.texture), acquired.suboptimal))
        })
    }

    /// # Safety
    /// The texture is this surface's, a submission has made it ready to present, and the queue is locked.
    pub unsafe fn present(
        &self,
        device: &Device,
        texture: Any<family::SurfaceTexture>,
    ) -> std::result::Result<(), hal::SurfaceError> {
        // SAFETY: as promised by the caller.
        with_backend!(device.backend(), |A| unsafe {
            device.queue::<A>().present(A::get(&self.raw), A::take(texture), &[])
        })
    }

    /// # Safety
    /// The texture is this surface's, and the GPU is done with it.
    pub unsafe fn discard(&self, texture: Any<family::SurfaceTexture>) {
        // SAFETY: as promised by the caller.
        with_backend!(self.raw.backend(), |A| unsafe { A::get(&self.raw).discard_texture(A::take(texture)) })
    }
}
