"""Cuts a track's land, roads and structures into squares, and simplifies those that are far away."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from panda3d.core import GeomNode, LODNode, NodePath

from game.track.build.shapes import Geometry, joined, only_used
from game.track.model import Flags, Floats, Indices, Mesh
from game.view.render import draw_order
from game.view.render.geometry import make_geom
from game.view.render.shadows import make_caster
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter
from game.view.world.squares import Key, SquareTree, groups, merged_key, middle_of

_SQUARE, _COUNTRY_SQUARE = 112.0, 336.0
_THIN = 0.55
_NEAR, _HAZY, DRAW_DISTANCE = 111.0, 520.0, 1350.0
"""Metres at low quality. Beyond _HAZY the ground is simplified, and beyond DRAW_DISTANCE haze hides it."""
_ROUGH_CELL = 28.0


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


def _split_off_turf(finish: str, piece: Geometry) -> list[tuple[str, Geometry]]:
    """Land that shows neither rock nor fields can take a cheaper shader."""
    if finish != "land":
        return [(finish, piece)]
    rows, faces = piece
    plain = np.asarray((rows["pattern"][faces, :2] < (0.16, 0.04)).all(axis=(1, 2)))
    parts = ("turf", faces[plain]), ("land", faces[~plain])
    return [(name, only_used(rows, some)) for name, some in parts if len(some)]


def faceted(piece: Geometry) -> Geometry:
    """Each triangle gets a last corner of its own, with the face's normal and mean light."""
    rows, faces = piece
    a, b, c = np.moveaxis(rows["vertex"][faces], 1, 0)
    normals = np.cross(b - a, c - a)
    whole = rows.take(np.concatenate([np.arange(len(rows)), faces[:, 2]]))
    own = whole[len(rows) :]
    own["normal"] = normals / np.sqrt(np.einsum("nx,nx->n", normals, normals) + 1e-12)[:, None]
    own["lamplight"] = rows["lamplight"][faces.T].sum(axis=0, dtype=np.uint16) // 3
    own["color"][:, 3] = rows["color"][faces.T, 3].sum(axis=0, dtype=np.uint16) // 3
    return whole, np.column_stack([faces[:, :2], len(rows) + np.arange(len(faces))])


class Ground:
    def __init__(
        self, meshes: tuple[Mesh, ...], painter: Painter, finishes: Finishes, casters: NodePath, merged: int
    ) -> None:
        """`merged` by `merged` squares are drawn as one."""
        self._tree, self._painter, self._finishes = SquareTree(), painter, finishes
        self.root, self._scale = self._tree.root, 1.0
        kinds: dict[tuple[str, bool], list[Mesh]] = defaultdict(list)
        for mesh in meshes:
            kinds[mesh.finish, mesh.casts_shadow or mesh.finish == "land"].append(mesh)
        squares: dict[tuple[Key, float], list[list[tuple[str, Geometry]]]] = defaultdict(lambda: [[], [], []])
        for (finish, casting), alike in kinds.items():
            covered = np.concatenate([np.broadcast_to(mesh.covered, len(mesh.vertices)) for mesh in alike])
            whole = joined([painter.mesh(mesh) for mesh in alike])
            for key, size, pieces in self._cut(whole, covered):
                for level, piece in zip(squares[merged_key(key, merged), size], pieces, strict=False):
                    level.append((finish, piece))
            if casting:
                places, triangles = np.ascontiguousarray(whole[0]["vertex"]), whole[1]
                for _, members in groups(places[triangles[:, 0]], _COUNTRY_SQUARE):
                    casters.attach_new_node(make_caster(*only_used(places, triangles[members])))
        while squares:
            (_, size), levels = squares.popitem()
            reaches = (_NEAR, _HAZY, DRAW_DISTANCE) if size == _SQUARE else (size * 0.55, 1e6)
            centre = middle_of(np.vstack([rows["vertex"] for _, (rows, _) in levels[0]]))
            if merged == 1:
                levels[0] = [part for each in levels[0] for part in _split_off_turf(*each)]
            nodes = [
                self._node(level, draw_order.DISTANT if at else draw_order.UNDERFOOT)
                for at, level in enumerate(levels)
                if level
            ]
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

    def _cut(self, whole: Geometry, covered: Flags) -> Iterator[tuple[Key, float, list[Geometry]]]:
        """Each square's key and size, and its levels of detail."""
        rows, triangles = whole
        corners = rows["vertex"][triangles]
        sides = corners - np.roll(corners, 1, axis=1)
        longest = np.sqrt(np.einsum("tsx,tsx->ts", sides, sides).max(axis=1))
        # From afar, markings and rails are thinner than a pixel, and cost more than the ground under them.
        broad_ones = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) > _THIN * longest
        # The coarse land far from the road goes into larger squares.
        large = np.abs(sides[:, :, :2]).max(axis=(1, 2)) > 19
        uses = np.bincount(triangles[broad_ones].ravel(), minlength=len(rows))
        for chosen, size in ((~large, _SQUARE), (large, _COUNTRY_SQUARE)):
            numbers = np.flatnonzero(chosen)
            for key, members in groups(corners[chosen].mean(axis=1), size):
                faces, broad = triangles[numbers[members]], broad_ones[numbers[members]]
                used, renumbered = np.unique(faces, return_inverse=True)
                own, faces = rows[used], renumbered.reshape(-1, 3)
                self._painter.add_lamplight(own)
                # Only from close by is a road drawn whole, so that it surely hides the land under it.
                pieces = [(own, faces[~covered[used][faces].all(axis=1)])]
                if broad.any():
                    pieces.append(only_used(own, faces[broad]))
                    border = on_the_border(used, faces[broad], uses)
                    if size == _SQUARE and len(
                        rough := simplified(own["vertex"], faces[broad], border, _ROUGH_CELL)
                    ):
                        pieces.append(only_used(own, rough))
                yield key, size, pieces

    def _node(self, pieces: list[tuple[str, Geometry]], bin_name: str) -> GeomNode:
        node = GeomNode("square")
        for finish in dict(pieces):
            piece = joined([piece for each, piece in pieces if each == finish])
            if finish == "land" and not self._finishes.finds_facets:
                piece = faceted(piece)
            node.add_geom(make_geom(*piece), self._finishes.state(finish, bin_name))
        return node
