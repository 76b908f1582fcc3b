"""Measures Daybreak beside Dawn, wgpu-native and raw Vulkan, and prints a Markdown table."""

import argparse
import math
import os
import re
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import stage
from cases import CASES, Case, Row
from chart import chart
from contest import Contest, Setup
from libraries import CONTROL, DAYBREAK, FLOOR, LIBRARIES, Library, driver_file
from report import cells, header, report
from results import Cell, Results

ROOT = stage.BENCH.parent
RELEASE_LIBRARY = ROOT / "target" / "release" / DAYBREAK.file
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"

T = TypeVar("T")
Size = Callable[[Case], Sequence[int]]
SIZES: Mapping[str, Size] = {"small": lambda case: case.sizes[:1], "large": lambda case: case.sizes[1:] or case.sizes}


def names_from(choices: Mapping[str, T]) -> Callable[[str], list[T]]:
    def parse(text: str) -> list[T]:
        try:
            return [choices[name] for name in dict.fromkeys(text.split(","))]
        except KeyError as unknown:
            raise argparse.ArgumentTypeError(f"{unknown} is not one of {', '.join(choices)}") from None

    return parse


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive number")
    return int(text)


def fixed_size(size: int) -> Size:
    return lambda case: [size] if len(case.sizes) > 1 else case.sizes


def sizes(text: str) -> list[Size]:
    return [SIZES.get(word) or fixed_size(positive(word)) for word in text.split(",")]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    listed = "any of %(default)s (default: all)"
    add("--libraries", type=names_from(LIBRARIES), default=",".join(LIBRARIES), metavar="LIST", help=listed)
    add("--cases", type=names_from(CASES), default=",".join(CASES), metavar="LIST", help=listed)
    add("--sizes", type=sizes, default=",".join(SIZES), metavar="LIST", help="small, large or numbers")
    add("--rounds", type=positive, default=3, help="fresh processes per library and case (default: %(default)s)")
    add("--seconds", type=float, default=0.12, help="of timed frames per cell and round (default: %(default)s)")
    add("--time-limit", type=positive, default=math.inf, metavar="S", help="cut later rounds short to end in time")
    add("--timeout", type=positive, default=300, metavar="S", help="for one step of one library (default: %(default)s)")
    add("--json", type=Path, metavar="FILE", help="save the samples, anew after each row")
    add("--chart", type=Path, metavar="FILE", help="draw the results as SVG")
    add("--library", type=Path, metavar="FILE", help="Daybreak (default: the release build, or the staged copy)")
    add("--include", type=Path, default=ROOT / "include" / "webgpu", metavar="DIR", help="the folder of webgpu.h")
    add("--python-version", default=THIS_PYTHON, metavar="X.Y", help="with --stage: the Python that will run it")
    offline = parser.add_mutually_exclusive_group()
    offline.add_argument("--stage", type=Path, metavar="DIR", help="build and fetch into DIR, and run nothing")
    offline.add_argument("--staged", type=Path, metavar="DIR", help="run from DIR, and build and fetch nothing")
    offline.add_argument("--render", type=Path, metavar="FILE", help="show what --json saved, and run nothing")
    return parser.parse_args()


def existing(path: Path) -> Path:
    if not path.is_file():
        sys.exit(f"{path} is missing: build or stage it, or leave its library out of --libraries")
    return path.resolve()


def locate(library: Library, folder: Path, daybreak: Path) -> str:
    existing(driver_file(folder, library.driver))
    if library is FLOOR:
        return library.file
    return str(existing(daybreak if library is DAYBREAK else folder / library.file))


def processor() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{len(os.sched_getaffinity(0))} cores of {model[1] if model else os.uname().machine}"


def entrants(case: Case, libraries: Sequence[Library]) -> list[Library]:
    able = [library for library in libraries if library.name not in case.without]
    return [*able, CONTROL] if case.control and DAYBREAK in able else able


def empty_results(options: argparse.Namespace) -> Results:
    rows = {
        Row(case, size): {library: Cell() for library in entrants(case, options.libraries)}
        for case in CASES.values()
        if case in options.cases
        for size in sorted(size for choice in options.sizes for size in choice(case))
    }
    if not any(rows.values()):
        sys.exit("none of these libraries can run these cases")
    return Results(options.libraries, rows, processor())


def compare(options: argparse.Namespace, folder: Path, daybreak: Path) -> Results:
    paths = {library: locate(library, folder, daybreak) for library in options.libraries}
    if DAYBREAK in paths:
        paths[CONTROL] = paths[DAYBREAK]
    results, start = empty_results(options), time.monotonic()

    def progress(texts: Sequence[str]) -> None:
        print(f"{time.monotonic() - start:4.0f} s", *texts, sep=" | ", file=sys.stderr)

    def on_row(row: Row) -> None:
        progress(cells(results, row))
        if options.json:
            results.save(options.json)

    if options.json:
        results.save(options.json)
    progress(header(results))
    setup = Setup(folder.resolve(), paths, options.seconds, options.timeout)
    Contest(setup, results, on_row).run(options.rounds, options.time_limit)
    return results


def load(path: Path) -> Results:
    try:
        return Results.load(path)
    except (ValueError, KeyError, TypeError) as error:
        sys.exit(f"{path} is not what this benchmark's --json saves: {error!r}")


def show(results: Results, chart_file: Path | None) -> None:
    print(report(results), flush=True)
    if chart_file:
        chart_file.write_text(chart(results), encoding="utf-8")
    if failures := results.failures():
        sys.exit("\n".join(["Failed:", *failures]))


def main() -> None:
    options = parse_options()
    daybreak = options.library or (options.staged / DAYBREAK.file if options.staged else RELEASE_LIBRARY)
    if options.stage:
        stage.build(options.stage, options.libraries, options.include, options.python_version)
        if DAYBREAK in options.libraries:
            stage.add_daybreak(options.stage, existing(daybreak))
    elif options.staged:
        show(compare(options, options.staged, daybreak), options.chart)
    elif options.render:
        show(load(options.render), options.chart)
    else:
        stage.build(stage.BUILD, options.libraries, options.include, THIS_PYTHON)
        show(compare(options, stage.BUILD, daybreak), options.chart)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
