"""The tunes of a run's vehicles: as their files have them, as they are now, and their undo history."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.config.blueprint import Blueprint
from game.config.tunes import affects_handling, as_document, differences, retuned, working_tune
from game.replay.run import Run


@dataclass
class History:
    """One body's earlier tunes. It is kept through a restart."""

    undo: list[Blueprint] = field(default_factory=list)
    before: Blueprint | None = None
    """What it was when Tuning was last opened and then used."""


class Tuning:
    def __init__(self, run: Run, stocks: Mapping[int, Blueprint], histories: dict[int, History]) -> None:
        """`stocks` are the players' vehicles as their files have them."""
        self._run, self.histories = run, histories
        self.vehicles = run.simulation.roster.blueprints
        """Each body's, as it is now."""
        self.stocks = [stocks.get(body, vehicle) for body, vehicle in enumerate(self.vehicles)]
        self.handling_changed = False

    def history(self, body: int) -> History:
        return self.histories.setdefault(body, History())

    def retune(self, body: int, vehicle: Blueprint) -> None:
        self.handling_changed |= bool(affects_handling(differences(self.vehicles[body].spec, vehicle.spec)))
        self._run.retune(body, vehicle)

    def tune_the_parked(self) -> None:
        """Gives the vehicles that nobody starts in their working tunes."""
        for body in range(len(self._run.simulation.racers), len(self.stocks)):
            if tune := working_tune(self.stocks[body]):
                self._run.retune(body, retuned(self.stocks[body], as_document(tune)))
