"""What coasts, plateaus, rivers and cliffs do to the land."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.open_land.outlines import Outline, coast_outline, is_inside
from game.track.build.shapes import noise, smoothstep
from game.track.model import Floats

_SEA_DEPTH = 7.0
_SHELF = 200.0  # m from a coast's box, beyond which the sea is at its full depth
_LOWEST_LAND = 1.0  # m above the sea
_ANYWHERE, _ON_A_COAST, _ON_AN_EDGE, _IN_A_MARSH = 46.0, 20.0, 12.0, 26.0
"""The land is as fine there as it is so many metres from a road."""
_COARSER = 9.0  # m: an island has so many roads that it cannot be as fine beside them
_FELT_WITHIN = 400.0


class Landforms:
    def __init__(self, spec: TrackSpec) -> None:
        self._spec, self._sea = spec, spec.land.water or 0.0
        self.coasts = [coast_outline(each) for each in spec.coasts]
        self._plateaus = [(each, Outline(each.through)) for each in spec.plateaus]
        self._rivers = [(each, Outline(each.through, False, 3.0)) for each in spec.rivers]
        self._cliffs = [(each.top, np.array(each.through)) for each in spec.cliffs]

    def __bool__(self) -> bool:
        return bool(self.coasts or self._plateaus or self._rivers or self._cliffs)

    @property
    def places(self) -> list[Floats]:
        """That a player must be able to reach."""
        outlines = (*self.coasts, *(outline for _, outline in (*self._plateaus, *self._rivers)))
        return [*(each.line[:, :2] for each in outlines), *(corners for _, corners in self._cliffs)]

    def detail_distance(self, places: Floats, usual: Floats) -> Floats:
        found = usual + _COARSER * bool(self.coasts)

        def at_most(close: np.ndarray, distances: Floats) -> None:
            found[close] = np.minimum(found[close], distances)

        for outline in self.coasts:
            close, gaps, _ = outline.near(places, _FELT_WITHIN)
            at_most(close, np.minimum(np.abs(gaps) + _ON_A_COAST, np.maximum(gaps, 0) + _ANYWHERE))
        for plateau, outline in self._plateaus:
            close, gaps, _ = outline.near(places, plateau.edge + self._reach)
            edge = np.maximum(np.abs(gaps - plateau.edge / 2) - plateau.edge / 2, 0)
            at_most(close, edge + max(_ON_AN_EDGE, min(plateau.edge, _ANYWHERE)))
            if plateau.rough:
                at_most(close, np.maximum(gaps, 0) + _IN_A_MARSH)
        for river, outline in self._rivers:
            close, gaps, _ = outline.near(places, river.width + self._reach)
            at_most(close, np.abs(gaps - river.width / 2) + _ON_A_COAST)
        return found

    @property
    def _reach(self) -> float:
        """Further from an edge than this, the land is fine enough anyway."""
        return 2 * _ANYWHERE if self.coasts else _FELT_WITHIN

    def shaped(self, places: Floats, heights: Floats) -> Floats:
        seed, sea = self._spec.seed, self._sea
        heights = self._in_the_sea(places, heights) if self.coasts else heights.copy()
        for plateau, outline in self._plateaus:
            close, gaps, _ = outline.near(places, plateau.edge)
            level = plateau.level + plateau.rough * noise(places[close], 22, seed + 131)
            heights[close] += (level - heights[close]) * (1 - smoothstep(0, plateau.edge, gaps))
        for river, outline in self._rivers:
            close, gaps, _ = outline.near(places, river.width + river.bank)
            inland = gaps - river.width / 2 * (1 + 0.15 * noise(places[close], 45, seed + 132, 1))
            bed = sea + 0.3 * np.maximum(inland, 0) ** 0.6
            bed -= river.depth * (1 - np.clip(1 + 2 * inland / river.width, 0, 1) ** 2)
            heights[close] += np.minimum(bed - heights[close], 0) * (1 - smoothstep(0, river.bank, inland))
        return heights

    def _in_the_sea(self, places: Floats, heights: Floats) -> Floats:
        sea = self._sea
        shaped, land = np.full(len(places), sea - _SEA_DEPTH), np.maximum(heights, sea + _LOWEST_LAND)
        for outline in self.coasts:
            close, gaps, samples = outline.near(places, _SHELF)
            shore = outline.line[samples, 2]
            inland = 0.12 * np.minimum(shore, 50) * noise(places[close], 45, self._spec.seed + 130) - gaps
            beach = sea + 0.2 * np.maximum(inland, 0) ** 0.6
            dry = beach + (land[close] - beach) * smoothstep(0, 1, inland / shore)
            wet = sea - _SEA_DEPTH * (1 - np.exp(np.minimum(inland, 0) / np.minimum(shore, 50)))
            shaped[close] = np.maximum(shaped[close], np.where(inland > 0, dry, wet))
        return shaped

    def marshiness(self, places: Floats) -> Floats:
        """1 in a marsh, and 0 beyond its edge."""
        shares = np.zeros(len(places))
        for plateau, outline in (each for each in self._plateaus if each[0].marsh):
            close, gaps, _ = outline.near(places, plateau.edge)
            shares[close] = np.maximum(shares[close], 1 - smoothstep(-plateau.edge, plateau.edge, gaps))
        return shares

    def up_on_cliffs(self, places: Floats, heights: Floats, count: int | None = None) -> Floats:
        """The heights, with that of its top for each place within one of the first `count` cliffs."""
        for top, corners in self._cliffs[:count]:
            heights = np.where(is_inside(corners, places), np.maximum(heights, top), heights)
        return heights
