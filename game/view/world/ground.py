"""Cuts a track's land, roads and structures into squares, and simplifies those that are far away."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from panda3d.core import GeomNode, LODNode, NodePath

from game.track.build.shapes import Geometry, joined, only_used
from game.track.model import Flags, Floats, Indices, Mesh
from game.view.render import draw_order
from game.view.render.geometry import geom_of, vertex_data
from game.view.render.shadows import make_caster
from game.view.world.decimation import decimated, welded
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter
from game.view.world.squares import Key, SquareTree, groups, merged_key, middle_of

_SQUARE, _COUNTRY_SQUARE = 112.0, 336.0
_COARSE, _COARSE_ON_AN_ISLAND = 19, 45
"""Metres across a triangle, from which it belongs to the country. All of an island is seen from close by."""
_THIN = 0.55
_NEAR, _HAZY, DRAW_DISTANCE = 111.0, 520.0, 1350.0
"""Metres at low quality. Beyond _HAZY the ground is simplified, and beyond DRAW_DISTANCE haze hides it."""
_ROUGH_CELL = 28.0
_DECIMATED = {_SQUARE: 160.0, _COUNTRY_SQUARE: 310.0}
"""By the size of a square, the metres beyond which `low` decimates it."""
_DECIMATED_TOGETHER = 32  # squares. One by one would be slow, and all at once would take much memory.
_TOLERANCE, _TOLERANCE_BY_SIZE = 0.14, 0.03
"""How far that may move the ground: in metres, and as a share of the size of its triangles."""
_SHADE_STEPS = {"color": 26, "lamplight": 20, "pattern": 0.3}
"""The most by which a vertex may differ from one that takes its place."""


def simplified(places: Floats, faces: Indices, fixed: Flags, cell_size: float) -> Indices:
    """The vertices of each cell become one, but for those that are `fixed`."""
    cells = np.floor(places / cell_size).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    keys = np.where(fixed, 2 * np.arange(len(places)) + 1, 2 * cells)
    _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
    merged = first[cell][faces]
    return np.asarray(merged[(merged != np.roll(merged, 1, axis=1)).all(axis=1)])


def on_the_border(used: Indices, faces: Indices, uses: Indices) -> Flags:
    """Which of a square's vertices other squares use too. If those moved, cracks would open.

    `used` are their numbers in the whole mesh, and `uses` counts the triangles at each vertex of that.
    """
    return np.asarray(np.bincount(faces.ravel(), minlength=len(used)) != uses[used])


class _Patch(NamedTuple):
    """The part of a mesh that lies in one square. Its levels of detail share their vertices."""

    rows: np.ndarray
    faces: dict[tuple[int, str], Indices]
    """By level and finish."""


class _Cut(NamedTuple):
    """As `_Patch`, before it has its finish."""

    key: Key
    size: float
    rows: np.ndarray
    levels: list[Indices]
    border: Flags


def _add_decimated(cuts: list[_Cut], is_land: bool) -> None:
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


def _as_land(rows: np.ndarray, levels: list[Indices]) -> _Patch:
    """Close by, land that shows neither rock nor fields is smooth turf, which takes a cheaper shader."""
    is_plain = np.asarray((rows["pattern"][levels[0], :2] < (0.16, 0.04)).all(axis=(1, 2)))
    shown = [levels[0][~is_plain], *levels[1:]]
    faces = np.concatenate(shown)
    _, first, again = np.unique(faces @ (1 << 40, 1 << 20, 1), return_index=True, return_inverse=True)
    rows, faces = faceted((rows, faces[first]))
    parts = np.split(faces[again], np.cumsum([len(each) for each in shown[:-1]]))
    return _Patch(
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


class Ground:
    def __init__(
        self,
        meshes: tuple[Mesh, ...],
        painter: Painter,
        finishes: Finishes,
        casters: NodePath,
        merged: int,
        is_island: bool = False,
    ) -> None:
        """`merged` by `merged` squares are drawn as one."""
        self._tree, self._painter, self._finishes = SquareTree(), painter, finishes
        self.root, self._scale = self._tree.root, 1.0
        self._coarse = _COARSE_ON_AN_ISLAND if is_island else _COARSE
        kinds: dict[tuple[str, bool], list[Mesh]] = defaultdict(list)
        for mesh in meshes:
            kinds[mesh.finish, mesh.casts_shadow or mesh.finish == "land"].append(mesh)
        squares: dict[tuple[Key, float], dict[str, list[_Patch]]] = defaultdict(lambda: defaultdict(list))
        for (finish, casting), alike in kinds.items():
            covered = np.concatenate([np.broadcast_to(mesh.covered, len(mesh.vertices)) for mesh in alike])
            whole = joined([painter.mesh(mesh) for mesh in alike])
            cuts = list(self._cut(whole, covered))
            for first in range(0, len(cuts), _DECIMATED_TOGETHER) if finishes.is_sparing else ():
                _add_decimated(cuts[first : first + _DECIMATED_TOGETHER], finish == "land")
            for key, size, rows, levels, _ in cuts:
                if finish == "land" and not finishes.finds_facets:
                    patch = _as_land(rows, levels)
                else:
                    patch = _Patch(rows, {(at, finish): faces for at, faces in enumerate(levels)})
                squares[merged_key(key, merged), size][finish].append(patch)
            if casting:
                places, triangles = np.ascontiguousarray(whole[0]["vertex"]), whole[1]
                for _, members in groups(places[triangles[:, 0]], _COUNTRY_SQUARE):
                    casters.attach_new_node(make_caster(*only_used(places, triangles[members])))
        while squares:
            (_, size), patches = squares.popitem()
            reaches = [_NEAR, _HAZY, DRAW_DISTANCE] if size == _SQUARE else [size * 0.55, 1e6]
            if finishes.is_sparing:
                reaches.insert(1, _DECIMATED[size])
            centre = middle_of(
                np.vstack([each.rows["vertex"] for alike in patches.values() for each in alike])
            )
            nodes = [GeomNode("square") for _ in reaches]
            for same_finish in patches.values():
                self._fill(nodes, same_finish)
            self._tree.add(centre, nodes, reaches)

    def keep_detail(self, scale: float) -> None:
        """A smaller picture shortens all detail distances by `scale`. Road markings must keep theirs."""
        if scale != self._scale:
            self._scale = scale
            for path in self.root.find_all_matches("**/+LODNode"):
                switch = path.node()
                assert isinstance(switch, LODNode)
                switch.set_lod_scale(scale**2)

    def clear(self) -> None:
        self._tree.clear()

    def _cut(self, whole: Geometry, covered: Flags) -> Iterator[_Cut]:
        rows, triangles = whole
        corners = rows["vertex"][triangles]
        sides = corners - np.roll(corners, 1, axis=1)
        longest = np.sqrt(np.einsum("tsx,tsx->ts", sides, sides).max(axis=1))
        # From afar, markings and rails are thinner than a pixel, and cost more than the ground under them.
        broad_ones = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) > _THIN * longest
        # The coarse land far from the road goes into larger squares.
        large = np.abs(sides[:, :, :2]).max(axis=(1, 2)) > self._coarse
        uses = np.bincount(triangles[broad_ones].ravel(), minlength=len(rows))
        for chosen, size in ((~large, _SQUARE), (large, _COUNTRY_SQUARE)):
            numbers = np.flatnonzero(chosen)
            for key, members in groups(corners[chosen].mean(axis=1), size):
                faces, broad = triangles[numbers[members]], broad_ones[numbers[members]]
                used, renumbered = np.unique(faces, return_inverse=True)
                own, faces = rows.take(used), renumbered.reshape(-1, 3)
                self._painter.add_lamplight(own)
                # Only from close by is a road drawn whole, so that it surely hides the land under it.
                levels = [faces[~covered[used][faces].all(axis=1)], faces[broad]]
                border = on_the_border(used, faces[broad], uses)
                if size == _SQUARE and broad.any():
                    levels.append(simplified(own["vertex"], faces[broad], border, _ROUGH_CELL))
                yield _Cut(key, size, own, levels, border)

    def _fill(self, nodes: list[GeomNode], patches: list[_Patch]) -> None:
        """Adds patches of one finish to the node of each level."""
        rows, _ = joined([(each.rows, np.zeros((0, 3), np.intp)) for each in patches])
        data, start, found = vertex_data(rows), 0, defaultdict(list)
        for patch in patches:
            for key, faces in patch.faces.items():
                if len(faces):
                    found[key].append(faces + start)
            start += len(patch.rows)
        for (level, finish), some in found.items():
            state = self._finishes.state(finish, draw_order.DISTANT if level else draw_order.UNDERFOOT)
            nodes[level].add_geom(geom_of(data, np.concatenate(some)), state)
