"""Cases on one library, in a process of its own.

Each line of input is a JSON list: a method of Benchmark and its arguments. Each is answered by a line with its result.
The one argument is the number of seconds after which a method counts as hung.
"""

import ctypes
import json
import os
import signal
import statistics
import sys
import time
from pathlib import Path

from libraries import CONTENDERS, driver_file

WARM_UP_FRAMES = 3
SLOW_FRAME = 50_000_000
"""Nanoseconds. A frame this long gains too little from warm caches to be worth running untimed."""

LookupFunction = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)


# These three mirror src/bench.h.
class Settings(ctypes.Structure):
    _fields_ = (
        ("lookup", LookupFunction),
        ("shader_folder", ctypes.c_char_p),
        ("seed", ctypes.c_uint32),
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


def resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


class Benchmark:
    def load(self, library: str, path: str, folder: str) -> None:
        self.library, self.folder = CONTENDERS[library], os.fsencode(folder)
        self.driver = ctypes.CDLL(str(driver_file(Path(folder), self.library.driver)))
        self.driver.bench_open.restype = ctypes.c_uint64
        self.resident_before = resident_bytes()
        self.lookup = LookupFunction(self.library.load(path))

    def open(self, seed: int, threaded: bool) -> tuple[int, str, int, int, bool]:
        # The feature adds locking, which the library should pay for only where it is needed.
        feature = self.library.thread_feature if threaded else 0
        settings, adapter = Settings(self.lookup, self.folder, seed, feature, self.library.polls), Adapter()
        nanoseconds = self.driver.bench_open(ctypes.byref(settings), ctypes.byref(adapter))
        return nanoseconds, adapter.name.decode(), adapter.vendor_id, adapter.device_id, adapter.is_cpu

    def prepare(self, case: str, size: int, warm_up_fully: bool) -> None:
        definition = ctypes.c_char.in_dll(self.driver, "case_" + case.replace("-", "_"))
        self.operations: int = self.driver.bench_prepare(ctypes.byref(definition), size)
        for _ in range(WARM_UP_FRAMES if warm_up_fully else 1):
            self.frame()

    def frame(self) -> Timing:
        self.last = Timing()
        self.driver.bench_frame(ctypes.byref(self.last))
        return self.last

    def turn(self, seconds: float) -> tuple[float, float]:
        """The median nanoseconds per operation. No seconds means exactly one frame."""
        if seconds and self.last.until_done < SLOW_FRAME:
            self.frame()  # The others have had the caches and the GPU since the last turn.
        deadline = time.monotonic() + seconds
        frames = [self.frame()]
        while time.monotonic() < deadline:
            frames.append(self.frame())
        return (
            round(statistics.median(frame.calling_thread for frame in frames) / self.operations, 1),
            round(statistics.median(frame.until_done for frame in frames) / self.operations, 1),
        )

    def check(self) -> None:
        self.driver.bench_check()

    def memory(self) -> int:
        return resident_bytes() - self.resident_before

    def close(self) -> None:
        self.driver.bench_close()


def main(timeout: str) -> None:
    # Drivers and layers print to standard output, so it becomes standard error and answers use a copy.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    benchmark = Benchmark()
    for line in sys.stdin:
        method, *arguments = json.loads(line)
        signal.alarm(int(timeout))  # Unhandled, it ends the process even while that is stuck in native code.
        print(json.dumps(getattr(benchmark, method)(*arguments)), file=answers, flush=True)
        signal.alarm(0)

    ctypes.CDLL(None).fflush(None)
    os._exit(0)  # Objects are still alive, so their library's exit handlers must not run.


if __name__ == "__main__":
    main(*sys.argv[1:])
