"""Takes out of a mesh the vertices that add little to its shape and its colours."""

import numpy as np

from game.track.model import Flags, Floats, Indices

_ROUNDS = 5
_LEAST_COSINE = 0.8  # of the angle by which a triangle may turn
_CONTRAST = 3.0  # between the shades of one triangle, beyond which it stays as it is
_UPPER = np.triu_indices(4)


def welded(keys: Floats, faces: Indices) -> Indices:
    """The triangles, with one vertex for all those whose keys round to the same whole numbers."""
    hashes = np.rint(keys).astype(np.int64) @ np.random.default_rng(0).integers(1 << 62, size=keys.shape[1])
    _, first, again = np.unique(hashes, return_index=True, return_inverse=True)
    return np.asarray(first[again][faces])


def decimated(
    places: Floats, shades: np.ndarray, faces: Indices, fixed: Flags, tolerances: Floats
) -> Indices:
    """Fewer triangles of the same vertices. Those that are left keep their order.

    A vertex joins a neighbour unless it is `fixed`, or a column of their `shades` differs by more than 1,
    or the surface or its rim would move by more than the vertex's tolerance, in metres.
    """
    random, count = np.random.default_rng(0), len(places)
    quadrics, fixed = _quadrics(places, faces), fixed.copy()
    # Without its neighbours, a marking's colour would spread over the ground.
    fixed[faces[(np.ptp(shades[faces.T], axis=0) > _CONTRAST).any(axis=1)]] = True
    points = np.column_stack([places, np.ones(count)])
    terms = points[:, _UPPER[0]] * points[:, _UPPER[1]] * np.where(np.equal(*_UPPER), 1, 2)
    for _ in range(_ROUNDS):
        starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
        movers, goals = starts[~fixed[starts]], ends[~fixed[starts]]
        errors = np.einsum("ek,ek->e", quadrics.take(movers, axis=0), terms.take(goals, axis=0))
        fits = errors < tolerances[movers] ** 2
        movers, goals = movers[fits], goals[fits]
        fits = (np.abs(shades.take(movers, axis=0) - shades.take(goals, axis=0)) <= 1).all(axis=1)
        movers, goals = movers[fits], goals[fits]
        # The shortest side is written last, and wins. Chance gives one that fails another goal next time.
        spans = places.take(movers, axis=0) - places.take(goals, axis=0)
        order = np.argsort(np.einsum("ex,ex->e", spans, spans) * -random.uniform(1, 3, len(spans)))
        moved = np.arange(count)
        moved[movers[order]] = goals[order]
        moves = _apart(moved != np.arange(count), faces, random)
        moved = np.where(moves, moved, np.arange(count))
        stays = _turned_over(places, faces, moved)
        moved[stays], moves[stays] = stays, False
        np.add.at(quadrics, moved[moves], quadrics[moves])
        faces = moved[faces]
        faces = faces[_has_area(faces)]
    return faces


def _has_area(faces: Indices) -> Flags:
    a, b, c = faces.T
    return np.asarray((a != b) & (b != c) & (c != a))


def _unit(vectors: Floats) -> Floats:
    return np.asarray(vectors / np.sqrt(np.einsum("nx,nx->n", vectors, vectors) + 1e-18)[:, None])


def _normals(places: Floats, faces: Indices) -> Floats:
    a, b, c = places.take(faces.T, axis=0)
    return _unit(np.cross(b - a, c - a))


def _quadrics(places: Floats, faces: Indices) -> Floats:
    """For each vertex, the terms that sum a point's squared distances from the planes around it.

    A side on the mesh's rim adds a plane that stands upright on its triangle.
    """
    normals, count = _normals(places, faces), len(places)
    starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
    sides, back = np.sort(starts * count + ends), ends * count + starts
    rim = np.flatnonzero(sides.take(np.searchsorted(sides, back), mode="clip") != back)
    upright = _unit(np.cross(places[ends[rim]] - places[starts[rim]], normals[rim // 3]))
    sums = np.zeros((count, len(_UPPER[0])))
    # A vertex has about six triangles, and its two sides on a rim must count for as much.
    for corners, ways, weight in (
        (faces, normals, 1 / 6),
        (np.column_stack([starts, ends])[rim], upright, 1),
    ):
        planes = np.vstack([ways.T, -np.einsum("nx,nx->n", ways, places[corners[:, 0]])])
        for column, (one, other) in enumerate(zip(*_UPPER, strict=True)):
            products = (planes[one] * planes[other] * weight).repeat(corners.shape[1])
            sums[:, column] += np.bincount(corners.ravel(), products, count)
    return sums


def _apart(wanted: Flags, faces: Indices, random: np.random.Generator) -> Flags:
    """Many of the wanted vertices, but no two of one triangle."""
    ranks, chosen = random.random(len(wanted)) * wanted, np.zeros(len(wanted), bool)
    corners = faces.T.compress(wanted[faces.T].any(axis=0), axis=1)
    for _ in range(3):
        own, wins = ranks[corners], ranks > 0
        wins[corners[own < own.max(axis=0)]] = False
        chosen |= wins
        ranks[corners.compress(wins[corners].any(axis=0), axis=1)] = 0
    return chosen


def _turned_over(places: Floats, faces: Indices, moved: Indices) -> Indices:
    """The vertices whose move would turn a triangle too far."""
    after = moved[faces]
    changed = (after != faces).any(axis=1) & _has_area(after)
    before, after = faces[changed], after[changed]
    turns = np.einsum("nx,nx->n", _normals(places, before), _normals(places, after)) < _LEAST_COSINE
    return np.asarray(before[turns][before[turns] != after[turns]])
