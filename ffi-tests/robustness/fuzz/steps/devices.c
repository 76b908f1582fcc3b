// Instances, adapters, devices and surfaces.
#include "steps.h"

// The note of the main device.
static char main_device;

bool has(uint32_t feature) { return wgpuDeviceHasFeature(device, feature); }

static Object *instance_of(const Object *of_device) { return ancestor(of_device->parent, &type_WGPUInstance); }

static Object *new_instance(void) {
    WGPUInstanceFeatureName features[] = {WGPUInstanceFeatureName_ShaderSourceSPIRV,
                                          WGPUInstanceFeatureName_TimedWaitAny,
                                          WGPUInstanceFeatureName_MultipleDevicesPerAdapter};
    WGPUInstanceDescriptor descriptor = {
        .requiredFeatureCount = one_in(4) ? below(3) : 3,
        .requiredFeatures = features,
        .requiredLimits = one_in(2) ? &(WGPUInstanceLimits){0} : NULL,
    };
    return object_of(tryCreateInstance(&descriptor));
}

static Object *new_adapter(Object *from) {
    // The Null backend may stand beside the real one.
    WGPURequestAdapterOptions options = {.backendType = slip() ? WGPUBackendType_Null : WGPUBackendType_Undefined};
    Ticket *ticket = new_ticket("an adapter");
    expect(ticket, tryInstanceRequestAdapter(from->handle, &options, when_adapter(ticket)));
    return object_of(await(ticket));
}

static Object *new_device(Object *from) {
    if (!from->handle) return from;
    WGPUSupportedFeatures all = WGPU_SUPPORTED_FEATURES_INIT;
    wgpuAdapterGetFeatures(from->handle, &all);
    WGPUFeatureName *features = allocate(all.featureCount * sizeof *features);
    size_t count = 0;
    for (uint32_t i = 0, percent = ONE_OF(uint32_t, 0, 50, 100, 100); i < all.featureCount; i++) {
        if (below(100) < percent) features[count++] = all.features[i];
    }
    wgpuSupportedFeaturesFreeMembers(all);
    WGPULimits required = WGPU_LIMITS_INIT;
    if (one_in(3)) wgpuAdapterGetLimits(from->handle, &required);

    Ticket *request = new_ticket("a device"), *lost = new_ticket("a lost device");
    WGPUDeviceDescriptor descriptor = {
        .requiredFeatureCount = count,
        .requiredFeatures = features,
        .requiredLimits = &required,
        .deviceLostCallbackInfo = when_lost(lost),
        .uncapturedErrorCallbackInfo = when_uncaptured(),
    };
    // Such a device has no lost callback when it is released.
    bool native = one_in(8);
    if (native) descriptor.nextInChain = default_of(&type_WGPUDeviceExtras);
    if (one_in(8)) return object_of(tryAdapterCreateDevice(from->handle, &descriptor));
    unsigned before = mutations;
    expect(request, tryAdapterRequestDevice(from->handle, &descriptor, when_device(request)));
    if (mutations == before && !native) expect_with(lost, request);
    return object_of(await(request));
}

static bool is_usable(const Object *object, const void *note) {
    return instance_of(object)->handle && (!note || object->note == note);
}

static void use(Object *chosen) {
    owner = chosen;
    instance = instance_of(owner)->handle;
    device = owner->handle;
    Object *held = find_object(&type_WGPUQueue, owner, NULL, NULL);
    queue = held ? held->handle : tryDeviceGetQueue(device);
    limits = WGPU_LIMITS_INIT;
    wgpuDeviceGetLimits(device, &limits);
}

void use_main_device(void) {
    Object *chosen = find_object(&type_WGPUDevice, NULL, is_usable, &main_device);
    if (!chosen) chosen = new_device(new_adapter(new_instance()));
    if (!chosen->handle) found("there is no device to test", "");
    chosen->note = &main_device;
    use(chosen);
}

void use_any_device(void) { use(find_object(&type_WGPUDevice, NULL, is_usable, NULL)); }

void step_open_device(void) {
    if (one_in(2) && owner->parent->handle) {
        new_device(owner->parent);
    } else {
        new_device(new_adapter(one_in(2) ? instance_of(owner) : new_instance()));
    }
}

// The calls with outputs, which a blind call cannot make.
void step_ask(void) {
    WGPUAdapter of_device = owner->parent->handle;
    WGPUSupportedFeatures features = WGPU_SUPPORTED_FEATURES_INIT;
    one_in(2) ? tryAdapterGetFeatures(of_device, &features) : tryDeviceGetFeatures(device, &features);
    wgpuSupportedFeaturesFreeMembers(features);
    WGPUAdapterInfo info = WGPU_ADAPTER_INFO_INIT;
    one_in(2) ? tryAdapterGetInfo(of_device, &info) : tryDeviceGetAdapterInfo(device, &info);
    wgpuAdapterInfoFreeMembers(info);
    WGPULimits asked = WGPU_LIMITS_INIT;
    one_in(2) ? tryAdapterGetLimits(of_device, &asked) : tryDeviceGetLimits(device, &asked);
    WGPUSupportedWGSLLanguageFeatures language = WGPU_SUPPORTED_WGSL_LANGUAGE_FEATURES_INIT;
    tryInstanceGetWGSLLanguageFeatures(instance, &language);
    wgpuSupportedWGSLLanguageFeaturesFreeMembers(language);
    WGPUSupportedInstanceFeatures offered = WGPU_SUPPORTED_INSTANCE_FEATURES_INIT;
    tryGetInstanceFeatures(&offered);
    wgpuSupportedInstanceFeaturesFreeMembers(offered);
    tryGetInstanceLimits(&WGPU_INSTANCE_LIMITS_INIT);
    tryGenerateReport(instance, &WGPU_GLOBAL_REPORT_INIT);
    if (!real_driver) return;
    WGPUAdapter adapters[64] = {0};
    tryInstanceEnumerateAdapters(instance, NULL, adapters);
    for (WGPUAdapter *each = adapters; *each; each++) adopt(&type_WGPUAdapter, *each, last_receiver);
}

// The calls between a push and its pop are ones whose results no later step relies on.
void step_error_scope(void) {
    uint32_t depth = below(3);
    for (uint32_t i = 0; i < depth; i++) tryDevicePushErrorScope(device, any_value(&type_WGPUErrorFilter));
    step_copy_buffer();
    // One more pop than there were pushes, and a blind call may have pushed as well.
    for (uint32_t i = 0; i <= depth; i++) {
        Ticket *ticket = new_ticket("an error scope");
        expect(ticket, tryDevicePopErrorScope(device, when_popped(ticket)));
    }
}

// The Null backend has no windows, so these calls all fail. Real ones are for the tests in surface/.
void step_surface(void) {
    Object *held = find_object(&type_WGPUSurface, NULL, NULL, NULL);
    WGPUSurfaceSourceXlibWindow window = {{NULL, WGPUSType_SurfaceSourceXlibWindow}, sink_data, 1};
    WGPUSurfaceDescriptor descriptor = {.nextInChain = &window.chain};
    WGPUSurface surface = held && !one_in(4) ? held->handle : tryInstanceCreateSurface(instance, &descriptor);
    if (!surface) return;
    WGPUSurfaceCapabilities offered = WGPU_SURFACE_CAPABILITIES_INIT;
    trySurfaceGetCapabilities(surface, owner->parent->handle, &offered);
    wgpuSurfaceCapabilitiesFreeMembers(offered);
    trySurfaceConfigure(surface,
                        &(WGPUSurfaceConfiguration){NULL, device, any_color_format(), WGPUTextureUsage_RenderAttachment,
                                                    .width = 8, .height = 8});
    trySurfaceGetCurrentTexture(surface, &WGPU_SURFACE_TEXTURE_INIT);
    trySurfacePresent(surface);
}
