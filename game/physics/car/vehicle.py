"""The drift car: one body on springs, one force, one torque and three PID controllers. No tyre model.

Start at `Vehicle._step`. Each stage has a module of its own beside this one.
"""

from panda3d.bullet import BulletWorld
from panda3d.core import LVector3

from game.config.car import CarSpec
from game.config.tracks.surfaces import WATER
from game.config.tracks.weather import Weather
from game.physics.body import BodyFrame
from game.physics.car.air import levelling
from game.physics.car.banking import LEVEL, eased_load, grip_share
from game.physics.car.cornering import in_drift, in_grip, skid, steer
from game.physics.car.drivetrain import Drivetrain
from game.physics.car.pedals import press_pedals
from game.physics.car.sensing import CarInputs, CarTravel, Contact, GroundSensor, measure_travel, wetness
from game.physics.car.state import CarState
from game.physics.car.suspension import Suspension
from game.physics.chassis import Chassis
from game.physics.controls import PRESSED
from game.physics.moves.boosting import extra_push
from game.physics.moves.drift_charge import reward_drift
from game.physics.pid import Pid
from game.physics.reading import Reading
from game.physics.scalars import clamp

_DROWNING_DEPTH = 0.85  # m of water in which the engine stops
_DEAD_PEDAL = 0.02
_INTEGRAL_FADE = 5.0  # 1/s, in the air


class Vehicle(Chassis[CarSpec, CarState]):
    """Set `input_accelerate` and `input_steering` (-1..1), or seat a driver and call `read_controls`."""

    def __init__(self, spec: CarSpec | None = None, weather: Weather = "clear") -> None:
        self._weather = weather, 1.0
        super().__init__(spec or CarSpec())

    def retune(self, spec: CarSpec) -> None:
        super().retune(spec)
        self.drivetrain = Drivetrain(spec)
        self._sensor, self._suspension = GroundSensor(spec, *self._weather), Suspension(spec)

    def set_wet(self, share: float) -> None:
        """From 0 for dry roads to 1 for those of rain, in place of the weather that it was made in."""
        if self._weather != ("rain", share):
            self._weather = "rain", share
            self._sensor = GroundSensor(self.spec, *self._weather)

    def _step(self, world: BulletWorld, frame: BodyFrame, dt: float) -> None:
        """Senses the ground and drives. The game's rewards act before and after the drive."""
        contact = self._sensor.feel(world, frame, self.state.carrier, dt)
        self._note_ground(contact.ground, not contact.wheels, contact.water_depth)
        push = extra_push(self, world, frame.centre, dt)
        travel = self._drive(world, frame, contact, self._inputs(push), dt)
        reward_drift(self, contact, travel, dt)

    def _drive(
        self, world: BulletWorld, frame: BodyFrame, contact: Contact, inputs: CarInputs, dt: float
    ) -> CarTravel:
        spec, state, body = self.spec, self.state, self.body

        # Measure
        travel = measure_travel(body, frame, contact, spec.mass)
        state.drift.watch_throttle(max(inputs.pedal, 0.0), state.airborne, dt)

        # Springs
        springs = self._suspension.carry(state.wheels, frame, contact, travel, dt)
        self._follow_the_load(contact, springs.force, dt)
        drag = self._drag(travel.velocity, dt)
        if state.airborne:
            self._fly(inputs, travel.velocity.length(), dt)
            turning = levelling(spec, world, body, frame)
            self._apply(frame, drag * spec.mass, springs.torque, LVector3(), turning)
            return travel

        # Drivetrain
        state.drift.update(
            spec.drift, inputs.left, inputs.handbrake >= PRESSED, travel.speed, travel.slip, dt
        )
        traction = press_pedals(spec, self.drivetrain, state, inputs, contact, travel, dt)
        if traction.shifted:
            self.emit("shift", traction.shifted)

        # Grip or drift
        corner = in_drift if state.drift.side else in_grip
        cornering = corner(spec, state, inputs, contact, travel, dt)
        turning = contact.normal * steer(spec, state, travel, cornering.yaw_rate, dt)
        state.skid = skid(state, inputs, contact, travel, traction.acceleration)

        # Apply
        thrust = traction.acceleration + cornering.acceleration
        self._apply(frame, springs.force + (thrust + drag) * spec.mass, springs.torque, thrust, turning)
        return travel

    def _inputs(self, extra_push: float) -> CarInputs:
        pedal = clamp(self.input_accelerate, -1.0, 1.0)
        if abs(pedal) <= _DEAD_PEDAL or self.drowned:
            pedal = 0.0
        left, handbrake = -clamp(self.input_steering, -1.0, 1.0), clamp(self.input_handbrake, 0.0, 1.0)
        return CarInputs(pedal, left, handbrake, self.input_shift, extra_push)

    def _follow_the_load(self, contact: Contact, springs: LVector3, dt: float) -> None:
        """On steep ground it changes the contact's grip."""
        state = self.state
        if state.airborne or contact.normal.z >= LEVEL:
            state.steep_ground, state.load = None, 1.0
            return
        state.steep_ground = contact.normal
        state.load = eased_load(state.load, springs.length() / self.spec.mass, dt)
        contact.grip *= grip_share(contact.normal.z, state.load)

    def _drag(self, velocity: LVector3, dt: float) -> LVector3:
        """The acceleration from air and water."""
        rate = self.spec.air_drag * velocity.length() / self.spec.mass
        if self.state.water_depth > 0:
            rate += wetness(self.state.water_depth) * WATER.drag * (4 if self.drowned else 1)
        # Any stronger, and it could turn the velocity round within one step.
        return velocity * -min(rate, 0.5 / dt)

    def _fly(self, inputs: CarInputs, speed: float, dt: float) -> None:
        """With no wheel down, the engine revs freely and the PIDs have nothing to push on."""
        state = self.state
        self.drivetrain.run(state.drivetrain, speed, abs(inputs.pedal), 0.0, True, dt)
        for pid in self.controllers().values():
            pid.rest(keep=max(1 - _INTEGRAL_FADE * dt, 0.0))
        state.skid = state.brake = 0.0

    @property
    def drowned(self) -> bool:
        return self.state.water_depth > _DROWNING_DEPTH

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

    def reading(self) -> Reading:
        state, engine, (idle, redline) = self.state, self.state.drivetrain, self.drivetrain.revs
        common = super().reading()
        reading = common._replace(
            state="air" if state.airborne else "drift" if state.drift.side else "grip",
            rev=clamp((engine.rpm - idle) / (redline - idle), 0.0, 1.0),
            throttle=engine.load,
            brake=state.brake,
            gear=engine.gear,
            rpm=0.0 if self.drowned else engine.rpm,
            limiter=engine.limiter > 0 and not engine.load,
            skid=state.skid,
            supports=self._suspension.supports(
                state.wheels, common.rotation.get_up(), wet=state.water_depth > 0.05
            ),
        )
        if not self.spec.is_electric:
            return reading
        rpm = 0.0 if self.drowned else self.drivetrain.motor_rpm(engine, reading.speed, state.skid)
        # At its top speed a motor eases off, and does not stutter.
        load = min(abs(self.input_accelerate), 1.0) if reading.limiter else engine.load
        return reading._replace(rpm=rpm, rev=rpm / redline, throttle=load, limiter=False)
