"""Medals. Their targets come from a lap that the best AI really drove."""

import contextlib
import json
import math
from functools import cache
from typing import Literal

from game import VERSION
from game.config.player_vehicle import with_gearbox
from game.files.document import read_document
from game.files.errors import InputError
from game.files.paths import MODELS, cache_folder
from game.files.storage import write_atomically
from game.profile.event_key import has_medals
from game.race.ai.style import PACE
from game.race.entrants import Level
from game.race.jobs import Job
from game.race.modes import MODES
from game.race.setup import Setup
from game.race.simulation import Simulation

Medal = Literal["none", "bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("none", "bronze", "silver", "gold")
Targets = tuple[float, ...]
"""Bronze, silver and gold; empty where the AI cannot finish."""
TIME_FACTORS = 1.28, 1.12, 1.025
"""Times the best AI's lap. The ladder shows which drivers reach each."""
TABLE = MODELS / "medals.yaml"
_WINS: dict[Level, int] = {"easy": 1, "medium": 2, "hard": 3, "expert": 3}
_SLOWEST = 2.0  # m/s
_SLICE = 30
_BEARABLE_LOSS = 0.5  # of the points that were kept


def has_targets(setup: Setup) -> bool:
    """Time trials and drift runs have them, over one lap and alone, on a course of the vehicle's kind."""
    route = setup.route
    alone = setup.mode_class.medals_by == "targets" and len(setup.entrants) == 1 and has_medals(setup)
    return alone and route is not None and (setup.laps == 1 or not route.closed)


def targets_from(result: float, scored: bool) -> Targets:
    """From the best AI's score or time."""
    if scored:
        scores = tuple(result * thirds // 300 * 100.0 for thirds in (1, 2, 3))
        return scores if scores[0] else ()
    return tuple(math.floor(result * factor * 10) / 10 for factor in TIME_FACTORS)


def drive_targets(setup: Setup) -> Job[Targets]:
    """Yields often, so that a window can run it between frames."""
    alone = setup.with_vehicles({0: with_gearbox(setup.vehicle, True)}, speed=0.0, height=0.0, seed=0)
    best = 0.0
    # One crash can take nearly all of a drift run's points, so the AI then tries again with more care.
    for pace in ((), PACE["hard"], PACE["medium"]):
        result, lost = yield from _drive(alone, pace)
        best = max(best, result)
        if lost <= _BEARABLE_LOSS * result:
            break
    return targets_from(best, setup.mode_class.scored) if best else ()


def _drive(setup: Setup, pace: tuple[float, ...]) -> Job[tuple[float, float]]:
    """The time or the score, which is 0 with no finish, and the drift points that were lost."""
    simulation, lost = Simulation(setup), 0.0
    course, (racer,), pilot = simulation.course, simulation.racers, simulation.autopilot(*pace)
    assert course is not None and racer.progress is not None
    try:
        while racer.progress.finish_time is None:
            if racer.resets > 3 or simulation.clock > 30 + course.length / _SLOWEST:
                return 0, 0
            lost -= sum(min(each.strength, 0) for each in simulation.step(pilot()) if each.kind == "score")
            if not simulation.tick % _SLICE:
                yield
    finally:
        simulation.world.close()
    return racer.score.total if setup.mode_class.scored else racer.progress.finish_time, lost


@cache
def _table() -> dict[str, Targets]:
    rows = read_document(TABLE).data["targets"]
    return {key: tuple(map(float, targets)) for key, *targets in rows}


def known_targets(key: str) -> Targets | None:
    """Shipped, or driven before on this machine."""
    if key in _table():
        return _table()[key]
    try:
        targets = tuple(map(float, json.loads((cache_folder() / "medals" / f"{key}.{VERSION}").read_text())))
    except (OSError, ValueError, TypeError):
        return None
    return targets if len(targets) in (0, 3) else None


def find_targets(key: str, setup: Setup) -> Job[Targets]:
    targets = known_targets(key)
    if targets is None:
        targets = yield from drive_targets(setup)
        remember_targets(key, targets)
    return targets


def remember_targets(key: str, targets: Targets) -> None:
    with contextlib.suppress(InputError):
        write_atomically(cache_folder() / "medals" / f"{key}.{VERSION}", json.dumps(targets))


def medal_against(targets: Targets, mode: str, result: float) -> Medal:
    return MEDALS[sum(result >= target if MODES[mode].scored else result <= target for target in targets)]


def medal_for_place(setup: Setup, place: int) -> Medal:
    """Against a full field, a win earns the level's medal, and second or third the one below it."""
    beaten = place > min(setup.opponents, 3)
    if setup.opponents < setup.mode_class.usual_rivals or beaten or not has_medals(setup):
        return "none"
    return MEDALS[_WINS[setup.level] - (place > 1)]
