"""Plays clips from a run's recording in place of the run, which goes on unseen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.app.play.screen import PlayScreen
from game.app.play.session import PlaySession
from game.physics.reading import Reading
from game.physics.scalars import lerp
from game.race.clock import TICKS_PER_SECOND
from game.race.frame import Frame
from game.view.cameras.chase import Shot
from game.view.cameras.tracking import Angle, TrackingCamera


class Clip(NamedTuple):
    tick: int
    """Of the recording. Time runs slowest there."""
    before: float
    """Seconds of the run, like `after`."""
    after: float
    slowest: float
    angle: Angle
    caption: str = ""


class Reel:
    """After the last clip it starts again."""

    def __init__(
        self, screen: PlayScreen, session: PlaySession, clips: Sequence[Clip], off_centre: bool
    ) -> None:
        self._screen, self._recording, self._off_centre = screen, session.run.pose_recording, off_centre
        self._blueprints, self.clips = session.simulation.roster.blueprints, clips
        self._begin(0)

    def _begin(self, number: int) -> None:
        self.number, self.clip, self._time, self.age = number, self.clips[number], 0.0, 0.0
        self._body = self._recording.focus(self.clip.tick)[0]
        spec, loaded = self._blueprints[self._body].spec, self._screen.loaded_track
        size, seconds = max(spec.size[1], 2.6 * spec.ride_height), self.clip.before + self.clip.after
        self._camera = TrackingCamera(loaded.world.probe, self._own_at, seconds, size, self.clip.angle)
        self._screen.cut()
        loaded.scene.retrace(
            self._body, lambda ago: self._recording.readings(self._tick_at(-ago), self._blueprints)
        )

    def _tick_at(self, time: float) -> float:
        return self.clip.tick + (time - self.clip.before) * TICKS_PER_SECOND

    def _own_at(self, time: float) -> Reading:
        return self._recording.reading(self._tick_at(time), self._body, self._blueprints[self._body])

    @property
    def pace(self) -> float:
        """Seconds of the run in each second."""
        return lerp(1.0, self.clip.slowest, math.exp(-(((self._time - self.clip.before) / 0.55) ** 4)))

    @property
    def left(self) -> float:
        """Seconds until the clip ends, at its present pace."""
        return (self.clip.before + self.clip.after - self._time) / self.pace

    def advance(self, live: Frame, dt: float) -> Frame:
        if self.left <= 0:
            self._begin((self.number + 1) % len(self.clips))
        since = self._tick_at(self._time)
        self._time, self.age = self._time + dt * self.pace, self.age + dt
        frame = self._recording.frame(max(self._tick_at(self._time), 0), self._blueprints, since)
        return frame._replace(dirt=live.dirt)

    def shot(self, _: Frame) -> Shot:
        return self._camera.shot(self._time, self._off_centre)
