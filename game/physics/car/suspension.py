"""A car's four raycast springs."""

import math
from dataclasses import dataclass
from typing import Any

from panda3d.bullet import BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.config.car import CarSpec
from game.config.surfaces import SURFACES, SurfaceName
from game.physics.ground import GRAVITY, SEES_GROUND, is_movable, push_back, surface_of
from game.physics.reading import Support, support_of

_STEEPEST_GROUND = 0.5  # the cosine between the ground's normal and the car's up
_BUMP_STOP = 0.1
_HARDEST = 260.0
_RECHECK_EVERY = 16  # runs
_CALM = 1.0  # m/s of spring travel
_SOFT = 0.25  # a stiffer spring would ring if its force were a tick old


@dataclass(slots=True)
class Wheel:
    normal: LVector3 | None = None
    """Of the plane that its ray last found; None in the air."""
    level: float = 0.0
    """That plane's distance from the origin."""
    surface: SurfaceName = "tarmac"
    moving: bool = False
    extension: float = 0.0
    push: float = GRAVITY


@dataclass(slots=True)
class Contact:
    """What the wheels found, taken together."""

    wheels: int
    normal: LVector3
    grip: float
    drag: float
    carrier: Any
    force: LVector3
    torque: LVector3
    steady: bool
    """On smooth, fixed ground the springs change so slowly that this force may be held."""


class Suspension:
    def __init__(self, spec: CarSpec) -> None:
        self._corners = [
            (side * spec.track_width / 2, end * spec.wheelbase / 2) for end in (1, -1) for side in (-1, 1)
        ]
        mounts = [LVector3(x, y, 0) for x, y in self._corners]
        rate = math.tau * spec.suspension.frequency
        self._stiffness, self._damping = rate * rate, 2 * spec.suspension.damping * rate
        self._grounds: dict[SurfaceName, tuple[float, float]] = {
            ground.name: (
                ground.grip + (1 - ground.grip) * spec.loose_grip * ground.loose,
                ground.drag * (1 - spec.loose_grip * ground.loose),
            )
            for ground in SURFACES.values()
        }
        self._sizes = spec.ride_height, spec.ride_height + spec.suspension.droop, spec.mass / 4
        turns = ((True, True, False, False), (False, False, True, True))
        self._turns = [list(zip(mounts, turn, strict=True)) for turn in turns]
        # The body that a ray last met is looked at again only now and then, in case its tag has changed.
        self._underfoot: Any = None
        self._nature: tuple[SurfaceName, bool] = "tarmac", False

    def carry(
        self,
        world: BulletWorld,
        frame: LMatrix4,
        wheels: list[Wheel],
        velocity: LVector3,
        spin: LVector3,
        turn: int,
        dt: float,
    ) -> Contact:
        """Sums the springs' forces. `velocity` is relative to the ground.

        Rays are the dearest part of a tick, so on fixed ground the axles take turns to cast. In between,
        a wheel rolls on the plane that it last found.
        """
        (ride_height, length, share), stiffness = self._sizes, self._stiffness
        centre: Any = frame.get_row3(3)
        up = frame.get_row3(2)
        # A damper that is stronger than this overshoots within one tick.
        damping = self._damping if self._damping * dt < 0.7 else 0.7 / dt
        count, grip, drag, normals, carrier = 0, 0.0, 0.0, LVector3(), None
        force, torque = LVector3(), LVector3()
        steady = (damping + stiffness * dt) * dt < _SOFT
        node: Any
        if not turn % _RECHECK_EVERY:
            self._underfoot = None
        for wheel, (mount, its_turn) in zip(wheels, self._turns[turn % 2]):  # noqa: B905
            arm: Any = frame.xform_vec(mount)
            normal: Any = wheel.normal
            start, reach = centre + arm, -1.0
            if not (its_turn or normal is None or wheel.moving):
                facing = normal.dot(up)
                reach = (normal.dot(start) - wheel.level) / facing if facing > _STEEPEST_GROUND else -1.0
            if not 0 < reach < length:
                hit = world.ray_test_closest(start, start - up * length, SEES_GROUND)
                if not hit.has_hit() or (normal := hit.hit_normal).dot(up) < _STEEPEST_GROUND:
                    wheel.normal, wheel.extension, wheel.push = None, length - ride_height, 0.0
                    steady = False
                    continue
                node, point, reach = hit.node, hit.hit_pos, hit.hit_fraction * length
                wheel.normal, wheel.level = normal, normal.dot(point)
                if node != self._underfoot:
                    self._underfoot, self._nature = node, (surface_of(node).name, is_movable(node))
                wheel.surface, wheel.moving = self._nature
            squeeze = ride_height - reach
            wheel.extension = -squeeze
            if squeeze > _BUMP_STOP:
                squeeze += 5 * (squeeze - _BUMP_STOP)
                steady = False
            lever = arm.cross(normal)
            rising = normal.dot(velocity) + spin.dot(lever)
            push = GRAVITY * normal[2] + stiffness * squeeze - damping * rising
            wheel.push = push = 0.0 if push < 0 else push if push < _HARDEST else _HARDEST
            push *= share
            spring: Any = normal * push
            force += spring
            lever *= push
            torque += lever
            if wheel.moving:
                carrier, steady = node, False
                push_back(node, LPoint3(point), spring)
            elif not -_CALM < rising < _CALM:
                steady = False
            its_grip, its_drag = self._grounds[wheel.surface]
            count += 1
            grip += its_grip
            drag += its_drag
            normals += normal
        normals.normalize()
        return Contact(
            count, normals, grip / (count or 1), drag / (count or 1), carrier, force, torque, steady
        )

    def supports(self, wheels: list[Wheel], frame: LMatrix4, wet: bool) -> tuple[Support, ...]:
        ride_height, found = self._sizes[0], []
        for wheel, (x, y) in zip(wheels, self._corners):  # noqa: B905
            normal, extension, grounded = wheel.normal, wheel.extension, True
            if normal is None:
                normal, grounded = LVector3(frame.get_row3(2)), False
            place, surface = (x, y, -ride_height - extension), "water" if wet else wheel.surface
            found.append(
                support_of((grounded, extension, place, normal, surface, wheel.push / GRAVITY, True))
            )
        return tuple(found)
