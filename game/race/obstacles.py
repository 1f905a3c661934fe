"""Judges what a body cannot feel for itself: a ring, a fall into a gap, and a piece that it went round."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from game.physics import MovementDriver
from game.physics.ground import UP
from game.physics.scalars import lerp
from game.race import spawning
from game.race.course import Course, TrackPosition
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.reasons import Reason
from game.track.model import Part

if TYPE_CHECKING:
    from game.race.rules import Rules

_RING_STAGES = 1
_NO_WAY_ROUND = ("hurdle", "gap", "pool", "sweeper", "gate", "boom")
_BEYOND = 4.0  # m past a gap
_FALLEN = 1.7  # m that its feet are below the deck


def judge_obstacles(
    rules: "Rules", racer: Racer, progress: Progress, course: Course, before: TrackPosition
) -> None:
    """`before` is where the racer was when last judged."""
    body, here = rules.roster.bodies[racer.body], progress.position
    if progress.fell_at is not None and course.footing(here.sample) > progress.fell_at:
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
            _rescue(rules, racer, progress, course, part)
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


def _rescue(rules: "Rules", racer: Racer, progress: Progress, course: Course, gap: Part) -> None:
    """Back before the piece for another try. After that, onto the far side of any gap that it falls in."""
    body, others, here = rules.roster.bodies[racer.body], rules.roster.in_the_world(), progress.position
    before = course.footing(here.sample)
    if progress.fell_at == before:
        sample = course.shifted(here.sample, round((gap.end + _BEYOND - here.along) / course.step))
        places = [
            course.point(sample, lerp(gap.low, gap.high, share)) + UP * gap.heights[0]
            for share in (0.5, 0.25, 0.75)
        ]
        free = (place for place in places if spawning.is_clear(body, place, others))
        rules.reset(racer, (next(free, places[0]), sample))
    else:
        progress.fell_at = before
        rules.reset(racer, spawning.on_the_road(course, body, before, others))
        rules.tell("hint", body, detail=Reason.FELL)
