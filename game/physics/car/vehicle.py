"""The drift car: one body on springs, one force, one torque and three PID controllers. No tyre model."""

import math
from dataclasses import dataclass, field
from typing import Any

from panda3d.bullet import BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector3

from game.config.car import CarSpec
from game.config.surfaces import WATER
from game.physics.car.drift import Drift
from game.physics.car.drivetrain import Drivetrain, DrivetrainState
from game.physics.car.gearing import REVERSE
from game.physics.car.suspension import Contact, Suspension, Wheel
from game.physics.chassis import Chassis, ChassisState, Gauges
from game.physics.controls import PRESSED
from game.physics.ground import SEES_GROUND, water_level
from game.physics.pid import Pid
from game.physics.scalars import clamp, lerp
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
_GENTLE = 0.3
"""A controller whose rate times the tick is under this cannot overshoot while its output is held."""
_STILL = LVector3()


@dataclass(slots=True)
class CarState(ChassisState):
    drivetrain: DrivetrainState = field(default_factory=DrivetrainState)
    drift: Drift = field(default_factory=Drift)
    omega: Pid = field(default_factory=Pid)
    steering: Pid = field(default_factory=Pid)
    angle: Pid = field(default_factory=Pid)
    wheels: list[Wheel] = field(default_factory=lambda: [Wheel(LVector3.up(), moving=True) for _ in range(4)])
    runs: int = 0
    """Of the controllers. Every other one looks for water."""
    brake: float = 0.0
    skid: float = 0.0


def fastest_turn(spec: CarSpec, omega_max: float, speed: float, grip: float) -> float:
    """Rad/s: capped by the steering lock when slow, and by the lateral force when fast."""
    corner, lock = spec.corner_speed * grip, speed / spec.turning_radius
    turn = omega_max * corner / speed if speed > corner else omega_max
    return turn if turn < lock else lock


class Vehicle(Chassis[CarSpec, CarState]):
    """Set `input_accelerate` and `input_steering` (-1..1), or seat a driver and call `read_controls`."""

    thrifty = False
    """For a car that no person drives: it holds its force for three ticks and not two."""

    def __init__(self, spec: CarSpec | None = None) -> None:
        super().__init__(spec or CarSpec())

    def retune(self, spec: CarSpec) -> None:
        self.drivetrain, self._suspension = Drivetrain(spec), Suspension(spec)
        pids = spec.pid.omega, spec.pid.steering, spec.pid.drift
        self._calm_tick = _GENTLE / max(1, *(gains.kp + math.sqrt(gains.ki) for gains in pids))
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
        # This runs hundreds of times a second in a race, where a call of min or max costs as much as a sum
        # of vectors. So the hot paths of the car compare by hand.
        spec, state, body = self._tune, self.state, self.body
        state.runs += 1
        velocity, spin, ground_turn = body.get_linear_velocity(), body.get_angular_velocity(), 0.0
        rolling, mass, elapsed = velocity - state.ground_velocity, spec.mass, state.elapsed
        contact = self._suspension.carry(world, frame, state.wheels, rolling, spin, state.runs, dt)
        if contact.carrier is not None and (contact.carrier.kinematic or contact.carrier.mass > mass):
            state.ground_velocity, ground_turn = self._carrier.at(
                contact.carrier, LPoint3(frame.get_row3(3)), dt
            )
            velocity -= state.ground_velocity
        else:
            state.ground_velocity = _STILL
        depth = state.water_depth
        if depth > 0 or state.runs % 2:
            centre = LPoint3(frame.get_row3(3))
            level = water_level(world, centre, spec.ride_height)
            depth = 0.0 if level is None else level - centre.z + spec.ride_height
        if state.airborne or not contact.wheels or depth != state.water_depth:
            self._note_ground(not contact.wheels, depth, velocity)
        speed, pedal = velocity.length(), clamp(self.input_accelerate, -1.0, 1.0)
        drag = spec.air_drag * speed / mass
        if depth > 0:
            wet = min(depth / 0.4, 1.0)
            contact.grip = lerp(contact.grip, min(contact.grip, WATER.grip), wet)
            drag += wet * WATER.drag * (1 + 3 * self.drowned)
        drag = drag if drag * dt < 0.5 else 0.5 / dt

        if depth > DROWNING_DEPTH or -_DEAD_PEDAL <= pedal <= _DEAD_PEDAL:
            pedal = 0.0
        state.drift.watch_throttle(pedal if pedal > 0 else 0.0, state.airborne, elapsed)
        ticks = 3 if self.thrifty else 2
        clear = state.scrape.clear_way > speed * dt * (ticks - 1)
        calm = contact.steady and not depth and clear and dt < self._calm_tick
        force, torque, normal = contact.force, contact.torque, contact.normal
        if contact.wheels:
            yaw_rate, span = spin.dot(normal) - ground_turn, ticks * dt if calm else dt
            turn = state.turning = self._on_the_ground(frame, contact, velocity, yaw_rate, pedal, span)
            # Steady on four wheels, its own up axis is the ground's.
            torque += normal * (turn * self._inertia[2]) if calm else self._torque_for(frame, normal * turn)
        else:
            self.drivetrain.run(state.drivetrain, speed, abs(pedal), 0.0, True, elapsed)
            torque += self._torque_for(frame, self._in_the_air(world, frame, spin))
        force += (state.thrust - velocity * drag) * mass
        body.apply_central_force(force)
        body.apply_torque(torque)
        # A shift and the rev limiter keep their exact length.
        if calm and not (state.drivetrain.cut or state.drivetrain.limiter):
            state.held = (self.input_accelerate, self.input_steering, self.input_handbrake), force, torque
            state.held_for = ticks - 1

    def _on_the_ground(
        self,
        frame: LMatrix4,
        contact: Contact,
        velocity: LVector3,
        yaw_rate: float,
        pedal: float,
        span: float,
    ) -> float:
        """Sets the thrust, and returns the yaw's acceleration. Both may act for `span` seconds."""
        spec, state, normal = self._tune, self.state, contact.normal
        drift, grip, elapsed, scraping = state.drift, contact.grip, state.elapsed, state.scrape.time_left
        right: Any = frame.get_row3(1).cross(normal)
        right.normalize()
        nose: Any = normal.cross(right)
        ahead, aside = velocity.dot(nose), velocity.dot(right)
        speed, angle = math.hypot(ahead, aside), math.atan2(aside, ahead)
        left, handbrake = -clamp(self.input_steering, -1.0, 1.0), self.input_handbrake
        gravity, laden = self.body.get_gravity(), self.body.mass / spec.mass
        if drift.side or drift.kick or handbrake:
            drift.update(spec.drift, left, handbrake >= PRESSED, speed, angle, elapsed)

        if drift.side:
            # Along the body's own sideways axis this force would brake hard, so it acts across the travel.
            cos, sin = ahead / speed, aside / speed
            downhill = (gravity.dot(nose) * cos + gravity.dot(right) * sin) * laden
            yaw, line, sliding = self._slide(left, speed, angle, grip, elapsed)
            along = self._pedals(pedal, speed, sliding, contact, downhill, span)
            along, across = along - line * line * speed * elapsed / 2, -line * speed
            state.thrust = nose * (along * cos - across * sin) + right * (along * sin + across * cos)
            state.skid = clamp(abs(angle) / _FULL_ANGLE, 0.0, 1.0)
        else:
            if state.angle.running or state.angle.i:
                state.angle.rest()
            yaw = fastest_turn(spec, spec.omega_max, abs(ahead), grip) * (left if ahead >= 0 else -left)
            most = 1.25 * spec.omega_max * spec.corner_speed * grip + 2
            uphill = -gravity.dot(right) * laden
            lateral = state.steering.update(spec.pid.steering, 0.0, aside, elapsed, uphill, most)
            if scraping and lateral * right.dot(state.scrape.normal) < 0:
                lateral = 0.0
                state.steering.rest()
            push = self._pedals(pedal, ahead, 0.0, contact, gravity.dot(nose) * laden, span)
            state.thrust = nose * push + right * lateral
            spinning = abs(push) / (14 * grip) - 0.55 if speed > 0.5 else 0.0
            skid = abs(aside) / 4 - 0.25
            if handbrake:
                skid = max(skid, handbrake * min(speed / 6, 1.0))
            state.skid = clamp(skid if skid > spinning else spinning, 0.0, 1.0)

        if scraping and (glance := aligning_turn(state.scrape, nose if ahead >= 0 else -nose, speed)):
            wanted = glance if glance * (yaw - glance) < 0 else yaw
            state.omega.rest()
            return (wanted - yaw_rate) * 0.4 / span
        # Coming out of a wall's push or a spin, the controller's own clamp would be too slow.
        loose = abs(yaw) + 1.5
        excess = yaw_rate - clamp(yaw_rate, -loose, loose)
        return state.omega.update(spec.pid.omega, yaw, yaw_rate, elapsed) - 20 * excess

    def _slide(
        self, left: float, speed: float, angle: float, grip: float, dt: float
    ) -> tuple[float, float, float]:
        """The rad/s that the nose and the path should turn at, and how hard it slides, 0..1."""
        spec, state, drift = self._tune, self.state, self.state.drift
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
        self, pedal: float, speed: float, sliding: float, contact: Contact, downhill: float, span: float
    ) -> float:
        """The acceleration along the travel from the engine, the brakes and the ground."""
        spec, state = self._tune, self.state
        running, drivetrain = state.drivetrain, self.drivetrain
        mass, grip, pace = spec.mass, contact.grip, abs(speed)
        resistance = spec.air_drag * speed * speed + mass * (contact.drag * speed - downhill)
        if change := drivetrain.select(running, speed, pedal, self.input_shift, resistance):
            self._tell("shift", change)
            running.cut += state.elapsed  # That time lay before the shift, but `run` will take it off.
        direction = -1 if running.gear == REVERSE else 1
        brake = state.brake = abs(pedal) if pedal * speed < 0 and pace > _HOLD_SPEED else 0.0
        throttle = pedal * direction if pedal * direction > 0 and not brake else 0.0
        drive, engine_drag = drivetrain.run(running, pace, throttle, sliding, False, state.elapsed)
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
        return drive - clamp(speed / span + downhill + drive, -slowing, slowing)

    def _in_the_air(self, world: BulletWorld, frame: LMatrix4, spin: LVector3) -> LVector3:
        """No grip and no drive: only the angular acceleration that turns its wheels toward its landing."""
        state, up = self.state, LVector3(frame.get_row3(2))
        state.thrust, state.skid, state.brake = LVector3(), 0.0, 0.0
        for controller in (state.omega, state.steering, state.angle):
            controller.rest(1 - 5 * state.elapsed)
        centre, velocity = LPoint3(frame.get_row3(3)), self.body.get_linear_velocity()
        below = world.ray_test_closest(centre, centre + velocity * 0.3 - LVector3(0, 0, 6), SEES_GROUND)
        level = LVector3.up()
        if below.has_hit():
            if up.z < 0.5 and (below.hit_pos - centre).length() < max(self.spec.size) / 2:
                return LVector3()
            if below.hit_normal.z > 0.8:
                level = LVector3(below.hit_normal)
        yaw = up * spin.dot(up)
        return up.cross(level) * _LEVEL_RATE**2 - (spin - yaw) * (2 * _LEVEL_RATE) - yaw * 2.5

    def _gauges(self, frame: LMatrix4, speed: float, forward_speed: float) -> Gauges:
        state, running, (idle, redline) = self.state, self.state.drivetrain, self.drivetrain.revs
        return (
            "air" if state.airborne else "drift" if state.drift.side else "grip",
            running.gear,
            0.0 if state.water_depth > DROWNING_DEPTH else running.rpm,
            clamp((running.rpm - idle) / (redline - idle), 0.0, 1.0),
            running.load,
            state.brake,
            running.limiter > 0 and not running.load,
            state.skid,
            self._suspension.supports(state.wheels, frame, state.water_depth > 0.05),
        )
