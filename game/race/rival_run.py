"""A rival's run alone on the road, in their own manner. It gives their result, and their ghost."""

from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

from game.race.ai.style import STYLES, Style, in_form, in_manner
from game.race.cast import CAST, Manner
from game.race.entrants import Entrant, Level
from game.race.field.world import World
from game.race.jobs import Job
from game.race.setup import Setup
from game.race.simulation import Simulation

TRIES = 3
_FORMS: dict[Level, tuple[float, float]] = {
    "easy": (0.82, 0.92),
    "medium": (0.82, 0.96),
    "hard": (0.79, 0.9),
    "expert": (0.85, 0.94),
}
"""The worst and the best. They are below a race's, because no traffic holds up one who is alone."""
_SHYNESS: dict[Level, float] = {"easy": 0.34, "medium": 0.24, "hard": 0.17, "expert": 0.09}
_SHY_MANNERS: dict[Manner, float] = {"showman": 0.4, "wild": 0.95}
_MORE_CARE = 0.94  # of the form, with each further try
_BEARABLE_LOSS = 0.25  # of the points that were kept
_SLOWEST = 2.0  # m/s
_MOST_RESETS = 4
_SLICE = 6


class Driven(NamedTuple):
    figure: float | None
    """The time or the score. None if they never reached the finish."""
    attempt: int = 0
    """Which try that was, from 0."""


def can_be_driven_alone(setup: Setup) -> bool:
    return setup.mode_class.timed and setup.mode_class.counts_laps and setup.route is not None


def alone(event: Setup, rival: Entrant) -> Setup:
    """The event with only that rival in it. Their form and their luck follow from the road and the name."""
    track = event.track
    seed = crc32(f"{track.id} {track.reverse} {event.mode} {rival.name}".encode(errors="replace"))
    # A setup needs a player. `RivalRun` hands that one the pilot's controls.
    entrants = [replace(rival, driver="player")]
    return Setup.of(
        track,
        entrants,
        event.mode,
        laps=event.laps,
        route_name=event.course_name,
        seed=seed,
        level=rival.driver,
    )


def style_alone(setup: Setup, attempt: int) -> Style:
    """At home a rival is always in their best form."""
    rival, style = CAST[setup.entrants[0].name.lower()], replace(STYLES[setup.level], seed=setup.seed)
    worst, best = _FORMS[setup.level]
    form = best if rival.home == setup.track.theme else worst + (best - worst) * style.luck("form")
    style = in_manner(in_form(style, form * _MORE_CARE**attempt), rival.manner)
    if setup.mode_class.showy:
        # The pilot of a drift run already drifts all that pays. More would only wiggle.
        style = replace(
            style, eagerness=1.0, shyness=_SHYNESS[setup.level] * _SHY_MANNERS.get(rival.manner, 1)
        )
    return replace(style, seed=setup.seed + attempt)


class RivalRun:
    def __init__(self, setup: Setup, attempt: int, like: World | None = None) -> None:
        """`setup` is from `alone`, on the built track. `like` is a world of it, whose meshes are shared."""
        self.simulation = simulation = Simulation(setup, World(setup.track, like))
        (self.racer,) = simulation.racers
        self._pilot, self._lost = simulation.mode.pilot(0, style_alone(setup, attempt)), 0.0
        assert simulation.course is not None
        self._longest = 30 + setup.laps * simulation.course.length / _SLOWEST

    @property
    def is_over(self) -> bool:
        racer = self.racer
        return racer.finished or racer.resets > _MOST_RESETS or self.simulation.clock > self._longest

    @property
    def figure(self) -> float | None:
        (standing,) = self.simulation.result().racers
        if standing.time is None:
            return None
        return float(standing.score) if self.simulation.mode.scored else round(standing.time, 3)

    @property
    def went_wrong(self) -> bool:
        racer = self.racer
        return not racer.finished or racer.resets > 0 or self._lost > _BEARABLE_LOSS * racer.score.total

    def step(self) -> None:
        simulation = self.simulation
        events = simulation.step(self._pilot.controls(simulation.tick - simulation.context.start_tick))
        self._lost -= sum(min(each.strength, 0) for each in events if each.kind == "score")


def best_try(setup: Setup, like: World | None = None) -> Job[Driven]:
    """Like a player, a rival tries again after a reset or a costly crash, and their best run counts."""
    finished, way = [], -1 if setup.mode_class.scored else 1
    for attempt in range(TRIES):
        run = RivalRun(setup, attempt, like)
        try:
            while not run.is_over:
                run.step()
                if not run.simulation.tick % _SLICE:
                    yield
        finally:
            run.simulation.world.close()
        if (figure := run.figure) is not None:
            finished.append((way * figure, attempt))
        if not run.went_wrong:
            break
    if not finished:
        return Driven(None)
    best, attempt = min(finished)
    return Driven(way * best, attempt)
