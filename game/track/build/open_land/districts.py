"""The parts of a track that have the look of another theme."""

from typing import NamedTuple

import numpy as np

from game.config.tracks.track import DistrictSpec, TrackSpec
from game.track.build.open_land.outlines import within_box
from game.track.build.shapes import distance_to, in_world, noise
from game.track.model import Flags, Floats, Indices
from game.track.themes import Theme, load_theme


def box_of(area: DistrictSpec) -> Floats:
    """The corners of a rectangle that it lies in, with its border."""
    signs = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    return in_world(signs * (np.array(area.size) / 2 + area.edge), area)


def depths_in(area: DistrictSpec, places: Floats, seed: int) -> tuple[Indices, Floats]:
    """The places near it, and how far each lies within its ragged border, as a share of that."""
    close = np.flatnonzero(within_box(box_of(area), places, 0))
    near = places[close]
    return close, 0.4 * noise(near, area.edge, seed + 140, 1) - distance_to(area, near) / area.edge


class District(NamedTuple):
    """The first is the track's own theme, which has all that the others leave."""

    spec: TrackSpec
    number: int
    theme: Theme

    @property
    def area(self) -> DistrictSpec | None:
        return self.spec.districts[self.number - 1] if self.number else None

    @property
    def scenery(self) -> float:
        return self.area.scenery if self.area else self.spec.land.scenery

    def holds(self, places: Floats) -> Flags:
        held = np.full(len(places), not self.number)
        if self.area:
            close, depths = depths_in(self.area, places, self.spec.seed)
            held[close] = depths > 0
        for later in self.spec.districts[self.number :]:
            some = np.flatnonzero(held)
            close, depths = depths_in(later, places[some], self.spec.seed)
            held[some[close]] = depths <= 0
        return held


def districts_of(spec: TrackSpec, theme: Theme) -> list[District]:
    themes = theme, *(load_theme(each.theme) for each in spec.districts)
    return [District(spec, number, each) for number, each in enumerate(themes)]
