"""The still scenery's shadows over the whole track, drawn once."""

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.track.model import Track
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map

_REACH, _MARGIN = 560.0, 170.0


def _area_of_routes(track: Track) -> tuple[LPoint3 | None, float]:
    """The map's centre and radius. The centre is None if the routes do not fit."""
    if not track.routes:
        return LPoint3(), 200.0
    points = np.vstack([route.points for name, route in track.routes.items() if name != "water"])
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    reach = float(np.hypot(*(points - middle)[:, :2].T).max()) + 90
    return (LPoint3(*middle), reach) if reach < _REACH else (None, _REACH)


class FarShadows(Pass):
    """On a track that is too large for the map, it follows the first pane in long strides."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        track, sun = pipeline.contents.track, pipeline.contents.sun
        self._centre, self._reach = _area_of_routes(track)
        self._drawn_at: LPoint3 | None = None
        # Only on `medium` does it have to look sharp from close by.
        texels = (4096, 4096 if pipeline.level == 1 else 2048) if track.meshes else (64, 64)
        self._map = OnDemand(shadow_map(pipeline, "u_far_shadows", texels))
        span = LVector3(2 * self._reach, 2 * self._reach + 1600, 2 * self._reach * sun.z + 150)
        self._camera = SunCamera(self._map.buffer, pipeline.contents.casters, sun, span)

    def aim(self, view: View) -> None:
        if self._drawn_at is None or (
            self._centre is None
            and view.slot == 0
            and (view.eye - self._drawn_at).length() > self._reach - _MARGIN
        ):
            self._drawn_at = view.eye if self._centre is None else self._centre
            self.pipeline.shadow_matrices[0] = self._camera.aim(self._drawn_at)
            self._map.draw(self._camera.region)
