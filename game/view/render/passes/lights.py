"""Gives the shaders the sun, the sky and the air in linear light, and the lamps near each place."""

import numpy as np
from panda3d.core import SamplerState, Texture

from game.track.model import Floats
from game.view.render import rows
from game.view.render.pipeline import Pass, Pipeline

LAMP_REACH = 24.0  # m
_CELL, _CELLS = 12.0, 128
"""Metres, and cells along a side of the grid. It repeats beyond that. lamps.glsl has the same."""


def _linear(colour: tuple[float, float, float], brightness: float = 1.0) -> Floats:
    return np.asarray((np.array(colour) * brightness) ** 2.2)


def lamp_table(lamps: Floats) -> np.ndarray:
    """Rows of texels. Each cell's has the start and length of its list, of a place and a colour a lamp."""
    steps = np.arange(-(reach := round(LAMP_REACH / _CELL)), reach + 1)
    cells = np.floor(lamps[:, None, :2] / _CELL) + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    gaps = np.maximum(np.abs((cells + 0.5) * _CELL - lamps[:, None, :2]) - _CELL / 2, 0)
    lamp, step = np.nonzero(np.linalg.norm(gaps, axis=-1) < LAMP_REACH)
    numbers = (cells[lamp, step] % _CELLS @ (1, _CELLS)).astype(int)
    counts = np.bincount(numbers, minlength=_CELLS**2)
    listed = lamps[lamp[np.argsort(numbers, kind="stable")]].reshape(-1, 3)
    width = 8 * _CELLS
    table = np.zeros((-(-(_CELLS**2 + len(listed)) // width) * width, 4), np.float32)
    table[: _CELLS**2, 0], table[: _CELLS**2, 1] = _CELLS**2 + 2 * (np.cumsum(counts) - counts), counts
    table[_CELLS**2 : _CELLS**2 + len(listed), :3] = listed
    return table.reshape(-1, width, 4)


class Lights(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        track, theme, world = pipeline.contents.track, pipeline.contents.theme, pipeline.world
        light, grade = theme.light, theme.grade
        # Level ground then has the colours that it has at the other qualities, in the sun.
        sky = _linear(light.ambient) * (1.1 if light.night or light.overcast else grade.fill)
        sun = np.maximum(_linear(light.sun, 1.2) - _linear(light.ambient) * grade.fill, 0)
        sun *= 0.7 if light.night else 1
        is_snowy = "snow" in (track.weather, track.cover)
        ground = _linear((0.9, 0.92, 0.96) if is_snowy else theme.palette.ground) + _linear(
            theme.palette.road
        )
        world[rows.SUNLIGHT] = (*sun, 0)
        world[rows.SKYLIGHT] = (*sky, float(light.overcast))
        world[rows.BOUNCE] = (*(ground / 2 * (sky + 0.7 * sun)), 0)
        world[rows.CLOUD] = (*_linear(light.cloud), 0)
        floor = min((float(route.points[:, 2].min()) for route in track.routes.values()), default=0.0)
        shafts = grade.shafts * np.interp(light.sun_height, (12, 45), (1, 0.25)) * (not light.overcast)
        world[rows.AIR] = floor, grade.mist, shafts, 0

        lamps = track.lamps.astype(float)
        strengths = np.maximum(track.lamps_by_day, light.lamps)
        # Snow would burn out under lamps that suit dark tarmac.
        lamps[:, 3:] = lamps[:, 3:] ** 1.8 * strengths[:, None] * (0.4 if is_snowy else 1.0)
        table, texture = lamp_table(lamps[strengths > 0]), Texture("lamps")
        texture.setup_2d_texture(table.shape[1], len(table), Texture.T_float, Texture.F_rgba32)
        # Panda3D keeps blue first.
        texture.set_ram_image(table[..., [2, 1, 0, 3]].tobytes())
        texture.set_minfilter(SamplerState.FT_nearest)
        texture.set_magfilter(SamplerState.FT_nearest)
        pipeline.inputs["u_lamps"] = texture
