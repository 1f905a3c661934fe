"""Everything that decides how a run begins."""

from dataclasses import dataclass
from typing import Literal

from game.config.blueprint import Blueprint
from game.files.errors import InputError
from game.track.model import Route, Track

Mode = Literal["free", "trial", "drift", "race", "relay"]
Level = Literal["easy", "medium", "hard"]
MODES: tuple[Mode, ...] = ("free", "trial", "drift", "race", "relay")
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
MAX_OPPONENTS = 7
MAX_LAPS = 99


def usual_laps(mode: Mode, kind: str) -> int:
    return 2 if mode == "race" and kind != "walker" else 1


def usual_opponents(mode: Mode) -> int:
    return MAX_OPPONENTS if mode in ("race", "relay") else 0


def modes_of(routes: set[str]) -> list[Mode]:
    """The modes that a track with these routes offers."""
    needs = {"free": None, "relay": "relay"}
    return [mode for mode in MODES if needs.get(mode, "main") in (None, *routes)]


@dataclass(frozen=True)
class Setup:
    track: Track
    vehicle: Blueprint
    mode: Mode = "free"
    laps: int = 1
    opponents: int = 0
    seed: int = 0
    level: Level = "medium"
    speed: float = 0.0
    height: float = 0.0
    route_name: str | None = None
    """Unset, walkers take a track's rough course and everything else its main road."""
    others: tuple[Blueprint, ...] = ()
    """Stand in for the installed vehicles of the same ids, as a replay's must."""

    def __post_init__(self) -> None:
        offered = modes_of(set(self.track.routes))
        if self.mode not in offered:
            raise InputError("--mode", f"{self.track.id} has no {self.mode}. It has: {', '.join(offered)}.")
        if self.mode in ("drift", "relay") and self.vehicle.spec.kind != "car":
            raise InputError("--mode", f"{self.mode} starts in a car, which {self.vehicle.id} is not.")
        if self.route_name and self.route_name not in self.track.routes:
            raise InputError("--route", f"{self.track.id} has no {self.route_name} route.")
        if self.opponents and self.route is None:
            raise InputError("--opponents", f"{self.track.id} has no road to race on.")

    @property
    def course_name(self) -> str:
        if self.mode == "relay":
            return "relay"
        on_legs = self.vehicle.spec.kind == "walker" and self.mode != "free"
        return self.route_name or ("rough" if on_legs and "rough" in self.track.routes else "main")

    @property
    def route(self) -> Route | None:
        return self.track.routes.get(self.course_name)
