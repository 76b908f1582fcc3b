// Null in place of a handle or a pointer. Null members of descriptors are in arguments.c.
#include <string.h>
#include <webgpu/wgpu.h>

#include "pass.h"

static const char *const FUNCTIONS[] = {
#include "function_names.h"
};
static bool called[COUNT(FUNCTIONS)];

static void note_call(const char *name) {
    in_case("%s", name);
    for (size_t i = 0; i < COUNT(FUNCTIONS); i++) called[i] |= strcmp(FUNCTIONS[i], name) == 0;
}

#define REFUSED(Name, ...)                         \
    note_call("wgpu" #Name);                       \
    EXPECT_LOG("argument/null", __VA_ARGS__);      \
    CHECK_CONTAINS(last_log(), "wgpu" #Name "\n");
// By what the function returns. The arguments include the first.
#define VOID(Name, ...) REFUSED(Name, wgpu##Name(__VA_ARGS__))
#define ZERO(Name, ...) REFUSED(Name, CHECK(!wgpu##Name(__VA_ARGS__)))
#define GIVES(value, Name, ...) REFUSED(Name, CHECK_EQ(wgpu##Name(__VA_ARGS__), value))
#define STATUS(Name, ...) GIVES(WGPUStatus_Error, Name, __VA_ARGS__)
#define FUTURE(Name, ...) REFUSED(Name, CHECK_EQ(wgpu##Name(__VA_ARGS__).id, 0))
// Null is no error here.
#define QUIET(Name, ...)         \
    note_call("wgpu" #Name);     \
    EXPECT_LOG(OK, __VA_ARGS__);

#define TEXT STR("text")
#define COUNTED(Type) QUIET(Type##AddRef, wgpu##Type##AddRef(NULL)) QUIET(Type##Release, wgpu##Type##Release(NULL))
#define LABELLED(Type) VOID(Type##SetLabel, NULL, TEXT)
#define FREED(Type) QUIET(Type##FreeMembers, wgpu##Type##FreeMembers((WGPU##Type){0}))
#define DEBUGGING(Type) \
    VOID(Type##InsertDebugMarker, NULL, TEXT) VOID(Type##PushDebugGroup, NULL, TEXT) VOID(Type##PopDebugGroup, NULL)
#define BINDING(Type)                                                                                    \
    DEBUGGING(Type) VOID(Type##SetBindGroup, NULL, 0, NULL, 0, NULL) VOID(Type##SetPipeline, NULL, NULL) \
    VOID(Type##SetImmediates, NULL, 0, NULL, 0)
#define DRAWS(Type)                                                                               \
    BINDING(Type) VOID(Type##Draw, NULL, 1, 1, 0, 0) VOID(Type##DrawIndexed, NULL, 1, 1, 0, 0, 0) \
    VOID(Type##DrawIndirect, NULL, NULL, 0) VOID(Type##DrawIndexedIndirect, NULL, NULL, 0)        \
    VOID(Type##SetIndexBuffer, NULL, NULL, WGPUIndexFormat_Uint16, 0, 0)                          \
    VOID(Type##SetVertexBuffer, NULL, 0, NULL, 0, 0)
#define PASS_QUERIES(Type)                                                                            \
    VOID(Type##WriteTimestamp, NULL, NULL, 0) VOID(Type##BeginPipelineStatisticsQuery, NULL, NULL, 0) \
    VOID(Type##EndPipelineStatisticsQuery, NULL)
#define LISTS(Kind)                                          \
    VOID(RenderPassEncoderMultiDraw##Kind, NULL, NULL, 0, 1) \
    VOID(RenderPassEncoderMultiDraw##Kind##Count, NULL, NULL, 0, NULL, 0, 1)
#define CREATED(Type) ZERO(DeviceCreate##Type, NULL, &(WGPU##Type##Descriptor){0})

// clang-format off
static void call_setup_functions(Outcome *outcome) {
    QUIET(CreateInstance, CHECK(OWN(wgpuCreateInstance(NULL))))
    QUIET(GetProcAddress, CHECK(!wgpuGetProcAddress(WGPU_STRING_VIEW_INIT)))
    QUIET(HasInstanceFeature, CHECK(!wgpuHasInstanceFeature(0)))
    VOID(GetInstanceFeatures, NULL) STATUS(GetInstanceLimits, NULL)
    FREED(AdapterInfo) FREED(SupportedFeatures) FREED(SupportedInstanceFeatures) FREED(SupportedWGSLLanguageFeatures)
    FREED(SurfaceCapabilities)

    ZERO(InstanceCreateSurface, NULL, &WGPU_SURFACE_DESCRIPTOR_INIT) VOID(InstanceProcessEvents, NULL)
    VOID(InstanceGetWGSLLanguageFeatures, NULL, &WGPU_SUPPORTED_WGSL_LANGUAGE_FEATURES_INIT)
    ZERO(InstanceHasWGSLLanguageFeature, NULL, WGPUWGSLLanguageFeatureName_PointerCompositeAccess)
    FUTURE(InstanceRequestAdapter, NULL, NULL, on_adapter(outcome, SPONTANEOUS))
    GIVES(WGPUWaitStatus_Error, InstanceWaitAny, NULL, 0, NULL, 0)

    VOID(AdapterGetFeatures, NULL, &WGPU_SUPPORTED_FEATURES_INIT) STATUS(AdapterGetInfo, NULL, &WGPU_ADAPTER_INFO_INIT)
    STATUS(AdapterGetLimits, NULL, &limits) ZERO(AdapterHasFeature, NULL, FEATURE(CoreFeaturesAndLimits))
    FUTURE(AdapterRequestDevice, NULL, NULL, on_device(outcome, SPONTANEOUS))

    VOID(SurfaceConfigure, NULL, &WGPU_SURFACE_CONFIGURATION_INIT) VOID(SurfaceUnconfigure, NULL)
    STATUS(SurfaceGetCapabilities, NULL, adapter, &WGPU_SURFACE_CAPABILITIES_INIT) STATUS(SurfacePresent, NULL)
    VOID(SurfaceGetCurrentTexture, NULL, &WGPU_SURFACE_TEXTURE_INIT) LABELLED(Surface)
}

static void call_device_functions(Outcome *outcome) {
    CREATED(BindGroup) CREATED(BindGroupLayout) CREATED(Buffer) CREATED(CommandEncoder) CREATED(ComputePipeline)
    CREATED(PipelineLayout) CREATED(QuerySet) CREATED(RenderBundleEncoder) CREATED(RenderPipeline) CREATED(Sampler)
    CREATED(ShaderModule) CREATED(Texture)
    FUTURE(DeviceCreateComputePipelineAsync, NULL, COMPUTE_OF(IDLE_WGSL), on_compute_pipeline(outcome, SPONTANEOUS))
    FUTURE(DeviceCreateRenderPipelineAsync, NULL, RENDER_OF(IDLE_WGSL), on_render_pipeline(outcome, SPONTANEOUS))
    VOID(DeviceDestroy, NULL) STATUS(DeviceGetAdapterInfo, NULL, &WGPU_ADAPTER_INFO_INIT) ZERO(DeviceGetQueue, NULL)
    VOID(DeviceGetFeatures, NULL, &WGPU_SUPPORTED_FEATURES_INIT) STATUS(DeviceGetLimits, NULL, &limits)
    FUTURE(DeviceGetLostFuture, NULL) ZERO(DeviceHasFeature, NULL, FEATURE(CoreFeaturesAndLimits)) LABELLED(Device)
    VOID(DevicePushErrorScope, NULL, WGPUErrorFilter_Validation)
    FUTURE(DevicePopErrorScope, NULL, on_pop(outcome, SPONTANEOUS))

    FUTURE(QueueOnSubmittedWorkDone, NULL, on_work_done(outcome, SPONTANEOUS)) VOID(QueueSubmit, NULL, 0, NULL)
    VOID(QueueWriteBuffer, NULL, NULL, 0, NULL, 0) VOID(QueueWriteTexture, NULL, NULL, NULL, 0, NULL, NULL)
    LABELLED(Queue)
}

static void call_object_functions(Outcome *outcome) {
    VOID(BufferDestroy, NULL) ZERO(BufferGetConstMappedRange, NULL, 0, 4) ZERO(BufferGetMappedRange, NULL, 0, 4)
    GIVES(WGPUBufferMapState_Unmapped, BufferGetMapState, NULL) ZERO(BufferGetSize, NULL) ZERO(BufferGetUsage, NULL)
    FUTURE(BufferMapAsync, NULL, WGPUMapMode_Read, 0, 4, on_map(outcome, SPONTANEOUS)) VOID(BufferUnmap, NULL)
    STATUS(BufferReadMappedRange, NULL, 0, scratch(4), 4) STATUS(BufferWriteMappedRange, NULL, 0, "abc", 4)

    ZERO(TextureCreateView, NULL, NULL) VOID(TextureDestroy, NULL) ZERO(TextureGetDepthOrArrayLayers, NULL)
    ZERO(TextureGetDimension, NULL) ZERO(TextureGetFormat, NULL) ZERO(TextureGetHeight, NULL)
    ZERO(TextureGetMipLevelCount, NULL) ZERO(TextureGetSampleCount, NULL) ZERO(TextureGetUsage, NULL)
    ZERO(TextureGetTextureBindingViewDimension, NULL) ZERO(TextureGetWidth, NULL)

    VOID(QuerySetDestroy, NULL) ZERO(QuerySetGetCount, NULL) VOID(QuerySetGetType, NULL)
    FUTURE(ShaderModuleGetCompilationInfo, NULL, on_compilation_info(outcome, SPONTANEOUS))
    ZERO(ComputePipelineGetBindGroupLayout, NULL, 0) ZERO(RenderPipelineGetBindGroupLayout, NULL, 0)

    LABELLED(BindGroup) LABELLED(BindGroupLayout) LABELLED(Buffer) LABELLED(CommandBuffer) LABELLED(ComputePipeline)
    LABELLED(PipelineLayout) LABELLED(QuerySet) LABELLED(RenderBundle) LABELLED(RenderPipeline) LABELLED(Sampler)
    LABELLED(ShaderModule) LABELLED(Texture) LABELLED(TextureView) LABELLED(ExternalTexture)
    HANDLE_TYPES(COUNTED)
}

static void call_encoder_functions(void) {
    DEBUGGING(CommandEncoder) LABELLED(CommandEncoder) ZERO(CommandEncoderFinish, NULL, NULL)
    ZERO(CommandEncoderBeginComputePass, NULL, NULL) ZERO(CommandEncoderBeginRenderPass, NULL, PASS_OF(ONE_COLOR))
    VOID(CommandEncoderClearBuffer, NULL, NULL, 0, 0) VOID(CommandEncoderCopyBufferToBuffer, NULL, NULL, 0, NULL, 0, 0)
    VOID(CommandEncoderCopyBufferToTexture, NULL, NULL, NULL, NULL)
    VOID(CommandEncoderCopyTextureToBuffer, NULL, NULL, NULL, NULL)
    VOID(CommandEncoderCopyTextureToTexture, NULL, NULL, NULL, NULL)
    VOID(CommandEncoderResolveQuerySet, NULL, NULL, 0, 0, NULL, 0) VOID(CommandEncoderWriteTimestamp, NULL, NULL, 0)

    BINDING(ComputePassEncoder) LABELLED(ComputePassEncoder) VOID(ComputePassEncoderEnd, NULL)
    VOID(ComputePassEncoderDispatchWorkgroups, NULL, 1, 1, 1)
    VOID(ComputePassEncoderDispatchWorkgroupsIndirect, NULL, NULL, 0)

    DRAWS(RenderBundleEncoder) LABELLED(RenderBundleEncoder) ZERO(RenderBundleEncoderFinish, NULL, NULL)

    DRAWS(RenderPassEncoder) LABELLED(RenderPassEncoder) VOID(RenderPassEncoderEnd, NULL)
    VOID(RenderPassEncoderBeginOcclusionQuery, NULL, 0) VOID(RenderPassEncoderEndOcclusionQuery, NULL)
    VOID(RenderPassEncoderExecuteBundles, NULL, 0, NULL) VOID(RenderPassEncoderSetBlendConstant, NULL, &WGPU_COLOR_INIT)
    VOID(RenderPassEncoderSetScissorRect, NULL, 0, 0, 1, 1) VOID(RenderPassEncoderSetStencilReference, NULL, 0)
    VOID(RenderPassEncoderSetViewport, NULL, 0, 0, 1, 1, 0, 1)
}

static void call_extension_functions(void) {
    ZERO(AdapterCreateDevice, NULL, NULL) ZERO(AdapterGetInstance, NULL) ZERO(DeviceGetAdapter, NULL)
    VOID(DeviceSetLoggingCallback, NULL, (WGPULoggingCallbackInfo){0}) VOID(DeviceTick, NULL)
    CREATED(ExternalTexture) VOID(ExternalTextureDestroy, NULL) VOID(ExternalTextureExpire, NULL)
    VOID(ExternalTextureRefresh, NULL) VOID(CommandEncoderWriteBuffer, NULL, NULL, 0, NULL, 0)
    VOID(DeviceInjectError, NULL, 0, TEXT) VOID(DeviceForceLoss, NULL, 0, TEXT)
    VOID(CommandEncoderInjectValidationError, NULL, TEXT) ZERO(DeviceCreateErrorBuffer, NULL, NULL)
    ZERO(DeviceCreateErrorComputePipeline, NULL, TEXT) ZERO(DeviceCreateErrorRenderPipeline, NULL, TEXT)
    ZERO(DeviceCreateErrorExternalTexture, NULL) ZERO(DeviceCreateErrorShaderModule, NULL, NULL, TEXT)
    ZERO(DeviceCreateErrorTexture, NULL, NULL) ZERO(TextureCreateErrorView, NULL, NULL)

    QUIET(GetVersion, wgpuGetVersion()) QUIET(SetLogCallback, wgpuSetLogCallback(NULL, NULL))
    QUIET(SetLogLevel, wgpuSetLogLevel(WGPULogLevel_Warn)) VOID(GenerateReport, NULL, NULL)
    ZERO(InstanceEnumerateAdapters, NULL, NULL, NULL) ZERO(QueueSubmitForIndex, NULL, 0, NULL)
    ZERO(QueueGetTimestampPeriod, NULL) ZERO(DevicePoll, NULL, true, NULL)
    ZERO(DeviceCreateShaderModuleSpirV, NULL, NULL) ZERO(DeviceCreateShaderModuleTrusted, NULL, NULL, 0)
    ZERO(DeviceStartGraphicsDebuggerCapture, NULL) VOID(DeviceStopGraphicsDebuggerCapture, NULL)
    ZERO(DeviceGetNativeMetalDevice, NULL) ZERO(QueueGetNativeMetalCommandQueue, NULL)
    ZERO(TextureGetNativeMetalTexture, NULL) VOID(CommandEncoderClearTexture, NULL, NULL, NULL)
    PASS_QUERIES(ComputePassEncoder) PASS_QUERIES(RenderPassEncoder) LISTS(Indirect) LISTS(IndexedIndirect)
}
// clang-format on

TEST(every_function_survives_a_null_first_argument) {
    Outcome outcome = {0};
    call_setup_functions(&outcome);
    call_extension_functions();
    call_device_functions(&outcome);
    call_object_functions(&outcome);
    call_encoder_functions();
    CHECK_EQ(outcome.calls, 0);
    for (size_t i = 0; i < COUNT(FUNCTIONS); i++) {
        in_case("%s", FUNCTIONS[i]);
        CHECK(called[i]);
    }
}

TEST(outputs) {
    STATUS(AdapterGetInfo, adapter, NULL)
    STATUS(AdapterGetLimits, adapter, NULL)
    VOID(AdapterGetFeatures, adapter, NULL)
    STATUS(DeviceGetAdapterInfo, device, NULL)
    STATUS(DeviceGetLimits, device, NULL)
    VOID(DeviceGetFeatures, device, NULL)
    VOID(InstanceGetWGSLLanguageFeatures, instance, NULL)
    GIVES(WGPUWaitStatus_Error, InstanceWaitAny, instance, 1, NULL, 0)
    WGPUBuffer buffer = make_mapped(BUFFER_USE(Vertex), 4);
    STATUS(BufferReadMappedRange, buffer, 0, NULL, 4)
    STATUS(BufferWriteMappedRange, buffer, 0, NULL, 4)

    WGPUSurface surface;
    REFUSED(InstanceCreateSurface, CHECK(surface = OWN(wgpuInstanceCreateSurface(instance, NULL))))
    VOID(SurfaceConfigure, surface, NULL)
    VOID(SurfaceConfigure, surface, &WGPU_SURFACE_CONFIGURATION_INIT)
    STATUS(SurfaceGetCapabilities, surface, NULL, &WGPU_SURFACE_CAPABILITIES_INIT)
    VOID(SurfaceGetCurrentTexture, surface, NULL)
}

TEST(descriptors) {
#define WITHOUT_DESCRIPTOR(verdict, Type) EXPECT(verdict, CHECK(OWN(wgpuDeviceCreate##Type(device, NULL))))
    WITHOUT_DESCRIPTOR(OK, CommandEncoder);
    WITHOUT_DESCRIPTOR(OK, Sampler);
    WITHOUT_DESCRIPTOR("argument/null", BindGroup);
    WITHOUT_DESCRIPTOR("argument/null", BindGroupLayout);
    WITHOUT_DESCRIPTOR("argument/null", Buffer);
    WITHOUT_DESCRIPTOR("argument/null", PipelineLayout);
    WITHOUT_DESCRIPTOR("argument/null", QuerySet);
    WITHOUT_DESCRIPTOR("argument/null", RenderBundleEncoder);
    WITHOUT_DESCRIPTOR("argument/null", ShaderModule);
    WITHOUT_DESCRIPTOR("argument/null", Texture);
    EXPECT_COMPUTE("argument/null", NULL);
    EXPECT_RENDER("argument/null", NULL);
    ENCODE("argument/null", record_render_pass(encoder, NULL));
}

TEST(arguments_of_the_queue) {
    EXPECT("argument/null", wgpuQueueSubmit(queue, 1, NULL));
    EXPECT("argument/null", wgpuQueueSubmit(queue, ARRAY(WGPUCommandBuffer, finish(begin_commands()), NULL)));
    EXPECT("argument/null", wgpuQueueWriteBuffer(queue, NULL, 0, "abc", 4));
    EXPECT("argument/null", wgpuQueueWriteBuffer(queue, make_storage(4), 0, NULL, 4));
    EXPECT(OK, wgpuQueueWriteBuffer(queue, make_storage(4), 0, NULL, 0));
}

// The value, unless it is the one whose turn it is to be null.
#define OR_NULL(position, ...) (missing == (position) ? NULL : (__VA_ARGS__))

TEST(arguments_of_texture_copies) {
    // The last round leaves nothing out.
    for (int missing = 0; missing <= 5; missing++) {
        in_case("%d", missing);
        const char *verdict = missing < 5 ? "argument/null" : OK;
        WGPUTexelCopyTextureInfo *texels = OR_NULL(0, TEXELS(OR_NULL(1, TEXTURE(0))));
        WGPUTexelCopyTextureInfo *other = OR_NULL(2, TEXELS(OR_NULL(3, TEXTURE(0))));
        WGPUTexelCopyBufferLayout layout = WGPU_TEXEL_COPY_BUFFER_LAYOUT_INIT;
        WGPUTexelCopyBufferInfo *data = OR_NULL(2, &(WGPUTexelCopyBufferInfo){layout, OR_NULL(3, make_storage(4))});
        WGPUExtent3D *size = OR_NULL(4, EXTENT(1, 1, 1));
        ENCODE(verdict, wgpuCommandEncoderCopyBufferToTexture(encoder, data, texels, size));
        ENCODE(verdict, wgpuCommandEncoderCopyTextureToBuffer(encoder, texels, data, size));
        ENCODE(verdict, wgpuCommandEncoderCopyTextureToTexture(encoder, texels, other, size));
        EXPECT(verdict, wgpuQueueWriteTexture(queue, texels, OR_NULL(2, "abc"), 4, OR_NULL(3, &layout), size));
    }
}

TEST(arguments_of_other_commands) {
    WGPUBuffer buffer = make_buffer_with(BUFFER_USE(QueryResolve), NULL, 8);
    WGPUQuerySet set = make_query_set(WGPUQueryType_Occlusion, 1);
    Program program = make_program(NULL, "", "");
    ENCODE("argument/null", wgpuCommandEncoderClearBuffer(encoder, NULL, 0, 4));
    ENCODE("argument/null", wgpuCommandEncoderCopyBufferToBuffer(encoder, NULL, 0, buffer, 0, 4));
    ENCODE("argument/null", wgpuCommandEncoderCopyBufferToBuffer(encoder, buffer, 0, NULL, 0, 4));
    ENCODE("argument/null", wgpuCommandEncoderResolveQuerySet(encoder, NULL, 0, 1, buffer, 0));
    ENCODE("argument/null", wgpuCommandEncoderResolveQuerySet(encoder, set, 0, 1, NULL, 0));
    ENCODE("argument/null", wgpuCommandEncoderWriteTimestamp(encoder, NULL, 0));
    IN_ANY_PASS("argument/null", set_program((Program){0}));
    IN_ANY_PASS("argument/null",
                ANY_PASS(SetBindGroup, 0, GROUP(SLOT(STORAGE, DYNAMIC), {.buffer = make_storage(4)}), 1, NULL));
    IN_ANY_PASS("argument/null", ANY_PASS(SetImmediates, 0, NULL, 4));
    IN_ANY_PASS(OK, ANY_PASS(SetImmediates, 0, NULL, 0); ANY_PASS(InsertDebugMarker, WGPU_STRING_VIEW_INIT));
    IN_COMPUTE("argument/null", set_program(program);
               wgpuComputePassEncoderDispatchWorkgroupsIndirect(pass.compute, NULL, 0));
    IN_DRAWING("argument/null", DRAWING(SetIndexBuffer, NULL, WGPUIndexFormat_Uint16, 0, 0));
    IN_DRAWING("argument/null", set_program(program); DRAWING(DrawIndirect, NULL, 0));
    IN_DRAWING("argument/null", set_program(program); DRAWING(DrawIndexedIndirect, NULL, 0));
    IN_RENDER("argument/null", execute(NULL));
    IN_RENDER("argument/null", wgpuRenderPassEncoderExecuteBundles(pass.render, 1, NULL));
    IN_RENDER("argument/null", wgpuRenderPassEncoderSetBlendConstant(pass.render, NULL));
}
