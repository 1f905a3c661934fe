"""The still scenery from straight above, drawn once: it tells where crowns, roofs and walls hide the sky."""

from panda3d.core import LPoint3, LVector3

from game.view.render import rows
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map, write_matrix

_WIDTH, _STRIDE = 900.0, 170.0  # m


class SkyCover(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._map = OnDemand(shadow_map(pipeline, "u_sky_cover", (2048, 2048)))
        span = LVector3(_WIDTH, 1200, _WIDTH)
        self._camera = SunCamera(self._map.buffer, pipeline.contents.casters, LVector3(0, -1e-3, 1), span)
        self._camera.see_front_faces()
        self._drawn_at = LPoint3(1e9)

    def aim(self, view: View) -> None:
        if view.slot == 0 and (view.eye - self._drawn_at).length() > _STRIDE:
            self._drawn_at = view.eye
            write_matrix(self.pipeline.world, rows.SKY_COVER, self._camera.aim(view.eye))
            self._map.draw(self._camera.region)
