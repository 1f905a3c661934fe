"""The sky as one mesh round the eye, painted back to front: dome, stars, sun, clouds and the skyline."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.build.shapes import grid, joined, mixed
from game.track.model import Floats, Track, Triangles
from game.track.themes import Light
from game.view.render.draw_order import SKY
from game.view.render.geometry import make_node, quad_triangles, rows_of, to_bytes
from game.view.world.sky.skyline import skyline_faces

_STRAIGHT_DOWN = 1e3
_LEAST_LAND = 800.0  # metres of land around the furthest place that a player may reach


def sun_direction(light: Light) -> Floats:
    return directions(np.radians(light.sun_heading), np.radians(light.sun_height))


def sky_dip(track: Track, eye: LPoint3, far: float) -> float:
    """The slope below the horizon down to which sky may show. Sky under the land would only cost time."""
    if track.planes or (track.water and eye.z < track.water.vertices[0, 2] + 0.5):
        return _STRAIGHT_DOWN
    return max(eye.z - track.floor, 30.0) / min(_LEAST_LAND, 0.6 * far)


def directions(headings: Floats | float, heights: Floats | float) -> Floats:
    east, north, up = np.broadcast_arrays(
        -np.sin(headings) * np.cos(heights), np.cos(headings) * np.cos(heights), np.sin(heights)
    )
    return np.stack([east, north, up], axis=-1)


def sky_colour(light: Light, ways: Floats) -> Floats:
    """The sky's own colour. At the horizon it is the haze of light.glsl."""
    sun = sun_direction(light)
    plan = ways[..., :2] / np.maximum(np.linalg.norm(ways[..., :2], axis=-1, keepdims=True), 1e-6)
    horizon = mixed(light.horizon, light.sun_haze, (0.5 + 0.5 * plan @ sun[:2] / np.hypot(*sun[:2])) ** 3)
    air = mixed(horizon, light.zenith, 1 - np.exp(-4.2 * np.maximum(ways[..., 2] - 0.015, 0)))
    return mixed(air, light.sun_haze, 0.8 * np.maximum(ways @ sun, 0) ** 22)


class _Part(NamedTuple):
    ways: Floats
    """Where each vertex is seen."""
    triangles: Triangles
    colours: Callable[[Light], Floats]


def _sheet(ways: Floats, colours: Callable[[Light], Floats]) -> _Part:
    return _Part(ways.reshape(-1, 3), grid(ways, 0).triangles, colours)


def _dome() -> _Part:
    heights = np.radians([-80, -1, 1, 4, 8, 13, 19, 27, 38, 56, 90])
    ways = directions(np.linspace(0, math.tau, 41), heights[:, None])
    return _sheet(ways, lambda light: sky_colour(light, ways))


def _stars(random: np.random.Generator) -> _Part:
    headings, heights, greys = random.uniform((0, 0.2, 0.3), (math.tau, 1.0, 0.9), (140, 3)).T[..., None]
    across, up = np.array([(-1, 1, -1, 1), (-1, -1, 1, 1)]) * 0.0011
    ways, own = directions(headings + across, heights + up), greys[..., None] * (1, 1, 1.1)

    def colours(light: Light) -> Floats:
        return mixed(sky_colour(light, ways), own, np.array(light.darkness * (1 - light.overcast)))

    return _Part(ways.reshape(-1, 3), quad_triangles(len(ways)), colours)


def _disc_of(light: Light) -> Floats:
    """The sun or the moon, and its halo. Behind cloud it shrinks to nothing."""
    turns, radii = np.linspace(0, math.tau, 25), np.array([0, 0.03, 0.033, 0.07, 0.16])[:, None]
    radii = radii * min(8 * (1 - light.overcast), 1)
    heading, height = np.radians((light.sun_heading, light.sun_height))
    return directions(heading + radii * np.cos(turns) / np.cos(height), height + radii * np.sin(turns))


def _disc_colours(light: Light) -> Floats:
    halo = 0.5 - 0.35 * light.lamps**2
    shine = np.array([1, 1, halo, halo / 3, 0])[:, None] * (1 - light.overcast)
    return mixed(sky_colour(light, _disc_of(light)), (1, 0.98, 0.92), shine)


def _skyline(kind: str, layer: int, seed: int) -> _Part:
    """Each layer is clearer than the one behind it, and rises out of the haze."""
    faces = skyline_faces(kind, layer, seed)
    clear = (0.55, 0.68, 0.8)[layer] * np.clip(faces.heights / 0.05, 0, 1) + 0.15 * faces.snow[:, None]
    ways, feet = directions(faces.headings, faces.heights).reshape(-1, 3), directions(faces.headings, 0.0)

    def colours(light: Light) -> Floats:
        sun = sun_direction(light)
        shine = np.clip(0.5 + 1.3 * (faces.normals @ sun - 0.75 * sun[2]), 0, 1)
        shine += (0.3 - 0.7 * shine) * light.overcast
        rock = mixed(np.multiply(light.ridge, 0.88), np.add(light.sun_haze, light.ridge) / 2, 0.7 * shine)
        snow = mixed(np.add(light.cloud, light.ridge) / 2, np.multiply(light.cloud, 1.08), shine)
        return mixed(sky_colour(light, feet), mixed(rock, snow, faces.snow)[:, None], clear)

    return _Part(ways, np.arange(len(ways), dtype=np.uint32).reshape(-1, 3), colours)


def _clouds(random: np.random.Generator) -> _Part:
    along, clouds = np.linspace(-1, 1, 25), []
    for heading in np.linspace(0, math.tau, 17)[1:] + random.uniform(-0.15, 0.15, 16):
        base, width = random.uniform(0.12, 0.42), random.uniform(0.07, 0.2)
        humps = [
            size * np.sqrt(np.maximum(1 - ((along - at) / reach) ** 2, 0))
            for at, reach, size in ((0, 1, 0.3), *random.uniform((-0.5, 0.25, 0.5), (0.5, 0.45, 1.0), (3, 3)))
        ]
        top = base + np.max(humps, axis=0) * width * 0.24
        clouds.append([directions(heading - along * width, height) for height in (base + 0 * top, top)])
    ways, shares = np.array(clouds), np.array([[0.3], [0.85]])
    places, triangles = joined([(each.reshape(-1, 3), grid(each, 0).triangles) for each in ways])
    return _Part(places, triangles, lambda light: mixed(sky_colour(light, ways), light.cloud, shares))


class Dome:
    def __init__(self, light: Light, skyline: str, seed: int, changes: bool = False) -> None:
        """If it `changes`, it has the stars and the sun also while they do not show."""
        random = np.random.default_rng(seed)
        parts = [_dome()]
        if changes or (light.night and not light.overcast):
            parts.append(_stars(random))
        disc = sum(len(part.ways) for part in parts)
        if changes or not light.overcast:
            parts.append(_sheet(_disc_of(light), _disc_colours))
        self._disc = slice(disc, sum(len(part.ways) for part in parts))
        self._parts = [*parts, _clouds(random), *(_skyline(skyline, layer, seed) for layer in range(3))]
        places, triangles = joined([(part.ways, part.triangles) for part in self._parts])
        self._rows = rows_of(vertex=places, color=np.zeros((len(places), 4), np.uint8))
        self._rows["color"][: self._disc.stop, 3] = 255
        self._colour_in(light)
        self._mesh = make_node(self._rows, triangles, everywhere=True, changing=changes)
        self.node = NodePath(self._mesh)
        self.node.set_two_sided(True)
        self.node.set_depth_write(False)
        self.node.set_bin(SKY, 0)
        self.node.set_shader_input("u_tint", (1, 1, 1))

    def _colour_in(self, light: Light) -> None:
        colours = np.vstack([part.colours(light).reshape(-1, 3) for part in self._parts])
        self._rows["color"][:, :3] = to_bytes(colours)

    def paint(self, light: Light) -> None:
        self._colour_in(light)
        self._rows["vertex"][self._disc] = _disc_of(light).reshape(-1, 3)
        vertices = self._mesh.modify_geom(0).modify_vertex_data()
        vertices.modify_array_handle(0).copy_data_from(self._rows.view(np.uint8))
