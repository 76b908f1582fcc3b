#include "probes.h"

#include "commands.h"
#include "own.h"
#include "readback.h"

WGPUBuffer run_workgroup(WGPUComputePipeline pipeline, size_t words) {
    WGPUBuffer out = make_storage(4 * words);
    dispatch(pipeline, GROUP(LAYOUT_OF(pipeline, 0), {.buffer = out}), 1);
    return out;
}

void check_device_works(void) { CHECK_BUFFER(run_workgroup(COMPUTE(INCREMENT_WGSL), 2), 1, 0); }

WGPUBuffer probe_texture(WGPUTextureView view, WGPUSampler sampler, const char *declarations,
                         const char *body, size_t words) {
    WGPUComputePipeline pipeline = COMPUTE(formatted(
        "%s @group(0) @binding(1) %s @compute @workgroup_size(1) fn main() { %s }", OUT_WGSL, declarations, body));
    WGPUBuffer out = make_storage(4 * words);
    WGPUBindGroupEntry entries[] = {{.buffer = out}, {.textureView = view}, {.sampler = sampler}};
    dispatch(pipeline, make_group(LAYOUT_OF(pipeline, 0), sampler ? 3 : 2, entries), 1);
    return out;
}
