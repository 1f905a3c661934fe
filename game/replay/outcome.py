"""When a run without a person at the controls is over, and what is reported of it."""

from typing import Any

from game.race.clock import TICKS_PER_SECOND
from game.race.result import Result
from game.race.simulation import Simulation

_LONGEST_LAP = 3600 * TICKS_PER_SECOND


def autopilot_is_done(simulation: Simulation) -> bool:
    """A vehicle that cannot finish must not run for ever."""
    return simulation.mode.is_over() or simulation.tick >= _LONGEST_LAP * simulation.context.laps


def outcome(simulation: Simulation, wall_seconds: float) -> dict[str, Any]:
    """What `--json` prints."""
    return described(simulation.result(), simulation, wall_seconds)


def described(result: Result, simulation: Simulation | None, wall_seconds: float) -> dict[str, Any]:
    """Over a network the result is the host's, and the ticks and the hash are this machine's."""
    racers = [
        {
            "vehicle": racer.vehicle,
            "finished": racer.finished,
            "lap_times": list(racer.lap_times),
            "resets": racer.resets,
            "score": racer.score,
            "name": racer.name,
            "place": racer.place,
        }
        for racer in result.racers
    ]
    return {
        "ticks": simulation.tick if simulation else 0,
        "state_hash": simulation.state_hash() if simulation else None,
        "wall_seconds": round(wall_seconds, 4),
        "racers": racers,
    }
