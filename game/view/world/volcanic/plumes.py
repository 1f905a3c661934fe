"""Columns of steam and ash. The shader moves every puff and spark, so Python does nothing in a frame."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import NodePath

from game.track.lava import Plume
from game.view.render.geometry import make_node, make_translucent, quad_triangles, rows_of
from game.view.render.glsl import Compiler
from game.view.render.passes.surroundings import SURROUNDINGS_MASK
from game.view.world.effect_textures import cloudlets

_STEAM, _ASH, _SPARK = 0, 1, 2
"""As plume.vert.glsl numbers them."""
_PUFFS, _SPARKS = (1.0, 1.6, 2.2), (1.0, 2.0, 4.0)
"""By quality, times as many as on `low`."""


def add_plumes(
    parent: NodePath, plumes: Sequence[Plume], shader: Compiler, level: int, on_the_skyline: bool = False
) -> None:
    """Those `on_the_skyline` are placed from the eye, and move with it."""
    quads = []
    # The tallest come first, since they are mostly behind the others.
    for seed, plume in enumerate(sorted(plumes, key=lambda each: -each.height)):
        puffs, sparks = 2.4 * math.log(plume.height + 8) * _PUFFS[level], 0.0
        if plume.kind == "ash":
            puffs, sparks = puffs * 1.7, 0.0 if on_the_skyline else 7 * math.sqrt(plume.height) / 2
        matters = (_STEAM if plume.kind == "steam" else _ASH, puffs), (_SPARK, sparks * _SPARKS[level])
        for matter, count in matters:
            whole = round(count)
            # From the top down, so that the young and dense are drawn over the old.
            slots = range(whole - 1, -1, -1)
            quads += [(*plume.foot, matter, plume.radius, plume.height, at, whole, seed) for at in slots]
    table = np.array(quads).repeat(4, axis=0)
    rows = rows_of(vertex=table[:, :4], form=table[:, 4:8], seed=table[:, 8:])
    node = parent.attach_new_node(make_node(rows, quad_triangles(len(quads)), everywhere=True))
    node.name = "far plumes" if on_the_skyline else "plumes"
    node.set_shader(shader("plume"))
    node.set_shader_input("u_cloudlets", cloudlets())
    node.set_shader_input("u_skyline", float(on_the_skyline))
    make_translucent(node, -2 if on_the_skyline else 0)
    node.hide(SURROUNDINGS_MASK)
