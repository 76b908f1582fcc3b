#!/usr/bin/env bash
# Usage: under-tsan.sh COMMAND...
# Builds the library with ThreadSanitizer, and runs the command on it. Each process fails on a data race in the library.
# Rust's standard library has to be built the same way, which needs `rustup component add rust-src`.
set -euo pipefail
folder=$("$(dirname "$0")/build-sanitized.sh" thread -Zbuild-std)

# GCC's runtime lacks three entry points that LLVM calls, but watches the C functions that they stand for.
gcc -shared -fPIC -fno-builtin -x c -o "$folder/bridge.so" - <<'END'
#include <string.h>
void *__tsan_memcpy(void *to, const void *from, size_t size) { return memcpy(to, from, size); }
void *__tsan_memmove(void *to, const void *from, size_t size) { return memmove(to, from, size); }
void *__tsan_memset(void *to, int value, size_t size) { return memset(to, value, size); }
END

# The sanitizer cannot see how the driver or the test order their own accesses, so it is not to judge those.
export TSAN_OPTIONS=ignore_noninstrumented_modules=1:report_thread_leaks=0:halt_on_error=1
LD_LIBRARY_PATH=$folder exec env LD_PRELOAD="$(gcc -print-file-name=libtsan.so) $folder/bridge.so" "$@"
