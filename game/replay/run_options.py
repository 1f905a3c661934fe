"""Who drives a run in the player's place or a rival's, and when it ends."""

import sys
from collections.abc import Callable
from dataclasses import dataclass

from game.bot.bot_file import Bot, BotFile
from game.race.driver import Driver
from game.race.simulation import Simulation
from game.replay.outcome import autopilot_is_done
from game.replay.script import Script
from game.replay.telemetry import Telemetry


def _print_error(words: str) -> None:
    print(words, file=sys.stderr)


@dataclass(frozen=True)
class RunOptions:
    script: Script | None = None
    autopilot: bool = False
    ticks: int | None = None
    telemetry: Telemetry | None = None
    bot: BotFile | None = None
    rivals: tuple[BotFile, ...] = ()
    """One for each of the setup's bots."""
    on_bot_error: Callable[[str], None] = _print_error
    """Is given the reason why a bot has stopped."""

    @property
    def drives_itself(self) -> bool:
        """Then the gearbox is automatic, and the run ends at the finish."""
        return self.autopilot or self.bot is not None

    @property
    def by_hand(self) -> bool:
        return not (self.script or self.drives_itself)

    def driver(self, simulation: Simulation, otherwise: Driver, racer: int | None = None) -> Driver:
        """For one of the players; unset, the first."""
        if script := self.script:
            return lambda: script.controls_at(simulation.tick)
        if self.bot:
            return Bot(
                self.bot, simulation, simulation.setup.owner if racer is None else racer, self.on_bot_error
            )
        return simulation.autopilot(racer=racer) if self.autopilot else otherwise

    def rival_drivers(self, simulation: Simulation) -> list[Driver]:
        pairs = zip(self.rivals, simulation.bots, strict=True)
        return [Bot(file, simulation, racer, self.on_bot_error) for file, racer in pairs]

    def are_met(self, simulation: Simulation) -> bool:
        timed_out = self.ticks is not None and simulation.tick >= self.ticks
        return timed_out or (self.drives_itself and autopilot_is_done(simulation))
