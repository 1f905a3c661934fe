"""Medals. Their targets follow from a lap that the best AI really drove, and from the vehicle's `medals`."""

import contextlib
import hashlib
import json
import math
from functools import cache
from pathlib import Path
from typing import Literal

from game import HANDLING, VERSION
from game.config.player_vehicle import with_gearbox
from game.config.tunes import affects_handling
from game.config.vehicles.medals import SHORT_ROAD
from game.files.document import leaves, read_document
from game.files.errors import InputError
from game.files.paths import MODELS, cache_folder
from game.files.storage import write_atomically
from game.profile.event_key import has_medals
from game.race.ai.style import PACE
from game.race.entrants import Level
from game.race.field.world import World
from game.race.jobs import Job
from game.race.modes import MODES
from game.race.setup import Setup
from game.race.simulation import Simulation

Medal = Literal["none", "bronze", "silver", "gold", "master"]
MEDALS: tuple[Medal, ...] = ("none", "bronze", "silver", "gold", "master")
Targets = tuple[float, ...]
"""Bronze, silver, gold and master; empty where the AI cannot finish."""
TABLE = MODELS / "medals.yaml"
WINS: dict[Level, Medal] = {"easy": "bronze", "medium": "silver", "hard": "gold", "expert": "master"}
_SLOWEST = 2.0  # m/s
_SLICE = 30
_BEARABLE_LOSS = 0.25  # of the points that were kept
_FEWEST_POINTS = 100


def has_targets(setup: Setup) -> bool:
    """Time trials and drift runs have them, over one lap and alone, on a course of the vehicle's kind."""
    route = setup.route
    alone = setup.mode_class.medals_by == "targets" and len(setup.entrants) == 1 and has_medals(setup)
    return alone and route is not None and (setup.laps == 1 or not route.closed)


def targets_from(result: float, setup: Setup) -> Targets:
    """From the best AI's score or time, or 0 for none. They are rounded in the player's favour."""
    medals, route = setup.vehicle.spec.medals, setup.route
    if setup.vehicle.spec.traits.has_wheels and route and route.length < SHORT_ROAD:
        medals = medals.on_a_short_road()
    if setup.mode_class.scored:
        scores = tuple(result * share // 10 * 10.0 for share in medals.point_shares)
        return scores if scores[0] >= _FEWEST_POINTS else ()
    tenths = (math.ceil(round(10 * result * factor, 6)) for factor in medals.time_factors)
    return tuple(each / 10 for each in tenths) if result else ()


def as_the_ai_drives(setup: Setup) -> Setup:
    """The run that sets an event's medals: from a standing start, with the automatic gearbox."""
    return setup.with_vehicles({0: with_gearbox(setup.vehicle, True)}, speed=0.0, height=0.0, seed=0)


def drive_result(setup: Setup, like: World | None = None) -> Job[float]:
    """The best AI's time or score, or 0. It yields often, so that a window can run it between frames.

    `like` is a world of the same track, whose meshes it shares.
    """
    alone, best = as_the_ai_drives(setup), 0.0
    # One crash can take nearly all of a drift run's points, so the AI then tries again with more care.
    for pace in ((), PACE["hard"], PACE["medium"]):
        result, lost = yield from _drive(alone, pace, like)
        best = max(best, result)
        if lost <= _BEARABLE_LOSS * result:
            break
    return round(best, 3)


def _drive(setup: Setup, pace: tuple[float, ...], like: World | None) -> Job[tuple[float, float]]:
    """The time or the score, which is 0 with no finish, and the drift points that were lost."""
    simulation, lost = Simulation(setup, World(setup.track, like)), 0.0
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
def shipped_results() -> dict[str, float]:
    """The best AI's, by event."""
    return {key: float(result) for key, result in read_document(TABLE).data["results"]}


def _cache_file(key: str) -> Path:
    return cache_folder() / "medals" / f"{key}.json"


def _fingerprint(setup: Setup) -> str:
    """Of all that the AI's result depends on, beyond the event's key.

    The shipped results stand for the code: they are driven again whenever the AI or the physics changes.
    """
    spec = setup.vehicle.spec.model_dump(mode="json", exclude={"medals"})
    tunables = affects_handling({".".join(path): value for path, value in leaves(spec)})
    return hashlib.sha256(json.dumps([VERSION, HANDLING, shipped_results(), tunables]).encode()).hexdigest()


def _known_result(key: str, setup: Setup) -> float | None:
    if key in shipped_results():
        return shipped_results()[key]
    try:
        result = float(json.loads(_cache_file(key).read_text())[_fingerprint(setup)])
    except (OSError, ValueError, TypeError, LookupError):
        return None
    return result if 0 <= result < math.inf else None


def remember_result(key: str, setup: Setup, result: float) -> None:
    with contextlib.suppress(InputError):
        write_atomically(_cache_file(key), json.dumps({_fingerprint(setup): result}))


def known_targets(key: str, setup: Setup) -> Targets | None:
    """Shipped, or driven before on this machine."""
    result = _known_result(key, setup)
    return None if result is None else targets_from(result, setup)


def find_targets(key: str, setup: Setup, like: World | None = None) -> Job[Targets]:
    result = _known_result(key, setup)
    if result is None:
        result = yield from drive_result(setup, like)
        remember_result(key, setup, result)
    return targets_from(result, setup)


def medal_against(targets: Targets, mode: str, result: float) -> Medal:
    return MEDALS[sum(result >= target if MODES[mode].scored else result <= target for target in targets)]


def medal_for_place(setup: Setup, place: int) -> Medal:
    """Against a full field, a win earns the level's medal, and the rest of the podium the one below."""
    beaten = place > min(setup.opponents, setup.mode_class.podium)
    if setup.opponents < setup.mode_class.usual_rivals or beaten or not has_medals(setup):
        return "none"
    return MEDALS[MEDALS.index(WINS[setup.level]) - (place > 1)]
