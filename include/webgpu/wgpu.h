// The extensions of wgpu-native 29, as Daybreak implements them. It is interchangeable with wgpu-native's wgpu.h.
// Every name is declared, but an adapter lists only the features that it has.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.

#ifndef WGPU_H_
#define WGPU_H_

#include "webgpu.h"

// ---- Scalars ----

/// Names one submission to a queue, so that `wgpuDevicePoll` can wait for it.
typedef uint64_t WGPUSubmissionIndex;

// ---- Values that extend the standard enums ----

/// To be cast to `WGPUSType`.
typedef enum WGPUNativeSType {
    WGPUSType_DeviceExtras = 196609,
    WGPUSType_NativeLimits = 196610,
    WGPUSType_ShaderSourceGLSL = 196611,
    WGPUSType_InstanceExtras = 196612,
    WGPUSType_BindGroupEntryExtras = 196613,
    WGPUSType_BindGroupLayoutEntryExtras = 196614,
    WGPUSType_QuerySetDescriptorExtras = 196615,
    WGPUSType_SurfaceConfigurationExtras = 196616,
    WGPUSType_SurfaceSourceSwapChainPanel = 196617,
    WGPUSType_PrimitiveStateExtras = 196618,
    WGPUSType_SamplerDescriptorExtras = 196619,
    WGPUNativeSType_Force32 = 2147483647,
} WGPUNativeSType WGPU_ENUM_ATTRIBUTE;

/// To be cast to `WGPUFeatureName`.
typedef enum WGPUNativeFeature {
    WGPUNativeFeature_Immediates = 196609,
    WGPUNativeFeature_TextureAdapterSpecificFormatFeatures = 196610,
    WGPUNativeFeature_MultiDrawIndirectCount = 196612,
    WGPUNativeFeature_VertexWritableStorage = 196613,
    WGPUNativeFeature_TextureBindingArray = 196614,
    WGPUNativeFeature_SampledTextureAndStorageBufferArrayNonUniformIndexing = 196615,
    WGPUNativeFeature_PipelineStatisticsQuery = 196616,
    WGPUNativeFeature_StorageResourceBindingArray = 196617,
    WGPUNativeFeature_PartiallyBoundBindingArray = 196618,
    WGPUNativeFeature_TextureFormat16bitNorm = 196619,
    WGPUNativeFeature_TextureCompressionAstcHdr = 196620,
    WGPUNativeFeature_MappablePrimaryBuffers = 196622,
    WGPUNativeFeature_BufferBindingArray = 196623,
    WGPUNativeFeature_StorageTextureArrayNonUniformIndexing = 196624,
    WGPUNativeFeature_AddressModeClampToZero = 196625,
    WGPUNativeFeature_AddressModeClampToBorder = 196626,
    WGPUNativeFeature_PolygonModeLine = 196627,
    WGPUNativeFeature_PolygonModePoint = 196628,
    WGPUNativeFeature_ConservativeRasterization = 196629,
    WGPUNativeFeature_ClearTexture = 196630,
    WGPUNativeFeature_Multiview = 196632,
    WGPUNativeFeature_VertexAttribute64bit = 196633,
    WGPUNativeFeature_TextureFormatNv12 = 196634,
    WGPUNativeFeature_RayQuery = 196636,
    WGPUNativeFeature_ShaderF64 = 196637,
    WGPUNativeFeature_ShaderI16 = 196638,
    WGPUNativeFeature_ShaderEarlyDepthTest = 196640,
    WGPUNativeFeature_Subgroup = 196641,
    WGPUNativeFeature_SubgroupVertex = 196642,
    WGPUNativeFeature_SubgroupBarrier = 196643,
    WGPUNativeFeature_TimestampQueryInsideEncoders = 196644,
    WGPUNativeFeature_TimestampQueryInsidePasses = 196645,
    WGPUNativeFeature_ShaderInt64 = 196646,
    WGPUNativeFeature_ShaderFloat32Atomic = 196647,
    WGPUNativeFeature_TextureAtomic = 196648,
    WGPUNativeFeature_TextureFormatP010 = 196649,
    WGPUNativeFeature_PipelineCache = 196651,
    WGPUNativeFeature_ShaderInt64AtomicMinMax = 196652,
    WGPUNativeFeature_ShaderInt64AtomicAllOps = 196653,
    WGPUNativeFeature_TextureInt64Atomic = 196656,
    WGPUNativeFeature_ShaderBarycentrics = 196663,
    WGPUNativeFeature_SelectiveMultiview = 196664,
    WGPUNativeFeature_MultisampleArray = 196666,
    WGPUNativeFeature_CooperativeMatrix = 196667,
    WGPUNativeFeature_ShaderPerVertex = 196668,
    WGPUNativeFeature_ShaderDrawIndex = 196669,
    WGPUNativeFeature_AccelerationStructureBindingArray = 196670,
    WGPUNativeFeature_MemoryDecorationCoherent = 196671,
    WGPUNativeFeature_MemoryDecorationVolatile = 196672,
    WGPUNativeFeature_Force32 = 2147483647,
} WGPUNativeFeature WGPU_ENUM_ATTRIBUTE;

/// To be cast to `WGPUQueryType`.
typedef enum WGPUNativeQueryType {
    /// The counters that a `WGPUQuerySetDescriptorExtras` lists.
    WGPUNativeQueryType_PipelineStatistics = 196608,
    WGPUNativeQueryType_Force32 = 2147483647,
} WGPUNativeQueryType WGPU_ENUM_ATTRIBUTE;

/// To be cast to `WGPUSurfaceGetCurrentTextureStatus`.
typedef enum WGPUNativeSurfaceGetCurrentTextureStatus {
    /// The window is hidden, so there is no frame to draw.
    WGPUSurfaceGetCurrentTextureStatus_Occluded = 196609,
    WGPUNativeSurfaceGetCurrentTextureStatus_Force32 = 2147483647,
} WGPUNativeSurfaceGetCurrentTextureStatus WGPU_ENUM_ATTRIBUTE;

// ---- Enums ----

/// What is drawn of a triangle.
typedef enum WGPUPolygonMode {
    WGPUPolygonMode_Fill = 0,
    WGPUPolygonMode_Line = 1,
    WGPUPolygonMode_Point = 2,
    WGPUPolygonMode_Force32 = 2147483647,
} WGPUPolygonMode WGPU_ENUM_ATTRIBUTE;

/// A counter that a pipeline statistics query can read.
typedef enum WGPUPipelineStatisticName {
    WGPUPipelineStatisticName_VertexShaderInvocations = 0,
    WGPUPipelineStatisticName_ClipperInvocations = 1,
    WGPUPipelineStatisticName_ClipperPrimitivesOut = 2,
    WGPUPipelineStatisticName_FragmentShaderInvocations = 3,
    WGPUPipelineStatisticName_ComputeShaderInvocations = 4,
    WGPUPipelineStatisticName_Force32 = 2147483647,
} WGPUPipelineStatisticName WGPU_ENUM_ATTRIBUTE;

/// How much is logged. Each level includes those before it.
typedef enum WGPULogLevel {
    WGPULogLevel_Off = 0,
    WGPULogLevel_Error = 1,
    WGPULogLevel_Warn = 2,
    WGPULogLevel_Info = 3,
    WGPULogLevel_Debug = 4,
    WGPULogLevel_Trace = 5,
    WGPULogLevel_Force32 = 2147483647,
} WGPULogLevel WGPU_ENUM_ATTRIBUTE;

/// The compiler of HLSL.
typedef enum WGPUDx12Compiler {
    WGPUDx12Compiler_Undefined = 0,
    WGPUDx12Compiler_Fxc = 1,
    WGPUDx12Compiler_Dxc = 2,
    WGPUDx12Compiler_Force32 = 2147483647,
} WGPUDx12Compiler WGPU_ENUM_ATTRIBUTE;

/// The newest shader model that DXC may target.
typedef enum WGPUDxcMaxShaderModel {
    WGPUDxcMaxShaderModel_V6_0 = 0,
    WGPUDxcMaxShaderModel_V6_1 = 1,
    WGPUDxcMaxShaderModel_V6_2 = 2,
    WGPUDxcMaxShaderModel_V6_3 = 3,
    WGPUDxcMaxShaderModel_V6_4 = 4,
    WGPUDxcMaxShaderModel_V6_5 = 5,
    WGPUDxcMaxShaderModel_V6_6 = 6,
    WGPUDxcMaxShaderModel_V6_7 = 7,
    WGPUDxcMaxShaderModel_Force32 = 2147483647,
} WGPUDxcMaxShaderModel WGPU_ENUM_ATTRIBUTE;

/// What a DXGI swapchain is made from.
typedef enum WGPUDx12SwapchainKind {
    WGPUDx12SwapchainKind_Undefined = 0,
    WGPUDx12SwapchainKind_DxgiFromHwnd = 1,
    WGPUDx12SwapchainKind_DxgiFromVisual = 2,
    WGPUDx12SwapchainKind_Force32 = 2147483647,
} WGPUDx12SwapchainKind WGPU_ENUM_ATTRIBUTE;

/// A version of OpenGL ES 3. Daybreak has no GL backend.
typedef enum WGPUGles3MinorVersion {
    WGPUGles3MinorVersion_Automatic = 0,
    WGPUGles3MinorVersion_Version0 = 1,
    WGPUGles3MinorVersion_Version1 = 2,
    WGPUGles3MinorVersion_Version2 = 3,
    WGPUGles3MinorVersion_Force32 = 2147483647,
} WGPUGles3MinorVersion WGPU_ENUM_ATTRIBUTE;

/// When a GL fence counts as passed. Daybreak has no GL backend.
typedef enum WGPUGLFenceBehaviour {
    WGPUGLFenceBehaviour_Normal = 0,
    WGPUGLFenceBehaviour_AutoFinish = 1,
    WGPUGLFenceBehaviour_Force32 = 2147483647,
} WGPUGLFenceBehaviour WGPU_ENUM_ATTRIBUTE;

/// Which member of a `WGPUNativeDisplayData` is set.
typedef enum WGPUNativeDisplayHandleType {
    WGPUNativeDisplayHandleType_None = 0,
    WGPUNativeDisplayHandleType_Xlib = 1,
    WGPUNativeDisplayHandleType_Xcb = 2,
    WGPUNativeDisplayHandleType_Wayland = 3,
    WGPUNativeDisplayHandleType_Force32 = 2147483647,
} WGPUNativeDisplayHandleType WGPU_ENUM_ATTRIBUTE;

/// Video formats, to be cast to `WGPUTextureFormat`. Daybreak does not offer their features.
typedef enum WGPUNativeTextureFormat {
    WGPUNativeTextureFormat_NV12 = 196615,
    WGPUNativeTextureFormat_P010 = 196616,
    WGPUNativeTextureFormat_Force32 = 2147483647,
} WGPUNativeTextureFormat WGPU_ENUM_ATTRIBUTE;

/// To be cast to `WGPUAddressMode`. It needs the feature of the same name.
typedef enum WGPUNativeAddressMode {
    WGPUNativeAddressMode_ClampToBorder = 4,
    WGPUNativeAddressMode_Force32 = 2147483647,
} WGPUNativeAddressMode WGPU_ENUM_ATTRIBUTE;

/// What a sampler reads beyond the edge with `ClampToBorder`.
typedef enum WGPUSamplerBorderColor {
    WGPUSamplerBorderColor_Undefined = 0,
    WGPUSamplerBorderColor_TransparentBlack = 1,
    WGPUSamplerBorderColor_OpaqueBlack = 2,
    WGPUSamplerBorderColor_OpaqueWhite = 3,
    WGPUSamplerBorderColor_Zero = 4,
    WGPUSamplerBorderColor_Force32 = 2147483647,
} WGPUSamplerBorderColor WGPU_ENUM_ATTRIBUTE;

// ---- Flags ----

/// A set of backends.
typedef WGPUFlags WGPUInstanceBackend;
static const WGPUInstanceBackend WGPUInstanceBackend_All = 0x0;
static const WGPUInstanceBackend WGPUInstanceBackend_Vulkan = 0x1;
static const WGPUInstanceBackend WGPUInstanceBackend_GL = 0x2;
static const WGPUInstanceBackend WGPUInstanceBackend_Metal = 0x4;
static const WGPUInstanceBackend WGPUInstanceBackend_DX12 = 0x8;
static const WGPUInstanceBackend WGPUInstanceBackend_BrowserWebGPU = 0x20;
/// All but GL.
static const WGPUInstanceBackend WGPUInstanceBackend_Primary = 0x2d;
/// GL alone.
static const WGPUInstanceBackend WGPUInstanceBackend_Secondary = 0x2;

/// Debugging aids of an instance.
typedef WGPUFlags WGPUInstanceFlag;
static const WGPUInstanceFlag WGPUInstanceFlag_Empty = 0x0;
static const WGPUInstanceFlag WGPUInstanceFlag_Debug = 0x1;
static const WGPUInstanceFlag WGPUInstanceFlag_Validation = 0x2;
static const WGPUInstanceFlag WGPUInstanceFlag_DiscardHalLabels = 0x4;
static const WGPUInstanceFlag WGPUInstanceFlag_AllowUnderlyingNoncompliantAdapter = 0x8;
static const WGPUInstanceFlag WGPUInstanceFlag_GPUBasedValidation = 0x10;
static const WGPUInstanceFlag WGPUInstanceFlag_ValidationIndirectCall = 0x20;
static const WGPUInstanceFlag WGPUInstanceFlag_AutomaticTimestampNormalization = 0x40;
static const WGPUInstanceFlag WGPUInstanceFlag_Default = 0x1000000;
static const WGPUInstanceFlag WGPUInstanceFlag_Debugging = 0x2000000;
static const WGPUInstanceFlag WGPUInstanceFlag_AdvancedDebugging = 0x4000000;
static const WGPUInstanceFlag WGPUInstanceFlag_WithEnv = 0x8000000;

/// The checks that `wgpuDeviceCreateShaderModuleTrusted` must keep in a shader.
typedef WGPUFlags WGPUShaderRuntimeChecks;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_None = 0x0;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_BoundsChecks = 0x1;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_ForceLoopBounding = 0x2;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_RayQueryInitializationTracking = 0x4;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_TaskShaderDispatchTracking = 0x8;
static const WGPUShaderRuntimeChecks WGPUShaderRuntimeChecks_MeshShaderPrimitiveIndicesClamp = 0x10;

// ---- Structs and callbacks ----

/// Extends `WGPUDeviceDescriptor`, and marks the program as one written for wgpu-native.
typedef struct WGPUDeviceExtras {
    WGPUChainedStruct chain;
    WGPUStringView tracePath;
} WGPUDeviceExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DEVICE_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDeviceExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_DeviceExtras }, \
    /* tracePath */ WGPU_STRING_VIEW_INIT, \
})

/// Extends `WGPULimits`.
typedef struct WGPUNativeLimits {
    WGPUChainedStruct chain;
    uint32_t maxNonSamplerBindings;
    uint32_t maxBindingArrayElementsPerShaderStage;
    uint32_t maxBindingArraySamplerElementsPerShaderStage;
    uint32_t maxMultiviewViewCount;
} WGPUNativeLimits WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_NATIVE_LIMITS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUNativeLimits, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_NativeLimits }, \
    /* maxNonSamplerBindings */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBindingArrayElementsPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxBindingArraySamplerElementsPerShaderStage */ WGPU_LIMIT_U32_UNDEFINED, \
    /* maxMultiviewViewCount */ WGPU_LIMIT_U32_UNDEFINED, \
})

/// Extends `WGPUPrimitiveState`. Each value but the default needs a feature.
typedef struct WGPUPrimitiveStateExtras {
    WGPUChainedStruct chain;
    WGPUPolygonMode polygonMode;
    /// Shade every pixel that a triangle touches.
    WGPUBool conservative;
} WGPUPrimitiveStateExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_PRIMITIVE_STATE_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUPrimitiveStateExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_PrimitiveStateExtras }, \
    /* polygonMode */ WGPUPolygonMode_Fill, \
    /* conservative */ 0, \
})

/// Extends `WGPUQuerySetDescriptor` with the counters that each query reads.
typedef struct WGPUQuerySetDescriptorExtras {
    WGPUChainedStruct chain;
    const WGPUPipelineStatisticName *pipelineStatistics;
    size_t pipelineStatisticCount;
} WGPUQuerySetDescriptorExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_QUERY_SET_DESCRIPTOR_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUQuerySetDescriptorExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_QuerySetDescriptorExtras }, \
    /* pipelineStatistics */ NULL, \
    /* pipelineStatisticCount */ 0, \
})

/// The counts for one type of object.
typedef struct WGPURegistryReport {
    size_t numAllocated;
    /// How many the program holds a handle to.
    size_t numKeptFromUser;
    size_t numReleasedFromUser;
    /// The size of one, in bytes.
    size_t elementSize;
} WGPURegistryReport WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_REGISTRY_REPORT_INIT _wgpu_MAKE_INIT_STRUCT(WGPURegistryReport, { \
    /* numAllocated */ 0, \
    /* numKeptFromUser */ 0, \
    /* numReleasedFromUser */ 0, \
    /* elementSize */ 0, \
})

/// The counts for every type of object but surfaces.
typedef struct WGPUHubReport {
    WGPURegistryReport adapters;
    WGPURegistryReport devices;
    WGPURegistryReport queues;
    WGPURegistryReport pipelineLayouts;
    WGPURegistryReport shaderModules;
    WGPURegistryReport bindGroupLayouts;
    WGPURegistryReport bindGroups;
    WGPURegistryReport commandBuffers;
    WGPURegistryReport renderBundles;
    WGPURegistryReport renderPipelines;
    WGPURegistryReport computePipelines;
    WGPURegistryReport pipelineCaches;
    WGPURegistryReport querySets;
    WGPURegistryReport buffers;
    WGPURegistryReport textures;
    WGPURegistryReport textureViews;
    WGPURegistryReport samplers;
} WGPUHubReport WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_HUB_REPORT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUHubReport, { \
    /* adapters */ WGPU_REGISTRY_REPORT_INIT, \
    /* devices */ WGPU_REGISTRY_REPORT_INIT, \
    /* queues */ WGPU_REGISTRY_REPORT_INIT, \
    /* pipelineLayouts */ WGPU_REGISTRY_REPORT_INIT, \
    /* shaderModules */ WGPU_REGISTRY_REPORT_INIT, \
    /* bindGroupLayouts */ WGPU_REGISTRY_REPORT_INIT, \
    /* bindGroups */ WGPU_REGISTRY_REPORT_INIT, \
    /* commandBuffers */ WGPU_REGISTRY_REPORT_INIT, \
    /* renderBundles */ WGPU_REGISTRY_REPORT_INIT, \
    /* renderPipelines */ WGPU_REGISTRY_REPORT_INIT, \
    /* computePipelines */ WGPU_REGISTRY_REPORT_INIT, \
    /* pipelineCaches */ WGPU_REGISTRY_REPORT_INIT, \
    /* querySets */ WGPU_REGISTRY_REPORT_INIT, \
    /* buffers */ WGPU_REGISTRY_REPORT_INIT, \
    /* textures */ WGPU_REGISTRY_REPORT_INIT, \
    /* textureViews */ WGPU_REGISTRY_REPORT_INIT, \
    /* samplers */ WGPU_REGISTRY_REPORT_INIT, \
})

/// What `wgpuGenerateReport` fills in.
typedef struct WGPUGlobalReport {
    WGPURegistryReport surfaces;
    WGPUHubReport hub;
} WGPUGlobalReport WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_GLOBAL_REPORT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUGlobalReport, { \
    /* surfaces */ WGPU_REGISTRY_REPORT_INIT, \
    /* hub */ WGPU_HUB_REPORT_INIT, \
})

/// An Xlib `Display` and one of its screens.
typedef struct WGPUXlibDisplayHandle {
    void *display;
    int32_t screen;
} WGPUXlibDisplayHandle WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_XLIB_DISPLAY_HANDLE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUXlibDisplayHandle, { \
    /* display */ NULL, \
    /* screen */ 0, \
})

/// An `xcb_connection_t` and one of its screens.
typedef struct WGPUXcbDisplayHandle {
    void *connection;
    int32_t screen;
} WGPUXcbDisplayHandle WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_XCB_DISPLAY_HANDLE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUXcbDisplayHandle, { \
    /* connection */ NULL, \
    /* screen */ 0, \
})

/// A `wl_display`.
typedef struct WGPUWaylandDisplayHandle {
    void *display;
} WGPUWaylandDisplayHandle WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_WAYLAND_DISPLAY_HANDLE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUWaylandDisplayHandle, { \
    /* display */ NULL, \
})

/// A connection to one kind of window system.
typedef union WGPUNativeDisplayData {
    WGPUXlibDisplayHandle xlib;
    WGPUXcbDisplayHandle xcb;
    WGPUWaylandDisplayHandle wayland;
} WGPUNativeDisplayData WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_NATIVE_DISPLAY_DATA_INIT _wgpu_MAKE_INIT_STRUCT(WGPUNativeDisplayData, { \
    /* xlib */ WGPU_XLIB_DISPLAY_HANDLE_INIT, \
})

/// The window system to which an instance will present.
typedef struct WGPUNativeDisplayHandle {
    WGPUNativeDisplayHandleType type;
    WGPUNativeDisplayData data;
} WGPUNativeDisplayHandle WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_NATIVE_DISPLAY_HANDLE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUNativeDisplayHandle, { \
    /* type */ WGPUNativeDisplayHandleType_None, \
    /* data */ WGPU_NATIVE_DISPLAY_DATA_INIT, \
})

/// Which adapters `wgpuInstanceEnumerateAdapters` lists.
typedef struct WGPUInstanceEnumerateAdapterOptions {
    const WGPUChainedStruct *nextInChain;
    WGPUInstanceBackend backends;
} WGPUInstanceEnumerateAdapterOptions WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_INSTANCE_ENUMERATE_ADAPTER_OPTIONS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUInstanceEnumerateAdapterOptions, { \
    /* nextInChain */ NULL, \
    /* backends */ WGPUInstanceBackend_All, \
})

/// Extends `WGPUInstanceDescriptor` with a choice of backends and their options.
typedef struct WGPUInstanceExtras {
    WGPUChainedStruct chain;
    WGPUInstanceBackend backends;
    WGPUInstanceFlag flags;
    WGPUDx12Compiler dx12ShaderCompiler;
    WGPUGles3MinorVersion gles3MinorVersion;
    WGPUGLFenceBehaviour glFenceBehaviour;
    WGPUStringView dxcPath;
    WGPUDxcMaxShaderModel dxcMaxShaderModel;
    WGPUDx12SwapchainKind dx12PresentationSystem;
    const WGPU_NULLABLE uint8_t *budgetForDeviceCreation;
    const WGPU_NULLABLE uint8_t *budgetForDeviceLoss;
    WGPUNativeDisplayHandle displayHandle;
} WGPUInstanceExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_INSTANCE_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUInstanceExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_InstanceExtras }, \
    /* backends */ WGPUInstanceBackend_All, \
    /* flags */ WGPUInstanceFlag_Empty, \
    /* dx12ShaderCompiler */ WGPUDx12Compiler_Undefined, \
    /* gles3MinorVersion */ WGPUGles3MinorVersion_Automatic, \
    /* glFenceBehaviour */ WGPUGLFenceBehaviour_Normal, \
    /* dxcPath */ WGPU_STRING_VIEW_INIT, \
    /* dxcMaxShaderModel */ WGPUDxcMaxShaderModel_V6_0, \
    /* dx12PresentationSystem */ WGPUDx12SwapchainKind_Undefined, \
    /* budgetForDeviceCreation */ NULL, \
    /* budgetForDeviceLoss */ NULL, \
    /* displayHandle */ WGPU_NATIVE_DISPLAY_HANDLE_INIT, \
})

/// Extends `WGPUSurfaceConfiguration`.
typedef struct WGPUSurfaceConfigurationExtras {
    WGPUChainedStruct chain;
    /// How many frames may wait to be shown.
    uint32_t desiredMaximumFrameLatency;
} WGPUSurfaceConfigurationExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_CONFIGURATION_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceConfigurationExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_SurfaceConfigurationExtras }, \
    /* desiredMaximumFrameLatency */ 0, \
})

/// Extends `WGPUSurfaceDescriptor` with a WinUI panel.
typedef struct WGPUSurfaceSourceSwapChainPanel {
    WGPUChainedStruct chain;
    /// An `ISwapChainPanelNative`.
    void *panelNative;
} WGPUSurfaceSourceSwapChainPanel WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SURFACE_SOURCE_SWAP_CHAIN_PANEL_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSurfaceSourceSwapChainPanel, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_SurfaceSourceSwapChainPanel }, \
    /* panelNative */ NULL, \
})

/// The part of a texture that `wgpuCommandEncoderClearTexture` clears.
typedef struct WGPUImageSubresourceRange {
    WGPUTextureAspect aspect;
    uint32_t baseMipLevel;
    uint32_t mipLevelCount;
    uint32_t baseArrayLayer;
    uint32_t arrayLayerCount;
} WGPUImageSubresourceRange WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_IMAGE_SUBRESOURCE_RANGE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUImageSubresourceRange, { \
    /* aspect */ WGPUTextureAspect_Undefined, \
    /* baseMipLevel */ 0, \
    /* mipLevelCount */ WGPU_MIP_LEVEL_COUNT_UNDEFINED, \
    /* baseArrayLayer */ 0, \
    /* arrayLayerCount */ WGPU_ARRAY_LAYER_COUNT_UNDEFINED, \
})

/// Extends `WGPUSamplerDescriptor`.
typedef struct WGPUSamplerDescriptorExtras {
    WGPUChainedStruct chain;
    WGPUSamplerBorderColor samplerBorderColor;
} WGPUSamplerDescriptorExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SAMPLER_DESCRIPTOR_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUSamplerDescriptorExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_SamplerDescriptorExtras }, \
    /* samplerBorderColor */ WGPUSamplerBorderColor_Undefined, \
})

/// Extends `WGPUBindGroupLayoutEntry` to make the binding an array.
typedef struct WGPUBindGroupLayoutEntryExtras {
    WGPUChainedStruct chain;
    uint32_t count;
} WGPUBindGroupLayoutEntryExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_LAYOUT_ENTRY_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupLayoutEntryExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_BindGroupLayoutEntryExtras }, \
    /* count */ 0, \
})

/// Extends `WGPUBindGroupEntry` with the elements of a binding array.
typedef struct WGPUBindGroupEntryExtras {
    WGPUChainedStruct chain;
    const WGPUBuffer *buffers;
    size_t bufferCount;
    const WGPUSampler *samplers;
    size_t samplerCount;
    const WGPUTextureView *textureViews;
    size_t textureViewCount;
} WGPUBindGroupEntryExtras WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_BIND_GROUP_ENTRY_EXTRAS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUBindGroupEntryExtras, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_BindGroupEntryExtras }, \
    /* buffers */ NULL, \
    /* bufferCount */ 0, \
    /* samplers */ NULL, \
    /* samplerCount */ 0, \
    /* textureViews */ NULL, \
    /* textureViewCount */ 0, \
})

/// A macro of the GLSL preprocessor.
typedef struct WGPUShaderDefine {
    WGPUStringView name;
    WGPUStringView value;
} WGPUShaderDefine WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_DEFINE_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderDefine, { \
    /* name */ WGPU_STRING_VIEW_INIT, \
    /* value */ WGPU_STRING_VIEW_INIT, \
})

/// Options for `wgpuDeviceCreateShaderModuleSpirV`.
typedef struct WGPUShaderModuleDescriptorSpirV {
    WGPUStringView label;
    /// A count of 32-bit words.
    uint32_t sourceSize;
    const uint32_t *source;
} WGPUShaderModuleDescriptorSpirV WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_MODULE_DESCRIPTOR_SPIR_V_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderModuleDescriptorSpirV, { \
    /* label */ WGPU_STRING_VIEW_INIT, \
    /* sourceSize */ 0, \
    /* source */ NULL, \
})

/// Extends `WGPUShaderModuleDescriptor` with the GLSL of one stage.
typedef struct WGPUShaderSourceGLSL {
    WGPUChainedStruct chain;
    WGPUShaderStage stage;
    WGPUStringView code;
    uint32_t defineCount;
    const WGPUShaderDefine *defines;
} WGPUShaderSourceGLSL WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_SHADER_SOURCE_GLSL_INIT _wgpu_MAKE_INIT_STRUCT(WGPUShaderSourceGLSL, { \
    /* chain */ { NULL, (WGPUSType)WGPUSType_ShaderSourceGLSL }, \
    /* stage */ WGPUShaderStage_None, \
    /* code */ WGPU_STRING_VIEW_INIT, \
    /* defineCount */ 0, \
    /* defines */ NULL, \
})

/// Receives the log of the whole process, on any thread. The message lasts until the callback returns.
typedef void (*WGPULogCallback)(WGPULogLevel level, WGPUStringView message, void *userdata) WGPU_FUNCTION_ATTRIBUTE;

// ---- Functions ----

#ifdef __cplusplus
extern "C" {
#endif

// The type of each function, for use with wgpuGetProcAddress.
#ifndef WGPU_SKIP_PROCS

typedef void (*WGPUProcCommandEncoderClearTexture)(WGPUCommandEncoder commandEncoder, WGPUTexture texture, const WGPUImageSubresourceRange *range) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderBeginPipelineStatisticsQuery)(WGPUComputePassEncoder computePassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcComputePassEncoderEndPipelineStatisticsQuery)(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUShaderModule (*WGPUProcDeviceCreateShaderModuleSpirV)(WGPUDevice device, const WGPUShaderModuleDescriptorSpirV *descriptor) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUShaderModule (*WGPUProcDeviceCreateShaderModuleTrusted)(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor, WGPUShaderRuntimeChecks runtimeChecks) WGPU_FUNCTION_ATTRIBUTE;
typedef void *(*WGPUProcDeviceGetNativeMetalDevice)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcDevicePoll)(WGPUDevice device, WGPUBool wait, const WGPU_NULLABLE WGPUSubmissionIndex *submissionIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUBool (*WGPUProcDeviceStartGraphicsDebuggerCapture)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcDeviceStopGraphicsDebuggerCapture)(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcGenerateReport)(WGPUInstance instance, WGPUGlobalReport *report) WGPU_FUNCTION_ATTRIBUTE;
typedef uint32_t (*WGPUProcGetVersion)(void) WGPU_FUNCTION_ATTRIBUTE;
typedef size_t (*WGPUProcInstanceEnumerateAdapters)(WGPUInstance instance, const WGPU_NULLABLE WGPUInstanceEnumerateAdapterOptions *options, WGPUAdapter *adapters) WGPU_FUNCTION_ATTRIBUTE;
typedef void *(*WGPUProcQueueGetNativeMetalCommandQueue)(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;
typedef float (*WGPUProcQueueGetTimestampPeriod)(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;
typedef WGPUSubmissionIndex (*WGPUProcQueueSubmitForIndex)(WGPUQueue queue, size_t commandCount, const WGPUCommandBuffer *commands) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderBeginPipelineStatisticsQuery)(WGPURenderPassEncoder renderPassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderEndPipelineStatisticsQuery)(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderMultiDrawIndexedIndirect)(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, uint32_t count) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderMultiDrawIndexedIndirectCount)(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, WGPUBuffer countBuffer, uint64_t countBufferOffset, uint32_t maxCount) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderMultiDrawIndirect)(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, uint32_t count) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcRenderPassEncoderMultiDrawIndirectCount)(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, WGPUBuffer countBuffer, uint64_t countBufferOffset, uint32_t maxCount) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSetLogCallback)(WGPULogCallback callback, void *userdata) WGPU_FUNCTION_ATTRIBUTE;
typedef void (*WGPUProcSetLogLevel)(WGPULogLevel level) WGPU_FUNCTION_ATTRIBUTE;
typedef void *(*WGPUProcTextureGetNativeMetalTexture)(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

#endif  // WGPU_SKIP_PROCS

#ifndef WGPU_SKIP_DECLARATIONS

/// Fills subresources of a texture with zeros. A null range is the whole texture.
WGPU_EXPORT void wgpuCommandEncoderClearTexture(WGPUCommandEncoder commandEncoder, WGPUTexture texture, const WGPUImageSubresourceRange *range) WGPU_FUNCTION_ATTRIBUTE;

/// Starts counting into a query of a pipeline statistics set. One can be active at a time.
WGPU_EXPORT void wgpuComputePassEncoderBeginPipelineStatisticsQuery(WGPUComputePassEncoder computePassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Ends the active pipeline statistics query.
WGPU_EXPORT void wgpuComputePassEncoderEndPipelineStatisticsQuery(WGPUComputePassEncoder computePassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a shader module from SPIR-V, which the caller must release. The code is checked like any other.
WGPU_EXPORT WGPUShaderModule wgpuDeviceCreateShaderModuleSpirV(WGPUDevice device, const WGPUShaderModuleDescriptorSpirV *descriptor) WGPU_FUNCTION_ATTRIBUTE;

/// Creates a shader module with only these run-time checks, which the caller must release. Without them, a shader
/// that indexes out of bounds or never ends has undefined behaviour.
WGPU_EXPORT WGPUShaderModule wgpuDeviceCreateShaderModuleTrusted(WGPUDevice device, const WGPUShaderModuleDescriptor *descriptor, WGPUShaderRuntimeChecks runtimeChecks) WGPU_FUNCTION_ATTRIBUTE;

/// Lends the `MTLDevice`, or returns null on another backend.
WGPU_EXPORT void *wgpuDeviceGetNativeMetalDevice(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Runs the callbacks that are ready and whose mode allows it, and tells whether the queue is idle. With `wait`, it
/// first waits for the given submission, or for all so far.
WGPU_EXPORT WGPUBool wgpuDevicePoll(WGPUDevice device, WGPUBool wait, const WGPU_NULLABLE WGPUSubmissionIndex *submissionIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Asks an attached frame debugger to start a capture, and tells whether there is one.
WGPU_EXPORT WGPUBool wgpuDeviceStartGraphicsDebuggerCapture(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Ends a frame debugger's capture.
WGPU_EXPORT void wgpuDeviceStopGraphicsDebuggerCapture(WGPUDevice device) WGPU_FUNCTION_ATTRIBUTE;

/// Counts the references that the program holds to each kind of object, of this instance or any other.
WGPU_EXPORT void wgpuGenerateReport(WGPUInstance instance, WGPUGlobalReport *report) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the version of wgpu-native whose ABI this header has, a byte for each part: 29.0.1.1.
WGPU_EXPORT uint32_t wgpuGetVersion(void) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the number of adapters. Unless `adapters` is null, it gets that many, which the caller must release.
WGPU_EXPORT size_t wgpuInstanceEnumerateAdapters(WGPUInstance instance, const WGPU_NULLABLE WGPUInstanceEnumerateAdapterOptions *options, WGPUAdapter *adapters) WGPU_FUNCTION_ATTRIBUTE;

/// Lends the `MTLCommandQueue`, or returns null on another backend.
WGPU_EXPORT void *wgpuQueueGetNativeMetalCommandQueue(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;

/// Returns the nanoseconds in one unit of a resolved timestamp, which is always 1.
WGPU_EXPORT float wgpuQueueGetTimestampPeriod(WGPUQueue queue) WGPU_FUNCTION_ATTRIBUTE;

/// Submits as `wgpuQueueSubmit` does, and returns the number by which `wgpuDevicePoll` can wait for that.
WGPU_EXPORT WGPUSubmissionIndex wgpuQueueSubmitForIndex(WGPUQueue queue, size_t commandCount, const WGPUCommandBuffer *commands) WGPU_FUNCTION_ATTRIBUTE;

/// Starts counting into a query of a pipeline statistics set. One can be active at a time.
WGPU_EXPORT void wgpuRenderPassEncoderBeginPipelineStatisticsQuery(WGPURenderPassEncoder renderPassEncoder, WGPUQuerySet querySet, uint32_t queryIndex) WGPU_FUNCTION_ATTRIBUTE;

/// Ends the active pipeline statistics query.
WGPU_EXPORT void wgpuRenderPassEncoderEndPipelineStatisticsQuery(WGPURenderPassEncoder renderPassEncoder) WGPU_FUNCTION_ATTRIBUTE;

/// Makes `count` indexed indirect draws, whose arguments lie side by side.
WGPU_EXPORT void wgpuRenderPassEncoderMultiDrawIndexedIndirect(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, uint32_t count) WGPU_FUNCTION_ATTRIBUTE;

/// Makes as many indexed indirect draws as a 32-bit word in a buffer says, up to `maxCount`.
WGPU_EXPORT void wgpuRenderPassEncoderMultiDrawIndexedIndirectCount(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, WGPUBuffer countBuffer, uint64_t countBufferOffset, uint32_t maxCount) WGPU_FUNCTION_ATTRIBUTE;

/// Makes `count` indirect draws, whose arguments lie side by side.
WGPU_EXPORT void wgpuRenderPassEncoderMultiDrawIndirect(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, uint32_t count) WGPU_FUNCTION_ATTRIBUTE;

/// Makes as many indirect draws as a 32-bit word in a buffer says, up to `maxCount`.
WGPU_EXPORT void wgpuRenderPassEncoderMultiDrawIndirectCount(WGPURenderPassEncoder encoder, WGPUBuffer buffer, uint64_t offset, WGPUBuffer countBuffer, uint64_t countBufferOffset, uint32_t maxCount) WGPU_FUNCTION_ATTRIBUTE;

/// Sends the process's log to a callback in place of standard error. Null undoes that.
WGPU_EXPORT void wgpuSetLogCallback(WGPULogCallback callback, void *userdata) WGPU_FUNCTION_ATTRIBUTE;

/// Sets the least severe level that is logged.
WGPU_EXPORT void wgpuSetLogLevel(WGPULogLevel level) WGPU_FUNCTION_ATTRIBUTE;

/// Lends the `MTLTexture` until the texture is destroyed, or returns null on another backend and for a surface's.
WGPU_EXPORT void *wgpuTextureGetNativeMetalTexture(WGPUTexture texture) WGPU_FUNCTION_ATTRIBUTE;

#endif  // WGPU_SKIP_DECLARATIONS

#ifdef __cplusplus
}
#endif

#endif  // WGPU_H_
