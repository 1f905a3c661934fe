"""Sorts a track's triangles into squares of the map, so that only those in view are drawn."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest

import numpy as np
from panda3d.core import GeometricBoundingVolume, GeomNode, LODNode, LPoint3, NodePath

from game.track.build import kit
from game.track.build.shapes import Piece, joined, only_used
from game.track.model import Copies, Floats, Indices, Mesh, Track
from game.view import order
from game.view.finishes import Finishes
from game.view.geometry import make_geom
from game.view.painter import Painter

CHUNK = 56.0
_GROUND_CHUNK, _COUNTRY_CHUNK = 2 * CHUNK, 6 * CHUNK
_REGIONS = 1800, 450
_LANDMARK_SIZE = 16.0
_THIN = 0.55
_GROUND_REACH, _SCENERY_REACHES = 55.0, (70.0, 140.0, 290.0)
"""Metres within which each level of detail is drawn at low quality."""
_HAZY, _UNSEEN, _ROUGH_CELL = 520.0, 1350.0, 28.0
"""Metres. Beyond _HAZY the ground is simplified to cells of _ROUGH_CELL; beyond _UNSEEN haze hides it."""
_WOODS = ("tree", "poplar", "pine", "snow_pine", "palm", "rock", "cactus")
_FAR_WOODS, _FAR_WOODS_REACH = ("spire", "copse"), 640.0
_MOST_SQUARES = 640
"""Of scenery. With more, only those around the camera are kept."""
_WANTED_WITHIN, _NEEDED_WITHIN = 680.0, 480.0
Key = tuple[int, int]


def groups(places: np.ndarray, size: float) -> Iterator[tuple[Key, Indices]]:
    """Each square that holds any of the places, with their indices."""
    # The grid is offset so that no border runs through the origin, where tracks are busiest.
    cells = np.floor(places[:, :2] / size + 0.37).astype(np.int64)
    order = np.lexsort(cells.T)
    for members in np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1):
        if len(members):
            x, y = cells[members[0]].tolist()
            yield (x, y), members


def _simplified(places: Floats, faces: Indices, uses: Indices) -> Indices:
    """The vertices of each cell become one. Those that other squares use too stay, or cracks would open."""
    used, corners, counts = np.unique(faces.ravel(), return_inverse=True, return_counts=True)
    cells = np.floor(places[used] / _ROUGH_CELL).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    keys = np.where(counts < uses[used], 2 * used.astype(np.int64) + 1, 2 * cells)
    _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
    merged = used[first][cell][corners].reshape(-1, 3)
    return np.asarray(merged[(merged != np.roll(merged, 1, axis=1)).all(axis=1)])


def _turf_apart(finish: str, piece: Piece) -> list[tuple[str, Piece]]:
    """Land that shows neither rock nor fields can take a cheaper shader."""
    if finish != "land":
        return [(finish, piece)]
    rows, faces = piece
    plain = np.asarray((rows["pattern"][faces, :2] < (0.16, 0.04)).all(axis=(1, 2)))
    parts = ("turf", faces[plain]), ("land", faces[~plain])
    return [(name, only_used(rows, some)) for name, some in parts if len(some)]


class Chunks:
    """`root` is what the camera draws. `casters` holds the same in full detail, for the baked shadows."""

    def __init__(self, track: Track, scenery: list[Copies], painter: Painter, finishes: Finishes) -> None:
        self.root, self.casters = NodePath("chunks"), NodePath("casters")
        self._painter, self._finishes = painter, finishes
        self._regions: dict[tuple[int, int, int], NodePath] = {}
        self._ground: list[NodePath] = []
        self._scale = 1.0
        self._add_ground(track.meshes)
        self._squares = list(self._sort_scenery(scenery).items())
        self._centres = (np.array([key for key, _ in self._squares]).reshape(-1, 2) + 0.13) * CHUNK
        self._built: dict[int, list[NodePath]] = {}
        self._waiting: list[int] = []
        self._looked_from: LPoint3 | None = None
        if len(self._squares) <= _MOST_SQUARES:
            for index in range(len(self._squares)):
                self._build_square(index)

    def follow(self, eye: LPoint3) -> None:
        """On a long track, builds the scenery that the camera nears, a square a frame, and frees the rest."""
        if len(self._squares) <= _MOST_SQUARES:
            return
        if self._looked_from is None or (eye - self._looked_from).length() > CHUNK / 2:
            self._looked_from, gaps = LPoint3(eye), np.hypot(*(self._centres - (eye.x, eye.y)).T)
            wanted = [
                index for index in np.flatnonzero(gaps < _WANTED_WITHIN).tolist() if index not in self._built
            ]
            self._waiting = sorted(wanted, key=lambda index: -gaps[index])
            while self._waiting and gaps[self._waiting[-1]] < _NEEDED_WITHIN:
                self._build_square(self._waiting.pop())
            for index in sorted(self._built, key=gaps.__getitem__)[_MOST_SQUARES:]:
                for path in self._built.pop(index):
                    path.remove_node()
        elif self._waiting:
            self._build_square(self._waiting.pop())

    def spare_the_ground(self, scale: float) -> None:
        """Undoes this much of the camera's shorter reach, or markings would end just ahead of the car."""
        if scale != self._scale:
            self._scale = scale
            for path in self._ground:
                switch = path.node()
                assert isinstance(switch, LODNode)
                switch.set_lod_scale(scale**2)

    def clear(self) -> None:
        """Frees all the geometry."""
        self._regions, self._built, self._squares, self._ground = {}, {}, [], []
        for parent in (self.root, self.casters):
            parent.get_children().detach()

    def _region(self, key: Key, size: float) -> NodePath:
        """A square's parent in a tree of ever larger regions, which keeps a long track cheap to cull."""
        parent = self.root
        for side in _REGIONS:
            region = side, int(key[0] * size // side), int(key[1] * size // side)
            if region not in self._regions:
                self._regions[region] = parent.attach_new_node("region")
            parent = self._regions[region]
        return parent

    def _add_ground(self, meshes: tuple[Mesh, ...]) -> None:
        kinds: dict[tuple[str, bool], list[Mesh]] = defaultdict(list)
        for mesh in meshes:
            kinds[mesh.finish, mesh.casts_shadow or mesh.finish == "land"].append(mesh)
        squares: dict[tuple[Key, float], list[list[tuple[str, Piece]]]] = defaultdict(lambda: [[], [], []])
        for (finish, casting), alike in kinds.items():
            for key, size, pieces in self._cut(joined([self._painter.mesh(mesh) for mesh in alike])):
                for level, piece in zip(squares[key, size], pieces, strict=False):
                    level.append((finish, piece))
                if casting:
                    self._add_caster(pieces[0])
        while squares:
            (key, size), levels = squares.popitem()
            reaches = (_GROUND_REACH + size / 2, _HAZY, _UNSEEN)
            if size > _GROUND_CHUNK:
                reaches = (size * 0.55, 1e6, 1e6)
            levels[0] = [part for each in levels[0] for part in _turf_apart(*each)]
            nodes = [
                self._node(level, order.DISTANT if at else order.UNDERFOOT)
                for at, level in enumerate(levels)
                if level
            ]
            self._ground.append(self._add_levels(nodes, reaches, self._region(key, size)))

    def _cut(self, whole: Piece) -> Iterator[tuple[Key, float, list[Piece]]]:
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
        for chosen, size in ((~large, _GROUND_CHUNK), (large, _COUNTRY_CHUNK)):
            numbers = np.flatnonzero(chosen)
            for key, members in groups(corners[chosen].mean(axis=1), size):
                faces, broad = triangles[numbers[members]], broad_ones[numbers[members]]
                used, renumbered = np.unique(faces, return_inverse=True)
                own, faces = rows[used], renumbered.reshape(-1, 3)
                self._painter.add_lamplight(own)
                pieces = [(own, faces)]
                if broad.any():
                    pieces.append(pieces[0] if broad.all() else only_used(own, faces[broad]))
                    if size == _GROUND_CHUNK and len(
                        rough := _simplified(own["vertex"], faces[broad], uses[used])
                    ):
                        pieces.append(only_used(own, rough))
                yield key, size, pieces

    def _node(self, pieces: list[tuple[str, Piece]], bin_name: str) -> GeomNode:
        node = GeomNode("square")
        for finish in dict(pieces):
            piece = joined([piece for each, piece in pieces if each == finish])
            node.add_geom(make_geom(*piece), self._finishes.state(finish, bin_name))
        return node

    def _add_caster(self, piece: Piece) -> None:
        node, places = GeomNode("caster"), np.ascontiguousarray(piece[0]["vertex"])
        node.add_geom(make_geom(places.view([("vertex", np.float32, (3,))]).ravel(), piece[1]))
        self.casters.attach_new_node(node)

    def _add_levels(self, nodes: list[GeomNode], reaches: tuple[float, ...], parent: NodePath) -> NodePath:
        """Each node is drawn out to its distance, the finest first."""
        switch, bounds = LODNode("detail"), nodes[0].get_bounds()
        assert isinstance(bounds, GeometricBoundingVolume)
        switch.set_center(bounds.get_approx_center())
        for node, start, reach in zip(nodes, (0.0, *reaches), reaches, strict=False):
            switch.add_child(node)
            switch.add_switch(reach, start)
        return parent.attach_new_node(switch)

    def _add_props(
        self, levels: list[list[Piece]], reaches: tuple[float, ...], parent: NodePath, near: bool = True
    ) -> list[NodePath]:
        """Returns what is drawn, and what casts its shadow."""
        nodes = []
        for at, level in enumerate(levels):
            piece = joined(level)
            self._painter.add_lamplight(piece[0])
            nodes.append(self._node([("", piece)], order.NEAR if near and not at else order.DISTANT))
        caster = GeomNode("caster")
        caster.add_geom(nodes[0].modify_geom(0))
        return [self._add_levels(nodes, reaches, parent), self.casters.attach_new_node(caster)]

    def _sort_scenery(self, scenery: list[Copies]) -> dict[Key, list[tuple[Copies, Indices]]]:
        """Adds what is seen from afar at once, and returns the rest by square."""
        squares: dict[Key, list[tuple[Copies, Indices]]] = defaultdict(list)
        woods: dict[Key, list[Piece]] = defaultdict(list)
        for copies in scenery:
            fine = kit.part(copies.prop, "near")
            assert fine is not None
            is_landmark = len(copies.positions) == 1 and np.ptp(fine.vertices, axis=0).max() > _LANDMARK_SIZE
            for key, members in groups(
                copies.positions, _COUNTRY_CHUNK if copies.prop in _FAR_WOODS else CHUNK
            ):
                if copies.prop in _FAR_WOODS:
                    woods[key] += self._detail_levels(copies, members)[:1]
                elif is_landmark:
                    self._add_props(
                        [self._detail_levels(copies, members)[:1]], (_UNSEEN,), self._region(key, CHUNK)
                    )
                else:
                    squares[key].append((copies, members))
        for key, pieces in woods.items():
            self._add_props([pieces], (_FAR_WOODS_REACH,), self._region(key, _COUNTRY_CHUNK), near=False)
        return squares

    def _build_square(self, index: int) -> None:
        key, standing = self._squares[index]
        levels = zip_longest(*(self._detail_levels(copies, members) for copies, members in standing))
        pieces = [[piece for piece in level if piece] for level in levels]
        self._built[index] = self._add_props(pieces, _SCENERY_REACHES, self._region(key, CHUNK))

    def _detail_levels(self, copies: Copies, members: Indices) -> list[Piece]:
        """The meshes for each level of detail, finest first. A prop with no coarse model has only one."""
        fine, coarse = (self._painter.props(copies, detail, members) for detail in ("near", "far"))
        assert fine is not None
        if coarse is None:
            return [fine]
        # The last level keeps only the taller half of trees and rocks. Missing buildings would be noticed.
        if copies.prop in _WOODS and len(members) > 1:
            taller = members[np.argsort(-copies.scales[members, 2])[: (len(members) + 1) // 2]]
            return [fine, coarse, self._painter.props(copies, "far", taller) or coarse]
        return [fine, coarse, coarse]
