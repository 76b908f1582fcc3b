"""Tests the installed package. wgpu-py loads its library once, so each choice of library gets a process."""

import ctypes
import os
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest
from PIL import Image

import daybreak

EXAMPLES = Path(__file__).parents[1] / "examples"
LOAD = "import wgpu; wgpu.gpu.request_adapter_sync(); from wgpu.backends.wgpu_native import lib_path; print(lib_path)"


def python(*arguments: str | Path, **variables: str) -> subprocess.CompletedProcess[str]:
    environment = {name: value for name, value in os.environ.items() if name != "WGPU_LIB_PATH"} | variables
    # With no desktop session, Mesa's device chooser only prints complaints.
    environment["NODEVICE_SELECT"] = "1"
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True, check=False)


def output(*arguments: str | Path, **variables: str) -> str:
    result = python(*arguments, **variables)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_the_wheel_is_typed_and_serves_any_python_on_one_platform() -> None:
    wheel = distribution("daybreak-webgpu").read_text("WHEEL") or ""
    assert "Tag: py3-none-" in wheel
    assert "none-any" not in wheel
    assert Path(daybreak.__file__).with_name("py.typed").is_file()


def test_ctypes_can_use_the_library() -> None:
    library = ctypes.CDLL(daybreak.library_path())
    library.wgpuCreateInstance.restype = ctypes.c_void_p
    instance = library.wgpuCreateInstance(None)
    assert instance
    library.wgpuInstanceRelease(ctypes.c_void_p(instance))


def test_the_headers_are_there() -> None:
    assert "wgpuCreateInstance" in Path(daybreak.include_dir(), "webgpu/webgpu.h").read_text()
    assert "wgpuDevicePoll" in Path(daybreak.include_dir(), "webgpu/wgpu.h").read_text()


@pytest.mark.parametrize("before", ["pass", "import wgpu", "import os; os.environ['WGPU_LIB_PATH'] = 'other'"])
def test_install_switches_wgpu_over_without_a_warning(before: str) -> None:
    result = python("-c", f"{before}; import daybreak; daybreak.install(); {LOAD}; daybreak.install()")
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, daybreak.library_path(), "")


def test_importing_switches_nothing_and_a_late_install_says_why_it_fails() -> None:
    result = python("-c", "import daybreak, wgpu.backends.wgpu_native; daybreak.install()")
    assert result.returncode != 0
    assert "RuntimeError: wgpu-py has already loaded" in result.stderr


def test_the_command_lists_adapters() -> None:
    listing = output("-m", "daybreak")
    for expected in (f"Daybreak {daybreak.__version__}", "Features:", "depth-clip-control", "max-bind-groups"):
        assert expected in listing


@pytest.mark.skipif(sys.platform != "linux", reason="Only Vulkan can be left without a driver")
def test_the_command_fails_without_a_driver(tmp_path: Path) -> None:
    result = python("-m", "daybreak", VK_DRIVER_FILES=str(tmp_path), VK_ICD_FILENAMES=str(tmp_path))
    assert result.returncode == 1
    assert "No adapter was found" in result.stderr


def test_the_command_prints_paths() -> None:
    assert output("-m", "daybreak", "--library") == daybreak.library_path()
    assert output("-m", "daybreak", "--include") == daybreak.include_dir()


def test_the_compute_example() -> None:
    assert "counted 17984 primes" in output(EXAMPLES / "compute.py")


def test_the_pygfx_example_draws_a_shaded_orange_knot_on_blue(tmp_path: Path) -> None:
    output(EXAMPLES / "knot.py", tmp_path / "knot.png")
    with Image.open(tmp_path / "knot.png") as picture:
        data = picture.convert("RGB").tobytes()
    pixels = list(zip(data[0::3], data[1::3], data[2::3], strict=True))
    assert pixels[0] == pytest.approx((0x10, 0x20, 0x40), abs=1)
    orange = [(red, green, blue) for red, green, blue in pixels if red > green > blue]
    assert 0.05 < len(orange) / len(pixels) < 0.6
    assert len(set(orange)) > 100
