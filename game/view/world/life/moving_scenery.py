"""Draws the scenery that moves. Its shader works out every pose from the time, so Python does nothing."""

from collections import defaultdict
from typing import get_args

import numpy as np
from panda3d.core import BoundingSphere, LODNode, LPoint3, NodePath

from game.track.build.shapes import Geometry, joined
from game.track.model import Copies, Indices, Motion, MotionKind
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import shader
from game.view.world.finishes import Finishes
from game.view.world.painter import Painter
from game.view.world.squares import groups

_SQUARE = 90.0
_REACHES = {"bird": 330.0}
_FURTHEST = 900.0


def add_moving_scenery(
    parent: NodePath, scenery: list[Copies], painter: Painter, finishes: Finishes, merged: int
) -> None:
    root = parent.attach_new_node("life")
    root.set_shader(shader("life", finishes.scenery, *finishes.defines))
    root.set_bin(draw_order.NEAR, 0)
    squares: dict[tuple[object, float, float], list[Geometry]] = defaultdict(list)
    for copies in scenery:
        if motion := copies.motion:
            for key, members in groups(copies.positions, _SQUARE * merged):
                reach = _REACHES.get(copies.prop, _FURTHEST)
                squares[key, reach, 2 * motion.size + 5].append(_piece(copies, motion, members, painter))
    for (_, reach, roam), pieces in squares.items():
        rows, triangles = joined(pieces)
        low, high = rows["vertex"].min(axis=0), rows["vertex"].max(axis=0)
        centre = LPoint3(*(low + high) / 2)
        node, switch = make_node(rows, triangles), LODNode("life")
        bounds = BoundingSphere(centre, float(np.linalg.norm(high - low)) / 2 + roam)
        node.modify_geom(0).set_bounds(bounds)
        node.set_bounds(bounds)
        switch.add_child(node)
        switch.add_switch(reach, 0)
        switch.set_center(centre)
        root.attach_new_node(switch)


def _piece(copies: Copies, motion: Motion, members: Indices, painter: Painter) -> Geometry:
    piece = painter.props(copies, "moving", members)
    assert piece is not None
    rows, triangles = piece
    painter.add_lamplight(rows)
    count, places = len(members), copies.positions[members]
    anchors = places + np.outer(copies.scales[members, 2] * motion.hub, (0, 0, 1))
    phases = (places @ (0.37, 0.71, 0.13)) % 1
    kind, turns = get_args(MotionKind).index(motion.kind), np.radians(copies.headings[members])
    size = motion.size * (copies.scales[members, 1] if motion.kind == "hoist" else 1)
    ways = np.column_stack(np.broadcast_arrays(kind, turns, size, 1 / motion.period))
    each = len(rows) // count
    columns = {name: rows[name] for name in rows.dtype.names or ()}
    anchor, way = (table.repeat(each, axis=0) for table in (np.column_stack([anchors, phases]), ways))
    return rows_of(**columns, anchor=anchor, motion=way), triangles
