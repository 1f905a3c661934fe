"""A depth map of the still scenery over the whole track, which is drawn once, and then only in patches."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import LMatrix4, LPoint3, LVector3, Texture

from game.track.model import Track
from game.view.render import software
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View
from game.view.render.shadows import SunCamera, shadow_map

_REACH, _STRIDE, _LEFT_BEHIND = 560.0, 250.0, 520.0  # m
_TILES = {False: 3, True: 8}
"""Along a side, by whether the processor does the drawing."""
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


class _Map(NamedTuple):
    drawing: OnDemand
    camera: SunCamera
    texture: Texture


class WideMap(Pass):
    """On a track that is too large for the map, it follows the first pane in long strides.

    A second map is then drawn a tile a frame, and takes the first one's place when it is whole.
    """

    def __init__(
        self, pipeline: Pipeline, name: str, texels: tuple[int, int], toward: LVector3, span: LVector3
    ) -> None:
        super().__init__(pipeline)
        track = pipeline.contents.track
        self._name, self._centre, self._facing = name, area_of_routes(track)[0], (toward, span)
        self._drawn_at: LPoint3 | None = None
        self._stale: list[LPoint3] = []
        self._frames_to_wait, self._holds_casters, self._has_turned = 0, False, False
        self._coming: Iterator[None] | None = None
        self._maps = []
        """The one that the shaders read is the last."""
        for _ in range(2 if self._centre is None else 1):
            drawing = OnDemand(shadow_map(pipeline, name, texels if track.meshes else (64, 64)))
            camera = SunCamera(drawing.buffer, pipeline.contents.casters, toward, span)
            self._maps.append(_Map(drawing, camera, pipeline.inputs[name]))

    @property
    def cameras(self) -> list[SunCamera]:
        return [each.camera for each in self._maps]

    def publish(self, matrix: LMatrix4) -> None:
        """Gives the shaders the matrix from the world to the map."""
        raise NotImplementedError

    def aim(self, view: View) -> None:
        is_waiting = any(each.drawing.is_waiting for each in self._maps)
        if self._holds_casters and not is_waiting:
            self._holds_casters = False
            software.draw_as_one(self.pipeline.contents.casters)
            software.release_buffers(self.pipeline.window.output)
        follows = self._centre is None and view.slot == 0
        if self._drawn_at is None or (follows and (view.eye - self._drawn_at).length() > _LEFT_BEHIND):
            self._draw_at_once(view.eye if self._centre is None else self._centre)
        elif view.slot or is_waiting:
            return
        elif self._coming:
            next(self._coming, None)
        elif follows and (self._has_turned or (view.eye - self._drawn_at).length() > _STRIDE):
            self._coming = self._draw_in_tiles(view.eye)
        elif self._stale:
            self._frames_to_wait -= 1
            if self._frames_to_wait <= 0:
                self._patch(min(self._stale, key=lambda place: (place - view.eye).length_squared()))

    def _aimed(self, camera: SunCamera, centre: LPoint3) -> LMatrix4:
        self._has_turned, self._stale = False, []
        camera.turn(*self._facing)
        return camera.aim(centre)

    def _draw_at_once(self, centre: LPoint3) -> None:
        drawing, camera, _ = self._maps[-1]
        self._drawn_at, self._coming = centre, None
        self.publish(self._aimed(camera, centre))
        camera.widen()
        if self.pipeline.window.flushes:
            software.draw_in_lots(self.pipeline.contents.casters)
            self._holds_casters = True
        drawing.draw(camera.region)

    def _draw_in_tiles(self, centre: LPoint3) -> Iterator[None]:
        pipeline, (drawing, camera, texture) = self.pipeline, self._maps[0]
        matrix, side = self._aimed(camera, centre), _TILES[pipeline.window.flushes]
        for tile in range(side * side):
            camera.narrow_to_tile(tile, side)
            drawing.draw(camera.region)
            yield
        self._maps.reverse()
        self._drawn_at, self._coming, self._holds_casters = centre, None, pipeline.window.flushes
        self.publish(matrix)
        pipeline.inputs[self._name] = texture
        for node in (pipeline.contents.root, *pipeline.quads):
            node.set_shader_input(self._name, texture)

    def turn(self, toward: LVector3, span: LVector3) -> None:
        self._facing, self._has_turned = (toward, span), True
        self._drawn_at = self._drawn_at if self._centre is None else None

    def scenery_changed(self, places: Sequence[LPoint3]) -> None:
        self._stale += [place + LVector3(0, 0, _TALLEST / 2) for place in places]

    def _patch(self, first: LPoint3) -> None:
        """Drawing all of it again would take a renderer without a graphics card many frames."""
        near = [place for place in self._stale if (place - first).length() <= _PATCH]
        self._stale = [place for place in self._stale if (place - first).length() > _PATCH]
        drawing, camera, _ = self._maps[-1]
        if camera.narrow_to(near, _TALLEST):
            drawing.draw(camera.region)
            self._frames_to_wait = _PATCH_EVERY
