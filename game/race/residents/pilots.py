"""How a rival drives one way over the roads: cruising, in a race, and in a tandem."""

import math
from copy import copy
from typing import Any

import numpy as np

from game.config.tracks.weather import GRIP_LEFT
from game.physics import Vehicle
from game.physics.controls import Controls
from game.physics.scalars import clamp, lerp, toward
from game.race.ai.pilot import PLAN_TICKS, Pilot
from game.race.ai.racing_line import Line, plan_line
from game.race.ai.steering import Aim, Travel
from game.race.ai.style import Style
from game.race.cast import Manner
from game.race.clock import TICK
from game.race.field.context import RunContext
from game.race.field.racer import Body
from game.race.field.traffic import Neighbour
from game.race.residents.state import Cruise, Duel
from game.race.residents.traffic import WayTraffic, considerate_lane, speed_to_give_way
from game.race.road.corridor import corridor, passages_on_the_road
from game.race.road.course import Course, TrackPosition
from game.race.road.progress import Progress
from game.race.tandem.judged_car import JudgedCar
from game.race.tandem.pilot import COOLING_DOWN, chasing_speed, leading_speed, without_twitches
from game.race.tandem.section import Section
from game.track.layout.ribbon import smoothed

_CRUISING: dict[Manner, tuple[float, float, float]] = {
    "plain": (19, 0.4, 0.0),
    "smooth": (19, 0.4, 0.0),
    "blocker": (17, 0.35, 0.0),
    "late braker": (21, 0.45, 0.0),
    "wild": (23, 0.6, 1.0),
    "showman": (21, 0.55, 1.6),
}
"""By manner: the top speed in m/s, and a `Style`'s daring and eagerness."""
_WAITING = 6.0  # m/s
_FURTHEST_LANE, _EDGE_ROOM = 3.4, 1.3  # m
_SIGHT = 90.0  # m
_LANE_STEP = 3.0 * PLAN_TICKS * TICK  # m
_PASSING_GAP, _TOO_FAR_BACK = 6.0, 22.0  # m


class WayPilot(Pilot):
    """It races. All that it remembers is in the `Cruise` that it is handed."""

    def __init__(
        self, context: RunContext, racer: int, course: Course, style: Style, showy: bool = False
    ) -> None:
        context = copy(context)
        context.traffic = WayTraffic(context.roster, course)
        super().__init__(context, racer, style, showy)
        self._duel: Duel | None = None

    def drive(self, cruise: Cruise, duel: Duel | None, tick: int) -> Controls:
        self._cruise, self._duel, self.state = cruise, duel, cruise.pilot
        racer = self._roster.racers[self._racer]
        controls = self._plan(racer, cruise.progress, self._roster.bodies[racer.body], tick)
        cruise.pilot, self.state.controls = self.state, controls
        return controls

    def _corner_speed(self, line: Line, here: TrackPosition, travel: Travel, spec: Any) -> float:
        """Its line was planned for the track's own weather, whatever a passing day has brought."""
        grip = lerp(1.0, GRIP_LEFT["rain"]["tarmac"], self._roster.wet)
        return super()._corner_speed(line, here, travel, spec) * math.sqrt(grip)

    def _keep_right(self, here: TrackPosition, body: Body, line: Line, speed: float, lane: float) -> float:
        """Moves toward that offset, or round whoever is there. Returns the speed that is safe."""
        state, on_line = self.state, line.offsets[here.sample]
        self._others = self._traffic.around(self._racer, here.along, 12.0, _SIGHT)
        room = self._course.half_widths[here.sample] - _EDGE_ROOM
        wanted, limit = considerate_lane(here.offset, lane, room, speed, body.spec.size, self._others)
        wanted = state.detour if state.detour_for else wanted
        state.lane = toward(
            here.offset - on_line if state.lane is None else state.lane, wanted - on_line, _LANE_STEP
        )
        if limit < 1:
            state.stalled_for = 0.0
        return limit

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        duel = self._duel
        if duel and duel.phase == "rolling":
            # Level with the player, and on its own side of them.
            player, half = duel.progress.position, self._course.half_widths[here.sample]
            side = math.copysign(_lane_in(half), here.offset - player.offset)
            beside = next(
                (each.speed for each in others if abs(each.lead - player.along + here.along) < 4), speed
            )
            level = max(beside + clamp(player.along - here.along, -5, 8), 0.0)
            return min(self._keep_right(here, body, line, speed, side), level)
        if any(each.speed < -1 and each.lead > 0 for each in others):
            return self._keep_right(here, body, line, speed, -_lane_in(self._course.half_widths[here.sample]))
        return super()._pick_a_lane(here, body, line, speed, others)


def _lane_in(half_width: float) -> float:
    return min(half_width / 2, _FURTHEST_LANE)


class CruisePilot(WayPilot):
    """It keeps to the right, at a pace that can be caught, and slides only where the road is its own."""

    def __init__(self, context: RunContext, racer: int, course: Course, manner: Manner) -> None:
        self._top_speed, daring, eagerness = _CRUISING[manner]
        self._others: list[Neighbour] = []
        style = Style(daring, 0.7, eagerness=eagerness, flair=0.6 * (eagerness > 1), refires=False)
        super().__init__(context, racer, course, style, showy=eagerness > 1)

    def line(self, body: Body) -> Line:
        if body.index not in self._lines:
            assert isinstance(body, Vehicle)
            course, route, style = self._course, self._course.route, self.style
            lows, highs = corridor(route, route.half_widths, passages_on_the_road(route, rides=False))
            offsets = smoothed(
                np.clip(-np.minimum(route.half_widths / 2, _FURTHEST_LANE), lows, highs), 5, False
            )
            self.follow(
                body,
                plan_line(course, body.spec, style.daring, style.eagerness, offsets, self._car_pilot(body)),
            )
        return self._lines[body.index][1]

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        limit = self._keep_right(here, body, line, speed, line.offsets[here.sample])
        limit = min(limit, speed_to_give_way(body, self._roster))
        self._cruise.held_up_for = self._cruise.held_up_for + PLAN_TICKS * TICK if limit < 1 else 0.0
        # A big jump has a speed of its own.
        jumps = any(part.kind == "jump" for part in self._course.parts_between(here.along, here.along + 150))
        return min(limit, math.inf if jumps else _WAITING if self._cruise.waits_for else self._top_speed)

    def _drive_car(self, car: Vehicle, progress: Progress, *plan: Any) -> Aim:
        aim = super()._drive_car(car, progress, *plan)
        is_in_company = any(each.speed < 2 or abs(each.lead) < 9 for each in self._others)
        return aim._replace(side=0) if is_in_company else aim


class DuelTandemPilot(WayPilot):
    seen: tuple[JudgedCar, JudgedCar]
    """The rival and the player. Set it before each plan."""

    def __init__(self, context: RunContext, racer: int, section: Section, style: Style) -> None:
        # As in a tandem event, the level sets only its pace, line and gap.
        self._section, self._skill = section, style.skill * style.pace**3
        super().__init__(context, racer, section.course, Style(seed=style.seed, flair=self._skill), True)

    def _drive_car(self, car: Vehicle, progress: Progress, *plan: Any) -> Aim:
        return without_twitches(super()._drive_car(car, progress, *plan), self._section, progress.position)

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        duel, state, (own, player) = self._duel, self.state, self.seen
        assert duel is not None
        pace, lead = self._section.pace(own.metres + 0.2 * speed), player.metres - own.metres
        right = -_lane_in(self._course.half_widths[here.sample])
        if duel.phase == "between":
            return min(self._keep_right(here, body, line, speed, right), pace, COOLING_DOWN)
        if duel.phase == "rolling" and duel.player_leads and lead < _PASSING_GAP:
            state.stalled_for = 0.0
            return min(self._keep_right(here, body, line, speed, right), max(player.speed - 7, 0.0), _WAITING)
        lane = here.offset - line.offsets[here.sample] if state.lane is None else state.lane
        state.lane = toward(lane, -line.offsets[here.sample] * (1 - self._skill), 0.1)
        if duel.player_leads and lead > 0:
            state.stalled_for = 0.0 if player.speed < 3 else state.stalled_for
            return chasing_speed(own, player, pace, self._skill)
        waits = duel.phase == "rolling" and -lead > _TOO_FAR_BACK
        return min(leading_speed(pace, self._skill), max(player.speed - 4, _WAITING) if waits else math.inf)
