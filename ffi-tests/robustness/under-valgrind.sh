#!/usr/bin/env bash
# Usage: under-valgrind.sh COMMAND...
# Runs the command under Valgrind. Each process fails on a memory error, or on a block that it definitely lost.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
exec valgrind --quiet --error-exitcode=1 --leak-check=full --show-leak-kinds=definite --errors-for-leak-kinds=definite \
  --keep-debuginfo=yes --num-callers=40 --suppressions="$here/valgrind.supp" "$@"
