"""How a car turns. Grip and drift each give a sideways force and a yaw rate, and `steer` holds that rate."""

import math
from dataclasses import dataclass

from panda3d.core import LVector3

from game.config.car import CarSpec
from game.physics.car.sensing import CarInputs, CarTravel, Contact
from game.physics.car.state import CarState
from game.physics.scalars import clamp, lerp
from game.physics.walls import aligning_turn

NEUTRAL_LINE = 0.3
"""The share of its tightest line that a drift keeps with the steering straight."""

FULL_ANGLE = math.radians(20)  # from this slip up, it is fully in a drift
_WALL_ALIGNMENT = 0.4  # the share of the yaw rate's error that a wall takes away in each step
_SPIN_MARGIN = 1.5  # rad/s over the wanted yaw rate from which it counts as spinning
_SPIN_DAMPING = 20.0  # 1/s


@dataclass(slots=True)
class Cornering:
    acceleration: LVector3
    """Sideways, which bends the path."""
    yaw_rate: float
    """The rad/s at which the nose should turn."""


def fastest_turn(spec: CarSpec, omega_max: float, speed: float, grip: float) -> float:
    """Rad/s: capped by the steering lock when slow, and by the lateral force when fast."""
    corner_speed = spec.corner_speed * grip
    by_force = omega_max * corner_speed / speed if speed > corner_speed else omega_max
    return min(by_force, speed / spec.turning_radius)


def omega_in_grip(spec: CarSpec, grip: float) -> float:
    """Pressed into a bank, it turns faster than `omega_max`, so that a wall can be ridden without a drift."""
    return spec.omega_max * math.sqrt(grip) if grip > 1 else spec.omega_max


def in_grip(
    spec: CarSpec, state: CarState, inputs: CarInputs, contact: Contact, travel: CarTravel, dt: float
) -> Cornering:
    """The steering turns the nose, and the `steering` PID makes the path follow it."""
    state.angle.rest()
    omega = omega_in_grip(spec, contact.grip)
    turn = inputs.left * fastest_turn(spec, omega, abs(travel.ahead), contact.grip)
    # A little more than the fastest turn needs, so that full lock does not slide.
    limit = 1.25 * omega * spec.corner_speed * contact.grip + 2
    uphill = -travel.gravity.dot(travel.right)
    sideways = state.steering.update(spec.pid.steering, 0.0, travel.aside, dt, feed=uphill, limit=limit)
    if state.scrape.time_left and sideways * travel.right.dot(state.scrape.normal) < 0:
        # Pushing into the wall would only wind the controller up.
        sideways = 0.0
        state.steering.rest()
    return Cornering(travel.right * sideways, turn if travel.ahead >= 0 else -turn)


def in_drift(
    spec: CarSpec, state: CarState, inputs: CarInputs, contact: Contact, travel: CarTravel, dt: float
) -> Cornering:
    """The steering bends the path, and the `drift` PID swings the nose to its angle from that path."""
    state.steering.rest()
    drift, speed, depth = state.drift, travel.speed, _depth(state, travel)
    tightest = fastest_turn(spec, lerp(spec.omega_max, spec.omega_max_drift, depth), speed, contact.grip)
    line = drift.side * _line_share(state, inputs, travel) * tightest
    # On the way out the cap closes down to grip's, so that the change of state is not felt.
    cap = lerp(spec.omega_max, spec.omega_max_drift, clamp(2 * depth - 1, drift.hold, 1.0))
    swing = state.angle.update(spec.pid.drift, drift.wanted_angle(spec.drift), travel.slip, dt)
    # The nose's swing comes first, but for the share of the turn that `bite` keeps for the path.
    kept = clamp(line, -spec.drift.bite * cap, spec.drift.bite * cap)
    swing = clamp(swing, -cap - min(kept, 0.0), cap - max(kept, 0.0))
    yaw_rate = clamp(line + swing, -cap, cap)
    path_turn = yaw_rate - swing
    drift.turned += path_turn * drift.side * dt
    # The force acts across the travel: along the body's own sideways axis it would brake hard.
    # Held for a whole step it would add a little speed, which the second term takes back.
    way = travel.direction()
    across = contact.normal.cross(way) * (path_turn * speed)
    return Cornering(across - way * (path_turn * path_turn * speed * dt / 2), yaw_rate)


def steer(spec: CarSpec, state: CarState, travel: CarTravel, wanted: float, dt: float) -> float:
    """The rad/s² that bring the yaw rate to `wanted`."""
    along_wall = aligning_turn(state.scrape, travel.nose if travel.ahead >= 0 else -travel.nose, travel.speed)
    if along_wall:
        # The wall turns the nose, unless the driver steers away from it faster.
        state.omega.rest()
        wanted = max(wanted, along_wall) if along_wall > 0 else min(wanted, along_wall)
        return (wanted - travel.yaw_rate) * _WALL_ALIGNMENT / dt
    # After a crash or a wall's push, the PID alone would take too long to stop the spin.
    allowed = abs(wanted) + _SPIN_MARGIN
    excess = travel.yaw_rate - clamp(travel.yaw_rate, -allowed, allowed)
    return state.omega.update(spec.pid.omega, wanted, travel.yaw_rate, dt) - _SPIN_DAMPING * excess


def slide_effort(spec: CarSpec, state: CarState, inputs: CarInputs, travel: CarTravel) -> float:
    """0..1: how hard a drift works the tyres. It grows with the angle and with a tighter line."""
    angle = min(abs(travel.slip) / math.radians(spec.drift.angle), 1.0)
    return angle * lerp(0.4, 1.0, max(_line_share(state, inputs, travel), 0.0))


def skid(state: CarState, inputs: CarInputs, contact: Contact, travel: CarTravel, drive: LVector3) -> float:
    """0..1: how hard the tyres slide or spin, for smoke and sound. No force depends on it."""
    if state.drift.side:
        return min(abs(travel.slip) / FULL_ANGLE, 1.0)
    sliding = abs(travel.aside) / 4 - 0.25
    spinning = drive.length() / (14 * contact.grip) - 0.55 if travel.speed > 0.5 else 0.0
    locked = inputs.handbrake * min(travel.speed / 6, 1.0)
    return min(max(sliding, spinning, locked), 1.0)


def _depth(state: CarState, travel: CarTravel) -> float:
    """0..1: how far the nose has swung into the drift."""
    return clamp(travel.slip * state.drift.side / FULL_ANGLE, 0.0, 1.0)


def _line_share(state: CarState, inputs: CarInputs, travel: CarTravel) -> float:
    """The share of the tightest line that the steering asks for.

    At the start of a drift that is the steering itself, as in grip. Deep in one, it runs from 0 at full
    counter-steer through `NEUTRAL_LINE` to 1.
    """
    inward = inputs.left * state.drift.side
    when_deep = NEUTRAL_LINE + inward * (1 - NEUTRAL_LINE if inward > 0 else NEUTRAL_LINE)
    return lerp(inward, when_deep, _depth(state, travel))
