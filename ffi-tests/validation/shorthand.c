#include "shorthand.h"

void use_features(size_t count, const WGPUFeatureName *features) {
    Outcome found = request_adapter(&(WGPURequestAdapterOptions){.backendType = WGPUBackendType_Null});
    if (!found.object) FAIL("no Null adapter: %s", found.message);
    adapter = found.object;
    use_device(open_device((WGPUDeviceDescriptor){.requiredFeatureCount = count, .requiredFeatures = features}));
}

const char *program_wgsl(const char *declarations, const char *body) {
    return formatted("%s %s fn work() { %s } %s", declarations, COVER_WGSL, body,
                     WGSL(@compute @workgroup_size(1) fn main() { work(); }
                          @fragment fn shade() -> @location(0) vec4f { work(); return vec4f(0, 1, 0, 1); }));
}

void record_render_pass(WGPUCommandEncoder encoder, const WGPURenderPassDescriptor *descriptor) {
    wgpuRenderPassEncoderEnd(OWN(wgpuCommandEncoderBeginRenderPass(encoder, descriptor)));
}

void record_compute_pass(WGPUCommandEncoder encoder, const WGPUComputePassDescriptor *descriptor) {
    wgpuComputePassEncoderEnd(OWN(wgpuCommandEncoderBeginComputePass(encoder, descriptor)));
}

WGPURenderBundleEncoder make_bundle_encoder(WGPURenderBundleEncoderDescriptor descriptor) {
    if (!descriptor.sampleCount) descriptor.sampleCount = 1;
    return OWN(wgpuDeviceCreateRenderBundleEncoder(device, &descriptor));
}

WGPUBuffer make_bindable(uint64_t size) { return make_buffer(BUFFER_USE(Uniform) | BUFFER_USE(Storage), size); }
