"""The water of flooded terraces, with the rice that stands in it."""

import numpy as np
from panda3d.core import NodePath

from game.track.build.shapes import only_used
from game.track.model import Indices, Paddies
from game.track.themes import Palette
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader
from game.view.world.decimation import decimated, welded
from game.view.world.effect_textures import waves
from game.view.world.ground import DRAW_DISTANCE
from game.view.world.squares import SquareTree, groups, middle_of

_SQUARES = 112.0, 112.0, 448.0
"""Metres, by quality."""
_DECIMATED, _TOLERANCE = 140.0, 0.25
"""Metres: beyond which `low` decimates a square, and by how much the edge of a field may then move."""


def add_paddies(
    parent: NodePath, paddies: Paddies, palette: Palette, is_raining: bool, level: int, defines: list[str]
) -> None:
    """`defines` are those of the scenery close by."""
    rows = rows_of(
        vertex=paddies.vertices,
        color=to_bytes(np.column_stack([paddies.crops, paddies.growth])),
        field=np.column_stack([paddies.rows, paddies.under_bank]),
    )
    tree = SquareTree()
    for _, members in groups(paddies.vertices[paddies.triangles[:, 0]], _SQUARES[level]):
        own, faces = only_used(rows, paddies.triangles[members])
        nodes = [make_node(own, faces)]
        if not level:
            nodes.append(make_node(*only_used(own, _plainer(own, faces))))
        tree.add(middle_of(own["vertex"]), nodes, [DRAW_DISTANCE] if level else [_DECIMATED, DRAW_DISTANCE])
    root = tree.root
    root.reparent_to(parent)
    root.name = "paddies"
    root.set_shader(shader("paddy", None, *defines))
    silt = 0.6 * np.array(palette.water_shallow) + 0.4 * np.array(palette.mud)
    root.set_shader_input("u_paddy", (*silt, float(is_raining)))
    if level:
        root.set_shader_input("u_waves", waves())
    root.set_bin(draw_order.DISTANT_LAND, 0)


def _plainer(rows: np.ndarray, faces: Indices) -> Indices:
    places, shades = rows["vertex"].astype(float), rows["color"] / 30
    faces = welded(places * 100, faces)
    return decimated(places, shades, faces, np.zeros(len(rows), bool), np.full(len(rows), _TOLERANCE))
