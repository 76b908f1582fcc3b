"""Builds and fetches all that a run needs into one flat folder, which can move to another machine."""

import fnmatch
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import lighting
from libraries import DAYBREAK, Library, driver_file

BENCH = Path(__file__).resolve().parent
BUILD = BENCH.parent / "build" / "bench"
FLAGS = ("-O2", "-Wall", "-Wextra", "-Werror", "-fPIC", "-fvisibility=hidden")
C_FLAGS = (*FLAGS, "-std=c11", "-D_POSIX_C_SOURCE=200809L", "-pthread")
# Without these the driver would load the C++ runtime, which would then not count as the memory of those who need it.
CPP_FLAGS = (*FLAGS, "-std=c++17", "-fno-exceptions", "-fno-rtti")
LINK_FLAGS = ("-shared", "-Wl,--no-undefined")


def execute(*command: str | Path, needs: str) -> None:
    if shutil.which(command[0]) is None:
        sys.exit(f"{command[0]} is missing: this step needs {needs}")
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode != 0:
        sys.exit(f"{result.stdout}{command[0]} failed; this step needs {needs}")


def compile_driver(folder: Path, driver: str, *flags: str | Path, needs: str) -> None:
    sources = sorted([*BENCH.glob("src/*.c"), *BENCH.glob("src/content/*.c"), *BENCH.glob(f"src/{driver}/*.c")])
    compiler = os.environ.get("CC", "cc")
    execute(compiler, *C_FLAGS, *LINK_FLAGS, *flags, *sources, "-lm", "-o", driver_file(folder, driver), needs=needs)


def shaders(*extensions: str) -> Iterable[Path]:
    return (path for extension in extensions for path in BENCH.glob(f"shaders/*.{extension}"))


def build_webgpu(folder: Path, include: Path) -> None:
    needs = f"C and C++ compilers, and webgpu.h and webgpu_cpp.h in {include}"
    source, compiled = BENCH / "src" / "webgpu" / "scene_cpp.cpp", folder / "scene_cpp.o"
    execute(os.environ.get("CXX", "c++"), *CPP_FLAGS, "-I", include, "-c", source, "-o", compiled, needs=needs)
    compile_driver(folder, "webgpu", "-I", include, compiled, needs=needs)
    compiled.unlink()
    for shader in shaders("wgsl"):
        shutil.copyfile(shader, folder / shader.name)
    for name, text in lighting.sources(lighting.WGSL).items():
        (folder / f"{name}.wgsl").write_text(text)


def build_vulkan(folder: Path) -> None:
    compile_driver(folder, "vulkan", needs="a C compiler and the Vulkan headers (Debian: libvulkan-dev)")
    generated = {folder / f"{name}.comp": text for name, text in lighting.sources(lighting.GLSL).items()}
    for path, text in generated.items():
        path.write_text(text)
    for shader in (*shaders("vert", "frag", "comp"), *generated):
        output = folder / f"{shader.name}.spv"
        execute("glslangValidator", "-V", shader, "-o", output, needs="glslang (Debian: glslang-tools)")


def unpack_from_wheel(folder: Path, requirement: str, pattern: str, python_version: str) -> None:
    cache = BUILD / "wheels" / python_version / requirement
    if not any(cache.glob("*.whl")):
        print(f"Fetching {requirement} into {cache}", file=sys.stderr)
        options = ("--no-deps", "--only-binary=:all:", f"--python-version={python_version}", f"--dest={cache}")
        execute(sys.executable, "-m", "pip", "download", *options, requirement, needs="pip (Debian: python3-pip)")
    with zipfile.ZipFile(next(cache.glob("*.whl"))) as wheel:
        (member,) = fnmatch.filter(wheel.namelist(), pattern)
        (folder / Path(member).name).write_bytes(wheel.read(member))


def build(folder: Path, libraries: Sequence[Library], include: Path, python_version: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    drivers = {library.driver for library in libraries}
    if "webgpu" in drivers:
        build_webgpu(folder, include)
    if "vulkan" in drivers:
        build_vulkan(folder)
    for library in libraries:
        for requirement, pattern in library.wheels:
            unpack_from_wheel(folder, requirement, pattern, python_version)


def add_daybreak(folder: Path, library: Path) -> None:
    """Debug information would be most of the folder's size."""
    execute("strip", "--strip-debug", library, "-o", folder / DAYBREAK.file, needs="binutils")
