"""A way to race, and the pieces along it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.config.tracks.pieces import PieceKind
from game.config.tracks.surfaces import SurfaceName
from game.track.geometry import Floats, Place
from game.track.hazards import Timetable

Kind = Literal["car", "walker", "hover"]
PartKind = Literal[
    "deck",
    "gap",
    "stone",
    "pool",
    "rubble",
    "hurdle",
    "sweeper",
    "gate",
    "boom",
    "wave",
    "sandbank",
    "ramp",
    "ring",
    "bowl",
    "wall",
    "jump",
    "slope",
    "void",
    "catwalk",
    "pad",
    "puddle",
    "dip",
    "stream",
    "signals",
    "rails",
    "vent",
    "pillar",
]


@dataclass(frozen=True)
class Part:
    """A rectangle of a course's piece."""

    kind: PartKind
    start: float
    """Along the route, like `end`: in samples on a `Route`, and in metres from the line on a `Course`."""
    end: float
    low: float
    """Metres to the left of the way's middle, like `high`."""
    high: float
    heights: tuple[float, float]
    """Of its top above the way, at its start and its end. A gap has that of the decks beside it."""
    period: float = 10.0
    travel: float = 0.0
    """A gate slides this far to the left and back in each `period`."""
    spin: float = 0.0
    """A sweeper's turn in degrees a second. It starts across the way."""
    side: int = 0
    """Of a bowl's or a wall's rim, of a pad on a wall, or of a catwalk: 1 is left."""
    timetable: Timetable | None = None
    """Of a train or a vent."""

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


@dataclass(frozen=True)
class Piece:
    kind: PieceKind
    parts: tuple[Part, ...]
    """By their starts."""

    @classmethod
    def of(cls, kind: PieceKind, parts: Iterable[Part]) -> "Piece":
        return cls(kind, tuple(sorted(parts, key=lambda part: part.start)))

    @property
    def start(self) -> float:
        return self.parts[0].start

    @property
    def end(self) -> float:
        return max(part.end for part in self.parts)

    def part(self, kind: PartKind) -> Part | None:
        """The first of that kind."""
        return next((part for part in self.parts if part.kind == kind), None)


@dataclass(frozen=True, eq=False)
class Route:
    """A way to race, sampled about every 2 m in the direction of travel. A loop starts at its start line."""

    points: Floats
    """(n, 3), on the ground or the water, in the middle of the way."""
    half_widths: Floats
    """Clear, drivable room on either side."""
    surfaces: tuple[SurfaceName, ...]
    kinds: tuple[Kind, ...]
    """The vehicle that each point is meant for; on a relay it changes at the hand-overs."""
    closed: bool
    start: int = 0
    """The point on the start line. An open route has room for the grid before it."""
    finish: int = 0
    """The point on the finish line. An open route has a run-off after it."""
    checkpoints: tuple[int, ...] = ()
    grid: tuple[Place, ...] = ()
    """Eight places behind the start line, pole first."""
    pieces: tuple[Piece, ...] = ()
    spans: tuple[str, ...] = ()
    """What each point lies on or in, such as a bridge or a deck."""

    @property
    def length(self) -> float:
        """Metres of one lap, or from the start to the finish of an open route."""
        points = self.points
        path = np.vstack([points, points[:1]]) if self.closed else points[self.start : self.finish + 1]
        return float(np.linalg.norm(np.diff(path, axis=0), axis=1).sum())
