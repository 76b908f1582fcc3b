"""Runs one case on several libraries side by side, so that the machine's noise falls on all alike."""

import functools
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cases import Case
from libraries import Library

MEASURE = Path(__file__).with_name("measure.py")
TURNS = 4


class Adapter(NamedTuple):
    name: str
    vendor_id: int
    device_id: int
    is_cpu: bool


class Cost(NamedTuple):
    """Nanoseconds per operation."""

    calling_thread: float
    until_done: float


@dataclass(frozen=True)
class Row:
    case: Case
    operations: int
    costs: Mapping[Library, Cost]


@functools.cache
def print_once(text: str) -> None:
    """Dawn prints the same warnings in every process."""
    print(text, end="", file=sys.stderr)


@contextmanager
def measuring(*arguments: str | Path) -> Iterator[subprocess.Popen[str]]:
    """A running measure.py. Whatever else it prints is passed on once it has ended."""
    with tempfile.TemporaryFile() as log:
        try:
            command = (sys.executable, MEASURE, *arguments)
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=log, text=True) as run:
                yield run
        finally:
            log.seek(0)
            print_once(log.read().decode(errors="replace"))


@dataclass(frozen=True)
class Contender:
    library: Library
    description: str
    process: subprocess.Popen[str]

    def answer(self) -> Any:
        assert self.process.stdout
        line = self.process.stdout.readline()
        if not line:
            sys.exit(f"{self.description} failed with status {self.process.wait()}")
        return json.loads(line)

    def turn(self, seconds: float) -> Cost:
        print(seconds, file=self.process.stdin, flush=True)
        return Cost(*self.answer())


@dataclass
class Contest:
    folder: Path
    paths: Mapping[Library, str]
    rounds: int
    seconds: float
    """Of timed frames, per library and round."""
    adapter: Adapter | None = None

    def run(self, case: Case, operations: int) -> Row:
        turns: dict[Library, list[Cost]] = {library: [] for library in self.paths if library.name not in case.without}
        for _ in range(self.rounds):
            self.run_round(case, operations, turns)
        medians = {library: Cost(*map(statistics.median, zip(*costs, strict=True))) for library, costs in turns.items()}
        return Row(case, operations, medians)

    def run_round(self, case: Case, operations: int, turns: Mapping[Library, list[Cost]]) -> None:
        """Fresh processes prepare together, then take turns in rotating order while the others sleep."""
        with ExitStack() as stack:
            order = []
            for library in turns:
                process = measuring(library.name, self.paths[library], self.folder, case.name, str(operations))
                description = f"{case.name} at {operations:,} on {library.title}"
                order.append(Contender(library, description, stack.enter_context(process)))
            for contender in order:
                self.require_same_adapter(contender, Adapter(*contender.answer()))
            for _ in range(TURNS):
                for contender in order:
                    turns[contender.library].append(contender.turn(self.seconds / TURNS))
                order = order[1:] + order[:1]

    def require_same_adapter(self, contender: Contender, adapter: Adapter) -> None:
        self.adapter = self.adapter or adapter
        if adapter != self.adapter:
            sys.exit(
                f"{contender.description} chose {adapter}, and the others {self.adapter}; "
                "VK_DRIVER_FILES can leave them one driver"
            )
