// Daybreak's own extensions to webgpu.h. Their values, 0x00DBxxxx, are not registered with the standard.
//
// Generated from src/abi and src/ffi/exports by `cargo run -p daybreak-generator`: edit those, not the output.

#ifndef DAYBREAK_H_
#define DAYBREAK_H_

#include "webgpu.h"

// ---- Values that extend the standard enums ----

#define WGPUSType_DaybreakShaderSourceMap ((WGPUSType)0x00DB0001)

#define WGPUSType_DaybreakTextureBindingEntry ((WGPUSType)0x00DB0002)

#define WGPUSType_DaybreakCompilationHints ((WGPUSType)0x00DB0003)

// ---- Structs and callbacks ----

/// A pipeline that the program expects to create from a shader module.
typedef struct WGPUDaybreakCompilationHint {
    WGPUStringView entryPoint;
    /// Null stands for the automatic layout.
    WGPU_NULLABLE WGPUPipelineLayout layout;
} WGPUDaybreakCompilationHint WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAYBREAK_COMPILATION_HINT_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDaybreakCompilationHint, { \
    /* entryPoint */ WGPU_STRING_VIEW_INIT, \
    /* layout */ NULL, \
})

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

/// Extends `WGPUBindGroupEntry` to bind a whole texture, as its default view.
typedef struct WGPUDaybreakTextureBindingEntry {
    WGPUChainedStruct chain;
    WGPUTexture texture;
} WGPUDaybreakTextureBindingEntry WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAYBREAK_TEXTURE_BINDING_ENTRY_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDaybreakTextureBindingEntry, { \
    /* chain */ { NULL, WGPUSType_DaybreakTextureBindingEntry }, \
    /* texture */ NULL, \
})

/// Extends `WGPUShaderModuleDescriptor` with entry points whose compilation starts at once, in the background.
typedef struct WGPUDaybreakCompilationHints {
    WGPUChainedStruct chain;
    size_t hintCount;
    const WGPUDaybreakCompilationHint *hints;
} WGPUDaybreakCompilationHints WGPU_STRUCTURE_ATTRIBUTE;

#define WGPU_DAYBREAK_COMPILATION_HINTS_INIT _wgpu_MAKE_INIT_STRUCT(WGPUDaybreakCompilationHints, { \
    /* chain */ { NULL, WGPUSType_DaybreakCompilationHints }, \
    /* hintCount */ 0, \
    /* hints */ NULL, \
})

#endif  // DAYBREAK_H_
