"""The Markdown table of results."""

from collections.abc import Sequence

from cases import AS_FAST, CASES, Row, Target, Unit
from libraries import CONTENDERS, DAYBREAK, FLOOR, PEERS, Library
from results import Cell, Figures, Results

NEAR_FLOOR = 1.15
"""Coming this close to raw Vulkan meets any target."""


def ratios(numerator: Figures, denominator: Figures) -> Figures:
    return [a / b for a, b in zip(numerator, denominator, strict=True)] if numerator and denominator else []


def speed_up(results: Results, row: Row, library: Library = DAYBREAK) -> Figures:
    """The better peer's figures over this library's."""
    peers = [figures for peer in PEERS if (figures := results.median(row, peer))]
    return ratios([min(column) for column in zip(*peers, strict=True)], results.median(row, library))


def gain(results: Results, row: Row, target: Target) -> Figures:
    """The figures of the target's rival over Daybreak's."""
    if target.peer:
        rival = results.median(row, CONTENDERS[target.peer])
    elif target.case:
        rival = results.median(Row(CASES[target.case], row.size), DAYBREAK)
    else:
        return speed_up(results, row)
    return ratios(rival, results.median(row, DAYBREAK))


def over_floor(results: Results, row: Row) -> Figures:
    return ratios(results.median(row, DAYBREAK), results.median(row, FLOOR))


def verdict(results: Results, row: Row) -> str:
    target = row.case.target
    beats_rival = [ratio >= target.factor for ratio in gain(results, row, target)] if target else []
    near_floor = [ratio <= NEAR_FLOOR for ratio in over_floor(results, row)]
    met = [any(ways) for ways in zip(*filter(None, (beats_rival, near_floor)), strict=True)]
    if not met:
        return ""
    # A software driver's own work swamps the time until done.
    return "yes" if all(met[:1] if results.is_software else met) else "no"


def ratio_text(figures: Figures) -> str:
    return " / ".join(f"{figure:,.2f}" if figure < 100 else f"{figure:,.0f}" for figure in figures)


def cell_text(cell: Cell, unit: Unit) -> str:
    scaled = (figure / unit.size for figure in cell.median())
    return (
        "failed"
        if cell.failure
        else " / ".join(f"{x:,.1f}" if x < 100 and unit.size > 1 else f"{x:,.0f}" for x in scaled)
    )


def target_text(results: Results, row: Row) -> str:
    target = row.case.target
    if not target:
        return "floor"
    factor = "as" if target.factor == AS_FAST else f"{target.factor}x"
    if not target.peer and not target.case:
        return factor
    rival = CONTENDERS[target.peer].title if target.peer else target.case
    reached = ratio_text(gain(results, row, target))
    return f"{factor} {rival}: {reached}" if reached else ""


def header(results: Results) -> list[str]:
    titles = (library.title for library in results.libraries)
    return ["Case", "Size", "Unit", *titles, "Better peer ÷ ours", "Target", "Ours ÷ floor", "Met"]


def cells(results: Results, row: Row) -> list[str]:
    return [
        row.case.name,
        f"{row.size:,}",
        row.case.unit.name,
        *(cell_text(results.rows[row].get(library, Cell()), row.case.unit) for library in results.libraries),
        ratio_text(speed_up(results, row)),
        target_text(results, row),
        ratio_text(over_floor(results, row)),
        verdict(results, row),
    ]


def table(header: Sequence[str], body: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *body, strict=True)]

    def line(texts: Sequence[str]) -> str:
        padded = [texts[0].ljust(widths[0]), *map(str.rjust, texts[1:], widths[1:])]
        return f"| {' | '.join(padded)} |"

    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    return "\n".join(map(line, (header, rule, *body)))


def hardware(results: Results) -> str:
    return f"{results.adapter.name if results.adapter else 'No adapter'}; {results.processor}"


def report(results: Results) -> str:
    caveat = " This is a software driver, so only the first of a pair counts." if results.is_software else ""
    legend = f"Figures are per operation; a pair is calling thread / until done.{caveat}"
    rows = sorted(results.measured_rows(), key=lambda row: row.case.measure.is_size)
    body = [cells(results, row) for row in rows]
    return f"{hardware(results)}\n\n{legend}\n\n{table(header(results), body)}"
