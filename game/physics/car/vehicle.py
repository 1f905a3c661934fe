"""The drift car: one body on springs, one force, one torque and three PID controllers. No tyre model.

Start at `Vehicle._drive`. Each of its stages has a module of its own beside this one.
"""

from panda3d.bullet import BulletWorld
from panda3d.core import LVector3

from game.config.car import CarSpec
from game.config.surfaces import WATER
from game.config.weather import Weather
from game.physics.body import Frame
from game.physics.car.air import levelling
from game.physics.car.cornering import in_drift, in_grip, skid, steer
from game.physics.car.drivetrain import Drivetrain
from game.physics.car.pedals import Pedals
from game.physics.car.sensing import Contact, GroundSensor, Inputs, Travel, measure_travel, wetness
from game.physics.car.state import CarState
from game.physics.car.suspension import Springs, Suspension
from game.physics.carrier import GroundMotion, can_carry
from game.physics.chassis import Chassis
from game.physics.controls import PRESSED
from game.physics.moves.drift_charge import drift_quality
from game.physics.pid import Pid
from game.physics.reading import Dashboard, Support
from game.physics.scalars import clamp

DROWNING_DEPTH = 0.85
"""Metres of water in which the engine stops."""

_DEAD_PEDAL = 0.02
_INTEGRAL_FADE = 5.0  # 1/s, in the air


class Vehicle(Chassis[CarSpec, CarState]):
    """Set `input_accelerate` and `input_steering` (-1..1), or seat a driver and call `read_controls`."""

    def __init__(self, spec: CarSpec | None = None, weather: Weather = "clear") -> None:
        self._weather = weather
        super().__init__(spec or CarSpec())

    def retune(self, spec: CarSpec) -> None:
        super().retune(spec)
        self.drivetrain = Drivetrain(spec)
        self._sensor, self._suspension = GroundSensor(spec, self._weather), Suspension(spec)
        self._pedals = Pedals(spec, self.drivetrain)

    def _drive(self, world: BulletWorld, frame: Frame, dt: float) -> None:
        spec, state, body = self.spec, self.state, self.body

        # Sense
        contact = self._sensor.feel(world, frame)
        ground = self._follow_ground(frame, contact, dt)
        velocity = body.get_linear_velocity() - ground.velocity
        self._note_ground(not contact.wheels, contact.water_depth, velocity)
        inputs = self._inputs()
        state.drift.watch_throttle(max(inputs.pedal, 0.0), state.airborne, dt)
        extra_push = self._extra_push(world, frame, velocity, dt)
        if state.scrape.time_left or any(event.detail == "wall" for event in self.events):
            self._lose_charge()

        # Springs
        springs = self._suspension.carry(
            state.wheels, frame, contact, velocity, body.get_angular_velocity(), dt
        )
        drag = self._drag(velocity, dt)
        if state.airborne:
            self._fly(inputs, velocity.length(), dt)
            self._apply(frame, springs, LVector3(), drag, levelling(spec, world, body, frame))
            return

        # Drivetrain
        travel = measure_travel(body, frame, contact.normal, ground, spec.mass)
        state.drift.update(
            spec.drift, inputs.left, inputs.handbrake >= PRESSED, travel.speed, travel.slip, dt
        )
        drive = self._pedals.press(state, inputs, contact, travel, extra_push, dt)
        if drive.shifted:
            self._tell("shift", drive.shifted)

        # Grip or drift
        corner = in_drift if state.drift.side else in_grip
        cornering = corner(spec, state, inputs, contact, travel, dt)
        turning = contact.normal * steer(spec, state, travel, cornering.yaw_rate, dt)
        state.skid = skid(state, inputs, contact, travel, drive.acceleration)
        self._reward_the_drift(contact, travel, dt)

        # Apply
        self._apply(frame, springs, drive.acceleration + cornering.acceleration, drag, turning)

    def _reward_the_drift(self, contact: Contact, travel: Travel, dt: float) -> None:
        """A held drift charges the boost. A counter-steer fires it, and a link keeps it."""
        state, drift = self.state, self.state.drift
        if drift.hold:
            self._charge(drift_quality(self.spec, state, contact, travel), dt)
        elif state.boost.charge and not drift.may_link:
            if drift.pressed and travel.ahead > 0:
                self._spend_charge(stages_wasted=0 if drift.countered else 1)
            else:
                self._lose_charge()

    def _follow_ground(self, frame: Frame, contact: Contact, dt: float) -> GroundMotion:
        """On a platform, everything that follows is relative to the platform."""
        carrier = None
        for touch in contact.touches:
            if touch and touch.movable is not None and can_carry(touch.movable, self.spec.mass):
                carrier = touch.movable
        ground = self.state.carrier.at(carrier, frame.centre, dt)
        self.state.ground_velocity = ground.velocity
        return ground

    def _inputs(self) -> Inputs:
        pedal = clamp(self.input_accelerate, -1.0, 1.0)
        if abs(pedal) <= _DEAD_PEDAL or self.drowned:
            pedal = 0.0
        left, handbrake = -clamp(self.input_steering, -1.0, 1.0), clamp(self.input_handbrake, 0.0, 1.0)
        return Inputs(pedal, left, handbrake, self.input_shift)

    def _drag(self, velocity: LVector3, dt: float) -> LVector3:
        """The acceleration from air and water."""
        rate = self.spec.air_drag * velocity.length() / self.spec.mass
        if self.state.water_depth > 0:
            rate += wetness(self.state.water_depth) * WATER.drag * (4 if self.drowned else 1)
        # Any stronger, and it could turn the velocity round within one step.
        return velocity * -min(rate, 0.5 / dt)

    def _fly(self, inputs: Inputs, speed: float, dt: float) -> None:
        """With no wheel down, the engine revs freely and the PIDs have nothing to push on."""
        state = self.state
        self.drivetrain.run(state.drivetrain, speed, abs(inputs.pedal), 0.0, True, dt)
        for pid in self.controllers().values():
            pid.rest(keep=max(1 - _INTEGRAL_FADE * dt, 0.0))
        state.skid = state.brake = 0.0

    def _apply(
        self, frame: Frame, springs: Springs, thrust: LVector3, drag: LVector3, turning: LVector3
    ) -> None:
        """The last three are accelerations."""
        self.state.thrust = thrust
        self.body.apply_central_force(springs.force + (thrust + drag) * self.spec.mass)
        self.body.apply_torque(springs.torque)
        self._turn(frame, turning)

    @property
    def drowned(self) -> bool:
        return self.state.water_depth > DROWNING_DEPTH

    def controllers(self) -> dict[str, Pid]:
        return {"omega": self.state.omega, "steering": self.state.steering, "drift": self.state.angle}

    def _fresh_state(self, spec: CarSpec, speed: float) -> CarState:
        return CarState(drivetrain=Drivetrain(spec).rolling(speed))

    def _gyration(self) -> LVector3:
        # As if the mass sat over the wheels: heave, pitch and roll then share the springs' frequency.
        pitch, roll = (self.spec.wheelbase / 2) ** 2, (self.spec.track_width / 2) ** 2
        return LVector3(pitch, roll, pitch + roll)

    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        return normal, self.spec.ride_height / normal.z

    def _dashboard(self, speed: float, forward_speed: float) -> Dashboard:
        state, engine, (idle, redline) = self.state, self.state.drivetrain, self.drivetrain.revs
        return Dashboard(
            state="air" if state.airborne else "drift" if state.drift.side else "grip",
            rev=clamp((engine.rpm - idle) / (redline - idle), 0.0, 1.0),
            throttle=engine.load,
            brake=state.brake,
            gear=engine.gear,
            rpm=0.0 if self.drowned else engine.rpm,
            limiter=engine.limiter > 0 and not engine.load,
            skid=state.skid,
        )

    def _supports(self, frame: Frame) -> tuple[Support, ...]:
        return self._suspension.supports(self.state.wheels, frame, wet=self.state.water_depth > 0.05)
