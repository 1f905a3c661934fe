"""The endless season: cups at the level `expert`, each made from its number alone.

Results are stored under these cups' events, so a number must always give the same cup.
"""

import random
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from game.config.vehicles.kinds import CLASSES
from game.files.document import Document, read_document
from game.files.paths import MODELS
from game.language import _
from game.profile.tour.cups import Cup

T = TypeVar("T")
_FILE = MODELS / "season.yaml"
_RIVALS = 5


class SeasonCup(Cup):
    def __init__(self, number: int) -> None:
        self.number = number
        super().__init__(_FILE.with_stem(f"season-{number}"), Document(str(_FILE), _values(number)))

    @property
    def title(self) -> str:
        return _("Season Cup {number}").format(number=self.number)


@lru_cache(1)
def _parts() -> dict[str, Any]:
    return read_document(_FILE).data


def _values(number: int) -> dict[str, Any]:
    parts, chance = _parts(), random.Random(number)

    def shuffled(options: Sequence[T]) -> list[T]:
        """Python promises the same numbers from `random` in every version, but not from `shuffle`."""
        return sorted(options, key=lambda each: chance.random())

    turn = parts["turns"][(number - 1) % len(parts["turns"])]
    rivals, events = shuffled(parts["rivals"])[:_RIVALS], list[dict[str, Any]]()
    *rounds, finale = (parts["rounds"][name] for name in turn["rounds"])
    for each in (*shuffled(rounds), finale):
        taken = {event["track"] for event in events}
        track = next(road for road in shuffled(parts["roads"][each["roads"]]) if road not in taken)
        event = {key: value for key, value in each.items() if key not in ("roads", "skies")}
        event |= shuffled(parts["skies"][each["skies"]])[0] | {"track": track}
        event["vehicle"] = CLASSES[turn["class"]][0]
        events.append({"reverse": chance.random() < 0.5} | event)
    events[-1]["duel"] = rivals[0]
    return {
        "name": f"Season Cup {number}",
        "about": turn["about"],
        "cup_class": turn["class"],
        "level": "expert",
        "rivals": rivals,
        "events": events,
    }


@lru_cache(256)
def season_cup(number: int) -> SeasonCup:
    """The first is 1."""
    return SeasonCup(number)


def season_cup_named(cup_id: str) -> SeasonCup | None:
    named = re.fullmatch("season-([1-9][0-9]{0,5})", cup_id)
    return season_cup(int(named[1])) if named else None
