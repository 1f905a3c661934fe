"""An event of the Tour as the player would enter it now: its road, their vehicle, rivals and prize."""

from game.config.blueprint import Blueprint
from game.config.prizes import Prize
from game.files.errors import InputError
from game.profile.boards.board import Board
from game.profile.records import Records
from game.profile.rivals.scores import Scores
from game.profile.rivals.speech import line_before
from game.profile.tour.belongings import Belongings
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import Tour


class EventEntry:
    def __init__(self, tour: Tour, belongings: Belongings, records: Records, event: TourEvent) -> None:
        """It raises InputError for an event of the player's own whose files are broken."""
        self.event, self._belongings = event, belongings
        self.plan, self.choices = event.plan(), belongings.choices_for(event)
        self.setup = setup = event.setup(self.plan, chosen=self.choices.chosen)
        self.reward, is_for_a_vehicle = tour.reward(event), tour.is_duel_for_a_vehicle(event)
        self.speech = line_before(
            Scores(records.notices), event.rivals, self.plan.spec.theme, is_for_a_vehicle
        )
        self.table = table if (table := event.table(setup)).entries else None
        self.own_best = Board(records, setup, setup.vehicle).own_best()

    def vehicles(self) -> dict[str, Blueprint | InputError]:
        return {name: self.event.vehicle(name) for name in self.event.vehicles()}

    def locks(self) -> dict[str, str]:
        waiting = (name for name in self.event.vehicles() if name not in self.choices.offered)
        return {name: self._belongings.what_it_takes(Prize("vehicle", name)) for name in waiting}
