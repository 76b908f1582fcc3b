// The WebGPU API for C++17 and later. Source written for Dawn's webgpu_cpp.h compiles against it.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.
//
// An object is one counted reference, released by its destructor. A struct has the layout of its C twin, starts with
// the defaults of the INIT macro, and keeps alive the objects in its fields. A callback is anything callable, followed
// by any further arguments that it wants; it may take its message as a `const char*`.

#ifndef WEBGPU_CPP_H_
#define WEBGPU_CPP_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "daybreak.h"
#include "webgpu.h"

namespace wgpu {

// ---- Constants ----

/// As the layer count of a view: as many layers as its dimension implies.
inline constexpr uint32_t kArrayLayerCountUndefined = WGPU_ARRAY_LAYER_COUNT_UNDEFINED;
/// As `bytesPerRow` or `rowsPerImage`: the copy is too small to need this stride.
inline constexpr uint32_t kCopyStrideUndefined = WGPU_COPY_STRIDE_UNDEFINED;
/// As `depthClearValue`: not given. Any NaN means the same.
inline constexpr float kDepthClearValueUndefined = WGPU_DEPTH_CLEAR_VALUE_UNDEFINED;
/// As `depthSlice`: the attachment is not a 3D view.
inline constexpr uint32_t kDepthSliceUndefined = WGPU_DEPTH_SLICE_UNDEFINED;
/// As a 32-bit limit in a request: the default will do.
inline constexpr uint32_t kLimitU32Undefined = WGPU_LIMIT_U32_UNDEFINED;
/// As a 64-bit limit in a request: the default will do.
inline constexpr uint64_t kLimitU64Undefined = WGPU_LIMIT_U64_UNDEFINED;
/// As the mip level count of a view: every level from the base on.
inline constexpr uint32_t kMipLevelCountUndefined = WGPU_MIP_LEVEL_COUNT_UNDEFINED;
/// As the index of a pass timestamp: do not write this one.
inline constexpr uint32_t kQuerySetIndexUndefined = WGPU_QUERY_SET_INDEX_UNDEFINED;
/// As the length of a `WGPUStringView`: up to the first null byte.
inline constexpr size_t kStrlen = WGPU_STRLEN;
/// As the size of a mapped range: all that follows the offset.
inline constexpr size_t kWholeMapSize = WGPU_WHOLE_MAP_SIZE;
/// As the size of a buffer range: all that follows the offset.
inline constexpr uint64_t kWholeSize = WGPU_WHOLE_SIZE;

// ---- Enums ----

/// The kind of hardware behind an adapter.
enum class AdapterType : uint32_t {
    DiscreteGPU = WGPUAdapterType_DiscreteGPU,
    IntegratedGPU = WGPUAdapterType_IntegratedGPU,
    CPU = WGPUAdapterType_CPU,
    Unknown = WGPUAdapterType_Unknown,
};

/// The graphics API behind an adapter.
enum class BackendType : uint32_t {
    Undefined = WGPUBackendType_Undefined,
    /// Validates every call and executes nothing.
    Null = WGPUBackendType_Null,
    WebGPU = WGPUBackendType_WebGPU,
    D3D11 = WGPUBackendType_D3D11,
    D3D12 = WGPUBackendType_D3D12,
    Metal = WGPUBackendType_Metal,
    Vulkan = WGPUBackendType_Vulkan,
    OpenGL = WGPUBackendType_OpenGL,
    OpenGLES = WGPUBackendType_OpenGLES,
};

/// The baseline of features and limits that an adapter must meet.
enum class FeatureLevel : uint32_t {
    Undefined = WGPUFeatureLevel_Undefined,
    Compatibility = WGPUFeatureLevel_Compatibility,
    Core = WGPUFeatureLevel_Core,
};

/// Which GPU to favour on a machine that has several.
enum class PowerPreference : uint32_t {
    Undefined = WGPUPowerPreference_Undefined,
    LowPower = WGPUPowerPreference_LowPower,
    HighPerformance = WGPUPowerPreference_HighPerformance,
};

/// How `wgpuInstanceRequestAdapter` ended.
enum class RequestAdapterStatus : uint32_t {
    Success = WGPURequestAdapterStatus_Success,
    CallbackCancelled = WGPURequestAdapterStatus_CallbackCancelled,
    /// No adapter fits the options.
    Unavailable = WGPURequestAdapterStatus_Unavailable,
    Error = WGPURequestAdapterStatus_Error,
};

/// Whether a call that can fail at once did its work.
enum class Status : uint32_t {
    Success = WGPUStatus_Success,
    Error = WGPUStatus_Error,
};

/// Identifies each struct in a chain.
enum class SType : uint32_t {
    ShaderSourceSPIRV = WGPUSType_ShaderSourceSPIRV,
    ShaderSourceWGSL = WGPUSType_ShaderSourceWGSL,
    RenderPassMaxDrawCount = WGPUSType_RenderPassMaxDrawCount,
    SurfaceSourceMetalLayer = WGPUSType_SurfaceSourceMetalLayer,
    SurfaceSourceWindowsHWND = WGPUSType_SurfaceSourceWindowsHWND,
    SurfaceSourceXlibWindow = WGPUSType_SurfaceSourceXlibWindow,
    SurfaceSourceWaylandSurface = WGPUSType_SurfaceSourceWaylandSurface,
    SurfaceSourceAndroidNativeWindow = WGPUSType_SurfaceSourceAndroidNativeWindow,
    SurfaceSourceXCBWindow = WGPUSType_SurfaceSourceXCBWindow,
    SurfaceColorManagement = WGPUSType_SurfaceColorManagement,
    RequestAdapterWebXROptions = WGPUSType_RequestAdapterWebXROptions,
    TextureComponentSwizzleDescriptor = WGPUSType_TextureComponentSwizzleDescriptor,
    ExternalTextureBindingLayout = WGPUSType_ExternalTextureBindingLayout,
    ExternalTextureBindingEntry = WGPUSType_ExternalTextureBindingEntry,
    CompatibilityModeLimits = WGPUSType_CompatibilityModeLimits,
    TextureBindingViewDimension = WGPUSType_TextureBindingViewDimension,
    DawnCacheDeviceDescriptor = WGPUSType_DawnCacheDeviceDescriptor,
    DawnTogglesDescriptor = WGPUSType_DawnTogglesDescriptor,
    AdapterPropertiesSubgroupMatrixConfigs = WGPUSType_AdapterPropertiesSubgroupMatrixConfigs,
    DaybreakShaderSourceMap = WGPUSType_DaybreakShaderSourceMap,
    DaybreakTextureBindingEntry = WGPUSType_DaybreakTextureBindingEntry,
    DaybreakCompilationHints = WGPUSType_DaybreakCompilationHints,
};

/// How a shader accesses a bound buffer.
enum class BufferBindingType : uint32_t {
    /// The entry is not a buffer.
    BindingNotUsed = WGPUBufferBindingType_BindingNotUsed,
    /// Means `Uniform`.
    Undefined = WGPUBufferBindingType_Undefined,
    Uniform = WGPUBufferBindingType_Uniform,
    Storage = WGPUBufferBindingType_Storage,
    ReadOnlyStorage = WGPUBufferBindingType_ReadOnlyStorage,
};

/// The kind of sampler that a binding takes.
enum class SamplerBindingType : uint32_t {
    /// The entry is not a sampler.
    BindingNotUsed = WGPUSamplerBindingType_BindingNotUsed,
    /// Means `Filtering`.
    Undefined = WGPUSamplerBindingType_Undefined,
    Filtering = WGPUSamplerBindingType_Filtering,
    NonFiltering = WGPUSamplerBindingType_NonFiltering,
    Comparison = WGPUSamplerBindingType_Comparison,
};

/// What a shader gets when it samples a bound texture.
enum class TextureSampleType : uint32_t {
    /// The entry is not a sampled texture.
    BindingNotUsed = WGPUTextureSampleType_BindingNotUsed,
    /// Means `Float`.
    Undefined = WGPUTextureSampleType_Undefined,
    Float = WGPUTextureSampleType_Float,
    UnfilterableFloat = WGPUTextureSampleType_UnfilterableFloat,
    Depth = WGPUTextureSampleType_Depth,
    Sint = WGPUTextureSampleType_Sint,
    Uint = WGPUTextureSampleType_Uint,
};

/// How a shader accesses a storage texture.
enum class StorageTextureAccess : uint32_t {
    /// The entry is not a storage texture.
    BindingNotUsed = WGPUStorageTextureAccess_BindingNotUsed,
    /// Means `WriteOnly`.
    Undefined = WGPUStorageTextureAccess_Undefined,
    WriteOnly = WGPUStorageTextureAccess_WriteOnly,
    ReadOnly = WGPUStorageTextureAccess_ReadOnly,
    ReadWrite = WGPUStorageTextureAccess_ReadWrite,
};

/// Whether the CPU has access to a buffer.
enum class BufferMapState : uint32_t {
    Unmapped = WGPUBufferMapState_Unmapped,
    /// A `wgpuBufferMapAsync` has yet to complete.
    Pending = WGPUBufferMapState_Pending,
    Mapped = WGPUBufferMapState_Mapped,
};

/// How `wgpuBufferMapAsync` ended.
enum class MapAsyncStatus : uint32_t {
    Success = WGPUMapAsyncStatus_Success,
    CallbackCancelled = WGPUMapAsyncStatus_CallbackCancelled,
    Error = WGPUMapAsyncStatus_Error,
    /// The buffer was unmapped or destroyed first, or its device was lost.
    Aborted = WGPUMapAsyncStatus_Aborted,
};

/// What an attachment holds when a pass begins.
enum class LoadOp : uint32_t {
    Undefined = WGPULoadOp_Undefined,
    Load = WGPULoadOp_Load,
    Clear = WGPULoadOp_Clear,
};

/// Whether an attachment keeps its contents when a pass ends.
enum class StoreOp : uint32_t {
    Undefined = WGPUStoreOp_Undefined,
    Store = WGPUStoreOp_Store,
    Discard = WGPUStoreOp_Discard,
};

/// How `wgpuAdapterRequestDevice` ended.
enum class RequestDeviceStatus : uint32_t {
    Success = WGPURequestDeviceStatus_Success,
    CallbackCancelled = WGPURequestDeviceStatus_CallbackCancelled,
    Error = WGPURequestDeviceStatus_Error,
};

/// Why a device stopped working.
enum class DeviceLostReason : uint32_t {
    Unknown = WGPUDeviceLostReason_Unknown,
    /// The program destroyed it, or released its last reference.
    Destroyed = WGPUDeviceLostReason_Destroyed,
    CallbackCancelled = WGPUDeviceLostReason_CallbackCancelled,
    /// The request for it failed, so it never existed.
    FailedCreation = WGPUDeviceLostReason_FailedCreation,
};

/// How `wgpuQueueOnSubmittedWorkDone` ended.
enum class QueueWorkDoneStatus : uint32_t {
    Success = WGPUQueueWorkDoneStatus_Success,
    CallbackCancelled = WGPUQueueWorkDoneStatus_CallbackCancelled,
    Error = WGPUQueueWorkDoneStatus_Error,
};

/// The class of error that a scope captures.
enum class ErrorFilter : uint32_t {
    Validation = WGPUErrorFilter_Validation,
    OutOfMemory = WGPUErrorFilter_OutOfMemory,
    Internal = WGPUErrorFilter_Internal,
};

/// The class of a reported error.
enum class ErrorType : uint32_t {
    NoError = WGPUErrorType_NoError,
    Validation = WGPUErrorType_Validation,
    OutOfMemory = WGPUErrorType_OutOfMemory,
    Internal = WGPUErrorType_Internal,
    Unknown = WGPUErrorType_Unknown,
};

/// How `wgpuDevicePopErrorScope` ended.
enum class PopErrorScopeStatus : uint32_t {
    /// A scope was popped, whether or not it held an error.
    Success = WGPUPopErrorScopeStatus_Success,
    CallbackCancelled = WGPUPopErrorScopeStatus_CallbackCancelled,
    /// There was no scope to pop.
    Error = WGPUPopErrorScopeStatus_Error,
};

/// The channels of a texel and their encoding.
enum class TextureFormat : uint32_t {
    Undefined = WGPUTextureFormat_Undefined,
    R8Unorm = WGPUTextureFormat_R8Unorm,
    R8Snorm = WGPUTextureFormat_R8Snorm,
    R8Uint = WGPUTextureFormat_R8Uint,
    R8Sint = WGPUTextureFormat_R8Sint,
    R16Unorm = WGPUTextureFormat_R16Unorm,
    R16Snorm = WGPUTextureFormat_R16Snorm,
    R16Uint = WGPUTextureFormat_R16Uint,
    R16Sint = WGPUTextureFormat_R16Sint,
    R16Float = WGPUTextureFormat_R16Float,
    RG8Unorm = WGPUTextureFormat_RG8Unorm,
    RG8Snorm = WGPUTextureFormat_RG8Snorm,
    RG8Uint = WGPUTextureFormat_RG8Uint,
    RG8Sint = WGPUTextureFormat_RG8Sint,
    R32Float = WGPUTextureFormat_R32Float,
    R32Uint = WGPUTextureFormat_R32Uint,
    R32Sint = WGPUTextureFormat_R32Sint,
    RG16Unorm = WGPUTextureFormat_RG16Unorm,
    RG16Snorm = WGPUTextureFormat_RG16Snorm,
    RG16Uint = WGPUTextureFormat_RG16Uint,
    RG16Sint = WGPUTextureFormat_RG16Sint,
    RG16Float = WGPUTextureFormat_RG16Float,
    RGBA8Unorm = WGPUTextureFormat_RGBA8Unorm,
    RGBA8UnormSrgb = WGPUTextureFormat_RGBA8UnormSrgb,
    RGBA8Snorm = WGPUTextureFormat_RGBA8Snorm,
    RGBA8Uint = WGPUTextureFormat_RGBA8Uint,
    RGBA8Sint = WGPUTextureFormat_RGBA8Sint,
    BGRA8Unorm = WGPUTextureFormat_BGRA8Unorm,
    BGRA8UnormSrgb = WGPUTextureFormat_BGRA8UnormSrgb,
    RGB10A2Uint = WGPUTextureFormat_RGB10A2Uint,
    RGB10A2Unorm = WGPUTextureFormat_RGB10A2Unorm,
    RG11B10Ufloat = WGPUTextureFormat_RG11B10Ufloat,
    RGB9E5Ufloat = WGPUTextureFormat_RGB9E5Ufloat,
    RG32Float = WGPUTextureFormat_RG32Float,
    RG32Uint = WGPUTextureFormat_RG32Uint,
    RG32Sint = WGPUTextureFormat_RG32Sint,
    RGBA16Unorm = WGPUTextureFormat_RGBA16Unorm,
    RGBA16Snorm = WGPUTextureFormat_RGBA16Snorm,
    RGBA16Uint = WGPUTextureFormat_RGBA16Uint,
    RGBA16Sint = WGPUTextureFormat_RGBA16Sint,
    RGBA16Float = WGPUTextureFormat_RGBA16Float,
    RGBA32Float = WGPUTextureFormat_RGBA32Float,
    RGBA32Uint = WGPUTextureFormat_RGBA32Uint,
    RGBA32Sint = WGPUTextureFormat_RGBA32Sint,
    Stencil8 = WGPUTextureFormat_Stencil8,
    Depth16Unorm = WGPUTextureFormat_Depth16Unorm,
    Depth24Plus = WGPUTextureFormat_Depth24Plus,
    Depth24PlusStencil8 = WGPUTextureFormat_Depth24PlusStencil8,
    Depth32Float = WGPUTextureFormat_Depth32Float,
    Depth32FloatStencil8 = WGPUTextureFormat_Depth32FloatStencil8,
    BC1RGBAUnorm = WGPUTextureFormat_BC1RGBAUnorm,
    BC1RGBAUnormSrgb = WGPUTextureFormat_BC1RGBAUnormSrgb,
    BC2RGBAUnorm = WGPUTextureFormat_BC2RGBAUnorm,
    BC2RGBAUnormSrgb = WGPUTextureFormat_BC2RGBAUnormSrgb,
    BC3RGBAUnorm = WGPUTextureFormat_BC3RGBAUnorm,
    BC3RGBAUnormSrgb = WGPUTextureFormat_BC3RGBAUnormSrgb,
    BC4RUnorm = WGPUTextureFormat_BC4RUnorm,
    BC4RSnorm = WGPUTextureFormat_BC4RSnorm,
    BC5RGUnorm = WGPUTextureFormat_BC5RGUnorm,
    BC5RGSnorm = WGPUTextureFormat_BC5RGSnorm,
    BC6HRGBUfloat = WGPUTextureFormat_BC6HRGBUfloat,
    BC6HRGBFloat = WGPUTextureFormat_BC6HRGBFloat,
    BC7RGBAUnorm = WGPUTextureFormat_BC7RGBAUnorm,
    BC7RGBAUnormSrgb = WGPUTextureFormat_BC7RGBAUnormSrgb,
    ETC2RGB8Unorm = WGPUTextureFormat_ETC2RGB8Unorm,
    ETC2RGB8UnormSrgb = WGPUTextureFormat_ETC2RGB8UnormSrgb,
    ETC2RGB8A1Unorm = WGPUTextureFormat_ETC2RGB8A1Unorm,
    ETC2RGB8A1UnormSrgb = WGPUTextureFormat_ETC2RGB8A1UnormSrgb,
    ETC2RGBA8Unorm = WGPUTextureFormat_ETC2RGBA8Unorm,
    ETC2RGBA8UnormSrgb = WGPUTextureFormat_ETC2RGBA8UnormSrgb,
    EACR11Unorm = WGPUTextureFormat_EACR11Unorm,
    EACR11Snorm = WGPUTextureFormat_EACR11Snorm,
    EACRG11Unorm = WGPUTextureFormat_EACRG11Unorm,
    EACRG11Snorm = WGPUTextureFormat_EACRG11Snorm,
    ASTC4x4Unorm = WGPUTextureFormat_ASTC4x4Unorm,
    ASTC4x4UnormSrgb = WGPUTextureFormat_ASTC4x4UnormSrgb,
    ASTC5x4Unorm = WGPUTextureFormat_ASTC5x4Unorm,
    ASTC5x4UnormSrgb = WGPUTextureFormat_ASTC5x4UnormSrgb,
    ASTC5x5Unorm = WGPUTextureFormat_ASTC5x5Unorm,
    ASTC5x5UnormSrgb = WGPUTextureFormat_ASTC5x5UnormSrgb,
    ASTC6x5Unorm = WGPUTextureFormat_ASTC6x5Unorm,
    ASTC6x5UnormSrgb = WGPUTextureFormat_ASTC6x5UnormSrgb,
    ASTC6x6Unorm = WGPUTextureFormat_ASTC6x6Unorm,
    ASTC6x6UnormSrgb = WGPUTextureFormat_ASTC6x6UnormSrgb,
    ASTC8x5Unorm = WGPUTextureFormat_ASTC8x5Unorm,
    ASTC8x5UnormSrgb = WGPUTextureFormat_ASTC8x5UnormSrgb,
    ASTC8x6Unorm = WGPUTextureFormat_ASTC8x6Unorm,
    ASTC8x6UnormSrgb = WGPUTextureFormat_ASTC8x6UnormSrgb,
    ASTC8x8Unorm = WGPUTextureFormat_ASTC8x8Unorm,
    ASTC8x8UnormSrgb = WGPUTextureFormat_ASTC8x8UnormSrgb,
    ASTC10x5Unorm = WGPUTextureFormat_ASTC10x5Unorm,
    ASTC10x5UnormSrgb = WGPUTextureFormat_ASTC10x5UnormSrgb,
    ASTC10x6Unorm = WGPUTextureFormat_ASTC10x6Unorm,
    ASTC10x6UnormSrgb = WGPUTextureFormat_ASTC10x6UnormSrgb,
    ASTC10x8Unorm = WGPUTextureFormat_ASTC10x8Unorm,
    ASTC10x8UnormSrgb = WGPUTextureFormat_ASTC10x8UnormSrgb,
    ASTC10x10Unorm = WGPUTextureFormat_ASTC10x10Unorm,
    ASTC10x10UnormSrgb = WGPUTextureFormat_ASTC10x10UnormSrgb,
    ASTC12x10Unorm = WGPUTextureFormat_ASTC12x10Unorm,
    ASTC12x10UnormSrgb = WGPUTextureFormat_ASTC12x10UnormSrgb,
    ASTC12x12Unorm = WGPUTextureFormat_ASTC12x12Unorm,
    ASTC12x12UnormSrgb = WGPUTextureFormat_ASTC12x12UnormSrgb,
};

/// Where a callback is allowed to run. Each mode also allows what the ones before it do.
enum class CallbackMode : uint32_t {
    /// Inside a `wgpuInstanceWaitAny` that names its future.
    WaitAnyOnly = WGPUCallbackMode_WaitAnyOnly,
    /// Also inside `wgpuInstanceProcessEvents`.
    AllowProcessEvents = WGPUCallbackMode_AllowProcessEvents,
    /// On any thread, as soon as the result is ready.
    AllowSpontaneous = WGPUCallbackMode_AllowSpontaneous,
};

/// How `wgpuInstanceWaitAny` ended.
enum class WaitStatus : uint32_t {
    /// At least one future is complete.
    Success = WGPUWaitStatus_Success,
    TimedOut = WGPUWaitStatus_TimedOut,
    /// The arguments were invalid, as with a timeout on an instance without `TimedWaitAny`.
    Error = WGPUWaitStatus_Error,
};

/// Optional abilities of an instance.
enum class InstanceFeatureName : uint32_t {
    /// `wgpuInstanceWaitAny` accepts a timeout above zero.
    TimedWaitAny = WGPUInstanceFeatureName_TimedWaitAny,
    /// Shader modules can be made from SPIR-V.
    ShaderSourceSPIRV = WGPUInstanceFeatureName_ShaderSourceSPIRV,
    /// An adapter can give more than one device.
    MultipleDevicesPerAdapter = WGPUInstanceFeatureName_MultipleDevicesPerAdapter,
};

/// Optional abilities of an adapter. A device has only those that were asked for.
enum class FeatureName : uint32_t {
    CoreFeaturesAndLimits = WGPUFeatureName_CoreFeaturesAndLimits,
    DepthClipControl = WGPUFeatureName_DepthClipControl,
    Depth32FloatStencil8 = WGPUFeatureName_Depth32FloatStencil8,
    TextureCompressionBC = WGPUFeatureName_TextureCompressionBC,
    TextureCompressionBCSliced3D = WGPUFeatureName_TextureCompressionBCSliced3D,
    TextureCompressionETC2 = WGPUFeatureName_TextureCompressionETC2,
    TextureCompressionASTC = WGPUFeatureName_TextureCompressionASTC,
    TextureCompressionASTCSliced3D = WGPUFeatureName_TextureCompressionASTCSliced3D,
    TimestampQuery = WGPUFeatureName_TimestampQuery,
    IndirectFirstInstance = WGPUFeatureName_IndirectFirstInstance,
    ShaderF16 = WGPUFeatureName_ShaderF16,
    RG11B10UfloatRenderable = WGPUFeatureName_RG11B10UfloatRenderable,
    BGRA8UnormStorage = WGPUFeatureName_BGRA8UnormStorage,
    Float32Filterable = WGPUFeatureName_Float32Filterable,
    Float32Blendable = WGPUFeatureName_Float32Blendable,
    ClipDistances = WGPUFeatureName_ClipDistances,
    DualSourceBlending = WGPUFeatureName_DualSourceBlending,
    Subgroups = WGPUFeatureName_Subgroups,
    TextureFormatsTier1 = WGPUFeatureName_TextureFormatsTier1,
    TextureFormatsTier2 = WGPUFeatureName_TextureFormatsTier2,
    PrimitiveIndex = WGPUFeatureName_PrimitiveIndex,
    TextureComponentSwizzle = WGPUFeatureName_TextureComponentSwizzle,
    SubgroupSizeControl = WGPUFeatureName_SubgroupSizeControl,
    DawnInternalUsages = WGPUFeatureName_DawnInternalUsages,
    DawnMultiPlanarFormats = WGPUFeatureName_DawnMultiPlanarFormats,
    DawnNative = WGPUFeatureName_DawnNative,
    ChromiumExperimentalTimestampQueryInsidePasses = WGPUFeatureName_ChromiumExperimentalTimestampQueryInsidePasses,
    ImplicitDeviceSynchronization = WGPUFeatureName_ImplicitDeviceSynchronization,
    TransientAttachments = WGPUFeatureName_TransientAttachments,
    MSAARenderToSingleSampled = WGPUFeatureName_MSAARenderToSingleSampled,
    Unorm16TextureFormats = WGPUFeatureName_Unorm16TextureFormats,
    HostMappedPointer = WGPUFeatureName_HostMappedPointer,
    BufferMapExtendedUsages = WGPUFeatureName_BufferMapExtendedUsages,
    MultiDrawIndirect = WGPUFeatureName_MultiDrawIndirect,
    ChromiumExperimentalSubgroupMatrix = WGPUFeatureName_ChromiumExperimentalSubgroupMatrix,
    Unorm16FormatsForExternalTexture = WGPUFeatureName_Unorm16FormatsForExternalTexture,
    Unorm16Filterable = WGPUFeatureName_Unorm16Filterable,
};

/// What one side of a blend is multiplied by.
enum class BlendFactor : uint32_t {
    Undefined = WGPUBlendFactor_Undefined,
    Zero = WGPUBlendFactor_Zero,
    One = WGPUBlendFactor_One,
    Src = WGPUBlendFactor_Src,
    OneMinusSrc = WGPUBlendFactor_OneMinusSrc,
    SrcAlpha = WGPUBlendFactor_SrcAlpha,
    OneMinusSrcAlpha = WGPUBlendFactor_OneMinusSrcAlpha,
    Dst = WGPUBlendFactor_Dst,
    OneMinusDst = WGPUBlendFactor_OneMinusDst,
    DstAlpha = WGPUBlendFactor_DstAlpha,
    OneMinusDstAlpha = WGPUBlendFactor_OneMinusDstAlpha,
    SrcAlphaSaturated = WGPUBlendFactor_SrcAlphaSaturated,
    Constant = WGPUBlendFactor_Constant,
    OneMinusConstant = WGPUBlendFactor_OneMinusConstant,
    Src1 = WGPUBlendFactor_Src1,
    OneMinusSrc1 = WGPUBlendFactor_OneMinusSrc1,
    Src1Alpha = WGPUBlendFactor_Src1Alpha,
    OneMinusSrc1Alpha = WGPUBlendFactor_OneMinusSrc1Alpha,
};

/// How the two sides of a blend are combined.
enum class BlendOperation : uint32_t {
    Undefined = WGPUBlendOperation_Undefined,
    Add = WGPUBlendOperation_Add,
    Subtract = WGPUBlendOperation_Subtract,
    ReverseSubtract = WGPUBlendOperation_ReverseSubtract,
    Min = WGPUBlendOperation_Min,
    Max = WGPUBlendOperation_Max,
};

/// What happens to a stored stencil value.
enum class StencilOperation : uint32_t {
    Undefined = WGPUStencilOperation_Undefined,
    Keep = WGPUStencilOperation_Keep,
    Zero = WGPUStencilOperation_Zero,
    Replace = WGPUStencilOperation_Replace,
    Invert = WGPUStencilOperation_Invert,
    IncrementClamp = WGPUStencilOperation_IncrementClamp,
    DecrementClamp = WGPUStencilOperation_DecrementClamp,
    IncrementWrap = WGPUStencilOperation_IncrementWrap,
    DecrementWrap = WGPUStencilOperation_DecrementWrap,
};

/// How the asynchronous creation of a pipeline ended.
enum class CreatePipelineAsyncStatus : uint32_t {
    Success = WGPUCreatePipelineAsyncStatus_Success,
    CallbackCancelled = WGPUCreatePipelineAsyncStatus_CallbackCancelled,
    ValidationError = WGPUCreatePipelineAsyncStatus_ValidationError,
    InternalError = WGPUCreatePipelineAsyncStatus_InternalError,
};

/// What the queries of a set measure.
enum class QueryType : uint32_t {
    Occlusion = WGPUQueryType_Occlusion,
    Timestamp = WGPUQueryType_Timestamp,
};

/// What a sampler does with coordinates outside the texture.
enum class AddressMode : uint32_t {
    Undefined = WGPUAddressMode_Undefined,
    ClampToEdge = WGPUAddressMode_ClampToEdge,
    Repeat = WGPUAddressMode_Repeat,
    MirrorRepeat = WGPUAddressMode_MirrorRepeat,
};

/// How a sampler combines neighbouring texels.
enum class FilterMode : uint32_t {
    Undefined = WGPUFilterMode_Undefined,
    Nearest = WGPUFilterMode_Nearest,
    Linear = WGPUFilterMode_Linear,
};

/// How a sampler combines neighbouring mip levels.
enum class MipmapFilterMode : uint32_t {
    Undefined = WGPUMipmapFilterMode_Undefined,
    Nearest = WGPUMipmapFilterMode_Nearest,
    Linear = WGPUMipmapFilterMode_Linear,
};

/// The test applied to a new value and a stored one.
enum class CompareFunction : uint32_t {
    Undefined = WGPUCompareFunction_Undefined,
    Never = WGPUCompareFunction_Never,
    Less = WGPUCompareFunction_Less,
    Equal = WGPUCompareFunction_Equal,
    LessEqual = WGPUCompareFunction_LessEqual,
    Greater = WGPUCompareFunction_Greater,
    NotEqual = WGPUCompareFunction_NotEqual,
    GreaterEqual = WGPUCompareFunction_GreaterEqual,
    Always = WGPUCompareFunction_Always,
};

/// Additions to WGSL that a shader can name in a `requires` directive.
enum class WGSLLanguageFeatureName : uint32_t {
    ReadonlyAndReadwriteStorageTextures = WGPUWGSLLanguageFeatureName_ReadonlyAndReadwriteStorageTextures,
    Packed4x8IntegerDotProduct = WGPUWGSLLanguageFeatureName_Packed4x8IntegerDotProduct,
    UnrestrictedPointerParameters = WGPUWGSLLanguageFeatureName_UnrestrictedPointerParameters,
    PointerCompositeAccess = WGPUWGSLLanguageFeatureName_PointerCompositeAccess,
    UniformBufferStandardLayout = WGPUWGSLLanguageFeatureName_UniformBufferStandardLayout,
    SubgroupId = WGPUWGSLLanguageFeatureName_SubgroupId,
    TextureAndSamplerLet = WGPUWGSLLanguageFeatureName_TextureAndSamplerLet,
    SubgroupUniformity = WGPUWGSLLanguageFeatureName_SubgroupUniformity,
    TextureFormatsTier1 = WGPUWGSLLanguageFeatureName_TextureFormatsTier1,
    LinearIndexing = WGPUWGSLLanguageFeatureName_LinearIndexing,
    ImmediateAddressSpace = WGPUWGSLLanguageFeatureName_ImmediateAddressSpace,
};

/// How `wgpuShaderModuleGetCompilationInfo` ended.
enum class CompilationInfoRequestStatus : uint32_t {
    Success = WGPUCompilationInfoRequestStatus_Success,
    CallbackCancelled = WGPUCompilationInfoRequestStatus_CallbackCancelled,
};

/// The severity of a diagnostic.
enum class CompilationMessageType : uint32_t {
    Error = WGPUCompilationMessageType_Error,
    Warning = WGPUCompilationMessageType_Warning,
    Info = WGPUCompilationMessageType_Info,
};

/// When a presented frame reaches the screen.
enum class PresentMode : uint32_t {
    Undefined = WGPUPresentMode_Undefined,
    /// In order, one at each vertical blank. Every surface supports it.
    Fifo = WGPUPresentMode_Fifo,
    /// As `Fifo`, but a late frame is shown at once and may tear.
    FifoRelaxed = WGPUPresentMode_FifoRelaxed,
    /// At once; it may tear.
    Immediate = WGPUPresentMode_Immediate,
    /// At the next vertical blank, unless a newer frame replaces it.
    Mailbox = WGPUPresentMode_Mailbox,
};

/// How the window system treats the alpha channel of a frame.
enum class CompositeAlphaMode : uint32_t {
    /// The first mode that the surface lists.
    Auto = WGPUCompositeAlphaMode_Auto,
    Opaque = WGPUCompositeAlphaMode_Opaque,
    Premultiplied = WGPUCompositeAlphaMode_Premultiplied,
    Unpremultiplied = WGPUCompositeAlphaMode_Unpremultiplied,
    /// As set through the window system's own API.
    Inherit = WGPUCompositeAlphaMode_Inherit,
};

/// The color space in which frames are interpreted.
enum class PredefinedColorSpace : uint32_t {
    SRGB = WGPUPredefinedColorSpace_SRGB,
    DisplayP3 = WGPUPredefinedColorSpace_DisplayP3,
};

/// Whether colors beyond the standard range are clamped or shown.
enum class ToneMappingMode : uint32_t {
    Standard = WGPUToneMappingMode_Standard,
    Extended = WGPUToneMappingMode_Extended,
};

/// How `wgpuSurfaceGetCurrentTexture` ended. Only the first two come with a texture.
enum class SurfaceGetCurrentTextureStatus : uint32_t {
    SuccessOptimal = WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal,
    /// The frame is usable, but the surface would gain from being configured again.
    SuccessSuboptimal = WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal,
    Timeout = WGPUSurfaceGetCurrentTextureStatus_Timeout,
    /// The surface must be configured again, as after a resize.
    Outdated = WGPUSurfaceGetCurrentTextureStatus_Outdated,
    /// The surface must be created again.
    Lost = WGPUSurfaceGetCurrentTextureStatus_Lost,
    Error = WGPUSurfaceGetCurrentTextureStatus_Error,
};

/// How many axes a texture has.
enum class TextureDimension : uint32_t {
    Undefined = WGPUTextureDimension_Undefined,
    e1D = WGPUTextureDimension_1D,
    e2D = WGPUTextureDimension_2D,
    e3D = WGPUTextureDimension_3D,
};

/// The shape in which a shader sees a texture.
enum class TextureViewDimension : uint32_t {
    Undefined = WGPUTextureViewDimension_Undefined,
    e1D = WGPUTextureViewDimension_1D,
    e2D = WGPUTextureViewDimension_2D,
    e2DArray = WGPUTextureViewDimension_2DArray,
    Cube = WGPUTextureViewDimension_Cube,
    CubeArray = WGPUTextureViewDimension_CubeArray,
    e3D = WGPUTextureViewDimension_3D,
};

/// Which part of a depth-stencil texture is meant.
enum class TextureAspect : uint32_t {
    Undefined = WGPUTextureAspect_Undefined,
    All = WGPUTextureAspect_All,
    StencilOnly = WGPUTextureAspect_StencilOnly,
    DepthOnly = WGPUTextureAspect_DepthOnly,
};

/// The source of one channel of a swizzled view.
enum class ComponentSwizzle : uint32_t {
    Undefined = WGPUComponentSwizzle_Undefined,
    Zero = WGPUComponentSwizzle_Zero,
    One = WGPUComponentSwizzle_One,
    R = WGPUComponentSwizzle_R,
    G = WGPUComponentSwizzle_G,
    B = WGPUComponentSwizzle_B,
    A = WGPUComponentSwizzle_A,
};

/// The encoding of one vertex attribute.
enum class VertexFormat : uint32_t {
    Uint8 = WGPUVertexFormat_Uint8,
    Uint8x2 = WGPUVertexFormat_Uint8x2,
    Uint8x4 = WGPUVertexFormat_Uint8x4,
    Sint8 = WGPUVertexFormat_Sint8,
    Sint8x2 = WGPUVertexFormat_Sint8x2,
    Sint8x4 = WGPUVertexFormat_Sint8x4,
    Unorm8 = WGPUVertexFormat_Unorm8,
    Unorm8x2 = WGPUVertexFormat_Unorm8x2,
    Unorm8x4 = WGPUVertexFormat_Unorm8x4,
    Snorm8 = WGPUVertexFormat_Snorm8,
    Snorm8x2 = WGPUVertexFormat_Snorm8x2,
    Snorm8x4 = WGPUVertexFormat_Snorm8x4,
    Uint16 = WGPUVertexFormat_Uint16,
    Uint16x2 = WGPUVertexFormat_Uint16x2,
    Uint16x4 = WGPUVertexFormat_Uint16x4,
    Sint16 = WGPUVertexFormat_Sint16,
    Sint16x2 = WGPUVertexFormat_Sint16x2,
    Sint16x4 = WGPUVertexFormat_Sint16x4,
    Unorm16 = WGPUVertexFormat_Unorm16,
    Unorm16x2 = WGPUVertexFormat_Unorm16x2,
    Unorm16x4 = WGPUVertexFormat_Unorm16x4,
    Snorm16 = WGPUVertexFormat_Snorm16,
    Snorm16x2 = WGPUVertexFormat_Snorm16x2,
    Snorm16x4 = WGPUVertexFormat_Snorm16x4,
    Float16 = WGPUVertexFormat_Float16,
    Float16x2 = WGPUVertexFormat_Float16x2,
    Float16x4 = WGPUVertexFormat_Float16x4,
    Float32 = WGPUVertexFormat_Float32,
    Float32x2 = WGPUVertexFormat_Float32x2,
    Float32x3 = WGPUVertexFormat_Float32x3,
    Float32x4 = WGPUVertexFormat_Float32x4,
    Uint32 = WGPUVertexFormat_Uint32,
    Uint32x2 = WGPUVertexFormat_Uint32x2,
    Uint32x3 = WGPUVertexFormat_Uint32x3,
    Uint32x4 = WGPUVertexFormat_Uint32x4,
    Sint32 = WGPUVertexFormat_Sint32,
    Sint32x2 = WGPUVertexFormat_Sint32x2,
    Sint32x3 = WGPUVertexFormat_Sint32x3,
    Sint32x4 = WGPUVertexFormat_Sint32x4,
    Unorm10_10_10_2 = WGPUVertexFormat_Unorm10_10_10_2,
    Unorm8x4BGRA = WGPUVertexFormat_Unorm8x4BGRA,
};

/// Whether a buffer advances with each vertex or with each instance.
enum class VertexStepMode : uint32_t {
    Undefined = WGPUVertexStepMode_Undefined,
    Vertex = WGPUVertexStepMode_Vertex,
    Instance = WGPUVertexStepMode_Instance,
};

/// The width of an index.
enum class IndexFormat : uint32_t {
    Undefined = WGPUIndexFormat_Undefined,
    Uint16 = WGPUIndexFormat_Uint16,
    Uint32 = WGPUIndexFormat_Uint32,
};

/// How vertices join into primitives.
enum class PrimitiveTopology : uint32_t {
    Undefined = WGPUPrimitiveTopology_Undefined,
    PointList = WGPUPrimitiveTopology_PointList,
    LineList = WGPUPrimitiveTopology_LineList,
    LineStrip = WGPUPrimitiveTopology_LineStrip,
    TriangleList = WGPUPrimitiveTopology_TriangleList,
    TriangleStrip = WGPUPrimitiveTopology_TriangleStrip,
};

/// The winding that makes a triangle face the viewer.
enum class FrontFace : uint32_t {
    Undefined = WGPUFrontFace_Undefined,
    CCW = WGPUFrontFace_CCW,
    CW = WGPUFrontFace_CW,
};

/// Which triangles are dropped before rasterization.
enum class CullMode : uint32_t {
    Undefined = WGPUCullMode_Undefined,
    None = WGPUCullMode_None,
    Front = WGPUCullMode_Front,
    Back = WGPUCullMode_Back,
};

/// The type of the elements of a subgroup matrix.
enum class SubgroupMatrixComponentType : uint32_t {
    F32 = WGPUSubgroupMatrixComponentType_F32,
    F16 = WGPUSubgroupMatrixComponentType_F16,
    U32 = WGPUSubgroupMatrixComponentType_U32,
    I32 = WGPUSubgroupMatrixComponentType_I32,
    U8 = WGPUSubgroupMatrixComponentType_U8,
    I8 = WGPUSubgroupMatrixComponentType_I8,
};

/// How much a logged message matters.
enum class LoggingType : uint32_t {
    Verbose = WGPULoggingType_Verbose,
    Info = WGPULoggingType_Info,
    Warning = WGPULoggingType_Warning,
    Error = WGPULoggingType_Error,
};

/// How far the planes are turned, clockwise, before a shader sees them.
enum class ExternalTextureRotation : uint32_t {
    Rotate0Degrees = WGPUExternalTextureRotation_Rotate0Degrees,
    Rotate90Degrees = WGPUExternalTextureRotation_Rotate90Degrees,
    Rotate180Degrees = WGPUExternalTextureRotation_Rotate180Degrees,
    Rotate270Degrees = WGPUExternalTextureRotation_Rotate270Degrees,
};

// ---- Flags ----

namespace detail {

/// What a bit operator gives: a set of flags that can also serve as a condition.
template <typename E>
struct Bits {
    WGPUFlags bits;

    constexpr operator E() const { return static_cast<E>(bits); }
    constexpr operator bool() const { return bits != 0; }
    /// Without this, a cast to an integer would go by way of `bool`.
    template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
    explicit constexpr operator Integer() const { return static_cast<Integer>(bits); }
};

/// Has a `Type` only for flags and their `Bits`.
template <typename T> struct FlagsOf {};
template <typename E> struct FlagsOf<Bits<E>> { using Type = E; };

template <typename A, typename B = A, typename E = typename FlagsOf<A>::Type>
using Common = std::enable_if_t<std::is_same_v<E, typename FlagsOf<B>::Type>, Bits<E>>;

}  // namespace detail

template <typename A, typename B>
constexpr detail::Common<A, B> operator|(A a, B b) { return {static_cast<WGPUFlags>(a) | static_cast<WGPUFlags>(b)}; }
template <typename A, typename B>
constexpr detail::Common<A, B> operator&(A a, B b) { return {static_cast<WGPUFlags>(a) & static_cast<WGPUFlags>(b)}; }
template <typename A, typename B>
constexpr detail::Common<A, B> operator^(A a, B b) { return {static_cast<WGPUFlags>(a) ^ static_cast<WGPUFlags>(b)}; }
template <typename A>
constexpr detail::Common<A> operator~(A a) { return {~static_cast<WGPUFlags>(a)}; }

template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator|=(A& a, B b) { return a = a | b; }
template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator&=(A& a, B b) { return a = a & b; }
template <typename A, typename B, typename = detail::Common<A, B>>
constexpr A& operator^=(A& a, B b) { return a = a ^ b; }

template <typename A, typename = detail::Common<A>>
constexpr bool HasZeroOrOneBits(A a) { return (static_cast<WGPUFlags>(a) & (static_cast<WGPUFlags>(a) - 1)) == 0; }

/// A set of shader stages.
enum class ShaderStage : uint64_t {
    None = WGPUShaderStage_None,
    Vertex = WGPUShaderStage_Vertex,
    Fragment = WGPUShaderStage_Fragment,
    Compute = WGPUShaderStage_Compute,
};
template <> struct detail::FlagsOf<ShaderStage> { using Type = ShaderStage; };

/// The ways in which a buffer may be used.
enum class BufferUsage : uint64_t {
    None = WGPUBufferUsage_None,
    MapRead = WGPUBufferUsage_MapRead,
    MapWrite = WGPUBufferUsage_MapWrite,
    CopySrc = WGPUBufferUsage_CopySrc,
    CopyDst = WGPUBufferUsage_CopyDst,
    Index = WGPUBufferUsage_Index,
    Vertex = WGPUBufferUsage_Vertex,
    Uniform = WGPUBufferUsage_Uniform,
    Storage = WGPUBufferUsage_Storage,
    Indirect = WGPUBufferUsage_Indirect,
    QueryResolve = WGPUBufferUsage_QueryResolve,
};
template <> struct detail::FlagsOf<BufferUsage> { using Type = BufferUsage; };

/// The direction in which a buffer is mapped.
enum class MapMode : uint64_t {
    None = WGPUMapMode_None,
    Read = WGPUMapMode_Read,
    Write = WGPUMapMode_Write,
};
template <> struct detail::FlagsOf<MapMode> { using Type = MapMode; };

/// The channels of a color target that a pipeline writes.
enum class ColorWriteMask : uint64_t {
    None = WGPUColorWriteMask_None,
    Red = WGPUColorWriteMask_Red,
    Green = WGPUColorWriteMask_Green,
    Blue = WGPUColorWriteMask_Blue,
    Alpha = WGPUColorWriteMask_Alpha,
    All = WGPUColorWriteMask_All,
};
template <> struct detail::FlagsOf<ColorWriteMask> { using Type = ColorWriteMask; };

/// The ways in which a texture or a view may be used.
enum class TextureUsage : uint64_t {
    None = WGPUTextureUsage_None,
    CopySrc = WGPUTextureUsage_CopySrc,
    CopyDst = WGPUTextureUsage_CopyDst,
    TextureBinding = WGPUTextureUsage_TextureBinding,
    StorageBinding = WGPUTextureUsage_StorageBinding,
    RenderAttachment = WGPUTextureUsage_RenderAttachment,
    /// The contents never outlive a render pass, so they may need no memory.
    TransientAttachment = WGPUTextureUsage_TransientAttachment,
};
template <> struct detail::FlagsOf<TextureUsage> { using Type = TextureUsage; };

// ---- Scalars, strings and chains ----

using Proc = WGPUProc;

/// A `bool` of 32 bits.
class Bool {
  public:
    constexpr Bool() = default;
    template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
    constexpr Bool(Integer value) : value_(static_cast<bool>(value)) {}

    constexpr operator bool() const { return value_ != 0; }

  private:
    WGPUBool value_ = 0;
};

/// A `bool` that can be left unset.
class OptionalBool {
  public:
    static const OptionalBool False, True, Undefined;

    constexpr OptionalBool() = default;
    constexpr OptionalBool(WGPUOptionalBool value) : value_(value) {}
    constexpr OptionalBool(bool value) : value_(value ? WGPUOptionalBool_True : WGPUOptionalBool_False) {}
    constexpr OptionalBool(std::optional<bool> value) : OptionalBool(value ? OptionalBool(*value) : OptionalBool()) {}

    constexpr operator WGPUOptionalBool() const { return value_; }
    /// It would go by way of the enum, and make `Undefined` true.
    explicit operator bool() const = delete;
    constexpr operator std::optional<bool>() const {
        if (value_ == WGPUOptionalBool_Undefined) return std::nullopt;
        return value_ == WGPUOptionalBool_True;
    }

  private:
    WGPUOptionalBool value_ = WGPUOptionalBool_Undefined;
};

inline constexpr OptionalBool OptionalBool::False{WGPUOptionalBool_False};
inline constexpr OptionalBool OptionalBool::True{WGPUOptionalBool_True};
inline constexpr OptionalBool OptionalBool::Undefined{WGPUOptionalBool_Undefined};

/// A `Status` that is true on success.
struct ConvertibleStatus {
    constexpr ConvertibleStatus(Status value) : status(value) {}

    constexpr operator Status() const { return status; }
    constexpr operator bool() const { return status == Status::Success; }

    Status status;
};

/// UTF-8 text that belongs to someone else. By default it is undefined, which most fields read as empty.
struct StringView {
    constexpr StringView() = default;
    constexpr StringView(std::nullptr_t) {}
    constexpr StringView(std::nullopt_t) {}
    constexpr StringView(const char* text, size_t size = WGPU_STRLEN) : data(text), length(size) {}
    constexpr StringView(std::string_view text) : data(text.data()), length(text.size()) {}
    constexpr StringView(WGPUStringView text) : data(text.data), length(text.length) {}
    StringView(const std::string& text) : data(text.data()), length(text.size()) {}

    constexpr bool IsUndefined() const { return data == nullptr && length == WGPU_STRLEN; }

    constexpr operator WGPUStringView() const { return {data, length}; }
    constexpr operator std::string_view() const {
        if (data == nullptr) return {};
        return length == WGPU_STRLEN ? std::string_view(data) : std::string_view(data, length);
    }
    /// To any other type that is made from a pointer and a length.
    template <typename Text, typename = std::enable_if_t<std::is_constructible_v<Text, const char*, size_t>>,
              typename = std::enable_if_t<!std::is_same_v<Text, std::string_view>>>
    explicit operator Text() const {
        std::string_view text = *this;
        return Text(text.data(), text.size());
    }

    const char* data = nullptr;
    size_t length = WGPU_STRLEN;
};

/// The base of each struct that extends an input.
struct ChainedStruct {
    const ChainedStruct* nextInChain = nullptr;
    SType sType = {};
};

/// The base of each struct that extends an output.
struct ChainedStructOut {
    ChainedStructOut* nextInChain = nullptr;
    SType sType = {};
};

namespace detail {

/// C++ would put the first field of a derived struct in the padding at the end of its base, where C does not.
template <typename Field>
inline constexpr size_t kAfterChain = alignof(Field) > alignof(ChainedStruct) ? alignof(Field) : alignof(ChainedStruct);

template <typename Cpp, typename C>
inline constexpr bool kSameLayout = sizeof(Cpp) == sizeof(C) && alignof(Cpp) == alignof(C);

}  // namespace detail

// ---- Objects ----

/// One counted reference to an object, or null.
template <typename Derived, typename Handle>
class ObjectBase {
  public:
    ObjectBase() = default;
    ObjectBase(std::nullptr_t) {}
    /// Takes a new reference. The caller keeps its own; to hand that over, use `Acquire`.
    ObjectBase(Handle handle) : handle_(handle) {
        if (handle_) Derived::WGPUAddRef(handle_);
    }
    ObjectBase(const ObjectBase& other) : ObjectBase(other.handle_) {}
    ObjectBase(ObjectBase&& other) noexcept : handle_(other.MoveToCHandle()) {}
    ~ObjectBase() {
        if (handle_) Derived::WGPURelease(handle_);
    }

    ObjectBase& operator=(const ObjectBase& other) { return *this = ObjectBase(other); }
    ObjectBase& operator=(ObjectBase&& other) noexcept {
        // The old object goes last, since its release may run a callback that looks at this variable.
        ObjectBase old(std::move(other));
        std::swap(handle_, old.handle_);
        return *this;
    }

    /// Takes over the caller's reference.
    static Derived Acquire(Handle handle) {
        Derived object;
        object.handle_ = handle;
        return object;
    }

    /// The handle, borrowed.
    Handle Get() const { return handle_; }
    /// Gives the reference to the caller, and becomes null.
    Handle MoveToCHandle() { return std::exchange(handle_, nullptr); }

    explicit operator bool() const { return handle_ != nullptr; }
    friend bool operator==(const Derived& a, const Derived& b) { return a.Get() == b.Get(); }
    friend bool operator!=(const Derived& a, const Derived& b) { return a.Get() != b.Get(); }

  private:
    Handle handle_ = nullptr;
};

class Adapter;
class BindGroup;
class BindGroupLayout;
class Buffer;
class CommandBuffer;
class CommandEncoder;
class ComputePassEncoder;
class ComputePipeline;
class Device;
class ExternalTexture;
class Instance;
class PipelineLayout;
class QuerySet;
class Queue;
class RenderBundle;
class RenderBundleEncoder;
class RenderPassEncoder;
class RenderPipeline;
class Sampler;
class ShaderModule;
class Surface;
class Texture;
class TextureView;
struct RequestAdapterOptions;
struct AdapterInfo;
struct RequestAdapterWebXROptions;
struct BufferBindingLayout;
struct SamplerBindingLayout;
struct TextureBindingLayout;
struct StorageTextureBindingLayout;
struct BindGroupLayoutEntry;
struct BindGroupLayoutDescriptor;
struct BindGroupEntry;
struct BindGroupDescriptor;
struct PipelineLayoutDescriptor;
struct ExternalTextureBindingLayout;
struct ExternalTextureBindingEntry;
struct BufferDescriptor;
struct CommandEncoderDescriptor;
struct CommandBufferDescriptor;
struct TexelCopyBufferLayout;
struct TexelCopyBufferInfo;
struct Origin3D;
struct TexelCopyTextureInfo;
struct ComputePassDescriptor;
struct Color;
struct RenderPassColorAttachment;
struct RenderPassDepthStencilAttachment;
struct RenderPassDescriptor;
struct RenderBundleEncoderDescriptor;
struct RenderBundleDescriptor;
struct RenderPassMaxDrawCount;
struct QueueDescriptor;
struct DeviceDescriptor;
struct Future;
struct FutureWaitInfo;
struct InstanceDescriptor;
struct InstanceLimits;
struct SupportedInstanceFeatures;
struct SupportedFeatures;
struct Limits;
struct CompatibilityModeLimits;
struct BlendComponent;
struct BlendState;
struct ColorTargetState;
struct StencilFaceState;
struct DepthStencilState;
struct MultisampleState;
struct ConstantEntry;
struct ComputeState;
struct ComputePipelineDescriptor;
struct VertexState;
struct FragmentState;
struct PrimitiveState;
struct RenderPipelineDescriptor;
struct QuerySetDescriptor;
struct PassTimestampWrites;
struct SamplerDescriptor;
struct SupportedWGSLLanguageFeatures;
struct ShaderModuleDescriptor;
struct CompilationMessage;
struct CompilationInfo;
struct ShaderSourceWGSL;
struct ShaderSourceSPIRV;
struct SurfaceDescriptor;
struct SurfaceCapabilities;
struct SurfaceConfiguration;
struct SurfaceTexture;
struct SurfaceColorManagement;
struct SurfaceSourceAndroidNativeWindow;
struct SurfaceSourceMetalLayer;
struct SurfaceSourceWaylandSurface;
struct SurfaceSourceWindowsHWND;
struct SurfaceSourceXCBWindow;
struct SurfaceSourceXlibWindow;
struct Extent3D;
struct TextureDescriptor;
struct TextureViewDescriptor;
struct TextureComponentSwizzle;
struct TextureBindingViewDimension;
struct TextureComponentSwizzleDescriptor;
struct VertexAttribute;
struct VertexBufferLayout;
struct SubgroupMatrixConfig;
struct AdapterPropertiesSubgroupMatrixConfigs;
struct DawnTogglesDescriptor;
struct DawnCacheDeviceDescriptor;
struct Origin2D;
struct Extent2D;
struct ExternalTextureDescriptor;
struct DaybreakCompilationHint;
struct DaybreakShaderSourceMap;
struct DaybreakTextureBindingEntry;
struct DaybreakCompilationHints;

/// One GPU as one backend sees it; the source of devices.
class Adapter : public ObjectBase<Adapter, WGPUAdapter> {
  public:
    using ObjectBase::ObjectBase;

    inline Device CreateDevice(const DeviceDescriptor* descriptor = nullptr) const;
    inline void GetFeatures(SupportedFeatures* features) const;
    inline ConvertibleStatus GetInfo(AdapterInfo* info) const;
    inline Instance GetInstance() const;
    /// Writes the best limits that a device can ask for. Fails if the chain of `limits` is invalid.
    inline ConvertibleStatus GetLimits(Limits* limits) const;
    /// Tells whether a device can ask for `feature`.
    inline Bool HasFeature(FeatureName feature) const;
    /// Opens a device and passes it to the callback.
    template <typename F, typename... T>
    Future RequestDevice(const DeviceDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUAdapter handle) { wgpuAdapterAddRef(handle); }
    static void WGPURelease(WGPUAdapter handle) { wgpuAdapterRelease(handle); }
};

/// Resources that are bound together for shaders to use.
class BindGroup : public ObjectBase<BindGroup, WGPUBindGroup> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the bind group in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUBindGroup handle) { wgpuBindGroupAddRef(handle); }
    static void WGPURelease(WGPUBindGroup handle) { wgpuBindGroupRelease(handle); }
};

/// The bindings that a bind group must supply.
class BindGroupLayout : public ObjectBase<BindGroupLayout, WGPUBindGroupLayout> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the bind group layout in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUBindGroupLayout handle) { wgpuBindGroupLayoutAddRef(handle); }
    static void WGPURelease(WGPUBindGroupLayout handle) { wgpuBindGroupLayoutRelease(handle); }
};

/// A linear block of GPU memory.
class Buffer : public ObjectBase<Buffer, WGPUBuffer> {
  public:
    using ObjectBase::ObjectBase;

    /// Unmaps the buffer, and frees its memory once submitted work is done with it. The handle still needs a release.
    inline void Destroy() const;
    /// Returns a read-only pointer into the mapping, good until the buffer is unmapped, or null if the range is invalid.
    inline const void* GetConstMappedRange(size_t offset = 0, size_t size = kWholeMapSize) const;
    /// Tells whether the buffer is mapped, unmapped or waiting to be mapped.
    inline BufferMapState GetMapState() const;
    /// Returns a writable pointer into the mapping, good until the buffer is unmapped. Returns null if the range is invalid
    /// or the buffer is not mapped for writing.
    inline void* GetMappedRange(size_t offset = 0, size_t size = kWholeMapSize) const;
    /// Returns the size in bytes with which the buffer was created.
    inline uint64_t GetSize() const;
    /// Returns the usage with which the buffer was created.
    inline BufferUsage GetUsage() const;
    /// Maps a range once the GPU is done with the buffer. `offset` must be a multiple of 8, and `size` a multiple of 4 or
    /// `WGPU_WHOLE_MAP_SIZE`.
    template <typename F, typename... T>
    Future MapAsync(MapMode mode, size_t offset, size_t size, CallbackMode callbackMode, F callback, T... userdata) const;
    /// Copies `size` bytes from the mapping to `data`. Fails, copying nothing, if the range is not mapped.
    inline ConvertibleStatus ReadMappedRange(size_t offset, void* data, size_t size) const;
    /// Names the buffer in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Hands the buffer back to the GPU. Pointers into the mapping become invalid, and a pending map is aborted.
    inline void Unmap() const;
    /// Copies `size` bytes from `data` to the mapping. Fails, copying nothing, if the range is not mapped for writing.
    inline ConvertibleStatus WriteMappedRange(size_t offset, const void* data, size_t size) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUBuffer handle) { wgpuBufferAddRef(handle); }
    static void WGPURelease(WGPUBuffer handle) { wgpuBufferRelease(handle); }
};

/// Finished commands, which can be submitted once.
class CommandBuffer : public ObjectBase<CommandBuffer, WGPUCommandBuffer> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the command buffer in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUCommandBuffer handle) { wgpuCommandBufferAddRef(handle); }
    static void WGPURelease(WGPUCommandBuffer handle) { wgpuCommandBufferRelease(handle); }
};

/// Records copies and passes into a command buffer. One thread may use it at a time.
class CommandEncoder : public ObjectBase<CommandEncoder, WGPUCommandEncoder> {
  public:
    using ObjectBase::ObjectBase;

    /// Begins a compute pass, which the caller must end and release. The encoder is locked until the pass ends.
    inline ComputePassEncoder BeginComputePass(const ComputePassDescriptor* descriptor = nullptr) const;
    /// Begins a render pass, which the caller must end and release. The encoder is locked until the pass ends.
    inline RenderPassEncoder BeginRenderPass(const RenderPassDescriptor* descriptor) const;
    /// Fills a range of a buffer with zeros. `size` may be `WGPU_WHOLE_SIZE`.
    inline void ClearBuffer(const Buffer& buffer, uint64_t offset = 0, uint64_t size = kWholeSize) const;
    /// Copies bytes from one buffer to another. The offsets and the size must be multiples of 4.
    inline void CopyBufferToBuffer(const Buffer& source, uint64_t sourceOffset, const Buffer& destination, uint64_t destinationOffset, uint64_t size) const;
    /// Copies texels from a buffer to a texture. `bytesPerRow` must be a multiple of 256.
    inline void CopyBufferToTexture(const TexelCopyBufferInfo* source, const TexelCopyTextureInfo* destination, const Extent3D* copySize) const;
    /// Copies texels from a texture to a buffer. `bytesPerRow` must be a multiple of 256.
    inline void CopyTextureToBuffer(const TexelCopyTextureInfo* source, const TexelCopyBufferInfo* destination, const Extent3D* copySize) const;
    /// Copies texels between textures whose formats differ at most in being sRGB.
    inline void CopyTextureToTexture(const TexelCopyTextureInfo* source, const TexelCopyTextureInfo* destination, const Extent3D* copySize) const;
    inline CommandBuffer Finish(const CommandBufferDescriptor* descriptor = nullptr) const;
    /// Makes the encoder invalid, with this message as its error.
    inline void InjectValidationError(StringView message) const;
    /// Marks this point among the commands, for graphics debuggers.
    inline void InsertDebugMarker(StringView markerLabel) const;
    /// Closes the innermost debug group.
    inline void PopDebugGroup() const;
    /// Opens a named group of commands, for error messages and graphics debuggers.
    inline void PushDebugGroup(StringView groupLabel) const;
    /// Writes the results of queries to a buffer, as 64-bit integers. `destinationOffset` must be a multiple of 256.
    inline void ResolveQuerySet(const QuerySet& querySet, uint32_t firstQuery, uint32_t queryCount, const Buffer& destination, uint64_t destinationOffset) const;
    /// Names the command encoder in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Writes to a buffer at this point among the commands. `data` is copied before the call returns.
    inline void WriteBuffer(const Buffer& buffer, uint64_t bufferOffset, const void* data, size_t size) const;
    /// Writes the GPU's clock to a query when execution gets here.
    inline void WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUCommandEncoder handle) { wgpuCommandEncoderAddRef(handle); }
    static void WGPURelease(WGPUCommandEncoder handle) { wgpuCommandEncoderRelease(handle); }
};

/// Records the dispatches of a compute pass. One thread may use it at a time.
class ComputePassEncoder : public ObjectBase<ComputePassEncoder, WGPUComputePassEncoder> {
  public:
    using ObjectBase::ObjectBase;

    /// Runs the current pipeline over a grid of workgroups.
    inline void DispatchWorkgroups(uint32_t workgroupCountX, uint32_t workgroupCountY = 1, uint32_t workgroupCountZ = 1) const;
    /// Runs the current pipeline over a grid whose size is read from a buffer, as three 32-bit counts.
    inline void DispatchWorkgroupsIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const;
    /// Ends the pass and unlocks its command encoder. The handle still needs a release.
    inline void End() const;
    /// Marks this point among the commands, for graphics debuggers.
    inline void InsertDebugMarker(StringView markerLabel) const;
    /// Closes the innermost debug group.
    inline void PopDebugGroup() const;
    /// Opens a named group of commands, for error messages and graphics debuggers.
    inline void PushDebugGroup(StringView groupLabel) const;
    /// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
    inline void SetBindGroup(uint32_t groupIndex, const BindGroup& group = nullptr, size_t dynamicOffsetCount = 0, const uint32_t* dynamicOffsets = nullptr) const;
    /// Copies `size` bytes into the immediate data that later commands give to their shaders.
    inline void SetImmediates(uint32_t offset, const void* data, size_t size) const;
    /// Names the compute pass encoder in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Chooses the pipeline for later dispatches.
    inline void SetPipeline(const ComputePipeline& pipeline) const;
    /// Writes a timestamp between dispatches. It needs the feature for timestamps inside passes.
    inline void WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUComputePassEncoder handle) { wgpuComputePassEncoderAddRef(handle); }
    static void WGPURelease(WGPUComputePassEncoder handle) { wgpuComputePassEncoderRelease(handle); }
};

/// A compiled compute shader and its layout.
class ComputePipeline : public ObjectBase<ComputePipeline, WGPUComputePipeline> {
  public:
    using ObjectBase::ObjectBase;

    inline BindGroupLayout GetBindGroupLayout(uint32_t groupIndex) const;
    /// Names the compute pipeline in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUComputePipeline handle) { wgpuComputePipelineAddRef(handle); }
    static void WGPURelease(WGPUComputePipeline handle) { wgpuComputePipelineRelease(handle); }
};

/// A connection to an adapter, through which resources are created.
class Device : public ObjectBase<Device, WGPUDevice> {
  public:
    using ObjectBase::ObjectBase;

    inline BindGroup CreateBindGroup(const BindGroupDescriptor* descriptor) const;
    inline BindGroupLayout CreateBindGroupLayout(const BindGroupLayoutDescriptor* descriptor) const;
    inline Buffer CreateBuffer(const BufferDescriptor* descriptor) const;
    inline CommandEncoder CreateCommandEncoder(const CommandEncoderDescriptor* descriptor = nullptr) const;
    inline ComputePipeline CreateComputePipeline(const ComputePipelineDescriptor* descriptor) const;
    /// Compiles a compute pipeline in the background. A failure goes to the callback, and not to the error scopes.
    template <typename F, typename... T>
    Future CreateComputePipelineAsync(const ComputePipelineDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const;
    /// Creates an invalid buffer without raising an error. It can be mapped at creation; if that fails, this returns null.
    inline Buffer CreateErrorBuffer(const BufferDescriptor* descriptor) const;
    /// Creates an invalid compute pipeline without raising an error.
    inline ComputePipeline CreateErrorComputePipeline(StringView label) const;
    /// Creates an invalid external texture without raising an error.
    inline ExternalTexture CreateErrorExternalTexture() const;
    /// Creates an invalid render pipeline without raising an error.
    inline RenderPipeline CreateErrorRenderPipeline(StringView label) const;
    /// Creates an invalid shader module whose compilation info has this message, and raises it as a validation error.
    inline ShaderModule CreateErrorShaderModule(const ShaderModuleDescriptor* descriptor, StringView errorMessage) const;
    /// Creates an invalid texture without raising an error.
    inline Texture CreateErrorTexture(const TextureDescriptor* descriptor) const;
    inline ExternalTexture CreateExternalTexture(const ExternalTextureDescriptor* externalTextureDescriptor) const;
    inline PipelineLayout CreatePipelineLayout(const PipelineLayoutDescriptor* descriptor) const;
    inline QuerySet CreateQuerySet(const QuerySetDescriptor* descriptor) const;
    inline RenderBundleEncoder CreateRenderBundleEncoder(const RenderBundleEncoderDescriptor* descriptor) const;
    inline RenderPipeline CreateRenderPipeline(const RenderPipelineDescriptor* descriptor) const;
    /// Compiles a render pipeline in the background. A failure goes to the callback, and not to the error scopes.
    template <typename F, typename... T>
    Future CreateRenderPipelineAsync(const RenderPipelineDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const;
    inline Sampler CreateSampler(const SamplerDescriptor* descriptor = nullptr) const;
    inline ShaderModule CreateShaderModule(const ShaderModuleDescriptor* descriptor) const;
    inline Texture CreateTexture(const TextureDescriptor* descriptor) const;
    /// Loses the device on purpose and unmaps its buffers. The handle still needs a release.
    inline void Destroy() const;
    /// Loses the device, with this reason and message.
    inline void ForceLoss(DeviceLostReason type, StringView message) const;
    inline Adapter GetAdapter() const;
    inline ConvertibleStatus GetAdapterInfo(AdapterInfo* adapterInfo) const;
    inline void GetFeatures(SupportedFeatures* features) const;
    /// Writes the limits that the device enforces. Fails if the chain of `limits` is invalid.
    inline ConvertibleStatus GetLimits(Limits* limits) const;
    /// Returns the future that completes when the device is lost.
    inline Future GetLostFuture() const;
    inline Queue GetQueue() const;
    /// Tells whether the device has `feature`.
    inline Bool HasFeature(FeatureName feature) const;
    /// Raises an error of type `Validation`, `OutOfMemory` or `Internal` on the device.
    inline void InjectError(ErrorType type, StringView message) const;
    /// Closes the calling thread's innermost error scope, and passes what it captured to the callback.
    template <typename F, typename... T>
    Future PopErrorScope(CallbackMode callbackMode, F callback, T... userdata) const;
    /// Opens a scope that captures the calling thread's errors of one class.
    inline void PushErrorScope(ErrorFilter filter) const;
    /// Names the device in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Sends the device's warnings, such as those about shaders, to a callback in place of the log. Null undoes that.
    template <typename F, typename... T>
    void SetLoggingCallback(F callback, T... userdata) const;
    /// Submits pending writes, and runs the callbacks that are ready and whose mode allows it. It does not wait.
    inline void Tick() const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUDevice handle) { wgpuDeviceAddRef(handle); }
    static void WGPURelease(WGPUDevice handle) { wgpuDeviceRelease(handle); }
};

/// An image from outside the API, such as a video frame. The standard has no way to create one.
class ExternalTexture : public ObjectBase<ExternalTexture, WGPUExternalTexture> {
  public:
    using ObjectBase::ObjectBase;

    /// Bars the external texture from later submissions. Its planes stay as they are, and the handle still needs a release.
    inline void Destroy() const;
    /// Bars the external texture from submissions until it is refreshed.
    inline void Expire() const;
    /// Makes an external texture that has expired usable again.
    inline void Refresh() const;
    /// Names the external texture in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUExternalTexture handle) { wgpuExternalTextureAddRef(handle); }
    static void WGPURelease(WGPUExternalTexture handle) { wgpuExternalTextureRelease(handle); }
};

/// The root object: it finds adapters, creates surfaces and delivers callbacks.
class Instance : public ObjectBase<Instance, WGPUInstance> {
  public:
    using ObjectBase::ObjectBase;

    inline Surface CreateSurface(const SurfaceDescriptor* descriptor) const;
    inline void GetWGSLLanguageFeatures(SupportedWGSLLanguageFeatures* features) const;
    /// Tells whether shaders can use a WGSL language feature.
    inline Bool HasWGSLLanguageFeature(WGSLLanguageFeatureName feature) const;
    /// Runs the callbacks that are ready and whose mode allows it. It does not wait for the GPU.
    inline void ProcessEvents() const;
    /// Picks the adapter that best fits `options` and passes it to the callback.
    template <typename F, typename... T>
    Future RequestAdapter(const RequestAdapterOptions* options, CallbackMode callbackMode, F callback, T... userdata) const;
    /// Waits until one of the futures is complete or the time is up, and runs the callbacks of those that are. A timeout of
    /// 0 only polls; any other needs the `TimedWaitAny` feature.
    inline WaitStatus WaitAny(size_t futureCount, FutureWaitInfo* futures, uint64_t timeoutNS) const;
    /// Waits for one future.
    inline WaitStatus WaitAny(Future future, uint64_t timeoutNS) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUInstance handle) { wgpuInstanceAddRef(handle); }
    static void WGPURelease(WGPUInstance handle) { wgpuInstanceRelease(handle); }
};

/// The bind group layouts and immediate data that a pipeline expects.
class PipelineLayout : public ObjectBase<PipelineLayout, WGPUPipelineLayout> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the pipeline layout in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUPipelineLayout handle) { wgpuPipelineLayoutAddRef(handle); }
    static void WGPURelease(WGPUPipelineLayout handle) { wgpuPipelineLayoutRelease(handle); }
};

/// Slots that receive occlusion results or timestamps.
class QuerySet : public ObjectBase<QuerySet, WGPUQuerySet> {
  public:
    using ObjectBase::ObjectBase;

    /// Frees the queries once submitted work is done with them. The handle still needs a release.
    inline void Destroy() const;
    /// Returns the number of queries in the set.
    inline uint32_t GetCount() const;
    /// Returns what the set's queries measure.
    inline QueryType GetType() const;
    /// Names the query set in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUQuerySet handle) { wgpuQuerySetAddRef(handle); }
    static void WGPURelease(WGPUQuerySet handle) { wgpuQuerySetRelease(handle); }
};

/// Runs command buffers and uploads in order.
class Queue : public ObjectBase<Queue, WGPUQueue> {
  public:
    using ObjectBase::ObjectBase;

    /// Runs the callback once the GPU has finished everything submitted so far.
    template <typename F, typename... T>
    Future OnSubmittedWorkDone(CallbackMode callbackMode, F callback, T... userdata) const;
    /// Names the queue in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Runs command buffers in order. They cannot be submitted again, and the caller must still release them.
    inline void Submit(size_t commandCount, const CommandBuffer* commands) const;
    /// Writes to a buffer, ahead of later submissions. `data` is copied before the call returns. The offset and the size
    /// must be multiples of 4.
    inline void WriteBuffer(const Buffer& buffer, uint64_t bufferOffset, const void* data, size_t size) const;
    /// Writes to a texture, ahead of later submissions. `data` is copied before the call returns, and its rows need no
    /// alignment.
    inline void WriteTexture(const TexelCopyTextureInfo* destination, const void* data, size_t dataSize, const TexelCopyBufferLayout* dataLayout, const Extent3D* writeSize) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUQueue handle) { wgpuQueueAddRef(handle); }
    static void WGPURelease(WGPUQueue handle) { wgpuQueueRelease(handle); }
};

/// Draws that are recorded once and replayed in any compatible render pass.
class RenderBundle : public ObjectBase<RenderBundle, WGPURenderBundle> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the render bundle in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPURenderBundle handle) { wgpuRenderBundleAddRef(handle); }
    static void WGPURelease(WGPURenderBundle handle) { wgpuRenderBundleRelease(handle); }
};

/// Records a render bundle. One thread may use it at a time.
class RenderBundleEncoder : public ObjectBase<RenderBundleEncoder, WGPURenderBundleEncoder> {
  public:
    using ObjectBase::ObjectBase;

    /// Draws a run of vertices.
    inline void Draw(uint32_t vertexCount, uint32_t instanceCount = 1, uint32_t firstVertex = 0, uint32_t firstInstance = 0) const;
    /// Draws the vertices named by a run of the index buffer.
    inline void DrawIndexed(uint32_t indexCount, uint32_t instanceCount = 1, uint32_t firstIndex = 0, int32_t baseVertex = 0, uint32_t firstInstance = 0) const;
    /// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
    inline void DrawIndexedIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const;
    /// Makes a draw whose four 32-bit arguments are read from a buffer.
    inline void DrawIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const;
    inline RenderBundle Finish(const RenderBundleDescriptor* descriptor = nullptr) const;
    /// Marks this point among the commands, for graphics debuggers.
    inline void InsertDebugMarker(StringView markerLabel) const;
    /// Closes the innermost debug group.
    inline void PopDebugGroup() const;
    /// Opens a named group of commands, for error messages and graphics debuggers.
    inline void PushDebugGroup(StringView groupLabel) const;
    /// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
    inline void SetBindGroup(uint32_t groupIndex, const BindGroup& group = nullptr, size_t dynamicOffsetCount = 0, const uint32_t* dynamicOffsets = nullptr) const;
    /// Copies `size` bytes into the immediate data that later commands give to their shaders.
    inline void SetImmediates(uint32_t offset, const void* data, size_t size) const;
    /// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
    inline void SetIndexBuffer(const Buffer& buffer, IndexFormat format, uint64_t offset = 0, uint64_t size = kWholeSize) const;
    /// Names the render bundle encoder in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Chooses the pipeline for later draws.
    inline void SetPipeline(const RenderPipeline& pipeline) const;
    /// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
    inline void SetVertexBuffer(uint32_t slot, const Buffer& buffer = nullptr, uint64_t offset = 0, uint64_t size = kWholeSize) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPURenderBundleEncoder handle) { wgpuRenderBundleEncoderAddRef(handle); }
    static void WGPURelease(WGPURenderBundleEncoder handle) { wgpuRenderBundleEncoderRelease(handle); }
};

/// Records the draws of a render pass. One thread may use it at a time.
class RenderPassEncoder : public ObjectBase<RenderPassEncoder, WGPURenderPassEncoder> {
  public:
    using ObjectBase::ObjectBase;

    /// Starts noting, in one query of the pass's occlusion set, whether any sample passes the fragment tests.
    inline void BeginOcclusionQuery(uint32_t queryIndex) const;
    /// Draws a run of vertices.
    inline void Draw(uint32_t vertexCount, uint32_t instanceCount = 1, uint32_t firstVertex = 0, uint32_t firstInstance = 0) const;
    /// Draws the vertices named by a run of the index buffer.
    inline void DrawIndexed(uint32_t indexCount, uint32_t instanceCount = 1, uint32_t firstIndex = 0, int32_t baseVertex = 0, uint32_t firstInstance = 0) const;
    /// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
    inline void DrawIndexedIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const;
    /// Makes a draw whose four 32-bit arguments are read from a buffer.
    inline void DrawIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const;
    /// Ends the pass and unlocks its command encoder. The handle still needs a release.
    inline void End() const;
    /// Ends the open occlusion query.
    inline void EndOcclusionQuery() const;
    /// Replays bundles in order. Afterwards the pass has no pipeline, bind groups, vertex buffers or index buffer set.
    inline void ExecuteBundles(size_t bundleCount, const RenderBundle* bundles) const;
    /// Marks this point among the commands, for graphics debuggers.
    inline void InsertDebugMarker(StringView markerLabel) const;
    /// Closes the innermost debug group.
    inline void PopDebugGroup() const;
    /// Opens a named group of commands, for error messages and graphics debuggers.
    inline void PushDebugGroup(StringView groupLabel) const;
    /// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
    inline void SetBindGroup(uint32_t groupIndex, const BindGroup& group = nullptr, size_t dynamicOffsetCount = 0, const uint32_t* dynamicOffsets = nullptr) const;
    /// Sets the color behind the `Constant` and `OneMinusConstant` blend factors.
    inline void SetBlendConstant(const Color* color) const;
    /// Copies `size` bytes into the immediate data that later commands give to their shaders.
    inline void SetImmediates(uint32_t offset, const void* data, size_t size) const;
    /// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
    inline void SetIndexBuffer(const Buffer& buffer, IndexFormat format, uint64_t offset = 0, uint64_t size = kWholeSize) const;
    /// Names the render pass encoder in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Chooses the pipeline for later draws.
    inline void SetPipeline(const RenderPipeline& pipeline) const;
    /// Confines later draws to a rectangle of pixels, which must lie inside the attachments.
    inline void SetScissorRect(uint32_t x, uint32_t y, uint32_t width, uint32_t height) const;
    /// Sets the value that stencil tests compare with and that `Replace` writes.
    inline void SetStencilReference(uint32_t reference) const;
    /// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
    inline void SetVertexBuffer(uint32_t slot, const Buffer& buffer = nullptr, uint64_t offset = 0, uint64_t size = kWholeSize) const;
    /// Sets the rectangle and the depth range onto which later draws are projected.
    inline void SetViewport(float x, float y, float width, float height, float minDepth, float maxDepth) const;
    /// Writes a timestamp between draws, to a query that the pass writes only once. It needs the feature for timestamps
    /// inside passes.
    inline void WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPURenderPassEncoder handle) { wgpuRenderPassEncoderAddRef(handle); }
    static void WGPURelease(WGPURenderPassEncoder handle) { wgpuRenderPassEncoderRelease(handle); }
};

/// Compiled vertex and fragment shaders with their fixed-function state.
class RenderPipeline : public ObjectBase<RenderPipeline, WGPURenderPipeline> {
  public:
    using ObjectBase::ObjectBase;

    inline BindGroupLayout GetBindGroupLayout(uint32_t groupIndex) const;
    /// Names the render pipeline in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPURenderPipeline handle) { wgpuRenderPipelineAddRef(handle); }
    static void WGPURelease(WGPURenderPipeline handle) { wgpuRenderPipelineRelease(handle); }
};

/// The rules by which a shader filters and addresses a texture.
class Sampler : public ObjectBase<Sampler, WGPUSampler> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the sampler in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUSampler handle) { wgpuSamplerAddRef(handle); }
    static void WGPURelease(WGPUSampler handle) { wgpuSamplerRelease(handle); }
};

/// Checked shader code, from which pipelines take their entry points.
class ShaderModule : public ObjectBase<ShaderModule, WGPUShaderModule> {
  public:
    using ObjectBase::ObjectBase;

    /// Passes the module's errors, warnings and notes to the callback.
    template <typename F, typename... T>
    Future GetCompilationInfo(CallbackMode callbackMode, F callback, T... userdata) const;
    /// Names the shader module in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUShaderModule handle) { wgpuShaderModuleAddRef(handle); }
    static void WGPURelease(WGPUShaderModule handle) { wgpuShaderModuleRelease(handle); }
};

/// A window or a layer that can show frames.
class Surface : public ObjectBase<Surface, WGPUSurface> {
  public:
    using ObjectBase::ObjectBase;

    /// Sets the device, size and format of the surface's frames. Errors go to that device.
    inline void Configure(const SurfaceConfiguration* config) const;
    inline ConvertibleStatus GetCapabilities(const Adapter& adapter, SurfaceCapabilities* capabilities) const;
    inline void GetCurrentTexture(SurfaceTexture* surfaceTexture) const;
    /// Queues the current texture for display. Fails if none was acquired.
    inline ConvertibleStatus Present() const;
    /// Names the surface in error messages. The text is copied.
    inline void SetLabel(StringView label) const;
    /// Frees the surface's frames. It gives no more until it is configured again.
    inline void Unconfigure() const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUSurface handle) { wgpuSurfaceAddRef(handle); }
    static void WGPURelease(WGPUSurface handle) { wgpuSurfaceRelease(handle); }
};

/// An image in GPU memory, with its layers and mip levels.
class Texture : public ObjectBase<Texture, WGPUTexture> {
  public:
    using ObjectBase::ObjectBase;

    /// Creates an invalid view without raising an error.
    inline TextureView CreateErrorView(const TextureViewDescriptor* descriptor = nullptr) const;
    inline TextureView CreateView(const TextureViewDescriptor* descriptor = nullptr) const;
    /// Frees the texture's memory once submitted work is done with it. The handle still needs a release.
    inline void Destroy() const;
    /// Returns the depth of a 3D texture, or the layer count of any other.
    inline uint32_t GetDepthOrArrayLayers() const;
    /// Returns whether the texture is 1D, 2D or 3D.
    inline TextureDimension GetDimension() const;
    /// Returns the format with which the texture was created.
    inline TextureFormat GetFormat() const;
    /// Returns the height of mip level 0, in texels.
    inline uint32_t GetHeight() const;
    /// Returns the number of mip levels.
    inline uint32_t GetMipLevelCount() const;
    /// Returns the number of samples in each texel.
    inline uint32_t GetSampleCount() const;
    /// Returns the one shape in which a compatibility-mode device can bind the texture; on a core device, `Undefined`.
    inline TextureViewDimension GetTextureBindingViewDimension() const;
    /// Returns the usage with which the texture was created.
    inline TextureUsage GetUsage() const;
    /// Returns the width of mip level 0, in texels.
    inline uint32_t GetWidth() const;
    /// Names the texture in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUTexture handle) { wgpuTextureAddRef(handle); }
    static void WGPURelease(WGPUTexture handle) { wgpuTextureRelease(handle); }
};

/// A part of a texture, as a shader or a pass sees it.
class TextureView : public ObjectBase<TextureView, WGPUTextureView> {
  public:
    using ObjectBase::ObjectBase;

    /// Names the texture view in error messages. The text is copied.
    inline void SetLabel(StringView label) const;

  private:
    friend ObjectBase;
    static void WGPUAddRef(WGPUTextureView handle) { wgpuTextureViewAddRef(handle); }
    static void WGPURelease(WGPUTextureView handle) { wgpuTextureViewRelease(handle); }
};

// ---- Callbacks ----

namespace detail {

/// The library's messages need not end in a null byte, so a callback that takes `const char*` gets a copy.
struct Terminated {
    operator const char*() const { return text.c_str(); }
    std::string text;
};

template <typename T>
decltype(auto) Terminate(T&& argument) {
    if constexpr (std::is_same_v<T, StringView>) {
        return Terminated{std::string(std::string_view(argument))};
    } else {
        return std::forward<T>(argument);
    }
}

template <typename F, typename... Arguments>
auto Call(F& callback, Arguments&&... arguments) {
    if constexpr (std::is_invocable_v<F&, Arguments...>) {
        return callback(std::forward<Arguments>(arguments)...);
    } else {
        return callback(Terminate(std::forward<Arguments>(arguments))...);
    }
}

/// Keeps a closure in the two words of user data, so that nothing is allocated.
template <typename F>
struct InUserdata {
    static constexpr bool kFits = sizeof(F) <= 2 * sizeof(void*) && std::is_trivially_copy_constructible_v<F> &&
                                  std::is_trivially_destructible_v<F>;

    static void Store(F&& closure, void* (&userdata)[2]) {
        std::memcpy(userdata, static_cast<const void*>(&closure), sizeof(F));
    }

    template <typename... Arguments>
    static auto Run(void* const (&userdata)[2], Arguments&&... arguments) {
        alignas(F) unsigned char closure[sizeof(F)];
        std::memcpy(closure, userdata, sizeof(F));
        return (*std::launder(reinterpret_cast<F*>(closure)))(std::forward<Arguments>(arguments)...);
    }
};

/// Keeps a closure on the heap until it has run.
template <typename F>
struct OnHeap {
    static void Store(F&& closure, void* (&userdata)[2]) { userdata[0] = new F(std::move(closure)); }

    template <typename... Arguments>
    static auto Run(void* const (&userdata)[2], Arguments&&... arguments) {
        std::unique_ptr<F> closure(static_cast<F*>(userdata[0]));
        return (*closure)(std::forward<Arguments>(arguments)...);
    }
};

/// For each `WGPU...CallbackInfo`, a C function `Run<Storage>` that converts its arguments and runs the closure.
template <typename Info>
struct Thunk;

template <typename Info, typename Storage, typename F>
Info MakeInfo(F closure) {
    void* userdata[2] = {};
    Storage::Store(std::move(closure), userdata);
    Info info = {};
    info.callback = Thunk<Info>::template Run<Storage>;
    info.userdata1 = userdata[0];
    info.userdata2 = userdata[1];
    return info;
}

/// For a callback that the library runs exactly once, if only to say that it was cancelled.
template <typename Info, typename F, typename... T>
Info Once(CallbackMode mode, F callback, T... userdata) {
    auto closure = [callback = std::move(callback), userdata...](auto&&... arguments) mutable {
        Call(callback, std::forward<decltype(arguments)>(arguments)..., userdata...);
    };
    using Closure = decltype(closure);
    using Storage = std::conditional_t<InUserdata<Closure>::kFits, InUserdata<Closure>, OnHeap<Closure>>;
    Info info = MakeInfo<Info, Storage>(std::move(closure));
    info.mode = static_cast<WGPUCallbackMode>(mode);
    return info;
}

/// For a callback that may run any number of times.
template <typename Info, typename F, typename... T>
Info Repeating(F callback, T... userdata) {
    auto closure = [callback, userdata...](auto&&... arguments) {
        return Call(callback, std::forward<decltype(arguments)>(arguments)..., userdata...);
    };
    using Storage = InUserdata<decltype(closure)>;
    static_assert(Storage::kFits, "Nothing could free this callback, so it may capture no more than two pointers");
    return MakeInfo<Info, Storage>(closure);
}

/// `Name<>` is a `std::function`, `Name<void>` a function type, and `Name<T>` one that also takes a `T`.
template <typename Signature, typename... T>
struct CallbackType { using Type = std::function<Signature>; };
template <typename R, typename... Parameters>
struct CallbackType<R(Parameters...), void> { using Type = R(Parameters...); };
template <typename R, typename... Parameters, typename T>
struct CallbackType<R(Parameters...), T> { using Type = R(Parameters..., T); };

}  // namespace detail

template <typename... T>
using RequestAdapterCallback = typename detail::CallbackType<void(RequestAdapterStatus, Adapter, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPURequestAdapterCallbackInfo> {
    template <typename Storage>
    static void Run(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<RequestAdapterStatus>(status), Adapter::Acquire(adapter), static_cast<StringView>(message)));
    }
};

/// Runs when a buffer has been mapped, or cannot be.
template <typename... T>
using BufferMapCallback = typename detail::CallbackType<void(MapAsyncStatus, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUBufferMapCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUMapAsyncStatus status, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<MapAsyncStatus>(status), static_cast<StringView>(message)));
    }
};

template <typename... T>
using RequestDeviceCallback = typename detail::CallbackType<void(RequestDeviceStatus, Device, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPURequestDeviceCallbackInfo> {
    template <typename Storage>
    static void Run(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<RequestDeviceStatus>(status), Device::Acquire(device), static_cast<StringView>(message)));
    }
};

/// Runs once, when the device is lost. `*device` is borrowed, and is null if the program holds no reference to it.
template <typename... T>
using DeviceLostCallback = typename detail::CallbackType<void(const Device&, DeviceLostReason, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUDeviceLostCallbackInfo> {
    template <typename Storage>
    static void Run(const WGPUDevice* device, WGPUDeviceLostReason reason, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, *reinterpret_cast<const Device*>(device), static_cast<DeviceLostReason>(reason), static_cast<StringView>(message)));
    }
};

/// Runs when the GPU has finished the work submitted before it was registered.
template <typename... T>
using QueueWorkDoneCallback = typename detail::CallbackType<void(QueueWorkDoneStatus, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUQueueWorkDoneCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUQueueWorkDoneStatus status, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<QueueWorkDoneStatus>(status), static_cast<StringView>(message)));
    }
};

/// Receives the error that the scope captured, or `NoError`. The message lasts until the callback returns.
template <typename... T>
using PopErrorScopeCallback = typename detail::CallbackType<void(PopErrorScopeStatus, ErrorType, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUPopErrorScopeCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<PopErrorScopeStatus>(status), static_cast<ErrorType>(type), static_cast<StringView>(message)));
    }
};

/// Receives each error that no scope captures. The device and the message are borrowed for the call.
template <typename... T>
using UncapturedErrorCallback = typename detail::CallbackType<void(const Device&, ErrorType, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUUncapturedErrorCallbackInfo> {
    template <typename Storage>
    static void Run(const WGPUDevice* device, WGPUErrorType type, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, *reinterpret_cast<const Device*>(device), static_cast<ErrorType>(type), static_cast<StringView>(message)));
    }
};

template <typename... T>
using CreateComputePipelineAsyncCallback = typename detail::CallbackType<void(CreatePipelineAsyncStatus, ComputePipeline, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUCreateComputePipelineAsyncCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline pipeline, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<CreatePipelineAsyncStatus>(status), ComputePipeline::Acquire(pipeline), static_cast<StringView>(message)));
    }
};

template <typename... T>
using CreateRenderPipelineAsyncCallback = typename detail::CallbackType<void(CreatePipelineAsyncStatus, RenderPipeline, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPUCreateRenderPipelineAsyncCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUCreatePipelineAsyncStatus status, WGPURenderPipeline pipeline, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<CreatePipelineAsyncStatus>(status), RenderPipeline::Acquire(pipeline), static_cast<StringView>(message)));
    }
};

/// Receives a module's diagnostics, which last until the callback returns.
template <typename... T>
using CompilationInfoCallback = typename detail::CallbackType<void(CompilationInfoRequestStatus, const CompilationInfo*), T...>::Type;

template <>
struct detail::Thunk<WGPUCompilationInfoCallbackInfo> {
    template <typename Storage>
    static void Run(WGPUCompilationInfoRequestStatus status, const WGPUCompilationInfo* compilationInfo, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<CompilationInfoRequestStatus>(status), reinterpret_cast<const CompilationInfo*>(compilationInfo)));
    }
};

/// Receives a device's messages that are not errors. The message lasts until the callback returns.
template <typename... T>
using LoggingCallback = typename detail::CallbackType<void(LoggingType, StringView), T...>::Type;

template <>
struct detail::Thunk<WGPULoggingCallbackInfo> {
    template <typename Storage>
    static void Run(WGPULoggingType type, WGPUStringView message, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, static_cast<LoggingType>(type), static_cast<StringView>(message)));
    }
};

/// Returns the size of the entry under a key, or 0 if there is none, and copies it to `value` unless that is null.
template <typename... T>
using DawnLoadCacheDataCallback = typename detail::CallbackType<size_t(size_t, const uint8_t*, size_t, uint8_t*), T...>::Type;

template <>
struct detail::Thunk<WGPUDawnLoadCacheDataCallbackInfo> {
    template <typename Storage>
    static size_t Run(size_t keySize, const uint8_t* key, size_t valueSize, uint8_t* value, void* userdata1, void* userdata2) {
        return static_cast<size_t>(Storage::Run({userdata1, userdata2}, keySize, key, valueSize, value));
    }
};

/// Offers an entry to the store, which copies it if it wants it.
template <typename... T>
using DawnStoreCacheDataCallback = typename detail::CallbackType<void(size_t, const uint8_t*, size_t, const uint8_t*), T...>::Type;

template <>
struct detail::Thunk<WGPUDawnStoreCacheDataCallbackInfo> {
    template <typename Storage>
    static void Run(size_t keySize, const uint8_t* key, size_t valueSize, const uint8_t* value, void* userdata1, void* userdata2) {
        return static_cast<void>(Storage::Run({userdata1, userdata2}, keySize, key, valueSize, value));
    }
};

// ---- Structs ----

/// What `wgpuInstanceRequestAdapter` should look for.
struct RequestAdapterOptions {
    operator const WGPURequestAdapterOptions&() const noexcept { return *reinterpret_cast<const WGPURequestAdapterOptions*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    /// `Undefined` means `Core`.
    FeatureLevel featureLevel = FeatureLevel::Undefined;
    PowerPreference powerPreference = PowerPreference::Undefined;
    /// Accept only a software adapter.
    Bool forceFallbackAdapter = false;
    /// `Undefined` accepts any backend.
    BackendType backendType = BackendType::Undefined;
    /// Accept only an adapter that can present to this surface.
    Surface compatibleSurface = nullptr;
};
static_assert(detail::kSameLayout<RequestAdapterOptions, WGPURequestAdapterOptions>);

struct AdapterInfo {
    AdapterInfo() = default;
    AdapterInfo(AdapterInfo&& other) noexcept { *this = std::move(other); }
    AdapterInfo& operator=(AdapterInfo&& other) noexcept {
        std::swap(nextInChain, other.nextInChain);
        std::swap(vendor, other.vendor);
        std::swap(architecture, other.architecture);
        std::swap(device, other.device);
        std::swap(description, other.description);
        std::swap(backendType, other.backendType);
        std::swap(adapterType, other.adapterType);
        std::swap(vendorID, other.vendorID);
        std::swap(deviceID, other.deviceID);
        std::swap(subgroupMinSize, other.subgroupMinSize);
        std::swap(subgroupMaxSize, other.subgroupMaxSize);
        return *this;
    }
    ~AdapterInfo() { FreeMembers(); }

    /// Frees what the library allocated, and leaves the defaults.
    void FreeMembers() {
        WGPUAdapterInfo copy;
        std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
        wgpuAdapterInfoFreeMembers(copy);
        vendor = {};
        architecture = {};
        device = {};
        description = {};
        backendType = BackendType::Undefined;
        adapterType = {};
        vendorID = 0;
        deviceID = 0;
        subgroupMinSize = 0;
        subgroupMaxSize = 0;
    }

    operator const WGPUAdapterInfo&() const noexcept { return *reinterpret_cast<const WGPUAdapterInfo*>(this); }

    ChainedStructOut* nextInChain = nullptr;
    StringView vendor = {};
    StringView architecture = {};
    StringView device = {};
    StringView description = {};
    BackendType backendType = BackendType::Undefined;
    AdapterType adapterType = {};
    uint32_t vendorID = 0;
    uint32_t deviceID = 0;
    uint32_t subgroupMinSize = 0;
    uint32_t subgroupMaxSize = 0;
};
static_assert(detail::kSameLayout<AdapterInfo, WGPUAdapterInfo>);

/// Extends `WGPURequestAdapterOptions` to ask for an adapter that suits WebXR. It matters only in a browser.
struct RequestAdapterWebXROptions : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        Bool xrCompatible = false;
    };

    RequestAdapterWebXROptions() : RequestAdapterWebXROptions(Init{}) {}
    RequestAdapterWebXROptions(Init&& init) : ChainedStruct{init.nextInChain, SType::RequestAdapterWebXROptions}, xrCompatible(std::move(init.xrCompatible)) {}

    operator const WGPURequestAdapterWebXROptions&() const noexcept { return *reinterpret_cast<const WGPURequestAdapterWebXROptions*>(this); }

    alignas(detail::kAfterChain<Bool>) Bool xrCompatible = false;
};
static_assert(detail::kSameLayout<RequestAdapterWebXROptions, WGPURequestAdapterWebXROptions>);

/// The layout of a buffer binding.
struct BufferBindingLayout {
    operator const WGPUBufferBindingLayout&() const noexcept { return *reinterpret_cast<const WGPUBufferBindingLayout*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    BufferBindingType type = BufferBindingType::Undefined;
    Bool hasDynamicOffset = false;
    /// With 0, the size is checked against the pipeline at each draw or dispatch.
    uint64_t minBindingSize = 0;
};
static_assert(detail::kSameLayout<BufferBindingLayout, WGPUBufferBindingLayout>);

/// The layout of a sampler binding.
struct SamplerBindingLayout {
    operator const WGPUSamplerBindingLayout&() const noexcept { return *reinterpret_cast<const WGPUSamplerBindingLayout*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    SamplerBindingType type = SamplerBindingType::Undefined;
};
static_assert(detail::kSameLayout<SamplerBindingLayout, WGPUSamplerBindingLayout>);

/// The layout of a sampled texture binding.
struct TextureBindingLayout {
    operator const WGPUTextureBindingLayout&() const noexcept { return *reinterpret_cast<const WGPUTextureBindingLayout*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    TextureSampleType sampleType = TextureSampleType::Undefined;
    /// `Undefined` means `2D`.
    TextureViewDimension viewDimension = TextureViewDimension::Undefined;
    Bool multisampled = false;
};
static_assert(detail::kSameLayout<TextureBindingLayout, WGPUTextureBindingLayout>);

/// The layout of a storage texture binding.
struct StorageTextureBindingLayout {
    operator const WGPUStorageTextureBindingLayout&() const noexcept { return *reinterpret_cast<const WGPUStorageTextureBindingLayout*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StorageTextureAccess access = StorageTextureAccess::Undefined;
    TextureFormat format = TextureFormat::Undefined;
    /// `Undefined` means `2D`.
    TextureViewDimension viewDimension = TextureViewDimension::Undefined;
};
static_assert(detail::kSameLayout<StorageTextureBindingLayout, WGPUStorageTextureBindingLayout>);

/// One binding of a layout. Fill in exactly one kind of resource, and leave the others zeroed.
struct BindGroupLayoutEntry {
    operator const WGPUBindGroupLayoutEntry&() const noexcept { return *reinterpret_cast<const WGPUBindGroupLayoutEntry*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    uint32_t binding = 0;
    ShaderStage visibility = ShaderStage::None;
    /// The length of a binding array, or 0 for a single resource.
    uint32_t bindingArraySize = 0;
    BufferBindingLayout buffer = {{}, {}, {}, {}};
    SamplerBindingLayout sampler = {{}, {}};
    TextureBindingLayout texture = {{}, {}, {}, {}};
    StorageTextureBindingLayout storageTexture = {{}, {}, {}, {}};
};
static_assert(detail::kSameLayout<BindGroupLayoutEntry, WGPUBindGroupLayoutEntry>);

/// Options for `wgpuDeviceCreateBindGroupLayout`.
struct BindGroupLayoutDescriptor {
    operator const WGPUBindGroupLayoutDescriptor&() const noexcept { return *reinterpret_cast<const WGPUBindGroupLayoutDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    size_t entryCount = 0;
    const BindGroupLayoutEntry* entries = nullptr;
};
static_assert(detail::kSameLayout<BindGroupLayoutDescriptor, WGPUBindGroupLayoutDescriptor>);

/// The resource for one binding: exactly one of a buffer range, a sampler and a texture view.
struct BindGroupEntry {
    operator const WGPUBindGroupEntry&() const noexcept { return *reinterpret_cast<const WGPUBindGroupEntry*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    uint32_t binding = 0;
    Buffer buffer = nullptr;
    uint64_t offset = 0;
    uint64_t size = kWholeSize;
    Sampler sampler = nullptr;
    TextureView textureView = nullptr;
};
static_assert(detail::kSameLayout<BindGroupEntry, WGPUBindGroupEntry>);

/// Options for `wgpuDeviceCreateBindGroup`.
struct BindGroupDescriptor {
    operator const WGPUBindGroupDescriptor&() const noexcept { return *reinterpret_cast<const WGPUBindGroupDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    BindGroupLayout layout = nullptr;
    size_t entryCount = 0;
    const BindGroupEntry* entries = nullptr;
};
static_assert(detail::kSameLayout<BindGroupDescriptor, WGPUBindGroupDescriptor>);

/// Options for `wgpuDeviceCreatePipelineLayout`.
struct PipelineLayoutDescriptor {
    operator const WGPUPipelineLayoutDescriptor&() const noexcept { return *reinterpret_cast<const WGPUPipelineLayoutDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    size_t bindGroupLayoutCount = 0;
    const BindGroupLayout* bindGroupLayouts = nullptr;
    /// How many bytes of immediate data the shaders may read.
    uint32_t immediateSize = 0;
};
static_assert(detail::kSameLayout<PipelineLayoutDescriptor, WGPUPipelineLayoutDescriptor>);

/// Extends `WGPUBindGroupLayoutEntry` to make the binding an external texture.
struct ExternalTextureBindingLayout : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
    };

    ExternalTextureBindingLayout() : ExternalTextureBindingLayout(Init{}) {}
    ExternalTextureBindingLayout(Init&& init) : ChainedStruct{init.nextInChain, SType::ExternalTextureBindingLayout} {}

    operator const WGPUExternalTextureBindingLayout&() const noexcept { return *reinterpret_cast<const WGPUExternalTextureBindingLayout*>(this); }
};
static_assert(detail::kSameLayout<ExternalTextureBindingLayout, WGPUExternalTextureBindingLayout>);

/// Extends `WGPUBindGroupEntry` to supply an external texture.
struct ExternalTextureBindingEntry : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        ExternalTexture externalTexture = nullptr;
    };

    ExternalTextureBindingEntry() : ExternalTextureBindingEntry(Init{}) {}
    ExternalTextureBindingEntry(Init&& init) : ChainedStruct{init.nextInChain, SType::ExternalTextureBindingEntry}, externalTexture(std::move(init.externalTexture)) {}

    operator const WGPUExternalTextureBindingEntry&() const noexcept { return *reinterpret_cast<const WGPUExternalTextureBindingEntry*>(this); }

    alignas(detail::kAfterChain<ExternalTexture>) ExternalTexture externalTexture = nullptr;
};
static_assert(detail::kSameLayout<ExternalTextureBindingEntry, WGPUExternalTextureBindingEntry>);

/// Options for `wgpuDeviceCreateBuffer`.
struct BufferDescriptor {
    operator const WGPUBufferDescriptor&() const noexcept { return *reinterpret_cast<const WGPUBufferDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    BufferUsage usage = BufferUsage::None;
    uint64_t size = 0;
    /// Start mapped for writing, whatever the usage. The size must then be a multiple of 4.
    Bool mappedAtCreation = false;
};
static_assert(detail::kSameLayout<BufferDescriptor, WGPUBufferDescriptor>);

/// Options for `wgpuDeviceCreateCommandEncoder`.
struct CommandEncoderDescriptor {
    operator const WGPUCommandEncoderDescriptor&() const noexcept { return *reinterpret_cast<const WGPUCommandEncoderDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<CommandEncoderDescriptor, WGPUCommandEncoderDescriptor>);

/// Options for `wgpuCommandEncoderFinish`.
struct CommandBufferDescriptor {
    operator const WGPUCommandBufferDescriptor&() const noexcept { return *reinterpret_cast<const WGPUCommandBufferDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<CommandBufferDescriptor, WGPUCommandBufferDescriptor>);

/// How texels are arranged in linear memory. Rows are rows of blocks if the format is compressed.
struct TexelCopyBufferLayout {
    operator const WGPUTexelCopyBufferLayout&() const noexcept { return *reinterpret_cast<const WGPUTexelCopyBufferLayout*>(this); }

    uint64_t offset = 0;
    /// May stay undefined for a copy of one row.
    uint32_t bytesPerRow = kCopyStrideUndefined;
    /// May stay undefined for a copy of one image.
    uint32_t rowsPerImage = kCopyStrideUndefined;
};
static_assert(detail::kSameLayout<TexelCopyBufferLayout, WGPUTexelCopyBufferLayout>);

/// The buffer side of a copy.
struct TexelCopyBufferInfo {
    operator const WGPUTexelCopyBufferInfo&() const noexcept { return *reinterpret_cast<const WGPUTexelCopyBufferInfo*>(this); }

    TexelCopyBufferLayout layout = {};
    Buffer buffer = nullptr;
};
static_assert(detail::kSameLayout<TexelCopyBufferInfo, WGPUTexelCopyBufferInfo>);

/// A position in texels. `z` is the layer unless the texture is 3D.
struct Origin3D {
    operator const WGPUOrigin3D&() const noexcept { return *reinterpret_cast<const WGPUOrigin3D*>(this); }

    uint32_t x = 0;
    uint32_t y = 0;
    uint32_t z = 0;
};
static_assert(detail::kSameLayout<Origin3D, WGPUOrigin3D>);

/// The texture side of a copy.
struct TexelCopyTextureInfo {
    operator const WGPUTexelCopyTextureInfo&() const noexcept { return *reinterpret_cast<const WGPUTexelCopyTextureInfo*>(this); }

    Texture texture = nullptr;
    uint32_t mipLevel = 0;
    Origin3D origin = {};
    /// `Undefined` means `All`.
    TextureAspect aspect = TextureAspect::Undefined;
};
static_assert(detail::kSameLayout<TexelCopyTextureInfo, WGPUTexelCopyTextureInfo>);

/// Options for `wgpuCommandEncoderBeginComputePass`.
struct ComputePassDescriptor {
    operator const WGPUComputePassDescriptor&() const noexcept { return *reinterpret_cast<const WGPUComputePassDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    const PassTimestampWrites* timestampWrites = nullptr;
};
static_assert(detail::kSameLayout<ComputePassDescriptor, WGPUComputePassDescriptor>);

/// Four finite channels. Doubles hold every value of the float and integer formats exactly.
struct Color {
    operator const WGPUColor&() const noexcept { return *reinterpret_cast<const WGPUColor*>(this); }

    double r = 0;
    double g = 0;
    double b = 0;
    double a = 0;
};
static_assert(detail::kSameLayout<Color, WGPUColor>);

/// One color target of a render pass.
struct RenderPassColorAttachment {
    operator const WGPURenderPassColorAttachment&() const noexcept { return *reinterpret_cast<const WGPURenderPassColorAttachment*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    /// Null leaves this location without a target.
    TextureView view = nullptr;
    /// The slice to draw to, for a 3D view only.
    uint32_t depthSlice = kDepthSliceUndefined;
    TextureView resolveTarget = nullptr;
    LoadOp loadOp = LoadOp::Undefined;
    StoreOp storeOp = StoreOp::Undefined;
    Color clearValue = {};
};
static_assert(detail::kSameLayout<RenderPassColorAttachment, WGPURenderPassColorAttachment>);

/// The depth-stencil target of a render pass. An aspect that is absent or read-only must have undefined operations.
struct RenderPassDepthStencilAttachment {
    operator const WGPURenderPassDepthStencilAttachment&() const noexcept { return *reinterpret_cast<const WGPURenderPassDepthStencilAttachment*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    TextureView view = nullptr;
    LoadOp depthLoadOp = LoadOp::Undefined;
    StoreOp depthStoreOp = StoreOp::Undefined;
    float depthClearValue = kDepthClearValueUndefined;
    Bool depthReadOnly = false;
    LoadOp stencilLoadOp = LoadOp::Undefined;
    StoreOp stencilStoreOp = StoreOp::Undefined;
    uint32_t stencilClearValue = 0;
    Bool stencilReadOnly = false;
};
static_assert(detail::kSameLayout<RenderPassDepthStencilAttachment, WGPURenderPassDepthStencilAttachment>);

/// Options for `wgpuCommandEncoderBeginRenderPass`.
struct RenderPassDescriptor {
    operator const WGPURenderPassDescriptor&() const noexcept { return *reinterpret_cast<const WGPURenderPassDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    size_t colorAttachmentCount = 0;
    const RenderPassColorAttachment* colorAttachments = nullptr;
    const RenderPassDepthStencilAttachment* depthStencilAttachment = nullptr;
    QuerySet occlusionQuerySet = nullptr;
    const PassTimestampWrites* timestampWrites = nullptr;
};
static_assert(detail::kSameLayout<RenderPassDescriptor, WGPURenderPassDescriptor>);

/// Describes the render passes in which a bundle will be able to run.
struct RenderBundleEncoderDescriptor {
    operator const WGPURenderBundleEncoderDescriptor&() const noexcept { return *reinterpret_cast<const WGPURenderBundleEncoderDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    size_t colorFormatCount = 0;
    const TextureFormat* colorFormats = nullptr;
    TextureFormat depthStencilFormat = TextureFormat::Undefined;
    uint32_t sampleCount = 1;
    Bool depthReadOnly = false;
    Bool stencilReadOnly = false;
};
static_assert(detail::kSameLayout<RenderBundleEncoderDescriptor, WGPURenderBundleEncoderDescriptor>);

/// Options for `wgpuRenderBundleEncoderFinish`.
struct RenderBundleDescriptor {
    operator const WGPURenderBundleDescriptor&() const noexcept { return *reinterpret_cast<const WGPURenderBundleDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<RenderBundleDescriptor, WGPURenderBundleDescriptor>);

/// Extends `WGPURenderPassDescriptor` with a cap on the number of draws in the pass.
struct RenderPassMaxDrawCount : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        uint64_t maxDrawCount = 50000000;
    };

    RenderPassMaxDrawCount() : RenderPassMaxDrawCount(Init{}) {}
    RenderPassMaxDrawCount(Init&& init) : ChainedStruct{init.nextInChain, SType::RenderPassMaxDrawCount}, maxDrawCount(std::move(init.maxDrawCount)) {}

    operator const WGPURenderPassMaxDrawCount&() const noexcept { return *reinterpret_cast<const WGPURenderPassMaxDrawCount*>(this); }

    alignas(detail::kAfterChain<uint64_t>) uint64_t maxDrawCount = 50000000;
};
static_assert(detail::kSameLayout<RenderPassMaxDrawCount, WGPURenderPassMaxDrawCount>);

/// Options for the queue of a new device.
struct QueueDescriptor {
    operator const WGPUQueueDescriptor&() const noexcept { return *reinterpret_cast<const WGPUQueueDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<QueueDescriptor, WGPUQueueDescriptor>);

/// Options for `wgpuAdapterRequestDevice`.
struct DeviceDescriptor {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        StringView label = {};
        size_t requiredFeatureCount = 0;
        const FeatureName* requiredFeatures = nullptr;
        const Limits* requiredLimits = nullptr;
        QueueDescriptor defaultQueue = {};
    };

    DeviceDescriptor() : DeviceDescriptor(Init{}) {}
    DeviceDescriptor(Init&& init) : nextInChain(std::move(init.nextInChain)), label(std::move(init.label)), requiredFeatureCount(std::move(init.requiredFeatureCount)), requiredFeatures(std::move(init.requiredFeatures)), requiredLimits(std::move(init.requiredLimits)), defaultQueue(std::move(init.defaultQueue)) {}

    /// If it captures more than two pointers, it is freed when it runs: use the struct exactly once.
    template <typename F, typename... T>
    void SetDeviceLostCallback(CallbackMode callbackMode, F callback, T... userdata) {
        deviceLostCallbackInfo = detail::Once<WGPUDeviceLostCallbackInfo>(callbackMode, std::move(callback), userdata...);
    }
    /// The callback may capture no more than two pointers.
    template <typename F, typename... T>
    void SetUncapturedErrorCallback(F callback, T... userdata) {
        uncapturedErrorCallbackInfo = detail::Repeating<WGPUUncapturedErrorCallbackInfo>(std::move(callback), userdata...);
    }

    operator const WGPUDeviceDescriptor&() const noexcept { return *reinterpret_cast<const WGPUDeviceDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    size_t requiredFeatureCount = 0;
    const FeatureName* requiredFeatures = nullptr;
    /// Null asks for the default limits.
    const Limits* requiredLimits = nullptr;
    QueueDescriptor defaultQueue = {};
    WGPUDeviceLostCallbackInfo deviceLostCallbackInfo = {};
    WGPUUncapturedErrorCallbackInfo uncapturedErrorCallbackInfo = {};
};
static_assert(detail::kSameLayout<DeviceDescriptor, WGPUDeviceDescriptor>);

/// Names one asynchronous operation, so that it can be waited for. It needs no release.
struct Future {
    operator const WGPUFuture&() const noexcept { return *reinterpret_cast<const WGPUFuture*>(this); }

    uint64_t id = 0;
};
static_assert(detail::kSameLayout<Future, WGPUFuture>);

/// One slot of the array given to `wgpuInstanceWaitAny`.
struct FutureWaitInfo {
    operator const WGPUFutureWaitInfo&() const noexcept { return *reinterpret_cast<const WGPUFutureWaitInfo*>(this); }

    Future future = {};
    /// Set by the call when the future is complete.
    Bool completed = false;
};
static_assert(detail::kSameLayout<FutureWaitInfo, WGPUFutureWaitInfo>);

/// Options for `wgpuCreateInstance`.
struct InstanceDescriptor {
    operator const WGPUInstanceDescriptor&() const noexcept { return *reinterpret_cast<const WGPUInstanceDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    size_t requiredFeatureCount = 0;
    const InstanceFeatureName* requiredFeatures = nullptr;
    const InstanceLimits* requiredLimits = nullptr;
};
static_assert(detail::kSameLayout<InstanceDescriptor, WGPUInstanceDescriptor>);

/// Numeric limits of an instance.
struct InstanceLimits {
    operator const WGPUInstanceLimits&() const noexcept { return *reinterpret_cast<const WGPUInstanceLimits*>(this); }

    ChainedStructOut* nextInChain = nullptr;
    /// How many futures one wait with a timeout can take.
    size_t timedWaitAnyMaxCount = 0;
};
static_assert(detail::kSameLayout<InstanceLimits, WGPUInstanceLimits>);

struct SupportedInstanceFeatures {
    SupportedInstanceFeatures() = default;
    SupportedInstanceFeatures(SupportedInstanceFeatures&& other) noexcept { *this = std::move(other); }
    SupportedInstanceFeatures& operator=(SupportedInstanceFeatures&& other) noexcept {
        std::swap(featureCount, other.featureCount);
        std::swap(features, other.features);
        return *this;
    }
    ~SupportedInstanceFeatures() { FreeMembers(); }

    /// Frees what the library allocated, and leaves the defaults.
    void FreeMembers() {
        WGPUSupportedInstanceFeatures copy;
        std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
        wgpuSupportedInstanceFeaturesFreeMembers(copy);
        featureCount = 0;
        features = nullptr;
    }

    operator const WGPUSupportedInstanceFeatures&() const noexcept { return *reinterpret_cast<const WGPUSupportedInstanceFeatures*>(this); }

    size_t featureCount = 0;
    const InstanceFeatureName* features = nullptr;
};
static_assert(detail::kSameLayout<SupportedInstanceFeatures, WGPUSupportedInstanceFeatures>);

struct SupportedFeatures {
    SupportedFeatures() = default;
    SupportedFeatures(SupportedFeatures&& other) noexcept { *this = std::move(other); }
    SupportedFeatures& operator=(SupportedFeatures&& other) noexcept {
        std::swap(featureCount, other.featureCount);
        std::swap(features, other.features);
        return *this;
    }
    ~SupportedFeatures() { FreeMembers(); }

    /// Frees what the library allocated, and leaves the defaults.
    void FreeMembers() {
        WGPUSupportedFeatures copy;
        std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
        wgpuSupportedFeaturesFreeMembers(copy);
        featureCount = 0;
        features = nullptr;
    }

    operator const WGPUSupportedFeatures&() const noexcept { return *reinterpret_cast<const WGPUSupportedFeatures*>(this); }

    size_t featureCount = 0;
    const FeatureName* features = nullptr;
};
static_assert(detail::kSameLayout<SupportedFeatures, WGPUSupportedFeatures>);

/// Numeric limits of an adapter or a device. In a request, a field left undefined takes the WebGPU default.
struct Limits {
    operator const WGPULimits&() const noexcept { return *reinterpret_cast<const WGPULimits*>(this); }

    ChainedStructOut* nextInChain = nullptr;
    uint32_t maxTextureDimension1D = kLimitU32Undefined;
    uint32_t maxTextureDimension2D = kLimitU32Undefined;
    uint32_t maxTextureDimension3D = kLimitU32Undefined;
    uint32_t maxTextureArrayLayers = kLimitU32Undefined;
    uint32_t maxBindGroups = kLimitU32Undefined;
    uint32_t maxBindGroupsPlusVertexBuffers = kLimitU32Undefined;
    uint32_t maxBindingsPerBindGroup = kLimitU32Undefined;
    uint32_t maxDynamicUniformBuffersPerPipelineLayout = kLimitU32Undefined;
    uint32_t maxDynamicStorageBuffersPerPipelineLayout = kLimitU32Undefined;
    uint32_t maxSampledTexturesPerShaderStage = kLimitU32Undefined;
    uint32_t maxSamplersPerShaderStage = kLimitU32Undefined;
    uint32_t maxStorageBuffersPerShaderStage = kLimitU32Undefined;
    uint32_t maxStorageTexturesPerShaderStage = kLimitU32Undefined;
    uint32_t maxUniformBuffersPerShaderStage = kLimitU32Undefined;
    uint64_t maxUniformBufferBindingSize = kLimitU64Undefined;
    uint64_t maxStorageBufferBindingSize = kLimitU64Undefined;
    uint32_t minUniformBufferOffsetAlignment = kLimitU32Undefined;
    uint32_t minStorageBufferOffsetAlignment = kLimitU32Undefined;
    uint32_t maxVertexBuffers = kLimitU32Undefined;
    uint64_t maxBufferSize = kLimitU64Undefined;
    uint32_t maxVertexAttributes = kLimitU32Undefined;
    uint32_t maxVertexBufferArrayStride = kLimitU32Undefined;
    uint32_t maxInterStageShaderVariables = kLimitU32Undefined;
    uint32_t maxColorAttachments = kLimitU32Undefined;
    uint32_t maxColorAttachmentBytesPerSample = kLimitU32Undefined;
    uint32_t maxComputeWorkgroupStorageSize = kLimitU32Undefined;
    uint32_t maxComputeInvocationsPerWorkgroup = kLimitU32Undefined;
    uint32_t maxComputeWorkgroupSizeX = kLimitU32Undefined;
    uint32_t maxComputeWorkgroupSizeY = kLimitU32Undefined;
    uint32_t maxComputeWorkgroupSizeZ = kLimitU32Undefined;
    uint32_t maxComputeWorkgroupsPerDimension = kLimitU32Undefined;
    uint32_t maxImmediateSize = kLimitU32Undefined;
};
static_assert(detail::kSameLayout<Limits, WGPULimits>);

/// Extends `WGPULimits` with per-stage limits on storage bindings.
struct CompatibilityModeLimits : ChainedStructOut {
    struct Init {
        ChainedStructOut* nextInChain = nullptr;
        uint32_t maxStorageBuffersInVertexStage = kLimitU32Undefined;
        uint32_t maxStorageTexturesInVertexStage = kLimitU32Undefined;
        uint32_t maxStorageBuffersInFragmentStage = kLimitU32Undefined;
        uint32_t maxStorageTexturesInFragmentStage = kLimitU32Undefined;
    };

    CompatibilityModeLimits() : CompatibilityModeLimits(Init{}) {}
    CompatibilityModeLimits(Init&& init) : ChainedStructOut{init.nextInChain, SType::CompatibilityModeLimits}, maxStorageBuffersInVertexStage(std::move(init.maxStorageBuffersInVertexStage)), maxStorageTexturesInVertexStage(std::move(init.maxStorageTexturesInVertexStage)), maxStorageBuffersInFragmentStage(std::move(init.maxStorageBuffersInFragmentStage)), maxStorageTexturesInFragmentStage(std::move(init.maxStorageTexturesInFragmentStage)) {}

    operator const WGPUCompatibilityModeLimits&() const noexcept { return *reinterpret_cast<const WGPUCompatibilityModeLimits*>(this); }

    alignas(detail::kAfterChain<uint32_t>) uint32_t maxStorageBuffersInVertexStage = kLimitU32Undefined;
    uint32_t maxStorageTexturesInVertexStage = kLimitU32Undefined;
    uint32_t maxStorageBuffersInFragmentStage = kLimitU32Undefined;
    uint32_t maxStorageTexturesInFragmentStage = kLimitU32Undefined;
};
static_assert(detail::kSameLayout<CompatibilityModeLimits, WGPUCompatibilityModeLimits>);

/// A blend equation. What is left undefined adds one times the source to zero times the destination.
struct BlendComponent {
    operator const WGPUBlendComponent&() const noexcept { return *reinterpret_cast<const WGPUBlendComponent*>(this); }

    BlendOperation operation = BlendOperation::Undefined;
    BlendFactor srcFactor = BlendFactor::Undefined;
    BlendFactor dstFactor = BlendFactor::Undefined;
};
static_assert(detail::kSameLayout<BlendComponent, WGPUBlendComponent>);

/// The blend equations of a color target.
struct BlendState {
    operator const WGPUBlendState&() const noexcept { return *reinterpret_cast<const WGPUBlendState*>(this); }

    BlendComponent color = {};
    BlendComponent alpha = {};
};
static_assert(detail::kSameLayout<BlendState, WGPUBlendState>);

/// One color output of a render pipeline.
struct ColorTargetState {
    operator const WGPUColorTargetState&() const noexcept { return *reinterpret_cast<const WGPUColorTargetState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    /// `Undefined` leaves this location without a target.
    TextureFormat format = TextureFormat::Undefined;
    /// Null turns blending off.
    const BlendState* blend = nullptr;
    ColorWriteMask writeMask = ColorWriteMask::All;
};
static_assert(detail::kSameLayout<ColorTargetState, WGPUColorTargetState>);

/// The stencil test for triangles of one facing. What is left undefined always passes and keeps the stored value.
struct StencilFaceState {
    operator const WGPUStencilFaceState&() const noexcept { return *reinterpret_cast<const WGPUStencilFaceState*>(this); }

    CompareFunction compare = CompareFunction::Undefined;
    StencilOperation failOp = StencilOperation::Undefined;
    StencilOperation depthFailOp = StencilOperation::Undefined;
    StencilOperation passOp = StencilOperation::Undefined;
};
static_assert(detail::kSameLayout<StencilFaceState, WGPUStencilFaceState>);

/// The depth and stencil tests of a render pipeline.
struct DepthStencilState {
    operator const WGPUDepthStencilState&() const noexcept { return *reinterpret_cast<const WGPUDepthStencilState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    TextureFormat format = TextureFormat::Undefined;
    OptionalBool depthWriteEnabled = OptionalBool::Undefined;
    CompareFunction depthCompare = CompareFunction::Undefined;
    StencilFaceState stencilFront = {};
    StencilFaceState stencilBack = {};
    uint32_t stencilReadMask = UINT32_MAX;
    uint32_t stencilWriteMask = UINT32_MAX;
    int32_t depthBias = 0;
    float depthBiasSlopeScale = 0;
    float depthBiasClamp = 0;
};
static_assert(detail::kSameLayout<DepthStencilState, WGPUDepthStencilState>);

/// How a render pipeline treats the samples of a pixel.
struct MultisampleState {
    operator const WGPUMultisampleState&() const noexcept { return *reinterpret_cast<const WGPUMultisampleState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    uint32_t count = 1;
    uint32_t mask = UINT32_MAX;
    Bool alphaToCoverageEnabled = false;
};
static_assert(detail::kSameLayout<MultisampleState, WGPUMultisampleState>);

/// A value for one `override` of a shader.
struct ConstantEntry {
    operator const WGPUConstantEntry&() const noexcept { return *reinterpret_cast<const WGPUConstantEntry*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    /// The override's `@id` in decimal if it has one, and otherwise its name.
    StringView key = {};
    /// Converted to the override's type. It must be finite.
    double value = 0;
};
static_assert(detail::kSameLayout<ConstantEntry, WGPUConstantEntry>);

/// The shader of a compute pipeline.
struct ComputeState {
    operator const WGPUComputeState&() const noexcept { return *reinterpret_cast<const WGPUComputeState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    ShaderModule module = nullptr;
    /// May be the null string if the module has just one compute entry point.
    StringView entryPoint = {};
    size_t constantCount = 0;
    const ConstantEntry* constants = nullptr;
};
static_assert(detail::kSameLayout<ComputeState, WGPUComputeState>);

/// Options for creating a compute pipeline.
struct ComputePipelineDescriptor {
    operator const WGPUComputePipelineDescriptor&() const noexcept { return *reinterpret_cast<const WGPUComputePipelineDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    /// Null derives a layout from the shader.
    PipelineLayout layout = nullptr;
    ComputeState compute = {};
};
static_assert(detail::kSameLayout<ComputePipelineDescriptor, WGPUComputePipelineDescriptor>);

/// The vertex shader of a render pipeline, and the buffers that feed it.
struct VertexState {
    operator const WGPUVertexState&() const noexcept { return *reinterpret_cast<const WGPUVertexState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    ShaderModule module = nullptr;
    /// May be the null string if the module has just one vertex entry point.
    StringView entryPoint = {};
    size_t constantCount = 0;
    const ConstantEntry* constants = nullptr;
    size_t bufferCount = 0;
    const VertexBufferLayout* buffers = nullptr;
};
static_assert(detail::kSameLayout<VertexState, WGPUVertexState>);

/// The fragment shader of a render pipeline, and the targets that it writes.
struct FragmentState {
    operator const WGPUFragmentState&() const noexcept { return *reinterpret_cast<const WGPUFragmentState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    ShaderModule module = nullptr;
    /// May be the null string if the module has just one fragment entry point.
    StringView entryPoint = {};
    size_t constantCount = 0;
    const ConstantEntry* constants = nullptr;
    size_t targetCount = 0;
    const ColorTargetState* targets = nullptr;
};
static_assert(detail::kSameLayout<FragmentState, WGPUFragmentState>);

/// How primitives are assembled and culled. What is left undefined gives a list of counter-clockwise triangles,
/// unculled.
struct PrimitiveState {
    operator const WGPUPrimitiveState&() const noexcept { return *reinterpret_cast<const WGPUPrimitiveState*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    PrimitiveTopology topology = PrimitiveTopology::Undefined;
    /// Only for strips, where an indexed draw needs it.
    IndexFormat stripIndexFormat = IndexFormat::Undefined;
    FrontFace frontFace = FrontFace::Undefined;
    CullMode cullMode = CullMode::Undefined;
    /// Needs the `DepthClipControl` feature.
    Bool unclippedDepth = false;
};
static_assert(detail::kSameLayout<PrimitiveState, WGPUPrimitiveState>);

/// Options for creating a render pipeline.
struct RenderPipelineDescriptor {
    operator const WGPURenderPipelineDescriptor&() const noexcept { return *reinterpret_cast<const WGPURenderPipelineDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    /// Null derives a layout from the shaders.
    PipelineLayout layout = nullptr;
    VertexState vertex = {};
    PrimitiveState primitive = {};
    const DepthStencilState* depthStencil = nullptr;
    MultisampleState multisample = {};
    const FragmentState* fragment = nullptr;
};
static_assert(detail::kSameLayout<RenderPipelineDescriptor, WGPURenderPipelineDescriptor>);

/// Options for `wgpuDeviceCreateQuerySet`.
struct QuerySetDescriptor {
    operator const WGPUQuerySetDescriptor&() const noexcept { return *reinterpret_cast<const WGPUQuerySetDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    QueryType type = {};
    uint32_t count = 0;
};
static_assert(detail::kSameLayout<QuerySetDescriptor, WGPUQuerySetDescriptor>);

/// The queries that receive the times at which a pass starts and ends. At least one index must be defined.
struct PassTimestampWrites {
    operator const WGPUPassTimestampWrites&() const noexcept { return *reinterpret_cast<const WGPUPassTimestampWrites*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    QuerySet querySet = nullptr;
    uint32_t beginningOfPassWriteIndex = kQuerySetIndexUndefined;
    uint32_t endOfPassWriteIndex = kQuerySetIndexUndefined;
};
static_assert(detail::kSameLayout<PassTimestampWrites, WGPUPassTimestampWrites>);

/// Options for `wgpuDeviceCreateSampler`. Undefined address modes clamp to the edge, and undefined filters are
/// `Nearest`.
struct SamplerDescriptor {
    operator const WGPUSamplerDescriptor&() const noexcept { return *reinterpret_cast<const WGPUSamplerDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    AddressMode addressModeU = AddressMode::Undefined;
    AddressMode addressModeV = AddressMode::Undefined;
    AddressMode addressModeW = AddressMode::Undefined;
    FilterMode magFilter = FilterMode::Undefined;
    FilterMode minFilter = FilterMode::Undefined;
    MipmapFilterMode mipmapFilter = MipmapFilterMode::Undefined;
    float lodMinClamp = 0;
    float lodMaxClamp = 32;
    /// Anything but `Undefined` makes a comparison sampler.
    CompareFunction compare = CompareFunction::Undefined;
    /// Above 1, all three filters must be `Linear`.
    uint16_t maxAnisotropy = 1;
};
static_assert(detail::kSameLayout<SamplerDescriptor, WGPUSamplerDescriptor>);

struct SupportedWGSLLanguageFeatures {
    SupportedWGSLLanguageFeatures() = default;
    SupportedWGSLLanguageFeatures(SupportedWGSLLanguageFeatures&& other) noexcept { *this = std::move(other); }
    SupportedWGSLLanguageFeatures& operator=(SupportedWGSLLanguageFeatures&& other) noexcept {
        std::swap(featureCount, other.featureCount);
        std::swap(features, other.features);
        return *this;
    }
    ~SupportedWGSLLanguageFeatures() { FreeMembers(); }

    /// Frees what the library allocated, and leaves the defaults.
    void FreeMembers() {
        WGPUSupportedWGSLLanguageFeatures copy;
        std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
        wgpuSupportedWGSLLanguageFeaturesFreeMembers(copy);
        featureCount = 0;
        features = nullptr;
    }

    operator const WGPUSupportedWGSLLanguageFeatures&() const noexcept { return *reinterpret_cast<const WGPUSupportedWGSLLanguageFeatures*>(this); }

    size_t featureCount = 0;
    const WGSLLanguageFeatureName* features = nullptr;
};
static_assert(detail::kSameLayout<SupportedWGSLLanguageFeatures, WGPUSupportedWGSLLanguageFeatures>);

/// Options for `wgpuDeviceCreateShaderModule`. The code goes in the chain, as one `WGPUShaderSource...` struct.
struct ShaderModuleDescriptor {
    operator const WGPUShaderModuleDescriptor&() const noexcept { return *reinterpret_cast<const WGPUShaderModuleDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<ShaderModuleDescriptor, WGPUShaderModuleDescriptor>);

/// One diagnostic. Positions count bytes of UTF-8, and are all 0 if it points at no code.
struct CompilationMessage {
    operator const WGPUCompilationMessage&() const noexcept { return *reinterpret_cast<const WGPUCompilationMessage*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView message = {};
    CompilationMessageType type = {};
    /// The first line is 1.
    uint64_t lineNum = 0;
    /// The first byte of a line is 1.
    uint64_t linePos = 0;
    /// The first byte of the source is 0.
    uint64_t offset = 0;
    uint64_t length = 0;
};
static_assert(detail::kSameLayout<CompilationMessage, WGPUCompilationMessage>);

/// Every diagnostic for a shader module.
struct CompilationInfo {
    operator const WGPUCompilationInfo&() const noexcept { return *reinterpret_cast<const WGPUCompilationInfo*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    size_t messageCount = 0;
    const CompilationMessage* messages = nullptr;
};
static_assert(detail::kSameLayout<CompilationInfo, WGPUCompilationInfo>);

/// Extends `WGPUShaderModuleDescriptor` with WGSL text.
struct ShaderSourceWGSL : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        StringView code = {};
    };

    ShaderSourceWGSL() : ShaderSourceWGSL(Init{}) {}
    ShaderSourceWGSL(Init&& init) : ChainedStruct{init.nextInChain, SType::ShaderSourceWGSL}, code(std::move(init.code)) {}

    operator const WGPUShaderSourceWGSL&() const noexcept { return *reinterpret_cast<const WGPUShaderSourceWGSL*>(this); }

    alignas(detail::kAfterChain<StringView>) StringView code = {};
};
static_assert(detail::kSameLayout<ShaderSourceWGSL, WGPUShaderSourceWGSL>);

/// Extends `WGPUShaderModuleDescriptor` with a SPIR-V binary. It needs the instance feature of the same name.
struct ShaderSourceSPIRV : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        uint32_t codeSize = 0;
        const uint32_t* code = nullptr;
    };

    ShaderSourceSPIRV() : ShaderSourceSPIRV(Init{}) {}
    ShaderSourceSPIRV(Init&& init) : ChainedStruct{init.nextInChain, SType::ShaderSourceSPIRV}, codeSize(std::move(init.codeSize)), code(std::move(init.code)) {}

    operator const WGPUShaderSourceSPIRV&() const noexcept { return *reinterpret_cast<const WGPUShaderSourceSPIRV*>(this); }

    /// A count of 32-bit words.
    alignas(detail::kAfterChain<uint32_t>) uint32_t codeSize = 0;
    const uint32_t* code = nullptr;
};
static_assert(detail::kSameLayout<ShaderSourceSPIRV, WGPUShaderSourceSPIRV>);

/// Options for `wgpuInstanceCreateSurface`. The window goes in the chain, as one `WGPUSurfaceSource...` struct.
struct SurfaceDescriptor {
    operator const WGPUSurfaceDescriptor&() const noexcept { return *reinterpret_cast<const WGPUSurfaceDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
};
static_assert(detail::kSameLayout<SurfaceDescriptor, WGPUSurfaceDescriptor>);

struct SurfaceCapabilities {
    SurfaceCapabilities() = default;
    SurfaceCapabilities(SurfaceCapabilities&& other) noexcept { *this = std::move(other); }
    SurfaceCapabilities& operator=(SurfaceCapabilities&& other) noexcept {
        std::swap(nextInChain, other.nextInChain);
        std::swap(usages, other.usages);
        std::swap(formatCount, other.formatCount);
        std::swap(formats, other.formats);
        std::swap(presentModeCount, other.presentModeCount);
        std::swap(presentModes, other.presentModes);
        std::swap(alphaModeCount, other.alphaModeCount);
        std::swap(alphaModes, other.alphaModes);
        return *this;
    }
    ~SurfaceCapabilities() { FreeMembers(); }

    /// Frees what the library allocated, and leaves the defaults.
    void FreeMembers() {
        WGPUSurfaceCapabilities copy;
        std::memcpy(&copy, static_cast<const void*>(this), sizeof copy);
        wgpuSurfaceCapabilitiesFreeMembers(copy);
        usages = TextureUsage::None;
        formatCount = 0;
        formats = nullptr;
        presentModeCount = 0;
        presentModes = nullptr;
        alphaModeCount = 0;
        alphaModes = nullptr;
    }

    operator const WGPUSurfaceCapabilities&() const noexcept { return *reinterpret_cast<const WGPUSurfaceCapabilities*>(this); }

    ChainedStructOut* nextInChain = nullptr;
    TextureUsage usages = TextureUsage::None;
    size_t formatCount = 0;
    /// The best comes first.
    const TextureFormat* formats = nullptr;
    size_t presentModeCount = 0;
    const PresentMode* presentModes = nullptr;
    size_t alphaModeCount = 0;
    const CompositeAlphaMode* alphaModes = nullptr;
};
static_assert(detail::kSameLayout<SurfaceCapabilities, WGPUSurfaceCapabilities>);

/// Options for `wgpuSurfaceConfigure`.
struct SurfaceConfiguration {
    operator const WGPUSurfaceConfiguration&() const noexcept { return *reinterpret_cast<const WGPUSurfaceConfiguration*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    Device device = nullptr;
    TextureFormat format = TextureFormat::Undefined;
    TextureUsage usage = TextureUsage::RenderAttachment;
    uint32_t width = 0;
    uint32_t height = 0;
    size_t viewFormatCount = 0;
    const TextureFormat* viewFormats = nullptr;
    CompositeAlphaMode alphaMode = CompositeAlphaMode::Auto;
    /// `Undefined` means `Fifo`.
    PresentMode presentMode = PresentMode::Undefined;
};
static_assert(detail::kSameLayout<SurfaceConfiguration, WGPUSurfaceConfiguration>);

/// The result of `wgpuSurfaceGetCurrentTexture`.
struct SurfaceTexture {
    operator const WGPUSurfaceTexture&() const noexcept { return *reinterpret_cast<const WGPUSurfaceTexture*>(this); }

    ChainedStructOut* nextInChain = nullptr;
    Texture texture = nullptr;
    SurfaceGetCurrentTextureStatus status = {};
};
static_assert(detail::kSameLayout<SurfaceTexture, WGPUSurfaceTexture>);

/// Extends `WGPUSurfaceConfiguration` for wide-gamut and high-dynamic-range output.
struct SurfaceColorManagement : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        PredefinedColorSpace colorSpace = {};
        ToneMappingMode toneMappingMode = {};
    };

    SurfaceColorManagement() : SurfaceColorManagement(Init{}) {}
    SurfaceColorManagement(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceColorManagement}, colorSpace(std::move(init.colorSpace)), toneMappingMode(std::move(init.toneMappingMode)) {}

    operator const WGPUSurfaceColorManagement&() const noexcept { return *reinterpret_cast<const WGPUSurfaceColorManagement*>(this); }

    alignas(detail::kAfterChain<PredefinedColorSpace>) PredefinedColorSpace colorSpace = {};
    ToneMappingMode toneMappingMode = {};
};
static_assert(detail::kSameLayout<SurfaceColorManagement, WGPUSurfaceColorManagement>);

/// Extends `WGPUSurfaceDescriptor` with an `ANativeWindow`.
struct SurfaceSourceAndroidNativeWindow : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* window = nullptr;
    };

    SurfaceSourceAndroidNativeWindow() : SurfaceSourceAndroidNativeWindow(Init{}) {}
    SurfaceSourceAndroidNativeWindow(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceAndroidNativeWindow}, window(std::move(init.window)) {}

    operator const WGPUSurfaceSourceAndroidNativeWindow&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceAndroidNativeWindow*>(this); }

    alignas(detail::kAfterChain<void*>) void* window = nullptr;
};
static_assert(detail::kSameLayout<SurfaceSourceAndroidNativeWindow, WGPUSurfaceSourceAndroidNativeWindow>);

/// Extends `WGPUSurfaceDescriptor` with a `CAMetalLayer`.
struct SurfaceSourceMetalLayer : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* layer = nullptr;
    };

    SurfaceSourceMetalLayer() : SurfaceSourceMetalLayer(Init{}) {}
    SurfaceSourceMetalLayer(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceMetalLayer}, layer(std::move(init.layer)) {}

    operator const WGPUSurfaceSourceMetalLayer&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceMetalLayer*>(this); }

    alignas(detail::kAfterChain<void*>) void* layer = nullptr;
};
static_assert(detail::kSameLayout<SurfaceSourceMetalLayer, WGPUSurfaceSourceMetalLayer>);

/// Extends `WGPUSurfaceDescriptor` with a `wl_surface` and its `wl_display`.
struct SurfaceSourceWaylandSurface : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* display = nullptr;
        void* surface = nullptr;
    };

    SurfaceSourceWaylandSurface() : SurfaceSourceWaylandSurface(Init{}) {}
    SurfaceSourceWaylandSurface(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceWaylandSurface}, display(std::move(init.display)), surface(std::move(init.surface)) {}

    operator const WGPUSurfaceSourceWaylandSurface&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceWaylandSurface*>(this); }

    alignas(detail::kAfterChain<void*>) void* display = nullptr;
    void* surface = nullptr;
};
static_assert(detail::kSameLayout<SurfaceSourceWaylandSurface, WGPUSurfaceSourceWaylandSurface>);

/// Extends `WGPUSurfaceDescriptor` with a Win32 window and its module handle.
struct SurfaceSourceWindowsHWND : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* hinstance = nullptr;
        void* hwnd = nullptr;
    };

    SurfaceSourceWindowsHWND() : SurfaceSourceWindowsHWND(Init{}) {}
    SurfaceSourceWindowsHWND(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceWindowsHWND}, hinstance(std::move(init.hinstance)), hwnd(std::move(init.hwnd)) {}

    operator const WGPUSurfaceSourceWindowsHWND&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceWindowsHWND*>(this); }

    alignas(detail::kAfterChain<void*>) void* hinstance = nullptr;
    void* hwnd = nullptr;
};
static_assert(detail::kSameLayout<SurfaceSourceWindowsHWND, WGPUSurfaceSourceWindowsHWND>);

/// Extends `WGPUSurfaceDescriptor` with an X11 window and its `xcb_connection_t`.
struct SurfaceSourceXCBWindow : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* connection = nullptr;
        uint32_t window = 0;
    };

    SurfaceSourceXCBWindow() : SurfaceSourceXCBWindow(Init{}) {}
    SurfaceSourceXCBWindow(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceXCBWindow}, connection(std::move(init.connection)), window(std::move(init.window)) {}

    operator const WGPUSurfaceSourceXCBWindow&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceXCBWindow*>(this); }

    alignas(detail::kAfterChain<void*>) void* connection = nullptr;
    uint32_t window = 0;
};
static_assert(detail::kSameLayout<SurfaceSourceXCBWindow, WGPUSurfaceSourceXCBWindow>);

/// Extends `WGPUSurfaceDescriptor` with an X11 window and its Xlib `Display`.
struct SurfaceSourceXlibWindow : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        void* display = nullptr;
        uint64_t window = 0;
    };

    SurfaceSourceXlibWindow() : SurfaceSourceXlibWindow(Init{}) {}
    SurfaceSourceXlibWindow(Init&& init) : ChainedStruct{init.nextInChain, SType::SurfaceSourceXlibWindow}, display(std::move(init.display)), window(std::move(init.window)) {}

    operator const WGPUSurfaceSourceXlibWindow&() const noexcept { return *reinterpret_cast<const WGPUSurfaceSourceXlibWindow*>(this); }

    alignas(detail::kAfterChain<void*>) void* display = nullptr;
    uint64_t window = 0;
};
static_assert(detail::kSameLayout<SurfaceSourceXlibWindow, WGPUSurfaceSourceXlibWindow>);

/// A size in texels. The third axis is depth for a 3D texture and layers otherwise.
struct Extent3D {
    operator const WGPUExtent3D&() const noexcept { return *reinterpret_cast<const WGPUExtent3D*>(this); }

    uint32_t width = 0;
    uint32_t height = 1;
    uint32_t depthOrArrayLayers = 1;
};
static_assert(detail::kSameLayout<Extent3D, WGPUExtent3D>);

/// Options for `wgpuDeviceCreateTexture`.
struct TextureDescriptor {
    operator const WGPUTextureDescriptor&() const noexcept { return *reinterpret_cast<const WGPUTextureDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    TextureUsage usage = TextureUsage::None;
    /// `Undefined` means `2D`.
    TextureDimension dimension = TextureDimension::Undefined;
    Extent3D size = {};
    TextureFormat format = TextureFormat::Undefined;
    uint32_t mipLevelCount = 1;
    uint32_t sampleCount = 1;
    size_t viewFormatCount = 0;
    /// The formats, beside the texture's own, that its views may have.
    const TextureFormat* viewFormats = nullptr;
};
static_assert(detail::kSameLayout<TextureDescriptor, WGPUTextureDescriptor>);

/// Options for `wgpuTextureCreateView`. Whatever is left undefined follows from the texture.
struct TextureViewDescriptor {
    operator const WGPUTextureViewDescriptor&() const noexcept { return *reinterpret_cast<const WGPUTextureViewDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    TextureFormat format = TextureFormat::Undefined;
    TextureViewDimension dimension = TextureViewDimension::Undefined;
    uint32_t baseMipLevel = 0;
    uint32_t mipLevelCount = kMipLevelCountUndefined;
    uint32_t baseArrayLayer = 0;
    uint32_t arrayLayerCount = kArrayLayerCountUndefined;
    TextureAspect aspect = TextureAspect::Undefined;
    /// `None` inherits the texture's usage.
    TextureUsage usage = TextureUsage::None;
};
static_assert(detail::kSameLayout<TextureViewDescriptor, WGPUTextureViewDescriptor>);

/// Where each channel that a shader reads comes from. `Undefined` leaves a channel as it is.
struct TextureComponentSwizzle {
    operator const WGPUTextureComponentSwizzle&() const noexcept { return *reinterpret_cast<const WGPUTextureComponentSwizzle*>(this); }

    ComponentSwizzle r = ComponentSwizzle::Undefined;
    ComponentSwizzle g = ComponentSwizzle::Undefined;
    ComponentSwizzle b = ComponentSwizzle::Undefined;
    ComponentSwizzle a = ComponentSwizzle::Undefined;
};
static_assert(detail::kSameLayout<TextureComponentSwizzle, WGPUTextureComponentSwizzle>);

/// Extends `WGPUTextureDescriptor` with the one shape in which a compatibility-mode device may bind the texture.
struct TextureBindingViewDimension : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        TextureViewDimension textureBindingViewDimension = TextureViewDimension::Undefined;
    };

    TextureBindingViewDimension() : TextureBindingViewDimension(Init{}) {}
    TextureBindingViewDimension(Init&& init) : ChainedStruct{init.nextInChain, SType::TextureBindingViewDimension}, textureBindingViewDimension(std::move(init.textureBindingViewDimension)) {}

    operator const WGPUTextureBindingViewDimension&() const noexcept { return *reinterpret_cast<const WGPUTextureBindingViewDimension*>(this); }

    alignas(detail::kAfterChain<TextureViewDimension>) TextureViewDimension textureBindingViewDimension = TextureViewDimension::Undefined;
};
static_assert(detail::kSameLayout<TextureBindingViewDimension, WGPUTextureBindingViewDimension>);

/// Extends `WGPUTextureViewDescriptor` to rearrange the view's channels.
struct TextureComponentSwizzleDescriptor : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        TextureComponentSwizzle swizzle = {};
    };

    TextureComponentSwizzleDescriptor() : TextureComponentSwizzleDescriptor(Init{}) {}
    TextureComponentSwizzleDescriptor(Init&& init) : ChainedStruct{init.nextInChain, SType::TextureComponentSwizzleDescriptor}, swizzle(std::move(init.swizzle)) {}

    operator const WGPUTextureComponentSwizzleDescriptor&() const noexcept { return *reinterpret_cast<const WGPUTextureComponentSwizzleDescriptor*>(this); }

    alignas(detail::kAfterChain<TextureComponentSwizzle>) TextureComponentSwizzle swizzle = {};
};
static_assert(detail::kSameLayout<TextureComponentSwizzleDescriptor, WGPUTextureComponentSwizzleDescriptor>);

/// Where one shader input lies in an element of a vertex buffer.
struct VertexAttribute {
    operator const WGPUVertexAttribute&() const noexcept { return *reinterpret_cast<const WGPUVertexAttribute*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    VertexFormat format = {};
    uint64_t offset = 0;
    uint32_t shaderLocation = 0;
};
static_assert(detail::kSameLayout<VertexAttribute, WGPUVertexAttribute>);

/// The layout of one vertex buffer slot. With no attributes and an undefined step mode, the slot is unused.
struct VertexBufferLayout {
    operator const WGPUVertexBufferLayout&() const noexcept { return *reinterpret_cast<const WGPUVertexBufferLayout*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    VertexStepMode stepMode = VertexStepMode::Undefined;
    uint64_t arrayStride = 0;
    size_t attributeCount = 0;
    const VertexAttribute* attributes = nullptr;
};
static_assert(detail::kSameLayout<VertexBufferLayout, WGPUVertexBufferLayout>);

/// One product, of an M by K and a K by N matrix, that a subgroup can compute.
struct SubgroupMatrixConfig {
    operator const WGPUSubgroupMatrixConfig&() const noexcept { return *reinterpret_cast<const WGPUSubgroupMatrixConfig*>(this); }

    SubgroupMatrixComponentType componentType = {};
    SubgroupMatrixComponentType resultComponentType = {};
    uint32_t M = 0;
    uint32_t N = 0;
    uint32_t K = 0;
    uint32_t minSubgroupSize = 0;
    uint32_t maxSubgroupSize = 0;
};
static_assert(detail::kSameLayout<SubgroupMatrixConfig, WGPUSubgroupMatrixConfig>);

/// Extends `WGPUAdapterInfo` with the feature `ChromiumExperimentalSubgroupMatrix`, which Daybreak lacks.
struct AdapterPropertiesSubgroupMatrixConfigs : ChainedStructOut {
    struct Init {
        ChainedStructOut* nextInChain = nullptr;
        size_t configCount = 0;
        const SubgroupMatrixConfig* configs = nullptr;
    };

    AdapterPropertiesSubgroupMatrixConfigs() : AdapterPropertiesSubgroupMatrixConfigs(Init{}) {}
    AdapterPropertiesSubgroupMatrixConfigs(Init&& init) : ChainedStructOut{init.nextInChain, SType::AdapterPropertiesSubgroupMatrixConfigs}, configCount(std::move(init.configCount)), configs(std::move(init.configs)) {}

    operator const WGPUAdapterPropertiesSubgroupMatrixConfigs&() const noexcept { return *reinterpret_cast<const WGPUAdapterPropertiesSubgroupMatrixConfigs*>(this); }

    alignas(detail::kAfterChain<size_t>) size_t configCount = 0;
    const SubgroupMatrixConfig* configs = nullptr;
};
static_assert(detail::kSameLayout<AdapterPropertiesSubgroupMatrixConfigs, WGPUAdapterPropertiesSubgroupMatrixConfigs>);

/// Extends `WGPUInstanceDescriptor`, `WGPURequestAdapterOptions` or `WGPUDeviceDescriptor` with switches, each
/// named by a string that ends in a null byte. An unknown name is ignored.
struct DawnTogglesDescriptor : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        size_t enabledToggleCount = 0;
        const char* const* enabledToggles = nullptr;
        size_t disabledToggleCount = 0;
        const char* const* disabledToggles = nullptr;
    };

    DawnTogglesDescriptor() : DawnTogglesDescriptor(Init{}) {}
    DawnTogglesDescriptor(Init&& init) : ChainedStruct{init.nextInChain, SType::DawnTogglesDescriptor}, enabledToggleCount(std::move(init.enabledToggleCount)), enabledToggles(std::move(init.enabledToggles)), disabledToggleCount(std::move(init.disabledToggleCount)), disabledToggles(std::move(init.disabledToggles)) {}

    operator const WGPUDawnTogglesDescriptor&() const noexcept { return *reinterpret_cast<const WGPUDawnTogglesDescriptor*>(this); }

    alignas(detail::kAfterChain<size_t>) size_t enabledToggleCount = 0;
    const char* const* enabledToggles = nullptr;
    size_t disabledToggleCount = 0;
    const char* const* disabledToggles = nullptr;
};
static_assert(detail::kSameLayout<DawnTogglesDescriptor, WGPUDawnTogglesDescriptor>);

/// Extends `WGPUDeviceDescriptor` with a store in which compiled shaders can outlive the process.
struct DawnCacheDeviceDescriptor : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        StringView isolationKey = {};
    };

    DawnCacheDeviceDescriptor() : DawnCacheDeviceDescriptor(Init{}) {}
    DawnCacheDeviceDescriptor(Init&& init) : ChainedStruct{init.nextInChain, SType::DawnCacheDeviceDescriptor}, isolationKey(std::move(init.isolationKey)) {}

    /// The callback may capture no more than two pointers.
    template <typename F, typename... T>
    void SetDawnLoadCacheDataCallback(F callback, T... userdata) {
        dawnLoadCacheDataCallbackInfo = detail::Repeating<WGPUDawnLoadCacheDataCallbackInfo>(std::move(callback), userdata...);
    }
    /// The callback may capture no more than two pointers.
    template <typename F, typename... T>
    void SetDawnStoreCacheDataCallback(F callback, T... userdata) {
        dawnStoreCacheDataCallbackInfo = detail::Repeating<WGPUDawnStoreCacheDataCallbackInfo>(std::move(callback), userdata...);
    }

    operator const WGPUDawnCacheDeviceDescriptor&() const noexcept { return *reinterpret_cast<const WGPUDawnCacheDeviceDescriptor*>(this); }

    /// Devices share entries only if they have the same key.
    alignas(detail::kAfterChain<StringView>) StringView isolationKey = {};
    WGPUDawnLoadCacheDataCallbackInfo dawnLoadCacheDataCallbackInfo = {};
    WGPUDawnStoreCacheDataCallbackInfo dawnStoreCacheDataCallbackInfo = {};
};
static_assert(detail::kSameLayout<DawnCacheDeviceDescriptor, WGPUDawnCacheDeviceDescriptor>);

/// A position in a plane, in texels.
struct Origin2D {
    operator const WGPUOrigin2D&() const noexcept { return *reinterpret_cast<const WGPUOrigin2D*>(this); }

    uint32_t x = 0;
    uint32_t y = 0;
};
static_assert(detail::kSameLayout<Origin2D, WGPUOrigin2D>);

/// A size in a plane, in texels.
struct Extent2D {
    operator const WGPUExtent2D&() const noexcept { return *reinterpret_cast<const WGPUExtent2D*>(this); }

    uint32_t width = 0;
    uint32_t height = 0;
};
static_assert(detail::kSameLayout<Extent2D, WGPUExtent2D>);

/// Options for `wgpuDeviceCreateExternalTexture`.
struct ExternalTextureDescriptor {
    operator const WGPUExternalTextureDescriptor&() const noexcept { return *reinterpret_cast<const WGPUExternalTextureDescriptor*>(this); }

    const ChainedStruct* nextInChain = nullptr;
    StringView label = {};
    /// The RGBA image, or the Y plane if there are two.
    TextureView plane0 = nullptr;
    /// The plane of U and V.
    TextureView plane1 = nullptr;
    Origin2D cropOrigin = {};
    Extent2D cropSize = {};
    /// The size that `textureDimensions` gives and `textureLoad` spans, before rotation.
    Extent2D apparentSize = {};
    /// Leave out the transfer functions and the gamut conversion.
    Bool doYuvToRgbConversionOnly = false;
    /// Three rows of four floats, which give R, G and B from (Y, U, V, 1). Needed with two planes.
    const float* yuvToRgbConversionMatrix = nullptr;
    /// G, A, B, C, D, E and F of the curve to linear light: `C * x + F` below D, else `pow(A * x + B, G) + E`.
    const float* srcTransferFunctionParameters = nullptr;
    /// The same seven for the curve from linear light.
    const float* dstTransferFunctionParameters = nullptr;
    /// Three columns of three floats, applied between the two curves.
    const float* gamutConversionMatrix = nullptr;
    /// Swap left and right, after the rotation.
    Bool mirrored = false;
    ExternalTextureRotation rotation = ExternalTextureRotation::Rotate0Degrees;
};
static_assert(detail::kSameLayout<ExternalTextureDescriptor, WGPUExternalTextureDescriptor>);

/// A pipeline that the program expects to create from a shader module.
struct DaybreakCompilationHint {
    operator const WGPUDaybreakCompilationHint&() const noexcept { return *reinterpret_cast<const WGPUDaybreakCompilationHint*>(this); }

    StringView entryPoint = {};
    /// Null stands for the automatic layout.
    PipelineLayout layout = nullptr;
};
static_assert(detail::kSameLayout<DaybreakCompilationHint, WGPUDaybreakCompilationHint>);

/// Extends `WGPUShaderModuleDescriptor`, beside generated WGSL, so that messages point into what it was made from.
struct DaybreakShaderSourceMap : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        StringView json = {};
    };

    DaybreakShaderSourceMap() : DaybreakShaderSourceMap(Init{}) {}
    DaybreakShaderSourceMap(Init&& init) : ChainedStruct{init.nextInChain, SType::DaybreakShaderSourceMap}, json(std::move(init.json)) {}

    operator const WGPUDaybreakShaderSourceMap&() const noexcept { return *reinterpret_cast<const WGPUDaybreakShaderSourceMap*>(this); }

    /// A version 3 source map. One that cannot be read gives a warning in the compilation info.
    alignas(detail::kAfterChain<StringView>) StringView json = {};
};
static_assert(detail::kSameLayout<DaybreakShaderSourceMap, WGPUDaybreakShaderSourceMap>);

/// Extends `WGPUBindGroupEntry` to bind a whole texture, as its default view.
struct DaybreakTextureBindingEntry : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        Texture texture = nullptr;
    };

    DaybreakTextureBindingEntry() : DaybreakTextureBindingEntry(Init{}) {}
    DaybreakTextureBindingEntry(Init&& init) : ChainedStruct{init.nextInChain, SType::DaybreakTextureBindingEntry}, texture(std::move(init.texture)) {}

    operator const WGPUDaybreakTextureBindingEntry&() const noexcept { return *reinterpret_cast<const WGPUDaybreakTextureBindingEntry*>(this); }

    alignas(detail::kAfterChain<Texture>) Texture texture = nullptr;
};
static_assert(detail::kSameLayout<DaybreakTextureBindingEntry, WGPUDaybreakTextureBindingEntry>);

/// Extends `WGPUShaderModuleDescriptor` with entry points whose compilation starts at once, in the background.
struct DaybreakCompilationHints : ChainedStruct {
    struct Init {
        const ChainedStruct* nextInChain = nullptr;
        size_t hintCount = 0;
        const DaybreakCompilationHint* hints = nullptr;
    };

    DaybreakCompilationHints() : DaybreakCompilationHints(Init{}) {}
    DaybreakCompilationHints(Init&& init) : ChainedStruct{init.nextInChain, SType::DaybreakCompilationHints}, hintCount(std::move(init.hintCount)), hints(std::move(init.hints)) {}

    operator const WGPUDaybreakCompilationHints&() const noexcept { return *reinterpret_cast<const WGPUDaybreakCompilationHints*>(this); }

    alignas(detail::kAfterChain<size_t>) size_t hintCount = 0;
    const DaybreakCompilationHint* hints = nullptr;
};
static_assert(detail::kSameLayout<DaybreakCompilationHints, WGPUDaybreakCompilationHints>);

// ---- Functions ----

inline Device Adapter::CreateDevice(const DeviceDescriptor* descriptor) const {
    return Device::Acquire(wgpuAdapterCreateDevice(Get(), reinterpret_cast<const WGPUDeviceDescriptor*>(descriptor)));
}

inline void Adapter::GetFeatures(SupportedFeatures* features) const {
    if (features) features->FreeMembers();
    return wgpuAdapterGetFeatures(Get(), reinterpret_cast<WGPUSupportedFeatures*>(features));
}

inline ConvertibleStatus Adapter::GetInfo(AdapterInfo* info) const {
    if (info) info->FreeMembers();
    return static_cast<Status>(wgpuAdapterGetInfo(Get(), reinterpret_cast<WGPUAdapterInfo*>(info)));
}

inline Instance Adapter::GetInstance() const {
    return Instance::Acquire(wgpuAdapterGetInstance(Get()));
}

inline ConvertibleStatus Adapter::GetLimits(Limits* limits) const {
    return static_cast<Status>(wgpuAdapterGetLimits(Get(), reinterpret_cast<WGPULimits*>(limits)));
}

inline Bool Adapter::HasFeature(FeatureName feature) const {
    return static_cast<Bool>(wgpuAdapterHasFeature(Get(), static_cast<WGPUFeatureName>(feature)));
}

template <typename F, typename... T>
Future Adapter::RequestDevice(const DeviceDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuAdapterRequestDevice(Get(), reinterpret_cast<const WGPUDeviceDescriptor*>(descriptor), detail::Once<WGPURequestDeviceCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline void BindGroupLayout::SetLabel(StringView label) const {
    return wgpuBindGroupLayoutSetLabel(Get(), label);
}

inline void BindGroup::SetLabel(StringView label) const {
    return wgpuBindGroupSetLabel(Get(), label);
}

inline void Buffer::Destroy() const {
    return wgpuBufferDestroy(Get());
}

inline const void* Buffer::GetConstMappedRange(size_t offset, size_t size) const {
    return wgpuBufferGetConstMappedRange(Get(), offset, size);
}

inline BufferMapState Buffer::GetMapState() const {
    return static_cast<BufferMapState>(wgpuBufferGetMapState(Get()));
}

inline void* Buffer::GetMappedRange(size_t offset, size_t size) const {
    return wgpuBufferGetMappedRange(Get(), offset, size);
}

inline uint64_t Buffer::GetSize() const {
    return wgpuBufferGetSize(Get());
}

inline BufferUsage Buffer::GetUsage() const {
    return static_cast<BufferUsage>(wgpuBufferGetUsage(Get()));
}

template <typename F, typename... T>
Future Buffer::MapAsync(MapMode mode, size_t offset, size_t size, CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuBufferMapAsync(Get(), static_cast<WGPUMapMode>(mode), offset, size, detail::Once<WGPUBufferMapCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline ConvertibleStatus Buffer::ReadMappedRange(size_t offset, void* data, size_t size) const {
    return static_cast<Status>(wgpuBufferReadMappedRange(Get(), offset, data, size));
}

inline void Buffer::SetLabel(StringView label) const {
    return wgpuBufferSetLabel(Get(), label);
}

inline void Buffer::Unmap() const {
    return wgpuBufferUnmap(Get());
}

inline ConvertibleStatus Buffer::WriteMappedRange(size_t offset, const void* data, size_t size) const {
    return static_cast<Status>(wgpuBufferWriteMappedRange(Get(), offset, data, size));
}

inline void CommandBuffer::SetLabel(StringView label) const {
    return wgpuCommandBufferSetLabel(Get(), label);
}

inline ComputePassEncoder CommandEncoder::BeginComputePass(const ComputePassDescriptor* descriptor) const {
    return ComputePassEncoder::Acquire(wgpuCommandEncoderBeginComputePass(Get(), reinterpret_cast<const WGPUComputePassDescriptor*>(descriptor)));
}

inline RenderPassEncoder CommandEncoder::BeginRenderPass(const RenderPassDescriptor* descriptor) const {
    return RenderPassEncoder::Acquire(wgpuCommandEncoderBeginRenderPass(Get(), reinterpret_cast<const WGPURenderPassDescriptor*>(descriptor)));
}

inline void CommandEncoder::ClearBuffer(const Buffer& buffer, uint64_t offset, uint64_t size) const {
    return wgpuCommandEncoderClearBuffer(Get(), buffer.Get(), offset, size);
}

inline void CommandEncoder::CopyBufferToBuffer(const Buffer& source, uint64_t sourceOffset, const Buffer& destination, uint64_t destinationOffset, uint64_t size) const {
    return wgpuCommandEncoderCopyBufferToBuffer(Get(), source.Get(), sourceOffset, destination.Get(), destinationOffset, size);
}

inline void CommandEncoder::CopyBufferToTexture(const TexelCopyBufferInfo* source, const TexelCopyTextureInfo* destination, const Extent3D* copySize) const {
    return wgpuCommandEncoderCopyBufferToTexture(Get(), reinterpret_cast<const WGPUTexelCopyBufferInfo*>(source), reinterpret_cast<const WGPUTexelCopyTextureInfo*>(destination), reinterpret_cast<const WGPUExtent3D*>(copySize));
}

inline void CommandEncoder::CopyTextureToBuffer(const TexelCopyTextureInfo* source, const TexelCopyBufferInfo* destination, const Extent3D* copySize) const {
    return wgpuCommandEncoderCopyTextureToBuffer(Get(), reinterpret_cast<const WGPUTexelCopyTextureInfo*>(source), reinterpret_cast<const WGPUTexelCopyBufferInfo*>(destination), reinterpret_cast<const WGPUExtent3D*>(copySize));
}

inline void CommandEncoder::CopyTextureToTexture(const TexelCopyTextureInfo* source, const TexelCopyTextureInfo* destination, const Extent3D* copySize) const {
    return wgpuCommandEncoderCopyTextureToTexture(Get(), reinterpret_cast<const WGPUTexelCopyTextureInfo*>(source), reinterpret_cast<const WGPUTexelCopyTextureInfo*>(destination), reinterpret_cast<const WGPUExtent3D*>(copySize));
}

inline CommandBuffer CommandEncoder::Finish(const CommandBufferDescriptor* descriptor) const {
    return CommandBuffer::Acquire(wgpuCommandEncoderFinish(Get(), reinterpret_cast<const WGPUCommandBufferDescriptor*>(descriptor)));
}

inline void CommandEncoder::InjectValidationError(StringView message) const {
    return wgpuCommandEncoderInjectValidationError(Get(), message);
}

inline void CommandEncoder::InsertDebugMarker(StringView markerLabel) const {
    return wgpuCommandEncoderInsertDebugMarker(Get(), markerLabel);
}

inline void CommandEncoder::PopDebugGroup() const {
    return wgpuCommandEncoderPopDebugGroup(Get());
}

inline void CommandEncoder::PushDebugGroup(StringView groupLabel) const {
    return wgpuCommandEncoderPushDebugGroup(Get(), groupLabel);
}

inline void CommandEncoder::ResolveQuerySet(const QuerySet& querySet, uint32_t firstQuery, uint32_t queryCount, const Buffer& destination, uint64_t destinationOffset) const {
    return wgpuCommandEncoderResolveQuerySet(Get(), querySet.Get(), firstQuery, queryCount, destination.Get(), destinationOffset);
}

inline void CommandEncoder::SetLabel(StringView label) const {
    return wgpuCommandEncoderSetLabel(Get(), label);
}

inline void CommandEncoder::WriteBuffer(const Buffer& buffer, uint64_t bufferOffset, const void* data, size_t size) const {
    return wgpuCommandEncoderWriteBuffer(Get(), buffer.Get(), bufferOffset, data, size);
}

inline void CommandEncoder::WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const {
    return wgpuCommandEncoderWriteTimestamp(Get(), querySet.Get(), queryIndex);
}

inline void ComputePassEncoder::DispatchWorkgroups(uint32_t workgroupCountX, uint32_t workgroupCountY, uint32_t workgroupCountZ) const {
    return wgpuComputePassEncoderDispatchWorkgroups(Get(), workgroupCountX, workgroupCountY, workgroupCountZ);
}

inline void ComputePassEncoder::DispatchWorkgroupsIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const {
    return wgpuComputePassEncoderDispatchWorkgroupsIndirect(Get(), indirectBuffer.Get(), indirectOffset);
}

inline void ComputePassEncoder::End() const {
    return wgpuComputePassEncoderEnd(Get());
}

inline void ComputePassEncoder::InsertDebugMarker(StringView markerLabel) const {
    return wgpuComputePassEncoderInsertDebugMarker(Get(), markerLabel);
}

inline void ComputePassEncoder::PopDebugGroup() const {
    return wgpuComputePassEncoderPopDebugGroup(Get());
}

inline void ComputePassEncoder::PushDebugGroup(StringView groupLabel) const {
    return wgpuComputePassEncoderPushDebugGroup(Get(), groupLabel);
}

inline void ComputePassEncoder::SetBindGroup(uint32_t groupIndex, const BindGroup& group, size_t dynamicOffsetCount, const uint32_t* dynamicOffsets) const {
    return wgpuComputePassEncoderSetBindGroup(Get(), groupIndex, group.Get(), dynamicOffsetCount, dynamicOffsets);
}

inline void ComputePassEncoder::SetImmediates(uint32_t offset, const void* data, size_t size) const {
    return wgpuComputePassEncoderSetImmediates(Get(), offset, data, size);
}

inline void ComputePassEncoder::SetLabel(StringView label) const {
    return wgpuComputePassEncoderSetLabel(Get(), label);
}

inline void ComputePassEncoder::SetPipeline(const ComputePipeline& pipeline) const {
    return wgpuComputePassEncoderSetPipeline(Get(), pipeline.Get());
}

inline void ComputePassEncoder::WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const {
    return wgpuComputePassEncoderWriteTimestamp(Get(), querySet.Get(), queryIndex);
}

inline BindGroupLayout ComputePipeline::GetBindGroupLayout(uint32_t groupIndex) const {
    return BindGroupLayout::Acquire(wgpuComputePipelineGetBindGroupLayout(Get(), groupIndex));
}

inline void ComputePipeline::SetLabel(StringView label) const {
    return wgpuComputePipelineSetLabel(Get(), label);
}

inline Instance CreateInstance(const InstanceDescriptor* descriptor = nullptr) {
    return Instance::Acquire(wgpuCreateInstance(reinterpret_cast<const WGPUInstanceDescriptor*>(descriptor)));
}

inline BindGroup Device::CreateBindGroup(const BindGroupDescriptor* descriptor) const {
    return BindGroup::Acquire(wgpuDeviceCreateBindGroup(Get(), reinterpret_cast<const WGPUBindGroupDescriptor*>(descriptor)));
}

inline BindGroupLayout Device::CreateBindGroupLayout(const BindGroupLayoutDescriptor* descriptor) const {
    return BindGroupLayout::Acquire(wgpuDeviceCreateBindGroupLayout(Get(), reinterpret_cast<const WGPUBindGroupLayoutDescriptor*>(descriptor)));
}

inline Buffer Device::CreateBuffer(const BufferDescriptor* descriptor) const {
    return Buffer::Acquire(wgpuDeviceCreateBuffer(Get(), reinterpret_cast<const WGPUBufferDescriptor*>(descriptor)));
}

inline CommandEncoder Device::CreateCommandEncoder(const CommandEncoderDescriptor* descriptor) const {
    return CommandEncoder::Acquire(wgpuDeviceCreateCommandEncoder(Get(), reinterpret_cast<const WGPUCommandEncoderDescriptor*>(descriptor)));
}

inline ComputePipeline Device::CreateComputePipeline(const ComputePipelineDescriptor* descriptor) const {
    return ComputePipeline::Acquire(wgpuDeviceCreateComputePipeline(Get(), reinterpret_cast<const WGPUComputePipelineDescriptor*>(descriptor)));
}

template <typename F, typename... T>
Future Device::CreateComputePipelineAsync(const ComputePipelineDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuDeviceCreateComputePipelineAsync(Get(), reinterpret_cast<const WGPUComputePipelineDescriptor*>(descriptor), detail::Once<WGPUCreateComputePipelineAsyncCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline Buffer Device::CreateErrorBuffer(const BufferDescriptor* descriptor) const {
    return Buffer::Acquire(wgpuDeviceCreateErrorBuffer(Get(), reinterpret_cast<const WGPUBufferDescriptor*>(descriptor)));
}

inline ComputePipeline Device::CreateErrorComputePipeline(StringView label) const {
    return ComputePipeline::Acquire(wgpuDeviceCreateErrorComputePipeline(Get(), label));
}

inline ExternalTexture Device::CreateErrorExternalTexture() const {
    return ExternalTexture::Acquire(wgpuDeviceCreateErrorExternalTexture(Get()));
}

inline RenderPipeline Device::CreateErrorRenderPipeline(StringView label) const {
    return RenderPipeline::Acquire(wgpuDeviceCreateErrorRenderPipeline(Get(), label));
}

inline ShaderModule Device::CreateErrorShaderModule(const ShaderModuleDescriptor* descriptor, StringView errorMessage) const {
    return ShaderModule::Acquire(wgpuDeviceCreateErrorShaderModule(Get(), reinterpret_cast<const WGPUShaderModuleDescriptor*>(descriptor), errorMessage));
}

inline Texture Device::CreateErrorTexture(const TextureDescriptor* descriptor) const {
    return Texture::Acquire(wgpuDeviceCreateErrorTexture(Get(), reinterpret_cast<const WGPUTextureDescriptor*>(descriptor)));
}

inline ExternalTexture Device::CreateExternalTexture(const ExternalTextureDescriptor* externalTextureDescriptor) const {
    return ExternalTexture::Acquire(wgpuDeviceCreateExternalTexture(Get(), reinterpret_cast<const WGPUExternalTextureDescriptor*>(externalTextureDescriptor)));
}

inline PipelineLayout Device::CreatePipelineLayout(const PipelineLayoutDescriptor* descriptor) const {
    return PipelineLayout::Acquire(wgpuDeviceCreatePipelineLayout(Get(), reinterpret_cast<const WGPUPipelineLayoutDescriptor*>(descriptor)));
}

inline QuerySet Device::CreateQuerySet(const QuerySetDescriptor* descriptor) const {
    return QuerySet::Acquire(wgpuDeviceCreateQuerySet(Get(), reinterpret_cast<const WGPUQuerySetDescriptor*>(descriptor)));
}

inline RenderBundleEncoder Device::CreateRenderBundleEncoder(const RenderBundleEncoderDescriptor* descriptor) const {
    return RenderBundleEncoder::Acquire(wgpuDeviceCreateRenderBundleEncoder(Get(), reinterpret_cast<const WGPURenderBundleEncoderDescriptor*>(descriptor)));
}

inline RenderPipeline Device::CreateRenderPipeline(const RenderPipelineDescriptor* descriptor) const {
    return RenderPipeline::Acquire(wgpuDeviceCreateRenderPipeline(Get(), reinterpret_cast<const WGPURenderPipelineDescriptor*>(descriptor)));
}

template <typename F, typename... T>
Future Device::CreateRenderPipelineAsync(const RenderPipelineDescriptor* descriptor, CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuDeviceCreateRenderPipelineAsync(Get(), reinterpret_cast<const WGPURenderPipelineDescriptor*>(descriptor), detail::Once<WGPUCreateRenderPipelineAsyncCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline Sampler Device::CreateSampler(const SamplerDescriptor* descriptor) const {
    return Sampler::Acquire(wgpuDeviceCreateSampler(Get(), reinterpret_cast<const WGPUSamplerDescriptor*>(descriptor)));
}

inline ShaderModule Device::CreateShaderModule(const ShaderModuleDescriptor* descriptor) const {
    return ShaderModule::Acquire(wgpuDeviceCreateShaderModule(Get(), reinterpret_cast<const WGPUShaderModuleDescriptor*>(descriptor)));
}

inline Texture Device::CreateTexture(const TextureDescriptor* descriptor) const {
    return Texture::Acquire(wgpuDeviceCreateTexture(Get(), reinterpret_cast<const WGPUTextureDescriptor*>(descriptor)));
}

inline void Device::Destroy() const {
    return wgpuDeviceDestroy(Get());
}

inline void Device::ForceLoss(DeviceLostReason type, StringView message) const {
    return wgpuDeviceForceLoss(Get(), static_cast<WGPUDeviceLostReason>(type), message);
}

inline Adapter Device::GetAdapter() const {
    return Adapter::Acquire(wgpuDeviceGetAdapter(Get()));
}

inline ConvertibleStatus Device::GetAdapterInfo(AdapterInfo* adapterInfo) const {
    if (adapterInfo) adapterInfo->FreeMembers();
    return static_cast<Status>(wgpuDeviceGetAdapterInfo(Get(), reinterpret_cast<WGPUAdapterInfo*>(adapterInfo)));
}

inline void Device::GetFeatures(SupportedFeatures* features) const {
    if (features) features->FreeMembers();
    return wgpuDeviceGetFeatures(Get(), reinterpret_cast<WGPUSupportedFeatures*>(features));
}

inline ConvertibleStatus Device::GetLimits(Limits* limits) const {
    return static_cast<Status>(wgpuDeviceGetLimits(Get(), reinterpret_cast<WGPULimits*>(limits)));
}

inline Future Device::GetLostFuture() const {
    return Future{wgpuDeviceGetLostFuture(Get()).id};
}

inline Queue Device::GetQueue() const {
    return Queue::Acquire(wgpuDeviceGetQueue(Get()));
}

inline Bool Device::HasFeature(FeatureName feature) const {
    return static_cast<Bool>(wgpuDeviceHasFeature(Get(), static_cast<WGPUFeatureName>(feature)));
}

inline void Device::InjectError(ErrorType type, StringView message) const {
    return wgpuDeviceInjectError(Get(), static_cast<WGPUErrorType>(type), message);
}

template <typename F, typename... T>
Future Device::PopErrorScope(CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuDevicePopErrorScope(Get(), detail::Once<WGPUPopErrorScopeCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline void Device::PushErrorScope(ErrorFilter filter) const {
    return wgpuDevicePushErrorScope(Get(), static_cast<WGPUErrorFilter>(filter));
}

inline void Device::SetLabel(StringView label) const {
    return wgpuDeviceSetLabel(Get(), label);
}

template <typename F, typename... T>
void Device::SetLoggingCallback(F callback, T... userdata) const {
    return wgpuDeviceSetLoggingCallback(Get(), detail::Repeating<WGPULoggingCallbackInfo>(std::move(callback), userdata...));
}

inline void Device::Tick() const {
    return wgpuDeviceTick(Get());
}

inline void ExternalTexture::Destroy() const {
    return wgpuExternalTextureDestroy(Get());
}

inline void ExternalTexture::Expire() const {
    return wgpuExternalTextureExpire(Get());
}

inline void ExternalTexture::Refresh() const {
    return wgpuExternalTextureRefresh(Get());
}

inline void ExternalTexture::SetLabel(StringView label) const {
    return wgpuExternalTextureSetLabel(Get(), label);
}

inline void GetInstanceFeatures(SupportedInstanceFeatures* features) {
    if (features) features->FreeMembers();
    return wgpuGetInstanceFeatures(reinterpret_cast<WGPUSupportedInstanceFeatures*>(features));
}

/// Writes the highest limits that an instance can have. Fails if the chain of `limits` is invalid.
inline ConvertibleStatus GetInstanceLimits(InstanceLimits* limits) {
    return static_cast<Status>(wgpuGetInstanceLimits(reinterpret_cast<WGPUInstanceLimits*>(limits)));
}

/// Finds a function of this API by its full name. Returns null if there is none.
inline Proc GetProcAddress(StringView procName) {
    return static_cast<Proc>(wgpuGetProcAddress(procName));
}

/// Tells whether an instance can be created with `feature`.
inline Bool HasInstanceFeature(InstanceFeatureName feature) {
    return static_cast<Bool>(wgpuHasInstanceFeature(static_cast<WGPUInstanceFeatureName>(feature)));
}

inline Surface Instance::CreateSurface(const SurfaceDescriptor* descriptor) const {
    return Surface::Acquire(wgpuInstanceCreateSurface(Get(), reinterpret_cast<const WGPUSurfaceDescriptor*>(descriptor)));
}

inline void Instance::GetWGSLLanguageFeatures(SupportedWGSLLanguageFeatures* features) const {
    if (features) features->FreeMembers();
    return wgpuInstanceGetWGSLLanguageFeatures(Get(), reinterpret_cast<WGPUSupportedWGSLLanguageFeatures*>(features));
}

inline Bool Instance::HasWGSLLanguageFeature(WGSLLanguageFeatureName feature) const {
    return static_cast<Bool>(wgpuInstanceHasWGSLLanguageFeature(Get(), static_cast<WGPUWGSLLanguageFeatureName>(feature)));
}

inline void Instance::ProcessEvents() const {
    return wgpuInstanceProcessEvents(Get());
}

template <typename F, typename... T>
Future Instance::RequestAdapter(const RequestAdapterOptions* options, CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuInstanceRequestAdapter(Get(), reinterpret_cast<const WGPURequestAdapterOptions*>(options), detail::Once<WGPURequestAdapterCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline WaitStatus Instance::WaitAny(size_t futureCount, FutureWaitInfo* futures, uint64_t timeoutNS) const {
    return static_cast<WaitStatus>(wgpuInstanceWaitAny(Get(), futureCount, reinterpret_cast<WGPUFutureWaitInfo*>(futures), timeoutNS));
}

inline void PipelineLayout::SetLabel(StringView label) const {
    return wgpuPipelineLayoutSetLabel(Get(), label);
}

inline void QuerySet::Destroy() const {
    return wgpuQuerySetDestroy(Get());
}

inline uint32_t QuerySet::GetCount() const {
    return wgpuQuerySetGetCount(Get());
}

inline QueryType QuerySet::GetType() const {
    return static_cast<QueryType>(wgpuQuerySetGetType(Get()));
}

inline void QuerySet::SetLabel(StringView label) const {
    return wgpuQuerySetSetLabel(Get(), label);
}

template <typename F, typename... T>
Future Queue::OnSubmittedWorkDone(CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuQueueOnSubmittedWorkDone(Get(), detail::Once<WGPUQueueWorkDoneCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline void Queue::SetLabel(StringView label) const {
    return wgpuQueueSetLabel(Get(), label);
}

inline void Queue::Submit(size_t commandCount, const CommandBuffer* commands) const {
    return wgpuQueueSubmit(Get(), commandCount, reinterpret_cast<const WGPUCommandBuffer*>(commands));
}

inline void Queue::WriteBuffer(const Buffer& buffer, uint64_t bufferOffset, const void* data, size_t size) const {
    return wgpuQueueWriteBuffer(Get(), buffer.Get(), bufferOffset, data, size);
}

inline void Queue::WriteTexture(const TexelCopyTextureInfo* destination, const void* data, size_t dataSize, const TexelCopyBufferLayout* dataLayout, const Extent3D* writeSize) const {
    return wgpuQueueWriteTexture(Get(), reinterpret_cast<const WGPUTexelCopyTextureInfo*>(destination), data, dataSize, reinterpret_cast<const WGPUTexelCopyBufferLayout*>(dataLayout), reinterpret_cast<const WGPUExtent3D*>(writeSize));
}

inline void RenderBundleEncoder::Draw(uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) const {
    return wgpuRenderBundleEncoderDraw(Get(), vertexCount, instanceCount, firstVertex, firstInstance);
}

inline void RenderBundleEncoder::DrawIndexed(uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) const {
    return wgpuRenderBundleEncoderDrawIndexed(Get(), indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
}

inline void RenderBundleEncoder::DrawIndexedIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const {
    return wgpuRenderBundleEncoderDrawIndexedIndirect(Get(), indirectBuffer.Get(), indirectOffset);
}

inline void RenderBundleEncoder::DrawIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const {
    return wgpuRenderBundleEncoderDrawIndirect(Get(), indirectBuffer.Get(), indirectOffset);
}

inline RenderBundle RenderBundleEncoder::Finish(const RenderBundleDescriptor* descriptor) const {
    return RenderBundle::Acquire(wgpuRenderBundleEncoderFinish(Get(), reinterpret_cast<const WGPURenderBundleDescriptor*>(descriptor)));
}

inline void RenderBundleEncoder::InsertDebugMarker(StringView markerLabel) const {
    return wgpuRenderBundleEncoderInsertDebugMarker(Get(), markerLabel);
}

inline void RenderBundleEncoder::PopDebugGroup() const {
    return wgpuRenderBundleEncoderPopDebugGroup(Get());
}

inline void RenderBundleEncoder::PushDebugGroup(StringView groupLabel) const {
    return wgpuRenderBundleEncoderPushDebugGroup(Get(), groupLabel);
}

inline void RenderBundleEncoder::SetBindGroup(uint32_t groupIndex, const BindGroup& group, size_t dynamicOffsetCount, const uint32_t* dynamicOffsets) const {
    return wgpuRenderBundleEncoderSetBindGroup(Get(), groupIndex, group.Get(), dynamicOffsetCount, dynamicOffsets);
}

inline void RenderBundleEncoder::SetImmediates(uint32_t offset, const void* data, size_t size) const {
    return wgpuRenderBundleEncoderSetImmediates(Get(), offset, data, size);
}

inline void RenderBundleEncoder::SetIndexBuffer(const Buffer& buffer, IndexFormat format, uint64_t offset, uint64_t size) const {
    return wgpuRenderBundleEncoderSetIndexBuffer(Get(), buffer.Get(), static_cast<WGPUIndexFormat>(format), offset, size);
}

inline void RenderBundleEncoder::SetLabel(StringView label) const {
    return wgpuRenderBundleEncoderSetLabel(Get(), label);
}

inline void RenderBundleEncoder::SetPipeline(const RenderPipeline& pipeline) const {
    return wgpuRenderBundleEncoderSetPipeline(Get(), pipeline.Get());
}

inline void RenderBundleEncoder::SetVertexBuffer(uint32_t slot, const Buffer& buffer, uint64_t offset, uint64_t size) const {
    return wgpuRenderBundleEncoderSetVertexBuffer(Get(), slot, buffer.Get(), offset, size);
}

inline void RenderBundle::SetLabel(StringView label) const {
    return wgpuRenderBundleSetLabel(Get(), label);
}

inline void RenderPassEncoder::BeginOcclusionQuery(uint32_t queryIndex) const {
    return wgpuRenderPassEncoderBeginOcclusionQuery(Get(), queryIndex);
}

inline void RenderPassEncoder::Draw(uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) const {
    return wgpuRenderPassEncoderDraw(Get(), vertexCount, instanceCount, firstVertex, firstInstance);
}

inline void RenderPassEncoder::DrawIndexed(uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) const {
    return wgpuRenderPassEncoderDrawIndexed(Get(), indexCount, instanceCount, firstIndex, baseVertex, firstInstance);
}

inline void RenderPassEncoder::DrawIndexedIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const {
    return wgpuRenderPassEncoderDrawIndexedIndirect(Get(), indirectBuffer.Get(), indirectOffset);
}

inline void RenderPassEncoder::DrawIndirect(const Buffer& indirectBuffer, uint64_t indirectOffset) const {
    return wgpuRenderPassEncoderDrawIndirect(Get(), indirectBuffer.Get(), indirectOffset);
}

inline void RenderPassEncoder::End() const {
    return wgpuRenderPassEncoderEnd(Get());
}

inline void RenderPassEncoder::EndOcclusionQuery() const {
    return wgpuRenderPassEncoderEndOcclusionQuery(Get());
}

inline void RenderPassEncoder::ExecuteBundles(size_t bundleCount, const RenderBundle* bundles) const {
    return wgpuRenderPassEncoderExecuteBundles(Get(), bundleCount, reinterpret_cast<const WGPURenderBundle*>(bundles));
}

inline void RenderPassEncoder::InsertDebugMarker(StringView markerLabel) const {
    return wgpuRenderPassEncoderInsertDebugMarker(Get(), markerLabel);
}

inline void RenderPassEncoder::PopDebugGroup() const {
    return wgpuRenderPassEncoderPopDebugGroup(Get());
}

inline void RenderPassEncoder::PushDebugGroup(StringView groupLabel) const {
    return wgpuRenderPassEncoderPushDebugGroup(Get(), groupLabel);
}

inline void RenderPassEncoder::SetBindGroup(uint32_t groupIndex, const BindGroup& group, size_t dynamicOffsetCount, const uint32_t* dynamicOffsets) const {
    return wgpuRenderPassEncoderSetBindGroup(Get(), groupIndex, group.Get(), dynamicOffsetCount, dynamicOffsets);
}

inline void RenderPassEncoder::SetBlendConstant(const Color* color) const {
    return wgpuRenderPassEncoderSetBlendConstant(Get(), reinterpret_cast<const WGPUColor*>(color));
}

inline void RenderPassEncoder::SetImmediates(uint32_t offset, const void* data, size_t size) const {
    return wgpuRenderPassEncoderSetImmediates(Get(), offset, data, size);
}

inline void RenderPassEncoder::SetIndexBuffer(const Buffer& buffer, IndexFormat format, uint64_t offset, uint64_t size) const {
    return wgpuRenderPassEncoderSetIndexBuffer(Get(), buffer.Get(), static_cast<WGPUIndexFormat>(format), offset, size);
}

inline void RenderPassEncoder::SetLabel(StringView label) const {
    return wgpuRenderPassEncoderSetLabel(Get(), label);
}

inline void RenderPassEncoder::SetPipeline(const RenderPipeline& pipeline) const {
    return wgpuRenderPassEncoderSetPipeline(Get(), pipeline.Get());
}

inline void RenderPassEncoder::SetScissorRect(uint32_t x, uint32_t y, uint32_t width, uint32_t height) const {
    return wgpuRenderPassEncoderSetScissorRect(Get(), x, y, width, height);
}

inline void RenderPassEncoder::SetStencilReference(uint32_t reference) const {
    return wgpuRenderPassEncoderSetStencilReference(Get(), reference);
}

inline void RenderPassEncoder::SetVertexBuffer(uint32_t slot, const Buffer& buffer, uint64_t offset, uint64_t size) const {
    return wgpuRenderPassEncoderSetVertexBuffer(Get(), slot, buffer.Get(), offset, size);
}

inline void RenderPassEncoder::SetViewport(float x, float y, float width, float height, float minDepth, float maxDepth) const {
    return wgpuRenderPassEncoderSetViewport(Get(), x, y, width, height, minDepth, maxDepth);
}

inline void RenderPassEncoder::WriteTimestamp(const QuerySet& querySet, uint32_t queryIndex) const {
    return wgpuRenderPassEncoderWriteTimestamp(Get(), querySet.Get(), queryIndex);
}

inline BindGroupLayout RenderPipeline::GetBindGroupLayout(uint32_t groupIndex) const {
    return BindGroupLayout::Acquire(wgpuRenderPipelineGetBindGroupLayout(Get(), groupIndex));
}

inline void RenderPipeline::SetLabel(StringView label) const {
    return wgpuRenderPipelineSetLabel(Get(), label);
}

inline void Sampler::SetLabel(StringView label) const {
    return wgpuSamplerSetLabel(Get(), label);
}

template <typename F, typename... T>
Future ShaderModule::GetCompilationInfo(CallbackMode callbackMode, F callback, T... userdata) const {
    return Future{wgpuShaderModuleGetCompilationInfo(Get(), detail::Once<WGPUCompilationInfoCallbackInfo>(callbackMode, std::move(callback), userdata...)).id};
}

inline void ShaderModule::SetLabel(StringView label) const {
    return wgpuShaderModuleSetLabel(Get(), label);
}

inline void Surface::Configure(const SurfaceConfiguration* config) const {
    return wgpuSurfaceConfigure(Get(), reinterpret_cast<const WGPUSurfaceConfiguration*>(config));
}

inline ConvertibleStatus Surface::GetCapabilities(const Adapter& adapter, SurfaceCapabilities* capabilities) const {
    if (capabilities) capabilities->FreeMembers();
    return static_cast<Status>(wgpuSurfaceGetCapabilities(Get(), adapter.Get(), reinterpret_cast<WGPUSurfaceCapabilities*>(capabilities)));
}

inline void Surface::GetCurrentTexture(SurfaceTexture* surfaceTexture) const {
    if (surfaceTexture) surfaceTexture->texture = nullptr;
    return wgpuSurfaceGetCurrentTexture(Get(), reinterpret_cast<WGPUSurfaceTexture*>(surfaceTexture));
}

inline ConvertibleStatus Surface::Present() const {
    return static_cast<Status>(wgpuSurfacePresent(Get()));
}

inline void Surface::SetLabel(StringView label) const {
    return wgpuSurfaceSetLabel(Get(), label);
}

inline void Surface::Unconfigure() const {
    return wgpuSurfaceUnconfigure(Get());
}

inline TextureView Texture::CreateErrorView(const TextureViewDescriptor* descriptor) const {
    return TextureView::Acquire(wgpuTextureCreateErrorView(Get(), reinterpret_cast<const WGPUTextureViewDescriptor*>(descriptor)));
}

inline TextureView Texture::CreateView(const TextureViewDescriptor* descriptor) const {
    return TextureView::Acquire(wgpuTextureCreateView(Get(), reinterpret_cast<const WGPUTextureViewDescriptor*>(descriptor)));
}

inline void Texture::Destroy() const {
    return wgpuTextureDestroy(Get());
}

inline uint32_t Texture::GetDepthOrArrayLayers() const {
    return wgpuTextureGetDepthOrArrayLayers(Get());
}

inline TextureDimension Texture::GetDimension() const {
    return static_cast<TextureDimension>(wgpuTextureGetDimension(Get()));
}

inline TextureFormat Texture::GetFormat() const {
    return static_cast<TextureFormat>(wgpuTextureGetFormat(Get()));
}

inline uint32_t Texture::GetHeight() const {
    return wgpuTextureGetHeight(Get());
}

inline uint32_t Texture::GetMipLevelCount() const {
    return wgpuTextureGetMipLevelCount(Get());
}

inline uint32_t Texture::GetSampleCount() const {
    return wgpuTextureGetSampleCount(Get());
}

inline TextureViewDimension Texture::GetTextureBindingViewDimension() const {
    return static_cast<TextureViewDimension>(wgpuTextureGetTextureBindingViewDimension(Get()));
}

inline TextureUsage Texture::GetUsage() const {
    return static_cast<TextureUsage>(wgpuTextureGetUsage(Get()));
}

inline uint32_t Texture::GetWidth() const {
    return wgpuTextureGetWidth(Get());
}

inline void Texture::SetLabel(StringView label) const {
    return wgpuTextureSetLabel(Get(), label);
}

inline void TextureView::SetLabel(StringView label) const {
    return wgpuTextureViewSetLabel(Get(), label);
}

inline WaitStatus Instance::WaitAny(Future future, uint64_t timeoutNS) const {
    FutureWaitInfo wait{future, false};
    return WaitAny(1, &wait, timeoutNS);
}

}  // namespace wgpu

#endif  // WEBGPU_CPP_H_
