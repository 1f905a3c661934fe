"""The scene in the colours of the screen: straight into the window, or into a picture that is stretched."""

from contextlib import suppress

from panda3d.core import AntialiasAttrib, DisplayRegion, GraphicsOutput

from game.view.render.panes import WHOLE
from game.view.render.pipeline import Pass, Pipeline, RefusedError, View
from game.view.render.window import AFTER_PANES, clear_depth


class PlainScene(Pass):
    samples = 0

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._picture: tuple[GraphicsOutput, DisplayRegion] | None = None
        pipeline.region.camera = pipeline.contents.camera
        if self.samples:
            self._add_picture()
            # Without this, Panda3D gives every sample of a pixel the same coverage.
            pipeline.contents.root.set_antialias(AntialiasAttrib.M_multisample)

    def aim(self, view: View) -> None:
        pipeline, is_needed = self.pipeline, self.samples or view.scale < 1
        if is_needed and not self._picture:
            # Without a buffer it is drawn at full size.
            with suppress(RefusedError):
                self._add_picture()
        elif self._picture and not is_needed:
            pipeline.free(self._picture[0])
            pipeline.quads.clear()
            self._picture, pipeline.region.camera = None, pipeline.contents.camera
            pipeline.is_off_screen = False
        (self._picture[1] if self._picture else pipeline.region).set_dimensions(*view.pane.dimensions)

    def _add_picture(self) -> None:
        pipeline = self.pipeline
        buffer, texture = pipeline.target("picture", 1, AFTER_PANES - 1, depth=24, samples=self.samples)
        clear_depth(buffer, True)
        region = buffer.make_display_region()
        region.camera = pipeline.contents.camera
        pipeline.region.set_dimensions(*WHOLE.dimensions)
        pipeline.cover(pipeline.region, "stretch", "WHOLE", u_picture=texture)
        self._picture, pipeline.is_off_screen = (buffer, region), True


class SmoothScene(PlainScene):
    """With clean edges."""

    samples = 4
