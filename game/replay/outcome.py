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
    return described(simulation.result(), simulation.tick, simulation.state_hash(), wall_seconds)


def described(result: Result, ticks: int, state_hash: str, wall_seconds: float) -> dict[str, Any]:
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
        | ({"tuned": True} if racer.tuned else {})
        | ({} if racer.assist == "off" else {"assist": racer.assist})
        for racer in result.racers
    ]
    return {
        "ticks": ticks,
        "state_hash": state_hash,
        "wall_seconds": round(wall_seconds, 4),
        "racers": racers,
    }
