"""The AI driver. It has the player's physics and acts only through `Controls`."""

import math
import random
from dataclasses import dataclass

from game.moved import offer_old_names
from game.physics.controls import RELEASED, Controls
from game.physics.scalars import clamp, toward
from game.race.ai.racing_line import Line, plan_line
from game.race.ai.steering import STEERING, Aim, Travel
from game.race.ai.traffic import Traffic
from game.race.clock import TICK
from game.race.course import TrackPosition
from game.race.entrants import Level
from game.race.progress import Progress
from game.race.racer import Body, Racer
from game.race.setup import Setup
from game.track.layout.ideal_line import EDGE_MARGIN

PLAN_TICKS = 6
_PLAN_TIME = PLAN_TICKS * TICK
_BEST_DARING = 0.84
PACE: dict[Level, tuple[float, float]] = {"easy": (0.52, 0.72), "medium": (0.67, 0.87), "hard": (0.81, 1.0)}
"""The share of the cornering force, and of the throttle, that each level uses."""
_SIDE_ROOM, _HINDSIGHT = 1.5, 7.0
_SQUARE = math.pi / 2
_BACKING_TIME = 1.3
_PATIENCE = 14.0
_CROSS_COUNTRY = 11.0  # m/s


@dataclass(slots=True)
class PilotState:
    """What a pilot remembers between plans."""

    controls: Controls = RELEASED
    planned_at: int = -1
    """The tick. Asked twice in it, as happens after a rewind, it gives the same answer."""
    lane: float | None = None
    """Metres to the left of the racing line."""
    slow_for: float = 0.0
    backing: float = 0.0
    furthest: float = -math.inf
    stalled_for: float = 0.0


def rival_pilots(setup: Setup, traffic: Traffic) -> list["Pilot"]:
    """One for each racer. A player's takes over after the finish."""
    chance, pilots = random.Random(setup.seed), []
    for index, entrant in enumerate(setup.lineup):
        daring, power = PACE[setup.level if entrant.driver == "player" else entrant.driver]
        share = chance.choice((0.92, 0.96, 1.0))
        pilots.append(Pilot(traffic, index, setup, daring * share, power * share))
    return pilots


class Pilot:
    def __init__(
        self, traffic: Traffic, racer: int, setup: Setup, daring: float = _BEST_DARING, power: float = 1
    ) -> None:
        self._traffic, self._roster, self._course = traffic, traffic.roster, traffic.course
        self._racer, self._daring, self._power, self._showy = racer, daring, power, setup.mode_class.showy
        self.state, driver = PilotState(), self._roster.racers[racer]
        # Planned now, because each takes as long as a frame.
        self._lines: dict[int, tuple[object, Line]] = {}
        for body in (driver.body, *driver.relay):
            self._line(self._roster.bodies[body])

    def controls(self, tick: int) -> Controls:
        """`tick` counts from the start signal. The pilots take turns to plan, and hold their controls."""
        if not (tick + self._racer) % PLAN_TICKS and tick > self.state.planned_at:
            racer = self._roster.racers[self._racer]
            assert racer.progress is not None
            controls = self._plan(racer, racer.progress, self._roster.bodies[racer.body])
            self.state.controls, self.state.planned_at = controls, tick
        return self.state.controls

    def _line(self, body: Body) -> Line:
        planned = self._lines.get(body.index)
        if planned is None or planned[0] is not body.spec:
            planned = self._lines[body.index] = body.spec, plan_line(self._course, body.spec, self._daring)
        return planned[1]

    def _plan(self, racer: Racer, progress: Progress, body: Body) -> Controls:
        course, line, state = self._course, self._line(body), self.state
        sample, _, _, astray = progress.position
        transform, velocity = body.path.get_net_transform(), body.body.get_linear_velocity()
        position, nose = transform.get_pos(), transform.get_mat().get_row3(1)
        speed, forward = math.hypot(velocity[0], velocity[1]), velocity.dot(nose) > 0
        way = velocity if forward and speed > 3 else nose
        heading = math.atan2(way[1], way[0])

        limit = self._avoid_traffic(progress.position, body, line, speed)
        lane, steps = state.lane or 0.0, round((4.5 + 0.36 * speed + clamp(astray, 0, 8)) / course.step)
        steps = max(steps, 3)
        ahead = course.shifted(sample, steps)
        room = max(course.half_widths[ahead] - EDGE_MARGIN + 0.7, 0.0)
        gap = course.point(ahead, clamp(line.offsets[ahead] + lane, -room, room)) - position
        east, north = gap[0], gap[1]
        bearing = math.remainder(math.atan2(north, east) - heading, math.tau)
        curvature = (
            2 * math.sin(clamp(bearing, -_SQUARE, _SQUARE)) / clamp(math.hypot(east, north), 3.0, 30.0)
        )

        wanted = line.speeds[course.shifted(sample, 1 + round(0.15 * speed / course.step))]
        # Off the line the corner is tighter, and pointing the wrong way it is best to go gently.
        caution = (1 - 0.025 * clamp(abs(lane), 0, 4)) * clamp(1.5 - 1.3 * abs(bearing), 0.25, 1.0)
        if caution < 0.89:
            wanted = min(wanted, max(min(wanted, 45) * caution, 6))
        wanted *= max(caution, 0.9)
        finished = racer.finished
        wanted = min(wanted, limit, 18 if finished else _CROSS_COUNTRY if astray > 8 else wanted)
        coming = line.curvatures[course.shifted(sample, steps // 2 + 1)]
        aim = Aim(curvature, coming, wanted, line.grips[sample], self._showy)
        slip = math.remainder(math.atan2(nose[1], nose[0]) - heading, math.tau)
        travel = Travel(speed, forward, slip, bearing, progress.position.offset)
        controls = STEERING[type(body)].follow(body, aim, travel, self._power)
        if wanted < 1 and speed < 1:
            state.slow_for = 0.0
            controls = RELEASED
        return controls if finished else self._recover(controls, progress, body, travel)

    def _avoid_traffic(self, here: TrackPosition, body: Body, line: Line, speed: float) -> float:
        """Picks a lane that is free. Returns the speed at which it will not run into anyone."""
        state, (sample, along, own_offset, _) = self.state, here
        on_line, room = line.offsets[sample], self._course.half_widths[sample] - 1.9
        low, high, wanted, limit = -room, room, on_line, math.inf
        width, own_length, _ = body.spec.size
        for lead, offset, pace, (its_width, its_length, _) in self._traffic.around(
            self._racer, along, _HINDSIGHT, 12 + speed * 1.3
        ):
            beside, length = (width + its_width) / 2 + _SIDE_ROOM, (own_length + its_length) / 2 + 1
            if lead < length:
                if offset > own_offset:
                    high = min(high, offset - beside)
                else:
                    low = max(low, offset + beside)
            elif lead - length < 4 + (speed - pace) * 1.6 and abs(offset - wanted) < beside:
                passes_left = own_offset > offset if abs(offset) < room - beside else offset < 0
                wanted = offset + (beside if passes_left else -beside)
            if lead > length / 2 and abs(offset - own_offset) < beside - 1:
                braking = 7 * line.grips[sample]
                limit = min(limit, math.sqrt(max(pace**2 + 2 * braking * (lead - length - 0.5), 9.0)))
        wanted = clamp(wanted, low, high) if low <= high else (low + high) / 2
        lane = own_offset - on_line if state.lane is None else state.lane
        state.lane = toward(clamp(lane, -2 * room, 2 * room), wanted - on_line, 3.0 * _PLAN_TIME)
        return limit

    def _recover(self, controls: Controls, progress: Progress, body: Body, travel: Travel) -> Controls:
        """Backs out when it is stuck, and resets only when that has not helped."""
        state = self.state
        if abs(progress.distance - state.furthest) > 60 or progress.distance > state.furthest + 3:
            state.furthest, state.stalled_for = progress.distance, 0.0
        state.stalled_for += _PLAN_TIME
        upside_down = state.stalled_for > 3 and body.pose().rotation.get_up().z < 0.3
        if upside_down or state.stalled_for > _PATIENCE:
            self.state = PilotState()
            return Controls(reset=1)
        state.slow_for = state.slow_for + _PLAN_TIME if travel.speed < 1.2 else 0.0
        if state.slow_for > 1.0 and not state.backing:
            state.backing, state.slow_for = _BACKING_TIME, 0.0
        state.backing = max(state.backing - _PLAN_TIME, 0.0)
        if not state.backing:
            return controls
        return STEERING[type(body)].back_out(controls, travel, 1 - state.backing / _BACKING_TIME)


offer_old_names(__name__)
