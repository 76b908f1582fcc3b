// The extensions of wgpu-native 29, as Daybreak implements them. It is interchangeable with wgpu-native's wgpu.h.
// Every name is declared, but an adapter lists only the features that it has.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.

#ifndef WGPU_H_
#define WGPU_H_

#include "webgpu.h"

@declarations@

#endif  // WGPU_H_
