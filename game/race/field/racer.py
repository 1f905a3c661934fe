"""An entrant's running state."""

from dataclasses import dataclass, field
from typing import Any

from panda3d.core import LPoint3

from game.physics.chassis import Chassis
from game.physics.controls import RELEASED, Controls
from game.race.field.score import Score
from game.race.road.progress import Progress

Body = Chassis[Any, Any]


@dataclass(slots=True)
class Racer:
    body: int
    """What they are in: a place in the simulation's list of bodies."""
    seat: int | None
    """None on foot."""
    safe_place: tuple[LPoint3, float]
    """The last dry, level ground that they stood on, with their heading."""
    pedestrian: int | None = None
    """The index of the body that they walk in, if they may get out."""
    relay: list[int] = field(default_factory=list)
    """The vehicles that they have yet to change to."""
    changing: float = 0.0
    """Seconds left of a change of seats."""
    controls: Controls = RELEASED
    progress: Progress | None = None
    score: Score = field(default_factory=Score)
    resets: int = 0
    sunk_for: float = 0.0
    index: int = 0
    """Their place in the list of racers, and of entrants."""
    throttle_down: bool = False
    presses: list[int] = field(default_factory=list)
    """The ticks of the throttle's last two presses on the grid."""
    stuck_for: float = 0.0
    """Seconds on the roof, or pressing on without getting anywhere."""
    stuck_at: LPoint3 = field(default_factory=LPoint3)
    spare: int | None = None
    """Their second body for a vehicle, if they may call one."""
    may_ask_at: int = 0
    """The tick from which they may travel or call again."""
    again_for: float = 0.0
    """Seconds for which another reset leads to the nearest road."""
    left: int | None = None
    """The vehicle that they last got out of."""

    @property
    def finished(self) -> bool:
        return self.progress is not None and self.progress.finish_time is not None
