"""Sorts a track's triangles into squares of the map, so that only those in view are drawn."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from panda3d.core import GeometricBoundingVolume, LODNode, NodePath

from game.track import kit
from game.track.model import Copies, Floats, Indices, Mesh, Track
from game.view.geometry import make_node, rows_of, to_bytes

CHUNK = 72.0
_GROUND_CHUNK = 2 * CHUNK
_LAMP_REACH = 24.0
_LANDMARK_SIZE = 16.0
Key = tuple[int, int]
Piece = tuple[np.ndarray, np.ndarray]


def lamplight(lamps: Floats, places: Floats, normals: Floats | None = None) -> Floats:
    """The light that falls on each place. `lamps` should be only those nearby."""
    ways = lamps[:, :3].astype(np.float32) - places[:, None].astype(np.float32)
    squares = np.einsum("plx,plx->pl", ways, ways)
    strength = np.maximum(1 - squares / _LAMP_REACH**2, 0) ** 2 * 150 / (squares + 45)
    if normals is not None:
        strength *= np.clip(0.2 + np.einsum("plx,px->pl", ways, normals) / np.sqrt(squares + 0.01), 0, 1)
    return np.asarray(strength @ lamps[:, 3:])


def _groups(places: np.ndarray, size: float) -> Iterator[tuple[Key, Indices]]:
    # The squares lie off the origin, where tracks are busiest.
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


def _joined(pieces: list[Piece]) -> Piece:
    starts = np.cumsum([0, *(len(rows) for rows, _ in pieces)]).astype(np.uint32)
    rows = np.concatenate([rows.view(np.uint8) for rows, _ in pieces]).view(pieces[0][0].dtype)
    return rows, np.vstack([triangles + start for (_, triangles), start in zip(pieces, starts, strict=False)])


class Chunks:
    """`root` is for the eye. `casters` holds the same geometry, in full detail, for the baked shadows."""

    def __init__(self, track: Track, lamp_strength: float, detail: float, sight: float, lavish: bool) -> None:
        self.root, self.casters = NodePath("chunks"), NodePath("casters")
        self._lamps = track.lamps * (1, 1, 1, lamp_strength, lamp_strength, lamp_strength)
        self._regions: dict[Key, NodePath] = {}
        for casting in (False, True):
            if meshes := [mesh for mesh in track.meshes if mesh.casts_shadow == casting]:
                self._add_built(meshes, casting)
        near: dict[Key, list[Piece]] = defaultdict(list)
        far: dict[Key, list[Piece]] = defaultdict(list)
        for copies in track.scenery:
            if lavish or not copies.lavish:
                self._add_copies(copies, near, far)
        for key, pieces in near.items():
            switch = LODNode("scenery")
            place = self._region(key, CHUNK).attach_new_node(switch)
            close = self._node(_joined(pieces), place, casting=True)
            switch.add_switch(detail, 0)
            bounds = close.get_bounds()
            assert isinstance(bounds, GeometricBoundingVolume)
            switch.set_center(bounds.get_approx_center())
            if key in far:
                self._node(_joined(far[key]), place, casting=False)
                switch.add_switch(sight, detail)

    def _region(self, key: Key, size: float) -> NodePath:
        """Groups squares again, so that a long track costs no more to cull than a short one."""
        region = int(key[0] * size // 600), int(key[1] * size // 600)
        if region not in self._regions:
            self._regions[region] = self.root.attach_new_node("region")
        return self._regions[region]

    def _add_built(self, meshes: list[Mesh], casting: bool) -> None:
        rows, triangles = _joined([_piece(mesh) for mesh in meshes])
        corners = rows["vertex"][triangles]
        # The coarse land far from the road goes into larger squares.
        large = np.ptp(corners[:, :, :2], axis=1).max(axis=1) > 35
        for chosen, size in ((~large, _GROUND_CHUNK), (large, 5 * _GROUND_CHUNK)):
            for key, members in _groups(corners[chosen].mean(axis=1), size) if chosen.any() else ():
                used, renumbered = np.unique(triangles[chosen][members], return_inverse=True)
                self._node((rows[used], renumbered.reshape(-1, 3)), self._region(key, size), casting)

    def _add_copies(self, copies: Copies, near: dict[Key, list[Piece]], far: dict[Key, list[Piece]]) -> None:
        fine, coarse = kit.part(copies.prop, "near"), kit.part(copies.prop, "far")
        assert fine is not None
        if len(copies.positions) == 1 and np.ptp(fine.vertices, axis=0).max() > _LANDMARK_SIZE:
            self._node(_piece(kit.stamped(fine, copies)), self.root, casting=True)
            return
        for key, members in _groups(copies.positions, CHUNK):
            near[key].append(_piece(kit.stamped(fine, copies, members)))
            if coarse:
                far[key].append(_piece(kit.stamped(coarse, copies, members)))

    def _node(self, piece: Piece, parent: NodePath, casting: bool) -> NodePath:
        rows, triangles = piece
        if len(self._lamps):
            places = rows["vertex"]
            low, high = places.min(axis=0) - _LAMP_REACH, places.max(axis=0) + _LAMP_REACH
            lamps = self._lamps[((self._lamps[:, :3] > low) & (self._lamps[:, :3] < high)).all(axis=1)]
            if len(lamps):
                rows["lamplight"][:, :3] = to_bytes(lamplight(lamps, places, rows["normal"]) / 2)
        node = make_node(rows, triangles)
        if casting:
            self.casters.attach_new_node(node.make_copy())
        return parent.attach_new_node(node)
