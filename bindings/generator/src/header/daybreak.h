// Daybreak's own extensions to webgpu.h. Their values, 0x00DBxxxx, are not registered with the standard.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.

#ifndef DAYBREAK_H_
#define DAYBREAK_H_

#include "webgpu.h"

@declarations@

#endif  // DAYBREAK_H_
