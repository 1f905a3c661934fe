"""Blurs what lies before and behind the focus, in replays and photos."""

from game.view.render.glsl import vectors
from game.view.render.pipeline import Pass, Pipeline, View

_LARGEST = 0.016  # radius, of the picture's shorter side
_TAPS, _TAPS_IN_A_PHOTO = 56, 128


class DepthOfField(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        """It must follow the motion blur, which leaves each pixel's distance in the picture's alpha."""
        super().__init__(pipeline)
        self._focus = vectors(1)
        self._filter = pipeline.filter("depth_of_field", u_picture=pipeline.picture, u_focus=self._focus)
        self._filter.buffer.active = False

    def hold(self, is_held: bool) -> None:
        self._focus[0] = *tuple(self._focus[0])[:3], _TAPS_IN_A_PHOTO if is_held else _TAPS

    def aim(self, view: View) -> None:
        pipeline, exposure = self.pipeline, self.pipeline.exposure
        blur = exposure.optics.blur(pipeline.lens.get_vfov()) if exposure else 0.0
        self._filter.buffer.active, self.reach = blur > 0, 0.0
        if exposure and blur:
            focus = max(
                exposure.optics.focus or (exposure.bodies[0][0].position - view.eye).dot(view.ahead), 0.3
            )
            # Taps are not wasted on the blur that only the very nearest things would have.
            self.reach = min(_LARGEST, blur * max(3 / focus, 0.3) / pipeline.shorter_slope)
            self._focus[0] = 1 / focus, blur, self.reach * pipeline.shorter_slope, _TAPS
            pipeline.picture = self._filter.texture
