"""Daybreak's library and headers, and the switch that makes wgpu-py use them."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

__all__ = ["__version__", "include_dir", "install", "library_path"]
__version__ = version("daybreak-webgpu")

_PACKAGE = Path(__file__).resolve().parent
_LIBRARY = {"win32": "daybreak.dll", "darwin": "libdaybreak.dylib"}.get(sys.platform, "libdaybreak.so")


def library_path() -> str:
    """The shared library, for `ctypes.CDLL` or cffi's `dlopen`."""
    return str(_PACKAGE / "lib" / _LIBRARY)


def include_dir() -> str:
    """The folder that holds `webgpu/webgpu.h` and the other headers."""
    return str(_PACKAGE / "include")


def install() -> None:
    """Makes wgpu-py, and all that is built on it, run on Daybreak, here and in child processes.

    Call it before importing wgpu or pygfx. Raises RuntimeError if wgpu-py has already loaded another library.
    """
    loader = sys.modules.get("wgpu.backends.wgpu_native._ffi")
    if loader is not None and Path(loader.lib_path).resolve() != Path(library_path()).resolve():
        raise RuntimeError(
            f"wgpu-py has already loaded {loader.lib_path}: call daybreak.install() before importing wgpu or pygfx."
        )
    os.environ["WGPU_LIB_PATH"] = library_path()
