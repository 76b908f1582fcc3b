#!/usr/bin/env bash
# Usage: installed.sh LIBRARY
# Installs the libraries that cargo has built, and uses the result in each way that the manual gives.
library=$(realpath "$1")
# shellcheck source=ffi-tests/consumers/common.sh
source "$(dirname "$0")/common.sh"

cmake -S "$root" -B daybreak -DDAYBREAK_LIBRARY="$library" -DCMAKE_INSTALL_LIBDIR=lib \
  -DDAYBREAK_BUILD_EXAMPLES=OFF -DDAYBREAK_BUILD_TESTS=OFF >/dev/null
cmake --build daybreak >/dev/null
cmake --install daybreak --prefix first >/dev/null
(cd daybreak && cpack -B .. >/dev/null)
# Nothing may lean on the build folder, or on where the files were installed.
rm -r daybreak
mv first prefix
prefix=$scratch/prefix
copy_project
sources=(project/compute.c project/common/gpu.c)

export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
version=$(pkg-config --modversion daybreak)
soname=$(readlink "$prefix/lib/libdaybreak.so")
[[ libdaybreak.so.$version == "$soname".* ]] || fail "$soname does not fit version $version."
for name in libdaybreak.so libwebgpu_dawn.so; do
  diff <(nm -Dj --defined-only "$library") <(nm -Dj --defined-only "$prefix/lib/$name") || fail "$name differs."
done

build_project by-name -DWAY=daybreak -DCMAKE_PREFIX_PATH="$prefix" -DVERSION="$version"
needs by-name/compute "$soname"
counts_primes "find_package(daybreak)" by-name/compute
needs by-name/compute-static
counts_primes "find_package(daybreak), static" by-name/compute-static
refusal=$(cmake by-name -DVERSION=999 2>&1 || true)
[[ $refusal == *"not accepted"* ]] || fail "Version 999 was not refused: $refusal"

build_project as-dawn -DWAY=Dawn -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_SKIP_RPATH=ON
needs as-dawn/compute libwebgpu_dawn.so
# As for a program that was linked to Dawn: the one file is all that it takes.
cp "$prefix/lib/libwebgpu_dawn.so" as-dawn
LD_LIBRARY_PATH=as-dawn counts_primes "find_package(Dawn)" as-dawn/compute
LD_LIBRARY_PATH=as-dawn as-dawn/wrapper

read -ra flags <<<"$(pkg-config --cflags --libs daybreak)"
cc "${sources[@]}" "${flags[@]}" -Wl,-rpath,"$prefix/lib" -o shared
needs shared "$soname"
counts_primes pkg-config ./shared
read -ra flags <<<"$(pkg-config --static --cflags --libs daybreak)"
cc "${sources[@]}" "${flags[@]/#-ldaybreak/-l:libdaybreak.a}" -o static
needs static
counts_primes "pkg-config, static" ./static

mkdir unpacked
tar -xf "daybreak-$version"-*.tar.gz -C unpacked --strip-components=1
diff <(cd prefix && find . | sort) <(cd unpacked && find . | sort) || fail "The archive has other files."
LD_LIBRARY_PATH=unpacked/lib counts_primes "CPack's archive" ./shared

cc "${sources[@]}" -I"$root/include" -L"${library%/*}" -ldaybreak -Wl,-rpath,"${library%/*}" -o in-place
counts_primes "cargo's library, in place" ./in-place
