"""The drift run: it shows the judges what each car does, and tells their verdicts."""

import math
from dataclasses import replace

from panda3d.core import LVector3

from game.config.vehicles.kinds import CAR
from game.language import translatable
from game.physics.ground import FLATTEST_WALL, SEES_WALLS
from game.physics.reading import Event, Reading
from game.race.field.racer import Racer
from game.race.field.score import BANK_TIME, CLIP_RANGE, HARD_HIT, WALL_RANGE, DriftSample, Verdict
from game.race.modes.mode import Mode
from game.race.readouts import Figure, Gauge, Marker, Message, Readouts, Scoreboard, as_point
from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.road.progress import Progress


class DriftRun(Mode):
    id, name = "drift", translatable("Drift")
    about = translatable("Hold a drift through each corner. Every corner in a row raises the multiplier.")
    kinds = (CAR.id,)
    scored = True
    medals_by = "targets"
    goals = ("start", "link", "clips")
    showy = True

    def judge(self, racer: Racer, progress: Progress, course: Course, clock: float, dt: float) -> None:
        body = self.body_of(racer)
        if body.jolt.length() > HARD_HIT:
            # The next tick reports this crash. Judged now, it would pass for slowing down, and be banked.
            return
        reading = body.reading()
        moment = DriftSample.at(progress, course, reading.slip, reading.speed, reading.state == "drift")
        if moment.drifting:
            wall_gap = self._wall_gap(reading, body.spec.size[1], progress, course)
            moment = moment._replace(wall_gap=wall_gap, clip=_clip_in_range(reading, course))
        self._announce(racer, racer.score.judge(moment, dt))

    def _wall_gap(self, reading: Reading, length: float, progress: Progress, course: Course) -> float:
        """Metres from the tail to a wall on its side of the road. Touching the wall earns nothing."""
        sample, offset = progress.position.sample, progress.position.offset
        tail = reading.position - reading.rotation.get_forward() * (length / 2)
        reach = LVector3(course.left_x[sample], course.left_y[sample], 0) * math.copysign(WALL_RANGE, offset)
        if sample in course.banks:
            # Along the bank, which is no wall itself.
            up = LVector3(reading.rotation.get_up())
            reach = (reach - up * reach.dot(up)).normalized() * WALL_RANGE
        wall = self.context.world.probe(tail, tail + reach, SEES_WALLS)
        if wall and sample in course.banks and wall.normal.z > FLATTEST_WALL:
            return math.inf
        return (wall.point - tail).length() if wall and not reading.scrape else math.inf

    def hit(self, racer: Racer, impact: Event) -> None:
        """A hard landing is no crash."""
        if impact.detail != "ground":
            self._announce(racer, racer.score.hit(impact.strength))

    def landed(self, racer: Racer) -> None:
        self._announce(racer, racer.score.land())

    def was_reset(self, racer: Racer) -> None:
        self._announce(racer, racer.score.lose(Reason.RESET))

    def finish(self, racer: Racer, progress: Progress) -> None:
        self._announce(racer, racer.score.bank(Reason.FINISHED))
        super().finish(racer, progress)

    def rank(self, racer: Racer) -> tuple[float, ...]:
        return -racer.score.total, *super().rank(racer)

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        score, clips = racer.score, self.context.course.clips if self.context.course else []
        board = Scoreboard(Figure("score", score.total, "points"))
        if score.combo:
            combo = Message("wall combo" if score.near_wall else "combo", (score.combo, score.multiplier))
            board = replace(board, gauge=Gauge(score.bank_in / BANK_TIME), notes=(combo,))
        elif score.multiplier > 1:
            board = replace(board, notes=(Message("multiplier", (score.multiplier,)),))
        rings = (Marker("ring", as_point(clip)) for at, clip in enumerate(clips) if at != score.last_clip)
        advice = Message("hold the drift") if score.is_wiggling and not racer.finished else None
        return replace(super().readouts(racer, clock), scoreboard=board, markers=tuple(rings), advice=advice)

    def _announce(self, racer: Racer, verdict: Verdict | None) -> None:
        if verdict:
            only_the_multiplier = not verdict.points and verdict.why not in (
                Reason.CLIPPING_POINT,
                Reason.LANDED,
            )
            self.context.emit(
                "setback" if only_the_multiplier else "score",
                self.body_of(racer),
                verdict.points,
                verdict.why,
            )


def _clip_in_range(reading: Reading, course: Course) -> int | None:
    distances = ((point - reading.position).length() for point in course.clips)
    return next((index for index, distance in enumerate(distances) if distance < CLIP_RANGE), None)
