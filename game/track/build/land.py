"""The shape of the ground: hills, lakes and noise, cut and filled to meet every road and pad."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.open_land.shaping import Landforms
from game.track.build.shapes import close_to, distance_to, noise, smoothstep, spread
from game.track.build.terrain import Lattice
from game.track.build.volcanic.ground import LavaBeds, rim_gaps, with_craters
from game.track.layout.buildings import level_grounds
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import RAISED, Ribbon
from game.track.model import Flags, Floats, Indices

ROAM = 420.0
"""How far beyond the routes a player may go."""
QUAY = 8.0
_HORIZON = 1250.0
_SHELF = 6.5  # metres of level ground beside a road, about one terrain triangle's length
_BANK = 26.0
_BLEND = 16.0
_COARSE_SAMPLES = 160
_FINE_ON_AN_ISLAND, _SPARSE = 18.0, 5  # m from a road; and beyond that, every so many of its samples
_BATCH = 1_600  # vertices levelled at a time, few enough to stay in the processor's cache


class Land:
    def __init__(self, spec: TrackSpec, ribbons: list[Ribbon]) -> None:
        self._spec, self.water_level = spec, spec.land.water
        self.waterline = -np.inf if spec.land.water is None else spec.land.water
        """The water's level, to compare heights with. Without water, everything lies above it."""
        self.lava_beds, self.forms = LavaBeds(spec), Landforms(spec)

        def gathered(name: str) -> np.ndarray:
            return np.concatenate([getattr(ribbon, name) for ribbon in ribbons])

        self._points, self._lefts, self._widths = map(gathered, ("points", "lefts", "half_widths"))
        self._tilts, self._afloat = gathered("tilts"), gathered("surfaces") == "water"
        self._levels = self._points[:, 2] - gathered("kickers")
        self._grounded = np.flatnonzero(~np.isin(gathered("spans"), RAISED) & ~self._afloat)
        if not len(self._grounded):
            self._grounded = np.arange(1)
            self._levels[0] = min((each.height for each in spec.buildings), default=self._levels[0])
        self._level_grounds = level_grounds(spec)
        self._ends = np.cumsum([0, *(len(ribbon.points) for ribbon in ribbons)]) - 1
        self._ways = DiscTree(self._points, self._widths)
        self._earthworks = DiscTree(self._points[self._grounded], self._widths[self._grounded])
        sparse = self._grounded[::_SPARSE]
        self._sparse = DiscTree(self._points[sparse], self._widths[sparse])
        reaches = [
            np.array(pad.at) + side * max(pad.size) / 2 for pad in self._level_grounds for side in (-1, 1)
        ]
        corners = np.vstack([self._points[:, :2], *reaches, *self.forms.places])
        self.bounds = corners.min(axis=0), corners.max(axis=0)
        self._coarse = DiscTree(self._points[::4], self._widths[::4])
        reach = float((self.bounds[1] - self.bounds[0]).max()) / 2 + _HORIZON
        self.lattice = Lattice((self.bounds[0] + self.bounds[1]) / 2, reach, self._detail_distance)
        nearest = self._ways.nearest(self.lattice.places)
        self.gaps = self._clearance(self.lattice.places, nearest)
        """The clearance at each vertex."""
        self.heights, self._road_level = self._shaped(self.lattice.places, nearest)
        for ribbon in ribbons:
            self._lower_below_road(ribbon)

    @property
    def above_roads(self) -> Floats:
        """How far each vertex lies above the roads around it."""
        return self.heights - self._road_level

    def refine(self) -> None:
        """Gives the far land enough triangles for ridges. Its shape stays the same."""
        coarse, known = self.lattice, np.column_stack([self.heights, self.gaps, self._road_level])

        def distance(places: Floats) -> Floats:
            gaps = self._road_gaps(places)
            return np.asarray(36 + 0.13 * gaps + 0.8 * np.maximum(gaps - 620, 0))

        self.lattice = coarse.refined(distance)
        self.heights, self.gaps, self._road_level = coarse.blend(known, self.lattice.places).T.copy()

    def height(self, places: Floats) -> Floats:
        return self.forms.up_on_cliffs(places, self.lattice.blend(self.heights, places))

    def clearance(self, places: Floats) -> Floats:
        """From each place to the nearest route, pad, boulder field or lava; negative inside one."""
        return self._clearance(places, self._ways.nearest(places))

    def _clearance(self, places: Floats, nearest: Indices) -> Floats:
        gaps = self.lava_beds.keep_off(places, self._gaps(places, nearest))
        for area in (*self._level_grounds, *self._spec.boulders):
            if len(close := close_to(area, places, gaps + 1)):
                gaps[close] = np.minimum(gaps[close], distance_to(area, places[close]))
        return gaps

    def way_gap(self, places: Floats) -> Floats:
        return self._gaps(places, self._ways.nearest(places))

    def _gaps(self, places: Floats, samples: Indices) -> Floats:
        """From each place to the way's edge at its sample."""
        return np.asarray(np.hypot(*(places[:, :2] - self._points[samples, :2]).T) - self._widths[samples])

    def paved_over(self) -> Flags:
        """The vertices that lie under a pad, or under a road that runs on along the ground both ways."""
        places, firm = self.lattice.places, np.zeros(len(self._points), bool)
        firm[self._grounded] = True
        firm[self._ends] = firm[0] = False
        covered, close = np.zeros(len(places), bool), np.flatnonzero(self.gaps < 0)
        under = self.way_gap(places[close]) < 0
        covered[close] = under & ~spread(~firm, 8, False)[self._ways.nearest(places[close])]
        for pad in self._level_grounds:
            covered[close] |= distance_to(pad, places[close]) < -1
        return covered

    def submerged(self) -> Flags:
        """The triangles that lie so far under water that they need not be drawn."""
        return np.asarray(self.heights[self.lattice.triangles].max(axis=1) < self.waterline - 0.5)

    def _road_gaps(self, places: Floats) -> Floats:
        """Quicker than `way_gap`, and less exact."""
        return np.asarray(np.maximum(self._gaps(places, self._coarse.nearest(places) * 4), 0))

    def _detail_distance(self, places: Floats) -> Floats:
        gaps = self._road_gaps(places)
        for area in (*self._level_grounds, *self._spec.lakes, *self._spec.lava_lakes):
            gaps = np.minimum(gaps, np.abs(distance_to(area, places)) + 0.12 * gaps)
        gaps = np.minimum(gaps, np.abs(rim_gaps(self._spec, places)) + 34 + 0.1 * gaps)
        # Far hills need more triangles than their distance alone would give them.
        return self.forms.detail_distance(places, gaps * (1 - 0.42 * smoothstep(20, 120, gaps)))

    def _shaped(self, places: Floats, nearest: Indices) -> tuple[Floats, Floats]:
        """The heights of the vertices, and of the roads around each."""
        spec = self._spec
        grounded, starts = self._nearest_grounded(places, nearest), range(0, len(places), _BATCH)
        batches = [self._road_levels(places[at : at + _BATCH], grounded[at : at + _BATCH]) for at in starts]
        gaps, beside, around = map(np.concatenate, zip(*batches, strict=True))
        clear = np.minimum(gaps, self.gaps)
        base = beside + (around - beside) * smoothstep(15, 110, gaps)
        heights = self._natural(places, clear, with_craters(spec, places, base))
        heights = self.forms.shaped(places, self.lava_beds.dug(places, heights))
        level = self.water_level or 0.0
        for lake in spec.lakes:
            inside = distance_to(lake, places)
            if lake.quay:
                heights += (level + 2.0 - heights) * (1 - smoothstep(QUAY, 50, inside))
                heights[inside < -1] = level - lake.depth
            else:
                inside += noise(places, 2 * lake.shore, spec.seed + 5) * lake.shore * 0.2
                beach = level + 0.25 * np.maximum(inside, 0) ** 0.6
                heights += (beach - heights) * (1 - smoothstep(0, 2 * lake.shore, inside))
                heights -= lake.depth * smoothstep(-0.15, 1, -inside / lake.shore) * (inside < 0)
        heights = self._lower_under_spans(places, heights, nearest)
        sunk = 0.1 + 0.4 * (1 - smoothstep(0, 3.5, gaps))
        heights += (beside - sunk - heights) * (1 - smoothstep(_SHELF, _SHELF + _BANK, gaps))
        for pad in self._level_grounds:
            close = close_to(pad, places, _SHELF + 14)
            share = 1 - smoothstep(_SHELF, _SHELF + 14, distance_to(pad, places[close]))
            heights[close] += (pad.height - 0.13 - heights[close]) * share
        return heights, around

    def _nearest_grounded(self, places: Floats, nearest: Indices) -> Indices:
        """An island has so many places that it asks again only where the `nearest` sample is raised."""
        again = ~np.isin(nearest, self._grounded) | (not self._spec.coasts)
        grounded = nearest.copy()
        grounded[again] = self._grounded[self._earthworks.nearest(places[again])]
        return grounded

    def _road_levels(self, places: Floats, nearest: Indices) -> tuple[Floats, Floats, Floats]:
        """The gap to the nearest road on the ground, its height, and the height of all roads around."""
        ways = self._grounded
        gaps = self._gaps(places, nearest)
        beside = self._levels[nearest]
        # Nearly all of an island lies near some road, so further out it makes do with fewer samples.
        fine = _FINE_ON_AN_ISLAND if self._spec.coasts else 130
        bands = (gaps < fine, self._earthworks, 1), ((gaps >= fine) & (gaps < 130), self._sparse, _SPARSE)
        for band, tree, every in bands:
            close = np.flatnonzero(band)
            owners, discs = tree.near(places[close], _BLEND)
            beside[close] = self._blended(places[close], gaps[close], owners, ways[discs * every])
        some = ways[:: max(len(ways) // _COARSE_SAMPLES, 1)]
        x, y = (
            places[:, axis, None].astype(np.float32) - self._points[some, axis].astype(np.float32)
            for axis in (0, 1)
        )
        pulls = (1000 / (x * x + y * y + 900)) ** 2
        return gaps, beside, pulls @ self._levels[some] / pulls.sum(axis=1)

    def _blended(self, places: Floats, gaps: Floats, owners: Indices, discs: Indices) -> Floats:
        """Between two legs of a hairpin the ground must lean from one to the other, not step."""
        offsets = places[owners] - self._points[discs, :2]
        spans, widths = np.hypot(*offsets.T), self._widths[discs]
        further = np.maximum(spans - widths - gaps[owners], 0)
        weights = np.maximum(1 - further / np.clip(gaps[owners], 1.0, _BLEND), 0) ** 2 + 1e-9
        across = np.clip((offsets * self._lefts[discs]).sum(axis=1), -widths, widths)
        levels = self._levels[discs] + self._tilts[discs] * across
        return np.asarray(np.bincount(owners, weights * levels) / np.bincount(owners, weights))

    def _natural(self, places: Floats, gaps: Floats, base: Floats) -> Floats:
        land, seed = self._spec.land, self._spec.seed
        swell = 1 + 0.55 * noise(places, 1.6 * land.reach, seed + 1)
        rise = land.relief * noise(places, land.scale, seed, 3) * smoothstep(0, 70, gaps)
        rise += land.rise * swell * smoothstep(0, land.reach, gaps)
        for hill in self._spec.hills:
            close = close_to(hill, places, 0)
            inside = -distance_to(hill, places[close]) / (hill.edge or min(hill.size) / 2)
            roughness = 1 + 0.2 * noise(places[close], min(hill.size) / 4, seed + 2)
            rise[close] += hill.height * smoothstep(0, 1, inside) * roughness
        if land.terraces:
            steps = rise / land.terraces
            stepped = land.terraces * (np.floor(steps) + smoothstep(0.45, 0.9, steps % 1))
            rise = np.where(rise > 0, stepped, rise * 0.3)
        return base + rise

    def _lower_under_spans(self, places: Floats, heights: Floats, nearest: Indices) -> Floats:
        """Ground falls away under a bridge, and under a way over the water."""
        gaps = self._gaps(places, nearest)
        headroom = np.where(self._afloat[nearest], 3.5, 1.0)
        ceiling = self._points[nearest, 2] - headroom + 0.3 * np.maximum(gaps - _SHELF, 0)
        drops = np.minimum(ceiling - heights, 0) * ~np.isin(nearest, self._grounded)
        return np.asarray(heights + drops * (1 - smoothstep(30, 70, gaps)))

    def _lower_below_road(self, ribbon: Ribbon) -> None:
        """Lowers any triangle that would still show through a road."""
        dry = ribbon.surfaces != "water"
        points = np.vstack(
            [ribbon.beside(ribbon.half_widths * share)[dry] for share in (-1.1, -0.5, 0, 0.5, 1.1)]
        )
        corners, weights = self.lattice.locate(points)
        excess = (weights * self.heights[corners]).sum(axis=1) - points[:, 2] + 0.14
        lowering = np.zeros(len(self.heights))
        np.maximum.at(lowering, corners.ravel(), np.repeat(excess, 3))
        self.heights -= lowering
