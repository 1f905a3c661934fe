"""The ground as one mesh of right triangles that is fine near the routes and coarse far from them.

A triangle is halved while its long side is long compared with its distance from any detail. Both
triangles on a side decide alike, so there are no cracks, and the cost follows the routes' length.
"""

from collections.abc import Callable

import numpy as np

from game.track.model import Floats, Indices

CELL = 5.0
# Keep it above 1.21. Then the neighbours that a halved triangle needs are halved too, and nothing cracks.
_FINENESS = 2.1


class Lattice:
    """The triangles in plan, and the tree of halvings that finds the one under a place."""

    def __init__(
        self, centre: Floats, reach: float, distance: Callable[[Floats], Floats], cuts: Indices | None = None
    ) -> None:
        """`cuts` are the sides that are halved whatever their distance, as `refined` gives them."""
        self._centre, self._reach = centre, reach
        side = 2 ** int(np.ceil(np.log2(2 * reach / CELL)))
        self._origin = np.round(centre / CELL - side / 2) * CELL
        self._side = side
        # Each triangle is its long side's two ends, then its right angle.
        level = np.array([[[side, side], [0, 0], [side, 0]], [[0, 0], [side, side], [0, side]]])
        levels, halved, made = [], [], []
        known = np.append(np.sort(cuts) if cuts is not None else np.zeros(0, np.int64), (side + 1) ** 2)
        while len(level):
            first, second, apex = level[:, 0], level[:, 1], level[:, 2]
            middle = (first + second) // 2
            length = float(np.hypot(*(first[0] - second[0])))
            split = np.zeros(len(level), bool)
            if length > 1.5:
                sides, one, both = np.unique(middle @ (side + 1, 1), return_index=True, return_inverse=True)
                cut = known[np.searchsorted(known, sides)] == sides
                cut[~cut] = distance(middle[one[~cut]] * CELL + self._origin) < _FINENESS * length * CELL
                made.append(sides[cut])
                split = cut[both]
            levels.append(level)
            halved.append(split)
            level = np.stack([apex, first, middle, second, apex, middle], axis=1)[split].reshape(-1, 3, 2)
        nodes, split = np.concatenate(levels), np.concatenate(halved)
        self._depth, self._halved_sides = len(levels), np.concatenate(made)
        self._children = np.where(split, 2 * np.cumsum(split), np.arange(len(nodes)))
        towards = (nodes[:, 1] - nodes[:, 0]) * split[:, None]
        self._cuts = (towards[:, 0] * 1.0, towards[:, 1] * 1.0, (towards * nodes[:, 2]).sum(axis=1) * 1.0)
        self._leaves = np.cumsum(~split) - 1
        corners = nodes[~split].reshape(-1, 2)
        _, one, welded = np.unique(corners @ (side + 1, 1), return_index=True, return_inverse=True)
        self.places: Floats = corners[one] * CELL + self._origin
        self.triangles: Indices = welded.reshape(-1, 3)

    def refined(self, distance: Callable[[Floats], Floats]) -> "Lattice":
        """These triangles, halved further wherever another distance asks for it."""
        return Lattice(self._centre, self._reach, distance, self._halved_sides)

    def locate(self, places: Floats) -> tuple[Indices, Floats]:
        """The three vertices around each place, and the weight of each."""
        x, y = np.clip((places[:, :2] - self._origin) / CELL, 0, self._side).T.copy()
        nodes = (y > x).astype(np.intp)
        cut_x, cut_y, offsets = self._cuts
        for _ in range(self._depth - 1):
            is_beyond = cut_x.take(nodes) * x + cut_y.take(nodes) * y > offsets.take(nodes)
            nodes = self._children.take(nodes) + is_beyond
        corners = self.triangles.take(self._leaves.take(nodes), axis=0)
        xs, ys = self.places[:, 0][corners], self.places[:, 1][corners]
        leg_x, leg_y = xs[:, :2] - xs[:, 2:], ys[:, :2] - ys[:, 2:]
        x, y = x * CELL + self._origin[0] - xs[:, 2], y * CELL + self._origin[1] - ys[:, 2]
        shares = (leg_x * x[:, None] + leg_y * y[:, None]) / (leg_x**2 + leg_y**2)
        return corners, np.column_stack([shares, 1 - shares[:, 0] - shares[:, 1]])

    def blend(self, values: Floats, places: Floats) -> Floats:
        """A value that is known at the vertices, at any place."""
        corners, weights = self.locate(places)
        return np.asarray(np.einsum("nk,nk...->n...", weights, values[corners]))
