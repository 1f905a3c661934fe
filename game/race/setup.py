"""Everything that decides how a run begins, as plain data. A simulation needs nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import KINDS
from game.files.errors import InputError
from game.race.entrants import Entrant, Level
from game.race.lineup import VehicleLoader, pick_cruisers, pick_rivals, rival_vehicles
from game.race.modes import MODES, Mode, modes_of
from game.track.model import Place, Route, Track

MAX_OPPONENTS = 7
MAX_LAPS = 99
MAX_RIVAL_INTERVAL = 4


class Resumed(NamedTuple):
    vehicle: Place
    on_foot: Place | None = None
    """Where they stand, if they had got out."""


class SetupError(InputError):
    """The choices do not go together. `choice` names the one to change."""

    def __init__(self, choice: str, cause: str) -> None:
        super().__init__(choice, cause)
        self.choice = choice


@dataclass(frozen=True)
class Setup:
    """Make one with `of`, and a changed one with `revised`. They fill in what nobody chose."""

    track: Track
    entrants: tuple[Entrant, ...]
    """Everyone, the picked rivals last. A racer's index is a place in this list."""
    mode: str = "free"
    laps: int = 1
    seed: int = 0
    level: Level = "medium"
    speed: float = 0.0
    height: float = 0.0
    route_name: str | None = None
    """Unset, each kind of vehicle takes its own route where the track has one, and else the main road."""
    rival_interval: int = 1
    """Ticks between two steps of a rival's controller. Above 1 it is cheaper, and less exact."""
    contact: bool = True
    """Without, the players pass through all others."""
    day_start: float = 0.0
    """Seconds on the clock of the track's passing day."""
    spares: Mapping[str, Blueprint] = field(default_factory=dict)
    """By id, the bodies that the mode lets entrants change to."""
    parked: Mapping[str, Blueprint] = field(default_factory=dict)
    """By the track's names for them, the vehicles that wait in free roam."""
    garage: tuple[Blueprint, ...] = ()
    """What the players may call, in free roam on a track that has places."""
    resumed: Resumed | None = None
    """Where the owner starts such a roam."""

    @classmethod
    def of(
        cls,
        track: Track,
        entrants: Sequence[Entrant],
        mode: str = "free",
        *,
        opponents: int = 0,
        loaded: Iterable[Blueprint] = (),
        rivals_in: Sequence[str] = (),
        **options: Any,
    ) -> "Setup":
        """For any mix of players and rivals, in any order. `options` are further fields.

        `opponents` more rivals are picked by the seed, to drive at the level. So are their vehicles, unless
        `rivals_in` names them. The vehicles in `loaded` are used in place of the installed ones of the same
        ids, as a replay's must be.
        """
        chosen, loader = cls(track, tuple(entrants), mode, **options), VehicleLoader(loaded)
        chosen._check(opponents)
        ids = rivals_in or rival_vehicles(chosen.vehicle, chosen.seed, chosen.mode_class.racers is not None)
        rivals = pick_rivals(ids, opponents, chosen.level, chosen.seed, loader.shipped)
        full = replace(chosen, entrants=(*entrants, *rivals))
        if not (full.mode_class.timed or full.rivals):
            cruisers = pick_cruisers(track, chosen.level, chosen.seed, loader.shipped)
            full = replace(full, entrants=(*full.entrants, *cruisers))
        names = [name for each in full.entrants for name in full.mode_class.spares(each)]
        parked = {} if full.starts_on_grid else loader.parked_on(track, chosen.parked)
        return replace(full, spares={name: loader.shipped(name) for name in names}, parked=parked)

    def _check(self, opponents: int) -> None:
        track, offered = self.track, modes_of(self.track)
        if self.mode not in offered:
            raise SetupError("mode", f"{track.id} has no {self.mode}. It has: {', '.join(offered)}.")
        kinds, racers, count = self.mode_class.kinds, self.mode_class.racers, len(self.entrants) + opponents
        for vehicle in (entrant.vehicle for entrant in self.entrants):
            if vehicle.spec.kind not in kinds:
                wanted = " or ".join(KINDS[kind].name for kind in kinds)
                raise SetupError("mode", f"{self.mode} starts in a {wanted}, which {vehicle.id} is not.")
        if self.route_name and self.route_name not in track.routes:
            raise SetupError("route", f"{track.id} has no {self.route_name} route.")
        if not self.players:
            raise SetupError("entrants", "at least one should be a player.")
        if racers not in (None, count):
            raise SetupError("opponents", f"a {self.mode} is for {racers}, and not {count}.")
        if self.route is None and count > len(self.players):
            raise SetupError("opponents", f"{track.id} has no road to race on.")

    def revised(self, **changes: Any) -> "Setup":
        """With other arguments to `of`. The rivals are picked again, and no vehicle is loaded twice."""
        picked = (each.vehicle for each in self.entrants if each.picked)
        loaded = *picked, *self.spares.values(), *changes.pop("loaded", ())
        arguments: dict[str, Any] = {"entrants": self.chosen, "opponents": self.opponents, "loaded": loaded}
        return Setup.of(**vars(self) | arguments | changes)

    def with_vehicles(self, vehicles: Mapping[int, Blueprint], **changes: Any) -> "Setup":
        """The same run, with these entrants in other vehicles."""
        entrants = [
            replace(each, vehicle=vehicles.get(at, each.vehicle)) for at, each in enumerate(self.chosen)
        ]
        return self.revised(entrants=entrants, **changes)

    @property
    def mode_class(self) -> type[Mode]:
        return MODES[self.mode]

    @property
    def chosen(self) -> list[Entrant]:
        """The entrants that were named, and not picked by the seed."""
        return [entrant for entrant in self.entrants if not entrant.picked]

    @property
    def opponents(self) -> int:
        """How many were picked to take part."""
        return sum(entrant.picked and not entrant.cruises for entrant in self.entrants)

    @property
    def players(self) -> list[int]:
        """The indices of the entrants that are not rivals."""
        return [index for index, entrant in enumerate(self.entrants) if entrant.is_player]

    @property
    def bots(self) -> list[int]:
        """Those of the rivals that the AI does not drive."""
        return [index for index, entrant in enumerate(self.entrants) if entrant.driver == "bot"]

    @property
    def rivals(self) -> list[int]:
        return [
            index for index, entrant in enumerate(self.entrants) if not (entrant.is_player or entrant.cruises)
        ]

    @property
    def owner(self) -> int:
        """The first player. The records, the telemetry and the replay's name are theirs."""
        return next(index for index, entrant in enumerate(self.entrants) if entrant.is_player)

    @property
    def vehicle(self) -> Blueprint:
        """The owner's. It decides the kind of the picked rivals, and the usual route."""
        return self.entrants[self.owner].vehicle

    @property
    def is_open_roam(self) -> bool:
        """Whether players may travel and call vehicles."""
        return bool(self.track.places) and not self.mode_class.timed

    @property
    def starts_on_grid(self) -> bool:
        return self.route is not None and (self.mode_class.timed or bool(self.rivals))

    @property
    def usual_course_name(self) -> str:
        return self.mode_class.route_for(self.vehicle.spec.traits, self.track.routes, None)

    @property
    def course_name(self) -> str:
        return self.mode_class.route_for(self.vehicle.spec.traits, self.track.routes, self.route_name)

    @property
    def route(self) -> Route | None:
        return self.mode_class.route(self.track, self.course_name)


def solo(track: Track, vehicle: Blueprint, mode: str = "free", **options: Any) -> Setup:
    """`Setup.of` for one player."""
    return Setup.of(track, [Entrant("Player", vehicle)], mode, **options)
