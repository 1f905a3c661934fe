"""Notices who gets into or out of a vehicle, and sets their figure on its way."""

from collections.abc import Sequence

from game.physics.reading import Reading
from game.race.frame import Frame
from game.view.probe import Probe
from game.view.rigs.figure.boarding import Boarding
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.rigs.rig import Rig

_UPRIGHT = 0.7
"""The least z of a vehicle's up at which it can be climbed."""


class Boardings:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self._before: Sequence[Reading] = ()
        self.under_way: dict[int, Boarding] = {}
        """By the figure's body."""

    def clear(self) -> None:
        for boarding in self.under_way.values():
            boarding.finish()
        self.under_way, self._before = {}, ()

    def readings(self, frame: Frame, rigs: Sequence[Rig], dt: float) -> Sequence[Reading]:
        """The frame's, with each figure where it is on its way."""
        before, self._before = self._before, frame.readings
        for body in [body for body, boarding in self.under_way.items() if boarding.is_over]:
            self.under_way.pop(body).finish()
        for event in frame.events if len(before) == len(frame.readings) else ():
            if event.kind in ("enter", "exit"):
                self._begin(before, frame.readings, rigs, event.body, event.kind == "enter")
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
