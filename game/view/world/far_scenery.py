"""An island's woods and houses, as they are seen beyond the reach of its squares of scenery."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, NodePath

from game.race.jobs import run_to_end
from game.track.build import kit
from game.track.build.nature import nature
from game.track.model import Copies
from game.view.render import draw_order
from game.view.render.geometry import geom_of, vertex_data
from game.view.world.batches import Placements, batch_of
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter
from game.view.world.squares import Key, SquareTree, groups, middle_of

_SQUARE = 140.0
_STARTS = 235.0, 115.0
"""Metres at low quality, for small squares of scenery and for merged ones, which are seen from further."""
_REACHES = 480.0, 900.0
_SHARES = 0.45, 0.22
"""Of the trees, the tallest that are drawn within each of those."""
_BUILDING = 4.0  # m of footprint


def add_far_scenery(
    parent: NodePath, scenery: Sequence[Copies], painter: Painter, finishes: Finishes, merged: int
) -> None:
    """Its things have the same meshes as in their squares, so it does not show where both are drawn."""
    squares: dict[Key, Placements] = defaultdict(list)
    ranks: dict[int, np.ndarray] = {}
    for copies in (each for each in scenery if each.is_solid and len(each.positions) > 1):
        if copies.prop in nature().trees:
            ranks[id(copies)] = np.argsort(-copies.scales[:, 2]).argsort() / len(copies.scales)
        elif kit.footprint(copies.prop) > _BUILDING:
            ranks[id(copies)] = np.zeros(len(copies.scales))
        else:
            continue
        kept = np.flatnonzero(ranks[id(copies)] < _SHARES[0])
        for key, members in groups(copies.positions[kept], _SQUARE * (1 + (merged > 1))):
            squares[key].append((copies, kept[members]))
    tree, state = SquareTree(), finishes.state("", draw_order.DISTANT)
    for square in squares.values():
        if batch := run_to_end(batch_of(painter, [square], ("far",))):
            data, own = (
                vertex_data(batch.rows),
                batch.by_triangle(lambda copies, some: ranks[id(copies)][some]),
            )
            levels = [GeomNode("far") for _ in range(1 + len(_SHARES))]
            for node, share, start in zip(levels[1:], _SHARES, (_STARTS[0], _REACHES[0]), strict=True):
                if (seen := (own < share) & batch.seen_from(start / merged)).any():
                    node.add_geom(geom_of(data, batch.triangles[seen]), state)
            tree.add(middle_of(batch.rows["vertex"]), levels, (_STARTS[merged > 1], *_REACHES))
    tree.root.reparent_to(parent)
