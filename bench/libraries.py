"""The contenders: where each comes from and how its functions are found."""

import ctypes
import importlib
import struct
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

Lookup = Callable[[bytes], int | None]
"""The address of the function with this name."""


def exported_symbols(path: str) -> Lookup:
    library = ctypes.CDLL(path)

    def lookup(symbol: bytes) -> int | None:
        name = symbol.decode()
        return ctypes.cast(library[name], ctypes.c_void_p).value if hasattr(library, name) else None

    return lookup


def cffi_proc_addresses(path: str) -> Lookup:
    """Dawn is linked statically into a cffi module, which exports none of its functions."""
    file = Path(path)
    sys.path.insert(0, str(file.parent))
    try:
        importlib.import_module("_cffi_backend")
    except ModuleNotFoundError:
        sys.exit(f"{file.parent} was staged for another Python: see --python-version")
    module = importlib.import_module(file.name.partition(".")[0])

    def lookup(symbol: bytes) -> int | None:
        name = module.ffi.new("char[]", symbol)
        function = module.lib.wgpuGetProcAddress((name, len(symbol)))
        return int(module.ffi.cast("uintptr_t", function))

    return lookup


def driver_file(folder: Path, driver: str) -> Path:
    return folder / f"bench-{driver}.so"


def loaded_size(path: Path) -> int:
    """The bytes of a 64-bit ELF file that its segments hold, which leaves out symbols and debug information."""
    with path.open("rb") as file:
        table, entry_size, entries = struct.unpack("<32xQ14xHH", file.read(58))
        file.seek(table)
        segments = [struct.unpack_from("<I28xQ", file.read(entry_size)) for _ in range(entries)]
    loadable = 1
    return sum(size for kind, size in segments if kind == loadable)


@dataclass(frozen=True)
class Library:
    name: str
    title: str
    file: str
    """Its name in a staged folder, or the name that the system's loader knows."""
    wheels: tuple[tuple[str, str], ...] = ()
    """What to fetch for it: a requirement, and a pattern for the one file wanted from that wheel."""
    driver: str = "webgpu"
    """The folder under src/ whose cases drive it."""
    load: Callable[[str], Lookup] = exported_symbols
    thread_feature: int = 0
    polls: bool = False


DAYBREAK = Library("daybreak", "Daybreak", "libdaybreak.so")
PEERS = (
    Library(
        "dawn",
        "Dawn",
        "_wgpu_dawn.abi3.so",
        wheels=(("wgpudawn==0.32.0.4", "*/_wgpu_dawn.abi3.so"), ("cffi==2.1.1", "_cffi_backend.*.so")),
        load=cffi_proc_addresses,
        thread_feature=0x00050004,  # ImplicitDeviceSynchronization
    ),
    Library(
        "wgpu-native",
        "wgpu-native",
        "libwgpu_native-release.so",
        wheels=(("wgpu==0.33.0", "*/libwgpu_native-release.so"),),
        polls=True,
    ),
)
FLOOR = Library("vulkan", "Raw Vulkan", "libvulkan.so.1", driver="vulkan")
LIBRARIES = {library.name: library for library in (DAYBREAK, *PEERS, FLOOR)}
CONTROL = replace(DAYBREAK, name="control", title="control")
"""A second process of Daybreak, for the cases that compare it with itself. It has no column."""
CONTENDERS = LIBRARIES | {CONTROL.name: CONTROL}
