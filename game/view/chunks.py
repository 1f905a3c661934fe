"""Sorts a track's triangles into squares of the map, so that only those in view are drawn."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

import numpy as np
from panda3d.core import GeometricBoundingVolume, LODNode, NodePath, PandaNode

from game.track.build import kit
from game.track.build.shapes import Piece, joined, only_used
from game.track.model import Copies, Floats, Indices, Mesh, Track
from game.view.geometry import make_node, rows_of, to_bytes

CHUNK = 56.0
_GROUND_CHUNK = 2 * CHUNK
_REGIONS = 1800, 450
LAMP_REACH = 24.0
_LANDMARK_SIZE = 16.0
_THIN = 0.55
_GROUND_REACH, _SCENERY_REACHES = 95.0, (72.0, 165.0, 340.0)
"""Metres within which each level of detail is drawn at low quality."""
_HAZY, _UNSEEN, _ROUGH_CELL = 720.0, 1350.0, 28.0
"""Metres. Beyond _HAZY the ground is simplified to cells of _ROUGH_CELL; beyond _UNSEEN haze hides it."""
_WOODS = ("tree", "poplar", "pine", "snow_pine", "palm", "rock", "cactus")
Key = tuple[int, int]


def lamp_strength(squares: Any) -> Any:
    """A lamp's brightness at a squared distance, which may be a number or an array."""
    left = 1 - squares / LAMP_REACH**2
    return left * left * (left > 0) * 150 / (squares + 45)


def _lamplight(lamps: Floats, places: Floats, normals: Floats) -> Floats:
    """The light that falls on each place. `lamps` should be only those nearby."""
    ways = lamps[:, :3].astype(np.float32) - places[:, None].astype(np.float32)
    squares = np.einsum("plx,plx->pl", ways, ways)
    facing = np.clip(0.2 + np.einsum("plx,px->pl", ways, normals) / np.sqrt(squares + 0.01), 0, 1)
    strength = lamp_strength(squares) * facing
    return np.asarray(strength @ lamps[:, 3:])


def _groups(places: np.ndarray, size: float) -> Iterator[tuple[Key, Indices]]:
    # The grid is offset so that no border runs through the origin, where tracks are busiest.
    cells = np.floor(places[:, :2] / size + 0.37).astype(np.int64)
    order = np.lexsort(cells.T)
    for members in np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1):
        x, y = cells[members[0]].tolist()
        yield (x, y), members


def _piece(mesh: Mesh) -> Piece:
    colours = np.empty((len(mesh.vertices), 4), np.uint8)
    colours[:, :3], colours[:, 3] = to_bytes(mesh.colours), np.asarray(mesh.glowing) * 255
    return rows_of(
        vertex=mesh.vertices, normal=mesh.normals, color=colours, lamplight=np.zeros_like(colours)
    ), mesh.triangles


def _simplified(places: Floats, faces: Indices, uses: Indices) -> Indices:
    """The vertices of each cell become one. Those that other squares use too stay, or cracks would open."""
    used, corners, counts = np.unique(faces.ravel(), return_inverse=True, return_counts=True)
    cells = np.floor(places[used] / _ROUGH_CELL).astype(np.int64) @ (1 << 40, 1 << 20, 1)
    keys = np.where(counts < uses[used], 2 * used.astype(np.int64) + 1, 2 * cells)
    _, first, cell = np.unique(keys, return_index=True, return_inverse=True)
    merged = used[first][cell][corners].reshape(-1, 3)
    return np.asarray(merged[(merged != np.roll(merged, 1, axis=1)).all(axis=1)])


def _detail_levels(copies: Copies, members: Indices) -> list[Piece]:
    """The meshes for each level of detail, finest first. A prop with no coarse model has only one."""
    fine, coarse = kit.part(copies.prop, "near"), kit.part(copies.prop, "far")
    assert fine is not None
    pieces = [_piece(kit.stamped(shape, copies, members)) for shape in (fine, coarse) if shape]
    # The last level keeps only the taller half of trees and rocks. Missing buildings would be noticed.
    if coarse and copies.prop in _WOODS and len(members) > 1:
        taller = members[np.argsort(-copies.scales[members, 2])[: (len(members) + 1) // 2]]
        return [*pieces, _piece(kit.stamped(coarse, copies, taller))]
    return pieces + pieces[1:]


class Chunks:
    """`root` is what the camera draws. `casters` holds the same in full detail, for the baked shadows."""

    def __init__(self, track: Track, night: float, lavish: bool) -> None:
        self.root, self.casters = NodePath("chunks"), NodePath("casters")
        self._lamps = track.lamps * (1, 1, 1, night, night, night)
        self.distant: list[NodePath] = []
        """The nodes of every level of detail but the finest."""
        self.underfoot: list[NodePath] = []
        """The finest level of the ground, which has few triangles and covers most pixels."""
        self._regions: dict[tuple[int, int, int], NodePath] = {}
        for casting in (False, True):
            if meshes := [mesh for mesh in track.meshes if mesh.casts_shadow == casting]:
                self._add_meshes(meshes, casting)
        self._add_scenery([copies for copies in track.scenery if lavish or not copies.lavish])

    def _region(self, key: Key, size: float) -> NodePath:
        """A square's parent in a tree of ever larger regions, which keeps a long track cheap to cull."""
        parent = self.root
        for side in _REGIONS:
            region = side, int(key[0] * size // side), int(key[1] * size // side)
            if region not in self._regions:
                self._regions[region] = parent.attach_new_node("region")
            parent = self._regions[region]
        return parent

    def _add_meshes(self, meshes: list[Mesh], casting: bool) -> None:
        rows, triangles = joined([_piece(mesh) for mesh in meshes])
        corners = rows["vertex"][triangles]
        # The coarse land far from the road goes into larger squares.
        large = np.ptp(corners[:, :, :2], axis=1).max(axis=1) > 35
        # From afar, markings and rails are thinner than a pixel, and cost more than the ground under them.
        sides = corners - np.roll(corners, 1, axis=1)
        longest = np.sqrt(np.einsum("tsx,tsx->ts", sides, sides).max(axis=1))
        broad_ones = np.linalg.norm(np.cross(sides[:, 0], sides[:, 1]), axis=1) > _THIN * longest
        uses = np.bincount(triangles[broad_ones].ravel())
        for chosen, size in ((~large, _GROUND_CHUNK), (large, 5 * _GROUND_CHUNK)):
            numbers = np.flatnonzero(chosen)
            for key, members in _groups(corners[chosen].mean(axis=1), size) if chosen.any() else ():
                faces, broad = triangles[numbers[members]], broad_ones[numbers[members]]
                whole = self._node(only_used(rows, faces))
                far = (
                    whole.make_copy()
                    if broad.all()
                    else broad.any() and self._node(only_used(rows, faces[broad]))
                )
                nodes = [(whole, _GROUND_REACH + size / 2)]
                if far and size == _GROUND_CHUNK:
                    nodes.append((far, _HAZY))
                    if len(rough := _simplified(rows["vertex"], faces[broad], uses)):
                        nodes.append((self._node(only_used(rows, rough)), _UNSEEN))
                elif far:
                    nodes.append((far, 1e6))
                self.underfoot.append(self._add_lod_node(nodes, self._region(key, size), casting))

    def _add_lod_node(
        self, nodes: list[tuple[PandaNode, float]], parent: NodePath, casting: bool
    ) -> NodePath:
        """Each node is drawn out to its distance, the finest first. Returns the finest."""
        switch, start = LODNode("detail"), 0.0
        place, bounds = parent.attach_new_node(switch), nodes[0][0].get_bounds()
        assert isinstance(bounds, GeometricBoundingVolume)
        switch.set_center(bounds.get_approx_center())
        if casting:
            self.casters.attach_new_node(nodes[0][0].make_copy())
        for node, reach in nodes:
            path = place.attach_new_node(node)
            if start:
                self.distant.append(path)
            switch.add_switch(reach, start)
            start = reach
        return place.get_child(0)

    def _add_scenery(self, scenery: list[Copies]) -> None:
        squares: dict[Key, list[tuple[Copies, Indices]]] = defaultdict(list)
        for copies in scenery:
            fine = kit.part(copies.prop, "near")
            assert fine is not None
            if len(copies.positions) == 1 and np.ptp(fine.vertices, axis=0).max() > _LANDMARK_SIZE:
                landmark = self._node(_piece(kit.stamped(fine, copies)))
                key, _ = next(_groups(copies.positions, CHUNK))
                self._add_lod_node([(landmark, _UNSEEN)], self._region(key, CHUNK), casting=True)
            else:
                for key, members in _groups(copies.positions, CHUNK):
                    squares[key].append((copies, members))
        # One square at a time, or a long track would hold all its scenery twice.
        for key, standing in squares.items():
            levels = zip_longest(*(_detail_levels(copies, members) for copies, members in standing))
            nodes = [self._node(joined([piece for piece in level if piece])) for level in levels]
            pairs = list(zip(nodes, _SCENERY_REACHES, strict=False))
            self._add_lod_node(pairs, self._region(key, CHUNK), casting=True)

    def _node(self, piece: Piece) -> PandaNode:
        rows, triangles = piece
        if len(self._lamps):
            places = rows["vertex"]
            low, high = places.min(axis=0) - LAMP_REACH, places.max(axis=0) + LAMP_REACH
            lamps = self._lamps[((self._lamps[:, :3] > low) & (self._lamps[:, :3] < high)).all(axis=1)]
            if len(lamps):
                rows["lamplight"][:, :3] = to_bytes(_lamplight(lamps, places, rows["normal"]) / 2)
        return make_node(rows, triangles)
