"""The shadows of hills and woods as far as the eye sees, in a coarse map that is seldom drawn."""

from panda3d.core import LPoint3, LVector3

from game.view.render import rows
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map, write_matrix

_REACH, _STRIDE = 2000.0, 750.0  # m


class HorizonShadows(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        sun = pipeline.contents.sun
        self._map = OnDemand(shadow_map(pipeline, "u_horizon_shadows", (2048, 1024)))
        span = LVector3(2 * _REACH, 2 * _REACH + 1000, 2 * _REACH * sun.z + 500)
        self._camera = SunCamera(self._map.buffer, pipeline.contents.casters, sun, span)
        self._drawn_at = LPoint3(1e9)

    def aim(self, view: View) -> None:
        if view.slot == 0 and (view.eye - self._drawn_at).length() > _STRIDE:
            self._drawn_at = view.eye
            write_matrix(self.pipeline.world, rows.HORIZON_SHADOWS, self._camera.aim(view.eye))
            self._map.draw(self._camera.region)
