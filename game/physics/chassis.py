"""The base of `Vehicle` and `MovementDriver`. It joins their common parts, and runs a step in order."""

from abc import ABC, abstractmethod

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LQuaternion, LVecBase3, LVector3

from game.physics.body import BodyFrame, Hull, frame_of, limit_motion
from game.physics.carrier import GroundMotion
from game.physics.gauges import take_reading
from game.physics.ground import UP
from game.physics.impacts import notice_impact
from game.physics.pid import Pid
from game.physics.reading import Event, EventKind, Pose, Reading
from game.physics.seat import Drivable, SpecT
from game.physics.state import Saved, StateT
from game.physics.walls import Feelers

_INPUTS = ("accelerate", "steering", "strafe", "handbrake", "jump", "shift")

Triple = LVecBase3 | tuple[float, float, float]


class Chassis(Drivable[SpecT, StateT], ABC):
    """Attach `body` to a world, then call `step` before each `do_physics(dt, 0)`."""

    def __init__(self, spec: SpecT) -> None:
        super().__init__(spec, self._fresh_state(spec, 0.0))
        self._hull = Hull(spec.name)
        self.body, self.path = self._hull.body, self._hull.path
        self.events: list[Event] = []
        """What happened in the last step."""
        self.retune(spec)

    # What each kind of vehicle supplies

    @abstractmethod
    def _step(self, world: BulletWorld, frame: BodyFrame, dt: float) -> None:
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
    def controllers(self) -> dict[str, Pid]:
        """Its running PIDs by name, to look at."""

    @property
    @abstractmethod
    def drowned(self) -> bool: ...

    # Setting it up

    @property
    def index(self) -> int:
        """Names it in its own events and readings, and in the impacts of vehicles that hit it."""
        return self._hull.index

    @index.setter
    def index(self, index: int) -> None:
        self._hull.set_index(index)

    def retune(self, spec: SpecT) -> None:
        """Takes new tunables at once, in motion too."""
        super().retune(spec)
        self._hull.fit(spec, self._gyration())
        self._feelers = Feelers(*spec.size[:2], spec.wall_friction) if spec.traits.is_vehicle else None

    def place(
        self, ground: Triple, heading: float = 0.0, normal: Triple | None = None, speed: float = 0.0
    ) -> None:
        """Stands it at rest over a point of the ground, or rolling forward at `speed`."""
        normal = UP if normal is None else LVector3(*normal).normalized()
        up, height = self._stance(normal)
        self._hull.place(LPoint3(*ground) + UP * height, heading, up, normal, speed)
        parked = self.state.parked and not speed
        self.state = self._fresh_state(self.spec, speed)
        self.state.parked = parked

    # A step

    def step(self, world: BulletWorld, dt: float) -> None:
        """Applies its forces for the next `dt` seconds. With a `dt` of 0, as in a pause, nothing happens."""
        self.events = []
        if dt <= 0:
            return
        state, body, jolt = self.state, self.body, self.jolt
        frame = frame_of(self.path.get_net_transform())
        if self.input_accelerate or self.input_steering or self.input_strafe:
            state.parked = False
        limit_motion(body)
        wall_hit = 0.0
        if self._feelers:
            wall_hit = self._feelers.glide(world, body, frame.matrix, state.scrape, dt, state.steep_ground)
        if impact := notice_impact(world, self._hull, state, jolt, wall_hit, dt):
            self.events.append(impact)
        self._step(world, frame, dt)
        self.input_shift = 0
        acceleration = body.get_total_force() / body.mass + body.get_gravity()
        state.expected_velocity = body.get_linear_velocity() + acceleration * dt

    def _note_ground(self, ground: GroundMotion, airborne: bool, water_depth: float) -> None:
        """Keeps what sensing found, and reports a landing or a splash."""
        state = self.state
        if state.airborne and not airborne:
            falling = ground.velocity.z - self.body.get_linear_velocity().z
            if falling > 1.5:
                self.emit("land", falling)
        if water_depth > 0.1 >= state.water_depth and (speed := self.body.get_linear_velocity().length()) > 2:
            self.emit("splash", speed)
        state.airborne, state.water_depth = airborne, water_depth
        state.ground_velocity, state.carrier = ground.velocity, ground.carrier

    def _apply(
        self, frame: BodyFrame, force: LVector3, torque: LVector3, thrust: LVector3, turning: LVector3
    ) -> None:
        """`turning` is an angular acceleration on top of `torque`. `thrust` is the drive's part, to show."""
        self.state.thrust, self.state.turning = thrust, turning.dot(frame.up)
        self._hull.push(frame, force, torque, turning)

    def emit(self, kind: EventKind, strength: float = 0.0) -> None:
        self.events.append(Event(kind, self.index, self.position, strength))

    def give_boost(self, stages: int) -> None:
        """Fires a boost of 1 to 3 stages, if its tunables have one, and adds its event to `events`."""
        if stages > 0 and self.spec.boost.acceleration:
            self.state.boost.fire(self.spec.boost, stages)
            self.emit("boost", stages)

    def shove(self, change: LVector3) -> None:
        """Changes its velocity at once, and not by an impact."""
        self.body.set_linear_velocity(self.body.get_linear_velocity() + change)
        if self.state.expected_velocity is not None:
            self.state.expected_velocity = self.state.expected_velocity + change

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
        return take_reading(self, self._hull)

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
