// The WebGPU C API, as Daybreak implements it. It is interchangeable with the standard webgpu.h, and like
// Dawn's it also declares Dawn's extensions.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.
//
// Objects are counted references: release each handle that a function or a callback gives you. A failed creation
// reports an error and gives an invalid object, which also needs a release. Start each struct from its INIT macro,
// since many defaults are not zero. A pointer or a handle may be null only where it is marked WGPU_NULLABLE, at the
// end of a chain, and for an array whose count is 0.

#ifndef WEBGPU_H_
#define WEBGPU_H_

#include <math.h>
#include <stddef.h>
#include <stdint.h>

// The release of Daybreak that this header belongs to. No other webgpu.h defines these.
#define DAYBREAK_VERSION_MAJOR 0
#define DAYBREAK_VERSION_MINOR 1
#define DAYBREAK_VERSION_PATCH 0
#define DAYBREAK_VERSION_STRING "0.1.0"

// Define WGPU_SHARED_LIBRARY to link with a DLL. Code that defines these functions also sets WGPU_IMPLEMENTATION.
#if defined(WGPU_SHARED_LIBRARY) && defined(WGPU_IMPLEMENTATION) && defined(_WIN32)
#define WGPU_EXPORT __declspec(dllexport)
#elif defined(WGPU_SHARED_LIBRARY) && defined(WGPU_IMPLEMENTATION)
#define WGPU_EXPORT __attribute__((visibility("default")))
#elif defined(WGPU_SHARED_LIBRARY) && defined(_WIN32)
#define WGPU_EXPORT __declspec(dllimport)
#else
#define WGPU_EXPORT
#endif

// Hooks for binding generators, which define them first in order to annotate each kind of declaration.
#ifndef WGPU_ENUM_ATTRIBUTE
#define WGPU_ENUM_ATTRIBUTE
#endif
#ifndef WGPU_FUNCTION_ATTRIBUTE
#define WGPU_FUNCTION_ATTRIBUTE
#endif
#ifndef WGPU_NULLABLE
#define WGPU_NULLABLE
#endif
#ifndef WGPU_OBJECT_ATTRIBUTE
#define WGPU_OBJECT_ATTRIBUTE
#endif
#ifndef WGPU_STRUCTURE_ATTRIBUTE
#define WGPU_STRUCTURE_ATTRIBUTE
#endif

// The parts of an INIT macro. Other people's extension headers use these names too.
#define _wgpu_COMMA ,
#ifdef __cplusplus
#define _wgpu_ENUM_ZERO_INIT(type) static_cast<type>(0)
#define _wgpu_STRUCT_ZERO_INIT {}
#else
#define _wgpu_ENUM_ZERO_INIT(type) ((type)0)
#define _wgpu_STRUCT_ZERO_INIT {0}
#endif
#if defined(__cplusplus) && __cplusplus >= 201103L
#define _wgpu_MAKE_INIT_STRUCT(type, ...) (type __VA_ARGS__)
#elif !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 199901L
#define _wgpu_MAKE_INIT_STRUCT(type, ...) ((type)__VA_ARGS__)
#else
#define _wgpu_MAKE_INIT_STRUCT(type, ...) __VA_ARGS__
#endif

// ---- Constants ----

/// The true `WGPUBool`.
#define WGPU_TRUE (UINT32_C(1))

/// The false `WGPUBool`.
#define WGPU_FALSE (UINT32_C(0))

/// As the layer count of a view: as many layers as its dimension implies.
#define WGPU_ARRAY_LAYER_COUNT_UNDEFINED (UINT32_MAX)

/// As `bytesPerRow` or `rowsPerImage`: the copy is too small to need this stride.
#define WGPU_COPY_STRIDE_UNDEFINED (UINT32_MAX)

/// As `depthClearValue`: not given. Any NaN means the same.
#define WGPU_DEPTH_CLEAR_VALUE_UNDEFINED (NAN)

/// As `depthSlice`: the attachment is not a 3D view.
#define WGPU_DEPTH_SLICE_UNDEFINED (UINT32_MAX)

/// As a 32-bit limit in a request: the default will do.
#define WGPU_LIMIT_U32_UNDEFINED (UINT32_MAX)

/// As a 64-bit limit in a request: the default will do.
#define WGPU_LIMIT_U64_UNDEFINED (UINT64_MAX)

/// As the mip level count of a view: every level from the base on.
#define WGPU_MIP_LEVEL_COUNT_UNDEFINED (UINT32_MAX)

/// As the index of a pass timestamp: do not write this one.
#define WGPU_QUERY_SET_INDEX_UNDEFINED (UINT32_MAX)

/// As the length of a `WGPUStringView`: up to the first null byte.
#define WGPU_STRLEN (SIZE_MAX)

/// As the size of a mapped range: all that follows the offset.
#define WGPU_WHOLE_MAP_SIZE (SIZE_MAX)

/// As the size of a buffer range: all that follows the offset.
#define WGPU_WHOLE_SIZE (UINT64_MAX)

// ---- Scalars ----

/// A 32-bit boolean. Anything but zero is true.
typedef uint32_t WGPUBool;

/// The integer behind every set of flags.
typedef uint64_t WGPUFlags;

// ---- Objects ----

/// One GPU as one backend sees it; the source of devices.
typedef struct WGPUAdapterImpl *WGPUAdapter WGPU_OBJECT_ATTRIBUTE;

/// Resources that are bound together for shaders to use.
typedef struct WGPUBindGroupImpl *WGPUBindGroup WGPU_OBJECT_ATTRIBUTE;

/// The bindings that a bind group must supply.
typedef struct WGPUBindGroupLayoutImpl *WGPUBindGroupLayout WGPU_OBJECT_ATTRIBUTE;

/// A linear block of GPU memory.
typedef struct WGPUBufferImpl *WGPUBuffer WGPU_OBJECT_ATTRIBUTE;

/// Finished commands, which can be submitted once.
typedef struct WGPUCommandBufferImpl *WGPUCommandBuffer WGPU_OBJECT_ATTRIBUTE;

/// Records copies and passes into a command buffer. One thread may use it at a time.
typedef struct WGPUCommandEncoderImpl *WGPUCommandEncoder WGPU_OBJECT_ATTRIBUTE;

/// Records the dispatches of a compute pass. One thread may use it at a time.
typedef struct WGPUComputePassEncoderImpl *WGPUComputePassEncoder WGPU_OBJECT_ATTRIBUTE;

/// A compiled compute shader and its layout.
typedef struct WGPUComputePipelineImpl *WGPUComputePipeline WGPU_OBJECT_ATTRIBUTE;

/// A connection to an adapter, through which resources are created.
typedef struct WGPUDeviceImpl *WGPUDevice WGPU_OBJECT_ATTRIBUTE;

/// An image from outside the API, such as a video frame. The standard has no way to create one.
typedef struct WGPUExternalTextureImpl *WGPUExternalTexture WGPU_OBJECT_ATTRIBUTE;

/// The root object: it finds adapters, creates surfaces and delivers callbacks.
typedef struct WGPUInstanceImpl *WGPUInstance WGPU_OBJECT_ATTRIBUTE;

/// The bind group layouts and immediate data that a pipeline expects.
typedef struct WGPUPipelineLayoutImpl *WGPUPipelineLayout WGPU_OBJECT_ATTRIBUTE;

/// Slots that receive occlusion results or timestamps.
typedef struct WGPUQuerySetImpl *WGPUQuerySet WGPU_OBJECT_ATTRIBUTE;

/// Runs command buffers and uploads in order.
typedef struct WGPUQueueImpl *WGPUQueue WGPU_OBJECT_ATTRIBUTE;

/// Draws that are recorded once and replayed in any compatible render pass.
typedef struct WGPURenderBundleImpl *WGPURenderBundle WGPU_OBJECT_ATTRIBUTE;

/// Records a render bundle. One thread may use it at a time.
typedef struct WGPURenderBundleEncoderImpl *WGPURenderBundleEncoder WGPU_OBJECT_ATTRIBUTE;

/// Records the draws of a render pass. One thread may use it at a time.
typedef struct WGPURenderPassEncoderImpl *WGPURenderPassEncoder WGPU_OBJECT_ATTRIBUTE;

/// Compiled vertex and fragment shaders with their fixed-function state.
typedef struct WGPURenderPipelineImpl *WGPURenderPipeline WGPU_OBJECT_ATTRIBUTE;

/// The rules by which a shader filters and addresses a texture.
typedef struct WGPUSamplerImpl *WGPUSampler WGPU_OBJECT_ATTRIBUTE;

/// Checked shader code, from which pipelines take their entry points.
typedef struct WGPUShaderModuleImpl *WGPUShaderModule WGPU_OBJECT_ATTRIBUTE;

/// A window or a layer that can show frames.
typedef struct WGPUSurfaceImpl *WGPUSurface WGPU_OBJECT_ATTRIBUTE;

/// An image in GPU memory, with its layers and mip levels.
typedef struct WGPUTextureImpl *WGPUTexture WGPU_OBJECT_ATTRIBUTE;

/// A part of a texture, as a shader or a pass sees it.
typedef struct WGPUTextureViewImpl *WGPUTextureView WGPU_OBJECT_ATTRIBUTE;

// ---- Enums ----

/// The kind of hardware behind an adapter.
typedef enum WGPUAdapterType {
    WGPUAdapterType_DiscreteGPU = 1,
    WGPUAdapterType_IntegratedGPU = 2,
    WGPUAdapterType_CPU = 3,
    WGPUAdapterType_Unknown = 4,
    WGPUAdapterType_Force32 = 2147483647,
} WGPUAdapterType WGPU_ENUM_ATTRIBUTE;

/// The graphics API behind an adapter.
typedef enum WGPUBackendType {
    WGPUBackendType_Undefined = 0,
    /// Validates every call and executes nothing.
    WGPUBackendType_Null = 1,
    WGPUBackendType_WebGPU = 2,
    WGPUBackendType_D3D11 = 3,
    WGPUBackendType_D3D12 = 4,
    WGPUBackendType_Metal = 5,
    WGPUBackendType_Vulkan = 6,
    WGPUBackendType_OpenGL = 7,
    WGPUBackendType_OpenGLES = 8,
    WGPUBackendType_Force32 = 2147483647,
} WGPUBackendType WGPU_ENUM_ATTRIBUTE;

/// The baseline of features and limits that an adapter must meet.
typedef enum WGPUFeatureLevel {
    WGPUFeatureLevel_Undefined = 0,
    WGPUFeatureLevel_Compatibility = 1,
    WGPUFeatureLevel_Core = 2,
    WGPUFeatureLevel_Force32 = 2147483647,
} WGPUFeatureLevel WGPU_ENUM_ATTRIBUTE;

/// Which GPU to favour on a machine that has several.
typedef enum WGPUPowerPreference {
    WGPUPowerPreference_Undefined = 0,
    WGPUPowerPreference_LowPower = 1,
    WGPUPowerPreference_HighPerformance = 2,
    WGPUPowerPreference_Force32 = 2147483647,
} WGPUPowerPreference WGPU_ENUM_ATTRIBUTE;

/// How `wgpuInstanceRequestAdapter` ended.
typedef enum WGPURequestAdapterStatus {
    WGPURequestAdapterStatus_Success = 1,
    WGPURequestAdapterStatus_CallbackCancelled = 2,
    /// No adapter fits the options.
    WGPURequestAdapterStatus_Unavailable = 3,
    WGPURequestAdapterStatus_Error = 4,
    WGPURequestAdapterStatus_Force32 = 2147483647,
} WGPURequestAdapterStatus WGPU_ENUM_ATTRIBUTE;

/// Whether a call that can fail at once did its work.
typedef enum WGPUStatus {
    WGPUStatus_Success = 1,
    WGPUStatus_Error = 2,
    WGPUStatus_Force32 = 2147483647,
} WGPUStatus WGPU_ENUM_ATTRIBUTE;

/// A boolean that can be left unset.
typedef enum WGPUOptionalBool {
    WGPUOptionalBool_False = 0,
    WGPUOptionalBool_True = 1,
    WGPUOptionalBool_Undefined = 2,
    WGPUOptionalBool_Force32 = 2147483647,
} WGPUOptionalBool WGPU_ENUM_ATTRIBUTE;

/// Identifies each struct in a chain.
typedef enum WGPUSType {
    WGPUSType_ShaderSourceSPIRV = 1,
    WGPUSType_ShaderSourceWGSL = 2,
    WGPUSType_RenderPassMaxDrawCount = 3,
    WGPUSType_SurfaceSourceMetalLayer = 4,
    WGPUSType_SurfaceSourceWindowsHWND = 5,
    WGPUSType_SurfaceSourceXlibWindow = 6,
    WGPUSType_SurfaceSourceWaylandSurface = 7,
    WGPUSType_SurfaceSourceAndroidNativeWindow = 8,
    WGPUSType_SurfaceSourceXCBWindow = 9,
    WGPUSType_SurfaceColorManagement = 10,
    WGPUSType_RequestAdapterWebXROptions = 11,
    WGPUSType_TextureComponentSwizzleDescriptor = 12,
    WGPUSType_ExternalTextureBindingLayout = 13,
    WGPUSType_ExternalTextureBindingEntry = 14,
    WGPUSType_CompatibilityModeLimits = 15,
    WGPUSType_TextureBindingViewDimension = 16,
    WGPUSType_DawnCacheDeviceDescriptor = 327687,
    WGPUSType_DawnTogglesDescriptor = 327690,
    WGPUSType_AdapterPropertiesSubgroupMatrixConfigs = 327739,
    WGPUSType_Force32 = 2147483647,
} WGPUSType WGPU_ENUM_ATTRIBUTE;

/// How a shader accesses a bound buffer.
typedef enum WGPUBufferBindingType {
    /// The entry is not a buffer.
    WGPUBufferBindingType_BindingNotUsed = 0,
    /// Means `Uniform`.
    WGPUBufferBindingType_Undefined = 1,
    WGPUBufferBindingType_Uniform = 2,
    WGPUBufferBindingType_Storage = 3,
    WGPUBufferBindingType_ReadOnlyStorage = 4,
    WGPUBufferBindingType_Force32 = 2147483647,
} WGPUBufferBindingType WGPU_ENUM_ATTRIBUTE;

/// The kind of sampler that a binding takes.
typedef enum WGPUSamplerBindingType {
    /// The entry is not a sampler.
    WGPUSamplerBindingType_BindingNotUsed = 0,
    /// Means `Filtering`.
    WGPUSamplerBindingType_Undefined = 1,
    WGPUSamplerBindingType_Filtering = 2,
    WGPUSamplerBindingType_NonFiltering = 3,
    WGPUSamplerBindingType_Comparison = 4,
    WGPUSamplerBindingType_Force32 = 2147483647,
} WGPUSamplerBindingType WGPU_ENUM_ATTRIBUTE;

/// What a shader gets when it samples a bound texture.
typedef enum WGPUTextureSampleType {
    /// The entry is not a sampled texture.
    WGPUTextureSampleType_BindingNotUsed = 0,
    /// Means `Float`.
    WGPUTextureSampleType_Undefined = 1,
    WGPUTextureSampleType_Float = 2,
    WGPUTextureSampleType_UnfilterableFloat = 3,
    WGPUTextureSampleType_Depth = 4,
    WGPUTextureSampleType_Sint = 5,
    WGPUTextureSampleType_Uint = 6,
    WGPUTextureSampleType_Force32 = 2147483647,
} WGPUTextureSampleType WGPU_ENUM_ATTRIBUTE;

/// How a shader accesses a storage texture.
typedef enum WGPUStorageTextureAccess {
    /// The entry is not a storage texture.
    WGPUStorageTextureAccess_BindingNotUsed = 0,
    /// Means `WriteOnly`.
    WGPUStorageTextureAccess_Undefined = 1,
    WGPUStorageTextureAccess_WriteOnly = 2,
    WGPUStorageTextureAccess_ReadOnly = 3,
    WGPUStorageTextureAccess_ReadWrite = 4,
    WGPUStorageTextureAccess_Force32 = 2147483647,
} WGPUStorageTextureAccess WGPU_ENUM_ATTRIBUTE;

/// Whether the CPU has access to a buffer.
typedef enum WGPUBufferMapState {
    WGPUBufferMapState_Unmapped = 1,
    /// A `wgpuBufferMapAsync` has yet to complete.
    WGPUBufferMapState_Pending = 2,
    WGPUBufferMapState_Mapped = 3,
    WGPUBufferMapState_Force32 = 2147483647,
} WGPUBufferMapState WGPU_ENUM_ATTRIBUTE;

/// How `wgpuBufferMapAsync` ended.
typedef enum WGPUMapAsyncStatus {
    WGPUMapAsyncStatus_Success = 1,
    WGPUMapAsyncStatus_CallbackCancelled = 2,
    WGPUMapAsyncStatus_Error = 3,
    /// The buffer was unmapped or destroyed first, or its device was lost.
    WGPUMapAsyncStatus_Aborted = 4,
    WGPUMapAsyncStatus_Force32 = 2147483647,
} WGPUMapAsyncStatus WGPU_ENUM_ATTRIBUTE;

/// What an attachment holds when a pass begins.
typedef enum WGPULoadOp {
    WGPULoadOp_Undefined = 0,
    WGPULoadOp_Load = 1,
    WGPULoadOp_Clear = 2,
    WGPULoadOp_Force32 = 2147483647,
} WGPULoadOp WGPU_ENUM_ATTRIBUTE;

/// Whether an attachment keeps its contents when a pass ends.
typedef enum WGPUStoreOp {
    WGPUStoreOp_Undefined = 0,
    WGPUStoreOp_Store = 1,
    WGPUStoreOp_Discard = 2,
    WGPUStoreOp_Force32 = 2147483647,
} WGPUStoreOp WGPU_ENUM_ATTRIBUTE;

/// How `wgpuAdapterRequestDevice` ended.
typedef enum WGPURequestDeviceStatus {
    WGPURequestDeviceStatus_Success = 1,
    WGPURequestDeviceStatus_CallbackCancelled = 2,
    WGPURequestDeviceStatus_Error = 3,
    WGPURequestDeviceStatus_Force32 = 2147483647,
} WGPURequestDeviceStatus WGPU_ENUM_ATTRIBUTE;

/// Why a device stopped working.
typedef enum WGPUDeviceLostReason {
    WGPUDeviceLostReason_Unknown = 1,
    /// The program destroyed it, or released its last reference.
    WGPUDeviceLostReason_Destroyed = 2,
    WGPUDeviceLostReason_CallbackCancelled = 3,
    /// The request for it failed, so it never existed.
    WGPUDeviceLostReason_FailedCreation = 4,
    WGPUDeviceLostReason_Force32 = 2147483647,
} WGPUDeviceLostReason WGPU_ENUM_ATTRIBUTE;

/// How `wgpuQueueOnSubmittedWorkDone` ended.
typedef enum WGPUQueueWorkDoneStatus {
    WGPUQueueWorkDoneStatus_Success = 1,
    WGPUQueueWorkDoneStatus_CallbackCancelled = 2,
    WGPUQueueWorkDoneStatus_Error = 3,
    WGPUQueueWorkDoneStatus_Force32 = 2147483647,
} WGPUQueueWorkDoneStatus WGPU_ENUM_ATTRIBUTE;

/// The class of error that a scope captures.
typedef enum WGPUErrorFilter {
    WGPUErrorFilter_Validation = 1,
    WGPUErrorFilter_OutOfMemory = 2,
    WGPUErrorFilter_Internal = 3,
    WGPUErrorFilter_Force32 = 2147483647,
} WGPUErrorFilter WGPU_ENUM_ATTRIBUTE;

/// The class of a reported error.
typedef enum WGPUErrorType {
    WGPUErrorType_NoError = 1,
    WGPUErrorType_Validation = 2,
    WGPUErrorType_OutOfMemory = 3,
    WGPUErrorType_Internal = 4,
    WGPUErrorType_Unknown = 5,
    WGPUErrorType_Force32 = 2147483647,
} WGPUErrorType WGPU_ENUM_ATTRIBUTE;

/// How `wgpuDevicePopErrorScope` ended.
typedef enum WGPUPopErrorScopeStatus {
    /// A scope was popped, whether or not it held an error.
    WGPUPopErrorScopeStatus_Success = 1,
    WGPUPopErrorScopeStatus_CallbackCancelled = 2,
    /// There was no scope to pop.
    WGPUPopErrorScopeStatus_Error = 3,
    WGPUPopErrorScopeStatus_Force32 = 2147483647,
} WGPUPopErrorScopeStatus WGPU_ENUM_ATTRIBUTE;

/// The channels of a texel and their encoding.
typedef enum WGPUTextureFormat {
    WGPUTextureFormat_Undefined = 0,
    WGPUTextureFormat_R8Unorm = 1,
    WGPUTextureFormat_R8Snorm = 2,
    WGPUTextureFormat_R8Uint = 3,
    WGPUTextureFormat_R8Sint = 4,
    WGPUTextureFormat_R16Unorm = 5,
    WGPUTextureFormat_R16Snorm = 6,
    WGPUTextureFormat_R16Uint = 7,
    WGPUTextureFormat_R16Sint = 8,
    WGPUTextureFormat_R16Float = 9,
    WGPUTextureFormat_RG8Unorm = 10,
    WGPUTextureFormat_RG8Snorm = 11,
    WGPUTextureFormat_RG8Uint = 12,
    WGPUTextureFormat_RG8Sint = 13,
    WGPUTextureFormat_R32Float = 14,
    WGPUTextureFormat_R32Uint = 15,
    WGPUTextureFormat_R32Sint = 16,
    WGPUTextureFormat_RG16Unorm = 17,
    WGPUTextureFormat_RG16Snorm = 18,
    WGPUTextureFormat_RG16Uint = 19,
    WGPUTextureFormat_RG16Sint = 20,
    WGPUTextureFormat_RG16Float = 21,
    WGPUTextureFormat_RGBA8Unorm = 22,
    WGPUTextureFormat_RGBA8UnormSrgb = 23,
    WGPUTextureFormat_RGBA8Snorm = 24,
    WGPUTextureFormat_RGBA8Uint = 25,
    WGPUTextureFormat_RGBA8Sint = 26,
    WGPUTextureFormat_BGRA8Unorm = 27,
    WGPUTextureFormat_BGRA8UnormSrgb = 28,
    WGPUTextureFormat_RGB10A2Uint = 29,
    WGPUTextureFormat_RGB10A2Unorm = 30,
    WGPUTextureFormat_RG11B10Ufloat = 31,
    WGPUTextureFormat_RGB9E5Ufloat = 32,
    WGPUTextureFormat_RG32Float = 33,
    WGPUTextureFormat_RG32Uint = 34,
    WGPUTextureFormat_RG32Sint = 35,
    WGPUTextureFormat_RGBA16Unorm = 36,
    WGPUTextureFormat_RGBA16Snorm = 37,
    WGPUTextureFormat_RGBA16Uint = 38,
    WGPUTextureFormat_RGBA16Sint = 39,
    WGPUTextureFormat_RGBA16Float = 40,
    WGPUTextureFormat_RGBA32Float = 41,
    WGPUTextureFormat_RGBA32Uint = 42,
    WGPUTextureFormat_RGBA32Sint = 43,
    WGPUTextureFormat_Stencil8 = 44,
    WGPUTextureFormat_Depth16Unorm = 45,
    WGPUTextureFormat_Depth24Plus = 46,
    WGPUTextureFormat_Depth24PlusStencil8 = 47,
    WGPUTextureFormat_Depth32Float = 48,
    WGPUTextureFormat_Depth32FloatStencil8 = 49,
    WGPUTextureFormat_BC1RGBAUnorm = 50,
    WGPUTextureFormat_BC1RGBAUnormSrgb = 51,
    WGPUTextureFormat_BC2RGBAUnorm = 52,
    WGPUTextureFormat_BC2RGBAUnormSrgb = 53,
    WGPUTextureFormat_BC3RGBAUnorm = 54,
    WGPUTextureFormat_BC3RGBAUnormSrgb = 55,
    WGPUTextureFormat_BC4RUnorm = 56,
    WGPUTextureFormat_BC4RSnorm = 57,
    WGPUTextureFormat_BC5RGUnorm = 58,
    WGPUTextureFormat_BC5RGSnorm = 59,
    WGPUTextureFormat_BC6HRGBUfloat = 60,
    WGPUTextureFormat_BC6HRGBFloat = 61,
    WGPUTextureFormat_BC7RGBAUnorm = 62,
    WGPUTextureFormat_BC7RGBAUnormSrgb = 63,
    WGPUTextureFormat_ETC2RGB8Unorm = 64,
    WGPUTextureFormat_ETC2RGB8UnormSrgb = 65,
    WGPUTextureFormat_ETC2RGB8A1Unorm = 66,
    WGPUTextureFormat_ETC2RGB8A1UnormSrgb = 67,
    WGPUTextureFormat_ETC2RGBA8Unorm = 68,
    WGPUTextureFormat_ETC2RGBA8UnormSrgb = 69,
    WGPUTextureFormat_EACR11Unorm = 70,
    WGPUTextureFormat_EACR11Snorm = 71,
    WGPUTextureFormat_EACRG11Unorm = 72,
    WGPUTextureFormat_EACRG11Snorm = 73,
    WGPUTextureFormat_ASTC4x4Unorm = 74,
    WGPUTextureFormat_ASTC4x4UnormSrgb = 75,
    WGPUTextureFormat_ASTC5x4Unorm = 76,
    WGPUTextureFormat_ASTC5x4UnormSrgb = 77,
    WGPUTextureFormat_ASTC5x5Unorm = 78,
    WGPUTextureFormat_ASTC5x5UnormSrgb = 79,
    WGPUTextureFormat_ASTC6x5Unorm = 80,
    WGPUTextureFormat_ASTC6x5UnormSrgb = 81,
    WGPUTextureFormat_ASTC6x6Unorm = 82,
    WGPUTextureFormat_ASTC6x6UnormSrgb = 83,
    WGPUTextureFormat_ASTC8x5Unorm = 84,
    WGPUTextureFormat_ASTC8x5UnormSrgb = 85,
    WGPUTextureFormat_ASTC8x6Unorm = 86,
    WGPUTextureFormat_ASTC8x6UnormSrgb = 87,
    WGPUTextureFormat_ASTC8x8Unorm = 88,
    WGPUTextureFormat_ASTC8x8UnormSrgb = 89,
    WGPUTextureFormat_ASTC10x5Unorm = 90,
    WGPUTextureFormat_ASTC10x5UnormSrgb = 91,
    WGPUTextureFormat_ASTC10x6Unorm = 92,
    WGPUTextureFormat_ASTC10x6UnormSrgb = 93,
    WGPUTextureFormat_ASTC10x8Unorm = 94,
    WGPUTextureFormat_ASTC10x8UnormSrgb = 95,
    WGPUTextureFormat_ASTC10x10Unorm = 96,
    WGPUTextureFormat_ASTC10x10UnormSrgb = 97,
    WGPUTextureFormat_ASTC12x10Unorm = 98,
    WGPUTextureFormat_ASTC12x10UnormSrgb = 99,
    WGPUTextureFormat_ASTC12x12Unorm = 100,
    WGPUTextureFormat_ASTC12x12UnormSrgb = 101,
    WGPUTextureFormat_Force32 = 2147483647,
} WGPUTextureFormat WGPU_ENUM_ATTRIBUTE;

/// Where a callback is allowed to run. Each mode also allows what the ones before it do.
typedef enum WGPUCallbackMode {
    /// Inside a `wgpuInstanceWaitAny` that names its future.
    WGPUCallbackMode_WaitAnyOnly = 1,
    /// Also inside `wgpuInstanceProcessEvents`.
    WGPUCallbackMode_AllowProcessEvents = 2,
    /// On any thread, as soon as the result is ready.
    WGPUCallbackMode_AllowSpontaneous = 3,
    WGPUCallbackMode_Force32 = 2147483647,
} WGPUCallbackMode WGPU_ENUM_ATTRIBUTE;

/// How `wgpuInstanceWaitAny` ended.
typedef enum WGPUWaitStatus {
    /// At least one future is complete.
    WGPUWaitStatus_Success = 1,
    WGPUWaitStatus_TimedOut = 2,
    /// The arguments were invalid, as with a timeout on an instance without `TimedWaitAny`.
    WGPUWaitStatus_Error = 3,
    WGPUWaitStatus_Force32 = 2147483647,
} WGPUWaitStatus WGPU_ENUM_ATTRIBUTE;

/// Optional abilities of an instance.
typedef enum WGPUInstanceFeatureName {
    /// `wgpuInstanceWaitAny` accepts a timeout above zero.
    WGPUInstanceFeatureName_TimedWaitAny = 1,
    /// Shader modules can be made from SPIR-V.
    WGPUInstanceFeatureName_ShaderSourceSPIRV = 2,
    /// An adapter can give more than one device.
    WGPUInstanceFeatureName_MultipleDevicesPerAdapter = 3,
    WGPUInstanceFeatureName_Force32 = 2147483647,
} WGPUInstanceFeatureName WGPU_ENUM_ATTRIBUTE;

/// Optional abilities of an adapter. A device has only those that were asked for.
typedef enum WGPUFeatureName {
    WGPUFeatureName_CoreFeaturesAndLimits = 1,
    WGPUFeatureName_DepthClipControl = 2,
    WGPUFeatureName_Depth32FloatStencil8 = 3,
    WGPUFeatureName_TextureCompressionBC = 4,
    WGPUFeatureName_TextureCompressionBCSliced3D = 5,
    WGPUFeatureName_TextureCompressionETC2 = 6,
    WGPUFeatureName_TextureCompressionASTC = 7,
    WGPUFeatureName_TextureCompressionASTCSliced3D = 8,
    WGPUFeatureName_TimestampQuery = 9,
    WGPUFeatureName_IndirectFirstInstance = 10,
    WGPUFeatureName_ShaderF16 = 11,
    WGPUFeatureName_RG11B10UfloatRenderable = 12,
    WGPUFeatureName_BGRA8UnormStorage = 13,
    WGPUFeatureName_Float32Filterable = 14,
    WGPUFeatureName_Float32Blendable = 15,
    WGPUFeatureName_ClipDistances = 16,
    WGPUFeatureName_DualSourceBlending = 17,
    WGPUFeatureName_Subgroups = 18,
    WGPUFeatureName_TextureFormatsTier1 = 19,
    WGPUFeatureName_TextureFormatsTier2 = 20,
    WGPUFeatureName_PrimitiveIndex = 21,
    WGPUFeatureName_TextureComponentSwizzle = 22,
    WGPUFeatureName_SubgroupSizeControl = 23,
    WGPUFeatureName_DawnInternalUsages = 327680,
    WGPUFeatureName_DawnMultiPlanarFormats = 327681,
    WGPUFeatureName_DawnNative = 327682,
    WGPUFeatureName_ChromiumExperimentalTimestampQueryInsidePasses = 327683,
    WGPUFeatureName_ImplicitDeviceSynchronization = 327684,
    WGPUFeatureName_TransientAttachments = 327686,
    WGPUFeatureName_MSAARenderToSingleSampled = 327687,
    WGPUFeatureName_Unorm16TextureFormats = 327692,
    WGPUFeatureName_HostMappedPointer = 327695,
    WGPUFeatureName_BufferMapExtendedUsages = 327699,
    WGPUFeatureName_MultiDrawIndirect = 327729,
    WGPUFeatureName_ChromiumExperimentalSubgroupMatrix = 327732,
    WGPUFeatureName_Unorm16FormatsForExternalTexture = 327740,
    WGPUFeatureName_Unorm16Filterable = 327742,
    WGPUFeatureName_Force32 = 2147483647,
} WGPUFeatureName WGPU_ENUM_ATTRIBUTE;

/// What one side of a blend is multiplied by.
typedef enum WGPUBlendFactor {
    WGPUBlendFactor_Undefined = 0,
    WGPUBlendFactor_Zero = 1,
    WGPUBlendFactor_One = 2,
    WGPUBlendFactor_Src = 3,
    WGPUBlendFactor_OneMinusSrc = 4,
    WGPUBlendFactor_SrcAlpha = 5,
    WGPUBlendFactor_OneMinusSrcAlpha = 6,
    WGPUBlendFactor_Dst = 7,
    WGPUBlendFactor_OneMinusDst = 8,
    WGPUBlendFactor_DstAlpha = 9,
    WGPUBlendFactor_OneMinusDstAlpha = 10,
    WGPUBlendFactor_SrcAlphaSaturated = 11,
    WGPUBlendFactor_Constant = 12,
    WGPUBlendFactor_OneMinusConstant = 13,
    WGPUBlendFactor_Src1 = 14,
    WGPUBlendFactor_OneMinusSrc1 = 15,
    WGPUBlendFactor_Src1Alpha = 16,
    WGPUBlendFactor_OneMinusSrc1Alpha = 17,
    WGPUBlendFactor_Force32 = 2147483647,
} WGPUBlendFactor WGPU_ENUM_ATTRIBUTE;

/// How the two sides of a blend are combined.
typedef enum WGPUBlendOperation {
    WGPUBlendOperation_Undefined = 0,
    WGPUBlendOperation_Add = 1,
    WGPUBlendOperation_Subtract = 2,
    WGPUBlendOperation_ReverseSubtract = 3,
    WGPUBlendOperation_Min = 4,
    WGPUBlendOperation_Max = 5,
    WGPUBlendOperation_Force32 = 2147483647,
} WGPUBlendOperation WGPU_ENUM_ATTRIBUTE;

/// What happens to a stored stencil value.
typedef enum WGPUStencilOperation {
    WGPUStencilOperation_Undefined = 0,
    WGPUStencilOperation_Keep = 1,
    WGPUStencilOperation_Zero = 2,
    WGPUStencilOperation_Replace = 3,
    WGPUStencilOperation_Invert = 4,
    WGPUStencilOperation_IncrementClamp = 5,
    WGPUStencilOperation_DecrementClamp = 6,
    WGPUStencilOperation_IncrementWrap = 7,
    WGPUStencilOperation_DecrementWrap = 8,
    WGPUStencilOperation_Force32 = 2147483647,
} WGPUStencilOperation WGPU_ENUM_ATTRIBUTE;

/// How the asynchronous creation of a pipeline ended.
typedef enum WGPUCreatePipelineAsyncStatus {
    WGPUCreatePipelineAsyncStatus_Success = 1,
    WGPUCreatePipelineAsyncStatus_CallbackCancelled = 2,
    WGPUCreatePipelineAsyncStatus_ValidationError = 3,
    WGPUCreatePipelineAsyncStatus_InternalError = 4,
    WGPUCreatePipelineAsyncStatus_Force32 = 2147483647,
} WGPUCreatePipelineAsyncStatus WGPU_ENUM_ATTRIBUTE;

/// What the queries of a set measure.
typedef enum WGPUQueryType {
    WGPUQueryType_Occlusion = 1,
    WGPUQueryType_Timestamp = 2,
    WGPUQueryType_Force32 = 2147483647,
} WGPUQueryType WGPU_ENUM_ATTRIBUTE;

/// What a sampler does with coordinates outside the texture.
typedef enum WGPUAddressMode {
    WGPUAddressMode_Undefined = 0,
    WGPUAddressMode_ClampToEdge = 1,
    WGPUAddressMode_Repeat = 2,
    WGPUAddressMode_MirrorRepeat = 3,
    WGPUAddressMode_Force32 = 2147483647,
} WGPUAddressMode WGPU_ENUM_ATTRIBUTE;

/// How a sampler combines neighbouring texels.
typedef enum WGPUFilterMode {
    WGPUFilterMode_Undefined = 0,
    WGPUFilterMode_Nearest = 1,
    WGPUFilterMode_Linear = 2,
    WGPUFilterMode_Force32 = 2147483647,
} WGPUFilterMode WGPU_ENUM_ATTRIBUTE;

/// How a sampler combines neighbouring mip levels.
typedef enum WGPUMipmapFilterMode {
    WGPUMipmapFilterMode_Undefined = 0,
    WGPUMipmapFilterMode_Nearest = 1,
    WGPUMipmapFilterMode_Linear = 2,
    WGPUMipmapFilterMode_Force32 = 2147483647,
} WGPUMipmapFilterMode WGPU_ENUM_ATTRIBUTE;

/// The test applied to a new value and a stored one.
typedef enum WGPUCompareFunction {
    WGPUCompareFunction_Undefined = 0,
    WGPUCompareFunction_Never = 1,
    WGPUCompareFunction_Less = 2,
    WGPUCompareFunction_Equal = 3,
    WGPUCompareFunction_LessEqual = 4,
    WGPUCompareFunction_Greater = 5,
    WGPUCompareFunction_NotEqual = 6,
    WGPUCompareFunction_GreaterEqual = 7,
    WGPUCompareFunction_Always = 8,
    WGPUCompareFunction_Force32 = 2147483647,
} WGPUCompareFunction WGPU_ENUM_ATTRIBUTE;

/// Additions to WGSL that a shader can name in a `requires` directive.
typedef enum WGPUWGSLLanguageFeatureName {
    WGPUWGSLLanguageFeatureName_ReadonlyAndReadwriteStorageTextures = 1,
    WGPUWGSLLanguageFeatureName_Packed4x8IntegerDotProduct = 2,
    WGPUWGSLLanguageFeatureName_UnrestrictedPointerParameters = 3,
    WGPUWGSLLanguageFeatureName_PointerCompositeAccess = 4,
    WGPUWGSLLanguageFeatureName_UniformBufferStandardLayout = 5,
    WGPUWGSLLanguageFeatureName_SubgroupId = 6,
    WGPUWGSLLanguageFeatureName_TextureAndSamplerLet = 7,
    WGPUWGSLLanguageFeatureName_SubgroupUniformity = 8,
    WGPUWGSLLanguageFeatureName_TextureFormatsTier1 = 9,
    WGPUWGSLLanguageFeatureName_LinearIndexing = 10,
    WGPUWGSLLanguageFeatureName_ImmediateAddressSpace = 11,
    WGPUWGSLLanguageFeatureName_Force32 = 2147483647,
} WGPUWGSLLanguageFeatureName WGPU_ENUM_ATTRIBUTE;

/// How `wgpuShaderModuleGetCompilationInfo` ended.
typedef enum WGPUCompilationInfoRequestStatus {
    WGPUCompilationInfoRequestStatus_Success = 1,
    WGPUCompilationInfoRequestStatus_CallbackCancelled = 2,
    WGPUCompilationInfoRequestStatus_Force32 = 2147483647,
} WGPUCompilationInfoRequestStatus WGPU_ENUM_ATTRIBUTE;

/// The severity of a diagnostic.
typedef enum WGPUCompilationMessageType {
    WGPUCompilationMessageType_Error = 1,
    WGPUCompilationMessageType_Warning = 2,
    WGPUCompilationMessageType_Info = 3,
    WGPUCompilationMessageType_Force32 = 2147483647,
} WGPUCompilationMessageType WGPU_ENUM_ATTRIBUTE;

/// When a presented frame reaches the screen.
typedef enum WGPUPresentMode {
    WGPUPresentMode_Undefined = 0,
    /// In order, one at each vertical blank. Every surface supports it.
    WGPUPresentMode_Fifo = 1,
    /// As `Fifo`, but a late frame is shown at once and may tear.
    WGPUPresentMode_FifoRelaxed = 2,
    /// At once; it may tear.
    WGPUPresentMode_Immediate = 3,
    /// At the next vertical blank, unless a newer frame replaces it.
    WGPUPresentMode_Mailbox = 4,
    WGPUPresentMode_Force32 = 2147483647,
} WGPUPresentMode WGPU_ENUM_ATTRIBUTE;

/// How the window system treats the alpha channel of a frame.
typedef enum WGPUCompositeAlphaMode {
    /// The first mode that the surface lists.
    WGPUCompositeAlphaMode_Auto = 0,
    WGPUCompositeAlphaMode_Opaque = 1,
    WGPUCompositeAlphaMode_Premultiplied = 2,
    WGPUCompositeAlphaMode_Unpremultiplied = 3,
    /// As set through the window system's own API.
    WGPUCompositeAlphaMode_Inherit = 4,
    WGPUCompositeAlphaMode_Force32 = 2147483647,
} WGPUCompositeAlphaMode WGPU_ENUM_ATTRIBUTE;

/// The color space in which frames are interpreted.
typedef enum WGPUPredefinedColorSpace {
    WGPUPredefinedColorSpace_SRGB = 1,
    WGPUPredefinedColorSpace_DisplayP3 = 2,
    WGPUPredefinedColorSpace_Force32 = 2147483647,
} WGPUPredefinedColorSpace WGPU_ENUM_ATTRIBUTE;

/// Whether colors beyond the standard range are clamped or shown.
typedef enum WGPUToneMappingMode {
    WGPUToneMappingMode_Standard = 1,
    WGPUToneMappingMode_Extended = 2,
    WGPUToneMappingMode_Force32 = 2147483647,
} WGPUToneMappingMode WGPU_ENUM_ATTRIBUTE;

/// How `wgpuSurfaceGetCurrentTexture` ended. Only the first two come with a texture.
typedef enum WGPUSurfaceGetCurrentTextureStatus {
    WGPUSurfaceGetCurrentTextureStatus_SuccessOptimal = 1,
    /// The frame is usable, but the surface would gain from being configured again.
    WGPUSurfaceGetCurrentTextureStatus_SuccessSuboptimal = 2,
    WGPUSurfaceGetCurrentTextureStatus_Timeout = 3,
    /// The surface must be configured again, as after a resize.
    WGPUSurfaceGetCurrentTextureStatus_Outdated = 4,
    /// The surface must be created again.
    WGPUSurfaceGetCurrentTextureStatus_Lost = 5,
    WGPUSurfaceGetCurrentTextureStatus_Error = 6,
    WGPUSurfaceGetCurrentTextureStatus_Force32 = 2147483647,
} WGPUSurfaceGetCurrentTextureStatus WGPU_ENUM_ATTRIBUTE;

/// How many axes a texture has.
typedef enum WGPUTextureDimension {
    WGPUTextureDimension_Undefined = 0,
    WGPUTextureDimension_1D = 1,
    WGPUTextureDimension_2D = 2,
    WGPUTextureDimension_3D = 3,
    WGPUTextureDimension_Force32 = 2147483647,
} WGPUTextureDimension WGPU_ENUM_ATTRIBUTE;

/// The shape in which a shader sees a texture.
typedef enum WGPUTextureViewDimension {
    WGPUTextureViewDimension_Undefined = 0,
    WGPUTextureViewDimension_1D = 1,
    WGPUTextureViewDimension_2D = 2,
    WGPUTextureViewDimension_2DArray = 3,
    WGPUTextureViewDimension_Cube = 4,
    WGPUTextureViewDimension_CubeArray = 5,
    WGPUTextureViewDimension_3D = 6,
    WGPUTextureViewDimension_Force32 = 2147483647,
} WGPUTextureViewDimension WGPU_ENUM_ATTRIBUTE;

/// Which part of a depth-stencil texture is meant.
typedef enum WGPUTextureAspect {
    WGPUTextureAspect_Undefined = 0,
    WGPUTextureAspect_All = 1,
    WGPUTextureAspect_StencilOnly = 2,
    WGPUTextureAspect_DepthOnly = 3,
    WGPUTextureAspect_Force32 = 2147483647,
} WGPUTextureAspect WGPU_ENUM_ATTRIBUTE;

/// The source of one channel of a swizzled view.
typedef enum WGPUComponentSwizzle {
    WGPUComponentSwizzle_Undefined = 0,
    WGPUComponentSwizzle_Zero = 1,
    WGPUComponentSwizzle_One = 2,
    WGPUComponentSwizzle_R = 3,
    WGPUComponentSwizzle_G = 4,
    WGPUComponentSwizzle_B = 5,
    WGPUComponentSwizzle_A = 6,
    WGPUComponentSwizzle_Force32 = 2147483647,
} WGPUComponentSwizzle WGPU_ENUM_ATTRIBUTE;

/// The encoding of one vertex attribute.
typedef enum WGPUVertexFormat {
    WGPUVertexFormat_Uint8 = 1,
    WGPUVertexFormat_Uint8x2 = 2,
    WGPUVertexFormat_Uint8x4 = 3,
    WGPUVertexFormat_Sint8 = 4,
    WGPUVertexFormat_Sint8x2 = 5,
    WGPUVertexFormat_Sint8x4 = 6,
    WGPUVertexFormat_Unorm8 = 7,
    WGPUVertexFormat_Unorm8x2 = 8,
    WGPUVertexFormat_Unorm8x4 = 9,
    WGPUVertexFormat_Snorm8 = 10,
    WGPUVertexFormat_Snorm8x2 = 11,
    WGPUVertexFormat_Snorm8x4 = 12,
    WGPUVertexFormat_Uint16 = 13,
    WGPUVertexFormat_Uint16x2 = 14,
    WGPUVertexFormat_Uint16x4 = 15,
    WGPUVertexFormat_Sint16 = 16,
    WGPUVertexFormat_Sint16x2 = 17,
    WGPUVertexFormat_Sint16x4 = 18,
    WGPUVertexFormat_Unorm16 = 19,
    WGPUVertexFormat_Unorm16x2 = 20,
    WGPUVertexFormat_Unorm16x4 = 21,
    WGPUVertexFormat_Snorm16 = 22,
    WGPUVertexFormat_Snorm16x2 = 23,
    WGPUVertexFormat_Snorm16x4 = 24,
    WGPUVertexFormat_Float16 = 25,
    WGPUVertexFormat_Float16x2 = 26,
    WGPUVertexFormat_Float16x4 = 27,
    WGPUVertexFormat_Float32 = 28,
    WGPUVertexFormat_Float32x2 = 29,
    WGPUVertexFormat_Float32x3 = 30,
    WGPUVertexFormat_Float32x4 = 31,
    WGPUVertexFormat_Uint32 = 32,
    WGPUVertexFormat_Uint32x2 = 33,
    WGPUVertexFormat_Uint32x3 = 34,
    WGPUVertexFormat_Uint32x4 = 35,
    WGPUVertexFormat_Sint32 = 36,
    WGPUVertexFormat_Sint32x2 = 37,
    WGPUVertexFormat_Sint32x3 = 38,
    WGPUVertexFormat_Sint32x4 = 39,
    WGPUVertexFormat_Unorm10_10_10_2 = 40,
    WGPUVertexFormat_Unorm8x4BGRA = 41,
    WGPUVertexFormat_Force32 = 2147483647,
} WGPUVertexFormat WGPU_ENUM_ATTRIBUTE;

/// Whether a buffer advances with each vertex or with each instance.
typedef enum WGPUVertexStepMode {
    WGPUVertexStepMode_Undefined = 0,
    WGPUVertexStepMode_Vertex = 1,
    WGPUVertexStepMode_Instance = 2,
    WGPUVertexStepMode_Force32 = 2147483647,
} WGPUVertexStepMode WGPU_ENUM_ATTRIBUTE;

/// The width of an index.
typedef enum WGPUIndexFormat {
    WGPUIndexFormat_Undefined = 0,
    WGPUIndexFormat_Uint16 = 1,
    WGPUIndexFormat_Uint32 = 2,
    WGPUIndexFormat_Force32 = 2147483647,
} WGPUIndexFormat WGPU_ENUM_ATTRIBUTE;

/// How vertices join into primitives.
typedef enum WGPUPrimitiveTopology {
    WGPUPrimitiveTopology_Undefined = 0,
    WGPUPrimitiveTopology_PointList = 1,
    WGPUPrimitiveTopology_LineList = 2,
    WGPUPrimitiveTopology_LineStrip = 3,
    WGPUPrimitiveTopology_TriangleList = 4,
    WGPUPrimitiveTopology_TriangleStrip = 5,
    WGPUPrimitiveTopology_Force32 = 2147483647,
} WGPUPrimitiveTopology WGPU_ENUM_ATTRIBUTE;

/// The winding that makes a triangle face the viewer.
typedef enum WGPUFrontFace {
    WGPUFrontFace_Undefined = 0,
    WGPUFrontFace_CCW = 1,
    WGPUFrontFace_CW = 2,
    WGPUFrontFace_Force32 = 2147483647,
} WGPUFrontFace WGPU_ENUM_ATTRIBUTE;

/// Which triangles are dropped before rasterization.
typedef enum WGPUCullMode {
    WGPUCullMode_Undefined = 0,
    WGPUCullMode_None = 1,
    WGPUCullMode_Front = 2,
    WGPUCullMode_Back = 3,
    WGPUCullMode_Force32 = 2147483647,
} WGPUCullMode WGPU_ENUM_ATTRIBUTE;

/// The type of the elements of a subgroup matrix.
typedef enum WGPUSubgroupMatrixComponentType {
    WGPUSubgroupMatrixComponentType_F32 = 1,
    WGPUSubgroupMatrixComponentType_F16 = 2,
    WGPUSubgroupMatrixComponentType_U32 = 3,
    WGPUSubgroupMatrixComponentType_I32 = 4,
    WGPUSubgroupMatrixComponentType_U8 = 5,
    WGPUSubgroupMatrixComponentType_I8 = 6,
    WGPUSubgroupMatrixComponentType_Force32 = 2147483647,
} WGPUSubgroupMatrixComponentType WGPU_ENUM_ATTRIBUTE;

/// How much a logged message matters.
typedef enum WGPULoggingType {
    WGPULoggingType_Verbose = 1,
    WGPULoggingType_Info = 2,
    WGPULoggingType_Warning = 3,
    WGPULoggingType_Error = 4,
    WGPULoggingType_Force32 = 2147483647,
} WGPULoggingType WGPU_ENUM_ATTRIBUTE;

/// How far the planes are turned, clockwise, before a shader sees them.
typedef enum WGPUExternalTextureRotation {
    WGPUExternalTextureRotation_Rotate0Degrees = 1,
    WGPUExternalTextureRotation_Rotate90Degrees = 2,
    WGPUExternalTextureRotation_Rotate180Degrees = 3,
    WGPUExternalTextureRotation_Rotate270Degrees = 4,
    WGPUExternalTextureRotation_Force32 = 2147483647,
} WGPUExternalTextureRotation WGPU_ENUM_ATTRIBUTE;

// ---- Flags ----

/// A set of shader stages.
typedef WGPUFlags WGPUShaderStage;
static const WGPUShaderStage WGPUShaderStage_None = 0x0;
static const WGPUShaderStage WGPUShaderStage_Vertex = 0x1;
static const WGPUShaderStage WGPUShaderStage_Fragment = 0x2;
static const WGPUShaderStage WGPUShaderStage_Compute = 0x4;

/// The ways in which a buffer may be used.
typedef WGPUFlags WGPUBufferUsage;
static const WGPUBufferUsage WGPUBufferUsage_None = 0x0;
static const WGPUBufferUsage WGPUBufferUsage_MapRead = 0x1;
static const WGPUBufferUsage WGPUBufferUsage_MapWrite = 0x2;
static const WGPUBufferUsage WGPUBufferUsage_CopySrc = 0x4;
static const WGPUBufferUsage WGPUBufferUsage_CopyDst = 0x8;
static const WGPUBufferUsage WGPUBufferUsage_Index = 0x10;
static const WGPUBufferUsage WGPUBufferUsage_Vertex = 0x20;
static const WGPUBufferUsage WGPUBufferUsage_Uniform = 0x40;
static const WGPUBufferUsage WGPUBufferUsage_Storage = 0x80;
static const WGPUBufferUsage WGPUBufferUsage_Indirect = 0x100;
static const WGPUBufferUsage WGPUBufferUsage_QueryResolve = 0x200;

/// The direction in which a buffer is mapped.
typedef WGPUFlags WGPUMapMode;
static const WGPUMapMode WGPUMapMode_None = 0x0;
static const WGPUMapMode WGPUMapMode_Read = 0x1;
static const WGPUMapMode WGPUMapMode_Write = 0x2;

/// The channels of a color target that a pipeline writes.
typedef WGPUFlags WGPUColorWriteMask;
static const WGPUColorWriteMask WGPUColorWriteMask_None = 0x0;
static const WGPUColorWriteMask WGPUColorWriteMask_Red = 0x1;
static const WGPUColorWriteMask WGPUColorWriteMask_Green = 0x2;
static const WGPUColorWriteMask WGPUColorWriteMask_Blue = 0x4;
static const WGPUColorWriteMask WGPUColorWriteMask_Alpha = 0x8;
static const WGPUColorWriteMask WGPUColorWriteMask_All = 0xf;

/// The ways in which a texture or a view may be used.
typedef WGPUFlags WGPUTextureUsage;
static const WGPUTextureUsage WGPUTextureUsage_None = 0x0;
static const WGPUTextureUsage WGPUTextureUsage_CopySrc = 0x1;
static const WGPUTextureUsage WGPUTextureUsage_CopyDst = 0x2;
static const WGPUTextureUsage WGPUTextureUsage_TextureBinding = 0x4;
static const WGPUTextureUsage WGPUTextureUsage_StorageBinding = 0x8;
static const WGPUTextureUsage WGPUTextureUsage_RenderAttachment = 0x10;
/// The contents never outlive a render pass, so they may need no memory.
static const WGPUTextureUsage WGPUTextureUsage_TransientAttachment = 0x20;

// ---- Structs and callbacks ----

/// The first member of every extension struct. It links the extension to a `nextInChain` list.
typedef struct WGPUChainedStruct {
    struct WGPUChainedStruct *next;
    WGPUSType sType;
} WGPUChainedStruct WGPU_STRUCTURE_ATTRIBUTE;

/// What `wgpuInstanceRequestAdapter` should look for.
typedef struct WGPURequestAdapterOptions {
    WGPUChainedStruct *nextInChain;
    /// `Undefined` means `Core`.
    WGPUFeatureLevel featureLevel;
    WGPUPowerPreference powerPreference;
    /// Accept only a software adapter.
    WGPUBool forceFallbackAdapter;
    /// `Undefined` accepts any backend.
    WGPUBackendType backendType;
    /// Accept only an adapter that can present to this surface.
    WGPU_NULLABLE WGPUSurface compatibleSurface;
} WGPURequestAdapterOptions WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_REQUEST_ADAPTER_OPTIONS_INIT _wgpu_MAKE_INIT_STRUCT(WGPURequestAdapterOptions, { \
    /* nextInChain */ NULL, \
    /* featureLevel */ WGPUFeatureLevel_Undefined, \
    /* powerPreference */ WGPUPowerPreference_Undefined, \
    /* forceFallbackAdapter */ 0, \
    /* backendType */ WGPUBackendType_Undefined, \
    /* compatibleSurface */ NULL, \
})

/// UTF-8 text, given as a pointer and a length. `{NULL, WGPU_STRLEN}` means no string, which most fields read as
/// empty. Text that the library hands out has an explicit length and need not end in a null byte.
typedef struct WGPUStringView {
    const WGPU_NULLABLE char *data;
    /// A count of bytes, or `WGPU_STRLEN` if a null byte ends the text.
    size_t length;
} WGPUStringView WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_STRING_VIEW_INIT _wgpu_MAKE_INIT_STRUCT(WGPUStringView, { \
    /* data */ NULL, \
    /* length */ WGPU_STRLEN, \
})

/// The identity of an adapter. Free its strings with `wgpuAdapterInfoFreeMembers`.
typedef struct WGPUAdapterInfo {
    WGPUChainedStruct *nextInChain;
    WGPUStringView vendor;
    WGPUStringView architecture;
    WGPUStringView device;
    WGPUStringView description;
    WGPUBackendType backendType;
    WGPUAdapterType adapterType;
    uint32_t vendorID;
    uint32_t deviceID;
    uint32_t subgroupMinSize;
    uint32_t subgroupMaxSize;
} WGPUAdapterInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_ADAPTER_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUAdapterInfo, { \
    /* nextInChain */ NULL, \
    /* vendor */ WGPU_STRING_VIEW_INIT, \
    /* architecture */ WGPU_STRING_VIEW_INIT, \
    /* device */ WGPU_STRING_VIEW_INIT, \
    /* description */ WGPU_STRING_VIEW_INIT, \
    /* backendType */ WGPUBackendType_Undefined, \
    /* adapterType */ _wgpu_ENUM_ZERO_INIT(WGPUAdapterType), \
    /* vendorID */ 0, \
    /* deviceID */ 0, \
    /* subgroupMinSize */ 0, \
    /* subgroupMaxSize */ 0, \
})

/// Receives the adapter, which the callee must release, or null and the reason.
typedef void (*WGPURequestAdapterCallback)(WGPURequestAdapterStatus status, WGPUAdapter adapter, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPURequestAdapterCallback`, where it may run, and its user data.
typedef struct WGPURequestAdapterCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPURequestAdapterCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPURequestAdapterCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_REQUEST_ADAPTER_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPURequestAdapterCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Extends `WGPURequestAdapterOptions` to ask for an adapter that suits WebXR. It matters only in a browser.
typedef struct WGPURequestAdapterWebXROptions {
    WGPUChainedStruct chain;
    WGPUBool xrCompatible;
} WGPURequestAdapterWebXROptions WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_REQUEST_ADAPTER_WEBXR_OPTIONS_INIT _wgpu_MAKE_INIT_STRUCT(WGPURequestAdapterWebXROptions, { \
    /* chain */ { NULL, WGPUSType_RequestAdapterWebXROptions }, \
    /* xrCompatible */ 0, \
})

/// The layout of a buffer binding.
typedef struct WGPUBufferBindingLayout {
    WGPUChainedStruct *nextInChain;
    WGPUBufferBindingType type;
    WGPUBool hasDynamicOffset;
    /// With 0, the size is checked against the pipeline at each draw or dispatch.
    uint64_t minBindingSize;
} WGPUBufferBindingLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BUFFER_BINDING_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBufferBindingLayout, { \
    /* nextInChain */ NULL, \
    /* type */ WGPUBufferBindingType_Undefined, \
    /* hasDynamicOffset */ 0, \
    /* minBindingSize */ 0, \
})

/// The layout of a sampler binding.
typedef struct WGPUSamplerBindingLayout {
    WGPUChainedStruct *nextInChain;
    WGPUSamplerBindingType type;
} WGPUSamplerBindingLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SAMPLER_BINDING_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSamplerBindingLayout, { \
    /* nextInChain */ NULL, \
    /* type */ WGPUSamplerBindingType_Undefined, \
})

/// The layout of a sampled texture binding.
typedef struct WGPUTextureBindingLayout {
    WGPUChainedStruct *nextInChain;
    WGPUTextureSampleType sampleType;
    /// `Undefined` means `2D`.
    WGPUTextureViewDimension viewDimension;
    WGPUBool multisampled;
} WGPUTextureBindingLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_BINDING_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureBindingLayout, { \
    /* nextInChain */ NULL, \
    /* sampleType */ WGPUTextureSampleType_Undefined, \
    /* viewDimension */ WGPUTextureViewDimension_Undefined, \
    /* multisampled */ 0, \
})

/// The layout of a storage texture binding.
typedef struct WGPUStorageTextureBindingLayout {
    WGPUChainedStruct *nextInChain;
    WGPUStorageTextureAccess access;
    WGPUTextureFormat format;
    /// `Undefined` means `2D`.
    WGPUTextureViewDimension viewDimension;
} WGPUStorageTextureBindingLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_STORAGE_TEXTURE_BINDING_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUStorageTextureBindingLayout, { \
    /* nextInChain */ NULL, \
    /* access */ WGPUStorageTextureAccess_Undefined, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* viewDimension */ WGPUTextureViewDimension_Undefined, \
})

/// One binding of a layout. Fill in exactly one kind of resource, and leave the others zeroed.
typedef struct WGPUBindGroupLayoutEntry {
    WGPUChainedStruct *nextInChain;
    uint32_t binding;
    WGPUShaderStage visibility;
    /// The length of a binding array, or 0 for a single resource.
    uint32_t bindingArraySize;
    WGPUBufferBindingLayout buffer;
    WGPUSamplerBindingLayout sampler;
    WGPUTextureBindingLayout texture;
    WGPUStorageTextureBindingLayout storageTexture;
} WGPUBindGroupLayoutEntry WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_LAYOUT_ENTRY_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupLayoutEntry, { \
    /* nextInChain */ NULL, \
    /* binding */ 0, \
    /* visibility */ WGPUShaderStage_None, \
    /* bindingArraySize */ 0, \
    /* buffer */ _wgpu_STRUCT_ZERO_INIT, \
    /* sampler */ _wgpu_STRUCT_ZERO_INIT, \
    /* texture */ _wgpu_STRUCT_ZERO_INIT, \
    /* storageTexture */ _wgpu_STRUCT_ZERO_INIT, \
})

/// Options for `wgpuDeviceCreateBindGroupLayout`.
typedef struct WGPUBindGroupLayoutDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t entryCount;
    const WGPUBindGroupLayoutEntry *entries;
} WGPUBindGroupLayoutDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_LAYOUT_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupLayoutDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* entryCount */ 0, \
    /* entries */ NULL, \
})

/// The resource for one binding: exactly one of a buffer range, a sampler and a texture view.
typedef struct WGPUBindGroupEntry {
    WGPUChainedStruct *nextInChain;
    uint32_t binding;
    WGPU_NULLABLE WGPUBuffer buffer;
    uint64_t offset;
    uint64_t size;
    WGPU_NULLABLE WGPUSampler sampler;
    WGPU_NULLABLE WGPUTextureView textureView;
} WGPUBindGroupEntry WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_ENTRY_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupEntry, { \
    /* nextInChain */ NULL, \
    /* binding */ 0, \
    /* buffer */ NULL, \
    /* offset */ 0, \
    /* size */ WGPU_WHOLE_SIZE, \
    /* sampler */ NULL, \
    /* textureView */ NULL, \
})

/// Options for `wgpuDeviceCreateBindGroup`.
typedef struct WGPUBindGroupDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUBindGroupLayout layout;
    size_t entryCount;
    const WGPUBindGroupEntry *entries;
} WGPUBindGroupDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* layout */ NULL, \
    /* entryCount */ 0, \
    /* entries */ NULL, \
})

/// Options for `wgpuDeviceCreatePipelineLayout`.
typedef struct WGPUPipelineLayoutDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t bindGroupLayoutCount;
    const WGPUBindGroupLayout *bindGroupLayouts;
    /// How many bytes of immediate data the shaders may read.
    uint32_t immediateSize;
} WGPUPipelineLayoutDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_PIPELINE_LAYOUT_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUPipelineLayoutDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* bindGroupLayoutCount */ 0, \
    /* bindGroupLayouts */ NULL, \
    /* immediateSize */ 0, \
})

/// Extends `WGPUBindGroupLayoutEntry` to make the binding an external texture.
typedef struct WGPUExternalTextureBindingLayout {
    WGPUChainedStruct chain;
} WGPUExternalTextureBindingLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_EXTERNAL_TEXTURE_BINDING_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUExternalTextureBindingLayout, { \
    /* chain */ { NULL, WGPUSType_ExternalTextureBindingLayout }, \
})

/// Extends `WGPUBindGroupEntry` to supply an external texture.
typedef struct WGPUExternalTextureBindingEntry {
    WGPUChainedStruct chain;
    WGPUExternalTexture externalTexture;
} WGPUExternalTextureBindingEntry WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_EXTERNAL_TEXTURE_BINDING_ENTRY_INIT _wgpu_MAKE_INIT_STRUCT(WGPUExternalTextureBindingEntry, { \
    /* chain */ { NULL, WGPUSType_ExternalTextureBindingEntry }, \
    /* externalTexture */ NULL, \
})

/// Options for `wgpuDeviceCreateBuffer`.
typedef struct WGPUBufferDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUBufferUsage usage;
    uint64_t size;
    /// Start mapped for writing, whatever the usage. The size must then be a multiple of 4.
    WGPUBool mappedAtCreation;
} WGPUBufferDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BUFFER_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBufferDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* usage */ WGPUBufferUsage_None, \
    /* size */ 0, \
    /* mappedAtCreation */ 0, \
})

/// Runs when a buffer has been mapped, or cannot be.
typedef void (*WGPUBufferMapCallback)(WGPUMapAsyncStatus status, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUBufferMapCallback`, where it may run, and its user data.
typedef struct WGPUBufferMapCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUBufferMapCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUBufferMapCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BUFFER_MAP_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBufferMapCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Options for `wgpuDeviceCreateCommandEncoder`.
typedef struct WGPUCommandEncoderDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUCommandEncoderDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMMAND_ENCODER_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCommandEncoderDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// Options for `wgpuCommandEncoderFinish`.
typedef struct WGPUCommandBufferDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUCommandBufferDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMMAND_BUFFER_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCommandBufferDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// How texels are arranged in linear memory. Rows are rows of blocks if the format is compressed.
typedef struct WGPUTexelCopyBufferLayout {
    uint64_t offset;
    /// May stay undefined for a copy of one row.
    uint32_t bytesPerRow;
    /// May stay undefined for a copy of one image.
    uint32_t rowsPerImage;
} WGPUTexelCopyBufferLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTexelCopyBufferLayout, { \
    /* offset */ 0, \
    /* bytesPerRow */ WGPU_COPY_STRIDE_UNDEFINED, \
    /* rowsPerImage */ WGPU_COPY_STRIDE_UNDEFINED, \
})

/// The buffer side of a copy.
typedef struct WGPUTexelCopyBufferInfo {
    WGPUTexelCopyBufferLayout layout;
    WGPUBuffer buffer;
} WGPUTexelCopyBufferInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXEL_COPY_BUFFER_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTexelCopyBufferInfo, { \
    /* layout */ WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT, \
    /* buffer */ NULL, \
})

/// A position in texels. `z` is the layer unless the texture is 3D.
typedef struct WGPUOrigin3D {
    uint32_t x;
    uint32_t y;
    uint32_t z;
} WGPUOrigin3D WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_ORIGIN_3D_INIT _wgpu_MAKE_INIT_STRUCT(WGPUOrigin3D, { \
    /* x */ 0, \
    /* y */ 0, \
    /* z */ 0, \
})

/// The texture side of a copy.
typedef struct WGPUTexelCopyTextureInfo {
    WGPUTexture texture;
    uint32_t mipLevel;
    WGPUOrigin3D origin;
    /// `Undefined` means `All`.
    WGPUTextureAspect aspect;
} WGPUTexelCopyTextureInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXEL_COPY_TEXTURE_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTexelCopyTextureInfo, { \
    /* texture */ NULL, \
    /* mipLevel */ 0, \
    /* origin */ WGPU_ORIGIN_3D_INIT, \
    /* aspect */ WGPUTextureAspect_Undefined, \
})

/// The queries that receive the times at which a pass starts and ends. At least one index must be defined.
typedef struct WGPUPassTimestampWrites {
    WGPUChainedStruct *nextInChain;
    WGPUQuerySet querySet;
    uint32_t beginningOfPassWriteIndex;
    uint32_t endOfPassWriteIndex;
} WGPUPassTimestampWrites WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_PASS_TIMESTAMP_WRITES_INIT _wgpu_MAKE_INIT_STRUCT(WGPUPassTimestampWrites, { \
    /* nextInChain */ NULL, \
    /* querySet */ NULL, \
    /* beginningOfPassWriteIndex */ WGPU_QUERY_SET_INDEX_UNDEFINED, \
    /* endOfPassWriteIndex */ WGPU_QUERY_SET_INDEX_UNDEFINED, \
})

/// Options for `wgpuCommandEncoderBeginComputePass`.
typedef struct WGPUComputePassDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    const WGPU_NULLABLE WGPUPassTimestampWrites *timestampWrites;
} WGPUComputePassDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPUTE_PASS_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUComputePassDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* timestampWrites */ NULL, \
})

/// Four finite channels. Doubles hold every value of the float and integer formats exactly.
typedef struct WGPUColor {
    double r;
    double g;
    double b;
    double a;
} WGPUColor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COLOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUColor, { \
    /* r */ 0.0, \
    /* g */ 0.0, \
    /* b */ 0.0, \
    /* a */ 0.0, \
})

/// One color target of a render pass.
typedef struct WGPURenderPassColorAttachment {
    WGPUChainedStruct *nextInChain;
    /// Null leaves this location without a target.
    WGPU_NULLABLE WGPUTextureView view;
    /// The slice to draw to, for a 3D view only.
    uint32_t depthSlice;
    WGPU_NULLABLE WGPUTextureView resolveTarget;
    WGPULoadOp loadOp;
    WGPUStoreOp storeOp;
    WGPUColor clearValue;
} WGPURenderPassColorAttachment WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_PASS_COLOR_ATTACHMENT_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderPassColorAttachment, { \
    /* nextInChain */ NULL, \
    /* view */ NULL, \
    /* depthSlice */ WGPU_DEPTH_SLICE_UNDEFINED, \
    /* resolveTarget */ NULL, \
    /* loadOp */ WGPULoadOp_Undefined, \
    /* storeOp */ WGPUStoreOp_Undefined, \
    /* clearValue */ WGPU_COLOR_INIT, \
})

/// The depth-stencil target of a render pass. An aspect that is absent or read-only must have undefined operations.
typedef struct WGPURenderPassDepthStencilAttachment {
    WGPUChainedStruct *nextInChain;
    WGPUTextureView view;
    WGPULoadOp depthLoadOp;
    WGPUStoreOp depthStoreOp;
    float depthClearValue;
    WGPUBool depthReadOnly;
    WGPULoadOp stencilLoadOp;
    WGPUStoreOp stencilStoreOp;
    uint32_t stencilClearValue;
    WGPUBool stencilReadOnly;
} WGPURenderPassDepthStencilAttachment WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_PASS_DEPTH_STENCIL_ATTACHMENT_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderPassDepthStencilAttachment, { \
    /* nextInChain */ NULL, \
    /* view */ NULL, \
    /* depthLoadOp */ WGPULoadOp_Undefined, \
    /* depthStoreOp */ WGPUStoreOp_Undefined, \
    /* depthClearValue */ WGPU_DEPTH_CLEAR_VALUE_UNDEFINED, \
    /* depthReadOnly */ 0, \
    /* stencilLoadOp */ WGPULoadOp_Undefined, \
    /* stencilStoreOp */ WGPUStoreOp_Undefined, \
    /* stencilClearValue */ 0, \
    /* stencilReadOnly */ 0, \
})

/// Options for `wgpuCommandEncoderBeginRenderPass`.
typedef struct WGPURenderPassDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t colorAttachmentCount;
    const WGPURenderPassColorAttachment *colorAttachments;
    const WGPU_NULLABLE WGPURenderPassDepthStencilAttachment *depthStencilAttachment;
    WGPU_NULLABLE WGPUQuerySet occlusionQuerySet;
    const WGPU_NULLABLE WGPUPassTimestampWrites *timestampWrites;
} WGPURenderPassDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_PASS_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderPassDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* colorAttachmentCount */ 0, \
    /* colorAttachments */ NULL, \
    /* depthStencilAttachment */ NULL, \
    /* occlusionQuerySet */ NULL, \
    /* timestampWrites */ NULL, \
})

/// Describes the render passes in which a bundle will be able to run.
typedef struct WGPURenderBundleEncoderDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t colorFormatCount;
    const WGPUTextureFormat *colorFormats;
    WGPUTextureFormat depthStencilFormat;
    uint32_t sampleCount;
    WGPUBool depthReadOnly;
    WGPUBool stencilReadOnly;
} WGPURenderBundleEncoderDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_BUNDLE_ENCODER_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderBundleEncoderDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* colorFormatCount */ 0, \
    /* colorFormats */ NULL, \
    /* depthStencilFormat */ WGPUTextureFormat_Undefined, \
    /* sampleCount */ 1, \
    /* depthReadOnly */ 0, \
    /* stencilReadOnly */ 0, \
})

/// Options for `wgpuRenderBundleEncoderFinish`.
typedef struct WGPURenderBundleDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPURenderBundleDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_BUNDLE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderBundleDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// Extends `WGPURenderPassDescriptor` with a cap on the number of draws in the pass.
typedef struct WGPURenderPassMaxDrawCount {
    WGPUChainedStruct chain;
    uint64_t maxDrawCount;
} WGPURenderPassMaxDrawCount WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_PASS_MAX_DRAW_COUNT_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderPassMaxDrawCount, { \
    /* chain */ { NULL, WGPUSType_RenderPassMaxDrawCount }, \
    /* maxDrawCount */ 50000000, \
})

/// Numeric limits of an adapter or a device. In a request, a field left undefined takes the WebGPU default.
typedef struct WGPULimits {
    WGPUChainedStruct *nextInChain;
    uint32_t maxTextureDimension1D;
    uint32_t maxTextureDimension2D;
    uint32_t maxTextureDimension3D;
    uint32_t maxTextureArrayLayers;
    uint32_t maxBindGroups;
    uint32_t maxBindGroupsPlusVertexBuffers;
    uint32_t maxBindingsPerBindGroup;
    uint32_t maxDynamicUniformBuffersPerPipelineLayout;
    uint32_t maxDynamicStorageBuffersPerPipelineLayout;
    uint32_t maxSampledTexturesPerShaderStage;
    uint32_t maxSamplersPerShaderStage;
    uint32_t maxStorageBuffersPerShaderStage;
    uint32_t maxStorageTexturesPerShaderStage;
    uint32_t maxUniformBuffersPerShaderStage;
    uint64_t maxUniformBufferBindingSize;
    uint64_t maxStorageBufferBindingSize;
    uint32_t minUniformBufferOffsetAlignment;
    uint32_t minStorageBufferOffsetAlignment;
    uint32_t maxVertexBuffers;
    uint64_t maxBufferSize;
    uint32_t maxVertexAttributes;
    uint32_t maxVertexBufferArrayStride;
    uint32_t maxInterStageShaderVariables;
    uint32_t maxColorAttachments;
    uint32_t maxColorAttachmentBytesPerSample;
    uint32_t maxComputeWorkgroupStorageSize;
    uint32_t maxComputeInvocationsPerWorkgroup;
    uint32_t maxComputeWorkgroupSizeX;
    uint32_t maxComputeWorkgroupSizeY;
    uint32_t maxComputeWorkgroupSizeZ;
    uint32_t maxComputeWorkgroupsPerDimension;
    uint32_t maxImmediateSize;
} WGPULimits WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_LIMITS_INIT _wgpu_MAKE_INIT_STRUCT(WGPULimits, { \
    /* nextInChain */ NULL, \
    /* maxTextureDimension1D */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxTextureDimension2D */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxTextureDimension3D */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxTextureArrayLayers */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBindGroups */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBindGroupsPlusVertexBuffers */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBindingsPerBindGroup */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxDynamicUniformBuffersPerPipelineLayout */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxDynamicStorageBuffersPerPipelineLayout */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxSampledTexturesPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxSamplersPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxStorageBuffersPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxStorageTexturesPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxUniformBuffersPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxUniformBufferBindingSize */ WGPU_LIMIT_U64_UNDEFINED, \
    /* maxStorageBufferBindingSize */ WGPU_LIMIT_U64_UNDEFINED, \
    /* minUniformBufferOffsetAlignment */ WGPU_LIMIT_U32_UNDEFINED, \
    /* minStorageBufferOffsetAlignment */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxVertexBuffers */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBufferSize */ WGPU_LIMIT_U64_UNDEFINED, \
    /* maxVertexAttributes */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxVertexBufferArrayStride */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxInterStageShaderVariables */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxColorAttachments */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxColorAttachmentBytesPerSample */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeWorkgroupStorageSize */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeInvocationsPerWorkgroup */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeWorkgroupSizeX */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeWorkgroupSizeY */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeWorkgroupSizeZ */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxComputeWorkgroupsPerDimension */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxImmediateSize */ WGPU_LIMIT_U32_UNDEFINED, \
})

/// Options for the queue of a new device.
typedef struct WGPUQueueDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUQueueDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_QUEUE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUQueueDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// Runs once, when the device is lost. `*device` is borrowed, and is null if the program holds no reference to it.
typedef void (*WGPUDeviceLostCallback)(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUDeviceLostCallback`, where it may run, and its user data.
typedef struct WGPUDeviceLostCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUDeviceLostCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUDeviceLostCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DEVICE_LOST_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDeviceLostCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Receives each error that no scope captures. The device and the message are borrowed for the call.
typedef void (*WGPUUncapturedErrorCallback)(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUUncapturedErrorCallback` and its user data. It has no mode: it runs during the call that failed.
typedef struct WGPUUncapturedErrorCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUUncapturedErrorCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUUncapturedErrorCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_UNCAPTURED_ERROR_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUUncapturedErrorCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Options for `wgpuAdapterRequestDevice`.
typedef struct WGPUDeviceDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    size_t requiredFeatureCount;
    const WGPUFeatureName *requiredFeatures;
    /// Null asks for the default limits.
    const WGPU_NULLABLE WGPULimits *requiredLimits;
    WGPUQueueDescriptor defaultQueue;
    WGPUDeviceLostCallbackInfo deviceLostCallbackInfo;
    WGPUUncapturedErrorCallbackInfo uncapturedErrorCallbackInfo;
} WGPUDeviceDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DEVICE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDeviceDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* requiredFeatureCount */ 0, \
    /* requiredFeatures */ NULL, \
    /* requiredLimits */ NULL, \
    /* defaultQueue */ WGPU_QUEUE_DESCRIPTOR_INIT, \
    /* deviceLostCallbackInfo */ WGPU_DEVICE_LOST_CALLBACK_INFO_INIT, \
    /* uncapturedErrorCallbackInfo */ WGPU_UNCAPTURED_ERROR_CALLBACK_INFO_INIT, \
})

/// Receives the device, which the callee must release, or null and the reason.
typedef void (*WGPURequestDeviceCallback)(WGPURequestDeviceStatus status, WGPUDevice device, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPURequestDeviceCallback`, where it may run, and its user data.
typedef struct WGPURequestDeviceCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPURequestDeviceCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPURequestDeviceCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_REQUEST_DEVICE_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPURequestDeviceCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Runs when the GPU has finished the work submitted before it was registered.
typedef void (*WGPUQueueWorkDoneCallback)(WGPUQueueWorkDoneStatus status, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUQueueWorkDoneCallback`, where it may run, and its user data.
typedef struct WGPUQueueWorkDoneCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUQueueWorkDoneCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUQueueWorkDoneCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_QUEUE_WORK_DONE_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUQueueWorkDoneCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Receives the error that the scope captured, or `NoError`. The message lasts until the callback returns.
typedef void (*WGPUPopErrorScopeCallback)(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUPopErrorScopeCallback`, where it may run, and its user data.
typedef struct WGPUPopErrorScopeCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUPopErrorScopeCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUPopErrorScopeCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_POP_ERROR_SCOPE_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUPopErrorScopeCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Names one asynchronous operation, so that it can be waited for. It needs no release.
typedef struct WGPUFuture {
    uint64_t id;
} WGPUFuture WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_FUTURE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUFuture, { \
    /* id */ 0, \
})

/// One slot of the array given to `wgpuInstanceWaitAny`.
typedef struct WGPUFutureWaitInfo {
    WGPUFuture future;
    /// Set by the call when the future is complete.
    WGPUBool completed;
} WGPUFutureWaitInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_FUTURE_WAIT_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUFutureWaitInfo, { \
    /* future */ WGPU_FUTURE_INIT, \
    /* completed */ 0, \
})

/// Numeric limits of an instance.
typedef struct WGPUInstanceLimits {
    WGPUChainedStruct *nextInChain;
    /// How many futures one wait with a timeout can take.
    size_t timedWaitAnyMaxCount;
} WGPUInstanceLimits WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_INSTANCE_LIMITS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUInstanceLimits, { \
    /* nextInChain */ NULL, \
    /* timedWaitAnyMaxCount */ 0, \
})

/// Options for `wgpuCreateInstance`.
typedef struct WGPUInstanceDescriptor {
    WGPUChainedStruct *nextInChain;
    size_t requiredFeatureCount;
    const WGPUInstanceFeatureName *requiredFeatures;
    const WGPU_NULLABLE WGPUInstanceLimits *requiredLimits;
} WGPUInstanceDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_INSTANCE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUInstanceDescriptor, { \
    /* nextInChain */ NULL, \
    /* requiredFeatureCount */ 0, \
    /* requiredFeatures */ NULL, \
    /* requiredLimits */ NULL, \
})

/// A list of instance features. Free it with `wgpuSupportedInstanceFeaturesFreeMembers`.
typedef struct WGPUSupportedInstanceFeatures {
    size_t featureCount;
    const WGPUInstanceFeatureName *features;
} WGPUSupportedInstanceFeatures WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SUPPORTED_INSTANCE_FEATURES_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSupportedInstanceFeatures, { \
    /* featureCount */ 0, \
    /* features */ NULL, \
})

/// A list of features. Free it with `wgpuSupportedFeaturesFreeMembers`.
typedef struct WGPUSupportedFeatures {
    size_t featureCount;
    const WGPUFeatureName *features;
} WGPUSupportedFeatures WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SUPPORTED_FEATURES_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSupportedFeatures, { \
    /* featureCount */ 0, \
    /* features */ NULL, \
})

/// Extends `WGPULimits` with per-stage limits on storage bindings.
typedef struct WGPUCompatibilityModeLimits {
    WGPUChainedStruct chain;
    uint32_t maxStorageBuffersInVertexStage;
    uint32_t maxStorageTexturesInVertexStage;
    uint32_t maxStorageBuffersInFragmentStage;
    uint32_t maxStorageTexturesInFragmentStage;
} WGPUCompatibilityModeLimits WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPATIBILITY_MODE_LIMITS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCompatibilityModeLimits, { \
    /* chain */ { NULL, WGPUSType_CompatibilityModeLimits }, \
    /* maxStorageBuffersInVertexStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxStorageTexturesInVertexStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxStorageBuffersInFragmentStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxStorageTexturesInFragmentStage */ WGPU_LIMIT_U32_UNDEFINED, \
})

/// A blend equation. What is left undefined adds one times the source to zero times the destination.
typedef struct WGPUBlendComponent {
    WGPUBlendOperation operation;
    WGPUBlendFactor srcFactor;
    WGPUBlendFactor dstFactor;
} WGPUBlendComponent WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BLEND_COMPONENT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBlendComponent, { \
    /* operation */ WGPUBlendOperation_Undefined, \
    /* srcFactor */ WGPUBlendFactor_Undefined, \
    /* dstFactor */ WGPUBlendFactor_Undefined, \
})

/// The blend equations of a color target.
typedef struct WGPUBlendState {
    WGPUBlendComponent color;
    WGPUBlendComponent alpha;
} WGPUBlendState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BLEND_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBlendState, { \
    /* color */ WGPU_BLEND_COMPONENT_INIT, \
    /* alpha */ WGPU_BLEND_COMPONENT_INIT, \
})

/// One color output of a render pipeline.
typedef struct WGPUColorTargetState {
    WGPUChainedStruct *nextInChain;
    /// `Undefined` leaves this location without a target.
    WGPUTextureFormat format;
    /// Null turns blending off.
    const WGPU_NULLABLE WGPUBlendState *blend;
    WGPUColorWriteMask writeMask;
} WGPUColorTargetState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COLOR_TARGET_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUColorTargetState, { \
    /* nextInChain */ NULL, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* blend */ NULL, \
    /* writeMask */ WGPUColorWriteMask_All, \
})

/// The stencil test for triangles of one facing. What is left undefined always passes and keeps the stored value.
typedef struct WGPUStencilFaceState {
    WGPUCompareFunction compare;
    WGPUStencilOperation failOp;
    WGPUStencilOperation depthFailOp;
    WGPUStencilOperation passOp;
} WGPUStencilFaceState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_STENCIL_FACE_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUStencilFaceState, { \
    /* compare */ WGPUCompareFunction_Undefined, \
    /* failOp */ WGPUStencilOperation_Undefined, \
    /* depthFailOp */ WGPUStencilOperation_Undefined, \
    /* passOp */ WGPUStencilOperation_Undefined, \
})

/// The depth and stencil tests of a render pipeline.
typedef struct WGPUDepthStencilState {
    WGPUChainedStruct *nextInChain;
    WGPUTextureFormat format;
    WGPUOptionalBool depthWriteEnabled;
    WGPUCompareFunction depthCompare;
    WGPUStencilFaceState stencilFront;
    WGPUStencilFaceState stencilBack;
    uint32_t stencilReadMask;
    uint32_t stencilWriteMask;
    int32_t depthBias;
    float depthBiasSlopeScale;
    float depthBiasClamp;
} WGPUDepthStencilState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DEPTH_STENCIL_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDepthStencilState, { \
    /* nextInChain */ NULL, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* depthWriteEnabled */ WGPUOptionalBool_Undefined, \
    /* depthCompare */ WGPUCompareFunction_Undefined, \
    /* stencilFront */ WGPU_STENCIL_FACE_STATE_INIT, \
    /* stencilBack */ WGPU_STENCIL_FACE_STATE_INIT, \
    /* stencilReadMask */ UINT32_MAX, \
    /* stencilWriteMask */ UINT32_MAX, \
    /* depthBias */ 0, \
    /* depthBiasSlopeScale */ 0.0f, \
    /* depthBiasClamp */ 0.0f, \
})

/// How a render pipeline treats the samples of a pixel.
typedef struct WGPUMultisampleState {
    WGPUChainedStruct *nextInChain;
    uint32_t count;
    uint32_t mask;
    WGPUBool alphaToCoverageEnabled;
} WGPUMultisampleState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_MULTISAMPLE_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUMultisampleState, { \
    /* nextInChain */ NULL, \
    /* count */ 1, \
    /* mask */ UINT32_MAX, \
    /* alphaToCoverageEnabled */ 0, \
})

/// A value for one `override` of a shader.
typedef struct WGPUConstantEntry {
    WGPUChainedStruct *nextInChain;
    /// The override's `@id` in decimal if it has one, and otherwise its name.
    WGPUStringView key;
    /// Converted to the override's type. It must be finite.
    double value;
} WGPUConstantEntry WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_CONSTANT_ENTRY_INIT _wgpu_MAKE_INIT_STRUCT(WGPUConstantEntry, { \
    /* nextInChain */ NULL, \
    /* key */ WGPU_STRING_VIEW_INIT, \
    /* value */ 0.0, \
})

/// The shader of a compute pipeline.
typedef struct WGPUComputeState {
    WGPUChainedStruct *nextInChain;
    WGPUShaderModule module;
    /// May be the null string if the module has just one compute entry point.
    WGPUStringView entryPoint;
    size_t constantCount;
    const WGPUConstantEntry *constants;
} WGPUComputeState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPUTE_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUComputeState, { \
    /* nextInChain */ NULL, \
    /* module */ NULL, \
    /* entryPoint */ WGPU_STRING_VIEW_INIT, \
    /* constantCount */ 0, \
    /* constants */ NULL, \
})

/// Options for creating a compute pipeline.
typedef struct WGPUComputePipelineDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    /// Null derives a layout from the shader.
    WGPU_NULLABLE WGPUPipelineLayout layout;
    WGPUComputeState compute;
} WGPUComputePipelineDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPUTE_PIPELINE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUComputePipelineDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* layout */ NULL, \
    /* compute */ WGPU_COMPUTE_STATE_INIT, \
})

/// Where one shader input lies in an element of a vertex buffer.
typedef struct WGPUVertexAttribute {
    WGPUChainedStruct *nextInChain;
    WGPUVertexFormat format;
    uint64_t offset;
    uint32_t shaderLocation;
} WGPUVertexAttribute WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_VERTEX_ATTRIBUTE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUVertexAttribute, { \
    /* nextInChain */ NULL, \
    /* format */ _wgpu_ENUM_ZERO_INIT(WGPUVertexFormat), \
    /* offset */ 0, \
    /* shaderLocation */ 0, \
})

/// The layout of one vertex buffer slot. With no attributes and an undefined step mode, the slot is unused.
typedef struct WGPUVertexBufferLayout {
    WGPUChainedStruct *nextInChain;
    WGPUVertexStepMode stepMode;
    uint64_t arrayStride;
    size_t attributeCount;
    const WGPUVertexAttribute *attributes;
} WGPUVertexBufferLayout WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_VERTEX_BUFFER_LAYOUT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUVertexBufferLayout, { \
    /* nextInChain */ NULL, \
    /* stepMode */ WGPUVertexStepMode_Undefined, \
    /* arrayStride */ 0, \
    /* attributeCount */ 0, \
    /* attributes */ NULL, \
})

/// The vertex shader of a render pipeline, and the buffers that feed it.
typedef struct WGPUVertexState {
    WGPUChainedStruct *nextInChain;
    WGPUShaderModule module;
    /// May be the null string if the module has just one vertex entry point.
    WGPUStringView entryPoint;
    size_t constantCount;
    const WGPUConstantEntry *constants;
    size_t bufferCount;
    const WGPUVertexBufferLayout *buffers;
} WGPUVertexState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_VERTEX_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUVertexState, { \
    /* nextInChain */ NULL, \
    /* module */ NULL, \
    /* entryPoint */ WGPU_STRING_VIEW_INIT, \
    /* constantCount */ 0, \
    /* constants */ NULL, \
    /* bufferCount */ 0, \
    /* buffers */ NULL, \
})

/// The fragment shader of a render pipeline, and the targets that it writes.
typedef struct WGPUFragmentState {
    WGPUChainedStruct *nextInChain;
    WGPUShaderModule module;
    /// May be the null string if the module has just one fragment entry point.
    WGPUStringView entryPoint;
    size_t constantCount;
    const WGPUConstantEntry *constants;
    size_t targetCount;
    const WGPUColorTargetState *targets;
} WGPUFragmentState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_FRAGMENT_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUFragmentState, { \
    /* nextInChain */ NULL, \
    /* module */ NULL, \
    /* entryPoint */ WGPU_STRING_VIEW_INIT, \
    /* constantCount */ 0, \
    /* constants */ NULL, \
    /* targetCount */ 0, \
    /* targets */ NULL, \
})

/// How primitives are assembled and culled. What is left undefined gives a list of counter-clockwise triangles,
/// unculled.
typedef struct WGPUPrimitiveState {
    WGPUChainedStruct *nextInChain;
    WGPUPrimitiveTopology topology;
    /// Only for strips, where an indexed draw needs it.
    WGPUIndexFormat stripIndexFormat;
    WGPUFrontFace frontFace;
    WGPUCullMode cullMode;
    /// Needs the `DepthClipControl` feature.
    WGPUBool unclippedDepth;
} WGPUPrimitiveState WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_PRIMITIVE_STATE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUPrimitiveState, { \
    /* nextInChain */ NULL, \
    /* topology */ WGPUPrimitiveTopology_Undefined, \
    /* stripIndexFormat */ WGPUIndexFormat_Undefined, \
    /* frontFace */ WGPUFrontFace_Undefined, \
    /* cullMode */ WGPUCullMode_Undefined, \
    /* unclippedDepth */ 0, \
})

/// Options for creating a render pipeline.
typedef struct WGPURenderPipelineDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    /// Null derives a layout from the shaders.
    WGPU_NULLABLE WGPUPipelineLayout layout;
    WGPUVertexState vertex;
    WGPUPrimitiveState primitive;
    const WGPU_NULLABLE WGPUDepthStencilState *depthStencil;
    WGPUMultisampleState multisample;
    const WGPU_NULLABLE WGPUFragmentState *fragment;
} WGPURenderPipelineDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_RENDER_PIPELINE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPURenderPipelineDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* layout */ NULL, \
    /* vertex */ WGPU_VERTEX_STATE_INIT, \
    /* primitive */ WGPU_PRIMITIVE_STATE_INIT, \
    /* depthStencil */ NULL, \
    /* multisample */ WGPU_MULTISAMPLE_STATE_INIT, \
    /* fragment */ NULL, \
})

/// Receives the compute pipeline, which the callee must release, or null and the reason.
typedef void (*WGPUCreateComputePipelineAsyncCallback)(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline pipeline, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUCreateComputePipelineAsyncCallback`, where it may run, and its user data.
typedef struct WGPUCreateComputePipelineAsyncCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUCreateComputePipelineAsyncCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUCreateComputePipelineAsyncCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_CREATE_COMPUTE_PIPELINE_ASYNC_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCreateComputePipelineAsyncCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Receives the render pipeline, which the callee must release, or null and the reason.
typedef void (*WGPUCreateRenderPipelineAsyncCallback)(WGPUCreatePipelineAsyncStatus status, WGPURenderPipeline pipeline, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUCreateRenderPipelineAsyncCallback`, where it may run, and its user data.
typedef struct WGPUCreateRenderPipelineAsyncCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUCreateRenderPipelineAsyncCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUCreateRenderPipelineAsyncCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_CREATE_RENDER_PIPELINE_ASYNC_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCreateRenderPipelineAsyncCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Options for `wgpuDeviceCreateQuerySet`.
typedef struct WGPUQuerySetDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUQueryType type;
    uint32_t count;
} WGPUQuerySetDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_QUERY_SET_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUQuerySetDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* type */ _wgpu_ENUM_ZERO_INIT(WGPUQueryType), \
    /* count */ 0, \
})

/// Options for `wgpuDeviceCreateSampler`. Undefined address modes clamp to the edge, and undefined filters are
/// `Nearest`.
typedef struct WGPUSamplerDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUAddressMode addressModeU;
    WGPUAddressMode addressModeV;
    WGPUAddressMode addressModeW;
    WGPUFilterMode magFilter;
    WGPUFilterMode minFilter;
    WGPUMipmapFilterMode mipmapFilter;
    float lodMinClamp;
    float lodMaxClamp;
    /// Anything but `Undefined` makes a comparison sampler.
    WGPUCompareFunction compare;
    /// Above 1, all three filters must be `Linear`.
    uint16_t maxAnisotropy;
} WGPUSamplerDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SAMPLER_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSamplerDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* addressModeU */ WGPUAddressMode_Undefined, \
    /* addressModeV */ WGPUAddressMode_Undefined, \
    /* addressModeW */ WGPUAddressMode_Undefined, \
    /* magFilter */ WGPUFilterMode_Undefined, \
    /* minFilter */ WGPUFilterMode_Undefined, \
    /* mipmapFilter */ WGPUMipmapFilterMode_Undefined, \
    /* lodMinClamp */ 0.0f, \
    /* lodMaxClamp */ 32.0f, \
    /* compare */ WGPUCompareFunction_Undefined, \
    /* maxAnisotropy */ 1, \
})

/// A list of language features. Free it with `wgpuSupportedWGSLLanguageFeaturesFreeMembers`.
typedef struct WGPUSupportedWGSLLanguageFeatures {
    size_t featureCount;
    const WGPUWGSLLanguageFeatureName *features;
} WGPUSupportedWGSLLanguageFeatures WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SUPPORTED_WGSL_LANGUAGE_FEATURES_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSupportedWGSLLanguageFeatures, { \
    /* featureCount */ 0, \
    /* features */ NULL, \
})

/// Options for `wgpuDeviceCreateShaderModule`. The code goes in the chain, as one `WGPUShaderSource...` struct.
typedef struct WGPUShaderModuleDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUShaderModuleDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_MODULE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderModuleDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// One diagnostic. Positions count bytes of UTF-8, and are all 0 if it points at no code.
typedef struct WGPUCompilationMessage {
    WGPUChainedStruct *nextInChain;
    WGPUStringView message;
    WGPUCompilationMessageType type;
    /// The first line is 1.
    uint64_t lineNum;
    /// The first byte of a line is 1.
    uint64_t linePos;
    /// The first byte of the source is 0.
    uint64_t offset;
    uint64_t length;
} WGPUCompilationMessage WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPILATION_MESSAGE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCompilationMessage, { \
    /* nextInChain */ NULL, \
    /* message */ WGPU_STRING_VIEW_INIT, \
    /* type */ _wgpu_ENUM_ZERO_INIT(WGPUCompilationMessageType), \
    /* lineNum */ 0, \
    /* linePos */ 0, \
    /* offset */ 0, \
    /* length */ 0, \
})

/// Every diagnostic for a shader module.
typedef struct WGPUCompilationInfo {
    WGPUChainedStruct *nextInChain;
    size_t messageCount;
    const WGPUCompilationMessage *messages;
} WGPUCompilationInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPILATION_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCompilationInfo, { \
    /* nextInChain */ NULL, \
    /* messageCount */ 0, \
    /* messages */ NULL, \
})

/// Receives a module's diagnostics, which last until the callback returns.
typedef void (*WGPUCompilationInfoCallback)(WGPUCompilationInfoRequestStatus status, const WGPUCompilationInfo *compilationInfo, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUCompilationInfoCallback`, where it may run, and its user data.
typedef struct WGPUCompilationInfoCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUCallbackMode mode;
    WGPUCompilationInfoCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUCompilationInfoCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_COMPILATION_INFO_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUCompilationInfoCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* mode */ _wgpu_ENUM_ZERO_INIT(WGPUCallbackMode), \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Extends `WGPUShaderModuleDescriptor` with WGSL text.
typedef struct WGPUShaderSourceWGSL {
    WGPUChainedStruct chain;
    WGPUStringView code;
} WGPUShaderSourceWGSL WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_SOURCE_WGSL_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderSourceWGSL, { \
    /* chain */ { NULL, WGPUSType_ShaderSourceWGSL }, \
    /* code */ WGPU_STRING_VIEW_INIT, \
})

/// Extends `WGPUShaderModuleDescriptor` with a SPIR-V binary. It needs the instance feature of the same name.
typedef struct WGPUShaderSourceSPIRV {
    WGPUChainedStruct chain;
    /// A count of 32-bit words.
    uint32_t codeSize;
    const uint32_t *code;
} WGPUShaderSourceSPIRV WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_SOURCE_SPIRV_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderSourceSPIRV, { \
    /* chain */ { NULL, WGPUSType_ShaderSourceSPIRV }, \
    /* codeSize */ 0, \
    /* code */ NULL, \
})

/// Options for `wgpuInstanceCreateSurface`. The window goes in the chain, as one `WGPUSurfaceSource...` struct.
typedef struct WGPUSurfaceDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
} WGPUSurfaceDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
})

/// The configurations that a surface accepts on one adapter. Free it with `wgpuSurfaceCapabilitiesFreeMembers`.
typedef struct WGPUSurfaceCapabilities {
    WGPUChainedStruct *nextInChain;
    WGPUTextureUsage usages;
    size_t formatCount;
    /// The best comes first.
    const WGPUTextureFormat *formats;
    size_t presentModeCount;
    const WGPUPresentMode *presentModes;
    size_t alphaModeCount;
    const WGPUCompositeAlphaMode *alphaModes;
} WGPUSurfaceCapabilities WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_CAPABILITIES_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceCapabilities, { \
    /* nextInChain */ NULL, \
    /* usages */ WGPUTextureUsage_None, \
    /* formatCount */ 0, \
    /* formats */ NULL, \
    /* presentModeCount */ 0, \
    /* presentModes */ NULL, \
    /* alphaModeCount */ 0, \
    /* alphaModes */ NULL, \
})

/// Options for `wgpuSurfaceConfigure`.
typedef struct WGPUSurfaceConfiguration {
    WGPUChainedStruct *nextInChain;
    WGPUDevice device;
    WGPUTextureFormat format;
    WGPUTextureUsage usage;
    uint32_t width;
    uint32_t height;
    size_t viewFormatCount;
    const WGPUTextureFormat *viewFormats;
    WGPUCompositeAlphaMode alphaMode;
    /// `Undefined` means `Fifo`.
    WGPUPresentMode presentMode;
} WGPUSurfaceConfiguration WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_CONFIGURATION_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceConfiguration, { \
    /* nextInChain */ NULL, \
    /* device */ NULL, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* usage */ WGPUTextureUsage_RenderAttachment, \
    /* width */ 0, \
    /* height */ 0, \
    /* viewFormatCount */ 0, \
    /* viewFormats */ NULL, \
    /* alphaMode */ WGPUCompositeAlphaMode_Auto, \
    /* presentMode */ WGPUPresentMode_Undefined, \
})

/// The result of `wgpuSurfaceGetCurrentTexture`.
typedef struct WGPUSurfaceTexture {
    WGPUChainedStruct *nextInChain;
    /// The caller must release it.
    WGPUTexture texture;
    WGPUSurfaceGetCurrentTextureStatus status;
} WGPUSurfaceTexture WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_TEXTURE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceTexture, { \
    /* nextInChain */ NULL, \
    /* texture */ NULL, \
    /* status */ _wgpu_ENUM_ZERO_INIT(WGPUSurfaceGetCurrentTextureStatus), \
})

/// Extends `WGPUSurfaceConfiguration` for wide-gamut and high-dynamic-range output.
typedef struct WGPUSurfaceColorManagement {
    WGPUChainedStruct chain;
    WGPUPredefinedColorSpace colorSpace;
    WGPUToneMappingMode toneMappingMode;
} WGPUSurfaceColorManagement WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_COLOR_MANAGEMENT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceColorManagement, { \
    /* chain */ { NULL, WGPUSType_SurfaceColorManagement }, \
    /* colorSpace */ _wgpu_ENUM_ZERO_INIT(WGPUPredefinedColorSpace), \
    /* toneMappingMode */ _wgpu_ENUM_ZERO_INIT(WGPUToneMappingMode), \
})

/// Extends `WGPUSurfaceDescriptor` with an `ANativeWindow`.
typedef struct WGPUSurfaceSourceAndroidNativeWindow {
    WGPUChainedStruct chain;
    void *window;
} WGPUSurfaceSourceAndroidNativeWindow WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_ANDROID_NATIVE_WINDOW_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceAndroidNativeWindow, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceAndroidNativeWindow }, \
    /* window */ NULL, \
})

/// Extends `WGPUSurfaceDescriptor` with a `CAMetalLayer`.
typedef struct WGPUSurfaceSourceMetalLayer {
    WGPUChainedStruct chain;
    void *layer;
} WGPUSurfaceSourceMetalLayer WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_METAL_LAYER_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceMetalLayer, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceMetalLayer }, \
    /* layer */ NULL, \
})

/// Extends `WGPUSurfaceDescriptor` with a `wl_surface` and its `wl_display`.
typedef struct WGPUSurfaceSourceWaylandSurface {
    WGPUChainedStruct chain;
    void *display;
    void *surface;
} WGPUSurfaceSourceWaylandSurface WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_WAYLAND_SURFACE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceWaylandSurface, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceWaylandSurface }, \
    /* display */ NULL, \
    /* surface */ NULL, \
})

/// Extends `WGPUSurfaceDescriptor` with a Win32 window and its module handle.
typedef struct WGPUSurfaceSourceWindowsHWND {
    WGPUChainedStruct chain;
    void *hinstance;
    void *hwnd;
} WGPUSurfaceSourceWindowsHWND WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_WINDOWS_HWND_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceWindowsHWND, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceWindowsHWND }, \
    /* hinstance */ NULL, \
    /* hwnd */ NULL, \
})

/// Extends `WGPUSurfaceDescriptor` with an X11 window and its `xcb_connection_t`.
typedef struct WGPUSurfaceSourceXCBWindow {
    WGPUChainedStruct chain;
    void *connection;
    uint32_t window;
} WGPUSurfaceSourceXCBWindow WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_XCB_WINDOW_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceXCBWindow, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceXCBWindow }, \
    /* connection */ NULL, \
    /* window */ 0, \
})

/// Extends `WGPUSurfaceDescriptor` with an X11 window and its Xlib `Display`.
typedef struct WGPUSurfaceSourceXlibWindow {
    WGPUChainedStruct chain;
    void *display;
    uint64_t window;
} WGPUSurfaceSourceXlibWindow WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_XLIB_WINDOW_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceXlibWindow, { \
    /* chain */ { NULL, WGPUSType_SurfaceSourceXlibWindow }, \
    /* display */ NULL, \
    /* window */ 0, \
})

/// A size in texels. The third axis is depth for a 3D texture and layers otherwise.
typedef struct WGPUExtent3D {
    uint32_t width;
    uint32_t height;
    uint32_t depthOrArrayLayers;
} WGPUExtent3D WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_EXTENT_3D_INIT _wgpu_MAKE_INIT_STRUCT(WGPUExtent3D, { \
    /* width */ 0, \
    /* height */ 1, \
    /* depthOrArrayLayers */ 1, \
})

/// Options for `wgpuDeviceCreateTexture`.
typedef struct WGPUTextureDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUTextureUsage usage;
    /// `Undefined` means `2D`.
    WGPUTextureDimension dimension;
    WGPUExtent3D size;
    WGPUTextureFormat format;
    uint32_t mipLevelCount;
    uint32_t sampleCount;
    size_t viewFormatCount;
    /// The formats, beside the texture's own, that its views may have.
    const WGPUTextureFormat *viewFormats;
} WGPUTextureDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* usage */ WGPUTextureUsage_None, \
    /* dimension */ WGPUTextureDimension_Undefined, \
    /* size */ WGPU_EXTENT_3D_INIT, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* mipLevelCount */ 1, \
    /* sampleCount */ 1, \
    /* viewFormatCount */ 0, \
    /* viewFormats */ NULL, \
})

/// Options for `wgpuTextureCreateView`. Whatever is left undefined follows from the texture.
typedef struct WGPUTextureViewDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    WGPUTextureFormat format;
    WGPUTextureViewDimension dimension;
    uint32_t baseMipLevel;
    uint32_t mipLevelCount;
    uint32_t baseArrayLayer;
    uint32_t arrayLayerCount;
    WGPUTextureAspect aspect;
    /// `None` inherits the texture's usage.
    WGPUTextureUsage usage;
} WGPUTextureViewDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_VIEW_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureViewDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* format */ WGPUTextureFormat_Undefined, \
    /* dimension */ WGPUTextureViewDimension_Undefined, \
    /* baseMipLevel */ 0, \
    /* mipLevelCount */ WGPU_MIP_LEVEL_COUNT_UNDEFINED, \
    /* baseArrayLayer */ 0, \
    /* arrayLayerCount */ WGPU_ARRAY_LAYER_COUNT_UNDEFINED, \
    /* aspect */ WGPUTextureAspect_Undefined, \
    /* usage */ WGPUTextureUsage_None, \
})

/// Where each channel that a shader reads comes from. `Undefined` leaves a channel as it is.
typedef struct WGPUTextureComponentSwizzle {
    WGPUComponentSwizzle r;
    WGPUComponentSwizzle g;
    WGPUComponentSwizzle b;
    WGPUComponentSwizzle a;
} WGPUTextureComponentSwizzle WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_COMPONENT_SWIZZLE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureComponentSwizzle, { \
    /* r */ WGPUComponentSwizzle_Undefined, \
    /* g */ WGPUComponentSwizzle_Undefined, \
    /* b */ WGPUComponentSwizzle_Undefined, \
    /* a */ WGPUComponentSwizzle_Undefined, \
})

/// Extends `WGPUTextureDescriptor` with the one shape in which a compatibility-mode device may bind the texture.
typedef struct WGPUTextureBindingViewDimension {
    WGPUChainedStruct chain;
    WGPUTextureViewDimension textureBindingViewDimension;
} WGPUTextureBindingViewDimension WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_BINDING_VIEW_DIMENSION_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureBindingViewDimension, { \
    /* chain */ { NULL, WGPUSType_TextureBindingViewDimension }, \
    /* textureBindingViewDimension */ WGPUTextureViewDimension_Undefined, \
})

/// Extends `WGPUTextureViewDescriptor` to rearrange the view's channels.
typedef struct WGPUTextureComponentSwizzleDescriptor {
    WGPUChainedStruct chain;
    WGPUTextureComponentSwizzle swizzle;
} WGPUTextureComponentSwizzleDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_TEXTURE_COMPONENT_SWIZZLE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUTextureComponentSwizzleDescriptor, { \
    /* chain */ { NULL, WGPUSType_TextureComponentSwizzleDescriptor }, \
    /* swizzle */ WGPU_TEXTURE_COMPONENT_SWIZZLE_INIT, \
})

/// One product, of an M by K and a K by N matrix, that a subgroup can compute.
typedef struct WGPUSubgroupMatrixConfig {
    WGPUSubgroupMatrixComponentType componentType;
    WGPUSubgroupMatrixComponentType resultComponentType;
    uint32_t M;
    uint32_t N;
    uint32_t K;
    uint32_t minSubgroupSize;
    uint32_t maxSubgroupSize;
} WGPUSubgroupMatrixConfig WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SUBGROUP_MATRIX_CONFIG_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSubgroupMatrixConfig, { \
    /* componentType */ _wgpu_ENUM_ZERO_INIT(WGPUSubgroupMatrixComponentType), \
    /* resultComponentType */ _wgpu_ENUM_ZERO_INIT(WGPUSubgroupMatrixComponentType), \
    /* M */ 0, \
    /* N */ 0, \
    /* K */ 0, \
    /* minSubgroupSize */ 0, \
    /* maxSubgroupSize */ 0, \
})

/// Extends `WGPUAdapterInfo` with the feature `ChromiumExperimentalSubgroupMatrix`, which Daybreak lacks.
typedef struct WGPUAdapterPropertiesSubgroupMatrixConfigs {
    WGPUChainedStruct chain;
    size_t configCount;
    const WGPUSubgroupMatrixConfig *configs;
} WGPUAdapterPropertiesSubgroupMatrixConfigs WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_ADAPTER_PROPERTIES_SUBGROUP_MATRIX_CONFIGS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUAdapterPropertiesSubgroupMatrixConfigs, { \
    /* chain */ { NULL, WGPUSType_AdapterPropertiesSubgroupMatrixConfigs }, \
    /* configCount */ 0, \
    /* configs */ NULL, \
})

/// Receives a device's messages that are not errors. The message lasts until the callback returns.
typedef void (*WGPULoggingCallback)(WGPULoggingType type, WGPUStringView message, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPULoggingCallback` and its user data.
typedef struct WGPULoggingCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPULoggingCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPULoggingCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_LOGGING_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPULoggingCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Returns the size of the entry under a key, or 0 if there is none, and copies it to `value` unless that is null.
typedef size_t (*WGPUDawnLoadCacheDataCallback)(size_t keySize, const uint8_t *key, size_t valueSize, WGPU_NULLABLE uint8_t *value, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUDawnLoadCacheDataCallback` and its user data.
typedef struct WGPUDawnLoadCacheDataCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUDawnLoadCacheDataCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUDawnLoadCacheDataCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAWN_LOAD_CACHE_DATA_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDawnLoadCacheDataCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Offers an entry to the store, which copies it if it wants it.
typedef void (*WGPUDawnStoreCacheDataCallback)(size_t keySize, const uint8_t *key, size_t valueSize, const uint8_t *value, WGPU_NULLABLE void *userdata1, WGPU_NULLABLE void *userdata2) WGPU_FUNCTION_ATTRIBUTE;

/// A `WGPUDawnStoreCacheDataCallback` and its user data.
typedef struct WGPUDawnStoreCacheDataCallbackInfo {
    WGPUChainedStruct *nextInChain;
    WGPUDawnStoreCacheDataCallback callback;
    WGPU_NULLABLE void *userdata1;
    WGPU_NULLABLE void *userdata2;
} WGPUDawnStoreCacheDataCallbackInfo WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAWN_STORE_CACHE_DATA_CALLBACK_INFO_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDawnStoreCacheDataCallbackInfo, { \
    /* nextInChain */ NULL, \
    /* callback */ NULL, \
    /* userdata1 */ NULL, \
    /* userdata2 */ NULL, \
})

/// Extends `WGPUInstanceDescriptor`, `WGPURequestAdapterOptions` or `WGPUDeviceDescriptor` with switches, each
/// named by a string that ends in a null byte. An unknown name is ignored.
typedef struct WGPUDawnTogglesDescriptor {
    WGPUChainedStruct chain;
    size_t enabledToggleCount;
    const char *const *enabledToggles;
    size_t disabledToggleCount;
    const char *const *disabledToggles;
} WGPUDawnTogglesDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAWN_TOGGLES_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDawnTogglesDescriptor, { \
    /* chain */ { NULL, WGPUSType_DawnTogglesDescriptor }, \
    /* enabledToggleCount */ 0, \
    /* enabledToggles */ NULL, \
    /* disabledToggleCount */ 0, \
    /* disabledToggles */ NULL, \
})

/// Extends `WGPUDeviceDescriptor` with a store in which compiled shaders can outlive the process.
typedef struct WGPUDawnCacheDeviceDescriptor {
    WGPUChainedStruct chain;
    /// Devices share entries only if they have the same key.
    WGPUStringView isolationKey;
    WGPUDawnLoadCacheDataCallbackInfo dawnLoadCacheDataCallbackInfo;
    WGPUDawnStoreCacheDataCallbackInfo dawnStoreCacheDataCallbackInfo;
} WGPUDawnCacheDeviceDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAWN_CACHE_DEVICE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDawnCacheDeviceDescriptor, { \
    /* chain */ { NULL, WGPUSType_DawnCacheDeviceDescriptor }, \
    /* isolationKey */ WGPU_STRING_VIEW_INIT, \
    /* dawnLoadCacheDataCallbackInfo */ WGPU_DAWN_LOAD_CACHE_DATA_CALLBACK_INFO_INIT, \
    /* dawnStoreCacheDataCallbackInfo */ WGPU_DAWN_STORE_CACHE_DATA_CALLBACK_INFO_INIT, \
})

/// A position in a plane, in texels.
typedef struct WGPUOrigin2D {
    uint32_t x;
    uint32_t y;
} WGPUOrigin2D WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_ORIGIN_2D_INIT _wgpu_MAKE_INIT_STRUCT(WGPUOrigin2D, { \
    /* x */ 0, \
    /* y */ 0, \
})

/// A size in a plane, in texels.
typedef struct WGPUExtent2D {
    uint32_t width;
    uint32_t height;
} WGPUExtent2D WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_EXTENT_2D_INIT _wgpu_MAKE_INIT_STRUCT(WGPUExtent2D, { \
    /* width */ 0, \
    /* height */ 0, \
})

/// Options for `wgpuDeviceCreateExternalTexture`.
typedef struct WGPUExternalTextureDescriptor {
    WGPUChainedStruct *nextInChain;
    WGPUStringView label;
    /// The RGBA image, or the Y plane if there are two.
    WGPUTextureView plane0;
    /// The plane of U and V.
    WGPU_NULLABLE WGPUTextureView plane1;
    WGPUOrigin2D cropOrigin;
    WGPUExtent2D cropSize;
    /// The size that `textureDimensions` gives and `textureLoad` spans, before rotation.
    WGPUExtent2D apparentSize;
    /// Leave out the transfer functions and the gamut conversion.
    WGPUBool doYuvToRgbConversionOnly;
    /// Three rows of four floats, which give R, G and B from (Y, U, V, 1). Needed with two planes.
    const WGPU_NULLABLE float *yuvToRgbConversionMatrix;
    /// G, A, B, C, D, E and F of the curve to linear light: `C * x + F` below D, else `pow(A * x + B, G) + E`.
    const float *srcTransferFunctionParameters;
    /// The same seven for the curve from linear light.
    const float *dstTransferFunctionParameters;
    /// Three columns of three floats, applied between the two curves.
    const float *gamutConversionMatrix;
    /// Swap left and right, after the rotation.
    WGPUBool mirrored;
    WGPUExternalTextureRotation rotation;
} WGPUExternalTextureDescriptor WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_EXTERNAL_TEXTURE_DESCRIPTOR_INIT _wgpu_MAKE_INIT_STRUCT(WGPUExternalTextureDescriptor, { \
    /* nextInChain */ NULL, \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* plane0 */ NULL, \
    /* plane1 */ NULL, \
    /* cropOrigin */ WGPU_ORIGIN_2D_INIT, \
    /* cropSize */ WGPU_EXTENT_2D_INIT, \
    /* apparentSize */ WGPU_EXTENT_2D_INIT, \
    /* doYuvToRgbConversionOnly */ 0, \
    /* yuvToRgbConversionMatrix */ NULL, \
    /* srcTransferFunctionParameters */ NULL, \
    /* dstTransferFunctionParameters */ NULL, \
    /* gamutConversionMatrix */ NULL, \
    /* mirrored */ 0, \
    /* rotation */ WGPUExternalTextureRotation_Rotate0Degrees, \
})

/// Any function of the API. Cast it to the matching `WGPUProc...` type to call it.
typedef void (*WGPUProc)(void) WGPU_FUNCTION_ATTRIBUTE;

// ---- Functions ----

#ifdef __cplusplus
extern "C" {
#endif

// The type of each function, for use with wgpuGetProcAddress.
#ifndef WGPU_SKIP_PROCS

typedef void (*WGPUProcAdapterAddRef)(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUDevice (*WGPUProcAdapterCreateDevice)(WGPUAdapter adapter, const WGPU_NULLABLE WGPUDeviceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcAdapterGetFeatures)(WGPUAdapter adapter, WGPUSupportedFeatures *features) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcAdapterGetInfo)(WGPUAdapter adapter, WGPUAdapterInfo *info) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUInstance (*WGPUProcAdapterGetInstance)(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcAdapterGetLimits)(WGPUAdapter adapter, WGPULimits *limits) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcAdapterHasFeature)(WGPUAdapter adapter, WGPUFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcAdapterInfoFreeMembers)(WGPUAdapterInfo adapterInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcAdapterRelease)(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcAdapterRequestDevice)(WGPUAdapter adapter, const WGPU_NULLABLE WGPUDeviceDescriptor *descriptor, WGPURequestDeviceCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupAddRef)(WGPUBindGroup bindGroup) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupLayoutAddRef)(WGPUBindGroupLayout bindGroupLayout) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupLayoutRelease)(WGPUBindGroupLayout bindGroupLayout) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupLayoutSetLabel)(WGPUBindGroupLayout bindGroupLayout, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupRelease)(WGPUBindGroup bindGroup) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBindGroupSetLabel)(WGPUBindGroup bindGroup, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBufferAddRef)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBufferDestroy)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef const void *(*WGPUProcBufferGetConstMappedRange)(WGPUBuffer buffer, size_t offset, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBufferMapState (*WGPUProcBufferGetMapState)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef void *(*WGPUProcBufferGetMappedRange)(WGPUBuffer buffer, size_t offset, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef uint64_t (*WGPUProcBufferGetSize)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBufferUsage (*WGPUProcBufferGetUsage)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcBufferMapAsync)(WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size, WGPUBufferMapCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcBufferReadMappedRange)(WGPUBuffer buffer, size_t offset, void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBufferRelease)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBufferSetLabel)(WGPUBuffer buffer, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcBufferUnmap)(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcBufferWriteMappedRange)(WGPUBuffer buffer, size_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandBufferAddRef)(WGPUCommandBuffer commandBuffer) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandBufferRelease)(WGPUCommandBuffer commandBuffer) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandBufferSetLabel)(WGPUCommandBuffer commandBuffer, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderAddRef)(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUComputePassEncoder (*WGPUProcCommandEncoderBeginComputePass)(WGPUCommandEncoder commandEncoder, const WGPU_NULLABLE WGPUComputePassDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPURenderPassEncoder (*WGPUProcCommandEncoderBeginRenderPass)(WGPUCommandEncoder commandEncoder, const WGPURenderPassDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderClearBuffer)(WGPUCommandEncoder commandEncoder, WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderCopyBufferToBuffer)(WGPUCommandEncoder commandEncoder, WGPUBuffer source, uint64_t sourceOffset, WGPUBuffer destination, uint64_t destinationOffset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderCopyBufferToTexture)(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyBufferInfo *source, const WGPUTexelCopyTextureInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderCopyTextureToBuffer)(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyTextureInfo *source, const WGPUTexelCopyBufferInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderCopyTextureToTexture)(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyTextureInfo *source, const WGPUTexelCopyTextureInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUCommandBuffer (*WGPUProcCommandEncoderFinish)(WGPUCommandEncoder commandEncoder, const WGPU_NULLABLE WGPUCommandBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderInjectValidationError)(WGPUCommandEncoder commandEncoder, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderInsertDebugMarker)(WGPUCommandEncoder commandEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderPopDebugGroup)(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderPushDebugGroup)(WGPUCommandEncoder commandEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderRelease)(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderResolveQuerySet)(WGPUCommandEncoder commandEncoder, WGPUQuerySet querySet, uint32_t firstQuery, uint32_t queryCount, WGPUBuffer destination, uint64_t destinationOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderSetLabel)(WGPUCommandEncoder commandEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderWriteBuffer)(WGPUCommandEncoder commandEncoder, WGPUBuffer buffer, uint64_t bufferOffset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcCommandEncoderWriteTimestamp)(WGPUCommandEncoder commandEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderAddRef)(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderDispatchWorkgroups)(WGPUComputePassEncoder computePassEncoder, uint32_t workgroupCountX, uint32_t workgroupCountY, uint32_t workgroupCountZ) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderDispatchWorkgroupsIndirect)(WGPUComputePassEncoder computePassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderEnd)(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderInsertDebugMarker)(WGPUComputePassEncoder computePassEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderPopDebugGroup)(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderPushDebugGroup)(WGPUComputePassEncoder computePassEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderRelease)(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderSetBindGroup)(WGPUComputePassEncoder computePassEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderSetImmediates)(WGPUComputePassEncoder computePassEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderSetLabel)(WGPUComputePassEncoder computePassEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderSetPipeline)(WGPUComputePassEncoder computePassEncoder, WGPUComputePipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderWriteTimestamp)(WGPUComputePassEncoder computePassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePipelineAddRef)(WGPUComputePipeline computePipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBindGroupLayout (*WGPUProcComputePipelineGetBindGroupLayout)(WGPUComputePipeline computePipeline, uint32_t groupIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePipelineRelease)(WGPUComputePipeline computePipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePipelineSetLabel)(WGPUComputePipeline computePipeline, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUInstance (*WGPUProcCreateInstance)(const WGPU_NULLABLE WGPUInstanceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceAddRef)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBindGroup (*WGPUProcDeviceCreateBindGroup)(WGPUDevice device, const WGPUBindGroupDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBindGroupLayout (*WGPUProcDeviceCreateBindGroupLayout)(WGPUDevice device, const WGPUBindGroupLayoutDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPU_NULLABLE WGPUBuffer (*WGPUProcDeviceCreateBuffer)(WGPUDevice device, const WGPUBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUCommandEncoder (*WGPUProcDeviceCreateCommandEncoder)(WGPUDevice device, const WGPU_NULLABLE WGPUCommandEncoderDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUComputePipeline (*WGPUProcDeviceCreateComputePipeline)(WGPUDevice device, const WGPUComputePipelineDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcDeviceCreateComputePipelineAsync)(WGPUDevice device, const WGPUComputePipelineDescriptor *descriptor, WGPUCreateComputePipelineAsyncCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBuffer (*WGPUProcDeviceCreateErrorBuffer)(WGPUDevice device, const WGPUBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUComputePipeline (*WGPUProcDeviceCreateErrorComputePipeline)(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUExternalTexture (*WGPUProcDeviceCreateErrorExternalTexture)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPURenderPipeline (*WGPUProcDeviceCreateErrorRenderPipeline)(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUShaderModule (*WGPUProcDeviceCreateErrorShaderModule)(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor, WGPUStringView errorMessage) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTexture (*WGPUProcDeviceCreateErrorTexture)(WGPUDevice device, const WGPUTextureDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUExternalTexture (*WGPUProcDeviceCreateExternalTexture)(WGPUDevice device, const WGPUExternalTextureDescriptor *externalTextureDescriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUPipelineLayout (*WGPUProcDeviceCreatePipelineLayout)(WGPUDevice device, const WGPUPipelineLayoutDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUQuerySet (*WGPUProcDeviceCreateQuerySet)(WGPUDevice device, const WGPUQuerySetDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPURenderBundleEncoder (*WGPUProcDeviceCreateRenderBundleEncoder)(WGPUDevice device, const WGPURenderBundleEncoderDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPURenderPipeline (*WGPUProcDeviceCreateRenderPipeline)(WGPUDevice device, const WGPURenderPipelineDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcDeviceCreateRenderPipelineAsync)(WGPUDevice device, const WGPURenderPipelineDescriptor *descriptor, WGPUCreateRenderPipelineAsyncCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUSampler (*WGPUProcDeviceCreateSampler)(WGPUDevice device, const WGPU_NULLABLE WGPUSamplerDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUShaderModule (*WGPUProcDeviceCreateShaderModule)(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTexture (*WGPUProcDeviceCreateTexture)(WGPUDevice device, const WGPUTextureDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceDestroy)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceForceLoss)(WGPUDevice device, WGPUDeviceLostReason type, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUAdapter (*WGPUProcDeviceGetAdapter)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcDeviceGetAdapterInfo)(WGPUDevice device, WGPUAdapterInfo *adapterInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceGetFeatures)(WGPUDevice device, WGPUSupportedFeatures *features) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcDeviceGetLimits)(WGPUDevice device, WGPULimits *limits) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcDeviceGetLostFuture)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUQueue (*WGPUProcDeviceGetQueue)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcDeviceHasFeature)(WGPUDevice device, WGPUFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceInjectError)(WGPUDevice device, WGPUErrorType type, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcDevicePopErrorScope)(WGPUDevice device, WGPUPopErrorScopeCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDevicePushErrorScope)(WGPUDevice device, WGPUErrorFilter filter) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceRelease)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceSetLabel)(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceSetLoggingCallback)(WGPUDevice device, WGPULoggingCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceTick)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureAddRef)(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureDestroy)(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureExpire)(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureRefresh)(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureRelease)(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcExternalTextureSetLabel)(WGPUExternalTexture externalTexture, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcGetInstanceFeatures)(WGPUSupportedInstanceFeatures *features) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcGetInstanceLimits)(WGPUInstanceLimits *limits) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUProc (*WGPUProcGetProcAddress)(WGPUStringView procName) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcHasInstanceFeature)(WGPUInstanceFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcInstanceAddRef)(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUSurface (*WGPUProcInstanceCreateSurface)(WGPUInstance instance, const WGPUSurfaceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcInstanceGetWGSLLanguageFeatures)(WGPUInstance instance, WGPUSupportedWGSLLanguageFeatures *features) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcInstanceHasWGSLLanguageFeature)(WGPUInstance instance, WGPUWGSLLanguageFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcInstanceProcessEvents)(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcInstanceRelease)(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcInstanceRequestAdapter)(WGPUInstance instance, const WGPU_NULLABLE WGPURequestAdapterOptions *options, WGPURequestAdapterCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUWaitStatus (*WGPUProcInstanceWaitAny)(WGPUInstance instance, size_t futureCount, WGPU_NULLABLE WGPUFutureWaitInfo *futures, uint64_t timeoutNS) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcPipelineLayoutAddRef)(WGPUPipelineLayout pipelineLayout) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcPipelineLayoutRelease)(WGPUPipelineLayout pipelineLayout) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcPipelineLayoutSetLabel)(WGPUPipelineLayout pipelineLayout, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQuerySetAddRef)(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQuerySetDestroy)(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcQuerySetGetCount)(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUQueryType (*WGPUProcQuerySetGetType)(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQuerySetRelease)(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQuerySetSetLabel)(WGPUQuerySet querySet, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueAddRef)(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcQueueOnSubmittedWorkDone)(WGPUQueue queue, WGPUQueueWorkDoneCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueRelease)(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueSetLabel)(WGPUQueue queue, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueSubmit)(WGPUQueue queue, size_t commandCount, const WGPUCommandBuffer *commands) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueWriteBuffer)(WGPUQueue queue, WGPUBuffer buffer, uint64_t bufferOffset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcQueueWriteTexture)(WGPUQueue queue, const WGPUTexelCopyTextureInfo *destination, const void *data, size_t dataSize, const WGPUTexelCopyBufferLayout *dataLayout, const WGPUExtent3D *writeSize) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleAddRef)(WGPURenderBundle renderBundle) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderAddRef)(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderDraw)(WGPURenderBundleEncoder renderBundleEncoder, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderDrawIndexed)(WGPURenderBundleEncoder renderBundleEncoder, uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderDrawIndexedIndirect)(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderDrawIndirect)(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPURenderBundle (*WGPUProcRenderBundleEncoderFinish)(WGPURenderBundleEncoder renderBundleEncoder, const WGPU_NULLABLE WGPURenderBundleDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderInsertDebugMarker)(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderPopDebugGroup)(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderPushDebugGroup)(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderRelease)(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetBindGroup)(WGPURenderBundleEncoder renderBundleEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetImmediates)(WGPURenderBundleEncoder renderBundleEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetIndexBuffer)(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer buffer, WGPUIndexFormat format, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetLabel)(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetPipeline)(WGPURenderBundleEncoder renderBundleEncoder, WGPURenderPipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleEncoderSetVertexBuffer)(WGPURenderBundleEncoder renderBundleEncoder, uint32_t slot, WGPU_NULLABLE WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleRelease)(WGPURenderBundle renderBundle) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderBundleSetLabel)(WGPURenderBundle renderBundle, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderAddRef)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderBeginOcclusionQuery)(WGPURenderPassEncoder renderPassEncoder, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderDraw)(WGPURenderPassEncoder renderPassEncoder, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderDrawIndexed)(WGPURenderPassEncoder renderPassEncoder, uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderDrawIndexedIndirect)(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderDrawIndirect)(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderEnd)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderEndOcclusionQuery)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderExecuteBundles)(WGPURenderPassEncoder renderPassEncoder, size_t bundleCount, const WGPURenderBundle *bundles) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderInsertDebugMarker)(WGPURenderPassEncoder renderPassEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderPopDebugGroup)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderPushDebugGroup)(WGPURenderPassEncoder renderPassEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderRelease)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetBindGroup)(WGPURenderPassEncoder renderPassEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetBlendConstant)(WGPURenderPassEncoder renderPassEncoder, const WGPUColor *color) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetImmediates)(WGPURenderPassEncoder renderPassEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetIndexBuffer)(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer buffer, WGPUIndexFormat format, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetLabel)(WGPURenderPassEncoder renderPassEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetPipeline)(WGPURenderPassEncoder renderPassEncoder, WGPURenderPipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetScissorRect)(WGPURenderPassEncoder renderPassEncoder, uint32_t x, uint32_t y, uint32_t width, uint32_t height) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetStencilReference)(WGPURenderPassEncoder renderPassEncoder, uint32_t reference) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetVertexBuffer)(WGPURenderPassEncoder renderPassEncoder, uint32_t slot, WGPU_NULLABLE WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderSetViewport)(WGPURenderPassEncoder renderPassEncoder, float x, float y, float width, float height, float minDepth, float maxDepth) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderWriteTimestamp)(WGPURenderPassEncoder renderPassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPipelineAddRef)(WGPURenderPipeline renderPipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBindGroupLayout (*WGPUProcRenderPipelineGetBindGroupLayout)(WGPURenderPipeline renderPipeline, uint32_t groupIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPipelineRelease)(WGPURenderPipeline renderPipeline) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPipelineSetLabel)(WGPURenderPipeline renderPipeline, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSamplerAddRef)(WGPUSampler sampler) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSamplerRelease)(WGPUSampler sampler) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSamplerSetLabel)(WGPUSampler sampler, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcShaderModuleAddRef)(WGPUShaderModule shaderModule) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUFuture (*WGPUProcShaderModuleGetCompilationInfo)(WGPUShaderModule shaderModule, WGPUCompilationInfoCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcShaderModuleRelease)(WGPUShaderModule shaderModule) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcShaderModuleSetLabel)(WGPUShaderModule shaderModule, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSupportedFeaturesFreeMembers)(WGPUSupportedFeatures supportedFeatures) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSupportedInstanceFeaturesFreeMembers)(WGPUSupportedInstanceFeatures supportedInstanceFeatures) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSupportedWGSLLanguageFeaturesFreeMembers)(WGPUSupportedWGSLLanguageFeatures supportedWGSLLanguageFeatures) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceAddRef)(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceCapabilitiesFreeMembers)(WGPUSurfaceCapabilities surfaceCapabilities) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceConfigure)(WGPUSurface surface, const WGPUSurfaceConfiguration *config) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcSurfaceGetCapabilities)(WGPUSurface surface, WGPUAdapter adapter, WGPUSurfaceCapabilities *capabilities) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceGetCurrentTexture)(WGPUSurface surface, WGPUSurfaceTexture *surfaceTexture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUStatus (*WGPUProcSurfacePresent)(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceRelease)(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceSetLabel)(WGPUSurface surface, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSurfaceUnconfigure)(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureAddRef)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureView (*WGPUProcTextureCreateErrorView)(WGPUTexture texture, const WGPU_NULLABLE WGPUTextureViewDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureView (*WGPUProcTextureCreateView)(WGPUTexture texture, const WGPU_NULLABLE WGPUTextureViewDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureDestroy)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcTextureGetDepthOrArrayLayers)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureDimension (*WGPUProcTextureGetDimension)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureFormat (*WGPUProcTextureGetFormat)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcTextureGetHeight)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcTextureGetMipLevelCount)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcTextureGetSampleCount)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureViewDimension (*WGPUProcTextureGetTextureBindingViewDimension)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUTextureUsage (*WGPUProcTextureGetUsage)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcTextureGetWidth)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureRelease)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureSetLabel)(WGPUTexture texture, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureViewAddRef)(WGPUTextureView textureView) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureViewRelease)(WGPUTextureView textureView) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcTextureViewSetLabel)(WGPUTextureView textureView, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

#endif  // WGPU_SKIP_PROCS

#ifndef WGPU_SKIP_DECLARATIONS

/// Takes one more reference to the adapter.
WGPU_EXPORT void wgpuAdapterAddRef(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a device at once, which the caller must release. Returns null, and logs why, if that fails.
WGPU_EXPORT WGPUDevice wgpuAdapterCreateDevice(WGPUAdapter adapter, const WGPU_NULLABLE WGPUDeviceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Lists the features that a device can ask for. Free the list with `wgpuSupportedFeaturesFreeMembers`.
WGPU_EXPORT void wgpuAdapterGetFeatures(WGPUAdapter adapter, WGPUSupportedFeatures *features) WGPU_FUNCTION_ATTRIBUTE;

/// Describes the adapter. Free the result with `wgpuAdapterInfoFreeMembers`. Fails if the chain of `info` is invalid.
WGPU_EXPORT WGPUStatus wgpuAdapterGetInfo(WGPUAdapter adapter, WGPUAdapterInfo *info) WGPU_FUNCTION_ATTRIBUTE;

/// Returns a new reference to the adapter's instance, which the caller must release.
WGPU_EXPORT WGPUInstance wgpuAdapterGetInstance(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;

/// Writes the best limits that a device can ask for. Fails if the chain of `limits` is invalid.
WGPU_EXPORT WGPUStatus wgpuAdapterGetLimits(WGPUAdapter adapter, WGPULimits *limits) WGPU_FUNCTION_ATTRIBUTE;

/// Tells whether a device can ask for `feature`.
WGPU_EXPORT WGPUBool wgpuAdapterHasFeature(WGPUAdapter adapter, WGPUFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the strings that the library wrote into a `WGPUAdapterInfo`.
WGPU_EXPORT void wgpuAdapterInfoFreeMembers(WGPUAdapterInfo adapterInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the adapter.
WGPU_EXPORT void wgpuAdapterRelease(WGPUAdapter adapter) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a device and passes it to the callback.
WGPU_EXPORT WGPUFuture wgpuAdapterRequestDevice(WGPUAdapter adapter, const WGPU_NULLABLE WGPUDeviceDescriptor *descriptor, WGPURequestDeviceCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the bind group.
WGPU_EXPORT void wgpuBindGroupAddRef(WGPUBindGroup bindGroup) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the bind group layout.
WGPU_EXPORT void wgpuBindGroupLayoutAddRef(WGPUBindGroupLayout bindGroupLayout) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the bind group layout.
WGPU_EXPORT void wgpuBindGroupLayoutRelease(WGPUBindGroupLayout bindGroupLayout) WGPU_FUNCTION_ATTRIBUTE;

/// Names the bind group layout in error messages. The text is copied.
WGPU_EXPORT void wgpuBindGroupLayoutSetLabel(WGPUBindGroupLayout bindGroupLayout, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the bind group.
WGPU_EXPORT void wgpuBindGroupRelease(WGPUBindGroup bindGroup) WGPU_FUNCTION_ATTRIBUTE;

/// Names the bind group in error messages. The text is copied.
WGPU_EXPORT void wgpuBindGroupSetLabel(WGPUBindGroup bindGroup, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the buffer.
WGPU_EXPORT void wgpuBufferAddRef(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Unmaps the buffer, and frees its memory once submitted work is done with it. The handle still needs a release.
WGPU_EXPORT void wgpuBufferDestroy(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Returns a read-only pointer into the mapping, good until the buffer is unmapped, or null if the range is invalid.
WGPU_EXPORT const void *wgpuBufferGetConstMappedRange(WGPUBuffer buffer, size_t offset, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Tells whether the buffer is mapped, unmapped or waiting to be mapped.
WGPU_EXPORT WGPUBufferMapState wgpuBufferGetMapState(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Returns a writable pointer into the mapping, good until the buffer is unmapped. Returns null if the range is invalid
/// or the buffer is not mapped for writing.
WGPU_EXPORT void *wgpuBufferGetMappedRange(WGPUBuffer buffer, size_t offset, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the size in bytes with which the buffer was created.
WGPU_EXPORT uint64_t wgpuBufferGetSize(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the usage with which the buffer was created.
WGPU_EXPORT WGPUBufferUsage wgpuBufferGetUsage(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Maps a range once the GPU is done with the buffer. `offset` must be a multiple of 8, and `size` a multiple of 4 or
/// `WGPU_WHOLE_MAP_SIZE`.
WGPU_EXPORT WGPUFuture wgpuBufferMapAsync(WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size, WGPUBufferMapCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Copies `size` bytes from the mapping to `data`. Fails, copying nothing, if the range is not mapped.
WGPU_EXPORT WGPUStatus wgpuBufferReadMappedRange(WGPUBuffer buffer, size_t offset, void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the buffer.
WGPU_EXPORT void wgpuBufferRelease(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Names the buffer in error messages. The text is copied.
WGPU_EXPORT void wgpuBufferSetLabel(WGPUBuffer buffer, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Hands the buffer back to the GPU. Pointers into the mapping become invalid, and a pending map is aborted.
WGPU_EXPORT void wgpuBufferUnmap(WGPUBuffer buffer) WGPU_FUNCTION_ATTRIBUTE;

/// Copies `size` bytes from `data` to the mapping. Fails, copying nothing, if the range is not mapped for writing.
WGPU_EXPORT WGPUStatus wgpuBufferWriteMappedRange(WGPUBuffer buffer, size_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the command buffer.
WGPU_EXPORT void wgpuCommandBufferAddRef(WGPUCommandBuffer commandBuffer) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the command buffer.
WGPU_EXPORT void wgpuCommandBufferRelease(WGPUCommandBuffer commandBuffer) WGPU_FUNCTION_ATTRIBUTE;

/// Names the command buffer in error messages. The text is copied.
WGPU_EXPORT void wgpuCommandBufferSetLabel(WGPUCommandBuffer commandBuffer, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the command encoder.
WGPU_EXPORT void wgpuCommandEncoderAddRef(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Begins a compute pass, which the caller must end and release. The encoder is locked until the pass ends.
WGPU_EXPORT WGPUComputePassEncoder wgpuCommandEncoderBeginComputePass(WGPUCommandEncoder commandEncoder, const WGPU_NULLABLE WGPUComputePassDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Begins a render pass, which the caller must end and release. The encoder is locked until the pass ends.
WGPU_EXPORT WGPURenderPassEncoder wgpuCommandEncoderBeginRenderPass(WGPUCommandEncoder commandEncoder, const WGPURenderPassDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Fills a range of a buffer with zeros. `size` may be `WGPU_WHOLE_SIZE`.
WGPU_EXPORT void wgpuCommandEncoderClearBuffer(WGPUCommandEncoder commandEncoder, WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Copies bytes from one buffer to another. The offsets and the size must be multiples of 4.
WGPU_EXPORT void wgpuCommandEncoderCopyBufferToBuffer(WGPUCommandEncoder commandEncoder, WGPUBuffer source, uint64_t sourceOffset, WGPUBuffer destination, uint64_t destinationOffset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Copies texels from a buffer to a texture. `bytesPerRow` must be a multiple of 256.
WGPU_EXPORT void wgpuCommandEncoderCopyBufferToTexture(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyBufferInfo *source, const WGPUTexelCopyTextureInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;

/// Copies texels from a texture to a buffer. `bytesPerRow` must be a multiple of 256.
WGPU_EXPORT void wgpuCommandEncoderCopyTextureToBuffer(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyTextureInfo *source, const WGPUTexelCopyBufferInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;

/// Copies texels between textures whose formats differ at most in being sRGB.
WGPU_EXPORT void wgpuCommandEncoderCopyTextureToTexture(WGPUCommandEncoder commandEncoder, const WGPUTexelCopyTextureInfo *source, const WGPUTexelCopyTextureInfo *destination, const WGPUExtent3D *copySize) WGPU_FUNCTION_ATTRIBUTE;

/// Ends recording and returns the commands, which the caller must release. An error in any command is reported here.
WGPU_EXPORT WGPUCommandBuffer wgpuCommandEncoderFinish(WGPUCommandEncoder commandEncoder, const WGPU_NULLABLE WGPUCommandBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Makes the encoder invalid, with this message as its error.
WGPU_EXPORT void wgpuCommandEncoderInjectValidationError(WGPUCommandEncoder commandEncoder, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;

/// Marks this point among the commands, for graphics debuggers.
WGPU_EXPORT void wgpuCommandEncoderInsertDebugMarker(WGPUCommandEncoder commandEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Closes the innermost debug group.
WGPU_EXPORT void wgpuCommandEncoderPopDebugGroup(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a named group of commands, for error messages and graphics debuggers.
WGPU_EXPORT void wgpuCommandEncoderPushDebugGroup(WGPUCommandEncoder commandEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the command encoder.
WGPU_EXPORT void wgpuCommandEncoderRelease(WGPUCommandEncoder commandEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Writes the results of queries to a buffer, as 64-bit integers. `destinationOffset` must be a multiple of 256.
WGPU_EXPORT void wgpuCommandEncoderResolveQuerySet(WGPUCommandEncoder commandEncoder, WGPUQuerySet querySet, uint32_t firstQuery, uint32_t queryCount, WGPUBuffer destination, uint64_t destinationOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Names the command encoder in error messages. The text is copied.
WGPU_EXPORT void wgpuCommandEncoderSetLabel(WGPUCommandEncoder commandEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Writes to a buffer at this point among the commands. `data` is copied before the call returns.
WGPU_EXPORT void wgpuCommandEncoderWriteBuffer(WGPUCommandEncoder commandEncoder, WGPUBuffer buffer, uint64_t bufferOffset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Writes the GPU's clock to a query when execution gets here.
WGPU_EXPORT void wgpuCommandEncoderWriteTimestamp(WGPUCommandEncoder commandEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the compute pass encoder.
WGPU_EXPORT void wgpuComputePassEncoderAddRef(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Runs the current pipeline over a grid of workgroups.
WGPU_EXPORT void wgpuComputePassEncoderDispatchWorkgroups(WGPUComputePassEncoder computePassEncoder, uint32_t workgroupCountX, uint32_t workgroupCountY, uint32_t workgroupCountZ) WGPU_FUNCTION_ATTRIBUTE;

/// Runs the current pipeline over a grid whose size is read from a buffer, as three 32-bit counts.
WGPU_EXPORT void wgpuComputePassEncoderDispatchWorkgroupsIndirect(WGPUComputePassEncoder computePassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Ends the pass and unlocks its command encoder. The handle still needs a release.
WGPU_EXPORT void wgpuComputePassEncoderEnd(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Marks this point among the commands, for graphics debuggers.
WGPU_EXPORT void wgpuComputePassEncoderInsertDebugMarker(WGPUComputePassEncoder computePassEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Closes the innermost debug group.
WGPU_EXPORT void wgpuComputePassEncoderPopDebugGroup(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a named group of commands, for error messages and graphics debuggers.
WGPU_EXPORT void wgpuComputePassEncoderPushDebugGroup(WGPUComputePassEncoder computePassEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the compute pass encoder.
WGPU_EXPORT void wgpuComputePassEncoderRelease(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
WGPU_EXPORT void wgpuComputePassEncoderSetBindGroup(WGPUComputePassEncoder computePassEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
WGPU_EXPORT void wgpuComputePassEncoderSetImmediates(WGPUComputePassEncoder computePassEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Names the compute pass encoder in error messages. The text is copied.
WGPU_EXPORT void wgpuComputePassEncoderSetLabel(WGPUComputePassEncoder computePassEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Chooses the pipeline for later dispatches.
WGPU_EXPORT void wgpuComputePassEncoderSetPipeline(WGPUComputePassEncoder computePassEncoder, WGPUComputePipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Writes a timestamp between dispatches. It needs the feature for timestamps inside passes.
WGPU_EXPORT void wgpuComputePassEncoderWriteTimestamp(WGPUComputePassEncoder computePassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the compute pipeline.
WGPU_EXPORT void wgpuComputePipelineAddRef(WGPUComputePipeline computePipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the layout of one of the pipeline's bind groups, which the caller must release.
WGPU_EXPORT WGPUBindGroupLayout wgpuComputePipelineGetBindGroupLayout(WGPUComputePipeline computePipeline, uint32_t groupIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the compute pipeline.
WGPU_EXPORT void wgpuComputePipelineRelease(WGPUComputePipeline computePipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Names the compute pipeline in error messages. The text is copied.
WGPU_EXPORT void wgpuComputePipelineSetLabel(WGPUComputePipeline computePipeline, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an instance, which the caller must release. Returns null if the descriptor asks for what cannot be had.
WGPU_EXPORT WGPUInstance wgpuCreateInstance(const WGPU_NULLABLE WGPUInstanceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the device.
WGPU_EXPORT void wgpuDeviceAddRef(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a bind group, which the caller must release.
WGPU_EXPORT WGPUBindGroup wgpuDeviceCreateBindGroup(WGPUDevice device, const WGPUBindGroupDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a bind group layout, which the caller must release.
WGPU_EXPORT WGPUBindGroupLayout wgpuDeviceCreateBindGroupLayout(WGPUDevice device, const WGPUBindGroupLayoutDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a buffer of zeros, which the caller must release. Returns null if it cannot be mapped at creation as asked.
WGPU_EXPORT WGPU_NULLABLE WGPUBuffer wgpuDeviceCreateBuffer(WGPUDevice device, const WGPUBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a command encoder, which the caller must release.
WGPU_EXPORT WGPUCommandEncoder wgpuDeviceCreateCommandEncoder(WGPUDevice device, const WGPU_NULLABLE WGPUCommandEncoderDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Compiles a compute pipeline, which the caller must release.
WGPU_EXPORT WGPUComputePipeline wgpuDeviceCreateComputePipeline(WGPUDevice device, const WGPUComputePipelineDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Compiles a compute pipeline in the background. A failure goes to the callback, and not to the error scopes.
WGPU_EXPORT WGPUFuture wgpuDeviceCreateComputePipelineAsync(WGPUDevice device, const WGPUComputePipelineDescriptor *descriptor, WGPUCreateComputePipelineAsyncCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid buffer without raising an error. It can be mapped at creation; if that fails, this returns null.
WGPU_EXPORT WGPUBuffer wgpuDeviceCreateErrorBuffer(WGPUDevice device, const WGPUBufferDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid compute pipeline without raising an error.
WGPU_EXPORT WGPUComputePipeline wgpuDeviceCreateErrorComputePipeline(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid external texture without raising an error.
WGPU_EXPORT WGPUExternalTexture wgpuDeviceCreateErrorExternalTexture(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid render pipeline without raising an error.
WGPU_EXPORT WGPURenderPipeline wgpuDeviceCreateErrorRenderPipeline(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid shader module whose compilation info has this message, and raises it as a validation error.
WGPU_EXPORT WGPUShaderModule wgpuDeviceCreateErrorShaderModule(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor, WGPUStringView errorMessage) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid texture without raising an error.
WGPU_EXPORT WGPUTexture wgpuDeviceCreateErrorTexture(WGPUDevice device, const WGPUTextureDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an external texture over one RGBA plane or two YUV planes, which the caller must release.
WGPU_EXPORT WGPUExternalTexture wgpuDeviceCreateExternalTexture(WGPUDevice device, const WGPUExternalTextureDescriptor *externalTextureDescriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a pipeline layout, which the caller must release.
WGPU_EXPORT WGPUPipelineLayout wgpuDeviceCreatePipelineLayout(WGPUDevice device, const WGPUPipelineLayoutDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a query set, which the caller must release.
WGPU_EXPORT WGPUQuerySet wgpuDeviceCreateQuerySet(WGPUDevice device, const WGPUQuerySetDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a render bundle encoder, which the caller must release.
WGPU_EXPORT WGPURenderBundleEncoder wgpuDeviceCreateRenderBundleEncoder(WGPUDevice device, const WGPURenderBundleEncoderDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Compiles a render pipeline, which the caller must release.
WGPU_EXPORT WGPURenderPipeline wgpuDeviceCreateRenderPipeline(WGPUDevice device, const WGPURenderPipelineDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Compiles a render pipeline in the background. A failure goes to the callback, and not to the error scopes.
WGPU_EXPORT WGPUFuture wgpuDeviceCreateRenderPipelineAsync(WGPUDevice device, const WGPURenderPipelineDescriptor *descriptor, WGPUCreateRenderPipelineAsyncCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a sampler, which the caller must release.
WGPU_EXPORT WGPUSampler wgpuDeviceCreateSampler(WGPUDevice device, const WGPU_NULLABLE WGPUSamplerDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Parses and checks shader code, and returns a module that the caller must release.
WGPU_EXPORT WGPUShaderModule wgpuDeviceCreateShaderModule(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a texture of zeros, which the caller must release.
WGPU_EXPORT WGPUTexture wgpuDeviceCreateTexture(WGPUDevice device, const WGPUTextureDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Loses the device on purpose and unmaps its buffers. The handle still needs a release.
WGPU_EXPORT void wgpuDeviceDestroy(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Loses the device, with this reason and message.
WGPU_EXPORT void wgpuDeviceForceLoss(WGPUDevice device, WGPUDeviceLostReason type, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;

/// Returns a new reference to the device's adapter, which the caller must release.
WGPU_EXPORT WGPUAdapter wgpuDeviceGetAdapter(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Describes the device's adapter. Free the result with `wgpuAdapterInfoFreeMembers`. Fails if the chain of
/// `adapterInfo` is invalid.
WGPU_EXPORT WGPUStatus wgpuDeviceGetAdapterInfo(WGPUDevice device, WGPUAdapterInfo *adapterInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Lists the features that the device has. Free the list with `wgpuSupportedFeaturesFreeMembers`.
WGPU_EXPORT void wgpuDeviceGetFeatures(WGPUDevice device, WGPUSupportedFeatures *features) WGPU_FUNCTION_ATTRIBUTE;

/// Writes the limits that the device enforces. Fails if the chain of `limits` is invalid.
WGPU_EXPORT WGPUStatus wgpuDeviceGetLimits(WGPUDevice device, WGPULimits *limits) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the future that completes when the device is lost.
WGPU_EXPORT WGPUFuture wgpuDeviceGetLostFuture(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Returns a new reference to the device's queue, which the caller must release.
WGPU_EXPORT WGPUQueue wgpuDeviceGetQueue(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Tells whether the device has `feature`.
WGPU_EXPORT WGPUBool wgpuDeviceHasFeature(WGPUDevice device, WGPUFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;

/// Raises an error of type `Validation`, `OutOfMemory` or `Internal` on the device.
WGPU_EXPORT void wgpuDeviceInjectError(WGPUDevice device, WGPUErrorType type, WGPUStringView message) WGPU_FUNCTION_ATTRIBUTE;

/// Closes the calling thread's innermost error scope, and passes what it captured to the callback.
WGPU_EXPORT WGPUFuture wgpuDevicePopErrorScope(WGPUDevice device, WGPUPopErrorScopeCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a scope that captures the calling thread's errors of one class.
WGPU_EXPORT void wgpuDevicePushErrorScope(WGPUDevice device, WGPUErrorFilter filter) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the device. Giving up the last one destroys it.
WGPU_EXPORT void wgpuDeviceRelease(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Names the device in error messages. The text is copied.
WGPU_EXPORT void wgpuDeviceSetLabel(WGPUDevice device, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Sends the device's warnings, such as those about shaders, to a callback in place of the log. Null undoes that.
WGPU_EXPORT void wgpuDeviceSetLoggingCallback(WGPUDevice device, WGPULoggingCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Submits pending writes, and runs the callbacks that are ready and whose mode allows it. It does not wait.
WGPU_EXPORT void wgpuDeviceTick(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the external texture.
WGPU_EXPORT void wgpuExternalTextureAddRef(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Bars the external texture from later submissions. Its planes stay as they are, and the handle still needs a release.
WGPU_EXPORT void wgpuExternalTextureDestroy(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Bars the external texture from submissions until it is refreshed.
WGPU_EXPORT void wgpuExternalTextureExpire(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Makes an external texture that has expired usable again.
WGPU_EXPORT void wgpuExternalTextureRefresh(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the external texture.
WGPU_EXPORT void wgpuExternalTextureRelease(WGPUExternalTexture externalTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Names the external texture in error messages. The text is copied.
WGPU_EXPORT void wgpuExternalTextureSetLabel(WGPUExternalTexture externalTexture, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Lists the features that an instance can have. Free the list with `wgpuSupportedInstanceFeaturesFreeMembers`.
WGPU_EXPORT void wgpuGetInstanceFeatures(WGPUSupportedInstanceFeatures *features) WGPU_FUNCTION_ATTRIBUTE;

/// Writes the highest limits that an instance can have. Fails if the chain of `limits` is invalid.
WGPU_EXPORT WGPUStatus wgpuGetInstanceLimits(WGPUInstanceLimits *limits) WGPU_FUNCTION_ATTRIBUTE;

/// Finds a function of this API by its full name. Returns null if there is none.
WGPU_EXPORT WGPUProc wgpuGetProcAddress(WGPUStringView procName) WGPU_FUNCTION_ATTRIBUTE;

/// Tells whether an instance can be created with `feature`.
WGPU_EXPORT WGPUBool wgpuHasInstanceFeature(WGPUInstanceFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the instance.
WGPU_EXPORT void wgpuInstanceAddRef(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;

/// Wraps a window or a layer in a surface, which the caller must release. The window must outlive it.
WGPU_EXPORT WGPUSurface wgpuInstanceCreateSurface(WGPUInstance instance, const WGPUSurfaceDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Lists the WGSL language features on offer. Free the list with `wgpuSupportedWGSLLanguageFeaturesFreeMembers`.
WGPU_EXPORT void wgpuInstanceGetWGSLLanguageFeatures(WGPUInstance instance, WGPUSupportedWGSLLanguageFeatures *features) WGPU_FUNCTION_ATTRIBUTE;

/// Tells whether shaders can use a WGSL language feature.
WGPU_EXPORT WGPUBool wgpuInstanceHasWGSLLanguageFeature(WGPUInstance instance, WGPUWGSLLanguageFeatureName feature) WGPU_FUNCTION_ATTRIBUTE;

/// Runs the callbacks that are ready and whose mode allows it. It does not wait for the GPU.
WGPU_EXPORT void wgpuInstanceProcessEvents(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the instance.
WGPU_EXPORT void wgpuInstanceRelease(WGPUInstance instance) WGPU_FUNCTION_ATTRIBUTE;

/// Picks the adapter that best fits `options` and passes it to the callback.
WGPU_EXPORT WGPUFuture wgpuInstanceRequestAdapter(WGPUInstance instance, const WGPU_NULLABLE WGPURequestAdapterOptions *options, WGPURequestAdapterCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Waits until one of the futures is complete or the time is up, and runs the callbacks of those that are. A timeout of
/// 0 only polls; any other needs the `TimedWaitAny` feature.
WGPU_EXPORT WGPUWaitStatus wgpuInstanceWaitAny(WGPUInstance instance, size_t futureCount, WGPU_NULLABLE WGPUFutureWaitInfo *futures, uint64_t timeoutNS) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the pipeline layout.
WGPU_EXPORT void wgpuPipelineLayoutAddRef(WGPUPipelineLayout pipelineLayout) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the pipeline layout.
WGPU_EXPORT void wgpuPipelineLayoutRelease(WGPUPipelineLayout pipelineLayout) WGPU_FUNCTION_ATTRIBUTE;

/// Names the pipeline layout in error messages. The text is copied.
WGPU_EXPORT void wgpuPipelineLayoutSetLabel(WGPUPipelineLayout pipelineLayout, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the query set.
WGPU_EXPORT void wgpuQuerySetAddRef(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the queries once submitted work is done with them. The handle still needs a release.
WGPU_EXPORT void wgpuQuerySetDestroy(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the number of queries in the set.
WGPU_EXPORT uint32_t wgpuQuerySetGetCount(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;

/// Returns what the set's queries measure.
WGPU_EXPORT WGPUQueryType wgpuQuerySetGetType(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the query set.
WGPU_EXPORT void wgpuQuerySetRelease(WGPUQuerySet querySet) WGPU_FUNCTION_ATTRIBUTE;

/// Names the query set in error messages. The text is copied.
WGPU_EXPORT void wgpuQuerySetSetLabel(WGPUQuerySet querySet, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the queue.
WGPU_EXPORT void wgpuQueueAddRef(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;

/// Runs the callback once the GPU has finished everything submitted so far.
WGPU_EXPORT WGPUFuture wgpuQueueOnSubmittedWorkDone(WGPUQueue queue, WGPUQueueWorkDoneCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the queue.
WGPU_EXPORT void wgpuQueueRelease(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;

/// Names the queue in error messages. The text is copied.
WGPU_EXPORT void wgpuQueueSetLabel(WGPUQueue queue, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Runs command buffers in order. They cannot be submitted again, and the caller must still release them.
WGPU_EXPORT void wgpuQueueSubmit(WGPUQueue queue, size_t commandCount, const WGPUCommandBuffer *commands) WGPU_FUNCTION_ATTRIBUTE;

/// Writes to a buffer, ahead of later submissions. `data` is copied before the call returns. The offset and the size
/// must be multiples of 4.
WGPU_EXPORT void wgpuQueueWriteBuffer(WGPUQueue queue, WGPUBuffer buffer, uint64_t bufferOffset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Writes to a texture, ahead of later submissions. `data` is copied before the call returns, and its rows need no
/// alignment.
WGPU_EXPORT void wgpuQueueWriteTexture(WGPUQueue queue, const WGPUTexelCopyTextureInfo *destination, const void *data, size_t dataSize, const WGPUTexelCopyBufferLayout *dataLayout, const WGPUExtent3D *writeSize) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the render bundle.
WGPU_EXPORT void wgpuRenderBundleAddRef(WGPURenderBundle renderBundle) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the render bundle encoder.
WGPU_EXPORT void wgpuRenderBundleEncoderAddRef(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Draws a run of vertices.
WGPU_EXPORT void wgpuRenderBundleEncoderDraw(WGPURenderBundleEncoder renderBundleEncoder, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;

/// Draws the vertices named by a run of the index buffer.
WGPU_EXPORT void wgpuRenderBundleEncoderDrawIndexed(WGPURenderBundleEncoder renderBundleEncoder, uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;

/// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
WGPU_EXPORT void wgpuRenderBundleEncoderDrawIndexedIndirect(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Makes a draw whose four 32-bit arguments are read from a buffer.
WGPU_EXPORT void wgpuRenderBundleEncoderDrawIndirect(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Ends recording and returns the bundle, which the caller must release. An error in any command is reported here.
WGPU_EXPORT WGPURenderBundle wgpuRenderBundleEncoderFinish(WGPURenderBundleEncoder renderBundleEncoder, const WGPU_NULLABLE WGPURenderBundleDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Marks this point among the commands, for graphics debuggers.
WGPU_EXPORT void wgpuRenderBundleEncoderInsertDebugMarker(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Closes the innermost debug group.
WGPU_EXPORT void wgpuRenderBundleEncoderPopDebugGroup(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a named group of commands, for error messages and graphics debuggers.
WGPU_EXPORT void wgpuRenderBundleEncoderPushDebugGroup(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the render bundle encoder.
WGPU_EXPORT void wgpuRenderBundleEncoderRelease(WGPURenderBundleEncoder renderBundleEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
WGPU_EXPORT void wgpuRenderBundleEncoderSetBindGroup(WGPURenderBundleEncoder renderBundleEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
WGPU_EXPORT void wgpuRenderBundleEncoderSetImmediates(WGPURenderBundleEncoder renderBundleEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
WGPU_EXPORT void wgpuRenderBundleEncoderSetIndexBuffer(WGPURenderBundleEncoder renderBundleEncoder, WGPUBuffer buffer, WGPUIndexFormat format, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Names the render bundle encoder in error messages. The text is copied.
WGPU_EXPORT void wgpuRenderBundleEncoderSetLabel(WGPURenderBundleEncoder renderBundleEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Chooses the pipeline for later draws.
WGPU_EXPORT void wgpuRenderBundleEncoderSetPipeline(WGPURenderBundleEncoder renderBundleEncoder, WGPURenderPipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
WGPU_EXPORT void wgpuRenderBundleEncoderSetVertexBuffer(WGPURenderBundleEncoder renderBundleEncoder, uint32_t slot, WGPU_NULLABLE WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the render bundle.
WGPU_EXPORT void wgpuRenderBundleRelease(WGPURenderBundle renderBundle) WGPU_FUNCTION_ATTRIBUTE;

/// Names the render bundle in error messages. The text is copied.
WGPU_EXPORT void wgpuRenderBundleSetLabel(WGPURenderBundle renderBundle, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the render pass encoder.
WGPU_EXPORT void wgpuRenderPassEncoderAddRef(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Starts noting, in one query of the pass's occlusion set, whether any sample passes the fragment tests.
WGPU_EXPORT void wgpuRenderPassEncoderBeginOcclusionQuery(WGPURenderPassEncoder renderPassEncoder, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Draws a run of vertices.
WGPU_EXPORT void wgpuRenderPassEncoderDraw(WGPURenderPassEncoder renderPassEncoder, uint32_t vertexCount, uint32_t instanceCount, uint32_t firstVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;

/// Draws the vertices named by a run of the index buffer.
WGPU_EXPORT void wgpuRenderPassEncoderDrawIndexed(WGPURenderPassEncoder renderPassEncoder, uint32_t indexCount, uint32_t instanceCount, uint32_t firstIndex, int32_t baseVertex, uint32_t firstInstance) WGPU_FUNCTION_ATTRIBUTE;

/// Makes an indexed draw whose five 32-bit arguments are read from a buffer.
WGPU_EXPORT void wgpuRenderPassEncoderDrawIndexedIndirect(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Makes a draw whose four 32-bit arguments are read from a buffer.
WGPU_EXPORT void wgpuRenderPassEncoderDrawIndirect(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer indirectBuffer, uint64_t indirectOffset) WGPU_FUNCTION_ATTRIBUTE;

/// Ends the pass and unlocks its command encoder. The handle still needs a release.
WGPU_EXPORT void wgpuRenderPassEncoderEnd(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Ends the open occlusion query.
WGPU_EXPORT void wgpuRenderPassEncoderEndOcclusionQuery(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Replays bundles in order. Afterwards the pass has no pipeline, bind groups, vertex buffers or index buffer set.
WGPU_EXPORT void wgpuRenderPassEncoderExecuteBundles(WGPURenderPassEncoder renderPassEncoder, size_t bundleCount, const WGPURenderBundle *bundles) WGPU_FUNCTION_ATTRIBUTE;

/// Marks this point among the commands, for graphics debuggers.
WGPU_EXPORT void wgpuRenderPassEncoderInsertDebugMarker(WGPURenderPassEncoder renderPassEncoder, WGPUStringView markerLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Closes the innermost debug group.
WGPU_EXPORT void wgpuRenderPassEncoderPopDebugGroup(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Opens a named group of commands, for error messages and graphics debuggers.
WGPU_EXPORT void wgpuRenderPassEncoderPushDebugGroup(WGPURenderPassEncoder renderPassEncoder, WGPUStringView groupLabel) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the render pass encoder.
WGPU_EXPORT void wgpuRenderPassEncoderRelease(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Binds `group` at an index, or clears the index if it is null. Dynamic offsets go in order of binding number.
WGPU_EXPORT void wgpuRenderPassEncoderSetBindGroup(WGPURenderPassEncoder renderPassEncoder, uint32_t groupIndex, WGPU_NULLABLE WGPUBindGroup group, size_t dynamicOffsetCount, const uint32_t *dynamicOffsets) WGPU_FUNCTION_ATTRIBUTE;

/// Sets the color behind the `Constant` and `OneMinusConstant` blend factors.
WGPU_EXPORT void wgpuRenderPassEncoderSetBlendConstant(WGPURenderPassEncoder renderPassEncoder, const WGPUColor *color) WGPU_FUNCTION_ATTRIBUTE;

/// Copies `size` bytes into the immediate data that later commands give to their shaders.
WGPU_EXPORT void wgpuRenderPassEncoderSetImmediates(WGPURenderPassEncoder renderPassEncoder, uint32_t offset, const void *data, size_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Chooses the indices for later indexed draws. `size` may be `WGPU_WHOLE_SIZE`.
WGPU_EXPORT void wgpuRenderPassEncoderSetIndexBuffer(WGPURenderPassEncoder renderPassEncoder, WGPUBuffer buffer, WGPUIndexFormat format, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Names the render pass encoder in error messages. The text is copied.
WGPU_EXPORT void wgpuRenderPassEncoderSetLabel(WGPURenderPassEncoder renderPassEncoder, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Chooses the pipeline for later draws.
WGPU_EXPORT void wgpuRenderPassEncoderSetPipeline(WGPURenderPassEncoder renderPassEncoder, WGPURenderPipeline pipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Confines later draws to a rectangle of pixels, which must lie inside the attachments.
WGPU_EXPORT void wgpuRenderPassEncoderSetScissorRect(WGPURenderPassEncoder renderPassEncoder, uint32_t x, uint32_t y, uint32_t width, uint32_t height) WGPU_FUNCTION_ATTRIBUTE;

/// Sets the value that stencil tests compare with and that `Replace` writes.
WGPU_EXPORT void wgpuRenderPassEncoderSetStencilReference(WGPURenderPassEncoder renderPassEncoder, uint32_t reference) WGPU_FUNCTION_ATTRIBUTE;

/// Binds a range of `buffer` to a slot, or clears the slot if it is null. `size` may be `WGPU_WHOLE_SIZE`.
WGPU_EXPORT void wgpuRenderPassEncoderSetVertexBuffer(WGPURenderPassEncoder renderPassEncoder, uint32_t slot, WGPU_NULLABLE WGPUBuffer buffer, uint64_t offset, uint64_t size) WGPU_FUNCTION_ATTRIBUTE;

/// Sets the rectangle and the depth range onto which later draws are projected.
WGPU_EXPORT void wgpuRenderPassEncoderSetViewport(WGPURenderPassEncoder renderPassEncoder, float x, float y, float width, float height, float minDepth, float maxDepth) WGPU_FUNCTION_ATTRIBUTE;

/// Writes a timestamp between draws, to a query that the pass writes only once. It needs the feature for timestamps
/// inside passes.
WGPU_EXPORT void wgpuRenderPassEncoderWriteTimestamp(WGPURenderPassEncoder renderPassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the render pipeline.
WGPU_EXPORT void wgpuRenderPipelineAddRef(WGPURenderPipeline renderPipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the layout of one of the pipeline's bind groups, which the caller must release.
WGPU_EXPORT WGPUBindGroupLayout wgpuRenderPipelineGetBindGroupLayout(WGPURenderPipeline renderPipeline, uint32_t groupIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the render pipeline.
WGPU_EXPORT void wgpuRenderPipelineRelease(WGPURenderPipeline renderPipeline) WGPU_FUNCTION_ATTRIBUTE;

/// Names the render pipeline in error messages. The text is copied.
WGPU_EXPORT void wgpuRenderPipelineSetLabel(WGPURenderPipeline renderPipeline, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the sampler.
WGPU_EXPORT void wgpuSamplerAddRef(WGPUSampler sampler) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the sampler.
WGPU_EXPORT void wgpuSamplerRelease(WGPUSampler sampler) WGPU_FUNCTION_ATTRIBUTE;

/// Names the sampler in error messages. The text is copied.
WGPU_EXPORT void wgpuSamplerSetLabel(WGPUSampler sampler, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the shader module.
WGPU_EXPORT void wgpuShaderModuleAddRef(WGPUShaderModule shaderModule) WGPU_FUNCTION_ATTRIBUTE;

/// Passes the module's errors, warnings and notes to the callback.
WGPU_EXPORT WGPUFuture wgpuShaderModuleGetCompilationInfo(WGPUShaderModule shaderModule, WGPUCompilationInfoCallbackInfo callbackInfo) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the shader module.
WGPU_EXPORT void wgpuShaderModuleRelease(WGPUShaderModule shaderModule) WGPU_FUNCTION_ATTRIBUTE;

/// Names the shader module in error messages. The text is copied.
WGPU_EXPORT void wgpuShaderModuleSetLabel(WGPUShaderModule shaderModule, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the array that the library wrote into a `WGPUSupportedFeatures`.
WGPU_EXPORT void wgpuSupportedFeaturesFreeMembers(WGPUSupportedFeatures supportedFeatures) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the array that the library wrote into a `WGPUSupportedInstanceFeatures`.
WGPU_EXPORT void wgpuSupportedInstanceFeaturesFreeMembers(WGPUSupportedInstanceFeatures supportedInstanceFeatures) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the array that the library wrote into a `WGPUSupportedWGSLLanguageFeatures`.
WGPU_EXPORT void wgpuSupportedWGSLLanguageFeaturesFreeMembers(WGPUSupportedWGSLLanguageFeatures supportedWGSLLanguageFeatures) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the surface.
WGPU_EXPORT void wgpuSurfaceAddRef(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the arrays that the library wrote into a `WGPUSurfaceCapabilities`.
WGPU_EXPORT void wgpuSurfaceCapabilitiesFreeMembers(WGPUSurfaceCapabilities surfaceCapabilities) WGPU_FUNCTION_ATTRIBUTE;

/// Sets the device, size and format of the surface's frames. Errors go to that device.
WGPU_EXPORT void wgpuSurfaceConfigure(WGPUSurface surface, const WGPUSurfaceConfiguration *config) WGPU_FUNCTION_ATTRIBUTE;

/// Lists the configurations that work with `adapter`. Free the result with `wgpuSurfaceCapabilitiesFreeMembers`.
WGPU_EXPORT WGPUStatus wgpuSurfaceGetCapabilities(WGPUSurface surface, WGPUAdapter adapter, WGPUSurfaceCapabilities *capabilities) WGPU_FUNCTION_ATTRIBUTE;

/// Acquires the texture for the next frame, which the caller must release. Check the status before using it.
WGPU_EXPORT void wgpuSurfaceGetCurrentTexture(WGPUSurface surface, WGPUSurfaceTexture *surfaceTexture) WGPU_FUNCTION_ATTRIBUTE;

/// Queues the current texture for display. Fails if none was acquired.
WGPU_EXPORT WGPUStatus wgpuSurfacePresent(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the surface.
WGPU_EXPORT void wgpuSurfaceRelease(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;

/// Names the surface in error messages. The text is copied.
WGPU_EXPORT void wgpuSurfaceSetLabel(WGPUSurface surface, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the surface's frames. It gives no more until it is configured again.
WGPU_EXPORT void wgpuSurfaceUnconfigure(WGPUSurface surface) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the texture.
WGPU_EXPORT void wgpuTextureAddRef(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Creates an invalid view without raising an error.
WGPU_EXPORT WGPUTextureView wgpuTextureCreateErrorView(WGPUTexture texture, const WGPU_NULLABLE WGPUTextureViewDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a view, which the caller must release. A null descriptor views the whole texture.
WGPU_EXPORT WGPUTextureView wgpuTextureCreateView(WGPUTexture texture, const WGPU_NULLABLE WGPUTextureViewDescriptor *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Frees the texture's memory once submitted work is done with it. The handle still needs a release.
WGPU_EXPORT void wgpuTextureDestroy(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the depth of a 3D texture, or the layer count of any other.
WGPU_EXPORT uint32_t wgpuTextureGetDepthOrArrayLayers(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns whether the texture is 1D, 2D or 3D.
WGPU_EXPORT WGPUTextureDimension wgpuTextureGetDimension(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the format with which the texture was created.
WGPU_EXPORT WGPUTextureFormat wgpuTextureGetFormat(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the height of mip level 0, in texels.
WGPU_EXPORT uint32_t wgpuTextureGetHeight(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the number of mip levels.
WGPU_EXPORT uint32_t wgpuTextureGetMipLevelCount(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the number of samples in each texel.
WGPU_EXPORT uint32_t wgpuTextureGetSampleCount(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the one shape in which a compatibility-mode device can bind the texture; on a core device, `Undefined`.
WGPU_EXPORT WGPUTextureViewDimension wgpuTextureGetTextureBindingViewDimension(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the usage with which the texture was created.
WGPU_EXPORT WGPUTextureUsage wgpuTextureGetUsage(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the width of mip level 0, in texels.
WGPU_EXPORT uint32_t wgpuTextureGetWidth(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the texture.
WGPU_EXPORT void wgpuTextureRelease(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

/// Names the texture in error messages. The text is copied.
WGPU_EXPORT void wgpuTextureSetLabel(WGPUTexture texture, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

/// Takes one more reference to the texture view.
WGPU_EXPORT void wgpuTextureViewAddRef(WGPUTextureView textureView) WGPU_FUNCTION_ATTRIBUTE;

/// Gives up one reference to the texture view.
WGPU_EXPORT void wgpuTextureViewRelease(WGPUTextureView textureView) WGPU_FUNCTION_ATTRIBUTE;

/// Names the texture view in error messages. The text is copied.
WGPU_EXPORT void wgpuTextureViewSetLabel(WGPUTextureView textureView, WGPUStringView label) WGPU_FUNCTION_ATTRIBUTE;

#endif  // WGPU_SKIP_DECLARATIONS

#ifdef __cplusplus
}
#endif

#endif  // WEBGPU_H_
