// Daybreak's own extensions to webgpu.h. Their values, 0x00DBxxxx, are not registered with the standard.
//
// Generated from src/abi by `cargo run -p daybreak-generator`: edit that, not the output.

#ifndef DAYBREAK_H_
#define DAYBREAK_H_

#include "webgpu.h"

// ---- Values that extend the standard enums ----

@members@

// ---- Structs ----

@structs@

#endif  // DAYBREAK_H_
