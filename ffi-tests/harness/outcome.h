// Callbacks that record what they were given:
//
//     Outcome mapped = {0};
//     wait_for(wgpuBufferMapAsync(buffer, mode, 0, 4, on_map(&mapped, WAIT)));
#pragma once

#include <stdatomic.h>
#include <webgpu/webgpu.h>

#define WAIT WGPUCallbackMode_WaitAnyOnly
#define PROCESS WGPUCallbackMode_AllowProcessEvents
#define SPONTANEOUS WGPUCallbackMode_AllowSpontaneous

typedef struct {
    // Written last, so that another thread may read the rest once it is not zero.
    atomic_int calls;
    // The callback's status, or the reason for a lost device.
    uint32_t status;
    WGPUErrorType error;
    char message[2048];
    // The harness owns a delivered adapter, device or pipeline.
    void *object;
    size_t diagnostic_count;
    WGPUCompilationMessage *diagnostics;
} Outcome;

WGPUBufferMapCallbackInfo on_map(Outcome *outcome, WGPUCallbackMode mode);
WGPUCompilationInfoCallbackInfo on_compilation_info(Outcome *outcome, WGPUCallbackMode mode);
WGPUCreateComputePipelineAsyncCallbackInfo on_compute_pipeline(Outcome *outcome, WGPUCallbackMode mode);
WGPUCreateRenderPipelineAsyncCallbackInfo on_render_pipeline(Outcome *outcome, WGPUCallbackMode mode);
WGPUDeviceLostCallbackInfo on_lost(Outcome *outcome, WGPUCallbackMode mode);
WGPUPopErrorScopeCallbackInfo on_pop(Outcome *outcome, WGPUCallbackMode mode);
WGPUQueueWorkDoneCallbackInfo on_work_done(Outcome *outcome, WGPUCallbackMode mode);
WGPURequestAdapterCallbackInfo on_adapter(Outcome *outcome, WGPUCallbackMode mode);
WGPURequestDeviceCallbackInfo on_device(Outcome *outcome, WGPUCallbackMode mode);
WGPUUncapturedErrorCallbackInfo on_uncaptured(Outcome *outcome);

// A terminated copy of an output string.
const char *text_of(WGPUStringView view);
