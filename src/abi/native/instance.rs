//! Options of instances and surfaces.

use std::ffi::c_void;

use crate::abi::macros::{enums, extensions, flags, structs, unions};
use crate::abi::*;

flags! {
    /// A set of backends.
    pub struct InstanceBackend {
        const ALL = 0;
        const VULKAN = 1 << 0;
        const GL = 1 << 1;
        const METAL = 1 << 2;
        const DX12 = 1 << 3;
        const BROWSER_WEB_GPU = 1 << 5;
        /// All but GL.
        const PRIMARY = 0x2D;
        /// GL alone.
        const SECONDARY = 0x2;
    }

    /// Debugging aids of an instance.
    pub struct InstanceFlag {
        const EMPTY = 0;
        const DEBUG = 1 << 0;
        const VALIDATION = 1 << 1;
        const DISCARD_HAL_LABELS = 1 << 2;
        const ALLOW_UNDERLYING_NONCOMPLIANT_ADAPTER = 1 << 3;
        const GPU_BASED_VALIDATION = 1 << 4;
        const VALIDATION_INDIRECT_CALL = 1 << 5;
        const AUTOMATIC_TIMESTAMP_NORMALIZATION = 1 << 6;
        const DEFAULT = 1 << 24;
        const DEBUGGING = 1 << 25;
        const ADVANCED_DEBUGGING = 1 << 26;
        const WITH_ENV = 1 << 27;
    }
}

enums! {
    /// The compiler of HLSL.
    pub enum Dx12Compiler {
        Undefined = 0,
        Fxc = 1,
        Dxc = 2,
    }

    /// The newest shader model that DXC may target.
    pub enum DxcMaxShaderModel {
        V6_0 = 0,
        V6_1 = 1,
        V6_2 = 2,
        V6_3 = 3,
        V6_4 = 4,
        V6_5 = 5,
        V6_6 = 6,
        V6_7 = 7,
    }

    /// What a DXGI swapchain is made from.
    pub enum Dx12SwapchainKind {
        Undefined = 0,
        DxgiFromHwnd = 1,
        DxgiFromVisual = 2,
    }

    /// A version of OpenGL ES 3. Daybreak has no GL backend.
    pub enum Gles3MinorVersion {
        Automatic = 0,
        Version0 = 1,
        Version1 = 2,
        Version2 = 3,
    }

    /// When a GL fence counts as passed. Daybreak has no GL backend.
    pub enum GLFenceBehaviour {
        Normal = 0,
        AutoFinish = 1,
    }

    /// Which member of a `WGPUNativeDisplayData` is set.
    pub enum NativeDisplayHandleType {
        None = 0,
        Xlib = 1,
        Xcb = 2,
        Wayland = 3,
    }
}

unions! {
    /// A connection to one kind of window system.
    pub union NativeDisplayData {
        pub xlib: XlibDisplayHandle,
        pub xcb: XcbDisplayHandle,
        pub wayland: WaylandDisplayHandle,
    }
}

structs! {
    /// An Xlib `Display` and one of its screens.
    pub struct XlibDisplayHandle {
        pub display: *mut c_void,
        pub screen: i32,
    }

    /// An `xcb_connection_t` and one of its screens.
    pub struct XcbDisplayHandle {
        pub connection: *mut c_void,
        pub screen: i32,
    }

    /// A `wl_display`.
    pub struct WaylandDisplayHandle {
        pub display: *mut c_void,
    }

    /// The window system to which an instance will present.
    pub struct NativeDisplayHandle {
        pub r#type: Raw<NativeDisplayHandleType>,
        pub data: NativeDisplayData,
    }

    /// Which adapters `wgpuInstanceEnumerateAdapters` lists.
    pub struct InstanceEnumerateAdapterOptions {
        pub next_in_chain: *const ChainedStruct,
        pub backends: InstanceBackend,
    }
}

extensions! {
    /// Extends `WGPUInstanceDescriptor` with a choice of backends and their options.
    pub struct InstanceExtras {
        pub backends: InstanceBackend,
        pub flags: InstanceFlag,
        pub dx12_shader_compiler: Raw<Dx12Compiler>,
        pub gles3_minor_version: Raw<Gles3MinorVersion>,
        pub gl_fence_behaviour: Raw<GLFenceBehaviour>,
        pub dxc_path: StringView,
        pub dxc_max_shader_model: Raw<DxcMaxShaderModel>,
        pub dx12_presentation_system: Raw<Dx12SwapchainKind>,
        pub budget_for_device_creation: Nullable<*const u8>,
        pub budget_for_device_loss: Nullable<*const u8>,
        pub display_handle: NativeDisplayHandle,
    }

    /// Extends `WGPUSurfaceConfiguration`.
    pub struct SurfaceConfigurationExtras {
        /// How many frames may wait to be shown.
        pub desired_maximum_frame_latency: u32,
    }

    /// Extends `WGPUSurfaceDescriptor` with a WinUI panel.
    pub struct SurfaceSourceSwapChainPanel {
        /// An `ISwapChainPanelNative`.
        pub panel_native: *mut c_void,
    }
}
