"""The drift car: one body on springs, one force, one torque and three PID controllers. No tyre model."""

import math
from dataclasses import dataclass, field

from panda3d.bullet import BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.config.car import CarSpec
from game.config.surfaces import WATER
from game.physics.chassis import Chassis, ChassisState
from game.physics.controls import PRESSED
from game.physics.drift import Drift
from game.physics.drivetrain import Drivetrain, DrivetrainState
from game.physics.gearing import REVERSE
from game.physics.ground import SEES_GROUND, water_level
from game.physics.pid import Pid
from game.physics.reading import Reading, Support
from game.physics.scalars import clamp, lerp
from game.physics.suspension import Contact, Suspension
from game.physics.walls import aligning_turn

DROWNING_DEPTH = 0.85
NEUTRAL_LINE = 0.3
"""The share of its tightest line that a drift keeps with the wheel straight."""

_ROLLING_RESISTANCE = 0.15
_HANDBRAKE = 0.3  # of the foot brake
_HOLD_SPEED = 0.5
_SCRAPE_DRAG, _SCRAPE_DRIVE = 0.27, 0.25
_FULL_ANGLE = math.radians(20)
_LEVEL_RATE = 5.0
_DEAD_PEDAL = 0.02


@dataclass(slots=True)
class CarState(ChassisState):
    drivetrain: DrivetrainState = field(default_factory=DrivetrainState)
    drift: Drift = field(default_factory=Drift)
    omega: Pid = field(default_factory=Pid)
    steering: Pid = field(default_factory=Pid)
    angle: Pid = field(default_factory=Pid)
    supports: tuple[Support, ...] = ()
    brake: float = 0.0
    skid: float = 0.0


def fastest_turn(spec: CarSpec, omega_max: float, speed: float, grip: float) -> float:
    """Rad/s: capped by the steering lock when slow, and by the lateral force when fast."""
    return min(omega_max * min(spec.corner_speed * grip / max(speed, 0.1), 1.0), speed / spec.turning_radius)


class Vehicle(Chassis[CarSpec, CarState]):
    """Set `input_accelerate` and `input_steering` (-1..1), or seat a driver and call `read_controls`."""

    def __init__(self, spec: CarSpec | None = None) -> None:
        super().__init__(spec or CarSpec())

    def retune(self, spec: CarSpec) -> None:
        self.drivetrain, self._suspension = Drivetrain(spec), Suspension(spec)
        super().retune(spec)

    def _restart(self, speed: float, spec: CarSpec) -> None:
        resting = Support(True, 0.0, LPoint3(), LVector3.up(), "tarmac", 1.0)
        self.state = CarState(drivetrain=Drivetrain(spec).rolling(speed), supports=(resting,) * 4)

    def _gyration(self) -> LVector3:
        # As if the mass sat over the wheels: heave, pitch and roll then share the springs' frequency.
        pitch, roll = (self.spec.wheelbase / 2) ** 2, (self.spec.track_width / 2) ** 2
        return LVector3(pitch, roll, pitch + roll)

    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        return normal, self.spec.ride_height / normal.z

    @property
    def drowned(self) -> bool:
        return self.state.water_depth > DROWNING_DEPTH

    def controllers(self) -> dict[str, Pid]:
        return {"omega": self.state.omega, "steering": self.state.steering, "drift": self.state.angle}

    def _drive(self, world: BulletWorld, frame: LMatrix4, dt: float) -> None:
        spec, state, body = self.spec, self.state, self.body
        centre, world_velocity = LPoint3(frame.get_row3(3)), body.get_linear_velocity()
        contact = self._suspension.carry(world, body, frame, world_velocity - state.ground_velocity, dt)
        state.supports, ground_turn = contact.supports, 0.0
        state.ground_velocity = LVector3()
        if contact.carrier is not None and (contact.carrier.kinematic or contact.carrier.mass > spec.mass):
            state.ground_velocity, ground_turn = self._carrier.at(contact.carrier, centre, dt)
        velocity = world_velocity - state.ground_velocity
        level = water_level(world, centre, spec.ride_height)
        self._note_ground(
            not contact.wheels, 0.0 if level is None else level - centre.z + spec.ride_height, velocity
        )
        wet = min(state.water_depth / 0.4, 1.0)
        contact.grip = lerp(contact.grip, min(contact.grip, WATER.grip), wet)
        drag = spec.air_drag * velocity.length() / spec.mass + wet * WATER.drag * (1 + 3 * self.drowned)
        body.apply_central_force(velocity * (-min(drag, 0.5 / dt) * spec.mass))

        pedal = 0.0 if self.drowned else clamp(self.input_accelerate, -1.0, 1.0)
        pedal = pedal if abs(pedal) > _DEAD_PEDAL else 0.0
        state.drift.watch_throttle(max(pedal, 0.0), dt)
        if contact.wheels:
            self._on_the_ground(frame, contact, velocity, pedal, ground_turn, dt)
        else:
            self.drivetrain.run(state.drivetrain, velocity.length(), abs(pedal), 0.0, True, dt)
            self._in_the_air(world, frame, dt)

    def _on_the_ground(
        self, frame: LMatrix4, contact: Contact, velocity: LVector3, pedal: float, turning: float, dt: float
    ) -> None:
        spec, state, normal = self.spec, self.state, contact.normal
        right = LVector3(frame.get_row3(1)).cross(normal).normalized()
        nose = LVector3(normal.cross(right))
        ahead, aside = velocity.dot(nose), velocity.dot(right)
        speed, angle = math.hypot(ahead, aside), math.atan2(aside, ahead)
        left = -clamp(self.input_steering, -1.0, 1.0)
        gravity = self.body.get_gravity() * (self.body.mass / spec.mass)
        state.drift.update(spec.drift, left, self.input_handbrake >= PRESSED, speed, angle, dt)

        if state.drift.side:
            # Along the body's own sideways axis this force would brake hard, so it acts across the travel.
            along = (nose * ahead + right * aside) / speed
            across = along.cross(normal)
            yaw, line, sliding = self._slide(left, speed, angle, contact.grip, dt)
            push = self._pedals(pedal, speed, sliding, contact, gravity.dot(along), dt)
            state.thrust = along * (push - line * line * speed * dt / 2) - across * (line * speed)
            state.skid = min(abs(angle) / _FULL_ANGLE, 1.0)
        else:
            state.angle.rest()
            yaw = left * math.copysign(fastest_turn(spec, spec.omega_max, abs(ahead), contact.grip), ahead)
            most = 1.25 * spec.omega_max * spec.corner_speed * contact.grip + 2
            lateral = state.steering.update(spec.pid.steering, 0.0, aside, dt, -gravity.dot(right), most)
            if state.scrape.time_left and lateral * right.dot(state.scrape.normal) < 0:
                lateral = 0.0
                state.steering.rest()
            push = self._pedals(pedal, ahead, 0.0, contact, gravity.dot(nose), dt)
            state.thrust = nose * push + right * lateral
            spinning = abs(push) / (14 * contact.grip) - 0.55 if speed > 0.5 else 0.0
            locked = self.input_handbrake * min(speed / 6, 1.0)
            state.skid = clamp(max(abs(aside) / 4 - 0.25, spinning, locked), 0.0, 1.0)
        self.body.apply_central_force(state.thrust * spec.mass)

        yaw_rate = self.body.get_angular_velocity().dot(normal) - turning
        if glance := aligning_turn(state.scrape, nose if ahead >= 0 else -nose, speed):
            wanted = glance if glance * (yaw - glance) < 0 else yaw
            state.omega.rest()
            self._turn(frame, normal * ((wanted - yaw_rate) * 0.4 / dt))
        else:
            # Coming out of a wall's push or a spin, the controller's own clamp would be too slow.
            excess = yaw_rate - clamp(yaw_rate, -abs(yaw) - 1.5, abs(yaw) + 1.5)
            torque = state.omega.update(spec.pid.omega, yaw, yaw_rate, dt)
            self._turn(frame, normal * (torque - 20 * excess))

    def _slide(
        self, left: float, speed: float, angle: float, grip: float, dt: float
    ) -> tuple[float, float, float]:
        """The rad/s that the nose and the path should turn at, and how hard it slides, 0..1."""
        spec, state, drift = self.spec, self.state, self.state.drift
        state.steering.rest()
        depth = clamp(angle * drift.side / _FULL_ANGLE, 0.0, 1.0)
        inward = left * drift.side
        share = lerp(
            inward, NEUTRAL_LINE + inward * (1 - NEUTRAL_LINE if inward > 0 else NEUTRAL_LINE), depth
        )
        line = (
            drift.side
            * share
            * fastest_turn(spec, lerp(spec.omega_max, spec.omega_max_drift, depth), speed, grip)
        )
        swing = state.angle.update(spec.pid.drift, drift.wanted_angle(spec.drift), angle, dt)
        # On the way out the cap closes down to grip's, so that the change of state is not felt.
        cap = lerp(spec.omega_max, spec.omega_max_drift, max(drift.hold, clamp(2 * depth - 1, 0.0, 1.0)))
        swing = clamp(swing, -cap, cap)
        yaw = clamp(line + swing, -cap, cap)
        sliding = min(abs(angle) / math.radians(spec.drift.angle), 1.0) * (0.4 + 0.6 * max(share, 0.0))
        return yaw, yaw - swing, sliding

    def _pedals(
        self, pedal: float, speed: float, sliding: float, contact: Contact, downhill: float, dt: float
    ) -> float:
        """The acceleration along the travel from the engine, the brakes and the ground."""
        spec, state = self.spec, self.state
        resistance = spec.air_drag * speed * speed + spec.mass * (contact.drag * speed - downhill)
        if change := self.drivetrain.select(state.drivetrain, speed, pedal, self.input_shift, resistance):
            self._tell("shift", change)
        direction = -1 if state.drivetrain.gear == REVERSE else 1
        braking = pedal * speed < 0 and abs(speed) > _HOLD_SPEED
        throttle = 0.0 if braking else max(pedal * direction, 0.0)
        state.brake = abs(pedal) if braking else 0.0
        drive, engine_drag = self.drivetrain.run(state.drivetrain, abs(speed), throttle, sliding, False, dt)
        wheelspin = sliding * (speed / spec.drift.speed) ** 2
        drive *= direction * (0.4 + 0.6 * contact.grip) * max(1 - wheelspin, 0.0) / spec.mass

        handbrake = clamp(self.input_handbrake, 0.0, 1.0)
        held = state.parked or (not pedal and abs(speed) < _HOLD_SPEED)
        brake = max(state.brake, _HANDBRAKE * handbrake, float(held))
        drive *= 1 - handbrake * (0.5 if sliding else 1.0)
        slowing = spec.braking * brake * contact.grip + spec.drift.scrub * wheelspin * contact.grip
        slowing += engine_drag / spec.mass + _ROLLING_RESISTANCE + contact.drag * abs(speed)
        if state.scrape.time_left and abs(speed) > 4:
            drive *= _SCRAPE_DRIVE
            slowing += _SCRAPE_DRAG * abs(speed)
        # Friction can stop the car and hold it on a slope, but never sends it back.
        return drive - clamp(speed / dt + downhill + drive, -slowing, slowing)

    def _in_the_air(self, world: BulletWorld, frame: LMatrix4, dt: float) -> None:
        """No grip and no drive: it only turns its wheels toward the ground that it will land on."""
        state, up = self.state, LVector3(frame.get_row3(2))
        state.thrust, state.skid, state.brake = LVector3(), 0.0, 0.0
        for controller in (state.omega, state.steering, state.angle):
            controller.rest(1 - 5 * dt)
        centre, velocity = LPoint3(frame.get_row3(3)), self.body.get_linear_velocity()
        below = world.ray_test_closest(centre, centre + velocity * 0.3 - LVector3(0, 0, 6), SEES_GROUND)
        level = LVector3.up()
        if below.has_hit():
            if up.z < 0.5 and (below.hit_pos - centre).length() < max(self.spec.size) / 2:
                return
            if below.hit_normal.z > 0.8:
                level = LVector3(below.hit_normal)
        spin = self.body.get_angular_velocity()
        yaw = up * spin.dot(up)
        self._turn(frame, up.cross(level) * _LEVEL_RATE**2 - (spin - yaw) * (2 * _LEVEL_RATE) - yaw * 2.5)

    def reading(self) -> Reading:
        state, engine, running = self.state, self.spec.engine, self.state.drivetrain
        supports = state.supports
        if state.water_depth > 0.05:
            supports = tuple(support._replace(surface="water") for support in supports)
        return Reading(
            **self._shared_reading(),
            state="air" if state.airborne else "drift" if state.drift.side else "grip",
            gear=running.gear,
            rpm=0.0 if self.drowned else running.rpm,
            rev=clamp((running.rpm - engine.idle_rpm) / (engine.redline_rpm - engine.idle_rpm), 0.0, 1.0),
            throttle=running.load,
            brake=state.brake,
            limiter=bool(running.limiter) and not running.load,
            skid=state.skid,
            supports=supports,
        )
