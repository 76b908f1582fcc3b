// Each case is one line that starts with its verdict: the id of the rule that it breaks, or OK.
#pragma once

#include "harness.h"

#define OK NULL

// The first device error that the statements raise.
#define EXPECT(verdict, ...) IN_ERROR_SCOPE(expect_verdict(HERE, (verdict)), __VA_ARGS__)
// The same for statements that record into `encoder`, which is then submitted.
#define ENCODE(verdict, ...) \
    EXPECT(verdict, WGPUCommandEncoder encoder = begin_commands(); __VA_ARGS__; submit(encoder))
// The direct call and the asynchronous one must agree, and the latter must leave the device out of it.
#define EXPECT_COMPUTE(verdict, ...) expect_compute(HERE, (verdict), (__VA_ARGS__))
#define EXPECT_RENDER(verdict, ...) expect_render(HERE, (verdict), (__VA_ARGS__))
#define EXPECT_MAP(verdict, ...) expect_map(HERE, (verdict), __VA_ARGS__)

void expect_verdict(Place place, const char *verdict);
// Judges a callback that delivers a new object.
void check_delivery(Place place, const char *verdict, Outcome outcome, uint32_t success, uint32_t failure);
void expect_compute(Place place, const char *verdict, const WGPUComputePipelineDescriptor *descriptor);
void expect_render(Place place, const char *verdict, const WGPURenderPipelineDescriptor *descriptor);
void expect_map(Place place, const char *verdict, WGPUBuffer buffer, WGPUMapMode mode, size_t offset, size_t size);
