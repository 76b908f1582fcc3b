// Daybreak's own extensions to webgpu.h. Their values, 0x00DBxxxx, are not registered with the standard.
//
// Generated from src/abi by `cargo run -p daybreak-generator`: edit that, not the output.

#ifndef DAYBREAK_H_
#define DAYBREAK_H_

#include "webgpu.h"

// ---- Values that extend the standard enums ----

#define WGPUSType_DaybreakShaderSourceMap ((WGPUSType)0x00DB0001)

// ---- Structs ----

/// Extends `WGPUShaderModuleDescriptor`, beside generated WGSL, so that messages point into what it was made from.
typedef struct WGPUDaybreakShaderSourceMap {
    WGPUChainedStruct chain;
    /// A version 3 source map. One that cannot be read gives a warning in the compilation info.
    WGPUStringView json;
} WGPUDaybreakShaderSourceMap WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAYBREAK_SHADER_SOURCE_MAP_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDaybreakShaderSourceMap, { \
    /* chain */ { NULL, WGPUSType_DaybreakShaderSourceMap }, \
    /* json */ WGPU_STRING_VIEW_INIT, \
})

#endif  // DAYBREAK_H_
