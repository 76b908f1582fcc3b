// The WebGPU API for C++17 and later. Source written for Dawn's webgpu_cpp.h compiles against it.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.
//
// An object is one counted reference, released by its destructor. A struct has the layout of its C twin, starts with
// the defaults of the INIT macro, and keeps alive the objects in its fields. A callback is anything callable, followed
// by any further arguments that it wants; it may take its message as a `const char*`.

#ifndef WEBGPU_CPP_H_
#define WEBGPU_CPP_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "daybreak.h"
#include "webgpu.h"

namespace wgpu {

// ---- Constants ----

@constants@

// ---- Enums ----

@enums@

// ---- Flags ----

@flag_operators@

@flags@

// ---- Scalars, strings and chains ----

@values@

// ---- Objects ----

@object_base@

@forward_declarations@

@classes@

// ---- Callbacks ----

@callback_base@

@callbacks@

// ---- Structs ----

@structs@

// ---- Functions ----

@functions@

inline WaitStatus Instance::WaitAny(Future future, uint64_t timeoutNS) const {
    FutureWaitInfo wait{future, false};
    return WaitAny(1, &wait, timeoutNS);
}

}  // namespace wgpu

#endif  // WEBGPU_CPP_H_
