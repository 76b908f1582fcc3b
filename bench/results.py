"""All that a run measured, and its JSON form."""

import json
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cases import CASES, Row
from libraries import CONTENDERS, Library

Figures = Sequence[float]
"""Nanoseconds or bytes: one figure, or those on the calling thread and until done. Empty if there are none."""


class Adapter(NamedTuple):
    name: str
    vendor_id: int
    device_id: int
    is_cpu: bool


@dataclass
class Cell:
    samples: list[Figures] = field(default_factory=list)
    failure: str | None = None

    def median(self) -> Figures:
        return [] if self.failure else [statistics.median(column) for column in zip(*self.samples, strict=True)]


@dataclass
class Results:
    libraries: Sequence[Library]
    rows: dict[Row, dict[Library, Cell]]
    processor: str
    adapter: Adapter | None = None

    @property
    def is_software(self) -> bool:
        return self.adapter is not None and self.adapter.is_cpu

    def median(self, row: Row, library: Library) -> Figures:
        return self.rows.get(row, {}).get(library, Cell()).median()

    def measured_rows(self) -> list[Row]:
        return [row for row, cells in self.rows.items() if any(cell.samples or cell.failure for cell in cells.values())]

    def failures(self) -> list[str]:
        return [
            f"{row} on {library.title}: {cell.failure}"
            for row, cells in self.rows.items()
            for library, cell in cells.items()
            if cell.failure
        ]

    def save(self, path: Path) -> None:
        rows = [
            {"case": row.case.name, "size": row.size, "cells": {lib.name: vars(cell) for lib, cell in cells.items()}}
            for row, cells in self.rows.items()
        ]
        data = {
            "adapter": self.adapter and self.adapter._asdict(),
            "processor": self.processor,
            "libraries": [library.name for library in self.libraries],
            "rows": rows,
        }
        path.write_text(json.dumps(data) + "\n")

    @staticmethod
    def load(path: Path) -> "Results":
        data = json.loads(path.read_text())
        rows = {
            Row(CASES[row["case"]], row["size"]): {
                CONTENDERS[name]: Cell(**cell) for name, cell in row["cells"].items()
            }
            for row in data["rows"]
        }
        adapter = Adapter(**data["adapter"]) if data["adapter"] else None
        return Results([CONTENDERS[name] for name in data["libraries"]], rows, data["processor"], adapter)
