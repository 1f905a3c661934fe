"""What the builders of a course's pieces share: colours, and places measured along a ribbon."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.shapes import grid, quads
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Mesh, Part, Water
from game.track.themes import Palette, rgb

WARNING, DARK, PALE, TIMING = rgb("f8c232"), rgb("30303c"), rgb("f4f0e6"), rgb("4fe0a8")
"""The same in every theme, so that a piece is known at a glance. `TIMING` marks what earns a boost."""


@dataclass(frozen=True)
class Site:
    builder: TrackBuilder
    palette: Palette
    ribbon: Ribbon

    def at(self, samples: ArrayLike, offsets: ArrayLike, lifts: ArrayLike = 0.0) -> Floats:
        """Points by sample, metres to the left and metres above the way. The three are broadcast."""
        along, left, up = np.broadcast_arrays(samples, offsets, lifts)
        ribbon, index = self.ribbon, np.arange(len(self.ribbon.points))
        x, y, z, left_x, left_y, tilt = (
            np.interp(along, index, column) for column in (*ribbon.points.T, *ribbon.lefts.T, ribbon.tilts)
        )
        return np.stack([x + left_x * left, y + left_y * left, z + tilt * left + up], axis=-1)

    def heading(self, sample: float) -> float:
        x, y, _ = self.at(sample, 1) - self.at(sample, 0)
        return float(np.degrees(np.arctan2(-y, -x)))

    def add_snag(self, part: Part, foot: float) -> None:
        """An upright sheet across the part's middle, from `foot` metres above the way to its top."""
        across, top = [part.high, part.low, part.low, part.high], part.heights[0]
        corners = self.at((part.start + part.end) / 2, across, [foot, foot, top, top])
        self.builder.snags.append(quads(corners, PALE))

    def add_water(self, points: Floats, depths: ArrayLike) -> Mesh:
        """A sheet that is drawn as water. The depths give its colour and foam."""
        mesh, depths = grid(points, PALE), np.broadcast_to(depths, points.shape[:2]).ravel()
        self.builder.waters.append(Water(mesh.vertices, mesh.triangles, depths))
        return mesh


def glowing(mesh: Mesh) -> Mesh:
    return replace(mesh, glowing=True, casts_shadow=False)
