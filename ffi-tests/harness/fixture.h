// The device that each test starts with, and the errors that it reports.
#pragma once

#include "check.h"
#include "outcome.h"
#include "runner.h"

// The helpers all work on these, so a test may point them at objects of its own.
extern WGPUInstance instance;
extern WGPUAdapter adapter;
extern WGPUDevice device;
extern WGPUQueue queue;
extern WGPULimits limits;

// What the lost callback of the device from the last open_fixture was given.
extern Outcome device_lost;

// Has every instance feature.
WGPUInstance open_instance(void);
// Has only TimedWaitAny, which wait_for needs.
WGPUInstance open_plain_instance(void);
Outcome request_adapter(const WGPURequestAdapterOptions *options);
// Unless the descriptor has callbacks of its own, an uncaptured error fails the test, and so does
// any loss that the test did not cause.
Outcome request_device(WGPUDeviceDescriptor descriptor);
// As request_device, but it must succeed.
WGPUDevice open_device(WGPUDeviceDescriptor descriptor);
// Sets `device`, `queue` and `limits`.
void use_device(WGPUDevice chosen);

void wait_for(WGPUFuture future);
void wait_for_queue(void);

// Run the statement in a validation error scope.
#define EXPECT_OK(...) IN_ERROR_SCOPE(expect_no_error(HERE), __VA_ARGS__)
#define EXPECT_RULE(rule, ...) IN_ERROR_SCOPE(expect_error(HERE, (rule)), __VA_ARGS__)
#define EXPECT_INVALID(...) EXPECT_RULE(NULL, __VA_ARGS__)
// For messages that arrive in a callback.
#define CHECK_RULE(message, rule) check_rule(HERE, (message), (rule))

// Pops this thread's innermost scope.
Outcome pop_error_scope(void);
// The message of the last scope that this thread popped.
const char *last_error(void);

#define IN_ERROR_SCOPE(verdict, ...)                                  \
    do {                                                              \
        wgpuDevicePushErrorScope(device, WGPUErrorFilter_Validation); \
        __VA_ARGS__;                                                  \
        verdict;                                                      \
    } while (0)
void expect_no_error(Place place);
void expect_error(Place place, const char *rule);
void check_rule(Place place, const char *message, const char *rule);

// The runner calls these. A bare test may open a fixture too, and again once it has released the last.
void open_fixture(const Test *test);
void close_fixture(const Test *test);

// X(name, better): `better` is the comparison that holds when its left side allows more.
// clang-format off
#define LIMITS(X) \
    X(maxTextureDimension1D, >) X(maxTextureDimension2D, >) X(maxTextureDimension3D, >) \
    X(maxTextureArrayLayers, >) X(maxBindGroups, >) X(maxBindGroupsPlusVertexBuffers, >) \
    X(maxBindingsPerBindGroup, >) X(maxDynamicUniformBuffersPerPipelineLayout, >) \
    X(maxDynamicStorageBuffersPerPipelineLayout, >) X(maxSampledTexturesPerShaderStage, >) \
    X(maxSamplersPerShaderStage, >) X(maxStorageBuffersPerShaderStage, >) \
    X(maxStorageTexturesPerShaderStage, >) X(maxUniformBuffersPerShaderStage, >) \
    X(maxUniformBufferBindingSize, >) X(maxStorageBufferBindingSize, >) \
    X(minUniformBufferOffsetAlignment, <) X(minStorageBufferOffsetAlignment, <) \
    X(maxVertexBuffers, >) X(maxBufferSize, >) X(maxVertexAttributes, >) \
    X(maxVertexBufferArrayStride, >) X(maxInterStageShaderVariables, >) X(maxColorAttachments, >) \
    X(maxColorAttachmentBytesPerSample, >) X(maxComputeWorkgroupStorageSize, >) \
    X(maxComputeInvocationsPerWorkgroup, >) X(maxComputeWorkgroupSizeX, >) \
    X(maxComputeWorkgroupSizeY, >) X(maxComputeWorkgroupSizeZ, >) \
    X(maxComputeWorkgroupsPerDimension, >) X(maxImmediateSize, >)
// clang-format on
