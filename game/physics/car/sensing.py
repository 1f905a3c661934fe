"""What a car knows at the start of a step: what its driver asks, what it stands on, and how it moves."""

import math
from dataclasses import dataclass

from panda3d.bullet import BulletRigidBodyNode, BulletWorld
from panda3d.core import LVector3

from game.config.car import CarSpec
from game.config.tracks.surfaces import WATER, Surface, SurfaceName
from game.config.tracks.weather import Weather, surfaces_in
from game.physics.body import BodyFrame
from game.physics.carrier import Carrier, GroundMotion, can_carry, ground_motion
from game.physics.ground import SEES_GROUND, cast_ray, is_movable, surface_of, water_level
from game.physics.scalars import lerp

_STEEPEST_GROUND = 0.5  # the cosine between the ground's normal and the car's up
_AWASH = 0.4  # m of water that have their full effect on grip and drag


@dataclass(slots=True)
class CarInputs:
    pedal: float
    """-1..1: positive is the throttle, and negative the brake or reverse."""
    left: float
    """The steering, -1..1. Like every angle in the car's code, it is positive to the left."""
    handbrake: float
    shift: int
    extra_push: float
    """M/s² from a boost or a slipstream. It follows the throttle, so a lift tames it."""


@dataclass(slots=True)
class Touch:
    """Where one wheel meets the ground."""

    arm: LVector3
    """From the centre of mass to the top of its spring."""
    length: float
    """Metres from there down to the ground."""
    normal: LVector3
    surface: SurfaceName
    movable: BulletRigidBodyNode | None
    """The body that it stands on, if that can move."""


@dataclass(slots=True)
class Contact:
    """What the four wheels found. The normal, the grip and the drag are means over those that touch."""

    touches: list[Touch | None]
    """Front left, front right, rear left, rear right."""
    wheels: int
    """How many touch."""
    normal: LVector3
    grip: float
    drag: float
    water_depth: float
    ground: GroundMotion


@dataclass(slots=True)
class CarTravel:
    """How the car moves over its ground, in that ground's plane."""

    nose: LVector3
    right: LVector3
    ahead: float
    """M/s along `nose`."""
    aside: float
    """M/s along `right`."""
    speed: float
    slip: float
    """Radians from the travel to the nose."""
    yaw_rate: float
    gravity: LVector3
    """As the controllers feel it: with a payload it pulls harder than they expect."""
    velocity: LVector3
    """Relative to the ground, in the world's axes. In the air, only this and `spin` mean anything."""
    spin: LVector3

    def direction(self) -> LVector3:
        return (self.nose * self.ahead + self.right * self.aside) / self.speed


def wetness(water_depth: float) -> float:
    """0..1: how much of water's effect on grip and drag acts at this depth."""
    return min(water_depth / _AWASH, 1.0)


class GroundSensor:
    """Casts a ray down from each wheel, and one for water."""

    def __init__(self, spec: CarSpec, weather: Weather = "clear", share: float = 1.0) -> None:
        self._half_track, self._half_wheelbase = spec.track_width / 2, spec.wheelbase / 2
        self._ride_height, self._mass = spec.ride_height, spec.mass
        self._length = spec.ride_height + spec.suspension.droop
        self._surfaces = {
            name: _under_tyres(each, spec.loose_grip) for name, each in surfaces_in(weather, share).items()
        }

    def feel(self, world: BulletWorld, frame: BodyFrame, last_carrier: Carrier, dt: float) -> Contact:
        down = frame.up * -self._length
        side, front = frame.right * self._half_track, frame.nose * self._half_wheelbase
        arms = front - side, front + side, -front - side, side - front
        touches = [self._touch(world, frame, arm, down) for arm in arms]
        wheels, normal, grip, drag, carrier = 0, LVector3(), 0.0, 0.0, None
        for touch in filter(None, touches):
            surface = self._surfaces[touch.surface]
            wheels += 1
            normal += touch.normal
            grip += surface.grip
            drag += surface.drag
            if touch.movable is not None and can_carry(touch.movable, self._mass):
                carrier = touch.movable
        if wheels:
            normal, grip, drag = normal.normalized(), grip / wheels, drag / wheels
        level, depth = water_level(world, frame.centre, self._ride_height), 0.0
        if level is not None:
            depth = level - frame.centre.z + self._ride_height
            grip = lerp(grip, min(grip, WATER.grip), wetness(depth))
        ground = ground_motion(last_carrier, carrier, frame.centre, dt)
        return Contact(touches, wheels, normal, grip, drag, depth, ground)

    def _touch(self, world: BulletWorld, frame: BodyFrame, arm: LVector3, down: LVector3) -> Touch | None:
        start = frame.centre + arm
        hit = cast_ray(world, start, start + down, SEES_GROUND)
        if hit is None or hit.normal.dot(frame.up) < _STEEPEST_GROUND:
            return None
        movable = hit.node if is_movable(hit.node) else None
        return Touch(arm, hit.fraction * self._length, hit.normal, surface_of(hit.node).name, movable)


def _under_tyres(surface: Surface, loose_grip: float) -> Surface:
    """Rally tyres win back some of what a loose surface costs."""
    if not surface.loose:
        return surface
    return surface._replace(grip=lerp(surface.grip, 1, loose_grip), drag=surface.drag * (1 - loose_grip))


def measure_travel(body: BulletRigidBodyNode, frame: BodyFrame, contact: Contact, mass: float) -> CarTravel:
    """`mass` is the one that the controllers are tuned for."""
    normal, velocity = contact.normal, body.get_linear_velocity() - contact.ground.velocity
    right = frame.nose.cross(normal).normalized()
    nose = normal.cross(right)
    ahead, aside = velocity.dot(nose), velocity.dot(right)
    speed, slip = math.hypot(ahead, aside), math.atan2(aside, ahead)
    spin, gravity = body.get_angular_velocity(), body.get_gravity() * (body.mass / mass)
    yaw_rate = spin.dot(normal) - contact.ground.turn
    return CarTravel(nose, right, ahead, aside, speed, slip, yaw_rate, gravity, velocity, spin)
