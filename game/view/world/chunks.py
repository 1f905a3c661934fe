"""Sorts a track's scenery into squares of the map, and builds each as the camera nears it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from panda3d.core import GeomNode, GeomVertexData, LPoint3, NodePath, RenderState

from game.race.jobs import Job, run_to_end
from game.track.build import kit
from game.track.build.nature import nature
from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Flags, Indices
from game.view.render import draw_order
from game.view.render.geometry import geom_of, rows_of, vertex_data
from game.view.world.batches import Batch, Placements, batch_of
from game.view.world.finishes import Finishes
from game.view.world.gaps import Gaps, Share
from game.view.world.ground import DRAW_DISTANCE
from game.view.world.nearby_squares import NearbySquares, Steps
from game.view.world.painter import Painter, silhouettes
from game.view.world.squares import Key, SquareTree, groups, merge, middle_of, switch_of

_SQUARE, _WOODS_SQUARE = 56.0, 336.0
_LANDMARK_SIZE = 16.0  # metres. A lone prop that is larger is seen from any distance.
_LANDMARK_REACHES = (70.0, 150.0), (380.0, DRAW_DISTANCE)
"""Metres, for its full and its simple mesh: where `low` drops more small parts, and where the mesh ends."""
_REACHES = 70.0, 140.0, 290.0
"""Metres within which each level of detail is drawn at low quality."""
_QUARTER_REACH, _BROAD = 50.0, 8.0
"""Metres. Beyond the first, `low` simplifies a quarter of a full square, but for props of a larger radius."""
_THICK_WOODS_REACH, _FAR_WOODS_REACH = 380.0, 640.0
"""Metres. Beyond the first, `low` draws only the taller half of the far woods."""
_MOST_SQUARES, _MOST_ON_LOW = 640, 400
"""With more, only those around the camera are kept. They are counted before any merging."""
_MOST_FINE, _MOST_FINE_LANDMARKS = 20, 8
_WORTH_CULLING = 1000  # triangles in a square's finest level
_NEEDED_WITHIN, _COARSE_AHEAD = 480.0, 100.0
_FINE, _SIMPLE = ("near", "trim"), ("far",)
_FINE_AHEAD = 50.0  # metres before it is seen that a square's finest level is begun
_MOST_CAMERAS = 4


class Chunks:
    """`root` is what the camera draws. The same props go under `casters`, for the baked shadows."""

    def __init__(
        self,
        scenery: list[Copies],
        painter: Painter,
        finishes: Finishes,
        casters: NodePath,
        merged: int = 1,
        is_long: bool = False,
    ) -> None:
        """`merged` by `merged` squares are drawn as one. `is_long` says that the shadow map moves along."""
        self._tree, self._casters, self._merged = SquareTree(), casters, merged
        self.root, self._painter, self._finishes = self._tree.root, painter, finishes
        self.gaps = Gaps()
        self._landmarks: list[tuple[list[Placements], list[GeomNode]]] = []
        parts = self._sort(scenery)
        places = np.array([_middle(square) for square, _ in self._landmarks]).reshape(-1, 3)
        most_landmarks = _MOST_FINE_LANDMARKS if is_long else len(places)
        self._fine_landmarks = NearbySquares(
            places, self._build_landmarks, self._free_landmarks, most_landmarks, _MOST_CAMERAS
        )
        limit = _MOST_ON_LOW if is_long and finishes.is_sparing else _MOST_SQUARES
        self._is_whole, self._squares = len(parts) <= limit, merge(parts, merged)
        self._centres = np.array([_middle(square) for square in self._squares]).reshape(-1, 3)
        self._paths: dict[int, list[NodePath]] = {}
        self._finest = [GeomNode("finest") for _ in self._squares]
        self._coarser = [(GeomNode("coarse"), GeomNode("sparse")) for _ in self._squares]
        most = len(parts) if self._is_whole else 0
        self._added = NearbySquares(self._centres, self._build_square, self._free_square, most, _MOST_CAMERAS)
        self._coarse = NearbySquares(
            self._centres, self._build_coarse, self._free_coarse, most, _MOST_CAMERAS
        )
        self._fine = NearbySquares(
            self._centres, self._build_finest, self._free_finest, _MOST_FINE, _MOST_CAMERAS
        )

    def follow(self, eye: LPoint3, detail: float = 1.0) -> None:
        """`detail` is how many times as far as at low quality the camera sees each level."""
        if not self._is_whole:
            # A square's shadow is drawn from further away than the square.
            self._added.follow(eye, _NEEDED_WITHIN, _NEEDED_WITHIN + _COARSE_AHEAD)
            needed = min(_REACHES[-1] * detail, _NEEDED_WITHIN)
            self._coarse.follow(eye, needed, needed + _COARSE_AHEAD)
        elif not self._paths:
            self._added.follow(eye, np.inf, np.inf)
            self._coarse.follow(eye, np.inf, np.inf)
        needed = _LANDMARK_REACHES[0][1] * detail
        self._fine_landmarks.follow(eye, needed, needed + 2 * _FINE_AHEAD)
        needed = _REACHES[0] * detail
        self._fine.follow(eye, needed, needed + _FINE_AHEAD * self._merged)

    def clear(self) -> None:
        """Frees all the geometry."""
        self._tree.clear()
        self.gaps.clear()
        self._paths, self._finest, self._coarser, self._squares, self._landmarks = {}, [], [], [], []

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
            self._add_woods(square)
        return squares

    def _add_woods(self, square: list[Placements]) -> None:
        if batch := run_to_end(batch_of(self._painter, square, _FINE)):
            data, state = vertex_data(batch.rows), self._finishes.state("", draw_order.DISTANT)
            levels, reaches = [batch.triangles], [_FAR_WOODS_REACH]
            if self._finishes.is_sparing:
                levels.append(batch.triangles[batch.by_triangle(_taller_half)])
                reaches.insert(0, _THICK_WOODS_REACH)
            self._tree.add(_middle(square), [_node("woods", data, each, state) for each in levels], reaches)
        self._add_caster([_outline(*each) for part in square for each in part])

    def _add_landmarks(self, square: list[Placements]) -> None:
        """Their full meshes are built as a camera nears."""
        fine, simple = (ends if self._finishes.is_sparing else ends[-1:] for ends in _LANDMARK_REACHES)
        levels = [GeomNode("landmarks") for _ in (*fine, *simple)]
        run_to_end(self._fill_landmarks(levels[len(fine) :], square, _SIMPLE, (fine[-1], *simple)))
        self._landmarks.append((square, levels[: len(fine)]))
        self._tree.add(_middle(square), levels, (*fine, *simple))
        self._add_caster([_outline(*each) for part in square for each in part])

    def _fill_landmarks(
        self, nodes: list[GeomNode], square: list[Placements], details: Sequence[str], starts: Sequence[float]
    ) -> Job[None]:
        if batch := (yield from batch_of(self._painter, square, details)):
            data, state = vertex_data(batch.rows), self._finishes.state("", draw_order.NEAR)
            for node, start in zip(nodes, starts, strict=False):
                node.add_geoms_from(
                    _node("landmarks", data, batch.triangles[self._seen(batch, start)], state)
                )

    def _build_landmarks(self, index: int) -> Steps:
        square, nodes = self._landmarks[index]
        return self._fill_landmarks(nodes, square, _FINE, (0.0, _LANDMARK_REACHES[0][0]))

    def _free_landmarks(self, index: int) -> None:
        for node in self._landmarks[index][1]:
            node.remove_all_geoms()

    def _add_caster(self, outlines: list[tuple[Geometry, Share]]) -> NodePath:
        (places, triangles), node = joined([piece for piece, _ in outlines]), GeomNode("caster")
        data = self.gaps.vertex_data(node, rows_of(vertex=places), [share for _, share in outlines])
        node.add_geom(geom_of(data, triangles))
        return self._casters.attach_new_node(node)

    def _parts(self, index: int) -> list[Placements]:
        """Unless lamplight is to be baked, few large steps are quicker than many small ones."""
        square = self._squares[index]
        return square if self._painter.has_lamps or not self._is_whole else [_together(square)]

    def _build_square(self, index: int) -> Steps:
        """Its shadow, and its place in the tree."""
        levels = [self._finest[index], *self._coarser[index]]
        outlines: list[tuple[Geometry, Share]] = []
        for part in self._parts(index):
            tall = [each for each in part if each[0].prop not in nature().ground_cover]
            # Ground cover grows only beside a way.
            outlines += [_outline(*each, is_remote=len(tall) == len(part)) for each in tall]
            yield
        self._paths[index] = [
            self._tree.add(LPoint3(*self._centres[index]), levels, _REACHES),
            *([self._add_caster(outlines)] if outlines else ()),
        ]

    def _free_square(self, index: int) -> None:
        for path in self._paths.pop(index):
            self.gaps.forget(path.node())
            path.get_children().detach()
            path.remove_node()

    def _build_finest(self, index: int) -> Steps:
        node, square = self._finest[index], self._squares[index]
        # A gap makes the card fetch its mesh again, so a large square keeps what gives way in a small one.
        for some in _split([_together(square)]) if self._merged > 1 else [square]:
            batch = yield from batch_of(self._painter, some, _FINE)
            assert batch is not None
            if self._merged == 1 and len(batch.triangles) > _WORTH_CULLING:
                yield from self._add_quarters(node, some[0], batch)
            else:
                geom = geom_of(self.gaps.vertex_data(node, batch.rows, batch.shares), batch.triangles)
                node.add_geom(geom, self._finishes.state("props", draw_order.NEAR))

    def _add_quarters(self, node: GeomNode, placements: Placements, fine: Batch) -> Steps:
        """So that what is behind the camera and beside it is culled, and on `low` the far side is simple."""
        slim = [each for each in placements if self._finishes.is_sparing and not _is_broad(*each).any()]
        simple = yield from batch_of(self._painter, [slim], _SIMPLE)
        middle = np.array(_middle([placements]).xy)

        def quarters(copies: Copies, members: Indices) -> Indices:
            return np.asarray((copies.positions[members, :2] > middle) @ (1, 2))

        near, distant = (
            self._finishes.state("props", each) for each in (draw_order.NEAR, draw_order.DISTANT)
        )
        data, lots = self.gaps.vertex_data(node, fine.rows, fine.shares), fine.by_triangle(quarters)
        stays = fine.by_triangle(_is_broad) | (simple is None)
        for lot in np.unique(lots[stays]):
            node.add_geom(geom_of(data, fine.triangles[stays & (lots == lot)]), near)
        if simple:
            few, few_lots = (
                self.gaps.vertex_data(node, simple.rows, simple.shares),
                simple.by_triangle(quarters),
            )
            for lot in np.unique(lots[~stays]):
                faces = fine.triangles[~stays & (lots == lot)]
                levels = (
                    _node("fine", data, faces, near),
                    _node("simple", few, simple.triangles[few_lots == lot], distant),
                )
                centre = middle_of(fine.rows["vertex"][faces[:, 0]])
                node.add_child(switch_of("quarter", centre, levels, (_QUARTER_REACH, DRAW_DISTANCE)))

    def _free_finest(self, index: int) -> None:
        self._finest[index].remove_all_geoms()
        self._finest[index].remove_all_children()
        self.gaps.forget(self._finest[index])

    def _seen(self, batch: Batch, distance: float) -> Flags:
        """The triangles that are drawn from so far away."""
        return (
            batch.seen_from(distance)
            if self._finishes.is_sparing and distance
            else np.ones(len(batch.triangles), bool)
        )

    def _build_coarse(self, index: int) -> Steps:
        """The two further levels of detail. They share their vertices."""
        if not (batch := (yield from batch_of(self._painter, self._parts(index), _SIMPLE))):
            return
        (first, second), state = self._coarser[index], self._finishes.state
        data = self.gaps.vertex_data(first, batch.rows, batch.shares)
        # In a small pane, even trees beside the vehicle may be at the first.
        faces = batch.triangles[self._seen(batch, _REACHES[0])]
        first.add_geoms_from(_node("coarse", data, faces, state("props", draw_order.DISTANT)))
        faces = batch.triangles[self._seen(batch, _REACHES[1]) & batch.by_triangle(_kept_from_afar)]
        second.add_geoms_from(_node("sparse", data, faces, state("", draw_order.DISTANT)))

    def _free_coarse(self, index: int) -> None:
        for node in self._coarser[index]:
            node.remove_all_geoms()
            self.gaps.forget(node)


def _node(name: str, data: GeomVertexData, triangles: np.ndarray, state: RenderState) -> GeomNode:
    node = GeomNode(name)
    if len(triangles):
        node.add_geom(geom_of(data, triangles), state)
    return node


def _is_broad(copies: Copies, members: Indices) -> Flags:
    """Such a prop may reach far out of its quarter."""
    return np.full(len(members), kit.footprint(copies.prop) > _BROAD)


def _taller_half(copies: Copies, members: Indices) -> Flags:
    return np.asarray(np.argsort(-copies.scales[members, 2]).argsort() < (len(members) + 1) // 2)


def _kept_from_afar(copies: Copies, members: Indices) -> Flags:
    """Only trees and rocks are thinned. Missing buildings would be noticed."""
    is_thinned = copies.prop in nature().trees or copies.prop in nature().rocks
    return _taller_half(copies, members) if is_thinned else np.ones(len(members), bool)


def _outline(copies: Copies, members: Indices, is_remote: bool = False) -> tuple[Geometry, Share]:
    """A tree that is far from every road casts the shadow of its simple mesh."""
    piece = silhouettes(copies, members, "far" if is_remote and copies.prop in nature().trees else "near")
    return piece, (copies, members, len(piece[0]))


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
