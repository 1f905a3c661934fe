"""Drives for a guest whose controls have stopped coming."""

from game.physics.controls import Controls
from game.race.simulation import Simulation

_PARKED = Controls(handbrake=1)
_SHIFT_TICKS, _HIGH_REVS, _LOW_REVS = 40, 0.9, 0.3


class StandIn:
    """A `Driver`. In free roam it only stops, so that they find their vehicle where they left it."""

    def __init__(self, simulation: Simulation, racer: int) -> None:
        self._simulation, self._racer = simulation, racer
        self._autopilot = simulation.autopilot(racer=racer) if simulation.mode.timed else None

    def __call__(self) -> Controls:
        controls = self._autopilot() if self._autopilot else _PARKED
        body = self._simulation.body_of(self._racer)
        gearbox = getattr(body.spec, "gearbox", None)
        if not self._autopilot or self._simulation.tick % _SHIFT_TICKS or not gearbox or gearbox.automatic:
            return controls
        reading = body.reading()
        up = reading.gear > 0 and reading.speed > 5 and reading.rev > _HIGH_REVS
        return controls._replace(shift_up=up, shift_down=reading.gear > 1 and reading.rev < _LOW_REVS)
