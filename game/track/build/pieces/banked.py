"""Builds a bowl or a wall ride: its face, the wall and the fence along its rim, and what holds it up."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SURFACES, SurfaceName
from game.track.build.pieces.site import DARK, PALE, STEEL, Site, beams, stripes
from game.track.build.road import flat, paved, surface_colour
from game.track.build.shapes import band, grid, mixed, noise, smoothstep
from game.track.layout.pieces import banks
from game.track.layout.ribbon import STEP
from game.track.model import Flags, Floats, Mesh, Part
from game.track.themes import Palette

FACE_LIFT = 0.04
"""Metres that the face is drawn over the one that is driven on, which hides the road's own paint."""
_FLARE = 2.2  # m that the wall stands back at its ends, behind any barrier, so that it cannot be hit end on
_LIP, _FENCE, _CATCH = 1.4, 2.3, 7.0
"""Metres of wall along the rim, of fence over that, and of what is solid over it."""
_PANEL = 3  # samples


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

    def surfaces(self, rows: Floats) -> Iterator[tuple[SurfaceName, Flags]]:
        """Each of the road's, with the stretches between these rows that have it."""
        names = self.site.ribbon.surfaces[rows[:-1].astype(int)]
        return ((SURFACES[name].name, names == name) for name in np.unique(names))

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
    """It is of concrete on a paved road, and of rock or ice on a loose one."""
    shell, surface = _Shell(site, part), site.surface_at(part.middle)
    is_natural = SURFACES[surface].loose or surface == "ice"
    _make_solid(shell)
    _draw_face(shell, _strata if is_natural else _concrete)
    _paint(shell, is_natural)
    _draw_wall(shell, is_natural)
    _draw_fence(shell)


def _make_solid(shell: _Shell) -> None:
    """Finer than what is drawn: at speed, each edge between two faces is a blow to the springs."""
    builder, rows = shell.site.builder, shell.rows(4)
    points = shell.sheet(rows, np.linspace(0, 1, 21))
    for surface, keep in shell.surfaces(rows):
        builder.collide(grid(points, PALE, keep), surface)
    edge, foot, top = shell.rim(shell.rows(2))
    for low, high in ((edge, foot), *pairwise((foot - (top - foot) / 3, top, _up(top, _CATCH)))):
        builder.collide(shell.between(low, high, PALE), "tarmac")


def _draw_face(shell: _Shell, colouring: Callable[[Palette, SurfaceName, Floats, Floats], Floats]) -> None:
    """`colouring` is given the points, and their shares of the way across."""
    rows, across, palette = shell.rows(2), np.linspace(0, 1, 10), shell.site.palette
    points, shares = shell.sheet(rows, across, FACE_LIFT), across[:: -shell.part.side]
    marks = 0.15 + 0.7 * np.exp(-(((shares - 0.62) / 0.22) ** 2))
    pattern = np.stack(
        np.broadcast_arrays(1.2 * shell.width * shares, STEP * rows[:, None], marks, 0), axis=-1
    )
    # It grows out of the road in the road's colour.
    grown = np.outer(smoothstep(0, 0.12, banks.fullness(shell.part, rows)), np.ones(len(across)))
    for surface, keep in shell.surfaces(rows):
        colours = mixed(surface_colour(palette, surface), colouring(palette, surface, points, shares), grown)
        shell.site.builder.draw(paved(grid(points, colours, keep), surface, pattern.reshape(-1, 4)))


def _concrete(palette: Palette, surface: SurfaceName, points: Floats, shares: Floats) -> Floats:
    stains = 1 + 0.06 * noise(points.reshape(-1, 3), 7, 3).reshape(*points.shape[:2], 1)
    return np.asarray(mixed(surface_colour(palette, surface), palette.concrete, 0.3 + 0.45 * shares) * stains)


def _strata(palette: Palette, surface: SurfaceName, points: Floats, shares: Floats) -> Floats:
    is_frozen = surface in ("snow", "ice")
    pale, dark = (palette.snow_road, palette.ice) if is_frozen else (palette.rock, palette.rock_band)
    waver = noise(points.reshape(-1, 3), 9, 4).reshape(points.shape[:2])
    rock = mixed(pale, np.multiply(dark, 0.72), smoothstep(-0.4, 0.4, np.sin(20 * shares + 1.5 * waver)))
    return mixed(surface_colour(palette, surface), rock, smoothstep(0.05, 0.55, shares + 0.12 * waver))


def _paint(shell: _Shell, is_natural: bool) -> None:
    """A kerb along the rim. Concrete also gets lines, and the joints between its panels."""
    palette, builder = shell.site.palette, shell.site.builder
    rows = shell.rows(2)[10:-10]
    lines: list[tuple[float, float, ArrayLike]] = [
        (0.955, 1, stripes(len(rows) - 1, palette.kerb, palette.kerb_pale, 3))
    ]
    if not is_natural:
        lines += [(0.02, 0.045, palette.marking), (1 / 3, 0.36, palette.accent)]
        for sample in rows[4 :: 2 * _PANEL]:
            joint = shell.sheet(sample + np.array([-0.025, 0.025]), np.linspace(0, 1, 10), 1.5 * FACE_LIFT)
            builder.draw(flat(grid(joint, np.multiply(palette.concrete, 0.45))))
    for low, high, colour in lines:
        builder.draw(
            flat(
                shell.between(shell.at(rows, low, 2 * FACE_LIFT), shell.at(rows, high, 2 * FACE_LIFT), colour)
            )
        )


def _draw_wall(shell: _Shell, is_natural: bool) -> None:
    site, rows = shell.site, shell.rows(1)
    palette, (edge, foot, top), outward = site.palette, shell.rim(rows), shell.outward(rows)
    back = _up(foot + outward * 0.4, top[:, 2] - foot[:, 2])
    base = np.column_stack([back[:, :2], site.at(rows, 0)[:, 2] - 1.2])
    panels = np.array(palette.rock if is_natural else palette.concrete) * stripes(
        len(rows) - 1, (1, 1, 1), (0.88, 0.88, 0.9), _PANEL
    )
    if is_natural:
        # Blocks of stone, no two alike.
        panels = panels * np.random.default_rng(len(rows)).uniform(0.78, 1.15, (len(panels), 1))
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
        site.builder.draw(beams(feet, back[tall], 0.34, palette.rock_band if is_natural else STEEL))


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
        for faces in (band(low, high, STEEL), band(high, low, STEEL)):
            builder.draw(replace(faces, casts_shadow=False))
    lit = tips[2::6]
    builder.draw(replace(beams(lit, _up(lit, 0.3), 0.5, (1.0, 0.93, 0.75)), glowing=True))
    builder.light(lit - shell.outward(rows)[2::6] * 3, (0.1, 0.095, 0.08))  # dim, since concrete is pale


BUILDERS: dict[str, Callable[[Site, Part], None]] = {"bowl": _bank, "wall": _bank}
