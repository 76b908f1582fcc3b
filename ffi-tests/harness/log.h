// Synchronous errors, which go to standard error and not to the device.
#pragma once

#include "fixture.h"

// The statements log this rule id, or nothing if it is null, and raise no device error.
#define EXPECT_LOG(rule, ...) EXPECT_OK(capture_log(); __VA_ARGS__; expect_log(HERE, (rule)))

void capture_log(void);
void expect_log(Place place, const char *rule);
const char *last_log(void);
