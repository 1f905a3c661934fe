"""Sorts a track's scenery into squares of the map, and builds each as the camera nears it."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from panda3d.core import GeomNode, LPoint3, NodePath

from game.track.build import kit
from game.track.build.nature import nature
from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Flags, Floats, Indices
from game.view.render import draw_order
from game.view.render.geometry import rows_of, with_triangles
from game.view.world.finishes import Finishes
from game.view.world.gaps import Gaps, Share
from game.view.world.ground import DRAW_DISTANCE
from game.view.world.painter import Painter, silhouettes
from game.view.world.squares import Key, SquareTree, groups, merge, middle_of

_SQUARE, _WOODS_SQUARE = 56.0, 336.0
_LANDMARK_SIZE, _LANDMARK_REACH = 16.0, 150.0
"""Metres. A lone prop larger than the first is seen from any distance, and in full within the second."""
_REACHES = 70.0, 140.0, 290.0
"""Metres within which each level of detail is drawn at low quality."""
_FAR_WOODS_REACH = 640.0
_MOST_SQUARES = 640
"""With more, only those around the camera are kept. They are counted before any merging."""
_MOST_FINE = 20
_WORTH_CULLING = 1500  # triangles in a square's finest level
_NEEDED_WITHIN, _WANTED_WITHIN = 480.0, 580.0
_FINE_AHEAD = 50.0  # metres before it is seen that a square's finest level is begun
_LOOK_AGAIN_AFTER = 3.0  # metres that the camera has moved
_MOST_CAMERAS = 4
Placements = list[tuple[Copies, Indices]]
Steps = Iterator[None]
"""Work that pauses after each small part, so that it can be spread over frames."""


class _NearbySquares:
    """Keeps something built for each of the squares around the camera."""

    def __init__(
        self,
        centres: Floats,
        build: Callable[[int], Steps],
        free: Callable[[int], None],
        most: int,
        cameras: int = 1,
    ) -> None:
        """Beyond `most` squares, those that have not been wanted for longest are freed.

        Up to so many `cameras` may take turns, and none frees what another wants.
        """
        self._cameras = cameras
        self._centres, self._build, self._free, self._most = centres, build, free, most
        self._built, self._wanted_at = np.zeros(len(centres), bool), np.zeros(len(centres), int)
        self._begun: dict[int, Steps] = {}
        self._looks = 0
        self._last_looks: deque[tuple[LPoint3, float]] = deque(maxlen=cameras)
        """From where, and what was needed. What they wanted is not freed."""

    def follow(self, eye: LPoint3, needed: float, wanted: float) -> None:
        """Builds all within `needed` metres at once, and the others within `wanted` a step a call."""
        if all(needed > had or (eye - was).length() > _LOOK_AGAIN_AFTER for was, had in self._last_looks):
            self._last_looks.append((LPoint3(eye), needed))
            self._look(eye, needed + _LOOK_AGAIN_AFTER, wanted)
        if self._begun:
            first = next(iter(self._begun))
            if next(self._begun[first], "done") == "done":
                self._finish(first)

    def _look(self, eye: LPoint3, needed: float, wanted: float) -> None:
        gaps = np.hypot(self._centres[:, 0] - eye.x, self._centres[:, 1] - eye.y)
        self._looks += 1
        self._wanted_at[gaps < wanted] = self._looks
        missing = np.flatnonzero((gaps < wanted) & ~self._built)
        for index in missing[np.argsort(gaps[missing])].tolist():
            if index not in self._begun:
                self._begun[index] = self._build(index)
            if gaps[index] < needed:
                self._finish(index)

    def _finish(self, index: int) -> None:
        for _ in self._begun.pop(index):
            pass
        self._built[index] = True
        built = np.flatnonzero(self._built)
        for oldest in built[np.argsort(-self._wanted_at[built])][self._most :].tolist():
            if self._wanted_at[oldest] <= self._looks - self._cameras:
                self._free(oldest)
                self._built[oldest] = False


class Chunks:
    """`root` is what the camera draws. The same props go under `casters`, for the baked shadows."""

    def __init__(
        self, scenery: list[Copies], painter: Painter, finishes: Finishes, casters: NodePath, merged: int = 1
    ) -> None:
        """`merged` by `merged` squares are drawn as one."""
        self._tree, self._casters, self._merged = SquareTree(), casters, merged
        self.root, self._painter, self._finishes = self._tree.root, painter, finishes
        self.gaps = Gaps()
        parts = self._sort(scenery)
        self._is_whole, self._squares = len(parts) <= _MOST_SQUARES, merge(parts, merged)
        self._centres = np.array([_middle(square) for square in self._squares]).reshape(-1, 3)
        self._paths: dict[int, list[NodePath]] = {}
        self._finest = [GeomNode("finest") for _ in self._squares]
        most = len(parts) if self._is_whole else 0
        self._coarse = _NearbySquares(
            self._centres, self._build_square, self._free_square, most, _MOST_CAMERAS
        )
        self._fine = _NearbySquares(
            self._centres, self._build_finest, self._free_finest, _MOST_FINE, _MOST_CAMERAS
        )

    def follow(self, eye: LPoint3, detail: float = 1.0) -> None:
        """`detail` is how many times as far as at low quality the camera sees each level."""
        if not self._is_whole:
            self._coarse.follow(eye, _NEEDED_WITHIN, _WANTED_WITHIN)
        elif not self._paths:
            self._coarse.follow(eye, np.inf, np.inf)
        needed = _REACHES[0] * detail
        self._fine.follow(eye, needed, needed + _FINE_AHEAD * self._merged)

    def clear(self) -> None:
        """Frees all the geometry."""
        self._tree.clear()
        self.gaps.clear()
        self._paths, self._finest, self._squares = {}, [], []

    def _sort(self, scenery: list[Copies]) -> dict[Key, Placements]:
        """Adds what is seen from afar at once, and returns the rest by square."""
        squares: dict[Key, Placements] = defaultdict(list)
        woods: dict[Key, Placements] = defaultdict(list)
        landmarks: dict[Key, list[Placements]] = defaultdict(list)
        for copies in scenery:
            fine = kit.part(copies.prop, "near")
            assert fine is not None
            is_lone = len(copies.positions) == 1 and copies.first_number is None
            if is_lone and np.ptp(fine.vertices, axis=0).max() > _LANDMARK_SIZE:
                for key, members in groups(copies.positions, _SQUARE * self._merged**2):
                    landmarks[key].append([(copies, members)])
                continue
            chosen, size = (woods, _WOODS_SQUARE) if copies.prop in nature().far_woods else (squares, _SQUARE)
            for key, members in groups(copies.positions, size):
                chosen[key].append((copies, members))
        for square in landmarks.values():
            self._add_landmarks(square)
        for square in merge(woods, self._merged):
            self._add_with_one_level(square, _FAR_WOODS_REACH, draw_order.DISTANT)
        return squares

    def _add_with_one_level(self, square: list[Placements], reach: float, bin_name: str) -> None:
        node = GeomNode("whole")
        for _ in self._fill_finely(node, square, bin_name):
            pass
        self._tree.add(_middle(square), [node], [reach])
        self._add_caster([_outline(*each) for part in square for each in part])

    def _add_landmarks(self, square: list[Placements]) -> None:
        levels, placed = [GeomNode("whole"), GeomNode("plain")], [each for part in square for each in part]
        for _ in self._fill_finely(levels[0], square, draw_order.NEAR):
            pass
        if plain := [
            piece for copies, members in placed if (piece := self._painter.props(copies, "far", members))
        ]:
            self._fill(levels[1], [self._lit([piece]) for piece in plain], draw_order.NEAR, "")
        self._tree.add(_middle(square), levels, [_LANDMARK_REACH, DRAW_DISTANCE])
        self._add_caster([_outline(*each) for each in placed])

    def _add_caster(self, outlines: list[tuple[Geometry, Share]]) -> NodePath:
        (places, triangles), node = joined([piece for piece, _ in outlines]), GeomNode("caster")
        self.gaps.fill(node, rows_of(vertex=places), triangles, [share for _, share in outlines])
        return self._casters.attach_new_node(node)

    def _build_square(self, index: int) -> Steps:
        square, parts, kept, shares = self._squares[index], [], [], list[Share]()
        outlines: list[tuple[Geometry, Share]] = []
        # Unless lamplight is to be baked, few large steps are quicker than many small ones.
        for part in square if self._painter.has_lamps or not self._is_whole else [_together(square)]:
            if pieces := [piece for each in part if (piece := self._coarse_piece(*each))]:
                parts.append(self._lit([geometry for geometry, _, _ in pieces]))
                kept += [flags for _, flags, _ in pieces]
                shares += [share for _, _, share in pieces]
            tall = [each for each in part if each[0].prop not in nature().ground_cover]
            # Ground cover grows only beside a way.
            outlines += [_outline(*each, is_remote=len(tall) == len(part)) for each in tall]
            yield
        levels = [
            self._finest[index],
            *(self._coarse_levels(joined(parts), np.concatenate(kept), shares) if parts else ()),
        ]
        self._paths[index] = [
            self._tree.add(LPoint3(*self._centres[index]), levels, _REACHES),
            *([self._add_caster(outlines)] if outlines else ()),
        ]

    def _free_square(self, index: int) -> None:
        for path in self._paths.pop(index):
            for part in (path, *path.get_children()):
                self.gaps.forget(part.node())
            path.remove_node()

    def _build_finest(self, index: int) -> Steps:
        # A gap makes the card fetch its mesh again, so a large square keeps what gives way in a small one.
        for square in _split(self._squares[index]) if self._merged > 1 else [self._squares[index]]:
            yield from self._fill_finely(self._finest[index], square, draw_order.NEAR, "props")

    def _free_finest(self, index: int) -> None:
        self._finest[index].remove_all_geoms()
        self.gaps.forget(self._finest[index])

    def _fill_finely(
        self, node: GeomNode, square: list[Placements], bin_name: str, finish: str = ""
    ) -> Steps:
        parts, shares = [], []
        for placements in square:
            pieces = []
            for copies, members in placements:
                for detail in ("near", "trim"):
                    if piece := self._painter.props(copies, detail, members):
                        pieces.append(piece)
                        shares.append((copies, members, len(piece[0])))
                yield
            parts.append(self._lit(pieces))
            yield
        whole = joined(parts)
        if finish == "props" and self._merged == 1 and len(whole[1]) > _WORTH_CULLING:
            first, *others = _quarters(whole)
            self._fill(node, [(whole[0], first)], bin_name, finish, shares)
            for triangles in others:
                node.add_geom(with_triangles(node.get_geom(0), triangles), node.get_geom_state(0))
        else:
            self._fill(node, [whole], bin_name, finish, shares)

    def _lit(self, pieces: list[Geometry]) -> Geometry:
        """Before squares are merged, since the work is that of all their lamps for each vertex."""
        rows, triangles = joined(pieces)
        self._painter.add_lamplight(rows)
        return rows, triangles

    def _fill(
        self, node: GeomNode, pieces: list[Geometry], bin_name: str, finish: str, shares: Sequence[Share] = ()
    ) -> GeomNode:
        self.gaps.fill(node, *joined(pieces), shares, self._finishes.state(finish, bin_name))
        return node

    def _coarse_piece(self, copies: Copies, members: Indices) -> tuple[Geometry, Flags, Share] | None:
        """With the triangles that the last level keeps. A prop with no coarse model has none."""
        members = members[np.argsort(-copies.scales[members, 2])]
        coarse = self._painter.props(copies, "far", members)
        if coarse is None:
            return None
        # Only the taller half of trees and rocks is kept. Missing buildings would be noticed.
        is_thinned = copies.prop in nature().trees or copies.prop in nature().rocks
        kept = (len(members) + 1) // 2 if is_thinned else len(members)
        is_kept = np.arange(len(coarse[1])) < len(coarse[1]) // len(members) * kept
        return coarse, is_kept, (copies, members, len(coarse[0]))

    def _coarse_levels(self, coarse: Geometry, kept: Flags, shares: list[Share]) -> tuple[GeomNode, GeomNode]:
        """The two further levels of detail. They share their vertices."""
        # In a small pane, even trees beside the vehicle may be at the first.
        first, last = (
            self._fill(GeomNode("coarse"), [coarse], draw_order.DISTANT, "props", shares),
            GeomNode("sparse"),
        )
        sparse = with_triangles(first.get_geom(0), coarse[1][kept])
        last.add_geom(sparse, self._finishes.state("", draw_order.DISTANT))
        return first, last


def _outline(copies: Copies, members: Indices, is_remote: bool = False) -> tuple[Geometry, Share]:
    """A tree that is far from every road casts the shadow of its simple mesh."""
    piece = silhouettes(copies, members, "far" if is_remote and copies.prop in nature().trees else "near")
    return piece, (copies, members, len(piece[0]))


def _quarters(geometry: Geometry) -> list[Indices]:
    """Its triangles in four lots, so that those behind the camera and beside it are culled."""
    rows, triangles = geometry
    plan = rows["vertex"][triangles[:, 0], :2]
    lots = (plan > (plan.min(axis=0) + plan.max(axis=0)) / 2) @ (1, 2)
    return [some for lot in range(4) if len(some := triangles[lots == lot])]


def _split(square: list[Placements]) -> Iterator[list[Placements]]:
    """What stands firm, and what gives way."""
    for is_firm in (True, False):
        parts = ([each for each in part if (each[0].first_number is None) == is_firm] for part in square)
        if filled := list(filter(None, parts)):
            yield filled


def _together(square: list[Placements]) -> Placements:
    """With each sort of prop only once."""
    found: dict[int, Placements] = defaultdict(list)
    for part in square:
        for copies, members in part:
            found[id(copies)].append((copies, members))
    return [(alike[0][0], np.concatenate([members for _, members in alike])) for alike in found.values()]


def _middle(square: list[Placements]) -> LPoint3:
    return middle_of(np.vstack([copies.positions[members] for part in square for copies, members in part]))
