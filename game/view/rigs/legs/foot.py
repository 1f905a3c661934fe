"""One foot of a gait, and the piece of ground that it stands on or aims at."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from panda3d.core import LPoint3, LVector3

from game.config.mover import LegSpec
from game.physics.reading import Hit, Pose
from game.view.smoothing import smooth


class Phase(Enum):
    PLANTED = auto()
    SWINGING = auto()
    LANDING = auto()
    """On its way down after hanging."""
    HANGING = auto()
    """In the air, over a drop, or switched off."""


class FootTarget:
    """A spot on the ground, in world axes. On a movable prop it rides along."""

    __slots__ = ("_on_prop", "carrier", "facing", "normal", "point", "surface")

    def __init__(self, hit: Hit, facing: LVector3, props: Sequence[Pose]) -> None:
        self.point, self.normal, self.facing = LPoint3(hit.point), LVector3(hit.normal), facing
        self.surface = hit.surface
        self.carrier = hit.carrier if hit.carrier is not None and hit.carrier < len(props) else None
        if self.carrier is not None:
            pose = props[self.carrier]
            into_prop = pose.rotation.conjugate().xform
            self._on_prop = into_prop(self.point - pose.position), into_prop(self.normal), into_prop(facing)

    def ride(self, props: Sequence[Pose]) -> None:
        if self.carrier is not None and self.carrier < len(props):
            pose = props[self.carrier]
            offset, self.normal, self.facing = (LVector3(pose.rotation.xform(part)) for part in self._on_prop)
            self.point = pose.position + offset


class Foot:
    """`point` (the sole), `normal` and `facing` are in world axes; `home` and `hip` in the body's."""

    def __init__(self, leg: LegSpec, group: int, ride_height: float) -> None:
        x, y, z = leg.position
        self.group = group
        self.home = LPoint3(x, y, -ride_height)
        self.hip = LPoint3(*leg.hip) if leg.hip else LPoint3(x / 2, y / 2, z)
        self.enabled = leg.enabled
        self.phase = Phase.HANGING
        self.point, self.normal, self.facing = LPoint3(), LVector3.up(), LVector3.forward()
        self.hold: FootTarget | None = None
        """The ground that it stands on, or is swinging toward."""
        self.aim = LPoint3()
        """Where the search for `hold` began."""
        self.progress = 0.0
        """How much of its swing is done, 0..1."""
        self.arc = 0.0
        self.hanging_at = LPoint3(self.home)
        """In the body's axes."""
        self._under_arc = LPoint3()

    def plant(self, hold: FootTarget) -> None:
        self.phase, self.hold = Phase.PLANTED, hold
        self.point, self.normal, self.facing = hold.point, hold.normal, hold.facing

    def lift(self, phase: Phase, arc: float) -> None:
        self.phase, self.progress, self.arc = phase, 0.0, arc
        self._under_arc = LPoint3(self.point)

    def swing(self, hold: FootTarget, progress: float, drift: LVector3) -> None:
        """Moves part of the remaining way to `hold`, so the path stays smooth if the foothold moves."""
        done, eased = smooth(self.progress), smooth(progress)
        share = (eased - done) / max(1 - done, 1e-6)
        self.progress = progress
        self._under_arc += drift
        self._under_arc += (hold.point - self._under_arc) * share
        self.point = LPoint3(self._under_arc)
        self.point.z += self.arc * math.sin(math.pi * progress)
        self.normal = self.normal + (hold.normal - self.normal) * share
        self.facing = self.facing + (hold.facing - self.facing) * share
