#!/usr/bin/env bash
# Usage: under-layer.sh COMMAND...
# Runs the command under the Khronos validation layer, and fails on any complaint from the layer.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
export VK_INSTANCE_LAYERS=VK_LAYER_KHRONOS_validation VK_LAYER_SETTINGS_PATH=$here/vk_layer_settings.txt

set +e
"$@" 2>&1 | awk -f "$here/layer-messages.awk"
statuses=("${PIPESTATUS[@]}")
# 77 means that every test was skipped, which a complaint overrides.
exit $((statuses[1] ? 1 : statuses[0]))
