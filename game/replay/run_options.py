"""Who drives a run in the player's place, and when it ends."""

from dataclasses import dataclass

from game.race.driver import Driver
from game.race.simulation import Simulation
from game.replay.outcome import autopilot_is_done
from game.replay.script import Script
from game.replay.telemetry import Telemetry


@dataclass(frozen=True)
class RunOptions:
    script: Script | None = None
    autopilot: bool = False
    ticks: int | None = None
    telemetry: Telemetry | None = None

    @property
    def by_hand(self) -> bool:
        return not (self.script or self.autopilot)

    def driver(self, simulation: Simulation, otherwise: Driver, racer: int | None = None) -> Driver:
        """For one of the players; unset, the first."""
        if script := self.script:
            return lambda: script.controls_at(simulation.tick)
        return simulation.autopilot(racer=racer) if self.autopilot else otherwise

    def are_met(self, simulation: Simulation) -> bool:
        timed_out = self.ticks is not None and simulation.tick >= self.ticks
        return timed_out or (self.autopilot and autopilot_is_done(simulation))
