"""The rivals' results in an event that each drives alone."""

import random
import time
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from game.config.blueprint import load_shipped
from game.files.document import Document
from game.profile.event_key import event_id
from game.profile.rivals.store import known_run, remember_run
from game.profile.rivals.worker import WORKER
from game.race.cast import CAST, Character
from game.race.entrants import LEVELS, Level
from game.race.field.world import World
from game.race.jobs import Job
from game.race.lineup import enter
from game.race.rival_run import Driven, alone, best_try, can_be_driven_alone
from game.race.setup import Setup, solo
from game.track.loading import Plan

_LOOK_EVERY = 0.25  # s
_vehicle = cache(load_shipped)


class Posted(NamedTuple):
    rival: Character
    vehicle: str
    """Its id."""
    level: Level
    figure: float | None = None
    """The time or the score. None until it is driven."""
    attempt: int = 0

    @property
    def vehicle_name(self) -> str:
        return _vehicle(self.vehicle).spec.name


class RivalTable:
    def __init__(self, setup: Setup, entries: Sequence[Posted]) -> None:
        """Only the setup's track, mode, route and laps matter. It may be on the track's outline."""
        self.setup = setup
        self.entries = {self._key(each): each for each in (entries if can_be_driven_alone(setup) else ())}
        """By the key that each one's run is stored under."""
        self.driven: dict[str, Driven] = {}
        self._look()

    @classmethod
    def for_a_board(cls, setup: Setup) -> "RivalTable":
        """One rival for each level, picked by the road. The expert is at home there, if anyone is."""
        cast = random.Random(setup.track.id).sample(list(CAST.values()), len(CAST))
        cast.sort(key=lambda each: each.home != setup.track.theme)
        if not setup.vehicle.spec.traits.is_vehicle:
            return cls(setup, ())
        class_id, pairs = setup.vehicle.spec.class_id, zip(cast, reversed(LEVELS), strict=False)
        return cls(setup, [Posted(rival, rival.vehicle_in(class_id), level) for rival, level in pairs])

    def setup_of(self, row: Posted) -> Setup:
        return alone(self.setup, enter(row.rival, _vehicle(row.vehicle), row.level))

    def _key(self, row: Posted) -> str:
        setup = self.setup_of(row)
        return f"{event_id(setup, setup.vehicle).key}.{row.rival.id}.{row.level}"

    @property
    def missing(self) -> list[str]:
        return [key for key in self.entries if key not in self.driven]

    @property
    def is_complete(self) -> bool:
        return len(self.driven) == len(self.entries)

    def _look(self) -> None:
        self._looked_at = time.monotonic()
        self.driven |= {key: run for key in self.missing if (run := known_run(key))}

    def rows(self) -> list[Posted]:
        """The best first, and last those that are not driven yet. One who could not finish is left out."""
        way = -1 if self.setup.mode_class.scored else 1
        posted = (
            self.entries[key]._replace(figure=run.figure, attempt=run.attempt)
            for key, run in self.driven.items()
            if run.figure is not None
        )
        ranked = sorted(posted, key=lambda row: (way * (row.figure or 0), row.rival.name))
        return [*ranked, *(self.entries[key] for key in self.missing)]

    def place_of(self, figure: float) -> int:
        """That a result would earn among those that are driven. The player wins a tie."""
        way = -1 if self.setup.mode_class.scored else 1
        return 1 + sum(row.figure is not None and way * row.figure < way * figure for row in self.rows())

    def drive(self, like: World | None = None) -> Job[None]:
        """Those that are missing. The track must be built, and `like` is a world of it."""
        self._look()
        while self.missing:
            key = self.missing[0]
            self.driven[key] = yield from best_try(self.setup_of(self.entries[key]), like)
            remember_run(key, self.driven[key])
            self._look()

    def drive_in_background(self) -> None:
        """Call it in each frame in which the table is wanted. Its rows fill in as the worker stores them."""
        if not self.is_complete and time.monotonic() - self._looked_at > _LOOK_EVERY:
            self._look()
            if not self.is_complete:
                WORKER.ask_for(tuple(self.entries), self._order)

    def _order(self) -> dict[str, Any]:
        setup, track = self.setup, self.setup.track
        return {
            "track": [str(track.path), track.document.data, track.chosen, track.reverse],
            "event": [setup.mode, setup.laps, setup.course_name],
            "entries": [(row.rival.id, row.vehicle, row.level) for row in self.entries.values()],
        }

    @classmethod
    def as_ordered(cls, order: dict[str, Any]) -> "RivalTable":
        """The worker's copy, on the built track."""
        (path, data, chosen, reverse), (mode, laps, route) = order["track"], order["event"]
        entries = [Posted(CAST[name], vehicle, level) for name, vehicle, level in order["entries"]]
        track = Plan(path, Document(path, data)).under(*chosen).build(reverse)
        return cls(solo(track, _vehicle(entries[0].vehicle), mode, laps=laps, route_name=route), entries)
