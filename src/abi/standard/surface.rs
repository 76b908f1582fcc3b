//! Surfaces: the windows and layers to which frames are presented.

use std::ffi::c_void;

use crate::abi::macros::{enums, extensions, structs};
use crate::abi::*;

enums! {
    /// When a presented frame reaches the screen.
    pub enum PresentMode {
        Undefined = 0,
        /// In order, one at each vertical blank. Every surface supports it.
        Fifo = 1,
        /// As `Fifo`, but a late frame is shown at once and may tear.
        FifoRelaxed = 2,
        /// At once; it may tear.
        Immediate = 3,
        /// At the next vertical blank, unless a newer frame replaces it.
        Mailbox = 4,
    }

    /// How the window system treats the alpha channel of a frame.
    pub enum CompositeAlphaMode {
        /// The first mode that the surface lists.
        Auto = 0,
        Opaque = 1,
        Premultiplied = 2,
        Unpremultiplied = 3,
        /// As set through the window system's own API.
        Inherit = 4,
    }

    /// The color space in which frames are interpreted.
    pub enum PredefinedColorSpace {
        SRGB = 1,
        DisplayP3 = 2,
    }

    /// Whether colors beyond the standard range are clamped or shown.
    pub enum ToneMappingMode {
        Standard = 1,
        Extended = 2,
    }

    /// How `wgpuSurfaceGetCurrentTexture` ended. Only the first two come with a texture.
    pub enum SurfaceGetCurrentTextureStatus {
        SuccessOptimal = 1,
        /// The frame is usable, but the surface would gain from being configured again.
        SuccessSuboptimal = 2,
        Timeout = 3,
        /// The surface must be configured again, as after a resize.
        Outdated = 4,
        /// The surface must be created again.
        Lost = 5,
        Error = 6,
        /// The window is hidden, so there is no frame to draw.
        Occluded = 0x0003_0001,
    }
}

structs! {
    /// Options for `wgpuInstanceCreateSurface`. The window goes in the chain, as one `WGPUSurfaceSource...` struct.
    pub struct SurfaceDescriptor {
        pub next_in_chain: *mut ChainedStruct,
        pub label: StringView,
    }

    /// The configurations that a surface accepts on one adapter. Free it with `wgpuSurfaceCapabilitiesFreeMembers`.
    pub struct SurfaceCapabilities {
        pub next_in_chain: *mut ChainedStruct,
        pub usages: TextureUsage,
        pub format_count: usize,
        /// The best comes first.
        pub formats: *const Raw<TextureFormat>,
        pub present_mode_count: usize,
        pub present_modes: *const Raw<PresentMode>,
        pub alpha_mode_count: usize,
        pub alpha_modes: *const Raw<CompositeAlphaMode>,
    }

    /// Options for `wgpuSurfaceConfigure`.
    pub struct SurfaceConfiguration {
        pub next_in_chain: *mut ChainedStruct,
        pub device: Device,
        pub format: Raw<TextureFormat>,
        pub usage: TextureUsage = TextureUsage::RENDER_ATTACHMENT,
        pub width: u32,
        pub height: u32,
        pub view_format_count: usize,
        pub view_formats: *const Raw<TextureFormat>,
        pub alpha_mode: Raw<CompositeAlphaMode>,
        /// `Undefined` means `Fifo`.
        pub present_mode: Raw<PresentMode>,
    }

    /// The result of `wgpuSurfaceGetCurrentTexture`.
    pub struct SurfaceTexture {
        pub next_in_chain: *mut ChainedStruct,
        /// The caller must release it.
        pub texture: Texture,
        pub status: Raw<SurfaceGetCurrentTextureStatus>,
    }
}

extensions! {
    /// Extends `WGPUSurfaceConfiguration` for wide-gamut and high-dynamic-range output.
    pub struct SurfaceColorManagement {
        pub color_space: Raw<PredefinedColorSpace>,
        pub tone_mapping_mode: Raw<ToneMappingMode>,
    }

    /// Extends `WGPUSurfaceDescriptor` with an `ANativeWindow`.
    pub struct SurfaceSourceAndroidNativeWindow {
        pub window: *mut c_void,
    }

    /// Extends `WGPUSurfaceDescriptor` with a `CAMetalLayer`.
    pub struct SurfaceSourceMetalLayer {
        pub layer: *mut c_void,
    }

    /// Extends `WGPUSurfaceDescriptor` with a `wl_surface` and its `wl_display`.
    pub struct SurfaceSourceWaylandSurface {
        pub display: *mut c_void,
        pub surface: *mut c_void,
    }

    /// Extends `WGPUSurfaceDescriptor` with a Win32 window and its module handle.
    pub struct SurfaceSourceWindowsHWND {
        pub hinstance: *mut c_void,
        pub hwnd: *mut c_void,
    }

    /// Extends `WGPUSurfaceDescriptor` with an X11 window and its `xcb_connection_t`.
    pub struct SurfaceSourceXCBWindow {
        pub connection: *mut c_void,
        pub window: u32,
    }

    /// Extends `WGPUSurfaceDescriptor` with an X11 window and its Xlib `Display`.
    pub struct SurfaceSourceXlibWindow {
        pub display: *mut c_void,
        pub window: u64,
    }
}
