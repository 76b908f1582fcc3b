#include "verdict.h"

void expect_verdict(Place place, const char *verdict) {
    if (verdict) {
        expect_error(place, verdict);
    } else {
        expect_no_error(place);
    }
}

static void check_callback(Place place, const char *verdict, const Outcome *outcome, uint32_t success,
                           uint32_t failure) {
    check_equal(place, "the number of callbacks", outcome->calls, 1);
    if (verdict) {
        check_rule(place, outcome->message, verdict);
    } else if (*outcome->message) {
        fail_at(place, "unexpected message: %s", outcome->message);
    }
    check_equal(place, "the callback's status", outcome->status, verdict ? failure : success);
}

void check_delivery(Place place, const char *verdict, Outcome outcome, uint32_t success, uint32_t failure) {
    check_callback(place, verdict, &outcome, success, failure);
    check_true(place, "an object comes with success alone", (outcome.object != NULL) == (verdict == OK));
}

static void check_pipeline(Place place, const char *verdict, Outcome outcome) {
    check_delivery(place, verdict, outcome, WGPUCreatePipelineAsyncStatus_Success,
                   WGPUCreatePipelineAsyncStatus_ValidationError);
}

void expect_compute(Place place, const char *verdict, const WGPUComputePipelineDescriptor *descriptor) {
    Outcome outcome = {0};
    IN_ERROR_SCOPE(
        expect_no_error(place),
        wait_for(wgpuDeviceCreateComputePipelineAsync(device, descriptor, on_compute_pipeline(&outcome, WAIT))));
    check_pipeline(place, verdict, outcome);
    IN_ERROR_SCOPE(expect_verdict(place, verdict), check_true(place, "there is a handle", make_compute(descriptor)));
}

void expect_render(Place place, const char *verdict, const WGPURenderPipelineDescriptor *descriptor) {
    Outcome outcome = {0};
    IN_ERROR_SCOPE(
        expect_no_error(place),
        wait_for(wgpuDeviceCreateRenderPipelineAsync(device, descriptor, on_render_pipeline(&outcome, WAIT))));
    check_pipeline(place, verdict, outcome);
    IN_ERROR_SCOPE(expect_verdict(place, verdict), check_true(place, "there is a handle", make_render(descriptor)));
}

// Leaves the buffer unmapped after a success.
void expect_map(Place place, const char *verdict, WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size) {
    Outcome outcome = {0};
    IN_ERROR_SCOPE(expect_verdict(place, verdict),
                   wait_for(wgpuBufferMapAsync(buffer, mode, offset, size, on_map(&outcome, WAIT))));
    check_callback(place, verdict, &outcome, WGPUMapAsyncStatus_Success, WGPUMapAsyncStatus_Error);
    if (verdict == OK) wgpuBufferUnmap(buffer);
}
