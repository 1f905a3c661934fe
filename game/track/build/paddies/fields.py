"""Builds flooded terraces: the banks, the fields' water and mud, and what grows and stands in them."""

from itertools import compress

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.ground_cover import ground_colour
from game.track.build.land import Land
from game.track.build.paddies.contours import Bands, borders, cut_into_bands, eased, thinned, to_the_right
from game.track.build.paddies.land import BED, CREST, WATER, TerracedLand
from game.track.build.shapes import distance_to, mixed, noise, smoothstep, vertex_normals
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import DiscTree
from game.track.model import Flags, Floats, Indices, Mesh, Paddies, Solid
from game.track.themes import Theme

_FIELD = 1000.0  # m², about
_CURVE_TOLERANCES = (15.0, 80.0), (0.45, 1.3)
"""Metres from a way, and by how much a bank there may cut its contour's curve."""
_INNER_SLOPE = 2.0  # m from a bank's crest to the mud behind it
_GENTLE, _SHEER = 2.0, 0.6
"""A bank's metres of run for each of height: where a car may come, and further from the road."""
_DRIVEN_WITHIN = 24.0, 55.0
_DYKE = (0.46, WATER - 0.02), (1.5, BED)
"""Metres out from a dyke's crest and up from the contour: at the water, and at the mud."""
_ROWS = 0.75  # m between two rows of rice
_PATCH = 4 * _ROWS
_PLANTED_WITHIN, _WADED_WITHIN = 24.0, 60.0


def flood_terraces(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land) -> None:
    """Call it once the scenery stands. Whatever was planted where the water lies is taken away."""
    if isinstance(land, TerracedLand) and land.sunk.any():
        _clear_the_water(builder, land)
        fields = _Fields(builder, spec, theme, land)
        fields.build_banks()
        fields.build_dykes()
        fields.fill()
        fields.plant()


def _clear_the_water(builder: TrackBuilder, land: TerracedLand) -> None:
    places = np.vstack([copies.positions for copies in builder.copies])
    dry = ~land.is_flooded(places) | (places[:, 2] > land.height(places) + land.step + 1)
    ends = np.cumsum([len(copies.positions) for copies in builder.copies])
    shares = zip(builder.copies, np.split(dry, ends[:-1]), strict=True)
    builder.copies[:] = [copies.only(kept) for copies, kept in shares if kept.any()]
    wading = land.is_flooded(np.reshape([person.position for person in builder.people], (-1, 3)))
    builder.people[:] = compress(builder.people, ~wading)


def _along_rows(places: Floats, bands: Indices, way: int = 1) -> Floats:
    """Turned so that the rows of rice lie along the axes, or with a `way` of -1 turned back."""
    cos, sin = np.cos(0.9 * bands), way * np.sin(0.9 * bands)
    return np.column_stack([places[:, 0] * cos + places[:, 1] * sin, places[:, 1] * cos - places[:, 0] * sin])


def _slope(
    segments: Indices,
    edges: tuple[Floats, Floats],
    colours: tuple[Floats, Floats],
    is_stone: Flags | bool = False,
) -> Mesh:
    """Ground between two `edges`, which lie to the left and the right along the segments."""
    (start, end), count = segments.T, len(edges[0])
    faces = np.column_stack([start, start + count, end + count, end])
    triangles = faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3).astype(np.uint32)
    vertices, shades = np.vstack(edges).astype(np.float32), np.vstack(colours).clip(0, 1).astype(np.float32)
    pattern = np.zeros((2, count, 4), np.float32)
    pattern[..., 0], pattern[..., 3] = is_stone, 1
    normals = vertex_normals(vertices, triangles)
    normals[~normals.any(axis=1), 2] = 1
    return Mesh(vertices, normals, shades, triangles, finish="land", pattern=pattern.reshape(-1, 4))


class _Fields:
    """Each band between two contours is divided into fields, and each of those has one crop."""

    def __init__(self, builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: TerracedLand) -> None:
        self._builder, self._spec, self._theme, self._land = builder, spec, theme, land
        self._random = np.random.default_rng(spec.seed + 111)
        mesh = land.mesh
        cut = cut_into_bands(
            mesh.places, land.hillside, mesh.triangles[land.sunk[mesh.triangles].any(axis=1)]
        )
        cut = thinned(cut, np.interp(land.clearance(cut.places), *_CURVE_TOLERANCES))
        corners = cut.places[cut.triangles]
        self._middles = corners.mean(axis=1)
        self._width = 3 * float(np.ptp(cut.places, axis=0).max())
        sides = corners[:, 1:] - corners[:, :1]
        self._areas = np.abs(sides[:, 0, 0] * sides[:, 1, 1] - sides[:, 0, 1] * sides[:, 1, 0]) / 2
        is_seed = self._random.random(len(corners)) < self._areas / _FIELD
        is_seed[np.unique(cut.bands, return_index=True)[1]] = True
        seeds, bands = self._middles[is_seed], cut.bands[is_seed]
        order = np.lexsort((seeds[:, 1], seeds[:, 0] // 120, bands))
        seeds, self._seed_bands = seeds[order], bands[order]
        self._seeds = DiscTree(self._apart(seeds, self._seed_bands), np.zeros(len(seeds)))
        self._fields = self._field_at(self._middles, cut.bands)
        self._dykes, self._dyke_bands = borders(cut.triangles, self._fields, cut.bands)
        places = np.where(np.isnan(cut.levels)[:, None], eased(cut.places, self._dykes), cut.places)
        self._cut: Bands = cut._replace(places=places)
        self._growth, self._crops = self._sow(seeds)

    def _apart(self, places: Floats, bands: Indices) -> Floats:
        """With each band in a place of its own, so that the nearest field is one of the same band."""
        return np.asarray(places + np.outer(bands - self._seed_bands[0], (self._width, 0)))

    def _field_at(self, places: Floats, bands: Indices) -> Indices:
        return self._seeds.nearest(self._apart(places, bands))

    def _area_at(self, places: Floats) -> Indices:
        return np.asarray(np.argmin([distance_to(area, places) for area in self._spec.paddies], axis=0))

    def _sow(self, seeds: Floats) -> tuple[Floats, Floats]:
        """How much of each field's water its rice hides, and the colour of that rice."""
        palette, random, count = self._theme.palette, self._random, len(seeds)
        planted, ripe = np.array([(area.rice, area.ripe) for area in self._spec.paddies])[
            self._area_at(seeds)
        ].T
        is_planted = random.random(count) < planted
        is_ripe = is_planted & (random.random(count) < ripe)
        growth = np.where(is_ripe, 1.0, random.choice((0.22, 0.4, 0.8, 1.0), count)) * is_planted
        ripeness = np.where(is_ripe, random.uniform(0.7, 1, count), random.uniform(0, 0.3, count))
        return growth, mixed(palette.rice, palette.ripe_rice, ripeness) * random.uniform(
            0.88, 1.05, (count, 1)
        )

    def _at(self, places: Floats, levels: Floats | Indices, lift: float) -> Floats:
        return np.column_stack([places, levels * self._land.step + lift])

    def build_banks(self) -> None:
        """Along each contour: a low slope up from the field above, and the step down to the one below."""
        cut, land, palette = self._cut, self._land, self._theme.palette
        used, segments = np.unique(cut.segments, return_inverse=True)
        segments, places, levels = segments.reshape(-1, 2), cut.places[used], cut.levels[used]
        down, drop = to_the_right(places, segments), land.step + CREST - BED
        sheer = smoothstep(*_DRIVEN_WITHIN, land.clearance(places))
        width = land.step / np.maximum(land.mesh.blend(land.slopes, places), 0.01)
        run = np.minimum(drop * (_GENTLE + (_SHEER - _GENTLE) * sheer), np.maximum(0.6 * width, 1))
        crest = self._at(places, levels, CREST)
        behind = self._at(places - down * _INNER_SLOPE, levels, BED)
        foot = self._at(places + down * run[:, None], levels - 1, BED)
        grass = ground_colour(self._spec, palette, places)
        is_stone = np.array([area.bank == "stone" for area in self._spec.paddies])[self._area_at(places)]
        bare = smoothstep(-0.3, 0.6, noise(places + 40 * levels[:, None], 30, self._spec.seed + 112))
        earth = mixed(palette.ground_high, palette.verge, bare)
        inner = _slope(segments, (behind, crest), (grass * 0.8, grass * 1.12))
        outer = _slope(segments, (crest, foot), (grass * 1.14, earth * 0.8), is_stone)
        for mesh in (inner, outer):
            self._builder.draw(mesh, self._spec.land.surface)

    def build_dykes(self) -> None:
        """Between the fields of one band. Only what stands above the water is drawn."""
        # Their segments have no common direction, so each has ends of its own, a little beyond its corners.
        places, levels = self._cut.places[self._dykes.ravel()], self._dyke_bands.repeat(2)
        segments = np.arange(len(places)).reshape(-1, 2)
        right = to_the_right(places, segments)
        places = places + right[:, ::-1] * (-1, 1) * np.tile([[-0.1], [0.1]], (len(segments), 1))
        grass = ground_colour(self._spec, self._theme.palette, places)
        crest, colours = self._at(places, levels, CREST - 0.06), (grass * 1.1, grass * 0.75)
        for side in (1, -1):
            shore, foot = (self._at(places + right * side * out, levels, lift) for out, lift in _DYKE)
            self._builder.draw(_slope(segments[:, ::side], (crest, shore), colours))
            self._builder.collide(
                _slope(segments[:, ::side], (crest, foot), colours), self._spec.land.surface
            )

    def fill(self) -> None:
        """Lays each field's water, and the mud under it."""
        cut, count = self._cut, len(self._growth)
        keys, first, faces = np.unique(
            cut.triangles * count + self._fields[:, None], return_index=True, return_inverse=True
        )
        corners, fields, bands = keys // count, keys % count, cut.bands[first // 3]
        places, triangles = cut.places[corners], faces.reshape(-1, 3).astype(np.uint32)
        surface, bed = (self._at(places, bands, lift).astype(np.float32) for lift in (WATER, BED))
        self._builder.collide(Solid(surface, triangles, "water"), "water")
        self._builder.collide(Solid(bed, triangles, "mud"), "mud")
        under_bank = np.nan_to_num(cut.levels[corners] - bands, nan=0.1)
        rows = _along_rows(places, bands) / _ROWS
        self._builder.paddies = Paddies(
            surface, triangles, self._crops[fields], self._growth[fields], rows, under_bank
        )

    def plant(self) -> None:
        """Rice close to the ways, and the theme's waders as far off as they can be seen."""
        land, random = self._land, self._random
        gaps = land.clearance(self._middles)
        places, bands = self._spots(self._areas * (gaps < _PLANTED_WITHIN) / _PATCH**2 * 2.5)
        patches = np.unique(np.column_stack([(_along_rows(places, bands) / _PATCH).round(), bands]), axis=0)
        bands = patches[:, 2].astype(np.intp)
        places = _along_rows(patches[:, :2] * _PATCH, bands, -1)
        fields = self._field_at(places, bands)
        keep = self._is_open(places, bands, _PATCH / 2) & (self._growth[fields] > 0)
        places, bands, fields = places[keep], bands[keep], fields[keep]
        scales = np.column_stack([np.ones((len(places), 2)), 0.55 + 0.75 * self._growth[fields]])
        further = land.clearance(places) > 0.5 * _PLANTED_WITHIN
        for high_only in (False, True):
            some = further == high_only
            feet, headings = self._at(places[some], bands[some], WATER), np.degrees(0.9 * bands[some])
            self._builder.place("rice", feet, headings, scales[some], self._crops[fields[some]], high_only)
        for wader in self._theme.waders:
            places, bands = self._spots(self._areas * (gaps < _WADED_WITHIN) * wader.per_hectare / 10_000)
            keep = self._is_open(places, bands, 1) & (land.clearance(places) > wader.margin)
            headings = random.uniform(0, 360, keep.sum())
            self._builder.place(wader.prop, self._at(places[keep], bands[keep], BED), headings, wader.size)

    def _spots(self, expected: Floats) -> tuple[Floats, Indices]:
        """Random places and their bands, with about so many in each triangle."""
        chosen = np.arange(len(expected)).repeat(self._random.poisson(expected))
        corners = self._cut.places[self._cut.triangles[chosen]]
        shares = self._random.dirichlet((1, 1, 1), len(chosen))
        return np.einsum("nk,nkx->nx", shares, corners), self._cut.bands[chosen]

    def _is_open(self, places: Floats, bands: Indices, radius: float) -> Flags:
        """Whether each place lies in the water of its band, this far from the bank below it."""
        land = self._land
        hillside, slopes = land.mesh.blend(np.column_stack([land.hillside, land.slopes]), places).T
        metre = slopes / land.step
        inside = (hillside - bands > (radius + 0.8) * metre) & (bands + 1 - hillside > 2.5 * metre)
        return np.asarray(inside & land.is_flooded(places))
