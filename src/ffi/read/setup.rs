//! Descriptors of instances, adapters, devices and surfaces.

use std::num::{NonZeroIsize, NonZeroU32};
use std::ptr::NonNull;

use raw_window_handle as rwh;

use super::*;
use crate::abi::{PredefinedColorSpace, ToneMappingMode};
use crate::api::{AdapterOptions, DeviceDescriptor, Instance};
use crate::backend::{ColorManagement, Window};
use crate::ffi::handle::optional;
use crate::model::{Limits, TextureDescriptor, for_each_limit};

pub unsafe fn instance(pointer: *const abi::InstanceDescriptor) -> Result<Instance> {
    let desc = pointer.as_ref().copied().unwrap_or_default();
    let limits = desc.required_limits.as_ref().copied().unwrap_or_default();
    no_chain(desc.next_in_chain)?;
    no_chain(limits.next_in_chain)?;
    Instance::new(
        values(desc.required_features, desc.required_feature_count, "requiredFeatures")?,
        limits.timed_wait_any_max_count,
    )
}

pub unsafe fn adapter_options<'a>(pointer: *const abi::RequestAdapterOptions) -> Result<AdapterOptions<'a>> {
    let options = pointer.as_ref().copied().unwrap_or_default();
    // Every adapter is a core one, which serves either level; and outside a browser there is no XR session to suit.
    chain(options.next_in_chain, &[SType::RequestAdapterWebXROptions])?;
    value(options.feature_level)?;
    Ok(AdapterOptions {
        power_preference: value(options.power_preference)?,
        fallback: options.force_fallback_adapter != 0,
        backend: value(options.backend_type)?,
        surface: optional(options.compatible_surface),
    })
}

pub unsafe fn device(desc: &abi::DeviceDescriptor) -> Result<DeviceDescriptor> {
    [desc.next_in_chain, desc.default_queue.next_in_chain, desc.uncaptured_error_callback_info.next_in_chain]
        .into_iter()
        .try_for_each(|next| no_chain(next))?;
    Ok(DeviceDescriptor {
        label: desc.label().into_owned(),
        queue_label: text(desc.default_queue.label).into_owned(),
        features: values(desc.required_features, desc.required_feature_count, "requiredFeatures")?,
        limits: desc.required_limits.as_ref().map_or(Ok(Limits::DEFAULT), |required| limits(required))?,
    })
}

unsafe fn limits(required: &abi::Limits) -> Result<Limits> {
    macro_rules! or_default {
        ($($field:ident: $type:ty, $name:literal, $class:ident, $default:expr, $best:expr;)*) => {
            Limits { $($field: if required.$field == <$type>::MAX { $default } else { required.$field },)* }
        };
    }
    let mut limits = for_each_limit!(or_default);
    // On a core device the limits for single stages are those for every stage.
    if let Some(stages) =
        chain(required.next_in_chain, &[SType::CompatibilityModeLimits])?.get::<abi::CompatibilityModeLimits>()
    {
        let raise = |limit: &mut u32, counts: [u32; 2]| {
            *limit = counts.into_iter().filter_map(defined_u32).fold(*limit, u32::max)
        };
        raise(
            &mut limits.max_storage_buffers_per_shader_stage,
            [stages.max_storage_buffers_in_vertex_stage, stages.max_storage_buffers_in_fragment_stage],
        );
        raise(
            &mut limits.max_storage_textures_per_shader_stage,
            [stages.max_storage_textures_in_vertex_stage, stages.max_storage_textures_in_fragment_stage],
        );
    }
    Ok(limits)
}

pub unsafe fn surface(pointer: *const abi::SurfaceDescriptor) -> Result<(Window, ColorManagement)> {
    use SType::*;
    let expected = [
        SurfaceSourceXlibWindow,
        SurfaceSourceXCBWindow,
        SurfaceSourceWaylandSurface,
        SurfaceSourceWindowsHWND,
        SurfaceSourceAndroidNativeWindow,
        SurfaceSourceMetalLayer,
        SurfaceColorManagement,
    ];
    let chain = chain(descriptor(pointer)?.next_in_chain, &expected)?;
    let colors = match chain.get::<abi::SurfaceColorManagement>() {
        Some(colors) => (
            value_or(colors.color_space, PredefinedColorSpace::SRGB)?,
            value_or(colors.tone_mapping_mode, ToneMappingMode::Standard)?,
        ),
        None => (PredefinedColorSpace::SRGB, ToneMappingMode::Standard),
    };
    let windows: Vec<_> = windows(chain).into_iter().flatten().collect();
    ensure!(
        windows.len() == 1,
        "surface/one-source",
        "the chain has {} surface sources, but must have exactly one.",
        windows.len()
    );
    Ok((windows[0].ok_or_else(|| null("a handle in the surface source"))?, colors))
}

/// For each kind of source: whether the chain has it, and the window unless one of its handles is null.
unsafe fn windows(chain: Chain) -> [Option<Option<Window>>; 6] {
    fn handles(display: impl Into<rwh::RawDisplayHandle>, window: impl Into<rwh::RawWindowHandle>) -> Option<Window> {
        Some(Window::Handles(display.into(), window.into()))
    }
    [
        chain.get::<abi::SurfaceSourceXlibWindow>().map(|source| {
            let window = NonZeroU32::new(u32::try_from(source.window).ok()?)?;
            handles(
                rwh::XlibDisplayHandle::new(Some(NonNull::new(source.display)?), 0),
                rwh::XlibWindowHandle::new(window.get() as _),
            )
        }),
        chain.get::<abi::SurfaceSourceXCBWindow>().map(|source| {
            handles(
                rwh::XcbDisplayHandle::new(Some(NonNull::new(source.connection)?), 0),
                rwh::XcbWindowHandle::new(NonZeroU32::new(source.window)?),
            )
        }),
        chain.get::<abi::SurfaceSourceWaylandSurface>().map(|source| {
            handles(
                rwh::WaylandDisplayHandle::new(NonNull::new(source.display)?),
                rwh::WaylandWindowHandle::new(NonNull::new(source.surface)?),
            )
        }),
        chain.get::<abi::SurfaceSourceWindowsHWND>().map(|source| {
            let mut window = rwh::Win32WindowHandle::new(NonZeroIsize::new(source.hwnd as isize)?);
            window.hinstance = NonZeroIsize::new(source.hinstance as isize);
            handles(rwh::WindowsDisplayHandle::new(), window)
        }),
        chain.get::<abi::SurfaceSourceAndroidNativeWindow>().map(|source| {
            handles(rwh::AndroidDisplayHandle::new(), rwh::AndroidNdkWindowHandle::new(NonNull::new(source.window)?))
        }),
        chain.get::<abi::SurfaceSourceMetalLayer>().map(|source| NonNull::new(source.layer).map(Window::MetalLayer)),
    ]
}

pub unsafe fn surface_texture(config: &abi::SurfaceConfiguration) -> Result<TextureDescriptor> {
    no_chain(config.next_in_chain)?;
    Ok(TextureDescriptor {
        usage: config.usage,
        dimension: abi::TextureDimension::D2,
        size: abi::Extent3D { width: config.width, height: config.height, depth_or_array_layers: 1 },
        format: value(config.format)?,
        mip_level_count: 1,
        sample_count: 1,
        view_formats: values(config.view_formats, config.view_format_count, "viewFormats")?,
    })
}
