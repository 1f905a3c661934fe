"""The surface of a track's water, in squares that have few triangles from afar."""

import numpy as np
from panda3d.core import NodePath

from game.track.build.shapes import mixed, only_used, smoothstep
from game.track.model import Water
from game.track.themes import Palette
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader
from game.view.world.ground import on_the_border, simplified
from game.view.world.squares import SquareTree, groups, middle_of

_SQUARE = 224.0
_LEVELS = (220.0, 24.0), (480.0, 70.0)
"""Metres: from how far away the water is simplified, and to cells of what size."""
_SHORE = 0.6  # metres of depth within which no vertex moves


def add_water(parent: NodePath, water: Water, palette: Palette) -> None:
    tints = mixed(palette.water_shallow, palette.water_deep, smoothstep(0.3, 6, water.depths))
    rows = rows_of(vertex=water.vertices, color=to_bytes(np.column_stack([tints, (water.depths + 1) / 4])))
    uses, tree = np.bincount(water.triangles.ravel()), SquareTree()
    for _, members in groups(water.vertices[water.triangles].mean(axis=1), _SQUARE):
        used, faces = only_used(np.arange(len(rows)), water.triangles[members])
        own, fixed = rows[used], on_the_border(used, faces, uses) | (water.depths[used] < _SHORE)
        levels = [faces, *(simplified(own["vertex"], faces, fixed, cell) for _, cell in _LEVELS)]
        nodes = [make_node(*only_used(own, level)) for level in levels]
        tree.add(middle_of(own["vertex"]), nodes, [*(start for start, _ in _LEVELS), 1e6])
    tree.root.reparent_to(parent)
    tree.root.set_shader(shader("water"))
    tree.root.set_bin(draw_order.DISTANT_LAND, 0)
