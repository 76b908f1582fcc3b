//! Descriptors of instances, adapters, devices and surfaces.

use std::ffi::c_char;
use std::num::{NonZeroIsize, NonZeroU32};
use std::ptr::NonNull;

use raw_window_handle as rwh;

use super::*;
use crate::abi::{PredefinedColorSpace, ToneMappingMode};
use crate::api::{AdapterOptions, DeviceDescriptor, InstanceDescriptor};
use crate::backend::{CacheDescriptor, ColorManagement, Window};
use crate::ffi::callbacks::CacheCallbacks;
use crate::ffi::handle::optional;
use crate::model::{Checks, Limits, TextureDescriptor, Toggles, for_each_limit};

/// Dawn's toggles that drop a check. It ignores the names that it does not know, and so do we.
const TOGGLES: [(&CStr, Checks); 3] = [
    (c"disable_robustness", Checks::BOUNDS.union(Checks::FINITE_LOOPS)),
    (c"disable_workgroup_init", Checks::ZEROED_WORKGROUP_MEMORY),
    (c"disable_polyfills_on_integer_div_and_mod", Checks::INTEGER_DIVISION),
];

unsafe fn toggles(chain: Chain) -> Result<Toggles> {
    let Some(desc) = chain.get::<abi::DawnTogglesDescriptor>() else { return Ok(Toggles::NONE) };
    let checks = |names: &[*const c_char]| {
        let is_named = |known| names.iter().any(|name| !name.is_null() && CStr::from_ptr(*name) == known);
        TOGGLES.into_iter().filter(|&(known, _)| is_named(known)).map(|(_, checks)| checks).collect()
    };
    Ok(Toggles {
        dropped: checks(slice(desc.enabled_toggles, desc.enabled_toggle_count, "enabledToggles")?),
        restored: checks(slice(desc.disabled_toggles, desc.disabled_toggle_count, "disabledToggles")?),
    })
}

pub unsafe fn instance(pointer: *const abi::InstanceDescriptor) -> Result<InstanceDescriptor> {
    use abi::InstanceFlag as Flag;
    let desc = pointer.as_ref().copied().unwrap_or_default();
    let limits = desc.required_limits.as_ref().copied().unwrap_or_default();
    no_chain(limits.next_in_chain)?;
    let chain = chain(desc.next_in_chain, &[SType::DawnTogglesDescriptor, SType::InstanceExtras])?;
    let extras = chain.get::<abi::InstanceExtras>().copied().unwrap_or_default();
    Ok(InstanceDescriptor {
        features: values(desc.required_features, desc.required_feature_count, "requiredFeatures")?,
        timed_wait_count: limits.timed_wait_any_max_count,
        toggles: toggles(chain)?,
        backends: extras.backends,
        labels: extras.flags.intersects(Flag::DEBUG | Flag::DEBUGGING | Flag::ADVANCED_DEBUGGING),
    })
}

pub unsafe fn adapter_options<'a>(pointer: *const abi::RequestAdapterOptions) -> Result<AdapterOptions<'a>> {
    let options = pointer.as_ref().copied().unwrap_or_default();
    // Every adapter is a core one, which serves either level; and outside a browser there is no XR session to suit.
    let chain = chain(options.next_in_chain, &[SType::RequestAdapterWebXROptions, SType::DawnTogglesDescriptor])?;
    value(options.feature_level)?;
    Ok(AdapterOptions {
        power_preference: value(options.power_preference)?,
        fallback: options.force_fallback_adapter != 0,
        backend: value(options.backend_type)?,
        surface: optional(options.compatible_surface),
        toggles: toggles(chain)?,
    })
}

pub unsafe fn device(desc: &abi::DeviceDescriptor) -> Result<DeviceDescriptor> {
    no_chain(desc.default_queue.next_in_chain)?;
    no_chain(desc.uncaptured_error_callback_info.next_in_chain)?;
    let expected = [SType::DawnTogglesDescriptor, SType::DawnCacheDeviceDescriptor, SType::DeviceExtras];
    let chain = chain(desc.next_in_chain, &expected)?;
    let cache = chain.get::<abi::DawnCacheDeviceDescriptor>().and_then(|desc| {
        Some(CacheDescriptor {
            store: Box::new(CacheCallbacks::new(desc)?),
            isolation_key: text(desc.isolation_key).into(),
        })
    });
    Ok(DeviceDescriptor {
        cache,
        toggles: toggles(chain)?,
        lenient: chain.get::<abi::DeviceExtras>().is_some(),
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
    // wgpu-native's limits belong to features that no adapter has, or bound what has no bound here.
    let chain = chain(required.next_in_chain, &[SType::CompatibilityModeLimits, SType::NativeLimits])?;
    // On a core device the limits for single stages are those for every stage.
    if let Some(stages) = chain.get::<abi::CompatibilityModeLimits>() {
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
    // The frame latency is only a wish.
    chain(config.next_in_chain, &[SType::SurfaceConfigurationExtras])?;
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
