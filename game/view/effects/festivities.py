"""Confetti, fireworks and beams of light. Each follows from the time alone."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import ColorBlendAttrib, LPoint3, NodePath

from game.track.build.shapes import Geometry, grid, joined
from game.track.model import Floats
from game.track.themes import colours
from game.view.render.geometry import make_node, make_translucent, quad_triangles, rows_of, to_bytes
from game.view.world.stage import Stage

_PAPER = np.array(colours("ffd24a ffd24a fff6e4 ff7a4c 58d0f0 f08cc8"))
_CORNERS = np.array([(-1, -1), (1, -1), (-1, 1), (1, 1)])[None, :, :, None]
_SPARKS, _BURST_TIME, _BETWEEN_BURSTS = 70, 2.4, 0.8  # of a rocket; s; s


class Overlay:
    """Unlit geometry that is made anew in each frame."""

    def __init__(self, stage: Stage, parent: NodePath, glows: bool) -> None:
        self._root = parent.attach_new_node("festivities")
        self._root.set_shader(stage.shader("plain"))
        make_translucent(self._root, 8)
        if glows:
            blend = ColorBlendAttrib
            self._root.set_attrib(blend.make(blend.M_add, blend.O_incoming_alpha, blend.O_one))

    def show(self, pieces: Sequence[Geometry]) -> None:
        self._root.get_children().detach()
        if pieces:
            self._root.attach_new_node(make_node(*joined(pieces), everywhere=True))


def _quads(middles: Floats, across: Floats, along: Floats, rgba: Floats) -> Geometry:
    corners = middles[:, None] + _CORNERS[:, :, 0] * across[:, None] + _CORNERS[:, :, 1] * along[:, None]
    rows = rows_of(vertex=corners.reshape(-1, 3), color=to_bytes(rgba.repeat(4, axis=0)))
    return rows, quad_triangles(len(middles))


def confetti(time: float, room: tuple[float, float, float], count: int, rounds: float) -> Geometry:
    """It flutters down through a room of this half width, half depth and height, so many times over."""
    x, y, lead, pace, spin, turn = np.random.default_rng(1).random((6, count))
    fallen = time * (1.0 + 0.7 * pace) / room[2] - 0.6 * lead + 0.45
    angle, tilt = time * (3 + 5 * spin) + 9 * turn, time * (2 + 4 * pace) + 9 * lead
    middles = np.column_stack([2 * x - 1, 2 * y - 1, 1 - fallen % 1]) * room
    middles[:, 0] += 0.25 * np.sin(0.4 * angle)
    across = np.column_stack([np.cos(angle), np.sin(angle), 0 * x]) * 0.03
    along = (
        np.column_stack([-np.sin(angle) * np.cos(tilt), np.cos(angle) * np.cos(tilt), np.sin(tilt)]) * 0.055
    )
    shades = _PAPER[np.arange(count) % len(_PAPER)] * (0.8 + 0.2 * np.sin(angle))[:, None]
    opacity = np.clip(12 * (fallen % 1), 0, 1) * (fallen > 0) * (fallen < rounds) * min(4 * time, 1)
    return _quads(middles, across, along, np.column_stack([shades, opacity]))


def fireworks(time: float, distance: float) -> list[Geometry]:
    """They burst so far along +Y, to either side, and are seen from -Y."""
    bursts, latest = [], int(time / _BETWEEN_BURSTS)
    for number in range(max(latest - int(_BURST_TIME / _BETWEEN_BURSTS) + 1, 0), latest + 1):
        chance, age = np.random.default_rng(number), time - number * _BETWEEN_BURSTS
        middle = distance * np.array(
            [(-1) ** number * chance.uniform(0.36, 0.72), 1, chance.uniform(0.22, 0.32)]
        )
        ways = chance.normal(size=(_SPARKS, 3))
        ways /= np.linalg.norm(ways, axis=1, keepdims=True)
        head, tail = (
            middle + distance * (0.15 * ways * (1 - np.exp(-2.4 * each)) - (0, 0, 0.008 * each**2))
            for each in (age, max(age - 0.15 - 0.25 * age, 0))
        )
        along = (head - tail) / 2
        across = np.cross(along, (0, 1, 0))
        across *= 0.0016 * distance / np.maximum(np.linalg.norm(across, axis=1, keepdims=True), 1e-6)
        colour = *_PAPER[number % len(_PAPER)], min(1.6 * (1 - age / _BURST_TIME), 1)
        bursts.append(_quads(tail + along, across, along, np.tile(colour, (_SPARKS, 1))))
    return bursts


def beam(source: LPoint3, end: LPoint3, eye: LPoint3, width: float, opacity: float) -> Geometry:
    """A shaft of warm light that widens and fades toward its end. It is a sheet that faces the eye."""
    across = np.array((end - source).cross(eye - source).normalized())
    along, aside = np.linspace(0, 1, 5)[:, None], np.linspace(-1, 1, 7)[None]
    spread = aside * (0.08 + width * along)
    points = np.array(source) + along[..., None] * np.array(end - source) + spread[..., None] * across
    mesh, alpha = grid(points, (1.0, 0.88, 0.68)), opacity * (1 - along) * (1 - aside**2) ** 2
    rgba = np.column_stack([mesh.colours, alpha.ravel()])
    return rows_of(vertex=mesh.vertices, color=to_bytes(rgba)), mesh.triangles
