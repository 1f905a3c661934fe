"""All that a `MovementDriver` remembers from one step to the next."""

from dataclasses import dataclass, field

from panda3d.core import LVector2

from game.config.mover import MoverSpec
from game.physics.chassis import Chassis
from game.physics.mover.axis import Axis
from game.physics.mover.leg import Leg
from game.physics.state import ChassisState

_GRACE = 0.15  # s past an edge in which it can still leap


@dataclass(slots=True)
class Leap:
    flying: bool = False
    """From take-off until its feet find the ground."""
    well_timed: bool = False
    side: int = 0
    """In a bound, 1 to the right or -1 to the left."""
    bound_held: bool = False
    """Whether the sidestep is still held that made the last bound, or came too early for one."""
    off_ground: float = 0.0
    """Seconds since it last stood."""

    @property
    def ready(self) -> bool:
        return not self.flying and self.off_ground < _GRACE


@dataclass(slots=True)
class Carve:
    side: int = 0
    """1 in a turn to the left, -1 to the right, and 0 out of a carve."""
    swing: float = 0.0
    """Radians that the nose points to the left of the drive."""
    swing_rate: float = 0.0
    wind_up: float = 0.0
    """Radians that it must still turn before it charges at the full rate."""
    age: float = 0.0
    """Seconds since it began."""
    ran_out: bool = False
    """Whether the button is still held after a carve has run out."""


@dataclass(slots=True)
class MoverState(ChassisState):
    legs: list[Leg] = field(default_factory=list)
    forward: Axis = field(default_factory=Axis)
    sideways: Axis = field(default_factory=Axis)
    gradient: LVector2 | None = None
    """The ground's rise per metre along X and Y, smoothed. None in the air."""
    rise: float | None = None
    """How fast the ground under it comes up, in m/s, smoothed. None in the air."""
    bank: float = 0.0
    """Degrees that it leans to the left."""
    folded_for: float = 0.0
    """Seconds for which its legs stay folded after a jump."""
    jump_held: bool = False
    """Whether the button that made the last jump is still held."""
    carried: bool = False
    """Whether it stands on a platform."""
    effort: float = 0.0
    """How hard the drive works, 0..1, smoothed, for its sound."""
    leap: Leap = field(default_factory=Leap)
    carve: Carve = field(default_factory=Carve)
    stumbling: float = 0.0
    """Seconds until it has recovered."""
    surge: float = 0.0
    """M/s that a boost or a slipstream adds to its top speed."""


Mover = Chassis[MoverSpec, MoverState]
"""A `MovementDriver` as its moves see it."""
