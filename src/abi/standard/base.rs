//! Constants, strings, chains and the other types that the whole API shares.

use std::ffi::c_char;

use crate::abi::macros::{enums, structs};
use crate::abi::*;

/// A 32-bit boolean. Anything but zero is true.
pub type Bool = u32;

/// The integer behind every set of flags.
pub type Flags = u64;

/// The true `WGPUBool`.
pub const TRUE: Bool = 1;
/// The false `WGPUBool`.
pub const FALSE: Bool = 0;
/// As the layer count of a view: as many layers as its dimension implies.
pub const ARRAY_LAYER_COUNT_UNDEFINED: u32 = u32::MAX;
/// As `bytesPerRow` or `rowsPerImage`: the copy is too small to need this stride.
pub const COPY_STRIDE_UNDEFINED: u32 = u32::MAX;
/// As `depthClearValue`: not given. Any NaN means the same.
pub const DEPTH_CLEAR_VALUE_UNDEFINED: f32 = f32::NAN;
/// As `depthSlice`: the attachment is not a 3D view.
pub const DEPTH_SLICE_UNDEFINED: u32 = u32::MAX;
/// As a 32-bit limit in a request: the default will do.
pub const LIMIT_U32_UNDEFINED: u32 = u32::MAX;
/// As a 64-bit limit in a request: the default will do.
pub const LIMIT_U64_UNDEFINED: u64 = u64::MAX;
/// As the mip level count of a view: every level from the base on.
pub const MIP_LEVEL_COUNT_UNDEFINED: u32 = u32::MAX;
/// As the index of a pass timestamp: do not write this one.
pub const QUERY_SET_INDEX_UNDEFINED: u32 = u32::MAX;
/// As the length of a `WGPUStringView`: up to the first null byte.
pub const STRLEN: usize = usize::MAX;
/// As the size of a mapped range: all that follows the offset.
pub const WHOLE_MAP_SIZE: usize = usize::MAX;
/// As the size of a buffer range: all that follows the offset.
pub const WHOLE_SIZE: u64 = u64::MAX;

enums! {
    /// Whether a call that can fail at once did its work.
    pub enum Status {
        Success = 1,
        Error = 2,
    }

    /// A boolean that can be left unset.
    pub enum OptionalBool {
        False = 0,
        True = 1,
        Undefined = 2,
    }

    /// Identifies each struct in a chain.
    pub enum SType {
        ShaderSourceSPIRV = 1,
        ShaderSourceWGSL = 2,
        RenderPassMaxDrawCount = 3,
        SurfaceSourceMetalLayer = 4,
        SurfaceSourceWindowsHWND = 5,
        SurfaceSourceXlibWindow = 6,
        SurfaceSourceWaylandSurface = 7,
        SurfaceSourceAndroidNativeWindow = 8,
        SurfaceSourceXCBWindow = 9,
        SurfaceColorManagement = 10,
        RequestAdapterWebXROptions = 11,
        TextureComponentSwizzleDescriptor = 12,
        ExternalTextureBindingLayout = 13,
        ExternalTextureBindingEntry = 14,
        CompatibilityModeLimits = 15,
        TextureBindingViewDimension = 16,
        // wgpu-native
        DeviceExtras = 0x0003_0001,
        NativeLimits = 0x0003_0002,
        ShaderSourceGLSL = 0x0003_0003,
        InstanceExtras = 0x0003_0004,
        BindGroupEntryExtras = 0x0003_0005,
        BindGroupLayoutEntryExtras = 0x0003_0006,
        QuerySetDescriptorExtras = 0x0003_0007,
        SurfaceConfigurationExtras = 0x0003_0008,
        SurfaceSourceSwapChainPanel = 0x0003_0009,
        PrimitiveStateExtras = 0x0003_000A,
        SamplerDescriptorExtras = 0x0003_000B,
        // Dawn
        DawnCacheDeviceDescriptor = 0x0005_0007,
        DawnTogglesDescriptor = 0x0005_000A,
        AdapterPropertiesSubgroupMatrixConfigs = 0x0005_003B,
        // Daybreak
        DaybreakShaderSourceMap = 0x00DB_0001,
        DaybreakTextureBindingEntry = 0x00DB_0002,
        DaybreakCompilationHints = 0x00DB_0003,
    }
}

structs! {
    /// UTF-8 text, given as a pointer and a length. `{NULL, WGPU_STRLEN}` means no string, which most fields read as
    /// empty. Text that the library hands out has an explicit length and need not end in a null byte.
    pub struct StringView {
        pub data: Nullable<*const c_char>,
        /// A count of bytes, or `WGPU_STRLEN` if a null byte ends the text.
        pub length: usize = STRLEN,
    }

    /// The first member of every extension struct. It links the extension to a `nextInChain` list.
    pub struct ChainedStruct {
        pub next: *mut ChainedStruct,
        pub s_type: Raw<SType>,
    }
}

/// Any function of the API. Cast it to the matching `WGPUProc...` type to call it.
pub type Proc = Option<unsafe extern "C" fn()>;
