"""Draws a track's land, roads and structures in squares, and simplifies those that are far away."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, LODNode, LPoint3, NodePath

from game.track.build.shapes import joined, only_used
from game.track.model import Mesh
from game.view.render import draw_order
from game.view.render.geometry import geom_of, vertex_data
from game.view.render.shadows import make_caster
from game.view.world.finishes import Finishes
from game.view.world.nearby_squares import NearbySquares, Steps
from game.view.world.painter import Painter
from game.view.world.patches import COUNTRY_SQUARE, SQUARE, Patch, Sheet, add_decimated, patch_of
from game.view.world.squares import Key, SquareTree, groups, merged_key, middle_of

_COARSE, _COARSE_ON_AN_ISLAND = 19, 45
"""Metres across a triangle, from which it belongs to the country. All of an island is seen from close by."""
_NEAR, _HAZY, DRAW_DISTANCE = 111.0, 520.0, 1350.0
"""Metres at low quality. Beyond _HAZY the ground is simplified, and beyond DRAW_DISTANCE haze hides it."""
_DECIMATED = {SQUARE: 160.0, COUNTRY_SQUARE: 310.0}
"""By the size of a square, the metres beyond which `low` decimates it."""
_DECIMATED_TOGETHER = 32  # squares. One by one would be slow, and all at once would take much memory.
_WORTH_DECIMATING = 150  # triangles, in a square that is built by itself
_NEEDED_WITHIN, _WANTED_WITHIN, _MOST_BUILT, _MOST_CAMERAS = 260.0, 480.0, 60, 4


class Ground:
    """Below `high`, an island's squares have only their roughest level until a camera nears them."""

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
        self._tree, self._finishes = SquareTree(), finishes
        self.root, self._scale, waits = self._tree.root, 1.0, is_island and merged == 1
        kinds: dict[tuple[str, bool], list[Mesh]] = defaultdict(list)
        for mesh in meshes:
            kinds[mesh.finish, mesh.casts_shadow or mesh.finish == "land"].append(mesh)
        squares: dict[tuple[Key, float], dict[str, list[Patch]]] = defaultdict(lambda: defaultdict(list))
        self._sheets: list[Sheet] = []
        for (finish, casting), alike in kinds.items():
            sheet = Sheet(alike, painter, _COARSE_ON_AN_ISLAND if is_island else _COARSE)
            self._sheets += [sheet] * waits
            cuts = [sheet.cut(key, size) for key, size in sheet.squares if not (waits and size == SQUARE)]
            for first in range(0, len(cuts), _DECIMATED_TOGETHER) if finishes.is_sparing else ():
                add_decimated(cuts[first : first + _DECIMATED_TOGETHER], finish == "land")
            for key, size, rows, levels, _ in cuts:
                patch = patch_of(rows, levels, finish, finishes.finds_facets)
                squares[merged_key(key, merged), size][finish].append(patch)
            if casting:
                places, triangles = np.ascontiguousarray(sheet.rows["vertex"]), sheet.triangles
                for _, members in groups(places[triangles[:, 0]], COUNTRY_SQUARE):
                    casters.attach_new_node(make_caster(*only_used(places, triangles[members])))
        while squares:
            (_, size), patches = squares.popitem()
            places = np.vstack([each.rows["vertex"] for alike in patches.values() for each in alike])
            nodes = self._add_square(middle_of(places), size)
            for same_finish in patches.values():
                self._fill(nodes, same_finish)
        self._waiting: list[tuple[Key, list[GeomNode]]] = []
        self._nearby = self._add_waiting_squares() if waits else None

    def _add_square(self, centre: LPoint3, size: float) -> list[GeomNode]:
        """Returns the node of each level."""
        reaches = [_NEAR, _HAZY, DRAW_DISTANCE] if size == SQUARE else [size * 0.55, 1e6]
        if self._finishes.is_sparing:
            reaches.insert(1, _DECIMATED[size])
        nodes = [GeomNode("square") for _ in reaches]
        self._tree.add(centre, nodes, reaches)
        return nodes

    def _add_waiting_squares(self) -> NearbySquares:
        roughest, centres = [sheet.roughest() for sheet in self._sheets], []
        for key in dict.fromkeys(
            key for each in self._sheets for key, size in each.squares if size == SQUARE
        ):
            some = (
                sheet.rows["vertex"][sheet.triangles[sheet.squares[key, SQUARE], 0]]
                for sheet in self._in(key)
            )
            centres.append(middle_of(np.vstack(list(some))))
            nodes = self._add_square(centres[-1], SQUARE)
            for sheet, rough in zip(self._sheets, roughest, strict=True):
                if key in rough:
                    rows, faces = rough[key]
                    self._fill(nodes[-2:], [patch_of(rows, [faces[:0], faces], sheet.finish, False)])
            self._waiting.append((key, nodes))
            self._free_square(len(self._waiting) - 1)
        places = np.array(centres, float).reshape(-1, 3)
        return NearbySquares(places, self._build_square, self._free_square, _MOST_BUILT, _MOST_CAMERAS)

    def _in(self, key: Key) -> list[Sheet]:
        return [sheet for sheet in self._sheets if (key, SQUARE) in sheet.squares]

    def _build_square(self, index: int) -> Steps:
        key, nodes = self._waiting[index]
        built = [GeomNode("square") for _ in nodes[:-1]]
        for sheet in self._in(key):
            cut = sheet.cut(key, SQUARE, with_roughest=False)
            if self._finishes.is_sparing and len(cut.levels[1]) > _WORTH_DECIMATING:
                yield
                add_decimated([cut], sheet.finish == "land")
            elif self._finishes.is_sparing:
                cut.levels.append(cut.levels[1])
            self._fill(built, [patch_of(cut.rows, cut.levels, sheet.finish, False)])
        _refill(nodes[:-1], built)

    def _free_square(self, index: int) -> None:
        """Its roughest level stands in for the others."""
        *nearer, roughest = self._waiting[index][1]
        _refill(nearer, [roughest] * len(nearer))

    def follow(self, eye: LPoint3) -> None:
        if self._nearby:
            self._nearby.follow(eye, _NEEDED_WITHIN, _WANTED_WITHIN)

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
        self._sheets, self._waiting, self._nearby = [], [], None

    def _fill(self, nodes: list[GeomNode], patches: list[Patch]) -> None:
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


def _refill(nodes: Sequence[GeomNode], sources: Sequence[GeomNode]) -> None:
    for node, source in zip(nodes, sources, strict=True):
        node.remove_all_geoms()
        node.add_geoms_from(source)
