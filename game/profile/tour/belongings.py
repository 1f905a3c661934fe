"""What the player owns, what the rest takes, and which of their vehicles they bring to an event."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.prizes import GIFT, Prize, island_prizes, prizes
from game.config.spec import Spec, Word
from game.config.vehicles.kinds import CLASSES
from game.files.paths import is_shipped_file
from game.files.retries import save_or_retry
from game.files.storage import find_files, write_atomically
from game.language import _
from game.profile.result_files import ResultFiles
from game.profile.tour.cups import TourEvent
from game.profile.tour.progress import Tour
from game.profile.tour.rewards import Reward
from game.race.modes.drift import DriftRun


class Kept(Spec):
    """A prize that was won, or the vehicle that was chosen in a class."""

    version: int = 1
    id: Word


class Choices(NamedTuple):
    """Of a vehicle for an event, by id."""

    offered: list[str]
    chosen: str
    lent: str | None
    """One that is offered although it is not owned."""


def _choice_key(event: TourEvent) -> str:
    """A choice holds for the whole class, but not where the event's own vehicle is likely to matter.

    In a drift run the rivals all drive that one, and cars differ far more in points than in time.
    """
    is_usual = event.cup.is_shipped and not event.spec.one_make and event.spec.mode != DriftRun.id
    return f"chosen-{event.class_id if is_usual else event.key}"


class Belongings:
    def __init__(self, tour: Tour) -> None:
        """As they stand now. Make new ones after a run."""
        self._tour, self._files = tour, ResultFiles("belongings", Kept, tour.notices)
        self._rewards = [each for cup in tour.cups for each in tour.all_rewards(cup)]
        self._found = self._files.folder / "found"
        # A file's name says it all, so damage loses nothing.
        self._kept = {Prize.of(path.stem) for path in find_files(self._found, "*.json")}
        self.won = {each.prize for each in self._rewards if each.earned} | self._kept
        """In the Tour or on the Island, whatever the settings open."""

    def owns(self, prize: Prize) -> bool:
        return self._tour.unlock_all or prize in self.won or prize not in prizes()

    def owns_vehicle(self, vehicle: Blueprint) -> bool:
        """One of the player's own making is theirs, whatever its id."""
        return not is_shipped_file(vehicle.path) or self.owns(Prize("vehicle", vehicle.id))

    def vehicles(self, class_id: str | None = None) -> list[str]:
        """The ids of the shipped ones that are owned, in that class or in all."""
        ids = CLASSES[class_id] if class_id else (each for ids in CLASSES.values() for each in ids)
        return [each for each in ids if self.owns(Prize("vehicle", each))]

    def what_it_takes(self, prize: Prize) -> str:
        """A sentence or two for a padlock. Empty for what is owned."""
        if self.owns(prize):
            return ""
        ways = [each.sentence for each in self._rewards if each.prize == prize][:1]
        if prize in island_prizes():
            ways.append(_("Or find it on the Island.") if ways else _("Find it on the Island."))
        return " ".join(ways) or _("No cup that is installed pays it.")

    def locks(self) -> dict[Prize, str]:
        """All that is not owned, with what it takes."""
        return {prize: self.what_it_takes(prize) for prize in prizes() if not self.owns(prize)}

    def coming(self) -> list[Reward]:
        """What the open cups have yet to pay, in the order in which *Continue* comes to it."""
        tour = self._tour
        cups = sorted(filter(tour.is_open, tour.cups), key=tour.urgency)
        waiting = (each for cup in cups for each in tour.all_rewards(cup) if each.prize not in self.won)
        return sorted(waiting, key=lambda each: bool(each.event and tour.best(each.event)))

    def next_vehicle(self) -> Reward | None:
        """In an open cup if there is one, and else in the next that opens."""
        waiting = (*self.coming(), *(each for each in self._rewards if each.prize not in self.won))
        return next((each for each in waiting if each.prize.kind == "vehicle"), None)

    def grant(self, prize: Prize) -> bool:
        """For good. Returns whether it is new."""
        is_new = prize not in self.won
        self.won.add(prize)
        if prize not in self._kept:
            self._kept.add(prize)
            self._keep(self._found / f"{prize.id}.json", prize.id)
        return is_new

    def keep_earned(self, rewards: Iterable[Reward]) -> None:
        """They then outlast a change to their cup, its removal, and damage to its results."""
        for each in rewards:
            if each.earned:
                self.grant(each.prize)

    @property
    def gift_is_news(self) -> bool:
        """Until `grant(GIFT)` notes that it has been shown."""
        return GIFT not in self.won

    def choices_for(self, event: TourEvent) -> Choices:
        ids, suggested = event.vehicles(), event.spec.vehicle
        owned = [each for each in ids if self.owns(Prize("vehicle", each))]
        is_lent = suggested not in owned and not (owned and event.cup.is_shipped)
        offered = [suggested, *owned] if is_lent else owned
        kept = [each.id for each in self._files.read(_choice_key(event)).values()]
        chosen = next(each for each in (*kept, suggested, *offered) if each in offered)
        return Choices(offered, chosen, suggested if is_lent else None)

    def choose(self, event: TourEvent, vehicle_id: str) -> None:
        self._keep(self._files.folder / _choice_key(event) / "vehicle.json", vehicle_id)

    def _keep(self, path: Path, kept_id: str) -> None:
        text = Kept(id=kept_id).model_dump_json(indent=1)
        self._tour.notices += save_or_retry(path, lambda: write_atomically(path, text))
