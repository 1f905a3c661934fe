"""The AI driver. It has the player's physics and acts only through `Controls`."""

import math
from dataclasses import dataclass

from panda3d.core import LPoint3, LVector3

from game.config.vehicles.car_pilot import CarPilotSpec
from game.config.vehicles.pilot import PilotSpec
from game.physics import MovementDriver, Vehicle
from game.physics.controls import RELEASED, Controls
from game.physics.scalars import clamp, toward
from game.race.ai.car.banks import on_the_bank
from game.race.ai.car.planning import CarOutlook, Temper, plan_car
from game.race.ai.car.steering import CarSteering
from game.race.ai.mover.hover_tactics import plan_hover
from game.race.ai.mover.steering import MoverSteering
from game.race.ai.mover.tactics import CourseAhead, Tactic
from game.race.ai.mover.walker_tactics import plan_walker
from game.race.ai.racecraft import HINDSIGHT, Situation, choose_lane
from game.race.ai.racing_line import Line, plan_line
from game.race.ai.road_pieces import Caution, PiecesAhead, caution_for, holds_its_lane
from game.race.ai.steering import Aim, Steering, Travel, arc, bearing_of
from game.race.ai.style import BEST, Style, on_the_attack
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.race.field.traffic import Neighbour
from game.race.road.course import LINE_MARGIN, TrackPosition
from game.race.road.progress import Progress

PLAN_TICKS = 6
STEERING: dict[type, Steering] = {Vehicle: CarSteering(), MovementDriver: MoverSteering()}
_PLAN_TIME = PLAN_TICKS * TICK
_OFF_THE_ROAD = 1.5  # m beyond the edge, from where a car only makes its way back
_FAR_OFF = 8.0  # m beyond the edge
_STANDING = 1.0  # m/s
_SHOW_SPEED = 0.75  # times `drift.speed`: a showy driver drifts where one this fast would
_BACKING_TIME = 1.3
_DETOUR, _DETOUR_TIME = 4.0, 2.5  # m, s
_PATIENCE = 14.0
_CROSS_COUNTRY, _LAP_OF_HONOUR = 11.0, 18.0  # m/s
_BACK_TO_THE_ROAD = 36.0  # m within which it turns toward a road that is far off
_LANE_CHANGE = 4.0  # m/s
_TOO_FAST = 1.2  # times a corner's speed, in a mistake
_WORST_MISTAKE = 1.2  # times the cornering force: it runs wide, but seldom far off the road
_GOOD_START, _EARLY_START = -0.2, -2.0  # s from the start signal at which it opens the throttle
_IN_SIGHT = 4.0  # s ahead
_SPELL = 14 * TICKS_PER_SECOND
_CHASING, _ALONE = 0.55, 0.2  # the chances that a spell is an attack
_SHY_LEAD = 0.5  # s before a corner, at which it decides not to drift
_GLANCE = 1.0  # s that it looks ahead to see whether it will leave the road


@dataclass(slots=True)
class PilotState:
    """What a pilot remembers between plans."""

    controls: Controls = RELEASED
    planned_at: int = -1
    """The tick of its last plan. After a rewind it is asked twice in one tick, and must not plan twice."""
    lane: float | None = None
    """Metres to the left of the racing line."""
    slow_for: float = 0.0
    backing: float = 0.0
    detour: float = 0.0
    """The offset that it keeps for `detour_for` seconds, to get round what it was stuck on."""
    detour_for: float = 0.0
    furthest: float = -math.inf
    stalled_for: float = 0.0
    resets: int = 0
    """As many as it knows of. The rules may put it back before it asks, which ends its stall."""


class Pilot:
    def __init__(self, context: RunContext, racer: int, style: Style = BEST, showy: bool = False) -> None:
        """With `showy` it drives a car for drift points, and not for time."""
        assert context.traffic is not None
        self._traffic, self._roster, self._course = context.traffic, context.roster, context.traffic.course
        self._racer, self.style, self._showy = racer, style, showy
        self._attacking = on_the_attack(style)
        self._countdown = context.start_tick / TICKS_PER_SECOND
        self.state, driver = PilotState(), self._roster.racers[racer]
        # Its racing lines are planned now, because planning one during the run would drop a frame.
        self._lines: dict[int, tuple[object, Line]] = {}
        for body in (driver.body, *driver.relay):
            self.line(self._roster.bodies[body])

    def controls(self, tick: int) -> Controls:
        """`tick` counts from the start signal. The pilots take turns to plan, and hold their controls."""
        if tick < 0:
            opens_at = _GOOD_START if self.style.luck("start") < self.style.skill else _EARLY_START
            self.state.controls = Controls(accelerate=1) if tick * TICK >= opens_at else RELEASED
        elif not (tick + self._racer) % PLAN_TICKS and tick > self.state.planned_at:
            racer = self._roster.racers[self._racer]
            assert racer.progress is not None
            controls = self._plan(racer, racer.progress, self._roster.bodies[racer.body], tick)
            self.state.controls, self.state.planned_at = controls, tick
        return self.state.controls

    def line(self, body: Body) -> Line:
        planned = self._lines.get(body.index)
        if planned is None or planned[0] is not body.spec:
            pilot = self._car_pilot(body) if isinstance(body, Vehicle) else None
            line = plan_line(self._course, body.spec, self.style.daring, self.style.eagerness, pilot=pilot)
            self.follow(body, line)
        return self._lines[body.index][1]

    def follow(self, body: Body, line: Line) -> None:
        """Takes another line than its own, until the vehicle is retuned."""
        self._lines[body.index] = body.spec, line

    def _plan(self, racer: Racer, progress: Progress, body: Body, tick: int) -> Controls:
        course, line, here = self._course, self.line(body), progress.position
        position, nose, heading, speed, forward = _motion_of(body)
        others = self._traffic.around(self._racer, here.along, HINDSIGHT, 12 + speed * 1.3)
        style = self._attacking if self._attacks(here, speed, tick) else self.style
        limit = self._pick_a_lane(here, body, line, speed, others)

        target = self._sighted(body, line, here, speed)
        road = PiecesAhead(course, line, here, target, speed, self._countdown + tick * TICK)
        tactic, caution = self._tactic(body, progress, road, others), caution_for(body, road)
        gap = self._target(line, target, tactic, caution) - position
        travel = Travel(speed, forward, bearing_of(nose, heading), bearing_of(gap, heading), here.offset)

        daring = self._daring(line, progress, speed, style)
        cornering = self._corner_speed(line, here, travel, self._spec(body))
        wanted = min(cornering * math.sqrt(daring / self.style.daring), limit)
        wanted = min(math.inf if tactic.committed else wanted, caution.speed, _cruising_speed(racer, here))
        curvature = arc(gap, heading, _BACK_TO_THE_ROAD) if here.astray > _FAR_OFF else arc(gap, heading)
        aim = Aim(curvature, wanted, line.grips[here.sample])
        if isinstance(body, Vehicle) and forward and here.astray < _OFF_THE_ROAD:
            outlook = CarOutlook(course, line, here.sample, position, heading, speed)
            aim = self._drive_car(body, progress, outlook, target, aim, travel, daring)
            aim = aim if caution.may_drift else aim._replace(side=0)

        controls = tactic.applied(STEERING[type(body)].follow(body, aim, travel, style), body)
        if wanted < 1 and speed < _STANDING:
            self.state.slow_for, controls = 0.0, RELEASED
        return controls if racer.finished else self._recover(controls, progress, body, travel)

    def _sighted(self, body: Body, line: Line, here: TrackPosition, speed: float) -> int:
        """The sample that it steers for."""
        spec = self._spec(body)
        error = abs(here.offset - line.offsets[here.sample] - (self.state.lane or 0.0))
        # Far from its line it steers for a point further off, and so comes back without a weave.
        sight = spec.sight + spec.sight_time * speed + 2 * clamp(error - 1, 0, 5)
        return self._course.shifted(here.sample, max(round(sight / self._course.step), 3))

    def _spec(self, body: Body) -> PilotSpec:
        return self._car_pilot(body) if isinstance(body, Vehicle) else body.spec.pilot

    def _car_pilot(self, car: Vehicle) -> CarPilotSpec:
        return car.spec.drift_pilot if self._showy else car.spec.pilot

    def _ahead(self, here: TrackPosition, metres: float) -> int:
        return self._course.shifted(here.sample, round(metres / self._course.step))

    def _tactic(self, body: Body, progress: Progress, road: PiecesAhead, others: list[Neighbour]) -> Tactic:
        """The moves of a walker or a hover craft. A car's are in its steering."""
        if not isinstance(body, MovementDriver):
            return Tactic()
        outlook = CourseAhead(
            road.course,
            road.line,
            road.here,
            self.state.lane or 0.0,
            road.target,
            road.speed,
            road.time,
            others,
            does_well=lambda place: not self._happens(1 - self.style.skill, "move", progress, place),
            blunders=lambda place: self._happens(2 * self.style.mistakes, "blunder", progress, place),
        )
        return (plan_hover if body.spec.traits.floats else plan_walker)(body, outlook)

    def _target(self, line: Line, sample: int, tactic: Tactic, caution: Caution) -> LPoint3:
        """In its lane, which does not take it further out than the line itself goes."""
        on_line = line.offsets[sample]
        room = max(self._course.half_widths[sample] - LINE_MARGIN, abs(on_line))
        offset = clamp(clamp(on_line + (self.state.lane or 0.0), -room, room), tactic.low, tactic.high)
        return self._course.point(sample, clamp(offset, caution.low, caution.high))

    def _corner_speed(self, line: Line, here: TrackPosition, travel: Travel, spec: PilotSpec) -> float:
        lead, step = spec.braking_lead - self.style.lateness, self._course.step
        wanted = line.speeds[self._ahead(here, step + lead * travel.speed)]
        if lead < 0:
            # Braking late must not also hold it back on the way out.
            wanted = max(wanted, line.speeds[self._ahead(here, step)])
        # Off the line the corner is tighter, and pointing the wrong way it is best to go gently.
        off_line = clamp(abs(self.state.lane or 0.0), 0, 4)
        caution = (1 - 0.01 * off_line) * clamp(1.8 - 1.3 * abs(travel.bearing), 0.25, 1.0)
        if caution < 0.89:
            wanted = min(wanted, max(min(wanted, 45) * caution, 6))
        return wanted * max(caution, 0.9)

    def _attacks(self, here: TrackPosition, speed: float, tick: int) -> bool:
        """In spells: mostly when it can see someone ahead, and seldom on a clear road."""
        if not self.style.reserve:
            return False
        in_sight = self._traffic.around(self._racer, here.along, 0.0, _IN_SIGHT * speed)
        spell = (tick + self.style.seed) // _SPELL
        return self.style.luck("attack", spell) < (_CHASING if in_sight else _ALONE)

    def _daring(self, line: Line, progress: Progress, speed: float, style: Style) -> float:
        """For the corner ahead: too much, if it is making a mistake."""
        corner = line.corner_at[self._ahead(progress.position, speed)]
        errs = corner is not None and self._happens(style.mistakes, "mistake", progress, corner)
        return min(style.daring * _TOO_FAST**2, max(style.daring, _WORST_MISTAKE)) if errs else style.daring

    def _drive_car(
        self,
        car: Vehicle,
        progress: Progress,
        road: CarOutlook,
        target: int,
        aim: Aim,
        travel: Travel,
        daring: float,
    ) -> Aim:
        style, pilot, here = self.style, self._car_pilot(car), progress.position
        behind = road.line.corner_at[road.ahead(-0.5)]
        sloppy = behind is not None and self._happens(1 - style.skill, "exit", progress, behind)
        # A slower driver drifts the same corners, although grip would now do for them.
        slowness = max(_SHOW_SPEED * car.spec.drift.speed / max(road.speed, 1.0), 1.0) ** 2
        eagerness = style.eagerness * (slowness if self._showy else 1 / style.daring)
        coming = road.line.corner_at[road.ahead(_SHY_LEAD)] if style.shyness else None
        eagerness = 0.0 if coming is not None and style.shuns(coming) else eagerness
        temper = Temper(daring, eagerness, style.refires and not sloppy)
        # Even a sloppy driver steers once the slide is carrying it off the road.
        tidy = not sloppy or self._is_running_off(here, car.body.get_linear_velocity())
        aim = aim._replace(tidy=tidy, flair=max(style.flair, pilot.flair))
        aim = plan_car(car, pilot, road, target, aim, travel, temper)
        return on_the_bank(car, road, here.offset, aim) if here.sample in self._course.banks else aim

    def _is_running_off(self, here: TrackPosition, velocity: LVector3) -> bool:
        course, sample = self._course, here.sample
        leftward = velocity.x * course.left_x[sample] + velocity.y * course.left_y[sample]
        return bool(abs(here.offset + leftward * _GLANCE) > course.half_widths[sample])

    def _happens(self, chance: float, what: str, progress: Progress, corner: int) -> bool:
        return chance > 0 and self.style.luck(what, len(progress.lap_times), corner) < chance

    def _pick_a_lane(
        self, here: TrackPosition, body: Body, line: Line, speed: float, others: list[Neighbour]
    ) -> float:
        """Moves toward it. Returns the speed at which it will not run into anyone."""
        state, on_line = self.state, line.offsets[here.sample]
        room, wanted, limit = self._course.half_widths[here.sample] - 1.9, on_line, math.inf
        if others:
            now, soon, later = (line.corner_at[self._ahead(here, speed * t)] for t in (0.0, 0.7, 2.0))
            inside = line.corners[later].side if later is not None and self.style.defends else 0
            straight = now is None and soon is None and abs(line.curvatures[here.sample]) < 0.01
            size, grip = body.spec.size, line.grips[here.sample]
            own = Situation(
                here.offset, on_line, room, speed, size, grip, straight, inside, self.style.blocks
            )
            # The line crosses the road, so one who is on it ahead is in the way, wherever it then lies.
            shifts = (on_line - line.offsets[self._ahead(here, each.lead)] for each in others)
            seen = [
                each._replace(offset=each.offset + shift) for each, shift in zip(others, shifts, strict=True)
            ]
            wanted, limit = choose_lane(own, seen)
        wanted = state.detour if state.detour_for else wanted
        lane = here.offset - on_line if state.lane is None else state.lane
        wanted = on_line + lane if holds_its_lane(self._course, here) and not state.detour_for else wanted
        state.lane = toward(clamp(lane, -2 * room, 2 * room), wanted - on_line, _LANE_CHANGE * _PLAN_TIME)
        return limit

    def _recover(self, controls: Controls, progress: Progress, body: Body, travel: Travel) -> Controls:
        """Backs out when it is stuck, and resets only when that has not helped."""
        state, resets = self.state, self._roster.racers[self._racer].resets
        if resets != state.resets:
            state.resets, state.stalled_for = resets, 0.0
        if abs(progress.distance - state.furthest) > 60 or progress.distance > state.furthest + 3:
            state.furthest, state.stalled_for = progress.distance, 0.0
        state.stalled_for += _PLAN_TIME
        upside_down = state.stalled_for > 3 and body.pose().rotation.get_up().z < 0.3
        if upside_down or state.stalled_for > _PATIENCE:
            self.state = PilotState()
            return Controls(reset=1)
        return self._back_out_if_stuck(controls, body, travel)

    def _back_out_if_stuck(self, controls: Controls, body: Body, travel: Travel) -> Controls:
        state = self.state
        state.slow_for = state.slow_for + _PLAN_TIME if travel.speed < 1.2 else 0.0
        if state.slow_for > 1.0 and not state.backing:
            state.backing, state.slow_for = _BACKING_TIME, 0.0
            state.detour = travel.offset - math.copysign(_DETOUR, travel.offset)
            state.detour_for = _BACKING_TIME + _DETOUR_TIME
        state.detour_for = max(state.detour_for - _PLAN_TIME, 0.0)
        state.backing = max(state.backing - _PLAN_TIME, 0.0)
        if not state.backing:
            return controls
        return STEERING[type(body)].back_out(controls, travel, 1 - state.backing / _BACKING_TIME)


def _motion_of(body: Body) -> tuple[LPoint3, LVector3, float, float, bool]:
    """Its position and nose, the heading and the speed of its travel, and whether that is forward."""
    pose, velocity = body.pose(), body.body.get_linear_velocity()
    nose, speed = pose.rotation.get_forward(), velocity.xy.length()
    forward = velocity.dot(nose) > 0
    way = velocity if forward and speed > 3 else nose
    return pose.position, nose, math.atan2(way.y, way.x), speed, forward


def _cruising_speed(racer: Racer, here: TrackPosition) -> float:
    """For one who is not racing just now."""
    return _LAP_OF_HONOUR if racer.finished else _CROSS_COUNTRY if here.astray > _FAR_OFF else math.inf
