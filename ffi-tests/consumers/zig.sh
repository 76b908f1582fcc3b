#!/usr/bin/env bash
# Usage: zig.sh ZIG...
# Builds a copy of the Zig example against the package as `zig fetch` takes it.
zig=("$@")
# shellcheck source=ffi-tests/consumers/common.sh
source "$(dirname "$0")/common.sh"

# Zig compiles parts of its build system on first use, and optimising them would take minutes.
export ZIG_DEBUG_CMD=1

version=$(grep -m1 '^version = ' "$root/Cargo.toml")
grep -qF ".$version," "$root/build.zig.zon" || fail "build.zig.zon should say $version, as Cargo.toml does."

publish
git -C origin archive --prefix=daybreak/ --output="$scratch/daybreak.tar" main
tar -xf daybreak.tar
(cd daybreak && "${zig[@]}" fmt --check . && "${zig[@]}" build test)
mv daybreak/bindings/zig/example project
rm -r daybreak
cd project
sed -i '/\.daybreak = /d' build.zig.zon
"${zig[@]}" fetch --save "file://$scratch/daybreak.tar"
"${zig[@]}" build -Dcargo-profile=dev
needs zig-out/bin/compute
counts_primes "zig fetch" zig-out/bin/compute
