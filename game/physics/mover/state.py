"""All that a `MovementDriver` remembers from one step to the next."""

from dataclasses import dataclass, field

from panda3d.core import LVector2

from game.physics.chassis import ChassisState
from game.physics.mover.axis import Axis
from game.physics.mover.leg import Leg
from game.physics.moves.carve import Carve
from game.physics.moves.leaps import Leap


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
    jumping: float = 0.0
    """Seconds for which its legs stay folded after a jump."""
    jump_held: bool = False
    """Whether the press that made the last jump goes on."""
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
