"""The camera at a viewpoint: it rises from behind the player, and looks slowly across the view."""

import math

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.physics.reading import Pose
from game.physics.scalars import lerp
from game.race.frame import Frame, between
from game.race.watchers.attempts import Challenge
from game.view.cameras.chase import Shot
from game.view.probe import Probe

SECONDS = 9.0
_RISE, _SWEEP, _PITCH, _LENS = 2.0, 24.0, -9.0, 52.0  # s, and degrees
_HEIGHTS, _CLEAR_AHEAD = (24.0, 9.0, 5.0, 3.0, 1.8), 4.0  # m; the first is above the trees


class Outlook:
    def __init__(self, viewpoint: Challenge, start: Shot, probe: Probe, has_motion: bool) -> None:
        self._start, self._heading, self._has_motion, self.age = (
            start,
            viewpoint.spec.heading,
            has_motion,
            0.0,
        )
        turn, head = math.radians(self._heading), viewpoint.start + LVector3(0, 0, 1.5)
        ahead = LVector3(-math.sin(turn), math.cos(turn), 0) * _CLEAR_AHEAD
        # Under a roof, as in a tower's cab, it stays at the height of the windows.
        eyes = (viewpoint.start + LVector3(0, 0, height) for height in _HEIGHTS)
        self._eye = next((eye for eye in eyes if not (probe(head, eye) or probe(eye, eye + ahead))), head)

    def __call__(self, frame: Frame) -> Shot:
        moving = min(self.age, SECONDS - self.age) / _RISE if self._has_motion else 1.0
        share, rotation = (1 - math.cos(math.pi * min(max(moving, 0), 1))) / 2, LQuaternion()
        sweep = _SWEEP * math.cos(math.pi * self.age / SECONDS) * self._has_motion
        rotation.set_hpr((self._heading + sweep, _PITCH, 0))
        _, turned = between(
            Pose(self._eye, self._start.rotation), Pose(self._eye + LVector3.up(), rotation), share
        )
        position = LPoint3(self._start.position + (self._eye - self._start.position) * share)
        return Shot(position, turned, lerp(self._start.field_of_view, _LENS, share), keeps_trees=True)
