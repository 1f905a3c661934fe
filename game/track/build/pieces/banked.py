"""Builds a bowl or a wall ride: its face, the wall and the fence along its rim, and what holds it up."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SURFACES, SurfaceName
from game.track.build.pieces.site import DARK, PALE, Site, beams, stripes
from game.track.build.road import flat, paved, surface_colour
from game.track.build.shapes import band, grid, mixed, noise, smoothstep
from game.track.layout.pieces import banks
from game.track.layout.ribbon import STEP
from game.track.model import Floats, Mesh, Part

FACE_LIFT = 0.04
"""Metres that the face is drawn over the one that is driven on, which hides the road's own paint."""
_FLARE = 2.2  # m that the wall stands back at its ends, behind any barrier, so that it cannot be hit end on
_LIP, _FENCE, _CATCH = 1.4, 2.3, 7.0
"""Metres of wall along the rim, of fence over that, and of what is solid over it."""
_PANEL = 3  # samples
_STEEL = (0.42, 0.44, 0.5)


class _Shell:
    """Places on it, by sample and by the share of the way from its foot to its rim."""

    def __init__(self, site: Site, part: Part) -> None:
        self.site, self.part, self.width = site, part, part.high - part.low

    def rows(self, per_sample: float) -> Floats:
        first, last = np.ceil(self.part.start), np.floor(self.part.end)
        return np.linspace(first, last, round((last - first) * per_sample) + 1)

    def offsets(self, samples: Floats, across: ArrayLike) -> Floats:
        return np.asarray(
            self.part.side * (self.site.half_width(samples) - self.width * (1 - np.asarray(across)))
        )

    def at(self, samples: Floats, across: ArrayLike, lift: float = 0.0) -> Floats:
        return self.site.on_road(samples, self.offsets(samples, across), lift)

    def sheet(self, rows: Floats, across: Floats, lift: float = 0.0) -> Floats:
        """With its columns from left to right."""
        return self.at(rows[:, None], across[:: -self.part.side], lift)

    def outward(self, samples: Floats) -> Floats:
        return (self.site.on_road(samples, self.part.side) - self.site.on_road(samples, 0)) * (1, 1, 0)

    def rim(self, samples: Floats) -> tuple[Floats, Floats, Floats]:
        """The edge of the face, and the foot and the top of the wall that stands square to it."""
        edge, outward = self.at(samples, 1), self.outward(samples)
        slope = np.arctan((edge - self.at(samples, 0.99))[:, 2:] / (0.01 * self.width))
        foot = edge + outward * _FLARE * (1 - smoothstep(0, 0.2, banks.fullness(self.part, samples)))[:, None]
        return edge, foot, foot + _LIP * (np.cos(slope) * (0, 0, 1) - np.sin(slope) * outward)

    def between(self, inner: Floats, outer: Floats, colours: ArrayLike) -> Mesh:
        """Faces that look up, or toward the road."""
        return band(outer, inner, colours) if self.part.side > 0 else band(inner, outer, colours)


def _up(points: Floats, metres: ArrayLike) -> Floats:
    return np.asarray(points + np.multiply.outer(metres, (0, 0, 1)))


def _bank(site: Site, part: Part) -> None:
    shell, surface = _Shell(site, part), site.surface_at(part.middle)
    is_natural = SURFACES[surface].loose or surface == "ice"
    _make_solid(shell, surface)
    if is_natural:
        _draw_strata(shell, surface)
    else:
        _draw_panels(shell, surface)
    _draw_wall(shell, is_natural)
    _draw_fence(shell)


def _make_solid(shell: _Shell, surface: SurfaceName) -> None:
    """Finer than what is drawn: at speed, each edge between two faces is a blow to the springs."""
    builder, rows = shell.site.builder, shell.rows(4)
    builder.collide(grid(shell.sheet(rows, np.linspace(0, 1, 21)), PALE), surface)
    edge, foot, top = shell.rim(rows := shell.rows(2))
    builder.collide(shell.between(edge, foot, PALE), surface)
    for low, high in pairwise((foot - (top - foot) / 3, top, _up(top, _CATCH))):
        builder.collide(shell.between(low, high, PALE), "tarmac")


def _face(shell: _Shell, surface: SurfaceName, colours: Callable[[Floats, Floats, Floats], Floats]) -> None:
    """`colours` is given the points, their shares across, and the road's own colour."""
    rows, across, side = shell.rows(2), np.linspace(0, 1, 10), shell.part.side
    points, shares = shell.sheet(rows, across, FACE_LIFT), across[::-side]
    road = np.array(surface_colour(shell.site.palette, surface))
    # It grows out of the road in the road's colour.
    grown = smoothstep(0, 0.12, banks.fullness(shell.part, rows))[:, None] * np.ones(len(across))
    marks = 0.15 + 0.7 * np.exp(-(((shares - 0.62) / 0.22) ** 2))
    pattern = np.stack(
        np.broadcast_arrays(1.2 * shell.width * shares, STEP * rows[:, None], marks, 0), axis=-1
    )
    mesh = grid(points, mixed(road, colours(points, shares, road), grown))
    shell.site.builder.draw(paved(mesh, surface, pattern.reshape(-1, 4)))


def _draw_panels(shell: _Shell, surface: SurfaceName) -> None:
    palette, builder = shell.site.palette, shell.site.builder

    def concrete(points: Floats, shares: Floats, road: Floats) -> Floats:
        stains = 1 + 0.06 * noise(points.reshape(-1, 3), 7, 3).reshape(*points.shape[:2], 1)
        return mixed(road, palette.concrete, 0.3 + 0.45 * shares) * stains

    _face(shell, surface, concrete)
    first, last = np.ceil(shell.part.start) + 5, np.floor(shell.part.end) - 5
    rows, joint = np.arange(first, last + 0.1, 0.5), np.array(palette.concrete) * 0.45
    dashes = stripes(len(rows) - 1, palette.kerb, palette.kerb_pale, 3)
    for low, high, colour in (
        (0.02, 0.045, palette.marking),
        (1 / 3, 0.36, palette.accent),
        (0.955, 1, dashes),
    ):
        inner, outer = (shell.at(rows, across, 2 * FACE_LIFT) for across in (low, high))
        builder.draw(flat(shell.between(inner, outer, colour)))
    for sample in np.arange(first + 2, last, _PANEL):
        joints = shell.sheet(sample + np.array([-0.025, 0.025]), np.linspace(0, 1, 10), 1.5 * FACE_LIFT)
        builder.draw(flat(grid(joints, joint)))


def _draw_strata(shell: _Shell, surface: SurfaceName) -> None:
    palette = shell.site.palette
    layers = (
        (palette.ice, palette.snow_road) if surface in ("snow", "ice") else (palette.rock, palette.rock_band)
    )

    def strata(points: Floats, shares: Floats, road: Floats) -> Floats:
        waver = noise(points.reshape(-1, 3), 9, 4).reshape(points.shape[:2])
        rock = mixed(*layers, smoothstep(-0.5, 0.5, np.sin(14 * shares + 1.5 * waver)))
        return mixed(road, rock, smoothstep(0.1, 0.75, shares + 0.12 * waver))

    _face(shell, surface, strata)


def _draw_wall(shell: _Shell, is_natural: bool) -> None:
    site, rows = shell.site, shell.rows(1)
    palette, (edge, foot, top), outward = site.palette, shell.rim(rows), shell.outward(rows)
    back = _up(foot + outward * 0.4, top[:, 2] - foot[:, 2])
    base = np.column_stack([back[:, :2], site.at(rows, 0)[:, 2] - 1.2])
    panels = np.array(palette.rock if is_natural else palette.concrete) * stripes(
        len(rows) - 1, (1, 1, 1), (0.88, 0.88, 0.9), _PANEL
    )
    boards = stripes(len(rows) - 1, palette.accent, PALE, _PANEL)
    site.builder.draw(flat(shell.between(_up(edge, FACE_LIFT), _up(foot, FACE_LIFT), palette.concrete)))
    site.builder.draw(shell.between(foot, top, panels if is_natural else boards))
    site.builder.draw(shell.between(top, back, palette.concrete))
    site.builder.draw(shell.between(back, base, panels), "tarmac")
    for at, way in ((0, 1), (-1, -1)):
        corners = np.array([[foot[at], top[at]], [base[at], back[at]]])[:: way * shell.part.side]
        site.builder.draw(band(corners[0], corners[1], palette.concrete))
    tall = np.flatnonzero((back[:, 2] - base[:, 2] > 3.6) & (np.arange(len(rows)) % _PANEL == 0))
    for spread in (0.1, 1.1):
        feet = base[tall] + outward[tall] * spread
        site.builder.draw(beams(feet, back[tall], 0.34, palette.rock_band if is_natural else _STEEL))


def _draw_fence(shell: _Shell) -> None:
    rows = shell.rows(1 / 2)
    rows = rows[banks.fullness(shell.part, rows) > 0.03]
    builder, feet = shell.site.builder, shell.rim(rows)[2]
    bends = _up(feet, 0.7 * _FENCE)
    tips = _up(feet, _FENCE) - shell.outward(rows) * 0.6
    for low, high in ((feet, bends), (bends, tips)):
        builder.draw(beams(low, high, 0.12, DARK))
    for wire in (feet + (bends - feet) / 3, feet + (bends - feet) / 1.5, bends, tips):
        low, high = wire, _up(wire, 0.06)
        for faces in (band(low, high, _STEEL), band(high, low, _STEEL)):
            builder.draw(replace(faces, casts_shadow=False))
    lit = tips[2::6]
    builder.draw(replace(beams(lit, _up(lit, 0.3), 0.5, (1.0, 0.93, 0.75)), glowing=True))
    builder.light(lit - shell.outward(rows)[2::6] * 3, (0.5, 0.47, 0.4))


BUILDERS: dict[str, Callable[[Site, Part], None]] = {"bowl": _bank, "wall": _bank}
