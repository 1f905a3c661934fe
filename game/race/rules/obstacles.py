"""Judges what physics does not: a ring, a pad, a landing, a fall, and a piece that was driven round."""

from collections.abc import Callable

from panda3d.core import LPoint3, LVector3

from game.physics import MovementDriver
from game.physics.ground import UP
from game.physics.reading import EventKind
from game.physics.scalars import lerp
from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.reasons import Reason
from game.race.road.course import Course, TrackPosition
from game.race.road.progress import Progress
from game.track.layout.buildings import STOREY
from game.track.model import Part

Reset = Callable[[Racer, tuple[LPoint3, int]], None]
_STAGES: dict[EventKind, int] = {"ring": 1, "pad": 2, "landing": 3}
_SLOWEST_PASS = 0.05  # m between two judgements
_LEEWAY = 1.5  # m at either end of a landing slope
_STRAIGHT = 20.0  # degrees of slip
_BAD_LANDING = 0.4  # of its speed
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
        # One wheel on a pad is enough.
        reach = body.spec.size[0] / 3 if part.kind == "pad" else 0.0
        if not part.low - reach < here.offset < part.high + reach:
            continue
        height = body.position.z - course.point(here.sample, here.offset).z
        # One who came by a short cut, or passes far below, has not fallen in.
        fallen = height - body.spec.ride_height < part.heights[0] - _FALLEN and here == progress.on_road
        if part.kind == "ring" and passing and height < part.heights[0] and progress.claims(part.start):
            _reward(context, body, "ring")
        elif (
            part.kind == "pad"
            and _runs_over(body, part, before, here, height)
            and progress.claims(part.start)
        ):
            _reward(context, body, "pad")
        elif part.kind in ("gap", "void") and part.start < here.along < part.end and fallen:
            _rescue(context, racer, progress, course, part, reset)
            return


def _runs_over(body: Body, pad: Part, before: TrackPosition, here: TrackPosition, height: float) -> bool:
    is_forward = here.along - before.along > _SLOWEST_PASS
    is_on_it = abs(height - body.spec.ride_height) < STOREY / 2 and not body.state.airborne
    return is_forward and is_on_it and before.along < pad.end and here.along >= pad.start


def judge_landing(context: RunContext, racer: Racer, progress: Progress, course: Course) -> bool:
    """Returns whether they have just landed a big jump well: straight, on the far slope."""
    body, here, took_off = context.roster.bodies[racer.body], progress.position, progress.took_off
    if body.state.airborne:
        if took_off is None and here.astray < 0:
            progress.took_off = here.along
        return False
    progress.took_off = None
    slope = None if took_off is None else _slope_to_land_on(course, took_off)
    if slope is None or here.along < slope.start - _LEEWAY:
        return False
    is_long = here.along > slope.end + _LEEWAY
    if is_long or abs(body.reading().slip) > _STRAIGHT:
        lost = LVector3(body.body.get_linear_velocity().xy, 0) * _BAD_LANDING
        body.shove(-lost)
        context.emit("stumble", body, lost.length())
        context.emit("hint", body, detail=Reason.LANDED_LONG if is_long else Reason.LANDED_CROOKED)
    elif here.astray < 1 and progress.claims(slope.start):
        _reward(context, body, "landing")
        return True
    return False


def _slope_to_land_on(course: Course, took_off: float) -> Part | None:
    """None unless that was on the first half of a big jump."""
    for jump in course.parts_between(took_off, took_off):
        if jump.kind == "jump" and took_off < jump.middle:
            return next(part for part in course.parts_between(jump.middle, jump.end) if part.kind == "slope")
    return None


def _reward(context: RunContext, body: Body, kind: EventKind) -> None:
    context.emit(kind, body)
    with context.collecting(body):
        body.give_boost(_STAGES[kind])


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
        context.emit("hint", body, detail=Reason.FELL if gap.kind == "gap" else Reason.FELL_SHORT)
