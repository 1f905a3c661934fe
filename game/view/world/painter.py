"""Turns meshes and props into vertices, with all that can be baked: lamplight, lit windows, snow and sway."""

from functools import cache
from typing import Any

import numpy as np

from game.track.build import kit
from game.track.build.nature import nature
from game.track.build.shapes import Geometry, distinct_rows, mixed, smoothstep
from game.track.model import Copies, Floats, Indices, Mesh, Track, Vertices
from game.track.themes import Light
from game.view.render.geometry import rows_of, to_bytes
from game.view.render.passes.lights import LAMP_REACH
from game.view.world.ground_textures import ROAD_SPANS

_SNOW = (0.93, 0.95, 0.98)
_WET = 0.8
_WINDOW = 254 / 255
_BY_DAY = 0.5  # of its strength, that a lamp adds to the daylight under a roof


def lamp_strength(squares: Any) -> Any:
    """A lamp's brightness at a squared distance, which may be a number or an array."""
    left = 1 - squares / LAMP_REACH**2
    return left * left * (left > 0) * 150 / (squares + 45)


def _lamplight(lamps: Floats, places: Vertices, normals: Vertices) -> Floats:
    """The light that falls on each place. `lamps` should be only those nearby."""
    # Measured from a point close by, the squares keep their precision, and come from products of matrices.
    spots, places = (lamps[:, :3] - places[0]).astype(np.float32), places - places[0]
    squares = (places**2).sum(axis=1)[:, None] + (spots**2).sum(axis=1) - 2 * places @ spots.T
    toward = normals @ spots.T - (normals * places).sum(axis=1)[:, None]
    facing = np.clip(0.2 + toward / np.sqrt(np.abs(squares) + 0.01), 0, 1)
    return np.asarray((lamp_strength(squares) * facing) @ lamps[:, 3:].astype(np.float32))


@cache
def _sway(prop: str, detail: str) -> np.ndarray:
    """How freely each vertex moves: in the wind, or as a wing or a load on its cable."""
    shape = kit.part(prop, detail)
    assert shape is not None
    x, _, z = shape.vertices.T
    if prop == "flag":
        return to_bytes(x - 0.05)
    if prop == "bird":
        return to_bytes(np.abs(x) ** 2 / 1.6)
    if prop == "crane" and detail == "moving":
        return to_bytes(z < 20)
    return to_bytes(nature().sway(prop) * (np.maximum(z, 0) / max(z.max(), 0.01)) ** 2)


@cache
def _welded(prop: str, detail: str) -> Geometry:
    """A prop's surface, with one vertex at each corner."""
    shape = kit.part(prop, detail)
    assert shape is not None
    places, welded = distinct_rows(shape.vertices)
    return places, welded[shape.triangles]


def _turns(copies: Copies, chosen: Indices) -> np.ndarray:
    """A matrix for each copy, to multiply rows by."""
    angles, matrices = np.radians(copies.headings[chosen]), np.zeros((len(chosen), 3, 3), np.float32)
    matrices[:, 0, 0] = matrices[:, 1, 1] = np.cos(angles)
    matrices[:, 0, 1], matrices[:, 1, 0], matrices[:, 2, 2] = np.sin(angles), -np.sin(angles), 1
    if copies.grades is not None:
        matrices[:, 1, 2] = copies.grades[chosen]
    return matrices


def _placed(piece: Geometry, copies: Copies, chosen: Indices, turns: np.ndarray) -> Geometry:
    places, triangles = piece
    placed = places @ (turns * copies.scales[chosen, :, None].astype(np.float32))
    placed += copies.positions[chosen, None].astype(np.float32)
    starts = np.arange(0, len(chosen) * len(places), len(places))[:, None]
    return placed.reshape(-1, 3), (triangles.ravel() + starts).reshape(-1, 3)


def silhouettes(copies: Copies, chosen: Indices, detail: str) -> Geometry:
    """The bare surfaces of these copies, which is all that their shadows need."""
    return _placed(_welded(copies.prop, detail), copies, chosen, _turns(copies, chosen))


class Painter:
    def __init__(self, track: Track, light: Light, bakes_lamps: bool = True) -> None:
        self._lit, self._weather, self._sky = light.lamps, track.weather, np.array(light.zenith)
        self._bakes_lamps, self._day_passes = bakes_lamps, track.day is not None
        """Then lamps and windows are baked as at night, and rain not at all: see lamplight.vert.glsl."""
        # Snow would burn out under lamps that suit dark tarmac.
        dimming = 0.5 if "snow" in (track.weather, track.cover) else 1.0
        lit = 1.0 if self._day_passes else light.lamps
        strengths = np.maximum(track.lamps_by_day * _BY_DAY, lit) * dimming * bakes_lamps
        colours = track.lamps[:, 3:] * strengths[:, None]
        # The last column tells how much of the green also comes by day.
        lamps = np.column_stack([track.lamps[:, :3], colours, colours[:, 1] * track.lamps_by_day])
        self._lamps = lamps[strengths > 0]

    def mesh(self, mesh: Mesh) -> Geometry:
        colours, extra = np.zeros((2, len(mesh.vertices), 4), np.uint8)
        columns: dict[str, np.ndarray] = {"color": colours, "lamplight": extra}
        shades: Floats | Vertices = mesh.colours
        if mesh.finish in ROAD_SPANS and mesh.pattern is not None:
            columns["pattern"] = mesh.pattern[:, :3] / (*ROAD_SPANS[mesh.finish], 1)
            extra[:, 3] = to_bytes(mesh.pattern[:, 3])
            shades = shades * _WET if self._weather == "rain" and not self._day_passes else shades
        elif mesh.pattern is not None:
            columns["pattern"], colours[:, 3] = mesh.pattern[:, :3], to_bytes(mesh.pattern[:, 3])
            if self._weather == "snow":
                shades = mixed(shades, _SNOW, 0.93 - 0.2 * mesh.pattern[:, 2])
        else:
            colours[:, 3] = np.asarray(mesh.glowing) * 255
            if self._weather == "snow":
                lying = 0.8 * smoothstep(0.25, 0.7, mesh.normals[:, 2].astype(float))
                shades = mixed(shades, _SNOW, lying * ~np.asarray(mesh.glowing))
        colours[:, :3] = to_bytes(shades)
        return rows_of(vertex=mesh.vertices, normal=mesh.normals, **columns), mesh.triangles

    def props(self, copies: Copies, detail: str, chosen: Indices) -> Geometry | None:
        """`detail` is `near`, `trim`, `far` or `moving`. None if the prop has no such mesh."""
        shape = kit.part(copies.prop, detail)
        if shape is None:
            return None
        turns = _turns(copies, chosen)
        places, faces = _placed((shape.vertices, shape.triangles), copies, chosen, turns)
        normals = (shape.normals @ (turns / copies.scales[chosen, :, None].astype(np.float32))).reshape(-1, 3)
        normals /= np.sqrt(np.einsum("nx,nx->n", normals, normals))[:, None]
        shades = shape.colours * np.where(shape.painted[:, None], copies.tints[chosen, None], 1)
        glowing = np.tile(shape.glowing, len(chosen))
        rows, triangles = self.mesh(Mesh(places, normals, shades.reshape(-1, 3), faces, glowing))
        each = rows.reshape(len(chosen), -1)
        # The lowest bit marks a tree, which saves every vertex of the scenery a column.
        each["lamplight"][..., 3] = _sway(copies.prop, detail) & 0xFE | (copies.prop in nature().trees)
        if not self._bakes_lamps and (copies.prop == "flag" or nature().is_leafy(copies.prop)):
            # In the lamplight's place: whether the sun shines through, and how high up in the plant it is.
            heights = shape.vertices[:, 2] / max(shape.vertices[:, 2].max(), 0.01)
            # Grass is too thin to shade itself.
            heights = np.maximum(heights, 0.8 * (copies.prop in nature().ground_cover))
            each["lamplight"][..., 0], each["lamplight"][..., 1] = 255 * shape.painted, to_bytes(heights)
        if shape.windows.any():
            lit = _WINDOW if self._day_passes else min(self._lit * 1.4, 1.0) ** 2
            glass = 0.13 + 0.3 * self._sky + 0.12 * shape.colours[shape.windows]
            colours = glass * (1 - lit) + shape.colours[shape.windows] * lit
            each["color"][:, shape.windows] = to_bytes(np.insert(colours, 3, lit, axis=1))
        return rows, triangles

    @property
    def has_lamps(self) -> bool:
        return bool(len(self._lamps))

    def add_lamplight(self, rows: np.ndarray) -> None:
        if not self.has_lamps:
            return
        # Most vertices of a city are lit windows, which need none.
        lit = slice(None) if "pattern" in (rows.dtype.names or ()) else rows["color"][:, 3] < 255
        if len(places := np.ascontiguousarray(rows["vertex"][lit])):
            low, high = places.min(axis=0) - LAMP_REACH, places.max(axis=0) + LAMP_REACH
            lamps = self._lamps[((self._lamps[:, :3] > low) & (self._lamps[:, :3] < high)).all(axis=1)]
            if len(lamps):
                light = _lamplight(lamps, places, rows["normal"][lit])
                baked = to_bytes(light[:, :3] / 2)
                if self._day_passes:
                    baked[:, 2] = baked[:, 2] & 0xFE | (2 * light[:, 3] > light[:, 1])
                rows["lamplight"][lit, :3] = baked
