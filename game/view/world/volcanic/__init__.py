"""Draws lava, plumes of steam and ash, and the smoking cone on the skyline."""

from panda3d.core import NodePath

from game.track.model import Track
from game.track.themes import Theme
from game.view.render.glsl import Compiler
from game.view.world.volcanic.cone import add_cone, cone_plume
from game.view.world.volcanic.lava import add_lava
from game.view.world.volcanic.plumes import add_plumes


def add_volcanic(
    parent: NodePath, sky: NodePath, track: Track, theme: Theme, shader: Compiler, level: int
) -> None:
    if track.lava:
        add_lava(parent, track.lava, shader)
    if track.plumes:
        add_plumes(parent, track.plumes, shader, level)
    if theme.smoking_cone is not None:
        add_cone(sky, theme.light, theme.smoking_cone)
        add_plumes(parent, [cone_plume(theme.smoking_cone)], shader, level, on_the_skyline=True)
