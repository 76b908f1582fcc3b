"""The chart: how many times faster than the better peer Daybreak is in each case, on a logarithmic axis."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import escape

from cases import Row
from libraries import DAYBREAK, FLOOR
from report import hardware, speed_up
from results import Results

# The page shows through, so these are mid-tones with a contrast of at least 3.5 against both white and near-black.
INK, SMALL, LARGE = "#767d87", "#c26a12", "#2f7de1"
WIDTH, LEFT, RIGHT, TOP, BAR, GAP = 800, 170, 735, 100, 10, 8


@dataclass(frozen=True)
class Axis:
    """From 2**low to 2**high."""

    low: int
    high: int

    def x(self, ratio: float) -> float:
        share = (math.log2(ratio) - self.low) / (self.high - self.low)
        return LEFT + (RIGHT - LEFT) * min(max(share, 0), 1)


def text(x: float, y: float, content: str, style: str = "") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" {style}>{escape(content)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    size = f'width="{width:.1f}" height="{height:.1f}"'
    return f'<rect x="{x:.1f}" y="{y:.1f}" {size} fill="{colour}" opacity="{opacity}"/>'


def ring(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="white" stroke="{INK}" stroke-width="1.5"/>'


def heading(results: Results) -> Iterator[str]:
    yield text(10, 22, "Daybreak's speed over the faster of Dawn and wgpu-native", 'font-size="16" font-weight="bold"')
    yield text(
        10,
        41,
        f"Time on the calling thread, or on the GPU for the three kernels. {hardware(results)}",
        'font-size="11"',
    )
    for x, colour, label in ((LEFT, SMALL, "small"), (LEFT + 80, LARGE, "large")):
        yield box(x, 57, 18, BAR, colour)
        yield text(x + 24, 66, label)
    yield ring(LEFT + 168, 62)
    yield text(LEFT + 178, 66, "raw Vulkan")


def grid(axis: Axis, bottom: float) -> Iterator[str]:
    for power in range(axis.low, axis.high + 1):
        x = axis.x(2**power)
        yield box(x - 0.5, TOP - 6, 1, bottom - TOP + 6, INK, opacity=0.25 if power else 1)
        yield text(x, TOP - 11, f"{2**power:g}x", 'text-anchor="middle"')


def bar(results: Results, row: Row, axis: Axis, y: float) -> Iterator[str]:
    ratio = speed_up(results, row)[0]
    start, end = sorted((axis.x(1), axis.x(ratio)))
    yield box(start, y, end - start, BAR - 1, LARGE if row.size == row.case.sizes[-1] else SMALL)
    floor = speed_up(results, row, FLOOR)
    if floor and axis.low <= math.log2(floor[0]) <= axis.high:
        yield ring(axis.x(floor[0]), y + BAR / 2 - 0.5)
    yield text(WIDTH - 10, y + BAR - 2, f"{ratio:.2f}x", 'font-size="10" text-anchor="end"')


def charted_rows(results: Results) -> Sequence[Row]:
    return [row for row in results.rows if not row.case.measure.is_size and speed_up(results, row)]


def chart(results: Results) -> str:
    rows = charted_rows(results)
    ratios = (speed_up(results, row, library) for row in rows for library in (DAYBREAK, FLOOR))
    powers = [math.log2(figures[0]) for figures in ratios if figures]
    axis = Axis(max(math.floor(min([0, *powers])), -3), min(math.ceil(max([3, *powers])), 6))
    bars: list[str] = []
    y = TOP
    for case in dict.fromkeys(row.case for row in rows):
        own = [row for row in rows if row.case == case]
        bars.append(text(LEFT - 10, y + len(own) * BAR / 2 + 3, case.name, 'text-anchor="end"'))
        for row in own:
            bars.extend(bar(results, row, axis, y))
            y += BAR
        y += GAP
    size = f'width="{WIDTH}" height="{y + GAP}" viewBox="0 0 {WIDTH} {y + GAP}"'
    style = f'font-family="system-ui, sans-serif" font-size="12" fill="{INK}"'
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" {size} {style}>'
    return "\n".join((opening, *heading(results), *grid(axis, y), *bars, "</svg>\n"))
