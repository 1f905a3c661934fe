"""Sharp shadows of the still scenery round each camera. They are drawn again when it has gone some way."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3

from game.view.render import rows
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map, write_matrix

_AHEAD, _REACH = 35.0, 70.0
"""Metres from the eye to the middle of what is covered, and on to its edge, as in sunshine.glsl."""
_STRIDE = 25.0


class CloseShadows(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._map = OnDemand(shadow_map(pipeline, "u_close_shadows", (3072, 2048), tiled=True))
        self._cameras: list[SunCamera] = []
        self._drawn_at: list[LPoint3] = []

    def aim(self, view: View) -> None:
        if view.slot == len(self._cameras):
            contents, width = self.pipeline.contents, 2 * (_REACH + _STRIDE)
            span = LVector3(width, 2000, width * contents.sun.z + 50)
            self._cameras.append(SunCamera(self._map.buffer, contents.casters, contents.sun, span, view.pane))
            self._drawn_at.append(LPoint3(1e9))
        centre = view.eye + view.ahead * _AHEAD
        if (centre - self._drawn_at[view.slot]).length() > _STRIDE:
            camera, self._drawn_at[view.slot] = self._cameras[view.slot], centre
            first = view.slot * rows.PANE_ROWS + rows.CLOSE_SHADOWS
            write_matrix(self.pipeline.panes, first, camera.aim(centre))
            self._map.draw(camera.region)

    def scenery_changed(self, places: Sequence[LPoint3]) -> None:
        self._drawn_at = [LPoint3(1e9)] * len(self._drawn_at)

    def sun_moved(self) -> None:
        self.forget_panes()

    def forget_panes(self) -> None:
        for camera in self._cameras:
            camera.remove()
        self._cameras, self._drawn_at = [], []
