"""What a battle of a knock-out earns: nothing but the next round, until the final."""

from dataclasses import replace

from game.config.blueprint import Blueprint
from game.profile.contest import Contest
from game.profile.event_key import event_id
from game.profile.medals import Medal, medal_for_place
from game.profile.records import Records
from game.race.knockout import ROUNDS, Knockout
from game.race.result import Standing
from game.race.setup import Setup


class KnockoutContest(Contest):
    arranged = True

    def __init__(self, knockout: Knockout, records: Records, setup: Setup, stock: Blueprint) -> None:
        super().__init__(records, setup, stock)
        self._single = knockout.setup
        self.keeps_records = knockout.name == ROUNDS[-1]
        self.event = replace(self.event, key=f"{event_id(self._single, stock).key}.knockout")

    def _medal_for_place(self, standing: Standing) -> Medal:
        counts = self.keeps_records and not self.event.own_vehicle
        return medal_for_place(self._single, standing.place) if counts else "none"
