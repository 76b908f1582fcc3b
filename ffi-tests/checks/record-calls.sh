#!/bin/sh
# Usage: record-calls.sh RECORDER RECORD COMMAND...
# Runs the command, and lists in RECORD the wgpu functions that it and its children called.
set -eu
export LD_AUDIT="$1" DAYBREAK_TEST_CALLS="$2"
shift 2
: >"$DAYBREAK_TEST_CALLS"
# Binding everything at start-up would count as calling everything.
unset LD_BIND_NOW
exec "$@"
