#include "outcome.h"

#include <stdio.h>
#include <string.h>

#include "check.h"
#include "own.h"

const char *text_of(WGPUStringView view) {
    if (view.length == WGPU_STRLEN) FAIL("an output string must have an explicit length");
    char *text = scratch(view.length + 1);
    return view.length ? memcpy(text, view.data, view.length) : text;
}

static void record(Outcome *outcome, uint32_t status, WGPUStringView message, void *object) {
    outcome->status = status;
    outcome->object = object;
    snprintf(outcome->message, sizeof outcome->message, "%s", text_of(message));
    outcome->calls++;
}

#define USERDATA void *outcome, __attribute__((unused)) void *unused

static void map(WGPUMapAsyncStatus status, WGPUStringView message, USERDATA) {
    record(outcome, status, message, NULL);
}

static void compilation_info(WGPUCompilationInfoRequestStatus status, const WGPUCompilationInfo *info,
                             USERDATA) {
    Outcome *out = outcome;
    out->diagnostic_count = info ? info->messageCount : 0;
    out->diagnostics = scratch(out->diagnostic_count * sizeof *out->diagnostics);
    for (size_t i = 0; i < out->diagnostic_count; i++) {
        out->diagnostics[i] = info->messages[i];
        out->diagnostics[i].nextInChain = NULL;
        out->diagnostics[i].message.data = text_of(info->messages[i].message);
    }
    record(out, status, (WGPUStringView){0}, NULL);
}

static void compute_pipeline(WGPUCreatePipelineAsyncStatus status, WGPUComputePipeline pipeline,
                             WGPUStringView message, USERDATA) {
    record(outcome, status, message, OWN(pipeline));
}

static void render_pipeline(WGPUCreatePipelineAsyncStatus status, WGPURenderPipeline pipeline,
                            WGPUStringView message, USERDATA) {
    record(outcome, status, message, OWN(pipeline));
}

static void lost(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message, USERDATA) {
    record(outcome, reason, message, *device);
}

static void pop(WGPUPopErrorScopeStatus status, WGPUErrorType type, WGPUStringView message, USERDATA) {
    ((Outcome *)outcome)->error = type;
    record(outcome, status, message, NULL);
}

static void work_done(WGPUQueueWorkDoneStatus status, WGPUStringView message, USERDATA) {
    record(outcome, status, message, NULL);
}

static void adapter(WGPURequestAdapterStatus status, WGPUAdapter found, WGPUStringView message, USERDATA) {
    record(outcome, status, message, OWN(found));
}

static void device(WGPURequestDeviceStatus status, WGPUDevice opened, WGPUStringView message, USERDATA) {
    record(outcome, status, message, OWN(opened));
}

static void uncaptured(const WGPUDevice *source, WGPUErrorType type, WGPUStringView message, USERDATA) {
    ((Outcome *)outcome)->error = type;
    record(outcome, 0, message, *source);
}

#define DEFINE_ON(name, Info)                                                \
    Info on_##name(Outcome *outcome, WGPUCallbackMode mode) {                \
        return (Info){.mode = mode, .callback = name, .userdata1 = outcome}; \
    }
DEFINE_ON(map, WGPUBufferMapCallbackInfo)
DEFINE_ON(compilation_info, WGPUCompilationInfoCallbackInfo)
DEFINE_ON(compute_pipeline, WGPUCreateComputePipelineAsyncCallbackInfo)
DEFINE_ON(render_pipeline, WGPUCreateRenderPipelineAsyncCallbackInfo)
DEFINE_ON(lost, WGPUDeviceLostCallbackInfo)
DEFINE_ON(pop, WGPUPopErrorScopeCallbackInfo)
DEFINE_ON(work_done, WGPUQueueWorkDoneCallbackInfo)
DEFINE_ON(adapter, WGPURequestAdapterCallbackInfo)
DEFINE_ON(device, WGPURequestDeviceCallbackInfo)

WGPUUncapturedErrorCallbackInfo on_uncaptured(Outcome *outcome) {
    return (WGPUUncapturedErrorCallbackInfo){.callback = uncaptured, .userdata1 = outcome};
}
