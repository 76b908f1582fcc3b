# shellcheck shell=bash
# What the checks in this folder share. Each works as a user would, in a scratch folder outside the checkout.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Copies of the source build the debug library, from the dependencies that the checkout has already compiled.
export DAYBREAK_CARGO_PROFILE=dev CARGO_BUILD_BUILD_DIR=${CARGO_BUILD_BUILD_DIR:-$root/target} CARGO_TERM_QUIET=true

fail() { echo "$*" >&2 && exit 1; }

# Makes $scratch/origin, a repository that holds the working tree.
publish() {
  git init --quiet --bare --initial-branch=main origin
  local git=(git -C "$root" --git-dir="$scratch/origin" --work-tree=. -c user.name=CI -c user.email=)
  "${git[@]}" add --all
  "${git[@]}" commit --quiet --no-gpg-sign --no-verify --message "The working tree"
}

# counts_primes WAY COMMAND...: runs one of the compute examples.
counts_primes() {
  local output
  output=$("${@:2}" 2>&1) || fail "$1 failed: $output"
  [[ $output == *"the CPU agrees"* ]] || fail "$1 printed: $output"
  echo "ok: $1"
}

# needs PROGRAM [LIBRARY]: the program loads this WebGPU library and no other.
needs() {
  local found
  found=$(objdump -p "$1" | awk '$1 == "NEEDED" && /daybreak|webgpu/ { print $2 }')
  [[ $found == "${2:-}" ]] || fail "$1 loads '$found', and should load '${2:-}'."
}

# Makes $scratch/project, a CMake project around the C compute example.
copy_project() {
  cp -r "$root"/{ffi-tests/consumers/project,examples-c/compute.c,examples-c/common} .
  mv compute.c common project
}

# build_project FOLDER CMAKE_OPTION...
build_project() {
  cmake -S project -B "$@" >/dev/null
  cmake --build "$1" >/dev/null
}
