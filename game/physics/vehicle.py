"""The drift car: one body on springs, one force, one torque and three PID controllers. No tyre model."""

import math
from dataclasses import dataclass, field
from typing import Any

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
from game.physics.reading import Pose, Reading
from game.physics.scalars import clamp, lerp
from game.physics.suspension import Contact, Suspension, Wheel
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
_SELDOM = 4
"""Ticks between two looks for water, and for a better gear."""
_STILL = LVector3()


@dataclass(slots=True)
class CarState(ChassisState):
    drivetrain: DrivetrainState = field(default_factory=DrivetrainState)
    drift: Drift = field(default_factory=Drift)
    omega: Pid = field(default_factory=Pid)
    steering: Pid = field(default_factory=Pid)
    angle: Pid = field(default_factory=Pid)
    wheels: list[Wheel] = field(default_factory=lambda: [Wheel(LVector3.up(), moving=True) for _ in range(4)])
    steady: Contact | None = None
    """Last tick's, if it serves this one too."""
    ticks: int = 0
    casts: int = 0
    brake: float = 0.0
    skid: float = 0.0


def fastest_turn(spec: CarSpec, omega_max: float, speed: float, grip: float) -> float:
    """Rad/s: capped by the steering lock when slow, and by the lateral force when fast."""
    corner, lock = spec.corner_speed * grip, speed / spec.turning_radius
    turn = omega_max * corner / speed if speed > corner else omega_max
    return turn if turn < lock else lock


class Vehicle(Chassis[CarSpec, CarState]):
    """Set `input_accelerate` and `input_steering` (-1..1), or seat a driver and call `read_controls`."""

    def __init__(self, spec: CarSpec | None = None) -> None:
        super().__init__(spec or CarSpec())

    def retune(self, spec: CarSpec) -> None:
        self.drivetrain, self._suspension = Drivetrain(spec), Suspension(spec)
        super().retune(spec)

    def _restart(self, speed: float, spec: CarSpec) -> None:
        self.state = CarState(drivetrain=Drivetrain(spec).rolling(speed))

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
        # This runs a thousand times a second in a race, where a call of min or max costs as much as a sum
        # of vectors. So the hot paths of the car compare by hand.
        spec, state, body = self.spec, self.state, self.body
        state.ticks += 1
        velocity, ground_turn = body.get_linear_velocity(), 0.0
        contact, state.steady = state.steady, None
        if contact is None:
            state.casts += 1
            rolling = velocity - state.ground_velocity
            contact = self._suspension.carry(world, body, frame, state.wheels, rolling, state.casts, dt)
            if contact.steady and not state.water_depth:
                state.steady = contact
        body.apply_torque(contact.torque)
        if contact.carrier is not None and (contact.carrier.kinematic or contact.carrier.mass > spec.mass):
            state.ground_velocity, ground_turn = self._carrier.at(
                contact.carrier, LPoint3(frame.get_row3(3)), dt
            )
            velocity -= state.ground_velocity
        else:
            state.ground_velocity = _STILL
        depth = state.water_depth
        if depth > 0 or not state.ticks % _SELDOM:
            centre = LPoint3(frame.get_row3(3))
            level = water_level(world, centre, spec.ride_height)
            depth = 0.0 if level is None else level - centre.z + spec.ride_height
        if state.airborne or not contact.wheels or depth != state.water_depth:
            self._note_ground(not contact.wheels, depth, velocity)
        drag, pedal = spec.air_drag * velocity.length() / spec.mass, clamp(self.input_accelerate, -1.0, 1.0)
        if depth > 0:
            wet = min(depth / 0.4, 1.0)
            contact.grip = lerp(contact.grip, min(contact.grip, WATER.grip), wet)
            drag += wet * WATER.drag * (1 + 3 * self.drowned)
        drag = drag if drag * dt < 0.5 else 0.5 / dt
        body.apply_central_force(contact.force - velocity * (spec.mass * drag))

        if depth > DROWNING_DEPTH or -_DEAD_PEDAL <= pedal <= _DEAD_PEDAL:
            pedal = 0.0
        state.drift.watch_throttle(pedal if pedal > 0 else 0.0, state.airborne, dt)
        if contact.wheels:
            self._on_the_ground(frame, contact, velocity, pedal, ground_turn, dt)
        else:
            self.drivetrain.run(state.drivetrain, velocity.length(), abs(pedal), 0.0, True, dt)
            self._in_the_air(world, frame, dt)

    def _on_the_ground(
        self, frame: LMatrix4, contact: Contact, velocity: LVector3, pedal: float, turning: float, dt: float
    ) -> None:
        spec, state, normal = self.spec, self.state, contact.normal
        body, drift, grip = self.body, state.drift, contact.grip
        right: Any = frame.get_row3(1).cross(normal)
        right.normalize()
        nose: Any = normal.cross(right)
        ahead, aside = velocity.dot(nose), velocity.dot(right)
        speed, angle = math.hypot(ahead, aside), math.atan2(aside, ahead)
        left = -clamp(self.input_steering, -1.0, 1.0)
        gravity = body.get_gravity() * (body.mass / spec.mass)
        if drift.side or drift.kick or self.input_handbrake:
            drift.update(spec.drift, left, self.input_handbrake >= PRESSED, speed, angle, dt)

        if drift.side:
            # Along the body's own sideways axis this force would brake hard, so it acts across the travel.
            along = (nose * ahead + right * aside) / speed
            across = along.cross(normal)
            yaw, line, sliding = self._slide(left, speed, angle, grip, dt)
            push = self._pedals(pedal, speed, sliding, contact, gravity.dot(along), dt)
            state.thrust = along * (push - line * line * speed * dt / 2) - across * (line * speed)
            state.skid = clamp(abs(angle) / _FULL_ANGLE, 0.0, 1.0)
        else:
            if state.angle.running or state.angle.i:
                state.angle.rest()
            yaw = fastest_turn(spec, spec.omega_max, abs(ahead), grip) * (left if ahead >= 0 else -left)
            most = 1.25 * spec.omega_max * spec.corner_speed * grip + 2
            lateral = state.steering.update(spec.pid.steering, 0.0, aside, dt, -gravity.dot(right), most)
            if state.scrape.time_left and lateral * right.dot(state.scrape.normal) < 0:
                lateral = 0.0
                state.steering.rest()
            push = self._pedals(pedal, ahead, 0.0, contact, gravity.dot(nose), dt)
            state.thrust = nose * push + right * lateral
            spinning = abs(push) / (14 * grip) - 0.55 if speed > 0.5 else 0.0
            skid = abs(aside) / 4 - 0.25
            if self.input_handbrake:
                skid = max(skid, self.input_handbrake * min(speed / 6, 1.0))
            state.skid = clamp(skid if skid > spinning else spinning, 0.0, 1.0)
        body.apply_central_force(state.thrust * spec.mass)

        yaw_rate = body.get_angular_velocity().dot(normal) - turning
        if state.scrape.time_left and (
            glance := aligning_turn(state.scrape, nose if ahead >= 0 else -nose, speed)
        ):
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
        if state.steering.running or state.steering.i:
            state.steering.rest()
        depth = clamp(angle * drift.side / _FULL_ANGLE, 0.0, 1.0)
        inward = left * drift.side
        full = NEUTRAL_LINE + inward * (1 - NEUTRAL_LINE if inward > 0 else NEUTRAL_LINE)
        share, grip_cap = inward + (full - inward) * depth, spec.omega_max
        extra = spec.omega_max_drift - grip_cap
        line = drift.side * share * fastest_turn(spec, grip_cap + extra * depth, speed, grip)
        swing = state.angle.update(spec.pid.drift, drift.wanted_angle(spec.drift), angle, dt)
        # On the way out the cap closes down to grip's, so that the change of state is not felt.
        cap = grip_cap + extra * clamp(2 * depth - 1, drift.hold, 1.0)
        swing = clamp(swing, -cap, cap)
        yaw = clamp(line + swing, -cap, cap)
        sliding = clamp(abs(angle) / math.radians(spec.drift.angle), 0.0, 1.0)
        return yaw, yaw - swing, sliding * (0.4 + 0.6 * share if share > 0 else 0.4)

    def _pedals(
        self, pedal: float, speed: float, sliding: float, contact: Contact, downhill: float, dt: float
    ) -> float:
        """The acceleration along the travel from the engine, the brakes and the ground."""
        spec, state = self.spec, self.state
        running, drivetrain, mass, grip, pace = (
            state.drivetrain,
            self.drivetrain,
            spec.mass,
            contact.grip,
            abs(speed),
        )
        if self.input_shift or pace < 1 or not state.ticks % _SELDOM:
            resistance = spec.air_drag * speed * speed + mass * (contact.drag * speed - downhill)
            if change := drivetrain.select(running, speed, pedal, self.input_shift, resistance):
                self._tell("shift", change)
        direction = -1 if running.gear == REVERSE else 1
        brake = state.brake = abs(pedal) if pedal * speed < 0 and pace > _HOLD_SPEED else 0.0
        throttle = pedal * direction if pedal * direction > 0 and not brake else 0.0
        drive, engine_drag = drivetrain.run(running, pace, throttle, sliding, False, dt)
        drive *= direction * (0.4 + 0.6 * grip) / mass
        slowing = engine_drag / mass + _ROLLING_RESISTANCE + contact.drag * pace
        if sliding:
            wheelspin = sliding * (speed / spec.drift.speed) ** 2
            drive *= 1 - wheelspin if wheelspin < 1 else 0.0
            slowing += spec.drift.scrub * wheelspin * grip
        if self.input_handbrake:
            handbrake = clamp(self.input_handbrake, 0.0, 1.0)
            brake = max(brake, _HANDBRAKE * handbrake)
            drive *= 1 - handbrake * (0.5 if sliding else 1.0)
        if state.parked or (not pedal and pace < _HOLD_SPEED):
            brake = 1.0
        slowing += spec.braking * brake * grip
        if state.scrape.time_left and pace > 4:
            drive *= _SCRAPE_DRIVE
            slowing += _SCRAPE_DRAG * pace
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
        shared = self._shared_reading()
        pose = Pose(shared["position"], shared["rotation"])
        return Reading(
            **shared,
            state="air" if state.airborne else "drift" if state.drift.side else "grip",
            gear=running.gear,
            rpm=0.0 if self.drowned else running.rpm,
            rev=clamp((running.rpm - engine.idle_rpm) / (engine.redline_rpm - engine.idle_rpm), 0.0, 1.0),
            throttle=running.load,
            brake=state.brake,
            limiter=bool(running.limiter) and not running.load,
            skid=state.skid,
            supports=self._suspension.supports(state.wheels, pose, state.water_depth > 0.05),
        )
