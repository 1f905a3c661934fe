"""The water of flooded terraces, with the rice that stands in it."""

import numpy as np
from panda3d.core import NodePath

from game.track.build.shapes import only_used
from game.track.model import Paddies
from game.track.themes import Palette
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader
from game.view.world.effect_textures import waves
from game.view.world.ground import DRAW_DISTANCE
from game.view.world.squares import SquareTree, groups, middle_of

_SQUARES = 112.0, 112.0, 448.0
"""Metres, by quality."""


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
        tree.add(middle_of(own["vertex"]), [make_node(own, faces)], [DRAW_DISTANCE])
    root = tree.root
    root.reparent_to(parent)
    root.name = "paddies"
    root.set_shader(shader("paddy", None, *defines))
    silt = 0.6 * np.array(palette.water_shallow) + 0.4 * np.array(palette.mud)
    root.set_shader_input("u_paddy", (*silt, float(is_raining)))
    if level:
        root.set_shader_input("u_waves", waves())
    root.set_bin(draw_order.DISTANT_LAND, 0)
