"""An island's woods and houses, as they are seen beyond the reach of its squares of scenery."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, NodePath

from game.track.build import kit
from game.track.build.nature import nature
from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Flags, Floats
from game.view.render import draw_order
from game.view.render.geometry import geom_of, vertex_data
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter
from game.view.world.small_parts import seen_from
from game.view.world.squares import SquareTree, groups, middle_of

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
    chosen = (_seen(each, painter, merged) for each in scenery if each.is_solid and len(each.positions) > 1)
    if not (found := [each for each in chosen if each]):
        return
    rows, triangles = joined([piece for piece, _, _ in found])
    feet, is_far = np.concatenate([each[1] for each in found]), np.concatenate([each[2] for each in found])
    tree, state = SquareTree(), finishes.state("", draw_order.DISTANT)
    for _, members in groups(feet, _SQUARE * (1 + (merged > 1))):
        used, corners = np.unique(triangles[members], return_inverse=True)
        own, faces = rows.take(used), corners.reshape(-1, 3)
        data, levels = vertex_data(own), [GeomNode("far") for _ in range(3)]
        for node, some in zip(levels[1:], (faces, faces[is_far[members]]), strict=True):
            if len(some):
                node.add_geom(geom_of(data, some), state)
        tree.add(middle_of(feet[members]), levels, (_STARTS[merged > 1], *_REACHES))
    tree.root.reparent_to(parent)


def _seen(copies: Copies, painter: Painter, merged: int) -> tuple[Geometry, Floats, Flags] | None:
    """Their mesh, and for each triangle where its thing stands, and whether it is drawn to the last reach."""
    ranks = np.argsort(-copies.scales[:, 2]).argsort() / len(copies.scales)
    if copies.prop not in nature().trees:
        ranks = np.full(len(ranks), float(kit.footprint(copies.prop) < _BUILDING))
    kept = np.flatnonzero(ranks < _SHARES[0])
    if not len(kept) or not (piece := painter.props(copies, "far", kept)):
        return None
    (rows, triangles), owners = piece, kept.repeat(len(piece[1]) // len(kept))
    near, far = (seen_from(start / merged, copies, kept, "far") for start in (_STARTS[0], _REACHES[0]))
    return (rows, triangles[near]), copies.positions[owners[near]], (far & (ranks[owners] < _SHARES[1]))[near]
