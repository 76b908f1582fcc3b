#include <string.h>

#include "harness.h"

static void make_error(const char *label) {
    OWN(wgpuDeviceCreateBuffer(device, &(WGPUBufferDescriptor){.label = STR(label), .size = 4}));
}

static Outcome uncaptured;

static void record_uncaptured_errors(void) {
    use_device(open_device((WGPUDeviceDescriptor){.uncapturedErrorCallbackInfo = on_uncaptured(&uncaptured)}));
}

TEST(a_scope_keeps_its_first_error) {
    EXPECT_INVALID(make_error("first"), make_error("second"));
    CHECK_CONTAINS(last_error(), "first");
    CHECK(!strstr(last_error(), "second"));
}

TEST(the_innermost_matching_scope_takes_the_error) {
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_OutOfMemory);
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Internal);
    make_error("nested");
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError);
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError);
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_Validation);
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError);
}

TEST(popping_an_empty_stack_fails_in_the_callback) {
    Outcome popped = pop_error_scope();
    CHECK_EQ(popped.status, WGPUPopErrorScopeStatus_Error);
    CHECK_EQ(popped.error, WGPUErrorType_NoError);
    CHECK(strlen(popped.message) > 0);
}

TEST(an_uncaptured_error_fires_during_the_call) {
    record_uncaptured_errors();
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_OutOfMemory);
    make_error("loose");
    CHECK_EQ(uncaptured.calls, 1);
    CHECK_EQ(uncaptured.error, WGPUErrorType_Validation);
    CHECK(uncaptured.object == device);
    CHECK_CONTAINS(uncaptured.message, "loose");
    CHECK_EQ(pop_error_scope().error, WGPUErrorType_NoError);
    check_device_works();
}

TEST(each_device_has_its_own_stack) {
    WGPUDevice first = device;
    wgpuDevicePushErrorScope(first, WGPUErrorFilter_Validation);
    record_uncaptured_errors();
    make_error("on the second device");
    CHECK_EQ(uncaptured.calls, 1);
    use_device(first);
    expect_no_error(HERE);
}

static void fail_with_no_scope(uint32_t index, void *data) {
    (void)index, (void)data;
    make_error("on another thread");
    CHECK_EQ(pop_error_scope().status, WGPUPopErrorScopeStatus_Error);
    // Left open, and not to be inherited by the next thread.
    wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation);
}

TEST(each_thread_has_its_own_stack) {
    record_uncaptured_errors();
    EXPECT_OK(on_threads(1, fail_with_no_scope, NULL));
    CHECK_EQ(uncaptured.calls, 1);
    on_threads(1, fail_with_no_scope, NULL);
    CHECK_EQ(uncaptured.calls, 2);
}

static void fail_by_name(uint32_t index, void *data) {
    (void)data;
    const char *label = formatted("thread-%u", index);
    for (size_t i = 0; i < 200; i++) {
        EXPECT_INVALID(make_error(label));
        CHECK_CONTAINS(last_error(), label);
    }
}

TEST(threads_catch_only_their_own_errors) { on_threads(4, fail_by_name, NULL); }
