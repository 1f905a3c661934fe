"""The shadows of whatever moves, in front of each camera. No other map is drawn in every frame."""

from panda3d.core import LVector3

from game.view.render import rows
from game.view.render.panes import WHOLE
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map, write_matrix

_SPAN, _AHEAD = LVector3(70, 240, 36), 26.0  # m


class VehicleShadows(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        # On `high` the filters read it once every pane is drawn, so each has its own tile.
        self._is_tiled = pipeline.level == 2
        self._map = shadow_map(pipeline, "u_near_shadows", (2048, 2048), self._is_tiled)
        self._cameras: list[SunCamera] = []

    def aim(self, view: View) -> None:
        pipeline, contents = self.pipeline, self.pipeline.contents
        if view.slot == len(self._cameras):
            tile = view.pane if self._is_tiled else WHOLE
            self._cameras.append(SunCamera(self._map, contents.root, contents.sun, _SPAN, tile))
        for slot, camera in enumerate(self._cameras):
            camera.region.active = slot == view.slot
        matrix = self._cameras[view.slot].aim(view.eye + view.ahead * _AHEAD)
        pipeline.shadow_matrices[1] = matrix
        write_matrix(pipeline.panes, view.slot * rows.PANE_ROWS + rows.VEHICLE_SHADOWS, matrix)

    def sun_moved(self) -> None:
        self.forget_panes()

    def forget_panes(self) -> None:
        for camera in self._cameras:
            camera.remove()
        self._cameras = []
