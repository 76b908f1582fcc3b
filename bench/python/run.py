"""Measures pygfx and wgpu-py on Daybreak and on wgpu-native, and prints a Markdown table."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
LIBRARY = "libdaybreak.so"
REQUIREMENTS = ("wgpu==0.33.0", "pygfx==0.17.0")
CLOCKS = {"thread": "CPU, calling thread", "process": "CPU, all threads", "wall": "Until done"}
# Both libraries get the same dictionaries, and a heap that never shrinks. Otherwise chance decides, for each process,
# whether lavapipe faults tens of megabytes back in on every frame.
STEADY = {
    "PYTHONHASHSEED": "0",
    "MALLOC_MMAP_THRESHOLD_": str(2**25),
    "MALLOC_TOP_PAD_": str(2**26),
    "MALLOC_TRIM_THRESHOLD_": str(2**30),
}

Frame = dict[str, float]


class Case(NamedTuple):
    workload: str
    size: int
    title: str


class Round(NamedTuple):
    adapter: str
    ours: list[Frame]
    theirs: list[Frame]


CASES = {
    "scene": Case("Scene", 3000, "pygfx, 3,000 meshes"),
    "compute": Case("Compute", 200, "200 compute submissions"),
    "round-trips": Case("RoundTrips", 50, "50 compute round trips"),
}


class Worker(subprocess.Popen[str]):
    def __init__(self, case: Case, packages: Path, library: Path | None) -> None:
        self.title = f"{case.title} on {library or 'wgpu-native'}"
        # With no path, wgpu-py loads the wgpu-native in its wheel.
        variables = STEADY | {"WGPU_LIB_PATH": str(library or ""), "PYTHONPATH": str(packages)}
        command = [sys.executable, str(HERE / "worker.py"), case.workload, str(case.size)]
        super().__init__(command, env=os.environ | variables, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def answer(self) -> Any:
        assert self.stdout
        return json.loads(self.stdout.readline() or sys.exit(f"{self.title} failed"))

    def frame(self) -> Frame:
        print(file=self.stdin, flush=True)
        return dict(self.answer())

    def check(self) -> None:
        self.communicate()
        if self.returncode:
            sys.exit(f"{self.title} failed")


def run_round(case: Case, packages: Path, daybreak: Path, frames: int) -> Round:
    with ExitStack() as stack:
        ours, theirs = (stack.enter_context(Worker(case, packages, library)) for library in (daybreak, None))
        adapter, their_adapter = ours.answer(), theirs.answer()
        if adapter != their_adapter:
            sys.exit(f"Daybreak chose {adapter}, but wgpu-native chose {their_adapter}")
        times: dict[Worker, list[Frame]] = {ours: [], theirs: []}
        for turn in range(frames):
            for worker in (ours, theirs) if turn % 2 else (theirs, ours):
                times[worker].append(worker.frame())
        ours.check()
        theirs.check()
    return Round(adapter, times[ours], times[theirs])


def cell(rounds: list[Round], clock: str) -> str:
    """Processes differ more than the frames of one do, so the spread is that of the rounds."""
    ours = 1000 * median(frame[clock] for each in rounds for frame in each.ours)
    theirs = 1000 * median(frame[clock] for each in rounds for frame in each.theirs)
    ratios = [
        median(their[clock] / our[clock] for our, their in zip(each.ours, each.theirs, strict=True)) for each in rounds
    ]
    return f"{ours:.1f} / {theirs:.1f} ms, {median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def compare(options: argparse.Namespace, packages: Path, daybreak: Path) -> None:
    print("Daybreak / wgpu-native per frame, and how many times faster Daybreak is: the median round, and the range.\n")
    print("| Frame |", " | ".join(CLOCKS.values()), "|\n|---|---|---|---|", flush=True)
    for name in options.cases:
        rounds = [run_round(CASES[name], packages, daybreak, options.frames) for _ in range(options.rounds)]
        print(f"| {CASES[name].title} |", " | ".join(cell(rounds, clock) for clock in CLOCKS), "|", flush=True)
    print(f"\nAdapter: {rounds[0].adapter}. Python {THIS_PYTHON}, {', '.join(REQUIREMENTS)}.")


def fetch_packages(folder: Path, python_version: str) -> None:
    stamp, wanted = folder / "fetched", " ".join((python_version, *REQUIREMENTS))
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print(f"Fetching {' and '.join(REQUIREMENTS)} into {folder}", file=sys.stderr)
    options = ("--quiet", "--upgrade", "--no-compile", "--only-binary=:all:", f"--python-version={python_version}")
    if subprocess.call([sys.executable, "-m", "pip", "install", *options, f"--target={folder}", *REQUIREMENTS]):
        sys.exit("pip failed")
    stamp.write_text(wanted)


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--cases", nargs="+", choices=CASES, default=list(CASES))
    add("--rounds", type=int, default=5, help="fresh processes per library and case (default: %(default)s)")
    add("--frames", type=int, default=15, help="timed in each process (default: %(default)s)")
    add("--library", type=Path, metavar="FILE", help="Daybreak (default: the release build, or the staged copy)")
    add("--python-version", default=THIS_PYTHON, metavar="X.Y", help="with --stage: the Python that will run it")
    offline = parser.add_mutually_exclusive_group()
    offline.add_argument("--stage", type=Path, metavar="DIR", help="fetch the packages into DIR, and run nothing")
    offline.add_argument("--staged", type=Path, metavar="DIR", help="run from DIR, and fetch nothing")
    options = parser.parse_args()
    if options.rounds < 1 or options.frames < 1:
        parser.error("it takes at least one round and one frame")
    return options


def main() -> None:
    options = parse_options()
    daybreak = options.library or (options.staged or ROOT / "target/release") / LIBRARY
    if not daybreak.is_file():
        sys.exit(f"{daybreak} is missing: build or stage it")
    if options.stage:
        fetch_packages(options.stage, options.python_version)
        shutil.copyfile(daybreak, options.stage / LIBRARY)
        return
    packages = options.staged or ROOT / "build/bench-python"
    if not options.staged:
        fetch_packages(packages, THIS_PYTHON)
    compare(options, packages.resolve(), daybreak.resolve())


if __name__ == "__main__":
    main()
