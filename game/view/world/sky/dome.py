"""The sky as one mesh round the eye, painted back to front: dome, stars, sun, clouds and the skyline."""

import math

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.track.build.shapes import facets, grid, joined, mixed
from game.track.model import Floats, Mesh, Track
from game.track.themes import Light
from game.view.render.draw_order import SKY
from game.view.render.geometry import make_node, rows_of, to_bytes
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


def _skyline(light: Light, kind: str, layer: int, seed: int) -> Mesh:
    """Each layer is clearer than the one behind it, and rises out of the haze."""
    faces, sun = skyline_faces(kind, layer, seed), sun_direction(light)
    shine = np.clip(0.5 + 1.3 * (faces.normals @ sun - 0.75 * sun[2]), 0, 1)
    shine = 0.3 + 0.3 * shine if light.overcast else shine
    rock = mixed(np.multiply(light.ridge, 0.88), np.add(light.sun_haze, light.ridge) / 2, 0.7 * shine)
    snow = mixed(np.add(light.cloud, light.ridge) / 2, np.multiply(light.cloud, 1.08), shine)
    clear = (0.55, 0.68, 0.8)[layer] * np.clip(faces.heights / 0.05, 0, 1) + 0.15 * faces.snow[:, None]
    haze = sky_colour(light, directions(faces.headings, 0.0))
    colours = mixed(haze, mixed(rock, snow, faces.snow)[:, None], clear)
    return facets(directions(faces.headings, faces.heights), colours)


def _clouds(light: Light, random: np.random.Generator) -> list[Mesh]:
    along, clouds = np.linspace(-1, 1, 25), []
    for heading in np.linspace(0, math.tau, 17)[1:] + random.uniform(-0.15, 0.15, 16):
        base, width = random.uniform(0.12, 0.42), random.uniform(0.07, 0.2)
        humps = [
            size * np.sqrt(np.maximum(1 - ((along - at) / reach) ** 2, 0))
            for at, reach, size in ((0, 1, 0.3), *random.uniform((-0.5, 0.25, 0.5), (0.5, 0.45, 1.0), (3, 3)))
        ]
        top = base + np.max(humps, axis=0) * width * 0.24
        ways = np.stack([directions(heading - along * width, height) for height in (base + 0 * top, top)])
        clouds.append(grid(ways, mixed(sky_colour(light, ways), light.cloud, np.array([[0.3], [0.85]]))))
    return clouds


def make_sky(light: Light, skyline: str, seed: int) -> NodePath:
    random = np.random.default_rng(seed)
    heights = np.radians([-80, -1, 1, 4, 8, 13, 19, 27, 38, 56, 90])
    dome = directions(np.linspace(0, math.tau, 41), heights[:, None])
    meshes = [grid(dome, sky_colour(light, dome))]
    if light.night and not light.overcast:
        corners = np.array([[[-1, -1], [1, -1]], [[-1, 1], [1, 1]]]) * 0.0011
        for heading, height, grey in random.uniform((0, 0.2, 0.3), (math.tau, 1.0, 0.9), (140, 3)):
            star = directions(heading + corners[..., 0], height + corners[..., 1])
            meshes.append(grid(star, (grey, grey, grey * 1.1)))
    turns, radii = np.linspace(0, math.tau, 25), np.array([0, 0.03, 0.033, 0.07, 0.16])[:, None]
    heading, height = np.radians((light.sun_heading, light.sun_height))
    disc = directions(heading + radii * np.cos(turns) / np.cos(height), height + radii * np.sin(turns))
    halo = 0.5 - 0.35 * light.lamps**2
    if not light.overcast:
        shine = np.array([1, 1, halo, halo / 3, 0])[:, None]
        meshes.append(grid(disc, mixed(sky_colour(light, disc), (1, 0.98, 0.92), shine)))
    open_sky = sum(len(mesh.vertices) for mesh in meshes)
    meshes += _clouds(light, random)
    meshes += [_skyline(light, skyline, layer, seed) for layer in range(3)]

    places, triangles = joined([(mesh.vertices, mesh.triangles) for mesh in meshes])
    colours = np.insert(np.vstack([mesh.colours for mesh in meshes]), 3, 0, axis=1)
    colours[:open_sky, 3] = 1
    rows = rows_of(vertex=places, color=to_bytes(colours))
    sky = NodePath(make_node(rows, triangles, everywhere=True))
    sky.set_two_sided(True)
    sky.set_depth_write(False)
    sky.set_bin(SKY, 0)
    return sky
