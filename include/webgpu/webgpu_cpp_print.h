// Writes the enums, flags and strings of webgpu_cpp.h to streams: `BufferUsage::(MapRead|CopyDst)`.
//
// Generated from src/abi by `cargo run -p daybreak-generator`: edit that, not the output.

#ifndef WEBGPU_CPP_PRINT_H_
#define WEBGPU_CPP_PRINT_H_

#include <cstdio>
#include <ostream>
#include <string>

#include "webgpu_cpp.h"

namespace wgpu {
namespace detail {

struct Name {
    uint64_t value;
    const char* text;
};

/// Has `kType`, `kIsFlags` and `kMembers` for each enum and each set of flags.
template <typename E>
struct Names {};

template <>
struct Names<AdapterType> {
    static constexpr const char* kType = "AdapterType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUAdapterType_DiscreteGPU, "DiscreteGPU"},
        {WGPUAdapterType_IntegratedGPU, "IntegratedGPU"},
        {WGPUAdapterType_CPU, "CPU"},
        {WGPUAdapterType_Unknown, "Unknown"},
    };
};

template <>
struct Names<BackendType> {
    static constexpr const char* kType = "BackendType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUBackendType_Undefined, "Undefined"},
        {WGPUBackendType_Null, "Null"},
        {WGPUBackendType_WebGPU, "WebGPU"},
        {WGPUBackendType_D3D11, "D3D11"},
        {WGPUBackendType_D3D12, "D3D12"},
        {WGPUBackendType_Metal, "Metal"},
        {WGPUBackendType_Vulkan, "Vulkan"},
        {WGPUBackendType_OpenGL, "OpenGL"},
        {WGPUBackendType_OpenGLES, "OpenGLES"},
    };
};

template <>
struct Names<FeatureLevel> {
    static constexpr const char* kType = "FeatureLevel";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUFeatureLevel_Undefined, "Undefined"},
        {WGPUFeatureLevel_Compatibility, "Compatibility"},
        {WGPUFeatureLevel_Core, "Core"},
    };
};

template <>
struct Names<PowerPreference> {
    static constexpr const char* kType = "PowerPreference";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUPowerPreference_Undefined, "Undefined"},
        {WGPUPowerPreference_LowPower, "LowPower"},
        {WGPUPowerPreference_HighPerformance, "HighPerformance"},
    };
};

template <>
struct Names<RequestAdapterStatus> {
    static constexpr const char* kType = "RequestAdapterStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPURequestAdapterStatus_Success, "Success"},
        {WGPURequestAdapterStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPURequestAdapterStatus_Unavailable, "Unavailable"},
        {WGPURequestAdapterStatus_Error, "Error"},
    };
};

template <>
struct Names<Status> {
    static constexpr const char* kType = "Status";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUStatus_Success, "Success"},
        {WGPUStatus_Error, "Error"},
    };
};

template <>
struct Names<SType> {
    static constexpr const char* kType = "SType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUSType_ShaderSourceSPIRV, "ShaderSourceSPIRV"},
        {WGPUSType_ShaderSourceWGSL, "ShaderSourceWGSL"},
        {WGPUSType_RenderPassMaxDrawCount, "RenderPassMaxDrawCount"},
        {WGPUSType_SurfaceSourceMetalLayer, "SurfaceSourceMetalLayer"},
        {WGPUSType_SurfaceSourceWindowsHWND, "SurfaceSourceWindowsHWND"},
        {WGPUSType_SurfaceSourceXlibWindow, "SurfaceSourceXlibWindow"},
        {WGPUSType_SurfaceSourceWaylandSurface, "SurfaceSourceWaylandSurface"},
        {WGPUSType_SurfaceSourceAndroidNativeWindow, "SurfaceSourceAndroidNativeWindow"},
        {WGPUSType_SurfaceSourceXCBWindow, "SurfaceSourceXCBWindow"},
        {WGPUSType_SurfaceColorManagement, "SurfaceColorManagement"},
        {WGPUSType_RequestAdapterWebXROptions, "RequestAdapterWebXROptions"},
        {WGPUSType_TextureComponentSwizzleDescriptor, "TextureComponentSwizzleDescriptor"},
        {WGPUSType_ExternalTextureBindingLayout, "ExternalTextureBindingLayout"},
        {WGPUSType_ExternalTextureBindingEntry, "ExternalTextureBindingEntry"},
        {WGPUSType_CompatibilityModeLimits, "CompatibilityModeLimits"},
        {WGPUSType_TextureBindingViewDimension, "TextureBindingViewDimension"},
        {WGPUSType_DawnCacheDeviceDescriptor, "DawnCacheDeviceDescriptor"},
        {WGPUSType_DawnTogglesDescriptor, "DawnTogglesDescriptor"},
        {WGPUSType_AdapterPropertiesSubgroupMatrixConfigs, "AdapterPropertiesSubgroupMatrixConfigs"},
        {WGPUSType_DaybreakShaderSourceMap, "DaybreakShaderSourceMap"},
        {WGPUSType_DaybreakTextureBindingEntry, "DaybreakTextureBindingEntry"},
        {WGPUSType_DaybreakCompilationHints, "DaybreakCompilationHints"},
    };
};

template <>
struct Names<BufferBindingType> {
    static constexpr const char* kType = "BufferBindingType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUBufferBindingType_BindingNotUsed, "BindingNotUsed"},
        {WGPUBufferBindingType_Undefined, "Undefined"},
        {WGPUBufferBindingType_Uniform, "Uniform"},
        {WGPUBufferBindingType_Storage, "Storage"},
        {WGPUBufferBindingType_ReadOnlyStorage, "ReadOnlyStorage"},
    };
};

template <>
struct Names<SamplerBindingType> {
    static constexpr const char* kType = "SamplerBindingType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUSamplerBindingType_BindingNotUsed, "BindingNotUsed"},
        {WGPUSamplerBindingType_Undefined, "Undefined"},
        {WGPUSamplerBindingType_Filtering, "Filtering"},
        {WGPUSamplerBindingType_NonFiltering, "NonFiltering"},
        {WGPUSamplerBindingType_Comparison, "Comparison"},
    };
};

template <>
struct Names<TextureSampleType> {
    static constexpr const char* kType = "TextureSampleType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUTextureSampleType_BindingNotUsed, "BindingNotUsed"},
        {WGPUTextureSampleType_Undefined, "Undefined"},
        {WGPUTextureSampleType_Float, "Float"},
        {WGPUTextureSampleType_UnfilterableFloat, "UnfilterableFloat"},
        {WGPUTextureSampleType_Depth, "Depth"},
        {WGPUTextureSampleType_Sint, "Sint"},
        {WGPUTextureSampleType_Uint, "Uint"},
    };
};

template <>
struct Names<StorageTextureAccess> {
    static constexpr const char* kType = "StorageTextureAccess";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUStorageTextureAccess_BindingNotUsed, "BindingNotUsed"},
        {WGPUStorageTextureAccess_Undefined, "Undefined"},
        {WGPUStorageTextureAccess_WriteOnly, "WriteOnly"},
        {WGPUStorageTextureAccess_ReadOnly, "ReadOnly"},
        {WGPUStorageTextureAccess_ReadWrite, "ReadWrite"},
    };
};

template <>
struct Names<BufferMapState> {
    static constexpr const char* kType = "BufferMapState";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUBufferMapState_Unmapped, "Unmapped"},
        {WGPUBufferMapState_Pending, "Pending"},
        {WGPUBufferMapState_Mapped, "Mapped"},
    };
};

template <>
struct Names<MapAsyncStatus> {
    static constexpr const char* kType = "MapAsyncStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUMapAsyncStatus_Success, "Success"},
        {WGPUMapAsyncStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPUMapAsyncStatus_Error, "Error"},
        {WGPUMapAsyncStatus_Aborted, "Aborted"},
    };
};

template <>
struct Names<LoadOp> {
    static constexpr const char* kType = "LoadOp";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPULoadOp_Undefined, "Undefined"},
        {WGPULoadOp_Load, "Load"},
        {WGPULoadOp_Clear, "Clear"},
    };
};

template <>
struct Names<StoreOp> {
    static constexpr const char* kType = "StoreOp";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUStoreOp_Undefined, "Undefined"},
        {WGPUStoreOp_Store, "Store"},
        {WGPUStoreOp_Discard, "Discard"},
    };
};

template <>
struct Names<RequestDeviceStatus> {
    static constexpr const char* kType = "RequestDeviceStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPURequestDeviceStatus_Success, "Success"},
        {WGPURequestDeviceStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPURequestDeviceStatus_Error, "Error"},
    };
};

template <>
struct Names<DeviceLostReason> {
    static constexpr const char* kType = "DeviceLostReason";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUDeviceLostReason_Unknown, "Unknown"},
        {WGPUDeviceLostReason_Destroyed, "Destroyed"},
        {WGPUDeviceLostReason_CallbackCancelled, "CallbackCancelled"},
        {WGPUDeviceLostReason_FailedCreation, "FailedCreation"},
    };
};

template <>
struct Names<QueueWorkDoneStatus> {
    static constexpr const char* kType = "QueueWorkDoneStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUQueueWorkDoneStatus_Success, "Success"},
        {WGPUQueueWorkDoneStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPUQueueWorkDoneStatus_Error, "Error"},
    };
};

template <>
struct Names<ErrorFilter> {
    static constexpr const char* kType = "ErrorFilter";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUErrorFilter_Validation, "Validation"},
        {WGPUErrorFilter_OutOfMemory, "OutOfMemory"},
        {WGPUErrorFilter_Internal, "Internal"},
    };
};

template <>
struct Names<ErrorType> {
    static constexpr const char* kType = "ErrorType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUErrorType_NoError, "NoError"},
        {WGPUErrorType_Validation, "Validation"},
        {WGPUErrorType_OutOfMemory, "OutOfMemory"},
        {WGPUErrorType_Internal, "Internal"},
        {WGPUErrorType_Unknown, "Unknown"},
    };
};

template <>
struct Names<PopErrorScopeStatus> {
    static constexpr const char* kType = "PopErrorScopeStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUPopErrorScopeStatus_Success, "Success"},
        {WGPUPopErrorScopeStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPUPopErrorScopeStatus_Error, "Error"},
    };
};

template <>
struct Names<TextureFormat> {
    static constexpr const char* kType = "TextureFormat";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUTextureFormat_Undefined, "Undefined"},
        {WGPUTextureFormat_R8Unorm, "R8Unorm"},
        {WGPUTextureFormat_R8Snorm, "R8Snorm"},
        {WGPUTextureFormat_R8Uint, "R8Uint"},
        {WGPUTextureFormat_R8Sint, "R8Sint"},
        {WGPUTextureFormat_R16Unorm, "R16Unorm"},
        {WGPUTextureFormat_R16Snorm, "R16Snorm"},
        {WGPUTextureFormat_R16Uint, "R16Uint"},
        {WGPUTextureFormat_R16Sint, "R16Sint"},
        {WGPUTextureFormat_R16Float, "R16Float"},
        {WGPUTextureFormat_RG8Unorm, "RG8Unorm"},
        {WGPUTextureFormat_RG8Snorm, "RG8Snorm"},
        {WGPUTextureFormat_RG8Uint, "RG8Uint"},
        {WGPUTextureFormat_RG8Sint, "RG8Sint"},
        {WGPUTextureFormat_R32Float, "R32Float"},
        {WGPUTextureFormat_R32Uint, "R32Uint"},
        {WGPUTextureFormat_R32Sint, "R32Sint"},
        {WGPUTextureFormat_RG16Unorm, "RG16Unorm"},
        {WGPUTextureFormat_RG16Snorm, "RG16Snorm"},
        {WGPUTextureFormat_RG16Uint, "RG16Uint"},
        {WGPUTextureFormat_RG16Sint, "RG16Sint"},
        {WGPUTextureFormat_RG16Float, "RG16Float"},
        {WGPUTextureFormat_RGBA8Unorm, "RGBA8Unorm"},
        {WGPUTextureFormat_RGBA8UnormSrgb, "RGBA8UnormSrgb"},
        {WGPUTextureFormat_RGBA8Snorm, "RGBA8Snorm"},
        {WGPUTextureFormat_RGBA8Uint, "RGBA8Uint"},
        {WGPUTextureFormat_RGBA8Sint, "RGBA8Sint"},
        {WGPUTextureFormat_BGRA8Unorm, "BGRA8Unorm"},
        {WGPUTextureFormat_BGRA8UnormSrgb, "BGRA8UnormSrgb"},
        {WGPUTextureFormat_RGB10A2Uint, "RGB10A2Uint"},
        {WGPUTextureFormat_RGB10A2Unorm, "RGB10A2Unorm"},
        {WGPUTextureFormat_RG11B10Ufloat, "RG11B10Ufloat"},
        {WGPUTextureFormat_RGB9E5Ufloat, "RGB9E5Ufloat"},
        {WGPUTextureFormat_RG32Float, "RG32Float"},
        {WGPUTextureFormat_RG32Uint, "RG32Uint"},
        {WGPUTextureFormat_RG32Sint, "RG32Sint"},
        {WGPUTextureFormat_RGBA16Unorm, "RGBA16Unorm"},
        {WGPUTextureFormat_RGBA16Snorm, "RGBA16Snorm"},
        {WGPUTextureFormat_RGBA16Uint, "RGBA16Uint"},
        {WGPUTextureFormat_RGBA16Sint, "RGBA16Sint"},
        {WGPUTextureFormat_RGBA16Float, "RGBA16Float"},
        {WGPUTextureFormat_RGBA32Float, "RGBA32Float"},
        {WGPUTextureFormat_RGBA32Uint, "RGBA32Uint"},
        {WGPUTextureFormat_RGBA32Sint, "RGBA32Sint"},
        {WGPUTextureFormat_Stencil8, "Stencil8"},
        {WGPUTextureFormat_Depth16Unorm, "Depth16Unorm"},
        {WGPUTextureFormat_Depth24Plus, "Depth24Plus"},
        {WGPUTextureFormat_Depth24PlusStencil8, "Depth24PlusStencil8"},
        {WGPUTextureFormat_Depth32Float, "Depth32Float"},
        {WGPUTextureFormat_Depth32FloatStencil8, "Depth32FloatStencil8"},
        {WGPUTextureFormat_BC1RGBAUnorm, "BC1RGBAUnorm"},
        {WGPUTextureFormat_BC1RGBAUnormSrgb, "BC1RGBAUnormSrgb"},
        {WGPUTextureFormat_BC2RGBAUnorm, "BC2RGBAUnorm"},
        {WGPUTextureFormat_BC2RGBAUnormSrgb, "BC2RGBAUnormSrgb"},
        {WGPUTextureFormat_BC3RGBAUnorm, "BC3RGBAUnorm"},
        {WGPUTextureFormat_BC3RGBAUnormSrgb, "BC3RGBAUnormSrgb"},
        {WGPUTextureFormat_BC4RUnorm, "BC4RUnorm"},
        {WGPUTextureFormat_BC4RSnorm, "BC4RSnorm"},
        {WGPUTextureFormat_BC5RGUnorm, "BC5RGUnorm"},
        {WGPUTextureFormat_BC5RGSnorm, "BC5RGSnorm"},
        {WGPUTextureFormat_BC6HRGBUfloat, "BC6HRGBUfloat"},
        {WGPUTextureFormat_BC6HRGBFloat, "BC6HRGBFloat"},
        {WGPUTextureFormat_BC7RGBAUnorm, "BC7RGBAUnorm"},
        {WGPUTextureFormat_BC7RGBAUnormSrgb, "BC7RGBAUnormSrgb"},
        {WGPUTextureFormat_ETC2RGB8Unorm, "ETC2RGB8Unorm"},
        {WGPUTextureFormat_ETC2RGB8UnormSrgb, "ETC2RGB8UnormSrgb"},
        {WGPUTextureFormat_ETC2RGB8A1Unorm, "ETC2RGB8A1Unorm"},
        {WGPUTextureFormat_ETC2RGB8A1UnormSrgb, "ETC2RGB8A1UnormSrgb"},
        {WGPUTextureFormat_ETC2RGBA8Unorm, "ETC2RGBA8Unorm"},
        {WGPUTextureFormat_ETC2RGBA8UnormSrgb, "ETC2RGBA8UnormSrgb"},
        {WGPUTextureFormat_EACR11Unorm, "EACR11Unorm"},
        {WGPUTextureFormat_EACR11Snorm, "EACR11Snorm"},
        {WGPUTextureFormat_EACRG11Unorm, "EACRG11Unorm"},
        {WGPUTextureFormat_EACRG11Snorm, "EACRG11Snorm"},
        {WGPUTextureFormat_ASTC4x4Unorm, "ASTC4x4Unorm"},
        {WGPUTextureFormat_ASTC4x4UnormSrgb, "ASTC4x4UnormSrgb"},
        {WGPUTextureFormat_ASTC5x4Unorm, "ASTC5x4Unorm"},
        {WGPUTextureFormat_ASTC5x4UnormSrgb, "ASTC5x4UnormSrgb"},
        {WGPUTextureFormat_ASTC5x5Unorm, "ASTC5x5Unorm"},
        {WGPUTextureFormat_ASTC5x5UnormSrgb, "ASTC5x5UnormSrgb"},
        {WGPUTextureFormat_ASTC6x5Unorm, "ASTC6x5Unorm"},
        {WGPUTextureFormat_ASTC6x5UnormSrgb, "ASTC6x5UnormSrgb"},
        {WGPUTextureFormat_ASTC6x6Unorm, "ASTC6x6Unorm"},
        {WGPUTextureFormat_ASTC6x6UnormSrgb, "ASTC6x6UnormSrgb"},
        {WGPUTextureFormat_ASTC8x5Unorm, "ASTC8x5Unorm"},
        {WGPUTextureFormat_ASTC8x5UnormSrgb, "ASTC8x5UnormSrgb"},
        {WGPUTextureFormat_ASTC8x6Unorm, "ASTC8x6Unorm"},
        {WGPUTextureFormat_ASTC8x6UnormSrgb, "ASTC8x6UnormSrgb"},
        {WGPUTextureFormat_ASTC8x8Unorm, "ASTC8x8Unorm"},
        {WGPUTextureFormat_ASTC8x8UnormSrgb, "ASTC8x8UnormSrgb"},
        {WGPUTextureFormat_ASTC10x5Unorm, "ASTC10x5Unorm"},
        {WGPUTextureFormat_ASTC10x5UnormSrgb, "ASTC10x5UnormSrgb"},
        {WGPUTextureFormat_ASTC10x6Unorm, "ASTC10x6Unorm"},
        {WGPUTextureFormat_ASTC10x6UnormSrgb, "ASTC10x6UnormSrgb"},
        {WGPUTextureFormat_ASTC10x8Unorm, "ASTC10x8Unorm"},
        {WGPUTextureFormat_ASTC10x8UnormSrgb, "ASTC10x8UnormSrgb"},
        {WGPUTextureFormat_ASTC10x10Unorm, "ASTC10x10Unorm"},
        {WGPUTextureFormat_ASTC10x10UnormSrgb, "ASTC10x10UnormSrgb"},
        {WGPUTextureFormat_ASTC12x10Unorm, "ASTC12x10Unorm"},
        {WGPUTextureFormat_ASTC12x10UnormSrgb, "ASTC12x10UnormSrgb"},
        {WGPUTextureFormat_ASTC12x12Unorm, "ASTC12x12Unorm"},
        {WGPUTextureFormat_ASTC12x12UnormSrgb, "ASTC12x12UnormSrgb"},
    };
};

template <>
struct Names<CallbackMode> {
    static constexpr const char* kType = "CallbackMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCallbackMode_WaitAnyOnly, "WaitAnyOnly"},
        {WGPUCallbackMode_AllowProcessEvents, "AllowProcessEvents"},
        {WGPUCallbackMode_AllowSpontaneous, "AllowSpontaneous"},
    };
};

template <>
struct Names<WaitStatus> {
    static constexpr const char* kType = "WaitStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUWaitStatus_Success, "Success"},
        {WGPUWaitStatus_TimedOut, "TimedOut"},
        {WGPUWaitStatus_Error, "Error"},
    };
};

template <>
struct Names<InstanceFeatureName> {
    static constexpr const char* kType = "InstanceFeatureName";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUInstanceFeatureName_TimedWaitAny, "TimedWaitAny"},
        {WGPUInstanceFeatureName_ShaderSourceSPIRV, "ShaderSourceSPIRV"},
        {WGPUInstanceFeatureName_MultipleDevicesPerAdapter, "MultipleDevicesPerAdapter"},
    };
};

template <>
struct Names<FeatureName> {
    static constexpr const char* kType = "FeatureName";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUFeatureName_CoreFeaturesAndLimits, "CoreFeaturesAndLimits"},
        {WGPUFeatureName_DepthClipControl, "DepthClipControl"},
        {WGPUFeatureName_Depth32FloatStencil8, "Depth32FloatStencil8"},
        {WGPUFeatureName_TextureCompressionBC, "TextureCompressionBC"},
        {WGPUFeatureName_TextureCompressionBCSliced3D, "TextureCompressionBCSliced3D"},
        {WGPUFeatureName_TextureCompressionETC2, "TextureCompressionETC2"},
        {WGPUFeatureName_TextureCompressionASTC, "TextureCompressionASTC"},
        {WGPUFeatureName_TextureCompressionASTCSliced3D, "TextureCompressionASTCSliced3D"},
        {WGPUFeatureName_TimestampQuery, "TimestampQuery"},
        {WGPUFeatureName_IndirectFirstInstance, "IndirectFirstInstance"},
        {WGPUFeatureName_ShaderF16, "ShaderF16"},
        {WGPUFeatureName_RG11B10UfloatRenderable, "RG11B10UfloatRenderable"},
        {WGPUFeatureName_BGRA8UnormStorage, "BGRA8UnormStorage"},
        {WGPUFeatureName_Float32Filterable, "Float32Filterable"},
        {WGPUFeatureName_Float32Blendable, "Float32Blendable"},
        {WGPUFeatureName_ClipDistances, "ClipDistances"},
        {WGPUFeatureName_DualSourceBlending, "DualSourceBlending"},
        {WGPUFeatureName_Subgroups, "Subgroups"},
        {WGPUFeatureName_TextureFormatsTier1, "TextureFormatsTier1"},
        {WGPUFeatureName_TextureFormatsTier2, "TextureFormatsTier2"},
        {WGPUFeatureName_PrimitiveIndex, "PrimitiveIndex"},
        {WGPUFeatureName_TextureComponentSwizzle, "TextureComponentSwizzle"},
        {WGPUFeatureName_SubgroupSizeControl, "SubgroupSizeControl"},
        {WGPUFeatureName_DawnInternalUsages, "DawnInternalUsages"},
        {WGPUFeatureName_DawnMultiPlanarFormats, "DawnMultiPlanarFormats"},
        {WGPUFeatureName_DawnNative, "DawnNative"},
        {WGPUFeatureName_ChromiumExperimentalTimestampQueryInsidePasses, "ChromiumExperimentalTimestampQueryInsidePasses"},
        {WGPUFeatureName_ImplicitDeviceSynchronization, "ImplicitDeviceSynchronization"},
        {WGPUFeatureName_TransientAttachments, "TransientAttachments"},
        {WGPUFeatureName_MSAARenderToSingleSampled, "MSAARenderToSingleSampled"},
        {WGPUFeatureName_Unorm16TextureFormats, "Unorm16TextureFormats"},
        {WGPUFeatureName_HostMappedPointer, "HostMappedPointer"},
        {WGPUFeatureName_BufferMapExtendedUsages, "BufferMapExtendedUsages"},
        {WGPUFeatureName_MultiDrawIndirect, "MultiDrawIndirect"},
        {WGPUFeatureName_ChromiumExperimentalSubgroupMatrix, "ChromiumExperimentalSubgroupMatrix"},
        {WGPUFeatureName_Unorm16FormatsForExternalTexture, "Unorm16FormatsForExternalTexture"},
        {WGPUFeatureName_Unorm16Filterable, "Unorm16Filterable"},
    };
};

template <>
struct Names<BlendFactor> {
    static constexpr const char* kType = "BlendFactor";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUBlendFactor_Undefined, "Undefined"},
        {WGPUBlendFactor_Zero, "Zero"},
        {WGPUBlendFactor_One, "One"},
        {WGPUBlendFactor_Src, "Src"},
        {WGPUBlendFactor_OneMinusSrc, "OneMinusSrc"},
        {WGPUBlendFactor_SrcAlpha, "SrcAlpha"},
        {WGPUBlendFactor_OneMinusSrcAlpha, "OneMinusSrcAlpha"},
        {WGPUBlendFactor_Dst, "Dst"},
        {WGPUBlendFactor_OneMinusDst, "OneMinusDst"},
        {WGPUBlendFactor_DstAlpha, "DstAlpha"},
        {WGPUBlendFactor_OneMinusDstAlpha, "OneMinusDstAlpha"},
        {WGPUBlendFactor_SrcAlphaSaturated, "SrcAlphaSaturated"},
        {WGPUBlendFactor_Constant, "Constant"},
        {WGPUBlendFactor_OneMinusConstant, "OneMinusConstant"},
        {WGPUBlendFactor_Src1, "Src1"},
        {WGPUBlendFactor_OneMinusSrc1, "OneMinusSrc1"},
        {WGPUBlendFactor_Src1Alpha, "Src1Alpha"},
        {WGPUBlendFactor_OneMinusSrc1Alpha, "OneMinusSrc1Alpha"},
    };
};

template <>
struct Names<BlendOperation> {
    static constexpr const char* kType = "BlendOperation";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUBlendOperation_Undefined, "Undefined"},
        {WGPUBlendOperation_Add, "Add"},
        {WGPUBlendOperation_Subtract, "Subtract"},
        {WGPUBlendOperation_ReverseSubtract, "ReverseSubtract"},
        {WGPUBlendOperation_Min, "Min"},
        {WGPUBlendOperation_Max, "Max"},
    };
};

template <>
struct Names<StencilOperation> {
    static constexpr const char* kType = "StencilOperation";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUStencilOperation_Undefined, "Undefined"},
        {WGPUStencilOperation_Keep, "Keep"},
        {WGPUStencilOperation_Zero, "Zero"},
        {WGPUStencilOperation_Replace, "Replace"},
        {WGPUStencilOperation_Invert, "Invert"},
        {WGPUStencilOperation_IncrementClamp, "IncrementClamp"},
        {WGPUStencilOperation_DecrementClamp, "DecrementClamp"},
        {WGPUStencilOperation_IncrementWrap, "IncrementWrap"},
        {WGPUStencilOperation_DecrementWrap, "DecrementWrap"},
    };
};

template <>
struct Names<CreatePipelineAsyncStatus> {
    static constexpr const char* kType = "CreatePipelineAsyncStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCreatePipelineAsyncStatus_Success, "Success"},
        {WGPUCreatePipelineAsyncStatus_CallbackCancelled, "CallbackCancelled"},
        {WGPUCreatePipelineAsyncStatus_ValidationError, "ValidationError"},
        {WGPUCreatePipelineAsyncStatus_InternalError, "InternalError"},
    };
};

template <>
struct Names<QueryType> {
    static constexpr const char* kType = "QueryType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUQueryType_Occlusion, "Occlusion"},
        {WGPUQueryType_Timestamp, "Timestamp"},
    };
};

template <>
struct Names<AddressMode> {
    static constexpr const char* kType = "AddressMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUAddressMode_Undefined, "Undefined"},
        {WGPUAddressMode_ClampToEdge, "ClampToEdge"},
        {WGPUAddressMode_Repeat, "Repeat"},
        {WGPUAddressMode_MirrorRepeat, "MirrorRepeat"},
    };
};

template <>
struct Names<FilterMode> {
    static constexpr const char* kType = "FilterMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUFilterMode_Undefined, "Undefined"},
        {WGPUFilterMode_Nearest, "Nearest"},
        {WGPUFilterMode_Linear, "Linear"},
    };
};

template <>
struct Names<MipmapFilterMode> {
    static constexpr const char* kType = "MipmapFilterMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUMipmapFilterMode_Undefined, "Undefined"},
        {WGPUMipmapFilterMode_Nearest, "Nearest"},
        {WGPUMipmapFilterMode_Linear, "Linear"},
    };
};

template <>
struct Names<CompareFunction> {
    static constexpr const char* kType = "CompareFunction";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCompareFunction_Undefined, "Undefined"},
        {WGPUCompareFunction_Never, "Never"},
        {WGPUCompareFunction_Less, "Less"},
        {WGPUCompareFunction_Equal, "Equal"},
        {WGPUCompareFunction_LessEqual, "LessEqual"},
        {WGPUCompareFunction_Greater, "Greater"},
        {WGPUCompareFunction_NotEqual, "NotEqual"},
        {WGPUCompareFunction_GreaterEqual, "GreaterEqual"},
        {WGPUCompareFunction_Always, "Always"},
    };
};

template <>
struct Names<WGSLLanguageFeatureName> {
    static constexpr const char* kType = "WGSLLanguageFeatureName";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUWGSLLanguageFeatureName_ReadonlyAndReadwriteStorageTextures, "ReadonlyAndReadwriteStorageTextures"},
        {WGPUWGSLLanguageFeatureName_Packed4x8IntegerDotProduct, "Packed4x8IntegerDotProduct"},
        {WGPUWGSLLanguageFeatureName_UnrestrictedPointerParameters, "UnrestrictedPointerParameters"},
        {WGPUWGSLLanguageFeatureName_PointerCompositeAccess, "PointerCompositeAccess"},
        {WGPUWGSLLanguageFeatureName_UniformBufferStandardLayout, "UniformBufferStandardLayout"},
        {WGPUWGSLLanguageFeatureName_SubgroupId, "SubgroupId"},
        {WGPUWGSLLanguageFeatureName_TextureAndSamplerLet, "TextureAndSamplerLet"},
        {WGPUWGSLLanguageFeatureName_SubgroupUniformity, "SubgroupUniformity"},
        {WGPUWGSLLanguageFeatureName_TextureFormatsTier1, "TextureFormatsTier1"},
        {WGPUWGSLLanguageFeatureName_LinearIndexing, "LinearIndexing"},
        {WGPUWGSLLanguageFeatureName_ImmediateAddressSpace, "ImmediateAddressSpace"},
    };
};

template <>
struct Names<CompilationInfoRequestStatus> {
    static constexpr const char* kType = "CompilationInfoRequestStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCompilationInfoRequestStatus_Success, "Success"},
        {WGPUCompilationInfoRequestStatus_CallbackCancelled, "CallbackCancelled"},
    };
};

template <>
struct Names<CompilationMessageType> {
    static constexpr const char* kType = "CompilationMessageType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCompilationMessageType_Error, "Error"},
        {WGPUCompilationMessageType_Warning, "Warning"},
        {WGPUCompilationMessageType_Info, "Info"},
    };
};

template <>
struct Names<PresentMode> {
    static constexpr const char* kType = "PresentMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUPresentMode_Undefined, "Undefined"},
        {WGPUPresentMode_Fifo, "Fifo"},
        {WGPUPresentMode_FifoRelaxed, "FifoRelaxed"},
        {WGPUPresentMode_Immediate, "Immediate"},
        {WGPUPresentMode_Mailbox, "Mailbox"},
    };
};

template <>
struct Names<CompositeAlphaMode> {
    static constexpr const char* kType = "CompositeAlphaMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCompositeAlphaMode_Auto, "Auto"},
        {WGPUCompositeAlphaMode_Opaque, "Opaque"},
        {WGPUCompositeAlphaMode_Premultiplied, "Premultiplied"},
        {WGPUCompositeAlphaMode_Unpremultiplied, "Unpremultiplied"},
        {WGPUCompositeAlphaMode_Inherit, "Inherit"},
    };
};

template <>
struct Names<PredefinedColorSpace> {
    static constexpr const char* kType = "PredefinedColorSpace";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUPredefinedColorSpace_SRGB, "SRGB"},
        {WGPUPredefinedColorSpace_DisplayP3, "DisplayP3"},
    };
};

template <>
struct Names<ToneMappingMode> {
    static constexpr const char* kType = "ToneMappingMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUToneMappingMode_Standard, "Standard"},
        {WGPUToneMappingMode_Extended, "Extended"},
    };
};

template <>
struct Names<SurfaceGetCurrentTextureStatus> {
    static constexpr const char* kType = "SurfaceGetCurrentTextureStatus";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal, "SuccessOptimal"},
        {WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal, "SuccessSuboptimal"},
        {WGPUSurfaceGetCurrentTextureStatus_Timeout, "Timeout"},
        {WGPUSurfaceGetCurrentTextureStatus_Outdated, "Outdated"},
        {WGPUSurfaceGetCurrentTextureStatus_Lost, "Lost"},
        {WGPUSurfaceGetCurrentTextureStatus_Error, "Error"},
    };
};

template <>
struct Names<TextureDimension> {
    static constexpr const char* kType = "TextureDimension";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUTextureDimension_Undefined, "Undefined"},
        {WGPUTextureDimension_1D, "e1D"},
        {WGPUTextureDimension_2D, "e2D"},
        {WGPUTextureDimension_3D, "e3D"},
    };
};

template <>
struct Names<TextureViewDimension> {
    static constexpr const char* kType = "TextureViewDimension";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUTextureViewDimension_Undefined, "Undefined"},
        {WGPUTextureViewDimension_1D, "e1D"},
        {WGPUTextureViewDimension_2D, "e2D"},
        {WGPUTextureViewDimension_2DArray, "e2DArray"},
        {WGPUTextureViewDimension_Cube, "Cube"},
        {WGPUTextureViewDimension_CubeArray, "CubeArray"},
        {WGPUTextureViewDimension_3D, "e3D"},
    };
};

template <>
struct Names<TextureAspect> {
    static constexpr const char* kType = "TextureAspect";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUTextureAspect_Undefined, "Undefined"},
        {WGPUTextureAspect_All, "All"},
        {WGPUTextureAspect_StencilOnly, "StencilOnly"},
        {WGPUTextureAspect_DepthOnly, "DepthOnly"},
    };
};

template <>
struct Names<ComponentSwizzle> {
    static constexpr const char* kType = "ComponentSwizzle";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUComponentSwizzle_Undefined, "Undefined"},
        {WGPUComponentSwizzle_Zero, "Zero"},
        {WGPUComponentSwizzle_One, "One"},
        {WGPUComponentSwizzle_R, "R"},
        {WGPUComponentSwizzle_G, "G"},
        {WGPUComponentSwizzle_B, "B"},
        {WGPUComponentSwizzle_A, "A"},
    };
};

template <>
struct Names<VertexFormat> {
    static constexpr const char* kType = "VertexFormat";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUVertexFormat_Uint8, "Uint8"},
        {WGPUVertexFormat_Uint8x2, "Uint8x2"},
        {WGPUVertexFormat_Uint8x4, "Uint8x4"},
        {WGPUVertexFormat_Sint8, "Sint8"},
        {WGPUVertexFormat_Sint8x2, "Sint8x2"},
        {WGPUVertexFormat_Sint8x4, "Sint8x4"},
        {WGPUVertexFormat_Unorm8, "Unorm8"},
        {WGPUVertexFormat_Unorm8x2, "Unorm8x2"},
        {WGPUVertexFormat_Unorm8x4, "Unorm8x4"},
        {WGPUVertexFormat_Snorm8, "Snorm8"},
        {WGPUVertexFormat_Snorm8x2, "Snorm8x2"},
        {WGPUVertexFormat_Snorm8x4, "Snorm8x4"},
        {WGPUVertexFormat_Uint16, "Uint16"},
        {WGPUVertexFormat_Uint16x2, "Uint16x2"},
        {WGPUVertexFormat_Uint16x4, "Uint16x4"},
        {WGPUVertexFormat_Sint16, "Sint16"},
        {WGPUVertexFormat_Sint16x2, "Sint16x2"},
        {WGPUVertexFormat_Sint16x4, "Sint16x4"},
        {WGPUVertexFormat_Unorm16, "Unorm16"},
        {WGPUVertexFormat_Unorm16x2, "Unorm16x2"},
        {WGPUVertexFormat_Unorm16x4, "Unorm16x4"},
        {WGPUVertexFormat_Snorm16, "Snorm16"},
        {WGPUVertexFormat_Snorm16x2, "Snorm16x2"},
        {WGPUVertexFormat_Snorm16x4, "Snorm16x4"},
        {WGPUVertexFormat_Float16, "Float16"},
        {WGPUVertexFormat_Float16x2, "Float16x2"},
        {WGPUVertexFormat_Float16x4, "Float16x4"},
        {WGPUVertexFormat_Float32, "Float32"},
        {WGPUVertexFormat_Float32x2, "Float32x2"},
        {WGPUVertexFormat_Float32x3, "Float32x3"},
        {WGPUVertexFormat_Float32x4, "Float32x4"},
        {WGPUVertexFormat_Uint32, "Uint32"},
        {WGPUVertexFormat_Uint32x2, "Uint32x2"},
        {WGPUVertexFormat_Uint32x3, "Uint32x3"},
        {WGPUVertexFormat_Uint32x4, "Uint32x4"},
        {WGPUVertexFormat_Sint32, "Sint32"},
        {WGPUVertexFormat_Sint32x2, "Sint32x2"},
        {WGPUVertexFormat_Sint32x3, "Sint32x3"},
        {WGPUVertexFormat_Sint32x4, "Sint32x4"},
        {WGPUVertexFormat_Unorm10_10_10_2, "Unorm10_10_10_2"},
        {WGPUVertexFormat_Unorm8x4BGRA, "Unorm8x4BGRA"},
    };
};

template <>
struct Names<VertexStepMode> {
    static constexpr const char* kType = "VertexStepMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUVertexStepMode_Undefined, "Undefined"},
        {WGPUVertexStepMode_Vertex, "Vertex"},
        {WGPUVertexStepMode_Instance, "Instance"},
    };
};

template <>
struct Names<IndexFormat> {
    static constexpr const char* kType = "IndexFormat";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUIndexFormat_Undefined, "Undefined"},
        {WGPUIndexFormat_Uint16, "Uint16"},
        {WGPUIndexFormat_Uint32, "Uint32"},
    };
};

template <>
struct Names<PrimitiveTopology> {
    static constexpr const char* kType = "PrimitiveTopology";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUPrimitiveTopology_Undefined, "Undefined"},
        {WGPUPrimitiveTopology_PointList, "PointList"},
        {WGPUPrimitiveTopology_LineList, "LineList"},
        {WGPUPrimitiveTopology_LineStrip, "LineStrip"},
        {WGPUPrimitiveTopology_TriangleList, "TriangleList"},
        {WGPUPrimitiveTopology_TriangleStrip, "TriangleStrip"},
    };
};

template <>
struct Names<FrontFace> {
    static constexpr const char* kType = "FrontFace";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUFrontFace_Undefined, "Undefined"},
        {WGPUFrontFace_CCW, "CCW"},
        {WGPUFrontFace_CW, "CW"},
    };
};

template <>
struct Names<CullMode> {
    static constexpr const char* kType = "CullMode";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUCullMode_Undefined, "Undefined"},
        {WGPUCullMode_None, "None"},
        {WGPUCullMode_Front, "Front"},
        {WGPUCullMode_Back, "Back"},
    };
};

template <>
struct Names<SubgroupMatrixComponentType> {
    static constexpr const char* kType = "SubgroupMatrixComponentType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUSubgroupMatrixComponentType_F32, "F32"},
        {WGPUSubgroupMatrixComponentType_F16, "F16"},
        {WGPUSubgroupMatrixComponentType_U32, "U32"},
        {WGPUSubgroupMatrixComponentType_I32, "I32"},
        {WGPUSubgroupMatrixComponentType_U8, "U8"},
        {WGPUSubgroupMatrixComponentType_I8, "I8"},
    };
};

template <>
struct Names<LoggingType> {
    static constexpr const char* kType = "LoggingType";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPULoggingType_Verbose, "Verbose"},
        {WGPULoggingType_Info, "Info"},
        {WGPULoggingType_Warning, "Warning"},
        {WGPULoggingType_Error, "Error"},
    };
};

template <>
struct Names<ExternalTextureRotation> {
    static constexpr const char* kType = "ExternalTextureRotation";
    static constexpr bool kIsFlags = false;
    static constexpr Name kMembers[] = {
        {WGPUExternalTextureRotation_Rotate0Degrees, "Rotate0Degrees"},
        {WGPUExternalTextureRotation_Rotate90Degrees, "Rotate90Degrees"},
        {WGPUExternalTextureRotation_Rotate180Degrees, "Rotate180Degrees"},
        {WGPUExternalTextureRotation_Rotate270Degrees, "Rotate270Degrees"},
    };
};

template <>
struct Names<ShaderStage> {
    static constexpr const char* kType = "ShaderStage";
    static constexpr bool kIsFlags = true;
    static constexpr Name kMembers[] = {
        {WGPUShaderStage_None, "None"},
        {WGPUShaderStage_Vertex, "Vertex"},
        {WGPUShaderStage_Fragment, "Fragment"},
        {WGPUShaderStage_Compute, "Compute"},
    };
};

template <>
struct Names<BufferUsage> {
    static constexpr const char* kType = "BufferUsage";
    static constexpr bool kIsFlags = true;
    static constexpr Name kMembers[] = {
        {WGPUBufferUsage_None, "None"},
        {WGPUBufferUsage_MapRead, "MapRead"},
        {WGPUBufferUsage_MapWrite, "MapWrite"},
        {WGPUBufferUsage_CopySrc, "CopySrc"},
        {WGPUBufferUsage_CopyDst, "CopyDst"},
        {WGPUBufferUsage_Index, "Index"},
        {WGPUBufferUsage_Vertex, "Vertex"},
        {WGPUBufferUsage_Uniform, "Uniform"},
        {WGPUBufferUsage_Storage, "Storage"},
        {WGPUBufferUsage_Indirect, "Indirect"},
        {WGPUBufferUsage_QueryResolve, "QueryResolve"},
    };
};

template <>
struct Names<MapMode> {
    static constexpr const char* kType = "MapMode";
    static constexpr bool kIsFlags = true;
    static constexpr Name kMembers[] = {
        {WGPUMapMode_None, "None"},
        {WGPUMapMode_Read, "Read"},
        {WGPUMapMode_Write, "Write"},
    };
};

template <>
struct Names<ColorWriteMask> {
    static constexpr const char* kType = "ColorWriteMask";
    static constexpr bool kIsFlags = true;
    static constexpr Name kMembers[] = {
        {WGPUColorWriteMask_None, "None"},
        {WGPUColorWriteMask_Red, "Red"},
        {WGPUColorWriteMask_Green, "Green"},
        {WGPUColorWriteMask_Blue, "Blue"},
        {WGPUColorWriteMask_Alpha, "Alpha"},
        {WGPUColorWriteMask_All, "All"},
    };
};

template <>
struct Names<TextureUsage> {
    static constexpr const char* kType = "TextureUsage";
    static constexpr bool kIsFlags = true;
    static constexpr Name kMembers[] = {
        {WGPUTextureUsage_None, "None"},
        {WGPUTextureUsage_CopySrc, "CopySrc"},
        {WGPUTextureUsage_CopyDst, "CopyDst"},
        {WGPUTextureUsage_TextureBinding, "TextureBinding"},
        {WGPUTextureUsage_StorageBinding, "StorageBinding"},
        {WGPUTextureUsage_RenderAttachment, "RenderAttachment"},
        {WGPUTextureUsage_TransientAttachment, "TransientAttachment"},
    };
};

template <typename E>
std::string NameOf(uint64_t value) {
    for (const Name& name : Names<E>::kMembers) {
        if (name.value == value) return name.text;
    }
    char number[20];
    std::snprintf(number, sizeof number, "0x%llx", static_cast<unsigned long long>(value));
    return number;
}

template <typename E>
std::string Describe(uint64_t value) {
    std::string text;
    if (Names<E>::kIsFlags && (value & (value - 1)) != 0) {
        for (uint64_t rest = value; rest != 0; rest &= rest - 1) {
            text += (text.empty() ? "(" : "|") + NameOf<E>(rest & ~(rest - 1));
        }
        text += ")";
    } else {
        text = NameOf<E>(value);
    }
    return Names<E>::kType + ("::" + text);
}

}  // namespace detail

template <typename Char, typename Traits, typename E, typename = decltype(detail::Names<E>::kType)>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, E value) {
    return out << detail::Describe<E>(static_cast<uint64_t>(value)).c_str();
}

template <typename Char, typename Traits, typename E>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, detail::Bits<E> value) {
    return out << detail::Describe<E>(value.bits).c_str();
}

template <typename Traits>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out, StringView text) {
    return out << std::string_view(text);
}

}  // namespace wgpu

#endif  // WEBGPU_CPP_PRINT_H_
