#!/usr/bin/env bash
# Usage: build-sanitized.sh SANITIZER [CARGO-OPTION]...
# Builds the debug library with one of Rust's sanitizers, and prints the folder that holds it.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
target=$(rustc --print host-tuple)
folder=${CARGO_TARGET_DIR:-$root/target}/sanitize-$1
RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=$1 cargo rustc --manifest-path "$root/Cargo.toml" --lib --crate-type cdylib \
  --target "$target" --target-dir "$folder" "${@:2}"
echo "$folder/$target/debug"
