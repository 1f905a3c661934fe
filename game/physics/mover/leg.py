"""One leg of a `MovementDriver`: a ray straight down, and a PID that holds the body up."""

from dataclasses import dataclass, field

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import BitMask32, LMatrix4, LPoint3, LVector3

from game.config.tracks.surfaces import SurfaceName
from game.config.vehicles.vehicle import PidSpec
from game.physics.ground import GRAVITY, UP, cast_ray, is_movable, surface_of
from game.physics.pid import Pid
from game.physics.reading import Support


@dataclass(slots=True)
class LegHit:
    """What one leg's ray found. Without ground, `normal` is None and `point` is the ray's end."""

    start: LPoint3
    point: LPoint3
    normal: LVector3 | None = None
    surface: SurfaceName = "tarmac"
    movable: BulletRigidBodyNode | None = None


@dataclass(slots=True)
class Leg:
    position: tuple[float, float, float]
    """Where its ray starts: right, forward and up from the centre of mass."""
    enabled: bool = True
    pid: Pid = field(default_factory=Pid)
    grounded: bool = False
    start: LPoint3 = field(default_factory=LPoint3)
    point: LPoint3 = field(default_factory=LPoint3)
    """Where its ray ended."""
    normal: LVector3 = field(default_factory=lambda: LVector3(UP))
    surface: SurfaceName = "tarmac"
    rise: float | None = None
    """How far the ground under it has come up since the last step, if it had ground then too."""
    extension: float = 0.0
    """Metres longer than it should be."""
    push: float = 0.0
    """What it would accelerate the body by, in m/s², if every leg pushed alike."""

    def reach_for(self, found: LegHit) -> None:
        self.rise = found.point.z - self.point.z if self.grounded and found.normal is not None else None
        self.start, self.point = found.start, found.point
        if found.normal is not None:
            self.normal, self.surface = found.normal, found.surface

    def hold(self, gains: PidSpec, length: float, lengthening: float, dt: float) -> float:
        """The upward acceleration that keeps it `length` long. A leg can push, but never pull."""
        actual, integral = self.start.z - self.point.z, self.pid.i
        self.grounded, self.extension = True, actual - length
        push = self.pid.update(gains, length, actual, dt, feed=GRAVITY, rate=lengthening)
        if push < 0:
            self.pid.i = integral
        self.push = max(push, 0.0)
        return self.push

    def dangle(self, reach: float, dt: float) -> None:
        """For a step in which it carries nothing."""
        self.pid.rest(keep=max(1 - 2 * dt, 0.0))
        self.grounded, self.extension, self.push = False, reach, 0.0

    def support(self, into_body: LMatrix4) -> Support:
        foot, load = into_body.xform_point(self.point), self.push / GRAVITY
        return Support(
            self.grounded,
            self.extension,
            (foot.x, foot.y, foot.z),
            self.normal,
            self.surface,
            load,
            self.enabled,
        )


def cast_leg(
    leg: Leg, world: BulletWorld, start: LPoint3, length: float, mask: BitMask32, floor: float | None
) -> LegHit:
    """The ground under `start`, or the water at the height `floor` if that comes first."""
    end = LPoint3(start.x, start.y, start.z - length)
    hit = cast_ray(world, start, end, mask) if leg.enabled else None
    if hit and (floor is None or hit.point.z > floor):
        movable = hit.node if is_movable(hit.node) else None
        return LegHit(start, hit.point, hit.normal, surface_of(hit.node).name, movable)
    if leg.enabled and floor is not None and floor > end.z:
        return LegHit(start, LPoint3(start.x, start.y, floor), LVector3(UP), "water")
    return LegHit(start, end)
