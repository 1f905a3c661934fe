"""Judges what physics does not: a ring, a fall into a gap, and a piece that was driven round."""

from collections.abc import Callable

from panda3d.core import LPoint3

from game.physics import MovementDriver
from game.physics.ground import UP
from game.physics.scalars import lerp
from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.reasons import Reason
from game.race.road.course import Course, TrackPosition
from game.race.road.progress import Progress
from game.track.model import Part

Reset = Callable[[Racer, tuple[LPoint3, int]], None]
_RING_STAGES = 1
_NO_WAY_ROUND = ("hurdle", "gap", "pool", "sweeper", "gate", "boom")
_BEYOND = 4.0  # m past a gap
_FALLEN = 1.7  # m that its feet are below the deck


def judge_obstacles(
    context: RunContext, racer: Racer, progress: Progress, course: Course, before: TrackPosition, reset: Reset
) -> None:
    """`before` is where the racer was when last judged."""
    body, here = context.roster.bodies[racer.body], progress.position
    if progress.fell_at is not None and course.reset_sample(here.sample) > progress.fell_at:
        progress.fell_at = None
    for part in course.parts_between(here.along - 5, here.along + 1):
        passing = before.along < part.start <= here.along
        if (
            passing
            and part.kind in _NO_WAY_ROUND
            and abs(here.offset) > course.half_widths[here.sample] + 1.2
        ):
            _punish(context, body)
        if not part.low < here.offset < part.high:
            continue
        height = body.position.z - course.z[here.sample]
        fallen = height - body.spec.ride_height < part.heights[0] - _FALLEN
        if part.kind == "ring" and passing and height < part.heights[0]:
            _reward(context, body)
        elif part.kind == "gap" and part.start < here.along < part.end and fallen:
            _rescue(context, racer, progress, course, part, reset)
            return


def _reward(context: RunContext, body: Body) -> None:
    context.emit("ring", body)
    with context.collecting(body):
        body.give_boost(_RING_STAGES)


def _punish(context: RunContext, body: Body) -> None:
    if isinstance(body, MovementDriver) and body.spec.stumble.time:
        context.emit("hint", body, detail=Reason.WENT_ROUND)
        with context.collecting(body):
            body.stumble()


def _rescue(
    context: RunContext, racer: Racer, progress: Progress, course: Course, gap: Part, reset: Reset
) -> None:
    """Back before the piece for another try. After that, onto the far side of any gap that it falls in."""
    body, others, here = context.roster.bodies[racer.body], context.roster.in_the_world(), progress.position
    before = course.reset_sample(here.sample)
    if progress.fell_at == before:
        sample = course.shifted(here.sample, round((gap.end + _BEYOND - here.along) / course.step))
        places = [
            course.point(sample, lerp(gap.low, gap.high, share)) + UP * gap.heights[0]
            for share in (0.5, 0.25, 0.75)
        ]
        free = (place for place in places if spawning.is_clear(body, place, others))
        reset(racer, (next(free, places[0]), sample))
    else:
        progress.fell_at = before
        reset(racer, spawning.on_the_road(course, body, before, others))
        context.emit("hint", body, detail=Reason.FELL)
