"""What every kind of controller remembers between steps. It is plain data, to be saved, sent and hashed."""

from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from panda3d.core import LVector3

from game.physics.boost import Boost
from game.physics.carrier import Carrier
from game.physics.walls import Scrape


@dataclass(slots=True)
class ChassisState:
    parked: bool = True
    """From when the last person leaves until someone sits down or code sets an input."""
    airborne: bool = False
    steep_ground: LVector3 | None = None
    """Its normal, while a car stands on a bank or a wall."""
    water_depth: float = 0.0
    ground_velocity: LVector3 = field(default_factory=LVector3)
    carrier: Carrier = field(default_factory=Carrier)
    thrust: LVector3 = field(default_factory=LVector3)
    """The drive's acceleration, in the world's axes."""
    turning: float = 0.0
    """The steering torque, as rad/s² about its own up axis."""
    scrape: Scrape = field(default_factory=Scrape)
    expected_velocity: LVector3 | None = None
    """What the next step will find, unless the body hits something."""
    last_impact: float = 0.0
    """The last impact's strength, fading. A new one must be twice as hard, so one crash is one event."""
    boost: Boost = field(default_factory=Boost)
    slipstream: float = 0.0
    """0..1, smoothed."""


StateT = TypeVar("StateT", bound=ChassisState)


class Saved(NamedTuple, Generic[StateT]):
    state: StateT
    inputs: list[float]
    occupied: list[bool]
    """For each seat."""
