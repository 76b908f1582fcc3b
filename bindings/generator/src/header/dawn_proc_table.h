// A pointer to each function of webgpu.h, under the names that Dawn's table uses. The order is Daybreak's own.
//
// Generated from src/ffi/exports by `cargo run -p daybreak-generator`: edit that, not the output.

#ifndef DAWN_DAWN_PROC_TABLE_H_
#define DAWN_DAWN_PROC_TABLE_H_

#include "../webgpu/webgpu.h"

typedef struct DawnProcTable {
@fields@
} DawnProcTable;

/// The table of Daybreak's functions.
#define DAYBREAK_PROC_TABLE_INIT _wgpu_MAKE_INIT_STRUCT(DawnProcTable, { \
@values@
})

#endif  // DAWN_DAWN_PROC_TABLE_H_
