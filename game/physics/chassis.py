"""What `Vehicle` and `MovementDriver` have in common: a body, seats, inputs, events and a reading."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from panda3d.bullet import BulletRigidBodyNode, BulletShape, BulletWorld
from panda3d.core import LPoint3, LQuaternion, LVecBase3, LVector3, NodePath, heads_up

from game.config.vehicle import VehicleSpec
from game.physics.body import Frame, frame_of, hull_shape, limit_motion, set_motion
from game.physics.boost import Boost
from game.physics.carrier import CarrierMotion
from game.physics.controls import RELEASED, Controls
from game.physics.ground import UP, VEHICLE_MASK
from game.physics.impacts import VEHICLE_TAG, what_was_hit
from game.physics.moves.boosting import shelter
from game.physics.pid import Pid
from game.physics.reading import Dashboard, Event, EventKind, Pose, Reading, Support
from game.physics.scalars import easing
from game.physics.seat import Seat
from game.physics.walls import Feelers, Scrape

_LIGHTEST_IMPACT = 0.03  # m/s
_LIGHTEST_WALL_HIT = 1.0  # m/s: less is only leaning on the wall
_IMPACT_FADE = 4.0  # 1/s
_SLOWEST_TRAVEL = 0.5  # m/s: below it, travel has no direction to measure the slip from
_SLIPSTREAM_RATE = 2.5  # 1/s
_INPUTS = ("accelerate", "steering", "strafe", "handbrake", "jump", "shift")

Triple = LVecBase3 | tuple[float, float, float]


@dataclass(slots=True)
class ChassisState:
    """All that a controller remembers between steps. It is plain data, to be pickled and hashed."""

    parked: bool = True
    """From when the last sitter leaves until someone sits down or code sets an input."""
    airborne: bool = False
    water_depth: float = 0.0
    ground_velocity: LVector3 = field(default_factory=LVector3)
    carrier: CarrierMotion = field(default_factory=CarrierMotion)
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


SpecT = TypeVar("SpecT", bound=VehicleSpec)
StateT = TypeVar("StateT", bound=ChassisState)


class Saved(NamedTuple, Generic[StateT]):
    state: StateT
    inputs: list[float]
    occupied: list[bool]
    """For each seat."""


class Chassis(ABC, Generic[SpecT, StateT]):
    """Attach `body` to a world, then call `step` before each `do_physics(dt, 0)`."""

    state: StateT

    def __init__(self, spec: SpecT) -> None:
        self.body = BulletRigidBodyNode(spec.name)
        # Forces do not wake a sleeping body.
        self.body.set_deactivation_enabled(False)
        self.body.set_into_collide_mask(VEHICLE_MASK)
        self.body.set_friction(0.35)
        self.path = NodePath(self.body)
        self.index = 0
        self.events: list[Event] = []
        """What happened in the last step."""
        self.seats: list[Seat] = []
        self.input_accelerate = self.input_steering = self.input_strafe = 0.0
        self.input_handbrake = self.input_jump = 0.0
        self.input_shift = 0
        """+1 or -1 asks once for a gear."""
        self.state = self._fresh_state(spec, 0.0)
        self.retune(spec)

    # What each kind of vehicle supplies

    @abstractmethod
    def _drive(self, world: BulletWorld, frame: Frame, dt: float) -> None:
        """Works out this step's force and torque, and applies them."""

    @abstractmethod
    def _fresh_state(self, spec: SpecT, speed: float) -> StateT:
        """For rolling forward at `speed`."""

    @abstractmethod
    def _gyration(self) -> LVector3:
        """Inertia per kilogram about each of the body's axes."""

    @abstractmethod
    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        """Its up axis, and its height straight above the ground, at rest on ground with this normal."""

    @abstractmethod
    def _dashboard(self, speed: float, forward_speed: float) -> Dashboard: ...

    @abstractmethod
    def _supports(self, frame: Frame) -> tuple[Support, ...]: ...

    @abstractmethod
    def controllers(self) -> dict[str, Pid]:
        """Its running PIDs by name, to look at."""

    @property
    @abstractmethod
    def drowned(self) -> bool: ...

    def _hull(self) -> BulletShape:
        return hull_shape(self.spec.size)

    # Setting it up

    @property
    def index(self) -> int:
        """Names it in its own events and readings, and in the impacts of vehicles that hit it."""
        return self._index

    @index.setter
    def index(self, index: int) -> None:
        self._index = index
        self.body.set_tag(VEHICLE_TAG, str(index))

    def retune(self, spec: SpecT) -> None:
        """Takes new tunables at once, in motion too."""
        self.spec = spec
        # The seats stay the same objects, since a sitter keeps theirs for `read_controls` and `leave`.
        self.seats = self.seats[: len(spec.seats)] + [Seat() for _ in spec.seats[len(self.seats) :]]
        for seat, declared in zip(self.seats, spec.seats, strict=True):
            seat.position, seat.lock_controls = declared.position, declared.lock_controls
        for shape in list(self.body.shapes):
            self.body.remove_shape(shape)
        # CCD does nothing for a shape that is added with an offset.
        self.body.add_shape(self._hull())
        self.body.set_mass(spec.mass + spec.payload)
        self.body.set_inertia(self._gyration() * (spec.mass + spec.payload))
        self.body.set_ccd_motion_threshold(min(spec.size) / 3)
        self.body.set_ccd_swept_sphere_radius(min(min(spec.size) * 0.35, spec.ride_height / 2))
        self._inertia = tuple(self._gyration() * spec.mass)
        self._feelers = Feelers(*spec.size[:2], spec.wall_friction) if spec.traits.is_vehicle else None

    def place(
        self, ground: Triple, heading: float = 0.0, normal: Triple | None = None, speed: float = 0.0
    ) -> None:
        """Stands it at rest over a point of the ground, or rolling forward at `speed`."""
        normal = UP if normal is None else LVector3(*normal).normalized()
        up, height = self._stance(normal)
        facing = LQuaternion()
        facing.set_hpr((heading, 0, 0))
        forward, rotation = facing.get_forward(), LQuaternion()
        heads_up(rotation, _tilted(forward, up), up)
        velocity = _tilted(forward, normal).normalized() * speed
        parked = self.state.parked and not speed
        self.state = self._fresh_state(self.spec, speed)
        self.state.parked = parked
        set_motion(self.body, (LPoint3(*ground) + UP * height, rotation, velocity, LVector3()))

    # Seats and inputs

    @property
    def occupied(self) -> bool:
        return any(seat.occupied for seat in self.seats)

    def sit(self, seat: Seat) -> None:
        seat.occupied, self.state.parked = True, False

    def leave(self, seat: Seat) -> None:
        seat.occupied = False
        self.read_controls(seat, RELEASED)
        self.state.parked = not self.occupied

    def read_controls(self, seat: Seat, controls: Controls, shift: int = 0) -> None:
        """Sets the inputs from what the sitter in `seat` presses. A passenger's presses do nothing."""
        if seat.lock_controls and self.spec.use_default_car_controls:
            self.obey(controls, shift)

    def obey(self, controls: Controls, shift: int = 0) -> None:
        """Sets the inputs, whoever sits in it."""
        self.input_accelerate = controls.accelerate - controls.brake
        self.input_steering, self.input_strafe = controls.steering, controls.strafe
        self.input_handbrake, self.input_jump, self.input_shift = controls.handbrake, controls.jump, shift

    # A step

    def step(self, world: BulletWorld, dt: float) -> None:
        """Applies its forces for the next `dt` seconds. With a `dt` of 0, as in a pause, nothing happens."""
        self.events = []
        if dt <= 0:
            return
        state, body, frame = self.state, self.body, frame_of(self.path.get_net_transform())
        if self.input_accelerate or self.input_steering or self.input_strafe:
            state.parked = False
        self._collide(world, frame, dt)
        self._drive(world, frame, dt)
        self.input_shift = 0
        acceleration = body.get_total_force() / body.mass + body.get_gravity()
        state.expected_velocity = body.get_linear_velocity() + acceleration * dt

    def _collide(self, world: BulletWorld, frame: Frame, dt: float) -> None:
        """Glides along walls, and reports an impact: a change of velocity that no force of its own made."""
        state, body, jolt = self.state, self.body, self.jolt
        limit_motion(body)
        wall_hit = self._feelers.glide(world, body, frame.matrix, state.scrape, dt) if self._feelers else 0.0
        hit_a_wall = wall_hit > _LIGHTEST_WALL_HIT and wall_hit > jolt.length()
        strength = wall_hit if hit_a_wall else jolt.length()
        state.last_impact *= max(1 - _IMPACT_FADE * dt, 0.0)
        if strength <= _LIGHTEST_IMPACT + 2 * state.last_impact:
            return
        state.last_impact = strength
        if hit_a_wall:
            self.events.append(Event("impact", self.index, state.scrape.point, strength, "wall"))
        else:
            touched = frame.centre - jolt.normalized() * (self.spec.size[0] / 2)
            obstacle, other = what_was_hit(world, body, jolt)
            self.events.append(Event("impact", self.index, touched, strength, obstacle, other))

    # The boost

    def give_boost(self, stages: int) -> None:
        """Fires a boost of 1 to 3 stages, if its tunables have one, and adds its event to `events`."""
        if stages > 0 and self.spec.boost.acceleration:
            self.state.boost.fire(self.spec.boost, stages)
            self._tell("boost", stages)

    def _charge(self, quality: float, dt: float) -> None:
        boost, before = self.state.boost, self.state.boost.stage
        boost.earn(self.spec.boost, quality, dt)
        if boost.stage > before:
            self._tell("charge", boost.stage)

    def _spend_charge(self, stages_wasted: int = 0) -> None:
        boost = self.state.boost
        self.give_boost(boost.stage - stages_wasted)
        boost.charge = 0.0

    def _lose_charge(self) -> None:
        if self.state.boost.stage:
            self._tell("charge", 0)
        self.state.boost.charge = 0.0

    def _extra_push(self, world: BulletWorld, frame: Frame, velocity: LVector3, dt: float) -> float:
        """The acceleration from the boost and the slipstream. Call it once in every step."""
        spec, state = self.spec, self.state
        found = shelter(world, frame.centre, velocity, spec.size[1]) if spec.slipstream else 0.0
        state.slipstream += (found - state.slipstream) * easing(_SLIPSTREAM_RATE, dt)
        return state.boost.push(spec.boost, dt) + spec.slipstream * state.slipstream

    # For each kind's `_drive`

    def _note_ground(self, airborne: bool, water_depth: float, velocity: LVector3) -> None:
        """Keeps what the rays found, and reports a landing or a splash."""
        state = self.state
        if state.airborne and not airborne and velocity.z < -1.5:
            self._tell("land", -velocity.z)
        if water_depth > 0.1 >= state.water_depth and velocity.length() > 2:
            self._tell("splash", velocity.length())
        state.airborne, state.water_depth = airborne, water_depth

    def _turn(self, frame: Frame, acceleration: LVector3) -> None:
        """Applies the torque that gives this angular acceleration."""
        pitch, roll, yaw = self._inertia
        self.state.turning = acceleration.dot(frame.up)
        self.body.apply_torque(
            frame.right * (acceleration.dot(frame.right) * pitch)
            + frame.nose * (acceleration.dot(frame.nose) * roll)
            + frame.up * (self.state.turning * yaw)
        )

    def _tell(self, kind: EventKind, strength: float = 0.0) -> None:
        self.events.append(Event(kind, self.index, self.position, strength))

    # Looking at it

    @property
    def position(self) -> LPoint3:
        return LPoint3(self.path.get_net_transform().get_pos())

    @property
    def jolt(self) -> LVector3:
        """After `do_physics`, the change of velocity that the next step will report as an impact."""
        expected = self.state.expected_velocity
        return LVector3() if expected is None else self.body.get_linear_velocity() - expected

    def pose(self) -> Pose:
        transform = self.path.get_net_transform()
        return Pose(LPoint3(transform.get_pos()), LQuaternion(transform.get_norm_quat()))

    def reading(self) -> Reading:
        state, transform = self.state, self.path.get_net_transform()
        frame, rotation = frame_of(transform), LQuaternion(transform.get_norm_quat())
        velocity = self.body.get_linear_velocity()
        travel = velocity - state.ground_velocity
        speed, forward_speed = travel.length(), travel.dot(frame.nose)
        dashboard = self._dashboard(speed, forward_speed)
        return Reading(
            body=self.index,
            position=frame.centre,
            rotation=rotation,
            velocity=velocity,
            ground_velocity=state.ground_velocity,
            speed=speed,
            forward_speed=forward_speed,
            slip=_slip(travel, frame.nose),
            yaw_rate=math.degrees(self.body.get_angular_velocity().dot(frame.up)),
            state=dashboard.state,
            gear=dashboard.gear,
            rpm=dashboard.rpm,
            rev=dashboard.rev,
            throttle=dashboard.throttle,
            brake=dashboard.brake,
            steering=self.input_steering,
            strafe=self.input_strafe,
            handbrake=self.input_handbrake,
            limiter=dashboard.limiter,
            skid=dashboard.skid,
            thrust=LVector3(rotation.conjugate().xform(state.thrust)),
            scrape=speed if state.scrape.time_left else 0.0,
            scrape_point=state.scrape.point,
            water_depth=state.water_depth,
            supports=self._supports(frame),
            occupied=self.occupied,
            charge=state.boost.charge,
            boost=state.boost.strength,
            slipstream=state.slipstream,
        )

    def save(self) -> Saved[StateT]:
        """All but the body's own motion, for `load`. It is not a copy: pickle it before the next step."""
        inputs = [getattr(self, f"input_{name}") for name in _INPUTS]
        return Saved(self.state, inputs, [seat.occupied for seat in self.seats])

    def load(self, saved: Saved[StateT]) -> None:
        self.state, inputs, taken = saved
        for name, value in zip(_INPUTS, inputs, strict=True):
            setattr(self, f"input_{name}", value)
        for seat, occupied in zip(self.seats, taken, strict=True):
            seat.occupied = occupied


def _tilted(level: LVector3, normal: LVector3) -> LVector3:
    """A level direction, raised or lowered into the plane with this normal."""
    return level - UP * (level.dot(normal) / normal.z)


def _slip(travel: LVector3, nose: LVector3) -> float:
    """Degrees from the travel to the nose, seen from above."""
    if travel.xy.length() <= _SLOWEST_TRAVEL:
        return 0.0
    return math.degrees(math.atan2(travel.cross(nose).z, travel.xy.dot(nose.xy)))
