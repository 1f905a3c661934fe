"""The surface of a track's water, in squares that have few triangles from afar."""

import numpy as np
from panda3d.core import NodePath, TransparencyAttrib

from game.track.build.shapes import mixed, only_used, smoothstep
from game.track.model import Floats, Water
from game.track.themes import Palette
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.glsl import shader
from game.view.world.effect_textures import waves
from game.view.world.patches import on_the_border, simplified
from game.view.world.squares import SquareTree, groups, middle_of

_SQUARES = 224.0, 224.0, 1344.0
"""Metres, by quality. A graphics card draws many triangles sooner than many nodes."""
_AT_SEA = 448.0
_LEVELS = (220.0, 24.0), (480.0, 70.0)
"""Metres: from how far away the water is simplified, and to cells of what size."""
_PUDDLE = (0.42, 0.5, 0.6)
_SHORE = 0.6  # metres of depth within which no vertex moves


def add_water(parent: NodePath, water: Water, palette: Palette, level: int, is_open_sea: bool) -> None:
    tints = mixed(palette.water_shallow, palette.water_deep, smoothstep(0.3, 6, water.depths))
    tints = mixed(tints, _PUDDLE, np.broadcast_to(water.murky, len(tints)) * 0.85)
    colours = to_bytes(np.column_stack([tints, (water.depths + 1) / 4]))
    surface = {"surface": np.column_stack([_slopes(water), water.depths])} if level else {}
    rows = rows_of(vertex=water.vertices, color=colours, **surface)
    uses, tree, coarser = np.bincount(water.triangles.ravel()), SquareTree(), _LEVELS if level < 2 else ()
    side = max(_SQUARES[level], _AT_SEA * is_open_sea)
    for _, members in groups(water.vertices[water.triangles].mean(axis=1), side):
        used, corners = np.unique(water.triangles[members], return_inverse=True)
        faces = corners.reshape(-1, 3)
        own, fixed = (
            rows.take(used),
            on_the_border(used.astype(np.intp), faces, uses) | (water.depths[used] < _SHORE),
        )
        copies = [faces, *(simplified(own["vertex"], faces, fixed, cell) for _, cell in coarser)]
        nodes = [make_node(*only_used(own, each)) for each in copies]
        tree.add(middle_of(own["vertex"]), nodes, [*(start for start, _ in coarser), 1e6])
    tree.root.reparent_to(parent)
    tree.root.name = "water"
    tree.root.set_shader(shader("water", None, f"QUALITY {level}"))
    if level:
        tree.root.set_shader_input("u_waves", waves())
        # After its bed and the sky, and before all else that is blended.
        tree.root.set_transparency(TransparencyAttrib.M_alpha)
        tree.root.set_bin("fixed", -1)
    else:
        tree.root.set_bin(draw_order.DISTANT_LAND, 0)


def _slopes(water: Water) -> Floats:
    """How much the surface rises to the east and to the north at each vertex. Only a swell does."""
    a, b, c = water.vertices[water.triangles.T]
    faces, corners, count = (
        np.cross(b - a, c - a).repeat(3, axis=0),
        water.triangles.ravel(),
        len(water.vertices),
    )
    east, north, up = (np.bincount(corners, axis, count) for axis in faces.T)
    return -np.column_stack([east, north]) / np.where(up, up, 1)[:, None]
