// Some builds of Dawn send each call through a table, which the program must install first. Daybreak's functions are
// called directly, so there is nothing to install.

#ifndef DAWN_DAWN_PROC_H_
#define DAWN_DAWN_PROC_H_

#include <stdio.h>

#include "dawn_proc_table.h"

/// Accepts `dawn::native::GetProcs()` and null. Another implementation's table cannot take effect, and gets a warning.
static inline void dawnProcSetProcs(const DawnProcTable *procs) {
    if (procs && procs->createInstance != wgpuCreateInstance) {
        fputs("daybreak: dawnProcSetProcs cannot send calls to another implementation; the table is ignored\n", stderr);
    }
}

#endif  // DAWN_DAWN_PROC_H_
