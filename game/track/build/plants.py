"""What grows apart from the scenery: tufts and flowers on the verges, and woods on the far hills."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.areas import outside_areas
from game.track.build.ground_cover import ground_colour
from game.track.build.land import Land
from game.track.build.shapes import noise, picked, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats
from game.track.themes import Theme

_WOOD_GAPS = 110.0, 650.0
_TREE_ROOM = 400.0  # m² for each tree in the nearest woods


def line_verges(builder: TrackBuilder, spec: TrackSpec, theme: Theme, land: Land, ribbon: Ribbon) -> None:
    """Nothing of it is solid, and two fifths are drawn only at high quality."""
    random = np.random.default_rng(spec.seed + 70)
    samples = np.flatnonzero((ribbon.spans == "ground") & (ribbon.surfaces != "water"))
    for index, cover in enumerate(theme.verges if len(samples) else ()):
        way = ribbon.part(random.choice(samples, int(len(samples) * 4 * cover.per_metre)))
        count, (least, most) = len(way.points), cover.gaps
        gaps, sides = least + (most - least) * random.random(count) ** 2.2, random.choice((-1, 1), count)
        places = _on_verge(land, way, sides, gaps, random.uniform(-1, 1, count))
        keep = noise(places, 11, spec.seed + 71 + index) + random.uniform(-0.4, 0.9, count) > 0
        keep &= places[:, 2] > land.waterline + 0.5
        places, gaps = places[keep], gaps[keep]
        places = places[land.clearance(places) > np.minimum(gaps - 0.5, 1.0)]
        if cover.tints:
            picks = noise(places, 16, spec.seed + 75) * 2 + random.normal(0, 0.7, len(places))
            tints = picked(cover.tints, picks)
        else:
            tints = ground_colour(spec, theme.palette, places) * random.uniform(0.85, 1.2, (len(places), 1))
        sizes = random.uniform(*cover.sizes, (len(places), 1))
        headings, plenty = random.uniform(0, 360, len(places)), np.arange(len(places)) % 5 < 2
        for high_only in (False, True):
            some = plenty == high_only
            builder.place(cover.prop, places[some], headings[some], sizes[some], tints[some], high_only)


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
    random, triangles = np.random.default_rng(spec.seed + 80), land.lattice.triangles
    corners = np.column_stack([land.lattice.places, land.heights, land.gaps, land.above_roads])[triangles]
    corners = corners[(corners[:, 0, 3] > _WOOD_GAPS[0]) & (corners[:, 0, 3] < _WOOD_GAPS[1])]
    facing = np.cross(corners[:, 1, :3] - corners[:, 0, :3], corners[:, 2, :3] - corners[:, 0, :3])
    areas = np.abs(facing[:, 2]) / 2 * (np.abs(facing[:, 2]) > 0.58 * np.linalg.norm(facing, axis=1))
    taken = np.array([(1e6, 1e6, 0.0), *((*each.at, 45 * each.scale) for each in spec.landmarks)])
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
        builder.place(wood.prop, spots[:, :3], random.uniform(0, 360, len(spots)), sizes[:, None], tints)
