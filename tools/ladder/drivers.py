"""The drivers of the ladder. All act through `Controls` alone."""

import math
from collections.abc import Callable

from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.race.ai.racing_line import Line
from game.race.ai.style import BEST, Style
from game.race.driver import Driver
from game.race.simulation import Simulation

Restriction = Callable[[Controls], Controls]
_IN_GRIP = Style(eagerness=0.0)


def best_ai(simulation: Simulation) -> Driver:
    return simulation.autopilot()


def throttle_alone(simulation: Simulation) -> Driver:
    return lambda: Controls(accelerate=1)


def anything(controls: Controls) -> Controls:
    return controls


def flat_out(controls: Controls) -> Controls:
    return Controls(accelerate=1, steering=controls.steering)


def no_handbrake(controls: Controls) -> Controls:
    return controls._replace(handbrake=0)


def on_a_line(simulation: Simulation, line: Line, restriction: Restriction) -> Driver:
    """The best AI on another line, with only some of the controls. It times its start well."""
    pilot = simulation.mode.pilot(simulation.setup.owner, BEST if restriction is anything else _IN_GRIP)
    pilot.follow(simulation.player_body, line)

    def drive() -> Controls:
        tick = simulation.tick - simulation.context.start_tick
        return restriction(pilot.controls(tick)) if tick >= 0 else pilot.controls(tick)

    return drive


def blind_taps(simulation: Simulation) -> Driver:
    """Flat out at the middle of the road. While it steers hard, it taps the handbrake four times a second."""
    course, car, (racer,) = simulation.course, simulation.player_body, simulation.racers

    def drive() -> Controls:
        velocity = car.body.get_linear_velocity()
        way = velocity if velocity.length() > 3 else car.pose().rotation.get_forward()
        ahead = course.shifted(
            racer.progress.position.sample, round((6 + 0.55 * velocity.length()) / course.step)
        )
        gap = course.point(ahead) - car.position
        steering = clamp(4 * math.atan2(gap.cross(way).z, gap.xy.dot(way.xy)), -1.0, 1.0)
        return Controls(1, handbrake=abs(steering) > 0.6 and simulation.tick % 30 < 6, steering=steering)

    return drive
