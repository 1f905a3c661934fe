"""Breaks steep rock into ledges: blocks with a level top and a sheer face, in beds along the slope."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.land import QUAY, ROAM, Land
from game.track.build.relief import UNTOUCHED
from game.track.build.shapes import distance_to, facets, mixed, noise, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.layout.nearest import gaps_to_discs
from game.track.model import Floats, Mesh, Solid
from game.track.themes import Palette

_BED = 3.6  # m from one ledge to the next, beside a road
_GROWTH = 60.0  # m from a road in which ledges grow by that much again
_ROOM = 3.0  # of the square of its height, the slope that each takes
_FURTHEST = 520.0
_MOST = 10_000  # on land so steep that it has room for more, they are spread thinner
_CLEAR = 3.2  # m from a way's edge
_SCREE_WITHIN = 30.0
_SOLID_ON_AN_ISLAND, _FAR_ON_AN_ISLAND = 9.0, 50.0
"""Metres from a way. An island is seen from close by everywhere, so its ledges grow no further."""
# A block's corners, from left to right: three inside the hill, three on its lip, and three at its foot.
_TOP = (0, 3, 4), (0, 4, 1), (1, 4, 2), (2, 4, 5)
_FACE = (3, 6, 4), (4, 6, 7), (4, 7, 8), (4, 8, 5), (0, 6, 3), (2, 5, 8)
_TRIANGLES = np.array([*_TOP, *_FACE])


def add_ledges(builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land, ground: Mesh) -> None:
    """Those near a way are small, and only drawn, so that nothing new can be hit there."""
    random = np.random.default_rng(spec.seed + 100)
    spots, normals, covers, gaps = _sites(spec, palette, land, ground, random)
    if not len(spots):
        return
    outward = normals[:, :2] / np.hypot(*normals[:, :2].T)[:, None]
    slopes = np.hypot(*normals[:, :2].T) / normals[:, 2]
    beds = _BED * 2 ** np.round(np.log2(1 + gaps / _GROWTH))
    folds = noise(spots, 90, spec.seed + 101, 1) * (0.15 if palette.strata else 1.2)
    levels = np.round(spots[:, 2] / beds + folds)
    spots[:, :2] += outward * ((spots[:, 2] - (levels - folds) * beds) / slopes)[:, None]
    spots[:, 2] = land.height(spots)
    heights = beds * random.uniform(0.7, 1.35, len(spots))
    corners = _blocks(land, spots, outward, heights, heights / np.maximum(slopes, 1.15), random)
    clear = land.lattice.blend(land.gaps, corners.reshape(-1, 3)).reshape(-1, 9).min(axis=1)
    keep = (clear > _CLEAR) & (corners[:, 4, 2] - corners[:, 7, 2] > 0.25 * heights)
    colours = _colours(palette, covers, levels, random)
    builder.draw(facets(corners[keep][:, _TRIANGLES], colours[keep]))
    is_solid = clear > _SOLID_ON_AN_ISLAND if spec.coasts else (clear > UNTOUCHED) & (clear < ROAM)
    reached = corners[keep & is_solid].astype(np.float32)
    triangles = (_TRIANGLES + 9 * np.arange(len(reached))[:, None, None]).reshape(-1, 3).astype(np.uint32)
    builder.collide(Solid(reached.reshape(-1, 3), triangles, "rock"), "rock")
    near = keep & (gaps < _SCREE_WITHIN)
    _strew_scree(builder, palette, land, corners[near, 7, :2], outward[near], random)


def _sites(
    spec: TrackSpec, palette: Palette, land: Land, ground: Mesh, random: np.random.Generator
) -> tuple[Floats, Floats, Floats, Floats]:
    """Places on steep rock, each with the land's normal and colour there, and its gap to a way."""
    assert ground.pattern is not None
    gaps = np.minimum(land.gaps, _FAR_ON_AN_ISLAND) if spec.coasts else land.gaps
    rocky, level = ground.pattern[:, 0].astype(float), ground.normals[:, 2].astype(float)
    # Where they are solid they stand on gentler slopes too.
    level -= 0.04 * smoothstep(UNTOUCHED + 10, UNTOUCHED + 30, land.gaps)
    wanted = smoothstep(0.35, 0.6, rocky) * smoothstep(0.9, 0.78, level) * palette.ledges
    wanted *= (gaps < _FURTHEST) * np.interp(gaps, (30, 120), (1, 0.6))
    triangles = ground.triangles[wanted[ground.triangles].any(axis=1)]
    a, b, c = np.moveaxis(ground.vertices[triangles], 1, 0)
    sizes = _BED * (1 + np.maximum(gaps[triangles].mean(axis=1), 0) / _GROWTH)
    areas = np.linalg.norm(np.cross(b - a, c - a), axis=1) / 2
    # Running totals spread them more evenly than chance would.
    totals = np.cumsum(areas * wanted[triangles].mean(axis=1) / (_ROOM * sizes**2))
    totals = np.floor(totals * (_MOST / totals.max(initial=_MOST)))
    chosen = triangles.repeat(np.diff(totals, prepend=0).astype(int), axis=0)
    known = np.column_stack([ground.vertices, ground.normals, ground.colours, gaps])
    rows = np.einsum("nk,nkx->nx", random.dirichlet((1, 1, 1), len(chosen)), known[chosen])
    keep = (
        (np.hypot(rows[:, 3], rows[:, 4]) > 0.4) & (rows[:, 2] > land.waterline + 1) & (rows[:, 9] > _CLEAR)
    )
    for lake in spec.lakes:
        if lake.quay:
            keep &= distance_to(lake, rows) > QUAY
    placed: list[tuple[float, ...]] = [
        each.at for each in (*spec.ramps, *spec.props, *spec.parked, *spec.landmarks)
    ]
    for challenge in spec.challenges:
        placed += [challenge.at[:2], *(gate.at[:2] for gate in challenge.gates)]
    taken = np.array([(*at, 20.0) for at in placed])
    rows = rows[keep & (gaps_to_discs(taken, rows, 1) > 0)]
    return rows[:, :3], rows[:, 3:6], rows[:, 6:9], rows[:, 9]


def _blocks(
    land: Land, spots: Floats, outward: Floats, heights: Floats, depths: Floats, random: np.random.Generator
) -> Floats:
    """Nine corners for each. All but those of its lip are under the ground."""
    count = len(spots)
    across = np.array([(-1, 0, 1), (-0.75, 0, 0.75), (-0.95, 0, 0.95)]).ravel()
    across = across + np.tile(random.uniform(-1, 1, (count, 3)) * (0.15, 0.45, 0.15), 3)
    lips = random.uniform((0.35, 0.75, 0.35), (0.85, 1.1, 0.85), (count, 3))
    out = np.hstack([np.full((count, 3), -0.45), lips, lips + random.uniform(0.05, 0.35, (count, 3))])
    widths = heights * random.uniform(0.8, 1.7, count)
    along = outward[:, ::-1] * (-1, 1) * widths[:, None]
    plan = spots[:, None, :2] + along[:, None] * across[..., None]
    plan += (outward * depths[:, None])[:, None] * out[..., None]
    under = land.height(plan.reshape(-1, 2)).reshape(count, 9) - 0.3
    dips = random.uniform(-0.1, 0.1, (count, 1)) * across + random.uniform(-0.06, 0.06, (count, 9))
    z = spots[:, 2:] + heights[:, None] * (dips - 0.12 * out)
    z[:, :3], z[:, 6:] = np.minimum(z, under)[:, :3], np.minimum(z[:, 3:6], under[:, 6:])
    return np.dstack([plan, z])


def _colours(palette: Palette, covers: Floats, levels: Floats, random: np.random.Generator) -> Floats:
    """For each corner of each triangle. Grass or snow lies on most tops, and a face is dark at its foot."""
    count = len(levels)
    rock = mixed(palette.rock, palette.rock_band, (levels % 2) * random.uniform(0.6, 1, count))
    tops = np.where(random.random((count, 1)) < 0.7, covers, rock * 1.1)
    faces = rock[:, None] * random.uniform(0.88, 1.22, (count, len(_FACE), 1))
    colours = np.concatenate([tops[:, None].repeat(len(_TOP), axis=1), faces], axis=1)
    return np.asarray(colours[:, :, None] * np.where(_TRIANGLES >= 6, 0.8, 1.0)[..., None])


def _strew_scree(
    builder: TrackBuilder,
    palette: Palette,
    land: Land,
    feet: Floats,
    outward: Floats,
    random: np.random.Generator,
) -> None:
    """It comes to rest where the slope eases."""
    count = len(feet)
    plan = feet + outward * random.uniform(0.5, 5, (count, 1)) + random.uniform(-2, 2, (count, 2))
    heights = land.height(plan)
    keep = np.abs(heights - land.height(plan + outward)) < 0.7
    keep &= (land.clearance(plan) > _CLEAR) & (heights > land.waterline)
    places, count = np.column_stack([plan, heights])[keep], int(keep.sum())
    tints = mixed(palette.rock, palette.rock_band, random.random(count)) * 1.1
    builder.place("scree", places, random.uniform(0, 360, count), random.uniform(0.7, 1.7, (count, 1)), tints)
