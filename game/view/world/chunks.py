"""Sorts a track's scenery into squares of the map, and builds each as the camera nears it."""

from collections import defaultdict
from collections.abc import Callable
from itertools import zip_longest

import numpy as np
from panda3d.core import GeomNode, LPoint3, NodePath

from game.track.build import kit
from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Floats, Indices
from game.view.render import draw_order
from game.view.render.geometry import make_geom
from game.view.render.shadows import make_caster
from game.view.world.finishes import Finishes
from game.view.world.ground import DRAW_DISTANCE
from game.view.world.painter import Painter, silhouettes
from game.view.world.squares import Key, SquareTree, groups, middle_of

_SQUARE, _WOODS_SQUARE = 56.0, 336.0
_LANDMARK_SIZE = 16.0
_REACHES = 70.0, 140.0, 290.0
"""Metres within which each level of detail is drawn at low quality."""
_WOODS = ("tree", "poplar", "pine", "snow_pine", "palm", "rock", "cactus")
_FAR_WOODS, _FAR_WOODS_REACH = ("spire", "copse"), 640.0
_MOST_SQUARES = 640
"""With more, only those around the camera are kept."""
_NEEDED_WITHIN, _WANTED_WITHIN = 480.0, 680.0
_MOST_FINE = 32
_FINE_AHEAD = 50.0  # metres before it is seen that a square's finest level is built
Placements = list[tuple[Copies, Indices]]


class _NearbySquares:
    """Keeps something built for each of the squares around the camera."""

    def __init__(
        self, centres: Floats, build: Callable[[int], None], free: Callable[[int], None], most: int
    ) -> None:
        """Beyond `most` squares, the furthest that are no longer wanted are freed."""
        self._centres, self._build, self._free, self._most = centres, build, free, most
        self._built = np.zeros(len(centres), bool)

    def follow(self, eye: LPoint3, needed: float, wanted: float) -> None:
        """Builds all within `needed` metres at once, and the others within `wanted` one a frame."""
        gaps = np.hypot(self._centres[:, 0] - eye.x, self._centres[:, 1] - eye.y)
        missing = np.flatnonzero((gaps < wanted) & ~self._built)
        if not len(missing):
            return
        missing = missing[np.argsort(gaps[missing])][: max(int((gaps[missing] < needed).sum()), 1)]
        for index in missing.tolist():
            self._build(index)
        self._built[missing] = True
        built = np.flatnonzero(self._built)
        for index in built[np.argsort(gaps[built])][self._most :].tolist():
            if gaps[index] > wanted:
                self._free(index)
                self._built[index] = False


class Chunks:
    """`root` is what the camera draws. The same props go under `casters`, for the baked shadows."""

    def __init__(
        self, scenery: list[Copies], painter: Painter, finishes: Finishes, casters: NodePath
    ) -> None:
        self._tree, self._casters = SquareTree(), casters
        self.root, self._painter, self._finishes = self._tree.root, painter, finishes
        self._squares = list(self._sort(scenery).values())
        self._centres = np.array([_middle(placements) for placements in self._squares]).reshape(-1, 3)
        self._paths: dict[int, list[NodePath]] = {}
        self._finest = [GeomNode("finest") for _ in self._squares]
        self._coarse = _NearbySquares(self._centres, self._build_square, self._free_square, _MOST_SQUARES)
        self._fine = _NearbySquares(self._centres, self._build_finest, self._free_finest, _MOST_FINE)

    def follow(self, eye: LPoint3, detail: float = 1.0) -> None:
        """`detail` is how many times as far as at low quality the camera sees each level."""
        whole = len(self._squares) <= _MOST_SQUARES
        self._coarse.follow(eye, *((np.inf, np.inf) if whole else (_NEEDED_WITHIN, _WANTED_WITHIN)))
        self._fine.follow(eye, _REACHES[0] * detail, _REACHES[0] * detail + _FINE_AHEAD)

    def clear(self) -> None:
        """Frees all the geometry."""
        self._tree.clear()
        self._paths, self._finest, self._squares = {}, [], []

    def _sort(self, scenery: list[Copies]) -> dict[Key, Placements]:
        """Adds what is seen from afar at once, and returns the rest by square."""
        squares: dict[Key, Placements] = defaultdict(list)
        woods: dict[Key, Placements] = defaultdict(list)
        for copies in scenery:
            fine = kit.part(copies.prop, "near")
            assert fine is not None
            if len(copies.positions) == 1 and np.ptp(fine.vertices, axis=0).max() > _LANDMARK_SIZE:
                self._add_with_one_level([(copies, np.arange(1))], DRAW_DISTANCE, draw_order.NEAR)
                continue
            chosen, size = (woods, _WOODS_SQUARE) if copies.prop in _FAR_WOODS else (squares, _SQUARE)
            for key, members in groups(copies.positions, size):
                chosen[key].append((copies, members))
        for placements in woods.values():
            self._add_with_one_level(placements, _FAR_WOODS_REACH, draw_order.DISTANT)
        return squares

    def _add_with_one_level(self, placements: Placements, reach: float, bin_name: str) -> None:
        node = self._fill(GeomNode("whole"), self._finest_level(placements), bin_name)
        self._tree.add(_middle(placements), [node], [reach])
        self._add_caster(placements)

    def _add_caster(self, placements: Placements) -> NodePath:
        return self._casters.attach_new_node(
            make_caster(*joined([silhouettes(*each) for each in placements]))
        )

    def _build_square(self, index: int) -> None:
        placements, nodes = self._squares[index], [self._finest[index]]
        levels = zip_longest(*(self._coarse_levels(*each) for each in placements))
        # In a small pane, even trees beside the vehicle may be at the first coarse level.
        for pieces, finish in zip(levels, ("props", ""), strict=False):
            found = list(filter(None, pieces))
            nodes.append(self._fill(GeomNode("coarse"), found, draw_order.DISTANT, finish))
        square = self._tree.add(LPoint3(*self._centres[index]), nodes, _REACHES)
        self._paths[index] = [square, self._add_caster(placements)]

    def _free_square(self, index: int) -> None:
        for path in self._paths.pop(index):
            path.remove_node()

    def _build_finest(self, index: int) -> None:
        self._fill(self._finest[index], self._finest_level(self._squares[index]), draw_order.NEAR, "props")

    def _free_finest(self, index: int) -> None:
        self._finest[index].remove_all_geoms()

    def _fill(self, node: GeomNode, pieces: list[Geometry], bin_name: str, finish: str = "") -> GeomNode:
        rows, triangles = joined(pieces)
        self._painter.add_lamplight(rows)
        node.add_geom(make_geom(rows, triangles), self._finishes.state(finish, bin_name))
        return node

    def _finest_level(self, placements: Placements) -> list[Geometry]:
        return [piece for copies, some in placements if (piece := self._painter.props(copies, "near", some))]

    def _coarse_levels(self, copies: Copies, members: Indices) -> list[Geometry]:
        """The meshes for the two further levels of detail. A prop with no coarse model has none."""
        members = members[np.argsort(-copies.scales[members, 2])]
        coarse = self._painter.props(copies, "far", members)
        if coarse is None:
            return []
        # The last level keeps only the taller half of trees and rocks. Missing buildings would be noticed.
        kept = (len(members) + 1) // 2 if copies.prop in _WOODS else len(members)
        rows, triangles = (each[: len(each) // len(members) * kept] for each in coarse)
        return [coarse, (rows, triangles)]


def _middle(placements: Placements) -> LPoint3:
    return middle_of(np.vstack([copies.positions[members] for copies, members in placements]))
