"""Puts the shared library into the wheel: the one that DAYBREAK_LIBRARY names, or else one that cargo builds."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.config import BuilderConfig
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NAMES = {".so": "libdaybreak.so", ".dylib": "libdaybreak.dylib", ".dll": "daybreak.dll"}


def build_library(root: str) -> Path:
    cargo = shutil.which("cargo") or shutil.which("cargo", path=Path.home() / ".cargo/bin")
    if cargo is None:
        raise RuntimeError("Building Daybreak needs Rust: install it with rustup, or set DAYBREAK_LIBRARY.")
    profile = os.environ.get("DAYBREAK_CARGO_PROFILE", "release")
    command = [cargo, "build", "--package=daybreak", f"--profile={profile}", "--message-format=json-render-diagnostics"]
    output = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, check=True).stdout
    files = (Path(file) for line in output.splitlines() for file in json.loads(line).get("filenames", ()))
    return next(file for file in files if file.name in NAMES.values())


class LibraryHook(BuildHookInterface[BuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("Daybreak has no editable install: point WGPU_LIB_PATH at your build instead.")
        given = os.environ.get("DAYBREAK_LIBRARY")
        library = Path(given) if given else build_library(self.root)
        if library.suffix not in NAMES or not library.is_file():
            raise RuntimeError(f"DAYBREAK_LIBRARY must name a shared library, and {library.absolute()} is not one.")
        build_data["force_include"][str(library.resolve())] = f"daybreak/lib/{NAMES[library.suffix]}"
        # The library does not use Python's C API, so one wheel serves every Python on the platform.
        build_data["pure_python"] = False
        build_data["tag"] = "py3-none-" + sysconfig.get_platform().replace("-", "_").replace(".", "_")
