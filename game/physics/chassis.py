"""What `Vehicle` and `MovementDriver` have in common: all that cameras, AI, audio and rules rely on."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from panda3d.bullet import BulletConvexHullShape, BulletRigidBodyNode, BulletShape, BulletWorld
from panda3d.core import LMatrix4, LPoint3, LQuaternion, LVector3, NodePath, TransformState, heads_up

from game.config.spec import values_only
from game.config.vehicle import VehicleSpec
from game.physics.controls import Controls
from game.physics.ground import VEHICLE_MASK, CarrierMotion
from game.physics.pid import Pid
from game.physics.reading import Event, EventKind, Pose, Reading, State, Support, reading_of
from game.physics.seat import Seat
from game.physics.walls import Feelers, Scrape

_HULL_MARGIN = 0.04  # Bullet grows a convex hull by this much
_FASTEST = 250.0
_FASTEST_SPIN = 25.0
_LIGHTEST_IMPACT = 0.03
_SLOWEST_TRAVEL = 0.5
_DEGREES = math.degrees(1)
Gauges = tuple[State, int, float, float, float, float, bool, float, tuple[Support, ...]]
"""What each kind adds to a `Reading`: state, gear, rpm, rev, throttle, brake, limiter, skid and supports."""


@dataclass(slots=True)
class ChassisState:
    parked: bool = True
    """From when the last sitter leaves until someone sits down or code sets an input."""
    airborne: bool = False
    water_depth: float = 0.0
    ground_velocity: LVector3 = field(default_factory=LVector3)
    thrust: LVector3 = field(default_factory=LVector3)
    """The drive's acceleration, in the world's axes."""
    turning: float = 0.0
    """The steering torque, as rad/s² about its own up axis."""
    scrape: Scrape = field(default_factory=Scrape)
    expected_velocity: LVector3 | None = None
    last_impact: float = 0.0
    """Fades, so that one crash is one event."""
    held: tuple[tuple[float, float, float], LVector3, LVector3] | None = None
    """Pedal, steering and handbrake, and the force and torque that go on acting if those stay."""
    held_for: int = 0
    """For this many more ticks."""
    elapsed: float = 0.0
    """Seconds since the controllers last ran."""


SpecT = TypeVar("SpecT", bound=VehicleSpec)
StateT = TypeVar("StateT", bound=ChassisState)
Saved = tuple[StateT, list[float], list[bool]]
_INPUTS = ("accelerate", "steering", "strafe", "handbrake", "jump", "shift")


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
        """Stamped on its events and readings."""
        self.events: list[Event] = []
        """What happened in the last step."""
        self.seats: list[Seat] = []
        self.input_accelerate = self.input_steering = self.input_strafe = 0.0
        self.input_handbrake = self.input_jump = 0.0
        self.input_shift = 0
        """+1 or -1 asks once for a gear."""
        self._carrier = CarrierMotion()
        self._restart(0.0, spec)
        self.retune(spec)

    @abstractmethod
    def _restart(self, speed: float, spec: SpecT) -> None:
        """Makes a fresh running state, for rolling forward at `speed`."""

    @abstractmethod
    def _drive(self, world: BulletWorld, frame: LMatrix4, dt: float) -> None: ...

    @abstractmethod
    def _gyration(self) -> LVector3:
        """Inertia per kilogram about each of the body's axes."""

    @abstractmethod
    def _gauges(self, frame: LMatrix4, speed: float, forward_speed: float) -> Gauges: ...

    @abstractmethod
    def controllers(self) -> dict[str, Pid]:
        """Its running PIDs by name, to look at."""

    @property
    @abstractmethod
    def drowned(self) -> bool: ...

    def retune(self, spec: SpecT) -> None:
        """Takes new tunables at once, in motion too."""
        self.spec, self._tune, self.state.held_for = spec, values_only(spec), 0
        taken = [seat.occupied for seat in self.seats] + [False] * len(spec.seats)
        self.seats = [
            Seat(seat.position, seat.lock_controls, occupied)
            for seat, occupied in zip(spec.seats, taken, strict=False)
        ]
        for shape in list(self.body.shapes):
            self.body.remove_shape(shape)
        # CCD does nothing for a shape that is added with an offset.
        self.body.add_shape(self._hull())
        self.body.set_mass(spec.mass + spec.payload)
        self.body.set_inertia(self._gyration() * (spec.mass + spec.payload))
        self.body.set_ccd_motion_threshold(min(spec.size) / 3)
        self.body.set_ccd_swept_sphere_radius(min(min(spec.size) * 0.35, spec.ride_height / 2))
        self._inertia = tuple(self._gyration() * spec.mass)
        self._feelers = Feelers(*spec.size[:2])

    def _hull(self) -> BulletShape:
        """A box with its corners cut and its chin and tail raised, to slide over what it meets."""
        x, y, z = (extent / 2 - _HULL_MARGIN for extent in self.spec.size)
        hull = BulletConvexHullShape()
        for side in (-1, 1):
            for end in (-1, 1):
                for across, along, up in ((0.9, 0.65, -1), (1, 0.9, -0.3), (0.75, 1, -0.3), (1, 0.9, 0.3)):
                    hull.add_point(LPoint3(side * x * across, end * y * along, z * up))
                hull.add_point(LPoint3(side * x * 0.8, end * y * 0.5, z))
        return hull

    @property
    def occupied(self) -> bool:
        return True in [seat.occupied for seat in self.seats]

    def sit(self, seat: Seat) -> None:
        seat.occupied, self.state.parked = True, False

    def leave(self, seat: Seat) -> None:
        seat.occupied = False
        if self._is_driven_from(seat):
            self._release_inputs()
        self.state.parked = not self.occupied

    def read_controls(self, seat: Seat, controls: Controls, shift: int = 0) -> None:
        """ControlMapper it what the sitter presses. A passenger's presses do nothing."""
        if self._is_driven_from(seat):
            self.obey(controls, shift)

    def obey(self, controls: Controls, shift: int = 0) -> None:
        self.input_accelerate = controls.accelerate - controls.brake
        self.input_steering, self.input_strafe = controls.steering, controls.strafe
        self.input_handbrake, self.input_jump, self.input_shift = controls.handbrake, controls.jump, shift

    def _is_driven_from(self, seat: Seat) -> bool:
        return seat.lock_controls and self.spec.use_default_car_controls

    def _release_inputs(self) -> None:
        self.obey(Controls())

    def place(
        self, ground: LPoint3, heading: float = 0.0, normal: LVector3 | None = None, speed: float = 0.0
    ) -> None:
        """Stands it at rest over a point of the ground, or rolling forward at `speed`."""
        normal = normal or LVector3.up()
        up, height = self._stance(normal)
        nose = LQuaternion()
        nose.set_hpr((heading, 0, 0))
        forward = LVector3(nose.get_forward())
        rotation = LQuaternion()
        heads_up(rotation, forward - LVector3.up() * (forward.dot(up) / up.z), up)
        travel = (forward - LVector3.up() * (forward.dot(normal) / normal.z)).normalized()
        parked = self.state.parked and not speed
        self._restart(speed, self.spec)
        self.state.parked = parked
        set_motion(self.body, (ground + LVector3(0, 0, height), rotation, travel * speed, LVector3()))

    @abstractmethod
    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        """Its up axis, and its height straight above the ground, at rest on ground with this normal."""

    def step(self, world: BulletWorld, dt: float) -> None:
        state, body, self.events = self.state, self.body, []
        velocity = body.get_linear_velocity()
        if (
            state.held_for
            and (held := state.held)
            and held[0] == (self.input_accelerate, self.input_steering, self.input_handbrake)
            and not self.input_shift
            and velocity.almost_equal(state.expected_velocity or velocity, _LIGHTEST_IMPACT / 2)
        ):
            body.apply_central_force(held[1])
            body.apply_torque(held[2])
            state.elapsed += dt
            state.held_for -= 1
        else:
            state.elapsed += dt
            state.held_for = 0
            self._control(world, velocity, dt)
            velocity, state.elapsed, self.input_shift = body.get_linear_velocity(), 0.0, 0
        state.expected_velocity = velocity + (body.get_total_force() / body.mass + body.get_gravity()) * dt

    def _control(self, world: BulletWorld, velocity: LVector3, dt: float) -> None:
        state, body, scrape = self.state, self.body, self.state.scrape
        # The matrix lives only as long as the transform that it is read from.
        transform = self.path.get_net_transform()
        frame = transform.get_mat()
        if state.parked and (self.input_accelerate or self.input_steering or self.input_strafe):
            state.parked = False
        spin = body.get_angular_velocity()
        jolt = LVector3() if state.expected_velocity is None else velocity - state.expected_velocity
        speed, turning, impact, wall_hit = velocity.length(), spin.length(), jolt.length(), 0.0
        # A wild tune may shake, but must not ruin the world for the others.
        if speed > _FASTEST:
            body.set_linear_velocity(velocity * (_FASTEST / speed))
        if turning > _FASTEST_SPIN:
            body.set_angular_velocity(spin * (_FASTEST_SPIN / turning))
        sweep = speed + turning * self._feelers.radius
        scrape.clear_way -= sweep * state.elapsed
        if scrape.clear_way <= sweep * dt:
            wall_hit = self._feel_walls(world, frame, dt)
            impact = wall_hit if wall_hit > 1 and wall_hit > impact else impact
        state.last_impact *= 1 - 4 * state.elapsed
        if impact > _LIGHTEST_IMPACT + 2 * state.last_impact:
            state.last_impact = impact
            touched = LPoint3(frame.get_row3(3) - jolt.normalized() * (self.spec.size[0] / 2))
            self._tell("impact", impact, scrape.point if wall_hit else touched)
        self._drive(world, frame, dt)

    def _feel_walls(self, world: BulletWorld, frame: LMatrix4, dt: float) -> float:
        return self._feelers.glide(world, self.body, frame, self.state.scrape, dt)

    def _torque_for(self, frame: LMatrix4, acceleration: LVector3) -> LVector3:
        """What gives this angular acceleration."""
        dot, axis = acceleration.dot, frame.get_row3
        self.state.turning = turning = dot(axis(2))
        pitch, roll, yaw = self._inertia
        return LVector3(frame.xform_vec((dot(axis(0)) * pitch, dot(axis(1)) * roll, turning * yaw)))

    def _note_ground(self, airborne: bool, water_depth: float, velocity: LVector3) -> None:
        state = self.state
        if state.airborne and not airborne and velocity.z < -1.5:
            self._tell("land", -velocity.z)
        if water_depth > 0.1 >= state.water_depth and velocity.length() > 2:
            self._tell("splash", velocity.length())
        state.airborne, state.water_depth = airborne, water_depth

    def _tell(self, kind: EventKind, strength: float = 0.0, at: LPoint3 | None = None) -> None:
        self.events.append(Event(kind, self.index, self.position if at is None else at, strength))

    @property
    def position(self) -> LPoint3:
        return LPoint3(self.path.get_net_transform().get_pos())

    def pose(self) -> Pose:
        transform = self.path.get_net_transform()
        return Pose(LPoint3(transform.get_pos()), LQuaternion(transform.get_norm_quat()))

    def reading(self) -> Reading:
        state, body, transform = self.state, self.body, self.path.get_net_transform()
        frame, velocity = transform.get_mat(), body.get_linear_velocity()
        rotation = LQuaternion(transform.get_norm_quat())
        travel, nose = velocity - state.ground_velocity, frame.get_row3(1)
        speed, ahead, x, y = travel.length(), travel.dot(nose), travel[0], travel[1]
        slip = math.atan2(x * nose[1] - y * nose[0], x * nose[0] + y * nose[1])
        mode, gear, rpm, rev, throttle, brake, limiter, skid, supports = self._gauges(frame, speed, ahead)
        return reading_of((
            self.index, LPoint3(transform.get_pos()), rotation, velocity, state.ground_velocity, speed, ahead,
            slip * _DEGREES if x * x + y * y > _SLOWEST_TRAVEL**2 else 0.0,
            body.get_angular_velocity().dot(frame.get_row3(2)) * _DEGREES,
            mode, gear, rpm, rev, throttle, brake, self.input_steering, self.input_strafe,
            self.input_handbrake, limiter, skid, LVector3(rotation.conjugate().xform(state.thrust)),
            speed if state.scrape.time_left else 0.0, state.scrape.point, state.water_depth, supports,
            self.occupied, True,
        ))  # fmt: skip

    def save(self) -> Saved[StateT]:
        """Its whole running state, for `load`. It is not a copy: pickle it before the next step."""
        inputs = [getattr(self, f"input_{name}") for name in _INPUTS]
        return self.state, inputs, [seat.occupied for seat in self.seats]

    def load(self, saved: Saved[StateT]) -> None:
        self.state, inputs, taken = saved
        for name, value in zip(_INPUTS, inputs, strict=True):
            setattr(self, f"input_{name}", value)
        for seat, occupied in zip(self.seats, taken, strict=True):
            seat.occupied = occupied


Motion = tuple[LPoint3, LQuaternion, LVector3, LVector3]
"""Position, rotation, velocity and angular velocity."""


def get_motion(body: BulletRigidBodyNode) -> Motion:
    transform = body.get_transform()
    pose = LPoint3(transform.get_pos()), LQuaternion(transform.get_norm_quat())
    return *pose, body.get_linear_velocity(), body.get_angular_velocity()


def set_motion(body: BulletRigidBodyNode, motion: Motion) -> None:
    position, rotation, velocity, spin = motion
    body.clear_forces()
    body.set_linear_velocity(velocity)
    body.set_angular_velocity(spin)
    body.set_transform(TransformState.make_pos_quat_scale(position, rotation, (1, 1, 1)))
