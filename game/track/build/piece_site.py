"""What the builders of a course's pieces share: places measured along a ribbon, and what they have made."""

from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.shapes import grid, joined, solid
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Mesh, Prop, Track, Water
from game.track.themes import Palette, rgb

WARNING, DARK, PALE, TIMING = rgb("f8c232"), rgb("30303c"), rgb("f4f0e6"), rgb("4fe0a8")
"""The same in every theme, so that a piece is known at a glance. `TIMING` marks what earns a boost."""


@dataclass
class Extras:
    """What the pieces add to a track, beyond what a `TrackBuilder` holds."""

    props: list[Prop] = field(default_factory=list)
    snags: list[Mesh] = field(default_factory=list)
    waves: list[Mesh] = field(default_factory=list)
    waters: list[Water] = field(default_factory=list)

    def add_water(self, points: Floats, depths: ArrayLike) -> Mesh:
        """A sheet that is drawn as water. The depths give its colour and foam."""
        mesh = grid(points, PALE)
        self.waters.append(
            Water(mesh.vertices, mesh.triangles, np.broadcast_to(depths, points.shape[:2]).ravel())
        )
        return mesh

    def added_to(self, track: Track) -> Track:
        water = track.water
        if self.waters:
            sheets = [water, *self.waters] if water else self.waters
            vertices, triangles = joined([(each.vertices, each.triangles) for each in sheets])
            depths = np.concatenate([each.depths for each in sheets])
            water = replace(sheets[0], vertices=vertices, triangles=triangles, depths=depths)
        return replace(
            track,
            props=(*track.props, *self.props),
            snags=solid(self.snags, "tarmac") if self.snags else None,
            waves=solid(self.waves, "water") if self.waves else None,
            water=water,
        )


@dataclass(frozen=True)
class Site:
    builder: TrackBuilder
    palette: Palette
    ribbon: Ribbon
    extras: Extras

    def at(self, samples: ArrayLike, offsets: ArrayLike, lifts: ArrayLike = 0.0) -> Floats:
        """Points by sample, metres to the left and metres above the way. The three are broadcast."""
        along, left, up = np.broadcast_arrays(
            *(np.asarray(each, float) for each in (samples, offsets, lifts))
        )
        ribbon, index = self.ribbon, np.arange(len(self.ribbon.points))
        x, y, z, left_x, left_y, tilt = (
            np.interp(along, index, column) for column in (*ribbon.points.T, *ribbon.lefts.T, ribbon.tilts)
        )
        return np.stack([x + left_x * left, y + left_y * left, z + tilt * left + up], axis=-1)

    def heading(self, sample: float) -> float:
        x, y, _ = self.at(sample, 1) - self.at(sample, 0)
        return float(np.degrees(np.arctan2(-y, -x)))


def glowing(mesh: Mesh) -> Mesh:
    return replace(mesh, glowing=True, casts_shadow=False)
