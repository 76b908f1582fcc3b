"""The Markdown table of results."""

from collections.abc import Sequence

from contest import Adapter, Cost, Row
from libraries import DAYBREAK, FLOOR, PEERS, Library

NEAR_FLOOR = 1.15
"""Coming this close to raw Vulkan meets any target."""

Figures = Sequence[float]
"""On the calling thread and until done; empty when a library that it depends on did not run."""


def ratios(numerator: Figures, denominator: Figures) -> Figures:
    return [a / b for a, b in zip(numerator, denominator, strict=True)] if numerator and denominator else []


def cell(figures: Figures, style: str) -> str:
    return " / ".join(format(figure, style) for figure in figures)


def verdict(target: int | None, speed_up: Figures, over_floor: Figures, adapter: Adapter) -> str:
    beats_peers = [ratio >= target for ratio in speed_up] if target else []
    near_floor = [ratio <= NEAR_FLOOR for ratio in over_floor]
    ways = [way for way in (beats_peers, near_floor) if way]
    if not ways:
        return ""
    met = Cost(*map(any, zip(*ways, strict=True)))
    # A software driver's own work swamps the time until done.
    return "yes" if met.calling_thread and (met.until_done or adapter.is_cpu) else "no"


def cells(row: Row, libraries: Sequence[Library], adapter: Adapter) -> list[str]:
    ours = row.costs.get(DAYBREAK, ())
    better_peer = [min(times) for times in zip(*(row.costs[peer] for peer in PEERS if peer in row.costs), strict=True)]
    speed_up = ratios(better_peer, ours)
    over_floor = ratios(ours, row.costs.get(FLOOR, ()))
    return [
        row.case.name,
        f"{row.operations:,}",
        *(cell(row.costs.get(library, ()), ",.0f") for library in libraries),
        cell(speed_up, ".2f"),
        f"{row.case.target}x" if row.case.target else "floor",
        cell(over_floor, ".2f"),
        verdict(row.case.target, speed_up, over_floor, adapter),
    ]


def table(header: Sequence[str], body: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *body, strict=True)]

    def line(texts: Sequence[str]) -> str:
        padded = [texts[0].ljust(widths[0]), *map(str.rjust, texts[1:], widths[1:])]
        return f"| {' | '.join(padded)} |"

    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(map(line, (header, rule, *body)))


def report(rows: Sequence[Row], libraries: Sequence[Library], adapter: Adapter) -> str:
    titles = (library.title for library in libraries)
    header = ("Case", "Size", *titles, "Better peer ÷ ours", "Target", "Ours ÷ floor", "Met")
    caveat = " This is a software driver, so only the first figure counts." if adapter.is_cpu else ""
    legend = f"Nanoseconds per operation, calling thread / until done.{caveat}"
    body = [cells(row, libraries, adapter) for row in rows]
    return f"Adapter: {adapter.name}\n\n{legend}\n\n{table(header, body)}"
