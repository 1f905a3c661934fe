"""A small picture of the vehicle on the table, alone against a plain colour."""

import numpy as np
from panda3d.core import BitMask32, Camera, GraphicsOutput, PerspectiveLens

from game.view.render.pipeline import attach_texture
from game.view.render.window import clear_depth
from game.view.world.stage import Stage

SIZE = 288, 162
_SAMPLES = 3  # each way, for clean edges at any quality
_BEHIND = 0.4, 0.4, 0.48
_MASK = BitMask32.bit(9)
_SORT = -19  # after the shadows and the surroundings


def take_portrait(stage: Stage, field_of_view: float) -> np.ndarray:
    """From the stage's camera, as rows of RGB bytes with the top one first. It may raise `RefusedError`."""
    pipeline, (width, height) = stage.renderer.pipeline, SIZE
    gamma = 2.2 if stage.quality == "high" else 1.0
    buffer = pipeline.buffer("portrait", (width * _SAMPLES, height * _SAMPLES), _SORT, depth=24)
    red, green, blue = (part**gamma for part in _BEHIND)
    buffer.set_clear_color((red, green, blue, 1))
    buffer.set_clear_color_active(True)
    clear_depth(buffer, True)
    attach_texture(buffer, "portrait", GraphicsOutput.RTP_color)
    lens = PerspectiveLens()
    lens.set_aspect_ratio(width / height)
    lens.set_min_fov(field_of_view)
    camera = Camera("portrait", lens)
    camera.camera_mask = _MASK
    buffer.make_display_region().camera = path = stage.camera.attach_new_node(camera)
    stage.backdrop.hide(_MASK)
    for shadow in stage.backdrop.find_all_matches("blob"):
        shadow.show_through(_MASK)
    pipeline.window.draw_buffers()
    shot = buffer.get_screenshot()
    path.remove_node()
    pipeline.free(buffer)
    if not shot:
        return np.tile(np.multiply(_BEHIND, 255), (height, width, 1)).astype(np.uint8)
    pixels = np.frombuffer(shot.get_ram_image_as("RGB").get_data(), np.uint8).reshape(
        height, _SAMPLES, width, _SAMPLES, 3
    )
    mean = pixels.sum(axis=(1, 3), dtype=np.float32)[::-1] / (255 * _SAMPLES**2)
    return np.asarray(255 * mean ** (1 / gamma)).astype(np.uint8)
