"""The surface of a track's lava: plates of crust that drift on glowing cracks."""

from functools import cache

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture

from game.track.build.shapes import only_used
from game.track.lava import Lava
from game.view.render import draw_order
from game.view.render.geometry import make_node, rows_of
from game.view.render.glsl import Compiler
from game.view.world.effect_textures import cell_gaps, texture_of, tiled_noise
from game.view.world.squares import groups

_SQUARE = 336.0


def add_lava(parent: NodePath, lava: Lava, shader: Compiler) -> None:
    node, rows = parent.attach_new_node("lava"), rows_of(vertex=lava.vertices, flow=lava.flow)
    for _, members in groups(lava.vertices[lava.triangles[:, 0]], _SQUARE):
        node.attach_new_node(make_node(*only_used(rows, lava.triangles[members])))
    node.set_shader(shader("lava"))
    node.set_shader_input("u_crust", _crust())
    node.set_bin(draw_order.NEAR, 0)


@cache
def _crust(size: int = 192) -> Texture:
    """Red is the heat of the cracks, green the tone of each plate, and blue a broad noise."""
    chance = np.random.default_rng(9)
    walls = []
    for count in (6, 15):
        gaps = np.sqrt(np.sort(cell_gaps(size, count, chance), axis=-1)[..., :2])
        walls.append(gaps[..., 1] - gaps[..., 0])
    grain, broad = tiled_noise(size, 8, 60, 0.8, chance), tiled_noise(size, 2, 9, 1, chance)
    cracks = np.maximum(np.exp(-5.5 * walls[0]), 0.55 * np.exp(-6 * walls[1])) + 0.035 * grain
    channels = [cracks, 0.5 + 0.12 * grain + 0.3 * walls[1], 0.5 + 0.19 * broad, np.ones_like(broad)]
    texture = texture_of("crust", np.stack(channels, axis=-1))
    texture.minfilter = SamplerState.FT_linear_mipmap_nearest
    return texture
