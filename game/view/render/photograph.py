"""Draws a picture of four times the window's width and height, in tiles of the window's size.

So it needs no larger buffer than the game does. Tiles overlap by as far as any blur reaches. A pass that
looks further, as bloom and reflections do, reads the whole picture, which is drawn first and held.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
from panda3d.core import Camera, GraphicsOutput, PerspectiveLens, Texture

from game.files.png import encode_png
from game.view.render.pipeline import RefusedError
from game.view.render.renderer import Renderer
from game.view.render.window import clear_depth

ENLARGEMENT = 4
_LEAST_MARGIN = 8  # pixels, for the filters that only smooth


def photograph(renderer: Renderer, report: Callable[[float], None]) -> bytes:
    """A PNG of what was last aimed at, in one pane. `report` is told the share that is done, and may draw."""
    width, height = renderer.pipeline.size
    return encode_png((ENLARGEMENT * width, ENLARGEMENT * height), _bands(renderer, report))


def _bands(renderer: Renderer, report: Callable[[float], None]) -> Iterator[np.ndarray]:
    pipeline = renderer.pipeline
    window, (width, height) = pipeline.window, pipeline.size
    reach = sum(each.reach for each in renderer.passes) * ENLARGEMENT * min(width, height)
    margin = min(math.ceil(reach) + _LEAST_MARGIN, min(width, height) // 4)
    lefts, tops = (range(0, ENLARGEMENT * side, side - 2 * margin) for side in (width, height))
    with _tiles(renderer) as draw_tile:
        for row, top in enumerate(tops):
            band = []
            for column, left in enumerate(lefts):
                with window.buffers_resting():
                    report((row * len(lefts) + column) / (len(tops) * len(lefts)))
                band.append(
                    draw_tile(left - margin, top - margin)[margin : height - margin, margin : width - margin]
                )
            yield np.hstack(band)[: ENLARGEMENT * height - top, : ENLARGEMENT * width]


@contextmanager
def _tiles(renderer: Renderer) -> Iterator[Callable[[int, int], np.ndarray]]:
    """Gives a function that draws the tile with this top left corner, in the large picture's pixels."""
    pipeline = renderer.pipeline
    window, (width, height), whole_lens = pipeline.window, pipeline.size, pipeline.lens
    across, up = (2 * math.tan(math.radians(angle / 2)) for angle in whole_lens.get_fov())
    lens, texture, camera = PerspectiveLens(), Texture("tile"), pipeline.contents.camera.node()
    assert isinstance(camera, Camera)
    lens.set_film_size(across / ENLARGEMENT, up / ENLARGEMENT)
    lens.set_focal_length(1)
    lens.set_near_far(whole_lens.near, whole_lens.far)

    def draw_tile(left: int, top: int) -> np.ndarray:
        x, y, size = (
            left / (ENLARGEMENT * width),
            1 - (top + height) / (ENLARGEMENT * height),
            1 / ENLARGEMENT,
        )
        lens.set_film_offset((x + size / 2 - 0.5) * across, (y + size / 2 - 0.5) * up)
        pipeline.crop[0] = x, y, size, size
        renderer.read_the_lens()
        texture.clear_ram_image()
        window.draw_buffers()
        if not texture.has_ram_image():
            raise RefusedError("to draw it")
        return np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8).reshape(height, width, 3)[
            ::-1
        ]

    window.draw_buffers()
    buffer = pipeline.buffer("photo", (width, height), -1, depth=24)
    try:
        buffer.add_render_texture(texture, GraphicsOutput.RTM_copy_ram)
        clear_depth(buffer, True)
        buffer.make_display_region().camera = pipeline.region.camera
        for each in renderer.passes:
            each.hold(True)
        camera.set_lens(lens)
        yield draw_tile
    finally:
        camera.set_lens(whole_lens)
        pipeline.crop[0] = 0, 0, 1, 1
        renderer.read_the_lens()
        for each in renderer.passes:
            each.hold(False)
        pipeline.free(buffer)
