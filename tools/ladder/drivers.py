"""The drivers of the ladder. All act through `Controls` alone."""

from collections.abc import Callable

from game.physics.controls import Controls
from game.race.ai.pilot import Pilot
from game.race.ai.racing_line import Line, plan_line
from game.race.driver import Driver
from game.race.simulation import Simulation

Restriction = Callable[[Controls], Controls]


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
    pilot = Pilot(simulation.traffic, simulation.players[0], simulation.setup)
    pilot.follow(simulation.player_body, line)

    def drive() -> Controls:
        tick = simulation.tick - simulation.rules.start_tick
        return restriction(pilot.controls(tick)) if tick >= 0 else pilot.controls(tick)

    return drive


def blind_taps(simulation: Simulation) -> Driver:
    """Flat out, with four taps of the handbrake a second whenever it steers hard."""
    course, spec = simulation.course, simulation.player_body.spec
    steer = on_a_line(simulation, plan_line(course, spec, 1.0, eagerness=0), flat_out)

    def drive() -> Controls:
        controls = steer()
        return controls._replace(handbrake=abs(controls.steering) > 0.6 and simulation.tick % 30 < 6)

    return drive
