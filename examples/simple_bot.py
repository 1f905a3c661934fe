"""A bot that laps every track, in any kind of vehicle, without drifting. See docs/bots.md.

sidestep --track docks --mode trial --driver examples/simple_bot.py
"""

import math

from game.bot import Controls, Observation

CORNERING = 10.0  # m/s² that it asks of dry tarmac
BRAKING = 8.0  # m/s²


def drive(observation: Observation) -> Controls:
    if not observation.road:
        return Controls()
    # The faster it goes, the further ahead it looks.
    sight = 4 + 0.5 * observation.speed
    target = next((point for point in observation.road if point.distance >= sight), observation.road[-1])
    # Bearings are positive to the left, and steering to the right.
    steering = -(target.bearing + 0.5 * observation.slip) / 12
    pedal = safe_speed(observation) - observation.speed if observation.kind == "car" else 1
    return Controls(accelerate=pedal, brake=-pedal, steering=steering, jump=must_jump(observation))


def safe_speed(observation: Observation) -> float:
    """The highest from which it can still brake for every bend in sight."""
    speeds = []
    for point in observation.road:
        in_the_bend = CORNERING / max(abs(point.curvature), 0.001)
        speeds.append(math.sqrt(point.grip * (in_the_bend + 2 * BRAKING * (point.distance - 5))))
    return min(speeds)


def must_jump(observation: Observation) -> bool:
    """Only a walker can."""
    return any(
        piece.kind in ("hurdle", "gap") and 0 < piece.start < 3 and piece.right < 0 < piece.left
        for piece in observation.pieces
    )
