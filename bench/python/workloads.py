"""What is measured. Each workload has a frame to time, and a check of all the frames so far."""

import math
import struct
from typing import Protocol

import numpy as np
import pygfx
import wgpu
from rendercanvas.offscreen import RenderCanvas


class Workload(Protocol):
    device: wgpu.GPUDevice

    def frame(self) -> None: ...

    def is_right(self) -> bool: ...


class Scene:
    """A grid of cubes, each a mesh of its own. In every frame, some pairs of them change places."""

    CELL_PIXELS = 4
    SWAPS = 50
    COLORS = tuple((red, green, blue) for red in (0, 1) for green in (0, 1) for blue in (0, 1))[1:]

    def __init__(self, objects: int) -> None:
        self.side = math.ceil(math.sqrt(objects))
        canvas = RenderCanvas(size=(self.side * self.CELL_PIXELS,) * 2)
        self.renderer = pygfx.WgpuRenderer(canvas, pixel_ratio=1, ppaa="none")
        self.device = self.renderer.device
        self.camera = pygfx.OrthographicCamera(self.side, self.side, depth_range=(-2, 2))
        self.camera.local.position = ((self.side - 1) / 2, (1 - self.side) / 2, 0)
        self.random = np.random.default_rng(0)

        cube = pygfx.box_geometry(1, 1, 1)
        materials = [pygfx.MeshBasicMaterial(color=color) for color in self.COLORS]
        self.cells = [pygfx.Mesh(cube, materials[cell % len(materials)]) for cell in range(objects)]
        for cell in range(objects):
            self.place(cell)
        self.scene = pygfx.Scene().add(*self.cells)

    def place(self, cell: int) -> None:
        row, column = divmod(cell, self.side)
        self.cells[cell].local.position = (column, -row, 0)

    def frame(self) -> None:
        for one, other in self.random.integers(len(self.cells), size=(self.SWAPS, 2)).tolist():
            self.cells[one], self.cells[other] = self.cells[other], self.cells[one]
            self.place(one)
            self.place(other)
        self.renderer.render(self.scene, self.camera)

    def is_right(self) -> bool:
        middles = slice(self.CELL_PIXELS // 2, None, self.CELL_PIXELS)
        seen = self.renderer.snapshot()[middles, middles, :3].reshape(-1, 3)[: len(self.cells)]
        return np.array_equal(seen, [np.array(mesh.material.color.rgb) * 255 for mesh in self.cells])


class Compute:
    """Steps of a simulation: each writes a parameter, and submits one dispatch that depends on the last."""

    VALUES = 64
    MULTIPLIER = 1664525
    SHADER = f"""
        @group(0) @binding(0) var<uniform> increment: u32;
        @group(0) @binding(1) var<storage, read_write> state: array<u32>;
        @compute @workgroup_size({VALUES}) fn main(@builtin(local_invocation_index) i: u32) {{
            state[i] = state[i] * {MULTIPLIER} + increment + i;
        }}
    """

    def __init__(self, steps: int) -> None:
        self.steps, self.steps_taken = steps, 0
        self.device = device = wgpu.gpu.request_adapter_sync(power_preference="high-performance").request_device_sync()
        module = device.create_shader_module(code=self.SHADER)
        self.pipeline = device.create_compute_pipeline(layout="auto", compute={"module": module})
        self.increment = device.create_buffer(size=4, usage="UNIFORM|COPY_DST")
        self.state = device.create_buffer(size=4 * self.VALUES, usage="STORAGE|COPY_SRC")
        entries = [{"binding": 0, "resource": self.increment}, {"binding": 1, "resource": self.state}]
        self.group = device.create_bind_group(layout=self.pipeline.get_bind_group_layout(0), entries=entries)

    def step(self) -> None:
        self.device.queue.write_buffer(self.increment, 0, struct.pack("I", self.steps_taken))
        encoder = self.device.create_command_encoder()
        compute = encoder.begin_compute_pass()
        compute.set_pipeline(self.pipeline)
        compute.set_bind_group(0, self.group)
        compute.dispatch_workgroups(1)
        compute.end()
        self.device.queue.submit([encoder.finish()])
        self.steps_taken += 1

    def frame(self) -> None:
        for _ in range(self.steps):
            self.step()

    def is_right(self) -> bool:
        expected, offsets = np.zeros(self.VALUES, np.uint32), np.arange(self.VALUES, dtype=np.uint32)
        for step in range(self.steps_taken):
            expected = expected * self.MULTIPLIER + step + offsets
        return bytes(self.device.queue.read_buffer(self.state)) == expected.tobytes()


class RoundTrips(Compute):
    """The same, with the state read back after every step."""

    def step(self) -> None:
        super().step()
        self.device.queue.read_buffer(self.state)
