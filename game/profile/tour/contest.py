"""A run of the Tour: its goal, its order of finishers, and the progress that it earns."""

import random

import numpy as np

from game.config.blueprint import Blueprint
from game.profile.contest import Contest, Void
from game.profile.medals import MEDALS, Medal, Targets
from game.profile.records import Record, Records
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import PLAYER, Finish, Tour
from game.race.entrants import Level
from game.race.goals import Goal
from game.race.result import Standing
from game.race.setup import Setup
from game.race.simulation import Simulation

_POSTED: dict[Level, tuple[float, float]] = {"easy": (-0.9, 0.15), "medium": (0.1, 1.2), "hard": (1.0, 1.9)}
"""The worst and the best rival's result in an event that is driven alone, where 0 is bronze and 2 gold."""


def posted_results(event: TourEvent, targets: Targets) -> dict[str, float]:
    """The rivals' times or scores. They are not driven, but spread between the medals by the level."""
    if not targets:
        return {}
    bronze, silver, gold = targets
    chance, rivals = random.Random(event.key), event.rivals
    favoured = "showman" if event.spec.mode == "drift" else "smooth"
    form = {each.name: chance.random() + 0.5 * (each.manner == favoured) for each in rivals}
    worst, best = _POSTED[event.level]
    grades = np.linspace(best, worst, len(rivals)) - [0.06 * chance.random() for _ in rivals]
    results = np.interp(grades, (-1, 0, 1, 2), (2 * bronze - silver, bronze, silver, gold))
    return dict(zip(sorted(form, key=form.__getitem__, reverse=True), results.tolist(), strict=True))


class TourContest(Contest):
    arranged = True
    goal: Goal

    def __init__(
        self, tour: Tour, event: TourEvent, records: Records, setup: Setup, stock: Blueprint
    ) -> None:
        super().__init__(records, setup, stock)
        self.tour, self.tour_event, self.goal = tour, event, event.goal()
        if self.event.tuned:
            self.void = self.void or Void.TUNED
        self.before = tour.best(event)
        self.outcome: Finish | None = None
        """Once the run is finished, and its medals are known."""

    def follow(self, simulation: Simulation) -> None:
        self.goal.follow(simulation)

    def _medal_for_place(self, standing: Standing) -> Medal:
        """The podium's. In a duel, only the winner's."""
        beaten = standing.place > min(len(self.setup.entrants) - 1, 3)
        return "none" if beaten else MEDALS[-standing.place]

    def table(self) -> list[tuple[str, float]]:
        """Of a finished event that is driven alone: everyone's result, the winner's first."""
        assert self.record is not None
        results = {PLAYER: self.record.figure} | posted_results(self.tour_event, self.targets or ())
        way = -1 if self.setup.mode_class.scored else 1
        return sorted(results.items(), key=lambda each: way * each[1])

    def _save(self, record: Record, medal: Medal) -> Record:
        saved = super()._save(record, medal)
        assert self.result is not None
        if self.targets is not None:
            on_the_road = [PLAYER if each.is_player else each.name for each in self.result.by_place]
            order = on_the_road if len(on_the_road) > 1 else [name for name, _ in self.table()]
            self.outcome = Finish(order=tuple(order), medal=medal, goal=self.goal.met)
            if not self.void:
                self.tour.submit(self.tour_event, self.outcome)
        return saved
