"""Measures Daybreak's CPU cost beside Dawn, wgpu-native and raw Vulkan, and prints a Markdown table."""

import argparse
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import stage
from cases import CASES, Case
from contest import Contest
from libraries import DAYBREAK, FLOOR, LIBRARIES, Library
from report import report

ROOT = stage.BENCH.parent
RELEASE_LIBRARY = ROOT / "target" / "release" / DAYBREAK.file
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"

T = TypeVar("T")
Size = Callable[[Case], int]
SIZES: Mapping[str, Size] = {"small": lambda case: case.small, "large": lambda case: case.large}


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


def fixed_size(operations: int) -> Size:
    return lambda _: operations


def sizes(text: str) -> list[Size]:
    return [SIZES.get(word) or fixed_size(positive(word)) for word in text.split(",")]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    listed = "any of %(default)s (default: all)"
    add("--libraries", type=names_from(LIBRARIES), default=",".join(LIBRARIES), metavar="LIST", help=listed)
    add("--cases", type=names_from(CASES), default=",".join(CASES), metavar="LIST", help=listed)
    add("--sizes", type=sizes, default=",".join(SIZES), metavar="LIST", help="small, large or numbers of operations")
    add("--rounds", type=positive, default=3, help="fresh processes per library and row (default: %(default)s)")
    add("--seconds", type=float, default=0.15, help="of timed frames in each process (default: %(default)s)")
    add("--library", type=Path, metavar="FILE", help="Daybreak (default: the release build, or the staged copy)")
    add("--include", type=Path, default=ROOT / "include" / "webgpu", metavar="DIR", help="the folder of webgpu.h")
    add("--python-version", default=THIS_PYTHON, metavar="X.Y", help="with --stage: the Python that will run it")
    offline = parser.add_mutually_exclusive_group()
    offline.add_argument("--stage", type=Path, metavar="DIR", help="build and fetch into DIR, and run nothing")
    offline.add_argument("--staged", type=Path, metavar="DIR", help="run from DIR, and build and fetch nothing")
    return parser.parse_args()


def existing(path: Path) -> Path:
    if not path.is_file():
        sys.exit(f"{path} is missing: build or stage it, or leave its library out of --libraries")
    return path.resolve()


def locate(library: Library, folder: Path, daybreak: Path) -> str:
    existing(stage.driver_file(folder, library.driver))
    if library is FLOOR:
        return library.file
    return str(existing(daybreak if library is DAYBREAK else folder / library.file))


def compare(options: argparse.Namespace, folder: Path, daybreak: Path) -> None:
    libraries: Sequence[Library] = options.libraries
    paths = {library: locate(library, folder, daybreak) for library in libraries}
    contest = Contest(folder.resolve(), paths, options.rounds, options.seconds)
    rows = []
    for case in options.cases:
        for size in options.sizes:
            print(f"Measuring {case.name} at {size(case):,}", file=sys.stderr)
            rows.append(contest.run(case, size(case)))
    if contest.adapter is None:
        sys.exit("none of these libraries can run these cases")
    print(report(rows, libraries, contest.adapter))


def main() -> None:
    options = parse_options()
    daybreak = options.library or (options.staged / DAYBREAK.file if options.staged else RELEASE_LIBRARY)
    if options.stage:
        stage.build(options.stage, options.libraries, options.include, options.python_version)
        if DAYBREAK in options.libraries:
            stage.add_daybreak(options.stage, existing(daybreak))
    elif options.staged:
        compare(options, options.staged, daybreak)
    else:
        stage.build(stage.BUILD, options.libraries, options.include, THIS_PYTHON)
        compare(options, stage.BUILD, daybreak)


if __name__ == "__main__":
    main()
