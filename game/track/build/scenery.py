"""Places a track's scenery: woods, rocks and buildings in clusters."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.areas import AreaFiller, outside_areas
from game.track.build.land import Land
from game.track.build.open_land.districts import District, box_of, districts_of
from game.track.build.open_land.outlines import within_box
from game.track.build.plants import place_variants
from game.track.build.shapes import noise, picked
from game.track.build.track_builder import TrackBuilder
from game.track.layout.buildings import up_on_roofs
from game.track.layout.nearest import DiscTree
from game.track.model import Copies, Flags, Floats
from game.track.themes import Colour, Scatter, Theme, rgb

_CONTAINER_HEIGHT = 2.6
_IN_THE_SEA = 1.5  # m deep, where nothing stands
_WILD = 50.0
"""On an island, what reaches so many metres from the ways grows everywhere."""
_UNDERGROWTH = {"spacing": (4.5, 4.5), "reach": 55, "cover": 0.45}
"""How the further bushes of high quality are scattered."""


class Planter:
    """Remembers what stands where, so that nothing is put inside anything else."""

    def __init__(
        self, builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, ways: Floats
    ) -> None:
        self._builder, self._spec, self._theme, self._land, self._ways = builder, spec, theme, land, ways
        self._random = np.random.default_rng(spec.seed)
        self._thinning = np.random.default_rng(spec.seed + 9)
        self._taken = [np.array([[1e6, 1e6, 0.0]])]

    def _set_landmarks(self) -> None:
        for landmark in self._spec.landmarks:
            height = max(float(self._land.height(np.array([landmark.at]))[0]), self._land.waterline)
            height = float(up_on_roofs(self._spec.buildings, np.array([landmark.at]), np.array([height]))[0])
            height = height if landmark.level is None else landmark.level
            tint = rgb(landmark.tint) if landmark.tint else self._theme.tints_of(landmark.name)[0]
            self._builder.place(landmark.name, (*landmark.at, height), landmark.heading, landmark.scale, tint)
            radius = min(kit.footprint(landmark.name), 30) * landmark.scale
            self._taken.append(np.array([[*landmark.at, radius]]))

    def plant(self, taken: Floats) -> None:
        """Nothing is put on the discs that are `taken`."""
        self._taken.append(taken)
        self._set_landmarks()
        filler = AreaFiller(self._builder, self._spec, self._theme, self._land, self._ways)
        for index in range(len(self._spec.areas)):
            self._taken.append(filler.fill(index, np.vstack(self._taken)))
        for district in districts_of(self._spec, self._theme):
            for index, scatter in enumerate(district.theme.scenery if district.scenery else ()):
                self._scatter(district, scatter, index, high_only=False)
                if scatter.prop == "bush":
                    self._scatter(
                        district, scatter.model_copy(update=_UNDERGROWTH), index + 20, high_only=True
                    )

    def _everywhere(self, district: District, scatter: Scatter) -> Floats:
        """The cells of a grid over all the land of an island, or over a district."""
        box = box_of(district.area) if district.area else np.array(self._land.bounds)
        low, high = (
            np.maximum(box.min(axis=0), self._land.bounds[0]),
            np.minimum(box.max(axis=0), self._land.bounds[1]),
        )
        steps = (
            np.arange(start // step, end / step) * step
            for start, end, step in zip(low, high, scatter.spacing, strict=True)
        )
        return np.stack(np.meshgrid(*steps), axis=-1).reshape(-1, 2)

    def _candidates(self, district: District, scatter: Scatter) -> Floats:
        """The cells of a grid that lie in any tile near a way, so the cost follows the ways' length."""
        area = district.area
        ways = self._ways[within_box(box_of(area), self._ways, scatter.reach)] if area else self._ways
        tile = np.maximum(np.round(40 / np.array(scatter.spacing)), 1).astype(int)
        span = tile * scatter.spacing
        reach = np.arange(-int(scatter.reach / span.min()) - 2, int(scatter.reach / span.min()) + 3)
        around = np.stack(np.meshgrid(reach, reach), axis=-1).reshape(-1, 2)
        around = around[np.hypot(*(around * span).T) < scatter.reach + span.max()]
        passed = np.unique((ways // span).astype(int) @ (1 << 20, 1))
        tiles = np.unique(passed[:, None] + around @ (1 << 20, 1) + (1 << 19))
        within = np.stack(np.meshgrid(*map(np.arange, tile)), axis=-1).reshape(-1, 2)
        corners = np.column_stack([tiles >> 20, (tiles & ((1 << 20) - 1)) - (1 << 19)]) * tile
        return np.asarray((corners[:, None] + within).reshape(-1, 2) * scatter.spacing, float)

    def _scatter(self, district: District, scatter: Scatter, index: int, high_only: bool) -> None:
        land, random = self._land, self._random
        is_wild = bool(self._spec.coasts) and not (scatter.built or high_only) and scatter.reach >= _WILD
        plan = self._everywhere(district, scatter) if is_wild else self._candidates(district, scatter)
        clusters = noise(plan, max(60, 2.5 * min(scatter.spacing)), self._spec.seed + 10 + index)
        plan = plan[clusters + random.normal(0, 0.1, len(plan)) > (0.5 - scatter.cover) * 1.5]
        if self._spec.coasts:
            plan = plan[land.height(plan) > land.waterline - _IN_THE_SEA]
        plan = plan[district.holds(plan)]
        if not scatter.built:
            plan += random.uniform(-0.42, 0.42, plan.shape) * scatter.spacing
        sizes = random.uniform(*scatter.sizes, len(plan))
        radii = (scatter.radius or kit.footprint(scatter.prop)) * sizes
        # On an island the lattice is fine enough everywhere to tell, and is quicker to ask.
        gaps = land.lattice.blend(land.gaps, plan) if self._spec.coasts else land.clearance(plan)
        least_gap = scatter.margin + radii + 2.5 if scatter.built else scatter.margin + radii * 0.5
        keep = (gaps > least_gap) & (is_wild | (gaps < scatter.reach))
        keep &= outside_areas(self._spec, plan, radii * (1.0 if scatter.built else 0.3))
        keep &= self._thinning.random(len(plan)) < district.scenery
        if not scatter.built:
            # Far from the road, fewer and larger props look the same and cost less.
            keep &= random.random(len(plan)) < np.interp(gaps, (45, 200), (1, 0.3))
            sizes *= np.interp(gaps, (45, 200), (1, 1.45))
        plan, sizes, radii, gaps = plan[keep], sizes[keep], radii[keep], gaps[keep]
        heights, slopes, keep = self._footing(scatter, plan, radii)
        places, sizes = np.column_stack([plan, heights - 0.05 - 0.8 * slopes])[keep], sizes[keep]
        if scatter.built:
            self._taken.append(np.column_stack([plan[keep], 0.8 * radii[keep]]))
        quarter = 180 if scatter.spacing[0] != scatter.spacing[1] else 90
        stacks = 1 + random.integers(scatter.tiers, size=len(places)) * (gaps[keep] > 13)
        for tier in range(scatter.tiers):
            stacked = stacks > tier
            count = int(stacked.sum())
            headings = (
                quarter * random.integers(4, size=count) if scatter.built else random.uniform(0, 360, count)
            )
            lifted = places[stacked] + (0, 0, _CONTAINER_HEIGHT * tier)
            tints = self._tints(scatter.tints or district.theme.palette.foliage, scatter.built, lifted, index)
            copies = Copies(
                scatter.prop, lifted, np.asarray(headings, float), sizes[stacked, None], tints, high_only
            )
            place_variants(self._builder, copies, scatter.variants, self._spec.seed + 50 + index)

    def _footing(self, scatter: Scatter, plan: Floats, radii: Floats) -> tuple[Floats, Floats, Flags]:
        """The ground's height and slope at each place, and whether it is level, dry and free."""
        land, taken = self._land, np.vstack(self._taken)
        heights = land.height(plan)
        steps = np.array([(3, 0), (0, 3), (-3, 0), (0, -3)])[:, None]
        around = land.height((plan + steps).reshape(-1, 2)).reshape(4, -1)
        slopes = np.abs(around - heights).max(axis=0) / 3
        taken = taken[np.lexsort((taken[:, 1], taken[:, 0] // 80))]
        nearest = taken[DiscTree(taken, taken[:, 2]).nearest(plan)]
        fits = slopes < (0.12 if scatter.built else 0.75)
        fits &= np.hypot(*(plan - nearest[:, :2]).T) > nearest[:, 2] + 0.7 * radii
        fits &= heights > land.waterline + (-0.8 if scatter.prop == "rock" else 1.2)
        return heights, slopes, fits

    def _tints(self, colours: tuple[Colour, ...], is_built: bool, places: Floats, index: int) -> Floats:
        # Colours follow smooth noise, so that neighbouring trees mostly match and look like groves.
        picks = noise(places, 45, self._spec.seed + 40 + index) * 2.5
        picks += self._random.normal(0, 1.5 if is_built else 0.5, len(places))
        tints = picked(colours, picks)
        return tints * self._random.uniform(0.9, 1.06, (len(places), 1))
