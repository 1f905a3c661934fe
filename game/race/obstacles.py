"""Judges what a body cannot feel for itself: a ring, a fall into a gap, and a piece that it went round."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.physics import MovementDriver
from game.race.course import Course, TrackPosition
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.reasons import Reason

if TYPE_CHECKING:
    from game.race.rules import Rules

_RING_STAGES = 1
_NO_WAY_ROUND = ("hurdle", "gap", "pool", "sweeper", "gate", "boom")
_FALLEN = 1.7  # m that its feet are below the deck


def judge_obstacles(
    rules: "Rules", racer: Racer, progress: Progress, course: Course, before: TrackPosition
) -> None:
    """`before` is where the racer was when last judged."""
    body, here = rules.roster.bodies[racer.body], progress.position
    if progress.fell_at is not None and course.round_piece(here.sample)[0] > progress.fell_at:
        progress.fell_at = None
    for part in course.parts_between(here.along - 5, here.along + 1):
        passing = before.along < part.start <= here.along
        if (
            passing
            and part.kind in _NO_WAY_ROUND
            and abs(here.offset) > course.half_widths[here.sample] + 1.2
        ):
            _punish(rules, body)
        if not part.low < here.offset < part.high:
            continue
        height = body.position.z - course.z[here.sample]
        fallen = height - body.spec.ride_height < part.heights[0] - _FALLEN
        if part.kind == "ring" and passing and height < part.heights[0]:
            _reward(rules, body)
        elif part.kind == "gap" and part.start < here.along < part.end and fallen:
            _rescue(rules, racer, progress, course)
            return


def _reward(rules: "Rules", body: Body) -> None:
    rules.tell("ring", body)
    with _heard(rules, body):
        body.give_boost(_RING_STAGES)


def _punish(rules: "Rules", body: Body) -> None:
    if isinstance(body, MovementDriver) and body.spec.stumble.time:
        rules.tell("hint", body, detail=Reason.WENT_ROUND)
        with _heard(rules, body):
            body.stumble()


@contextmanager
def _heard(rules: "Rules", body: Body) -> Iterator[None]:
    """Passes on the events that a body adds, since its own of this tick have been gathered already."""
    told = len(body.events)
    yield
    rules.events += body.events[told:]


def _rescue(rules: "Rules", racer: Racer, progress: Progress, course: Course) -> None:
    """Back before the piece for another try. After a second fall in a row, on beyond it."""
    before, beyond = course.round_piece(progress.position.sample)
    again = progress.fell_at == before
    progress.fell_at = None if again else before
    rules.reset(racer, beyond if again else before)
    if not again:
        rules.tell("hint", rules.roster.bodies[racer.body], detail=Reason.FELL)
