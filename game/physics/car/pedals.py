"""The force along a car's way: the engine's drive, less the brakes and what the ground takes."""

from dataclasses import dataclass

from panda3d.core import LVector3

from game.config.car import CarSpec
from game.physics.car.cornering import slide_effort
from game.physics.car.drivetrain import Drivetrain
from game.physics.car.gearing import REVERSE
from game.physics.car.sensing import CarInputs, CarTravel, Contact
from game.physics.car.state import CarState
from game.physics.scalars import clamp

_ROLLING_RESISTANCE = 0.15  # m/s²
_HANDBRAKE = 0.3  # of the foot brake
_HOLD_SPEED = 0.5  # m/s under which it brakes by itself, so that it does not roll down a slope
_SCRAPE_SPEED = 4.0  # m/s from which a wall slows it
_SCRAPE_DRAG = 0.27  # 1/s
_SCRAPE_DRIVE = 0.22  # the share of the drive that is left along a wall


@dataclass(slots=True)
class Traction:
    acceleration: LVector3
    shifted: int
    """+1 if it shifted up in this step, -1 if down, else 0."""


def press_pedals(
    spec: CarSpec,
    drivetrain: Drivetrain,
    state: CarState,
    inputs: CarInputs,
    contact: Contact,
    travel: CarTravel,
    dt: float,
) -> Traction:
    """It drives along the nose in grip, and along the travel in a drift."""
    mass, pedal = spec.mass, inputs.pedal
    if state.drift.side:
        way, speed, sliding = travel.direction(), travel.speed, slide_effort(spec, state, inputs, travel)
    else:
        way, speed, sliding = travel.nose, travel.ahead, 0.0
    pace, downhill = abs(speed), travel.gravity.dot(way)

    resistance = spec.air_drag * speed * speed + mass * (contact.drag * speed - downhill)
    shifted = drivetrain.select(state.drivetrain, speed, pedal, inputs.shift, resistance)
    direction = -1 if state.drivetrain.gear == REVERSE else 1
    # A pedal that is pressed against the travel is the brake.
    state.brake = abs(pedal) if pedal * speed < 0 and pace > _HOLD_SPEED else 0.0
    throttle = 0.0 if state.brake else max(pedal * direction, 0.0)
    engine = drivetrain.run(state.drivetrain, pace, throttle, sliding, False, dt)

    drive = direction * engine.drive / mass * (0.4 + 0.6 * contact.grip)
    friction = engine.braking / mass + _ROLLING_RESISTANCE + contact.drag * pace
    friction += spec.braking * _brakes(state, inputs, pace) * contact.grip
    if sliding:
        wheelspin = sliding * (speed / spec.drift.speed) ** 2
        drive *= max(1 - wheelspin, 0.0)
        friction += spec.drift.scrub * wheelspin * contact.grip
    drive += inputs.extra_push * max(pedal, 0.0)
    drive *= 1 - inputs.handbrake * (0.5 if sliding else 1.0)
    if state.scrape.holds_back and pace > _SCRAPE_SPEED:
        drive *= _SCRAPE_DRIVE
    if state.scrape.time_left and pace > _SCRAPE_SPEED:
        friction += _SCRAPE_DRAG * pace
    # Friction can stop the car and hold it on a slope, but never sends it back.
    to_stop = speed / dt + downhill + drive
    return Traction(way * (drive - clamp(to_stop, -friction, friction)), shifted)


def _brakes(state: CarState, inputs: CarInputs, pace: float) -> float:
    """0..1: the hardest of the foot brake, the handbrake and the hold at a standstill."""
    if state.parked or (not inputs.pedal and pace < _HOLD_SPEED):
        return 1.0
    return max(state.brake, _HANDBRAKE * inputs.handbrake)
