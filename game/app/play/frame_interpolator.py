"""A run in real time: frames become ticks, and the picture lies between the last two."""

from collections.abc import Callable

from game.physics.reading import Event
from game.race.clock import Accumulator
from game.race.frame import Frame, between
from game.replay.run import Run


class FrameInterpolator:
    def __init__(self, run: Run) -> None:
        self.run, self.simulation = run, run.simulation
        self._clock = Accumulator()
        self._latest: tuple[int, Frame] | None = None
        self._before: tuple[int, Frame] | None = None
        """The last frame of an earlier tick. Blending from it saves reading every body twice."""
        self._moved: list[int] = []
        """The bodies that were reset since then, which must not be drawn on their way."""

    @property
    def shown_tick(self) -> float:
        return max(self.simulation.tick - 1 + self._clock.blend, 0.0)

    def advance(self, dt: float, step: Callable[[], list[Event] | None]) -> Frame:
        """`step` makes one tick, or returns None when the run is over."""
        simulation = self.simulation
        if self._latest and self._latest[0] != simulation.tick:  # It was rewound.
            self._latest = self._before = None
        events: list[Event] = []
        for _ in range(self._clock.ticks_for(dt)):
            if (happened := step()) is None:
                self._latest = self._before = None
                break
            events += happened
        if self._latest and self._latest[0] != simulation.tick:
            self._before, self._moved = self._latest, [each.body for each in events if each.kind == "reset"]
        self._latest = simulation.tick, (frame := self.run.frame(events))
        if self._before is None:
            return frame
        tick, before = self._before
        return self._blend(before, frame, (self.shown_tick - tick) / (simulation.tick - tick))

    def _blend(self, before: Frame, frame: Frame, share: float) -> Frame:
        readings = [
            now._replace(**between(was, now, share)._asdict())
            if now.present and now.body not in self._moved
            else now
            for was, now in zip(before.readings, frame.readings, strict=True)
        ]
        pairs = zip(before.props, frame.props, strict=True)
        props = [now if now is was else between(was, now, share) for was, now in pairs]
        return frame._replace(readings=readings, props=props)
