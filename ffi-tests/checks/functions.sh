#!/usr/bin/env bash
# Usage: functions.sh LIST exported LIBRARY | functions.sh LIST called RECORD...
# Passes if the library's symbols, or the recorded calls, are exactly the headers' functions in LIST.
set -euo pipefail
list=$1 how=$2
shift 2

exported() { nm --dynamic --defined-only --just-symbols "$1"; }
called() { cat "$@"; }

if ! diff --unchanged-line-format='' --old-line-format="not $how: %L" --new-line-format='not in the header: %L' \
  <(sort -u "$list") <("$how" "$@" | sort -u); then
  exit 1
fi
echo "All $(wc -l <"$list") functions are $how, and nothing else."
