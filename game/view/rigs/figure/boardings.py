"""Notices who gets into or out of a vehicle, and sets their figure on its way."""

from collections.abc import Sequence

from game.physics.reading import Event, Reading
from game.race.frame import Frame
from game.view.probe import Probe
from game.view.rigs.figure.boarding import Boarding
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.rigs.rig import Rig

_UPRIGHT = 0.7
"""The least z of a vehicle's up at which it can be climbed."""
_LONGEST_WAIT = 0.2
"""Seconds. In a recording, a seat is taken only at the first sample after its event."""


class Boardings:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._before: Sequence[Reading] = ()
        self.under_way: dict[int, Boarding] = {}
        """By the figure's body."""
        self._waiting: list[tuple[Event, float]] = []
        """Events whose seats have yet to change, and for how long."""

    @property
    def are_any(self) -> bool:
        """Under way, or about to begin."""
        return bool(self.under_way or self._waiting)

    def clear(self) -> None:
        for boarding in self.under_way.values():
            boarding.finish()
        self.under_way, self._before, self._waiting = {}, (), []

    def readings(self, frame: Frame, rigs: Sequence[Rig], dt: float) -> Sequence[Reading]:
        """The frame's, with each figure where it is on its way."""
        before, self._before = self._before, frame.readings
        for body in [body for body, boarding in self.under_way.items() if boarding.is_over]:
            self.under_way.pop(body).finish()
        new = [(event, 0.0) for event in frame.events if event.kind in ("enter", "exit")]
        due, self._waiting = self._waiting + new, []
        if due and len(before) == len(frame.readings) and any(isinstance(rig, FigureRig) for rig in rigs):
            for event, waited in due:
                if before[event.body].taken_seats != frame.readings[event.body].taken_seats:
                    self._begin(before, frame.readings, rigs, event.body, event.kind == "enter")
                elif waited < _LONGEST_WAIT:
                    self._waiting.append((event, waited + dt))
        if not self.under_way:
            return frame.readings
        readings = list(frame.readings)
        for body, boarding in self.under_way.items():
            readings[body] = boarding.advance(frame, dt)
        return readings

    def _begin(
        self,
        before: Sequence[Reading],
        now: Sequence[Reading],
        rigs: Sequence[Rig],
        vehicle: int,
        entering: bool,
    ) -> None:
        outside, inside = (before, now) if entering else (now, before)
        carrier, seats = now[vehicle], inside[vehicle].taken_seats & ~outside[vehicle].taken_seats
        figures = [
            (rig, on_foot)
            for rig, on_foot, seated in zip(rigs, outside, inside, strict=True)
            if isinstance(rig, FigureRig) and on_foot.present and not seated.present
        ]
        if not figures or not seats:
            return  # In a relay, one vehicle takes another's place.
        figure, on_foot = min(figures, key=lambda each: (each[1].position - carrier.position).length())
        seat = min(seats.bit_length(), len(rigs[vehicle].blueprint.spec.seats)) - 1
        if old := self.under_way.get(on_foot.body):
            if old.motion and (old.vehicle_body, old.seat, old.entering) == (vehicle, seat, not entering):
                old.turn_round(on_foot)
                return
            self.under_way.pop(on_foot.body).finish()
        if carrier.rotation.get_up().z > _UPRIGHT:
            self.under_way[on_foot.body] = Boarding(
                figure, rigs[vehicle], on_foot, carrier, seat, entering, self._probe
            )
