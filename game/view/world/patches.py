"""Cuts the meshes of one finish into squares, each with its levels of detail."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.track.build.shapes import Geometry, joined
from game.track.model import Flags, Floats, Indices, Mesh
from game.view.world.decimation import decimated, welded
from game.view.world.painter import Painter
from game.view.world.squares import Key, groups

SQUARE, COUNTRY_SQUARE = 112.0, 336.0
_THIN = 0.55
_ROUGH_CELL = 28.0
_TOLERANCE, _TOLERANCE_BY_SIZE = 0.14, 0.03
"""How far decimation may move the ground: in metres, and as a share of the size of its triangles."""
_SHADE_STEPS = {"color": 26, "lamplight": 20, "pattern": 0.3}
"""The most by which a vertex may differ from one that takes its place."""


def simplified(places: Floats, faces: Indices, fixed: Flags, cell_size: float) -> Indices:
    """The vertices of each cell become one, but for those that are `fixed`."""
    merged = _merged_vertices(places, fixed, cell_size)[faces]
    return np.asarray(merged[(merged != np.roll(merged, 1, axis=1)).all(axis=1)])


def _merged_vertices(places: Floats, fixed: Flags, cell_size: float) -> Indices:
    cells = np.floor(places / cell_size).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    keys = np.where(fixed, 2 * np.arange(len(places)) + 1, 2 * cells)
    _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
    return np.asarray(first[cell])


def on_the_border(used: Indices, faces: Indices, uses: np.ndarray) -> Flags:
    """Which of a square's vertices other squares use too. If those moved, cracks would open.

    `used` are their numbers in the whole mesh, and `uses` counts the triangles at each vertex of that.
    """
    return np.asarray(np.bincount(faces.ravel(), minlength=len(used)) != uses[used])


class Patch(NamedTuple):
    """The part of a mesh that lies in one square. Its levels of detail share their vertices."""

    rows: np.ndarray
    faces: dict[tuple[int, str], Indices]
    """By level and finish."""


class Cut(NamedTuple):
    """As `Patch`, before it has its finish."""

    key: Key
    size: float
    rows: np.ndarray
    levels: list[Indices]
    border: Flags


def add_decimated(cuts: list[Cut], is_land: bool) -> None:
    """Gives each a further level after its second."""
    rows, faces = joined([(cut.rows, cut.levels[1]) for cut in cuts])
    counts = np.array([len(cut.rows) for cut in cuts])
    owners, places = np.arange(len(cuts)).repeat(counts), rows["vertex"].astype(float)
    names = [name for name in _SHADE_STEPS if is_land or name != "pattern"]
    shades = np.hstack([rows[name] / np.float32(_SHADE_STEPS[name]) for name in names])
    fixed = np.concatenate([cut.border for cut in cuts])
    if "pattern" not in (rows.dtype.names or ()):
        # Walls, kerbs and rails are built of separate faces.
        faces = welded(np.column_stack([owners, places * 100, rows["normal"] * 2, shades]), faces)
    sizes = np.zeros(len(rows))
    sizes[faces] = np.linalg.norm(np.ptp(places[faces.T], axis=0), axis=1)[:, None]
    tolerances = np.maximum(_TOLERANCE, _TOLERANCE_BY_SIZE * sizes * is_land)
    faces = decimated(places, shades, faces, fixed, tolerances)
    parts = np.split(faces, np.searchsorted(owners[faces[:, 0]], np.arange(1, len(cuts))))
    for cut, some, start in zip(cuts, parts, np.cumsum(counts) - counts, strict=True):
        cut.levels.insert(2, some - start)


def _as_land(rows: np.ndarray, levels: list[Indices]) -> Patch:
    """Close by, land that shows neither rock nor fields is smooth turf, which takes a cheaper shader."""
    is_plain = np.asarray((rows["pattern"][levels[0], :2] < (0.16, 0.04)).all(axis=(1, 2)))
    shown = [levels[0][~is_plain], *levels[1:]]
    faces = np.concatenate(shown)
    _, first, again = np.unique(faces @ (1 << 40, 1 << 20, 1), return_index=True, return_inverse=True)
    rows, faces = faceted((rows, faces[first]))
    parts = np.split(faces[again], np.cumsum([len(each) for each in shown[:-1]]))
    return Patch(
        rows, {(0, "turf"): levels[0][is_plain]} | {(at, "land"): some for at, some in enumerate(parts)}
    )


def faceted(piece: Geometry) -> Geometry:
    """Each triangle gets a last corner of its own, with the face's normal and mean light."""
    rows, faces = piece
    corners = rows["vertex"][faces.T]
    u, v = corners[1] - corners[0], corners[2] - corners[0]
    normals = u[:, [1, 2, 0]] * v[:, [2, 0, 1]] - u[:, [2, 0, 1]] * v[:, [1, 2, 0]]
    # As plain bytes, because numpy copies structured rows one field at a time.
    whole = rows.view(f"V{rows.itemsize}")[np.concatenate([np.arange(len(rows)), faces[:, 2]])].view(
        rows.dtype
    )
    own = whole[len(rows) :]
    own["normal"] = normals / np.sqrt(np.einsum("nx,nx->n", normals, normals) + 1e-12)[:, None]
    own["lamplight"] = rows["lamplight"][faces.T].sum(axis=0, dtype=np.uint16) // 3
    own["color"][:, 3] = rows["color"][faces.T, 3].sum(axis=0, dtype=np.uint16) // 3
    return whole, np.column_stack([faces[:, :2], len(rows) + np.arange(len(faces))])


class Sheet:
    """Meshes of one finish, as one."""

    def __init__(self, meshes: Sequence[Mesh], painter: Painter, coarse: float) -> None:
        """Triangles of more than `coarse` metres go into the larger squares of the country."""
        self.finish, self._painter = meshes[0].finish, painter
        self._covered = np.concatenate([np.broadcast_to(each.covered, len(each.vertices)) for each in meshes])
        self.rows, self.triangles = joined([painter.mesh(mesh) for mesh in meshes])
        corners = self.rows["vertex"][self.triangles.T]
        sides = corners - np.roll(corners, 1, axis=0)
        longest = np.sqrt(np.einsum("stx,stx->st", sides, sides).max(axis=0))
        # From afar, markings and rails are thinner than a pixel, and cost more than the ground under them.
        self._broad = np.linalg.norm(np.cross(sides[0], sides[1]), axis=1) > _THIN * longest
        self._uses = np.bincount(self.triangles[self._broad].ravel(), minlength=len(self.rows)).astype(
            np.int32
        )
        large, middles = np.maximum(*np.abs(sides[..., :2]).max(axis=0).T) > coarse, corners.mean(axis=0)
        self.squares = {
            (key, size): numbers[members].astype(np.int32)
            for numbers, size in ((np.flatnonzero(~large), SQUARE), (np.flatnonzero(large), COUNTRY_SQUARE))
            for key, members in groups(middles[numbers], size)
        }
        """The triangles of each, by its key and its size."""

    def _own(self, faces: Indices) -> tuple[Indices, np.ndarray, Indices]:
        """The numbers and the rows of the vertices that they use, and the faces among those."""
        used, renumbered = np.unique(faces, return_inverse=True)
        own = self.rows.take(used)
        self._painter.add_lamplight(own)
        return used, own, renumbered.reshape(-1, 3)

    def cut(self, key: Key, size: float, with_roughest: bool = True) -> Cut:
        numbers = self.squares[key, size]
        (used, own, faces), broad = self._own(self.triangles[numbers]), self._broad[numbers]
        # Only from close by is a road drawn whole, so that it surely hides the land under it.
        levels = [faces[~self._covered[used][faces].all(axis=1)], faces[broad]]
        border = on_the_border(used, faces[broad], self._uses)
        if with_roughest and size == SQUARE and broad.any():
            levels.append(simplified(own["vertex"], faces[broad], border, _ROUGH_CELL))
        return Cut(key, size, own, levels, border)

    def roughest(self) -> dict[Key, Geometry]:
        """The last level of every small square, which is quicker to make for them all at once."""
        owners = np.zeros(len(self.triangles), np.intp)
        for owner, numbers in enumerate(self.squares.values()):
            owners[numbers] = owner
        faces, owners = self.triangles[self._broad], owners[self._broad]
        one_owner, is_shared = np.zeros(len(self.rows), np.intp), np.zeros(len(self.rows), bool)
        one_owner[faces] = owners[:, None]
        is_shared[faces[one_owner[faces] != owners[:, None]]] = True
        merged = _merged_vertices(self.rows["vertex"], is_shared, _ROUGH_CELL)[self.triangles]
        is_left = self._broad & (merged != np.roll(merged, 1, axis=1)).all(axis=1)
        left = {key: some[is_left[some]] for (key, size), some in self.squares.items() if size == SQUARE}
        return {key: self._own(merged[some])[1:] for key, some in left.items() if len(some)}


def patch_of(rows: np.ndarray, levels: list[Indices], finish: str, finds_facets: bool) -> Patch:
    if finish == "land" and not finds_facets:
        return _as_land(rows, levels)
    return Patch(rows, {(at, finish): faces for at, faces in enumerate(levels)})
