"""A depth map of the still scenery over the whole track, which is drawn once."""

import numpy as np
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.track.model import Track
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map

_REACH, _STRIDE = 560.0, 390.0  # m


def area_of_routes(track: Track) -> tuple[LPoint3 | None, float]:
    """The centre and radius to cover. The centre is None if the routes do not fit."""
    if not track.routes:
        return LPoint3(), 200.0
    points = np.vstack([route.points for name, route in track.routes.items() if name != "water"])
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    reach = float(np.hypot(*(points - middle)[:, :2].T).max()) + 90
    return (LPoint3(*middle), reach) if reach < _REACH else (None, _REACH)


class WideMap(Pass):
    """On a track that is too large for the map, it follows the first pane in long strides."""

    def __init__(
        self, pipeline: Pipeline, name: str, texels: tuple[int, int], toward: LVector3, span: LVector3
    ) -> None:
        super().__init__(pipeline)
        track = pipeline.contents.track
        self._centre = area_of_routes(track)[0]
        self._drawn_at: LPoint3 | None = None
        self._map = OnDemand(shadow_map(pipeline, name, texels if track.meshes else (64, 64)))
        self.camera = SunCamera(self._map.buffer, pipeline.contents.casters, toward, span)

    def publish(self, matrix: LMatrix4) -> None:
        """Gives the shaders the matrix from the world to the map."""
        raise NotImplementedError

    def aim(self, view: View) -> None:
        if self._drawn_at is None or (
            self._centre is None and view.slot == 0 and (view.eye - self._drawn_at).length() > _STRIDE
        ):
            self._drawn_at = view.eye if self._centre is None else self._centre
            self.publish(self.camera.aim(self._drawn_at))
            self._map.draw(self.camera.region)
