"""The rungs for walkers and hover craft, each on the courses of its own kind."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.config.blueprint import load_shipped
from game.config.vehicles.kinds import CLASSES, HOVER, WALKER
from game.race.ai.racing_line import plan_line
from game.race.driver import Driver
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.layout.least_curvature import least_curvature_offsets
from game.track.model import Floats, Track
from tools.ladder.drivers import best_ai, flat_out, on_a_line
from tools.ladder.laps import Event, MakeDriver
from tools.ladder.mover_bots import (
    KeyDriver,
    carving_the_bends,
    holding_space,
    leaping_at_the_marks,
    to_a_rhythm,
)
from tools.ladder.rungs import Outcome

_BESIDE = 2.6  # m beyond the way's edge: clear of every piece, and not yet off the road
_PATIENCE = 1.35


def _along(simulation: Simulation, offsets: Floats) -> Driver:
    line = plan_line(simulation.course, simulation.player_body.spec, 1.0, 0.0, offsets)
    return on_a_line(simulation, line, flat_out)


def on_the_racing_line(simulation: Simulation) -> Driver:
    """It steers through every ring, round every buoy and for every opening."""
    return _along(simulation, simulation.course.line_offsets)


def round_the_pieces(simulation: Simulation) -> Driver:
    """The shortest way that keeps beside the course wherever a piece lies across it."""
    course = simulation.course
    room = course.route.half_widths + _BESIDE
    lows, highs = -room, room.copy()
    inside = np.sign(course.line_offsets.sum())
    for piece in course.route.pieces:
        beside = slice(int(piece.start) - 3, int(piece.end) + 4)
        lows[beside] = highs[beside] = inside * room[beside]
    centre = course.route.points[:, :2]
    offsets = least_curvature_offsets(centre, course.lefts, (lows, highs), course.step, course.closed)
    # The pilot would steer back onto the pieces, so it is shown a course that has none.
    simulation.traffic.course = type(course)(replace(course.route, pieces=()))
    return _along(simulation, offsets)


def _with_keys(*moves) -> tuple[MakeDriver, ...]:
    return tuple(partial(KeyDriver, moves=each) for each in moves)


LINES: tuple[MakeDriver, ...] = (on_the_racing_line, round_the_pieces)
RUNGS = {
    HOVER.id: {
        "no moves": LINES,
        "blind moves": _with_keys(holding_space, to_a_rhythm(0.3, 0.8), to_a_rhythm(8, 0.35)),
        "simple moves": _with_keys(carving_the_bends(65, 0.7), carving_the_bends(80, 1.2)),
    },
    WALKER.id: {
        "no moves": LINES,
        "blind moves": _with_keys(to_a_rhythm(0.3, 0.5), to_a_rhythm(1.7, 0.2), to_a_rhythm(1, 0.2, True)),
        "simple moves": _with_keys(leaping_at_the_marks),
    },
}
"""By kind, the drivers of each rung. The fastest of them counts."""


def climb_in_movers(
    track: Track, vehicles: tuple[str, ...] = CLASSES["walker"] + CLASSES["hover"]
) -> Iterator[Outcome]:
    world = World(track)
    for vehicle in map(load_shipped, vehicles):
        if vehicle.spec.traits.route not in track.routes:
            continue
        event = Event(solo(track, vehicle, "trial"), world)
        best = event.drive(best_ai)
        yield Outcome(f"best AI, {vehicle.spec.kind}", str(event), best, best.time)
        for rung, drivers in RUNGS[vehicle.spec.kind].items():
            laps = (event.drive(driver, _PATIENCE * best.time) for driver in drivers)
            yield Outcome(rung, str(event), min(laps, key=lambda lap: lap.time), best.time)
