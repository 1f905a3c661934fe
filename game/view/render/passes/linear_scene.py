"""The scene in linear light, in floats, with clean edges and with its depth kept for the filters.

A solid pixel's alpha is the share of its light that occlusion leaves alone. Whatever is blended over it
raises that toward 1. Below 0, it tells how much the pixel mirrors.
"""

from panda3d.core import AntialiasAttrib, GraphicsOutput, SamplerState

from game.view.render.pipeline import Pass, Pipeline, View, attach_texture
from game.view.render.window import AFTER_PANES, clear_depth


class LinearScene(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        buffer, pipeline.picture = pipeline.target(
            "scene", 1, AFTER_PANES - 1, depth=24, samples=4, floats=True
        )
        pipeline.depth = attach_texture(buffer, "depth", GraphicsOutput.RTP_depth_stencil)
        pipeline.depth.set_minfilter(SamplerState.FT_nearest)
        pipeline.depth.set_magfilter(SamplerState.FT_nearest)
        self._region = buffer.make_display_region()
        self._region.camera = pipeline.contents.camera
        # Each pane clears only its own depth, since the filters need that of all.
        clear_depth(self._region, True)
        pipeline.contents.root.set_antialias(AntialiasAttrib.M_multisample)
        pipeline.is_off_screen = True

    def aim(self, view: View) -> None:
        self._region.set_dimensions(*view.pane.dimensions)
