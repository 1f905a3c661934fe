"""A far volcano that stands before the skyline, and smokes."""

import numpy as np
from panda3d.core import NodePath

from game.track.build.shapes import grid, joined, mixed, smoothstep
from game.track.lava import Plume
from game.track.themes import Light
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.world.sky.dome import directions, sky_colour

_HEIGHT, _HALF_WIDTH, _CRATER = 0.2, 0.46, 0.045
"""In radians, and the crater as a share of the width."""
_DISTANCE = 1400.0  # m. Its plume is drawn there, behind all the land.
_RIBS, _LEVELS = 44, 7
_STREAKS = (-0.3, 0.45), (0.08, 0.7), (0.42, 0.3)
"""Of lava: where each lies across the cone, and how far down it runs."""
_FIRE = (1.0, 0.45, 0.14)


def cone_plume(heading: float) -> Plume:
    x, y, z = (directions(np.radians(heading), _HEIGHT * 0.97) * _DISTANCE).tolist()
    return Plume("ash", (x, y, z), 0.8 * _CRATER * _HALF_WIDTH * _DISTANCE, 520)


def add_cone(sky: NodePath, light: Light, heading: float) -> None:
    """It is drawn as the sky is, and over it."""
    random, middle = np.random.default_rng(2), np.radians(heading)

    def on_it(across: np.ndarray, down: np.ndarray) -> np.ndarray:
        """`across` is from -1 to 1, and `down` from 0 at the rim to 1 at the horizon."""
        widths = _HALF_WIDTH * (_CRATER + (1 - _CRATER) * down**1.7)
        return directions(middle - across * widths, (_HEIGHT + 0.004) * (1 - down) - 0.004)

    sunward = -np.sin(np.radians(light.sun_heading - heading))
    edges = np.linspace(-1, 1, _RIBS + 1) + random.normal(0, 0.012, (_LEVELS, _RIBS + 1))
    downs = np.linspace(0, 1, _LEVELS)[:, None] + np.zeros(_RIBS + 1)
    downs[0] += 0.02 * random.random(_RIBS + 1) + 0.025 * (1 - edges[0] ** 2)
    meshes, clear = [], 0.35 if light.overcast else 0.9
    for rib in range(_RIBS):
        across, down = edges[::-1, rib : rib + 2], downs[::-1, rib : rib + 2]
        lit = np.clip(0.25 + 0.5 * sunward * across.mean() + random.normal(0, 0.13), 0, 1)
        rock = mixed(np.multiply(light.ridge, 0.8), light.sun, np.array(0.22 * lit))
        horizon = sky_colour(light, on_it(across, np.ones_like(down)))
        meshes.append(grid(on_it(across, down), mixed(horizon, rock, clear * smoothstep(0, 0.55, 1 - down))))
    for place, length in () if light.overcast else _STREAKS:
        down = np.linspace(length, 0.045, 9)[:, None] + np.zeros(2)
        across = place + random.normal(0, 0.03, (9, 1)) + np.array([-1, 1]) * 0.035 * (length - down) ** 2
        across += np.array([-1, 1]) * 0.004 / (_CRATER + down**1.7)
        heat = (0.5 + 0.5 * light.lamps) * (1 - down / length)
        meshes.append(grid(on_it(across, down), mixed(light.ridge, _FIRE, heat)))
    places, triangles = joined([(mesh.vertices, mesh.triangles) for mesh in meshes])
    colours = np.insert(np.vstack([mesh.colours for mesh in meshes]), 3, 0, axis=1)
    rows = rows_of(vertex=places, color=to_bytes(colours))
    sky.attach_new_node(make_node(rows, triangles, everywhere=True)).name = "cone"
