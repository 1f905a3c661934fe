"""Weaves down a straight to farm the boost, with every rhythm that fits on a road."""

import itertools
import math

from game.config.blueprint import Blueprint
from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.clock import TICK
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track

LENGTH = 400.0
WIDEST_ROAD, WIDEST_WATER = 20.0, 36.0


def straight_time(
    car: Blueprint, speed: float, swing: float = 0.0, link: int = 1, lock: float = 1.0
) -> float:
    """Seconds for `LENGTH` metres; infinite if it leaves the road, or weaves and fires no boost.

    It drifts until its path points `swing` degrees off the straight, and then to the other side. After `link`
    drifts it counter-steers, and uses up the boost. With no `swing` it drives straight.
    """
    simulation = Simulation(solo(load_track("flat"), car, speed=speed))
    body, side, drifts, reach = simulation.player_body, 1, 0, [0.0, 0.0]
    boosts = 0
    while (position := body.position).y < LENGTH:
        velocity, drift = body.body.get_linear_velocity(), body.state.drift
        heading = math.degrees(math.atan2(-velocity.x, velocity.y))
        if swing and drifts < link and heading * side >= swing:
            side, drifts = -side, drifts + 1
        if swing and drifts < link:
            controls = Controls(1, handbrake=drift.side != side or not drift.hold, steering=-side * lock)
        elif drift.hold:
            controls = Controls(1, steering=drift.side)
        else:
            controls = Controls(1, steering=clamp(heading / 6, -1.0, 1.0))
            drifts = drifts if body.state.boost.time_left else 0
        boosts += sum(event.kind == "boost" for event in simulation.step(controls))
        reach = [min(reach[0], position.x), max(reach[1], position.x)]
        if reach[1] - reach[0] > WIDEST_ROAD or simulation.clock > 60:
            return math.inf
    if swing and not boosts:
        return math.inf
    return simulation.clock - (body.position.y - LENGTH) / body.body.get_linear_velocity().y + TICK


def carving_time(
    craft: Blueprint, speed: float, swing: float = 0.0, coast: float = 0.0, lock: float = 1.0
) -> float:
    """The same for a hover craft, which carves until its path is `swing` degrees off, and then coasts.

    `lock` is its steering, which comes on top of the carve's own turn.
    """
    simulation = Simulation(solo(load_track("flat"), craft, speed=speed))
    body, side, coasting, reach = simulation.player_body, 1, 0.0, [0.0, 0.0]
    while (position := body.position).y < LENGTH:
        velocity = body.body.get_linear_velocity()
        heading = math.degrees(math.atan2(-velocity.x, velocity.y))
        if swing and heading * side >= swing:
            side, coasting = -side, coast + TICK
        if swing and coasting <= 0:
            simulation.step(Controls(1, handbrake=1, steering=-side * lock))
        else:
            coasting -= TICK
            simulation.step(Controls(1, steering=clamp(heading / 15, -1.0, 1.0)))
        reach = [min(reach[0], position.x), max(reach[1], position.x)]
        if reach[1] - reach[0] > WIDEST_WATER or simulation.clock > 60:
            return math.inf
    return simulation.clock - (body.position.y - LENGTH) / body.body.get_linear_velocity().y + TICK


def weaving_ratio(vehicle: Blueprint, speed: float) -> float:
    """The best weave's time over that of driving straight."""
    if vehicle.spec.traits.floats:
        rhythms = itertools.product((12, 22, 32, 45), (0.05, 0.8, 2.0, 3.5), (0.2, 0.5, 1.0))
        return min(carving_time(vehicle, speed, *each) for each in rhythms) / carving_time(vehicle, speed)
    rhythms = itertools.product((5, 10, 16, 24), (1, 2, 4), (0.3, 0.5, 1.0))
    return min(straight_time(vehicle, speed, *each) for each in rhythms) / straight_time(vehicle, speed)
