"""The AI driver. It has the player's physics and acts only through `Controls`."""

import math
import random
from dataclasses import dataclass

from panda3d.core import LVector3

from game.physics import MovementDriver, Vehicle
from game.physics.controls import RELEASED, Controls
from game.physics.scalars import clamp, toward
from game.race.clock import TICK
from game.race.course import Course
from game.race.field import Field
from game.race.handling import Aim, drive_car, drive_mover
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.racing_line import Line, plan_line
from game.race.setup import Level, Setup
from game.track.ideal_line import EDGE_MARGIN

_PLAN_TICKS = 6
_PLAN_TIME = _PLAN_TICKS * TICK
_BEST_DARING = 0.84
PACE: dict[Level, tuple[float, float]] = {"easy": (0.52, 0.72), "medium": (0.67, 0.87), "hard": (0.81, 1.0)}
"""The share of the cornering force, and of the throttle, that each level uses."""
_SIDE_ROOM = 1.5
_BACKING_TIME = 1.3
_PATIENCE = 14.0
_CROSS_COUNTRY = 11.0  # m/s


@dataclass(slots=True)
class Mind:
    """What a pilot remembers between plans."""

    controls: Controls = RELEASED
    lane: float | None = None
    """Metres to the left of the racing line."""
    slow_for: float = 0.0
    backing: float = 0.0
    furthest: float = -math.inf
    stalled_for: float = 0.0


def rival_pilots(setup: Setup, field: Field, course: Course | None) -> list["Pilot"]:
    """One for each racer. The player's takes over after the finish."""
    if course is None:
        return []
    chance, (daring, power) = random.Random(setup.seed), PACE[setup.level]
    spreads = [chance.choice((0.92, 0.96, 1.0)) for _ in field.racers]
    return [
        Pilot(field, course, at, setup, daring * share, power * share) for at, share in enumerate(spreads)
    ]


class Pilot:
    def __init__(
        self,
        field: Field,
        course: Course,
        racer: int,
        setup: Setup,
        daring: float = _BEST_DARING,
        power: float = 1,
    ) -> None:
        self._field, self._course, self._racer = field, course, racer
        self._daring, self._power, self._showy = daring, power, setup.mode in ("drift", "free")
        self._planned: tuple[object, Line] | None = None
        self.mind = Mind()

    def controls(self, tick: int) -> Controls:
        """`tick` counts from the start signal."""
        if tick >= 0 and not (tick + self._racer) % _PLAN_TICKS:
            racer = self._field.racers[self._racer]
            assert racer.progress is not None
            self.mind.controls = self._plan(racer, racer.progress, self._field.bodies[racer.body])
        elif tick < 0:
            self._line(self._field.bodies[self._field.racers[self._racer].body])
        return self.mind.controls

    def _line(self, body: Body) -> Line:
        if self._planned is None or self._planned[0] is not body.spec:
            self._planned = body.spec, plan_line(self._course, body.spec, self._daring)
        return self._planned[1]

    def _plan(self, racer: Racer, progress: Progress, body: Body) -> Controls:
        course, line, mind = self._course, self._line(body), self.mind
        position, rotation = body.pose()
        velocity, nose = body.body.get_linear_velocity(), LVector3(rotation.get_forward())
        sample, speed = progress.fix.sample, velocity.xy.length()
        forward = speed > 3 and velocity.dot(nose) > 0
        travel = (velocity if forward else nose).xy.normalized()

        limit = self._mind_the_traffic(racer, progress, body, line, speed)
        steps = max(round((4.5 + 0.36 * speed + clamp(progress.fix.astray, 0, 8)) / course.step), 3)
        ahead = course.shifted(sample, steps)
        room = max(course.half_widths[ahead] - EDGE_MARGIN + 0.7, 0.0)
        gap = (course.point(ahead, clamp(line.offsets[ahead] + (mind.lane or 0), -room, room)) - position).xy
        bearing = math.atan2(travel.x * gap.y - travel.y * gap.x, travel.dot(gap))
        curvature = 2 * math.sin(clamp(bearing, -math.pi / 2, math.pi / 2)) / clamp(gap.length(), 3.0, 30.0)

        soon = course.shifted(sample, 1 + round(0.15 * speed / course.step))
        # Off the line the corner is tighter, and pointing the wrong way it is best to go gently.
        caution = (1 - 0.025 * min(abs(mind.lane or 0), 4)) * clamp(1.5 - 1.3 * abs(bearing), 0.25, 1.0)
        wanted = min(
            line.speeds[soon], max(min(line.speeds[soon], 45) * caution, 6) if caution < 0.89 else 999
        )
        wanted = min(
            wanted * max(caution, 0.9),
            limit,
            18 if racer.finished else _CROSS_COUNTRY if progress.fix.astray > 8 else 999,
        )
        aim = Aim(
            curvature,
            line.curvatures[course.shifted(sample, steps // 2 + 1)],
            wanted,
            line.grips[sample],
            self._showy,
        )
        if isinstance(body, Vehicle):
            controls = drive_car(body, aim, speed if velocity.dot(nose) > 0 else 0.0)
        else:
            assert isinstance(body, MovementDriver)
            slip = math.atan2(travel.x * nose.y - travel.y * nose.x, travel.dot(nose.xy))
            controls = drive_mover(body, aim, speed, slip)
        if wanted < 1 and speed < 1:
            mind.slow_for = 0.0
            controls = RELEASED
        power = self._power if isinstance(body, Vehicle) else (1 + self._power) / 2
        if controls.accelerate > power:
            controls = Controls(power, *controls[1:])
        return controls if racer.finished else self._recover(controls, progress, body, speed, bearing)

    def _mind_the_traffic(
        self, racer: Racer, progress: Progress, body: Body, line: Line, speed: float
    ) -> float:
        """Picks a lane that is free. Returns the speed at which it will not run into anyone."""
        course, mind, fix = self._course, self.mind, progress.fix
        on_line, room = line.offsets[fix.sample], course.half_widths[fix.sample] - 1.9
        low, high, wanted, limit = -room, room, on_line, math.inf
        sight, (width, own_length, _) = 12 + speed * 1.3, body.spec.size
        for other in self._field.racers:
            if other is racer or other.progress is None:
                continue
            lead = course.gain(fix.along, other.progress.fix.along)
            if not -7 < lead < sight or other.progress.fix.astray > 2:
                continue
            rival, offset = self._field.bodies[other.body], other.progress.fix.offset
            beside = (width + rival.spec.size[0]) / 2 + _SIDE_ROOM
            length = (own_length + rival.spec.size[1]) / 2 + 1
            pace = rival.body.get_linear_velocity().length()
            if lead < length:
                if offset > fix.offset:
                    high = min(high, offset - beside)
                else:
                    low = max(low, offset + beside)
            elif lead - length < 4 + (speed - pace) * 1.6 and abs(offset - wanted) < beside:
                passes_left = fix.offset > offset if abs(offset) < room - beside else offset < 0
                wanted = offset + (beside if passes_left else -beside)
            if lead > length / 2 and abs(offset - fix.offset) < beside - 1:
                braking = 7 * line.grips[fix.sample]
                limit = min(limit, math.sqrt(max(pace**2 + 2 * braking * (lead - length - 0.5), 9.0)))
        wanted = clamp(wanted, low, high) if low <= high else (low + high) / 2
        lane = fix.offset - on_line if mind.lane is None else mind.lane
        mind.lane = toward(clamp(lane, -2 * room, 2 * room), wanted - on_line, 3.0 * _PLAN_TIME)
        return limit

    def _recover(
        self, controls: Controls, progress: Progress, body: Body, speed: float, bearing: float
    ) -> Controls:
        """Backs out when it is stuck, and resets only when that has not helped."""
        mind = self.mind
        if abs(progress.distance - mind.furthest) > 60 or progress.distance > mind.furthest + 3:
            mind.furthest, mind.stalled_for = progress.distance, 0.0
        mind.stalled_for += _PLAN_TIME
        upside_down = mind.stalled_for > 3 and body.pose().rotation.get_up().z < 0.3
        if upside_down or mind.stalled_for > _PATIENCE:
            self.mind = Mind()
            return Controls(reset=1)
        mind.slow_for = mind.slow_for + _PLAN_TIME if speed < 1.2 else 0.0
        if mind.slow_for > 1.0 and not mind.backing:
            mind.backing, mind.slow_for = _BACKING_TIME, 0.0
        mind.backing = max(mind.backing - _PLAN_TIME, 0.0)
        if not mind.backing:
            return controls
        if isinstance(body, Vehicle):
            return Controls(brake=0.7, steering=math.copysign(1, bearing))
        sidestep = math.copysign(0.6, progress.fix.offset)
        if mind.backing > _BACKING_TIME / 2:
            return Controls(brake=0.4, strafe=sidestep, steering=controls.steering)
        return controls._replace(jump=1, strafe=sidestep)
