"""What the builders of a course's pieces share: colours, and places measured along a ribbon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SURFACES, SurfaceName
from game.track.build.land import Land
from game.track.build.shapes import grid, quads
from game.track.build.track_builder import TrackBuilder
from game.track.layout.pieces.banks import rise_on
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Mesh, Part, Water
from game.track.themes import Palette, rgb

WARNING, DARK, PALE, TIMING = rgb("f8c232"), rgb("30303c"), rgb("f4f0e6"), rgb("4fe0a8")
"""The same in every theme, so that a piece is known at a glance. `TIMING` marks what earns a boost."""
STEEL = rgb("6b7080")


@dataclass(frozen=True)
class Site:
    builder: TrackBuilder
    palette: Palette
    land: Land
    ribbon: Ribbon
    reverse: bool
    """Whether it is driven from its end."""
    banks: Sequence[Part] = ()

    def at(self, samples: ArrayLike, offsets: ArrayLike, lifts: ArrayLike = 0.0) -> Floats:
        """Points by sample, metres to the left and metres above the way. The three are broadcast."""
        along, left, up = np.broadcast_arrays(samples, offsets, lifts)
        ribbon, index = self.ribbon, np.arange(len(self.ribbon.points))
        x, y, z, left_x, left_y, tilt = (
            np.interp(along, index, column) for column in (*ribbon.points.T, *ribbon.lefts.T, ribbon.tilts)
        )
        return np.stack([x + left_x * left, y + left_y * left, z + tilt * left + up], axis=-1)

    def on_road(self, samples: ArrayLike, offsets: ArrayLike, lifts: ArrayLike = 0.0) -> Floats:
        """As `at`, but on top of any bowl or wall, and on a curve through the samples."""
        along, left, up = np.broadcast_arrays(samples, offsets, lifts)
        below = np.floor(along)
        share = (along - below)[..., None]
        before, start, end, after = (self.at(below + step, left, up) for step in (-1, 0, 1, 2))
        bulge = (start * 2 - before - end) * (1 - share) + (end * 2 - start - after) * share
        points = start + (end - start) * share + bulge * share * (1 - share) / 2
        for bank in self.banks:
            points[..., 2] += rise_on(bank, along, left, self.half_width(along))
        return np.asarray(points)

    def half_width(self, samples: Floats) -> Floats:
        return np.asarray(np.interp(samples, np.arange(len(self.ribbon.points)), self.ribbon.half_widths))

    def surface_at(self, sample: float) -> SurfaceName:
        return SURFACES[self.ribbon.surfaces[round(sample)]].name

    def heading(self, sample: float) -> float:
        x, y, _ = self.at(sample, 1) - self.at(sample, 0)
        return float(np.degrees(np.arctan2(-y, -x)))

    def add_snag(self, part: Part, foot: float) -> None:
        """An upright sheet across the part's middle, from `foot` metres above the way to its top."""
        across, top = [part.high, part.low, part.low, part.high], part.heights[0]
        corners = self.at((part.start + part.end) / 2, across, [foot, foot, top, top])
        self.builder.snags.append(quads(corners, PALE))

    def add_water(self, points: Floats, depths: ArrayLike, murky: bool = False) -> Mesh:
        """A sheet that is drawn as water. The depths give its colour and foam."""
        mesh, depths = grid(points, PALE), np.broadcast_to(depths, points.shape[:2]).ravel()
        self.builder.waters.append(Water(mesh.vertices, mesh.triangles, depths, murky))
        return mesh


def stripes(count: int, first: ArrayLike, second: ArrayLike, each: int = 1) -> Floats:
    """Two colours in turn, for `each` faces at a time."""
    return np.asarray(np.where(np.arange(count)[:, None] // each % 2, second, first))


def beams(starts: Floats, ends: Floats, thickness: float, colour: ArrayLike) -> Mesh:
    """Square bars, each closed at its far end."""
    along = ends - starts
    across = np.cross(along, (0.01, 0.003, 1))
    sides = [
        each * thickness / 2 / np.linalg.norm(each, axis=1, keepdims=True)
        for each in (across, np.cross(along, across))
    ]
    ring = np.stack(
        [sides[0] * first + sides[1] * second for first, second in ((1, 1), (-1, 1), (-1, -1), (1, -1))],
        axis=1,
    )
    low, high = starts[:, None] + ring, ends[:, None] + ring
    walls = np.stack([low, np.roll(low, -1, axis=1), np.roll(high, -1, axis=1), high], axis=2)
    return quads(np.concatenate([walls, high[:, None]], axis=1), colour)


def glowing(mesh: Mesh) -> Mesh:
    return replace(mesh, glowing=True, casts_shadow=False)
