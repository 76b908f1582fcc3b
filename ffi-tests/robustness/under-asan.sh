#!/usr/bin/env bash
# Usage: under-asan.sh COMMAND...
# Runs the command with AddressSanitizer's allocator, which needs no special build. Each process fails on a bad free,
# on a memcpy or the like outside its block, and on a block that is leaked by anyone but the driver.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# With only the allocator's caller on record, a suppression cannot match by way of some outer frame.
export ASAN_OPTIONS=malloc_context_size=2:allocator_may_return_null=1:verify_asan_link_order=0
export LSAN_OPTIONS=suppressions=$here/asan.supp:print_suppressions=0

# A leak can be put down to the driver only if it is still loaded at exit.
keeper=$(mktemp --suffix=.so)
trap 'rm -f "$keeper"' EXIT
echo 'int dlclose(void *library) { return 0; }' | gcc -shared -x c -o "$keeper" -
LD_PRELOAD="$keeper $(gcc -print-file-name=libasan.so)" "$@"
