"""The rows of the table. Each name is implemented under src/webgpu and src/vulkan."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Case:
    name: str
    small: int
    """Operations per frame at the small size; `large` is the same for the large one."""
    large: int
    target: int | None
    """The better peer's time over Daybreak's; None where only the floor is the target."""
    without: tuple[str, ...] = ()
    """Libraries that cannot run it."""


CASES = {
    case.name: case
    for case in (
        Case("dynamic-offsets", small=500, large=20_000, target=3),
        Case("bind-groups", small=500, large=20_000, target=4),
        Case("scene", small=400, large=9_000, target=4),
        Case("threaded-scene", small=2_000, large=40_000, target=6),
        Case("bundle", small=400, large=9_000, target=5),
        Case("passes", small=10, large=300, target=2),
        Case("dispatches", small=50, large=1_500, target=None),
        Case("shader-module", small=1, large=2_500, target=2, without=("vulkan",)),
    )
}
