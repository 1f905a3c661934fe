"""Land that makes room for flooded terraces.

Each step lies wholly under the hillside that it is cut from. The hillside is then sunk below the steps, and
where it comes up again, at a road or the area's edge, it makes their shore.
"""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.land import Land
from game.track.build.shapes import distance_to, noise, smoothstep
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import Ribbon
from game.track.model import Flags, Floats

CREST, WATER, BED = -0.1, -0.38, -0.66
"""Metres from a step's contour to the top of its bank, to its water and to the mud under that."""
FURTHEST = 260.0
"""Metres from a way beyond which there are no terraces."""
_DYKE = 2.6, 9.0  # m from a way's edge, between which the ground falls into the water
_SHORE = 9.0
_STEEPEST = 0.38, 0.55
_PLACED_ROOM = 14.0
_RING = np.array([(np.cos(turn), np.sin(turn)) for turn in np.arange(6) * np.pi / 3 + 0.3])


def land_of(spec: TrackSpec, ribbons: list[Ribbon]) -> Land:
    return (TerracedLand if spec.paddies else Land)(spec, ribbons)


class TerracedLand(Land):
    def __init__(self, spec: TrackSpec, ribbons: list[Ribbon]) -> None:
        super().__init__(spec, ribbons)
        self.step = spec.land.paddy_step
        self.mesh = self.lattice
        """The lattice that the steps are cut from. The land's own is refined later."""
        outside = self._distance_to_areas(self.mesh.places)
        within = np.flatnonzero((outside < 0) & (self.gaps < FURTHEST))
        self.slopes, self.sunk = np.zeros((2, len(self.heights)))
        """At each vertex of `mesh`. `sunk` is 1 where terraces hide the land, and 0 without any."""
        if len(within):
            self._round_off(within, smoothstep(0, 40, -outside[within]))
            self.sunk[within] = self._room(within, -outside[within])
        self.hillside = self.heights / self.step
        """The height of each vertex of `mesh` before it was sunk, in steps."""
        self.heights = self.heights - self.sunk * self._depth
        # Ridges and far woods keep away, as they do from a road.
        self.gaps = np.where(
            self.gaps < FURTHEST + 40, np.minimum(self.gaps, 30 + 2 * np.maximum(outside, 0)), self.gaps
        )

    @property
    def _depth(self) -> float:
        return self.step - BED + 0.1

    def height(self, places: Floats) -> Floats:
        ground = super().height(places)
        hillside, sunk = self._terraces_at(places).T
        return np.where(sunk > 0, np.maximum(ground, np.floor(hillside) * self.step + BED), ground)

    def is_flooded(self, places: Floats) -> Flags:
        """Whether there is water or a bank at each place."""
        hillside, sunk = self._terraces_at(places).T
        return np.asarray(
            (sunk > 0) & (super().height(places) < np.floor(hillside + 0.2) * self.step + WATER)
        )

    def submerged(self) -> Flags:
        is_under = self.mesh.blend(self.sunk, self.lattice.places) > 0.999
        return np.asarray(super().submerged() | is_under[self.lattice.triangles].all(axis=1))

    def _terraces_at(self, places: Floats) -> Floats:
        corners, weights = self.mesh.locate(places)
        return np.column_stack([(weights * each[corners]).sum(axis=1) for each in (self.hillside, self.sunk)])

    def _distance_to_areas(self, places: Floats) -> Floats:
        return np.asarray(np.min([distance_to(area, places) for area in self._spec.paddies], axis=0))

    def _detail_distance(self, places: Floats) -> Floats:
        """A bank gets a point about every 10 m, or every 14 m far from the road."""
        usual = super()._detail_distance(places)
        finest = np.where(usual < 50, 35, 50) + np.maximum(self._distance_to_areas(places), 0)
        return np.where(self._road_gaps(places) < FURTHEST + 150, np.minimum(usual, finest), usual)

    def _round_off(self, within: np.ndarray, inside: Floats) -> None:
        """Evens out the slope between two roads, and gives it spurs for the banks to wind round."""
        places, gaps = self.mesh.places[within], self.gaps[within]
        free = inside * smoothstep(7.5, 16, gaps) * smoothstep(0.5, 3, self.heights[within] - self.waterline)
        radii = np.clip(0.7 * gaps, 4, 24)
        corners, weights = self.mesh.locate((places[:, None] + _RING * radii[:, None, None]).reshape(-1, 2))

        def around() -> Floats:
            return np.asarray((weights * self.heights[corners]).sum(axis=1).reshape(-1, len(_RING)))

        for _ in range(5):
            self.heights[within] += free * (around().mean(axis=1) - self.heights[within])
        spurs = noise(places, 46, self._spec.seed + 110, 1) * smoothstep(6, 34, gaps)
        self.heights[within] += free * spurs * 1.25 * self.step
        self.slopes[within] = np.hypot(*(around() @ _RING).T) / (radii * len(_RING) / 2)

    def _room(self, within: np.ndarray, inside: Floats) -> Floats:
        """0..1: how freely the terraces may lie at these vertices."""
        spec, places = self._spec, self.mesh.places[within]
        discs = [(*each.at, _feet(each.name) * each.scale) for each in spec.landmarks]
        placed = (*spec.ramps, *spec.props, *spec.parked, *filter(None, [spec.spawn]))
        discs += [(*each.at, _PLACED_ROOM) for each in placed]
        edges = [inside, FURTHEST - self.gaps[within], gaps_to_discs(np.array(discs), places, _SHORE)]
        edges += [distance_to(area, places) for area in spec.areas]
        shares = [
            smoothstep(0, _SHORE, np.min(edges, axis=0)),
            smoothstep(*_DYKE, self.gaps[within]),
            1 - smoothstep(*_STEEPEST, self.slopes[within]),
            np.clip((self.heights[within] - self.waterline - 0.5) / self._depth, 0, 1),
        ]
        return np.asarray(np.min(shares, axis=0))


def _feet(prop: str) -> float:
    """The radius of the dry ground that a landmark needs."""
    return float(np.hypot(*kit.body(prop).vertices[:, :2].T).max())
