"""The rows of the table. README.md says what each does; src/webgpu and src/vulkan implement them."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lighting import PIPELINE_FUNCTIONS


class Measure(Enum):
    FRAME = auto()
    """Two figures: on the calling thread, and until done."""
    CALL = auto()
    """The time of a frame that itself waits for the GPU."""
    GPU = auto()
    """The time until done of a frame that is nearly all GPU work."""
    STARTUP = auto()
    MEMORY = auto()
    FILE_SIZE = auto()

    @property
    def is_size(self) -> bool:
        return self in (Measure.MEMORY, Measure.FILE_SIZE)


class Unit(NamedTuple):
    name: str
    size: int
    """In nanoseconds or bytes."""


NS, US, MS, MB = Unit("ns", 1), Unit("µs", 10**3), Unit("ms", 10**6), Unit("MB", 10**6)


class Target(NamedTuple):
    """A rival's figure over Daybreak's must reach `factor`. The rival is the better peer, unless one is named."""

    factor: float
    peer: str | None = None
    case: str | None = None
    """The rival is Daybreak itself in this case, at the same size."""


class Control(NamedTuple):
    """What a second process of Daybreak runs in turn with the others: rows measured apart are too noisy to compare."""

    case: str
    size: int | None = None
    """None for that of the row."""


AS_FAST = 0.95
"""The factor for "no slower than", which leaves room for noise."""


@dataclass(frozen=True)
class Group:
    """Cases that share a process, because opening a device takes far longer than measuring a case."""

    name: str
    threaded: bool = False
    cached: bool = False
    """An earlier process does the same work first, with the same cache folders."""


@dataclass(frozen=True)
class Case:
    name: str
    group: Group
    sizes: tuple[int, ...]
    """From small to large."""
    target: Target | None
    """None where only the floor is the target."""
    unit: Unit = NS
    measure: Measure = Measure.FRAME
    without: tuple[str, ...] = ()
    """Libraries that cannot run it."""
    runs: str | None = None
    """The case whose code it runs, if it has none of its own."""
    control: Control | None = None
    frames: int | None = None
    """For slow frames: exactly this many are timed in each process."""
    software_limit: float = math.inf
    """A software driver leaves out larger sizes."""


DRAWS, SCENES, SCALING, IDLE = Group("draws"), Group("scenes"), Group("scaling"), Group("idle")
COMPUTE, UPLOADS, CREATION, SHADERS = Group("compute"), Group("uploads"), Group("creation"), Group("shaders")
THREADS, CACHED, KERNELS = Group("threads", threaded=True), Group("cached", cached=True), Group("kernels")

NO_FLOOR = ("vulkan",)
SCENE = (400, 9_000)
ALONE = Control("idle-resources", size=0)
TEN_TIMES_COLD = Target(10, case="pipeline")
LIKE_DAWN, LIKE_CONTROL = Target(AS_FAST, peer="dawn"), Target(AS_FAST, peer="control")

# Within a group, a case that leaves many objects behind comes after those that they could slow down.
CASES = {
    case.name: case
    for case in (
        Case("passes", DRAWS, (10, 300), Target(2)),
        Case("dynamic-offsets", DRAWS, (500, 20_000), Target(3)),
        Case("indirect-draws", DRAWS, (500, 10_000), Target(2)),
        Case("bind-groups", DRAWS, (500, 20_000), Target(4)),
        Case("scene", SCENES, SCENE, Target(4)),
        Case("memory", SCENES, SCENE, Target(1), MB, Measure.MEMORY, NO_FLOOR, runs="scene"),
        Case("scene-cpp", SCENES, SCENE, LIKE_CONTROL, without=NO_FLOOR, control=Control("scene")),
        Case("bundle", SCENES, SCENE, Target(5)),
        Case("threaded-scene", THREADS, (2_000, 40_000), Target(6)),
        Case("dispatches", COMPUTE, (50, 1_500), None),
        Case("submits", COMPUTE, (5, 100), Target(2)),
        Case("round-trip", COMPUTE, (64, 65_536), None, measure=Measure.CALL),
        Case("dispatches-new-groups", COMPUTE, (50, 1_500), Target(2)),
        Case("large-writes", UPLOADS, (1, 96), Target(2), US),
        Case("texture-writes", UPLOADS, (1, 32), Target(2), US),
        Case("mapped-uploads", UPLOADS, (1, 32), Target(2), US),
        Case("small-writes", UPLOADS, (100, 3_000), Target(4)),
        Case("create-bind-groups", CREATION, (100, 3_000), Target(2)),
        Case("create-textures", CREATION, (20, 500), Target(2)),
        Case("create-buffers", CREATION, (50, 1_500), Target(2)),
        Case("shader-module", SHADERS, (25, 500), Target(2), without=NO_FLOOR),
        Case("pipeline", SHADERS, PIPELINE_FUNCTIONS, None, US, frames=4),
        Case("repeated-pipeline", SHADERS, PIPELINE_FUNCTIONS, TEN_TIMES_COLD, US, without=NO_FLOOR, frames=4),
        Case("async-pipelines", SHADERS, (4, 32), Target(5), US, without=("wgpu-native",), frames=2),
        Case(
            "cached-pipeline",
            CACHED,
            PIPELINE_FUNCTIONS,
            TEN_TIMES_COLD,
            US,
            without=NO_FLOOR,
            runs="pipeline",
            frames=3,
        ),
        Case("matrix-product", KERNELS, (256, 2_048), LIKE_DAWN, US, Measure.GPU, NO_FLOOR, software_limit=512),
        Case("reduction", KERNELS, (1 << 20, 1 << 24), LIKE_DAWN, US, Measure.GPU, NO_FLOOR),
        Case("pbr", KERNELS, (1 << 16, 1 << 20), LIKE_DAWN, US, Measure.GPU, NO_FLOOR, software_limit=1 << 18),
        Case("idle-resources", IDLE, (1_000, 100_000), LIKE_CONTROL, without=NO_FLOOR, control=ALONE),
        # lavapipe maps memory for each descriptor set, and Linux allows a process 65,530 mappings.
        Case("scene-scaling", SCALING, (1_000, 10_000, 100_000), Target(4), runs="scene", software_limit=50_000),
        Case("startup", COMPUTE, (1,), None, MS, Measure.STARTUP),
        Case("library-size", COMPUTE, (1,), Target(1), MB, Measure.FILE_SIZE, NO_FLOOR),
    )
}


class Row(NamedTuple):
    case: Case
    size: int

    def __str__(self) -> str:
        return f"{self.case.name} at {self.size:,}"
