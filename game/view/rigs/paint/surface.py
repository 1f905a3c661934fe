"""A body's outside as triangles: where its paint is, what a ray meets, and where a number fits."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from panda3d.core import GeomNode, LODNode, LPoint3, NodePath

from game.config.looks.layer import SIDES, Side, Vector
from game.importers.models.meshes import face_normals, sample_triangles
from game.view.render.geometry import rows_in, triangles_in
from game.view.rigs.model_nodes import FINISHES

_CELL, _SAMPLES_A_CELL, _MOST_CELLS = 0.04, 6, 160
_LARGEST_NUMBER, _SMALLEST_NUMBER, _NUMBER_ASPECT = 0.4, 0.16, 1.25  # m, m
_STANDARDS = (0.6, 1.1, 0.96, 2), (0.5, 2.5, 0.9, 2), (0.45, 2.5, 0.85, 1), (0.4, 4.0, 0.7, 1)
"""Of a place for a number, from a flat door down to a round shell: how squarely it faces the side, the
highest step in it in cells, the share of it that must be so, and the weight of what is not."""


def _finest(node: NodePath) -> Iterator[NodePath]:
    if isinstance(node.node(), GeomNode):
        yield node
    for child in list(node.children)[: 1 if isinstance(node.node(), LODNode) else None]:
        yield from _finest(child)


class Surface:
    def __init__(self, parts: list[tuple[NodePath, LPoint3]]) -> None:
        """Each part with its pivot, in the vehicle's axes."""
        self._geoms = [
            (geom, np.add(tuple(pivot), tuple(path.get_pos(part))))
            for part, pivot in parts
            for path in _finest(part)
            if isinstance(node := path.node(), GeomNode)
            for geom in node.get_geoms()
        ]

    @cached_property
    def triangles(self) -> tuple[np.ndarray, np.ndarray]:
        """Each one's corners, and whether it is painted."""
        corners, painted = [np.zeros((0, 3, 3), np.float32)], [np.zeros(0, bool)]
        for geom, shift in self._geoms:
            rows, triangles = rows_in(geom), triangles_in(geom)
            corners.append((rows["vertex"] + shift.astype(np.float32))[triangles])
            painted.append(rows["finish"][triangles[:, 0], 0] == FINISHES.index("paint"))
        return np.concatenate(corners), np.concatenate(painted)

    @property
    def has_paint(self) -> bool:
        return bool(self.triangles[1].any())

    @cached_property
    def box(self) -> tuple[Vector, Vector]:
        """Round the paint, or if there is none, round everything."""
        corners, painted = self.triangles
        points = (corners[painted] if painted.any() else corners).reshape(-1, 3)
        low, high = (points.min(axis=0), points.max(axis=0)) if len(points) else np.zeros((2, 3))
        return tuple(low.tolist()), tuple(high.tolist())

    def hit(self, origin: Vector, direction: Vector) -> tuple[Vector, Side] | None:
        """Where a ray first meets the body, and the side that faces most like it. None off the paint."""
        corners, painted = self.triangles
        start, way, first = np.array(tuple(origin)), np.array(tuple(direction)), corners[:, 0]
        one, other, to = corners[:, 1] - first, corners[:, 2] - first, first - start
        normals, turned = np.cross(one, other), np.cross(to, way)
        facing = np.minimum(normals @ way, -1e-12)
        u, v = (other * turned).sum(axis=1) / facing, -(one * turned).sum(axis=1) / facing
        along = (normals * to).sum(axis=1) / facing
        met = np.flatnonzero(
            (facing < -1e-12) & (np.minimum(u, v) >= -1e-6) & (u + v <= 1 + 1e-6) & (along > 0)
        )
        if not len(met) or not painted[nearest := met[along[met].argmin()]]:
            return None
        side = max(SIDES, key=lambda name: float(normals[nearest] @ SIDES[name].out))
        return tuple((start + way * along[nearest]).tolist()), side

    def depth_at(self, side: Side, x: float, y: float) -> float:
        """Of the paint under a place on that side. Where there is none, of its furthest reach that way."""
        axes = SIDES[side]
        reach = max(float(np.dot(corner, axes.out)) for corner in self.box)
        a, b, c = axes.out
        found = self.hit(axes.point_at(x, y, reach + 10), (-a, -b, -c))
        return float(np.dot(found[0], axes.out)) if found else reach

    def room_for_a_number(self, near: float | None) -> tuple[float, float, float] | None:
        """A large one's place and height on the right side: close to that `x`, or else high amidships."""
        corners, painted = self.triangles
        normals = face_normals(corners)
        seen = np.maximum(normals[:, 0], 0)
        if not (seen * painted).any():
            return None
        low, high = corners[..., 1:].min(axis=(0, 1)), corners[..., 1:].max(axis=(0, 1))
        cell = max(_CELL, float((high - low).max()) / _MOST_CELLS)
        shape = ((high - low) / cell).astype(int) + 2
        count = int(min(seen.sum() / 2 / cell**2, 4 * shape.prod()) * _SAMPLES_A_CELL) + 1
        chosen, shares = sample_triangles(seen, count)
        points = np.einsum("nc,ncx->nx", shares, corners[chosen])
        cells = np.ravel_multi_index(((points[:, 1:] - low) / cell).astype(int).T, shape, "clip")
        outermost = np.full(shape.prod(), -np.inf)
        np.maximum.at(outermost, cells, points[:, 0])
        squarely = (painted * normals[:, 0] / (np.linalg.norm(normals, axis=1) + 1e-12))[chosen]
        shows = points[:, 0] > outermost[cells] - cell
        # A ledge hardly shows from the side, but would cut the number in two from above.
        depths = outermost.clip(-1e3).reshape(shape)
        steps = abs(np.diff(depths, axis=1, append=depths[:, -1:]))
        for least_facing, highest_step, least_share, against in _STANDARDS:
            # A vent that lies on the paint must outvote the paint under it.
            votes = np.bincount(cells, np.where(squarely > least_facing, 1, -against) * shows, len(outermost))
            is_free = (votes.reshape(shape) > 0) & (steps < highest_step * cell)
            if found := _best_window(is_free, least_share, cell, None if near is None else near - low[0]):
                return found[0] + float(low[0]), found[1] + float(low[1]), found[2]
        return None


def _best_window(is_free: np.ndarray, least_share: float, cell: float, near: float | None) -> Vector | None:
    """Its middle and its height."""
    sums, found = np.pad(is_free.cumsum(axis=0).cumsum(axis=1), (1, 0)), []
    for up in range(max(round(_SMALLEST_NUMBER / cell), 1), round(_LARGEST_NUMBER / cell) + 1):
        along = round(up * _NUMBER_ASPECT)
        share = (sums[along:, up:] - sums[:-along, up:] - sums[along:, :-up] + sums[:-along, :-up]) / (
            along * up
        )
        x, y = ((np.argwhere(share > least_share) + np.array((along, up)) / 2) * cell).T
        # A smaller one on the door is better than a large one on the tail. Legs and pods hide a low one.
        placing = (
            0.06 * y - 0.1 * abs(x - len(is_free) * cell / 2)
            if near is None
            else 0.02 * y - 0.2 * abs(x - near)
        )
        worths = up * cell + 0.2 * share[share > least_share] + placing
        if len(worths):
            best = worths.argmax()
            found.append((worths[best], (float(x[best]), float(y[best]), 0.92 * up * cell)))
    return max(found)[1] if found else None
