#!/usr/bin/env bash
# Usage: under-asan.sh COMMAND...
# Builds the library with AddressSanitizer, and runs the command on it. Each process fails on a stray load or store in
# the library, on a bad free, and on a block that is leaked by anyone but the driver.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
folder=$("$here/build-sanitized.sh" address)
# With only the allocator's caller on record, a suppression cannot match by way of some outer frame.
export ASAN_OPTIONS=malloc_context_size=2:allocator_may_return_null=1:verify_asan_link_order=0
export LSAN_OPTIONS=suppressions=$here/asan.supp:print_suppressions=0

# A leak can be put down to the driver only if it is still loaded at exit.
echo 'int dlclose(void *library) { return 0; }' | gcc -shared -x c -o "$folder/keeper.so" -
LD_LIBRARY_PATH=$folder exec env LD_PRELOAD="$folder/keeper.so $(gcc -print-file-name=libasan.so)" "$@"
