"""How a run stands, as plain values. Records and medals take this, and screens only show it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Standing:
    name: str
    is_player: bool
    vehicle: str
    """The id of the one that they started in."""
    vehicle_name: str
    place: int
    finished: bool
    time: float | None
    """Seconds from the start signal to the finish."""
    lap_times: tuple[float, ...]
    splits: tuple[float, ...]
    score: int
    resets: int
    barred: bool = False
    """Over a network, for moving faster than its tunables allow. It then has no result."""


@dataclass(frozen=True)
class Result:
    track: str
    mode: str
    racers: tuple[Standing, ...]
    """In the order of the entrants."""

    @property
    def by_place(self) -> list[Standing]:
        return sorted(self.racers, key=lambda standing: standing.place)
