"""Gives the shaders the sun, the sky and the air in linear light, and the lamps near each place."""

import numpy as np
from panda3d.core import SamplerState, Texture

from game.track.model import Flags, Floats
from game.track.themes import Light
from game.view.render import rows
from game.view.render.pipeline import Pass, Pipeline

LAMP_REACH = 24.0  # m
_CELL, _CELLS = 12.0, 128
"""Metres, and cells along a side of the grid. It repeats beyond that. lamps.glsl has the same."""


def _linear(colour: tuple[float, float, float], brightness: float = 1.0) -> Floats:
    return np.asarray((np.array(colour) * brightness) ** 2.2)


def lamp_table(lamps: Floats, by_day: Flags | bool = False) -> np.ndarray:
    """Rows of texels. Each cell's has the start and length of its list, of a place and a colour a lamp."""
    steps = np.arange(-(reach := round(LAMP_REACH / _CELL)), reach + 1)
    cells = np.floor(lamps[:, None, :2] / _CELL) + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    gaps = np.maximum(np.abs((cells + 0.5) * _CELL - lamps[:, None, :2]) - _CELL / 2, 0)
    lamp, step = np.nonzero(np.linalg.norm(gaps, axis=-1) < LAMP_REACH)
    numbers = (cells[lamp, step] % _CELLS @ (1, _CELLS)).astype(int)
    counts = np.bincount(numbers, minlength=_CELLS**2)
    texels = np.zeros((len(lamps), 2, 4))
    texels[..., :3], texels[:, 1, 3] = lamps.reshape(-1, 2, 3), by_day
    listed = texels[lamp[np.argsort(numbers, kind="stable")]].reshape(-1, 4)
    width = 8 * _CELLS
    table = np.zeros((-(-(_CELLS**2 + len(listed)) // width) * width, 4), np.float32)
    table[: _CELLS**2, 0], table[: _CELLS**2, 1] = _CELLS**2 + 2 * (np.cumsum(counts) - counts), counts
    table[_CELLS**2 : _CELLS**2 + len(listed)] = listed
    return table.reshape(-1, width, 4)


class Lights(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        track, light = pipeline.contents.track, pipeline.contents.theme.light
        self._is_snowy = "snow" in (track.weather, track.cover)
        self._floor = min((float(route.points[:, 2].min()) for route in track.routes.values()), default=0.0)
        self.light_changed(light)
        lamps = track.lamps.astype(float)
        # Snow would burn out under lamps that suit dark tarmac.
        lamps[:, 3:] = lamps[:, 3:] ** 1.8 * (0.4 if self._is_snowy else 1.0)
        burn = track.lamps_by_day | bool(light.lamps or track.day)
        table, texture = lamp_table(lamps[burn], track.lamps_by_day[burn]), Texture("lamps")
        texture.setup_2d_texture(table.shape[1], len(table), Texture.T_float, Texture.F_rgba32)
        # Panda3D keeps blue first.
        texture.set_ram_image(table[..., [2, 1, 0, 3]].tobytes())
        texture.set_minfilter(SamplerState.FT_nearest)
        texture.set_magfilter(SamplerState.FT_nearest)
        pipeline.inputs["u_lamps"] = texture

    def light_changed(self, light: Light) -> None:
        theme, world = self.pipeline.contents.theme, self.pipeline.world
        grade, palette = theme.grade, theme.palette
        # Level ground then has the colours that it has at the other qualities, in the sun.
        sky = _linear(light.ambient) * (grade.fill + (1.1 - grade.fill) * max(light.darkness, light.overcast))
        sun = np.maximum(_linear(light.sun, 1.2) - _linear(light.ambient) * grade.fill, 0)
        sun *= 1 - 0.3 * light.darkness
        ground = _linear((0.9, 0.92, 0.96) if self._is_snowy else palette.ground) + _linear(palette.road)
        world[rows.SUNLIGHT] = (*sun, 0)
        world[rows.SKYLIGHT] = (*sky, light.overcast)
        world[rows.BOUNCE] = (*(ground / 2 * (sky + 0.7 * sun)), 0)
        world[rows.CLOUD] = (*_linear(light.cloud), 0)
        shafts = grade.shafts * np.interp(light.sun_height, (12, 45), (1, 0.25)) * (1 - light.overcast)
        world[rows.AIR] = self._floor, grade.mist, shafts, 0
