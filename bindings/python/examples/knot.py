"""Shows a lit torus knot with pygfx: in a window, which needs glfw, or as a picture, which needs Pillow."""

import argparse
from pathlib import Path

import daybreak

daybreak.install()

import pygfx  # noqa: E402
from rendercanvas.offscreen import RenderCanvas  # noqa: E402


def make_scene() -> pygfx.Scene:
    scene = pygfx.Scene()
    knot = pygfx.Mesh(pygfx.torus_knot_geometry(1, 0.3, 256, 32), pygfx.MeshPhongMaterial(color="#ff8c1a"))
    sun = pygfx.DirectionalLight(intensity=2.5)
    sun.local.position = (1, 2, 3)
    scene.add(knot, sun, pygfx.AmbientLight(intensity=0.4), pygfx.Background.from_color("#102040"))
    return scene


def save(scene: pygfx.Scene, path: Path) -> None:
    from PIL import Image

    renderer = pygfx.WgpuRenderer(RenderCanvas(size=(640, 480)), pixel_ratio=1)
    camera = pygfx.PerspectiveCamera(50)
    camera.show_object(scene)
    renderer.render(scene, camera)
    Image.fromarray(renderer.snapshot()).save(path)
    print(f"Wrote {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("picture", nargs="?", type=Path, help="the PNG file to write, instead of opening a window")
    picture = parser.parse_args().picture
    if picture:
        save(make_scene(), picture)
    else:
        pygfx.show(make_scene())


if __name__ == "__main__":
    main()
