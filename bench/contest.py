"""Runs rows on several libraries side by side, so that the machine's noise falls on all alike."""

import random
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cases import CASES, Group, Measure, Row
from contender import Contender, Failure, environment
from libraries import CONTROL, Library, loaded_size
from results import Adapter, Cell, Figures, Results

TURNS = 4
STARTUP = Row(CASES["startup"], 1)


@dataclass(frozen=True)
class Setup:
    folder: Path
    paths: Mapping[Library, str]
    seconds: float
    """Of timed frames, per library, row and round."""
    timeout: int


@dataclass
class Heat:
    """One group's rows, in one process per library. A process that fails is replaced for the next row."""

    setup: Setup
    results: Results
    group: Group
    caches: Path
    seed: int
    """Of the shaders in a cached group. In any other, no two processes compile the same one."""
    contenders: dict[Library, Contender] = field(default_factory=dict)

    def __enter__(self) -> "Heat":
        return self

    def __exit__(self, *_: object) -> None:
        for contender in self.contenders.values():
            contender.dismiss()
        for contender in self.contenders.values():
            contender.reap()

    def entrants(self, row: Row) -> list[Library]:
        return [library for library, cell in self.results.rows[row].items() if not cell.failure]

    def each(self, row: Row, libraries: Sequence[Library], step: Callable[[Library, Contender], object]) -> None:
        """Takes a step with each library in turn. One that fails loses this cell, and sits out the rest of the row."""
        for library in libraries:
            if library in self.contenders:
                try:
                    step(library, self.contenders[library])
                except Failure as failure:
                    self.results.rows[row][library].failure = str(failure)
                    self.contenders.pop(library).reap()

    def together(self, row: Row, method: str, *arguments: object) -> None:
        self.each(row, self.entrants(row), lambda _, contender: contender.ask(method, *arguments))
        self.each(row, self.entrants(row), lambda _, contender: contender.answer())

    def prepare(self, row: Row) -> None:
        def ask(library: Library, contender: Contender) -> None:
            control = row.case.control if library is CONTROL else None
            case, size = control or (row.case.runs or row.case.name, None)
            contender.ask("prepare", case, row.size if size is None else size, row.case.frames is None)

        self.each(row, self.entrants(row), ask)
        self.each(row, self.entrants(row), lambda _, contender: contender.answer())

    def start(self, row: Row, libraries: Sequence[Library]) -> None:
        """Libraries load together, then open their devices one at a time, which gives the startup row its samples."""
        missing = [library for library in libraries if library not in self.contenders]
        random.shuffle(missing)
        for library in missing:
            contender = Contender(environment(self.group, self.caches / library.name), self.setup.timeout)
            contender.ask("load", library.name, self.setup.paths[library], str(self.setup.folder))
            self.contenders[library] = contender
        self.each(row, missing, lambda _, contender: contender.answer())
        self.each(row, missing, self.open_device)

    def open_device(self, library: Library, contender: Contender) -> None:
        seed = self.seed if self.group.cached else random.getrandbits(32)
        nanoseconds, *description = contender.call("open", seed, self.group.threaded)
        adapter = Adapter(*description)
        first = self.results.adapter = self.results.adapter or adapter
        if adapter != first:
            raise Failure(f"it chose {adapter.name}, and the others {first.name}; VK_DRIVER_FILES can leave one driver")
        if library in self.results.rows.get(STARTUP, {}):
            self.results.rows[STARTUP][library].samples.append([nanoseconds])

    def run(self, row: Row) -> None:
        if row.case.measure is Measure.FILE_SIZE:
            for library, cell in self.results.rows[row].items():
                cell.samples = [[loaded_size(Path(self.setup.paths[library]))]]
            return
        self.start(row, self.entrants(row))
        if row.case.measure is not Measure.STARTUP:
            self.prepare(row)
            self.take_turns(row)
            self.together(row, "check")

    def take_turns(self, row: Row) -> None:
        """One library runs while the others sleep, in rotating order."""
        cells, order = self.results.rows[row], self.entrants(row)
        for _ in range(1 if row.case.measure is Measure.MEMORY else row.case.frames or TURNS):
            self.each(row, order, lambda library, contender: cells[library].samples.append(self.sample(row, contender)))
            order = order[1:] + order[:1]

    def sample(self, row: Row, contender: Contender) -> Figures:
        calling_thread, until_done = contender.call("turn", 0 if row.case.frames else self.setup.seconds / TURNS)
        match row.case.measure:
            case Measure.CALL:
                return [calling_thread]
            case Measure.GPU:
                return [until_done]
            case Measure.MEMORY:
                return [contender.call("memory")]
            case _:
                return [calling_thread, until_done]

    def fill_caches(self, rows: Sequence[Row]) -> None:
        """Runs the frames that a later heat with this seed will, untimed, and closes the devices."""
        for row in rows:
            self.start(row, self.entrants(row))
            self.prepare(row)
            for _ in range(row.case.frames or TURNS):
                self.together(row, "turn", 0)
        self.together(rows[-1], "close")


@dataclass(frozen=True)
class Contest:
    setup: Setup
    results: Results
    on_row: Callable[[Row], None]

    @contextmanager
    def heat(self, group: Group) -> Iterator[Heat]:
        with tempfile.TemporaryDirectory(prefix="daybreak-bench-") as caches:
            yield Heat(self.setup, self.results, group, Path(caches), random.getrandbits(32))

    @contextmanager
    def gpu_awake(self) -> Iterator[None]:
        """Holds a device open. A driver may shut down a GPU that has no client, and take seconds to bring it back."""
        library, row = self.results.libraries[-1], STARTUP._replace(size=0)
        with self.heat(row.case.group) as heat:
            scratch = replace(self.results, rows={row: {library: Cell()}})
            with replace(heat, results=scratch) as holder:
                holder.start(row, [library])
                self.results.adapter = scratch.adapter
                yield

    def rows_of(self, group: Group) -> list[Row]:
        """Every case at its smallest size, then at the next: objects that a row leaves behind stay in the process."""
        rows = [row for row, cells in self.results.rows.items() if row.case.group == group and cells]
        if self.results.is_software:
            rows = [row for row in rows if row.size <= row.case.software_limit]
        return sorted(rows, key=lambda row: sum(other.case == row.case and other.size < row.size for other in rows))

    def run_group(self, group: Group) -> None:
        rows = self.rows_of(group)
        with self.heat(group) as heat:
            if group.cached and rows:
                with replace(heat, contenders={}) as earlier:
                    earlier.fill_caches(rows)
            with heat:
                for row in rows:
                    heat.run(row)
                    self.on_row(row)

    def run(self, rounds: int, time_limit: float) -> None:
        """The first round always completes. Later ones leave out each group that would not end within the limit."""
        deadline = time.monotonic() + time_limit
        durations: dict[Group, float] = {}
        with self.gpu_awake():
            for group in list(dict.fromkeys(row.case.group for row in self.results.rows)) * rounds:
                start = time.monotonic()
                if group not in durations or start + durations[group] < deadline:
                    self.run_group(group)
                    durations[group] = time.monotonic() - start
