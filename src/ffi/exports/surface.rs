//! The functions of `WGPUSurface`.

use crate::ffi::prelude::*;

/// Sets the device, size and format of the surface's frames. Errors go to that device.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceConfigure(surface: abi::Surface, config: *const abi::SurfaceConfiguration) {
    let call = "wgpuSurfaceConfigure";
    query(surface, call, |surface| requests::configure(&surface, call, config))
}

/// Lists the configurations that work with `adapter`. Free the result with `wgpuSurfaceCapabilitiesFreeMembers`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceGetCapabilities(
    surface: abi::Surface,
    adapter: abi::Adapter,
    capabilities: *mut abi::SurfaceCapabilities,
) -> abi::Status {
    query(surface, "wgpuSurfaceGetCapabilities", |surface| {
        let adapter = required(adapter, "adapter")?;
        write::surface_capabilities(
            capabilities,
            surface.native_capabilities(&adapter.instance, &adapter.native)?,
            surface.colors()?,
        )
    })
}

/// Acquires the texture for the next frame, which the caller must release. Check the status before using it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceGetCurrentTexture(
    surface: abi::Surface,
    surface_texture: *mut abi::SurfaceTexture,
) {
    query(surface, "wgpuSurfaceGetCurrentTexture", |surface| requests::current_texture(&surface, surface_texture))
}

/// Queues the current texture for display. Fails if none was acquired.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfacePresent(surface: abi::Surface) -> abi::Status {
    query(surface, "wgpuSurfacePresent", |surface| surface.present().map(|()| abi::Status::Success))
}

/// Names the surface in error messages. The text is copied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceSetLabel(surface: abi::Surface, label: abi::StringView) {
    query(surface, "wgpuSurfaceSetLabel", |surface| {
        surface.id.set_label(&read::text(label));
        Ok(())
    })
}

/// Frees the surface's frames. It gives no more until it is configured again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceUnconfigure(surface: abi::Surface) {
    query(surface, "wgpuSurfaceUnconfigure", |surface| {
        surface.unconfigure();
        Ok(())
    })
}

/// Takes one more reference to the surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceAddRef(surface: abi::Surface) {
    add_ref(surface)
}

/// Gives up one reference to the surface.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceRelease(surface: abi::Surface) {
    release(surface)
}

/// Frees the arrays that the library wrote into a `WGPUSurfaceCapabilities`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wgpuSurfaceCapabilitiesFreeMembers(surface_capabilities: abi::SurfaceCapabilities) {
    write::free_list(surface_capabilities.formats, surface_capabilities.format_count);
    write::free_list(surface_capabilities.present_modes, surface_capabilities.present_mode_count);
    write::free_list(surface_capabilities.alpha_modes, surface_capabilities.alpha_mode_count);
}
