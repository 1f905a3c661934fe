"""Everything that decides how a run begins. Once there is a `Setup`, no file need be read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.kinds import KINDS
from game.files.errors import InputError
from game.race import modes
from game.race.entrants import Entrant, Level, PaintChoice, pick_rivals
from game.track.model import Place, Route, Track

MAX_OPPONENTS = 7
MAX_LAPS = 99
MAX_RIVAL_INTERVAL = 4


def usual_laps(mode: str, kind: str) -> int:
    return modes.MODES[mode].usual_laps(KINDS[kind])


def usual_opponents(mode: str) -> int:
    """A full field, in a mode that has rivals."""
    kind = modes.MODES[mode]
    return (kind.racers - 1 if kind.racers else MAX_OPPONENTS) if kind.has_rivals else 0


@dataclass(frozen=True)
class Setup:
    track: Track
    vehicle: Blueprint
    """The player's. It also decides the kind of the rivals, and the usual route."""
    mode: str = "free"
    laps: int = 1
    opponents: int = 0
    """How many rivals are picked by `seed`, to drive at `level`."""
    seed: int = 0
    level: Level = "medium"
    speed: float = 0.0
    height: float = 0.0
    route_name: str | None = None
    """Unset, each kind of vehicle takes its own route where the track has one, and else the main road."""
    others: tuple[Blueprint, ...] = ()
    """Stand in for the installed vehicles of the same ids, as a replay's must."""
    paint: PaintChoice = "stock"
    entrants: tuple[Entrant, ...] = ()
    """Takes the place of the one player in `vehicle` and `paint`. See `Setup.of`."""
    rival_interval: int = 1
    """Ticks between two steps of a rival's controller. Above 1 it is cheaper, and less exact."""

    lineup: tuple[Entrant, ...] = field(init=False, repr=False, compare=False)
    """Everyone, the picked rivals last. A racer's index is a place in this list."""
    spares: tuple[tuple[Blueprint, ...], ...] = field(init=False, repr=False, compare=False)
    """For each entrant, the bodies that they may change to."""
    parked: tuple[tuple[Blueprint, Place], ...] = field(init=False, repr=False, compare=False)

    @classmethod
    def of(cls, track: Track, entrants: Sequence[Entrant], mode: str = "free", **options: Any) -> "Setup":
        """For any mix of players and rivals, in any order."""
        first = min(entrants, key=lambda entrant: not entrant.is_player)
        return cls(track, first.vehicle, mode, entrants=tuple(entrants), **options)

    def __post_init__(self) -> None:
        entrants = self.entrants or (Entrant("Player", self.vehicle, self.paint),)
        self._check(entrants)
        # So that replacing `vehicle` changes the first player's, as it does without `entrants`.
        first = next(each for each in entrants if each.is_player)
        entrants = tuple(replace(each, vehicle=self.vehicle) if each is first else each for each in entrants)
        shipped = self._loader(load_shipped)
        same = self.mode_class.racers is not None
        lineup = (*entrants, *pick_rivals(self.vehicle, self.opponents, self.level, self.seed, shipped, same))
        spares = tuple(tuple(map(shipped, self.mode_class.spares(entrant))) for entrant in lineup)
        object.__setattr__(self, "lineup", lineup)
        object.__setattr__(self, "spares", spares)
        # A track of the player's own may park their own vehicles.
        installed = self._loader(lambda name: load_vehicle(name, origin=f"track {self.track.id}"))
        waiting = () if self.starts_on_grid else self.track.parked
        object.__setattr__(self, "parked", tuple((installed(name), place) for name, place in waiting))

    def _check(self, entrants: Sequence[Entrant]) -> None:
        offered = modes.modes_of(set(self.track.routes))
        if self.mode not in offered:
            raise InputError("--mode", f"{self.track.id} has no {self.mode}. It has: {', '.join(offered)}.")
        kinds = self.mode_class.kinds
        for vehicle in (entrant.vehicle for entrant in entrants):
            if vehicle.spec.kind not in kinds:
                wanted = " or ".join(KINDS[kind].name for kind in kinds)
                raise InputError("--mode", f"{self.mode} starts in a {wanted}, which {vehicle.id} is not.")
        if self.route_name and self.route_name not in self.track.routes:
            raise InputError("--route", f"{self.track.id} has no {self.route_name} route.")
        if not any(entrant.is_player for entrant in entrants):
            raise InputError("entrants", "at least one should be a player.")
        if self.mode_class.racers not in (None, len(entrants) + self.opponents):
            count = len(entrants) + self.opponents
            raise InputError(
                "--opponents", f"a {self.mode} is for {self.mode_class.racers}, and not {count}."
            )
        if self.route is None and (self.opponents or not all(entrant.is_player for entrant in entrants)):
            raise InputError("--opponents", f"{self.track.id} has no road to race on.")

    def _loader(self, load: Callable[[str], Blueprint]) -> Callable[[str], Blueprint]:
        given = {blueprint.id: blueprint for blueprint in self.others}
        return cache(lambda name: given.get(name) or load(name))

    def with_vehicles(self, vehicles: Mapping[int, Blueprint], **changes: Any) -> "Setup":
        """The same run, with these players in other vehicles."""
        entrants = tuple(
            replace(entrant, vehicle=vehicles.get(index, entrant.vehicle))
            for index, entrant in enumerate(self.entrants)
        )
        vehicle = vehicles.get(self.players[0], self.vehicle)
        return replace(self, vehicle=vehicle, entrants=entrants, **changes)

    def with_bots(self, names: Sequence[str], vehicle: Blueprint) -> "Setup":
        """The same run with these as rivals. In a full field, the AI gives up its places."""
        player, *chosen = self.entrants or (Entrant("Player", self.vehicle, self.paint),)
        places = (self.mode_class.racers or MAX_OPPONENTS + 1) - 1
        if len(names) > places:
            raise InputError("--rival", f"is given {len(names)} times, but there is room for {places}.")
        if self.route is None:
            raise InputError("--rival", f"{self.track.id} has no road to race on.")
        room, bots = places - len(names), (Entrant(name, vehicle, driver="bot") for name in names)
        return replace(self, entrants=(player, *chosen[:room], *bots), opponents=min(self.opponents, room))

    @property
    def mode_class(self) -> type[modes.Mode]:
        return modes.MODES[self.mode]

    @property
    def players(self) -> list[int]:
        """The indices of the entrants that are not rivals."""
        return [index for index, entrant in enumerate(self.lineup) if entrant.is_player]

    @property
    def rivals(self) -> list[int]:
        return [index for index, entrant in enumerate(self.lineup) if not entrant.is_player]

    @property
    def bots(self) -> list[int]:
        """Those of the rivals that the AI does not drive."""
        return [index for index, entrant in enumerate(self.lineup) if entrant.driver == "bot"]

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
        return self.track.routes.get(self.course_name)
