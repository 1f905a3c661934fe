"""The tunes of a run's vehicles: as their files have them, as they are now, and their undo history."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from game.config.blueprint import Blueprint, load_vehicle
from game.config.tunes import affects_handling, as_document, differences, retuned, working_tune
from game.files.errors import InputError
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

    def follow_calls(self) -> None:
        """A body that has become another vehicle takes that one's stock, and its working tune."""
        for body, vehicle in enumerate(self.vehicles):
            if vehicle.id != self.stocks[body].id:
                self.stocks[body] = stock = self._stock_of(vehicle)
                self.histories.pop(body, None)
                if self._run.simulation.roster.called[body] and (tune := working_tune(stock)):
                    self._run.retune(body, retuned(vehicle, as_document(tune)))

    @staticmethod
    def _stock_of(vehicle: Blueprint) -> Blueprint:
        """Its file may have gone since the run began."""
        with suppress(InputError):
            return load_vehicle(str(vehicle.path)) if vehicle.path else vehicle
        return vehicle

    def tune_the_parked(self) -> None:
        """Gives the vehicles that nobody starts in their working tunes."""
        for body in range(len(self._run.simulation.racers), len(self.stocks)):
            if tune := working_tune(self.stocks[body]):
                self._run.retune(body, retuned(self.stocks[body], as_document(tune)))
