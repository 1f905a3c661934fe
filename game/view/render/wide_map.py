"""A depth map of the still scenery over the whole track, which is drawn once, and then only in patches."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.track.model import Track
from game.view.render import software
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map

_REACH, _STRIDE = 560.0, 390.0  # m
_PATCH, _TALLEST = 35.0, 6.0  # m: from a patch's first place to its others, and round each
_PATCH_EVERY = 8  # frames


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
        self._stale: list[LPoint3] = []
        self._frames_to_wait, self._holds_casters = 0, False
        self._map = OnDemand(shadow_map(pipeline, name, texels if track.meshes else (64, 64)))
        self.camera = SunCamera(self._map.buffer, pipeline.contents.casters, toward, span)

    def publish(self, matrix: LMatrix4) -> None:
        """Gives the shaders the matrix from the world to the map."""
        raise NotImplementedError

    def aim(self, view: View) -> None:
        if self._holds_casters and not self._map.is_waiting:
            self._holds_casters = False
            software.release_buffers(self.pipeline.window.output)
        if self._drawn_at is None or (
            self._centre is None and view.slot == 0 and (view.eye - self._drawn_at).length() > _STRIDE
        ):
            self._drawn_at = view.eye if self._centre is None else self._centre
            self.publish(self.camera.aim(self._drawn_at))
            self.camera.widen()
            if self.pipeline.window.flushes:
                software.draw_in_lots(self.pipeline.contents.casters)
                self._holds_casters = True
            self._map.draw(self.camera.region)
            self._stale = []
        elif self._stale and view.slot == 0 and not self._map.is_waiting:
            self._frames_to_wait -= 1
            if self._frames_to_wait <= 0:
                self._patch(min(self._stale, key=lambda place: (place - view.eye).length_squared()))

    def turn(self, toward: LVector3, span: LVector3) -> None:
        self.camera.turn(toward, span)
        self._drawn_at = LPoint3(1e9) if self._centre is None else None

    def scenery_changed(self, places: Sequence[LPoint3]) -> None:
        self._stale += [place + LVector3(0, 0, _TALLEST / 2) for place in places]

    def _patch(self, first: LPoint3) -> None:
        """Drawing all of it again would take a renderer without a graphics card many frames."""
        near = [place for place in self._stale if (place - first).length() <= _PATCH]
        self._stale = [place for place in self._stale if (place - first).length() > _PATCH]
        if self.camera.narrow_to(near, _TALLEST):
            self._map.draw(self.camera.region)
            self._frames_to_wait = _PATCH_EVERY
