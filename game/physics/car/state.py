"""All that a car remembers from one step to the next."""

from dataclasses import dataclass, field

from game.physics.car.drift import Drift
from game.physics.car.drivetrain import DrivetrainState
from game.physics.car.suspension import WheelState
from game.physics.pid import Pid
from game.physics.state import ChassisState


@dataclass(slots=True)
class CarState(ChassisState):
    drivetrain: DrivetrainState = field(default_factory=DrivetrainState)
    drift: Drift = field(default_factory=Drift)
    omega: Pid = field(default_factory=Pid)
    """Holds the yaw rate."""
    steering: Pid = field(default_factory=Pid)
    """Holds the sideways speed at zero, in grip."""
    angle: Pid = field(default_factory=Pid)
    """Holds the drift angle."""
    wheels: list[WheelState] = field(default_factory=lambda: [WheelState() for _ in range(4)])
    load: float = 1.0
    """On steep ground, the g with which the springs push, smoothed."""
    brake: float = 0.0
    """The foot brake, 0..1."""
    skid: float = 0.0
    """How hard the tyres slide or spin, 0..1."""
