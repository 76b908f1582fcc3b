"""One case on one library, in a process of its own.

Arguments: the library's name and path, the staged folder, the case, and the operations per frame.
Once prepared, it prints the adapter. Then it answers each line of input, a number of seconds, by running
frames for that long, checking the result, and printing the median nanoseconds per operation.
"""

import ctypes
import json
import os
import signal
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from libraries import LIBRARIES, Library
from stage import driver_file

WARM_UP_FRAMES = 3
HANG_SECONDS = 300

LookupFunction = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)


# These three mirror src/bench.h.
class Settings(ctypes.Structure):
    _fields_ = (
        ("lookup", LookupFunction),
        ("shader_folder", ctypes.c_char_p),
        ("operations", ctypes.c_uint32),
        ("thread_feature", ctypes.c_uint32),
        ("polls", ctypes.c_bool),
    )


class Adapter(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char * 256),
        ("vendor_id", ctypes.c_uint32),
        ("device_id", ctypes.c_uint32),
        ("is_cpu", ctypes.c_bool),
    )


class Timing(ctypes.Structure):
    _fields_ = (("calling_thread", ctypes.c_uint64), ("until_done", ctypes.c_uint64))


class Benchmark:
    def __init__(self, library: Library, path: str, folder: Path, case: str, operations: int) -> None:
        self.driver = ctypes.CDLL(str(driver_file(folder, library.driver)))
        lookup = LookupFunction(library.load(path))
        self.settings = Settings(lookup, bytes(folder), operations, library.thread_feature, library.polls)
        self.adapter = Adapter()
        definition = ctypes.c_char.in_dll(self.driver, "case_" + case.replace("-", "_"))
        self.driver.bench_prepare(ctypes.byref(definition), ctypes.byref(self.settings), ctypes.byref(self.adapter))
        for _ in range(WARM_UP_FRAMES):
            self.frame()

    def frame(self) -> Timing:
        timing = Timing()
        self.driver.bench_frame(ctypes.byref(timing))
        return timing

    def turn(self, seconds: float) -> tuple[float, float]:
        self.frame()  # The others have had the caches and the GPU since the last turn.
        deadline = time.monotonic() + seconds
        frames = [self.frame()]
        while time.monotonic() < deadline:
            frames.append(self.frame())
        self.driver.bench_check()
        return (
            statistics.median(frame.calling_thread for frame in frames) / self.settings.operations,
            statistics.median(frame.until_done for frame in frames) / self.settings.operations,
        )


@contextmanager
def watchdog() -> Iterator[None]:
    """An unhandled alarm ends the process even while it is stuck in native code."""
    signal.alarm(HANG_SECONDS)
    yield
    signal.alarm(0)


def main(library: str, path: str, folder: str, case: str, operations: str) -> None:
    # Drivers and layers print to standard output, so it becomes standard error and answers use a copy.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def answer(*values: object) -> None:
        print(json.dumps(values), file=answers, flush=True)

    with watchdog():
        benchmark = Benchmark(LIBRARIES[library], path, Path(folder), case, int(operations))
    adapter = benchmark.adapter
    answer(adapter.name.decode(), adapter.vendor_id, adapter.device_id, adapter.is_cpu)
    for line in sys.stdin:
        with watchdog():
            answer(*benchmark.turn(float(line)))

    ctypes.CDLL(None).fflush(None)
    os._exit(0)  # The device is still open, so its library's exit handlers must not run.


if __name__ == "__main__":
    main(*sys.argv[1:])
