#!/usr/bin/env python3
"""Checks that Daybreak's webgpu.h is interchangeable with the standard one, and its wgpu.h with wgpu-native's.

Every name comes from the other header, so an omission fails and an addition does not.
It also checks that the structs of webgpu_cpp.h have the layouts and the defaults of those in C.
The compilers are $CC and $CXX, which must take GCC's options.
"""

import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import c_header
import cpp_probe
import probe

OUR_HEADERS = Path(__file__).resolve().parents[2] / "include/webgpu"
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic", "-fsyntax-only"]
DIALECTS = ["c99", "c11", "c17", "c++11", "c++14", "c++17", "c++20"]


class CompileError(Exception):
    pass


@dataclass
class Tally:
    passed: int = 0
    failed: int = 0

    def fail(self, subject: str, reason: object) -> None:
        print(f"FAIL {subject}: {reason}")
        self.failed += 1

    def compare(self, group: str, standard: dict[str, str], ours: dict[str, str]) -> None:
        for subject, expected in standard.items():
            actual = ours.get(subject, "missing")
            if actual == expected:
                self.passed += 1
            else:
                self.fail(f"{group}, {subject}", f"\n  standard: {expected}\n  ours:     {actual}")

    def compiles(self, subject: str, source: str, dialect: str, header: Path) -> None:
        try:
            run_compiler(source, dialect, header, STRICT)
        except CompileError as error:
            self.fail(subject, error)
        else:
            self.passed += 1


def run_compiler(source: str, dialect: str, header: Path, options: list[str]) -> None:
    language, variable, fallback = ("c++", "CXX", "c++") if "++" in dialect else ("c", "CC", "cc")
    compiler = shlex.split(os.environ.get(variable, fallback))
    command = [*compiler, f"-std={dialect}", f'-DHEADER="{header}"', *options, "-x", language, "-"]
    result = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        errors = [line for line in result.stderr.splitlines() if "error" in line]
        raise CompileError("\n".join(errors[:5]) or result.stderr)


def facts(source: str, dialect: str, header: Path) -> dict[str, str]:
    """Builds the probe against one header, and returns what it prints."""
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder) / "probe")
        run_compiler(source, dialect, header, ["-o", program])
        output = subprocess.run([program], capture_output=True, text=True, check=True).stdout
    return dict(line.split(" = ") for line in output.splitlines())


def check_layout(tally: Tally, standard_path: Path, our_path: Path) -> None:
    standard = c_header.read(standard_path)
    if not (standard.functions and standard.init_macros):
        tally.fail(str(standard_path), f"this is not a {our_path.name}")
        return

    # The INIT macros expand differently in the two languages.
    source = probe.source(standard)
    for dialect in ("c11", "c++17"):
        try:
            tally.compare(dialect, facts(source, dialect, standard_path), facts(source, dialect, our_path))
        except CompileError as error:
            tally.fail(f"building the probe as {dialect}", error)


def check_warnings(tally: Tally, path: Path) -> None:
    source = probe.source(c_header.read(path))
    for dialect in DIALECTS:
        tally.compiles(f"no warnings from {path.name} as {dialect}", source, dialect, path)


def check_twins(tally: Tally, folder: Path) -> None:
    headers, wrapper = [c_header.read(folder / name) for name in ("webgpu.h", "daybreak.h")], folder / "webgpu_cpp.h"
    try:
        in_c, in_cpp = (facts(cpp_probe.source(headers, twins=twins), "c++17", wrapper) for twins in (False, True))
        tally.compare("C++ twin", in_c, in_cpp)
    except CompileError as error:
        tally.fail("building the probe of C++ twins", error)


def check_source(tally: Tally, standard_path: Path, our_path: Path) -> None:
    # Compilers see through typedefs and hooks, and ignore parameter names; binding generators do not.
    tally.compare("declaration", c_header.read(standard_path).spellings, c_header.read(our_path).spellings)

    # Each of these clashes with the header unless the switch or the guard works.
    clashes = {
        "WGPU_SKIP_PROCS": "#define WGPU_SKIP_PROCS\n#include HEADER\nint WGPUProcCreateInstance;",
        "WGPU_SKIP_DECLARATIONS": "#define WGPU_SKIP_DECLARATIONS\n#include HEADER\nint wgpuCreateInstance;",
        "the include guard": f'#include HEADER\n#include "{standard_path}"',
        "C linkage": '#include HEADER\nextern "C" void wgpuInstanceRelease(WGPUInstance);',
    }
    for subject, snippet in clashes.items():
        tally.compiles(subject, snippet + "\n", "c++17", our_path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("standard_header", type=Path, help="the standard webgpu.h, with wgpu-native's wgpu.h beside it")
    parser.add_argument("--headers", type=Path, default=OUR_HEADERS, help="the folder to check (default: Daybreak's)")
    arguments = parser.parse_args()
    standard, ours = arguments.standard_header.resolve(), arguments.headers.resolve()
    pairs = [(standard, ours / "webgpu.h"), (standard.with_name("wgpu.h"), ours / "wgpu.h")]
    for path in (path for pair in pairs for path in pair):
        if not path.is_file():
            parser.error(f"no such file: {path}")
    tally = Tally()
    for pair in pairs:
        check_layout(tally, *pair)
    check_source(tally, *pairs[0])
    for name in ("webgpu.h", "wgpu.h", "daybreak.h"):
        check_warnings(tally, ours / name)
    check_twins(tally, ours)
    print(f"{tally.passed} passed, {tally.failed} failed")
    return 1 if tally.failed else 0


if __name__ == "__main__":
    sys.exit(main())
