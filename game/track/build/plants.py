"""What grows apart from the scenery: tufts and flowers on the verges, and woods on the far hills."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.areas import outside_areas
from game.track.build.ground_cover import ground_colour
from game.track.build.land import Land
from game.track.build.nature import nature
from game.track.build.open_land.districts import District, box_of
from game.track.build.open_land.outlines import within_box
from game.track.build.shapes import noise, picked, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import Ribbon
from game.track.model import Copies, Floats, Indices
from game.track.themes import Theme, Variant, VergeCover, load_theme

_UNDER_A_TREE = 5.0  # m from its trunk
_ON_AN_ISLAND = 0.7  # the share of the verges' plants, since it has so many roads
_FURTHEST_PLANT = 60.0  # m from its road
_WOOD_GAPS = 110.0, 650.0
_TREE_ROOM = 400.0  # m² for each tree in the nearest woods


def place_variants(builder: TrackBuilder, copies: Copies, variants: tuple[Variant, ...], seed: int) -> None:
    """Shares the places out among the variants, each mostly in groves."""
    variants, random = variants or (Variant(prop=copies.prop),), np.random.default_rng(seed)
    places, shares = copies.positions, np.cumsum([variant.share for variant in variants])
    ranks = (noise(places, 38, seed) + random.normal(0, 0.4, len(places))).argsort()
    ends = (shares[:-1] / shares[-1] * len(ranks)).astype(int)
    for variant, some in zip(variants, map(np.sort, np.split(ranks, ends)), strict=True):
        tints = copies.tints[some]
        if variant.tints:
            tints = random.choice(variant.tints, len(some)) * random.uniform(0.9, 1.06, (len(some), 1))
        headings, scales = copies.headings[some], copies.scales[some]
        builder.place(variant.prop, places[some], headings, scales, tints, copies.high_only)


def line_verges(builder: TrackBuilder, district: District, land: Land, ribbon: Ribbon) -> None:
    """Nothing of it is solid, and half is drawn only at high quality."""
    spec, _, theme = district
    random = np.random.default_rng(spec.seed + 70)
    samples = np.flatnonzero(np.isin(ribbon.spans, ("ground", "ledge")) & (ribbon.surfaces != "water"))
    samples = samples[district.holds(ribbon.points[samples])]
    trees = [each.positions for each in builder.copies if each.prop in nature().trees]
    trunks = np.vstack([np.zeros((0, 3)), *trees]) * (1, 1, 0)
    trunks = trunks[within_box(box_of(district.area), trunks, _FURTHEST_PLANT)] if district.area else trunks
    for index, cover in enumerate(theme.verges if len(samples) else ()):
        if cover.where == "shore" and land.water_level is None:
            continue
        own = (
            cover.model_copy(update={"per_metre": cover.per_metre * _ON_AN_ISLAND}) if spec.coasts else cover
        )
        places = _spots(own, land, ribbon, samples, random, spec.seed + 71 + index)
        if cover.where == "under_trees":
            places = places[gaps_to_discs(trunks, places, _UNDER_A_TREE) < _UNDER_A_TREE]
        if cover.tints:
            picks = noise(places, 16, spec.seed + 75) * 2 + random.normal(0, 0.7, len(places))
            tints = picked(cover.tints, picks)
        else:
            tints = ground_colour(spec, load_theme(spec.theme).palette, places) * 1.08
        tints *= random.uniform(0.86, 1.1, (len(places), 1))
        sizes = random.uniform(*cover.sizes, (len(places), 1))
        headings, plenty = random.uniform(0, 360, len(places)), np.arange(len(places)) % 2 == 1
        for high_only in (False, True):
            some = plenty == high_only
            builder.place(cover.prop, places[some], headings[some], sizes[some], tints[some], high_only)


def _spots(
    cover: VergeCover, land: Land, ribbon: Ribbon, samples: Indices, random: np.random.Generator, seed: int
) -> Floats:
    count, (least, most) = int(len(samples) * 4 * cover.per_metre), cover.gaps
    chosen, sides = np.sort(random.choice(samples, count)), random.choice((-1, 1), count)
    gaps = least + (most - least) * random.random(count) ** (2.2 if cover.where == "anywhere" else 1)
    plan = (
        ribbon.points[chosen, :2]
        + ribbon.lefts[chosen] * (sides * (ribbon.half_widths[chosen] + gaps))[:, None]
    )
    luck = random.uniform(-0.5, -0.1, count) if cover.drifts else random.uniform(-0.4, 0.9, count)
    keep = noise(plan, 11, seed, 1) + luck > 0
    way, sides, gaps = ribbon.part(chosen[keep]), sides[keep], gaps[keep]
    places = _on_verge(land, way, sides, gaps, random.uniform(-1, 1, len(gaps)))
    above = places[:, 2] - land.waterline
    keep = (above > -0.6) & (above < 0.5) if cover.where == "shore" else above > 0.5
    # Where the ground is far from the road's level it is a cliff, or another road's.
    keep &= np.abs(places[:, 2] - way.points[:, 2]) < 2.5 + 0.5 * gaps
    places, gaps = places[keep], gaps[keep]
    return np.asarray(places[land.clearance(places) > np.minimum(gaps - 0.5, max(least, 1.0))])


def _on_verge(land: Land, way: Ribbon, sides: np.ndarray, gaps: Floats, ahead: Floats) -> Floats:
    """The verge lies over the terrain: level to its shoulder, and then sloping down into the ground."""
    places = way.beside(sides * (way.half_widths + gaps))
    places[:, :2] += way.forwards * ahead[:, None]
    ground = land.height(places)
    shoulder = places[:, 2] + 0.02 - 0.08 * np.clip(gaps / way.verge, 0, 1)
    sunk = np.clip((gaps - way.verge) / 2.5, 0, 1)
    places[:, 2] = np.maximum(shoulder + (ground - 0.08 - shoulder) * sunk, ground)
    return places


def plant_woods(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land) -> None:
    """Simple trees that are drawn at any distance. They thin out toward the tree line."""
    if spec.coasts:
        # An island has no far hills: its own trees grow everywhere.
        return
    random, triangles = np.random.default_rng(spec.seed + 80), land.lattice.triangles
    corners = np.column_stack([land.lattice.places, land.heights, land.gaps, land.above_roads])[triangles]
    corners = corners[(corners[:, 0, 3] > _WOOD_GAPS[0]) & (corners[:, 0, 3] < _WOOD_GAPS[1])]
    facing = np.cross(corners[:, 1, :3] - corners[:, 0, :3], corners[:, 2, :3] - corners[:, 0, :3])
    areas = np.abs(facing[:, 2]) / 2 * (np.abs(facing[:, 2]) > 0.58 * np.linalg.norm(facing, axis=1))
    taken = np.array([(*each.at, 45 * each.scale) for each in spec.landmarks])
    for index, wood in enumerate(theme.woods):
        counts = random.poisson(areas / _TREE_ROOM / (corners[:, 0, 3] / 220).clip(1) ** 1.5)
        chosen = corners.repeat(counts, axis=0)
        spots = np.einsum("nk,nkx->nx", random.dirichlet((1, 1, 1), len(chosen)), chosen)
        thinning = smoothstep(0.6 * wood.tree_line, wood.tree_line, spots[:, 4]) * 1.6
        keep = noise(spots, 105, spec.seed + 81 + index) - thinning > (0.5 - wood.cover) * 1.5
        keep &= (spots[:, 2] > land.waterline + 2.5) & outside_areas(spec, spots)
        spots = spots[keep]
        spots = spots[gaps_to_discs(taken, spots, 1) > 0]
        picks = noise(spots, 70, spec.seed + 85) * 2 + random.normal(0, 0.4, len(spots))
        tints = picked(wood.tints or theme.palette.foliage, picks)
        tints *= random.uniform(0.88, 1.06, (len(spots), 1))
        sizes = random.uniform(0.8, 1.3, len(spots)) * (1.3 + spots[:, 3] / 600)
        copies = Copies(wood.prop, spots[:, :3], random.uniform(0, 360, len(spots)), sizes[:, None], tints)
        place_variants(builder, copies, wood.variants, spec.seed + 86 + index)
